use contest_library::random::Random;
use contest_library::reroot::{RootedEdge, reroot};
use std::panic::catch_unwind;

/// Mixes a value with numbers, so that any wrong argument changes the result.
fn mix(value: u64, numbers: &[usize]) -> u64 {
    numbers.iter().fold(value, |value, &number| Random::new(value ^ number as u64).next_u64())
}

fn naive_result(edges: &[(usize, usize)], v: usize, parent: Option<usize>) -> u64 {
    let mut merged = 1_u64;
    for (index, &(a, b)) in edges.iter().enumerate() {
        let child = a ^ b ^ v;
        if (a == v || b == v) && Some(child) != parent {
            let value = mix(naive_result(edges, child, Some(v)), &[index, child, v]);
            merged = merged.wrapping_mul(value | 1);
        }
    }
    mix(merged, &[v])
}

#[test]
fn results_match_one_search_from_each_root() {
    let mut random = Random::new(1);
    for _ in 0..500 {
        let n = random.range(0..20);
        let mut edges = random.tree(n);
        edges.truncate(n.saturating_sub(random.range(1..4)));
        let add_vertex = |merged, v| mix(merged, &[v]);
        let add_edge =
            |result, edge: RootedEdge| mix(result, &[edge.index, edge.child, edge.parent]) | 1;
        let expected: Vec<_> = (0..n).map(|root| naive_result(&edges, root, None)).collect();
        assert_eq!(reroot(n, &edges, 1, u64::wrapping_mul, add_vertex, add_edge), expected);
    }
}

fn heights(n: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    reroot(n, edges, 0, usize::max, |merged, _| merged, |height, _| height + 1)
}

#[test]
fn a_long_path_and_a_large_star_are_quick() {
    let n = 200_000;
    let path: Vec<_> = (1..n).map(|v| (v - 1, v)).collect();
    assert!((0..n).map(|v| v.max(n - 1 - v)).eq(heights(n, &path)));
    let star: Vec<_> = (1..n).map(|v| (0, v)).collect();
    assert!((0..n).map(|v| v.min(1) + 1).eq(heights(n, &star)));
}

#[test]
fn a_graph_that_is_not_a_forest_is_refused() {
    assert!(catch_unwind(|| heights(2, &[(0, 2)])).is_err());
    assert!(catch_unwind(|| heights(3, &[(0, 1), (1, 1)])).is_err());
    assert!(catch_unwind(|| heights(3, &[(0, 1), (1, 0)])).is_err());
}
