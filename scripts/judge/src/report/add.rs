//! What `add` says.

use std::path::Path;

use super::terminal::Stream;
use crate::util::text;
use crate::workspace::Template;
use crate::workspace::library::{Library, Module};

pub fn kept_helper(path: &Path) {
    Stream::Stdout.say(&format!("kept {}: it is there already", text::path(path)));
}

pub fn wrote_helper(path: &Path, template: Template, stream: Stream) {
    stream.say(&format!("wrote {}: {}", text::path(path), template.to_do()));
}

pub fn modules(wanted: &[&Module], added: &[String], file: &Path) {
    let file = text::path(file);
    for module in wanted.iter().filter(|module| !added.contains(&module.name)) {
        Stream::Stdout.say(&format!("kept mod {}: it is in {file} already", module.name));
    }
    if !added.is_empty() {
        Stream::Stdout.say(&format!("added {} to {file}", added.join(", ")));
    }
    for module in wanted {
        Stream::Stdout.say(&format!("see {} for an example", text::path(&module.path)));
    }
    Stream::Stdout.say("write this near the top of the file:");
    wanted.iter().for_each(|module| Stream::Stdout.say(&module.use_line()));
}

pub fn choices(library: &Library) {
    for module in &library.modules {
        Stream::Stdout.say(&format!("{:18} {}", module.name, module.about()));
    }
    for template in Template::HELPERS {
        let name = format!("{}.rs", template.name());
        Stream::Stdout.say(&format!("{name:18} A helper: {}.", template.to_do()));
    }
}
