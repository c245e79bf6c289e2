//! Finds out what a data folder is: a package, a part of one, or only cases.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::walk::{self, Files};
use super::{archive, layout, package};
use crate::task::{Package, Suite, is_archive};
use crate::util::{Result, files, text};

/// A package's configuration file, and the folder beside it that holds its cases.
const CASE_FOLDERS: [(&str, &str); 4] = [
    ("problem.yaml", "data"),
    ("domjudge-problem.ini", "data"),
    ("problem.xml", "tests"),
    ("info.toml", "in"),
];

pub fn read(data: PathBuf) -> Result<(Suite, Option<Package>)> {
    let folder = if is_archive(&data) { archive::unpack(&data)? } else { data.clone() };
    let (mut suite, mut package) = read_folder(&folder)?;
    if let Some(package) = package.as_mut().filter(|_| folder != data) {
        package.search_headers_in(data.parent().unwrap_or(&data));
    }
    suite.folder = data;
    Ok((suite, package))
}

fn read_folder(folder: &Path) -> Result<(Suite, Option<Package>)> {
    if let Some((mut suite, package)) = package::read(folder)? {
        add_other_cases(&mut suite, &package)?;
        return Ok((suite, Some(package)));
    } else if let Some((suite, package)) = read_package_around(folder)? {
        return Ok((suite, Some(package)));
    }
    let files = walk::files_below(folder)?;
    let mut plain = layout::pair(&files, folder.to_owned())?;
    let mut inner = Vec::new();
    for prefix in folders_with_configuration(&files) {
        inner.extend(package::read(&folder.join(prefix))?.map(|read| (prefix, read)));
    }
    // A download often has one more folder around the package. Hydro's export also has samples.
    let is_whole = |prefix: &str| {
        plain.cases.iter().all(|case| case.name.starts_with(prefix))
            || (prefix == "testdata/" && files.contains_key("problem.yaml"))
    };
    if matches!(&inner[..], [(prefix, _)] if is_whole(prefix)) {
        let (prefix, (mut suite, package)) = inner.remove(0);
        add_other_cases(&mut suite, &package)?;
        suite.cases.iter_mut().for_each(|case| case.name.insert_str(0, prefix));
        return Ok((suite, Some(package)));
    } else if !inner.is_empty() {
        let names: Vec<String> = inner.iter().map(|(_, (_, it))| text::path(&it.root)).collect();
        let names = text::list(&names, 3);
        plain.notes.insert(
            0,
            format!("the rules of {names} are not used; give one package's own folder to --data"),
        );
    }
    for (_, file) in files.iter().filter(|(key, _)| package::is_configuration(key)) {
        let file = text::path(file);
        plain.notes.insert(
            0,
            format!("the rules in {file} are not used: the folder fits no known format"),
        );
    }
    Ok((plain, None))
}

/// Each ends with `/`.
fn folders_with_configuration(files: &Files) -> BTreeSet<&str> {
    let split = files.keys().filter_map(|key| Some(key.split_at(key.rfind('/')? + 1)));
    split.filter(|(_, name)| package::is_configuration(name)).map(|(folder, _)| folder).collect()
}

/// For a folder such as `data/secret`: the package above it, with only the cases in that folder.
fn read_package_around(folder: &Path) -> Result<Option<(Suite, Package)>> {
    let Ok(real) = folder.canonicalize() else { return Ok(None) };
    let is_root = |root: &&Path| {
        CASE_FOLDERS
            .iter()
            .any(|(file, cases)| real.starts_with(root.join(cases)) && root.join(file).is_file())
    };
    let Some(root) = real.ancestors().find(is_root) else { return Ok(None) };
    let Some((mut suite, package)) = package::read(root)? else { return Ok(None) };
    let levels = real.components().count() - root.components().count();
    suite.cases.retain(|case| case.input.starts_with(&real));
    for case in &mut suite.cases {
        case.name = case.name.splitn(levels + 1, '/').last().unwrap_or_default().to_owned();
    }
    Ok((!suite.cases.is_empty()).then_some((suite, package)))
}

/// Cases that lie at the top of a package, but are not its own. Under `testdata/` the user or
/// `stress` has added them, so they are judged, with no points. Elsewhere they get a note.
fn add_other_cases(suite: &mut Suite, package: &Package) -> Result<()> {
    let known: HashSet<&PathBuf> = suite.cases.iter().map(|case| &case.input).collect();
    let mut others =
        layout::pair(&walk::files_in(&files::list(&package.root))?, PathBuf::new())?.cases;
    others.retain(|case| !known.contains(&case.input));
    let is_of_workspace =
        |folder: &Path| folder.ends_with("testdata") && folder.with_file_name("problems").is_dir();
    if package.root.parent().is_some_and(is_of_workspace) {
        suite.cases.append(&mut others);
    } else if !others.is_empty() {
        let names: Vec<String> = others.iter().map(|case| text::file_name(&case.input)).collect();
        suite.notes.push(format!(
            "not judged, because the package does not list them: {}",
            text::list(&names, 3)
        ));
    }
    Ok(())
}
