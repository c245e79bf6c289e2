use contest_library::lazy_segment_tree::LazySegmentTree;
use contest_library::random::Random;

/// The function `slope * x + offset` on bytes. The order of two of them matters.
#[derive(Clone, Copy, Debug)]
struct Linear {
    slope: u8,
    offset: u8,
}

impl Linear {
    fn at(self, x: u8) -> u8 {
        x.wrapping_mul(self.slope).wrapping_add(self.offset)
    }

    fn then(self, second: Linear) -> Linear {
        Linear { slope: self.slope.wrapping_mul(second.slope), offset: second.at(self.offset) }
    }
}

/// The total of a range is the list of its values, so any value out of order shows.
#[test]
fn agrees_with_a_vector() {
    let mut random = Random::new(1);
    for len in 0..40_usize {
        let mut values: Vec<u8> = (0..len as u8).collect();
        let mut tree = LazySegmentTree::new(
            values.iter().map(|&value| vec![value]).collect(),
            Vec::new(),
            |left, right| [left, right].concat(),
            |list: Vec<u8>, function: Linear, len| {
                assert_eq!(list.len(), len);
                list.into_iter().map(|value| function.at(value)).collect()
            },
            Linear::then,
        );
        for _ in 0..600 {
            let start = random.range(0..=len);
            let end = random.range(start..=len);
            let (slope, offset) = (random.range(0..=255_u8) | 1, random.range(0..=255));
            let list = &mut values[start..end];
            match random.range(0..8) {
                0 => assert_eq!(tree.query(start..end), list),
                1 => assert_eq!(tree.max_right(start, |part| list.starts_with(part)), end),
                2 => assert_eq!(tree.min_left(end, |part| list.ends_with(part)), start),
                3 if start < end => assert_eq!(tree.get(start), list[..1]),
                4 if start < end => {
                    tree.set(start, vec![offset]);
                    list[0] = offset;
                }
                _ => {
                    let function = Linear { slope, offset };
                    tree.update(start..end, function);
                    list.iter_mut().for_each(|value| *value = function.at(*value));
                }
            }
        }
        let lists: Vec<_> = values.chunks(1).collect();
        assert_eq!(format!("{:?}", tree), format!("{:?}", lists));
        assert_eq!((tree.len(), tree.is_empty()), (len, len == 0));
        assert_eq!(tree.query(..), values);
    }
}

#[test]
fn no_update_reaches_the_identity() {
    let add = |a: i64, b: i64| a.checked_add(b).unwrap();
    let mut tree = LazySegmentTree::new(vec![0; 5], i64::MAX, i64::min, |a, b, _| add(a, b), add);
    tree.update(.., 7);
    tree.update(5.., 1);
    assert_eq!((tree.query(4..=4), tree.query(5..)), (7, i64::MAX));
}

#[test]
#[should_panic(expected = "0..4 is not a range in 0..3")]
fn a_range_past_the_end_panics() {
    LazySegmentTree::new(vec![0; 3], 0, i64::max, |_, new, _| new, |_, new| new).update(..4, 1);
}
