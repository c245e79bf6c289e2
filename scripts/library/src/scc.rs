//! Finds the strongly connected components of a directed graph, in topological order.
//!
//! Two vertices are in one component if each can reach the other. This is Tarjan's algorithm.
//! A depth-first search keeps the vertices that have no component yet on a stack. If a finished
//! vertex reaches nothing deeper in that stack, then it and those above it are one component.
//!
//! ```
//! use contest_library::scc::scc;
//!
//! // The edge (2, 1) puts the component of 2 first.
//! let components = scc(3, &[(0, 1), (1, 0), (2, 1)]);
//! assert_eq!(components.id, [1, 1, 0]);
//! assert_eq!(components.groups(), [vec![2], vec![0, 1]]);
//! ```
//!
//! It takes O(n + m) time and memory for n vertices and m edges.
//!
//! Other names: `sccgraph`, `strongly_connected_components`, `strong_components`, `tarjan`.

#[derive(Clone, Debug)]
pub struct Components {
    pub count: usize,
    /// The component of each vertex. No edge goes to a smaller id.
    pub id: Vec<usize>,
}

impl Components {
    /// Returns the vertices of each component. Each group is sorted.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut sizes = vec![0_u32; self.count];
        self.id.iter().for_each(|&id| sizes[id] += 1);
        let mut groups: Vec<_> =
            sizes.iter().map(|&size| Vec::with_capacity(size as usize)).collect();
        for (v, &id) in self.id.iter().enumerate() {
            groups[id].push(v);
        }
        groups
    }
}

/// Takes edges `(from, to)`. Panics if a vertex is not in `0..n`, or a size is 2^31 or more.
#[track_caller]
pub fn scc(n: usize, edges: &[(usize, usize)]) -> Components {
    let mut search = Search::new(n, edges);
    for root in 0..n {
        if search.vertices[root].rank == 0 {
            search.explore(root as u32);
        }
    }
    // The search finds the components in reverse topological order.
    let id = |vertex: &Vertex| (search.count - 1 - (u32::MAX - vertex.rank)) as usize;
    Components { count: search.count as usize, id: search.vertices.iter().map(id).collect() }
}

#[derive(Clone, Copy)]
struct Vertex {
    /// This is 0 at first, then the vertex's place in `open` from 1, and at last `u32::MAX` minus
    /// the number of components that were found before its own.
    rank: u32,
    first_edge: u32,
}

/// The edges from one vertex form a linked list, which ends at `u32::MAX`.
#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    next: u32,
}

/// One call of the depth-first search.
struct Visit {
    rank: u32,
    /// The lowest rank that this call has reached.
    low: u32,
    next_edge: u32,
}

struct Search {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    /// The visited vertices that have no component yet.
    open: Vec<u32>,
    callers: Vec<Visit>,
    count: u32,
}

impl Search {
    #[track_caller]
    fn new(n: usize, pairs: &[(usize, usize)]) -> Self {
        assert!(n.max(pairs.len()) < 1 << 31, "the graph is too large");
        let mut vertices = vec![Vertex { rank: 0, first_edge: u32::MAX }; n];
        let mut edges = Vec::with_capacity(pairs.len());
        for (index, &(u, v)) in pairs.iter().enumerate() {
            assert!(u < n && v < n, "the edge ({}, {}) is not in 0..{}", u, v, n);
            edges.push(Edge { to: v as u32, next: vertices[u].first_edge });
            vertices[u].first_edge = index as u32;
        }
        Search { vertices, edges, open: Vec::new(), callers: Vec::new(), count: 0 }
    }

    /// Finds the components of all the new vertices that `root` reaches.
    fn explore(&mut self, root: u32) {
        let mut visit = self.enter(root);
        loop {
            while let Some(&Edge { to, next }) = self.edges.get(visit.next_edge as usize) {
                visit.next_edge = next;
                match self.vertices[to as usize].rank {
                    0 => {
                        self.callers.push(visit);
                        visit = self.enter(to);
                    }
                    rank => visit.low = visit.low.min(rank),
                }
            }
            if visit.low == visit.rank {
                self.close_component(visit.rank);
            }
            match self.callers.pop() {
                Some(caller) => visit = Visit { low: caller.low.min(visit.low), ..caller },
                None => return,
            }
        }
    }

    #[inline]
    fn enter(&mut self, v: u32) -> Visit {
        self.open.push(v);
        let vertex = &mut self.vertices[v as usize];
        vertex.rank = self.open.len() as u32;
        Visit { rank: vertex.rank, low: vertex.rank, next_edge: vertex.first_edge }
    }

    /// Makes one component of the open vertices from `first_rank` on.
    fn close_component(&mut self, first_rank: u32) {
        for v in self.open.drain(first_rank as usize - 1..) {
            self.vertices[v as usize].rank = u32::MAX - self.count;
        }
        self.count += 1;
    }
}
