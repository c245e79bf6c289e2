//! Solves `dynamic_sequence_range_affine_range_sum` of Library Checker: edit a sequence, and sum it.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::modint::ModInt;
use contest_library::treap::Treap;

type Mint = ModInt<998_244_353>;

/// The function `slope * x + offset`.
#[derive(Clone, Copy, Debug)]
struct Linear {
    slope: Mint,
    offset: Mint,
}

fn read_linear() -> Linear {
    input! { slope: u32, offset: u32 }
    Linear { slope: Mint::new(slope), offset: Mint::new(offset) }
}

fn compose(first: Linear, second: Linear) -> Linear {
    Linear {
        slope: first.slope * second.slope,
        offset: first.offset * second.slope + second.offset,
    }
}

fn solve() {
    input! { n: usize, queries: usize, values: [u32; n] }
    let mut treap = Treap::new(
        values.into_iter().map(Mint::new).collect(),
        Mint::new(0),
        |left, right| left + right,
        |sum, function: Linear, len| sum * function.slope + function.offset * len,
        compose,
    );
    for _ in 0..queries {
        input! { kind: u32, index: usize }
        match kind {
            0 => treap.insert(index, Mint::new(contest::read::<u32>())),
            1 => {
                treap.remove(index);
            }
            2 => treap.reverse(index..contest::read()),
            3 => treap.update(index..contest::read(), read_linear()),
            _ => {
                input! { end: usize }
                outln!("{}", treap.query(index..end));
            }
        }
    }
}

fn main() {
    contest::run(solve);
}
