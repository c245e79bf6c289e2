//! The test that fails, in an input that starts with a count of tests.

use crate::support::*;

/// Each test is a list. The answer is its sum, and then a line with its largest number if that is odd.
struct Tests(Vec<Vec<i64>>);

impl Tests {
    /// Only test `special` has the number 777. Each number is on a line of its own.
    fn new(count: usize, special: usize) -> Tests {
        let list = |test: usize| -> Vec<i64> {
            let numbers =
                (0..1 + test * test % 5).map(|index| (test * 7 + index * 13) as i64 % 100);
            numbers.chain((test == special).then_some(777)).collect()
        };
        Tests((1..=count).map(list).collect())
    }

    fn input(lists: &[Vec<i64>]) -> String {
        let lines = |list: &Vec<i64>| [vec![list.len() as i64], list.clone()].concat();
        let numbers = [lists.len() as i64].into_iter().chain(lists.iter().flat_map(lines));
        numbers.map(|number| number.to_string() + "\n").collect()
    }

    fn folder(&self) -> Folder {
        let answer = |list: &Vec<i64>| match list.iter().max().unwrap() {
            most if most % 2 == 1 => format!("{}\n{most}\n", list.iter().sum::<i64>()),
            _ => format!("{}\n", list.iter().sum::<i64>()),
        };
        workspace_with_case(Tests::input(&self.0), self.0.iter().map(answer).collect::<String>())
    }

    #[track_caller]
    fn assert_names(&self, folder: &Folder, said: &Said, number: usize) {
        said.exits(1).says(&format!("test {number} of {}\n", self.0.len()));
        let path = said.stdout.split("is kept as ").nth(1).unwrap().lines().next().unwrap();
        assert_eq!(folder.read(path), Tests::input(&self.0[number - 1..number]));
    }
}

/// In a workspace, the kept files of two tests cannot meet.
fn workspace_with_case(input: String, answer: String) -> Folder {
    let folder = Folder::workspace();
    folder.write("data/1.in", input).write("data/1.out", answer);
    folder
}

/// `bug` runs before a test's answer is printed. It sees `list`, `sum`, `most` and `memory`.
fn judge(folder: &Folder, bug: &str) -> Said {
    let code = format!(
        r#"fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let mut numbers = text.split_whitespace().map(|word| word.parse::<i64>().unwrap());
            let mut memory = 0;
            for _ in 0..numbers.next().unwrap() {{
                let list: Vec<i64> = (0..numbers.next().unwrap()).map(|_| numbers.next().unwrap()).collect();
                let (mut sum, mut most) = (list.iter().sum::<i64>(), *list.iter().max().unwrap());
                {bug}
                println!("{{sum}}");
                if most % 2 == 1 {{ println!("{{most}}"); }}
            }}
        }}"#
    );
    folder.write("a.rs", code).test_source("a.rs", &[])
}

#[test]
fn a_wrong_answer_names_its_test() {
    for (count, number) in [(1000, 37), (5, 1), (5, 2), (5, 5)] {
        let tests = Tests::new(count, number);
        let folder = tests.folder();
        let said = judge(&folder, "if most == 777 { sum += 1 }");
        tests.assert_names(&folder, &said, number);
        let sum: i64 = tests.0[number - 1].iter().sum();
        said.says(&format!("expected  {sum}\n")).says(&format!("found     {}\n", sum + 1));
        said.never_says("right alone");
    }
}

#[test]
fn a_crash_names_its_test() {
    for (count, number) in [(1000, 37), (5, 1), (5, 2), (5, 5)] {
        let tests = Tests::new(count, number);
        let folder = tests.folder();
        let said = judge(&folder, "assert!(most != 777);");
        tests.assert_names(&folder, said.gives("RE").says("assertion failed"), number);
    }
}

#[test]
fn a_test_that_is_right_alone_is_said_to_be() {
    let tests = Tests::new(50, 20);
    let folder = tests.folder();
    let said = judge(&folder, "sum += memory; if most == 777 { memory = 1 }");
    tests.assert_names(&folder, said.says("right alone"), 21);
}

#[test]
fn a_missing_line_is_not_blamed_on_the_next_test_alone() {
    let folder = Tests::new(50, 20).folder();
    let said = judge(&folder, "if most == 777 { most = 0 }");
    said.says("if an earlier test prints too few");
}

#[test]
fn answers_that_depend_on_each_other_are_no_tests() {
    let numbers = 1..=30_i64;
    let input: String = numbers.clone().map(|number| format!("1\n{}", 2 * number) + "\n").collect();
    let prefix_sums: String =
        numbers.map(|number| (number * (number + 1)).to_string() + "\n").collect();
    let folder = workspace_with_case(format!("30\n{input}"), prefix_sums);
    for number in [2, 4, 40] {
        for bug in ["sum += 1", "panic!()"] {
            let code = format!("memory += sum; sum = memory; if most == {number} {{ {bug} }}");
            judge(&folder, &code).exits(1).never_says(" of 30");
        }
    }
}

/// After the end of the input, C reads nothing and goes on. With answers of only two kinds, a test
/// that is cut short often prints the same.
#[test]
fn a_program_that_does_not_notice_the_end_of_the_input_is_split_rightly() {
    if lacks("gcc") {
        return;
    }
    let tests = Tests::new(200, 123);
    let answer = |list: &Vec<i64>| if list.iter().any(|&x| x > 90) { "YES\n" } else { "NO\n" };
    let folder =
        workspace_with_case(Tests::input(&tests.0), tests.0.iter().map(answer).collect::<String>());
    folder.write(
        "a.c",
        r#"#include <stdio.h>
        int main() {
            int tests; scanf("%d", &tests);
            while (tests--) {
                int n = 0, most = 0; scanf("%d", &n);
                while (n--) { int x = 0; scanf("%d", &x); if (x > most) most = x; }
                puts(most > 90 && most != 777 ? "YES" : "NO");
            }
        }"#,
    );
    tests.assert_names(&folder, &folder.test_source("a.c", &[]), 123);
}

#[test]
fn with_one_line_for_each_test_a_missing_or_extra_line_names_its_test() {
    let tests = Tests::new(40, 10);
    let folder = workspace_with_case(Tests::input(&tests.0), "0\n".repeat(40));
    for bug in ["continue", "println!(\"0\")"] {
        let said = judge(&folder, &format!("if most == 777 {{ {bug} }} (sum, most) = (0, 0);"));
        tests.assert_names(&folder, &said, 10);
    }
}

#[test]
fn a_solution_that_leaves_a_part_of_a_test_unread_names_no_test() {
    // The second test has two more lines, which the solution takes for the third test.
    let input = "3\n1\n4\n1\n6\n1\n8\n1\n2\n";
    let folder = workspace_with_case(input.into(), "4\n6\n2\n".into());
    judge(&folder, "").gives("WA").never_says(" of 3");
}
