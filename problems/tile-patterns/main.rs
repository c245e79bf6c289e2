//! # Tile patterns
//!
//! Source: Lanqiao Cup 2017 final, 磁砖样式
//! Limits: 2 s, 128 MiB
//!
//! The statement is in `README.md`, with hints. This file explains the solution.
//!
//! The plain search (`brute.rs`) lays tiles in every way, and keeps each pattern in a set. That
//! cannot work for 8×100, whose answer has 139 digits. We must count patterns without listing them.
//!
//! ## Step 1: remember only the last row
//!
//! Turn the wall so that its rows are short, and paint it one cell at a time. A painted cell is
//! *waiting* if the other half of its tile is not painted yet. Only the last colours and the
//! waiting cells decide how the wall can go on:
//!
//! ```text
//! .   .   .   .   .       .    painted, and no longer important
//! .   Y   O  [O]  Y       Y O  the last `width + 1` colours: yellow and orange
//! O  [Y]  ?               [ ]  a waiting cell
//!                         ?    the next cell
//! ```
//!
//! The next cell can be yellow and join the waiting `[Y]` on its left. It can also be orange and
//! start to wait. The `[O]` must get its other half one cell later, from below.
//!
//! Walls that agree on those things can go on in the same ways, so one count serves them all. This
//! is *dynamic programming on a broken profile*. But it counts tilings, not patterns:
//!
//! ```text
//! one pattern     two tilings
//! Y Y Y Y         a a b b     a b b c
//! Y O O Y         c x x d     a x x c
//! Y Y Y Y         c e e d     d d e e
//! ```
//!
//! So it gives 105760 for 3×10, and the right answer is 101466.
//!
//! ## Step 2: choose only the colours
//!
//! Never decide where the tiles are. Let a *state* hold the last colours, and *every* set of
//! waiting cells that some tiling of the painted part can leave. This is a run on a 3×2 wall:
//!
//! ```text
//! cells  colours     paint  the possible sets of waiting cells
//! a b    Y Y         a      {a}
//! c d    Y O         b      {} or {a, b}   b joins a, or both wait
//! e f    Y O         c      {c} or {b}     c waits, or it joins a
//!                    d      {c, d}         d cannot join the yellow b, so {b} is dropped
//!                    e      {d}            e joins c
//!                    f      {}             f joins d
//! ```
//!
//! The pattern counts, because at the end one of the sets is empty. A state and a colour now decide
//! the next state. So each pattern is exactly one path through the states, and we count the paths.
//! The textbook name for this is the *subset construction* of a deterministic automaton.
//!
//! ## Step 3: find the states once
//!
//! Few states can be reached: about 178,000 at width 8. They are the same in every row, so we find
//! them once and give each an index. Width 9 has 1.9 million states, which is too many for the
//! limits. So the problem stops at 8.
//!
//! Then count backwards from the end of the wall. The number of ways to finish from a state is the
//! sum of those numbers for its two next states, one for each colour.
//!
//! ## Step 4: carry once in each row
//!
//! The counts are big integers, and a *limb* is one digit of such an integer in a large base. A row
//! only adds, so we can take each limb through the whole row alone, and carry at the end of it.
//! This is called *delayed carry*. In base 10, two cells could add up the counts 17, 28 and 19:
//!
//! ```text
//! low limbs     7 + 8 + 9 = 24        keep 4, carry 2
//! high limbs    1 + 2 + 1 = 4         4 + 2 = 6, so the sum is 64
//! ```
//!
//! So the inner loop adds plain `u64` numbers, and its lists are small enough for the CPU's cache.
//!
//! For S states and D digits in the answer, the time is O(S · length · D). The memory is
//! O(S + S / width · D).

use std::collections::{HashMap, VecDeque};
use std::io::{self, Read, Write};

