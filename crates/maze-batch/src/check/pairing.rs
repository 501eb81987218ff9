//! Which files answer which mazes, by their names.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Name(PathBuf),
    Stem(PathBuf),
}

/// For each maze, the numbers of its answers.
pub(super) fn pair(mazes: &[PathBuf], answers: &[PathBuf]) -> Vec<Vec<usize>> {
    let mut pairs = pair_as(mazes, answers, Path::to_path_buf);
    let caseless = pair_as(mazes, answers, |name| name.to_string_lossy().to_lowercase().into());
    // Case is ignored only for an answer that no other maze could want.
    let mut suitors = vec![0; answers.len()];
    pairs.iter().chain(&caseless).flatten().for_each(|&answer| suitors[answer] += 1);
    for (exact, caseless) in pairs.iter_mut().zip(caseless).filter(|(exact, _)| exact.is_empty()) {
        exact.extend(caseless.into_iter().filter(|&answer| suitors[answer] == 1));
    }
    pairs
}

/// For each maze, the numbers of the answers that spell out its name, or else share its stem.
fn pair_as(mazes: &[PathBuf], answers: &[PathBuf], spell: fn(&Path) -> PathBuf) -> Vec<Vec<usize>> {
    let name = |path: &PathBuf| spell(path);
    let names: BTreeSet<PathBuf> = mazes.iter().map(name).collect();
    let mut claims: BTreeMap<Claim, Vec<usize>> = BTreeMap::new();
    for (number, name) in answers.iter().map(name).enumerate() {
        let claim = match name.with_extension("") {
            _ if names.contains(&name) => Claim::Name(name),
            stem if names.contains(&stem) => Claim::Name(stem),
            stem => Claim::Stem(stem),
        };
        claims.entry(claim).or_default().push(number);
    }
    let answers_to = |name: PathBuf| {
        let stem = Claim::Stem(name.with_extension(""));
        [Claim::Name(name), stem]
            .iter()
            .filter_map(|claim| claims.get(claim))
            .flatten()
            .copied()
            .collect()
    };
    mazes.iter().map(name).map(answers_to).collect()
}
