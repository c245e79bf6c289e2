//! Library Checker's `cycle_detection`: one cycle of a directed graph.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::cycles::find_cycle;

fn solve() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    if let Some(cycle) = find_cycle(n, &edges) {
        outln!("{}", cycle.edges.len());
        for edge in cycle.edges {
            outln!("{}", edge);
        }
    } else {
        outln!("-1");
    }
}

fn main() {
    contest::run(solve);
}