/// One bit for each of the last cells. Bit 0 is the last one. For width 5, these are the bits
/// around the next cell:
///
/// ```text
/// . 5 4 3 2
/// 1 0 ?
/// ```
type Bits = u16;

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// Swapping yellow and orange changes no count. So a bit only says whether a cell's colour
    /// differs from that of the last cell. This halves the number of states.
    ///
    /// ```text
    /// the wall     colours      same_colour if ? is Y    if ? is O
    /// . Y O O Y    . 0 1 1 0    . 1 0 0 1                . 0 1 1 0
    /// O Y ?        1 0 ?        0 1 ?                    1 0 ?
    /// ```
    colours: Bits,
    /// Every possible set of waiting cells, in ascending order.
    waiting: Vec<Bits>,
}

/// The states that can occur just before a cell of one column is painted.
struct Column {
    index_of: HashMap<State, u32>,
    /// For each state, the index of the next column's state after each of the two colours.
    next: Vec<[u32; 2]>,
}

/// In every column, this index means that no wall can go on. Its count is always 0.
const DEAD_END: u32 = 0;
/// The index of the empty wall in the first column.
const START: u32 = 1;

/// The base of the limbs. A cell at most doubles a limb, and 2⁸ times this base fits in a `u64`.
const BASE: u64 = 10_000_000_000_000_000;

fn main() {
    let (n, m) = match read_word().as_str() {
        "" => (3, 10),
        word => {
            let n = parse_number(word, "n", 100);
            (n, parse_number(&read_word(), "m", if n <= 8 { 100 } else { 8 }))
        }
    };
    let text = count_patterns(n.min(m), n.max(m)) + "\n";
    // Ignore a closed pipe, as with `| head`.
    let _ = io::stdout().write_all(text.as_bytes());
}

/// Returns the count in decimal.
fn count_patterns(width: usize, length: usize) -> String {
    let columns = find_states(width);
    // With no row left, a state counts once if it can have no waiting cell.
    let mut finished = vec![0; columns[0].next.len()];
    for (state, &index) in &columns[0].index_of {
        finished[index as usize] = state.waiting.contains(&0) as u64;
    }
    // `limbs[k][i]` is limb `k` of the number of ways to finish from state `i`. Limb 0 is the lowest.
    let mut limbs = vec![finished];
    for _ in 0..length {
        limbs = limbs.into_iter().map(|counts| add_row(&columns, counts)).collect();
        carry(&mut limbs);
    }
    to_decimal(limbs.iter().map(|counts| counts[START as usize]).collect())
}

/// Turns the counts for the states after a row into those for the states before it.
fn add_row(columns: &[Column], mut counts: Vec<u64>) -> Vec<u64> {
    for column in columns.iter().rev() {
        let sum = |&[same, other]: &[u32; 2]| counts[same as usize] + counts[other as usize];
        counts = column.next.iter().map(sum).collect();
    }
    counts
}

/// Brings every limb below `BASE` again. The integers get one more limb if one of them needs it.
fn carry(limbs: &mut Vec<Vec<u64>>) {
    let mut carries = vec![0; limbs[0].len()];
    for counts in limbs.iter_mut() {
        for (count, carry) in counts.iter_mut().zip(&mut carries) {
            let sum = *count + *carry;
            *count = sum % BASE;
            *carry = sum / BASE;
        }
    }
    if carries.iter().any(|&carry| carry > 0) {
        limbs.push(carries);
    }
}

fn to_decimal(limbs: Vec<u64>) -> String {
    let highest = limbs.iter().rposition(|&limb| limb != 0).unwrap_or(0);
    let mut text = limbs[highest].to_string();
    for limb in limbs[..highest].iter().rev() {
        text += &format!("{:016}", limb);
    }
    text
}

