//! What is particular to Linux: `/proc`, the launcher, and the adoption of orphans.

#[path = "launcher.rs"]
pub mod launcher;

use std::ffi::{c_int, c_long, c_short, c_ulong};
use std::os::fd::{FromRawFd, OwnedFd};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, io};

use crate::os::Usage;

pub type BlockCount = c_ulong;
pub type Microseconds = c_long;
pub const MAX_RSS_UNIT: u64 = 1024;
pub const WNOWAIT: c_int = 0x0100_0000;
pub const SIGCONT: c_int = 18;
pub const SIGSTOP: c_int = 19;
pub const SIGTSTP: c_int = 20;
pub const RLIMIT_AS: c_int = 9;

const O_CLOEXEC: c_int = 0x8_0000;
const POLLIN: c_short = 1;
const SYS_PIDFD_OPEN: c_long = 434;
const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;
const CLOCK_TICK: Duration = Duration::from_millis(10);

#[repr(C)]
struct Watch {
    descriptor: c_int,
    wanted: c_short,
    happened: c_short,
}

unsafe extern "C" {
    fn poll(watches: &mut Watch, count: c_ulong, milliseconds: c_int) -> c_int;
    fn syscall(number: c_long, ...) -> c_long;
    safe fn pipe2(ends: &mut [c_int; 2], flags: c_int) -> c_int;
    fn prctl(option: c_int, ...) -> c_int;
}

pub fn adopt_orphans() {
    // SAFETY: this option takes one integer.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

pub fn die_with_parent() {
    // SAFETY: this option takes one integer.
    unsafe { prctl(PR_SET_PDEATHSIG, super::SIGKILL as c_ulong) };
}

/// Each thread of a C++ program reserves as much as the stack limit, and Linux refuses to reserve
/// more than the machine has. So the limit is at most half of the machine's memory.
pub fn largest_stack() -> u64 {
    static LARGEST: LazyLock<u64> = LazyLock::new(|| {
        let table = fs::read_to_string("/proc/meminfo").unwrap_or_default();
        Some(bytes(&table, "MemTotal:") / 2).filter(|&half| half > 0).unwrap_or(1 << 30)
    });
    *LARGEST
}

pub fn open_pipe() -> io::Result<[c_int; 2]> {
    let mut ends = [0; 2];
    super::retry(|| pipe2(&mut ends, O_CLOEXEC)).map(|()| ends)
}

/// `None` if the kernel cannot tell: it is older than 5.3, or a container forbids the call.
pub fn exits_within(pid: c_int, time: Duration) -> Option<bool> {
    // SAFETY: this call takes two integers.
    let descriptor = unsafe { syscall(SYS_PIDFD_OPEN, pid as c_long, 0 as c_long) } as c_int;
    // SAFETY: the descriptor is new, and nothing else owns it.
    let _owner = (descriptor >= 0).then(|| unsafe { OwnedFd::from_raw_fd(descriptor) })?;
    let mut watch = Watch { descriptor, wanted: POLLIN, happened: 0 };
    // SAFETY: the count is that of the structures passed.
    let ready = unsafe { poll(&mut watch, 1, time.as_millis() as c_int) };
    (ready >= 0).then_some(ready > 0)
}

pub fn has_closed_stdout(pid: c_int) -> bool {
    let is_open = |name| fs::symlink_metadata(format!("/proc/{pid}/{name}")).is_ok();
    !is_open("fd/1") && is_open("fd")
}

/// Whether a thread of the process, or of a descendant, has a core or waits for one.
pub fn is_runnable(pid: c_int) -> bool {
    // The state comes after the name.
    let is_ready =
        |stat: String| stat.rsplit_once(") ").is_some_and(|(_, rest)| rest.starts_with('R'));
    read_for_threads(pid, "stat").any(is_ready) || children(pid).into_iter().any(is_runnable)
}

pub fn children(pid: c_int) -> Vec<c_int> {
    let lists: String = read_for_threads(pid, "children").collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

fn read_for_threads(pid: c_int, name: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| {
        read(pid, &format!("task/{}/{name}", thread.file_name().to_str()?))
    })
}

/// What a running process has used so far, with its descendants: it may be a wrapper script.
pub fn usage(pid: c_int) -> Option<Usage> {
    let mut total = usage_alone(pid)?;
    let mut busy = vec![pid];
    let mut pending = children(pid);
    while let Some(child) = pending.pop() {
        let used = usage_alone(child).unwrap_or_default();
        total = Usage { cpu: total.cpu + used.cpu, ..total.max(used) };
        // A child that has not run yet may still be on its parent's memory.
        busy.extend((!used.cpu.is_zero()).then_some(child));
        pending.extend(children(child));
    }
    if busy.len() > 1 {
        // Proportional sizes count a shared page once.
        let shares =
            busy.iter().filter_map(|&pid| Some(bytes(&read(pid, "smaps_rollup")?, "\nPss:")));
        total.memory = total.memory.max(shares.sum());
    }
    Some(total)
}

fn usage_alone(pid: c_int) -> Option<Usage> {
    let (stat, status) = (read(pid, "stat")?, read(pid, "status")?);
    // After the name: user and system time, then the same for the children it has waited for.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let ticks: u32 = times.filter_map(|ticks| ticks.parse::<u32>().ok()).sum();
    Some(Usage {
        cpu: CLOCK_TICK * ticks,
        memory: bytes(&status, "\nVmHWM:"),
        stack: bytes(&status, "\nVmStk:"),
    })
}

fn read(pid: c_int, name: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/{name}")).ok()?).into_owned())
}

/// The figure after `key`, which `/proc` gives in KiB.
fn bytes(table: &str, key: &str) -> u64 {
    let kib =
        table.split_once(key).and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    1024 * kib.unwrap_or(0)
}
