//! `test --watch`.

use std::fs;

use crate::server::Server;
use crate::support::*;

#[test]
fn each_save_is_judged_whatever_came_before() {
    let folder = Folder::workspace();
    folder.problem("a", "", "println!(\"1\")", "", "2");
    let mut judge = Server::start(&folder, &["test", "a", "--watch"]);
    judge.expect("  WA ");
    folder.write("problems/a/main.rs", "fn main( {");
    judge.expect("  CE ");
    folder.write("problems/a/main.rs", "//! Limits: none");
    judge.expect("Limits must be");

    fs::remove_file(folder.path("problems/a/main.rs")).unwrap();
    folder.write("saved", "fn main() { println!(\"2\") }");
    fs::rename(folder.path("saved"), folder.path("problems/a/main.rs")).unwrap();
    judge.expect("1 passed, 0 failed");
    folder.write("testdata/a/2.out", "3").write("testdata/a/2.in", "");
    judge.expect("1 passed, 1 failed");

    // The folder is empty when the runner first sees it.
    fs::create_dir_all(folder.path("testdata/a/more/deep")).unwrap();
    folder.write("testdata/a/2.out", "2");
    judge.expect("2 passed, 0 failed");
    folder.write("testdata/a/more/deep/3.out", "3").write("testdata/a/more/deep/3.in", "");
    judge.expect("WA   more/deep/3");
}

#[test]
fn last_follows_the_saves_from_problem_to_problem() {
    let folder = Folder::workspace();
    folder.problem("a", "", "", "", "");
    let mut judge = Server::start(&folder, &["test", "--last", "--watch"]);
    judge.expect("1 passed, 0 failed");
    folder.problem("b", "", "println!(\"of b\")", "", "");
    judge.expect("of b");
    folder.problem("a", "", "println!(\"of a\")", "", "");
    judge.expect("of a");
}
