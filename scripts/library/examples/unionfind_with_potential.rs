//! Solves `unionfind_with_potential` of Library Checker: learn differences, and ask for them.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::modint::ModInt;
use contest_library::weighted_dsu::WeightedDsu;

type Mint = ModInt<998_244_353>;

fn solve() {
    input! { n: usize, queries: usize }
    let mut dsu = WeightedDsu::new(n);
    for _ in 0..queries {
        input! { kind: u32, a: usize, b: usize }
        if kind == 0 {
            input! { difference: u32 }
            outln!("{}", dsu.union(a, b, Mint::new(difference)) as u32);
        } else {
            match dsu.difference(a, b) {
                Some(difference) => outln!("{}", difference),
                None => outln!("-1"),
            }
        }
    }
}

fn main() {
    contest::run(solve);
}
