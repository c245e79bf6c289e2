//! Remembers each problem's last result, for `list`. It is kept under `target`, and may be lost.

use std::fs;
use std::path::PathBuf;

use super::{Problem, Workspace, state_folder};
use crate::compile;
use crate::load::files_below;
use crate::util::files;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    New,
    Passed,
    Failed,
    /// Its files or cases differ from those last judged.
    Changed,
}

#[derive(Debug)]
pub struct LastResult {
    pub has_passed: bool,
    /// One line for a person, such as "3 of 4 passed".
    pub summary: String,
    pub version: Version,
}

/// Hashes of all that decides a problem's verdicts.
#[derive(Clone, Copy, Debug)]
pub struct Version {
    sources: u64,
    data: u64,
    /// While the data's sizes and times stay the same, the data is not read again.
    data_times: u64,
}

impl Workspace {
    pub fn last_result(&self, problem: &Problem) -> Option<LastResult> {
        let text = fs::read_to_string(self.result_file(problem)).ok()?;
        let [state, sources, data, data_times, summary, "end"] =
            text.lines().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let [sources, data, data_times] = [sources, data, data_times].map(|it| it.parse().ok());
        let version = Version { sources: sources?, data: data?, data_times: data_times? };
        Some(LastResult { has_passed: state == "passed", summary: summary.to_owned(), version })
    }

    /// A result that cannot be written is dropped, because the verdicts matter more.
    pub fn remember(&self, problem: &Problem, result: &LastResult) {
        let (file, Version { sources, data, data_times }) =
            (self.result_file(problem), result.version);
        let state = if result.has_passed { "passed" } else { "failed" };
        let text = format!("{state}\n{sources}\n{data}\n{data_times}\n{}\nend\n", result.summary);
        let _ = fs::create_dir_all(file.parent().unwrap_or(&file))
            .and_then(|()| fs::write(&file, text));
    }

    /// A new problem must not get the result of a deleted one with the same ID.
    pub(super) fn forget(&self, problem: &Problem) {
        let _ = fs::remove_file(self.result_file(problem));
    }

    fn result_file(&self, problem: &Problem) -> PathBuf {
        state_folder(Some(self)).join("results").join(&problem.id)
    }
}

impl Problem {
    pub fn state(&self, last: Option<&LastResult>) -> State {
        let Some(LastResult { has_passed, version, .. }) = last else { return State::New };
        let now = self.version(last);
        match (now.sources, now.data) == (version.sources, version.data) {
            false => State::Changed,
            true if *has_passed => State::Passed,
            true => State::Failed,
        }
    }

    pub fn version(&self, last: Option<&LastResult>) -> Version {
        let mut sources = vec![files::hash(&self.solution()), files::hash(&self.manifest())];
        for helper in ["check", "interact"].iter().filter_map(|name| self.helper(name)) {
            let texts: Vec<Vec<u8>> = compile::source_files(&helper, &[]).into_values().collect();
            sources.push(files::hash_of((helper.file_name(), texts)));
        }
        let mut data = files_below(&self.data).unwrap_or_default();
        data.insert(".timelimit".to_owned(), self.data.join(".timelimit"));
        let data_times = files::hash_times(&data.values().cloned().collect::<Vec<_>>());
        let known = last.map(|it| it.version).filter(|it| it.data_times == data_times);
        let read = || {
            files::hash_of(
                data.iter().map(|(name, file)| (name, files::hash(file))).collect::<Vec<_>>(),
            )
        };
        Version {
            sources: files::hash_of(sources),
            data: known.map_or_else(read, |it| it.data),
            data_times,
        }
    }
}
