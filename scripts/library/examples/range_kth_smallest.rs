//! Solves `range_kth_smallest` of Library Checker: find the k-th smallest value of a range.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::wavelet_matrix::WaveletMatrix;

fn solve() {
    input! { n: usize, queries: usize, values: [u32; n] }
    let matrix = WaveletMatrix::new(values);
    for _ in 0..queries {
        input! { start: usize, end: usize, k: usize }
        outln!("{}", matrix.kth(start..end, k).unwrap());
    }
}

fn main() {
    contest::run(solve);
}
