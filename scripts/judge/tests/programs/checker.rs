//! A checker under either convention. It accepts an output that is the answer reversed, unless the
//! output tells it to misbehave.

use std::{env, fs, io, process, thread, time::Duration};

fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    let is_kattis = args[2].ends_with(std::path::MAIN_SEPARATOR);
    let read = |index: usize| fs::read_to_string(&args[index]).unwrap();
    let (output, answer) = if is_kattis {
        (io::read_to_string(io::stdin()).unwrap(), read(1))
    } else {
        (read(1), read(2))
    };
    assert!(!read(0).is_empty(), "the first argument is the input");

    let say = |message: &str| match is_kattis {
        true => fs::write(format!("{}judgemessage.txt", args[2]), message).unwrap(),
        false => eprintln!("{message}"),
    };
    match output.split_whitespace().collect::<Vec<_>>()[..] {
        ["hang"] => thread::sleep(Duration::MAX),
        ["crash"] => process::abort(),
        ["exit", code] => {
            say("as told");
            process::exit(code.parse().unwrap());
        }
        _ if output.trim().chars().rev().eq(answer.trim().chars()) => {
            process::exit(if is_kattis { 42 } else { 0 })
        }
        _ => {
            say("not reversed");
            process::exit(if is_kattis { 43 } else { 1 });
        }
    }
}
