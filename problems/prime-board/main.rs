//! # Prime board
//!
//! Source: <https://www.luogu.com.cn/problem/P5512>
//! Limits: 1 s, 128 MiB
//!
//! The statement is in `README.md`, with hints. This file explains the solution.
//!
//! The *border* is the first row and the first column. The plain search (`brute.rs`) fills the
//! board row by row, and must rule out every board with a cheaper border. It is *backtracking* with
//! *branch and bound*. Five ideas do better.
//!
//! The pictures come from a run with N = 4. The code below has a heading for each idea.
//!
//! ## Idea 1: choose the numbers of the border first
//!
//! Neighbours sum to an odd prime, so odd and even numbers take turns like the colours of a
//! chessboard. The border of N = 4 has three odd and four even cells, so it costs at least
//! (1 + 3 + 5) + (2 + 4 + 6 + 8) = 29. Try those numbers. Then try each choice that sums to 31,
//! then 33, and so on. The first sum that has a board is the best one. Here it is 43. To raise a
//! bound on the cost step by step is called *iterative deepening*.
//!
//! `border_first.rs` adds only this idea to the plain search. Read it before you go on.
//!
//! ## Idea 2: keep the candidates of each cell
//!
//! The *candidates* of a cell are the numbers that it can still hold. After each guess, remove
//! those that have become impossible. A cell with no candidate is a *dead end*, so a bad guess
//! fails at once and not many cells later. This is called *constraint propagation*. Between two
//! neighbours, it keeps *arc consistency*. This is the search for the sum 29:
//!
//! ```text
//! at the start                                 after the guess 5 in row 1
//! 1        2,4,6  3,5    2,4,6,8               1      2,6        5            2,6,8
//! 2,4,6    odd    even   odd                   2,4    7,9,15     12,14        7,9,11,15
//! 3,5      even   odd    even                  3      10,14,16   7,9,15       even
//! 2,4,6,8  odd    even   odd                   2,4,8  7,9,13,15  even         odd
//!
//! odd = 7,9,11,13,15      even = 10,12,14,16
//! ```
//!
//! The 4 next to the 5 is gone, because 4 + 5 is not prime. Column 1 must take the 3, and so the 6
//! above that 3 is gone too. After three guesses in all, the sum 29 is known to be impossible.
//!
//! ## Idea 3: guess at the hardest cell, and restart when stuck
//!
//! A cell with two candidates splits the search in two, and a cell with ten splits it in ten. So
//! guess where few are left. A cell that has caused many dead ends is hard too. We take the cell
//! with the smallest value of candidates ÷ (1 + dead ends). This is called the *dom/wdeg rule*,
//! short for domain size over weighted degree. In the left picture above no cell has caused a dead
//! end yet, so the guess goes to the first cell with two candidates, `3,5`.
//!
//! One bad early guess can still keep the search busy for a long time. So after some dead ends it
//! starts again. It keeps the counts of dead ends, so the new attempt begins at the hard cells.
//! These are called *restarts*. Each attempt may run longer than the last, so the search still ends.
//!
//! ## Idea 4: find some board first, and break the ties afterwards
//!
//! Idea 3 finds some board, the *witness*. We need the first board in *shell order*: row 1,
//! column 1, the rest of row 2, the rest of column 2, and so on. So go through the cells in that
//! order, and ask whether a smaller number than the witness has there can be completed too.
//! This is the usual *greedy* way to find the *lexicographically smallest* answer.
//!
//! ```text
//! shell order      the first witness    3 in place of 15    9 in place of 15: the new witness
//! 1  2  3  4       1  2 11 12                               1  2 11 12
//! 5  8  9 10       4 15  8  5           cannot be           4  9  8  5
//! 6 11 13 14       7 16  3 14           completed           7 10  3 14
//! 7 12 15 16       6 13 10  9                               6 13 16 15
//! ```
//!
//! ## Idea 5: guess the remainders modulo 3 before the numbers
//!
//! No sum but 1 + 2 may be a multiple of 3. So the remainders of neighbours must fit too:
//!
//! ```text
//! a cell's remainder    its neighbours' remainders
//! 0                     1 or 2
//! 1                     0 or 1
//! 2                     0 or 2
//! ```
//!
//! The counts are fixed as well. For N = 4, exactly three odd cells get the remainder 0, because
//! those numbers are 3, 9 and 15. If four cells must take one of them, the board is a dead end.
//!
//! Suppose that the remainders cannot fit in the empty cells. A search over numbers tries 3, 9 and
//! 15 in a cell, and fails three times for the same reason. It repeats that in every cell. The guess
//! "this cell has the remainder 0" covers all three numbers, and fails once. To guess a part of the
//! candidates, and not one of them, is called *domain splitting*.
//!
//! ## What each idea saves
//!
//! Each row adds to the row above. The times are in milliseconds, on one machine. The rows without
//! a file were measured on copies of this one, with the later ideas switched off.
//!
//! ```text
//!                           N = 5   N = 9   N = 10   N = 11   guesses at N = 11
//! brute.rs                     59   over 20,000 from N = 6 on
//! idea 1, border_first.rs      19  15,000      580   16,000
//! idea 2                        5     420       27    2,900   2,000,000
//! ideas 3 and 4                 6      50       50    9,400   5,700,000
//! idea 5, this file             7      31       62      380     210,000
//! ```
//!
//! No idea helps at every size. Ideas 3 and 4 cost some time at N = 5 and 10, but they save much
//! more at N = 9. At N = 11 they must prove that many nearly full boards cannot be completed, and
//! that is quick only with idea 5. Only the last row solves every size within one second.
//!
//! The time is exponential at worst. The memory is O(N⁴).

