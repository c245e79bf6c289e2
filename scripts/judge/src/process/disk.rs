//! Notices a full disk. It cuts a program's output short, and the program is not to blame.

use std::fs;

use super::RunFolder;
use super::scratch::temp_folder;
use crate::os;
use crate::util::{MIB, Result, fail, text};

/// The space that one run may need for its input and its outputs.
const SPACE_FOR_A_RUN: u64 = 256 * MIB;
const TRIAL_WRITE: usize = 16 * 1024;

/// How many of `jobs` programs may run at once. With little space they run one at a time, because
/// one could fill the disk and free it again before `check_disk` looks for another.
pub fn jobs_that_fit_on_disk(jobs: usize) -> usize {
    let free = os::free_space(&temp_folder()).unwrap_or(u64::MAX);
    (jobs as u64).min(free / SPACE_FOR_A_RUN).max(1) as usize
}

impl RunFolder {
    /// Fails if the disk is full. Call it after a run that failed, while its files still exist.
    pub fn check_disk(&self) -> Result<()> {
        let trial = self.stdout.with_file_name("trial");
        let written = fs::write(&trial, [1; TRIAL_WRITE]);
        let _ = fs::remove_file(&trial);
        if let Err(cause) = written {
            let place = text::path(self.work.ancestors().nth(2).unwrap_or(&self.work));
            fail!("the disk that holds {place} is full, so output may have been lost: {cause}");
        }
        Ok(())
    }
}
