//! What is particular to Linux: `/proc`, and the adoption of orphans.

use std::ffi::{c_int, c_long, c_ulong};
use std::time::Duration;
use std::{fs, io};

use crate::process::Usage;

pub type Microseconds = c_long;
pub const MAX_RSS_UNIT: u64 = 1024;
pub const WNOWAIT: c_int = 0x0100_0000;

const O_CLOEXEC: c_int = 0x8_0000;
const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;
const CLOCK_TICK: Duration = Duration::from_millis(10);

unsafe extern "C" {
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

pub fn open_pipe() -> io::Result<[c_int; 2]> {
    let mut ends = [0; 2];
    super::retry(|| pipe2(&mut ends, O_CLOEXEC)).map(|()| ends)
}

/// The children of the process's first thread, which is also the one that adopts orphans.
pub fn children(pid: c_int) -> Vec<c_int> {
    let list = fs::read_to_string(format!("/proc/{pid}/task/{pid}/children")).unwrap_or_default();
    list.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

/// What a running process has used so far, with its children: it may be a wrapper script.
pub fn usage(pid: c_int) -> Option<Usage> {
    let read = |name| {
        Some(String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/{name}")).ok()?).into_owned())
    };
    let (stat, status) = (read("stat")?, read("status")?);
    // After the name: user and system time, then the same for the children it has waited for.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let ticks: u32 = times.filter_map(|ticks| ticks.parse::<u32>().ok()).sum();
    let bytes = |key| {
        let kib = status
            .split_once(key)
            .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
        1024 * kib.unwrap_or(0_u64)
    };
    let own =
        Usage { cpu: CLOCK_TICK * ticks, memory: bytes("\nVmHWM:"), stack: bytes("\nVmStk:") };
    let children = children(pid).into_iter().filter_map(usage);
    Some(
        children.fold(own, |total, child| Usage { cpu: total.cpu + child.cpu, ..total.max(child) }),
    )
}
