//! Solves `enumerate_palindromes` of Library Checker: the longest one around each center.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::palindromes::manacher;

fn solve() {
    input! { text: Bytes }
    outln!("{}", join(manacher(&text)));
}

fn main() {
    contest::run(solve);
}
