use contest_library::dsu::Dsu;
use contest_library::random::Random;
use contest_library::rollback_dsu::RollbackDsu;

#[test]
fn agrees_with_a_copy_of_each_version() {
    let mut random = Random::new(1);
    for len in 1..25_usize {
        let mut dsu = RollbackDsu::new(len);
        let mut versions = vec![Dsu::new(len)];
        for _ in 0..200 {
            let (a, b) = (random.range(0..len), random.range(0..len));
            match random.range(0..20) {
                0 => {
                    versions.truncate(random.range(1..=versions.len()));
                    dsu.rollback(versions.len() - 1);
                }
                1..=4 if versions.len() > 1 => {
                    versions.pop();
                    dsu.undo();
                }
                _ => {
                    let mut next = versions[versions.len() - 1].clone();
                    assert_eq!(dsu.union(a, b), next.union(a, b));
                    versions.push(next);
                }
            }
            assert_eq!(dsu.snapshot(), versions.len() - 1);
            let expected = versions.last_mut().unwrap();
            assert_eq!((dsu.same(0, a), dsu.size(b)), (expected.same(0, a), expected.size(b)));
            assert_eq!(
                (dsu.group_count(), dsu.groups()),
                (expected.group_count(), expected.groups())
            );
        }
    }
}

#[test]
fn shows_its_length_and_groups() {
    let mut dsu = RollbackDsu::new(3);
    dsu.union(2, 0);
    assert_eq!((dsu.len(), dsu.is_empty(), RollbackDsu::new(0).is_empty()), (3, false, true));
    assert_eq!(format!("{:?}", dsu), "[[0, 2], [1]]");
}

#[test]
#[should_panic(expected = "there is no union to undo")]
fn undoing_too_much_panics() {
    RollbackDsu::new(3).undo();
}

#[test]
#[should_panic(expected = "cannot roll back from snapshot 0 to 1")]
fn rolling_forward_panics() {
    RollbackDsu::new(3).rollback(1);
}
