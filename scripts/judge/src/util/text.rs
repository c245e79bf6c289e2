//! Makes other people's bytes safe to show.

use std::path::Path;

pub const BOM: &[u8] = b"\xEF\xBB\xBF";

/// Escapes invalid UTF-8, control characters and invisible characters.
pub fn escape(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            if is_visible(c) { text.push(c) } else { text.extend(c.escape_debug()) }
        }
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    text
}

pub fn is_visible(c: char) -> bool {
    // `str::escape_debug` escapes an accent only at the start, so a letter goes in front.
    matches!(c, ' '..='~') || format!("a{c}").escape_debug().count() == 2
}

/// At most `limit` characters of `text`, with a mark where it was cut.
pub fn shorten(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A line of a file, escaped, without its line end, and cut to `width` characters.
pub fn line(line: &[u8], width: usize) -> String {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    // A character has at most four bytes.
    shorten(&escape(&line[..line.len().min(4 * width + 4)]), width)
}

/// The ASCII letters and digits of `text`, in lower case, with `-` between the words.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// `path` as the user would type it: relative, if it is below the current folder.
pub fn path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).unwrap_or(path);
    let short = if short == Path::new("") { Path::new(".") } else { short };
    escape(short.as_os_str().as_encoded_bytes())
}

pub fn file_name(path: &Path) -> String {
    escape(path.file_name().unwrap_or_default().as_encoded_bytes())
}

/// The first few of `names` with commas between them, and how many more there are.
pub fn list(names: &[String], most: usize) -> String {
    match names.split_at_checked(most) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

/// `text` with CRLF line ends, if the first line of `file` has one.
pub fn with_line_ends_of(file: &[u8], text: &str) -> String {
    let first_line = file.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    if first_line.ends_with(b"\r\n") { text.replace('\n', "\r\n") } else { text.to_owned() }
}

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_only_what_cannot_be_shown() {
        assert_eq!(escape("棋盘 \"a\\b\" e\u{301}"), "棋盘 \"a\\b\" e\u{301}");
        assert_eq!(escape(b"\x1b[2J\xff\r\n"), r"\u{1b}[2J\xff\r\n");
        assert_eq!(escape("\u{202e}\u{feff}\u{a0}\u{9b}"), r"\u{202e}\u{feff}\u{a0}\u{9b}");
    }
}
