//! Solves `persistent_unionfind` of Library Checker: join groups in any earlier version.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::rollback_dsu::RollbackDsu;

fn solve() {
    input! { n: usize, count: usize, queries: [(u32, i32, usize, usize); count] }
    // The versions form a tree. Query `i` makes version `i + 1`, and version 0 has no edges.
    let mut queries_of_version = vec![Vec::new(); count + 1];
    for (index, &(_, base, _, _)) in queries.iter().enumerate() {
        queries_of_version[(base + 1) as usize].push(index);
    }
    let mut dsu = RollbackDsu::new(n);
    let mut answers = vec![None; count];
    // This is a depth-first search. Each query waits with the snapshot of its version.
    let mut stack: Vec<_> = queries_of_version[0].iter().map(|&index| (index, 0)).collect();
    while let Some((index, snapshot)) = stack.pop() {
        dsu.rollback(snapshot);
        let (kind, _, a, b) = queries[index];
        if kind == 0 {
            dsu.union(a, b);
            stack.extend(queries_of_version[index + 1].iter().map(|&next| (next, dsu.snapshot())));
        } else {
            answers[index] = Some(dsu.same(a, b));
        }
    }
    for same in answers.into_iter().flatten() {
        outln!("{}", same as u32);
    }
}

fn main() {
    contest::run(solve);
}
