//! Library Checker's `vertex_set_path_composite`: compose the linear functions on a path.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::modint::ModInt;
use contest_library::segment_tree::SegmentTree;
use contest_library::tree::Tree;

type Mint = ModInt<998_244_353>;

/// The function `a * x + b`.
type Linear = (Mint, Mint);

fn compose((a, b): Linear, (c, d): Linear) -> Linear {
    (c * a, c * b + d)
}

fn solve() {
    input! { n: usize, queries: usize, functions: [(u32, u32); n], edges: [(usize, usize); n - 1] }
    let tree = Tree::new(n, &edges, 0);
    let linear = |(a, b): (u32, u32)| (Mint::new(a), Mint::new(b));
    let by_position: Vec<_> = tree.order.iter().map(|&v| linear(functions[v])).collect();
    // The order of the functions matters, so each direction has a segment tree of its own.
    let mut down = SegmentTree::new(by_position.clone(), linear((1, 0)), compose);
    let mut up = SegmentTree::new(by_position, linear((1, 0)), |f, g| compose(g, f));
    for _ in 0..queries {
        input! { kind: u32 }
        if kind == 0 {
            input! { v: usize, function: (u32, u32) }
            down.set(tree.position[v], linear(function));
            up.set(tree.position[v], linear(function));
        } else {
            input! { from: usize, to: usize, x: u32 }
            let mut x = Mint::new(x);
            for part in tree.path(from, to) {
                let (a, b) =
                    if part.upward { up.query(part.range) } else { down.query(part.range) };
                x = a * x + b;
            }
            outln!("{}", x);
        }
    }
}

fn main() {
    contest::run(solve);
}
