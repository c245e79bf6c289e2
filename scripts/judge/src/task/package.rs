//! A contest's problem package.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::RulesPatch;

#[derive(Clone, Debug, Default)]
pub struct Package {
    pub format: &'static str,
    pub root: PathBuf,
    pub defaults: RulesPatch,
    pub rules: RulesPatch,
    /// What keeps the runner from judging the solution, as a whole sentence.
    pub obstacle: Option<String>,
    /// The files and folders that the rules come from. With the cases, they make the same package.
    pub parts: BTreeSet<PathBuf>,
    /// The paths where the format keeps files that may look like cases, but are none.
    pub not_cases: &'static str,
}
