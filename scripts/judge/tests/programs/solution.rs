//! Many small solutions in one build. The input's first line names one, and may give it a word.

use std::hint::black_box;
use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

fn main() {
    let line = env::args().nth(1).unwrap_or_else(next_line);
    let (name, word) = line.split_once(' ').unwrap_or((&line, ""));
    let number = || word.parse::<usize>().unwrap();
    match name {
        "echo" => echo(),
        "spin" => spin(word),
        "sleep" => thread::sleep(Duration::MAX),
        "leave-child" => leave_child(word, false),
        "leave-daemon" => leave_child(word, true),
        "flood-stdout" => flood(io::stdout()),
        "flood-stderr" => flood(io::stderr()),
        "touch" => println!("{}", black_box(vec![1_u8; number() << 20]).len() >> 20),
        "allocate" => loop {
            black_box(vec![1_u8; 1 << 20]).leak();
        },
        "allocate-at-once" => drop(black_box(vec![1_u8; 1 << 60])),
        "recurse" => println!("{}", depth(number())),
        "recurse-beside-heap" => {
            let heap = black_box(vec![1_u8; 48 << 20]);
            println!("{}", depth(usize::MAX) + heap.len());
        }
        "panic" => panic!("out of ideas"),
        "exit" => {
            echo();
            process::exit(number() as i32);
        }
        "square" => println!("{}", number() as i32 * number() as i32),
        "sum-twice" => println!("{}", [number() as i32; 2].iter().sum::<i32>()),
        "square-deep" => println!("{}", square_below(30, number() as i32)),
        "touch-in-children" => thread::scope(|scope| {
            for _ in 0..3 {
                let mut child = process::Command::new(env::current_exe().unwrap());
                scope.spawn(move || child.arg("hold").status());
            }
        }),
        "hold" => {
            let _held = black_box(vec![1_u8; 100 << 20]);
            spin("");
        }
        "debug" => {
            eprintln!("{word}");
            echo();
        }
        "litter" => println!("{}", fs::File::create_new("litter").is_ok()),
        "print" => println!("{word}"),
        "print-then-read" => {
            println!("{}", "x".repeat(number()));
            io::copy(&mut io::stdin(), &mut io::sink()).unwrap();
        }
        "slow-once" => {
            let (marker, started) = (word, Instant::now());
            let is_first = fs::File::create_new(marker).is_ok();
            while is_first && cpu_time(started) < Duration::from_millis(600) {}
        }
        "add" => add(number(), &mut io::stdout()),
        "add-then-print" => {
            add(0, &mut io::stdout());
            // The input ends only when the interactor has gone.
            io::copy(&mut io::stdin(), &mut io::sink()).unwrap();
            thread::sleep(Duration::from_millis(50));
            println!("{}", "\n".repeat(number()));
        }
        "add-unflushed" => add(0, &mut io::BufWriter::new(io::stdout())),
        _ => panic!("no solution is called {name}"),
    }
}

fn next_line() -> String {
    io::stdin().lock().lines().next().unwrap().unwrap().trim().to_owned()
}

fn echo() {
    io::copy(&mut io::stdin(), &mut io::stdout()).unwrap();
}

/// Holds a lock for as long as it lives, in the form of a port, which it writes to `file`.
/// Only a kill ends it before the tests have lost their patience.
fn spin(file: &str) {
    #[cfg(unix)]
    {
        unsafe extern "C" {
            safe fn signal(signal: i32, handler: usize) -> usize;
        }
        signal(15, 1); // ignore SIGTERM
        signal(24, 1); // ignore SIGXCPU
    }
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let _ = fs::write(file, format!("{}\n", port.local_addr().unwrap().port()));
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(600) {
        black_box(&port);
    }
}

#[allow(clippy::zombie_processes, unused_variables)]
fn leave_child(file: &str, in_own_group: bool) {
    let mut child = process::Command::new(env::current_exe().unwrap());
    #[cfg(unix)]
    if in_own_group {
        std::os::unix::process::CommandExt::process_group(&mut child, 0);
    }
    child.arg(format!("spin {file}")).spawn().unwrap();
    while !fs::read(file).is_ok_and(|port| port.ends_with(b"\n")) {
        thread::yield_now();
    }
    println!("done");
}

fn flood(mut stream: impl Write) {
    loop {
        let _ = stream.write_all(&[b'\n'; 1 << 16]);
    }
}

fn depth(left: usize) -> usize {
    let frame = black_box([0_u8; 64]);
    if left == 0 { 0 } else { black_box(depth(left - 1)) + 1 + usize::from(black_box(&frame)[0]) }
}

fn square_below(levels: usize, n: i32) -> i32 {
    let below = (0..levels.min(1)).map(|_| square_below(black_box(levels - 1), n)).max();
    black_box(below).unwrap_or_else(|| n * n)
}

fn cpu_time(started: Instant) -> Duration {
    let stats = fs::read_to_string("/proc/self/schedstat").unwrap_or_default();
    let nanoseconds = stats.split(' ').next().and_then(|time| time.parse().ok());
    nanoseconds.map_or(started.elapsed(), Duration::from_nanos)
}

/// Answers the interactor's sums, each too large by `error`. Panics if the interactor goes away.
fn add(error: usize, output: &mut impl Write) {
    for _ in 0..3 {
        let sum: usize = next_line().split(' ').map(|term| term.parse::<usize>().unwrap()).sum();
        writeln!(output, "{}", sum + error).unwrap();
    }
}
