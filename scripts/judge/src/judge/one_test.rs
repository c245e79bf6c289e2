//! Finds the test that fails, in an input that starts with a count of tests.
//!
//! A binary search on the count finds the first test that fails. It is named only if another test
//! is right when it is run alone, because that shows that the tests do not depend on each other.

use std::ops::Range;
use std::path::PathBuf;

use super::kept::KeptFiles;
use super::test_input::{Line, Run, TestInput, first_true, read_lines};
use super::{Outcome, Session, Verdict};
use crate::compare::{self, Mode};
use crate::task::Case;
use crate::util::Result;
use crate::util::listing::{Listing, Size};

/// So many tests after a crash are run to confirm where the crashing test ends.
const CONFIRMING_TESTS: usize = 16;

pub struct FailingTest {
    /// From 1.
    pub number: usize,
    pub count: usize,
    /// The test, as an input with a count of 1.
    pub input: Listing,
    pub file: Result<PathBuf>,
    /// Its part of the answer and of the output. `None` after a crash.
    pub outputs: Option<[Listing; 2]>,
    pub is_right_alone: bool,
    pub doubts: Vec<Doubt>,
}

/// What the runs could not show.
pub enum Doubt {
    /// An earlier test may have printed too few or too many lines, which no comparison saw.
    EarlierTest,
    EndOfAnswer,
    EndOfInput,
}

struct Search<'a> {
    input: TestInput<'a>,
    /// Without the empty lines at its end.
    answer: Vec<Line>,
    mode: Mode,
    case: &'a Case,
    kept: &'a KeptFiles,
}

impl Session<'_> {
    pub(super) fn find_failing_test(
        &self,
        case: &Case,
        outcome: &Outcome,
        kept: &KeptFiles,
    ) -> Option<FailingTest> {
        let files = outcome.files.as_ref()?;
        let output = files.output.as_ref()?;
        let search = || {
            let input = TestInput::read(self, case, &files.input)?;
            let mut answer =
                case.answer.as_ref().map_or(Some(Vec::new()), |file| read_lines(file))?;
            answer.truncate(filled_lines(&answer));
            let mode = self.task.rules.mode_for(case).unwrap_or_default();
            Some(Search { input, answer, mode, case, kept })
        };
        match &outcome.verdict {
            Verdict::Differs(difference) => {
                search()?.wrong_test(&read_lines(output)?, difference.line as usize)
            }
            Verdict::RuntimeError { .. } => {
                search()?.crashing_test(read_lines(output).unwrap_or_default().len())
            }
            _ => None,
        }
    }
}

