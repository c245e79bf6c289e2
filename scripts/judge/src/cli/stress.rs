//! `stress`: looks for a generated input on which `main.rs` fails.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::args::{Args, Command, Flag, Operands};
use super::options;
use crate::compare::{self, Mode};
use crate::compile::Profile;
use crate::judge::{Session, Status};
use crate::report::terminal::{self, Stream};
use crate::report::{self, Row, explain};
use crate::stress::{Event, Failure, Finding, Recipe, StressRun, Summary};
use crate::task::{Case, Check, Task};
use crate::util::{Result, fail, text};
use crate::workspace::{self, Problem, Template, kept};

pub const COMMAND: Command = Command {
    name: "stress",
    operands: Operands::OneId,
    about: "Look for an input from generate.rs on which main.rs fails",
    flags: &[FLAGS, options::RULE_FLAGS],
    run,
};

const FLAGS: &[Flag] = &[
    Flag("--seed N", "Repeat an earlier run (default: from the clock)"),
    Flag("--tries N", "How many inputs to try (default: 1000, or 5 with --size)"),
    Flag("--size N", "Run main.rs alone on inputs of this size, to test its time and memory"),
];

const SEARCH_FLAGS: [&str; 3] = ["--seed", "--tries", "--size"];

fn run(args: &Args) -> Result<Status> {
    let problem = options::problem(args.ids.first())?;
    let clock = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
    let seed = args.whole_number("--seed", 0, 1 << 62)?.unwrap_or(clock as u64 % 1_000_000);
    let size = args.whole_number("--size", 1, 1 << 62)?;
    let tries = args.whole_number("--tries", 1, 1_000_000_000)?.unwrap_or(size.map_or(1000, |_| 5));
    let task = options::task(args, Some(&problem))?;
    report::introduce(&task, Stream::Stdout);
    let Helpers { generator, brute } = helpers(&problem, &task, size.is_some())?;

    terminal::progress("building");
    let builder = options::builder();
    let mut session = Session::open(&task, &builder, Profile::Judge)?;
    session.note().into_iter().for_each(terminal::note);
    session.judge_without_answers();
    let stress = StressRun::new(&session, &builder, &generator, brute.as_deref())?;
    let finding = match size {
        Some(size) => stress.try_size(size, seed, tries, show_event)?,
        None => stress.search(seed, tries, show_event)?,
    };
    match finding {
        Finding::Nothing(passed) if size.is_some() => show_worst(&passed, &task, seed),
        Finding::Nothing(passed) => show_summary(&passed, &text::file_name(&generator), seed),
        Finding::WrongBruteForce(wrong) => {
            let (case, outcome) = &*wrong;
            let row = Row::new(Some((&task, case)), outcome).text(0, None);
            let brute = text::file_name(&brute.unwrap_or_default());
            fail!("{brute} disagrees with main.rs, but is itself wrong on a case\n{row}")
        }
        Finding::Failure(failure) => {
            let (recipe, status) = (failure.recipe, failure.outcome.verdict.status());
            show_failure(args, &problem, &task, *failure)?;
            let added = ["--seed", &seed.to_string(), "--tries", &tries.to_string()];
            let search = args.repeat("stress", Some(&problem.id), &["--seed", "--tries"], &added);
            let (generator, Recipe { seed, size }) = (text::file_name(&generator), recipe);
            Stream::Stdout
                .say(&format!("made by {generator} {seed} {size}; to repeat the search: {search}"));
            return Ok(status);
        }
    }
    Ok(Status::Passed)
}

fn show_worst(passed: &Summary, task: &Task, seed: u64) {
    let (inputs, size) = (text::count(passed.count, "input"), passed.largest_size);
    let is_checked = task.rules.validators().next().is_some();
    Stream::Stdout.say(&format!(
        "no failure in {inputs} of size {size} (seed {seed}{})\nworst {}; the limits are {}",
        if is_checked { "" } else { "; the outputs were not compared" },
        explain::usage(passed.worst),
        task.rules.limits,
    ));
}

fn show_summary(passed: &Summary, generator: &str, seed: u64) {
    let (inputs, largest, different) =
        (text::count(passed.count, "input"), passed.largest_size, passed.different.len());
    let bound = if different == Summary::MAX_HASHES { "at least " } else { "" };
    Stream::Stdout.say(&format!(
        "no failure in {inputs}, at sizes up to {largest} \
         ({bound}{different} different; seed {seed})"
    ));
    if 2 * different <= passed.count.min(Summary::MAX_HASHES) {
        let made = text::count(different, "different input");
        terminal::note(&format!(
            "{generator} made only {made}; \
             if the problem has more, check that it uses its SEED and SIZE arguments"
        ));
    }
}

