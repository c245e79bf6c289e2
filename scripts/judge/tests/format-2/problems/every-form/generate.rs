//! Called with `SEED SIZE`; prints one valid input, the same one for the same arguments.
//! `SIZE` grows from 1 to 1000, and `stress --size` may set it far higher. Let it set the lengths
//! and bound the values, within the problem's own limits. Then a small size gives an input that is
//! easy to follow by hand, and a large size tests the speed.

fn main() {
    let argument = |index| std::env::args().nth(index).and_then(|word| word.parse().ok());
    let (seed, size): (i64, i64) = argument(1).zip(argument(2)).expect("usage: generate SEED SIZE");
    let mut random = SplitMix(seed as u64);

    // An example to replace: `n`, then `n` numbers.
    let n = size;
    let numbers: Vec<String> = (0..n).map(|_| random.between(-size, size).to_string()).collect();
    println!("{}\n{}", n, numbers.join(" "));
}

/// Random numbers, which std lacks. The library's `random` module also has trees and graphs.
struct SplitMix(u64);

#[allow(dead_code)]
impl SplitMix {
    /// Both ends are included.
    fn between(&mut self, low: i64, high: i64) -> i64 {
        assert!(low <= high, "nothing lies between {} and {}", low, high);
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        let span = high as i128 - low as i128 + 1;
        (low as i128 + (mixed ^ (mixed >> 31)) as i128 % span) as i64
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.between(0, last as i64) as usize);
        }
    }
}