use std::io::{self, Read, Write};

/// A set of numbers, with one bit for each. A cell holds only odd or only even numbers, so 64 bits
/// are enough. What a bit means depends on the cell:
///
/// ```text
/// bit               0  1  2  3  ...  k
/// in an odd cell    1  3  5  7  ...  2k + 1
/// in an even cell   2  4  6  8  ...  2k + 2
/// ```
type Numbers = u64;
/// The position of a cell: `side * row + column`, where both count from 0.
type Cell = usize;
/// A set of cells, with one bit for each.
type Cells = u128;
/// The candidates of each cell. The board is complete when each cell has only one.
type Board = Vec<Numbers>;

/// Lists that have one entry for each parity use these as the index.
const ODD: usize = 0;
const EVEN: usize = 1;

/// The first attempt of a search gives up after this many dead ends.
const FIRST_DEAD_END_LIMIT: u32 = 50;
/// Each restart raises the limit by this many percent.
const LIMIT_GROWTH_PERCENT: u32 = 25;
/// Once the limit is higher than this, every second attempt guesses remainders first.
const REMAINDERS_AFTER_LIMIT: u32 = 250;

/// Numbers that are three bits apart differ by 6, so they have the same remainder modulo 3.
/// In an odd cell, these sets are {1, 7, 13, ...}, {3, 9, 15, ...} and {5, 11, 17, ...}.
const EVERY_THIRD_BIT: [Numbers; 3] =
    [0x9249_2492_4924_9249, 0x2492_4924_9249_2492, 0x4924_9249_2492_4924];

fn main() {
    let side = parse_number(&read_word(), "N", 11);
    let rules = Rules::new(side);
    let mut text = String::new();
    match best_board(&rules) {
        Some(board) if side > 1 => {
            for (cell, numbers) in board.iter().enumerate() {
                text += &(2 * lowest_bit(*numbers) + 1 + rules.parity[cell]).to_string();
                text += if cell % side == side - 1 { "\n" } else { " " };
            }
        }
        _ => text += "NO\n",
    }
    // Ignore a closed pipe, as with `| head`.
    let _ = io::stdout().write_all(text.as_bytes());
}

/// The tables that depend only on N.
struct Rules {
    /// Whether each cell is `ODD` or `EVEN`.
    parity: Vec<usize>,
    /// The cells of each parity. A parity has as many numbers as cells.
    cells: [Vec<Cell>; 2],
    neighbours: Vec<Vec<Cell>>,
    is_on_border: Vec<bool>,
    shell_order: Vec<Cell>,
    /// For each number, the numbers that it makes a prime with. One table serves both parities,
    /// because bits `j` and `k` of two neighbours always sum to `2j + 2k + 3`.
    partners: Vec<Numbers>,
}