/// Finds every state that can be reached from the empty wall, by a breadth-first search. It visits
/// the states of a column in the order of their indices, so `next` is filled in that order.
fn find_states(width: usize) -> Vec<Column> {
    let empty_column = |_| Column { index_of: HashMap::new(), next: vec![[DEAD_END; 2]] };
    let mut columns: Vec<Column> = (0..width).map(empty_column).collect();
    // Imagine a row of alternating colours above the wall. It can complete no 2×2 block.
    let start = State { colours: 0b1010_1010 % (1 << width), waiting: vec![0] };
    columns[0].index_of.insert(start.clone(), START);
    let mut to_visit = VecDeque::from(vec![(0, start)]);
    while let Some((column, state)) = to_visit.pop_front() {
        let next_column = (column + 1) % width;
        let known = &mut columns[next_column].index_of;
        // The new cell has either the colour of the last cell, or the other colour.
        let next = [!state.colours, state.colours].map(|same_colour| {
            let new_index = known.len() as u32 + 1;
            match paint(&state, same_colour, column, width) {
                Some(painted) => *known.entry(painted).or_insert_with_key(|painted| {
                    to_visit.push_back((next_column, painted.clone()));
                    new_index
                }),
                None => DEAD_END,
            }
        });
        columns[column].next.push(next);
    }
    columns
}

/// Paints the next cell. `same_colour` marks the earlier cells that have its colour.
/// Returns the next state, or `None` if no wall can go on from there.
fn paint(state: &State, same_colour: Bits, column: usize, width: usize) -> Option<State> {
    let (left, above, above_left) = (1, 1 << (width - 1), 1 << width);
    let block = left | above | above_left;
    if column > 0 && same_colour & block == block {
        return None;
    }

    // Each `<< 1` moves the old cells up by one bit, so that the new cell gets bit 0.
    let mut waiting = Vec::new();
    for &cells in &state.waiting {
        let can_join = |neighbour: Bits| cells & same_colour & neighbour != 0;
        if cells & above != 0 {
            // The cell above has no other neighbour left, so the new cell must join it.
            if can_join(above) {
                waiting.push((cells & !above) << 1);
            }
        } else {
            // The new cell starts to wait, or it joins the cell on its left.
            waiting.push(cells << 1 | 1);
            if column > 0 && can_join(left) {
                waiting.push((cells & !left) << 1);
            }
        }
    }
    if waiting.is_empty() {
        return None;
    }
    waiting.sort_unstable();
    waiting.dedup();

    // The first cell of a row has no cell above and to the left, so it needs one colour fewer.
    let remembered = if column + 1 == width { width } else { width + 1 };
    // The new cell is now the last one, so mark the cells that differ from it.
    // The `%` keeps only the lowest `remembered` bits.
    Some(State { colours: (!same_colour << 1) % (1 << remembered), waiting })
}

/// Reads the next word. It is empty at the end of the input.
fn read_word() -> String {
    // Real test data can start with a byte order mark, and can end with Ctrl-Z or 0xFF.
    let (byte_order_mark, blanks) = (b"\xEF\xBB\xBF", b" \t\n\r\x0B\x0C\x1A\xFF");
    let mut word = Vec::new();
    for (count, byte) in (1..).zip(io::stdin().lock().bytes()) {
        match byte {
            Err(error) => fail(&format!("cannot read the input: {}", error)),
            Ok(_) if count == 64 * 1024 => fail("a word with its blanks is over 64 KiB"),
            Ok(byte) if !blanks.contains(&byte) => word.push(byte),
            Ok(_) if word.is_empty() || word == byte_order_mark => word.clear(),
            Ok(_) => break,
        }
    }
    String::from_utf8_lossy(word.strip_prefix(byte_order_mark).unwrap_or(&word)).into()
}

/// Fails if the word is not a number from 1 to `max`.
fn parse_number(word: &str, name: &str, max: usize) -> usize {
    word.parse().ok().filter(|number| (1..=max).contains(number)).unwrap_or_else(|| {
        let start: String = word.chars().take(20).collect();
        fail(&format!("{} must be from 1 to {}, found {:?}", name, max, start))
    })
}

/// Says why the input is bad, and exits with status 2.
fn fail(reason: &str) -> ! {
    let _ = writeln!(io::stderr(), "{}", reason);
    std::process::exit(2)
}
