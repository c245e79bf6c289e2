//! An input that starts with a count of tests, and where each of its tests ends.
//!
//! The runner does not know the format, but the solution does. With `k` in place of the count, it
//! reads only `k` tests. A binary search on the number of lines then finds how many it needs.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Seek;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Role, Session};
use crate::process::{Exit, Scratch};
use crate::task::Case;
use crate::util::{excerpt, files, text};

const TIME_LIMIT: Duration = Duration::from_secs(2);
/// This many blanks are more than the usual buffer of a program holds.
const PADDING: usize = 256 * 1024;

pub type Line = Vec<u8>;

#[derive(Clone, PartialEq)]
pub enum Run {
    Printed(Vec<Line>),
    /// With the end of its stderr.
    Crashed(Exit, String),
}

/// Each method gives `None` if the time is up, or if the runs do not show what it looks for.
pub struct TestInput<'a> {
    session: &'a Session<'a>,
    case: &'a Case,
    pub count: usize,
    /// The input without its first line.
    pub body: Vec<Line>,
    /// The runs on the whole body, and the lines that they need, by their number of tests.
    runs: RefCell<HashMap<usize, Run>>,
    ends: RefCell<HashMap<usize, usize>>,
    reads_as_it_goes: OnceCell<Option<bool>>,
    folder: Scratch,
    deadline: Instant,
}

