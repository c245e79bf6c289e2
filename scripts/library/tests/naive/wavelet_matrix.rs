use contest_library::random::Random;
use contest_library::wavelet_matrix::WaveletMatrix;
use std::ops::Bound::{Excluded, Unbounded};

#[test]
fn agrees_with_sorting_the_range() {
    let mut random = Random::new(1);
    for len in (0..36_usize).chain([63, 64, 65, 200]) {
        for largest in [0, 1, 8, i64::MAX] {
            let values: Vec<i64> = (0..len).map(|_| random.range(-largest..=largest)).collect();
            let matrix = WaveletMatrix::new(values.clone());
            assert_eq!((matrix.len(), matrix.is_empty()), (len, len == 0));
            assert_eq!(format!("{:?}", matrix), format!("{:?}", values));
            let limits = [&values[..], &[i64::MIN, 0, 3, i64::MAX]].concat();
            for _ in 0..40 {
                let start = random.range(0..=len);
                let end = random.range(start..=len);
                let mut sorted = values[start..end].to_vec();
                sorted.sort_unstable();
                let k = random.range(0..=sorted.len());
                assert_eq!(matrix.kth(start..end, k), sorted.get(k));

                let [low, high] = [(); 2].map(|()| limits[random.range(0..limits.len())]);
                let count =
                    |test: &dyn Fn(i64) -> bool| sorted.iter().filter(|&&x| test(x)).count();
                assert_eq!(matrix.rank(start..end, &high), count(&|x| x < high));
                assert_eq!(matrix.count(start..end, &low), count(&|x| x == low));
                assert_eq!(
                    matrix.count_in(start..end, low..high),
                    count(&|x| low <= x && x < high)
                );
                assert_eq!(
                    matrix.count_in(start..end, (Excluded(low), Unbounded)),
                    count(&|x| x > low)
                );
            }
        }
    }
}

#[test]
#[should_panic(expected = "0..3 is not a range in 0..2")]
fn a_range_past_the_end_panics() {
    WaveletMatrix::new(vec!["b", "a"]).kth(..3, 0);
}
