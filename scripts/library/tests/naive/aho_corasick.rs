use contest_library::aho_corasick::{AhoCorasick, Trie};
use contest_library::random::Random;

fn random_word(random: &mut Random, longest: usize, letters: usize) -> Vec<u8> {
    let len = random.range(0..=longest);
    (0..len).map(|_| b"\xFF\0abcdefghij"[random.range(0..letters)]).collect()
}

#[test]
fn a_trie_agrees_with_a_list_of_words() {
    let mut random = Random::new(1);
    for letters in 1..=12 {
        let (mut trie, mut words) = (Trie::new(), Vec::new());
        for _ in 0..300 {
            let word = random_word(&mut random, 4, letters);
            let position = words.iter().position(|other| *other == word);
            assert_eq!(trie.contains(&word), position.is_some());
            assert_eq!(trie.count(&word), words.iter().filter(|&other| *other == word).count());
            let longer = words.iter().filter(|other: &&Vec<u8>| other.starts_with(&word));
            assert_eq!(trie.count_with_prefix(&word), longer.count());
            if random.range(0..3) == 0 {
                assert_eq!(trie.remove(&word), position.map(|i| words.remove(i)).is_some());
            } else {
                assert_eq!(Some(trie.insert(&word)), trie.find(&word));
                words.push(word);
            }
            assert_eq!((trie.len(), trie.is_empty()), (words.len(), words.is_empty()));
        }
    }
}

#[test]
fn matches_and_links_agree_with_a_scan() {
    let mut random = Random::new(2);
    for round in 0..1500 {
        let letters = 1 + round % 3;
        let words: Vec<_> = (0..round % 8).map(|_| random_word(&mut random, 5, letters)).collect();
        let text = random_word(&mut random, 30, letters + 1);
        let automaton = AhoCorasick::new(&words);
        let mut counts = vec![0; words.len()];
        for end in 0..=text.len() {
            let mut ending: Vec<_> =
                (0..words.len()).filter(|&i| text[..end].ends_with(&words[i])).collect();
            ending.sort_by_key(|&i| std::cmp::Reverse(words[i].len()));
            ending.iter().for_each(|&i| counts[i] += 1);
            let node = text[..end].iter().fold(0, |node, &letter| automaton.next(node, letter));
            assert!(automaton.words_at(node).eq(ending));
        }
        assert_eq!(automaton.count_matches(&text), counts);

        let mut prefixes: Vec<&[u8]> = vec![&[]];
        for prefix in words.iter().flat_map(|word| (0..=word.len()).map(move |len| &word[..len])) {
            if !prefixes.contains(&prefix) {
                prefixes.push(prefix);
            }
        }
        let node_of = |text: &[u8]| prefixes.iter().position(|&prefix| prefix == text);
        assert_eq!((automaton.len(), automaton.node_count()), (words.len(), prefixes.len()));
        assert!((0..words.len()).all(|i| Some(automaton.node_of_word(i)) == node_of(&words[i])));
        for (node, prefix) in prefixes.iter().enumerate() {
            let link = (1..=prefix.len()).find_map(|start| node_of(&prefix[start..]));
            assert_eq!(automaton.suffix_link(node), link);
            assert_eq!(
                automaton.parent(node),
                prefix.split_last().and_then(|(_, rest)| node_of(rest))
            );
        }
    }
}

#[test]
fn every_byte_can_be_a_letter() {
    let bytes: Vec<u8> = (0..=255).collect();
    let mut trie = Trie::new();
    trie.insert(&bytes);
    assert!(trie.contains(&bytes));
    assert_eq!(AhoCorasick::new(&[&bytes[..], &[255, 0]]).count_matches(bytes.repeat(3)), [3, 2]);
}

#[test]
fn debug_shows_the_words_and_their_counts() {
    assert_eq!(format!("{:?}", AhoCorasick::new(&["ab", "b", "ab"])), r#"{"ab": 2, "b": 1}"#);
}

#[test]
#[should_panic(expected = "3 is not in 0..3")]
fn a_node_past_the_end_panics() {
    AhoCorasick::new(&["ab"]).next(3, b'z');
}
