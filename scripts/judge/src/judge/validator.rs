//! Builds and calls a checker or an interactor.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Verdict, ruling};
use crate::compile::{Builder, Settings};
use crate::process::{Bounds, Finished, Job, Program};
use crate::task::{Case, Protocol, Rules, Validator};
use crate::util::{Context, Error, Result, files, text};

pub struct BuiltValidator {
    program: Program,
    validator: Validator,
    /// "checker" or "interactor".
    role: &'static str,
}

impl BuiltValidator {
    pub fn build(
        validator: &Validator,
        role: &'static str,
        builder: &Builder,
        rules: &Rules,
    ) -> Result<BuiltValidator> {
        let header_folders = validator.header_folders.clone();
        let settings = Settings { edition: rules.edition, header_folders, ..Settings::default() };
        let program = builder.build_tool(&validator.path, &settings)?;
        Ok(BuiltValidator { program, validator: validator.clone(), role })
    }

    pub fn check(&self, rules: &Rules, case: &Case, output: &Path) -> Result<Verdict> {
        let mut job = self.job(rules, case, output, rules.limits_for(case).time)?;
        if self.validator.protocol == Protocol::Kattis {
            job.read_from(output)?;
        }
        Ok(self.ruling(case, &job.run()?))
    }

    /// Under testlib, a checker reads `output` and an interactor may write it. `time` is how long
    /// the solution may take.
    pub fn job(&self, rules: &Rules, case: &Case, output: &Path, time: Duration) -> Result<Job> {
        let mut job = Job::new(&self.program, Bounds::generous(time + self.validator.extra_time))?;
        let answer = plain_answer(case, &job.folder.work)?;
        let feedback = job.folder.work.join(""); // Kattis promises a separator at the end.
        for file in &self.validator.extra_files {
            files::copy(file, &feedback.join(file.file_name().unwrap_or_default()))?;
        }
        if let Some(number) = case.hydro_number {
            job.launch.command.env("HYDRO_TESTCASE", number.to_string());
        }
        let command = job.launch.command.arg(&case.input);
        match self.validator.protocol {
            Protocol::Testlib => command.arg(output).arg(answer),
            Protocol::Kattis => {
                command.arg(answer).arg(feedback).args(rules.validator_args_for(case))
            }
        };
        Ok(job)
    }

    pub fn ruling(&self, case: &Case, run: &Finished) -> Verdict {
        ruling::read(&self.validator, self.role, case, run)
    }
}

/// If the validator failed to build because `testlib.h` is nowhere, this says what to do.
pub fn testlib_advice(validator: &Validator, error: &Error) -> Option<String> {
    let is_missing = |line: &str| {
        line.contains("testlib.h") && (line.contains("No such file") || line.contains("not found"))
    };
    let name = text::file_name(&validator.path);
    error.to_string().lines().any(is_missing).then(|| {
        format!(
            "{name} needs testlib.h; get it from https://github.com/MikeMirzayanov/testlib, \
         and put it beside {name}, or beside the archive that holds it"
        )
    })
}

/// The answer as a validator expects it: always there, and without a BOM.
fn plain_answer(case: &Case, folder: &Path) -> Result<PathBuf> {
    let copy = folder.join("answer");
    match &case.answer {
        Some(answer) if !files::read_start(answer, 4)?.starts_with(text::BOM) => {
            return Ok(answer.clone());
        }
        Some(answer) => File::open(answer).and_then(|mut file| {
            file.seek(SeekFrom::Start(text::BOM.len() as u64))?;
            io::copy(&mut file, &mut File::create(&copy)?).map(drop)
        }),
        None => fs::write(&copy, ""),
    }
    .context("write", &copy)?;
    Ok(copy)
}
