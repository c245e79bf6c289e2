//! # Prime board
//!
//! Source: <https://www.luogu.com.cn/problem/P5512>
//! Limits: 1 s, 128 MiB
//!
//! Given `N` (1 to 11), fill an N×N board with 1 to N², with 1 at the top left, so that any two
//! cells that share an edge sum to a prime. Print a board whose *border*, the first row and the
//! first column, has the smallest sum. Print `NO` if there is none, and for N = 1.
//! Ties go to the first board in *shell order*: row 1, column 1, the rest of row 2, and so on.
//!
//! The plain search (`brute.rs`) must rule out every cheaper board. Four ideas do better.
//!
//! 1. **Fix the sum first.** The primes here are odd, so odd and even numbers form a chequerboard,
//!    and the cheapest border holds the smallest odd and the smallest even numbers. Try that sum,
//!    then 2 more, and so on. The first sum that has any board is the best.
//! 2. **Keep each cell's candidates** in a bit set, and after each guess strike out all that has
//!    become impossible (`narrow`). Most bad guesses then fail at once, not fifty cells later.
//! 3. **Guess where it is hardest**: at the cell with the fewest candidates for each dead end that
//!    it has caused. A search that gets stuck starts again, and keeps those counts (`complete`).
//! 4. **Break ties afterwards.** Idea 3 finds some board, the *witness*, but not the first. So go
//!    through the cells in shell order, and ask whether a number below the witness's can be
//!    completed too. If so, that board is the new witness. Then fix the cell (`first_board`).
//!
//! Those solve the statement, which stops at N = 10. At 11, proving that a nearly full board cannot
//! be completed takes millions of guesses, because of a second pattern like parity: no sum but
//! 1 + 2 may be a multiple of 3. So a stubborn search now and then guesses each cell's **remainder
//! modulo 3** before any number, and counts whether the remainders can go round (`remainders_fit`).
//!
//! Exponential at worst, but tens of thousands of guesses in practice. O(N⁴) memory.

use std::io::{self, Read, Write};

/// A cell holds only odd or only even numbers, so a set of them fits in one word:
/// bit `k` stands for `2k + 1` in an odd cell, and for `2k + 2` in an even one.
type Numbers = u64;
/// An index into a board: `side * row + column`.
type Cell = usize;
/// A set of cells: bit `cell` stands for `cell`.
type Cells = u128;
/// The candidates of each cell. The board is complete when each has one.
type Board = Vec<Numbers>;

/// The numbers of one parity, split by their remainder modulo 3: every third bit.
const REMAINDERS: [Numbers; 3] =
    [0x9249_2492_4924_9249, 0x2492_4924_9249_2492, 0x4924_9249_2492_4924];

fn main() {
    let side = number(&Input::from_stdin().word(), "N", 11);
    let rules = Rules::new(side);
    let mut text = String::new();
    match best_board(&rules) {
        Some(board) if side > 1 => {
            for cell in 0..board.len() {
                text += &rules.least_number(&board, cell).to_string();
                text += if cell % side == side - 1 { "\n" } else { " " };
            }
        }
        _ => text += "NO\n",
    }
    // A reader that has gone away is no reason to panic.
    let _ = io::stdout().write_all(text.as_bytes());
}

fn best_board(rules: &Rules) -> Option<Board> {
    let area = rules.parity.len();
    let evens: usize = rules.border.iter().map(|&cell| rules.parity[cell]).sum();
    let odds = rules.border.len() - evens;
    // The cheapest border holds 1, 3, 5, ... and 2, 4, 6, ...
    let lowest_sum = odds * odds + evens * (evens + 1);

    (lowest_sum..=rules.border.len() * area).step_by(2).find_map(|max_sum| {
        // Each 2 over the lowest sum lets one more number onto the border, and one more off it.
        let slack = (max_sum - lowest_sum) / 2;
        let candidates = |cell: Cell| {
            let cheap = [odds, evens][rules.parity[cell]];
            let all = 0..rules.cells[rules.parity[cell]].len();
            if rules.border.contains(&cell) {
                set_of(all.filter(|&k| k < cheap + slack))
            } else {
                set_of(all.filter(|&k| k + slack >= cheap))
            }
        };
        let mut board: Board = (0..area).map(candidates).collect();
        board[0] = 1;
        let search = Search {
            rules,
            max_sum,
            witness: vec![0; area],
            blame: vec![1; area],
            dead_ends_left: 0,
            remainders_first: false,
        };
        search.first_board(board)
    })
}

