//! Prepares Python. A copy of the source runs, so that a save during a run changes nothing.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Builder, Source, run_compiler};
use crate::process::{Program, Scratch};
use crate::util::{Error, Result, excerpt, fail, files, lock, text};

/// Checks the syntax. It also prints the real interpreter behind a launcher such as pyenv, whose
/// start would count as the solution's time.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; sys.stdout.buffer.write(sys.executable.encode()); \
                     compile(open(sys.argv[1], 'rb').read(), sys.argv[2], 'exec')";
/// Runs the copy under the original's name, so that tracebacks and `__file__` name the user's file.
/// It takes two levels of recursion, and gives them back.
const RUN: &str = "import sys, os; del sys.argv[0]; __copy__ = sys.argv.pop(0); __file__ = sys.argv[0]; \
                   sys.path[:1] = map(os.path.dirname, [__copy__, __file__]); \
                   sys.setrecursionlimit(sys.getrecursionlimit() + 2); del sys, os; \
                   exec(compile(open(__copy__, 'rb').read(), __file__, 'exec'))";

pub fn build(builder: &Builder, python: &Path, source: &Source) -> Result<Program> {
    let folder = Scratch::new()?;
    let copy = folder.path.join(source.path.file_name().unwrap_or_default());
    files::create(&copy, &source.code[..])?;
    let home =
        source.path.parent().and_then(|folder| folder.canonicalize().ok()).unwrap_or_default();
    for (module, code) in with_modules(&source.path) {
        let module_copy = module.strip_prefix(&home).map(|name| folder.path.join(name));
        if let Some(module_copy) = module_copy.ok().filter(|copy| !copy.exists()) {
            files::create(&module_copy, &code[..])?;
        }
    }
    lock(&builder.copies).push(folder);

    let mut job = builder.job(python)?;
    // It runs in the caller's folder, because pyenv chooses the version by the folder.
    job.launch.command.current_dir(".").args(["-I", "-c", CHECK]).arg(&copy).arg(&source.path);
    let run = match run_compiler(job) {
        Err(Error::Compile(messages)) if !messages.contains("Error: ") => {
            fail!("{} is not Python 3: {messages}", text::path(python))
        }
        run => run?,
    };
    let interpreter = excerpt::start(&run.folder.stdout);
    if interpreter.is_empty() {
        fail!("{} is not Python 3", text::path(python));
    }
    let args = vec!["-B".into(), "-c".into(), RUN.into(), copy.into(), source.path.clone().into()];
    Ok(Program { args, ..Program::at(interpreter) })
}

/// The text of `source`, and of every module beside it that it imports, by their real paths.
pub fn with_modules(source: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut found, mut pending) = (BTreeMap::new(), vec![source.to_owned()]);
    while let Some(file) = pending.pop() {
        let real = file.canonicalize().ok().filter(|real| !found.contains_key(real));
        let (Some(real), Ok(code)) = (real, files::read(&file)) else { continue };
        for line in String::from_utf8_lossy(&code).lines() {
            let line = line.trim_start_matches(['\u{feff}', ' ', '\t']);
            if line.starts_with("import ") || line.starts_with("from ") {
                pending.extend(imported_files(line, &file, source));
            }
        }
        found.insert(real, code);
    }
    found
}

/// The files that an import line in `file` may name. Those that do not exist are skipped later.
fn imported_files(line: &str, file: &Path, source: &Path) -> Vec<PathBuf> {
    let words: Vec<String> = line
        .split([' ', ',', ';', '(', ')'])
        .map(|word| word.trim_start_matches('.').replace('.', "/"))
        .collect();
    let mut modules = words.clone();
    // In `from a import b`, `b` may be a module of the package `a`.
    modules.extend(words.iter().map(|word| format!("{}/{word}", words[1])));
    let mut paths = Vec::new();
    for module in modules
        .iter()
        .filter(|module| !module.starts_with('/'))
        .flat_map(|module| Path::new(module).ancestors())
        .filter(|module| module.file_name().is_some())
    {
        for beside in [file, source] {
            let path = beside.with_file_name(module);
            paths.extend([path.with_extension("py"), path.join("__init__.py")]);
        }
    }
    paths
}
