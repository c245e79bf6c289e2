//! `list`: shows each problem with its last result. It builds and runs nothing.

use super::args::{Args, Command, Flag, Operands};
use super::options;
use crate::judge::Status;
use crate::load::Header;
use crate::report::json;
use crate::report::terminal::{self, Stream};
use crate::util::{Result, text};
use crate::workspace::results::State;

pub const COMMAND: Command = Command {
    name: "list",
    operands: Operands::Ids,
    about: "Show the problems, and how each did when it was last judged",
    flags: &[&[Flag("--json", "One JSON object per problem on stdout")]],
    run,
};

const TITLE_WIDTH: usize = 40;

struct Entry {
    id: String,
    header: Header,
    state: &'static str,
    result: String,
}

fn run(args: &Args) -> Result<Status> {
    let (workspace, mut entries) = (options::workspace()?, Vec::new());
    for problem in options::problems(args)? {
        let header = Header::read_names(&problem.solution()).unwrap_or_else(|error| {
            terminal::note(&error.to_string());
            Header::default()
        });
        let last = workspace.last_result(&problem);
        let state = match problem.state(last.as_ref()) {
            State::New => "new",
            State::Passed => "passed",
            State::Failed => "failed",
            State::Changed => "changed",
        };
        entries.push(Entry {
            id: problem.id,
            header,
            state,
            result: last.map(|it| it.summary).unwrap_or_default(),
        });
    }
    let title = |entry: &Entry| text::shorten(&text::escape(&entry.header.title), TITLE_WIDTH);
    let id_width = entries.iter().map(|it| it.id.chars().count()).max().unwrap_or(0);
    let title_width = entries.iter().map(|it| title(it).chars().count()).max().unwrap_or(0);
    for entry @ Entry { id, header, state, result } in &entries {
        if args.has("--json") {
            json::print_strings(&[
                ("problem", id),
                ("title", &header.title),
                ("source", header.link_or_source()),
                ("state", state),
            ]);
        } else {
            let line =
                format!("{id:id_width$}  {:title_width$}  {state:7}  {result}", title(entry));
            Stream::Stdout.say(&text::escape(line.trim_end()));
        }
    }
    Ok(Status::Passed)
}
