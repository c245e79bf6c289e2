//! # modules
//!
//! Source: unknown
//! To set the limits, add a line such as `Limits: 1 s, 512 MiB`.

#[allow(unused_imports)]
use contest::*;

fn solve() {
    use dsu::Dsu;
    use modint::ModInt;
    use twice::twice;

    input! { n: usize, numbers: [u32; n] }
    let mut groups = Dsu::new(n);
    groups.union(0, 1);
    let sum: ModInt<13> = numbers.iter().map(|&number| ModInt::new(twice(number))).sum();
    outln!("{} {}", sum, groups.group_count());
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

#[allow(dead_code)]
#[cfg_attr(any(), rustfmt::skip)]
mod dsu {
//! A union-find joins groups of items and tells which items are in the same group.

#[derive(Clone, Debug)]
pub struct Dsu {
	parents: Vec<i32>,
	group_count: usize,
}

impl Dsu {
	pub fn new(len: usize) -> Dsu {
		assert!(len <= i32::MAX as usize, "a Dsu cannot hold {} items", len);
		Dsu { parents: vec![-1; len], group_count: len }
	}

	#[inline]
	#[track_caller]
	pub fn find(&mut self, mut item: usize) -> usize {
		assert!(item < self.parents.len(), "{} is not in 0..{}", item, self.parents.len());
		while self.parents[item] >= 0 {
			let parent = self.parents[item] as usize;
			// Skipping the parent makes the next search shorter.
			if self.parents[parent] >= 0 {
				self.parents[item] = self.parents[parent];
			}
			item = parent;
		}
		item
	}

	#[inline]
	#[track_caller]
	pub fn union(&mut self, a: usize, b: usize) -> bool {
		let (a, b) = (self.find(a), self.find(b));
		if a == b {
			return false;
		}
		let (large, small) = if self.parents[a] <= self.parents[b] { (a, b) } else { (b, a) };
		self.parents[large] += self.parents[small];
		self.parents[small] = large as i32;
		self.group_count -= 1;
		true
	}

	#[inline]
	#[track_caller]
	pub fn same(&mut self, a: usize, b: usize) -> bool {
		self.find(a) == self.find(b)
	}

	#[track_caller]
	pub fn size(&mut self, item: usize) -> usize {
		let root = self.find(item);
		-self.parents[root] as usize
	}

	pub fn group_count(&self) -> usize {
		self.group_count
	}

	pub fn groups(&mut self) -> Vec<Vec<usize>> {
		let mut groups = vec![Vec::new(); self.parents.len()];
		let mut smallest_by_root = vec![None; self.parents.len()];
		for item in 0..self.parents.len() {
			let smallest = *smallest_by_root[self.find(item)].get_or_insert(item);
			groups[smallest].push(item);
		}
		groups.retain(|group| !group.is_empty());
		groups
	}
}
}

#[allow(dead_code)]
#[cfg_attr(any(), rustfmt::skip)]
mod modint {
//! Integers modulo a constant, with factorials and binomials.
//! Write `1_i64 << k`, because a bare `1 << k` is an `i32`.

use std::{fmt, iter, ops, str};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ModInt<const M: u32>(u32);

impl<const M: u32> ModInt<M> {
	pub fn new(value: impl Into<Self>) -> Self {
		value.into()
	}

	pub fn value(self) -> u32 {
		self.0
	}

	pub fn pow(mut self, mut exponent: u64) -> Self {
		let mut result = Self::new(1);
		while exponent > 0 {
			if exponent % 2 == 1 {
				result *= self;
			}
			self *= self;
			exponent /= 2;
		}
		result
	}

	#[track_caller]
	pub fn inv(self) -> Self {
		// Euclid's algorithm keeps `a = x * self` and `b = y * self`, modulo M.
		let (mut a, mut b, mut x, mut y) = (self.0, M, 1_i64, 0);
		while b > 0 {
			x -= (a / b) as i64 * y;
			a %= b;
			std::mem::swap(&mut a, &mut b);
			std::mem::swap(&mut x, &mut y);
		}
		assert!(a == 1, "{} has no inverse modulo {}", self, M);
		Self::new(x)
	}
}

macro_rules! from_integer {
	($wide:ty: $($t:ty)*) => {$(
		impl<const M: u32> From<$t> for ModInt<M> {
			fn from(value: $t) -> Self {
				ModInt((value as $wide).rem_euclid(M as $wide) as u32)
			}
		}
	)*};
}
from_integer!(u32: u8 u16 u32);
from_integer!(u64: u64 usize);
from_integer!(i64: i8 i16 i32 i64 isize);
from_integer!(u128: u128);
from_integer!(i128: i128);

impl<const M: u32> From<&Self> for ModInt<M> {
	fn from(value: &Self) -> Self {
		*value
	}
}

macro_rules! operator {
	($name:ident $method:ident $assign_name:ident $assign:ident, $result:expr) => {
		impl<T: Into<Self>, const M: u32> ops::$name<T> for ModInt<M> {
			type Output = Self;
			#[inline]
			fn $method(self, other: T) -> Self {
				ModInt($result(self.0 as u64, other.into().0 as u64, M as u64) as u32)
			}
		}

		impl<T: Into<Self>, const M: u32> ops::$assign_name<T> for ModInt<M> {
			fn $assign(&mut self, other: T) {
				*self = ops::$name::$method(*self, other);
			}
		}
	};
}
operator!(Add add AddAssign add_assign, |a, b, m| if a + b < m { a + b } else { a + b - m });
operator!(Sub sub SubAssign sub_assign, |a, b, m| if a < b { a + m - b } else { a - b });
operator!(Mul mul MulAssign mul_assign, |a, b, m| a * b % m);
operator!(Div div DivAssign div_assign, |a, b, _| (Self::new(b).inv() * a).0);

impl<const M: u32> ops::Neg for ModInt<M> {
	type Output = Self;
	fn neg(self) -> Self {
		ModInt(0) - self
	}
}

impl<T: Into<Self>, const M: u32> iter::Sum<T> for ModInt<M> {
	fn sum<I: Iterator<Item = T>>(items: I) -> Self {
		items.fold(ModInt(0), ops::Add::add)
	}
}

impl<T: Into<Self>, const M: u32> iter::Product<T> for ModInt<M> {
	fn product<I: Iterator<Item = T>>(items: I) -> Self {
		items.fold(Self::new(1), ops::Mul::mul)
	}
}

impl<const M: u32> str::FromStr for ModInt<M> {
	type Err = std::num::ParseIntError;
	fn from_str(text: &str) -> Result<Self, Self::Err> {
		text.parse::<i128>().map(Self::new)
	}
}

impl<const M: u32> fmt::Display for ModInt<M> {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		self.0.fmt(f)
	}
}

impl<const M: u32> fmt::Debug for ModInt<M> {
	fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
		self.0.fmt(f)
	}
}