impl Rules {
    fn new(side: usize) -> Rules {
        let all = || 0..side * side;
        let parity = |cell: Cell| (cell / side + cell % side) % 2;
        // Shell 0 is row 1 with column 1, shell 1 is the rest of row 2 and column 2, and so on.
        let shell = |cell: Cell| (cell / side).min(cell % side);
        // This is true if `b` is directly below `a`, or directly to the right of it.
        let is_just_before = |a: Cell, b: Cell| a + side == b || (a + 1 == b && b % side != 0);
        let is_prime = |n: usize| (2..n).take_while(|d| d * d <= n).all(|d| n % d != 0);
        let neighbours = |a| all().filter(move |&b| is_just_before(a, b) || is_just_before(b, a));
        let partners = |j: usize| (0..64).filter(move |k| is_prime(2 * j + 2 * k + 3));

        // Within a shell, the cells of the row have lower positions than those of the column.
        let mut shell_order: Vec<Cell> = all().collect();
        shell_order.sort_by_key(|&cell| (shell(cell), cell));
        Rules {
            parity: all().map(parity).collect(),
            cells: [ODD, EVEN].map(|wanted| all().filter(|&cell| parity(cell) == wanted).collect()),
            neighbours: all().map(|cell| neighbours(cell).collect()).collect(),
            is_on_border: all().map(|cell| shell(cell) == 0).collect(),
            shell_order,
            partners: (0..=side * side / 2).map(|j| partners(j).map(|k| 1 << k).sum()).collect(),
        }
    }
}

// Idea 1: choose the numbers of the border first.

fn best_board(rules: &Rules) -> Option<Board> {
    let mut extra = 0;
    loop {
        let starts = start_boards(rules, extra);
        if starts.is_empty() {
            return None;
        }
        let boards = starts.into_iter().filter_map(|start| Search::new(rules).first_board(start));
        let in_shell_order = |board: &Board| -> Vec<Numbers> {
            rules.shell_order.iter().map(|&cell| board[cell]).collect()
        };
        if let Some(board) = boards.min_by_key(in_shell_order) {
            return Some(board);
        }
        extra += 1;
    }
}

/// One board for each choice of border numbers whose sum is `2 * extra` above the lowest sum.
fn start_boards(rules: &Rules, extra: usize) -> Vec<Board> {
    let choices = |parity: usize, extra: usize| {
        let cells = &rules.cells[parity];
        subsets(cells.iter().filter(|&&cell| rules.is_on_border[cell]).count(), cells.len(), extra)
    };
    let mut boards = Vec::new();
    for extra_for_odd in 0..=extra {
        // The corner is on the border, so the odd numbers must include the 1.
        for odd in choices(ODD, extra_for_odd).into_iter().filter(|odd| odd & 1 != 0) {
            for even in choices(EVEN, extra - extra_for_odd) {
                boards.push(start_board(rules, [odd, even]));
            }
        }
    }
    boards
}

/// Starts from the lowest `size` bits, and moves bits up by `extra` places in total. Returns every
/// set that this can give, if all its bits are below `end`. For three odd numbers, `extra` 0 gives
/// {1, 3, 5}, `extra` 1 gives {1, 3, 7}, and `extra` 2 gives {1, 5, 7} and {1, 3, 9}.
fn subsets(size: usize, end: usize, extra: usize) -> Vec<Numbers> {
    if size == 0 {
        return if extra == 0 { vec![0] } else { vec![] };
    }
    let mut sets = Vec::new();
    for places in 0..=extra.min(end - size) {
        let highest = size - 1 + places;
        sets.extend(
            subsets(size - 1, highest, extra - places).iter().map(|set| set | 1 << highest),
        );
    }
    sets
}

/// The border cells may hold the chosen numbers, and the inner cells may hold the others.
fn start_board(rules: &Rules, chosen: [Numbers; 2]) -> Board {
    let mut board = Board::new();
    for (&parity, &is_on_border) in rules.parity.iter().zip(&rules.is_on_border) {
        let all = (1 << rules.cells[parity].len()) - 1;
        board.push(if is_on_border { chosen[parity] } else { all ^ chosen[parity] });
    }
    board[0] = 1;
    board
}

struct Search<'a> {
    rules: &'a Rules,
    /// The last complete board that was found.
    witness: Board,
    /// For each cell, 1 plus the number of dead ends that it caused.
    dead_ends: Vec<u32>,
    /// The current attempt gives up when this reaches 0.
    dead_ends_left: u32,
    guesses_remainders: bool,
}

