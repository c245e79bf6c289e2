//! Finds the test that fails, in an input that starts with a count of tests.
//!
//! The runner does not know the format, but the solution does. With `k` in place of the count, it
//! reads only `k` tests. A binary search on `k` finds the test that fails, and a binary search on
//! the number of lines finds where a test ends. Further runs must then confirm the result.

use std::collections::HashMap;
use std::fs;
use std::ops::{Range, RangeInclusive};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::kept::KeptFiles;
use super::{Outcome, Role, Session, Verdict};
use crate::compare::{self, Mode};
use crate::process::{Exit, Scratch};
use crate::task::Case;
use crate::util::listing::{Listing, Size};
use crate::util::{Result, excerpt, files, text};

const TIME_LIMIT: Duration = Duration::from_secs(2);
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
    /// Whether the fault may instead be that the test before it printed too few lines.
    pub may_be_the_one_before: bool,
}

type Lines = Vec<Vec<u8>>;

#[derive(Clone, PartialEq)]
enum Run {
    Printed(Lines),
    /// With the end of its stderr.
    Crashed(Exit, String),
}

/// Each method gives `None` if the time is up, or if the runs do not show what it looks for.
struct Search<'a> {
    session: &'a Session<'a>,
    case: &'a Case,
    mode: Mode,
    count: usize,
    /// The input without its first line.
    body: Lines,
    answer: Lines,
    /// The number of lines in `body` that the first tests take, by the number of those tests.
    ends: HashMap<usize, usize>,
    folder: Scratch,
    deadline: Instant,
}

impl Session<'_> {
    pub(super) fn find_failing_test(
        &self,
        case: &Case,
        outcome: &Outcome,
        kept: &KeptFiles,
    ) -> Option<FailingTest> {
        let files = outcome.files.as_ref().filter(|files| files.output.is_some())?;
        let difference = match &outcome.verdict {
            Verdict::Differs(difference) => Some(difference),
            Verdict::RuntimeError { .. } => None,
            _ => return None,
        };
        let mut body = read_lines(&files.input)?;
        let first_line = String::from_utf8(body.drain(..body.len().min(1)).next()?).ok()?;
        let count =
            first_line.trim().parse().ok().filter(|count| (2..=body.len()).contains(count))?;
        let mut search = Search {
            session: self,
            case,
            mode: self.task.rules.mode_for(case).unwrap_or_default(),
            count,
            body,
            answer: case.answer.as_ref().map_or(Some(Vec::new()), |file| read_lines(file))?,
            ends: HashMap::from([(0, 0)]),
            folder: Scratch::new().ok()?,
            deadline: Instant::now() + TIME_LIMIT,
        };
        match difference {
            Some(difference) => search.wrong_test(
                &read_lines(files.output.as_ref()?)?,
                difference.line as usize,
                kept,
            ),
            None => search.crashing_test(kept),
        }
    }
}

