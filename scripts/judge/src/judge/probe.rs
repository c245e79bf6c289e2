//! Finds out whether a checker's exit code of 0 means that the output is right.
//!
//! Some checkers always exit 0, and give their verdict in a message, in any language. The runner
//! cannot read that. So it probes the checker: it tries bad outputs, and sees what changes.

use super::{Status, Verdict};
use crate::util::Result;

const JUNK: &str = "junk";
/// These take the place of one token. Their lengths differ, so a checker that only reports an
/// output's size never says the same of two.
const BAD_TOKENS: [&str; 4] = ["0", "-1", "1000000007", JUNK];
/// How often the answer is tried, to notice a message that varies by itself, as a time does.
const ANSWER_RUNS: usize = 4;

/// Where a checker gives its verdict.
pub enum VerdictPlace {
    /// The probes found nothing against its exit code.
    ExitCode,
    /// `accepting` is what it says of a right output, if that is known.
    Message { accepting: Option<String> },
}

/// What a checker made of one output.
pub struct Response {
    pub verdict: Verdict,
    /// `None` unless it exited 0.
    pub message: Option<String>,
}

/// An output that got the exit code 0, and the message that it got.
pub struct Passed {
    pub output: String,
    pub message: String,
}

/// Probes a checker by an answer. `doubted` is the solution's output for the same case.
pub fn with_answer(
    answer: &str,
    doubted: Option<Passed>,
    check: impl Fn(&str) -> Result<Response>,
) -> Result<VerdictPlace> {
    let Some(groups) = try_bad_outputs(answer, &check)? else { return Ok(VerdictPlace::ExitCode) };
    let mut on_answer = Vec::new();
    for _ in 0..ANSWER_RUNS {
        on_answer.extend(check(answer)?.message);
    }
    let Some(accepting) = on_answer.first() else { return Ok(VerdictPlace::ExitCode) };

    let has_other_words = |other: &Passed| {
        // A word that is in only one of the two outputs may just be quoted from it.
        let words = |message| {
            let is_own = |word: &&str| answer.contains(word) == other.output.contains(word);
            words_without_numbers(message).filter(is_own).collect::<Vec<_>>()
        };
        on_answer.iter().all(|message| words(message) == words(accepting))
            && words(&other.message) != words(accepting)
    };
    // A number may be a score, or only a count. A score is the same for different bad outputs.
    let has_other_score = |group: &Vec<Passed>| {
        let is_repeated = |message| group.iter().filter(|bad| &bad.message == message).count() > 1;
        on_answer.iter().all(|message| message == accepting)
            && group.iter().any(|bad| &bad.message != accepting && is_repeated(&bad.message))
    };
    Ok(if groups.iter().flatten().any(has_other_words) || groups.iter().any(has_other_score) {
        VerdictPlace::Message { accepting: Some(accepting.clone()) }
    } else if doubted.as_ref().is_some_and(has_other_words) {
        VerdictPlace::Message { accepting: None }
    } else {
        VerdictPlace::ExitCode
    })
}

/// Probes where no right output is known. The exit code counts unless bad outputs pass and none fails.
pub fn without_answer(
    output: &str,
    check: impl Fn(&str) -> Result<Response>,
) -> Result<VerdictPlace> {
    Ok(match try_bad_outputs(output, &check)? {
        Some(groups) if groups.iter().any(|group| !group.is_empty()) => {
            VerdictPlace::Message { accepting: None }
        }
        _ => VerdictPlace::ExitCode,
    })
}

/// Returns `None` at the first clean rejection. A crash shows nothing, and is left out.
/// Otherwise it returns a group for the first token of `good`, and one for its last token.
/// Each has the outputs that passed with that token changed.
fn try_bad_outputs(
    good: &str,
    check: &impl Fn(&str) -> Result<Response>,
) -> Result<Option<Vec<Vec<Passed>>>> {
    let is_rejected = |response: &Response| response.verdict.status() == Status::Failed;
    if is_rejected(&check("")?) || is_rejected(&check(&format!("{JUNK}\n"))?) {
        return Ok(None);
    }
    let mut tokens = good.split_whitespace();
    let first = tokens.next().unwrap_or_default();
    let mut places = vec![(good.find(first), first)];
    places.extend(tokens.next_back().map(|last| (good.rfind(last), last)));

    let mut groups = Vec::new();
    for (start, token) in places {
        let (before, rest) = good.split_at(start.unwrap_or(0));
        let (similar, mut group) = (similar_token(token), Vec::new());
        let others = BAD_TOKENS.into_iter().filter(|bad| *bad != token && *bad != similar);
        for bad_token in [similar.as_str()].into_iter().chain(others) {
            let output = [before, bad_token, &rest[token.len()..]].concat();
            let response = check(&output)?;
            if is_rejected(&response) {
                return Ok(None);
            }
            group.extend(response.message.map(|message| Passed { output, message }));
        }
        groups.push(group);
    }
    Ok(Some(groups))
}

/// The token with its first digit or letter changed. It is still well formed, so it crashes no checker.
fn similar_token(token: &str) -> String {
    let Some(old) = token.chars().find(char::is_ascii_alphanumeric) else { return token.repeat(2) };
    let new = match old {
        '9' | 'z' | 'Z' => old as u8 - 1,
        _ => old as u8 + 1,
    };
    token.replacen(old, &char::from(new).to_string(), 1)
}

fn words_without_numbers(message: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_digit() || c.is_ascii_punctuation();
    message.split(is_gap).filter(|word| !word.is_empty())
}