#[derive(Clone, Debug)]
pub struct Factorials<const M: u32> {
	values: Vec<ModInt<M>>,
	inverses: Vec<ModInt<M>>,
}

impl<const M: u32> Factorials<M> {
	pub fn new(max: usize) -> Self {
		let mut values = vec![ModInt::new(1); max + 1];
		for n in 1..=max {
			values[n] = values[n - 1] * n;
		}
		let mut inverses = vec![values[max].inv(); max + 1];
		for n in (1..=max).rev() {
			inverses[n - 1] = inverses[n] * n;
		}
		Factorials { values, inverses }
	}

	#[track_caller]
	pub fn factorial(&self, n: usize) -> ModInt<M> {
		self.values[n]
	}

	#[track_caller]
	pub fn inverse_factorial(&self, n: usize) -> ModInt<M> {
		self.inverses[n]
	}

	#[track_caller]
	pub fn binomial(&self, n: usize, k: usize) -> ModInt<M> {
		if k > n { ModInt(0) } else { self.values[n] * self.inverses[k] * self.inverses[n - k] }
	}
}
}

#[allow(dead_code)]
#[cfg_attr(any(), rustfmt::skip)]
mod twice {
//! Doubles a number.

pub fn twice(number: u32) -> u32 {
	2 * number
}
}