enum Outcome {
    Complete,
    Impossible,
    GaveUp,
}

/// Some cell has no number left, or some number has no cell left.
struct DeadEnd;

// Idea 2: keep the candidates of each cell.

impl<'a> Search<'a> {
    fn new(rules: &'a Rules) -> Self {
        let area = rules.parity.len();
        let (witness, dead_ends) = (vec![0; area], vec![1; area]);
        Search { rules, witness, dead_ends, dead_ends_left: 0, guesses_remainders: false }
    }

    /// Removes the candidates that the `changed` cells make impossible. Each removal changes
    /// another cell, so this goes on until nothing changes.
    fn narrow(&mut self, board: &mut [Numbers], mut changed: Cells) -> Result<(), DeadEnd> {
        let rules = self.rules;
        while changed != 0 {
            let cell = changed.trailing_zeros() as Cell;
            changed ^= 1 << cell;
            // A neighbour must make a prime with at least one of this cell's candidates.
            let partners = bits(board[cell]).fold(0, |set, bit| set | rules.partners[bit]);
            changed |= self.keep_only(board, cell, &rules.neighbours[cell], partners)?;
            // A number that has been placed can be nowhere else.
            if has_one_number(board[cell]) {
                let same_parity = &rules.cells[rules.parity[cell]];
                changed |= self.keep_only(board, cell, same_parity, !board[cell])?;
            }
            // This rule looks at the whole board, so it waits until the other two are done.
            if changed == 0 {
                for cells in &rules.cells {
                    changed |= place_numbers_with_one_cell(board, cells)?;
                }
            }
        }
        Ok(())
    }

    /// The `cells` other than `cause` keep only the `allowed` numbers. Returns those that changed.
    fn keep_only(
        &mut self,
        board: &mut [Numbers],
        cause: Cell,
        cells: &[Cell],
        allowed: Numbers,
    ) -> Result<Cells, DeadEnd> {
        let mut changed = 0;
        for &cell in cells {
            if board[cell] & !allowed != 0 && cell != cause {
                board[cell] &= allowed;
                changed |= 1 << cell;
                if board[cell] == 0 {
                    self.dead_ends[cause] += 1;
                    self.dead_ends[cell] += 1;
                    return Err(DeadEnd);
                }
            }
        }
        Ok(changed)
    }
}

/// Every number needs a cell. If only one of `cells` can hold it, it goes there.
/// Returns the cells that changed.
fn place_numbers_with_one_cell(board: &mut [Numbers], cells: &[Cell]) -> Result<Cells, DeadEnd> {
    let (mut seen, mut seen_twice): (Numbers, Numbers) = (0, 0);
    for &cell in cells {
        seen_twice |= seen & board[cell];
        seen |= board[cell];
    }
    if (seen.count_ones() as usize) < cells.len() {
        return Err(DeadEnd);
    }
    let mut changed = 0;
    for &cell in cells {
        let only_here = board[cell] & !seen_twice;
        if only_here != 0 && only_here != board[cell] {
            board[cell] = only_here;
            changed |= 1 << cell;
        }
    }
    Ok(changed)
}

// Idea 3: guess at the hardest cell, and restart when stuck.
// On a first reading, take the witness as empty, and `guesses_remainders` as false.

