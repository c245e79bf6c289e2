//! # Tile patterns
//!
//! Source: Lanqiao Cup 2017 final, 磁砖样式
//! Limits: 1 s, 128 MiB
//!
//! Cover an `n`×`m` wall with 1×2 tiles, each yellow or orange, so that no 2×2 block has one
//! colour. Count the colour patterns: seams are invisible, so tilings that look alike count once.
//! The shorter side is 1 to 8 and the longer up to 100. Empty input means the original, `3 10`.
//!
//! The plain search (`brute.rs`) lays tiles and keeps every pattern in a set. The usual cure is a
//! dynamic program that goes cell by cell and remembers only the *frontier*: the latest colours,
//! and which of those cells still *wait* for the other half of their tile.
//!
//! ```text
//! . . . . .      .    behind the frontier: no longer matters
//! . Y O O Y      Y O  the last `width + 1` colours
//! O Y ?          ?    the next cell
//! ```
//!
//! But that counts tilings, 105760 for 3×10, and there are only 101466 patterns. So choose only
//! the colours, never the tiles, and let the state hold *every* set of waiting cells that some
//! tiling of those colours could have left. A state and a colour now decide the next state, so each
//! pattern is exactly one path, and counting paths is easy. This is the subset construction, which
//! makes a deterministic automaton out of a nondeterministic one.
//!
//! Few of the conceivable states can be reached (178,000 at width 8), and they are the same in
//! every row, so they are found once. Counting then only adds big integers along the edges.
//!
//! With S states and D digits in the answer: O(S · length · D) time, O(S + S / width · D) memory.

use std::collections::HashMap;
use std::io::{self, Read, Write};

/// One bit for each recent cell. Bit 0 is the latest, so the next cell has bit 0 to its left and
/// bit `width - 1` above it.
type Bits = u16;

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    colours: Bits,
    /// Every possible set of waiting cells, in ascending order.
    waiting: Vec<Bits>,
}

/// The states that occur just before one column's cell is painted.
#[derive(Default)]
struct Column {
    index_of: HashMap<State, usize>,
    /// Each edge paints the cell, and leads to a state of the next column.
    edges: Vec<Edge>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    to: u32,
    from: u32,
}

fn main() {
    let mut input = Input::from_stdin();
    let (n, m) = match input.word().as_str() {
        "" => (3, 10),
        word => {
            let n = number(word, "n", 100);
            (n, number(&input.word(), "m", if n <= 8 { 100 } else { 8 }))
        }
    };
    let text = count_patterns(n.min(m), n.max(m)) + "\n";
    // A reader that has gone away is no reason to panic.
    let _ = io::stdout().write_all(text.as_bytes());
}

/// The count, in decimal.
fn count_patterns(width: usize, length: usize) -> String {
    let columns = build_automaton(width);
    // One big integer for each state, end to end, each `limbs` long. State 0 is the start.
    let mut limbs = 1;
    let mut counts = vec![0; columns[0].index_of.len()];
    counts[0] = 1;
    let mut next = Vec::new();
    for cell in 0..width * length {
        next.clear();
        next.resize(columns[(cell + 1) % width].index_of.len() * limbs, 0);
        for edge in &columns[cell % width].edges {
            let from = &counts[edge.from as usize * limbs..][..limbs];
            add(&mut next[edge.to as usize * limbs..][..limbs], from);
        }
        std::mem::swap(&mut counts, &mut next);
        // A cell at most doubles the sum of all counts, which so tells when to lengthen them.
        let top_limbs = counts.chunks(limbs).map(|count| count[limbs - 1] + 1);
        if top_limbs.sum::<u64>() >= BASE / 2 {
            let longer = counts.chunks(limbs).flat_map(|count| count.iter().chain(&[0]));
            counts = longer.copied().collect();
            limbs += 1;
        }
    }
    // A pattern counts if some tiling of it leaves no cell waiting.
    let mut total = vec![0; limbs];
    for (state, &index) in &columns[0].index_of {
        if state.waiting[0] == 0 {
            add(&mut total, &counts[index * limbs..][..limbs]);
        }
    }
    decimal(&total)
}

