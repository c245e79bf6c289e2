use contest_library::dsu::Dsu;
use contest_library::random::Random;
use contest_library::spanning_tree::{minimum_spanning_forest, minimum_spanning_tree, prim};
use std::panic::catch_unwind;

type Edge = (usize, usize, i64);

/// Returns the number of components, the number of edges, and their weight.
fn measure(n: usize, edges: impl Iterator<Item = Edge>) -> (usize, usize, i64) {
    let (mut dsu, mut count, mut total) = (Dsu::new(n), 0, 0);
    for (u, v, weight) in edges {
        dsu.union(u, v);
        count += 1;
        total += weight;
    }
    (dsu.group_count(), count, total)
}

#[test]
fn the_forest_matches_the_best_of_all_sets_of_edges() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let n = random.range(0..7);
        let m = random.range(0..=9.min(3 * n));
        let edges: Vec<Edge> =
            (0..m).map(|_| (random.range(0..n), random.range(0..n), random.range(-3..6))).collect();
        let of_mask =
            |mask: usize| measure(n, (0..m).filter(|i| (mask >> i) & 1 == 1).map(|i| edges[i]));
        let best = (0..1 << m).map(of_mask).min().unwrap();
        let forest = minimum_spanning_forest(n, &edges);
        assert_eq!((forest.tree_count, forest.edges.len(), forest.weight), best);
        assert_eq!(measure(n, forest.edges.iter().map(|&i| edges[i])), best);
        assert!(forest.edges.windows(2).all(|i| (edges[i[0]].2, i[0]) < (edges[i[1]].2, i[1])));
        let tree = minimum_spanning_tree(n, &edges);
        assert_eq!(tree.map(|tree| tree.weight), if best.0 <= 1 { Some(best.2) } else { None });
    }
}

#[test]
fn prim_matches_kruskal_on_all_pairs() {
    let mut random = Random::new(2);
    for n in 0..40 {
        let points: Vec<[i64; 2]> =
            (0..n).map(|_| [random.range(0..20), random.range(0..20)]).collect();
        let weight = |u: usize, v: usize| (0..2).map(|i| (points[u][i] - points[v][i]).abs()).sum();
        let all: Vec<Edge> = (0..n * n).map(|i| (i / n, i % n, weight(i / n, i % n))).collect();
        let (tree, expected) = (prim(n, weight), minimum_spanning_forest(n, &all));
        assert!(tree.iter().all(|edge| all.contains(edge)));
        let found = measure(n, tree.into_iter());
        assert_eq!(found, (expected.tree_count, expected.edges.len(), expected.weight));
    }
}

#[test]
fn floats_and_the_largest_weights_work() {
    assert_eq!(minimum_spanning_forest(3, &[(0, 1, 0.5), (1, 2, 0.25), (0, 2, 2.0)]).weight, 0.75);
    assert_eq!(minimum_spanning_forest(3, &[(0, 1, i64::MAX), (1, 2, i64::MIN)]).weight, -1);
}

#[test]
fn bad_edges_are_refused() {
    assert!(catch_unwind(|| minimum_spanning_forest(2, &[(0, 1, 1), (0, 2, 5)])).is_err());
    assert!(catch_unwind(|| minimum_spanning_forest(2, &[(0, 1, f64::NAN)])).is_err());
}
