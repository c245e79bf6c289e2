//! Finds a failing input, and then a smaller one.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::sizes::{self, Sizes};
use super::trial::{Failure, Recipe, Rig, Trial};
use crate::error::{Error, Result, fail};
use crate::parallel::{self, all_cores};
use crate::report::terminal::{self, Stream};
use crate::text;

const SHRINK_ROUNDS: u64 = 40;
const SHRINK_TIME: Duration = Duration::from_secs(15);

/// Tries on every core, yet ends as one try at a time would, so that a seed repeats a run: results
/// are taken in order, and any surprise discards the tries that ran ahead of it.
pub fn search(rig: &Rig, seed: u64, tries: u64) -> Result<Option<Box<Failure>>> {
    let (mut sizes, jobs) = (Sizes::new(tries), all_cores());
    let (mut done, mut passed, mut largest) = (0, 0, 0);
    while done < tries {
        let plan = sizes;
        let recipe = |index: u64| Recipe { seed: seed + index, size: plan.of_try(index) };
        let attempt = |index| rig.attempt(recipe(index as u64));
        let surprise =
            parallel::in_order(done as usize..tries as usize, jobs, attempt, |_, trial| {
                let size = plan.of_try(done);
                terminal::progress(&format!("try {} of {tries}, size {size}", done + 1));
                match trial {
                    Trial::Passed { brute_time } if brute_time <= sizes::QUICK => {
                        sizes.note_time(size, brute_time);
                        (done, passed, largest) = (done + 1, passed + 1, size.max(largest));
                        ControlFlow::Continue(())
                    }
                    trial => ControlFlow::Break(trial),
                }
            })?;
        let trial = match surprise {
            None => break,
            Some(Trial::Failed(failure))
                if rig.judge.may_be_crowded_out(&failure.outcome, jobs) =>
            {
                rig.attempt(failure.recipe)?
            }
            Some(trial) => trial,
        };
        let size = plan.of_try(done);
        match trial {
            Trial::Failed(failure) => return Ok(Some(failure)),
            Trial::Passed { brute_time } => {
                sizes.note_time(size, brute_time);
                (passed, largest) = (passed + 1, size.max(largest));
            }
            Trial::BruteTimedOut if size == 1 => {
                fail!("brute.rs runs out of time even at size 1; make generate.rs print less")
            }
            Trial::BruteTimedOut => {
                terminal::note(&format!(
                    "brute.rs ran out of time at size {size}; keeping to smaller sizes"
                ));
                sizes.note_time_out(size);
            }
        }
        done += 1;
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
