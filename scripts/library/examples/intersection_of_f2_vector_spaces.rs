//! Solves `intersection_of_f2_vector_spaces` of Library Checker: intersect two spans.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::xor_basis::XorBasis;

fn solve() {
    input! { tests: usize }
    for _ in 0..tests {
        input! { n: usize, a: [u64; n], m: usize, b: [u64; m] }
        let (a, b): (XorBasis, XorBasis) = (a.into_iter().collect(), b.into_iter().collect());
        let common = a.intersection(&b);
        outln!("{} {}", common.len(), join(common.iter()));
    }
}

fn main() {
    contest::run(solve);
}
