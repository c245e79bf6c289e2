//! Solves `longest_increasing_subsequence` of Library Checker: the indexes of one.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::sequences::longest_increasing_subsequence;

fn solve() {
    input! { n: usize, values: [u32; n] }
    let indexes = longest_increasing_subsequence(&values);
    outln!("{}", indexes.len());
    outln!("{}", join(indexes));
}

fn main() {
    contest::run(solve);
}
