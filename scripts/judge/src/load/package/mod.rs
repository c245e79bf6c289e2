//! Reads a contest's problem package: its cases, its rules and its scoring. Each format has a file.

mod hydro;
mod kattis;
mod library_checker;
mod luogu;
mod others;
mod polygon;

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use super::config::Node;
use super::{layout, walk};
use crate::task::{
    Case, Check, FileNames, Language, Limits, Obstacle, Origin, Package, PointsScale, Protocol,
    RulesPatch, Suite, Validator,
};
use crate::util::{Result, files, text};

/// A format's reader. It returns `None` if the folder is not of its format.
type ReadFormat = fn(&mut Package) -> Result<Option<Suite>>;

/// The first reader that knows the folder gets it.
const FORMATS: [(&str, ReadFormat); 7] = [
    ("Kattis", kattis::read),
    ("Polygon", polygon::read),
    ("Library Checker", library_checker::read),
    ("UOJ", others::read_uoj),
    ("CMS", others::read_cms),
    ("Hydro", hydro::read),
    ("Luogu", luogu::read),
];

/// A package has at least one of these at its top.
const CONFIGURATIONS: &str = "problem.yaml problem.xml info.toml problem.conf task.yaml config.yaml \
                              config.yml config.ini domjudge-problem.ini checker.cpp \
                              interactive_lib.cpp";