fn show_event(event: Event) {
    match event {
        Event::Tried { count, size } => terminal::progress(&format!("{count} tried, size {size}")),
        Event::Shrinking { size } => {
            terminal::progress(&format!("failed at size {size}; looking for a smaller input"))
        }
        Event::BruteForceTimedOut { size } => terminal::note(&format!(
            "the brute force ran out of time at size {size}; keeping to smaller sizes"
        )),
    }
}

/// Saves the input, unless the fault is not the solution's. A large one is kept outside `testdata`.
fn show_failure(args: &Args, problem: &Problem, task: &Task, mut failure: Failure) -> Result<()> {
    let (case, outcome) = (&mut failure.case, &mut failure.outcome);
    if outcome.verdict.status() != Status::Failed {
        Row::new(None, outcome).print(Stream::Stdout);
        return Ok(());
    }
    let is_large = args.has("--size");
    let (input, again) = if is_large {
        case.name = format!("size-{}", failure.recipe.size);
        (kept::keep_large_input(&problem.id, &case.input)?, None)
    } else {
        case.name = save(case, &task.suite.folder)?;
        let again = args.repeat("test", Some(&problem.id), &SEARCH_FLAGS, &["--case", &case.name]);
        (task.suite.folder.join(format!("{}.in", case.name)), Some(again))
    };
    outcome.files.iter_mut().for_each(|files| files.input = input.clone());
    Row { again, ..Row::new(Some((task, case)), outcome) }.print(Stream::Stdout);
    let input = text::path(&input);
    Stream::Stdout.say(&match case.answer {
        _ if is_large => format!("\nthe input is kept as {input}"),
        Some(_) => format!("\nsaved as {input}, with the brute force's answer"),
        None => format!("\nsaved as {input}, with no answer file"),
    });
    Ok(())
}

struct Helpers {
    generator: PathBuf,
    brute: Option<PathBuf>,
}

/// A helper that is needed and missing is written from its template, and is an error.
fn helpers(problem: &Problem, task: &Task, runs_alone: bool) -> Result<Helpers> {
    let mut written = String::new();
    let mut require = |template: Template| {
        let name = template.name();
        problem.unused_helpers(&[name], name).iter().for_each(|note| terminal::note(note));
        if let Some(path) = problem.helper(name) {
            return Ok(path);
        }
        let path = options::workspace()?.add_helper(problem, template)?;
        written += &format!("\nwrote {}: {}", text::path(&path), template.to_do());
        Ok(path)
    };
    let (generator, has_brute) = (require(Template::Generator)?, problem.helper("brute").is_some());
    let mut brute = None;
    if task.rules.interactor.is_some() || runs_alone {
        // The brute force has no answer to give.
    } else if has_brute || task.rules.checkers().is_empty() {
        brute = Some(require(Template::Brute)?);
    } else {
        terminal::note(
            "there is no brute.rs, so the checker gets the solution's own output as the answer; \
             it can find an output that breaks the rules, but not one that could be better",
        );
    }
    if !written.is_empty() {
        fail!("stress needs these helpers; finish them, then run it again{written}");
    } else if brute.is_some() && matches!(task.rules.check, Check::Compare(Mode::None)) {
        terminal::note(
            "under Compare: none, outputs are not compared: only crashes and limits can show",
        );
    }
    Ok(Helpers { generator, brute })
}

/// Returns the case's name. A repeated run finds the case that it saved before.
fn save(case: &Case, data: &Path) -> Result<String> {
    let equal = |ours: &Path, saved: &Path| compare::accepts(Mode::Exact, ours, saved);
    let mut number = 0;
    loop {
        number += 1;
        let name = format!("stress-{number}");
        let files = ["in", "out", "ans"].map(|ending| data.join(format!("{name}.{ending}")));
        if equal(&case.input, &files[0])
            && case.answer.as_ref().is_none_or(|answer| equal(answer, &files[1]))
        {
            return Ok(name);
        } else if files.iter().all(|file| file.symlink_metadata().is_err()) {
            return workspace::copy_case(data, &name, case).map(|()| name);
        }
    }
}
