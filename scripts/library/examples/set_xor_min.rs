//! Solves `set_xor_min` of Library Checker: find the smallest xor with a number of a set.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::xor_trie::XorTrie;

fn solve() {
    input! { queries: usize }
    let mut trie = XorTrie::new();
    for _ in 0..queries {
        input! { kind: u32, x: u64 }
        match kind {
            0 if trie.contains(x) => {}
            0 => trie.insert(x),
            1 => {
                trie.remove(x);
            }
            _ => outln!("{}", trie.min_xor(x).unwrap()),
        }
    }
}

fn main() {
    contest::run(solve);
}
