//! Reads what a checker or an interactor has decided.
//!
//! The exit code alone is not enough. A crashed script exits as a rejection does, and checkers of
//! other conventions exit 0 whatever they think of the output. Those that print a score or a usual
//! refusal are known here, and `probe` finds the others.

use std::path::Path;

use super::score::exceeds;
use super::{Credit, Status, Verdict};
use crate::process::{Exit, Finished};
use crate::task::{Case, Language, PointsScale, Protocol, Validator};
use crate::util::excerpt;

/// Usual messages for a wrong output, in lower case. A probe can miss these: it learns nothing if
/// the answer file is no right output, or if every bad output crashes the checker.
const REFUSALS: &str = "wa|no|false|fail|rejected|incorrect|wrong|wrong answer|wrong output format|\
                        unexpected eof|partially correct|translate:wrong|translate:partial|-1";
/// What interpreters and the loader print when a program breaks.
const CRASHES: [&str; 13] = [
    "Traceback (most recent call last)",
    "\nSyntaxError: ",
    "\nIndentationError: ",
    ": can't open file ",
    "Exception in thread ",
    "Error: Could not find or load main class",
    "Error: Unable to access jarfile",
    "error: compilation failed",
    "\nNode.js v",
    "\ngoroutine ",
    "error while loading shared libraries",
    ": command not found",
    ": No such file",
];

/// `role` is "checker" or "interactor".
pub fn read(validator: &Validator, role: &str, case: &Case, run: &Finished) -> Verdict {
    let feedback = |name| run.folder.work.join(name);
    let places = [
        feedback("judgemessage.txt"),
        feedback("judgeerror.txt"),
        feedback("teammessage.txt"),
        run.folder.stderr.clone(),
        run.folder.stdout.clone(),
    ];
    let message = || {
        places
            .iter()
            .map(|file| excerpt::tail(file))
            .find(|text| !text.is_empty())
            .unwrap_or("no message".to_owned())
    };
    let rejected = || Verdict::Rejected(format!("{role}: {}", message()));
    let partly = |credit| Verdict::Scored {
        credit,
        is_accepted: false,
        message: format!("{role}: {}", message()),
    };
    let failed = |why: &str| {
        Verdict::JudgeError(format!("the {role} failed ({}){why}: {}", run.exit, message()))
    };
    let Exit::Code(code) = run.exit else { return failed("") };
    let stderr = excerpt::end(&run.folder.stderr);
    let says = |start: &str| stderr.lines().any(|line| line.starts_with(start));
    if feedback("nextpass.in").exists() {
        return Verdict::JudgeError(format!(
            "the {role} wrote nextpass.in: multi-pass problems are not supported"
        ));
    }
    let verdict = match (validator.protocol, code) {
        (Protocol::Kattis, 42) => kattis_score(&run.folder.work, case).unwrap_or_else(failed),
        (Protocol::Kattis, 43) => rejected(),
        (Protocol::Kattis, _) => failed(""),
        // testlib's `_pc(n)` exits with n, which may be any of the codes below.
        _ if says("partially correct (") => {
            match (number_after("partially correct (", &stderr), validator.points) {
                (Some(number), PointsScale::Hydro) => {
                    credit(number, PointsScale::Hydro, case).map_or_else(rejected, partly)
                }
                (Some(percent @ ..100.0), PointsScale::Fraction | PointsScale::Percentage) => {
                    partly(Credit::Fraction(percent / 100.0))
                }
                _ => rejected(),
            }
        }
        (_, 0) => {
            let stdout = excerpt::start(&run.folder.stdout);
            // testlib's `ok` comes last, after any lines of a log.
            let is_plain = |text: &str| {
                let word = text.trim().lines().last().and_then(|line| line.split(' ').next());
                word.is_none_or(|word| word.eq_ignore_ascii_case("ok"))
            };
            match other_convention(&stdout, &stderr) {
                Some(why) => failed(why),
                None if is_plain(&stdout) && is_plain(&stderr) => Verdict::Accepted,
                None => {
                    Verdict::AcceptedWith(format!("the {role} exits 0, and says: {}", message()))
                }
            }
        }
        (_, 1 | 2 | 4 | 8) if has_crashed(validator, &stderr) => failed(""),
        (_, 1 | 2 | 4 | 8) => rejected(),
        (_, 7) => {
            match number_after("points ", &stderr)
                .and_then(|number| credit(number, validator.points, case))
            {
                Some(Credit::Fraction(1.0..)) => Verdict::Accepted,
                Some(credit) => partly(credit),
                None => Verdict::Rejected(format!("{role} gave points: {}", message())),
            }
        }
        (_, 42 | 43) => failed("; does it need --protocol kattis? It said"),
        _ => failed(""),
    };
    match validator.points {
        PointsScale::Hydro if verdict.status() != Status::Broken => {
            apply_hydro_commands(verdict, &stderr, || format!("{role}: {}", message()))
        }
        _ => verdict,
    }
}

