//! The library that `try --profile` loads into a program, on Linux.
//!
//! A timer interrupts the program, and the handler writes the addresses on the call stack to the
//! file `JUDGE_SAMPLES`. It allocates nothing, because the program may be in the allocator.

#![crate_type = "cdylib"]

use std::fs::File;
use std::io::Write;
use std::os::raw::{c_char, c_int, c_long, c_void};
use std::ptr::{null, null_mut};

const SIGPROF: c_int = 27;
const ITIMER_PROF: c_int = 2;
const RTLD_LAZY: c_int = 1;
const MICROSECONDS_BETWEEN_SAMPLES: c_long = 1000;
const MOST_FRAMES: usize = 128;

type Visitor = unsafe extern "C" fn(*mut c_void, *mut Stack) -> c_int;

extern "C" {
    fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
    fn setitimer(which: c_int, timer: *const [c_long; 4], old: *mut c_void) -> c_int;
    fn dlopen(name: *const c_char, flags: c_int) -> *const usize;
    fn _Unwind_Backtrace(visit: Visitor, stack: *mut Stack) -> c_int;
    fn _Unwind_GetIPInfo(frame: *mut c_void, is_exact: *mut c_int) -> usize;
}

#[repr(C)]
struct Stack {
    /// A zero follows the last address.
    addresses: [usize; MOST_FRAMES + 1],
    len: usize,
}

// These two are set before the timer starts, and never change afterwards.
static mut SAMPLES: *const File = null();
static mut LOAD_ADDRESS: usize = 0;

/// The system calls this before the program's `main`.
#[used]
#[link_section = ".init_array"]
static START: extern "C" fn() = start;

extern "C" fn start() {
    let file = match std::env::var_os("JUDGE_SAMPLES").map(File::create) {
        Some(Ok(file)) => file,
        _ => return,
    };
    // A program that this one starts must not write to the same file.
    std::env::remove_var("JUDGE_SAMPLES");
    let timer = [0, MICROSECONDS_BETWEEN_SAMPLES, 0, MICROSECONDS_BETWEEN_SAMPLES];
    // SAFETY: there is one thread so far. The handle of a program starts with its load address.
    unsafe {
        SAMPLES = Box::leak(Box::new(file));
        LOAD_ADDRESS = *dlopen(null(), RTLD_LAZY);
        // The unwinder sets itself up in its first call, which must not be in the handler.
        current_stack();
        signal(SIGPROF, take_sample);
        setitimer(ITIMER_PROF, &timer, null_mut());
    }
}

extern "C" fn take_sample(_signal: c_int) {
    let stack = current_stack();
    let words = &stack.addresses[..=stack.len];
    // SAFETY: any word can be read as bytes, and `start` has set `SAMPLES`.
    let (bytes, mut file) = unsafe { (words.align_to::<u8>().1, &*SAMPLES) };
    let _ = file.write(bytes);
}

fn current_stack() -> Stack {
    let mut stack = Stack { addresses: [0; MOST_FRAMES + 1], len: 0 };
    // SAFETY: `add_frame` gets the pointer only during this call.
    unsafe { _Unwind_Backtrace(add_frame, &mut stack) };
    stack
}

/// A result other than 0 ends the walk up the stack.
unsafe extern "C" fn add_frame(frame: *mut c_void, stack: *mut Stack) -> c_int {
    let (stack, mut is_exact) = (&mut *stack, 0);
    let address = _Unwind_GetIPInfo(frame, &mut is_exact);
    // A caller's address is that of the instruction after the call, which may be on a later line.
    let inside_call = address.wrapping_sub((is_exact == 0) as usize);
    stack.addresses[stack.len] = inside_call.wrapping_sub(LOAD_ADDRESS);
    stack.len += 1;
    (stack.len == MOST_FRAMES) as c_int
}
