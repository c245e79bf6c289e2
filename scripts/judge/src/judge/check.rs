//! Decides whether an output is right, with a comparison or with the task's checkers.

use std::path::Path;

use super::Verdict;
use super::validator::{BuiltValidator, testlib_advice};
use crate::compare::{self, Mode};
use crate::compile::Builder;
use crate::task::{Case, Check, Rules, Task};
use crate::util::{Error, Result, fail, files, text};

pub struct Checks<'a> {
    rules: &'a Rules,
    /// A checker is probed on this case, where the one at hand has no answer.
    solved_case: Option<&'a Case>,
    checkers: Vec<BuiltValidator>,
    pub interactor: Option<BuiltValidator>,
    /// Set if the checker cannot be built without `testlib.h`. It says where to get that.
    pub missing_header: Option<String>,
    pub uses_output_as_answer: bool,
}

impl<'a> Checks<'a> {
    pub fn build(task: &'a Task, builder: &Builder) -> Result<Checks<'a>> {
        let rules = &task.rules;
        let mut checks = Checks {
            rules,
            solved_case: task.suite.cases.iter().find(has_answer),
            checkers: Vec::new(),
            interactor: None,
            missing_header: None,
            uses_output_as_answer: false,
        };
        if let Some(validator) = &rules.interactor {
            let built = BuiltValidator::build(validator, "interactor", builder, rules);
            let explain = |error| {
                testlib_advice(validator, &error)
                    .unwrap_or(format!("the interactor is broken: {error}"))
            };
            checks.interactor = Some(built.map_err(|error| Error::Judge(explain(error)))?);
        }
        for validator in rules.checkers() {
            match BuiltValidator::build(validator, "checker", builder, rules) {
                Ok(checker) => checks.checkers.push(checker),
                Err(error) => {
                    let broken = || Error::Judge(format!("the checker is broken: {error}"));
                    checks.missing_header =
                        Some(testlib_advice(validator, &error).ok_or_else(broken)?);
                }
            }
        }
        Ok(checks)
    }

    /// Judges the output of a run that ended well.
    pub fn assess(&self, output: &Path, case: &Case) -> Result<Verdict> {
        let solved = Some(case).filter(has_answer).or(self.solved_case);
        let stand_in = self.uses_output_as_answer.then(|| output.to_owned());
        let case = &Case { answer: case.answer.clone().or(stand_in), ..case.clone() };
        let mode = match (&self.rules.check, &self.missing_header) {
            (_, Some(reason)) | (Check::EqualOnly(reason), _) => {
                let is_equal = case
                    .answer
                    .as_ref()
                    .is_some_and(|answer| compare::accepts(Mode::Lines, output, answer));
                let unknown = || {
                    Verdict::JudgeError(format!(
                        "the output is not the answer, but may be right: {reason}"
                    ))
                };
                return Ok(if is_equal { Verdict::Accepted } else { unknown() });
            }
            (Check::Checkers(_), _) => return self.ask_checkers(output, case, solved),
            (Check::Interactor, _) => return Ok(Verdict::Accepted),
            (Check::Unsupported(reason), _) => fail!("{reason}"),
            (Check::Compare(Mode::None), _) => return Ok(Verdict::NotCompared),
            (Check::Compare(_) | Check::DefaultValidator { .. }, _) => self.rules.mode_for(case)?,
        };
        Ok(match &case.answer {
            Some(answer) => {
                compare::compare(mode, output, answer)?.map_or(Verdict::Accepted, Verdict::Differs)
            }
            None => Verdict::JudgeError(format!("no answer file for {}", text::path(&case.input))),
        })
    }

    fn ask_checkers(&self, output: &Path, case: &Case, solved: Option<&Case>) -> Result<Verdict> {
        let mut verdict = Verdict::Accepted;
        for checker in &self.checkers {
            match checker.check(self.rules, case, output, solved)? {
                Verdict::Accepted => {}
                other if other.is_accepted() => verdict = other,
                other => return Ok(other),
            }
        }
        Ok(verdict)
    }
}

/// An empty answer file may be there only because a judge needs one, so it does not count.
fn has_answer(case: &&Case) -> bool {
    case.answer.as_deref().is_some_and(|answer| files::size(answer) > 0)
}
