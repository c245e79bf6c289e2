//! Finds true or false values that satisfy clauses of the form "a or b".
//!
//! ```
//! use contest_library::two_sat::TwoSat;
//!
//! let mut formula = TwoSat::new(2);
//! formula.add_clause(0, true, 1, true);
//! formula.add_clause(0, false, 0, false);
//! assert_eq!(formula.solve(), Some(vec![false, true]));
//! ```
//!
//! It takes O(n + m) for n variables and m clauses.
//!
//! Other names: `twosat`, `2sat`, `sat`.

#[derive(Clone, Debug)]
pub struct TwoSat {
    n: usize,
    /// Vertex `2 * i + 1` means that variable `i` is true. An edge means "implies".
    edges: Vec<(usize, usize)>,
}

impl TwoSat {
    pub fn new(n: usize) -> Self {
        TwoSat { n, edges: Vec::new() }
    }

    /// Requires `x[i] == a || x[j] == b`. Panics if `i` or `j` is not in `0..n`.
    pub fn add_clause(&mut self, i: usize, a: bool, j: usize, b: bool) {
        assert!(i.max(j) < self.n, "the variable {} is not in 0..{}", i.max(j), self.n);
        let (u, v) = (2 * i + a as usize, 2 * j + b as usize);
        self.edges.extend([(u ^ 1, v), (v ^ 1, u)]);
    }

    /// Returns the values `x`, or `None` if there is no solution.
    pub fn solve(&self) -> Option<Vec<bool>> {
        let id = super::scc::scc(2 * self.n, &self.edges).id;
        id.chunks(2).map(|id| if id[0] == id[1] { None } else { Some(id[0] < id[1]) }).collect()
    }
}
