//! Checkers and interactors that exit 0 with a message.

use crate::support::*;

/// Judges `cat` on one case for each of `outputs`. The checker is a shell script, in which `$out`
/// and `$ans` are the two texts. Each of its runs adds a line to the file `runs`.
fn check(script: &str, answer: Option<&str>, outputs: &[&str]) -> (Folder, Said) {
    let folder = Folder::new();
    for (number, output) in outputs.iter().enumerate() {
        folder.write(&format!("data/{number}.in"), format!("{output}\n"));
        if let Some(answer) = answer {
            folder.write(&format!("data/{number}.out"), format!("{answer}\n"));
        }
    }
    let start = "#!/bin/sh\necho >> \"${0%/*}/runs\"; out=$(cat \"$2\"); ans=$(cat \"$3\")";
    folder.write_script("check", &format!("{start}\n{script}\n"));
    let said = folder.judge(&["test", "--data", "data", "--checker", "check", "--", "cat"]);
    (folder, said)
}

#[test]
fn a_verdict_that_is_only_in_the_message_is_a_judge_error_in_any_language() {
    for (right, wrong) in [
        ("echo Correct", "echo Wrong output"),
        ("echo Score: 100", "echo Score: 0"),
        ("echo 答案正确 >&2", "echo 答案错误 >&2"),
        ("echo верно", "echo \"неверно: $out\""),
        ("echo YES", "echo NEIN"),
        ("echo +", "echo -"),
        ("echo ok", "echo falsch"),
        ("true", "echo faux"),
        ("echo bien", "true"),
        ("echo \"good, run $$\"", "echo \"bad, run $$\""),
    ] {
        for (answer, other) in [("1 2", "1 3"), ("YES", "NO"), ("0", "1")] {
            let script = format!("if [ \"$out\" = \"$ans\" ]; then {right}; else {wrong}; fi");
            let (_, said) = check(&script, Some(answer), &[answer, other]);
            said.gives("AC JE").says("exits 0 even on bad outputs");
        }
    }
}

#[test]
fn another_output_with_the_answers_message_is_accepted() {
    let script = "case $out in '1 2' | '2 1') echo richtig ;; *) echo falsch ;; esac";
    check(script, Some("1 2"), &["2 1", "7 7"]).1.gives("AC JE");
}

#[test]
fn a_crash_on_a_bad_output_is_no_rejection() {
    let script = "case $out in 5) echo tak ;; [0-9]*) echo nie ;; *) kill -SEGV $$ ;; esac";
    check(script, Some("5"), &["8"]).1.gives("JE").says("nie");
}

#[test]
fn an_honest_checker_is_believed_whatever_it_says() {
    for script in [
        "[ -n \"$out\" ] || exit 1; echo Wrong answers: none",
        "case $out in -*) exit 1 ;; \"$ans\") echo the same ;; *) echo another ;; esac",
        // These accept every output.
        "echo fine",
        "echo \"run $$\"",
        "echo \"read $out from $2\"",
        "echo \"$(wc -c < \"$2\") bytes\"",
        "echo \"$(wc -w < \"$2\") tokens\"",
        "mktemp -u",
        "true",
    ] {
        check(script, Some("1 2"), &["2 1", "three 4 5"]).1.gives("AC AC");
    }
}

#[test]
fn a_usual_refusal_is_a_judge_error_where_a_probe_shows_nothing() {
    let script = "[ \"$out\" = '2 3' ] && echo Accepted || echo Wrong answer";
    check(script, Some("placeholder"), &["1 1"]).1.gives("JE").says("Wrong answer");

    let folder = Folder::with_case("", "");
    let script = "#!/bin/sh\nread mark x; [ \"$mark\" = ! ] || exit 3; echo Wrong answer >&2";
    let args = ["test", "--data", "data", "--interactor", "interact", "--", "echo", "! 3"];
    folder.write_script("interact", script).judge(&args).gives("JE").says("Wrong answer");
}

#[test]
fn a_verdict_is_found_among_other_text() {
    let start = "set -- $out; [ \"$out\" = \"$ans\" ] && score=100 || score=0";
    for script in [
        "echo Score: $score, time $$",
        "echo \"score=$score,run=$$\"",
        "echo read $out Score: $score",
        "case $out in [1-5]' '[1-5]) echo Score: $score ;; *) exit 3 ;; esac",
        "[ $# = 2 ] || exit 1; echo Score: $score",
        "echo Score: $score; seq 30",
        "echo OK, score $score",
        "echo ok $score >&2",
        "echo ok reading input >&2; [ $score = 0 ] && echo faux >&2; true",
    ] {
        check(&format!("{start}\n{script}"), Some("5 5"), &["5 5", "1 1"]).1.gives("AC JE");
    }
}

#[test]
fn a_case_that_accepts_any_output_settles_nothing() {
    let script = "case $ans in any | \"$out\") echo bien ;; *) echo mal ;; esac";
    let (folder, _) = check(script, Some("5"), &["7", "7"]);
    let args = ["test", "--data", "data", "--checker", "check", "--jobs", "1", "--", "cat"];
    folder.write("data/0.out", "any").judge(&args).gives("AC JE");
}

#[test]
fn a_checker_that_rejects_by_crashing_is_believed() {
    check("case $out in 1 | -1) echo Correct ;; *) exit 3 ;; esac", None, &["1"]).1.gives("AC");
    let script = "case $out in 0.5) echo error 0.0 ;; 0.5*) echo error 1e-08. ;; *) exit 3 ;; esac";
    check(script, Some("0.5"), &["0.50000001"]).1.gives("AC");
}

#[test]
fn a_checker_is_probed_once_and_only_when_in_doubt() {
    let runs = |script, outputs| {
        let (folder, said) = check(script, Some("9"), outputs);
        said.exits(0);
        folder.read("runs").lines().count()
    };
    let (honest, others) = ("[ \"$out\" != 8 ] && echo fine", ["4"; 8]);
    assert_eq!(runs(honest, &others), 8 + 1);
    assert_eq!(runs(honest, &["9"; 8]), 8);
    assert_eq!(runs("true", &others), 8 + 1);
}

#[test]
fn a_checker_is_probed_where_there_is_no_answer() {
    check("[ \"$out\" = 5 ] && echo sim || echo não", None, &["8"]).1.gives("JE");
    check("[ \"$out\" = 5 ] && echo sim", None, &["5", "8"]).1.gives("AC WA");
}

#[test]
fn an_interactor_that_always_exits_0_is_not_believed() {
    let folder = Folder::with_case("", "");
    for (ending, reply, verdict) in [("|| echo mal >&2", "6", "JE"), ("", "5", "AC")] {
        let script = format!("#!/bin/sh\nread x; [ \"$x\" = 5 ] && echo bien >&2 {ending}\n");
        folder.write_script("interact", &script);
        let args = ["test", "--data", "data", "--interactor", "interact", "--", "echo", reply];
        folder.judge(&args).gives(verdict);
    }
}
