//! Finds the headers that a C or C++ source brings along.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::read_source;

/// The text of `source`, and of each local file that a `#` line names, however indirectly.
/// Asking the compiler would take as long as a hundred cases, and one file too many does no harm.
pub fn source_files(source: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    let mut pending = vec![source.to_owned()];
    while let Some(file) = pending.pop() {
        let Some(real) = file.canonicalize().ok().filter(|real| !files.contains_key(real)) else {
            continue;
        };
        let Ok(code) = read_source(&file) else { continue };
        for line in String::from_utf8_lossy(&code).lines() {
            if line.trim_start_matches(['\u{feff}', ' ', '\t']).starts_with('#')
                || line.contains("#include")
            {
                for name in line.split(['"', '<', '>']).skip(1).step_by(2) {
                    pending.extend([&file, source].map(|beside| beside.with_file_name(name)));
                }
            }
        }
        files.insert(real, code);
    }
    files
}
