//! A package's rule is applied, or the runner says that it is not.

use crate::support::*;

const NEWER_SCORING: &str = "problem_format_version: 2025-09\ntype: scoring";

fn kattis(problem: &str) -> Folder {
    let folder = Folder::new();
    folder.kattis_case("secret/1", "1", "1").kattis_case("secret/2", "2", "2");
    folder.write("data/problem.yaml", problem);
    folder
}

fn numbered(file: &str, content: &str) -> Folder {
    let folder = Folder::new();
    folder.case("1", "out", "1", "1").case("2", "out", "2", "2");
    folder.write(&format!("data/{file}"), content);
    folder
}

#[test]
fn a_key_that_is_not_applied_is_named_in_every_format() {
    for (file, harmless, other, key) in [
        ("config.yaml", "time: 1s\ndetail: none\n", "time_limit_rate:\n  rs: 5", "time_limit_rate"),
        ("config.yaml", "time: 1s\n", "memory_limit_rate: {rs: 5}", "memory_limit_rate"),
        ("config.yaml", "subtasks:\n  - id: 1\n", "    odd: [1]", "subtasks/odd"),
        ("config.yml", "1.in:\n  isPretest: true\n", "  time_limit: 5", "1.in/time_limit"),
        ("problem.conf", "n_tests 2\nuse_builtin_judger on\n", "stack_limit 8", "stack_limit"),
    ] {
        numbered(file, harmless).test(&[]).gives("AC AC").never_says("not applied");
        numbered(file, &format!("{harmless}{other}")).test(&[]).gives("AC AC").says(key);
    }
    for (file, harmless, other, key) in [
        ("problem.yaml", "name: A\nlimits:\n  time_multiplier: 2\n", "  code: 1", "limits/code"),
        ("data/testdata.yaml", "on_reject: continue\n", "grader_flags: always_accept", "grader_f"),
        ("data/secret/1.yaml", "hint: a\n", "odd: 1", "1.yaml are not applied: odd"),
        ("domjudge-problem.ini", "color='#fff'\nspecial_run=''\n", "memlimit=5", "memlimit"),
    ] {
        let (folder, file) = (kattis(""), format!("data/{file}"));
        folder.write(&file, harmless).test(&[]).gives("AC AC").never_says("note");
        folder.write(&file, format!("{harmless}{other}")).test(&[]).gives("AC AC").says(key);
    }
    let folder = Folder::new();
    folder.polygon(r#"cpu-speed="1""#, "", "", &["right"]).test(&[]).never_says("note");
    folder.polygon(r#"odd="1""#, "<stack>1</stack>", "", &["right"]);
    folder.test(&[]).gives("AC").says("judging/@odd").says("stack");

    let folder = Folder::new();
    folder.write("data/in/1.in", "print 1").write("data/out/1.out", "1");
    folder.write("data/info.toml", "title = 'A'\nmemorylimit = 5").test(&[]).says("memorylimit");
    folder.write("data/info.toml", "checker = 'other.cpp'").test(&[]).gives("JE");
}

#[test]
fn a_key_that_decides_the_verdict_is_a_judge_error() {
    for (file, content, key) in [
        ("domjudge-problem.ini", "special_compare='float'", "special_compare"),
        ("domjudge-problem.ini", "special_run = guess", "special_run"),
        ("data/testdata.yaml", "grading: custom", "grading"),
    ] {
        let folder = kattis("limits: {time_limit: 1}");
        folder.write(&format!("data/{file}"), content).test(&[]).gives("JE").says(key);
        folder.test(&["--compare", "tokens"]).gives("AC AC");
    }
    numbered("problem.conf", "use_builtin_judger off").test(&[]).gives("JE");
}

#[test]
fn a_key_that_decides_the_score_makes_it_unknown() {
    let folder = kattis(NEWER_SCORING);
    folder.write("data/data/secret/test_group.yaml", "static_validation_score: 40");
    folder.test(&[]).gives("AC AC").says("score unknown: static_validation_score");
    numbered("problem.conf", "n_subtasks 2").test(&[]).says("score unknown: n_subtasks");
}

#[test]
fn hydro_prefers_out_and_ignores_an_unknown_subtask() {
    let folder = numbered("config.yaml", "time: 1s");
    folder.write("data/1.ans", "other").test(&[]).gives("AC AC").never_says("note");
    let subtasks = "subtasks:
  - {score: 30, cases: [{input: 1.in, output: 1.out}]}
  - {score: 70, if: [0], cases: [{input: 2.in, output: 2.out}]}";
    folder.write("data/config.yaml", subtasks).test(&[]).says("score 100 / 100");
}

#[test]
fn a_luogu_configuration_that_cannot_be_read_names_its_line() {
    for (config, line) in [
        ("1.in:\n  timeLimit:5000", "config.yml:2"),
        ("1.in: &same\n  timeLimit: 5000\n2.in: *same", "config.yml:1"),
        ("1.in:\n  score: 50\n2.in:\n  <<: *same", "config.yml:4"),
    ] {
        numbered("config.yml", config).test(&[]).exits(2).says(line).never_says("AC");
    }
}

#[test]
fn a_python_2_validator_is_not_run_by_python_3() {
    let folder = kattis("validation: custom");
    folder.write("data/output_validators/v.py", "#!/usr/bin/env python2\nexit(43)");
    folder.test(&[]).gives("JE").says("Python 2");

    let folder =
        numbered("config.yaml", "checker_type: testlib\nchecker: {file: c.py, lang: py.py2}");
    folder.write("data/c.py", "").test(&[]).gives("JE").says("Python 2");
    let (folder, checker) = (Folder::new(), r#"<source path="c.py" type="python.2"/>"#);
    folder.polygon("", "", &format!("<checker>{checker}</checker>"), &["right"]);
    folder.write("data/c.py", "").test(&[]).gives("JE").says("Python 2");
}

#[test]
fn a_failed_sample_stops_the_judging_even_if_it_is_ignored() {
    let folder = kattis("type: scoring");
    folder.write("data/data/testdata.yaml", "grader_flags: ignore_sample");
    folder.write("data/data/secret/testdata.yaml", "grader_flags: sum\naccept_score: 50");
    folder.write("data/data/sample/testdata.yaml", "grader_flags: sum\naccept_score: 0");
    folder.kattis_case("sample/1", "1", "1").test(&[]).says("score 100 / 100");
    folder.kattis_case("sample/1", "0", "1").test(&[]).gives("WA AC AC").says("score 0 / 100");
}

#[test]
fn a_score_over_the_maximum_is_a_judge_error() {
    let folder = kattis(NEWER_SCORING);
    let validator = r#"fn main() {
        let feedback = std::env::args().nth(3).unwrap();
        let score = std::io::read_to_string(std::io::stdin()).unwrap();
        std::fs::write(feedback + "score.txt", score).unwrap();
        std::process::exit(42)
    }"#;
    folder.write("data/output_validator/main.rs", validator).kattis_case("secret/1", "50", "");
    folder.test(&[]).gives("AC AC").says("score 52 / 100");
    folder.kattis_case("secret/1", "80", "").test(&[]).gives("JE AC").says("score unknown");

    folder.write("data/problem.yaml", "type: scoring\nvalidation: custom score");
    folder.write("data/data/testdata.yaml", "range: 0 81");
    folder.test(&[]).gives("AC AC JE").says("over its maximum of 81");
}

#[test]
fn only_files_for_the_solutions_language_are_included() {
    let folder = kattis("");
    folder.write("data/include/java/Helper.java", "").test(&[]).gives("AC AC").never_says("note");
    folder.write("data/include/rust/helper.rs", "").test(&[]).gives("JE").says("include/rust");
    kattis("").write("data/include/default/a.txt", "").test(&[]).gives("JE");
}

#[test]
fn a_legacy_score_over_its_range_is_a_judge_error() {
    let (folder, file) = (kattis("type: scoring"), "data/data/testdata.yaml");
    folder.write(file, "range: 0 100\naccept_score: 40").test(&[]).says("score 80 / 80");
    folder.write(file, "range: 0 100\naccept_score: 80");
    folder.test(&[]).gives("AC AC JE").says("over its maximum of 100");
}

#[test]
fn both_settings_files_of_a_kattis_folder_are_read() {
    let folder = kattis("");
    folder.kattis_case("secret/1", "a", "A").write("data/data/secret/test_group.yaml", "hint: a");
    folder.write("data/data/secret/testdata.yaml", "output_validator_flags: case_sensitive");
    folder.test(&[]).gives("WA AC");
}

#[test]
fn rules_that_reach_no_case_are_named() {
    let luogu = numbered("config.yml", "1.in: {score: 50}\ndefault: {timeLimit: 5000}");
    luogu.test(&[]).gives("AC AC").says("not applied: default/timeLimit");
    for file in ["init.yml", "data.yml"] {
        numbered(file, "checker: floats").test(&[]).gives("AC AC").says(&format!("{file} are not"));
    }
}

#[test]
fn a_domjudge_folder_without_data_may_name_a_comparison() {
    let folder = numbered("domjudge-problem.ini", "special_compare=float");
    folder.test(&[]).gives("JE").says("special_compare");
    folder.test(&["--compare", "tokens"]).gives("AC AC");
}

#[test]
fn a_missing_extra_file_of_hydro_is_named() {
    let config = "checker_type: testlib\nchecker: c.rs\njudge_extra_files: [table.txt]";
    let folder = numbered("config.yaml", config);
    folder.write("data/c.rs", "fn main() {}").test(&[]).gives("AC AC").says("no file table.txt");
}
