//! `test --watch`: judges again whenever a source or a case changes.
//!
//! It polls the files by path. That works on every system, and after a save by rename.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use crate::compile;
use crate::judge::Status;
use crate::process::RunFolder;
use crate::report::terminal::{self, Stream};
use crate::task::{Language, Solution, Task};
use crate::util::Result;
use crate::util::files::hash_times;

const POLL_INTERVAL: Duration = Duration::from_millis(150);
/// After a look at the files, the next waits this many times as long. That keeps the CPU use low.
const REST_FACTOR: u32 = 40;

/// What the files looked like at one time.
struct Snapshot {
    /// The solutions and the helpers. They are few, so they are polled more often than the cases.
    programs: Vec<PathBuf>,
    programs_hash: u64,
    /// The files of the cases, and the folders in which a new file would change the tasks.
    data: Vec<PathBuf>,
    /// Their sizes and times. While that stays the same, the tasks are not read again.
    data_times: u64,
    /// The tasks' rules, errors and cases.
    tasks_hash: u64,
    has_error: bool,
}

/// Only a signal ends this.
pub fn watch(
    tasks: impl Fn() -> Result<Vec<Result<Task>>>,
    judge: impl Fn() -> Result<Status>,
) -> Result<Status> {
    loop {
        // This is taken before judging, so that a save during the judging counts as a change.
        let judged = Snapshot::take(&tasks);
        if let Err(error) = judge() {
            terminal::error(&error.to_string());
        }
        terminal::check_stdout()?;
        RunFolder::remove_spares();
        Stream::Stderr.say("watching for changes; Ctrl-C stops\n");
        judged.wait_for_change(&tasks);
    }
}

impl Snapshot {
    fn take(tasks: impl Fn() -> Result<Vec<Result<Task>>>) -> Snapshot {
        let (mut programs, mut data, mut folders) = (Vec::new(), Vec::new(), BTreeSet::new());
        let (mut hasher, mut has_error) = (DefaultHasher::new(), false);
        for task in tasks().unwrap_or_else(|error| vec![Err(error)]) {
            let Ok(task) = task.inspect_err(|error| error.to_string().hash(&mut hasher)) else {
                has_error = true;
                continue;
            };
            format!("{:?}", (&task.rules, &task.suite)).hash(&mut hasher);
            folders.extend(task.package.iter().flat_map(|package| package.parts.clone()));
            programs.extend(task.rules.validators().map(|validator| validator.path.clone()));
            match task.solution {
                Solution::Source(source) => {
                    folders.extend(source.ancestors().skip(1).take(2).map(PathBuf::from));
                    folders.insert(source.with_file_name("Cargo.toml"));
                    programs.push(source);
                }
                Solution::Program(it) => {
                    programs.extend(it.args.into_iter().map(PathBuf::from).chain([it.path]))
                }
            }
            for case in task.suite.cases {
                folders.extend(case.input.parent().map(PathBuf::from));
                data.extend(case.answer.into_iter().chain([case.input]));
            }
            folders.insert(task.suite.folder);
        }
        hash_times(&data).hash(&mut hasher);
        data.extend(folders);
        let (programs_hash, data_times) = (hash_programs(&programs), hash_times(&data));
        Snapshot {
            programs,
            programs_hash,
            data,
            data_times,
            tasks_hash: hasher.finish(),
            has_error,
        }
    }

    fn wait_for_change(mut self, tasks: impl Fn() -> Result<Vec<Result<Task>>>) {
        let mut next_look_at_data = Instant::now();
        loop {
            let started = Instant::now();
            if hash_programs(&self.programs) != self.programs_hash {
                break;
            }
            thread::sleep(POLL_INTERVAL.max(started.elapsed() * REST_FACTOR * 2));
            let started = Instant::now();
            if started < next_look_at_data {
                continue;
            } else if self.has_error || hash_times(&self.data) != self.data_times {
                let now = Snapshot::take(&tasks);
                if now.tasks_hash != self.tasks_hash {
                    break;
                }
                self.data_times = now.data_times;
            }
            next_look_at_data = started + started.elapsed() * REST_FACTOR;
        }
        // The editor has finished saving once the files are unchanged for two polls.
        let mut last = None;
        while last.replace(hash_programs(&self.programs)) != last {
            thread::sleep(POLL_INTERVAL / 3);
        }
    }
}

/// Sources count by their text. Other programs may be large, so they count by size and time.
fn hash_programs(files: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for file in files.iter().filter(|file| !file.is_dir()) {
        match Language::of(file) {
            Some(_) => compile::source_files(file, &[]).hash(&mut hasher),
            None => hash_times(std::slice::from_ref(file)).hash(&mut hasher),
        }
    }
    hasher.finish()
}
