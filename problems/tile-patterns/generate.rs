//! Called with `SEED SIZE`; prints a wall of at most `SIZE` cells, lying or standing.

/// The most that `brute.rs` does in a blink.
const MAX_CELLS: u64 = 24;

fn main() {
    let argument = |index| std::env::args().nth(index).and_then(|word| word.parse().ok());
    let (seed, size): (u64, u64) = argument(1).zip(argument(2)).expect("usage: generate SEED SIZE");
    // The high bits of one multiplication are random enough for one choice.
    let random = seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;

    let cells = size.clamp(1, MAX_CELLS);
    let walls: Vec<(u64, u64)> =
        (1..=cells).flat_map(|n| (1..=cells / n).map(move |m| (n, m))).collect();
    let (n, m) = walls[random as usize % walls.len()];
    println!("{} {}", n, m);
}
