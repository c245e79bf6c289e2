//! Solves `kth_term_of_linearly_recurrent_sequence` of Library Checker: find a far term.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::modint::ModInt;
use contest_library::polynomial::kth_term;

type Mint = ModInt<998_244_353>;

fn solve() {
    input! { d: usize, k: u64, terms: [Mint; d], recurrence: [Mint; d] }
    outln!("{}", kth_term(&terms, &recurrence, k));
}

fn main() {
    contest::run(solve);
}
