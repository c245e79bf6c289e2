//! Cuts the unused items out of the modules that `new` and `add` have pasted into a solution.

use std::ops::Range;

use super::{Builder, Settings, Source};
use crate::load::{Node, parse_json};
use crate::task::{Language, Rules};
use crate::util::rust_text::{self, ITEM_KINDS, Token};
use crate::util::{Result, files};

/// rustc never calls a `pub` method unused if an impl such as `Mul for &T` names its type.
/// So the text that it checks has this in place of each method's `pub`. Nobody else writes it so.
const NOT_PUBLIC: &str = "\tpub( crate )";

/// Text that can go if nothing needs the item called `name`.
struct Cut {
    name: String,
    bytes: Range<usize>,
}

impl Builder {
    /// A source that does not compile is returned as it is.
    pub fn trim(&self, source: &Source, rules: &Rules) -> Result<Source> {
        let Ok(code) = std::str::from_utf8(&source.code) else { return Ok(source.clone()) };
        let checked = code.replace("\tpub fn ", &format!("{NOT_PUBLIC} fn "));
        let unused = self.errors(&with_lint(&checked, " deny(dead_code)"), rules, true)?;
        // Both lints have the same length, so rustc's offsets fit `checked`.
        let mut cuts = cuts_for(&checked, &unused);
        // Code that is never run may still name an item, as a `use` line does. Then the build
        // fails with that name, and the item is kept.
        while !cuts.is_empty() {
            let trimmed = rust_text::without(&checked, cuts.iter().map(|cut| cut.bytes.clone()));
            let trimmed = with_lint(&trimmed.replace(NOT_PUBLIC, "\tpub"), "allow(unused)");
            let mut errors = self.errors(&trimmed, rules, true)?;
            if errors.is_empty() && code.contains("ONLINE_JUDGE") {
                errors = self.errors(&trimmed, rules, false)?;
            }
            if errors.is_empty() {
                return Ok(Source { code: trimmed.into_bytes(), ..source.clone() });
            }
            let messages = errors.iter().filter_map(|error| error.text_at("message").ok()?);
            let quoted = messages.flat_map(|message| message.split('`').skip(1).step_by(2));
            let needed: Vec<Token> = quoted.flat_map(rust_text::tokens).collect();
            let count = cuts.len();
            cuts.retain(|cut| needed.iter().all(|word| word.text != cut.name));
            if cuts.len() == count {
                break;
            }
        }
        Ok(source.clone())
    }

    /// rustc's errors. Dead code is allowed, so rustc counts all that the user's code calls as used.
    fn errors(&self, code: &str, rules: &Rules, is_marked: bool) -> Result<Vec<Node>> {
        let settings = Settings { rustc: rules.rustc.clone(), ..Settings::default() };
        let mut job = self.job(&settings.compiler(Language::Rust)?)?;
        files::create(&job.folder.work.join("main.rs"), code.as_bytes())?;
        let options = ["-O", "-Adead_code", "--emit=metadata", "--error-format=json", "main.rs"];
        job.launch.command.args(options).args(["--edition", rules.edition.0]);
        job.launch.command.args(is_marked.then_some("--cfg=ONLINE_JUDGE"));
        let lines = files::read_text(&job.run()?.folder.stderr)?;
        let messages = lines.lines().filter_map(|line| parse_json(line.as_bytes()).ok());
        Ok(messages.filter(|message| has(message, "level", "error")).collect())
    }
}

fn has(json: &Node, path: &str, text: &str) -> bool {
    json.text_at(path).is_ok_and(|found| found == Some(text))
}

/// Puts `lint` in place of the one that each pasted module has.
fn with_lint(code: &str, lint: &str) -> String {
    let mut code = code.to_owned();
    for module in rust_text::modules(&code).iter().rev().filter(|module| module.is_pasted) {
        let changed = code[module.bytes.clone()].replacen("allow(dead_code)", lint, 1);
        code.replace_range(module.bytes.clone(), &changed);
    }
    code
}

/// The unused items of the pasted modules, and the `impl` blocks of those that are types.
fn cuts_for(code: &str, errors: &[Node]) -> Vec<Cut> {
    let unused = errors.iter().filter(|error| has(error, "code/code", "dead_code"));
    let spans = unused.flat_map(|error| error.items("spans").unwrap_or_default());
    let spans = spans.filter(|span| has(span, "is_primary", "true"));
    let starts: Vec<f64> = spans.filter_map(|span| span.number("byte_start").ok()?).collect();

    let (tokens, mut cuts) = (rust_text::tokens(code), Vec::new());
    for module in rust_text::modules(code).iter().filter(|module| module.is_pasted) {
        let inside = (1..tokens.len()).filter(|&at| module.bytes.contains(&tokens[at].start));
        for at in inside.clone().filter(|&at| starts.contains(&(tokens[at].start as f64))) {
            let (kind, name) = (tokens[at - 1].text.as_str(), &tokens[at].text);
            let is_its_impl = |start: &usize| {
                let mut header = tokens[*start..].iter().take_while(|token| token.text != "{");
                kind != "fn"
                    && tokens[*start].text == "impl"
                    && ["{", "}", ";", "]"].contains(&tokens[start - 1].text.as_str())
                    && header.any(|token| token.text == *name)
            };
            if ITEM_KINDS.contains(&kind) {
                for item in inside.clone().filter(is_its_impl).chain([at]) {
                    let bytes = rust_text::item_around(code, &tokens, item);
                    cuts.push(Cut { name: name.clone(), bytes });
                }
            }
        }
    }
    cuts
}
