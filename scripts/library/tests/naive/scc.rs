use contest_library::random::Random;
use contest_library::scc::scc;

/// Bit `v` of item `u` tells whether a path goes from `u` to `v`.
fn reachable(n: usize, edges: &[(usize, usize)]) -> Vec<u32> {
    let mut reach: Vec<u32> = (0..n).map(|v| 1 << v).collect();
    for _ in 0..n {
        for &(u, v) in edges {
            reach[u] |= reach[v];
        }
    }
    reach
}

#[test]
fn components_match_reachability() {
    let mut random = Random::new(1);
    for _ in 0..3000 {
        let n = random.range(0..16);
        let m = random.range(0..=2 * n);
        let edges: Vec<_> = (0..m).map(|_| (random.range(0..n), random.range(0..n))).collect();
        let (components, reach) = (scc(n, &edges), reachable(n, &edges));
        let groups = components.groups();
        assert_eq!(groups.len(), components.count);
        assert!(groups.iter().all(|group| !group.is_empty()));
        for u in 0..n {
            let expected: Vec<_> = (0..n).filter(|&v| reach[u] == reach[v]).collect();
            assert_eq!(groups[components.id[u]], expected);
        }
        assert!(edges.iter().all(|&(u, v)| components.id[u] <= components.id[v]));
    }
}

#[test]
fn a_long_path_needs_no_deep_stack() {
    let n = 300_000;
    let mut edges: Vec<_> = (1..n).map(|v| (v - 1, v)).collect();
    assert!(scc(n, &edges).id.into_iter().eq(0..n));
    edges.push((n - 1, 0));
    assert_eq!(scc(n, &edges).count, 1);
}

#[test]
#[should_panic(expected = "is not in 0..2")]
fn a_missing_vertex_is_refused() {
    scc(2, &[(1, 2)]);
}
