use contest_library::euler_trail::{EulerTrail, euler_trail, euler_trail_undirected};
use contest_library::random::Random;
use std::panic::catch_unwind;

/// Tries the edges in order, so the first whole trail is the smallest.
fn extend(trail: &mut EulerTrail, edges: &[(usize, usize)], both_ways: bool) -> bool {
    let here = trail.vertices[trail.edges.len()];
    for (index, &(u, v)) in edges.iter().enumerate() {
        if (u == here || (both_ways && v == here)) && !trail.edges.contains(&index) {
            trail.vertices.push(u ^ v ^ here);
            trail.edges.push(index);
            if extend(trail, edges, both_ways) {
                return true;
            }
            trail.vertices.pop();
            trail.edges.pop();
        }
    }
    trail.edges.len() == edges.len()
}

#[test]
fn trails_match_backtracking() {
    let mut random = Random::new(1);
    for _ in 0..3000 {
        let n = random.range(0..6);
        let m = random.range(0..=6.min(6 * n));
        let edges: Vec<_> = (0..m).map(|_| (random.range(0..n), random.range(0..n))).collect();
        for both_ways in [false, true] {
            let find = if both_ways { euler_trail_undirected } else { euler_trail };
            let mut first = None;
            for start in 0..n {
                let mut trail = EulerTrail { vertices: vec![start], edges: Vec::new() };
                let expected = extend(&mut trail, &edges, both_ways).then(|| trail.clone());
                assert_eq!(find(n, &edges, Some(start)), expected);
                first = first.or(expected);
            }
            assert_eq!(find(n, &edges, None), first);
        }
    }
}

#[test]
fn a_long_circuit_needs_no_deep_stack() {
    let n = 300_000;
    let edges: Vec<_> = (0..n).map(|v| (v, (v + 1) % n)).collect();
    assert!(euler_trail(n, &edges, None).unwrap().edges.into_iter().eq(0..n));
    assert!(euler_trail_undirected(n, &edges, None).unwrap().edges.into_iter().eq(0..n));
}

#[test]
fn a_missing_vertex_is_refused() {
    assert!(catch_unwind(|| euler_trail(2, &[(1, 2)], None)).is_err());
    assert!(catch_unwind(|| euler_trail_undirected(2, &[], Some(2))).is_err());
}
