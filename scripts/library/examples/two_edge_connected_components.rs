//! Library Checker's `two_edge_connected_components`: the parts between the bridges.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::low_link::LowLink;

fn solve() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let groups = LowLink::new(n, &edges).two_edge_components();
    outln!("{}", groups.len());
    for group in &groups {
        outln!("{} {}", group.len(), join(group));
    }
}

fn main() {
    contest::run(solve);
}
