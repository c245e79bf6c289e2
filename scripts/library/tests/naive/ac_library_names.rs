//! The names from ac-library-rs give the same results as they do there.

use contest_library::dsu::Dsu;
use contest_library::fenwick::FenwickTree;
use contest_library::lazy_segment_tree::LazySegmentTree;
use contest_library::math::inv_mod;
use contest_library::modint::{ModInt998244353, ModInt1000000007};
use contest_library::segment_tree::SegmentTree;

#[test]
fn merge_returns_the_leader() {
    let mut dsu = Dsu::new(4);
    dsu.merge(1, 2);
    let leader = dsu.merge(0, 2);
    assert_eq!([0, 1, 2, 3].map(|item| dsu.leader(item)), [leader, leader, leader, 3]);
    assert_eq!(dsu.merge(1, 0), leader);
}

#[test]
fn modular_numbers() {
    assert_eq!(ModInt998244353::new(-1).val(), 998_244_352);
    assert_eq!(ModInt1000000007::new(-1).val(), 1_000_000_006);
    assert_eq!(inv_mod(-3, 10), 3);
}

#[test]
fn range_queries() {
    for len in 0..10 {
        let values: Vec<usize> = (1..=len).collect();
        let (all, half) = (len * (len + 1) / 2, len / 2 * (len / 2 + 1) / 2);
        assert_eq!(FenwickTree::from(values.clone()).sum(..len / 2), half);

        let add = |a, b| a + b;
        let tree = SegmentTree::new(values.clone(), 0, add);
        assert_eq!((tree.prod(..len / 2), tree.all_prod()), (half, all));

        let mut lazy = LazySegmentTree::new(values, 0, add, |sum, x, len| sum + x * len, add);
        lazy.apply_range(.., 1);
        lazy.apply_range(..len / 2, 9);
        assert_eq!(lazy.all_prod(), all + len + len / 2 * 9);
        assert_eq!(lazy.prod(..len / 2), half + len / 2 * 10);
    }
}
