//! Finds the modules of the library that have a name which the compiler could not find.

use std::path::Path;

use super::Workspace;
use crate::util::{files, rust_text, text};

/// rustc's codes for a name that it cannot find.
const CODES: [&str; 6] = ["E0405", "E0412", "E0422", "E0425", "E0432", "E0433"];

pub enum MissingModule {
    NotAdded {
        name: String,
        problem: String,
        file_name: String,
    },
    /// It is in the file, and has the thing under one of the names in `items`.
    OtherName {
        name: String,
        items: Vec<String>,
    },
    /// It is in the file, but no `use` line brings in its names.
    NotUsed {
        name: String,
    },
}

impl Workspace {
    /// `None` if the compiler's `messages` are not about a missing name in a problem's file.
    pub fn missing_modules(&self, messages: &str) -> Option<Vec<MissingModule>> {
        let names = missing_names(messages);
        let place = messages.split_once("--> ").filter(|_| !names.is_empty())?.1;
        let file = Path::new(&place[..place.find(".rs:")? + 3]);
        let problem = self.problem_at(file)?;
        let (code, library) = (files::read_text(file).ok()?, self.library());
        let present = rust_text::modules(&code);
        // ac-library-rs puts the modulus into a name, as in `ModInt998244353`.
        let imported = rust_text::names_below(&code, &["ac_library"]);
        let stems = imported.iter().map(|name| name.trim_end_matches(|c: char| c.is_ascii_digit()));
        // A missing `Segtree` or `z_algorithm` is a guess too, but a missing `dfs` is the user's own.
        let is_guess = |name: &&str| name.starts_with(char::is_uppercase) || name.contains('_');
        let module_of = |name: &str| Some(&library.find(name).ok()?.name);
        let guessed: Vec<&String> =
            names.iter().copied().filter(is_guess).filter_map(module_of).collect();
        let replacements: Vec<&String> =
            stems.filter_map(module_of).chain(guessed.clone()).collect();

        let mut missing = Vec::new();
        for module in &library.modules {
            let name = module.name.clone();
            let has_item = |items: Vec<String>| items.iter().any(|item| names.contains(&&**item));
            let in_file = present.iter().find(|other| other.name == name);
            let is_named = names.contains(&name.as_str()) || replacements.contains(&&name);
            let items_in_file =
                in_file.map(|other| rust_text::public_names(&code[other.bytes.clone()], 1));
            if items_in_file.is_some_and(has_item) {
                missing.push(MissingModule::NotUsed { name });
            } else if has_item(module.items()) || (is_named && in_file.is_none()) {
                let (problem, file_name) = (problem.id.clone(), text::file_name(file));
                missing.push(MissingModule::NotAdded { name, problem, file_name });
            } else if guessed.contains(&&name) {
                missing.push(MissingModule::OtherName { name, items: module.items() });
            }
        }
        Some(missing)
    }
}

fn missing_names(messages: &str) -> Vec<&str> {
    let is_missing_name =
        |line: &&str| CODES.iter().any(|code| line.contains(&format!("error[{code}]")));
    // A missing `grid` or `divisors` is the user's variable. The library's values are in capitals.
    let is_variable = |line: &&str| {
        line.split_once("find value `")
            .is_some_and(|(_, name)| name.starts_with(char::is_lowercase))
    };
    let lines = messages.lines().filter(|line| is_missing_name(line) && !is_variable(line));
    let quoted = lines.flat_map(|line| line.split('`').skip(1).step_by(2));
    quoted.filter_map(|path| path.split("::").find(|name| *name != "crate")).collect()
}
