//! The cheapest way to send flow through a directed graph.
//!
//! ```
//! use contest_library::min_cost_flow::min_cost_flow;
//!
//! let edges = [(0, 1, 2, 1), (1, 2, 2, -3), (0, 2, 5, 10)];
//! let result = min_cost_flow(3, &edges, 0, 2, 3);
//! assert_eq!((result.flow, result.cost), (3, 6));
//! assert_eq!(result.edge_flow, [2, 2, 1]);
//! assert_eq!(result.steps, [(2, -2), (1, 10)]);
//! ```
//!
//! It takes O(F (n + m) log m) for a flow of F, and O(n m) more if a cost is negative.
//!
//! Other names: `mincostflow`, `mincostflowgraph`, `mcfgraph`, `mcmf`, `assignment`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Debug, Default)]
pub struct MinCostFlow {
    pub flow: i64,
    pub cost: i64,
    /// The flow on each edge, in the order of the input.
    pub edge_flow: Vec<i64>,
    /// The flow as `(amount, cost of one unit)`, cheapest first.
    pub steps: Vec<(i64, i64)>,
}

/// Sends as much as it can, up to `limit`, along edges `(from, to, capacity, cost)`.
/// Panics if a vertex is not in `0..n`, `source == sink`, a capacity or `limit` is negative,
/// a cycle has a negative cost, `n * |cost|` is over 2^61, or the total does not fit in `i64`.
pub fn min_cost_flow(
    n: usize,
    edges: &[(usize, usize, i64, i64)],
    source: usize,
    sink: usize,
    limit: i64,
) -> MinCostFlow {
    assert!(source.max(sink) < n && source != sink, "bad source {} or sink {}", source, sink);
    assert!(limit >= 0, "the limit is negative");
    // Arc `2 * i` is edge `i`, and arc `2 * i + 1` undoes it. `next` lists only arcs with room.
    let mut room = Vec::new();
    let mut next = vec![Vec::new(); n];
    let max_cost = (1 << 61) / n as u64;
    for &(u, v, capacity, cost) in edges {
        assert!(u < n && v < n, "the edge ({}, {}) is not in 0..{}", u, v, n);
        assert!(capacity >= 0, "the edge ({}, {}) has a negative capacity", u, v);
        assert!(cost.unsigned_abs() <= max_cost, "the cost {} is too large", cost);
        if capacity > 0 {
            next[u].push((v, cost, room.len()));
        }
        room.extend([capacity, 0]);
    }
    // No arc has a negative `cost + height[u] - height[v]`, so Dijkstra's algorithm works.
    let mut height = vec![0; n];
    for round in 1.. {
        let old = height.clone();
        for &(u, v, capacity, cost) in edges {
            if capacity > 0 && height[u] + cost < height[v] {
                height[v] = height[u] + cost;
                assert!(round < n && height[v] > -1 << 61, "a cycle has a negative cost");
            }
        }
        if height == old {
            break;
        }
    }
    let mut result = MinCostFlow::default();
    let mut total = 0;
    while result.flow < limit {
        let mut distance = vec![i64::MAX; n];
        let mut previous = vec![(0, 0); n];
        distance[source] = 0;
        let mut heap = BinaryHeap::from(vec![(Reverse(-height[source]), source)]);
        while let Some((Reverse(key), u)) = heap.pop() {
            let here = distance[u];
            if u == sink {
                break;
            } else if key > here - height[u] {
                continue;
            }
            for (place, &(v, cost, _)) in next[u].iter().enumerate() {
                if here + cost < distance[v] {
                    distance[v] = here + cost;
                    previous[v] = (u, place);
                    heap.push((Reverse(distance[v] - height[v]), v));
                }
            }
        }
        let price = distance[sink];
        if price == i64::MAX {
            break;
        }
        let rise = price - height[sink];
        for v in 0..n {
            height[v] = distance[v].min(height[v] + rise);
        }
        let mut path = Vec::new();
        let mut amount = limit - result.flow;
        let mut v = sink;
        while v != source {
            let (u, place) = previous[v];
            path.push((u, place));
            amount = amount.min(room[next[u][place].2]);
            v = u;
        }
        for (u, place) in path {
            let (v, cost, arc) = next[u][place];
            if room[arc ^ 1] == 0 {
                next[v].push((u, -cost, arc ^ 1));
            }
            room[arc ^ 1] += amount;
            room[arc] -= amount;
            if room[arc] == 0 {
                next[u].swap_remove(place);
            }
        }
        result.flow += amount;
        result.steps.push((amount, price));
        total += amount as i128 * price as i128;
    }
    result.cost = total as i64;
    assert!(result.cost as i128 == total, "the total cost does not fit in i64");
    result.edge_flow = room.chunks(2).map(|pair| pair[1]).collect();
    result
}
