//! Solves `bitwise_and_convolution` of Library Checker: multiply by the and of the indices.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::modint::ModInt;
use contest_library::subset_transforms::and_convolution;

type Mint = ModInt<998_244_353>;

fn solve() {
    input! { n: usize, a: [u32; 1 << n], b: [u32; 1 << n] }
    let a: Vec<Mint> = a.into_iter().map(Mint::new).collect();
    let b: Vec<Mint> = b.into_iter().map(Mint::new).collect();
    outln!("{}", join(and_convolution(&a, &b)));
}

fn main() {
    contest::run(solve);
}
