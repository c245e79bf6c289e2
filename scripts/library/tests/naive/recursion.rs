use contest_library::random::Random;
use contest_library::recursion::{memoized, recursive};
use std::cell::Cell;

#[test]
fn a_search_finds_the_same_subtree_sizes_as_a_loop() {
    let mut random = Random::new(1);
    for n in 1..60_usize {
        let (mut children, mut expected) = (vec![Vec::new(); n], vec![1; n]);
        for child in (1..n).rev() {
            let parent = random.range(0..child);
            children[parent].push(child);
            expected[parent] += expected[child];
        }
        let search = recursive(|search, sizes: &mut [usize], vertex: usize| -> usize {
            for &child in &children[vertex] {
                sizes[vertex] += search(sizes, child);
            }
            sizes[vertex]
        });
        let mut sizes = vec![1; n];
        assert_eq!(search(&mut sizes, 0), n);
        assert_eq!(sizes, expected);
    }
}

#[test]
fn borrows_end_at_the_last_call() {
    let (mut next, mut path, mut steps) = (vec![2, 0, 1], Vec::new(), 0);
    let follow = recursive(|follow, state: &mut (&mut Vec<usize>, &mut u32), vertex: usize| {
        *state.1 += 1;
        if next[vertex] > 0 {
            follow(state, next[vertex]);
        }
        state.0.push(vertex);
    });
    follow(&mut (&mut path, &mut steps), 0);
    next.reverse();
    assert_eq!((path, steps, next), (vec![1, 2, 0], 3, vec![1, 0, 2]));
}

#[test]
fn each_result_is_worked_out_once() {
    let calls = Cell::new(0);
    let routes = memoized(|routes, (row, column): (u32, u32)| -> u64 {
        calls.set(calls.get() + 1);
        if row == 0 || column == 0 {
            1
        } else {
            routes((row - 1, column)) + routes((row, column - 1))
        }
    });
    assert_eq!(routes((20, 20)), 137_846_528_820);
    assert_eq!(routes((2, 2)), 6);
    assert_eq!(calls.get(), 21 * 21 - 1);
}

#[test]
fn a_call_can_be_the_argument_of_a_call() {
    let mccarthy = memoized(|itself, n: u32| if n > 100 { n - 10 } else { itself(itself(n + 11)) });
    assert!((0..=101).all(|n| mccarthy(n) == 91));
}

#[test]
#[should_panic(expected = "a result depends on itself")]
fn a_cycle_panics() {
    memoized(|itself, n: u32| -> u32 { itself((n + 1) % 3) })(0);
}
