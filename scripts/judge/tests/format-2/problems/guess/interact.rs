//! Talks to the solution. It is called with `INPUT OUTPUT ANSWER`, and what it prints is the
//! solution's input. Returning from `main` accepts the solution, and `reject` gives `WA`.

fn main() {
    let (mut input, mut solution) = (Words::input(), Words::from_solution());

    // An example to replace: the input is `n` and a secret from 1 to `n`. The solution gets `n`.
    // It asks `? x` to learn whether the secret is `<`, `=` or `>` than `x`, and ends with `! x`.
    let (n, secret): (i64, i64) = (input.read(), input.read());
    println!("{}", n);
    for _ in 0..64 {
        let (kind, x): (char, i64) = (solution.read(), solution.read());
        match kind {
            '?' if secret < x => println!("<"),
            '?' if secret > x => println!(">"),
            '?' => println!("="),
            '!' if x == secret => return,
            _ => reject(&format!("the secret is {}, but it said {} {}", secret, kind, x)),
        }
    }
    reject("too many queries");
}

fn reject(reason: &str) -> ! {
    eprintln!("{}", reason);
    std::process::exit(1)
}

/// A missing or malformed word is `WA` if the solution wrote it, and `JE` otherwise.
struct Words {
    bytes: Box<dyn Iterator<Item = std::io::Result<u8>>>,
    is_from_solution: bool,
}

#[allow(dead_code)]
impl Words {
    fn input() -> Words {
        Words::from_argument(1)
    }

    fn output() -> Words {
        Words { is_from_solution: true, ..Words::from_argument(2) }
    }

    fn answer() -> Words {
        Words::from_argument(3)
    }

    fn from_argument(index: usize) -> Words {
        let path = std::env::args_os().nth(index).expect("the arguments are INPUT OUTPUT ANSWER");
        let file = std::fs::read(path).expect("cannot read a file");
        let bytes = file.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&file).to_vec();
        Words { bytes: Box::new(bytes.into_iter().map(Ok)), is_from_solution: false }
    }

    fn from_solution() -> Words {
        let stdin = std::io::BufReader::new(std::io::stdin());
        Words { bytes: Box::new(std::io::Read::bytes(stdin)), is_from_solution: true }
    }

    /// `None` at the end.
    fn next(&mut self) -> Option<String> {
        let bytes = self.bytes.by_ref().map(Result::unwrap).skip_while(|&byte| byte <= b' ');
        let word: Vec<u8> = bytes.take_while(|&byte| byte > b' ').collect();
        Some(String::from_utf8_lossy(&word).into_owned()).filter(|word| !word.is_empty())
    }

    fn read<T: std::str::FromStr>(&mut self) -> T {
        let word = self.next();
        word.as_ref().and_then(|word| word.parse().ok()).unwrap_or_else(|| {
            let found = word.as_deref().unwrap_or("nothing");
            let reason = format!("expected {}, found {:.40}", std::any::type_name::<T>(), found);
            assert!(self.is_from_solution, "in the input or the answer: {}", reason);
            reject(&reason)
        })
    }
}
