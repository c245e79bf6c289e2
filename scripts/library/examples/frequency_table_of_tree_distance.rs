//! Library Checker's `frequency_table_of_tree_distance`: count the paths of each length.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::centroid::{BranchVertex, centroid_decomposition};
use contest_library::convolution::convolution_i64;

/// Returns the number of vertices at each depth, from depth 1.
fn count_by_depth(branch: &[BranchVertex]) -> Vec<i64> {
    let mut counts = vec![0; branch[branch.len() - 1].depth];
    branch.iter().for_each(|item| counts[item.depth - 1] += 1);
    counts
}

fn add_to(totals: &mut [i64], counts: &[i64]) {
    totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
}

fn solve() {
    input! { n: usize, edges: [(usize, usize); n - 1] }
    let mut paths = vec![0; n];
    for part in centroid_decomposition(n, &edges) {
        let mut branches: Vec<_> = part.branches.iter().map(|b| count_by_depth(b)).collect();
        // With the shallow branches first, no product is much longer than its branch.
        branches.sort_by_key(Vec::len);
        let mut earlier = vec![1];
        for counts in branches {
            add_to(&mut paths[1..], &convolution_i64(&earlier, &counts));
            earlier.resize(counts.len() + 1, 0);
            add_to(&mut earlier[1..], &counts);
        }
    }
    outln!("{}", join(&paths[1..]));
}

fn main() {
    contest::run(solve);
}
