use contest_library::multiset::Multiset;
use contest_library::random::Random;
use std::ops::Bound::Excluded;

fn check_searches(set: &Multiset<i32>, sorted: &[i32], x: i32, k: usize) {
    let (start, end) = (sorted.partition_point(|&y| y < x), sorted.partition_point(|&y| y <= x));
    assert_eq!((set.len(), set.is_empty()), (sorted.len(), sorted.is_empty()));
    assert_eq!((set.first(), set.last()), (sorted.first(), sorted.last()));
    assert_eq!((set.rank(&x), set.count(&x), set.contains(&x)), (start, end - start, start < end));
    assert_eq!(
        (set.less_than(&x), set.at_most(&x)),
        (sorted[..start].last(), sorted[..end].last())
    );
    assert_eq!((set.at_least(&x), set.greater_than(&x)), (sorted.get(start), sorted.get(end)));
    assert_eq!((set.count_in(..x), set.count_in(x..)), (start, sorted.len() - start));
    assert_eq!(set.count_in((Excluded(x), Excluded(i32::MAX))), sorted.len() - end);
    assert_eq!(set.count_in(x + 1..x), 0);
    assert_eq!(set.kth(k), sorted.get(k));
}

/// The set grows until buckets split, and then shrinks until it is empty.
#[test]
fn agrees_with_a_sorted_vector() {
    let mut random = Random::new(1);
    for (first_len, largest) in [(0, 0), (0, 3), (1, 9999), (256, 40), (1500, 2000)] {
        let mut sorted: Vec<i32> = (0..first_len).map(|_| random.range(0..=largest)).collect();
        let mut set: Multiset<i32> = sorted.iter().copied().collect();
        sorted.sort_unstable();
        for insert_percent in [85, 5] {
            for _ in 0..6000 {
                let (x, k) = (random.range(-1..=largest + 1), random.range(0..=sorted.len() + 1));
                check_searches(&set, &sorted, x, k);
                if random.range(0..100) < insert_percent {
                    set.insert(x);
                    sorted.insert(sorted.partition_point(|&y| y < x), x);
                    continue;
                }
                let mut take = |index| (index < sorted.len()).then(|| sorted.remove(index));
                match random.range(0..5) {
                    0 => assert_eq!(set.pop_first(), take(0)),
                    1 => assert_eq!(set.pop_last(), sorted.pop()),
                    2 | 3 => assert_eq!(set.remove_kth(k), take(k)),
                    _ => {
                        let removed = sorted.binary_search(&x).map(|index| sorted.remove(index));
                        assert_eq!(set.remove(&x), removed.is_ok());
                    }
                }
            }
            assert!(set.clone().iter().eq(&sorted));
        }
        while let Some(last) = sorted.pop() {
            assert!(set.remove(&last));
            check_searches(&set, &sorted, last, usize::MAX);
        }
    }
}

#[test]
fn takes_items_that_cannot_be_cloned() {
    #[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
    struct Id(u64);
    let mut set = Multiset::new();
    for id in [u64::MAX, 0, 0] {
        set.insert(Id(id));
    }
    assert_eq!(format!("{:?}", set), "{Id(0), Id(0), Id(18446744073709551615)}");
}
