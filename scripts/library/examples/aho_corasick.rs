//! Solves `aho_corasick` of Library Checker: a trie of words, and its suffix links.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::aho_corasick::AhoCorasick;

fn solve() {
    input! { n: usize, words: [Bytes; n] }
    let automaton = AhoCorasick::new(&words);
    outln!("{}", automaton.node_count());
    for node in 1..automaton.node_count() {
        outln!("{} {}", automaton.parent(node).unwrap(), automaton.suffix_link(node).unwrap());
    }
    outln!("{}", join((0..n).map(|word| automaton.node_of_word(word))));
}

fn main() {
    contest::run(solve);
}
