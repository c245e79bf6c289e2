//! What `try --profile` prints.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::explain;
use super::terminal::{self, Stream};
use crate::compile::Source;
use crate::process::{Exit, Finished, Stop};
use crate::util::text;

const MOST_LINES: usize = 8;
/// With fewer samples, the shares would be mostly chance.
const LEAST_SAMPLES: usize = 10;

/// `lines` has the line of each sample, or `None` if it was outside the user's code.
pub fn print(source: &Source, run: &Finished, lines: &[Option<usize>]) {
    let ending = match run.exit {
        Exit::SUCCESS => "finished".to_owned(),
        Exit::Stopped(Stop::Cpu(_)) => "stopped at the time limit".to_owned(),
        exit => exit.to_string(),
    };
    let samples = text::count(lines.len(), "sample");
    Stream::Stdout.say(&format!("{ending}: {}, {samples}", explain::usage(run.usage)));
    if lines.len() < LEAST_SAMPLES {
        return terminal::note("the run was too short to profile; give it a larger input");
    }
    let mut counts = BTreeMap::new();
    for line in lines {
        *counts.entry(*line).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.retain(|&(_, count)| 100 * count >= lines.len());
    for (line, count) in counts.into_iter().take(MOST_LINES) {
        let place = line.map_or("outside your own lines".to_owned(), |line| {
            let code = source.code.split(|&byte| byte == b'\n').nth(line - 1).unwrap_or_default();
            format!("{}:{line}  {}", text::path(&source.path), text::line(code.trim_ascii(), 100))
        });
        Stream::Stdout.say(&format!("{:4.0}%  {place}", 100.0 * count as f64 / lines.len() as f64));
    }
}
