//! Solutions that misuse time, memory, output or processes.

use std::fs;
use std::net::TcpListener;

use crate::support::*;

/// A case whose solution spins, or leaves a child that does, and notes a port that it holds.
pub fn with_spinner(name: &str) -> Folder {
    let folder = Folder::new();
    folder
        .write("data/1.in", format!("{name} {}", folder.path("port").display()))
        .write("data/1.out", "done");
    folder
}

#[track_caller]
pub fn assert_spinner_is_gone(folder: &Folder) {
    let port: u16 = folder.read("port").trim().parse().unwrap();
    wait_until(|| TcpListener::bind(("127.0.0.1", port)).is_ok());
}

#[test]
fn an_endless_loop_is_stopped_though_it_ignores_sigterm() {
    let folder = with_spinner("spin");
    folder.test(&["--time", "0.2"]).gives("TLE").says("over the limit of 0.2 s; stopped");
    assert_spinner_is_gone(&folder);
}

#[test]
fn a_sleeper_is_called_idle() {
    Folder::with_case("sleep", "").test(&["--time", "0.2"]).gives("TLE").says("idle");
}

#[test]
fn a_child_that_holds_stdout_is_ended() {
    let kinds = if cfg!(target_os = "macos") {
        &["leave-child"][..]
    } else {
        &["leave-child", "leave-daemon"]
    };
    for kind in kinds {
        let folder = with_spinner(kind);
        // Waiting for the child would outlast the test's patience.
        folder.test(&["--time", "600"]).gives("AC");
        assert_spinner_is_gone(&folder);
    }
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_no_process_and_no_file() {
    use std::os::unix::process::ExitStatusExt;
    for signal in [2, 15] {
        let folder = with_spinner("spin");
        let mut judge =
            folder.spawn(&["test", "--data", "data", "--source", SOLUTION, "--time", "60"]);
        wait_until(|| fs::read(folder.path("port")).is_ok_and(|port| port.ends_with(b"\n")));
        folder.shell(&format!("kill -{signal} {}", judge.id()));
        assert_eq!(judge.wait().unwrap().signal(), Some(signal));
        assert_spinner_is_gone(&folder);
        assert_eq!(folder.list("tmp"), [""; 0]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_cpu_time_of_a_wrappers_child_counts() {
    let args = [
        "test",
        "--data",
        "data",
        "--time",
        "0.2",
        "--",
        "sh",
        "-c",
        "(while :; do :; done) & wait",
    ];
    Folder::with_case("", "").judge(&args).gives("TLE").says("over the limit");
}

#[cfg(target_os = "linux")]
#[test]
fn a_near_miss_beside_others_is_run_again_alone() {
    for (jobs, verdicts) in [("1", "AC TLE"), ("2", "AC AC")] {
        let folder = Folder::with_case("echo", "");
        folder
            .write("data/2.in", format!("slow-once {}", folder.path("marker").display()))
            .write("data/2.out", "");
        folder.test(&["--time", "0.5", "--jobs", jobs]).gives(verdicts);
    }
}

#[test]
fn a_flood_of_output_is_cut_off() {
    for stream in ["stdout", "stderr"] {
        let said = Folder::with_case(format!("flood-{stream}"), "").test(&["--time", "20"]);
        said.gives("OLE").says(&format!("printed over 64 MiB to {stream}"));
        assert!(said.stdout.len() < 4096);
    }
}

#[test]
fn memory_is_judged_by_its_peak() {
    Folder::with_case("touch 240", "240").test(&["--time", "20"]).gives("AC");
    for input in ["touch 260", "touch 300", "allocate"] {
        Folder::with_case(input, "")
            .test(&["--time", "20"])
            .gives("MLE")
            .says("over the limit of 256 MiB");
    }
    Folder::with_case("allocate-at-once", "").test(&[]).gives("MLE").says("an allocation failed");
}

#[test]
fn a_small_case_after_a_large_one_reports_its_own_memory() {
    let large = "123456789\n".repeat(5_000_000);
    let folder = Folder::with_case(format!("echo\n{large}"), large);
    folder.write("data/2.in", "touch 0").write("data/2.out", "0");
    let said = folder.test(&["--jobs", "1", "--time", "20"]);
    let mib: f64 = said.gives("AC AC").rows()[1][4].parse().unwrap();
    assert!(mib > 0.5 && mib < if cfg!(windows) { 20.0 } else { 5.0 }, "{mib} MiB");
}

#[test]
fn the_stack_may_use_the_memory_limit() {
    let depth = if cfg!(target_os = "macos") { 300_000 } else { 1_000_000 };
    Folder::with_case(format!("recurse {depth}"), depth.to_string())
        .test(&["--time", "20"])
        .gives("AC");
}

#[test]
fn endless_recursion_is_called_a_stack_overflow() {
    let inputs = ["recurse 99999999999", "recurse-beside-heap"];
    for input in &inputs[..if cfg!(target_os = "linux") { 2 } else { 1 }] {
        let said = Folder::with_case(input, "").test(&["--time", "20"]);
        if cfg!(target_os = "macos") {
            // Its stack is under the memory limit, so the fault may be the machine's.
            said.gives("JE").says("ulimit -s");
            continue;
        }
        assert!(matches!(said.exits(1).says("stack overflow").rows()[0][0], "RE" | "MLE"));
    }
}

#[test]
fn a_panic_shows_its_text_and_line() {
    let said = Folder::with_case("panic", "").test(&[]);
    said.gives("RE")
        .says("out of ideas")
        .says(&format!("solution.rs:{}:", line_of("out of ideas")));
}

#[test]
fn the_right_answer_with_a_bad_exit_code_is_a_runtime_error() {
    Folder::with_case("exit 3\n7\n", "7\n").test(&[]).gives("RE").says("exit code 3");
}

#[test]
fn an_overflow_is_traced_to_its_line() {
    let said = Folder::with_case("square 100000", "10000000000").test(&[]);
    said.gives("WA").says("attempt to multiply with overflow");
    said.says(&format!("solution.rs:{}:", line_of("\"square\"")));

    let said = Folder::with_case("sum-twice 2000000000", "4000000000").test(&[]);
    said.gives("WA").says("attempt to add with overflow");
    // Tracing it out of std takes debug information, which Windows keeps in a separate file.
    if cfg!(target_os = "linux") {
        said.says(&format!("solution.rs:{}:", line_of("\"sum-twice\"")));
    }
    let said = Folder::with_case("square-deep 100000", "10000000000").test(&[]);
    said.gives("WA").says(&format!("solution.rs:{}:", line_of("|| n * n")));
    Folder::with_case("square 3", "10").test(&[]).gives("WA").never_says("overflow");
}

fn line_of(text: &str) -> usize {
    1 + fs::read_to_string(SOLUTION).unwrap().lines().position(|line| line.contains(text)).unwrap()
}

#[test]
fn debug_lines_are_shown_only_for_a_failure() {
    Folder::with_case("debug x=5\n7", "7").test(&[]).gives("AC").never_says("x=5");
    Folder::with_case("debug x=5\n7", "8").test(&[]).gives("WA").says("stderr    x=5");
}

#[test]
fn a_large_input_blocks_nobody() {
    let large = "x".repeat(10_000_000);
    Folder::with_case(format!("print 1\n{large}"), "1").test(&[]).gives("AC");
    Folder::with_case(format!("print-then-read 10000000\n{large}"), &large).test(&[]).gives("AC");
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_of_children_adds_up() {
    Folder::with_case("touch-in-children", "").test(&["--time", "20"]).gives("MLE");
}

#[test]
fn a_case_never_sees_the_files_of_another() {
    let folder = Folder::with_case("litter", "true");
    folder.write("data/2.in", "litter").write("data/2.out", "true");
    folder.test(&["--jobs", "1"]).gives("AC AC");
}
