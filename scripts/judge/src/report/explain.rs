//! Puts a verdict into words.

use crate::judge::{Credit, MemoryCause, Verdict};
use crate::process::Usage;
use crate::util::units::{MIB, mebibytes, number, seconds};

pub fn headline(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Accepted => String::new(),
        Verdict::NotCompared => "not compared".to_owned(),
        Verdict::NoOutputFile(name) => format!("it did not write {name}"),
        Verdict::Scored { credit, message, .. } => {
            let credit = match credit {
                Credit::Fraction(fraction) => {
                    format!("{}% of the points", number(100.0 * fraction))
                }
                Credit::Points(points) => format!("{} points", number(*points)),
            };
            if message.is_empty() { credit } else { format!("{credit}; {message}") }
        }
        Verdict::Differs(difference) => {
            let place = format!("line {}, column {}", difference.line, difference.column);
            match (difference.output_ended, difference.answer_ended) {
                (true, _) => format!("the output ended early, at {place}"),
                (_, true) => format!("extra output at {place}"),
                _ => place,
            }
        }
        Verdict::TimeLimit { limit, was_stopped } => {
            let ending = if *was_stopped { "; stopped" } else { "" };
            format!("over the limit of {}{ending}", seconds(*limit))
        }
        Verdict::Idle(waited) => format!("idle, and stopped after {}", seconds(*waited)),
        Verdict::MemoryLimit { limit, cause } => {
            let start = match cause {
                MemoryCause::Peak => "over the limit of",
                MemoryCause::Stack => "stack overflow, over the limit of",
                MemoryCause::FailedAllocation => "an allocation failed; the limit is",
            };
            format!("{start} {}", mebibytes(*limit))
        }
        Verdict::OutputLimit { limit, streams } => {
            format!("printed over {} to {streams}", mebibytes(*limit))
        }
        Verdict::MachineBusy { cpu, waited } => format!(
            "the machine was busy: the program got only {:.1} s of CPU time in {}; run it again",
            cpu.as_secs_f64(),
            seconds(*waited)
        ),
        Verdict::RuntimeError { is_stack_overflow: true, .. } => "stack overflow".to_owned(),
        Verdict::Overflow => "a number overflows, and the judge's build does not notice".to_owned(),
        Verdict::RuntimeError { exit, .. } => exit.to_string(),
        Verdict::AcceptedWith(message)
        | Verdict::Rejected(message)
        | Verdict::CompileError(message)
        | Verdict::JudgeError(message) => message.clone(),
    }
}

/// Such as "12 ms, 2.5 MiB".
pub fn usage(Usage { cpu, memory, .. }: Usage) -> String {
    format!("{:.0} ms, {:.1} MiB", cpu.as_secs_f64() * 1000.0, memory as f64 / MIB as f64)
}
