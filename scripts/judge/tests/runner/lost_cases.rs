//! Every file that looks like a case is judged, or a note names it.

use crate::support::*;

/// Writes a case that passes, under these two paths.
fn add_pair(folder: &Folder, input: &str, answer: &str) {
    folder.write(&format!("data/{input}"), format!("echo\n{input}"));
    folder.write(&format!("data/{answer}"), input);
}

/// A package of each format, with one case that passes.
fn each_format() -> Vec<Folder> {
    let mut folders = Vec::new();
    for (file, content, input, answer) in [
        ("problem.yaml", "", "data/secret/1.in", "data/secret/1.ans"),
        ("config.yaml", "time: 1s", "1.in", "1.out"),
        ("config.yaml", "cases: [{input: 1.in, output: 1.out}]", "1.in", "1.out"),
        ("config.yml", "1.in: {score: 100}", "1.in", "1.out"),
        ("problem.conf", "n_tests 1", "a1.in", "a1.out"),
        ("task.yaml", "n_input: 1", "input/input0.txt", "output/output0.txt"),
        ("info.toml", "timelimit = 5", "in/a_00.in", "out/a_00.out"),
    ] {
        let folder = Folder::new();
        add_pair(folder.write(&format!("data/{file}"), content), input, answer);
        folders.push(folder);
    }
    let polygon = Folder::new();
    polygon.polygon("", "", "", &["right"]);
    folders.push(polygon);
    folders
}

#[test]
fn a_case_that_a_package_does_not_list_is_named() {
    for folder in each_format() {
        folder.test(&[]).gives("AC").never_says("not judged");
        add_pair(&folder, "more/deep/7.in", "more/deep/7.out");
        folder.write("data/more/8.ans", "").write("data/.old/9.in", "");
        folder
            .test(&[])
            .gives("AC")
            .says("does not list them: data/more/deep/7.in")
            .says("8.ans is an answer with no input")
            .says("9.in is not judged");
    }
}

#[test]
fn a_kattis_case_of_another_layout_or_place_is_not_lost() {
    let folder = Folder::new();
    folder.write("data/problem.yaml", "").kattis_case("secret/1", "1", "1");
    folder.kattis_case("invalid_input/1", "", "").write("data/attachments/1.in", "");
    folder.write("data/by-hand/1.in", folder.read("data/data/secret/1.in"));
    folder.test(&[]).gives("AC").never_says("note");
    folder.kattis_case("secret/invalid_input/2", "0", "1");
    add_pair(&folder, "data/secret/input3.txt", "data/secret/output3.txt");
    folder.test(&[]).gives("AC WA").says("input3.txt");
    folder.judge(&["test", "--data", "data/data/secret", "--source", SOLUTION]).says("input3.txt");
}

#[test]
fn the_stated_number_of_cases_is_checked() {
    let uoj = Folder::new();
    let settings = "n_tests 1\nn_ex_tests 1\ninput_pre a\ninput_suf in";
    uoj.case("a1", "out", "1", "1").write("data/problem.conf", settings);
    uoj.test(&[]).gives("AC").says("1 of the package's 2 inputs").says("ex_a1.in");

    let cms = Folder::new();
    add_pair(cms.write("data/task.yaml", "n_input: 3"), "input/input0.txt", "output/output0.txt");
    cms.test(&[]).gives("AC").says("2 of the package's 3 inputs").says("input/input1.txt");
}

#[test]
fn a_downloaded_case_called_stress_is_the_packages_own() {
    let folder = Folder::workspace();
    folder.case("1", "out", "1", "1").case("stress-2", "out", "0", "1");
    folder.write("data/config.yaml", "time: 1s").test(&[]).gives("AC WA").says("score 50 / 100");
    folder.judge(&["new", "a", "--data", "data"]).exits(0);
    folder.write("testdata/a/stress-1.in", "print 1").write("testdata/a/stress-1.out", "1");
    folder.judge(&["test", "a", "--source", SOLUTION]).gives("AC WA AC").says("score 50 / 100");
    folder.write("data/problem.conf", "n_tests 2").test(&[]).gives("AC WA");
}

