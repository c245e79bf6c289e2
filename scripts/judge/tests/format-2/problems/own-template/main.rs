//! # own-template
//!
//! Source: unknown
//! To set the limits, add a line such as `Limits: 1 s, 512 MiB`.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text.split_whitespace().skip(1).map(|word| word.parse::<i64>().unwrap());
    println!("{}", numbers.sum::<i64>());
}
