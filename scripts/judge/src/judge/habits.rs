//! Finds the ways of printing and exiting that work under `try`, but fail on a judge.

use crate::compile::Source;
use crate::task::Task;
use crate::util::rust_text;

/// What the user's own code does. The pasted modules do not count.
pub struct Habits {
    /// It prints past the template's buffer: with `println!`, or without `contest::run`.
    pub prints_directly: bool,
    /// It calls `println!` and also `outln!`, whose lines wait in that buffer.
    pub mixes_printing: bool,
    /// It calls `process::exit` while output may wait in that buffer.
    pub exits_without_flush: bool,
}

impl Habits {
    pub fn of(source: &Source, task: &Task) -> Habits {
        let code = String::from_utf8_lossy(&source.code);
        let words: Vec<String> =
            rust_text::own_tokens(&code).into_iter().map(|token| token.text).collect();
        let text = words.join(" ");
        let has = |pieces: [&str; 2]| pieces.iter().any(|piece| text.contains(piece));
        let (has_print, has_out) =
            (has([" print ! ", " println ! "]), has([" out ! ", " outln ! "]));
        // Only the template's `run` and `run_tests` turn the buffer on.
        let has_buffer = code.contains("mod contest") && has([" run ( ", " run_tests ( "]);
        // In the template of a problem with an output file, `println!` is `outln!`.
        let prints_directly = has_print && task.rules.files.output.is_none();
        let fills_buffer = has_buffer && (has_out || (has_print && !prints_directly));
        let exits = text.match_indices(" exit ( ").any(|(start, _)| {
            let before = &text[..start];
            let is_imported = text.contains(" process : : ") && !text.contains(" fn exit ");
            let is_std =
                before.ends_with(" process : :") || (is_imported && !before.ends_with('.'));
            let before = before.trim_end_matches(" process : :").trim_end_matches(" std : :");
            // A flush of std's own stdout does not empty the template's buffer.
            let is_flushed = before.ends_with(" flush ( ) ;") && !before.ends_with(". flush ( ) ;");
            is_std && !is_flushed
        });
        Habits {
            prints_directly: prints_directly || (has_out && !has_buffer),
            mixes_printing: fills_buffer && prints_directly,
            exits_without_flush: fills_buffer && exits,
        }
    }
}
