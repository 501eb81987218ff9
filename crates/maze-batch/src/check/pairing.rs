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
    /// The answers under the name of the maze that each spells out, or else under its own stem.
    claims: BTreeMap<Claim, Vec<usize>>,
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

        let names: BTreeSet<&Path> = mazes.iter().map(Input::relative).collect();
        let mut claims: BTreeMap<Claim, Vec<usize>> = BTreeMap::new();
        for (number, name) in answers.iter().map(Input::relative).enumerate() {
            let claim = match name.with_extension("") {
                _ if names.contains(name) => Claim::Name(name.into()),
                stem if names.contains(stem.as_path()) => Claim::Name(stem),
                stem => Claim::Stem(stem),
            };
            claims.entry(claim).or_default().push(number);
        }
        Ok(Self { mazes, answers, claims })
    }

    pub(super) fn answers_to(&self, maze: &Input) -> Vec<&Input> {
        let name = maze.relative();
        let claims = [Claim::Name(name.into()), Claim::Stem(name.with_extension(""))];
        let numbers = claims.iter().filter_map(|claim| self.claims.get(claim)).flatten();
        numbers.map(|&number| &self.answers[number]).collect()
    }
}