/// What follows from N alone.
struct Rules {
    /// 0 for a cell of odd numbers, 1 for a cell of even ones.
    parity: Vec<usize>,
    /// The cells of each parity.
    cells: [Vec<Cell>; 2],
    neighbours: Vec<Vec<Cell>>,
    border: Vec<Cell>,
    shell_order: Vec<Cell>,
    /// For each number, those that it makes a prime with. Odd and even ones share the table:
    /// bits `j` and `k` sum to `2j + 2k + 3` either way round.
    partners: Vec<Numbers>,
}

impl Rules {
    fn new(side: usize) -> Rules {
        let cells_where = |test: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
            (0..side * side).filter(|&cell| test(cell)).collect()
        };
        let parity = |cell: Cell| (cell / side + cell % side) % 2;
        let shell = |cell: Cell| (cell / side).min(cell % side);
        let precedes = |a: Cell, b: Cell| a + side == b || (a + 1 == b && b % side != 0);
        let is_prime = |n: usize| (2..n).take_while(|d| d * d <= n).all(|d| n % d != 0);
        let neighbours = |a: Cell| cells_where(&|b| precedes(a, b) || precedes(b, a));
        let partners = |j: usize| set_of((0..64).filter(|k| is_prime(2 * j + 2 * k + 3)));

        // Within a shell, the row's cells have lower indices than the column's.
        let mut shell_order: Vec<Cell> = (0..side * side).collect();
        shell_order.sort_by_key(|&cell| (shell(cell), cell));
        Rules {
            parity: (0..side * side).map(parity).collect(),
            cells: [0, 1].map(|wanted| cells_where(&|cell| parity(cell) == wanted)),
            neighbours: (0..side * side).map(neighbours).collect(),
            border: cells_where(&|cell| shell(cell) == 0),
            shell_order,
            partners: (0..side * side / 2 + 1).map(partners).collect(),
        }
    }

    fn least_number(&self, board: &[Numbers], cell: Cell) -> usize {
        2 * board[cell].trailing_zeros() as usize + 1 + self.parity[cell]
    }
}

/// A search for boards whose border sums to at most `max_sum`.
struct Search<'a> {
    rules: &'a Rules,
    max_sum: usize,
    /// The last complete board found.
    witness: Board,
    /// For each cell, one more than the dead ends that it took part in.
    blame: Vec<u32>,
    dead_ends_left: u32,
    remainders_first: bool,
}

enum Outcome {
    Complete,
    Impossible,
    GaveUp,
}

