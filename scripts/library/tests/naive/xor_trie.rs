use contest_library::random::Random;
use contest_library::xor_trie::XorTrie;

#[test]
fn agrees_with_sorting_the_xors() {
    let mut random = Random::new(1);
    for used_bits in [0, 1, 0b1111, 0b1011_0100, (7 << 61) | 3, u64::MAX] {
        let (mut trie, mut values) = (XorTrie::new(), Vec::new());
        for step in 0..2000 {
            let mut number = || random.next_u64() & used_bits;
            let (mut value, mask, limit) = (number(), number() ^ (step % 3), number() ^ (step % 2));
            if !values.is_empty() && random.range(0..3) > 0 {
                value = values[random.range(0..values.len())];
            }
            // The trie grows and shrinks in turn.
            if random.range(0..10) < [8, 1][step as usize / 100 % 2] {
                trie.insert(value);
                values.push(value);
            } else {
                let index = values.iter().position(|&other| other == value);
                assert_eq!(trie.remove(value), index.map(|index| values.remove(index)).is_some());
            }
            let mut xors: Vec<u64> = values.iter().map(|value| value ^ mask).collect();
            xors.sort_unstable();
            let k = random.range(0..=xors.len());
            assert_eq!((trie.len(), trie.is_empty()), (xors.len(), xors.is_empty()));
            assert_eq!(trie.count(value), values.iter().filter(|&&other| other == value).count());
            assert_eq!(trie.min_xor(mask), xors.first().copied());
            assert_eq!(trie.max_xor(mask), xors.last().copied());
            assert_eq!(trie.kth_xor(mask, k), xors.get(k).copied());
            for limit in [limit, value ^ mask, u64::MAX] {
                assert_eq!(trie.rank_xor(mask, limit), xors.partition_point(|&xor| xor < limit));
            }
        }
    }
}

#[test]
fn shows_its_numbers() {
    let trie: XorTrie = [u64::MAX, 0, 5, 0].into_iter().collect();
    assert_eq!(format!("{:?}", trie), "{0, 0, 5, 18446744073709551615}");
}
