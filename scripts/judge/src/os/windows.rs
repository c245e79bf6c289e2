//! Processes on Windows. Each child starts inside a job object, which ends its whole family.

use std::ffi::c_void;
pub use std::fs::hard_link as link;
use std::fs::{self, File};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::ptr::{from_mut, from_ref, null, null_mut};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use super::{Exit, HardLimits, Launch, Usage};
use crate::util::lock;

pub const EMPTY_FILE: &str = "NUL";
pub const TEMP_FOLDER: &str = ".";
pub const PYTHON: &str = "python";
/// Windows's own `tar` reads a `.zip` too.
pub const HAS_UNZIP: bool = false;
pub const ABORT: i32 = 0xC000_0409_u32 as i32;
pub const INVALID_ACCESS: i32 = 0xC000_0005_u32 as i32;

const CREATE_SUSPENDED: u32 = 0x4;
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const LIMIT_JOB_MEMORY: u32 = 0x200;
const LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const BASIC_ACCOUNTING_INFORMATION: u32 = 1;
const EXTENDED_LIMIT_INFORMATION: u32 = 9;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
const FILE_WRITE_ATTRIBUTES: u32 = 0x100;
const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;
const WAIT_TIMEOUT: u32 = 0x102;

#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    time_limits: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    active_processes: u32,
    affinity: usize,
    classes: [u32; 2],
}

#[repr(C)]
#[derive(Default)]
struct JobLimits {
    basic: BasicLimits,
    io_counters: [u64; 6],
    process_memory: usize,
    job_memory: usize,
    peaks: [usize; 2],
}

#[repr(C)]
#[derive(Default)]
struct JobAccounting {
    user: u64,
    kernel: u64,
    this_period: [u64; 2],
    counts: [u32; 4],
}

#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    rest: [usize; 7],
}

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn GetConsoleMode(console: RawHandle, mode: &mut u32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    fn CreatePipe(
        read: &mut RawHandle,
        write: &mut RawHandle,
        security: *const c_void,
        size: u32,
    ) -> i32;
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> RawHandle;
    fn SetInformationJobObject(job: RawHandle, class: u32, info: *const c_void, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: u32,
        info: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, code: u32) -> i32;
    fn WaitForSingleObject(handle: RawHandle, milliseconds: u32) -> u32;
    fn K32GetProcessMemoryInfo(process: RawHandle, counters: &mut MemoryCounters, size: u32)
    -> i32;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    // std does not hand out the thread that `ResumeThread` would need.
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// The job objects of the children that have not ended yet.
static RUNNING: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// On Ctrl-C, another thread calls `clean_up`, and the runner exits.
pub fn on_stop_request(clean_up: fn()) {
    static CLEAN_UP: OnceLock<fn()> = OnceLock::new();
    extern "system" fn stop(_event: u32) -> i32 {
        CLEAN_UP.get().inspect(|clean_up| clean_up());
        std::process::exit(130)
    }
    CLEAN_UP.get_or_init(|| clean_up);
    SetConsoleCtrlHandler(stop, 1);
}

/// After this no child can start, and no thread learns how its child ended.
pub fn kill_all_children() {
    let running = lock(&RUNNING);
    for &job in running.iter() {
        // SAFETY: a job is open for as long as it is in the list.
        unsafe { TerminateJobObject(job as RawHandle, 1) };
    }
    std::mem::forget(running);
}

pub struct Child {
    process: std::process::Child,
    /// Closing it ends the family, even if the runner is killed.
    job: OwnedHandle,
}

impl Child {
    pub fn spawn(launch: &mut Launch) -> io::Result<Child> {
        // Only the first process's memory is watched, so a distant cap covers its children.
        let job = create_job(2 * launch.bounds.memory + (4 << 30))?;
        let (command, mut running) = (launch.attach_streams(), lock(&RUNNING));
        // Suspended until it is in the job, so that no child of it can slip out.
        let mut process =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let handle = process.as_raw_handle();
        // SAFETY: both handles are open.
        let started = unsafe {
            AssignProcessToJobObject(job.as_raw_handle(), handle) != 0
                && NtResumeProcess(handle) >= 0
        };
        if let Err(error) = check(started) {
            let _ = process.kill();
            return Err(error);
        }
        running.push(job.as_raw_handle() as usize);
        Ok(Child { process, job })
    }

    pub fn exits_within(&self, time: Duration) -> bool {
        let (process, milliseconds) = (self.process.as_raw_handle(), time.as_millis() as u32);
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(process, milliseconds) != WAIT_TIMEOUT }
    }

    pub fn usage(&self) -> Usage {
        let (process, job) = (self.process.as_raw_handle(), self.job.as_raw_handle());
        let mut family = JobAccounting::default();
        let mut memory = MemoryCounters::default();
        // SAFETY: the handles are open, and each size is that of the structure passed.
        unsafe {
            K32GetProcessMemoryInfo(process, &mut memory, size_of::<MemoryCounters>() as u32);
            let (info, size) = (from_mut(&mut family).cast(), size_of::<JobAccounting>() as u32);
            QueryInformationJobObject(job, BASIC_ACCOUNTING_INFORMATION, info, size, null_mut());
        }
        let cpu = Duration::from_nanos(100 * (family.kernel + family.user));
        Usage { cpu, memory: memory.peak_working_set as u64, stack: 0 }
    }

    pub fn has_closed_stdout(&self) -> bool {
        false
    }

    pub fn is_runnable(&self) -> bool {
        false
    }

    /// Kills the child and its family, if they still run.
    pub fn end(&mut self) -> io::Result<(Exit, Usage)> {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        let code = self.process.wait()?.code().unwrap_or(1);
        let is_exception = code as u32 >> 28 == 0xC;
        Ok((if is_exception { Exit::Crash(code) } else { Exit::Code(code) }, self.usage()))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        lock(&RUNNING).retain(|&job| job != self.job.as_raw_handle() as usize);
    }
}