impl<'a> TestInput<'a> {
    pub fn read(session: &'a Session, case: &'a Case, file: &Path) -> Option<TestInput<'a>> {
        let start = excerpt::start(file);
        let count = start.lines().next()?.trim_start_matches('\u{feff}').trim().parse().ok()?;
        let body = read_lines(file)?.get(1..)?.to_vec();
        (2..=body.len()).contains(&count).then_some(())?;
        let runs = RefCell::new(HashMap::from([(0, Run::Printed(Vec::new()))]));
        let (ends, folder) = (RefCell::new(HashMap::from([(0, 0)])), Scratch::new().ok()?);
        let deadline = Instant::now() + TIME_LIMIT;
        let reads_as_it_goes = OnceCell::new();
        Some(TestInput {
            session,
            case,
            count,
            body,
            runs,
            ends,
            reads_as_it_goes,
            folder,
            deadline,
        })
    }

    /// The lines of one test in `body`.
    pub fn test(&self, number: usize) -> Option<Range<usize>> {
        Some(self.end_of(number - 1)?..self.end_of(number)?).filter(|lines| !lines.is_empty())
    }

    /// How many lines the solution reads for the first `tests`, or up to its crash.
    pub fn end_of(&self, tests: usize) -> Option<usize> {
        if let Some(&end) = self.ends.borrow().get(&tests) {
            return Some(end);
        }
        let (usual, lines) = (self.run_first(tests)?, self.body.len());
        let guess = tests * lines / self.count;
        let candidates = if self.reads_as_it_goes()? {
            // `scanf("%d\n")` reads the blanks after a test too, and so takes one line more.
            let end = first_true(1..=lines, guess, |end| Some(!self.reads_past(tests, end)?))
                .or((tests == self.count).then_some(lines))?;
            [end, end - 1]
        } else {
            // It may print the same by chance, so a line less must make it fail. Python's slices
            // do not fail, and so they need one line more.
            let run = |end: usize| self.run(tests, &self.body[..end]);
            let end = first_true(1..=lines, guess, |end| Some(run(end)? == usual))?;
            matches!(run(end - 1)?, Run::Crashed(..)).then_some(())?;
            [end, lines.min(end + 1)]
        };
        let confirmed = candidates.into_iter().find(|&end| self.can_start_again(tests, end));
        let end = confirmed.unwrap_or(candidates[0]);
        self.ends.borrow_mut().insert(tests, end);
        Some(end)
    }

    /// Whether the first tests print the same again, when they are put after line `end`. That is
    /// so if a test ends there, unless the solution keeps something from an earlier test.
    fn can_start_again(&self, tests: usize, end: usize) -> bool {
        let repeated = if self.output_of_first(self.count).is_some() { self.count } else { tests };
        let outputs = self.output_of_first(tests).zip(self.output_of_first(repeated));
        outputs.is_some_and(|(before, again)| {
            let body = [&self.body[..end], &self.body].concat();
            self.output_of(tests + repeated, &body) == Some([before, again].concat())
        })
    }

    /// The other kind of solution reads all of its input first, or reads a file.
    fn reads_as_it_goes(&self) -> Option<bool> {
        let uses_stdin = self.session.task.rules.files.input.is_none();
        let find_out = || Some(uses_stdin && !self.reads_past(1, self.body.len())?);
        *self.reads_as_it_goes.get_or_init(find_out)
    }

    /// Whether the solution needs more than the lines before `end`. Blanks are put after them, and
    /// a solution that looks for one more word reads all of those. The offset of its stdin shows it.
    fn reads_past(&self, tests: usize, end: usize) -> Option<bool> {
        let input = self.write(tests, &[&self.body[..end], &[vec![b' '; PADDING]]].concat())?;
        let mut stdin = File::open(&input).ok()?;
        // With too little input, it may also run for ever.
        let _ = self.run_on(&input, stdin.try_clone().ok());
        (Instant::now() < self.deadline).then_some(())?;
        Some(stdin.stream_position().ok()? == files::size(&input))
    }

    pub fn run_first(&self, tests: usize) -> Option<Run> {
        if !self.runs.borrow().contains_key(&tests) {
            self.runs.borrow_mut().insert(tests, self.run(tests, &self.body)?);
        }
        self.runs.borrow().get(&tests).cloned()
    }

    pub fn output_of_first(&self, tests: usize) -> Option<Vec<Line>> {
        if let Run::Printed(lines) = self.run_first(tests)? { Some(lines) } else { None }
    }

    pub fn output_of(&self, tests: usize, body: &[Line]) -> Option<Vec<Line>> {
        if let Run::Printed(lines) = self.run(tests, body)? { Some(lines) } else { None }
    }

    fn run(&self, tests: usize, body: &[Line]) -> Option<Run> {
        self.run_on(&self.write(tests, body)?, None)
    }

    /// `stdin` is the file `input`, if the caller has opened it.
    fn run_on(&self, input: &Path, stdin: Option<File>) -> Option<Run> {
        let time_left = self.deadline.checked_duration_since(Instant::now())?;
        let session = self.session;
        let mut job = session.job(&session.program, session.limits(self.case), self.case).ok()?;
        (job.launch.bounds.cpu, job.launch.bounds.wall) = (TIME_LIMIT / 4, time_left);
        Role::Solution.give_input(&mut job, input, &session.task.rules.files).ok()?;
        job.launch.stdin = stdin.or(job.launch.stdin);
        let run = job.run().ok()?;
        match run.exit {
            Exit::SUCCESS => read_lines(&Role::Solution.output(&run.folder)).map(Run::Printed),
            Exit::Stopped(_) => None,
            exit => {
                // Rust's message starts with the thread's ID, which is new in each run.
                let stderr = excerpt::tail(&run.folder.stderr);
                let after_id =
                    stderr.rsplit_once("thread '").and_then(|(_, id)| id.split_once(')'));
                Some(Run::Crashed(exit, after_id.map_or(&*stderr, |(_, rest)| rest).to_owned()))
            }
        }
    }

    /// Writes an input of `tests` tests. The file stays until the next one is written.
    pub fn write(&self, tests: usize, body: &[Line]) -> Option<PathBuf> {
        let file = self.folder.path.join("input");
        fs::write(&file, [format!("{tests}\n").into_bytes(), body.concat()].concat()).ok()?;
        Some(file)
    }
}

/// Every line gets a line end.
pub fn read_lines(file: &Path) -> Option<Vec<Line>> {
    (files::size(file) <= files::MAX_TEXT).then_some(())?;
    let bytes = files::read(file).ok()?;
    let bytes = bytes.strip_prefix(text::BOM).unwrap_or(&bytes);
    let with_end = |line: &[u8]| [line.strip_suffix(b"\n").unwrap_or(line), b"\n"].concat();
    Some(bytes.split_inclusive(|&byte| byte == b'\n').map(with_end).collect())
}

/// The first number in `range` that passes `test`, where all the later ones pass too. The search
/// takes steps of 1, 2, 4 and so on from `guess`, and so needs few tests if the guess is near.
/// This is called an exponential search.
pub fn first_true(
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
        step = (2 * step).min(*range.end() + 1);
    }
    range.contains(&low).then_some(low)
}
