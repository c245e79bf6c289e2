//! Solves `exp_of_formal_power_series` of Library Checker: the exponential of a series.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::modint::ModInt;
use contest_library::polynomial::series_exp;

type Mint = ModInt<998_244_353>;

fn solve() {
    input! { n: usize, a: [u32; n] }
    let a: Vec<Mint> = a.into_iter().map(Mint::new).collect();
    outln!("{}", join(series_exp(&a, n)));
}

fn main() {
    contest::run(solve);
}
