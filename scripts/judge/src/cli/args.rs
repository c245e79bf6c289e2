//! The arguments of a command, as they were typed.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

use crate::report::command_line;
use crate::util::{Context, Result, fail};

#[derive(Default)]
pub struct Args {
    pub ids: Vec<String>,
    pub flags: Vec<(&'static str, OsString)>,
    /// What follows `--`.
    pub program: Vec<OsString>,
}

impl Args {
    pub fn get(&self, name: &str) -> Option<&OsStr> {
        self.flags.iter().find(|(given, _)| *given == name).map(|(_, value)| value.as_os_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Whether no program and no flag but those of `names` is given.
    pub fn has_only(&self, names: &[&str]) -> bool {
        self.program.is_empty() && self.flags.iter().all(|(name, _)| names.contains(name))
    }

    /// A command line for one problem, with these flags except those `left_out`, and then `added`.
    pub fn repeat(
        &self,
        command: &str,
        id: Option<&str>,
        left_out: &[&str],
        added: &[&str],
    ) -> String {
        let mut words: Vec<&OsStr> = [command].into_iter().chain(id).map(OsStr::new).collect();
        for (name, value) in self.flags.iter().filter(|(name, _)| !left_out.contains(name)) {
            words.extend([name.as_ref(), value.as_os_str()]);
        }
        words.extend(added.iter().map(OsStr::new));
        if !self.program.is_empty() {
            words.push("--".as_ref());
            words.extend(self.program.iter().map(OsString::as_os_str));
        }
        command_line(words)
    }

    /// Absolute, because programs run in folders of their own.
    pub fn path(&self, name: &str) -> Result<Option<PathBuf>> {
        self.get(name)
            .map(|value| path::absolute(value).context("use the path after", Path::new(name)))
            .transpose()
    }

    /// `allowed` finishes the sentence "--flag must be ...".
    pub fn value<T>(
        &self,
        name: &str,
        allowed: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(text) = self.get(name).map(OsStr::to_string_lossy) else { return Ok(None) };
        match parse(&text) {
            None => fail!("{name} must be {allowed}, found \"{text}\""),
            value => Ok(value),
        }
    }

    pub fn whole_number(&self, name: &str, least: u64, most: u64) -> Result<Option<u64>> {
        let allowed = format!("a whole number from {least} to {most}");
        self.value(name, &allowed, |text| {
            text.parse().ok().filter(|number| (least..=most).contains(number))
        })
    }
}
