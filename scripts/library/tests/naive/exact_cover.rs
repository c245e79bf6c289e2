use contest_library::exact_cover::ExactCover;
use contest_library::random::Random;

#[test]
fn solutions_match_all_subsets_of_the_options() {
    let mut random = Random::new(1);
    for round in 0..1500 {
        let (required, optional) = (random.range(0..6_usize), random.range(0..3_usize));
        let mut problem = ExactCover::with_optional(required, optional);
        let mut options: Vec<Vec<usize>> = Vec::new();
        for index in 0..round % 10 {
            let mut items = random.permutation(required + optional);
            items.truncate(random.range(0..4));
            assert_eq!(problem.add_option(&items), index);
            options.push(items);
        }
        let is_solution = |chosen: &Vec<usize>| {
            let covers = |item| chosen.iter().filter(|&&i| options[i].contains(&item)).count();
            (0..required).all(|item| covers(item) == 1)
                && (required..required + optional).all(|item| covers(item) <= 1)
                && chosen.iter().all(|&i| options[i].iter().any(|&item| item < required))
        };
        let subset = |mask: u32| (0..options.len()).filter(|i| (mask >> i) & 1 == 1).collect();
        let mut expected: Vec<_> =
            (0..1 << options.len()).map(subset).filter(is_solution).collect();
        let mut search = problem.solutions();
        let mut found: Vec<_> = search.by_ref().collect();
        assert_eq!(search.next(), None);
        assert_eq!(problem.solve().as_ref(), found.first());
        expected.sort();
        found.sort();
        assert_eq!((found, problem.len()), (expected, options.len()));
    }
}

#[test]
fn dominoes_tile_a_board_of_6_by_6_in_6728_ways() {
    let mut tiling = ExactCover::new(36);
    for cell in 0..36 {
        if cell % 6 < 5 {
            tiling.add_option(&[cell, cell + 1]);
        }
        if cell < 30 {
            tiling.add_option(&[cell, cell + 6]);
        }
    }
    assert_eq!(tiling.solutions().count(), 6728);
}

#[test]
fn a_long_solution_needs_no_deep_stack() {
    let mut problem = ExactCover::new(100_000);
    for item in 0..100_000 {
        problem.add_option(&[item]);
    }
    assert_eq!(problem.solve(), Some((0..100_000).collect()));
}

#[test]
#[should_panic(expected = "the item 1 is given twice")]
fn a_repeated_item_panics() {
    ExactCover::new(3).add_option(&[1, 2, 1]);
}

#[test]
#[should_panic(expected = "3 is not in 0..3")]
fn an_item_past_the_end_panics() {
    ExactCover::with_optional(2, 1).add_option(&[3]);
}
