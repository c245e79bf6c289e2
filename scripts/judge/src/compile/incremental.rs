//! The folders in which rustc keeps its work between two quick builds of a source.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::os;
use crate::util::files;

/// Each folder takes several MiB, so only those of the latest sources are kept.
const KEPT_FOLDERS: usize = 2;

/// rustc uses its earlier work only if it runs in the same folder. So the folder is locked.
pub struct IncrementalFolder {
    pub path: PathBuf,
    _lock: File,
}

impl IncrementalFolder {
    /// `None` if another run is using it.
    pub fn lock(parent: &Path, source: &Path) -> Option<IncrementalFolder> {
        let path = parent.join(format!("{:016x}", files::hash_of(source)));
        fs::create_dir_all(&path).ok()?;
        let lock = os::lock_folder(&path)?;
        lock.set_modified(SystemTime::now()).ok()?;
        let mut folders = files::list(parent);
        folders.sort_by_key(|folder| folder.metadata().and_then(|info| info.modified()).ok());
        for old in folders.iter().rev().skip(KEPT_FOLDERS) {
            if let Some(_unused) = os::lock_folder(old) {
                let _ = fs::remove_dir_all(old);
            }
        }
        Some(IncrementalFolder { path, _lock: lock })
    }
}
