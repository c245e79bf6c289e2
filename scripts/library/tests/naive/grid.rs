use contest_library::grid::*;
use contest_library::random::Random;

fn squared_distance(a: GridCell, b: GridCell) -> isize {
    (a.0 as isize - b.0 as isize).pow(2) + (a.1 as isize - b.1 as isize).pow(2)
}

#[test]
fn neighbours_and_paths_match_a_scan() {
    let mut random = Random::new(1);
    // Each kind of move is known by its squared lengths.
    let kinds = [(&SIDE_MOVES[..], 1..=1), (&KING_MOVES[..], 1..=2), (&KNIGHT_MOVES[..], 5..=5)];
    for (moves, lengths) in kinds.iter().cycle().take(600) {
        let (height, width) = (random.range(0..6_usize), random.range(0..6_usize));
        let mut row = || (0..width).map(|_| random.range(0..8)).collect();
        let grid: Vec<Vec<u8>> = (0..height).map(|_| row()).collect();
        let cells: Vec<GridCell> = (0..height * width).map(|i| (i / width, i % width)).collect();
        let value = |(row, column): GridCell| grid[row][column];
        let starts = find_cells(&grid, |&value| value == 0);
        assert!(starts.iter().eq(cells.iter().filter(|&&cell| value(cell) == 0)));

        let is_move = |from, to| lengths.contains(&squared_distance(from, to));
        let can_move = |from, to| value(to) <= value(from) + 3;
        let is_step = |from, to| is_move(from, to) && can_move(from, to);
        let mut layers = vec![starts.clone()];
        for distance in 0..cells.len() {
            let is_next = |to: &GridCell| layers[distance].iter().any(|&from| is_step(from, *to));
            layers.push(cells.iter().copied().filter(is_next).collect());
        }
        let paths = grid_bfs(height, width, &starts, moves, can_move);
        for &cell in &cells {
            let mut near: Vec<_> = neighbors(height, width, cell, moves).collect();
            near.sort_unstable();
            assert!(near.iter().eq(cells.iter().filter(|&&to| is_move(cell, to))));
            let distance = layers.iter().position(|layer| layer.contains(&cell));
            assert_eq!(paths.distance(cell), distance);
            assert_eq!(paths.path_to(cell).map(|path| path.len() - 1), distance);
            if let Some(path) = paths.path_to(cell) {
                assert!(starts.contains(&path[0]) && path.last() == Some(&cell));
                assert!(path.windows(2).all(|pair| is_step(pair[0], pair[1])));
            }
        }
    }
}

#[test]
fn rotations_move_each_cell() {
    let grid = [[1, 2, 3], [4, 5, 6]];
    assert_eq!(transpose(&grid), [[1, 4], [2, 5], [3, 6]]);
    assert_eq!(rotate_clockwise(&grid), [[4, 1], [5, 2], [6, 3]]);
    assert_eq!(rotate_counterclockwise(&grid), [[3, 6], [2, 5], [1, 4]]);
    assert!(transpose::<u8, Vec<u8>>(&[]).is_empty());
}

#[test]
fn debug_shows_the_distances() {
    let paths = grid_bfs(2, 2, &[(0, 1)], &SIDE_MOVES, |_, to| to != (1, 0));
    assert_eq!(format!("{:?}", paths), "[[Some(1), Some(0)], [None, Some(1)]]");
}

#[test]
#[should_panic(expected = "(0, 3) is not in a grid of 2 by 3")]
fn a_start_outside_the_grid_panics() {
    grid_bfs(2, 3, &[(0, 3)], &SIDE_MOVES, |_, _| true);
}

#[test]
#[should_panic(expected = "row 1 does not have 1 cells")]
fn rows_of_different_lengths_panic() {
    transpose(&[vec![1], vec![2, 3]]);
}
