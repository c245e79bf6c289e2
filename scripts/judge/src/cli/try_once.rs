//! `try`: runs a debugging build once, for a person to watch. Nothing is compared.

use super::call::Call;
use super::command::{Command, Flag, Operands};
use super::options::{self, TaskOptions};
use crate::compare::Mode;
use crate::compile::Profile;
use crate::judge::{Session, Status};
use crate::process::Exit;
use crate::report;
use crate::report::terminal::{self, Stream};
use crate::task::{Case, Check, Task};
use crate::util::{Result, fail, text};

pub const COMMAND: Command = Command {
    name: "try",
    operands: Operands::IdAndProgram,
    about: "Run a debugging build once, on typed input or on a case",
    flags: &[FLAGS, options::RULE_FLAGS],
    run,
};

const FLAGS: &[Flag] = &[
    Flag("--case NAME", "Take the input from this case, not from stdin"),
    Flag("--source FILE", "Run this .rs, .c, .cpp or .py file, not main.rs"),
    Flag("--data DIR", "Take the case from a folder, a package or an archive"),
];

fn run(call: &Call) -> Result<Status> {
    let (args, options) = (&call.args, TaskOptions::read(&call.args)?);
    let problem = match options.solution {
        Some(_) if args.ids.is_empty() => call.current_problem().filter(|_| options.data.is_none()),
        _ => Some(call.problem(args.ids.first())?),
    };
    let mut task = options.task(problem.as_ref())?;
    let case = options.case.as_ref().map(|_| one_case(&options, &task)).transpose()?;
    // A checker is not built, and an interactor only where it has a case to work with.
    task.rules.check = Check::Compare(Mode::None);
    task.rules.interactor.take_if(|_| case.is_none());
    task.package = None;
    let unused =
        ["--checker", "--compare"].into_iter().chain(case.is_none().then_some("--interactor"));
    unused.filter(|flag| args.has(flag)).for_each(report::try_once::unused_flag);
    report::introduce(&task, Stream::Stderr);

    terminal::progress("building");
    let builder = call.builder();
    let session = Session::open(&task, &builder, Profile::Debug)?;
    report::try_once::started(builder.warnings(&session.program), case.is_none());
    let debugged = session.run_for_debugging(case.as_ref())?;
    let limits = case.map_or(task.rules.limits, |case| session.limits(&case));
    report::try_once::finished(&debugged, limits)?;
    // A rejected solution may or may not end before it is stopped, so its own exit is not enough.
    let is_accepted = debugged.exchange.is_none_or(|exchange| exchange.verdict.is_accepted());
    let has_passed = debugged.run.exit == Exit::SUCCESS && is_accepted;
    Ok(if has_passed { Status::Passed } else { Status::Failed })
}

fn one_case(options: &TaskOptions, task: &Task) -> Result<Case> {
    match &options.select_cases(task)?[..] {
        [] => Err(options.no_such_case(task.suite.cases.iter().map(|case| case.name.as_str()))),
        // The answer is not needed, so it does no harm if it is missing.
        [case] if case.input.is_file() => Ok(Case { fault: None, ..case.clone() }),
        [case] => Ok(case.clone()),
        cases => {
            let names: Vec<String> = cases.iter().map(|case| case.name.clone()).collect();
            fail!("try takes one case, but --case names {}", text::list(&names, 3))
        }
    }
}
