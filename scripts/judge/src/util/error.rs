//! Why a command could not go on. A solution that fails a case is a verdict, not an error.

use std::path::Path;
use std::{fmt, io};

use super::text;

pub type Result<T> = std::result::Result<T, Error>;

/// Each holds a message for the user. `--json` shows the first as `CE`, and the others as `JE`.
#[derive(Clone, Debug)]
pub enum Error {
    /// The solution does not compile. The exit status is 1, and for the others it is 2.
    Compile(String),
    /// The problem's own judging is broken or not supported, as when its checker does not compile.
    Judge(String),
    /// The user has to mend something first, such as a flag, a header or a missing file.
    Other(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Error::Compile(message) | Error::Judge(message) | Error::Other(message)) = self;
        f.write_str(message)
    }
}

/// Returns an [`Error::Other`] with a formatted message.
macro_rules! fail {
    ($($message:tt)*) => { return Err($crate::util::Error::Other(format!($($message)*))) };
}
pub(crate) use fail;

pub trait Context<T> {
    /// Turns an I/O error into "cannot `action` `path`: cause".
    fn context(self, action: &str, path: &Path) -> Result<T>;
}

impl<T> Context<T> for io::Result<T> {
    fn context(self, action: &str, path: &Path) -> Result<T> {
        self.map_err(|cause| Error::Other(format!("cannot {action} {}: {cause}", text::path(path))))
    }
}
