//! Kattis, DOMjudge and BAPCtools packages, in the legacy and the 2025-09 format.
//!
//! Real packages mix the keys of the two, so both sets are read.

mod scoring;
mod settings;

use std::path::PathBuf;
use std::time::Duration;

use self::settings::{FolderSettings, read_folder_settings, settings_above};
use super::{Obstacle, Package, memory_limit, time_limit};
use crate::load::config::{self, Node};
use crate::load::walk;
use crate::task::{Case, Check, Limits, Protocol, Suite, Validator};
use crate::util::{MIB, Result, fail, files, text};

/// Folders in `data/` that test the package's own validators.
const NOT_CASES: [&str; 4] = ["invalid_", "valid_", "bad/", "fuzz/"];

pub fn read(package: &mut Package) -> Result<Option<Suite>> {
    // An old DOMjudge package has only the `.ini` file.
    let yaml = match (package.use_part("problem.yaml"), package.locate("data")) {
        (Some(file), Some(_)) => config::read_yaml(&file)?,
        (None, Some(_)) if package.locate("domjudge-problem.ini").is_some() => Node::empty(),
        _ => return Ok(None),
    };
    let is_legacy =
        matches!(yaml.keyword("problem_format_version")?.as_str(), "" | "legacy" | "legacy-icpc");
    let kinds =
        [yaml.words("type")?, yaml.words("validation")?].concat().join(" ").to_ascii_lowercase();
    let kinds: Vec<&str> = kinds.split_whitespace().collect();
    read_limits(package, &yaml)?;
    read_validators(package, &yaml, &kinds, is_legacy)?;
    refuse_unsupported(package, &kinds);

    let mut suite = read_cases(package)?;
    let settings = read_folder_settings(package, &suite.cases)?;
    let usual = validator_args(&yaml, &settings, "data/secret/", None)?;
    for case in &mut suite.cases {
        let own = package.use_part(&format!("{}.yaml", case.name));
        let own = own.map(|file| config::read_yaml(&file)).transpose()?;
        let args = validator_args(&yaml, &settings, &case.name, own.as_ref())?;
        case.validator_args = (args != usual).then_some(args);
        for node in own.iter().chain(settings_above(&settings, &case.name)) {
            if !node.words("args")?.is_empty() {
                package.refuse("its cases give arguments to the solution, which is not supported");
            }
        }
        if package.use_part(&format!("{}.files", case.name)).is_some() {
            package.refuse("its cases give extra files to the solution, which is not supported");
        } else if case.answer.is_none() && package.rules.interactor.is_none() {
            case.fault =
                Some("the package has no answer file for it; was it never generated?".to_owned());
        }
    }
    package.rules.validator_args = Some(usual);
    if kinds.contains(&"scoring") {
        let format =
            scoring::Format { is_legacy, validator_gives_scores: kinds.contains(&"score") };
        suite.scoring = Some(scoring::read(package, &settings, &mut suite.cases, format)?);
    }
    check_secret_cases(package, &mut suite)?;
    Ok(Some(suite))
}

/// A checkout often lacks the generated inputs. It must not pass as if it were complete.
fn check_secret_cases(package: &mut Package, suite: &mut Suite) -> Result<()> {
    let has = |folder| suite.cases.iter().any(|case| case.name.starts_with(folder));
    let (has_samples, has_secret) = (has("data/sample/"), has("data/secret/"));
    let mut lone_answers = Vec::new();
    if let Some(folder) = package.locate("data/secret") {
        let files = walk::files_below(&folder)?;
        for (key, path) in files.iter().filter(|(key, _)| !key.contains(".files/")) {
            if key.strip_suffix(".ans").is_some_and(|it| !files.contains_key(&format!("{it}.in"))) {
                package.parts.insert(path.clone());
                lone_answers.push(key.clone());
            }
        }
    }
    let never = "the secret cases were never generated";
    let fault = if !lone_answers.is_empty() {
        format!(
            "the inputs of {} are missing; were they never generated?",
            text::list(&lone_answers, 3)
        )
    } else if has_secret {
        return Ok(());
    } else if package.use_part("generators/generators.yaml").is_some() {
        format!("{never}; BAPCtools makes them with `bt generate`")
    } else if package.use_part("data/generator.sh").is_some()
        || (has_samples && suite.scoring.is_some())
    {
        never.to_owned()
    } else {
        suite
            .notes
            .extend(has_samples.then(|| "the package has samples, but no secret cases".to_owned()));
        return Ok(());
    };
    suite.cases.push(package.missing_inputs("data/secret", fault));
    Ok(())
}

fn read_limits(package: &mut Package, yaml: &Node) -> Result<()> {
    package.defaults.memory = Some(2048 * MIB);
    package.rules.memory = memory_limit(yaml, "limits/memory", 1.0)?;
    package.defaults.output_limit = Some(8 * MIB);
    package.rules.output_limit = memory_limit(yaml, "limits/output", 1.0)?;
    package.rules.time = time_limit(yaml, "limits/time_limit", 1.0)?;
    if let (None, Some(ini)) = (package.rules.time, package.use_part("domjudge-problem.ini")) {
        package.rules.time = time_limit(&config::read_pairs(&ini)?, "timelimit", 1.0)?;
    }
    if let (None, Some(file)) = (package.rules.time, package.use_part(".timelimit")) {
        let seconds = files::read_text(&file)?.trim().parse().ok();
        let Some(time) = seconds.and_then(Limits::time_from_seconds) else {
            fail!("{}:1: it must hold {}", text::path(&file), Limits::TIME_RANGE)
        };
        package.rules.time = Some(time);
    }
    Ok(())
}

