//! Shortest paths from one vertex, by breadth-first search or Dijkstra's algorithm.
//!
//! A graph is its number of vertices and a list of edges. Every function panics if a vertex is
//! not in `0..n`.
//!
//! ```
//! use contest_library::shortest_paths::{bfs_undirected, dijkstra};
//!
//! let paths = dijkstra(4, &[(0, 1, 5), (1, 2, 1), (0, 2, 9)], 0);
//! assert_eq!(paths.distance, [Some(0), Some(5), Some(6), None]);
//! assert_eq!(paths.path_to(2), Some(vec![0, 1, 2]));
//! assert_eq!(bfs_undirected(3, &[(0, 1), (1, 2)], 2).distance[0], Some(2));
//! ```
//!
//! For m edges, `bfs` takes O(n + m) and `dijkstra` takes O(n + m log m).
//!
//! Other names: `shortest_path`, `bellmanford`, `spfa`, `floyd`, `warshall_floyd`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

type Edge = (usize, usize, i64);

#[derive(Clone, Debug)]
pub struct Paths<T> {
    /// The distance from the start to each vertex, or `None` if there is no path.
    pub distance: Vec<Option<T>>,
    /// The vertex before each vertex on its shortest path.
    pub previous: Vec<Option<usize>>,
}

impl<T: Copy + Default> Paths<T> {
    fn new(n: usize, start: usize) -> Self {
        assert!(start < n, "the start {} is not in 0..{}", start, n);
        let mut distance = vec![None; n];
        distance[start] = Some(T::default());
        Paths { distance, previous: vec![None; n] }
    }

    /// Returns the vertices of a shortest path, from the start to `goal`.
    pub fn path_to(&self, goal: usize) -> Option<Vec<usize>> {
        self.distance[goal]?;
        let mut path = vec![goal];
        while let Some(v) = self.previous[path[path.len() - 1]] {
            path.push(v);
        }
        path.reverse();
        Some(path)
    }
}

/// Follows directed edges `(from, to)`, which all have length 1.
pub fn bfs(n: usize, edges: &[(usize, usize)], start: usize) -> Paths<usize> {
    let mut next = vec![Vec::new(); n];
    for &(u, v) in edges {
        assert!(u < n && v < n, "the edge ({}, {}) is not in 0..{}", u, v, n);
        next[u].push(v);
    }
    let mut paths = Paths::new(n, start);
    let mut queue = VecDeque::from(vec![(0, start)]);
    while let Some((distance, u)) = queue.pop_front() {
        for &v in &next[u] {
            if paths.distance[v].is_none() {
                paths.distance[v] = Some(distance + 1);
                paths.previous[v] = Some(u);
                queue.push_back((distance + 1, v));
            }
        }
    }
    paths
}

/// Like `bfs`, but each edge goes both ways.
pub fn bfs_undirected(n: usize, edges: &[(usize, usize)], start: usize) -> Paths<usize> {
    let both: Vec<_> = edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]).collect();
    bfs(n, &both, start)
}

/// Follows directed edges `(from, to, length)`.
/// Panics if a length is negative, or if a shortest distance does not fit in `i64`.
pub fn dijkstra(n: usize, edges: &[Edge], start: usize) -> Paths<i64> {
    let mut next = vec![Vec::new(); n];
    for &(u, v, length) in edges {
        assert!(u < n && v < n, "the edge ({}, {}) is not in 0..{}", u, v, n);
        assert!(length >= 0, "the edge ({}, {}) has a negative length", u, v);
        next[u].push((v, length as u64));
    }
    let mut paths = Paths::new(n, start);
    // The sum of two `i64` values fits in `u64`, so a long detour cannot overflow.
    let mut best = vec![u64::MAX; n];
    best[start] = 0;
    let mut heap = BinaryHeap::from(vec![Reverse((0, start))]);
    while let Some(Reverse((distance, u))) = heap.pop() {
        if distance > best[u] {
            continue;
        }
        assert!(distance <= i64::MAX as u64, "the distance to {} does not fit in i64", u);
        paths.distance[u] = Some(distance as i64);
        for &(v, length) in &next[u] {
            if distance + length < best[v] {
                best[v] = distance + length;
                paths.previous[v] = Some(u);
                heap.push(Reverse((best[v], v)));
            }
        }
    }
    paths
}

/// Like `dijkstra`, but each edge goes both ways.
pub fn dijkstra_undirected(n: usize, edges: &[Edge], start: usize) -> Paths<i64> {
    let both: Vec<_> = edges.iter().flat_map(|&(u, v, w)| [(u, v, w), (v, u, w)]).collect();
    dijkstra(n, &both, start)
}
