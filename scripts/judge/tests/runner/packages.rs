//! Contest packages are judged by their own rules, with no flags.

use crate::support::*;

/// It is called as testlib's checkers are. The output is the share of the points, or a word.
const POINTS_CHECKER: &str = r#"
#include "testlib.h"
int main(int, char **argv) {
    char word[99] = "";
    if (fscanf(fopen(argv[2], "r"), "%98s", word) != 1) return 2;
    if (word[0] == 'r') return 0;
    if (word[0] == 'w') return 1;
    fprintf(stderr, "points %s\n", word);
    return 7;
}"#;
/// Stands in for the real header, which is not ours to ship.
const TESTLIB: &str = "#include <cstdio>\n";

impl Folder {
    /// A case in the package `data` on which the test solution prints `output`.
    pub fn case(&self, name: &str, ending: &str, output: &str, answer: &str) -> &Folder {
        self.write(&format!("data/{name}.in"), format!("echo\n{output}"))
            .write(&format!("data/{name}.{ending}"), answer)
    }

    pub fn kattis_case(&self, name: &str, output: &str, answer: &str) -> &Folder {
        self.case(&format!("data/{name}"), "ans", output, answer)
    }

    pub fn polygon(&self, judging: &str, tests: &str, assets: &str, outputs: &[&str]) -> &Folder {
        let count = outputs.len();
        for (number, output) in (1..).zip(outputs) {
            self.write(&format!("data/tests/{number:02}"), format!("echo\n{output}"))
                .write(&format!("data/tests/{number:02}.a"), "right");
        }
        self.write(
            "data/problem.xml",
            format!(
                r#"<?xml version="1.0"?><problem><judging {judging}><testset name="tests">
                <time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
                <test-count>{count}</test-count>
                <input-path-pattern>tests/%02d</input-path-pattern>
                <answer-path-pattern>tests/%02d.a</answer-path-pattern>
                {tests}</testset></judging><assets>{assets}</assets></problem>"#
            ),
        )
    }
}

#[test]
fn kattis_flags_come_from_the_problem_the_folder_and_the_case() {
    let folder = Folder::new();
    folder
        .write("data/problem.yaml", "limits:\n  memory: 64\nvalidator_flags: case_sensitive\n")
        .write("data/.timelimit", "3\n")
        .write("data/data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0.1")
        .write("data/data/secret/3.yaml", "output_validator_args: [space_change_sensitive]")
        .kattis_case("sample/1", "1.05", "1")
        .kattis_case("secret/1", "1.05  a", "1 a")
        .kattis_case("secret/2", "A", "a")
        .kattis_case("secret/3", "1  a", "1 a")
        .kattis_case("invalid_output/1", "", "x")
        .write("data/attachments/1.in", "");
    folder
        .test(&[])
        .gives("WA AC WA WA")
        .says("for a Kattis package: 3 s (package); 64 MiB (package); Kattis's default validator");
    folder.test(&["--compare", "caseless", "--time", "5"]).gives("WA WA AC AC").says("overrides");
    folder.judge(&["test", "--data", "data/data/secret", "--source", SOLUTION]).gives("AC WA WA");

    folder.write("data/problem.yaml", "validator_flags: no_such_flag").test(&[]).exits(2);
    folder.test(&[]).says("no_such_flag").says("2048 MiB (the format's default)");
}

#[test]
fn a_kattis_validator_may_be_a_folder() {
    let folder = Folder::new();
    folder
        .write("data/problem.yaml", "validation: custom")
        .copy_from(CHECKER.as_ref(), "data/output_validators/reverse/main.rs")
        .kattis_case("secret/1", "ba", "ab")
        .kattis_case("secret/2", "ab", "ab");
    folder.test(&[]).gives("AC WA").says("runs the checker reverse").says("not reversed");
    folder.write("data/problem.yaml", "").test(&[]).gives("WA AC").says("validator is not used");
}

#[test]
fn a_kattis_interactor_is_run() {
    let folder = Folder::new();
    folder
        .write("data/problem.yaml", "problem_format_version: 2025-09\ntype: [interactive]")
        .copy_from(INTERACTOR.as_ref(), "data/output_validator/main.rs")
        .write("data/data/sample/1.interaction", "<1 1\n>2")
        .write("data/data/secret/1.in", "add 0")
        .write("data/data/secret/2.in", "print 5");
    folder.test(&[]).gives("AC WA").says("runs the interactor");
}

