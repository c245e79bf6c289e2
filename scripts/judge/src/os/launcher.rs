//! A small process that starts every program on Linux.
//!
//! A child that the runner forks starts with the runner's size as its peak memory, and the fork
//! gets slower as the runner grows. So the runner forks this process once, while it is still small.
//! The programs that it starts are children of the runner, which waits for them as usual.

use std::collections::BTreeMap;
use std::env;
use std::ffi::{CStr, OsString, c_char, c_int, c_void};
use std::io::{self, IoSliceMut, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::sync::Mutex;

use crate::os::Launch;
use crate::os::system::{ChildSetup, reap};
use crate::util::lock;

const SOL_SOCKET: c_int = 1;
const SCM_RIGHTS: c_int = 1;
const MSG_CMSG_CLOEXEC: c_int = 0x4000_0000;
const SIGCHLD: c_int = 17;
const CLONE_VM: c_int = 0x100;
const CLONE_VFORK: c_int = 0x4000;
const CLONE_PARENT: c_int = 0x8000;
const CHILD_STACK: usize = 256 * 1024;

/// `cmsghdr`, with the child's stdin, stdout and stderr as its data.
#[repr(C)]
struct Streams {
    length: usize,
    level: c_int,
    kind: c_int,
    descriptors: [c_int; 3],
}

/// `msghdr`.
#[repr(C)]
struct Message<'a> {
    address: usize,
    address_length: u32,
    data: &'a mut IoSliceMut<'a>,
    data_count: usize,
    streams: &'a mut Streams,
    streams_length: usize,
    flags: c_int,
}

unsafe extern "C" {
    fn fork() -> c_int;
    fn clone(
        run: extern "C" fn(*mut c_void) -> c_int,
        stack: *mut c_void,
        flags: c_int,
        argument: *mut c_void,
        ...
    ) -> c_int;
    fn sendmsg(socket: c_int, message: &mut Message, flags: c_int) -> isize;
    fn recvmsg(socket: c_int, message: &mut Message, flags: c_int) -> isize;
    fn dup2(from: c_int, to: c_int) -> c_int;
    fn chdir(folder: *const c_char) -> c_int;
    fn execvpe(
        program: *const c_char,
        args: *const *const c_char,
        variables: *const *const c_char,
    ) -> c_int;
    safe fn setpgid(pid: c_int, group: c_int) -> c_int;
    safe fn _exit(code: c_int) -> !;
}

struct Launcher {
    pid: c_int,
    socket: UnixStream,
}

static LAUNCHER: Mutex<Option<Launcher>> = Mutex::new(None);

/// Call this from a thread that never ends: Linux kills the programs when that thread does.
pub fn start() {
    let Ok((socket, other_end)) = UnixStream::pair() else { return };
    // SAFETY: the new process uses no lock that another thread of the runner could hold now.
    match unsafe { fork() } {
        -1 => {}
        0 => {
            drop(socket);
            setpgid(0, 0); // In a group of its own, it gets no Ctrl-C or Ctrl-Z.
            let mut stack = vec![0_u128; CHILD_STACK / 16];
            while serve(&other_end, &mut stack).is_some() {}
            _exit(0)
        }
        pid => *lock(&LAUNCHER) = Some(Launcher { pid, socket }),
    }
}

pub fn stop() {
    if let Some(Launcher { pid, socket }) = lock(&LAUNCHER).take() {
        let _ = socket.shutdown(std::net::Shutdown::Both);
        let _ = reap(pid);
    }
}

/// Returns the child's ID, or `None` if the caller has to start the program itself.
pub fn spawn(launch: &Launch, setup: ChildSetup) -> Option<io::Result<c_int>> {
    let streams = [launch.stdin.as_ref()?, launch.stdout.as_ref()?, launch.stderr.as_ref()?];
    let request = encode(launch, setup);
    let launcher = lock(&LAUNCHER);
    let mut socket = &launcher.as_ref()?.socket;
    let mut length = request.len().to_ne_bytes();
    pass_streams(socket, &mut length, Some(streams.map(AsRawFd::as_raw_fd)))?;
    socket.write_all(&request).ok()?;
    let mut read_number = || {
        let mut bytes = [0; 4];
        socket.read_exact(&mut bytes).ok().map(|()| c_int::from_ne_bytes(bytes))
    };
    match (read_number()?, read_number()?) {
        (-1, _) => None,
        (pid, 0) => Some(Ok(pid)),
        (pid, error) => Some(reap(pid).and(Err(io::Error::from_raw_os_error(error)))),
    }
}

