//! Lists the files below a data folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::util::{Context, Result, fail, text};

const MAX_DEPTH: usize = 32;
const MAX_ENTRIES: usize = 1_000_000;

/// Files by their path below the folder, with `/` between names and a lower-case extension.
pub type Files = BTreeMap<String, PathBuf>;

#[derive(Default)]
struct Walk {
    files: Files,
    ancestors: Vec<PathBuf>,
    entries: usize,
}

/// Links are followed. Names that start with a dot are skipped.
pub fn files_below(folder: &Path) -> Result<Files> {
    let mut walk = Walk::default();
    if folder.is_dir() {
        walk.enter(folder, "")?;
    }
    Ok(walk.files)
}

/// The files among `paths`, which are in one folder.
pub fn files_in(paths: &[PathBuf]) -> Result<Files> {
    let mut walk = Walk::default();
    for path in paths.iter().filter(|path| path.is_file()) {
        walk.add_file("", &text::file_name(path), path.clone())?;
    }
    Ok(walk.files)
}

impl Walk {
    fn enter(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        let real = folder.canonicalize().context("read", folder)?;
        if self.ancestors.contains(&real) {
            return Ok(()); // It is a link back up the tree.
        } else if self.ancestors.len() > MAX_DEPTH {
            fail!("cannot read {}: it is over {MAX_DEPTH} folders deep", text::path(folder));
        }
        self.ancestors.push(real);
        for entry in fs::read_dir(folder).context("read", folder)? {
            let entry = entry.context("read", folder)?;
            let (name, path) = (text::escape(entry.file_name().as_encoded_bytes()), entry.path());
            self.entries += 1;
            if self.entries > MAX_ENTRIES {
                fail!("cannot read {}: the data has over {MAX_ENTRIES} files", text::path(folder));
            } else if name.starts_with('.') {
                continue; // Editors and macOS leave such files.
            } else if entry.file_type().is_ok_and(|kind| kind.is_file()) || !path.is_dir() {
                self.add_file(prefix, &name, path)?;
            } else if !holds_no_cases(folder, &name) {
                self.enter(&path, &format!("{prefix}{name}/"))?;
            }
        }
        self.ancestors.pop();
        Ok(())
    }

    fn add_file(&mut self, prefix: &str, name: &str, path: PathBuf) -> Result<()> {
        let key = match name.rsplit_once('.') {
            Some((stem, extension)) => format!("{prefix}{stem}.{}", extension.to_ascii_lowercase()),
            None => format!("{prefix}{name}"),
        };
        let is_data = [".in", ".out", ".ans", ".a"].iter().any(|ending| key.ends_with(ending));
        if let Some(other) = self.files.get(&key).filter(|_| is_data) {
            fail!("{} and {} name the same case", text::path(other), text::path(&path));
        }
        self.files.insert(key, path);
        Ok(())
    }
}

/// Whether the folder `name` in `parent` is a part of an archive or a Kattis package with no cases.
fn holds_no_cases(parent: &Path, name: &str) -> bool {
    matches!(name, "__MACOSX" | "invalid_input" | "invalid_output" | "valid_output")
        || (name != "data" && parent.join("problem.yaml").is_file() && parent.join("data").is_dir())
}
