//! The Z function, the prefix function, suffix arrays and common prefixes of any slice.
//!
//! ```
//! use contest_library::strings::{lcp_array, prefix_function, suffix_array, z_function};
//!
//! assert_eq!(z_function(b"abab"), [4, 0, 2, 0]);
//! assert_eq!(prefix_function(b"abab"), [0, 0, 1, 2]);
//! let suffixes = suffix_array(b"banana");
//! assert_eq!(suffixes, [5, 3, 1, 0, 4, 2]);
//! assert_eq!(lcp_array(b"banana", &suffixes), [1, 3, 0, 0, 2]);
//! ```
//!
//! Each takes O(n), but `suffix_array` first sorts the letters.
//!
//! Other names: `string`, `kmp`, `z_algorithm`, `zalgorithm`, `suffixarray`, `lcp`.

/// Item `i` is the length of the common prefix of `s` and `s[i..]`.
pub fn z_function<T: Eq>(s: &[T]) -> Vec<usize> {
    let mut z = vec![s.len(); s.len()];
    let (mut left, mut right) = (0, 0);
    for i in 1..s.len() {
        z[i] = if i < right { z[i - left].min(right - i) } else { 0 };
        if i + z[i] >= right {
            z[i] += common(&s[z[i]..], &s[i + z[i]..]);
            left = i;
            right = i + z[i];
        }
    }
    z
}

/// Item `i` is the length of the longest prefix of `s` that is a suffix of `s[1..=i]`.
pub fn prefix_function<T: Eq>(s: &[T]) -> Vec<usize> {
    let mut lengths = vec![0; s.len()];
    for i in 1..s.len() {
        let mut k = lengths[i - 1];
        while k > 0 && s[i] != s[k] {
            k = lengths[k - 1];
        }
        lengths[i] = k + (s[i] == s[k]) as usize;
    }
    lengths
}

/// Returns the starts of the suffixes in sorted order. Panics at 2^31 letters or more.
pub fn suffix_array<T: Ord + Clone>(s: &[T]) -> Vec<usize> {
    assert!(s.len() < 1 << 31, "the text is too long");
    let mut letters = s.to_vec();
    letters.sort_unstable();
    letters.dedup();
    let ranks = s.iter().map(|c| letters.partition_point(|x| x <= c) as u32);
    let order = sa_is(ranks.chain([0]).collect(), letters.len() + 1);
    order[1..].iter().map(|&i| i as usize).collect()
}

/// Item `i` is the length of the common prefix of the suffixes `i` and `i + 1` in `suffixes`,
/// which must be `suffix_array(s)`. Panics if the lengths differ.
pub fn lcp_array<T: Eq>(s: &[T], suffixes: &[usize]) -> Vec<usize> {
    assert_eq!(s.len(), suffixes.len(), "the lengths differ");
    let mut next = vec![s.len(); s.len()];
    for pair in suffixes.windows(2) {
        next[pair[0]] = pair[1];
    }
    let (mut lengths, mut k) = (Vec::new(), 0);
    for (i, &j) in next.iter().enumerate() {
        k += common(&s[i + k..], &s[j + k..]);
        lengths.push(k);
        k = k.saturating_sub(1);
    }
    suffixes.windows(2).map(|pair| lengths[pair[0]]).collect()
}

fn common<T: Eq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(x, y)| x == y).count()
}

/// The SA-IS algorithm. `s` ends with its only 0. A suffix rises if it is less than the next,
/// and a valley starts a run of those. The order of the valleys gives the order of the rest.
fn sa_is(mut s: Vec<u32>, letters: usize) -> Vec<u32> {
    // A letter `c` becomes `2 * c + 1` if its suffix rises, and `2 * c` if not.
    let (n, mut next) = (s.len(), 1);
    let mut starts = vec![0_u32; 2 * letters + 1];
    for c in s.iter_mut().rev() {
        *c = 2 * *c + (2 * *c < next) as u32;
        starts[*c as usize + 1] += 1;
        next = *c;
    }
    (1..starts.len()).for_each(|c| starts[c] += starts[c - 1]);
    let letter = |i: u32| s[i as usize] as usize;
    let induce = |valleys: &[u32]| {
        let (mut order, mut free) = (vec![0; n], starts.clone());
        let mut append = |order: &mut [u32], i| {
            order[free[letter(i)] as usize] = i;
            free[letter(i)] += 1;
        };
        valleys.iter().for_each(|&i| append(&mut order, i));
        for k in 0..n {
            let i = order[k];
            if i > 0 && letter(i - 1) % 2 == 0 {
                append(&mut order, i - 1);
            }
        }
        free.copy_from_slice(&starts);
        for k in (0..n).rev() {
            let i = order[k];
            if i > 0 && letter(i - 1) % 2 == 1 {
                let end = &mut free[letter(i - 1) + 1];
                *end -= 1;
                order[*end as usize] = i - 1;
            }
        }
        order
    };
    let is_valley = |&i: &u32| i > 0 && letter(i - 1) % 2 < letter(i) % 2;
    let valleys: Vec<_> = (0..n as u32).filter(is_valley).collect();
    // The piece from each valley to the next gets a name. The names form a shorter text.
    let mut names = vec![0; n / 2 + 1];
    valleys.windows(2).for_each(|pair| names[pair[0] as usize / 2] = pair[1] - pair[0]);
    let mut sorted = induce(&valleys);
    sorted.retain(is_valley);
    let (mut count, mut last) = (0, &s[..0]);
    for i in sorted.iter().map(|&i| i as usize) {
        let piece = &s[i..=i + names[i / 2] as usize];
        count += !piece.iter().eq(last) as usize;
        names[i / 2] = count as u32 - 1;
        last = piece;
    }
    if count < valleys.len() {
        sorted = sa_is(valleys.iter().map(|&i| names[i as usize / 2]).collect(), count);
        sorted.iter_mut().for_each(|k| *k = valleys[*k as usize]);
    }
    induce(&sorted)
}
