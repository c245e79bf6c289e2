/// Random numbers, for a workspace that lacks the library and its `random` module.
struct Random(u64);

#[allow(dead_code)]
impl Random {
    fn new(seed: u64) -> Random {
        Random(seed)
    }

    /// The generator is SplitMix64.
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
