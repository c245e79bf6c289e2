//! Solves `binomial_coefficient_prime_mod` of Library Checker: the modulus is in the input.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::dynamic_modint::{DynamicFactorials, DynamicModInt};

fn solve() {
    input! { tests: usize, modulus: u32, queries: [(usize, usize); tests] }
    DynamicModInt::set_modulus(modulus);
    let factorials = DynamicFactorials::new(queries.iter().map(|&(n, _)| n).max().unwrap());
    // The table is read quickest when nothing is printed in between.
    let answers: Vec<_> = queries.iter().map(|&(n, k)| factorials.binomial(n, k)).collect();
    for answer in answers {
        outln!("{}", answer.value());
    }
}

fn main() {
    contest::run(solve);
}
