//! Builds C and C++. The source is built where it is, so that it finds its headers.

use std::fs;
use std::path::Path;

use super::cache::Cache;
use super::{BINARY, Builder, Dialect, Profile, Settings, Source, includes, run_compiler};
use crate::process::Program;
use crate::task::Language;
use crate::util::{self, Result, excerpt, text};

const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

pub fn build(
    builder: &Builder,
    compiler: &Path,
    source: &Source,
    settings: &Settings,
) -> Result<Program> {
    let build = |flags: &[&str]| build_with(flags, builder, compiler, source, settings);
    if settings.profile != Profile::Debug {
        return build(&["-O2", "-DONLINE_JUDGE"]);
    }
    let debug = ["-O1", "-g", "-Wextra", "-D_GLIBCXX_ASSERTIONS"];
    // Some compilers have no sanitizers.
    build(&[&debug[..], &SANITIZERS].concat()).or_else(|_| build(&debug))
}

fn build_with(
    profile_flags: &[&str],
    builder: &Builder,
    compiler: &Path,
    source: &Source,
    settings: &Settings,
) -> Result<Program> {
    let (version, path) = (builder.version(compiler, "--version")?, &source.path);
    let standard = match source.language {
        Language::C => "-std=gnu17",
        _ if settings.dialect == Dialect::Old => "-std=gnu++14",
        _ => "-std=gnu++20",
    };
    // Contest code compares `int` with `size()` all the time, and those warnings hide the others.
    let usual = [standard, "-Wall", "-Wno-sign-compare", "-lm"];
    let mut flags: Vec<String> =
        profile_flags.iter().chain(&usual).map(|it| it.to_string()).collect();
    flags.extend(settings.stack_link_arg(&version));
    if settings.dialect == Dialect::Users {
        flags.extend(extra_flags(source.language));
    }
    let inputs = (
        compiler,
        &version,
        &flags,
        includes::library_folders(),
        (!settings.is_tool).then_some(path),
    );
    let entry = || {
        let sources = [path].into_iter().chain(&settings.other_sources);
        let texts = sources.flat_map(|it| includes::source_files(it, &settings.header_folders));
        let texts: Vec<_> = texts.map(|(file, code)| (text::file_name(&file), code)).collect();
        builder.cache.binary((&inputs, text::file_name(path), texts), path, settings.profile)
    };
    loop {
        let binary = entry();
        if builder.cache.has(&binary) {
            return Ok(Program::at(binary));
        }
        let mut job = builder.job(compiler)?;
        let (command, built) = (&mut job.launch.command, job.folder.work.join(BINARY));
        // It runs in the caller's folder, because the extra flags may hold relative paths.
        command.current_dir(".").env("LANGUAGE", "en").arg(path).arg("-o").arg(&built);
        for folder in path.parent().into_iter().chain(settings.header_folders.iter().map(Path::new))
        {
            command.arg("-idirafter").arg(folder);
        }
        command.args(&settings.other_sources).args(&flags);
        let run = run_compiler(job, settings)?;
        // If a file was saved during the build, the binary could be of either text. Build again.
        if entry() == binary {
            if let Some(warnings) = warnings(&run.folder.stderr) {
                let _ = fs::write(Cache::warnings_file(&binary), warnings);
            }
            builder.cache.store(&built, &binary)?;
        }
    }
}

/// The words of `CFLAGS` or `CXXFLAGS`.
pub fn extra_flags(language: Language) -> Vec<String> {
    let flags = match language {
        Language::C => util::variable("CFLAGS"),
        Language::Cpp => util::variable("CXXFLAGS"),
        _ => None,
    };
    flags.unwrap_or_default().to_string_lossy().split_whitespace().map(String::from).collect()
}

/// The first line of each warning. Those about unused things come last, as they are rarely the bug.
fn warnings(stderr: &Path) -> Option<String> {
    let mut lines: Vec<String> =
        excerpt::all_lines(stderr).filter(|line| line.contains(": warning: ")).take(1000).collect();
    lines.sort_by_key(|line| line.contains("[-Wunused"));
    lines.truncate(excerpt::LINES);
    let here = format!("{}{}", std::env::current_dir().ok()?.display(), std::path::MAIN_SEPARATOR);
    let short = lines.iter().map(|line| line.strip_prefix(&here).unwrap_or(line));
    (!lines.is_empty()).then(|| short.collect())
}
