//! Solves `queue_operate_all_composite` of Library Checker: compose the functions of a queue.

#[allow(dead_code)]
#[path = "../../judge/templates/contest.rs"]
mod contest;

use contest_library::modint::ModInt;
use contest_library::sliding_window::SlidingWindow;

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
    input! { queries: usize }
    let identity = Linear { slope: Mint::new(1), offset: Mint::new(0) };
    let mut window = SlidingWindow::new(identity, compose);
    for _ in 0..queries {
        input! { kind: u32 }
        match kind {
            0 => window.push_back(read_linear()),
            1 => {
                window.pop_front();
            }
            _ => {
                input! { x: u32 }
                let function = window.query();
                outln!("{}", function.slope * x + function.offset);
            }
        }
    }
}

fn main() {
    contest::run(solve);
}
