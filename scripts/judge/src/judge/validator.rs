//! Builds and calls a checker or an interactor.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::probe::{self, Passed, Response, VerdictPlace};
use super::{Verdict, ruling};
use crate::compare::{self, Mode};
use crate::compile::{Builder, Settings};
use crate::process::{Bounds, Exit, Finished, Job, Program, Scratch};
use crate::task::{Case, Protocol, Rules, Validator};
use crate::util::{Context, Error, Result, excerpt, files, lock, text};

/// A checker may hang on a bad output. So a probe gets only this much more than the solution's time.
const PROBE_TIME: Duration = Duration::from_secs(1);

pub struct BuiltValidator {
    program: Program,
    validator: Validator,
    /// "checker" or "interactor".
    role: &'static str,
    /// It is `None` until a probe has shown it.
    verdict_place: Mutex<Option<VerdictPlace>>,
    has_message_for_answer: OnceLock<bool>,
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
        Ok(BuiltValidator {
            program: builder.build_tool(&validator.path, &settings)?,
            validator: validator.clone(),
            role,
            verdict_place: Mutex::new(None),
            has_message_for_answer: OnceLock::new(),
        })
    }

    /// `solved` is a case whose answer is known to be right. It is `case` itself, if that has one.
    pub fn check(
        &self,
        rules: &Rules,
        case: &Case,
        output: &Path,
        solved: Option<&Case>,
    ) -> Result<Verdict> {
        let mut job = self.job(rules, case, output, rules.limits_for(case).time)?;
        if self.validator.protocol == Protocol::Kattis {
            job.read_from(output)?;
        }
        let Response { verdict, message } = self.response(case, output, &job.run()?);
        let Some(message) = message.filter(|_| verdict.is_accepted()) else { return Ok(verdict) };

        let answer = solved.and_then(|solved| solved.answer.as_deref());
        let own_answer = answer.filter(|_| answer == case.answer.as_deref());
        let try_output = |text: &str| self.probe(rules, solved.unwrap_or(case), text);
        let is_the_answer =
            || own_answer.is_some_and(|answer| compare::accepts(Mode::Exact, output, answer));
        // Silence is in doubt only if the answer gets a message.
        let is_in_doubt = !message.is_empty()
            || solved.is_some_and(|solved| self.has_message_for_answer(rules, solved));
        if !is_in_doubt || is_the_answer() {
            return Ok(verdict);
        }
        let place = self.find_verdict_place(|| {
            let output = read_output(output)?;
            let Some(answer) = answer else { return probe::without_answer(&output, try_output) };
            let doubted = own_answer.map(|_| Passed { output, message: message.clone() });
            probe::with_answer(&read_output(answer)?, doubted, try_output)
        })?;
        Ok(match place {
            Some(VerdictPlace::Message { accepting }) if accepting.as_ref() != Some(&message) => {
                self.unreadable_verdict(&message)
            }
            _ => verdict,
        })
    }

    /// For an interactor that has accepted with a message, where nothing else judges the solution.
    pub fn confirm_acceptance(
        &self,
        rules: &Rules,
        case: &Case,
        message: String,
    ) -> Result<Verdict> {
        let try_replies = |text: &str| self.probe(rules, case, text);
        // Every case would get the same replies, so one probe is enough.
        let place = self.find_verdict_place(|| {
            Ok(probe::without_answer("", try_replies)?.or(Some(VerdictPlace::ExitCode)))
        })?;
        Ok(match place {
            Some(VerdictPlace::Message { .. }) => self.unreadable_verdict(&message),
            _ => Verdict::AcceptedWith(message),
        })
    }

    /// A probe that shows nothing is tried again on the next case, which may be stricter.
    fn find_verdict_place(
        &self,
        probe: impl FnOnce() -> Result<Option<VerdictPlace>>,
    ) -> Result<Option<VerdictPlace>> {
        let mut place = lock(&self.verdict_place);
        if place.is_none() {
            *place = probe()?;
        }
        Ok(place.clone())
    }

    fn has_message_for_answer(&self, rules: &Rules, solved: &Case) -> bool {
        let message = || {
            let answer = read_output(solved.answer.as_deref()?).ok()?;
            self.probe(rules, solved, &answer).ok()?.message
        };
        *self.has_message_for_answer.get_or_init(|| message().is_some_and(|text| !text.is_empty()))
    }

    fn unreadable_verdict(&self, message: &str) -> Verdict {
        let lines = message.lines().take(excerpt::LINES);
        let shown: Vec<String> =
            lines.map(|line| text::line(line.as_bytes(), excerpt::WIDTH)).collect();
        Verdict::JudgeError(format!(
            "the {} exits 0 even on bad outputs, so its verdict seems to be in its message; \
             it must reject with exit code 1\n{}",
            self.role,
            shown.join("\n")
        ))
    }

    /// Runs the validator as if a solution had printed `text`.
    fn probe(&self, rules: &Rules, case: &Case, text: &str) -> Result<Response> {
        let folder = Scratch::new()?;
        let (output, time) = (folder.path.join("stdout"), rules.limits_for(case).time);
        fs::write(&output, text).context("write", &output)?;
        let is_interactor = self.role == "interactor";
        let argument = if is_interactor { folder.path.join("record") } else { output.clone() };
        let mut job = self.job(rules, case, &argument, time)?;
        job.launch.bounds = Bounds::generous(time + PROBE_TIME);
        if is_interactor {
            job.read_from(&output)?;
        }
        Ok(self.response(case, &argument, &job.run()?))
    }

    /// The path of `output` differs from run to run, so the message has `OUTPUT` in its place.
    fn response(&self, case: &Case, output: &Path, run: &Finished) -> Response {
        let message = || {
            let streams = [&run.folder.stdout, &run.folder.stderr]
                .map(|file| read_output(file).unwrap_or_default());
            streams.join("\n").trim().replace(&*output.to_string_lossy(), "OUTPUT")
        };
        Response {
            verdict: self.ruling(case, run),
            message: (run.exit == Exit::SUCCESS).then(message),
        }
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

/// An output or an answer as text, without a BOM.
fn read_output(file: &Path) -> Result<String> {
    let bytes = fs::read(file).context("read", file)?;
    Ok(String::from_utf8_lossy(bytes.strip_prefix(text::BOM).unwrap_or(&bytes)).into_owned())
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
