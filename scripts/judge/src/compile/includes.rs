//! Finds the other files that a source uses. For C and C++, the compiler lists them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::{COMPILE_TIME, Settings, extra_flags, python};
use crate::process::{Bounds, Job, Program};
use crate::task::Language;
use crate::util::{Result, files, lock};

/// The headers of a source, and the sizes and times that they had when the compiler listed them.
struct Listing {
    headers: Vec<PathBuf>,
    times: u64,
}

/// `--watch` asks several times a second, and the compiler is too slow for that.
static LISTINGS: Mutex<BTreeMap<PathBuf, Listing>> = Mutex::new(BTreeMap::new());

/// The text of `source` and of every file that it uses, except the system's, by their real paths.
pub fn source_files(source: &Path, header_folders: &[PathBuf]) -> BTreeMap<PathBuf, Vec<u8>> {
    let headers = match Language::of(source) {
        Some(Language::Python) => return python::with_modules(source),
        Some(language @ (Language::C | Language::Cpp)) => {
            own_headers(source, language, header_folders)
        }
        _ => Vec::new(),
    };
    let read = |file: &Path| Some((file.canonicalize().ok()?, files::read(file).ok()?));
    headers.iter().map(PathBuf::as_path).chain([source]).filter_map(read).collect()
}

fn own_headers(source: &Path, language: Language, header_folders: &[PathBuf]) -> Vec<PathBuf> {
    let folders = [&[source.with_file_name(".")], header_folders].concat();
    // A folder's time changes when a missing header is added to it.
    let times = |headers: &[PathBuf]| {
        files::hash_times(&[headers, &folders, &[source.to_owned()]].concat())
    };
    let mut listings = lock(&LISTINGS);
    if listings.get(source).is_none_or(|listing| listing.times != times(&listing.headers)) {
        let ask = || {
            let compiler = Program::at(Settings::default().compiler(language)?);
            let mut job = Job::new(&compiler, Bounds::generous(COMPILE_TIME))?;
            // `-MM` leaves out the system's headers, and `-MG` goes on after a missing one.
            job.launch.command.current_dir(".").args(["-MM", "-MG", "-DONLINE_JUDGE"]).arg(source);
            for folder in &folders {
                job.launch.command.arg("-I").arg(folder);
            }
            job.launch.command.args(extra_flags(language));
            read_listing(job)
        };
        let headers = ask().unwrap_or_else(|_| included_headers(source, &folders));
        listings.insert(source.to_owned(), Listing { times: times(&headers), headers });
    }
    listings[source].headers.clone()
}

/// Follows the `#include` lines. `new` must copy the headers even where no compiler is installed.
fn included_headers(source: &Path, folders: &[PathBuf]) -> Vec<PathBuf> {
    let (mut headers, mut pending) = (Vec::new(), vec![source.to_owned()]);
    while let Some(file) = pending.pop() {
        let code = files::read_text(&file).unwrap_or_default();
        let lines = code.lines().filter(|line| line.contains('#') && line.contains("include"));
        for name in lines.filter_map(|line| line.split(['"', '<', '>']).nth(1)) {
            let others = folders.iter().map(|folder| folder.join(name));
            let mut places = [file.with_file_name(name)].into_iter().chain(others);
            let found = places.find_map(|place| place.canonicalize().ok());
            if let Some(header) = found.filter(|header| !headers.contains(header)) {
                headers.push(header.clone());
                pending.push(header);
            }
        }
    }
    headers
}

/// Runs a compiler with `-M` or `-MM`. It prints rules for `make`, such as `a.o: a.c my\ lib.h`.
pub fn read_listing(job: Job) -> Result<Vec<PathBuf>> {
    let rules = files::read_text(&job.run()?.folder.stdout)?;
    // No path holds a zero, so it can stand for a space that is part of a name.
    let rules = rules.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let names = rules.split_ascii_whitespace().filter(|word| *word != "\\" && !word.ends_with(':'));
    Ok(names.map(|name| PathBuf::from(name.replace('\0', " "))).collect())
}
