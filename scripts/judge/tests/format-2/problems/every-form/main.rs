//! # every-form
//!
//! Source: unknown
//! To set the limits, add a line such as `Limits: 1 s, 512 MiB`.

#[allow(unused_imports)]
use contest::*;

fn solve() {
    input! { n: usize, mut numbers: [i64; n] }
    numbers.sort();
    debug!(n, numbers);
    outln!("{}", numbers.iter().sum::<i64>());
    if at_end() {
        stop();
    }
    input! { (a, b): (Usize1, f64), grid: [[u8; 2]; 2], letters: Chars, bytes: Bytes, c: char, }
    let big: u128 = read();
    out!("{} {:.1} ", a, b);
    outln!("{} {:?} {} {} {}", join(grid.concat()), letters, bytes[0], c, big);
    outln!("{}", word("a word").len());
    while let Some(line) = read_line() {
        print(format_args!("[{}]", line.trim_end()), "");
        flush();
    }
    outln!();
}

fn main() {
    contest::run(solve);
}

#[allow(dead_code)]
#[cfg_attr(any(), rustfmt::skip)]
mod contest {
//! Do not mix `println!` with `outln!`: the order of the lines can change.
//! Do not mix `stdin()` with `input!`: each reads ahead.

use std::any::{Any, type_name};
use std::convert::TryFrom;
use std::fmt::{self, Display, Write as _};
use std::io::*;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize, Ordering::Relaxed};

// `input! { n: usize, mut a: [i64; n], edges: [(Usize1, Usize1); n], s: Chars, t: Bytes }`
#[macro_export]
macro_rules! input {
	() => {};
	(mut $x:tt: $($rest:tt)+) => { $crate::input!(@let [mut $x] $($rest)+) };
	($x:tt: $($rest:tt)+) => { $crate::input!(@let [$x] $($rest)+) };
	(@let [$x:pat] $t:tt $(, $($rest:tt)*)?) => {
		let $x = $crate::input!(@read $t);
		$crate::input!($($($rest)*)?)
	};
	(@let $x:tt $t:ty $(, $($rest:tt)*)?) => { $crate::input!(@let $x $t, $($($rest)*)?) };
	(@read [$t:tt; $n:expr]) => {
		(0..$n).map(|_| $crate::input!(@read $t)).collect::<Vec<_>>()
	};
	(@read [$t:ty; $n:expr]) => { $crate::input!(@read [$t; $n]) };
	(@read ($($t:tt)*)) => { $crate::input!(@tuple [] $($t)*) };
	(@read Usize1) => { $crate::contest::read::<usize>().checked_sub(1).expect("0 is no Usize1") };
	(@read Chars) => { $crate::contest::read::<String>().chars().collect::<Vec<_>>() };
	(@read Bytes) => { $crate::contest::word("Bytes") };
	(@read $t:ty) => { $crate::contest::read::<$t>() };
	(@tuple [$($t:tt)*]) => { ($($crate::input!(@read $t),)*) };
	(@tuple [$($done:tt)*] $t:tt $(, $($rest:tt)*)?) => {
		$crate::input!(@tuple [$($done)* $t] $($($rest)*)?)
	};
	(@tuple $done:tt $t:ty $(, $($rest:tt)*)?) => {
		$crate::input!(@tuple $done $t, $($($rest)*)?)
	};
}

#[macro_export]
macro_rules! out {
	($($t:tt)+) => { $crate::contest::print(format_args!($($t)+), "") };
}

#[macro_export]
macro_rules! outln {
	() => { $crate::out!("\n") };
	($($t:tt)+) => { $crate::contest::print(format_args!($($t)+), "\n") };
}

// Prints values to stderr, but only in a debug build.
#[macro_export]
macro_rules! debug {
	($($x:expr),* $(,)?) => {
		if cfg!(debug_assertions) {
			$(eprint!("{} = {:?}, ", stringify!($x), $x);)*
			eprintln!("line {}", line!());
		}
	};
}

pub fn run(solve: fn()) {
	BUFFERED.store(!cfg!(debug_assertions), Relaxed);
	let _flush = FlushOnDrop;
	solve();
}

// Flushes the output and ends the program.
pub fn stop() -> ! {
	flush();
	std::process::exit(0)
}

#[track_caller]
pub fn read<T: std::str::FromStr + Any>() -> T {
	if let Some((n, end)) = peek_integer() {
		let value = cast::<usize, T>(n).or(cast::<u64, T>(n)).or(cast::<i64, T>(n));
		if let Some(value) = value.or(cast::<u32, T>(n)).or(cast::<i32, T>(n)) {
			POSITION.store(end, Relaxed);
			AFTER_WORD.store(true, Relaxed);
			return value;
		}
	}
	let bytes = word(type_name::<T>());
	let word = String::from_utf8_lossy(&bytes);
	match word.parse() {
		Ok(value) => value,
		Err(_) => panic!("expected {}, found `{:.40}`", type_name::<T>(), word),
	}
}

#[track_caller]
pub fn word(expected: &str) -> Vec<u8> {
	assert!(!at_end(), "expected {}, found the end of the input", expected);
	AFTER_WORD.store(true, Relaxed);
	take_while(|byte| !is_blank(byte))
}

// After a word, this reads the rest of that line, or the next line if nothing is left.
pub fn read_line() -> Option<String> {
	if AFTER_WORD.swap(false, Relaxed) {
		take_while(|byte| byte != b'\n' && is_blank(byte));
		skip_blank();
	}
	let line = take_while(|byte| !b"\n\x1A\xFF".contains(&byte));
	let found = skip_blank() == Some(b'\n') || !line.is_empty();
	found.then(|| String::from_utf8_lossy(&line).trim_end_matches('\r').into())
}