#[test]
fn what_a_plain_folder_leaves_out_is_named() {
    let folder = Folder::with_case("echo", "");
    folder.case("invalid_input/2", "out", "0", "1").case(".3", "out", "0", "1");
    folder.write("data/big.question", "").write("data/big.reply", "");
    folder
        .test(&[])
        .gives("AC")
        .says("testing a validator: data/invalid_input/2.in")
        .says(".3.in is not judged")
        .says("big.question is not judged");
}

#[test]
fn a_pair_with_an_unusual_extension_or_place_is_named() {
    for (input, answer) in [
        ("input2.html", "output2.html"),
        ("input2.c", "output2.c"),
        ("in/sub/hand.c", "out/sub/hand.c"),
        ("in/note.c", "out/note.c"),
        ("big.i", "big.o"),
        (".extra/sub/2.in", ".extra/sub/2.out"),
        (".extra/input2.txt", ".extra/output2.txt"),
        ("more.tar.xz", "build2.log"),
    ] {
        let folder = Folder::with_case("echo", "");
        add_pair(&folder, input, answer);
        folder.test(&[]).gives("AC").says(&format!("{input} is not judged")).never_says(answer);
    }
}

#[test]
fn kattis_skips_only_its_own_folders() {
    let folder = Folder::new();
    folder.write("data/problem.yaml", "").kattis_case("invalid_input/1", "0", "1");
    folder.kattis_case("valid_big", "0", "1").kattis_case("invalid_date", "0", "1");
    add_pair(&folder, "input_2.txt", "output_2.txt");
    folder.test(&[]).gives("WA WA").says("input_2.txt");
}

#[test]
fn a_folder_called_stress_keeps_its_name() {
    let folder = Folder::workspace();
    folder.case("stress-tests/2", "out", "1", "1");
    let cases = "cases: [{input: stress-tests/2.in, output: stress-tests/2.out}]";
    folder.write("data/config.yaml", cases).judge(&["new", "a", "--data", "data"]).exits(0);
    folder.judge(&["test", "a", "--source", SOLUTION]).gives("AC").says("score 100 / 100");
}

#[test]
fn old_and_odd_names_are_paired() {
    let folder = Folder::new();
    for (input, answer) in [
        ("b3.in", "b3.std"),
        ("in/hand.c", "out/hand.c"),
        ("in/max.py", "out/max.py"),
        ("input/1.in", "output/1.ans"),
        ("input2.log", "output2.log"),
        ("stdin", "stdout"),
        ("table.in2", "TABLE.OU2"),
    ] {
        add_pair(&folder, input, answer);
    }
    folder.write("data/in/README.md", "a");
    folder.test(&[]).gives("AC AC AC AC AC AC AC").never_says("note");
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_differ_only_in_letter_case_stay_apart() {
    let folder = Folder::new();
    add_pair(&folder, "in/1.txt", "out/1.txt");
    add_pair(&folder, "in/1.TXT", "out/1.TXT");
    add_pair(&folder, "x.in", "x.out");
    folder.write("data/X.in", "print 0").test(&[]).gives("JE AC AC AC");
}

#[test]
fn two_cases_never_share_a_name() {
    let folder = Folder::workspace();
    add_pair(&folder, "01", "01.a");
    add_pair(&folder, "01.in", "01.out");
    folder.judge(&["new", "a", "--data", "data"]).exits(0);
    for said in [folder.test(&[]), folder.judge(&["test", "a", "--source", SOLUTION])] {
        let names: Vec<&str> = said.gives("AC AC").rows().iter().map(|row| row[1]).collect();
        assert_eq!(names, ["01", "01.in"]);
    }

    let hydro = Folder::new();
    hydro.case("1", "out", "1", "1").write("data/1.txt", "print 0");
    let cases = "cases: [{input: 1.in, output: 1.out}, {input: 1.txt, output: 1.out}]";
    hydro.write("data/config.yaml", cases).test(&[]).gives("AC WA");
}