#[test]
fn kattis_groups_are_scored_in_both_formats() {
    let folder = Folder::new();
    folder
        .kattis_case("sample/1", "1", "1")
        .kattis_case("secret/a/1", "1", "1")
        .kattis_case("secret/b/1", "1", "1")
        .kattis_case("secret/b/2", "0", "1")
        .kattis_case("secret/c/1", "1", "1")
        .write("data/problem.yaml", "type: scoring")
        .write("data/data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample")
        .write("data/data/secret/a/testdata.yaml", "accept_score: 40\ngrader_flags: min")
        .write("data/data/secret/b/testdata.yaml", "accept_score: 35\ngrader_flags: min")
        .write("data/data/secret/c/testdata.yaml", "accept_score: 25\ngrader_flags: min")
        .write("data/data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted");
    folder.test(&[]).gives("AC AC AC WA AC").says("1 of 2 passed").says("score 65 / 100");
    folder.test(&["--json"]).says(r#""group":"secret/b""#);
    folder.write("data/data/testdata.yaml", "grading: custom").test(&[]).says("score unknown");

    folder
        .write("data/problem.yaml", "problem_format_version: 2025-09\ntype: scoring")
        .write("data/data/secret/a/test_group.yaml", "max_score: 40")
        .write("data/data/secret/b/test_group.yaml", "max_score: 30\nscore_aggregation: sum")
        .write("data/data/secret/c/test_group.yaml", "max_score: 30\nrequire_pass: secret/b");
    folder.test(&[]).says("score 55 / 100").says("a group that it requires failed");
}

#[test]
fn what_cannot_be_honoured_is_named() {
    for (file, content, reason) in [
        ("problem.yaml", "type: multi-pass", "multi-pass"),
        ("problem.yaml", "type: submit-answer", "output-only"),
        ("problem.yaml", "validation: custom", "the package has none"),
        ("config.yaml", "checker_type: lemon\nchecker: a.cpp", "\"lemon\""),
        ("config.yaml", "type: communication", "\"communication\""),
        ("interactive_lib.cpp", "int main() {}", "linked with the grader"),
        ("problem.conf", "submit_answer on", "output-only"),
        ("info.toml", "timelimit = 5", "never generated"),
    ] {
        let folder = Folder::new();
        folder.kattis_case("secret/1", "1", "1").write(&format!("data/{file}"), content);
        folder.test(&[]).gives("JE").says(reason);
    }
}

#[test]
fn a_configuration_that_cannot_be_read_names_its_line() {
    let folder = Folder::new();
    folder.kattis_case("secret/1", "1", "1");
    folder.write("data/problem.yaml", "name: |\n  a: [b\nlimits:\n  memory: much\n");
    folder.test(&[]).exits(2).says("problem.yaml:4").never_says("AC");
}

#[test]
fn a_polygon_package_has_groups_that_depend_on_others() {
    let folder = Folder::new();
    let tests = r#"<tests><test group="a" points="10"/><test group="a" points="10"/>
        <test group="b" points="30"/><test group="c" points="25"/><test group="c" points="25"/>
        </tests><groups><group name="a" points-policy="complete-group"/>
        <group name="b"><dependencies><dependency group="a"/></dependencies></group>
        <group name="c" points-policy="each-test"/></groups>"#;
    folder.polygon("", tests, "", &["right", "wrong", "right", "right", "wrong"]);
    folder.write("data/statements/example.01", "").write("data/statements/example.01.a", "x");
    folder.test(&[]).gives("AC WA AC AC WA").says("1.5 s (package); 64 MiB").says("score 25 / 100");

    std::fs::remove_file(folder.path("data/tests/02.a")).unwrap();
    std::fs::remove_file(folder.path("data/tests/05")).unwrap();
    folder.test(&[]).gives("AC JE AC AC JE").says("1 of the package's 5 inputs were never");
}

#[test]
fn without_testlib_only_an_equal_output_is_judged() {
    if lacks("g++") {
        return;
    }
    let folder = Folder::new();
    let checker = r#"<checker><source path="files/check.cpp"/></checker>"#;
    folder.polygon("", "", checker, &["right", "rather", "wrong"]);
    folder.write("data/files/check.cpp", POINTS_CHECKER);
    folder.test(&[]).gives("AC JE JE").says("github.com/MikeMirzayanov/testlib").says("beside");
    folder.write("data/testlib.h", TESTLIB).test(&[]).gives("AC AC WA");
}

#[test]
fn luogu_cases_have_their_own_limits_and_points() {
    if lacks("g++") {
        return;
    }
    let folder = Folder::new();
    folder
        .write("data/checker.cpp", POINTS_CHECKER)
        .write("data/testlib.h", TESTLIB)
        .case("1", "out", "1", "")
        .case("2", "out", "0.5", "")
        .case("3", "out", "wrong", "")
        .case("4", "out", "right", "");
    folder.test(&[]).gives("AC WA WA AC").says("50% of the points").says("score 62.5 / 100");
    folder.case("more/5", "out", "wrong", "").test(&[]).gives("AC WA WA AC WA").says("62.5 / 100");

    folder.write("data/3.in", "touch 40").write(
        "data/config.yml",
        "1.in:\n  score: 10\n2.out:\n  score: 20\n\
         3.in:\n  score: 30\n  memoryLimit: 20480\n4.in:\n  score: 40\n",
    );
    folder.test(&[]).gives("AC WA MLE AC").says("20 MiB for 1 case").says("score 60 / 100");
}

#[test]
fn hydro_subtasks_share_what_is_left_of_the_points() {
    let folder = Folder::new();
    folder.case("a", "out", "1", "1").case("b", "out", "1 ", "1").case("c", "out", "0", "1");
    let subtasks = "subtasks:
  - id: 1
    score: 20
    cases:
      - input: a.in
        output: a.out
  - id: 2
    type: sum
    cases: [{input: b.in, output: b.out}, {input: c.in, output: c.out}]
  - id: 3
    if: [2]
    cases:
      - input: a.in
        output: a.out
";
    folder.write("data/config.yaml", format!("time: 1500ms\n{subtasks}"));
    folder.test(&[]).gives("AC AC WA").says("1.5 s (package); 256 MiB (the format's default)");
    folder.test(&[]).says("score 40 / 100");
    folder.write("data/config.yaml", format!("checker_type: strict\n{subtasks}"));
    folder.test(&[]).gives("AC WA WA").says("score 20 / 100");
}

#[test]
fn uoj_and_cms_have_their_cases_paired_and_no_more() {
    let uoj = Folder::new();
    uoj.case("a1", "out", "1", "1").case("a2", "out", "0", "1");
    uoj.write("data/problem.conf", "n_tests 2\n").test(&[]).gives("AC WA").says("--time");
    uoj.write("data/chk.cpp", "").test(&[]).gives("AC JE").says("chk.cpp is not run");

    let cms = Folder::new();
    cms.write("data/input/input0.txt", "print 1").write("data/output/output0.txt", "2");
    cms.write("data/task.yaml", "n_input: 1").test(&[]).gives("WA").says("are not read");
    cms.write("data/check/checker.cpp", "").test(&[]).gives("JE").says("CMS's convention");
}

#[test]
fn a_new_problem_keeps_the_rules_of_a_deleted_download() {
    if lacks("g++") {
        return;
    }
    let folder = Folder::workspace();
    let package = "download/graph/paths";
    folder
        .write("download/common/testlib.h", TESTLIB)
        .write(&format!("{package}/info.toml"), "timelimit = 5.0\n[[tests]]\nname = 'a.in'\n")
        .write(&format!("{package}/checker.cpp"), POINTS_CHECKER)
        .write(&format!("{package}/sol/correct.cpp"), "the package's solution")
        .write(&format!("{package}/gen/a.in"), "no case")
        .write(&format!("{package}/in/a_00.in"), "print rather")
        .write(&format!("{package}/out/a_00.out"), "right");
    folder.judge(&["new", "paths", "--data", package]).exits(0);
    std::fs::remove_dir_all(folder.path("download")).unwrap();
    assert!(folder.read("problems/paths/main.rs").contains("Limits: 5 s, 1024 MiB"));
    assert_eq!(
        folder.list("testdata/paths"),
        ["checker.cpp", "in", "info.toml", "out", "testlib.h"]
    );
    folder.judge(&["test", "paths", "--source", SOLUTION]).gives("AC").says("checker.cpp");
    folder.write("problems/paths/main.rs", program(r#"println!("rather{}", n);"#));
    folder.judge(&["paste", "paths"]).exits(0);
}

#[test]
fn an_incomplete_package_gets_no_score() {
    let kattis = Folder::new();
    kattis.write("data/problem.yaml", "type: scoring").kattis_case("sample/1", "1", "1");
    kattis.test(&[]).gives("AC JE").says("never generated").says("score unknown");
    kattis.kattis_case("secret/1", "1", "1").test(&[]).gives("AC AC").says("score 2 / 2");
    kattis.write("data/data/secret/2.ans", "1").test(&[]).gives("AC AC JE").says("score unknown");

    let luogu = Folder::new();
    luogu.case("1", "out", "1", "1").write("data/config.yml", "2.in:\n  score: 80");
    luogu.test(&[]).gives("AC JE").says("in no case: 2.in").says("score unknown");

    let library = Folder::new();
    library.write("data/in/a_00.in", "print 1").write("data/out/a_00.out", "1");
    library.write("data/info.toml", "timelimit = 5\n[[tests]]\n  number = 2\n");
    library.test(&[]).gives("AC JE").says("1 of the package's 2 inputs were never generated");
}

#[test]
fn a_score_is_never_guessed() {
    let folder = Folder::new();
    for name in ["1", "2", "3"] {
        folder.case(name, "out", "1", "1");
    }
    let luogu = "1.in: {score: 20, subtaskId: 1}\n2.in: {score: 20, subtaskId: 1}\n\
                 3.in: {score: 70, subtaskId: 2}";
    let one_case = "cases: [{input: 1.in, output: 1.out, score: 50}]";
    for (config, score) in [
        (luogu.to_owned(), "neither the sums nor the lowest cases make 100"),
        (luogu.replace("70", "80"), "score 100 / 100"),
        ("subtasks: [{id: 1, score: 40}, {id: 2, score: 60}]".to_owned(), "subtask 2 has no cases"),
        (format!("subtasks:\n  - score: 30\n    {one_case}"), "score 30 / 30"),
    ] {
        folder.write("data/config.yml", config).test(&[]).exits(0).says(score);
    }
}

#[test]
fn hydro_rounds_a_part_of_the_points_down() {
    if lacks("g++") {
        return;
    }
    let folder = Folder::new();
    folder.write("data/chk.cpp", POINTS_CHECKER).write("data/testlib.h", TESTLIB);
    folder.write("data/config.yaml", "checker_type: testlib\nchecker: chk.cpp");
    folder.case("1", "out", "0.25", "").case("2", "out", "right", "");
    folder.test(&[]).gives("WA AC").says("score 62 / 100");
}

#[test]
fn only_a_packages_own_cases_have_points() {
    let folder = Folder::workspace();
    folder.case("1", "out", "1", "1").case("down/s1", "out", "0", "1");
    folder.write("data/config.yaml", "time: 3s");
    folder.test(&[]).gives("AC").says("list them: data/down/s1.in").says("score 100 / 100");
    folder.judge(&["new", "a", "--data", "data"]).exits(0);
    folder.write("testdata/a/mine.in", "print 0").write("testdata/a/mine.out", "1");
    folder.judge(&["test", "a", "--source", SOLUTION]).gives("AC WA").says("score 100 / 100");
}

#[test]
fn no_configuration_is_ignored_in_silence() {
    for file in ["problem.yaml", "config.ini", "config.yml"] {
        let folder = Folder::new();
        folder.case("1", "out", "1", "1").write(&format!("data/{file}"), "a.b: c");
        folder.test(&[]).gives("AC").says(&format!("{file} are not used")).never_says("score");
    }
    let domjudge = Folder::new();
    domjudge.kattis_case("secret/1", "yes", "YES");
    domjudge.write("data/domjudge-problem.ini", "timelimit='7'").test(&[]).gives("AC").says("7 s");

    let export = Folder::new();
    export.case("testdata/1", "out", "1", "1").case("additional_file/1", "out", "0", "1");
    export.write("data/problem.yaml", "title: A").write("data/testdata/config.yaml", "time: 7s");
    export.test(&[]).gives("AC").says("7 s (package)");
}
