//! What the three shipped solutions promise beyond their cases.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::*;

struct Built {
    folder: Folder,
    id: &'static str,
}

impl Built {
    fn new(id: &'static str, file: &str) -> Built {
        let folder = Folder::new();
        let mut rustc = folder.command("rustc");
        rustc.args(["-O", "--edition", "2021", "-o", "program.exe"]);
        rustc.arg(repository().join("problems").join(id).join(file));
        run(rustc).exits(0);
        Built { folder, id }
    }

    fn command(&self) -> Command {
        Command::new(self.folder.path("program.exe"))
    }

    fn on(&self, input: &[u8]) -> Said {
        let mut command = assert_cmd::Command::from_std(self.command());
        Said::from(command.write_stdin(input).timeout(PATIENCE).output().unwrap())
    }

    fn data(&self, file: &str) -> String {
        fs::read_to_string(repository().join("testdata").join(self.id).join(file)).unwrap()
    }

    #[track_caller]
    fn assert_solves(&self, case: &str, input: &[u8]) {
        let said = self.on(input);
        assert_eq!(
            said.exits(0).stdout,
            self.data(&format!("{case}.out")),
            "{}",
            input.escape_ascii()
        );
    }

    fn assert_reads_dirty_input(&self, case: &str) {
        let clean = self.data(&format!("{case}.in"));
        let words = clean.trim();
        let spread = words.replace(' ', " \r\n\t");
        for dirty in [
            words.to_owned(),
            format!("\u{feff}{words}\r\n"),
            format!("\u{feff}\n\n {spread} \n\n"),
            format!("{words}\x1a"),
            format!("{words} and more"),
        ] {
            self.assert_solves(case, dirty.as_bytes());
        }
        self.assert_solves(case, &[words.as_bytes(), b"\xff"].concat());
    }

    #[track_caller]
    fn assert_refuses(&self, input: &str, message: &str) {
        let said = self.on(input.as_bytes());
        said.exits(2).says(message).never_says("\x1b");
        assert_eq!((said.stdout.as_str(), said.stderr.lines().count()), ("", 1));
    }

    fn assert_survives_odd_streams(&self, input: &str) {
        for endless in [b' ', b'1'] {
            let mut child =
                self.command().stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
            let mut stdin = child.stdin.take().unwrap();
            let fed = (0..1000).try_for_each(|_| stdin.write_all(&[endless; 4096]));
            assert!(fed.is_err(), "it read 4 MB");
            assert_eq!(child.wait().unwrap().code(), Some(2));
        }
        if cfg!(unix) {
            let unreadable = fs::File::open(&self.folder.0).unwrap();
            let said = Said::from(self.command().stdin(unreadable).output().unwrap());
            said.exits(2).says("cannot read the input: ").never_says("must be");
        }
        let mut child =
            self.command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert!(child.wait().unwrap().success(), "a closed pipe is no failure");
    }
}

#[test]
fn magic_square_reads_any_input() {
    let solution = Built::new("magic-square", "main.rs");
    solution.assert_reads_dirty_input("2-3");
    solution.assert_survives_odd_streams("1 1");
    for input in ["", "0 1", "5 1", "-1 1", "1.5 1", "\x1b[2J", "99999999999999999999999 1"] {
        solution.assert_refuses(input, "i must be from 1 to 4");
    }
    solution.assert_refuses("1", "j must be from 1 to 4");
}

#[test]
fn tile_patterns_reads_any_input() {
    let solution = Built::new("tile-patterns", "main.rs");
    solution.assert_reads_dirty_input("4x5");
    solution.assert_solves("statement", b"\xef\xbb\xbf \r\n\x1a");
    solution.assert_solves("3x100", b"100 3");
    solution.assert_survives_odd_streams("2 2");
    solution.assert_refuses("101 2", "n must be from 1 to 100");
    solution.assert_refuses("３ １０", "n must be from 1 to 100");
    solution.assert_refuses("3", "m must be from 1 to 100");
    solution.assert_refuses("9 9", "m must be from 1 to 8");
}

#[test]
fn prime_board_reads_any_input() {
    let solution = Built::new("prime-board", "main.rs");
    solution.assert_reads_dirty_input("4");
    solution.assert_survives_odd_streams("4");
    for input in ["", "0", "12", "four"] {
        solution.assert_refuses(input, "N must be from 1 to 11");
    }
    // This would be read as 1 if the limit cut it in silence.
    solution.assert_refuses(&format!("{}10", " ".repeat(65535)), "over 64 KiB");
}

/// No outside answer exists for N = 11, but a valid board that meets the lower bound is optimal.
#[test]
fn prime_board_of_eleven_obeys_the_rules_and_meets_the_lower_bound() {
    let said = Built::new("prime-board", "main.rs").on(b"11");
    let row = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    let board: Vec<Vec<usize>> = said.exits(0).stdout.lines().map(row).collect();
    let mut numbers = board.concat();
    numbers.sort();
    assert_eq!((board[0][0], numbers), (1, (1..=121).collect()));
    let across = board.iter().flat_map(|row| row.iter().zip(&row[1..]));
    let down = board.windows(2).flat_map(|rows| rows[0].iter().zip(&rows[1]));
    for sum in across.chain(down).map(|(one, other)| one + other) {
        assert!((2..sum).all(|divisor| sum % divisor != 0), "{sum} is not prime");
    }
    let border: usize = (1..11).map(|index| board[0][index] + board[index][0]).sum();
    assert_eq!(1 + border, (1..=21).sum());
}

#[test]
fn the_plain_searches_agree_with_the_expected_outputs() {
    for (id, cases) in [
        ("magic-square", &["1-1", "2-3", "3-1", "4-4"][..]),
        ("tile-patterns", &["1x1", "1x2", "2x2", "2x3", "3x3", "4x4", "4x5", "statement"]),
        ("prime-board", &["1", "2", "3", "4", "5"]),
    ] {
        let brute = Built::new(id, "brute.rs");
        for case in cases {
            brute.assert_solves(case, brute.data(&format!("{case}.in")).as_bytes());
        }
    }
}

#[test]
fn the_middle_step_of_prime_board_agrees_with_the_expected_outputs() {
    let program = Built::new("prime-board", "border_first.rs");
    for case in ["1", "2", "3", "4", "5", "6", "7", "8"] {
        program.assert_solves(case, case.as_bytes());
    }
}

#[test]
fn a_generator_is_small_for_the_brute_force_and_large_without_it() {
    for (id, size, small, large) in [("prime-board", 10, 5, 10), ("tile-patterns", 800, 24, 800)] {
        let generator = Built::new(id, "generate.rs");
        let product = |command: Command| -> u64 {
            run(command)
                .stdout
                .split_whitespace()
                .map(|word| word.parse::<u64>().unwrap())
                .product()
        };
        let (mut plain, mut alone) = (generator.command(), generator.command());
        plain.args(["1", "1000"]);
        alone.args(["1", &size.to_string()]).env("STRESS_NO_BRUTE", "1");
        assert!(product(plain) <= small);
        assert_eq!(product(alone), large);
    }
}
