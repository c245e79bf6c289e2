use contest_library::dsu::Dsu;
use contest_library::low_link::LowLink;
use contest_library::random::Random;

/// Joins the ends of the edges whose indexes `keep` accepts.
fn joined(n: usize, edges: &[(usize, usize)], keep: impl Fn(usize) -> bool) -> Dsu {
    let mut dsu = Dsu::new(n);
    for index in (0..edges.len()).filter(|&index| keep(index)) {
        dsu.union(edges[index].0, edges[index].1);
    }
    dsu
}

fn random_graph(random: &mut Random) -> (usize, Vec<(usize, usize)>) {
    let n = random.range(0..12);
    (n, (0..random.range(0..=2 * n)).map(|_| (random.range(0..n), random.range(0..n))).collect())
}

#[test]
fn bridges_match_removing_each_edge() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let (n, edges) = random_graph(&mut random);
        let graph = LowLink::new(n, &edges);
        let count = joined(n, &edges, |_| true).group_count();
        let is_bridge = |&edge: &usize| joined(n, &edges, |i| i != edge).group_count() > count;
        let bridges: Vec<_> = (0..edges.len()).filter(is_bridge).collect();
        assert_eq!((graph.len(), &graph.bridges()), (n, &bridges));
        let (mut groups, id) = (graph.two_edge_components(), graph.two_edge_ids());
        assert!((0..n).all(|v| groups[id[v]].contains(&v)));
        groups.sort();
        assert_eq!(groups, joined(n, &edges, |i| !bridges.contains(&i)).groups());
    }
}

#[test]
fn cut_vertices_and_blocks_match_removing_each_vertex() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let (n, edges) = random_graph(&mut random);
        let graph = LowLink::new(n, &edges);
        // Item `n` removes no vertex.
        let mut without: Vec<_> =
            (0..=n).map(|v| joined(n, &edges, |i| edges[i].0 != v && edges[i].1 != v)).collect();
        let is_cut = |&v: &usize| without[v].group_count() > without[n].group_count() + 1;
        assert!((0..n).filter(is_cut).eq(graph.cut_vertices()));

        // Two vertices share one block if no other vertex separates them.
        let blocks = graph.biconnected_components();
        let holding = |u, v| blocks.iter().filter(|b| b.contains(&u) && b.contains(&v)).count();
        for (u, v) in (0..n).flat_map(|u| (0..u).map(move |v| (u, v))) {
            let stay_joined = (0..=n).all(|w| w == u || w == v || without[w].same(u, v));
            assert_eq!(holding(u, v), stay_joined as usize);
        }
        assert!((0..n).all(|v| blocks.contains(&vec![v]) == (without[n].size(v) == 1)));
        assert_eq!(blocks.concat().len(), (0..n).map(|v| holding(v, v)).sum::<usize>());
        let block_of = |&(u, v): &(usize, usize)| {
            blocks.iter().position(|block| u != v && block.contains(&u) && block.contains(&v))
        };
        assert!(edges.iter().map(block_of).eq(graph.biconnected_edge_ids()));
    }
}

#[test]
fn a_long_path_needs_no_deep_stack() {
    let n = 300_000;
    let mut edges: Vec<_> = (1..n).map(|v| (v - 1, v)).collect();
    assert!(LowLink::new(n, &edges).cut_vertices().into_iter().eq(1..n - 1));
    edges.push((n - 1, 0));
    assert_eq!(LowLink::new(n, &edges).biconnected_components().len(), 1);
}

#[test]
#[should_panic(expected = "is not in 0..2")]
fn a_missing_vertex_is_refused() {
    LowLink::new(2, &[(1, 2)]);
}