fn create_job(memory: u64) -> io::Result<OwnedHandle> {
    let flags = LIMIT_KILL_ON_JOB_CLOSE | LIMIT_DIE_ON_UNHANDLED_EXCEPTION | LIMIT_JOB_MEMORY;
    let limits = JobLimits {
        basic: BasicLimits { flags, ..BasicLimits::default() },
        job_memory: usize::try_from(memory).unwrap_or(usize::MAX),
        ..JobLimits::default()
    };
    // SAFETY: the handle is checked before it is owned, and the size is that of `limits`.
    unsafe {
        let raw = CreateJobObjectW(null(), null());
        check(!raw.is_null())?;
        let job = OwnedHandle::from_raw_handle(raw);
        let (info, size) = (from_ref(&limits).cast(), size_of::<JobLimits>() as u32);
        check(SetInformationJobObject(raw, EXTENDED_LIMIT_INFORMATION, info, size) != 0)?;
        Ok(job)
    }
}

fn check(succeeded: bool) -> io::Result<()> {
    if succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}

pub fn describe_crash(code: i32) -> String {
    let meaning = match code as u32 {
        0xC000_0005 => " (invalid memory access)",
        0xC000_0094 => " (division by zero)",
        0xC000_00FD => " (stack overflow)",
        0xC000_0409 => " (aborted)",
        _ => "",
    };
    format!("exception {code:#X}{meaning}")
}

/// The reading end and the writing end.
pub fn pipe() -> io::Result<(File, File)> {
    let (mut read, mut write) = (null_mut(), null_mut());
    // SAFETY: on success both handles are new, and nothing else owns them.
    unsafe {
        check(CreatePipe(&mut read, &mut write, null(), 64 * 1024) != 0)?;
        Ok((File::from_raw_handle(read), File::from_raw_handle(write)))
    }
}

/// For setting the times of a program that may be running.
pub fn open_to_touch(path: &Path) -> io::Result<File> {
    File::options().access_mode(FILE_WRITE_ATTRIBUTES).open(path)
}

/// The user's temporary folder is private already.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir(path)
}

/// Windows has no lock for a folder, so this only opens it.
pub fn lock_folder(path: &Path) -> Option<File> {
    File::options().access_mode(0).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(path).ok()
}

/// This is never known here, so only the age of a folder tells that it was left behind.
pub fn is_process_gone(_pid: u32) -> bool {
    false
}

pub fn free_space(_path: &Path) -> Option<u64> {
    None
}

pub fn make_private(_path: &Path) -> io::Result<()> {
    Ok(())
}

pub fn stop_launcher() {}

pub fn hard_limits() -> HardLimits {
    HardLimits {
        stack: u64::MAX,
        address_space: u64::MAX,
        file_size: u64::MAX,
        cpu_seconds: u64::MAX,
    }
}

/// Windows fixes the stack size at link time.
pub fn stack_link_arg(compiler_version: &str, bytes: u64) -> Option<String> {
    let bytes = bytes.min(1 << 30);
    let is_msvc = compiler_version.contains("windows-msvc");
    Some(if is_msvc { format!("/STACK:{bytes}") } else { format!("-Wl,--stack,{bytes}") })
}

/// Whether the terminal will understand colour codes.
pub fn enable_colour() -> bool {
    let enable = |console| {
        let mut mode = 0;
        // SAFETY: these fail harmlessly on a handle that is not a console.
        unsafe {
            GetConsoleMode(console, &mut mode) != 0
                && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
        }
    };
    enable(io::stdout().as_raw_handle()) | enable(io::stderr().as_raw_handle())
}

/// `word` as one argument to PowerShell.
pub fn quote(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"-_./\=+:".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', "''"))
    }
}
