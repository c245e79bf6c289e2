//! Judges small cases with a build that is not optimised, because that build is ready sooner.
//!
//! Its verdicts count only if the judge's build would surely give the same on every case.

use std::fs;
use std::ops::ControlFlow;
use std::time::Duration;

use super::{Outcome, Role, Session, optimiser, settings};
use crate::compile::{Builder, Profile, Source};
use crate::task::{Case, Limits, Solution, Task};
use crate::util::{Error, Result, excerpt, files, parallel};

const MOST_CASES: usize = 64;
const MOST_INPUT_BYTES: u64 = 256 * 1024;
/// For all the cases together. With more, the judge's build would be sooner.
const MOST_TIME: Duration = Duration::from_millis(200);
/// A run must stay under this share of the limits.
const SHARE_OF_LIMITS: u32 = 4;
/// A problem that was too slow gets the judge's build for this long. The cause may have been a bug.
const SLOWNESS_IS_REMEMBERED: Duration = Duration::from_secs(30 * 60);

impl<'a> Session<'a> {
    /// Makes the quick build if it is likely to decide `cases`, and otherwise the judge's build.
    pub fn open_quickly(task: &'a Task, builder: &'a Builder, cases: &[Case]) -> Result<Self> {
        if let Some(source) = source_for_quick_build(task, builder, cases) {
            match Session::open_with(task, builder, Profile::Quick, Some(source)) {
                // The linker or rustc itself may fail on one kind of build only.
                Err(Error::Compile(text))
                    if !text.contains("--> ") || text.contains("internal ") => {}
                Err(Error::Other(_)) => {}
                opened => return opened,
            }
        }
        Session::open(task, builder, Profile::Judge)
    }

    /// The outcomes of the quick build, if they are final. Otherwise the session changes to the
    /// judge's build, and before that wait `show_overflow` gets any overflow that was seen.
    pub fn judge_quickly(
        &mut self,
        cases: &[Case],
        jobs: usize,
        show_overflow: impl Fn(&Case, &str),
    ) -> Result<Option<Vec<Outcome>>> {
        let (Profile::Quick, Some(source)) = (self.profile, &self.source) else { return Ok(None) };
        let (mut outcomes, mut time) = (Vec::new(), Duration::ZERO);
        let judge = |index| self.judge_far_inside_limits(&cases[index]);
        parallel::in_order(0..cases.len(), jobs.min(cases.len()), judge, |index, outcome| {
            time += outcome.usage.cpu;
            if time > MOST_TIME || outcome.verdict.is_over_a_limit() {
                let _ = fs::write(self.builder.slowness_file(&source.path), "slow");
            } else if is_final(&outcome) {
                outcomes.push(self.without_unused_files(outcome));
                return ControlFlow::Continue(());
            } else if let Some(overflow) = self.overflow_in(&self.program, &cases[index], outcome) {
                show_overflow(&cases[index], &overflow);
            }
            ControlFlow::Break(())
        });
        if outcomes.len() == cases.len() {
            return Ok(Some(outcomes));
        }
        self.profile = Profile::Judge;
        self.program = self.builder.build(source, &settings(self.task, self.profile))?;
        Ok(None)
    }

    fn judge_far_inside_limits(&self, case: &Case) -> Outcome {
        let Limits { time, memory } = self.limits(case);
        let limits = Limits {
            time: (time / SHARE_OF_LIMITS).min(MOST_TIME / 2),
            memory: memory / u64::from(SHARE_OF_LIMITS),
        };
        let job = self.job(&self.program, limits, case);
        Outcome::from(job.and_then(|job| self.run(job, Role::Solution, limits, case)))
    }
}

/// The source, if it suits the quick build. This same text must be built, because a later save may not.
fn source_for_quick_build(task: &Task, builder: &Builder, cases: &[Case]) -> Option<Source> {
    let Solution::Source(path) = &task.solution else { return None };
    let slowness = builder.slowness_file(path).metadata().and_then(|file| file.modified());
    let was_slow =
        slowness.is_ok_and(|time| time.elapsed().is_ok_and(|age| age < SLOWNESS_IS_REMEMBERED));
    let is_plain_and_new = |source: &Source| {
        builder.needs_rustc(source, &settings(task, Profile::Judge))
            && !optimiser::may_change_the_output(&String::from_utf8_lossy(&source.code))
    };
    let is_small = !was_slow
        && task.rules.interactor.is_none()
        && cases.len() <= MOST_CASES
        && cases.iter().map(|case| files::size(&case.input)).sum::<u64>() <= MOST_INPUT_BYTES;
    is_small.then(|| Source::read(path).ok())?.filter(is_plain_and_new)
}

/// A thread can panic on an overflow while the program still ends well, so stderr is read too.
fn is_final(outcome: &Outcome) -> bool {
    let Some(files) = &outcome.files else { return false };
    matches!(outcome.verdict.code(), "AC" | "WA")
        && !excerpt::all_lines(&files.folder.stderr).any(|line| line.contains("panicked"))
}
