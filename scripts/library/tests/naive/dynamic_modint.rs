use contest_library::convolution::convolution;
use contest_library::dynamic_modint::{Binomials, DynamicFactorials, DynamicModInt as Mint};
use contest_library::matrix::Matrix;
use contest_library::random::Random;
use std::panic::catch_unwind;

/// All threads share the modulus, so this is one test.
#[test]
fn agrees_with_naive_versions_for_each_modulus() {
    assert!(catch_unwind(|| Mint::new(1)).is_err());
    assert!(catch_unwind(|| Mint::set_modulus(0)).is_err());
    let large = [720_720, 1 << 31, 998_244_353, 4_294_967_291, u32::MAX];
    for modulus in (1..=36).chain(large) {
        Mint::set_modulus(modulus);
        assert_eq!(Mint::modulus(), modulus);
        check_arithmetic(modulus.into());
        check_binomials(modulus.into());
    }

    Mint::set_modulus(1_000_000_007);
    assert_eq!(DynamicFactorials::new(30).binomial(30, 15).value(), 155_117_520);
    assert_eq!((Mint::new(1) / 2).value(), 500_000_004);
    let minus_ones = [Mint::new(-1); 40];
    let wanted: Vec<_> = (1..=40).chain((1..40).rev()).map(Mint::new).collect();
    assert_eq!(convolution(&minus_ones, &minus_ones), wanted);
    assert_eq!(Matrix::from_fn(2, 2, |_, _| Mint::new(-1)).pow(5)[0][1], Mint::new(-16));

    Mint::set_modulus(360);
    let (binomials, n) = (Binomials::new(u64::MAX), u64::MAX);
    assert_eq!(binomials.binomial(n, n - 2), Mint::new(n as u128 * (n as u128 - 1) / 2));
    assert!(catch_unwind(|| Binomials::new(5).binomial(6, 1)).is_err());
}

fn check_arithmetic(modulus: i128) {
    let mut random = Random::new(1);
    let mut numbers = vec![0, 1, -1, -2, i64::MIN, i64::MAX];
    numbers.extend((0..15).map(|_| random.range(i64::MIN..=i64::MAX)));
    for &a in &numbers {
        for &b in &numbers {
            let (x, a, b) = (Mint::new(a), i128::from(a), i128::from(b));
            let found = [x + b, x - b, x * b].map(|x| i128::from(x.value()));
            assert_eq!(found, [a + b, a - b, a * b].map(|x| x.rem_euclid(modulus)));
        }
    }
}

fn check_binomials(modulus: u64) {
    let binomials = Binomials::new(40);
    let mut row = [0; 43];
    row[0] = 1 % modulus;
    for n in 0..=40 {
        for (k, &wanted) in row.iter().enumerate() {
            assert_eq!(u64::from(binomials.binomial(n, k as u64).value()), wanted);
        }
        (1..row.len()).rev().for_each(|k| row[k] = (row[k] + row[k - 1]) % modulus);
    }
}
