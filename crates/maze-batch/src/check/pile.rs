//! The answers of one student or model. Only their names and places are held.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
};

use maze_io::Error;

use super::pairing;
use crate::{
    Input,
    files::name::path_name,
    jsonl::lines::{Place, Records, Rewindable},
};

pub(super) struct Pile {
    pub(super) group: Option<String>,
    store: Store,
}

enum Store {
    /// With the numbers of each maze's answers.
    Files(Vec<Input>, Vec<Vec<usize>>),
    Lines(Box<Lines>),
}

struct Lines {
    file: Input,
    records: Records<Box<dyn Rewindable>>,
    places: Vec<Place>,
    /// The numbers of the answers with each id, until a maze takes them.
    ids: HashMap<String, Option<Vec<usize>>>,
    /// The numbers of the results of `maze solve` with each index.
    indices: HashMap<usize, Vec<usize>>,
    /// Whether they pair by id, which the first maze settles.
    is_by_id: Option<bool>,
}

impl Pile {
    /// `files`, paired with the mazes of these `names`.
    pub(super) fn of_files(
        group: Option<String>,
        files: Vec<Input>,
        names: &[PathBuf],
        below: &Path,
    ) -> Self {
        let own =
            |file: &Input| file.relative().strip_prefix(below).unwrap_or(file.relative()).into();
        let pairs = pairing::pair(names, &files.iter().map(own).collect::<Vec<_>>());
        Self { group, store: Store::Files(files, pairs) }
    }

    pub(super) fn of_lines(group: Option<String>, file: Input) -> Result<Self, Error> {
        let mut records = match file.path().is_file() {
            true => Records::open(file.path())?,
            false => Records::of(&file.bytes()?),
        };
        let (mut places, mut ids) = (Vec::new(), HashMap::<_, Option<Vec<_>>>::new());
        let mut indices = HashMap::<_, Vec<_>>::new();
        for record in records.by_ref() {
            let record = record?;
            if places.is_empty() && record.json().is_err() {
                return Err(Error::new("many mazes need a directory of answers, or JSON Lines"));
            }
            if let Some(id) = record.id() {
                ids.entry(id)
                    .or_default()
                    .get_or_insert_with(|| Vec::with_capacity(1))
                    .push(places.len());
            }
            if let Some(index) = record.solved_index() {
                indices.entry(index).or_default().push(places.len());
            }
            places.push(record.place);
        }
        let lines = Lines { file, records, places, ids, indices, is_by_id: None };
        Ok(Self { group, store: Store::Lines(lines.into()) })
    }

    pub(super) fn len(&self) -> usize {
        match &self.store {
            Store::Files(files, _) => files.len(),
            Store::Lines(lines) => lines.places.len(),
        }
    }

    pub(super) fn answer(&mut self, number: usize) -> Input {
        match &mut self.store {
            Store::Files(files, _) => files[number].clone(),
            Store::Lines(lines) => lines.file.holding(lines.records.at(lines.places[number])),
        }
    }

    /// The numbers of the answers to `maze`, which has this `position` among the mazes.
    pub(super) fn answers_to(&mut self, position: usize, maze: &Input) -> Vec<usize> {
        match &mut self.store {
            Store::Files(_, pairs) => pairs.get(position).cloned().unwrap_or_default(),
            Store::Lines(lines) => lines.answers_to(position, maze),
        }
    }

    /// Fails if `answers` cannot all be meant for `maze`. A model may give many samples.
    pub(super) fn vet(&self, maze: &Input, answers: &[Input]) -> Result<(), Error> {
        let why = match (&self.store, answers) {
            (Store::Files(..), [first, second, ..]) => {
                format!("both {} and {} answer it; keep one", first.name(), second.name())
            }
            (Store::Lines(lines), [])
                if maze.id().is_some_and(|id| lines.ids.contains_key(&id)) =>
            {
                "an earlier maze has the same id".into()
            }
            _ => return Ok(()),
        };
        Err(maze.blame(Error::new(why)))
    }

    /// Why an answer is left over.
    pub(super) fn surplus(&self) -> &'static str {
        match &self.store {
            Store::Files(..) => "no maze has this name",
            Store::Lines(lines) if lines.is_by_id == Some(true) => "no maze has this id",
            Store::Lines(lines) if !lines.indices.is_empty() => "no maze has this index",
            Store::Lines(_) => "there are more answers than mazes",
        }
    }
}

impl Lines {
    fn answers_to(&mut self, position: usize, maze: &Input) -> Vec<usize> {
        let ids = match maze.index() {
            Some(_) => Vec::from_iter(maze.id()),
            None => [maze.relative(), &maze.relative().with_extension(""), maze.path()]
                .map(path_name)
                .into(),
        };
        if maze.depth == 0 && !self.indices.is_empty() && (ids.is_empty() || self.ids.is_empty()) {
            return self.indices.get(&position).cloned().unwrap_or_default();
        }
        // Files that are no mazes lie among a directory's, so there a position means nothing.
        let is_file = maze.index().is_none();
        match self.is_by_id.get_or_insert(is_file || !ids.is_empty() && !self.ids.is_empty()) {
            true => ids.iter().filter_map(|id| self.ids.get_mut(id)?.take()).flatten().collect(),
            false => Vec::from_iter((position < self.places.len()).then_some(position)),
        }
    }
}

/// An error about `path` that ends a run.
pub(super) fn fatal(path: &Path, error: impl std::fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, format!("{}: {error}", path.display()))
}
