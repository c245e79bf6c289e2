//! Runs the solution once for a person to watch. Its streams are the runner's own.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::{Exchange, Role, Session};
use crate::process::{Bounds, Finished, Job};
use crate::task::{Case, Language, Limits};
use crate::util::{self, Context, MIB, Result};

pub struct DebugRun {
    pub run: Finished,
    /// Where the output is, in a problem that uses a file for it.
    pub output_file: Option<PathBuf>,
    pub exchange: Option<Exchange>,
}

impl Session<'_> {
    /// With no case, the solution reads the runner's stdin.
    pub fn run_for_debugging(&self, case: Option<&Case>) -> Result<DebugRun> {
        let mut job = self.job_for_trying(case)?;
        (job.launch.stdout, job.launch.stderr) = (None, None);
        for (name, value) in [("RUST_BACKTRACE", "1"), ("ASAN_OPTIONS", "detect_leaks=0")] {
            job.launch.command.env(name, util::variable(name).unwrap_or(value.into()));
        }
        let (run, exchange) = self.run_for_trying(job, case)?;
        Ok(DebugRun { output_file: run.folder.output_file.clone(), run, exchange })
    }

    pub(super) fn job_for_trying(&self, case: Option<&Case>) -> Result<Job> {
        let limits = case.map_or(self.task.rules.limits, |case| self.limits(case));
        let mut job = match case {
            Some(case) => self.job(&self.program, limits, case)?,
            None => Job::new(&self.program, Bounds::generous(limits.time))?,
        };
        let has_sanitizers = self
            .source
            .as_ref()
            .is_some_and(|source| matches!(source.language, Language::C | Language::Cpp));
        let judged_wall = job.launch.bounds.wall;
        job.launch.bounds = bounds(limits, has_sanitizers);
        if self.checks.interactor.is_some() {
            // Nobody types here, so a long wait means that both programs wait for each other.
            job.launch.bounds.wall = 2 * judged_wall;
        }
        Ok(job)
    }

    pub(super) fn run_for_trying(
        &self,
        mut job: Job,
        case: Option<&Case>,
    ) -> Result<(Finished, Option<Exchange>)> {
        if let (Some(case), Some(_)) = (case, &self.checks.interactor) {
            return self.record(job, case).map(|(run, exchange)| (run, Some(exchange)));
        }
        let names = &self.task.rules.files;
        job.folder.output_file = names.output.as_ref().map(|name| job.folder.work.join(name));
        match (case, &names.input) {
            (Some(case), _) => Role::Solution.give_input(&mut job, &case.input, names)?,
            (None, None) => job.launch.stdin = None,
            (None, Some(name)) => {
                let path = job.folder.work.join(name);
                let copy = |mut file| io::copy(&mut io::stdin(), &mut file);
                File::create(&path).and_then(copy).context("write", &path)?;
            }
        }
        Ok((job.run()?, None))
    }
}

/// A debugging build is slower than the judge's, and has larger frames on its stack.
/// With the sanitizers, a frame can be six times as large.
fn bounds(limits: Limits, has_sanitizers: bool) -> Bounds {
    let stack = match has_sanitizers {
        true => (8 * limits.memory).min(limits.memory + 2048 * MIB),
        false => (2 * limits.memory).min(limits.memory + 512 * MIB),
    };
    Bounds {
        cpu: (10 * limits.time).max(Duration::from_secs(10)),
        wall: Duration::from_secs(365 * 24 * 3600),
        memory: stack + limits.memory + 256 * MIB,
        stack,
        output: 16 << 30,
    }
}
