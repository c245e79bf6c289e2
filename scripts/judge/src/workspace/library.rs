//! The modules in `scripts/library/src`, and how they are put into a solution.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::Workspace;
use super::module_text::{as_library_module, as_module, without_test_items};
use crate::os;
use crate::process::shutdown;
use crate::util::{Context, Result, fail, files, rust_text, suggest, text};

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

/// What `add` did, and what may now keep the file from building.
#[derive(Default)]
pub struct Addition {
    pub added: Vec<String>,
    /// Modules that the user wrote, under a name that `add` would have used.
    pub users_modules: Vec<String>,
    /// Modules that were pasted earlier, and whose code is not the library's any more.
    pub changed_modules: Vec<String>,
    pub clashes: Vec<Clash>,
    /// The new size of the file, in bytes.
    pub size: usize,
}

/// A public name that two modules of the file have.
pub struct Clash {
    pub name: String,
    pub modules: [String; 2],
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
    /// Takes a module's name, one of its other names, or the name of one of its public items.
    pub fn find(&self, typed: &str) -> Result<&Module> {
        let name = typed.strip_suffix(".rs").unwrap_or(typed).replace('-', "_");
        let with = |names: fn(&Module) -> Vec<String>| {
            let is_same = |other: &String| other.eq_ignore_ascii_case(&name);
            self.modules.iter().find(|module| names(module).iter().any(is_same))
        };
        let exact = self.modules.iter().find(|module| module.name == name);
        let named = exact.or_else(|| with(|module| vec![module.name.clone()]));
        match named.or_else(|| with(Module::other_names)).or_else(|| with(Module::items)) {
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

    /// Appends the modules that `file` lacks, with those that they need.
    pub fn add(&self, wanted: &[&Module], file: &Path) -> Result<Addition> {
        let _one_at_a_time = wait_for_lock(file);
        let old = files::read(file)?;
        let old_code = String::from_utf8_lossy(&old);
        let present = rust_text::modules(&old_code);
        let (mut pending, mut addition) = (wanted.to_vec(), Addition::default());
        let mut appended =
            String::from(if old.is_empty() || old.ends_with(b"\n") { "" } else { "\n" });
        while !pending.is_empty() {
            let module = pending.remove(0);
            let (name, code) = (&module.name, module.code()?);
            pending.retain(|other| other.name != *name);
            match present.iter().find(|other| other.name == *name) {
                Some(other) if !other.is_pasted => addition.users_modules.push(name.clone()),
                Some(other) if !is_same_code(&old_code[other.bytes.clone()], name, &code) => {
                    addition.changed_modules.push(name.clone())
                }
                None if !addition.added.contains(name) => {
                    let needed = rust_text::names_below(&code, &["super", "crate"]);
                    pending
                        .extend(self.modules.iter().filter(|other| needed.contains(&other.name)));
                    appended += &format!("\n{}", as_library_module(name, &code));
                    addition.added.push(name.clone());
                }
                _ => {}
            }
        }
        if !addition.added.is_empty() {
            let appended = text::with_line_ends_of(&old, &appended);
            append(file, &old, &appended)?;
            addition.size = old.len() + appended.len();
            addition.clashes = clashes(&format!("{old_code}{appended}"), &addition.added);
        }
        Ok(addition)
    }
}

/// Whether `pasted` is what `add` makes of `code` today, apart from comments, blanks and literals.
fn is_same_code(pasted: &str, name: &str, code: &str) -> bool {
    let words = |code: &str| {
        let words = rust_text::tokens(code).into_iter().map(|token| token.text);
        words.filter(|word| word != "\"")
    };
    words(pasted).eq(words(&as_module(name, code)))
}

/// The public names that one of the `added` modules shares with a module above it.
fn clashes(code: &str, added: &[String]) -> Vec<Clash> {
    let (mut owners, mut clashes) = (HashMap::new(), Vec::new());
    for module in rust_text::modules(code) {
        for name in rust_text::public_names(&code[module.bytes], 1) {
            let first = owners.entry(name.clone()).or_insert_with(|| module.name.clone());
            if *first != module.name && added.contains(&module.name) {
                clashes.push(Clash { name, modules: [first.clone(), module.name.clone()] });
            }
        }
    }
    clashes
}

impl Module {
    /// Its text without its tests, if that can be pasted.
    pub(super) fn code(&self) -> Result<String> {
        let is_name = self.name.chars().all(|c| c.is_alphanumeric() || c == '_')
            && !self.name.starts_with(|c: char| c.is_ascii_digit());
        let code = match String::from_utf8(files::read(&self.path)?) {
            _ if !is_name => fail!(
                "rename {}: a module's name has only letters, digits and _, and no digit first",
                text::path(&self.path)
            ),
            _ if RESERVED.split(' ').any(|word| word == self.name) => {
                fail!("rename {}: no module can be called {}", text::path(&self.path), self.name)
            }
            Ok(code) => code.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
            Err(_) => fail!("{} is not UTF-8; save it as UTF-8", text::path(&self.path)),
        };
        let code = without_test_items(&code);
        let tokens = rust_text::tokens(&code);
        match tokens.windows(3).find(|three| three[0].text == "mod" && three[2].text == ";") {
            Some(three) => fail!(
                "{} has `mod {1};`, but a judge gets one file; write it as `mod {1} {{ … }}`",
                text::path(&self.path),
                three[1].text
            ),
            None => Ok(code),
        }
    }

    /// The first line of its documentation.
    pub fn about(&self) -> String {
        let code = self.code().unwrap_or_else(|error| format!("//! {error}"));
        let mut lines = code.lines().filter_map(|line| line.strip_prefix("//!")).map(str::trim);
        lines.find(|line| !line.is_empty()).unwrap_or_default().to_owned()
    }

    /// The names in backticks on its line `//! Other names:`.
    fn other_names(&self) -> Vec<String> {
        let code = self.code().unwrap_or_default();
        let line = code.lines().find_map(|line| line.strip_prefix("//! Other names:"));
        line.unwrap_or_default().split('`').skip(1).step_by(2).map(String::from).collect()
    }

    /// The names of its public items.
    pub fn items(&self) -> Vec<String> {
        rust_text::public_names(&self.code().unwrap_or_default(), 0)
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
