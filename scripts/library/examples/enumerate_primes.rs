//! Solves `enumerate_primes` of Library Checker: count the primes, and list some.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::primes::primes_in;

fn solve() {
    input! { n: u64, step: usize, first: usize }
    let (mut count, mut chosen) = (0, Vec::new());
    for prime in primes_in(..=n) {
        if count == first + step * chosen.len() {
            chosen.push(prime);
        }
        count += 1;
    }
    outln!("{} {}", count, chosen.len());
    outln!("{}", join(chosen));
}

fn main() {
    contest::run(solve);
}
