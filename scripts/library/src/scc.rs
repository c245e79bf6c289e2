//! The strongly connected components of a directed graph, in topological order.
//!
//! ```
//! use contest_library::scc::scc;
//!
//! let components = scc(3, &[(0, 1), (1, 0), (2, 1)]);
//! assert_eq!(components.id, [1, 1, 0]);
//! assert_eq!(components.groups(), [vec![2], vec![0, 1]]);
//! ```
//!
//! It takes O(n + m) for n vertices and m edges.
//!
//! Other names: `sccgraph`, `strongly_connected_components`, `strong_components`, `tarjan`.

#[derive(Clone, Debug)]
pub struct Components {
    pub count: usize,
    /// The component of each vertex. No edge goes to a smaller id.
    pub id: Vec<usize>,
}

impl Components {
    /// Returns the vertices of each component.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut sizes = vec![0; self.count];
        self.id.iter().for_each(|&id| sizes[id] += 1);
        let mut groups: Vec<_> = sizes.into_iter().map(Vec::with_capacity).collect();
        for (v, &id) in self.id.iter().enumerate() {
            groups[id].push(v);
        }
        groups
    }
}

struct Visit {
    rank: u32,
    low: u32,
    edge: u32,
}

/// Takes edges `(from, to)`. Panics if a vertex is not in `0..n`, or a size is 2^31 or more.
pub fn scc(n: usize, edges: &[(usize, usize)]) -> Components {
    const NONE: u32 = u32::MAX;
    assert!(n.max(edges.len()) < 1 << 31, "the graph is too large");
    // The edges from each vertex form a linked list.
    let mut first = vec![NONE; n];
    let mut links = Vec::with_capacity(edges.len());
    for (i, &(u, v)) in edges.iter().enumerate() {
        assert!(u < n && v < n, "the edge ({}, {}) is not in 0..{}", u, v, n);
        links.push((v as u32, first[u]));
        first[u] = i as u32;
    }
    // This is Tarjan's algorithm. A rank is 0 for a new vertex, then its place in `open` from
    // 1, and at last `NONE` minus the number of earlier components.
    let mut rank = vec![0; n];
    let (mut open, mut callers, mut count) = (Vec::new(), Vec::new(), 0);
    let enter = |v: usize, open: &mut Vec<u32>, rank: &mut [u32]| {
        open.push(v as u32);
        rank[v] = open.len() as u32;
        Visit { rank: rank[v], low: rank[v], edge: first[v] }
    };
    for root in 0..n {
        if rank[root] != 0 {
            continue;
        }
        let mut visit = enter(root, &mut open, &mut rank);
        loop {
            while let Some(&(v, next)) = links.get(visit.edge as usize) {
                visit.edge = next;
                if rank[v as usize] == 0 {
                    callers.push(visit);
                    visit = enter(v as usize, &mut open, &mut rank);
                }
                visit.low = visit.low.min(rank[v as usize]);
            }
            if visit.low == visit.rank {
                for v in open.drain(visit.rank as usize - 1..) {
                    rank[v as usize] = NONE - count;
                }
                count += 1;
            }
            match callers.pop() {
                Some(caller) => visit = Visit { low: caller.low.min(visit.low), ..caller },
                None => break,
            }
        }
    }
    let id = rank.iter().map(|rank| (count - 1 - (NONE - rank)) as usize).collect();
    Components { count: count as usize, id }
}
