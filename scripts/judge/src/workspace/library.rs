//! The modules in `scripts/library/src`, and how they are put into a solution.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::Workspace;
use super::module_text::as_module;
use super::rust_text;
use crate::os;
use crate::process::shutdown;
use crate::util::{Context, Result, fail, files, suggest, text};

/// No module can have these names: Rust's keywords, and the module of the template.
const RESERVED: &str = "_ abstract as async await become box break const continue crate do dyn else \
                        enum extern false final fn for gen if impl in let loop macro match mod move \
                        mut override priv pub ref return self static struct super trait true try \
                        type typeof unsized use virtual where while yield contest";

pub struct Library {
    folder: PathBuf,
    pub modules: Vec<Module>,
}

#[derive(Debug)]
pub struct Module {
    pub name: String,
    pub path: PathBuf,
}

impl Workspace {
    /// It is empty if the workspace has no library.
    pub fn library(&self) -> Library {
        let folder = self.root.join("scripts/library/src");
        let module = |path: PathBuf| {
            let name = text::file_name(&path).strip_suffix(".rs")?.replace('-', "_");
            (name != "lib").then_some(Module { name, path })
        };
        Library { modules: files::list(&folder).into_iter().filter_map(module).collect(), folder }
    }
}

impl Library {
    pub fn find(&self, typed: &str) -> Result<&Module> {
        let name = typed.strip_suffix(".rs").unwrap_or(typed).replace('-', "_");
        let exact = self.modules.iter().find(|module| module.name == name);
        match exact.or(self.modules.iter().find(|module| module.name.eq_ignore_ascii_case(&name))) {
            Some(module) => Ok(module),
            None if self.modules.is_empty() => {
                fail!(
                    "there is no module {typed}: there is no library in {}",
                    text::path(&self.folder)
                )
            }
            None => {
                let names = self.modules.iter().map(|module| module.name.as_str());
                let suggestion = suggest::did_you_mean(&name, names);
                fail!("there is no module {typed}{suggestion}\n`add` with no name lists them all")
            }
        }
    }

    /// Appends the modules that `file` lacks, with those that they need, and returns their names.
    pub fn add(&self, wanted: &[&Module], file: &Path) -> Result<Vec<String>> {
        let _one_at_a_time = wait_for_lock(file);
        let old = files::read(file)?;
        let mut present = BTreeSet::from_iter(rust_text::modules(&String::from_utf8_lossy(&old)));
        let (mut pending, mut added) = (wanted.to_vec(), Vec::new());
        let mut appended =
            String::from(if old.is_empty() || old.ends_with(b"\n") { "" } else { "\n" });
        while !pending.is_empty() {
            let module = pending.remove(0);
            let code = module.code()?;
            if present.insert(module.name.clone()) {
                pending.extend(self.needed_by(&code));
                appended += &format!("\n{}", as_module(&module.name, &code));
                added.push(module.name.clone());
            }
        }
        if !added.is_empty() {
            append(file, &old, &text::with_line_ends_of(&old, &appended))?;
        }
        Ok(added)
    }

    /// The modules that the code names as `super::a` or `super::{a, b}`, or from the crate's root.
    fn needed_by(&self, code: &str) -> Vec<&Module> {
        let tokens = rust_text::tokens(code);
        let words: Vec<&str> = tokens.iter().map(|token| token.text.as_str()).collect();
        let mut names: BTreeSet<&str> = BTreeSet::new();
        for start in 0..words.len() {
            match &words[start..] {
                ["super" | "crate", ":", ":", "{", rest @ ..] => {
                    names.extend(rest.iter().take_while(|it| **it != ";"))
                }
                ["super" | "crate", ":", ":", name, ..] => names.extend([name]),
                _ => {}
            }
        }
        self.modules.iter().filter(|module| names.contains(module.name.as_str())).collect()
    }
}

impl Module {
    fn code(&self) -> Result<String> {
        let is_name = self.name.chars().all(|c| c.is_alphanumeric() || c == '_')
            && !self.name.starts_with(|c: char| c.is_ascii_digit());
        match String::from_utf8(files::read(&self.path)?) {
            _ if !is_name => fail!(
                "rename {}: a module's name has only letters, digits and _, and no digit first",
                text::path(&self.path)
            ),
            _ if RESERVED.split(' ').any(|word| word == self.name) => {
                fail!("rename {}: no module can be called {}", text::path(&self.path), self.name)
            }
            Ok(code) => Ok(code.trim_start_matches('\u{feff}').replace("\r\n", "\n")),
            Err(_) => fail!("{} is not UTF-8; save it as UTF-8", text::path(&self.path)),
        }
    }

    /// The first line of its documentation.
    pub fn about(&self) -> String {
        let code = self.code().unwrap_or_else(|error| format!("//! {error}"));
        let mut lines = code.lines().filter_map(|line| line.strip_prefix("//!")).map(str::trim);
        lines.find(|line| !line.is_empty()).unwrap_or_default().to_owned()
    }

    /// The names of its public items.
    pub fn items(&self) -> Vec<String> {
        const KINDS: [&str; 7] = ["fn", "struct", "enum", "trait", "type", "const", "static"];
        let tokens = rust_text::tokens(&self.code().unwrap_or_default());
        let item = |start: usize| {
            let after = &tokens[start + 1..];
            let keywords = after.iter().take_while(|it| KINDS.contains(&it.text.as_str())).count();
            after.get(keywords).filter(|_| keywords > 0).map(|name| name.text.clone())
        };
        (0..tokens.len())
            .filter(|&at| tokens[at].is_at_top && tokens[at].text == "pub")
            .filter_map(item)
            .collect()
    }

    /// The line that makes its names usable.
    pub fn use_line(&self) -> String {
        let items = self.items();
        format!("use {}::{};", self.name, if let [only] = &items[..] { only } else { "*" })
    }
}

/// Waits a moment for another `add` to finish. It gives up, because not every system has locks.
fn wait_for_lock(file: &Path) -> Option<File> {
    let real = file.canonicalize().ok()?;
    let pause = || thread::sleep(Duration::from_millis(20));
    (0..100).find_map(|_| os::lock_folder(real.parent()?).ok_or_else(pause).ok())
}

/// Appends all of `more` or nothing, and only if the file still holds `old`. It stays the same
/// file, so it keeps its owner and its links.
fn append(path: &Path, old: &[u8], more: &str) -> Result<()> {
    if path.metadata().context("read", path)?.permissions().readonly() {
        fail!("{} is read-only", text::path(path));
    }
    let _whole_or_nothing = shutdown::Delay::begin();
    if files::read(path)? != old {
        fail!("{} changed meanwhile, so nothing was added; run this again", text::path(path));
    }
    let mut file = File::options().append(true).open(path).context("write", path)?;
    let written = file.write_all(more.as_bytes()).and_then(|()| file.sync_all());
    // On Windows, a file that is open for appending cannot be shortened.
    let undo = || File::options().write(true).open(path)?.set_len(old.len() as u64);
    written.inspect_err(|_| drop(undo())).context("write", path)
}
