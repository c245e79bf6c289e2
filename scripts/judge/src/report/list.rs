//! What `list` prints.

use super::json;
use super::terminal::Stream;
use crate::load::Header;
use crate::util::text;
use crate::workspace::results::LastResult;

const TITLE_WIDTH: usize = 40;

pub struct Entry {
    pub id: String,
    pub header: Header,
    pub last: Option<LastResult>,
    /// Whether its files or cases differ from those last judged.
    pub has_changed: bool,
}

impl Entry {
    fn state(&self) -> &'static str {
        match &self.last {
            None => "new",
            Some(_) if self.has_changed => "changed",
            Some(last) if last.has_passed => "passed",
            Some(_) => "failed",
        }
    }
}

pub fn table(entries: &[Entry]) {
    let title = |entry: &Entry| text::shorten(&text::escape(&entry.header.title), TITLE_WIDTH);
    let id_width = entries.iter().map(|entry| entry.id.chars().count()).max().unwrap_or(0);
    let title_width = entries.iter().map(|entry| title(entry).chars().count()).max().unwrap_or(0);
    for entry in entries {
        let (id, title, state) = (&entry.id, title(entry), entry.state());
        let result = entry.last.as_ref().map_or("", |last| &last.summary);
        let line = format!("{id:id_width$}  {title:title_width$}  {state:7}  {result}");
        Stream::Stdout.say(&text::escape(line.trim_end()));
    }
}

pub fn json_object(entry: &Entry) {
    json::print_strings(&[
        ("problem", &entry.id),
        ("title", &entry.header.title),
        ("source", entry.header.link_or_source()),
        ("state", entry.state()),
    ]);
}
