use contest_library::cycles::*;
use contest_library::dsu::Dsu;
use contest_library::random::Random;

fn random_graph(random: &mut Random) -> (usize, Vec<(usize, usize)>) {
    let n = random.range(0..10);
    (
        n,
        (0..random.range(0..=n + n / 2))
            .map(|_| (random.range(0..n), random.range(0..n)))
            .collect(),
    )
}

fn assert_cycle(cycle: GraphCycle, edges: &[(usize, usize)], both_ways: bool) {
    let GraphCycle { vertices, edges: indexes } = cycle;
    assert!(!vertices.is_empty() && vertices.len() == indexes.len());
    for (i, &index) in indexes.iter().enumerate() {
        let (u, v) = (vertices[i], vertices[(i + 1) % vertices.len()]);
        assert!(edges[index] == (u, v) || (both_ways && edges[index] == (v, u)));
        assert!(!vertices[..i].contains(&u) && !indexes[..i].contains(&index));
    }
}

fn naive_smallest_order(n: usize, edges: &[(usize, usize)]) -> Option<Vec<usize>> {
    let mut order = Vec::new();
    for _ in 0..n {
        let is_ready = |v| edges.iter().all(|&(from, to)| to != v || order.contains(&from));
        order.push((0..n).find(|&v| !order.contains(&v) && is_ready(v))?);
    }
    Some(order)
}

#[test]
fn a_directed_graph_has_an_order_or_a_cycle() {
    let mut random = Random::new(1);
    for _ in 0..4000 {
        let (n, edges) = random_graph(&mut random);
        let expected = naive_smallest_order(n, &edges);
        assert_eq!(smallest_topological_order(n, &edges), expected);
        match (topological_order(n, &edges), find_cycle(n, &edges)) {
            (Some(order), None) => {
                assert!(order.len() == n && (0..n).all(|v| order.contains(&v)));
                let position = |v| order.iter().position(|&other| other == v);
                assert!(edges.iter().all(|&(u, v)| position(u) < position(v)));
            }
            (None, Some(cycle)) => assert_cycle(cycle, &edges, false),
            both => panic!("{:?} for {:?}", both, edges),
        }
    }
}

#[test]
fn undirected_cycles_match_union_find() {
    let mut random = Random::new(2);
    for _ in 0..4000 {
        let (n, edges) = random_graph(&mut random);
        let (cycle, mut dsu) = (find_cycle_undirected(n, &edges), Dsu::new(n));
        assert_eq!(cycle.is_none(), edges.iter().all(|&(u, v)| dsu.union(u, v)));
        if let Some(cycle) = cycle {
            assert_cycle(cycle, &edges, true);
        }
    }
}

#[test]
fn the_colors_are_the_smallest_that_work() {
    let mut random = Random::new(3);
    for _ in 0..2000 {
        let (n, edges) = random_graph(&mut random);
        let color = |mask: usize, v: usize| (mask >> (n - 1 - v)) & 1 == 1;
        let works = |&mask: &usize| edges.iter().all(|&(u, v)| color(mask, u) != color(mask, v));
        let expected = (0..1 << n).find(works).map(|mask| (0..n).map(|v| color(mask, v)).collect());
        assert_eq!(two_coloring(n, &edges), expected);
    }
}

#[test]
fn a_long_cycle_needs_no_deep_stack() {
    let n = 300_000;
    let edges: Vec<_> = (0..n).map(|v| (v, (v + 1) % n)).collect();
    assert!(find_cycle(n, &edges).unwrap().edges.into_iter().eq(0..n));
    assert!(topological_order(n, &edges[..n - 1]).unwrap().into_iter().eq(0..n));
    assert!((0..n).map(|v| v % 2 == 1).eq(two_coloring(n, &edges).unwrap()));
}

#[test]
#[should_panic(expected = "is not in 0..2")]
fn a_missing_vertex_is_refused() {
    find_cycle(2, &[(1, 2)]);
}
