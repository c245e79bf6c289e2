//! Solves `static_range_inversions_query` of Library Checker: the inversions in each range.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::fenwick::Fenwick;
use contest_library::mo::{MoStep, for_each_mo_step};
use contest_library::sequences::compress;

fn solve() {
    input! { n: usize, queries: usize, values: [u32; n], ends: [(usize, usize); queries] }
    let ranks = compress(&values);
    let ranges: Vec<_> = ends.into_iter().map(|(start, end)| start..end).collect();
    let mut counts = Fenwick::<i32>::new(n);
    let (mut inversions, mut answers) = (0, vec![0; queries]);
    for_each_mo_step(&ranges, |step| {
        let (rank, partners, change) = match step {
            MoStep::AddLeft(i) => (ranks[i], 0..ranks[i], 1),
            MoStep::AddRight(i) => (ranks[i], ranks[i] + 1..n, 1),
            MoStep::RemoveLeft(i) => (ranks[i], 0..ranks[i], -1),
            MoStep::RemoveRight(i) => (ranks[i], ranks[i] + 1..n, -1),
            MoStep::Answer(query) => return answers[query] = inversions,
        };
        inversions += i64::from(change * counts.sum(partners));
        counts.add(rank, change);
    });
    for answer in answers {
        outln!("{}", answer);
    }
}

fn main() {
    contest::run(solve);
}