impl Search<'_> {
    /// `line` is the line of `output`, from 1, on which the comparison saw the first difference.
    fn wrong_test(&self, output: &[Line], line: usize) -> Option<FailingTest> {
        let (input, count, line) = (&self.input, self.input.count, line.min(output.len() + 1));
        // The number of lines that the first tests print. They must be the start of the output.
        let printed = |tests| {
            let lines = input.output_of_first(tests)?;
            output.starts_with(&lines).then_some(lines.len())
        };
        // With one line for each test, a test that prints more or fewer is wrong at once.
        let has_one_line_each = self.answer.len() == count;
        let has_failed = |tests| {
            let lines = printed(tests)?;
            Some(lines >= line || tests == count || (has_one_line_each && lines != tests))
        };
        let number = first_true(1..=count, line * count / output.len().max(1), has_failed)?;
        let found = printed(number - 1)?..printed(number)?;
        self.is_right(&output[..found.start], 0).then_some(())?;
        // A solution that leaves a part of a test unread takes the rest for other tests.
        (input.end_of(count)? >= filled_lines(&input.body)).then_some(())?;

        // If the later tests are right, they show where this test's answer ends.
        let later = &output[found.end..filled_lines(output).max(found.end)];
        let end = self.answer.len().checked_sub(later.len());
        let end = end.filter(|&end| end >= found.start && self.is_right(later, end));
        let are_as_long = self.answer.len() == filled_lines(output);
        let end = if has_one_line_each { Some(number) } else { end };
        let expected =
            found.start..end.unwrap_or(found.end).min(self.answer.len()).max(found.start);

        let is_independent = if number > 2 {
            self.is_right_alone(input.test(number - 1)?, printed(number - 2)?)?
        } else {
            let is_right = |other: usize| {
                let start = expected.end + printed(other - 1)?.checked_sub(found.end)?;
                self.is_right_alone(input.test(other)?, start)
            };
            (number + 1..=count.min(number + 3)).any(|other| is_right(other) == Some(true))
        };
        is_independent.then_some(())?;

        let test = input.test(number)?;
        let alone = input.output_of(1, &input.body[test.clone()]).unwrap_or_default();
        let mut failing = self.describe(number, test)?;
        failing.is_right_alone = alone != output[found.clone()]
            && alone.len() == expected.len()
            && self.is_right(&alone, expected.start);
        if !are_as_long && !has_one_line_each {
            let starts_wrong = number > 1 && line <= found.start + 1;
            failing.doubts.extend(starts_wrong.then_some(Doubt::EarlierTest));
            failing.doubts.extend(end.is_none().then_some(Doubt::EndOfAnswer));
        }
        let parts = [self.answer.get(expected).unwrap_or_default(), &output[found]];
        failing.outputs = Some(parts.map(|lines| Listing::of(lines, Size::OUTPUT)));
        Some(failing)
    }

    /// `printed` is the number of lines that came out before the crash.
    fn crashing_test(&self, printed: usize) -> Option<FailingTest> {
        let (input, count) = (&self.input, self.input.count);
        let crashes = |tests| Some(matches!(input.run_first(tests)?, Run::Crashed(..)));
        let number =
            first_true(1..=count, 1 + printed * count / self.answer.len().max(1), crashes)?;
        let before = input.output_of_first(number - 1)?;
        if number > 2 {
            let earlier = input.output_of_first(number - 2)?;
            let lines = before.strip_prefix(&earlier[..]).filter(|lines| !lines.is_empty())?;
            (input.output_of(1, &input.body[input.test(number - 1)?])? == lines).then_some(())?;
        }
        // The crash may come before all of the test is read. The later tests show its real end.
        let Range { start, end: least_end } = input.test(number)?;
        let later_tests = (count - number).min(CONFIRMING_TESTS);
        let starts_later_tests = |&end: &usize| {
            input.output_of(later_tests, &input.body[end..]).is_some_and(|lines| {
                !lines.is_empty() && (1..=8).any(|skip| self.is_right(&lines, before.len() + skip))
            })
        };
        let end = match later_tests {
            0 if number > 2 => Some(input.body.len()),
            _ => (least_end..input.body.len()).take(30).find(starts_later_tests),
        };
        (number > 2 || end.is_some()).then_some(())?;
        let test = start..end.unwrap_or(least_end);
        let is_right_alone = self.is_right_alone(test.clone(), before.len()) == Some(true);
        let doubts = Vec::from_iter(end.is_none().then_some(Doubt::EndOfInput));
        Some(FailingTest { is_right_alone, doubts, ..self.describe(number, test)? })
    }

    fn describe(&self, number: usize, test: Range<usize>) -> Option<FailingTest> {
        let alone = self.input.write(1, &self.input.body[test])?;
        Some(FailingTest {
            number,
            count: self.input.count,
            input: Listing::read(&alone, Size::OUTPUT),
            file: self.kept.keep(&self.case.name, &format!("test-{number}.txt"), &alone),
            outputs: None,
            is_right_alone: false,
            doubts: Vec::new(),
        })
    }

    /// Whether the lines of `test`, run alone, print what the answer has from its line `start` on.
    fn is_right_alone(&self, test: Range<usize>, start: usize) -> Option<bool> {
        let lines = self.input.output_of(1, &self.input.body[test])?;
        Some(!lines.is_empty() && self.is_right(&lines, start))
    }

    /// Whether the answer has `lines` from its line `start` on, which counts from 0.
    fn is_right(&self, lines: &[Line], start: usize) -> bool {
        let expected = |index| self.answer.get(index).map_or(&[][..], Vec::as_slice);
        let is_right =
            |(line, index): (&Line, _)| compare::accepts_line(self.mode, line, expected(index));
        lines.iter().zip(start..).all(is_right)
    }
}

/// The number of lines, without the blank ones at the end.
fn filled_lines(lines: &[Line]) -> usize {
    lines.iter().rposition(|line| line.iter().any(|&byte| byte > b' ')).map_or(0, |last| last + 1)
}
