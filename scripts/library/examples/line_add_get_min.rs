//! Solves `line_add_get_min` of Library Checker: add lines, and find the lowest at a point.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::li_chao::LiChaoTree;

fn solve() {
    input! { n: usize, queries: usize }
    let mut tree = LiChaoTree::new(-1_000_000_000..=1_000_000_000);
    for _ in 0..n {
        input! { slope: i64, offset: i64 }
        tree.add_line(slope, offset);
    }
    for _ in 0..queries {
        input! { kind: u32 }
        if kind == 0 {
            input! { slope: i64, offset: i64 }
            tree.add_line(slope, offset);
        } else {
            input! { x: i64 }
            outln!("{}", tree.query(x).unwrap());
        }
    }
}

fn main() {
    contest::run(solve);
}
