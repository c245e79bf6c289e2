//! Processes on Linux and macOS. Each child leads a process group, so one signal ends its family.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod kernel;

use std::ffi::{c_int, c_long, c_ulong};
use std::fs::{DirBuilder, File};
use std::io;
use std::os::fd::FromRawFd;
use std::os::unix::fs::DirBuilderExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::Ordering;
use std::sync::{Mutex, OnceLock, PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use super::{Bounds, Exit, INTERRUPTION, Usage};

pub const PYTHON: &str = "python3";
pub const INVALID_ACCESS: c_int = 11;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGKILL: c_int = 9;
const SIGPIPE: c_int = 13;
const SIGTERM: c_int = 15;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const RLIMIT_CPU: c_int = 0;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const P_PID: c_int = 1;
const WNOHANG: c_int = 1;
const WEXITED: c_int = 4;

/// Between looks at a child, where the kernel cannot wake us when it exits.
const NAP: Duration = Duration::from_micros(250);

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: c_long,
    microseconds: kernel::Microseconds,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user: Timeval,
    system: Timeval,
    max_rss: c_long,
    rest: [c_long; 13],
}

#[repr(C)]
struct Rlimit {
    soft: c_ulong,
    hard: c_ulong,
}

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    safe fn waitid(kind: c_int, pid: c_int, info: &mut [u64; 16], options: c_int) -> c_int;
    safe fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
}

/// How many children are ours and not yet dropped.
static RUNNING: Mutex<usize> = Mutex::new(0);
/// macOS takes two steps to make a pipe private, and no fork may come between them.
static FORKING: RwLock<()> = RwLock::new(());
/// Children that a shell left us by `exec`, such as the reader of our output. Not ours to end.
static INHERITED: OnceLock<Vec<c_int>> = OnceLock::new();

/// From now on Ctrl-C unwinds the runner, and a process that leaves its group is still ended.
pub fn take_charge() {
    extern "C" fn note(number: c_int) {
        INTERRUPTION.store(number, Ordering::Relaxed);
    }
    for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        // SAFETY: the handler only stores to an atomic.
        unsafe {
            if signal(number, note as extern "C" fn(c_int) as usize) == SIG_IGN {
                signal(number, SIG_IGN); // as `nohup` asked
            }
        }
    }
    INHERITED.get_or_init(own_children);
    kernel::adopt_orphans();
}

/// Dies of the signal that interrupted us, so that a calling shell loop stops too.
pub fn exit_if_interrupted() {
    let number = INTERRUPTION.load(Ordering::Relaxed);
    if number != 0 {
        // SAFETY: this installs no handler.
        unsafe { signal(number, SIG_DFL) };
        raise(number);
    }
}

pub struct Child {
    pid: c_int,
    is_reaped: bool,
}

impl Child {
    pub fn spawn(
        command: &mut Command,
        bounds: Bounds,
        ignores_closed_pipe: bool,
    ) -> io::Result<Child> {
        // Having a hook also forces a real fork. Without one, the child's peak memory would start
        // from the runner's.
        let prepare = move || {
            set_limit(RLIMIT_STACK, bounds.stack);
            set_limit(RLIMIT_FSIZE, bounds.output + 1);
            set_limit(RLIMIT_CORE, 0);
            // These two matter only if the runner itself is killed.
            set_limit(RLIMIT_CPU, bounds.cpu.as_secs() + 2);
            kernel::die_with_parent();
            if ignores_closed_pipe {
                // SAFETY: this installs no handler.
                unsafe { signal(SIGPIPE, SIG_IGN) };
            }
            Ok(())
        };
        // SAFETY: the hook makes only system calls, which are safe between fork and exec.
        unsafe { command.process_group(0).pre_exec(prepare) };
        *RUNNING.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        let _forking = FORKING.read();
        let spawned = command.spawn().inspect_err(|_| count_one_gone())?;
        Ok(Child { pid: spawned.id() as c_int, is_reaped: false })
    }

