//! Pairs the inputs in a folder with their answers, by their names.

use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;

use super::walk::Files;
use crate::task::{Case, Language, Suite, case_name};
use crate::util::{Result, fail, text};

/// The endings of an input, and those of its answer, best first.
const ENDINGS: [(&str, &[&str]); 2] = [
    (".in", &[".ans", ".out", ".sol", ".ans.txt", ".out.txt"]),
    (".in.txt", &[".ans.txt", ".out.txt", ".ans", ".out"]),
];

/// The general rule: a word in an input's path, and the words that replace it in the answer's.
const WORDS: [(&str, [&str; 4]); 5] = [
    ("in", ["out", "ans", "ou", "sol"]),
    ("input", ["output", "answer", "expected", "out"]),
    ("inputs", ["outputs", "answers", "expected", "out"]),
    ("inp", ["out", "ans", "oup", "sol"]),
    ("i", ["o", "o", "o", "o"]),
];

/// Files with these extensions are never cases, whatever their names.
const NOT_DATA: &str = "h hpp java go js pas sh bat exe class o tex md pdf html png jpg svg \
                        toml xml yaml yml ini conf zip gz bak orig swp desc";
/// A leftover file with one of these extensions gets a note, unless its name is that of a document.
const LIKELY_DATA: [&str; 6] = ["txt", "dat", "res", "zip", "gz", "tgz"];
const DOCUMENTS: [&str; 6] = ["readme", "note", "statement", "licen", "transcript-", "cmake"];
/// More notes than this about leftover files are counted, not printed.
const MAX_NOTES: usize = 5;

pub fn pair(files: &Files, folder: PathBuf) -> Result<Suite> {
    // `paired` holds each file that has a part in a case, even an answer that lost to a better one.
    let (mut inputs, mut paired) = (Vec::new(), HashSet::new());
    for key in files.keys().filter(|key| may_be_data(key)) {
        let existing = |keys: Vec<String>| -> Vec<&String> {
            keys.iter().filter_map(|key| Some(files.get_key_value(key)?.0)).collect()
        };
        let mut answers = existing(answers_by_ending(key));
        if answers.is_empty() && !key.ends_with(".out") && !key.ends_with(".ans") {
            answers = existing(answers_by_word(key));
        }
        if !answers.is_empty() || is_surely_an_input(key) {
            inputs.push((key, answers.first().copied()));
            paired.extend(answers);
        }
    }
    // An answer may look like an input, as `out/01` does.
    inputs.retain(|(key, answer)| answer.is_some() || !paired.contains(key));
    paired.extend(inputs.iter().map(|(key, _)| *key));
    let case = |(key, answer): (&String, Option<&String>)| Case {
        name: if answer.is_some_and(|it| it.ends_with(".a")) { key } else { case_name(key) }
            .to_owned(),
        input: files[key].clone(),
        answer: answer.map(|key| files[key].clone()),
        ..Case::default()
    };
    let mut cases: Vec<Case> = inputs.iter().copied().map(case).collect();
    // `1.in` and `1.in.txt` would have one name, so the second keeps its whole path.
    let mut names = HashSet::new();
    for (case, (key, _)) in cases.iter_mut().zip(inputs) {
        if !names.insert(case.name.clone()) && key.ends_with(".txt") {
            case.name = key.clone();
        }
    }
    cases.sort_by_cached_key(|case| natural_key(&case.name));
    let notes = leftover_notes(files.iter().filter(|(key, _)| !paired.contains(key)))?;
    Ok(Suite { folder, cases, notes, scoring: None })
}

fn file_name(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}

fn may_be_data(key: &str) -> bool {
    let extension = file_name(key).rsplit_once('.').map(|(_, extension)| extension);
    let is_listed = NOT_DATA.split(' ').any(|listed| Some(listed) == extension);
    // In `t.in.c`, the last letter numbers the case.
    let is_lettered = extension.is_some_and(|it| it.len() == 1)
        && (key.contains(".in.") || key.contains(".out."));
    is_lettered || (!is_listed && !key.ends_with('~') && Language::of(key.as_ref()).is_none())
}

/// Such a file is a case even with no answer.
fn is_surely_an_input(key: &str) -> bool {
    let is_number = file_name(key).bytes().all(|byte| byte.is_ascii_digit());
    key.ends_with(".in") || (is_number && !is_answer(key))
}

fn is_answer(key: &str) -> bool {
    let is_answer_word = |word: &str| {
        ["out", "output", "outputs", "ou", "ans", "answer", "answers", "expected"].contains(&word)
    };
    key.ends_with(".a")
        || key.ends_with(".sol")
        || file_name(key).starts_with("o.")
        || file_name(key).starts_with("O.")
        || words(key).into_iter().any(|word| is_answer_word(&key[word].to_ascii_lowercase()))
}

