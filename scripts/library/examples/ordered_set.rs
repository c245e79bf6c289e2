//! Solves `ordered_set` of Library Checker: k-th item, rank and neighbours in a set.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::multiset::Multiset;

fn solve() {
    input! { n: usize, queries: usize, values: [i32; n] }
    let mut set = Multiset::from(values);
    for _ in 0..queries {
        input! { kind: u32, x: i32 }
        match kind {
            0 if set.contains(&x) => {}
            0 => set.insert(x),
            1 => {
                set.remove(&x);
            }
            2 => outln!("{}", set.kth(x as usize - 1).unwrap_or(&-1)),
            3 => outln!("{}", set.count_in(..=x)),
            4 => outln!("{}", set.at_most(&x).unwrap_or(&-1)),
            _ => outln!("{}", set.at_least(&x).unwrap_or(&-1)),
        }
    }
}

fn main() {
    contest::run(solve);
}
