//! Finds a failing input, and then a smaller one.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::sizes::{self, Sizes};
use super::trial::{Failure, Recipe, Rig, Trial};
use crate::error::{Error, Result, fail};
use crate::parallel::{self, all_cores};
use crate::report::terminal::{self, Stream};
use crate::text;

const SHRINK_ROUNDS: u64 = 40;
const SHRINK_TIME: Duration = Duration::from_secs(15);

/// Tries on every core, but returns the first failure in order, so that a seed repeats it.
pub fn search(rig: &Rig, seed: u64, tries: u64) -> Result<Option<Box<Failure>>> {
    let sizes = Mutex::new(Sizes::new(tries));
    let sizes = || sizes.lock().unwrap_or_else(PoisonError::into_inner);
    let attempt = |index: usize| {
        let size = sizes().of_try(index as u64);
        let trial = rig.attempt(Recipe { seed: seed + index as u64, size })?;
        match trial {
            Trial::Failed(_) => {}
            Trial::Passed { brute_time } => sizes().note_time(size, brute_time),
            Trial::BruteTimedOut if size == 1 => {
                fail!("brute.rs runs out of time even at size 1; make generate.rs print less")
            }
            Trial::BruteTimedOut => sizes().note_time_out(size),
        }
        Ok((size, trial))
    };
    let (mut done, mut passed, mut largest) = (0, 0, 0);
    let jobs = all_cores();
    while let Some(failure) =
        parallel::in_order(done..tries as usize, jobs, attempt, |index, (size, trial)| {
            done = index + 1;
            match trial {
                Trial::Failed(failure) => return ControlFlow::Break(failure),
                Trial::Passed { .. } => (passed, largest) = (passed + 1, size.max(largest)),
                Trial::BruteTimedOut => terminal::note(&format!(
                    "brute.rs ran out of time at size {size}; keeping to smaller sizes"
                )),
            }
            terminal::progress(&format!("try {done} of {tries}, size {size}"));
            ControlFlow::Continue(())
        })?
    {
        if !rig.judge.may_be_crowded_out(&failure.outcome, jobs) {
            return Ok(Some(failure));
        } else if let Trial::Failed(alone) = rig.attempt(failure.recipe)? {
            return Ok(Some(alone));
        }
        passed += 1;
    }
    Stream::Stdout.say(&format!(
        "no failure in {}, at sizes up to {largest} (seed {seed})",
        text::count(passed, "input")
    ));
    Ok(None)
}

/// Generates again at smaller sizes. Cutting the input down instead could make it invalid.
/// Each round tries every size once, so that a slow system gets most of the gain in time too.
pub fn shrink(rig: &Rig, mut smallest: Box<Failure>) -> Result<Box<Failure>> {
    let (mut seed, started) = (smallest.recipe.seed, Instant::now());
    for _ in 0..SHRINK_ROUNDS {
        let failing_size = smallest.recipe.size;
        terminal::progress(&format!("failed at size {failing_size}; looking for a smaller input"));
        for size in sizes::up_to(failing_size) {
            seed += 1;
            if started.elapsed() > SHRINK_TIME {
                return Ok(smallest);
            }
            match rig.attempt(Recipe { seed, size }) {
                Ok(Trial::Failed(failure)) if failure.is_smaller_than(&smallest) => {
                    smallest = failure;
                    break;
                }
                Ok(_) => {}
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(error) => {
                    terminal::note(&error.to_string());
                    return Ok(smallest);
                }
            }
        }
    }
    Ok(smallest)
}