impl Search<'_> {
    /// The first way to complete `board`, in shell order.
    fn first_board(mut self, mut board: Board) -> Option<Board> {
        if !self.complete(&board) {
            return None;
        }
        for &cell in &self.rules.shell_order {
            for smaller in members(board[cell] & (self.witness[cell] - 1)) {
                board[cell] = 1 << smaller;
                if self.complete(&board) {
                    break;
                }
            }
            board[cell] = self.witness[cell];
            self.narrow(&mut board, 1 << cell)?;
        }
        Some(board)
    }

    /// Whether `board` can be completed. Patience grows without bound, so the answer is exact.
    fn complete(&mut self, board: &[Numbers]) -> bool {
        self.blame.fill(1);
        let mut patience = 50;
        loop {
            self.dead_ends_left = patience;
            self.remainders_first = patience > 250 && !self.remainders_first;
            match self.guess(board.to_vec(), (1 << board.len()) - 1) {
                Outcome::Complete => return true,
                Outcome::Impossible => return false,
                Outcome::GaveUp => patience += patience / 4,
            }
        }
    }

    fn guess(&mut self, mut board: Board, changed: Cells) -> Outcome {
        let is_dead_end = self.narrow(&mut board, changed).is_none()
            || (self.remainders_first && !remainders_fit(&board, self.rules));
        if is_dead_end {
            self.dead_ends_left -= 1;
            return match self.dead_ends_left {
                0 => Outcome::GaveUp,
                _ => Outcome::Impossible,
            };
        }
        let needs_remainder =
            |cell: Cell| self.remainders_first && board[cell] & !same_remainder(board[cell]) != 0;
        let ease = |&cell: &Cell| {
            (!needs_remainder(cell), (board[cell].count_ones() << 20) / self.blame[cell])
        };
        let open_cells = (0..board.len()).filter(|&cell| !board[cell].is_power_of_two());
        let cell = match open_cells.min_by_key(ease) {
            Some(cell) => cell,
            None => {
                self.witness = board;
                return Outcome::Complete;
            }
        };
        // Most of the last witness still fits. Otherwise use up a large number: primes thin out,
        // so those are the hardest to place.
        let mut choice = match board[cell] & self.witness[cell] {
            0 => 1 << (63 - board[cell].leading_zeros()),
            as_before => as_before,
        };
        if needs_remainder(cell) {
            choice = board[cell] & same_remainder(choice);
        }
        let mut with_choice = board.clone();
        with_choice[cell] = choice;
        match self.guess(with_choice, 1 << cell) {
            Outcome::Impossible => {
                board[cell] ^= choice;
                self.guess(board, 1 << cell)
            }
            outcome => outcome,
        }
    }

    /// Strikes out candidates until nothing more follows. `None` at a dead end.
    fn narrow(&mut self, board: &mut [Numbers], mut changed: Cells) -> Option<()> {
        let rules = self.rules;
        while changed != 0 {
            let cell = changed.trailing_zeros() as Cell;
            changed ^= 1 << cell;
            // The neighbours must hold partners, and a placed number can be nowhere else.
            let partners = members(board[cell]).fold(0, |set, k| set | rules.partners[k]);
            changed |= self.restrict(board, cell, &rules.neighbours[cell], partners)?;
            if board[cell].is_power_of_two() {
                let rivals = &rules.cells[rules.parity[cell]];
                changed |= self.restrict(board, cell, rivals, !board[cell])?;
            }
            if changed == 0 {
                for cells in &rules.cells {
                    changed |= place_lone_numbers(board, cells)?;
                }
            }
        }
        let least = rules.border.iter().map(|&cell| rules.least_number(board, cell));
        (least.sum::<usize>() <= self.max_sum).then(|| ())
    }

    /// Because of `cause`, the other `cells` keep only `allowed`. Returns those that changed.
    fn restrict(
        &mut self,
        board: &mut [Numbers],
        cause: Cell,
        cells: &[Cell],
        allowed: Numbers,
    ) -> Option<Cells> {
        let mut changed = 0;
        for &cell in cells {
            if board[cell] & !allowed != 0 && cell != cause {
                board[cell] &= allowed;
                changed |= 1 << cell;
                if board[cell] == 0 {
                    self.blame[cause] += 1;
                    self.blame[cell] += 1;
                    return None;
                }
            }
        }
        Some(changed)
    }
}

/// Every number needs one of `cells`. Places those that have only one left, and returns the cells
/// that changed, or `None` if some number has no cell at all.
fn place_lone_numbers(board: &mut [Numbers], cells: &[Cell]) -> Option<Cells> {
    let (mut seen, mut seen_twice): (Numbers, Numbers) = (0, 0);
    for &cell in cells {
        seen_twice |= seen & board[cell];
        seen |= board[cell];
    }
    let mut changed = 0;
    for &cell in cells {
        let lone = board[cell] & !seen_twice;
        if lone != 0 && lone != board[cell] {
            board[cell] = lone;
            changed |= 1 << cell;
        }
    }
    (seen.count_ones() as usize == cells.len()).then(|| changed)
}

/// Each remainder needs as many cells as it has numbers: enough that may take it, and not too many
/// that must.
fn remainders_fit(board: &[Numbers], rules: &Rules) -> bool {
    rules.cells.iter().all(|cells| {
        REMAINDERS.iter().all(|&group| {
            let numbers = (group % (1 << cells.len())).count_ones() as usize;
            let may = cells.iter().filter(|&&cell| board[cell] & group != 0).count();
            let must = cells.iter().filter(|&&cell| board[cell] & !group == 0).count();
            must <= numbers && numbers <= may
        })
    })
}

/// All the numbers with the remainder of the least one in `set`.
fn same_remainder(set: Numbers) -> Numbers {
    REMAINDERS[set.trailing_zeros() as usize % 3]
}

fn set_of(bits: impl Iterator<Item = usize>) -> Numbers {
    bits.fold(0, |set, bit| set | 1 << bit)
}

fn members(mut set: Numbers) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let bit = set.trailing_zeros() as usize;
            set &= set - 1;
            bit
        })
    })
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
