use contest_library::random::Random;
use contest_library::sparse_table::SparseTable;

#[test]
fn agrees_with_a_scan_on_every_range() {
    let mut random = Random::new(1);
    for len in (0..70).chain([127, 128, 129, 300]) {
        let values: Vec<i64> = (0..len).map(|_| random.range(i64::MIN..=i64::MAX)).collect();
        let minimum = SparseTable::new(values.clone(), i64::MAX, i64::min);
        // The order of the values matters to this one.
        let first = SparseTable::new(values.iter().map(Some).collect(), None, Option::or);
        for start in 0..=len {
            for end in start..=len {
                let part = &values[start..end];
                assert_eq!(minimum.query(start..end), *part.iter().min().unwrap_or(&i64::MAX));
                assert_eq!(first.query(start..end), part.first());
            }
        }
        assert_eq!(first.query(..), values.first());
    }
}

#[test]
#[should_panic(expected = "0..4 is not a range in 0..3")]
fn a_range_past_the_end_panics() {
    SparseTable::new(vec![0; 3], 0, i64::max).query(..=3);
}

#[test]
fn shows_its_length_and_values() {
    let table = SparseTable::new(vec![3, 1, 4], 0, |left, right| left | right);
    assert_eq!((table.len(), table.is_empty()), (3, false));
    assert_eq!(format!("{:?}", table), "[3, 1, 4]");
    assert!(SparseTable::new(vec![], 0, i64::max).is_empty());
}
