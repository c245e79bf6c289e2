use contest_library::math::extended_gcd;
use contest_library::math::{crt, floor_sum, gcd, inverse_mod, isqrt, lcm, mul_mod, pow_mod};
use contest_library::random::Random;
use std::panic::catch_unwind;

const EXTREMES: [i64; 9] = [i64::MIN, i64::MIN + 1, -2, -1, 0, 1, 1 << 32, i64::MAX - 1, i64::MAX];

#[test]
fn gcd_and_lcm_match_a_search() {
    for a in -30..=30 {
        for b in -30..=30 {
            assert_eq!(gcd(a, b), if (a, b) == (0, 0) { 0 } else { largest_divisor(a, b) });
            let multiple = (1..=900).find(|x| a * b != 0 && x % a == 0 && x % b == 0);
            assert_eq!(lcm(a, b), multiple.unwrap_or(0));
        }
    }
    assert_eq!(gcd(i64::MIN, -1), 1);
    assert_eq!(gcd(6, i64::MIN), 2);
    assert_eq!((gcd(u64::MAX, 10), lcm(4_usize, 6)), (5, 12));
    assert_eq!(lcm(i64::MAX, -i64::MAX), i64::MAX);
}

fn largest_divisor(a: i64, b: i64) -> i64 {
    (1..=30).rfind(|d| a % d == 0 && b % d == 0).unwrap()
}

#[test]
fn powers_match_repeated_products() {
    for base in EXTREMES {
        for m in [1, 2, 10, 998_244_353, i64::MAX] {
            let mut power = 1 % i128::from(m);
            for exponent in 0..40 {
                assert_eq!(i128::from(pow_mod(base, exponent, m)), power);
                power = (power * i128::from(base)).rem_euclid(m.into());
            }
        }
    }
    let prime = i64::MAX - 24;
    assert_eq!(pow_mod(-3, prime - 1, prime), 1);
}

#[test]
fn inverses_match_a_search() {
    for m in 1..40_i64 {
        for a in -40..40 {
            assert_eq!(inverse_mod(a, m), (0..m).find(|x| (a * x - 1) % m == 0));
        }
    }
    for a in EXTREMES {
        for m in [i64::MAX, i64::MAX - 1, i64::MAX - 24] {
            assert_eq!(inverse_mod(a, m).map(|x| mul_mod(a, x, m)), (gcd(a, m) == 1).then(|| 1));
        }
    }
}

#[test]
fn crt_matches_a_search() {
    let mut random = Random::new(1);
    for _ in 0..1000 {
        let pairs: Vec<(i64, i64)> =
            (0..random.range(0..4)).map(|_| (random.range(-20..20), random.range(1..11))).collect();
        let period = (1..).find(|x| pairs.iter().all(|(_, m)| x % m == 0)).unwrap();
        let answer = (0..period).find(|x| pairs.iter().all(|(r, m)| (x - r) % m == 0));
        assert_eq!(crt(&pairs), answer.map(|x| (x, period)));
    }
    assert_eq!(crt(&[(-1, 49), (-1, i64::MAX / 49)]), Some((i64::MAX - 1, i64::MAX)));
    assert_eq!(crt(&[(-1, i64::MAX), (i64::MIN, i64::MAX)]), Some((i64::MAX - 1, i64::MAX)));
}

#[test]
fn floor_sum_matches_a_loop() {
    let mut random = Random::new(2);
    for limit in [3, 100, 1 << 31, 1 << 50, i64::MAX] {
        for _ in 0..2000 {
            let (n, m) = (random.range(0..40), random.range(1..=limit));
            let (a, b) = (random.range(-limit..=limit), random.range(-limit..=limit));
            let term = |i| (i128::from(a) * i128::from(i) + i128::from(b)).div_euclid(m.into());
            assert_eq!(i128::from(floor_sum(n, m, a, b)), (0..n).map(term).sum());
        }
    }
    assert_eq!(floor_sum(i64::MAX, i64::MAX, -1, 0), 1 - i64::MAX);
    assert_eq!(floor_sum(i64::MAX, i64::MAX, 1, i64::MAX - 1), i64::MAX - 1);
    assert_eq!(floor_sum(1, 1, i64::MAX, i64::MIN), i64::MIN);
}

#[test]
fn isqrt_is_exact_next_to_squares() {
    let largest = 3_037_000_499;
    for root in (1..1000).chain(94_906_000..94_907_000).chain(largest - 1000..=largest) {
        assert_eq!(isqrt(root * root - 1), root - 1);
        assert_eq!(isqrt(root * root), root);
        assert_eq!(isqrt(root * root + 1), root);
    }
    assert_eq!(isqrt(i64::MAX), largest);
}

#[test]
fn bad_arguments_and_overflows_are_refused() {
    assert!(catch_unwind(|| gcd(i64::MIN, 0)).is_err());
    assert!(catch_unwind(|| lcm(i64::MAX, 2)).is_err());
    assert!(catch_unwind(|| pow_mod(2, -1, 5)).is_err());
    assert!(catch_unwind(|| pow_mod(2, 0, -5)).is_err());
    assert!(catch_unwind(|| crt(&[(0, i64::MAX), (1, 2)])).is_err());
    assert!(catch_unwind(|| floor_sum(-1, 1, 1, 1)).is_err());
    assert!(catch_unwind(|| floor_sum(i64::MAX, 1, i64::MIN, i64::MAX)).is_err());
    assert!(catch_unwind(|| isqrt(-1)).is_err());
}

#[test]
fn extended_gcd_gives_small_factors() {
    let numbers = || (-20..=20).chain(EXTREMES[1..].iter().copied());
    for a in numbers() {
        for b in numbers() {
            let (common, x, y) = extended_gcd(a, b);
            assert_eq!(common, gcd(a, b));
            assert_eq!(a as i128 * x as i128 + b as i128 * y as i128, common as i128);
            assert!(a == 0 || b == 0 || x.abs() <= b.abs() / common && y.abs() <= a.abs() / common);
        }
    }
    assert!(catch_unwind(|| extended_gcd(1, i64::MIN)).is_err());
}
