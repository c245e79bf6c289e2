//! The one test of every problem: its binary is accepted on each case in `testdata/ID`.

#[test]
fn every_case_is_accepted() {
    let binary = assert_cmd::cargo_bin_cmd!();
    if let Err(failures) = judge::judge_binary(env!("CARGO_MANIFEST_DIR"), binary.get_program()) {
        panic!("\n{}", failures);
    }
}