/// A request is a list of C strings: five numbers, the folder, the arguments and the variables.
fn encode(launch: &Launch, setup: ChildSetup) -> Vec<u8> {
    let command = &launch.command;
    let mut variables: BTreeMap<OsString, OsString> = env::vars_os().collect();
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => variables.insert(name.into(), value.into()),
            None => variables.remove(name),
        };
    }
    let mut request = Vec::new();
    let mut add = |parts: &[&[u8]]| request.extend(parts.concat().into_iter().chain([0]));
    let ChildSetup { stack, output, cpu_seconds, ignores_closed_pipe } = setup;
    let arg_count = 1 + command.get_args().len() as u64;
    for number in [stack, output, cpu_seconds, ignores_closed_pipe.into(), arg_count] {
        add(&[number.to_string().as_bytes()]);
    }
    add(&[command.get_current_dir().unwrap_or(".".as_ref()).as_os_str().as_encoded_bytes()]);
    for arg in [command.get_program()].into_iter().chain(command.get_args()) {
        add(&[arg.as_encoded_bytes()]);
    }
    for (name, value) in &variables {
        add(&[name.as_encoded_bytes(), b"=", value.as_encoded_bytes()]);
    }
    request
}

/// Sends `data` with the three descriptors. With `None` it receives both.
fn pass_streams(
    socket: &UnixStream,
    data: &mut [u8],
    sent: Option<[c_int; 3]>,
) -> Option<[c_int; 3]> {
    let length = std::mem::offset_of!(Streams, descriptors) + size_of::<[c_int; 3]>();
    let descriptors = sent.unwrap_or([-1; 3]);
    let mut streams = Streams { length, level: SOL_SOCKET, kind: SCM_RIGHTS, descriptors };
    let expected = data.len() as isize;
    let mut message = Message {
        address: 0,
        address_length: 0,
        data: &mut IoSliceMut::new(data),
        data_count: 1,
        streams: &mut streams,
        streams_length: size_of::<Streams>(),
        flags: 0,
    };
    // SAFETY: each length in `message` is that of the memory beside it.
    let passed = unsafe {
        match sent {
            Some(_) => sendmsg(socket.as_raw_fd(), &mut message, 0),
            None => recvmsg(socket.as_raw_fd(), &mut message, MSG_CMSG_CLOEXEC),
        }
    };
    (passed == expected && !streams.descriptors.contains(&-1)).then_some(streams.descriptors)
}

/// What the new child needs. It shares the launcher's memory until it calls `exec`.
struct Start<'a> {
    setup: ChildSetup,
    streams: [OwnedFd; 3],
    folder: &'a CStr,
    args: Vec<*const c_char>,
    variables: Vec<*const c_char>,
    /// The child sets this if it cannot run the program.
    error: c_int,
}

/// Answers one request with the child's ID and error number.
fn serve(mut socket: &UnixStream, stack: &mut [u128]) -> Option<()> {
    let mut length = [0; size_of::<usize>()];
    // SAFETY: the descriptors are new, and nothing else owns them.
    let streams = pass_streams(socket, &mut length, None)?
        .map(|descriptor| unsafe { OwnedFd::from_raw_fd(descriptor) });
    let mut request = vec![0; usize::from_ne_bytes(length)];
    socket.read_exact(&mut request).ok()?;
    let mut strings =
        request.split_inclusive(|&byte| byte == 0).flat_map(CStr::from_bytes_with_nul);
    let mut number = || strings.next()?.to_str().ok()?.parse::<u64>().ok();
    let setup = ChildSetup {
        stack: number()?,
        output: number()?,
        cpu_seconds: number()?,
        ignores_closed_pipe: number()? == 1,
    };
    let (arg_count, folder) = (number()? as usize, strings.next()?);
    let mut list =
        |count| strings.by_ref().take(count).map(CStr::as_ptr).chain([std::ptr::null()]).collect();
    let (args, variables) = (list(arg_count), list(usize::MAX));
    let mut start = Start { setup, streams, folder, args, variables, error: 0 };

    let flags = CLONE_VM | CLONE_VFORK | CLONE_PARENT | SIGCHLD;
    // SAFETY: the child has its own stack, and this process sleeps while the child uses `start`.
    let pid = unsafe {
        clone(run_child, stack.as_mut_ptr_range().end.cast(), flags, (&raw mut start).cast())
    };
    let reply = [pid.to_ne_bytes(), start.error.to_ne_bytes()];
    drop(start); // Our copy of a pipe would keep it open.
    socket.write_all(reply.as_flattened()).ok()
}

extern "C" fn run_child(start: *mut c_void) -> c_int {
    // SAFETY: `serve` passes a `Start`, whose two lists hold C strings and end with a null.
    unsafe {
        let start = &mut *start.cast::<Start>();
        setpgid(0, 0);
        start.setup.apply();
        for (target, stream) in (0..).zip(&start.streams) {
            dup2(stream.as_raw_fd(), target);
        }
        if chdir(start.folder.as_ptr()) == 0 {
            execvpe(start.args[0], start.args.as_ptr(), start.variables.as_ptr());
        }
        start.error = io::Error::last_os_error().raw_os_error().unwrap_or(1);
    }
    _exit(127)
}
