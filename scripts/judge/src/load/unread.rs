//! Finds comments that look like rules but set nothing, such as `// Time limit: 1 s`.

use std::path::Path;

use crate::compare::Mode;
use crate::task::{Check, Limits, Rules};
use crate::util::{files, text};

/// How people and contest sites name a limit, in lower case and without blanks.
const LIMIT_KEYS: &str = "limit timelimit cputime timeout memorylimit memlimit time: memory: tl ml \
                          时间限制 内存限制 空间限制 実行時間制限 メモリ制限 ограничение";
/// Fields that a header does not have, but that a user may expect.
const UNKNOWN_KEYS: &str = "checker: interactor: interactive: tolerance: precision: edition:";
const SECONDS: [(&str, f64); 4] = [("ms", 0.001), ("milli", 0.001), ("s", 1.0), ("秒", 1.0)];
const MEBIBYTES: [(&str, f64); 8] = [
    ("kb", 1.0 / 1024.0),
    ("kib", 1.0 / 1024.0),
    ("mb", 1.0),
    ("mib", 1.0),
    ("mega", 1.0),
    ("мега", 1.0),
    ("gb", 1024.0),
    ("gib", 1024.0),
];

/// A note for each such comment in `file` that disagrees with `rules`. `used_lines` are skipped.
pub fn unread_rules(file: &Path, used_lines: &[usize], rules: &Rules) -> Vec<String> {
    let code = files::read_text(file).unwrap_or_default();
    let (mut notes, mut is_at_top) = (Vec::new(), true);
    for (number, line) in (1..).zip(code.lines().map(str::trim)) {
        is_at_top &= line.starts_with("# ") || !is_code(line);
        // In a block comment at the top, a line needs no mark of its own.
        let is_comment =
            line.starts_with(['/', '*', '#']) || (is_at_top && !line.contains(['=', ';']));
        let comment = line.trim_start_matches(['/', '*', '#', '!', '-', ' ', '\t']);
        let is_title = line.starts_with("//! # ");
        if is_comment
            && !is_title
            && !used_lines.contains(&number)
            && disagrees(comment, is_at_top, rules)
        {
            notes.push(format!(
                "{}:{number}: \"{}\" sets no rule; rules come from the flags, and from the first \
                 `//! Limits:`, `//! Compare:` and `//! Files:` lines at the top of main.rs",
                text::path(file),
                text::shorten(comment, 50)
            ));
        }
    }
    notes.truncate(3);
    notes
}

fn disagrees(comment: &str, is_at_top: bool, rules: &Rules) -> bool {
    let plain = comment.to_lowercase().replace('：', ":").replace([' ', '\t', '_', '*'], "");
    let has_key = |keys: &str| keys.split(' ').any(|key| plain.starts_with(key));
    let after_compare = plain.strip_prefix("compare").or(plain.strip_prefix("comparison"));
    if let Some(mode) =
        after_compare.and_then(|rest| Mode::parse(rest.trim_start_matches([':', '='])))
    {
        !matches!(rules.check, Check::Compare(used) if used == mode)
    } else if let Some(names) = plain.strip_prefix("files:").or(plain.strip_prefix("file:")) {
        !rules.files.are_used()
            && [".in", ".out", "put.txt"].iter().any(|ending| names.contains(ending))
    } else if (has_key(LIMIT_KEYS) && (is_at_top || plain.contains(':')))
        || Limits::parse(comment).is_some()
    {
        states_other_limits(&plain, rules.limits)
    } else {
        is_at_top
            && has_key(UNKNOWN_KEYS)
            && rules.checkers().is_empty()
            && rules.interactor.is_none()
    }
}

/// Whether the text has a time or a size that differs from `limits`.
fn states_other_limits(mut rest: &str, limits: Limits) -> bool {
    let is_in_number = |c: char| c.is_ascii_digit() || c == '.';
    let is_named_limit = rest.starts_with("timelimit") || rest.starts_with("memorylimit");
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(is_in_number);
        let number: f64 = rest[start..rest.len() - after.len()].parse().unwrap_or(0.0);
        let in_units = |units: &[(&str, f64)]| {
            units.iter().find(|unit| after.starts_with(unit.0)).map(|unit| number * unit.1)
        };
        let differs = match (in_units(&SECONDS), in_units(&MEBIBYTES)) {
            (Some(seconds), _) => (seconds - limits.time.as_secs_f64()).abs() > 1e-6,
            (_, Some(mib)) => Limits::memory_from_mib(mib) != Some(limits.memory),
            _ => is_named_limit,
        };
        if differs {
            return true;
        }
        rest = after;
    }
    false
}

/// Whether the line starts an item. Comments and inner attributes may come before the header.
pub(super) fn is_code(line: &str) -> bool {
    const FIRST_WORDS: &str =
        "# const enum extern fn impl macro_rules! mod pub static struct trait type use";
    FIRST_WORDS.split(' ').any(|word| line.split([' ', '(', '[']).next() == Some(word))
}
