use contest_library::centroid::{centroid_decomposition, centroid_tree};
use contest_library::random::Random;
use contest_library::shortest_paths::bfs_undirected;
use std::panic::catch_unwind;

#[test]
fn every_path_is_in_one_part_with_its_length() {
    let mut random = Random::new(1);
    for _ in 0..400 {
        let n = random.range(0..30);
        let mut edges = random.tree(n);
        edges.truncate(n.saturating_sub(random.range(1..4)));
        let mut distance = vec![vec![None; n]; n];
        let mut record = |u: usize, v: usize, length| {
            assert_eq!(distance[u][v].replace(length), None);
            distance[v][u] = Some(length);
        };
        // The last centroid so far whose branches hold each vertex.
        let mut last_centroid = vec![None; n];
        for part in centroid_decomposition(n, &edges) {
            assert_eq!(part.parent, last_centroid[part.centroid]);
            record(part.centroid, part.centroid, 0);
            let size = 1 + part.branches.iter().map(Vec::len).sum::<usize>();
            let mut depths = vec![(part.centroid, 0)];
            for branch in &part.branches {
                assert!(2 * branch.len() <= size);
                assert!(branch.windows(2).all(|pair| pair[0].depth <= pair[1].depth));
                let earlier = depths.len();
                for item in branch {
                    let (u, v) = edges[item.edge];
                    assert!([(u, v), (v, u)].contains(&(item.vertex, item.parent)));
                    assert!(depths.contains(&(item.parent, item.depth - 1)));
                    for &(other, depth) in &depths[..earlier] {
                        record(item.vertex, other, item.depth + depth);
                    }
                    depths.push((item.vertex, item.depth));
                    last_centroid[item.vertex] = Some(part.centroid);
                }
            }
        }
        assert!((0..n).map(|v| bfs_undirected(n, &edges, v).distance).eq(distance));
        assert_eq!(centroid_tree(n, &edges), last_centroid);
    }
}

#[test]
fn a_long_path_splits_in_the_middle() {
    let n = (1 << 16) - 1;
    let edges: Vec<_> = (1..n).map(|v| (v - 1, v)).collect();
    let parent = centroid_tree(n, &edges);
    assert_eq!((parent[n / 2], parent[n / 4], parent[0]), (None, Some(n / 2), Some(1)));
}

#[test]
fn a_graph_that_is_not_a_forest_is_refused() {
    assert!(catch_unwind(|| centroid_tree(2, &[(0, 2)])).is_err());
    assert!(catch_unwind(|| centroid_tree(9, &[(1, 1)])).is_err());
    assert!(catch_unwind(|| centroid_tree(9, &[(0, 1), (1, 0)])).is_err());
    assert!(catch_unwind(|| centroid_tree(9, &[(0, 1), (1, 2), (2, 0)])).is_err());
}
