//! Chooses the size of each generated input.

use std::time::Duration;

const LARGEST: u64 = 1000;
/// A brute force that takes longer is not given many tries at one size.
pub const QUICK: Duration = Duration::from_millis(100);

/// Sizes grow by a constant factor from 1 to `LARGEST`, so a third of the tries are below 10.
/// Once the brute force is slow they hurry on, and at its limit they go round the quick ones.
#[derive(Clone, Copy)]
pub struct Sizes {
    tries: u64,
    at_least: u64,
    largest_quick: u64,
    is_growing: bool,
}

impl Sizes {
    pub fn new(tries: u64) -> Sizes {
        Sizes { tries, at_least: 1, largest_quick: 1, is_growing: true }
    }

    pub fn of_try(&self, index: u64) -> u64 {
        if !self.is_growing {
            return 1 + index % self.largest_quick;
        }
        let planned = (LARGEST as f64).powf(index as f64 / (self.tries - 1).max(1) as f64);
        (planned.round() as u64).max(self.at_least)
    }

    pub fn note_time(&mut self, size: u64, time: Duration) {
        if time <= QUICK {
            self.largest_quick = self.largest_quick.max(size);
        } else {
            self.at_least = self.at_least.max(next_step(size));
            self.is_growing &= self.at_least <= LARGEST;
        }
    }

    pub fn note_time_out(&mut self, size: u64) {
        self.is_growing = false;
        self.largest_quick = self.largest_quick.min(size - 1).max(1);
    }
}

/// Sizes at which to look for a smaller failure than one of `size`, the smallest first.
pub fn up_to(size: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(1), move |&last| (last < size).then(|| next_step(last).min(size)))
}

fn next_step(size: u64) -> u64 {
    size + 1 + size / 8
}
