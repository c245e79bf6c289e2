//! Outputs that differ from their answers, in ways that matter and in ways that do not.

use crate::support::*;

fn compare(output: impl AsRef<[u8]>, answer: impl AsRef<[u8]>, args: &[&str]) -> Said {
    Folder::with_case([b"echo\n", output.as_ref()].concat(), answer).test(args)
}

#[test]
fn a_wrong_answer_explains_itself() {
    let said = compare("1 2\n4 15 8\n", "1 2\n4 9 8\n", &[]);
    said.gives("WA")
        .says("line 2, column 3")
        .says("input     echo")
        .says("expected  4 9 8\n")
        .says("found     4 15 8\n");
    said.says("again     judge test --data data --source ")
        .says(" --case 1\n")
        .says("\n0 passed, 1 failed\n");
}

#[test]
fn a_short_or_long_output_says_where() {
    compare("", "1\n2\n", &[])
        .gives("WA")
        .says("ended early, at line 1, column 1")
        .says("expected  1\n");
    compare("1\n", "1\n2\n", &[]).gives("WA").says("ended early, at line 2, column 1");
    compare("1 2", "1 2 3\n", &[]).gives("WA").says("ended early, at line 1, column 4");
    compare("1\n2\n", "1\n", &[]).gives("WA").says("extra output at line 2").says("found     2\n");
}

#[test]
fn each_mode_forgives_what_it_should() {
    let modes = ["exact", "lines", "tokens", "caseless", "float=1e-6"];
    for (output, answer, verdicts) in [
        ("1 \t\n2", "1\n2\n\n", ["WA", "AC", "AC", "AC", "AC"]),
        ("1\n2\n", "\u{feff}1\r\n2\r\n", ["WA", "AC", "AC", "AC", "AC"]),
        ("1\n", "1\r\n\x1a", ["WA", "AC", "AC", "AC", "AC"]),
        ("\n1\n", "1\n", ["WA", "WA", "AC", "AC", "AC"]),
        ("Yes\n", "YES\n", ["WA", "WA", "WA", "AC", "WA"]),
        ("0.3333333\n", "0.333333333\n", ["WA", "WA", "WA", "WA", "AC"]),
        ("nan\n", "0.5\n", ["WA"; 5]),
        ("1 2\n", "12\n", ["WA"; 5]),
        ("1\r\n", "1\r\n", ["AC"; 5]),
    ] {
        for (mode, verdict) in modes.into_iter().zip(verdicts) {
            compare(output, answer, &["--compare", mode]).gives(verdict);
        }
    }
}

#[test]
fn an_output_that_is_not_compared_is_shown_and_said_to_be() {
    let folder = Folder::with_case("square 12", "other");
    folder.test(&["--compare", "none"]).gives("AC").says("output    144").says("(1 not compared)");
}

#[test]
fn a_difference_in_decimals_alone_gets_a_hint() {
    compare("1 0.33333\n", "1 0.3333333\n", &[]).gives("WA").says("float=1e-4");
    compare("0.33333 1\n", "0.3333333 2\n", &[]).gives("WA").never_says("float=");
    compare("1000000000\n", "1000000001\n", &[]).gives("WA").never_says("float=");
}

#[test]
fn strange_bytes_are_shown_escaped() {
    compare(b"\xff\x1b[2J\"\\", "1", &[]).gives("WA").says(r#"\xff\u{1b}[2J"\"#).never_says("\x1b");
    compare(b"\xff\x1b[2J\"\\", "1", &["--json"]).says(r#"found     \\xff\\u{1b}[2J\"\\\n"#);
}

#[test]
fn a_difference_far_down_is_found() {
    let answer: String = (1..=1_000_000).map(|line| line.to_string() + "\n").collect();
    let said = compare(answer.replace("\n900000\n", "\n900x\n"), answer, &[]);
    said.gives("WA")
        .says("line 900000, column 4")
        .says("expected  900000\n")
        .says("found     900x\n");
}

#[test]
fn a_difference_in_a_long_line_gets_a_window_of_whole_characters() {
    let half = "棋".repeat(1_700_000);
    // These two share their first two bytes.
    let said = compare(format!("{half}盘{half}"), format!("{half}盛{half}"), &[]);
    said.gives("WA")
        .says("line 1, column 1700001")
        .says("棋盘棋")
        .says("棋盛棋")
        .says("…棋")
        .never_says("\\x");
    assert!(said.stdout.len() < 2000);
}

#[test]
fn utf16_data_is_named_as_the_fault() {
    for answer in [&b"\xff\xfe1\0\r\0\n\0"[..], b"\xfe\xff\x001", b"1\0\n\0"] {
        compare("1\n", answer, &[]).gives("JE").says("1.out is UTF-16");
    }
    Folder::with_case(b"\xff\xfe1\0", "1").test(&[]).gives("JE").says("1.in is UTF-16");
}
