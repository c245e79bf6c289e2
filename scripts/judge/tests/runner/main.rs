//! Tests that run the real `judge` binary on real programs. One crate, so that it links once.

mod building;
mod command_line;
mod helpers;
mod layouts;
mod outputs;
mod processes;
mod solutions;
mod support;
mod workspace;
