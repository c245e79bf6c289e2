//! The plain search: fill the grid in row-major order, and test each group once it is full.
//! Trying the numbers upward finds the grids in ascending order. Takes clean input only.

use std::io::Read;

type Grid = [usize; 16];

#[rustfmt::skip]
const GROUPS: [[usize; 4]; 16] = [
    [0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15], // rows
    [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15], // columns
    [0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15], // corner blocks
    [0, 5, 10, 15], [3, 6, 9, 12], [0, 3, 12, 15], [5, 6, 9, 10], // diagonals, corners, centre
];

fn main() {
    let input = read_numbers();
    let start = 4 * (input[0] - 1) + input[1] - 1;
    let mut text = String::new();
    fill(&mut [0; 16], &mut [false; 17], 0, start, &mut text);
    print!("{}", text);
}

fn fill(grid: &mut Grid, used: &mut [bool; 17], cell: usize, start: usize, text: &mut String) {
    if cell == 16 {
        for row in grid.chunks(4) {
            *text += &format!("{} {} {} {}\n", row[0], row[1], row[2], row[3]);
        }
        *text += "\n";
        return;
    }
    let numbers = if cell == start { 1..2 } else { 2..17 };
    for number in numbers {
        grid[cell] = number;
        let mut just_filled = GROUPS.iter().filter(|group| group[3] == cell);
        let sum = |group: &[usize; 4]| group.iter().map(|&cell| grid[cell]).sum::<usize>();
        if !used[number] && just_filled.all(|group| sum(group) == 34) {
            used[number] = true;
            fill(grid, used, cell + 1, start, text);
            used[number] = false;
        }
    }
}

fn read_numbers() -> Vec<usize> {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).expect("text");
    let number = |word: &str| word.parse().expect("a number");
    text.split_whitespace().map(number).collect()
}
