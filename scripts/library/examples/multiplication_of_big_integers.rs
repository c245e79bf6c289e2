//! Solves `multiplication_of_big_integers` of Library Checker: multiply long numbers.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::bigint::BigInt;

fn solve() {
    input! { tests: usize }
    for _ in 0..tests {
        input! { a: BigInt, b: BigInt }
        outln!("{}", a * b);
    }
}

fn main() {
    contest::run(solve);
}