impl Search<'_> {
    /// `line` is the line of `output`, from 1, on which the comparison saw the first difference.
    fn wrong_test(
        &mut self,
        output: &[Vec<u8>],
        line: usize,
        kept: &KeptFiles,
    ) -> Option<FailingTest> {
        // The number of lines that the first tests print. They must be the first lines of the output.
        let printed = |search: &Search, tests| {
            search
                .output_of_first(tests)
                .filter(|lines| output.starts_with(lines))
                .map(|lines| lines.len())
        };
        let (count, line) = (self.count, line.min(output.len()));
        let guess = (line * count).div_ceil(output.len().max(1));
        let number = first_true(1..=count, guess, |tests| Some(printed(self, tests)? >= line))?;
        let found = printed(self, number - 1)?..printed(self, number)?;
        self.is_right(&output[..found.start], 0).then_some(())?;

        // If the later tests are right, they show where this test's answer ends.
        let later = &output[found.end..];
        let end = self.answer.len().checked_sub(later.len());
        let end = end.filter(|&end| end >= found.start && self.is_right(later, end));
        let expected = found.start..end.unwrap_or(found.end.min(self.answer.len()));

        // Two right tests after the first must print the same when they are run alone.
        let mut right_tests = 0;
        let others = (2..number).rev().take(2).chain(number + 1..=count.min(number + 4));
        for other in others {
            let lines = printed(self, other - 1)?..printed(self, other)?;
            let place = (lines.start + expected.end).saturating_sub(found.end);
            let lines = &output[lines];
            if right_tests < 2
                && !lines.is_empty()
                && (other < number || self.is_right(lines, place))
            {
                let test = self.test(other)?;
                (self.output_of(1, &self.body[test])? == lines).then_some(())?;
                right_tests += 1;
            }
        }
        let test = self.test(number).filter(|_| right_tests > 0)?;
        let is_right_alone = self.output_of(1, &self.body[test.clone()]).is_some_and(|alone| {
            alone.len() == expected.len()
                && alone != output[found.clone()]
                && self.is_right(&alone, expected.start)
        });
        let may_be_the_one_before =
            number > 1 && line == found.start + 1 && self.answer.len() > output.len();
        let outputs =
            [&self.answer[expected], &output[found]].map(|lines| Listing::of(lines, Size::OUTPUT));
        let failing = self.describe(number, test, is_right_alone, kept)?;
        Some(FailingTest { outputs: Some(outputs), may_be_the_one_before, ..failing })
    }

    fn crashing_test(&mut self, kept: &KeptFiles) -> Option<FailingTest> {
        let crashes = |tests| Some(matches!(self.run(tests, &self.body)?, Run::Crashed(..)));
        let number = first_true(1..=self.count, self.count / 2, crashes)?;
        let before = self.output_of_first(number - 1)?;
        for other in (2..number).rev().take(2) {
            let (earlier, with_it) =
                (self.output_of_first(other - 1)?, self.output_of_first(other)?);
            let lines = with_it.strip_prefix(&earlier[..]).filter(|lines| !lines.is_empty())?;
            let test = self.test(other).filter(|_| before.starts_with(&with_it))?;
            (self.output_of(1, &self.body[test])? == lines).then_some(())?;
        }
        // The crash may come before all of the test is read. The later tests show its real end.
        let (start, least_end) = (self.end_of(number - 1)?, self.lines_needed(number)?.max(1));
        let later_tests = (self.count - number).min(CONFIRMING_TESTS);
        let starts_later_tests = |end: &usize| {
            self.output_of(later_tests, &self.body[*end..]).is_some_and(|lines| {
                !lines.is_empty() && (1..=8).any(|skip| self.is_right(&lines, before.len() + skip))
            })
        };
        let end = match self.lines_from(least_end, 30).find(starts_later_tests) {
            Some(end) => end,
            None if number <= 2 => return None,
            None if later_tests == 0 => self.body.len(),
            None => least_end,
        };
        let alone = self.run(1, self.body.get(start..end)?)?;
        let is_right_alone = matches!(alone, Run::Printed(lines) if !lines.is_empty() && self.is_right(&lines, before.len()));
        self.describe(number, start..end, is_right_alone, kept)
    }

    fn describe(
        &self,
        number: usize,
        test: Range<usize>,
        is_right_alone: bool,
        kept: &KeptFiles,
    ) -> Option<FailingTest> {
        let alone = self.write_input(1, &self.body[test])?;
        Some(FailingTest {
            number,
            count: self.count,
            input: Listing::read(&alone, Size::OUTPUT),
            file: kept.keep(&self.case.name, &format!("test-{number}.txt"), &alone),
            outputs: None,
            is_right_alone,
            may_be_the_one_before: false,
        })
    }

    /// The lines of one test in `body`.
    fn test(&mut self, number: usize) -> Option<Range<usize>> {
        Some(self.end_of(number - 1)?..self.end_of(number)?).filter(|lines| !lines.is_empty())
    }

    /// Some programs read zeros after the end of the input, and may then print the same by chance.
    /// So the first tests are put after a line, and they print as before only if a test ends there.
    fn end_of(&mut self, tests: usize) -> Option<usize> {
        if tests == self.count || self.ends.contains_key(&tests) {
            return Some(*self.ends.get(&tests).unwrap_or(&self.body.len()));
        }
        let (least, before) = (self.lines_needed(tests)?, self.output_of_first(tests)?);
        // All the tests cannot be repeated if a later one crashes.
        let repeat = |repeated| Some((repeated, self.output_of_first(repeated)?));
        let (repeated, again) = repeat(self.count).or_else(|| repeat(tests))?;
        let expected = Some([&before[..], &again].concat());
        let repeats_after = |end: usize| {
            self.output_of(tests + repeated, &[&self.body[..end], &self.body].concat()) == expected
        };
        let is_confirmed = |&end: &usize| repeats_after(end) && !repeats_after(end + 1);
        // That fails for a program that keeps something from an earlier test. Then the next test
        // must print an answer that chance would not give, or a line less must make it crash.
        let is_next_right = |&end: &usize| {
            let next = self.output_of(1, &self.body[end..]).unwrap_or_default();
            let equal_lines = self.answer.iter().filter(|line| next.first() == Some(line)).count();
            (1..=1 + self.count / 20).contains(&equal_lines) && self.is_right(&next, before.len())
        };
        let with_a_line_less = self.run(tests, &self.body[..least.saturating_sub(1)]);
        let has_crashed = matches!(with_a_line_less, Some(Run::Crashed(..)));
        let end = (self.lines_from(least, if has_crashed { 4 } else { 300 }))
            .find(|end| is_confirmed(end) || (*end == least && is_next_right(end)))
            .or(has_crashed.then_some(least))?;
        self.ends.insert(tests, end);
        Some(end)
    }

    /// The fewest lines with which the first tests do the same as with all the input.
    fn lines_needed(&self, tests: usize) -> Option<usize> {
        let (usual, lines) = (self.run(tests, &self.body)?, self.body.len());
        // With too little input, a program may also run for ever.
        let does_the_same = |end| Some(self.run(tests, &self.body[..end]).as_ref() == Some(&usual));
        first_true(0..=lines, tests * lines / self.count, does_the_same)
    }

    fn lines_from(&self, start: usize, count: usize) -> Range<usize> {
        start..self.body.len().min(start + count)
    }

    /// Whether the answer has `lines` from its line `start` on, which counts from 0.
    fn is_right(&self, lines: &[Vec<u8>], start: usize) -> bool {
        lines.iter().zip(start..).all(|(line, index)| {
            compare::accepts_line(
                self.mode,
                line,
                self.answer.get(index).map_or(&[], Vec::as_slice),
            )
        })
    }

    fn output_of_first(&self, tests: usize) -> Option<Lines> {
        if tests == 0 { Some(Vec::new()) } else { self.output_of(tests, &self.body) }
    }

    fn output_of(&self, tests: usize, body: &[Vec<u8>]) -> Option<Lines> {
        if let Run::Printed(lines) = self.run(tests, body)? { Some(lines) } else { None }
    }

    fn run(&self, tests: usize, body: &[Vec<u8>]) -> Option<Run> {
        let time_left = self.deadline.checked_duration_since(Instant::now())?;
        let (session, input) = (self.session, self.write_input(tests, body)?);
        let mut job = session.job(&session.program, session.limits(self.case), self.case).ok()?;
        (job.launch.bounds.cpu, job.launch.bounds.wall) = (TIME_LIMIT / 4, time_left);
        Role::Solution.give_input(&mut job, &input, &session.task.rules.files).ok()?;
        let run = job.run().ok()?;
        match run.exit {
            Exit::SUCCESS => read_lines(&Role::Solution.output(&run.folder)).map(Run::Printed),
            Exit::Stopped(_) => None,
            exit => {
                // Rust's message starts with the thread's ID, which is new in each run.
                let stderr = excerpt::tail(&run.folder.stderr);
                let reason =
                    stderr.rsplit_once("thread '").and_then(|(_, rest)| rest.split_once(')'));
                Some(Run::Crashed(exit, reason.map_or(&*stderr, |(_, rest)| rest).to_owned()))
            }
        }
    }

    fn write_input(&self, tests: usize, body: &[Vec<u8>]) -> Option<PathBuf> {
        let file = self.folder.path.join("input");
        fs::write(&file, [format!("{tests}\n").into_bytes(), body.concat()].concat()).ok()?;
        Some(file)
    }
}

