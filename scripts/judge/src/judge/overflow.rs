//! Finds the line of an arithmetic overflow, which the judge's build lets pass in silence.

use std::path::Path;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::{Outcome, Role, Session, Verdict, settings};
use crate::compile::{self, BackgroundBuild, Builder, Profile, Source};
use crate::process::Program;
use crate::task::{Case, Language, Task};
use crate::util::{excerpt, lock, parallel};

/// A case that takes longer than this is too slow for the build that is not optimised.
const QUICK_CASE: Duration = Duration::from_millis(20);

/// A backtrace takes a fifth as long as a small build, so a quick case first runs without one.
#[derive(PartialEq)]
enum Backtrace {
    On,
    Off,
}

struct Overflow {
    /// The file, line and column in the solution.
    place: Option<String>,
    message: String,
}

impl Overflow {
    fn describe(&self, file_name: &str) -> String {
        format!("{}: {}", self.place.as_deref().unwrap_or(file_name), self.message)
    }
}

/// The builds with overflow checks. Each is made once, when it is first needed.
#[derive(Default)]
pub(super) struct TracedBuilds {
    started: Mutex<Option<BackgroundBuild>>,
    quick: OnceLock<Option<Program>>,
    optimised: OnceLock<Option<Program>>,
}

impl TracedBuilds {
    /// Starts the quick build in the background, if there is a core for it.
    pub(super) fn started(task: &Task, builder: &Builder, source: &Source) -> TracedBuilds {
        let start =
            || BackgroundBuild::start(builder, source, settings(task, Profile::QuickTraced));
        let started = Mutex::new((parallel::all_cores() > 1).then(start));
        TracedBuilds { started, ..TracedBuilds::default() }
    }
}

impl Session<'_> {
    /// Runs the case again with overflow checks. A case that timed out would take too long.
    pub(super) fn find_overflow(&self, case: &Case, outcome: &Outcome) -> Option<String> {
        let source = self.source.as_ref().filter(|source| source.language == Language::Rust)?;
        if matches!(outcome.verdict, Verdict::TimeLimit { .. } | Verdict::Idle(_)) {
            return None;
        }
        let build = |profile| self.builder.build(source, &settings(self.task, profile)).ok();
        let quick = || {
            let started = lock(&self.traced.started).take();
            started.and_then(BackgroundBuild::finish).or_else(|| build(Profile::QuickTraced))
        };
        let name = compile::name_in_messages(&source.path);
        let read = |rerun: Outcome| read_overflow(&rerun.files?.folder.stderr, &name);
        if outcome.usage.cpu < QUICK_CASE && self.traced.optimised.get().is_none() {
            let program = self.traced.quick.get_or_init(quick).as_ref()?;
            let rerun = self.rerun(program, case, Backtrace::Off);
            if let Some(rerun) = rerun.filter(|rerun| !rerun.verdict.is_over_a_limit()) {
                let mut overflow = read(rerun)?;
                if overflow.place.is_none() {
                    let traced = self.rerun(program, case, Backtrace::On).and_then(read);
                    overflow.place = traced.and_then(|traced| traced.place);
                }
                return Some(overflow.describe(&name));
            }
        }
        let program = self.traced.optimised.get_or_init(|| build(Profile::Traced)).as_ref()?;
        Some(read(self.rerun(program, case, Backtrace::On)?)?.describe(&name))
    }

    fn rerun(&self, program: &Program, case: &Case, backtrace: Backtrace) -> Option<Outcome> {
        // The checks and the backtrace need extra time and memory.
        let limits = self.limits(case);
        let mut job = self.job(program, limits, case).ok()?;
        job.launch.bounds.cpu = job.launch.bounds.cpu.max(Duration::from_secs(1));
        job.launch.bounds.memory *= 2;
        job.launch
            .command
            .env("RUST_BACKTRACE", if backtrace == Backtrace::On { "1" } else { "0" });
        self.run(job, Role::Solution, limits, case).ok()
    }
}

/// `name` is what the program calls its source file.
fn read_overflow(stderr: &Path, name: &str) -> Option<Overflow> {
    // Debug lines may come before the panic, and a long backtrace comes after it.
    let mut lines = excerpt::all_lines(stderr);
    let (panic, message) = loop {
        let panic = lines.find(|line| line.contains("panicked at "))?;
        let message = lines.next()?;
        if message.starts_with("attempt to ") && message.contains(" with overflow") {
            break (panic, message);
        }
    };
    // `sum` and `pow` overflow inside std. Then the backtrace has the caller's line.
    let prefix = format!("{name}:");
    let line = [panic].into_iter().chain(lines).find(|line| line.contains(&prefix));
    let place = line.as_ref().and_then(|line| Some(&line[line.find(&prefix)?..]));
    let place = place.map(|place| place.trim_end().trim_end_matches(':').to_owned());
    Some(Overflow { place, message: message.trim_end().to_owned() })
}