// This skips blanks, so read lines with `while let Some(line) = read_line()` instead.
pub fn at_end() -> bool {
	while skip_blank().is_some() {}
	INPUT_LEN.load(Relaxed) == 0
}

// Puts spaces between the items.
pub fn join<T: Display>(items: impl IntoIterator<Item = T>) -> String {
	let mut text = String::new();
	for item in items {
		write!(text, "{}", item).unwrap();
		text.push(' ');
	}
	text.pop();
	text
}

pub fn print(text: fmt::Arguments, end: &str) {
	Output.write_fmt(text).and(Output.write_str(end)).unwrap();
	if !BUFFERED.load(Relaxed) {
		flush();
	}
}

// This runs by itself before each wait for input, and at the end.
pub fn flush() {
	flush_with("");
}

fn flush_with(more: &str) {
	let slots = &OUTPUT[..OUTPUT_LEN.swap(0, Relaxed)];
	let bytes: Vec<u8> = slots.iter().map(|slot| slot.load(Relaxed)).collect();
	let mut out = stdout();
	if let Err(error) = out.write_all(&bytes).and(out.write_all(more.as_bytes())).and(out.flush()) {
		assert!(error.kind() == ErrorKind::BrokenPipe, "cannot write: {}", error);
	}
}

// Threads can take turns with these. Rust 1.56 has no static `Mutex`.
const SIZE: usize = 1 << 15;
#[allow(clippy::declare_interior_mutable_const)]
const ZERO: AtomicU8 = AtomicU8::new(0);
static INPUT: [AtomicU8; SIZE] = [ZERO; SIZE];
static OUTPUT: [AtomicU8; SIZE] = [ZERO; SIZE];
static INPUT_LEN: AtomicUsize = AtomicUsize::new(0);
static OUTPUT_LEN: AtomicUsize = AtomicUsize::new(0);
static POSITION: AtomicUsize = AtomicUsize::new(0);
static AFTER_WORD: AtomicBool = AtomicBool::new(false);
static BUFFERED: AtomicBool = AtomicBool::new(false);

struct Output;

impl fmt::Write for Output {
	fn write_str(&mut self, text: &str) -> fmt::Result {
		let len = OUTPUT_LEN.load(Relaxed);
		match OUTPUT.get(len..len + text.len()) {
			Some(slots) => {
				store(slots, text.as_bytes());
				OUTPUT_LEN.store(len + text.len(), Relaxed);
			}
			None => flush_with(text),
		}
		Ok(())
	}
}

struct FlushOnDrop;

impl Drop for FlushOnDrop {
	fn drop(&mut self) {
		flush();
	}
}

fn store(slots: &[AtomicU8], bytes: &[u8]) {
	for (slot, &byte) in slots.iter().zip(bytes) {
		slot.store(byte, Relaxed);
	}
}

fn is_blank(byte: u8) -> bool {
	byte <= b' ' || byte == 0xFF
}

fn peek_integer() -> Option<(i64, usize)> {
	let mut bytes = unread();
	let mut first = bytes.next()?;
	while is_blank(first) {
		first = bytes.next()?;
	}
	let mut byte = if first == b'-' { bytes.next()? } else { first };
	let (mut n, len_before) = (0_i64, bytes.len());
	while let digit @ 0..=9 = byte as i64 - b'0' as i64 {
		n = n.wrapping_mul(10).wrapping_add(digit);
		byte = bytes.next()?;
	}
	let valid = matches!(len_before - bytes.len(), 1..=18) && is_blank(byte);
	valid.then(|| (if first == b'-' { -n } else { n }, INPUT_LEN.load(Relaxed) - bytes.len() - 1))
}

fn cast<I: TryFrom<i64> + Any, T: Any>(n: i64) -> Option<T> {
	<dyn Any>::downcast_mut::<Option<T>>(&mut I::try_from(n).ok())?.take()
}

fn unread() -> impl ExactSizeIterator<Item = u8> {
	INPUT[POSITION.load(Relaxed)..INPUT_LEN.load(Relaxed)].iter().map(|slot| slot.load(Relaxed))
}

fn take_while(wanted: impl Fn(u8) -> bool) -> Vec<u8> {
	let mut taken = Vec::new();
	while peek().map_or(false, &wanted) {
		let len = taken.len();
		for byte in unread().take_while(|&byte| wanted(byte)) {
			taken.push(byte);
		}
		POSITION.fetch_add(taken.len() - len, Relaxed);
	}
	taken
}

fn skip_blank() -> Option<u8> {
	let byte = peek().filter(|&byte| is_blank(byte))?;
	POSITION.store(POSITION.load(Relaxed) + 1, Relaxed);
	Some(byte)
}

fn peek() -> Option<u8> {
	while unread().len() == 0 {
		refill()?;
	}
	unread().next()
}

fn refill() -> Option<()> {
	flush();
	let mut bytes = [0; SIZE];
	let len = stdin().read(&mut bytes).expect("cannot read the input");
	store(&INPUT, &bytes[..len]);
	let is_first = INPUT_LEN.swap(len, Relaxed) == 0;
	POSITION.store(if is_first && bytes.starts_with(b"\xEF\xBB\xBF") { 3 } else { 0 }, Relaxed);
	(len > 0).then(|| ())
}
}
