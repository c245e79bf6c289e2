use contest_library::random::Random;
use contest_library::rolling_hash::{RollingHash, TextHash};

#[test]
fn hashes_are_equal_when_the_substrings_are() {
    let mut random = Random::new(1);
    for len in 0..40_usize {
        let mut text = || (0..len).map(|_| random.range(0..2)).collect::<Vec<u8>>();
        let (a, b) = (text(), text());
        let (first, second) = (RollingHash::new(&a), RollingHash::new(&b));
        assert_eq!((first.len(), first.is_empty()), (len, len == 0));
        for _ in 0..300 {
            let (i, j) = (random.range(0..=len), random.range(0..=len));
            let (i_end, j_end) = (random.range(i..=len), random.range(j..=len));
            let (x, y) = (&a[i..i_end], &b[j..j_end]);
            let (x_hash, y_hash) = (first.query(i..i_end), second.query(j..j_end));
            assert_eq!(x_hash == y_hash, x == y);
            assert_eq!(x_hash.concat(y_hash), TextHash::new(&[x, y].concat()));
            let common = x.iter().zip(y).take_while(|(x, y)| x == y).count();
            assert_eq!(first.common_prefix(i..i_end, &second, j..j_end), common);
            assert_eq!(first.common_prefix(i.., &first, i..i_end), x.len());
        }
    }
}

#[test]
fn the_thue_morse_word_differs_from_its_opposite() {
    // These two halves have the same hash modulo 2^64, for every odd base.
    let word: Vec<u32> = (0..4096_u32).map(|i| i.count_ones() % 2).collect();
    let hashes = RollingHash::new(&word);
    assert_ne!(hashes.query(..2048), hashes.query(2048..));
}

#[test]
fn letters_can_have_any_type_and_value() {
    let numbers = [0, (1 << 61) - 1, 1 << 61, 1 << 56, u64::MAX];
    let (number_hashes, word_hashes) =
        (RollingHash::new(&numbers), RollingHash::new(&["", "\0", "a", "a\0", "a long word"]));
    for j in 0..5 {
        for i in 0..j {
            assert_ne!(number_hashes.query(i..=i), number_hashes.query(j..=j));
            assert_ne!(word_hashes.query(i..=i), word_hashes.query(j..=j));
        }
    }
}

#[test]
fn threads_share_the_base() {
    let other = std::thread::spawn(|| TextHash::new(b"text"));
    assert_eq!(TextHash::new(b"text"), other.join().unwrap());
}

#[test]
#[should_panic(expected = "1..4 is not a range in 0..3")]
fn a_range_past_the_end_panics() {
    RollingHash::new(b"abc").query(1..=3);
}
