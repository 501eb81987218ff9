use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::{Path, PathBuf},
};

use crate::{Input, walk};

/// The files of a directory of mazes and of a directory of answers.
pub(super) struct Pairing {
    pub(super) mazes: Vec<Input>,
    pub(super) answers: Vec<Input>,
    /// For each maze, the numbers of its answers.
    pairs: Vec<Vec<usize>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Name(PathBuf),
    Stem(PathBuf),
}

impl Pairing {
    pub(super) fn new(mazes: &Path, answers: &Path) -> io::Result<Self> {
        let roots = [mazes.canonicalize()?, answers.canonicalize()?];
        if roots[0] == roots[1] {
            let why = "the mazes and the answers must be in different directories";
            return Err(io::Error::new(io::ErrorKind::InvalidInput, why));
        }
        // Either directory may lie inside the other.
        let list = |path: &Path, root: &Path, other: &Path| -> Vec<Input> {
            let inner = other.strip_prefix(root).ok();
            walk([path])
                .filter(|it| !inner.is_some_and(|inner| it.relative().starts_with(inner)))
                .collect()
        };
        let mazes = list(mazes, &roots[0], &roots[1]);
        let answers = list(answers, &roots[1], &roots[0]);

        let mut pairs = pair(&mazes, &answers, Path::to_path_buf);
        let caseless = pair(&mazes, &answers, |name| name.to_string_lossy().to_lowercase().into());
        // Case is ignored only for an answer that no other maze could want.
        let mut suitors = vec![0; answers.len()];
        pairs.iter().chain(&caseless).flatten().for_each(|&answer| suitors[answer] += 1);
        for (exact, caseless) in pairs.iter_mut().zip(caseless).filter(|it| it.0.is_empty()) {
            exact.extend(caseless.into_iter().filter(|&answer| suitors[answer] == 1));
        }
        Ok(Self { mazes, answers, pairs })
    }

    /// The answers to the maze at `index`.
    pub(super) fn answers_to(&self, index: usize) -> Vec<&Input> {
        self.pairs[index].iter().map(|&number| &self.answers[number]).collect()
    }
}

/// For each maze, the numbers of the answers that spell out its name, or else share its stem.
fn pair(mazes: &[Input], answers: &[Input], spell: fn(&Path) -> PathBuf) -> Vec<Vec<usize>> {
    let name = |input: &Input| spell(input.relative());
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
            .filter_map(|it| claims.get(it))
            .flatten()
            .copied()
            .collect()
    };
    mazes.iter().map(name).map(answers_to).collect()
}
