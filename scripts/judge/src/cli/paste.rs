//! `paste`: checks that a judge will take the file, then prints it. All else goes to stderr.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::args::{Args, Command, Flag, Operands};
use super::options;
use crate::compile::{Builder, Profile, Settings, Source};
use crate::judge::{InputVariant, Session, Status, Verdict};
use crate::load::Header;
use crate::os::desktop;
use crate::report::terminal::{self, Stream};
use crate::report::{self, Row};
use crate::task::{Edition, Task};
use crate::util::{Context, Result, fail, files, parallel, text};

pub const COMMAND: Command = Command {
    name: "paste",
    operands: Operands::OneId,
    about: "Check that main.rs is ready for a judge, then print it",
    flags: &[FLAGS, options::RULE_FLAGS],
    run,
};

const FLAGS: &[Flag] = &[
    Flag("--rustc PATH", "A compiler of the judge's version"),
    Flag("--force", "Print the file even if a check fails"),
];

/// Words in a `Source` line that name a judge which does not set `ONLINE_JUDGE`.
const UNMARKED_JUDGES: [&str; 7] =
    ["luogu", "洛谷", "kattis", "hydro", "vijos", "yosupo", "librarychecker"];
/// The smallest source limit among the well-known judges.
const SAFE_SIZE: usize = 64 * 1024;
/// The build with overflow checks gets extra time, because the judge's build has no checks.
const CHECKED_TIME_FACTOR: u32 = 3;

fn run(args: &Args) -> Result<Status> {
    let problem = options::problem(args.ids.first())?;
    let rustc = options::rules(args)?.rustc;
    let (source, builder) = (Source::read(&problem.solution())?, options::builder());
    let checked =
        options::task(args, Some(&problem)).and_then(|task| check(&task, &source, &builder));
    let status = checked.unwrap_or_else(report::error);
    if files::read(&source.path)? != source.code {
        fail!("{} changed while it was being checked; run this again", text::path(&source.path));
    }
    Stream::Stderr.say(&editions(&source, &builder, rustc));
    let size = format!("{:.1} KiB", source.code.len() as f64 / 1024.0);
    if source.code.len() > SAFE_SIZE {
        terminal::note(&format!("the file is {size}, and some judges refuse one over 64 KiB"));
    }
    if status != Status::Passed && !args.has("--force") {
        Stream::Stderr.say("not ready to paste; --force prints it all the same");
        return Ok(status);
    }
    Stream::Stdout.write(&source.code).context("write to", Path::new("stdout"))?;
    let is_copied = Stream::Stdout.is_terminal()
        && desktop::copy_to_clipboard(&String::from_utf8_lossy(&source.code));
    let readiness =
        if status == Status::Passed { "ready to paste" } else { "not ready, but printed" };
    let place = if is_copied { ", on the clipboard" } else { "" };
    Stream::Stderr.say(&format!("{readiness}: {size}{place}"));
    Ok(status)
}

/// What one round of judging found.
#[derive(Default)]
struct Round {
    status: Status,
    wrote_to_stderr: bool,
}

/// Stops at the first round that fails.
fn check(task: &Task, source: &Source, builder: &Builder) -> Result<Status> {
    terminal::progress("building");
    report::introduce(task, Stream::Stderr);
    let mut session = Session::open(task, builder, Profile::Judge)?;
    session.note().into_iter().for_each(terminal::note);
    let Round { mut status, mut wrote_to_stderr } = round("as a judge builds it", &session)?;
    if status == Status::Passed {
        let mut checked = Session::open(task, builder, Profile::Checked)?;
        checked.time_factor = CHECKED_TIME_FACTOR;
        status = round("with overflow checks", &checked)?.status;
    }
    for variant in InputVariant::ALL {
        // An interactive solution never sees the input file.
        if status == Status::Passed && task.rules.interactor.is_none() {
            session.variant = Some(variant);
            status = round(variant.describe(), &session)?.status;
        }
    }
    if status == Status::Passed && String::from_utf8_lossy(&source.code).contains("ONLINE_JUDGE") {
        let unmarked = check_unmarked(task, source, builder)?;
        (status, wrote_to_stderr) = (unmarked.status, wrote_to_stderr || unmarked.wrote_to_stderr);
    }
    let code = String::from_utf8_lossy(&source.code);
    if wrote_to_stderr
        || code.lines().any(|line| line.split("//").next().unwrap_or(line).contains("dbg!"))
    {
        terminal::note(
            "the program writes to stderr; a dbg! or eprintln! that is left in costs time on the judge",
        );
    }
    Ok(status)
}