/// In Hydro, a message may start with `score(20)`, which sets the points, and with `status(1)`,
/// which sets the verdict. 1 is accepted.
fn apply_hydro_commands(verdict: Verdict, stderr: &str, message: impl Fn() -> String) -> Verdict {
    let text = match stderr.strip_prefix("partially correct (") {
        Some(rest) => rest.split_once(')').map_or(rest, |(_, text)| text),
        None => ["wrong answer ", "wrong output format ", "points 1 "]
            .iter()
            .find_map(|start| stderr.strip_prefix(start))
            .unwrap_or(stderr),
    };
    let Some(mut rest) = text.lines().find(|line| hydro_command(line).is_some()) else {
        return verdict;
    };
    let mut is_accepted = verdict.is_accepted();
    let mut credit = match verdict {
        Verdict::Scored { credit, .. } => credit,
        _ => Credit::Fraction(if is_accepted { 1.0 } else { 0.0 }),
    };
    while let Some((name, number, after)) = hydro_command(rest) {
        match name {
            "score" => credit = Credit::Points(number.into()),
            _ => is_accepted = number == 1,
        }
        rest = after;
    }
    Verdict::Scored { credit, is_accepted, message: message() }
}

/// The name and the number of the command at the start of `text`, and the text after it.
fn hydro_command(text: &str) -> Option<(&str, u32, &str)> {
    let (name, rest) = text.trim_start().split_once('(')?;
    let (number, rest) = rest.split_once(')')?;
    ["score", "status"].contains(&name).then_some((name, number.parse().ok()?, rest))
}

/// The number that follows `start` on a line of `text`.
fn number_after(start: &str, text: &str) -> Option<f64> {
    let rest = text.lines().find_map(|line| line.strip_prefix(start))?;
    rest.split([' ', ')'])
        .next()?
        .parse()
        .ok()
        .filter(|number: &f64| (0.0..f64::INFINITY).contains(number))
}

/// What `quitp(number)` is worth. `None` if the package does not say.
fn credit(number: f64, scale: PointsScale, case: &Case) -> Option<Credit> {
    Some(Credit::Fraction(match scale {
        PointsScale::Unknown => return None,
        PointsScale::Fraction | PointsScale::Hydro if number <= 1.0 => number,
        PointsScale::Fraction | PointsScale::Hydro | PointsScale::Percentage => number / 100.0,
        PointsScale::Points => number / case.points.filter(|&full| full > 0.0)?,
    }))
}

/// A Kattis validator that accepts may leave a score in its feedback folder.
fn kattis_score(feedback: &Path, case: &Case) -> Result<Verdict, &'static str> {
    let read = |name: &str| {
        let text = Some(feedback.join(name))
            .filter(|file| file.exists())
            .map(|file| excerpt::start(&file))?;
        Some(text.trim().parse::<f64>().ok().filter(|number| number.is_finite()))
    };
    let credit = match (read("score.txt"), read("score_multiplier.txt")) {
        (None, None) => return Ok(Verdict::Accepted),
        (Some(Some(points)), None) if case.points.is_some_and(|full| exceeds(points, full)) => {
            return Err("; the number in its score.txt is over the case's maximum");
        }
        (Some(Some(points)), None) => Credit::Points(points),
        (None, Some(Some(fraction @ 0.0..=1.0))) => Credit::Fraction(fraction),
        _ => return Err("; it must write one number, to score.txt or to score_multiplier.txt"),
    };
    Ok(Verdict::Scored { credit, is_accepted: true, message: String::new() })
}

/// Why an exit code of 0 may not mean that the output is right.
fn other_convention(stdout: &str, stderr: &str) -> Option<&'static str> {
    let first_word = stdout.split_whitespace().next().unwrap_or_default();
    let is_score = match first_word.parse::<f64>() {
        Ok(0.0) => true,
        Ok(number) => first_word.contains('.') && (0.0..=1.0).contains(&number),
        Err(_) => false,
    };
    let gives_points = stderr
        .strip_prefix("points ")
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    if stderr.starts_with("ok ") && !first_word.contains('.') {
        None
    } else if is_score || stderr.starts_with("translate:") {
        Some(
            "; it printed a score, so it seems to use the convention of CMS or SYZOJ, which is not supported",
        )
    } else if stdout.trim() == "100" {
        Some(
            "; it printed a score, so it seems to use the convention of SYZOJ, which is not supported",
        )
    } else if is_refusal(stdout) || is_refusal(stderr) || gives_points {
        Some("; it seems to reject by its message, but testlib's convention needs exit code 1")
    } else {
        None
    }
}

fn is_refusal(message: &str) -> bool {
    // A short word must stand alone: "no errors" and "wrong answers: 0" refuse nothing.
    let may_go_on = |words: &str| words.len() > 5 || words == "fail" || words == "wa";
    REFUSALS.split('|').any(|words| {
        message.trim().eq_ignore_ascii_case(words)
            || (may_go_on(words) && starts_with_word(message, words))
    })
}

fn starts_with_word(text: &str, word: &str) -> bool {
    let text = text.trim_start().to_ascii_lowercase();
    text.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

/// An interpreter reports an error in a script with the script's path and a line number.
fn has_crashed(validator: &Validator, stderr: &str) -> bool {
    let path = validator.path.to_string_lossy();
    let has_line_number = |after: &str| {
        let after = after.trim_start_matches([':', '"', ',', ' ']).trim_start_matches("line ");
        let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < after.len() && !rest.starts_with(' ')
    };
    CRASHES.iter().any(|sign| stderr.contains(sign))
        || (Language::of(&validator.path).is_none()
            && stderr.split(&*path).skip(1).any(has_line_number))
}
