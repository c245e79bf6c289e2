use contest_library::modint::ModInt;
use contest_library::random::Random;
use contest_library::subset_transforms::*;

fn random_values(random: &mut Random, len: usize) -> Vec<i64> {
    (0..len).map(|_| random.range(-1_000_000..=1_000_000)).collect()
}

#[test]
fn sums_agree_with_a_loop_over_all_sets() {
    let mut random = Random::new(1);
    for len in [1, 2, 4, 8, 64] {
        let values = random_values(&mut random, len);
        let (mut below, mut above) = (values.clone(), values.clone());
        subset_sums(&mut below);
        superset_sums(&mut above);
        for set in 0..len {
            assert_eq!(below[set], (0..len).filter(|i| i & set == *i).map(|i| values[i]).sum());
            assert_eq!(above[set], (0..len).filter(|i| i & set == set).map(|i| values[i]).sum());
        }
        inverse_subset_sums(&mut below);
        inverse_superset_sums(&mut above);
        assert_eq!([&below, &above], [&values; 2]);
    }
}

#[test]
fn convolutions_agree_with_a_loop_over_all_pairs() {
    let mut random = Random::new(2);
    let reduce = |a: &[i64]| a.iter().map(|&x| ModInt::<1001>::new(x)).collect::<Vec<_>>();
    for len in [1, 2, 4, 8, 64] {
        let (a, b) = (random_values(&mut random, len), random_values(&mut random, len));
        let naive = |target: fn(usize, usize) -> Option<usize>| {
            let mut result = vec![0; len];
            for (i, j) in (0..len * len).map(|pair| (pair / len, pair % len)) {
                if let Some(k) = target(i, j) {
                    result[k] += a[i] * b[j];
                }
            }
            result
        };
        assert_eq!(and_convolution(&a, &b), naive(|i, j| Some(i & j)));
        assert_eq!(or_convolution(&a, &b), naive(|i, j| Some(i | j)));
        assert_eq!(subset_convolution(&a, &b), naive(|i, j| (i & j == 0).then(|| i | j)));
        let xor = naive(|i, j| Some(i ^ j));
        assert_eq!(xor_convolution(&a, &b), xor);
        assert_eq!(xor_convolution(&reduce(&a), &reduce(&b)), reduce(&xor));
    }
}

#[test]
#[should_panic(expected = "the length 0 is not a power of 2")]
fn an_empty_slice_is_refused() {
    subset_convolution::<i64>(&[], &[]);
}

#[test]
#[should_panic(expected = "the lengths 2 and 4 differ")]
fn different_lengths_are_refused() {
    and_convolution(&[1; 2], &[1; 4]);
}