pub fn is_configuration(name: &str) -> bool {
    CONFIGURATIONS.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

pub fn read(root: &Path) -> Result<Option<(Suite, Package)>> {
    let top = files::list(root);
    if !top.iter().any(|path| is_configuration(&text::file_name(path))) {
        return Ok(None);
    }
    for (format, read) in FORMATS {
        let defaults = RulesPatch { origin: Origin::Format, ..RulesPatch::default() };
        let mut package = Package {
            format,
            root: root.components().collect(),
            defaults,
            top: top.clone(),
            ..Package::default()
        };
        if let Some(mut suite) = read(&mut package)? {
            package.rules.time =
                common_limit(&mut suite.cases, |case| &mut case.time).or(package.rules.time);
            package.rules.memory =
                common_limit(&mut suite.cases, |case| &mut case.memory).or(package.rules.memory);
            check_scoring(&mut suite);
            return Ok(Some((suite, package)));
        }
    }
    Ok(None)
}

/// A score is unknown if inputs are missing, or if a group requires one that is not there.
fn check_scoring(suite: &mut Suite) {
    let Some(scoring) = &mut suite.scoring else { return };
    let groups = scoring.root.with_inner_groups();
    let names: BTreeSet<&String> = groups.iter().map(|group| &group.name).collect();
    let mut required = groups.iter().flat_map(|group| &group.requires);
    if suite.cases.iter().any(|case| case.fault.is_some() && !case.input.is_file()) {
        scoring.unknown = Some("some of the package's inputs are missing".to_owned());
    } else if let Some(name) = required.find(|name| !names.contains(name)) {
        scoring.unknown = Some(format!("a group requires {name}, which has no cases"));
    }
}

/// If every case has a limit, the largest becomes the problem's, which `stress` uses for its inputs.
fn common_limit<T: Copy + Ord>(
    cases: &mut [Case],
    limit: fn(&mut Case) -> &mut Option<T>,
) -> Option<T> {
    let all: Option<Vec<T>> = cases.iter_mut().map(|case| *limit(case)).collect();
    let largest = all?.into_iter().max()?;
    for case in cases {
        limit(case).take_if(|it| *it == largest);
    }
    Some(largest)
}

impl Package {
    /// The file or folder at `path`, if it is there. A path that leaves the package is never there.
    fn locate(&self, path: &str) -> Option<PathBuf> {
        let path = path.replace('\\', "/");
        let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if path.is_empty() || !Path::new(&path).components().all(is_inside) {
            return None;
        }
        let exact = Some(self.root.join(&path).components().collect::<PathBuf>())
            .filter(|it| it.symlink_metadata().is_ok());
        let has_name =
            |it: &&PathBuf| it.file_name().is_some_and(|name| name.eq_ignore_ascii_case(&path));
        exact.or_else(|| self.top.iter().find(has_name).cloned())
    }

    /// As `locate`, for something that the rules depend on. It is added to `parts`.
    fn use_part(&mut self, path: &str) -> Option<PathBuf> {
        let found = self.locate(path)?;
        self.parts.insert(found.clone());
        Some(found)
    }

    /// The part that `node` names.
    fn named_part(&mut self, node: &Node) -> Result<PathBuf> {
        let name = node.text()?;
        self.use_part(name).ok_or_else(|| node.error(&format!("the package has no file {name}")))
    }

    /// The path of `file` below the root, with `/` between names.
    fn name_of(&self, file: &Path) -> String {
        let parts = file.strip_prefix(&self.root).unwrap_or(file).iter();
        parts.map(|part| text::escape(part.as_encoded_bytes())).collect::<Vec<_>>().join("/")
    }

    /// The cases that the layouts find in the files that `keep` chooses, with their numbers.
    fn paired_cases(&self, keep: impl Fn(&str) -> bool) -> Result<Suite> {
        let mut files = walk::files_below(&self.root)?;
        // `stress` saves its cases at the top. They belong to no group.
        files.retain(|key, path| {
            keep(key) && !key.starts_with("stress-") && !self.parts.contains(path)
        });
        let mut suite = layout::pair(&files, self.root.clone())?;
        for (id, case) in suite.cases.iter_mut().enumerate() {
            case.id = Some(id);
        }
        Ok(suite)
    }

    /// Luogu and Hydro take only numbered files at the top, and those that `is_listed` chooses.
    /// If there are none, the folder was not made for them, and `all` of its cases count.
    fn numbered_cases(&self, all: &Suite, is_listed: impl Fn(&str) -> bool) -> Result<Suite> {
        let is_numbered =
            |key: &str| !key.contains('/') && key.contains(|c: char| c.is_ascii_digit());
        let mut own = self.paired_cases(|key| is_numbered(key) || is_listed(key))?;
        if own.cases.is_empty() {
            return Ok(all.clone());
        }
        let inputs: BTreeSet<&PathBuf> = own.cases.iter().map(|case| &case.input).collect();
        let others =
            all.cases.iter().filter(|it| it.name.contains('/') && !inputs.contains(&it.input));
        let names: Vec<String> = others.map(|case| case.name.clone()).collect();
        if !names.is_empty() {
            own.notes.push(format!(
                "not judged, because they are in a folder: {}",
                text::list(&names, 3)
            ));
        }
        Ok(own)
    }

    /// A case that stands for all the inputs that are missing from `folder`.
    fn missing_inputs(&self, folder: &str, fault: String) -> Case {
        Case {
            name: folder.to_owned(),
            input: self.root.join(folder),
            fault: Some(fault),
            ..Case::default()
        }
    }

    /// `testlib.h` is looked for beside the helper, and then in the places where packages keep it.
    fn testlib_validator(&mut self, path: PathBuf, points: PointsScale) -> Validator {
        let name = path.extension().unwrap_or_default();
        if Language::of(&path).is_none() && !["", "exe", "sh"].iter().any(|it| name == *it) {
            self.refuse(&format!(
                "{} is in a language that the runner does not build",
                text::file_name(&path)
            ));
        }
        let usual = ["../../common", "../common"].map(|place| self.root.join(place));
        let inside = [self.root.clone()]
            .into_iter()
            .chain(self.top.iter().filter(|it| it.is_dir()).cloned());
        let mut header_folders: Vec<PathBuf> = inside.chain(usual).collect();
        header_folders.retain(|folder| folder.join("testlib.h").is_file());
        Validator { points, header_folders, ..Validator::new(path, Protocol::Testlib) }
    }

    pub(super) fn search_headers_in(&mut self, folder: &Path) {
        let checkers = match &mut self.rules.check {
            Some(Check::Checkers(checkers)) => &mut checkers[..],
            _ => &mut [],
        };
        for helper in checkers.iter_mut().chain(&mut self.rules.interactor) {
            helper.header_folders.push(folder.to_owned());
        }
    }

    /// The solution needs this file of the package in order to build.
    fn refuse_grader(&mut self, path: &str) {
        let grader = self.use_part(path).unwrap_or_else(|| self.root.join(path));
        self.obstacle.get_or_insert(Obstacle::LinkedGrader(grader));
    }

    fn refuse(&mut self, reason: &str) {
        self.obstacle.get_or_insert(Obstacle::Kind(reason.to_owned()));
    }

    fn refuse_kind(&mut self, kind: &str) {
        self.refuse(&format!("this problem is {kind}, which is not supported"));
    }
}

/// A time limit whose number counts units of so many seconds.
fn time_limit(node: &Node, path: &str, unit: f64) -> Result<Option<Duration>> {
    node.parsed(path, "a time from 1 ms to 3600 s", |text| {
        Limits::time_from_seconds(text.parse::<f64>().ok()? * unit)
    })
}

/// A memory limit whose number counts units of so many MiB.
fn memory_limit(node: &Node, path: &str, unit: f64) -> Result<Option<u64>> {
    node.parsed(path, "a size from 1 MiB to 64 GiB", |text| {
        Limits::memory_from_mib(text.parse::<f64>().ok()? * unit)
    })
}

/// Refuses a name for the solution's input or output that has a folder in it.
fn plain_name(node: &Node, ending: &str) -> Result<String> {
    let name = format!("{}{ending}", node.text()?.trim());
    if !FileNames::is_plain(&name) {
        return Err(node.error(&format!("\"{name}\" is not a plain file name")));
    }
    Ok(name)
}

/// Fills the gaps in `points` with what is left of `total`, in whole points. The last get any extra.
fn share_points(total: f64, points: &[Option<f64>]) -> Vec<f64> {
    let left = (total - points.iter().flatten().sum::<f64>()).max(0.0);
    let gaps = points.iter().filter(|it| it.is_none()).count() as f64;
    let mut shares = (0..).map(|index| ((left + f64::from(index)) / gaps).floor());
    points.iter().map(|it| it.or_else(|| shares.next()).unwrap_or(0.0)).collect()
}
