//! Judges many cases at once, and hands over the outcomes in case order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{RwLock, mpsc};
use std::thread;

use super::{Judge, Solution};
use crate::cases::Case;
use crate::error::Result;
use crate::verdict::{Outcome, Verdict};

pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

impl Judge {
    pub fn all(
        &self,
        solution: &Solution,
        cases: &[Case],
        jobs: usize,
        mut receive: impl FnMut(&Case, Outcome),
    ) -> Result<()> {
        let jobs = jobs.min(cases.len());
        // Cases share the machine by reading this lock, and have it alone by writing.
        let machine = RwLock::new(());
        let judge = |case| {
            let mut outcome = {
                let _shared = machine.read();
                self.case(solution, case)?
            };
            if jobs > 1 && self.may_be_crowded_out(&outcome, jobs) {
                let _alone = machine.write();
                outcome = self.case(solution, case)?;
            }
            let _shared = machine.read();
            self.explain(solution, case, &mut outcome).map(|()| outcome)
        };

        let next = AtomicUsize::new(0);
        let (send, outcomes) = mpsc::channel();
        thread::scope(|scope| {
            for send in vec![send; jobs] {
                let (next, judge) = (&next, &judge);
                scope.spawn(move || {
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        if index >= cases.len() || send.send((index, judge(&cases[index]))).is_err()
                        {
                            return;
                        }
                    }
                });
            }
            let mut ahead = BTreeMap::new();
            let mut due = 0;
            for (index, outcome) in outcomes {
                ahead.insert(index, outcome?);
                while let Some(outcome) = ahead.remove(&due) {
                    receive(&cases[due], outcome);
                    due += 1;
                }
            }
            Ok(())
        })
    }

    /// Whether the case might have passed with the machine to itself.
    fn may_be_crowded_out(&self, outcome: &Outcome, jobs: usize) -> bool {
        match outcome.verdict {
            Verdict::TimeLimit { was_stopped, .. } => !was_stopped,
            Verdict::Idle { .. } => jobs > all_cores() || outcome.usage.cpu > self.limits.time / 10,
            _ => false,
        }
    }
}
