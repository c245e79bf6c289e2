//! `new`: creates a problem from the template.

use std::path::PathBuf;

use super::args::{Args, Command, Flag, Operands};
use super::options;
use crate::judge::Status;
use crate::load::{self, Header};
use crate::report::terminal::{self, Stream};
use crate::report::{self, command_line};
use crate::task::{Package, Solution, Task};
use crate::util::{Error, Result, fail, text};
use crate::workspace::{self, Draft, Problem, Template, Workspace};

pub const COMMAND: Command = Command {
    name: "new",
    operands: Operands::NewId,
    about: "Create a problem from the template",
    flags: &[&[
        Flag("--data DIR", "Copy the cases and their rules from a folder, a package or an archive"),
        Flag("--like OTHER", "Start your own attempt at the problem OTHER, without its solution"),
    ]],
    run,
};

fn run(args: &Args) -> Result<Status> {
    let (workspace, id) = (options::workspace()?, &args.ids[0]);
    let header = Header::new(id.clone(), "unknown".to_owned(), None);
    let problem = match (args.path("--data")?, args.get("--like")) {
        (None, None) => workspace.create(id, &header, Template::Example, |_| Ok(()))?,
        (Some(data), None) => from_data(&workspace, id, header, data)?,
        (None, Some(other)) => {
            let other = workspace.problem(&other.to_string_lossy())?;
            let mut header = Header::read(&other.solution())?;
            if header.title.is_empty() {
                header.title = other.id.clone();
            }
            workspace
                .create(id, &header, Template::Unsolved, |it| workspace::copy_problem(&other, it))?
        }
        (Some(_), Some(_)) => fail!("give either --data or --like, not both"),
    };
    let task = options::task(&Args::default(), Some(&problem))?;
    let has_limits = task.patches.iter().any(|patch| patch.time.is_some())
        || task.suite.cases.iter().any(|case| case.time.is_some());
    let statement = problem.folder.join("README.md");
    let first_step = match statement.is_file() {
        true => format!("read {}, ", text::path(&statement)),
        false if has_limits => String::new(),
        false => "set its limits in the header, ".to_owned(),
    };
    Stream::Stdout.say(&format!(
        "created {}, and {} in {}\n{first_step}solve it, then: {}",
        text::path(&problem.solution()),
        text::count(task.suite.cases.len(), "case"),
        text::path(&problem.data),
        command_line(["test", id]),
    ));
    Ok(Status::Passed)
}

fn from_data(
    workspace: &Workspace,
    id: &str,
    mut header: Header,
    data: PathBuf,
) -> Result<Problem> {
    let task = load::task(None, Solution::Source(workspace.locate(id).solution()), data, &[])?;
    match task.require_cases() {
        Err(Error::Judge(reason)) => terminal::note(&format!("it cannot be judged here: {reason}")),
        checked => drop(checked?),
    }
    (header.limits, header.files) = (task.stated_limits(), task.stated_files());
    let import = |draft: &Draft| workspace::import(&task, &draft.data);
    let problem = workspace.create(id, &header, Template::Unsolved, import)?;
    describe_import(&task);
    Ok(problem)
}

fn describe_import(task: &Task) {
    report::introduce(task, Stream::Stdout);
    let is_part = |package: &Package| {
        let (whole, given) = (package.root.canonicalize(), task.suite.folder.canonicalize());
        whole.is_ok_and(|whole| given.is_ok_and(|given| given != whole && given.starts_with(whole)))
    };
    if task.suite.scoring.is_some() && task.package.as_ref().is_some_and(is_part) {
        terminal::note("this is a part of a package, so its score will count only these cases");
    }
    let unanswered =
        task.suite.cases.iter().filter(|case| case.answer.is_none() && case.input.is_file());
    let names: Vec<String> = unanswered.map(|case| text::path(&case.input)).collect();
    if !names.is_empty() && task.rules.interactor.is_none() {
        terminal::note(&format!("there is no answer file for {}", text::list(&names, 3)));
    }
}
