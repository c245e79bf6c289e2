//! # Tile patterns
//!
//! Source: Lanqiao Cup 2017 final, 磁砖样式
//! Limits: 1 s, 128 MiB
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
//! is dynamic programming on a broken profile. But it counts tilings, not patterns:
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
//! The textbook name for this is the subset construction of a deterministic automaton.
//!
//! ## Step 3: find the states once
//!
//! Few states can be reached: about 178,000 at width 8. They are the same in every row, so we find
//! them once and give each an index. After that, counting only adds big integers along the edges.
//! Width 9 has 1.9 million states, which is too many for one second. So the problem stops at 8.
//!
//! For S states and D digits in the answer, the time is O(S · length · D). The memory is
//! O(S + S / width · D).

use std::collections::HashMap;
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
#[derive(Default)]
struct Column {
    index_of: HashMap<State, usize>,
    edges: Vec<Edge>,
}

/// Painting the cell leads `from` a state of this column `to` a state of the next column.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    to: u32,
    from: u32,
}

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
    // Number `i` counts the patterns so far that lead to state `i`. State 0 is the empty wall.
    let mut counts = BigIntegers::zeros(columns[0].index_of.len(), 1);
    counts.limbs[0] = 1;
    let mut next = BigIntegers::zeros(0, 1);
    for cell in 0..width * length {
        next.reset(columns[(cell + 1) % width].index_of.len(), counts.limbs_each);
        for edge in &columns[cell % width].edges {
            next.add(edge.to as usize, counts.get(edge.from as usize));
        }
        std::mem::swap(&mut counts, &mut next);
        // The next cell has two colours, so it can double the total.
        counts.make_room_to_double();
    }
    let mut total = BigIntegers::zeros(1, counts.limbs_each);
    for (state, &index) in &columns[0].index_of {
        if state.waiting.contains(&0) {
            total.add(0, counts.get(index));
        }
    }
    total.to_decimal(0)
}

/// Finds every state that can be reached from the empty wall, by a depth-first search.
fn find_states(width: usize) -> Vec<Column> {
    // Imagine a row of alternating colours above the wall. It can complete no 2×2 block.
    let start = State { colours: 0b1010_1010 % (1 << width), waiting: vec![0] };
    let mut columns: Vec<Column> = (0..width).map(|_| Column::default()).collect();
    columns[0].index_of.insert(start.clone(), 0);
    let mut to_visit = vec![(0, 0, start)];
    while let Some((column, from, state)) = to_visit.pop() {
        let next_column = (column + 1) % width;
        // The new cell has either the colour of the last cell, or the other colour.
        for &same_colour in &[!state.colours, state.colours] {
            if let Some(next) = paint(&state, same_colour, column, width) {
                let known = &mut columns[next_column].index_of;
                let new_index = known.len();
                let to = *known.entry(next).or_insert_with_key(|next| {
                    to_visit.push((next_column, new_index as u32, next.clone()));
                    new_index
                });
                columns[column].edges.push(Edge { to: to as u32, from });
            }
        }
    }
    // With sorted edges, counting writes to memory in order, which is faster.
    for column in &mut columns {
        column.edges.sort_unstable();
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

/// A *limb* is one digit of a big integer in this base.
const BASE: u64 = 1_000_000_000_000_000_000;

/// A list of big integers. All lie in one `Vec`, which is faster than one `Vec` for each.
/// With two limbs each, it holds `[low 0, high 0, low 1, high 1, ...]`.
struct BigIntegers {
    limbs: Vec<u64>,
    limbs_each: usize,
}

impl BigIntegers {
    fn zeros(count: usize, limbs_each: usize) -> BigIntegers {
        BigIntegers { limbs: vec![0; count * limbs_each], limbs_each }
    }

    /// This is like `zeros`, but it uses the same memory again.
    fn reset(&mut self, count: usize, limbs_each: usize) {
        self.limbs.clear();
        self.limbs.resize(count * limbs_each, 0);
        self.limbs_each = limbs_each;
    }

    fn get(&self, index: usize) -> &[u64] {
        &self.limbs[index * self.limbs_each..][..self.limbs_each]
    }

    /// Adds `term` to one of the integers. The sum must fit.
    fn add(&mut self, index: usize, term: &[u64]) {
        let mut carry = 0;
        for (limb, &other) in self.limbs[index * self.limbs_each..].iter_mut().zip(term) {
            let sum = *limb + other + carry;
            carry = (sum >= BASE) as u64;
            *limb = sum - carry * BASE;
        }
    }

    /// Gives each integer one more limb, once their total may have passed half of what fits.
    fn make_room_to_double(&mut self) {
        let integers = self.limbs.chunks(self.limbs_each);
        // The lower limbs of an integer are worth less than 1 in its highest limb.
        let total: u64 = integers.clone().map(|limbs| limbs[limbs.len() - 1] + 1).sum();
        if total >= BASE / 2 {
            self.limbs = integers.flat_map(|limbs| limbs.iter().chain(&[0])).copied().collect();
            self.limbs_each += 1;
        }
    }

    fn to_decimal(&self, index: usize) -> String {
        let limbs = self.get(index);
        let highest = limbs.iter().rposition(|&limb| limb != 0).unwrap_or(0);
        let mut text = limbs[highest].to_string();
        for limb in limbs[..highest].iter().rev() {
            text += &format!("{:018}", limb);
        }
        text
    }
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
