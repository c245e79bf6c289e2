//! Finds the line of an arithmetic overflow, which the judge's build lets pass in silence.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use super::{Outcome, Role, Session, Verdict, settings};
use crate::compile::{self, Profile};
use crate::process::Program;
use crate::task::{Case, Language};
use crate::util::excerpt;

/// A case that takes longer than this is too slow for the quick build.
const QUICK_CASE: Duration = Duration::from_millis(20);

struct Overflow {
    /// The file, line and column in the solution.
    place: Option<String>,
    message: String,
}

/// The builds with overflow checks. Each is made once, when it is first needed.
#[derive(Default)]
pub(super) struct CheckedBuilds {
    quick: OnceLock<Option<Program>>,
    optimised: OnceLock<Option<Program>>,
}

impl Session<'_> {
    /// Runs the case again with overflow checks. A case that timed out would take too long.
    pub fn find_overflow(&self, case: &Case, outcome: &Outcome) -> Option<String> {
        let source = self.source.as_ref().filter(|source| source.language == Language::Rust)?;
        let has_timed_out = matches!(outcome.verdict, Verdict::TimeLimit { .. } | Verdict::Idle(_));
        if has_timed_out || self.profile == Profile::Quick {
            return None;
        }
        let build = |profile| self.builder.build(source, &settings(self.task, profile)).ok();
        if outcome.usage.cpu < QUICK_CASE && self.checked.optimised.get().is_none() {
            let program = self.checked.quick.get_or_init(|| build(Profile::Quick)).as_ref()?;
            let rerun = self.rerun(program, case, false)?;
            if !rerun.verdict.is_over_a_limit() {
                return self.overflow_in(program, case, rerun);
            }
        }
        let program = self.checked.optimised.get_or_init(|| build(Profile::Traced)).as_ref()?;
        self.overflow_in(program, case, self.rerun(program, case, false)?)
    }

    /// The place and the message of an overflow in a run of `program`, which has the checks.
    pub(super) fn overflow_in(
        &self,
        program: &Program,
        case: &Case,
        run: Outcome,
    ) -> Option<String> {
        let name = compile::name_in_messages(&self.source.as_ref()?.path);
        let read = |run: Outcome| read_overflow(&run.files?.folder.stderr, &name);
        let Overflow { place, message } = read(run)?;
        // `sum` and `pow` overflow inside std. Then only a backtrace has the line, and it is slow.
        let place = place.or_else(|| read(self.rerun(program, case, true)?)?.place);
        Some(format!("{}: {message}", place.as_ref().unwrap_or(&name)))
    }

    fn rerun(&self, program: &Program, case: &Case, has_backtrace: bool) -> Option<Outcome> {
        // The checks and the backtrace need extra time and memory.
        let limits = self.limits(case);
        let mut job = self.job(program, limits, case).ok()?;
        job.launch.bounds.cpu = (2 * job.launch.bounds.cpu).max(Duration::from_secs(1));
        job.launch.bounds.memory *= 2;
        job.launch.command.env("RUST_BACKTRACE", if has_backtrace { "1" } else { "0" });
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
    let prefix = format!("{name}:");
    let line = [panic].into_iter().chain(lines).find(|line| line.contains(&prefix));
    let place = line.as_ref().and_then(|line| Some(&line[line.find(&prefix)?..]));
    let place = place.map(|place| place.trim_end().trim_end_matches(':').to_owned());
    Some(Overflow { place, message: message.trim_end().to_owned() })
}
