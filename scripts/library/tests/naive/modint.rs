use contest_library::modint::{Factorials, ModInt};
use contest_library::random::Random;

fn check_arithmetic<const M: u32>() {
    let mut random = Random::new(1);
    let modulus = M as i128;
    let mut numbers = vec![0, 1, -1, M as i64 - 1, M as i64, i64::MIN, i64::MAX];
    numbers.extend((0..30).map(|_| random.range(i64::MIN..=i64::MAX)));
    let check = |found: ModInt<M>, wanted: i128| {
        assert_eq!(found.value() as i128, wanted.rem_euclid(modulus));
    };
    for &a in &numbers {
        let (x, wide) = (ModInt::<M>::new(a), a as i128);
        check(-x, -wide);
        check(ModInt::new(a as u64), a as u64 as i128);
        check(ModInt::new(a as i32), a as i32 as i128);
        check(a.to_string().parse().unwrap(), wide);
        assert_eq!(format!("{} {:?}", x, x), format!("{0} {0}", wide.rem_euclid(modulus)));
        let mut power = 1;
        for exponent in 0..20 {
            check(x.pow(exponent), power);
            power = power * wide % modulus;
        }
        for &b in &numbers {
            check(x + b, wide + b as i128);
            check(x - b, wide - b as i128);
            check(x * ModInt::new(b), wide * b as i128);
            if gcd(b.unsigned_abs(), M as u64) == 1 {
                check(x / b * b, wide);
            }
        }
    }
    let values = || numbers[5..].iter().map(|&number| ModInt::<M>::new(number));
    let wide = || numbers[5..].iter().map(|&number| number as i128);
    check(values().collect::<Vec<_>>().iter().sum(), wide().sum());
    check(values().product(), wide().fold(1, |product, x| product * x % modulus));
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[test]
fn agrees_with_wide_integers() {
    check_arithmetic::<1>();
    check_arithmetic::<2>();
    check_arithmetic::<1_000_000_000>();
    check_arithmetic::<998_244_353>();
    check_arithmetic::<4_294_967_291>();
    check_arithmetic::<{ u32::MAX }>();
}

#[test]
fn binomials_agree_with_pascals_triangle() {
    let factorials = Factorials::<101>::new(100);
    let (mut row, mut factorial) = (vec![0; 103], 1);
    row[0] = 1;
    for n in 0..=100 {
        assert_eq!(factorials.factorial(n).value(), factorial);
        assert_eq!((factorials.inverse_factorial(n) * factorial).value(), 1);
        assert!((0..row.len()).all(|k| factorials.binomial(n, k).value() == row[k]));
        (1..row.len()).rev().for_each(|k| row[k] = (row[k] + row[k - 1]) % 101);
        factorial = factorial * (n as u32 + 1) % 101;
    }
    assert_eq!(Factorials::<7>::new(0).binomial(0, 0).value(), 1);
}

#[test]
#[should_panic(expected = "4 has no inverse modulo 10")]
fn dividing_without_an_inverse_panics() {
    let _ = ModInt::<10>::new(8) / 4;
}

#[test]
#[should_panic(expected = "the index is 6")]
fn a_binomial_past_the_table_panics() {
    Factorials::<101>::new(5).binomial(6, 2);
}

type Mint = ModInt<998_244_353>;

#[test]
#[allow(clippy::op_ref)]
fn an_integer_or_a_reference_may_be_on_the_left() {
    let (x, y) = (Mint::new(5), Mint::new(3));
    assert_eq!([2 + x, 2 - x, 2 * x, 10 / x], [7, -3, 10, 2].map(Mint::new));
    assert_eq!([&x + &y, &x - y, &x * 2, &x / &x], [8, 2, 10, 1].map(Mint::new));
    assert_eq!((1 - x).pow(2).value(), 16);
    assert_eq!((1 << 40) * x, Mint::new(5_i64 << 40));
}

/// An impl for `x == 1`, or a `pow` for every integer type, would break these lines.
#[test]
fn types_are_inferred() {
    let values = [2, 3].map(Mint::new);
    assert!(Mint::new(5) == values.iter().sum());
    assert!(Mint::new(6) == "6".parse().unwrap());
    assert_eq!(values[0].pow(1 << 40), values[0].pow(1 << 20).pow(1 << 20));
    assert_eq!(values.iter().fold(Mint::new(0), |sum, x| sum + x * 2).value(), 10);
    // Plain integers keep their own operators.
    let lengths = [1, 2_usize];
    assert_eq!(lengths.iter().map(|len| 2 * len + 1).sum::<usize>(), 8);
    assert_eq!((2 * i64::from(values[1].value()) - 7).abs(), 1);
}
