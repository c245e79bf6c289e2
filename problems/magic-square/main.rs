//! # Magic square
//!
//! Source: <https://www.luogu.com.cn/problem/P1274>
//! Limits: 1 s, 128 MiB
//!
//! The statement is in `README.md`, with hints. This file explains the solution.
//!
//! A *group* is four cells that must sum to 34. The plain search (`brute.rs`) guesses each cell,
//! tests the groups, and goes back after a wrong guess. This is called *backtracking*.
//!
//! But a sum is an equation. Once three cells of a group are known, the fourth is 34 minus the
//! rest. This is called *constraint propagation*. So start at the 1, and always go on in the group
//! that has the fewest empty cells, which is the *most constrained first* rule. Then only five
//! cells are ever guessed. For the input `1 1`:
//!
//! ```text
//! 1 ? ? =      ?  guessed
//! ? = ? =      =  forced by a group
//! ? = = =
//! = = = =
//! ```
//!
//! If a group has two empty cells, they must share what is missing from 34. So guess only numbers
//! whose partner is still unused. This is called *forward checking*. For `1 1`, it cuts the guesses
//! from 51,257 to 21,119.
//!
//! This is the part of that run that finds the first grid:
//!
//! ```text
//! group            it holds   missing  choices      taken
//! row 1            1          33       2 to 16      4
//! row 1            1 4        29       13 to 16     13
//! row 1            1 4 13     16       16           16
//! top left block   1 4        29       14, 15       14        1  4 13 16
//! top left block   1 4 14     15       15           15       14 15  2  3
//! row 2            14 15       5       2, 3          2        8  5 12  9
//! row 2            14 15 2     3       3             3       11 10  7  6
//! column 1         1 14       19       7 to 12       7
//! column 1         1 14 7     12       12           12
//! diagonal         16 2 12     4       none: the 4 is used, so go back
//! column 1         1 14       19       8 to 12       8
//! column 1         1 14 8     11       11           11
//! diagonal         16 2 11     5       5             5, and the other five cells are forced
//! ```
//!
//! The order of the cells depends on their positions and never on their numbers, so it is planned
//! once. It is not row by row, so the grids are sorted at the end.
//!
//! There are at most 15·14·12·10·8 ways to guess. The memory is that of the output.

use std::io::{self, Read, Write};

const MAGIC_SUM: i32 = 34;

/// The position of a cell: `4 * row + column`, where both count from 0.
type Cell = usize;
/// An empty cell holds 0.
type Grid = [i32; 16];
/// A set of numbers. Bit `n` is 1 if the number `n` is in it.
type Numbers = u32;
/// Four cells that must add up to `MAGIC_SUM`.
type Group = [Cell; 4];

#[rustfmt::skip]
const GROUPS: [Group; 16] = [
    [0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15], // rows
    [0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15], // corner blocks
    [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15], // columns
    [0, 5, 10, 15], [3, 6, 9, 12], [0, 3, 12, 15], [5, 6, 9, 10], // diagonals, corners, centre
];

/// One step of the plan fills `cell`, which is one of the `gaps` empty cells of `group`.
struct Step {
    cell: Cell,
    group: Group,
    gaps: usize,
}

fn main() {
    let row = parse_number(&read_word(), "i", 4);
    let column = parse_number(&read_word(), "j", 4);

    let mut text = Vec::new();
    for grid in magic_grids(4 * (row - 1) + column - 1) {
        write_grid(&grid, &mut text);
    }
    // Ignore a closed pipe, as with `| head`.
    let _ = io::stdout().write_all(&text);
}

fn magic_grids(start: Cell) -> Vec<Grid> {
    let mut grid = [0; 16];
    grid[start] = 1;
    let two_to_sixteen = (2..=16).map(|number| 1 << number).sum();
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

/// This is the depth-first search. It does the first of `steps` in every possible way.
fn fill(grid: &mut Grid, unused: Numbers, steps: &[Step], found: &mut Vec<Grid>) {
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
        (2, missing) => unused & subtract_each_from(missing, unused),
        _ => unused,
    };
    while choices != 0 {
        let number = choices.trailing_zeros();
        choices &= choices - 1; // This removes the smallest number from the set.
        grid[step.cell] = number as i32;
        fill(grid, unused ^ (1 << number), &steps[1..], found);
    }
    grid[step.cell] = 0;
}

/// Returns the set of `total - n`, for each `n` in `set`.
///
/// Reversing the 32 bits moves bit `n` to `31 - n`. The shift then moves it to `total - n`.
/// For the total 29, with only 1 and 4 used:
///
/// ```text
/// the set         2  3  5 ... 13 14 15 16
/// reversed       29 28 26 ... 18 17 16 15
/// shifted by 2   27 26 24 ... 16 15 14 13
/// ```
///
/// The numbers 13 to 16 are in both the first and the last line, so only they have a partner.
fn subtract_each_from(total: i32, set: Numbers) -> Numbers {
    set.reverse_bits() >> (31 - total)
}

/// This writes digit by digit, because `write!` would take about as long as the search.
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
