use contest_library::random::Random;
use contest_library::weighted_dsu::WeightedDsu;

/// The order of two permutations matters, so any product in the wrong order shows.
type Permutation = [usize; 4];

fn product(a: Permutation, b: Permutation) -> Permutation {
    b.map(|index| a[index])
}

fn inverse(a: Permutation) -> Permutation {
    [0, 1, 2, 3].map(|value| a.iter().position(|&other| other == value).unwrap())
}

#[test]
fn finds_the_differences_of_hidden_values() {
    let mut random = Random::new(1);
    for len in 1..40_usize {
        let mut values = vec![[0, 1, 2, 3]; len];
        values.iter_mut().for_each(|value| random.shuffle(value));
        let difference = |a: usize, b: usize| product(inverse(values[b]), values[a]);
        let mut dsu = WeightedDsu::with_operation(len, [0, 1, 2, 3], product, inverse);
        let mut labels: Vec<usize> = (0..len).collect();
        for _ in 0..2 * len {
            let (a, b) = (random.range(0..len), random.range(0..len));
            let (kept, lost) = (labels[a], labels[b]);
            assert_eq!(dsu.same(a, b), kept == lost);
            assert!(dsu.union(a, b, difference(a, b)));
            assert!(!dsu.union(a, b, product(difference(a, b), [1, 0, 2, 3])));
            labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);

            for (item, &label) in labels.iter().enumerate() {
                let expected = (label == kept).then(|| difference(item, a));
                assert_eq!(dsu.difference(item, a), expected);
            }
            assert_eq!(dsu.size(b), labels.iter().filter(|&&label| label == kept).count());
            assert_eq!(dsu.group_count(), (0..len).filter(|&item| labels[item] == item).count());
        }
    }
}

#[test]
fn a_long_chain_adds_up() {
    let mut dsu = WeightedDsu::new(100_000);
    assert!((1..100_000).all(|item| dsu.union(item, item - 1, 1_i64 << 40)));
    assert_eq!(dsu.difference(0, 99_999), Some(-99_999 << 40));
}

#[test]
fn shows_its_length_and_groups() {
    let mut dsu = WeightedDsu::new(3);
    dsu.union(2, 0, i64::MAX);
    assert_eq!((dsu.len(), dsu.is_empty()), (3, false));
    assert_eq!(format!("{:?}", dsu), "[{0: 0, 2: 9223372036854775807}, {1: 0}]");
    assert!(WeightedDsu::<i64>::new(0).is_empty());
}

#[test]
#[should_panic(expected = "3 is not in 0..3")]
fn an_item_past_the_end_panics() {
    WeightedDsu::new(3).union(0, 3, 1);
}
