//! Habits that pass under `try` and fail on a judge, and the hints that name them.

use crate::support::*;
use crate::template::{MAIN, solved};

#[test]
fn println_beside_outln_is_named() {
    let body = r#"let n: u8 = read(); outln!("a"); if n == 1 { println!("b"); } outln!("c");"#;
    let folder = solved(body, &[(b"0", "a\nc")]);
    folder.judge(&["paste", "a"]).exits(0).says("mixes println! with outln!");
    folder.write("testdata/a/1.in", "1").write("testdata/a/1.out", "a\nb\nc");
    folder.judge(&[]).gives("AC WA").says("mixes println! with outln!").never_says("checker");
}

#[test]
fn an_exit_that_loses_output_is_named() {
    let body = r#"let n: u8 = read(); outln!("No"); if n == 1 { std::process::exit(0); }"#;
    let folder = solved(body, &[(b"0", "No")]);
    folder.judge(&["paste", "a"]).exits(0).says("call stop()");
    folder.write("testdata/a/1.in", "1").write("testdata/a/1.out", "No");
    folder.judge(&[]).gives("AC WA").says("call stop()");
}

#[test]
fn an_exit_that_loses_nothing_gets_no_note() {
    for body in [
        r#"println!("No"); std::process::exit(0); // outln!("Yes");"#,
        r#"outln!("No"); flush(); std::process::exit(0);"#,
    ] {
        solved(body, &[(b"", "No")]).judge(&["paste", "a"]).exits(0).never_says("note");
    }
}

#[test]
fn paste_finds_a_recursion_that_needs_a_large_stack() {
    let body = r#"fn depth(n: u32) -> u32 {
            let room = std::hint::black_box([1_u8; 100]);
            if n == 0 { 0 } else { depth(n - 1) + u32::from(std::hint::black_box(&room)[0]) }
        }
        outln!("{}", depth(read()));"#;
    let folder = solved(body, &[(b"5", "5"), (b"200000", "200000")]);
    let said = folder.judge(&["paste", "a"]);
    said.exits(0).says("case 1 crashes with a stack of 8 MiB");
    let remedy = said.stderr.lines().find(|line| line.contains("stack_size")).unwrap();
    folder.write(MAIN, folder.read(MAIN).replace("contest::run(solve);", remedy));
    folder.judge(&["paste", "a"]).exits(0).never_says("crashes");
}

#[test]
fn a_timeout_with_many_lines_of_println_points_to_outln() {
    let folder = solved(r#"println!("1"); loop {}"#, &[(b"", &"1\n".repeat(60_000))]);
    folder.judge(&["test", "a", "--time", "0.1"]).gives("TLE").says("outln! is about");
    folder.write("testdata/a/0.out", "1");
    folder.judge(&["test", "a", "--time", "0.1"]).gives("TLE").never_says("outln!");
}

#[test]
fn a_negative_zero_is_named() {
    let said = Folder::with_case("print 1.50 -0.00", "1.50 0.00").test(&[]);
    said.gives("WA").says("negative zero").never_says("--compare");
    Folder::with_case("print -0.01", "0.01").test(&[]).gives("WA").never_says("negative zero");
}

#[test]
fn a_word_read_as_one_char_points_to_chars() {
    let folder = solved("input! { n: usize, _moves: [char; n] }", &[(b"2 RL", ""), (b"x", "")]);
    folder.judge(&["test", "a", "--case", "0"]).gives("RE").says("found `RL`").says("use Chars");
    folder.judge(&["test", "a", "--case", "1"]).gives("RE").never_says("Chars");
}

#[test]
fn a_wrong_number_does_not_suggest_a_checker() {
    let folder = solved(r#"outln!("{}", read_line().unwrap());"#, &[(b"2", "3")]);
    folder.judge(&[]).gives("WA").never_says("checker");
    folder.write("testdata/a/0.in", "1 2").write("testdata/a/0.out", "2 1");
    folder.judge(&[]).gives("WA").says("judge add a check.rs");
}

#[test]
fn the_crates_of_atcoder_lead_to_what_replaces_them() {
    let folder = solved("use proconio::{input, marker::Chars};", &[(b"", "")]);
    folder
        .judge(&[])
        .gives("CE")
        .says("std only")
        .says("its own input!")
        .never_says("a judge gets");
    folder.copy("scripts/library/src");
    folder.solve(MAIN, "use ac_library::{Dsu, ModInt998244353 as Mint};");
    folder
        .judge(&[])
        .gives("CE")
        .says("std only")
        .says("judge add a dsu")
        .says("judge add a modint");
}
