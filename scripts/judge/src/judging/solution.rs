//! A built solution, and its twin with overflow checks.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::build::{self, Builder, Language, Settings};
use crate::error::Result;
use crate::process::Program;
use crate::task::{Attempt, Task};
use crate::verdict::Overflow;
use crate::{excerpt, text};

pub struct Solution<'a> {
    pub program: Program,
    rust_source: Option<PathBuf>,
    builder: &'a Builder,
    settings: Settings,
    checked: OnceLock<Option<Program>>,
}

impl<'a> Solution<'a> {
    pub fn build(task: &Task, builder: &'a Builder, settings: Settings) -> Result<Solution<'a>> {
        let settings = Settings { stack: task.limits.memory, ..settings };
        let (program, rust_source) = match &task.attempt {
            Attempt::Program(program) => (program.clone(), None),
            Attempt::Source(source) => {
                let is_rust = Language::of(source) == Some(Language::Rust);
                (builder.build(source, &settings)?, is_rust.then(|| source.clone()))
            }
        };
        Ok(Solution { program, rust_source, builder, settings, checked: OnceLock::new() })
    }

    /// Built on first use: a run that passes never pays for it.
    pub(super) fn checked(&self) -> Option<&Program> {
        let source = self.rust_source.as_ref()?;
        let settings =
            Settings { overflow_checks: true, keeps_lines: true, ..self.settings.clone() };
        self.checked.get_or_init(|| self.builder.build(source, &settings).ok()).as_ref()
    }

    pub(super) fn find_overflow(&self, stderr: &Path) -> Option<Overflow> {
        let stderr = String::from_utf8_lossy(&excerpt::end(stderr)).into_owned();
        let is_overflow =
            |panic: &&str| panic.lines().take(2).any(|line| line.contains(" with overflow"));
        let panic = stderr.split("panicked at ").skip(1).find(is_overflow)?;
        let message = panic.get(panic.find("attempt to ")?..panic.find(" with overflow")?)?;
        // `sum` and `pow` overflow inside std; then the backtrace names the caller's line.
        let name = build::name_in_messages(self.rust_source.as_ref()?);
        let position = panic.split(&format!("{name}:")).nth(1).and_then(|rest| rest.lines().next());
        let place = position
            .map_or(name.clone(), |position| format!("{name}:{}", position.trim_end_matches(':')));
        Some(Overflow {
            place: text::escape(place),
            message: text::escape(format!("{message} with overflow")),
        })
    }
}
