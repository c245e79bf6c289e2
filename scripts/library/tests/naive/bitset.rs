use contest_library::bitset::BitSet;
use contest_library::random::Random;

fn from_fn(len: usize, bit: impl Fn(usize) -> bool) -> BitSet {
    let mut set = BitSet::new(len);
    (0..len).for_each(|index| set.set(index, bit(index)));
    set
}

#[test]
fn agrees_with_a_vector_of_bools() {
    let mut random = Random::new(1);
    for len in [0, 1, 2, 63, 64, 65, 127, 128, 129, 200, 256] {
        let mut bools = || (0..len).map(|_| random.range(0..2) == 0).collect::<Vec<_>>();
        let (a, b) = (bools(), bools());
        let (mut x, y) = (from_fn(len, |i| a[i]), from_fn(len, |i| b[i]));
        let ones: Vec<usize> = (0..len).filter(|&i| a[i]).collect();
        assert!((0..len).all(|i| x.get(i) == a[i]));
        assert_eq!(x.count_ones(), ones.len());
        assert_eq!(x.ones().collect::<Vec<_>>(), ones);
        assert_eq!(&x & &y, from_fn(len, |i| a[i] & b[i]));
        assert_eq!(&x | &y, from_fn(len, |i| a[i] | b[i]));
        assert_eq!(&x ^ &y, from_fn(len, |i| a[i] ^ b[i]));
        assert_eq!(!&x, from_fn(len, |i| !a[i]));
        for shift in (0..len + 70).chain([usize::MAX]) {
            assert_eq!(&x << shift, from_fn(len, |i| i >= shift && a[i - shift]));
            assert_eq!(&x >> shift, from_fn(len, |i| shift < len - i && a[i + shift]));
        }
        (0..len).for_each(|i| x.set(i, b[i]));
        assert_eq!(x, y);
    }
}

#[test]
fn debug_shows_the_length_and_the_ones() {
    let set = from_fn(70, |index| index % 65 == 1);
    assert_eq!(format!("{:?}", set), "BitSet { len: 70, ones: [1, 66] }");
    assert_eq!((set.len(), set.is_empty(), BitSet::new(0).is_empty()), (70, false, true));
}

#[test]
#[should_panic(expected = "3 is not in 0..3")]
fn a_bit_past_the_end_panics() {
    BitSet::new(3).set(3, true);
}

#[test]
#[should_panic(expected = "the lengths differ")]
fn different_lengths_panic() {
    let _ = &BitSet::new(3) | &BitSet::new(4);
}
