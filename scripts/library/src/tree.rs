//! A rooted tree with parents, depths, subtrees and lowest common ancestors.
//!
//! To work from the leaves up without recursion, go through `order` in reverse. Every method
//! panics if a vertex is not in `0..n`.
//!
//! ```
//! use contest_library::tree::Tree;
//!
//! let tree = Tree::new(4, &[(0, 1), (2, 1), (1, 3)], 0);
//! assert_eq!(tree.parent, [None, Some(0), Some(1), Some(1)]);
//! assert_eq!(tree.lca(2, 3), 1);
//! assert_eq!(tree.distance(0, 3), 2);
//! assert_eq!(tree.subtree(1), 1..4);
//! ```
//!
//! Building takes O(n), and a query takes O(log n).
//!
//! Other names: `hld`, `lca`, `heavy_light`, `euler_tour`.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Tree {
    pub parent: Vec<Option<usize>>,
    /// The number of edges between each vertex and the root.
    pub depth: Vec<usize>,
    /// The number of vertices in each subtree.
    pub size: Vec<usize>,
    /// The vertices in depth-first order. A parent comes before its children.
    pub order: Vec<usize>,
    /// The index of each vertex in `order`.
    pub position: Vec<usize>,
    /// The chain of each position.
    chains: Vec<Chain>,
}

// A chain follows the largest children, so a path to the root meets only O(log n) chains.
// Its vertices are next to each other in `order`. Both fields are positions there.
#[derive(Clone, Copy, Debug, Default)]
struct Chain {
    top: usize,
    above_top: usize,
}

impl Tree {
    /// Takes undirected edges. Panics if they are not a tree on `0..n` that has `root`.
    pub fn new(n: usize, edges: &[(usize, usize)], root: usize) -> Self {
        assert!(root < n, "the root {} is not in 0..{}", root, n);
        assert!(edges.len() == n - 1, "a tree on {} vertices needs {} edges", n, n - 1);
        // `link` is the xor of a vertex's neighbours. For a leaf, that is its parent.
        let (mut degree, mut link) = (vec![0_usize; n], vec![0; n]);
        for &(u, v) in edges {
            assert!(u < n && v < n, "the edge ({}, {}) is not in 0..{}", u, v, n);
            degree[u] += 1;
            degree[v] += 1;
            link[u] ^= v;
            link[v] ^= u;
        }
        // Remove leaves until only the root is left.
        let (mut size, mut largest_child) = (vec![1; n], vec![0; n]);
        let mut removed = Vec::with_capacity(n);
        for mut v in 0..n {
            while v != root && degree[v] == 1 {
                let up = link[v];
                removed.push(v);
                degree[v] = 0;
                degree[up] -= 1;
                link[up] ^= v;
                size[up] += size[v];
                largest_child[up] = size[v].max(largest_child[up]);
                v = up;
            }
        }
        assert!(removed.len() == n - 1, "the edges do not connect all the vertices");
        let (mut parent, mut depth) = (vec![None; n], vec![0; n]);
        let mut chains = vec![Chain::default(); n];
        let (mut order, mut position) = (vec![root; n], vec![0; n]);
        // The largest child comes right after its parent. The others fill in from the end.
        let mut end = size.clone();
        for &v in removed.iter().rev() {
            let up = link[v];
            if size[v] == largest_child[up] {
                largest_child[up] = 0;
                position[v] = position[up] + 1;
                chains[position[v]] = chains[position[up]];
            } else {
                end[up] -= size[v];
                position[v] = end[up];
                chains[position[v]] = Chain { top: position[v], above_top: position[up] };
            }
            end[v] += position[v];
            order[position[v]] = v;
            parent[v] = Some(up);
            depth[v] = depth[up] + 1;
        }
        Tree { parent, depth, size, order, position, chains }
    }

    /// Returns the range of `order` that holds `v` and all the vertices below it.
    pub fn subtree(&self, v: usize) -> Range<usize> {
        self.position[v]..self.position[v] + self.size[v]
    }

    /// Returns the lowest common ancestor.
    pub fn lca(&self, u: usize, v: usize) -> usize {
        let (mut a, mut b) = (self.position[u], self.position[v]);
        loop {
            let (first, chain) = (a.min(b), self.chains[a.max(b)]);
            if chain.top <= first {
                return self.order[first];
            }
            a = first;
            b = chain.above_top;
        }
    }

    /// Returns the number of edges between `u` and `v`.
    pub fn distance(&self, u: usize, v: usize) -> usize {
        self.depth[u] + self.depth[v] - 2 * self.depth[self.lca(u, v)]
    }

    /// Returns the vertex `steps` edges above `v`, or `None` if that passes the root.
    pub fn ancestor(&self, v: usize, mut steps: usize) -> Option<usize> {
        if steps > self.depth[v] {
            return None;
        }
        let mut at = self.position[v];
        while steps > at - self.chains[at].top {
            steps -= at - self.chains[at].top + 1;
            at = self.chains[at].above_top;
        }
        Some(self.order[at - steps])
    }
}