    /// Leaves the child unreaped, so that its ID stays reserved.
    pub fn exits_within(&self, time: Duration) -> bool {
        kernel::exits_within(self.pid, time).unwrap_or_else(|| {
            let started = Instant::now();
            while !self.has_exited() && started.elapsed() < time {
                thread::sleep(NAP);
            }
            self.has_exited()
        })
    }

    fn has_exited(&self) -> bool {
        let mut info = [0; 16];
        let options = WEXITED | WNOHANG | kernel::WNOWAIT;
        retry(|| waitid(P_PID, self.pid, &mut info, options)).is_err() || info[0] != 0
    }

    pub fn usage(&self) -> Usage {
        kernel::usage(self.pid).unwrap_or_default()
    }

    pub fn has_closed_stdout(&self) -> bool {
        kernel::has_closed_stdout(self.pid)
    }

    pub fn kill(&self) {
        kill(-self.pid, SIGKILL);
        kill(self.pid, SIGKILL);
    }

    pub fn reap(&mut self) -> io::Result<(Exit, Usage)> {
        self.is_reaped = true;
        reap(self.pid)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.is_reaped {
            self.kill();
            let _ = self.reap();
        }
        count_one_gone();
    }
}

/// Once nothing of ours is running, any child that is left is a stray that we adopted.
fn count_one_gone() {
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    *running -= 1;
    let (0, Some(inherited)) = (*running, INHERITED.get()) else { return };
    // Ending a stray hands us its children.
    let strays = || own_children().into_iter().filter(|pid| !inherited.contains(pid));
    while strays().filter(|&pid| kill(pid, SIGKILL) == 0 && reap(pid).is_ok()).count() > 0 {}
}

fn own_children() -> Vec<c_int> {
    kernel::children(std::process::id() as c_int)
}

fn reap(pid: c_int) -> io::Result<(Exit, Usage)> {
    let (mut status, mut used) = (0, Rusage::default());
    retry(|| wait4(pid, &mut status, 0, &mut used))?;
    let status = ExitStatus::from_raw(status);
    let exit = status.code().map_or(Exit::Crash(status.signal().unwrap_or(0)), Exit::Code);
    let time = |time: Timeval| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
    let memory = used.max_rss as u64 * kernel::MAX_RSS_UNIT;
    Ok((exit, Usage { cpu: time(used.user) + time(used.system), memory, stack: 0 }))
}

fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

/// Sets a limit, or as much of it as the system allows.
fn set_limit(resource: c_int, value: u64) {
    let mut limit = Rlimit { soft: 0, hard: 0 };
    if getrlimit(resource, &mut limit) == 0 {
        limit.soft = limit.hard.min(value as c_ulong);
        setrlimit(resource, &limit);
    }
}

pub fn describe_crash(signal: c_int) -> String {
    let meaning = match signal {
        4 => "SIGILL (illegal instruction)",
        6 => "SIGABRT (aborted)",
        8 => "SIGFPE (division by zero?)",
        SIGKILL => "SIGKILL",
        INVALID_ACCESS => "SIGSEGV (invalid memory access, or stack overflow)",
        SIGPIPE => "SIGPIPE (wrote to a closed pipe)",
        _ => return format!("killed by signal {signal}"),
    };
    format!("killed by {meaning}")
}

/// The reading end and the writing end.
pub fn pipe() -> io::Result<(File, File)> {
    let _no_forks = FORKING.write();
    let [read, write] = kernel::open_pipe()?;
    // SAFETY: both descriptors are new, and nothing else owns them.
    Ok(unsafe { (File::from_raw_fd(read), File::from_raw_fd(write)) })
}

/// For setting the times of a program that may be running.
pub fn open_to_touch(path: &Path) -> io::Result<File> {
    File::open(path)
}

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().mode(0o700).create(path)
}

/// Here the stack is set when the program starts, not when it is linked.
pub fn stack_link_arg(_compiler_version: &str, _bytes: u64) -> Option<String> {
    None
}

/// Whether the terminal will understand colour codes.
pub fn enable_colour() -> bool {
    true
}

/// `word` as one argument to the user's shell.
pub fn quote(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./=+,:@".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
