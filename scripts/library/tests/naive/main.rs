//! Each module gives the same results as a naive version, on seeded random inputs and on the edges.

mod bigint;
mod bitset;
mod centroid;
mod convolution;
mod cycles;
mod dsu;
mod euler_trail;
mod fenwick;
mod lazy_segment_tree;
mod low_link;
mod math;
mod max_flow;
mod min_cost_flow;
mod modint;
mod primes;
mod random;
mod reroot;
mod scc;
mod search;
mod segment_tree;
mod shortest_paths;
mod spanning_tree;
mod sparse_table;
mod strings;
mod tree;
mod two_sat;
