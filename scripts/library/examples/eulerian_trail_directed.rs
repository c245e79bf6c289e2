//! Library Checker's `eulerian_trail_directed`: a walk that uses every edge once.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::euler_trail::euler_trail;

fn solve() {
    input! { tests: usize }
    for _ in 0..tests {
        input! { n: usize, m: usize, edges: [(usize, usize); m] }
        match euler_trail(n, &edges, None) {
            Some(trail) => outln!("Yes\n{}\n{}", join(trail.vertices), join(trail.edges)),
            None => outln!("No"),
        }
    }
}

fn main() {
    contest::run(solve);
}
