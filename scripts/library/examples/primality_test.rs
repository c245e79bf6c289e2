//! Solves `primality_test` of Library Checker: test numbers up to 10^18.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::primes::is_prime;

fn solve() {
    input! { q: usize, numbers: [u64; q] }
    for number in numbers {
        outln!("{}", if is_prime(number) { "Yes" } else { "No" });
    }
}

fn main() {
    contest::run(solve);
}
