//! Library Checker's `minimum_spanning_tree`: the lightest edges that connect a graph.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::spanning_tree::minimum_spanning_tree;

fn solve() {
    input! { n: usize, m: usize, edges: [(usize, usize, i64); m] }
    let tree = minimum_spanning_tree(n, &edges).expect("the graph is not connected");
    outln!("{}\n{}", tree.weight, join(tree.edges));
}

fn main() {
    contest::run(solve);
}