/// Judges a build without `ONLINE_JUDGE`. A failure counts only if the problem's judge builds so.
fn check_unmarked(task: &Task, source: &Source, builder: &Builder) -> Result<Round> {
    let judged = Session::open(task, builder, Profile::Unmarked)
        .and_then(|it| round("without ONLINE_JUDGE", &it));
    let mut round = judged
        .unwrap_or_else(|error| Round { status: report::error(error), wrote_to_stderr: false });
    let origin = Header::read(&source.path)?.source.to_lowercase().replace([' ', '-', '_'], "");
    let is_such_a_judge = UNMARKED_JUDGES.iter().any(|name| origin.contains(name));
    if round.status != Status::Passed {
        terminal::note(
            "Luogu, Kattis, Hydro and Library Checker do not set ONLINE_JUDGE, so it fails there",
        );
    }
    if !is_such_a_judge {
        round.status = Status::Passed;
    }
    Ok(round)
}

/// Judges every case, and shows the first that fails.
fn round(manner: &str, session: &Session) -> Result<Round> {
    terminal::progress(&format!("judging {manner}"));
    let cases = session.task.require_cases()?;
    let (mut round, mut failed, mut first_failure, mut caveat) = (Round::default(), 0, None, "");
    session.judge_all(cases, parallel::all_cores(), |case, outcome| match outcome.verdict {
        _ if outcome.verdict.status() == Status::Passed => {
            round.wrote_to_stderr |= outcome.wrote_to_stderr;
            if matches!(outcome.verdict, Verdict::NotCompared) {
                caveat = ", but not compared";
            }
        }
        _ => {
            (round.status, failed) = (round.status.max(outcome.verdict.status()), failed + 1);
            first_failure.get_or_insert((case.clone(), outcome));
        }
    });
    let total = text::count(cases.len(), "case");
    match first_failure {
        None => Stream::Stderr.say(&format!("passed {total} {manner}{caveat}")),
        Some((case, mut outcome)) => {
            Stream::Stderr.say(&format!("failed {failed} of {total} {manner}"));
            session.explain(&case, &mut outcome);
            Row::new(Some((session.task, &case)), &outcome).print(Stream::Stderr);
        }
    }
    Ok(round)
}

fn editions(source: &Source, builder: &Builder, rustc: Option<PathBuf>) -> String {
    let (mut good, mut bad) = (Vec::new(), Vec::new());
    terminal::progress("checking the editions");
    let check = |index: usize| {
        let (profile, edition, rustc) = (Profile::TypeCheck, Edition::ALL[index], rustc.clone());
        builder.build(source, &Settings { profile, edition, rustc, ..Settings::default() }).is_ok()
    };
    parallel::in_order(0..Edition::ALL.len(), parallel::all_cores(), check, |index, is_good| {
        (if is_good { &mut good } else { &mut bad }).push(Edition::ALL[index].0);
        ControlFlow::<()>::Continue(())
    });
    match (good.join(", "), bad.join(", ")) {
        (good, _) if good.is_empty() => "builds under no edition".to_owned(),
        (good, bad) if bad.is_empty() => format!("builds under editions {good}"),
        (good, bad) => format!("builds under editions {good}, but not {bad}"),
    }
}
