//! Solves `system_of_linear_equations` of Library Checker: find all solutions.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::matrix::Matrix;
use contest_library::modint::ModInt;

type Mint = ModInt<998_244_353>;

fn solve() {
    input! { n: usize, m: usize, rows: [[u32; m]; n], b: [Mint; n] }
    let matrix = Matrix::from_fn(n, m, |i, j| Mint::new(rows[i][j]));
    match matrix.solve(&b) {
        None => outln!("-1"),
        Some(solution) => {
            let kernel = matrix.kernel();
            outln!("{}", kernel.len());
            outln!("{}", join(solution));
            for vector in kernel {
                outln!("{}", join(vector));
            }
        }
    }
}

fn main() {
    contest::run(solve);
}
