//! Library Checker's `tree_path_composite_sum`: a sum over the paths to each vertex.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest::join;
use contest_library::modint::ModInt;
use contest_library::reroot::reroot;

type Mint = ModInt<998_244_353>;

fn solve() {
    input! { n: usize, values: [u32; n], rows: [((usize, usize), (u32, u32)); n - 1] }
    let (edges, functions): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    // A subtree has the sum of its paths' values, and its number of vertices.
    let results = reroot(
        n,
        &edges,
        (Mint::new(0), 0_u32),
        |left, right| (left.0 + right.0, left.1 + right.1),
        |(sum, count), v| (sum + Mint::new(values[v]), count + 1),
        |(sum, count), edge| {
            let (b, c) = functions[edge.index];
            (sum * Mint::new(b) + Mint::new(c) * Mint::new(count), count)
        },
    );
    outln!("{}", join(results.iter().map(|&(sum, _)| sum)));
}

fn main() {
    contest::run(solve);
}
