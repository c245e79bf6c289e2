//! Finds out whether a checker's exit code of 0 means that the output is right.
//!
//! Some checkers always exit 0, and give their verdict in a message, in any language. The runner
//! cannot read that. So it probes the checker: it tries bad outputs, and sees what changes.

use std::collections::HashSet;

use super::{Status, Verdict};
use crate::util::Result;

/// These take the place of one token. Their lengths differ, so a checker that only reports an
/// output's size never says the same of two.
const BAD_TOKENS: [&str; 4] = ["0", "-1", "1000000007", "junk"];
/// How often the answer is tried, to notice a message that varies by itself, as a time does.
const ANSWER_RUNS: usize = 4;

/// Where a checker gives its verdict. A probe that shows neither place gives `None`.
#[derive(Clone)]
pub enum VerdictPlace {
    ExitCode,
    /// `accepting` is what it says of a right output, if that is known.
    Message {
        accepting: Option<String>,
    },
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
) -> Result<Option<VerdictPlace>> {
    let Some(groups) = try_bad_outputs(answer, &check)? else {
        return Ok(Some(VerdictPlace::ExitCode));
    };
    let (mut on_answer, mut accepting) = (Vec::new(), None);
    for _ in 0..ANSWER_RUNS {
        let Some(message) = check(answer)?.message else { return Ok(None) };
        on_answer.push(message);
        let differs = |other: &Passed| has_other_words(other, answer, &on_answer);
        let is_told_apart = groups.iter().flatten().any(differs)
            || groups.iter().any(|group| has_other_score(group, &on_answer));
        if !is_told_apart && !doubted.as_ref().is_some_and(differs) {
            return Ok(None);
        }
        accepting = is_told_apart.then(|| on_answer[0].clone());
    }
    Ok(Some(VerdictPlace::Message { accepting }))
}

/// Probes where no right output is known, so there is no message to compare with. One changed
/// output may be right by chance, but two with the same token changed seldom are.
pub fn without_answer(
    output: &str,
    check: impl Fn(&str) -> Result<Response>,
) -> Result<Option<VerdictPlace>> {
    if is_rejection(&check("")?) || is_rejection(&check("junk\n")?) {
        return Ok(Some(VerdictPlace::ExitCode));
    }
    let Some(groups) = try_bad_outputs(output, &check)? else {
        return Ok(Some(VerdictPlace::ExitCode));
    };
    let passes_bad_outputs = groups.iter().any(|group| group.len() > 1);
    Ok(passes_bad_outputs.then_some(VerdictPlace::Message { accepting: None }))
}

fn is_rejection(response: &Response) -> bool {
    response.verdict.status() == Status::Failed
}

/// Returns `None` at the first clean rejection. A crash shows nothing, and is left out.
/// Otherwise it returns a group for the first token of `good`, and one for its last token.
/// Each has the outputs that passed with that token changed.
fn try_bad_outputs(
    good: &str,
    check: &impl Fn(&str) -> Result<Response>,
) -> Result<Option<Vec<Vec<Passed>>>> {
    let mut tokens = good.split_whitespace();
    let first = tokens.next().unwrap_or_default();
    let mut places = vec![(good.find(first), first)];
    places.extend(tokens.next_back().map(|last| (good.rfind(last), last)));

    let mut groups = Vec::new();
    for (start, token) in places {
        let (before, rest) = good.split_at(start.unwrap_or(0));
        let mut group = Vec::new();
        for bad_token in other_tokens(token) {
            let output = [before, &bad_token, &rest[token.len()..]].concat();
            let response = check(&output)?;
            if is_rejection(&response) {
                return Ok(None);
            }
            group.extend(response.message.map(|message| Passed { output, message }));
        }
        groups.push(group);
    }
    Ok(Some(groups))
}

/// The first few differ from `token` by a small step in its first digit or letter. They are well
/// formed and often in range, so they crash few checkers.
fn other_tokens(token: &str) -> Vec<String> {
    let mut others = Vec::new();
    if let Some(old) = token.chars().find(char::is_ascii_alphanumeric) {
        let near = [1, -1, 2, -2].map(|step| char::from((old as u8).wrapping_add_signed(step)));
        let near = near.into_iter().filter(char::is_ascii_alphanumeric);
        others.extend(near.map(|new| token.replacen(old, &new.to_string(), 1)));
    }
    for bad in BAD_TOKENS.map(String::from) {
        if bad != token && !others.contains(&bad) {
            others.push(bad);
        }
    }
    others
}

/// Whether the answer always gets the same words, and `other` gets different ones.
fn has_other_words(other: &Passed, answer: &str, on_answer: &[String]) -> bool {
    let [in_answer, in_other] =
        [answer, &other.output].map(|output| words(output).collect::<HashSet<_>>());
    // A word that is in only one of the two outputs may just be quoted from it.
    let is_own = |word: &&str| in_answer.contains(word) == in_other.contains(word);
    let is_same =
        |message: &String| words(message).filter(is_own).eq(words(&on_answer[0]).filter(is_own));
    on_answer.iter().all(is_same) && !is_same(&other.message)
}

/// A number may be a score, or only a count or a time. A score is a field that is always the same
/// for the answer, and has one other value for two different bad outputs.
fn has_other_score(group: &[Passed], on_answer: &[String]) -> bool {
    let good: Vec<Vec<&str>> = on_answer.iter().map(|message| fields(message).collect()).collect();
    let bad: Vec<Vec<&str>> = group.iter().map(|bad| fields(&bad.message).collect()).collect();
    let length = good.iter().chain(&bad).map(Vec::len).max().unwrap_or(0);
    (0..length).any(|index| {
        let (usual, mut seen) = (good[0].get(index), HashSet::new());
        let mut values = bad.iter().map(|fields| fields.get(index));
        good.iter().all(|fields| fields.get(index) == usual)
            && values.any(|value| value != usual && !seen.insert(value))
    })
}

/// Splits a message at blanks and after marks, but not at the signs and points of numbers.
fn fields(message: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| !c.is_alphanumeric() && !"+-.".contains(c);
    message.split_whitespace().flat_map(move |text| text.split_inclusive(is_gap))
}

/// The words of a text, without its numbers. The `e` of `1e-08` is no word.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_number =
        |field: &str| field.trim_end_matches(|c: char| !c.is_alphanumeric()).parse::<f64>().is_ok();
    let is_gap = |c: char| c.is_ascii_digit() || c.is_ascii_punctuation();
    let others = fields(text).filter(move |field| !is_number(field));
    others.flat_map(move |field| field.split(is_gap)).filter(|word| !word.is_empty())
}
