use contest_library::random::Random;
use contest_library::segment_tree::SegmentTree;

/// Joining strings shows any value that is lost, repeated or out of order.
#[test]
fn agrees_with_joining_strings() {
    let mut random = Random::new(1);
    for len in 0..40_usize {
        let mut values: Vec<String> = (0..len).map(|index| index.to_string()).collect();
        let mut tree = SegmentTree::new(values.clone(), String::new(), |a, b| a + &b);
        for _ in 0..100 {
            if len > 0 {
                let index = random.range(0..len);
                assert_eq!(tree.get(index), values[index]);
                values[index] = random.range(0..999).to_string().repeat(random.range(0..2));
                tree.set(index, values[index].clone());
                assert_eq!(tree.query(..=index), values[..=index].concat());
            }
            let start = random.range(0..=len);
            let end = random.range(start..=len);
            let text = values[start..end].concat();
            assert_eq!(tree.query(start..end), text);
            assert_eq!(tree.query(..), values.concat());

            let right = (start..=len).rev().find(|&end| values[start..end].concat() == text);
            assert_eq!(Some(tree.max_right(start, |part| text.starts_with(part))), right);
            let left = (0..=end).find(|&start| values[start..end].concat() == text);
            assert_eq!(Some(tree.min_left(end, |part| text.ends_with(part))), left);
        }
    }
}

#[test]
#[should_panic(expected = "is not a range in 0..3")]
fn setting_past_the_end_panics() {
    SegmentTree::new(vec![0; 3], 0, i64::max).set(3, 1);
}

#[test]
#[should_panic(expected = "2..1 is not a range in 0..3")]
fn a_backward_range_panics() {
    let (start, end) = (2, 1);
    SegmentTree::new(vec![0; 3], 0, i64::max).query(start..end);
}

#[test]
fn shows_its_length_and_values() {
    let mut tree = SegmentTree::new(vec![3, 1, 4], 0, |left, right| left + right);
    tree.set(1, 9);
    assert_eq!((tree.len(), tree.is_empty()), (3, false));
    assert_eq!(format!("{:?}", tree), "[3, 9, 4]");
    assert!(SegmentTree::new(vec![], 0, i64::max).is_empty());
}
