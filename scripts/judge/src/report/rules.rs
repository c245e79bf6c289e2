//! Says in one line which rules are used, and where each came from.

use std::time::Duration;

use crate::task::{Case, Check, Origin, RulesPatch, Task};
use crate::util::text;
use crate::util::units::{mebibytes, seconds};

pub fn line(task: &Task) -> String {
    let rules = &task.rules;
    let mut parts = vec![
        limit::<Duration>(task, rules.limits.time, |patch| patch.time, |case| case.time, seconds),
        limit::<u64>(
            task,
            rules.limits.memory,
            |patch| patch.memory,
            |case| case.memory,
            mebibytes,
        ),
    ];
    if rules.files.are_used() {
        parts.push(format!(
            "files {} ({})",
            rules.files,
            origin(task, |patch| patch.files.is_some())
        ));
    }
    if let Some(interactor) = &rules.interactor {
        let origin = origin(task, |patch| patch.interactor.is_some());
        parts.push(format!("runs the interactor {} ({origin})", text::file_name(&interactor.path)));
    }
    parts.extend(
        check(task)
            .map(|check| format!("{check} ({})", origin(task, |patch| patch.check.is_some()))),
    );
    match &task.package {
        Some(package) => format!("rules, for a {} package: {}", package.format, parts.join("; ")),
        None => format!("rules: {}", parts.join("; ")),
    }
}

fn limit<T: Copy + Ord>(
    task: &Task,
    value: T,
    of_patch: fn(&RulesPatch) -> Option<T>,
    of_case: fn(&Case) -> Option<T>,
    show: fn(T) -> String,
) -> String {
    let mut origin = origin(task, |patch| of_patch(patch).is_some()).to_owned();
    let (weaker, stronger): (Vec<_>, Vec<_>) =
        task.patches.iter().partition(|patch| patch.origin <= Origin::Package);
    if task.package.is_some() && stronger.into_iter().any(|patch| of_patch(patch).is_some()) {
        match weaker.into_iter().rev().find_map(of_patch) {
            Some(stated) if stated == value => {}
            Some(stated) => origin += &format!(", which overrides the package's {}", show(stated)),
            None => origin += ", which overrides any in the package",
        }
    }
    let own = || task.suite.cases.iter().filter_map(of_case);
    match (own().min(), own().max()) {
        (Some(least), Some(most)) => {
            let range = if least == most {
                show(least)
            } else {
                format!("{} to {}", show(least), show(most))
            };
            format!(
                "{range} for {} (package), else {} ({origin})",
                text::count(own().count(), "case"),
                show(value)
            )
        }
        _ => format!("{} ({origin})", show(value)),
    }
}

fn check(task: &Task) -> Option<String> {
    let rules = &task.rules;
    let with_args = |name: String| {
        let varies = task.suite.cases.iter().any(|case| case.validator_args.is_some());
        let words = [name].into_iter().chain(rules.validator_args.clone());
        words.collect::<Vec<_>>().join(" ")
            + if varies { ", with other flags for some cases" } else { "" }
    };
    Some(match &rules.check {
        Check::Interactor | Check::Unsupported(_) => return None,
        Check::Checkers(_) if rules.checkers().is_empty() => return None,
        Check::Compare(mode) => format!("compare {mode}"),
        Check::DefaultValidator { .. } => with_args("Kattis's default validator".to_owned()),
        Check::EqualOnly(_) => "only an output equal to the answer can be judged".to_owned(),
        Check::Checkers(checkers) => {
            let names: Vec<String> =
                checkers.iter().map(|checker| text::file_name(&checker.path)).collect();
            with_args(format!("runs the checker {}", names.join(" and ")))
        }
    })
}

/// The strongest place that sets a rule.
fn origin(task: &Task, sets: impl Fn(&RulesPatch) -> bool) -> &'static str {
    match task.patches.iter().rfind(|patch| sets(patch)).map(|patch| patch.origin) {
        None => "our default",
        Some(Origin::Format) => "the format's default",
        Some(Origin::Package) => "package",
        Some(Origin::Header) => "header",
        Some(Origin::Problem) => "beside main.rs",
        Some(Origin::Flags) => "flag",
    }
}
