//! A sieve for small numbers, and a primality test and factoring for any `u64`.
//!
//! Prime factors come in increasing order, each as many times as it divides the number.
//!
//! ```
//! use contest_library::primes::{Sieve, divisors, factorize, is_prime};
//!
//! assert_eq!(Sieve::new(11).primes, [2, 3, 5, 7, 11]);
//! assert!(is_prime(1_000_000_007));
//! assert_eq!(factorize(360), [2, 2, 2, 3, 3, 5]);
//! assert_eq!(divisors(12), [1, 2, 3, 4, 6, 12]);
//! ```
//!
//! The sieve takes O(n), `is_prime` O(log n), and `factorize` about O(n^(1/4)).
//!
//! Other names: `prime`, `eratosthenes`, `miller_rabin`, `pollard_rho`.

/// Knows the smallest prime factor of every number in `2..=max`.
#[derive(Clone, Debug)]
pub struct Sieve {
    pub primes: Vec<usize>,
    smallest: Vec<u32>,
}

impl Sieve {
    /// Panics if `max` is 2^32 - 1 or more.
    pub fn new(max: usize) -> Self {
        assert!(max < u32::MAX as usize, "the sieve is too large");
        let mut primes = Vec::new();
        let mut smallest = vec![0; max + 1];
        for n in 2..=max {
            if smallest[n] == 0 {
                smallest[n] = n as u32;
                primes.push(n);
            }
            let limit = (max / n).min(smallest[n] as usize);
            for &prime in primes.iter().take_while(|&&prime| prime <= limit) {
                smallest[n * prime] = prime as u32;
            }
        }
        Sieve { primes, smallest }
    }

    /// Panics if `n > max`.
    pub fn is_prime(&self, n: usize) -> bool {
        n >= 2 && self.smallest[n] as usize == n
    }

    /// Takes O(log n). Panics if `n` is not in `1..=max`.
    pub fn factorize(&self, mut n: usize) -> Vec<usize> {
        assert!(n > 0, "0 has no prime factors");
        let mut factors = Vec::new();
        while n > 1 {
            let prime = self.smallest[n] as usize;
            factors.push(prime);
            n /= prime;
        }
        factors
    }
}

/// With these bases, the Miller-Rabin test is exact for every `u64`.
const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

pub fn is_prime(n: u64) -> bool {
    if n < 2 || BASES.iter().any(|&base| n % base == 0) {
        return BASES.contains(&n);
    }
    let twos = (n - 1).trailing_zeros();
    BASES.iter().all(|&base| {
        // After each step, `power` is `base` to the power `n >> bit`.
        let mut power = 1;
        for bit in (1..64 - n.leading_zeros()).rev() {
            power = mul_add(power, power, 0, n);
            if (n >> bit) & 1 == 1 {
                power = mul_add(power, base, 0, n);
            }
            if (bit == twos && power == 1) || (bit <= twos && power == n - 1) {
                return true;
            }
        }
        false
    })
}

/// Panics if `n` is 0.
pub fn factorize(n: u64) -> Vec<u64> {
    assert!(n > 0, "0 has no prime factors");
    let mut primes = Vec::new();
    let mut parts = vec![n];
    while let Some(part) = parts.pop() {
        if is_prime(part) {
            primes.push(part);
        } else if part > 1 {
            let divisor = find_divisor(part);
            parts.extend([divisor, part / divisor]);
        }
    }
    primes.sort_unstable();
    primes
}

/// Returns the divisors in increasing order. Panics if `n` is 0.
pub fn divisors(n: u64) -> Vec<u64> {
    let mut all = vec![1];
    for prime in factorize(n) {
        all = all.iter().flat_map(|&d| [d, d * prime]).collect();
        all.sort_unstable();
        all.dedup();
    }
    all
}

/// Splits a composite number by Pollard's rho method.
fn find_divisor(n: u64) -> u64 {
    if let Some(&base) = BASES.iter().find(|&&base| n % base == 0) {
        return base;
    }
    let (mut shift, mut saved, mut x, mut product) = (1, 0, 0, 1);
    let mut step: u64 = 0;
    loop {
        step += 1;
        x = mul_add(x, x, shift, n);
        // One gcd checks the product of many differences.
        match mul_add(product, x.max(saved) - x.min(saved), 0, n) {
            0 => shift += 1,
            next => product = next,
        }
        if step % 128 == 0 && gcd(n, product) > 1 {
            return gcd(n, product);
        }
        if step.is_power_of_two() {
            saved = x;
        }
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn mul_add(a: u64, b: u64, c: u64, n: u64) -> u64 {
    ((a as u128 * b as u128 + c as u128) % n as u128) as u64
}
