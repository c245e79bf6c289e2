use contest_library::random::Random;
use contest_library::xor_basis::XorBasis;
use std::collections::BTreeSet;

fn span(values: impl Iterator<Item = u64>) -> BTreeSet<u64> {
    values.fold([0].into(), |span, value| span.iter().flat_map(|&x| [x, x ^ value]).collect())
}

#[test]
fn agrees_with_a_list_of_the_span() {
    let mut random = Random::new(1);
    for mask in [0, 0b111, 0xff, 0xe000_0001_0000_0003, u64::MAX] {
        for _ in 0..40 {
            let (mut basis, mut values) = (XorBasis::new(), Vec::new());
            for _ in 0..7 {
                let (all, value) = (span(values.iter().copied()), random.next_u64() & mask);
                assert_eq!((1 << basis.len(), basis.is_empty()), (all.len(), all.len() == 1));
                assert!((0..200).filter_map(|k| basis.kth(k)).eq(all.iter().copied()));
                assert_eq!(basis.rank(value), all.range(..value).count() as u64);
                assert_eq!(Some(basis.min_xor(value)), all.iter().map(|x| x ^ value).min());
                assert_eq!(Some(basis.max_xor(value)), all.iter().map(|x| x ^ value).max());
                assert_eq!(basis.contains(value), all.contains(&value));
                assert_eq!(basis, all.iter().rev().copied().collect());
                assert_eq!(basis.insert(value), !all.contains(&value));
                values.push(value);
            }
        }
    }
}

#[test]
fn an_intersection_spans_the_common_numbers() {
    let mut random = Random::new(2);
    for _ in 0..500 {
        let mut basis = || -> XorBasis {
            (0..random.range(0..7)).map(|_| random.next_u64() & 0xc000_0000_0000_000f).collect()
        };
        let (a, b) = (basis(), basis());
        assert_eq!(span(a.intersection(&b).iter()), &span(a.iter()) & &span(b.iter()));
    }
}

#[test]
fn a_full_basis_spans_every_number() {
    let basis: XorBasis = (0..64).map(|i| u64::MAX >> i).collect();
    assert_eq!((basis.len(), basis.kth(u64::MAX)), (64, Some(u64::MAX)));
    assert_eq!(basis.rank(u64::MAX), u64::MAX);
    assert_eq!(basis.intersection(&basis), basis);
}

#[test]
fn debug_shows_the_vectors() {
    assert_eq!(format!("{:?}", (2..4).collect::<XorBasis>()), "[1, 2]");
}