/// The answer lies beside the input, or in `out/` if the input is in `in/`. Polygon adds `.a`.
fn answers_by_ending(key: &str) -> Vec<String> {
    let Some((stem, endings)) =
        ENDINGS.iter().find_map(|(input, answers)| Some((key.strip_suffix(input)?, *answers)))
    else {
        return vec![format!("{key}.a")];
    };
    let mut stems = vec![stem.to_owned()];
    if let Some((before, after)) = format!("/{stem}").rsplit_once("/in/") {
        stems.push(format!("{before}/out/{after}")[1..].to_owned());
    }
    endings
        .iter()
        .flat_map(|ending| stems.iter().map(move |stem| format!("{stem}{ending}")))
        .collect()
}

/// The paths that the general rule gives, best first.
fn answers_by_word(key: &str) -> Vec<String> {
    let name_start = key.len() - file_name(key).len();
    let mut places = words(key);
    // A lone `I` counts only in `I.1`, since `i` is also a problem's letter.
    places.retain(|word| {
        replacements(&key[word.clone()]).is_some()
            && (word.len() > 1 || (word.start == name_start && key[word.end..].starts_with('.')))
    });
    let (folders, name) = places.split_at(places.partition_point(|word| word.start < name_start));
    let last = |words: &[Range<usize>]| words[words.len().saturating_sub(1)..].to_vec();
    // The folder alone comes first, because AtCoder has `in/in02` with `out/in02`.
    let choices = [
        last(folders),
        folders.to_vec(),
        [last(folders), last(name)].concat(),
        places.clone(),
        last(name),
    ];
    let mut answers = Vec::new();
    for choice in choices.iter().filter(|choice| !choice.is_empty()) {
        answers.extend((0..4).map(|column| replace_words(key, choice, column)));
    }
    answers
}

fn replacements(word: &str) -> Option<[&'static str; 4]> {
    WORDS.iter().find(|(input, _)| input.eq_ignore_ascii_case(word)).map(|(_, answers)| *answers)
}

/// Each new word gets the letter case of the old one: `in`, `In` or `IN`.
fn replace_words(key: &str, places: &[Range<usize>], column: usize) -> String {
    let mut answer = key.to_owned();
    for place in places.iter().rev() {
        let old = &key[place.clone()];
        let mut new = replacements(old).unwrap_or_default()[column].to_owned();
        match old.bytes().filter(u8::is_ascii_uppercase).count() {
            0 => {}
            1 => new[..1].make_ascii_uppercase(),
            _ => new.make_ascii_uppercase(),
        }
        answer.replace_range(place.clone(), &new);
    }
    answer
}

/// Where each word is. A capital after a small letter starts a new word, as in `testInput`.
fn words(key: &str) -> Vec<Range<usize>> {
    let (mut start, mut words) = (0, Vec::new());
    let is_one_word = |a: &u8, b: &u8| {
        a.is_ascii_alphabetic()
            && b.is_ascii_alphabetic()
            && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    for run in key.as_bytes().chunk_by(is_one_word) {
        if run[0].is_ascii_alphabetic() {
            words.push(start..start + run.len());
        }
        start += run.len();
    }
    words
}

/// A note for each file that is in no case, but looks like test data.
fn leftover_notes<'a>(
    files: impl Iterator<Item = (&'a String, &'a PathBuf)>,
) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    for (key, path) in files {
        let name = file_name(key).to_ascii_lowercase();
        let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
        let is_numbered = may_be_data(key) && name.contains(|c: char| c.is_ascii_digit());
        let remark = if ["check", "checker", "chk", "spj", "interactor"].contains(&stem) {
            "is not used; give it with --checker or --interactor"
        } else if may_be_data(key) && !answers_by_word(key).is_empty() && !is_answer(&name) {
            "is not judged: no answer matches its name"
        } else if may_be_data(key) && is_answer(key) {
            "is an answer with no input"
        } else if !path.exists() {
            fail!("{} is a broken link, which may have held cases", text::path(path));
        } else if (is_numbered || LIKELY_DATA.contains(&extension))
            && !DOCUMENTS.iter().any(|it| name.starts_with(it))
        {
            "is not judged: its name fits no layout"
        } else {
            continue;
        };
        notes.push(format!("{} {remark}", text::path(path)));
    }
    if notes.len() > MAX_NOTES + 1 {
        let more = notes.drain(MAX_NOTES..).count();
        notes.push(format!("{more} more files are in no case"));
    }
    Ok(notes)
}

/// A key that sorts 2 before 10. Each run of digits gets its length in front.
pub fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let zeros = run.iter().take_while(|&&byte| byte == b'0').count();
        if run[0].is_ascii_digit() {
            key.extend([b'0', (run.len() - zeros) as u8]);
        }
        key.extend(&run[zeros..]);
    }
    key
}
