use contest_library::mo::{MoStep, for_each_mo_step};
use contest_library::random::Random;
use std::collections::VecDeque;
use std::ops::Range;

/// Follows the steps with a queue of indexes, and returns how many steps there were.
fn follow_steps(ranges: &[Range<usize>]) -> usize {
    let (mut queue, mut answers, mut steps) = (VecDeque::new(), vec![0; ranges.len()], 0);
    for_each_mo_step(ranges, |step| {
        steps += 1;
        match step {
            MoStep::AddLeft(index) => queue.push_front(index),
            MoStep::AddRight(index) => queue.push_back(index),
            MoStep::RemoveLeft(index) => assert_eq!(queue.pop_front(), Some(index)),
            MoStep::RemoveRight(index) => assert_eq!(queue.pop_back(), Some(index)),
            MoStep::Answer(query) => {
                assert!(queue.iter().copied().eq(ranges[query].clone()));
                answers[query] += 1;
            }
        }
    });
    assert_eq!(answers, vec![1; ranges.len()]);
    steps
}

fn random_ranges(random: &mut Random, len: usize, count: usize) -> Vec<Range<usize>> {
    let ends = (0..count).map(|_| (random.range(0..=len), random.range(0..=len)));
    ends.map(|(a, b)| a.min(b)..a.max(b)).collect()
}

#[test]
fn each_query_is_answered_once_with_its_own_items() {
    let mut random = Random::new(1);
    for len in 0..30 {
        for count in 0..30 {
            follow_steps(&random_ranges(&mut random, len, count));
        }
    }
}

#[test]
fn the_steps_grow_with_the_square_root_of_the_queries() {
    assert!(follow_steps(&random_ranges(&mut Random::new(2), 2000, 2500)) < 2000 * 50);
}

#[test]
#[should_panic(expected = "3..2 ends before its start")]
fn a_backward_range_panics() {
    follow_steps(&[0..1, Range { start: 3, end: 2 }]);
}
