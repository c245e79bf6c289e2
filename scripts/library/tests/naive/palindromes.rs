use contest_library::palindromes::{Palindromes, manacher};

#[test]
fn all_short_texts_match_a_scan() {
    for len in 0..9_usize {
        for code in 0..3_u32.pow(len as u32) {
            let text: Vec<u32> = (0..len as u32).map(|i| code / 3_u32.pow(i) % 3).collect();
            let palindromes = Palindromes::new(&text);
            let mut lengths = vec![0; (2 * len).saturating_sub(1)];
            let (mut longest, mut count) = (0..0, 0);
            for start in 0..=len {
                for end in start..=len {
                    let expected = text[start..end].iter().eq(text[start..end].iter().rev());
                    assert_eq!(palindromes.is_palindrome(start..end), expected);
                    if expected && start < end {
                        count += 1;
                        lengths[start + end - 1] = lengths[start + end - 1].max(end - start);
                        longest = if end - start > longest.len() { start..end } else { longest };
                    }
                }
            }
            assert_eq!(manacher(&text), lengths);
            assert_eq!((palindromes.longest(), palindromes.count()), (longest, count));
            assert_eq!((palindromes.len(), palindromes.is_empty()), (len, len == 0));
        }
    }
}

#[test]
fn one_repeated_letter_makes_more_than_32_bits_of_palindromes() {
    assert_eq!(Palindromes::new(&vec![7_u8; 100_000]).count(), 5_000_050_000);
}

#[test]
#[should_panic(expected = "2..4 is not a range in 0..3")]
fn a_range_past_the_end_panics() {
    Palindromes::new(b"aba").is_palindrome(2..4);
}