/// Every line gets a line end. Empty lines at the end of a file stay, as a test may print one.
fn read_lines(file: &std::path::Path) -> Option<Lines> {
    let bytes = files::read(file).ok()?;
    let lines =
        bytes.strip_prefix(text::BOM).unwrap_or(&bytes).split_inclusive(|&byte| byte == b'\n');
    Some(lines.map(|line| [line.strip_suffix(b"\n").unwrap_or(line), b"\n"].concat()).collect())
}

/// The first number in `range` that passes `test`, where all the later ones pass too. The search
/// takes steps of 1, 2, 4 and so on from `guess`, and so needs few tests if the guess is near.
fn first_true(
    range: RangeInclusive<usize>,
    guess: usize,
    test: impl Fn(usize) -> Option<bool>,
) -> Option<usize> {
    let (mut low, mut high) = (*range.start(), *range.end() + 1);
    let (mut probe, mut step) = (guess, 1);
    while low < high {
        let middle = if (low..high).contains(&probe) { probe } else { (low + high) / 2 };
        if test(middle)? {
            (high, probe) = (middle, middle.saturating_sub(step));
        } else {
            (low, probe) = (middle + 1, middle + step);
        }
        step = step.saturating_mul(2).min(*range.end() + 1);
    }
    range.contains(&low).then_some(low)
}
