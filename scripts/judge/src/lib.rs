//! Judges contest solutions as an online judge would.
//!
//! Data flows one way: `args` → `task` and `cases` → `build` → `process` → `compare` → `verdict` →
//! `report`. `judging` takes one case through those stages, and each of the `commands` is a short
//! module on top. Only `report` prints, and only `process` knows the operating system.

mod args;
mod build;
mod cargo_test;
mod cases;
mod commands;
mod companion;
mod compare;
mod error;
mod excerpt;
mod header;
mod judging;
mod kattis;
mod limits;
mod parallel;
mod process;
#[cfg(test)]
mod random;
mod report;
mod scaffold;
mod scratch;
mod suggest;
mod task;
mod text;
mod verdict;
mod workspace;

pub use cargo_test::judge_binary;
pub use commands::run;
