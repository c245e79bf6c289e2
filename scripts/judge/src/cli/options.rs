//! Turns the flags into a task. They mean the same in every command.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::Path;
use std::sync::Once;

use super::args::{Args, Flag};
use crate::compare::Mode;
use crate::compile::Builder;
use crate::load::{self, Header, unread_rules};
use crate::os;
use crate::process::{self, Program};
use crate::report::terminal;
use crate::task::{
    Case, Check, Edition, FileNames, Language, Limits, Origin, Protocol, Rules, RulesPatch,
    Solution, Task, Validator,
};
use crate::util::{Error, Result, fail, suggest, text};
use crate::workspace::{self, Problem, Template, Workspace};

pub const RULE_FLAGS: &[Flag] = &[
    Flag("--time SECONDS", "The time limit (default: the header's or the package's, or 2)"),
    Flag("--memory MIB", "The memory limit (default: the header's or the package's, or 256)"),
    Flag("--compare MODE", "lines, exact, tokens, caseless, float=EPS or none"),
    Flag("--checker FILE", "A source or executable that judges the output"),
    Flag("--interactor FILE", "A source or executable that talks to the solution"),
    Flag("--protocol NAME", "How those two are called: testlib (default) or kattis"),
    Flag("--files IN,OUT", "The solution reads and writes these files; - is the standard stream"),
    Flag("--edition YEAR", "The Rust edition (default: the manifest's, or 2021)"),
];

pub fn rules(args: &Args) -> Result<RulesPatch> {
    let protocol = args.value("--protocol", "testlib or kattis", |name| match name {
        "testlib" => Some(Protocol::Testlib),
        "kattis" => Some(Protocol::Kattis),
        _ => None,
    })?;
    let helper = |path| Validator::new(path, protocol.unwrap_or(Protocol::Testlib));
    let (checker, interactor) =
        (args.path("--checker")?.map(helper), args.path("--interactor")?.map(helper));
    let compare = args.value("--compare", Mode::CHOICES, Mode::parse)?;
    if checker.is_some() && compare.is_some() {
        fail!("give either --checker or --compare, not both");
    } else if protocol.is_some() && checker.is_none() && interactor.is_none() {
        fail!("--protocol needs --checker or --interactor");
    } else if protocol == Some(Protocol::Kattis) && checker.is_some() && interactor.is_some() {
        fail!("a Kattis interactor is its own checker: leave out --checker");
    }
    let time = |text: &str| Limits::time_from_seconds(text.parse().ok()?);
    let memory = |text: &str| Limits::memory_from_mib(text.parse().ok()?);
    Ok(RulesPatch {
        time: args.value("--time", Limits::TIME_RANGE, time)?,
        memory: args.value("--memory", Limits::MEMORY_RANGE, memory)?,
        check: checker.map(Check::by).or(compare.map(Check::Compare)),
        interactor,
        edition: args.value("--edition", "2015, 2018, 2021 or 2024", Edition::parse)?,
        rustc: args.get("--rustc").map(Into::into),
        files: args.value("--files", FileNames::FORM, FileNames::parse)?,
        origin: Origin::Flags,
        ..RulesPatch::default()
    })
}

/// The solution that the command line gives in place of `main.rs`.
pub fn solution(args: &Args) -> Result<Option<Solution>> {
    match (args.path("--source")?, &args.program[..]) {
        (source, []) => Ok(source.map(Solution::Source)),
        (None, [path, rest @ ..]) => Ok(Some(Solution::Program(Program {
            path: path.into(),
            args: rest.to_vec(),
            in_place: true,
        }))),
        (Some(_), _) => fail!("give either --source or a program after --, not both"),
    }
}

/// With no problem, the command line must give both the solution and the data.
pub fn task(args: &Args, problem: Option<&Problem>) -> Result<Task> {
    if problem.is_none() && !args.has("--data") {
        fail!("name the problem to judge it on, or give --data DIR");
    }
    task_with_any_data(args, problem)
}