fn read_validators(
    package: &mut Package,
    yaml: &Node,
    kinds: &[&str],
    is_legacy: bool,
) -> Result<()> {
    let is_interactive = kinds.contains(&"interactive");
    let has_files = |folder: &PathBuf| !files::list(folder).is_empty();
    let mut programs: Vec<PathBuf> =
        package.use_part("output_validator").filter(has_files).into_iter().collect();
    if programs.is_empty() {
        programs =
            package.use_part("output_validators").map(|it| files::list(&it)).unwrap_or_default();
    }
    let is_asked_for = kinds.contains(&"custom") || is_interactive;
    if is_legacy && !is_asked_for && !programs.is_empty() {
        package.rules.notes.push(
            "the package's validator is not used, because problem.yaml lacks `validation: custom`"
                .to_owned(),
        );
        programs.clear();
    }
    let extra_time =
        time_limit(yaml, "limits/validation_time", 1.0)?.unwrap_or(Duration::from_secs(60));
    let validators: Vec<Validator> = programs
        .into_iter()
        .map(|path| Validator { extra_time, ..Validator::new(path, Protocol::Kattis) })
        .collect();
    if uses_constants(yaml, &validators)? {
        package
            .refuse("its validator uses the `constants` of problem.yaml, which is not supported");
    }
    package.rules.check = Some(match &validators[..] {
        [] if is_asked_for => Check::Unsupported(
            "problem.yaml asks for a validator, but the package has none".to_owned(),
        ),
        [] => Check::DefaultValidator { refuses_repeats: !is_legacy },
        [interactor] if is_interactive => {
            package.rules.interactor = Some(interactor.clone());
            Check::Interactor
        }
        _ if is_interactive => {
            Check::Unsupported("an interactive package must have one validator".to_owned())
        }
        _ => Check::Checkers(validators),
    });
    Ok(())
}

fn uses_constants(yaml: &Node, validators: &[Validator]) -> Result<bool> {
    let Some(constants) = yaml.get("constants")? else { return Ok(false) };
    for validator in validators {
        for file in walk::files_below(&validator.path)?.values() {
            let code = files::read_text(file).unwrap_or_default();
            if constants.entries()?.iter().any(|(name, _)| code.contains(&format!("{{{{{name}"))) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn refuse_unsupported(package: &mut Package, kinds: &[&str]) {
    for &kind in kinds {
        match kind {
            "pass-fail" | "scoring" | "interactive" | "default" | "custom" | "score" => {}
            "multi-pass" => package.refuse_kind("multi-pass"),
            "submit-answer" => package.refuse_kind("output-only (submit-answer)"),
            _ => package.refuse_kind(&format!("of the unknown type \"{kind}\"")),
        }
    }
    if let Some(folder) = package.use_part("include").filter(|it| !files::list(it).is_empty()) {
        package.obstacle.get_or_insert(Obstacle::LinkedGrader(folder));
    }
    if package.use_part("static_validator").is_some() {
        package
            .rules
            .notes
            .push("the package's static validator, which reads the source, is not run".to_owned());
    }
}

fn read_cases(package: &Package) -> Result<Suite> {
    let has_usual_folders =
        ["data/sample", "data/secret"].iter().any(|it| package.locate(it).is_some());
    let is_data = |key: &str| {
        let is_case = key
            .strip_prefix("data/")
            .is_some_and(|rest| !NOT_CASES.iter().any(|it| rest.starts_with(it)));
        is_case
            && !key.contains(".files/")
            && [".in", ".ans", ".out"].iter().any(|it| key.ends_with(it))
    };
    let mut suite = package.paired_cases(is_data)?;
    let is_official = |case: &Case| {
        !has_usual_folders
            || ["data/sample/", "data/secret/"].iter().any(|it| case.name.starts_with(it))
    };
    let others: Vec<String> =
        suite.cases.iter().filter(|it| !is_official(it)).map(|it| it.name.clone()).collect();
    if !others.is_empty() {
        suite.notes.push(format!(
            "not judged, because they are not in data/sample or data/secret: {}",
            text::list(&others, 3)
        ));
    }
    suite.cases.retain(is_official);
    Ok(suite)
}

/// The problem's flags, and then those of the case's own file or the nearest folder that has any.
fn validator_args(
    yaml: &Node,
    settings: &FolderSettings,
    case: &str,
    own: Option<&Node>,
) -> Result<Vec<String>> {
    let mut args = yaml.words("validator_flags")?;
    'nodes: for node in own.into_iter().chain(settings_above(settings, case)) {
        for key in ["output_validator_args", "output_validator_flags"] {
            if node.get(key)?.is_some() {
                args.extend(node.words(key)?);
                break 'nodes;
            }
        }
    }
    for arg in args.iter_mut().filter(|arg| arg.contains("{{")) {
        for (name, value) in yaml.get("constants")?.map_or(Ok(&[][..]), Node::entries)? {
            *arg = arg.replace(&format!("{{{{{name}}}}}"), value.text()?);
        }
    }
    Ok(args)
}
