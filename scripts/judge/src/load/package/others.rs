//! UOJ and CMS. Their cases are paired, and their settings are read only to avoid a wrong verdict.

use super::{Obstacle, Package};
use crate::load::config;
use crate::task::{Check, Suite};
use crate::util::{Result, files, text};

pub fn read_uoj(package: &mut Package) -> Result<Option<Suite>> {
    let Some(file) = package.use_part("problem.conf") else { return Ok(None) };
    let settings = config::read_pairs(&file)?;
    let is_on = |key| settings.keyword(key).is_ok_and(|value| value == "on");
    if is_on("submit_answer") {
        package.refuse_kind("output-only (submit_answer)");
    } else if is_on("with_implementer") {
        package.refuse_grader("require");
    } else if is_on("interaction_mode") {
        package.rules.check = Some(Check::Unsupported(
            "the problem is interactive; give its interactor with --interactor, and --compare none"
                .to_owned(),
        ));
    }
    let checker = match (settings.text_at("use_builtin_checker")?, package.use_part("chk.cpp")) {
        (Some(name), _) => Some(format!("UOJ's checker {name}")),
        (None, file) => file.map(|_| "its checker chk.cpp".to_owned()),
    };
    note_unread(package, "problem.conf", checker);
    package.paired_cases(|key| !key.contains('/')).map(Some)
}

pub fn read_cms(package: &mut Package) -> Result<Option<Suite>> {
    let Some(file) = package.use_part("task.yaml") else { return Ok(None) };
    let settings = config::read_yaml(&file)?;
    if package.locate("input").is_none() && settings.get("n_input")?.is_none() {
        return Ok(None);
    }
    let mut part = |folders: &[&str], stems: &[&str]| {
        let mut all = folders.iter().flat_map(|folder| files::list(&package.root.join(folder)));
        let found =
            all.find(|file| stems.iter().any(|stem| file.file_stem() == Some(stem.as_ref())))?;
        package.use_part(&package.name_of(&found))
    };
    let checker = part(&["check", "cor"], &["checker", "correttore"]);
    let (manager, grader) = (part(&["check", "cor"], &["manager"]), part(&["sol"], &["grader"]));
    package.obstacle = grader.map(Obstacle::LinkedGrader);
    if manager.is_some() {
        package.refuse_kind("a communication task");
    } else if ["true", "yes"].contains(&settings.keyword("output_only")?.as_str()) {
        package.refuse_kind("output-only");
    }
    note_unread(
        package,
        "task.yaml",
        checker.map(|file| format!("its checker {}, of CMS's convention,", text::file_name(&file))),
    );

    let mut suite =
        package.paired_cases(|key| key.starts_with("input/") || key.starts_with("output/"))?;
    if suite.cases.is_empty() {
        suite.cases.push(package.missing_inputs(
            "input",
            "the package's inputs or answers were never generated".to_owned(),
        ));
    }
    Ok(Some(suite))
}

fn note_unread(package: &mut Package, file: &str, checker: Option<String>) {
    let flags = "--time, --memory, --files, and --compare or --checker";
    package
        .rules
        .notes
        .push(format!("the settings in {file} are not read; give them with {flags}"));
    if let Some(checker) = checker {
        let reason = format!("{checker} is not run; give --compare or --checker");
        package.rules.check.get_or_insert(Check::EqualOnly(reason));
    }
}
