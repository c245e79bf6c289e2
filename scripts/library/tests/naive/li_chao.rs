use contest_library::li_chao::LiChaoTree;
use contest_library::random::Random;

#[test]
fn agrees_with_the_lowest_y_at_each_x() {
    let mut random = Random::new(1);
    for round in 0..300 {
        let first = random.range(-30..10_i64);
        let last = first + round % 40;
        let mut tree = LiChaoTree::new(first..=last);
        let mut lowest = vec![None; (last - first + 1) as usize];
        for added in 0..30 {
            assert_eq!((tree.len(), tree.is_empty()), (added, added == 0));
            assert_eq!((first..=last).map(|x| tree.query(x)).collect::<Vec<_>>(), lowest);
            // These lines nearly touch a parabola, so most of them are the lowest somewhere.
            let touch = random.range(first - 2..=last + 2);
            let (slope, offset) = (-2 * touch, touch * touch + random.range(0..9));
            let mut range = random.range(first - 2..=last)..random.range(first..=last + 3);
            if random.range(0..=round % 7) == 0 {
                tree.add_line(slope, offset);
                range = first..last + 1;
            } else {
                tree.add_segment(range.clone(), slope, offset);
            }
            for (x, best) in (first..).zip(&mut lowest).filter(|(x, _)| range.contains(x)) {
                *best = Some((slope * x + offset).min(best.unwrap_or(i64::MAX)));
            }
        }
    }
}

#[test]
fn only_the_answer_must_fit() {
    let mut tree = LiChaoTree::new(..);
    tree.add_line(i64::MAX, 0);
    tree.add_line(0, i64::MAX);
    tree.add_segment(i64::MAX.., -1, -1);
    tree.add_segment(..i64::MIN, 0, 0);
    assert_eq!([-1, 0, 2].map(|x| tree.query(x)), [Some(-i64::MAX), Some(0), Some(i64::MAX)]);
    assert_eq!((tree.query(i64::MAX - 1), tree.query(i64::MAX)), (Some(i64::MAX), Some(i64::MIN)));
}

#[test]
fn shows_its_lines() {
    let mut tree = LiChaoTree::new(0..10);
    tree.add_segment(3.., 2, -1);
    assert_eq!(format!("{:?}", tree), "{3..=9: 2x-1}");
}

#[test]
#[should_panic(expected = "the lowest y does not fit in i64")]
fn an_answer_that_is_too_large_panics() {
    let mut tree = LiChaoTree::new(..);
    tree.add_line(i64::MAX, 0);
    tree.query(2);
}

#[test]
#[should_panic(expected = "10 is not in 0..=9")]
fn a_query_outside_the_range_panics() {
    LiChaoTree::new(0..10).query(10);
}
