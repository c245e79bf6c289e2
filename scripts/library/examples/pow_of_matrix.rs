//! Solves `pow_of_matrix` of Library Checker: raise a matrix to a power.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::matrix::Matrix;
use contest_library::modint::ModInt;

type Mint = ModInt<998_244_353>;

fn solve() {
    input! { n: usize, exponent: u64, rows: [[Mint; n]; n] }
    let power = Matrix::new(rows).pow(exponent);
    for i in 0..n {
        outln!("{}", join(&power[i]));
    }
}

fn main() {
    contest::run(solve);
}
