//! How a run ended.

use std::fmt;
use std::time::Duration;

use super::system;
use crate::util::units::{mebibytes, seconds};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Code(i32),
    /// A signal, or a Windows exception.
    Crash(i32),
    Stopped(Stop),
}

/// Why the runner ended a program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Cpu(Duration),
    Wall(Duration),
    /// As `Wall`, but the program was ready to run for most of that time.
    MachineBusy(Duration),
    Memory(u64),
    Output(u64),
    Cancelled,
}

impl Exit {
    pub const SUCCESS: Exit = Exit::Code(0);

    pub const ABORT: Exit = Exit::Crash(system::ABORT);

    pub fn is_invalid_access(self) -> bool {
        self == Exit::Crash(system::INVALID_ACCESS)
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Exit::Code(code) => write!(f, "exit code {code}"),
            Exit::Crash(code) => f.write_str(&system::describe_crash(code)),
            Exit::Stopped(stop) => match stop {
                Stop::Cpu(time) | Stop::Wall(time) => {
                    write!(f, "still running after {}", seconds(time))
                }
                Stop::MachineBusy(time) => {
                    write!(f, "still running after {}, on a busy machine", seconds(time))
                }
                Stop::Memory(bytes) => write!(f, "used over {}", mebibytes(bytes)),
                Stop::Output(bytes) => write!(f, "printed over {}", mebibytes(bytes)),
                Stop::Cancelled => write!(f, "stopped"),
            },
        }
    }
}
