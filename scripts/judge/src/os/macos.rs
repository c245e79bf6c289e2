//! What is particular to macOS. It cannot adopt orphans, so only a child's group is ended.

use std::ffi::c_int;
use std::io;
use std::time::Duration;

use crate::os::Usage;

pub type BlockCount = u32;
pub type Microseconds = i32;
pub const MAX_RSS_UNIT: u64 = 1;
pub const WNOWAIT: c_int = 0x20;
pub const SIGSTOP: c_int = 17;
pub const SIGTSTP: c_int = 18;
pub const SIGCONT: c_int = 19;
pub const RLIMIT_AS: c_int = 5;

const F_SETFD: c_int = 2;
const FD_CLOEXEC: c_int = 1;
const RUSAGE_INFO_V0: c_int = 0;

#[repr(C)]
#[derive(Default)]
struct RusageInfoV0 {
    uuid: [u8; 16],
    user_ticks: u64,
    system_ticks: u64,
    wakeups_pageins_wired: [u64; 4],
    resident_size: u64,
    footprint_start_exit: [u64; 3],
}

/// Nanoseconds for each tick, as a fraction.
#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

unsafe extern "C" {
    safe fn pipe(ends: &mut [c_int; 2]) -> c_int;
    safe fn mach_timebase_info(timebase: &mut Timebase) -> c_int;
    fn fcntl(descriptor: c_int, command: c_int, ...) -> c_int;
    fn proc_pid_rusage(pid: c_int, flavor: c_int, info: &mut RusageInfoV0) -> c_int;
}

/// macOS has no launcher: the runner starts every program itself.
pub mod launcher {
    use crate::os::Launch;
    use crate::os::system::ChildSetup;

    pub fn start() {}

    pub fn stop() {}

    pub fn spawn(_launch: &Launch, _setup: ChildSetup) -> Option<std::io::Result<i32>> {
        None
    }
}

pub fn largest_stack() -> u64 {
    u64::MAX
}

pub fn adopt_orphans() {}

pub fn die_with_parent() {}

pub fn children(_pid: c_int) -> Vec<c_int> {
    Vec::new()
}

pub fn exits_within(_pid: c_int, _time: Duration) -> Option<bool> {
    None
}

pub fn is_runnable(_pid: c_int) -> bool {
    false
}

pub fn has_closed_stdout(_pid: c_int) -> bool {
    false
}

pub fn open_pipe() -> io::Result<[c_int; 2]> {
    let mut ends = [0; 2];
    super::retry(|| pipe(&mut ends))?;
    for end in ends {
        // SAFETY: the descriptor is ours, and this command takes one integer.
        unsafe { fcntl(end, F_SETFD, FD_CLOEXEC) };
    }
    Ok(ends)
}

/// What a running process has used so far.
pub fn usage(pid: c_int) -> Option<Usage> {
    let mut info = RusageInfoV0::default();
    // SAFETY: `info` has the layout of this flavor.
    super::retry(|| unsafe { proc_pid_rusage(pid, RUSAGE_INFO_V0, &mut info) }).ok()?;
    let mut timebase = Timebase { numerator: 1, denominator: 1 };
    mach_timebase_info(&mut timebase);
    let ticks = info.user_ticks + info.system_ticks;
    let cpu = Duration::from_nanos(ticks) * timebase.numerator / timebase.denominator;
    Some(Usage { cpu, memory: info.resident_size, stack: 0 })
}
