//! # Magic square
//!
//! Source: <https://www.luogu.com.cn/problem/P1274>
//! Limits: 1 s, 128 MiB
//!
//! Given `i j` (each 1 to 4), put 1 in row `i`, column `j` of a 4×4 grid, and 2 to 16 in the other
//! cells. Each row, column and diagonal must sum to 34, and so must the four corners, the 2×2 block
//! in each corner, and the centre block. Print every such grid, in ascending row-major order.
//!
//! The plain search (`brute.rs`) guesses each cell and tests the sums afterwards. But a sum is an
//! equation: once three cells of a group are known, the fourth is 34 minus the rest. So start at
//! the 1, and always work on the group that is nearest to full. Only five cells are ever guessed:
//!
//! ```text
//! 1 ? ? =      ?  guessed
//! ? = ? =      =  forced by a group
//! ? = = =
//! = = = =
//! ```
//!
//! A guess that leaves one gap in its group tries only the numbers whose complement is still free.
//! Which cell comes next depends on positions, never on values, so the order is planned once.
//! It is not row-major, so the grids are sorted at the end.
//!
//! At most 15·14·12·10·8 sets of guesses, most cut short by a forced number that is already taken.
//! Memory is that of the output.

use std::io::{self, Read, Write};

const MAGIC_SUM: i32 = 34;

/// An index into a grid: `4 * row + column`.
type Cell = usize;
type Grid = [i32; 16];
/// Four cells that must add up to `MAGIC_SUM`.
type Group = [Cell; 4];

#[rustfmt::skip]
const GROUPS: [Group; 16] = [
    [0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15], // rows
    [0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15], // corner blocks
    [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15], // columns
    [0, 5, 10, 15], [3, 6, 9, 12], [0, 3, 12, 15], [5, 6, 9, 10], // diagonals, corners, centre
];

/// Fill `cell`, which is one of the `gaps` empty cells of `group`.
struct Step {
    cell: Cell,
    group: Group,
    gaps: usize,
}

fn main() {
    let mut input = Input::from_stdin();
    let row = number(&input.word(), "i", 4);
    let column = number(&input.word(), "j", 4);

    let mut text = Vec::new();
    for grid in magic_grids(4 * (row - 1) + column - 1) {
        write_grid(&grid, &mut text);
    }
    // A reader that has gone away is no reason to panic.
    let _ = io::stdout().write_all(&text);
}

fn magic_grids(start: Cell) -> Vec<Grid> {
    let mut grid = [0; 16];
    grid[start] = 1;
    let two_to_sixteen = (1 << 17) - (1 << 2);
    let mut found = Vec::new();
    fill(&mut grid, two_to_sixteen, &plan(start), &mut found);
    found.sort_unstable();
    found
}

/// The order in which to fill the cells other than `start`.
fn plan(start: Cell) -> Vec<Step> {
    let mut filled = [false; 16];
    filled[start] = true;
    let mut steps = Vec::new();
    loop {
        let gaps = |group: &Group| group.iter().filter(|&&cell| !filled[cell]).count();
        let unfinished = GROUPS.iter().filter(|group| gaps(group) > 0);
        let group = match unfinished.min_by_key(|group| gaps(group)) {
            Some(&group) => group,
            None => return steps,
        };
        let cell = *group.iter().find(|&&cell| !filled[cell]).unwrap();
        let gaps = gaps(&group);
        steps.push(Step { cell, group, gaps });
        filled[cell] = true;
    }
}

/// Bit `n` of `unused` is set while the number `n` is free. Empty cells hold 0.
fn fill(grid: &mut Grid, unused: u32, steps: &[Step], found: &mut Vec<Grid>) {
    let sum = |group: &Group| group.iter().map(|&cell| grid[cell]).sum::<i32>();
    let step = match steps.first() {
        Some(step) => step,
        None => {
            // Six of the groups forced no cell, so nothing has checked them yet.
            if GROUPS.iter().all(|group| sum(group) == MAGIC_SUM) {
                found.push(*grid);
            }
            return;
        }
    };
    let mut choices = match (step.gaps, MAGIC_SUM - sum(&step.group)) {
        (1, missing @ 1..=16) => unused & (1 << missing),
        (1, _) => 0,
        // Bit `n` of the mirror image says whether `missing - n` is free for the other gap.
        (2, missing) => unused & (unused.reverse_bits() >> (31 - missing)),
        _ => unused,
    };
    while choices != 0 {
        let number = choices.trailing_zeros();
        choices &= choices - 1;
        grid[step.cell] = number as i32;
        fill(grid, unused ^ (1 << number), &steps[1..], found);
    }
    grid[step.cell] = 0;
}

/// Digit by digit, since `write!` would take about as long as the search.
fn write_grid(grid: &Grid, text: &mut Vec<u8>) {
    for (cell, &number) in grid.iter().enumerate() {
        if number >= 10 {
            text.push(b'1');
        }
        text.push(b'0' + (number % 10) as u8);
        text.push(if cell % 4 == 3 { b'\n' } else { b' ' });
    }
    text.push(b'\n');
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
