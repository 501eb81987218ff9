use std::iter;

use schemars::JsonSchema;
use serde::Serialize;

/// One spelling of a path, whichever system wrote it and however it was typed.
pub(super) fn plain(path: &str) -> String {
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|it| !matches!(*it, "" | ".")).collect();
    format!("{}{}", if path.starts_with('/') { "/" } else { "" }, parts.join("/"))
}

/// Where the folder of a baseline has gone. Each path ends in a slash, or is empty for the working
/// directory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Moved {
    /// The folder in the baseline.
    pub from: String,
    /// The folder now.
    pub to: String,
}

impl Moved {
    /// A baseline does not say which folder was named, so this tries each that holds all of its
    /// files against each that holds all of the run's. The move that pairs the most files wins, and
    /// staying put wins a tie. Both lists are sorted.
    pub(super) fn infer(before: &[&str], after: &[&str]) -> Option<Self> {
        let paired = |from: &str, to: &str| {
            let is_there =
                |file: &str| after.binary_search_by_key(&file, |it| &it[to.len()..]).is_ok();
            before.iter().filter(|file| is_there(&file[from.len()..])).count()
        };
        let (mut most, mut best) = (paired("", ""), None);
        for (from, to) in folders(before).flat_map(|from| iter::repeat(from).zip(folders(after))) {
            if most == before.len().min(after.len()) {
                break;
            }
            let count = paired(from, to);
            if count > most {
                (most, best) = (count, Some(Self { from: from.into(), to: to.into() }));
            }
        }
        best
    }

    /// Where a file of the baseline would now be.
    pub(super) fn apply(&self, file: &str) -> Option<String> {
        Some(format!("{}{}", self.to, file.strip_prefix(&self.from)?))
    }
}

/// The folders that hold all of the sorted `files`, outermost first.
fn folders<'a>(files: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let [first, last] = [files.first(), files.last()].map(|it| it.copied().unwrap_or_default());
    let above = first.match_indices('/').map(move |(slash, _)| &first[..=slash]);
    iter::once("").chain(above.take_while(move |folder| last.starts_with(folder)))
}
