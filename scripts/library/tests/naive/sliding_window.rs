use contest_library::random::Random;
use contest_library::sliding_window::{SlidingWindow, window_maximums, window_minimums};
use std::cell::Cell;
use std::collections::VecDeque;

/// Joining strings shows any value that is lost, repeated or out of order.
#[test]
fn agrees_with_a_deque() {
    let mut random = Random::new(1);
    let mut window = SlidingWindow::new(String::new(), |left, right| left + &right);
    let mut values = VecDeque::new();
    for step in 0..5000_usize {
        let push = random.range(0..10) < [7, 2][step / 50 % 2];
        match (push, random.range(0..2) == 0) {
            (true, true) => {
                window.push_front(step.to_string());
                values.push_front(step.to_string());
            }
            (true, false) => {
                window.push_back(step.to_string());
                values.push_back(step.to_string());
            }
            (false, true) => assert_eq!(window.pop_front(), values.pop_front()),
            (false, false) => assert_eq!(window.pop_back(), values.pop_back()),
        }
        assert_eq!(window.query(), values.make_contiguous().concat());
        assert_eq!((window.len(), window.is_empty()), (values.len(), values.is_empty()));
        assert_eq!(format!("{:?}", window), format!("{:?}", values));
    }
}

#[test]
fn popping_the_ends_in_turn_combines_each_value_a_few_times() {
    let calls = Cell::new(0);
    let mut window = SlidingWindow::new((), |(), ()| calls.set(calls.get() + 1));
    (0..1000).for_each(|_| window.push_back(()));
    while window.pop_front().and(window.pop_back()).is_some() {}
    assert!(calls.get() <= 3000, "{} calls", calls.get());
}

#[test]
fn minimums_and_maximums_agree_with_a_scan() {
    let mut random = Random::new(1);
    for len in 0..40 {
        let values: Vec<i32> = (0..len).map(|_| random.range(-5..=5)).collect();
        for width in (1..=len + 1).chain([usize::MAX]) {
            let minimums = values.windows(width).map(|window| *window.iter().min().unwrap());
            let maximums = values.windows(width).map(|window| *window.iter().max().unwrap());
            assert_eq!(window_minimums(&values, width), minimums.collect::<Vec<_>>());
            assert_eq!(window_maximums(&values, width), maximums.collect::<Vec<_>>());
        }
    }
}

#[test]
#[should_panic(expected = "the width of a window must be at least 1")]
fn a_width_of_zero_panics() {
    window_minimums(&[1.5], 0);
}