/// As `task`, but there may be no data at all.
pub fn task_with_any_data(args: &Args, problem: Option<&Problem>) -> Result<Task> {
    let Some(solution) = solution(args)?.or(problem.map(|it| Solution::Source(it.solution())))
    else {
        fail!("--data needs something to judge: an ID, --source FILE or -- PROGRAM")
    };
    let data = args.path("--data")?.or(problem.map(|it| it.data.clone())).unwrap_or_default();
    let mut patches = problem.map(Problem::rules).transpose()?.unwrap_or_default();
    let mut flags = rules(args)?;
    match &solution {
        Solution::Source(file)
            if problem.is_none() && Language::of(file) == Some(Language::Rust) =>
        {
            patches.push(Header::rules(file)?)
        }
        // The header of any other source is not read, so it gets a note if it would matter.
        Solution::Source(file) if problem.is_none_or(|it| it.solution() != *file) => {
            let rules = patches.iter().chain([&flags]).fold(Rules::default(), Rules::with);
            flags.notes = unread_rules(file, &rules);
        }
        _ => {}
    }
    patches.push(flags);
    load::task(problem.map(|it| it.id.clone()), solution, data, &patches)
}

/// The problem that the command line names, or else that of the current folder.
pub fn problem(typed: Option<&String>) -> Result<Problem> {
    let workspace = workspace()?;
    if let Some(typed) = typed {
        return workspace.problem(as_id(typed)?);
    }
    let Some(problem) = workspace.problem_at(Path::new(".")) else {
        fail!("this takes one problem ID: name it, or run the command in its folder")
    };
    Ok(problem)
}

/// A file's path only names its problem. Another solution must not seem to get the verdict of `main.rs`.
fn as_id(typed: &str) -> Result<&str> {
    let path = Path::new(typed);
    if path.is_file() && Language::of(path).is_some() && !path.ends_with("main.rs") {
        let advice = format!("to run that file, give test or try --source {}", os::quote(typed));
        if !Template::HELPERS.iter().any(|it| path.file_stem() == Some(it.name().as_ref())) {
            fail!("{typed} is not a problem's main.rs; {advice}");
        }
        terminal::note(&format!("{typed} only names its problem; {advice}"));
    }
    Ok(typed)
}

pub fn current_problem() -> Option<Problem> {
    Workspace::find()?.problem_at(Path::new("."))
}

/// The problems that the command line names, each once. With no ID, these are all the problems.
pub fn problems(args: &Args) -> Result<Vec<Problem>> {
    let workspace = workspace()?;
    if args.ids.is_empty() {
        return workspace.problems();
    }
    let (mut problems, mut seen) = (Vec::new(), HashSet::new());
    for typed in &args.ids {
        problems.extend(
            workspace.matching(as_id(typed)?)?.into_iter().filter(|it| seen.insert(it.id.clone())),
        );
    }
    Ok(problems)
}

/// The cases that `--case` names, or all of them.
pub fn select_cases<'a>(args: &Args, task: &'a Task) -> Result<Cow<'a, [Case]>> {
    let all = task.require_cases()?;
    Ok(args
        .get("--case")
        .map_or(all.into(), |name| task.suite.select(&name.to_string_lossy()).into()))
}

pub fn no_such_case<'a>(args: &Args, known: impl Iterator<Item = &'a str>) -> Error {
    let name = args.get("--case").unwrap_or_default().to_string_lossy();
    Error::Other(format!("no case is called {name}{}", suggest::did_you_mean(&name, known)))
}

pub fn builder() -> Builder {
    Builder::new(&workspace::state_folder(Workspace::find().as_ref()))
}

/// The workspace. The first call also removes a killed run's folders, and names what breaks cargo.
pub fn workspace() -> Result<Workspace> {
    static ONCE: Once = Once::new();
    let workspace = Workspace::require()?;
    ONCE.call_once(|| {
        process::remove_leftovers(&workspace.root);
        let mut problems = workspace.problems().unwrap_or_default();
        problems.retain(|problem| !problem.manifest().exists());
        let folders: Vec<String> = problems.iter().map(|it| text::path(&it.folder)).collect();
        if !folders.is_empty() {
            terminal::note(&format!(
                "there is no Cargo.toml in {}, so cargo fails for the whole workspace",
                text::list(&folders, 3)
            ));
        }
    });
    Ok(workspace)
}
