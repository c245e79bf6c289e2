use contest_library::random::Random;
use std::collections::{BTreeMap, BTreeSet};

fn is_connected(n: usize, edges: &[(usize, usize)]) -> bool {
    let mut group: Vec<usize> = (0..n).collect();
    for _ in 0..n {
        for &(u, v) in edges {
            let smaller = group[u].min(group[v]);
            group[u] = smaller;
            group[v] = smaller;
        }
    }
    group.iter().all(|&smallest| smallest == 0)
}

fn assert_simple(n: usize, m: usize, edges: &[(usize, usize)]) {
    let pairs: BTreeSet<_> = edges.iter().map(|&(u, v)| (u.min(v), u.max(v))).collect();
    assert_eq!((edges.len(), pairs.len()), (m, m));
    assert!(pairs.iter().all(|&(u, v)| u < v && v < n));
}

#[test]
fn the_seed_decides_the_numbers() {
    let numbers = |seed| Random::new(seed).permutation(20);
    assert_eq!(numbers(1), numbers(1));
    assert_ne!(numbers(1), numbers(2));
}

#[test]
fn a_range_gives_all_its_values_and_no_others() {
    let mut random = Random::new(1);
    let seen: BTreeSet<i32> = (0..500).map(|_| random.range(-3..4)).collect();
    assert_eq!(seen, (-3..4).collect());
    let seen: BTreeSet<i8> = (0..9000).map(|_| random.range(i8::MIN..=i8::MAX)).collect();
    assert_eq!(seen.len(), 256);
    assert_eq!(random.range(u64::MAX..=u64::MAX), u64::MAX);
    assert_eq!(random.range(i64::MIN..i64::MIN + 1), i64::MIN);
}

#[test]
fn the_widest_ranges_are_uniform() {
    let mut random = Random::new(2);
    let negative = (0..4000).filter(|_| random.range(i64::MIN..=i64::MAX) < 0).count();
    assert!((1850..2150).contains(&negative));
    let third = u64::MAX / 3;
    let low = (0..4000).filter(|_| random.range(0..2 * third) < third).count();
    assert!((1850..2150).contains(&low));
}

#[test]
fn every_permutation_is_equally_likely() {
    let mut random = Random::new(3);
    let mut counts = BTreeMap::new();
    for _ in 0..6000 {
        *counts.entry(random.permutation(3)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (900..1100).contains(count)));
    assert!(random.permutation(0).is_empty());
}

#[test]
fn trees_and_graphs_have_the_promised_shape() {
    let mut random = Random::new(4);
    for n in 0..12_usize {
        let fewest = n.saturating_sub(1);
        let tree = random.tree(n);
        assert_simple(n, fewest, &tree);
        assert!(is_connected(n, &tree));
        for m in 0..=n * fewest / 2 {
            assert_simple(n, m, &random.graph(n, m));
            if m >= fewest {
                let edges = random.connected_graph(n, m);
                assert_simple(n, m, &edges);
                assert!(is_connected(n, &edges));
            }
        }
    }
}

#[test]
#[should_panic(expected = "the range is empty")]
fn an_empty_range_is_refused() {
    Random::new(5).range(0..0_usize);
}

#[test]
#[should_panic(expected = "3 vertices cannot have 4 edges")]
fn too_many_edges_are_refused() {
    Random::new(6).graph(3, 4);
}

#[test]
fn between_gives_the_numbers_of_the_generator_template() {
    // Each is `low + bits % (high - low + 1)`, for the next output of SplitMix64 with the seed 7.
    let mut random = Random::new(7);
    assert_eq!([(); 6].map(|_| random.between(-100, 100)), [-40, -82, 47, 86, -51, 17]);
    assert_eq!(random.between(i64::MIN, i64::MAX), -591_162_729_431_904_010);
}

#[test]
fn between_includes_both_ends_and_takes_long_literals() {
    let mut random = Random::new(8);
    let seen: BTreeSet<_> = (0..200).map(|_| random.between(2, 5)).collect();
    assert_eq!(seen, (2..=5).collect());
    assert_eq!(random.between(1 << 40, 1 << 40).to_string(), "1099511627776");
}

#[test]
#[should_panic(expected = "nothing lies between 2 and 1")]
fn between_refuses_ends_in_the_wrong_order() {
    Random::new(9).between(2, 1);
}
