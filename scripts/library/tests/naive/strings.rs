use contest_library::random::Random;
use contest_library::strings::{
    find_occurrences, lcp_array, prefix_function, suffix_array, z_function,
};

fn assert_matches_naive<T: Ord + Clone>(s: &[T]) {
    let n = s.len();
    let common =
        |i: usize, j: usize| (0..n - i.max(j)).take_while(|k| s[i + k] == s[j + k]).count();
    assert_eq!(z_function(s), (0..n).map(|i| common(0, i)).collect::<Vec<_>>());

    let border = |end: usize| (0..end).rfind(|&k| s[..k] == s[end - k..end]).unwrap();
    assert_eq!(prefix_function(s), (1..=n).map(border).collect::<Vec<_>>());

    let mut suffixes: Vec<_> = (0..n).collect();
    suffixes.sort_by_key(|&i| &s[i..]);
    assert_eq!(suffix_array(s), suffixes);
    let lengths: Vec<_> = suffixes.windows(2).map(|pair| common(pair[0], pair[1])).collect();
    assert_eq!(lcp_array(s, &suffixes), lengths);
}

#[test]
fn all_short_texts_of_two_letters() {
    for n in 0..12 {
        for mask in 0..1 << n {
            assert_matches_naive(&(0..n).map(|i| (mask >> i) & 1).collect::<Vec<_>>());
        }
    }
}

#[test]
fn random_texts_with_repeats() {
    let mut random = Random::new(1);
    for _ in 0..1000 {
        let largest = [1, 2, 5, u8::MAX][random.range(0..4_usize)];
        let word: Vec<_> = (0..random.range(1..40)).map(|_| random.range(0..=largest)).collect();
        let mut text = word.repeat(random.range(1..5));
        text.insert(random.range(0..=text.len()), largest);
        assert_matches_naive(&text);
    }
}

#[test]
fn a_fibonacci_word_takes_many_levels_of_sorting() {
    let mut word = vec!['a'];
    while word.len() < 600 {
        word = word.iter().flat_map(|&c| if c == 'a' { "ab" } else { "a" }.chars()).collect();
        assert_matches_naive(&word);
    }
}

#[test]
fn occurrences_match_a_scan() {
    let mut random = Random::new(2);
    for _ in 0..3000 {
        let mut word = |longest| -> Vec<u8> {
            (0..random.range(0..=longest)).map(|_| random.range(0..2)).collect()
        };
        let (text, pattern) = (word(20), word(5));
        let starts: Vec<_> =
            (0..=text.len()).filter(|&i| text[i..].starts_with(&pattern)).collect();
        assert_eq!(find_occurrences(&text, &pattern), starts);
    }
}

#[test]
fn letters_can_have_any_type_and_value() {
    assert_matches_naive(&[i64::MAX, i64::MIN, 0, i64::MAX, i64::MIN]);
    assert_matches_naive(&["to", "be", "or", "not", "to", "be"]);
}