/// Finds every state that can be reached from the empty wall.
fn build_automaton(width: usize) -> Vec<Column> {
    // Imagine alternating colours above the first row: they can complete no 2×2 block.
    let start = State { colours: 0xAAAA % (1 << width), waiting: vec![0] };
    let mut columns: Vec<Column> = (0..width).map(|_| Column::default()).collect();
    columns[0].index_of.insert(start.clone(), 0);
    let mut unexplored = vec![(0, 0, start)];
    while let Some((column, from, state)) = unexplored.pop() {
        let next_column = (column + 1) % width;
        for next in (0..2).filter_map(|colour| paint(&state, colour, column, width)) {
            let known = &mut columns[next_column].index_of;
            let new_index = known.len();
            let to = *known.entry(next).or_insert_with_key(|next| {
                unexplored.push((next_column, new_index as u32, next.clone()));
                new_index
            }) as u32;
            columns[column].edges.push(Edge { to, from });
        }
    }
    for column in &mut columns {
        column.edges.sort_unstable(); // so that counting writes to memory in order
    }
    columns
}

/// The state after the next cell gets `colour`, if the wall can go on from there.
fn paint(state: &State, colour: Bits, column: usize, width: usize) -> Option<State> {
    let (left, above, above_left) = (1, 1 << (width - 1), 1 << width);
    let alike = [!state.colours, state.colours][colour as usize];
    let block = left | above | above_left;
    if column > 0 && alike & block == block {
        return None;
    }

    let mut waiting = Vec::new();
    for &cells in &state.waiting {
        if cells & above != 0 {
            // This is the last chance for the cell above.
            if alike & above != 0 {
                waiting.push((cells ^ above) << 1);
            }
        } else {
            waiting.push(cells << 1 | 1);
            if column > 0 && cells & alike & left != 0 {
                waiting.push((cells ^ left) << 1);
            }
        }
    }
    waiting.sort_unstable();
    waiting.dedup();

    // Swapping yellow and orange changes no count, so call the latest colour 0: half the states.
    let remembered = if column + 1 == width { width } else { width + 1 };
    let colours = (!alike << 1) % (1 << remembered);
    (!waiting.is_empty()).then(|| State { colours, waiting })
}

/// A big integer is a slice of limbs in this base, the lowest first.
const BASE: u64 = 1_000_000_000_000_000_000;

fn add(sum: &mut [u64], term: &[u64]) {
    let mut carry = 0;
    for (limb, &other) in sum.iter_mut().zip(term) {
        let total = *limb + other + carry;
        carry = (total >= BASE) as u64;
        *limb = total - carry * BASE;
    }
}

fn decimal(limbs: &[u64]) -> String {
    let top = limbs.iter().rposition(|&limb| limb != 0).unwrap_or(0);
    let lower = limbs[..top].iter().rev();
    lower.fold(limbs[top].to_string(), |text, limb| format!("{}{:018}", text, limb))
}

/// Standard input, capped so that an endless stream is refused.
struct Input(io::Take<io::BufReader<io::Stdin>>);

impl Input {
    fn from_stdin() -> Input {
        Input(io::BufReader::new(io::stdin()).take(64 * 1024))
    }

    /// Empty at the end of the input. Real test data has BOMs, Ctrl-Z and 0xFF: skip them.
    fn word(&mut self) -> String {
        let mut word = Vec::new();
        for byte in self.0.by_ref().bytes() {
            match byte {
                Ok(b'\t'..=b'\r' | b' ' | 0x1A | 0xFF) if word.is_empty() => {}
                Ok(b'\t'..=b'\r' | b' ' | 0x1A | 0xFF) => break,
                Ok(0xBF) if word == [0xEF, 0xBB] => word.clear(),
                Ok(byte) => word.push(byte),
                Err(error) => return error.to_string(),
            }
        }
        match self.0.limit() {
            0 => "over 64 KiB".into(),
            _ => String::from_utf8_lossy(&word).into(),
        }
    }
}

fn number(word: &str, name: &str, max: usize) -> usize {
    let number = word.parse().ok().filter(|n| (1..=max).contains(n));
    number.unwrap_or_else(|| {
        let found: String = word.chars().take(20).collect();
        let message = format!("{} must be from 1 to {}, found {:?}", name, max, found);
        let _ = writeln!(io::stderr(), "{}", message);
        std::process::exit(2)
    })
}
