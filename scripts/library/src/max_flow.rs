//! The maximum flow and a minimum cut of a directed graph.
//!
//! For an undirected edge, give both directions.
//!
//! ```
//! use contest_library::max_flow::max_flow;
//!
//! let result = max_flow(3, &[(0, 1, 5), (1, 2, 3), (0, 2, 1)], 0, 2);
//! assert_eq!(result.flow, 4);
//! assert_eq!(result.edge_flow, [3, 3, 1]);
//! assert_eq!(result.source_side, [true, true, false]);
//! ```
//!
//! It takes O(n^2 m) for n vertices and m edges at worst, and is usually much faster.
//!
//! Other names: `maxflow`, `mfgraph`, `flow`, `dinic`, `push_relabel`, `min_cut`, `matching`.

use std::collections::VecDeque;

type Edge = (usize, usize, i64);

#[derive(Clone, Debug)]
pub struct MaxFlow {
    pub flow: i64,
    /// The flow on each edge, in the order of the input. Some of it may go round in a cycle.
    pub edge_flow: Vec<i64>,
    /// Whether each vertex is on the source's side of a minimum cut.
    pub source_side: Vec<bool>,
}

/// One direction of an edge. `room` is how much more flow it can take.
#[derive(Clone, Copy, Default)]
struct Arc {
    to: u32,
    reverse: u32,
    room: i64,
}

/// Takes edges `(from, to, capacity)`. Panics if a vertex is not in `0..n`, `source == sink`,
/// a capacity is negative, the flow does not fit in `i64`, or a size is 2^31 or more.
pub fn max_flow(n: usize, edges: &[Edge], source: usize, sink: usize) -> MaxFlow {
    assert!(source.max(sink) < n && source != sink, "bad source or sink");
    assert!(n.max(edges.len()) < 1 << 31, "the graph is too large");
    // The arcs from `v` will be `start[v]..start[v + 1]`.
    let mut start = vec![0; n + 1];
    for &(u, v, capacity) in edges {
        assert!(u < n && v < n && capacity >= 0, "bad edge {:?}", (u, v, capacity));
        start[u] += 1;
        start[v] += 1;
    }
    (0..n).for_each(|v| start[v + 1] += start[v]);
    let mut arcs = vec![Arc::default(); 2 * edges.len()];
    let mut excess = vec![0; n];
    let mut backward = Vec::new();
    for &(u, v, capacity) in edges {
        start[u] -= 1;
        let i = start[u];
        start[v] -= 1;
        // Edges into the source are useless, and edges from it start full.
        let room = if v == source { 0 } else { capacity };
        let flow = if u == source { room } else { 0 };
        excess[v] += flow as i128;
        arcs[i] = Arc { to: v as u32, reverse: start[v] as u32, room: room - flow };
        arcs[start[v]] = Arc { to: u as u32, reverse: i as u32, room: flow };
        backward.push(start[v]);
    }
    let (far, budget) = (2 * n as u32, (n + edges.len()) / 2);
    let is_inner = |v: usize| v != source && v != sink;
    loop {
        // Excess flows down to the sink, or else to the source. Heights start as distances.
        let mut height = vec![far; n];
        height[sink] = 0;
        height[source] = n as u32;
        let (mut order, mut done) = (vec![sink], 0);
        let mut has_excess = false;
        while let Some(&u) = order.get(done) {
            done += 1;
            for arc in &arcs[start[u]..start[u + 1]] {
                let v = arc.to as usize;
                if height[v] == far && arcs[arc.reverse as usize].room > 0 {
                    height[v] = height[u] + 1;
                    has_excess |= excess[v] > 0;
                    order.push(v);
                }
            }
            if done == order.len() && !has_excess && height[u] < n as u32 {
                order.push(source);
            }
        }
        if !has_excess {
            assert!(excess[sink] <= i64::MAX.into(), "the flow does not fit in i64");
            let edge_flow = backward.iter().map(|&i| arcs[i].room).collect();
            let source_side = height.iter().map(|&h| h >= n as u32).collect();
            return MaxFlow { flow: excess[sink] as i64, edge_flow, source_side };
        }
        let mut queue: VecDeque<_> = order.into_iter().rev().collect();
        let (mut next, mut work) = (start.clone(), 0);
        while let Some(u) = queue.pop_front() {
            while excess[u] > 0 && is_inner(u) && height[u] < far && work < budget {
                if next[u] == start[u + 1] {
                    let open = arcs[start[u]..next[u]].iter().filter(|arc| arc.room > 0);
                    height[u] = open.fold(far, |h, arc| h.min(height[arc.to as usize] + 1));
                    work += next[u] - start[u];
                    next[u] = start[u];
                    continue;
                }
                let Arc { to, reverse, room } = arcs[next[u]];
                if room == 0 || height[to as usize] >= height[u] {
                    next[u] += 1;
                    continue;
                }
                if excess[to as usize] == 0 {
                    queue.push_back(to as usize);
                }
                let amount = excess[u].min(room.into());
                arcs[next[u]].room -= amount as i64;
                arcs[reverse as usize].room += amount as i64;
                excess[u] -= amount;
                excess[to as usize] += amount;
            }
        }
    }
}