impl Search<'_> {
    /// Tells whether `board` can be completed. If so, the complete board becomes the witness.
    /// The limit grows without end, so some attempt finishes and the answer is exact.
    fn can_complete(&mut self, board: &[Numbers]) -> bool {
        self.dead_ends.fill(1);
        let all_cells = (1 << board.len()) - 1;
        let mut limit = FIRST_DEAD_END_LIMIT;
        loop {
            self.dead_ends_left = limit;
            self.guesses_remainders = limit > REMAINDERS_AFTER_LIMIT && !self.guesses_remainders;
            match self.search(board.to_vec(), all_cells) {
                Outcome::Complete => return true,
                Outcome::Impossible => return false,
                Outcome::GaveUp => limit += limit * LIMIT_GROWTH_PERCENT / 100,
            }
        }
    }

    /// This is the depth-first search. Each guess has two branches: it is right, or it is wrong.
    fn search(&mut self, mut board: Board, changed: Cells) -> Outcome {
        let is_dead_end = self.narrow(&mut board, changed).is_err()
            || (self.guesses_remainders && !remainders_fit(&board, self.rules));
        if is_dead_end {
            self.dead_ends_left -= 1;
            return if self.dead_ends_left == 0 { Outcome::GaveUp } else { Outcome::Impossible };
        }
        let cell = match self.hardest_cell(&board) {
            Some(cell) => cell,
            None => {
                self.witness = board;
                return Outcome::Complete;
            }
        };
        let guess = self.guess(cell, board[cell]);
        let mut if_right = board.clone();
        if_right[cell] = guess;
        match self.search(if_right, 1 << cell) {
            Outcome::Impossible => {
                board[cell] &= !guess;
                self.search(board, 1 << cell)
            }
            outcome => outcome,
        }
    }

    /// The open cell with the smallest value of candidates ÷ dead ends.
    /// Under idea 5, the cells that need a remainder come before all others.
    fn hardest_cell(&self, board: &[Numbers]) -> Option<Cell> {
        let open_cells = (0..board.len()).filter(|&cell| !has_one_number(board[cell]));
        open_cells.min_by_key(|&cell| {
            // The factor keeps the fraction, which integer division would lose.
            let per_dead_end = board[cell].count_ones() * (1 << 20) / self.dead_ends[cell];
            (!self.needs_remainder(board[cell]), per_dead_end)
        })
    }

    /// The candidates to try first: one number, or all those with one remainder.
    fn guess(&self, cell: Cell, candidates: Numbers) -> Numbers {
        // Most of the last witness still fits, so try its number. Otherwise try the largest one.
        // Primes get rarer as they grow, so large numbers are the hardest to place.
        let number = match candidates & self.witness[cell] {
            0 => 1 << (63 - candidates.leading_zeros()),
            as_in_witness => as_in_witness,
        };
        if self.needs_remainder(candidates) { candidates & same_remainder(number) } else { number }
    }
}

// Idea 4: find some board first, and break the ties afterwards.

impl Search<'_> {
    /// Finds the first way to complete `board`, in shell order.
    fn first_board(mut self, mut board: Board) -> Option<Board> {
        if !self.can_complete(&board) {
            return None;
        }
        for &cell in &self.rules.shell_order {
            // The witness has one bit here. Subtracting 1 gives all the bits below it.
            for smaller in bits(board[cell] & (self.witness[cell] - 1)) {
                board[cell] = 1 << smaller;
                if self.can_complete(&board) {
                    break;
                }
            }
            board[cell] = self.witness[cell];
            self.narrow(&mut board, 1 << cell).ok()?;
        }
        Some(board)
    }
}

// Idea 5: guess the remainders modulo 3 before the numbers.

impl Search<'_> {
    fn needs_remainder(&self, candidates: Numbers) -> bool {
        self.guesses_remainders && candidates & !same_remainder(candidates) != 0
    }
}

/// All the numbers that have the same remainder as the smallest one in `set`.
fn same_remainder(set: Numbers) -> Numbers {
    EVERY_THIRD_BIT[lowest_bit(set) % 3]
}

/// Each remainder needs exactly as many cells as it has numbers. So there must be enough cells
/// that may take it, and not too many cells that must take it.
fn remainders_fit(board: &[Numbers], rules: &Rules) -> bool {
    rules.cells.iter().all(|cells| {
        EVERY_THIRD_BIT.iter().all(|&group| {
            let numbers = (group & ((1 << cells.len()) - 1)).count_ones() as usize;
            let may = cells.iter().filter(|&&cell| board[cell] & group != 0).count();
            let must = cells.iter().filter(|&&cell| board[cell] & !group == 0).count();
            must <= numbers && numbers <= may
        })
    })
}

// Bit sets and input.

fn has_one_number(set: Numbers) -> bool {
    set.is_power_of_two()
}

fn lowest_bit(set: Numbers) -> usize {
    set.trailing_zeros() as usize
}

/// Lists the bits of the set, from the lowest.
fn bits(mut set: Numbers) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let bit = lowest_bit(set);
        set &= set - 1; // This removes the lowest bit.
        Some(bit)
    })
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
