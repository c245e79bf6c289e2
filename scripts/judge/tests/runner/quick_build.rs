//! The quick build decides only where the judge's build would give the same verdict.

use crate::support::*;

const QUICK: &str = "times of the quick build";

fn judge(body: &str, input: &str, answer: &str) -> Said {
    Folder::workspace().problem("a", "", body, input, answer).judge(&["test", "a"])
}

#[test]
fn plain_code_is_judged_by_the_quick_build() {
    let folder = Folder::workspace();
    folder.judge(&["new", "a"]).exits(0);
    folder.judge(&["test", "a"]).gives("AC").says(QUICK);
    folder.judge(&["test", "a", "--json"]).exits(0).says(r#","build":"quick"}"#);
    folder.solve("problems/a/main.rs", "debug_assert!(false); outln!(\"{}\", cfg!(ONLINE_JUDGE));");
    folder.judge(&["test", "a"]).gives("WA").says("found     true").says(QUICK);
    folder.solve("problems/a/main.rs", "let seven: u8 = \"7\";");
    folder.judge(&["test", "a"]).gives("CE").says("mismatched types");
    folder.solve("problems/a/main.rs", "outln!(\"7\");");
    folder.judge(&["paste", "a"]).exits(0).never_says(QUICK);
    folder.judge(&["test", "a"]).gives("AC").never_says(QUICK);
}

#[test]
fn code_that_wraps_gets_its_line_first_and_then_the_judges_verdict() {
    let wraps = "println!(\"{}\", n + i64::MAX - i64::MAX)";
    judge(wraps, "5", "5").gives("AC").says("overflows at problems/a/main.rs:2:").never_says(QUICK);
    let in_std = "println!(\"{}\", [n, i64::MAX].iter().sum::<i64>())";
    judge(in_std, "5", "5").gives("WA").says("overflows at problems/a/main.rs:2:");
    // With overflow checks this prints nothing, and still exits with 0.
    let in_thread = format!("let _ = std::thread::spawn(move || {wraps}).join();");
    judge(&in_thread, "5", "5").gives("AC").never_says(QUICK);
    judge(&in_thread, "5", "").gives("WA").says("overflow  problems/a/main.rs:2:");
    let hidden = format!("std::panic::set_hook(Box::new(|_| ())); {in_thread}");
    judge(&hidden, "5", "5").gives("AC").never_says(QUICK);
}

#[test]
fn floats_unsafe_code_the_clock_and_large_arrays_get_the_judges_build() {
    for body in [
        "println!(\"{}\", [true; 100_001][n as usize])",
        "println!(\"{}\", n as f64 * 10f64.powi(-30) > 0.0)",
        "println!(\"{}\", unsafe { *[n].get_unchecked(0) } > 0)",
        "println!(\"{}\", std::time::Instant::now().elapsed().as_secs() < 99)",
    ] {
        judge(body, "5", "true").gives("AC").never_says(QUICK);
    }
}

#[test]
fn code_that_needs_the_optimiser_is_accepted_and_remembered() {
    let long_loop = "let mut sum = 0_i64; for _ in 0..n { sum += 1 } println!(\"{sum}\")";
    let deep = "fn down(n: i64) -> i64 { if n == 0 { 0 } else { 1 + down(n - 1) } } println!(\"{}\", down(n))";
    for body in [long_loop, deep] {
        let folder = Folder::workspace();
        folder.problem("a", "", body, "100000000000", "100000000000");
        folder.judge(&["test", "a"]).gives("AC").never_says(QUICK);
        folder.problem("a", "", "println!(\"{n}\")", "1", "1");
        folder.judge(&["test", "a"]).gives("AC").never_says(QUICK);
    }
}

#[test]
fn an_overflow_is_not_remembered() {
    let folder = Folder::workspace();
    folder.problem("a", "", "println!(\"{}\", n + i64::MAX)", "1", "1").judge(&[]).gives("WA");
    folder.problem("a", "", "println!(\"{n}\")", "1", "1").judge(&[]).gives("AC").says(QUICK);
}

#[cfg(unix)]
#[test]
fn only_two_incremental_folders_are_kept() {
    let folder = Folder::workspace();
    for id in ["a", "b", "c"] {
        folder.problem(id, "", "", "", "");
    }
    folder.judge(&[]).exits(0).says("in the quick build");
    assert_eq!(folder.list("target/judge/incremental").len(), 2);
}
