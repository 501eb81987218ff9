//! Where the mazes and the answers of a run are.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use super::pile::{Pile, fatal};
use crate::{Input, Selection, files::config, is_json_lines, jsonl::lines::Records, walk};

/// Mazes and their answers. Each is a file, a directory or JSON Lines.
#[derive(Clone, Debug, Default)]
pub struct Exam {
    /// The mazes.
    pub mazes: PathBuf,
    /// The answers. Among files, the one to `a.png` is called `a.png` or `a`, with or without
    /// another extension. Records pair by `id`, or else by position.
    pub answers: PathBuf,
    /// Whether each folder or JSON Lines file in `answers` is the work of one student or model.
    pub groups: bool,
    /// Which files to take: of the mazes or, if there is one maze, of the answers.
    pub selection: Selection,
}

impl Exam {
    /// Whether each maze has its own answer, where `index` may pick one maze of a file.
    pub fn has_many_mazes(&self, index: Option<usize>) -> bool {
        let is_set = |set: Input| {
            set.records().is_some_and(|mut records| {
                is_json_lines(&self.answers) || index.is_none() && records.nth(1).is_some()
            })
        };
        self.mazes.is_dir() || self.mazes.is_file() && is_set(Input::named(&self.mazes))
    }

    /// Whether `answers` is more than one answer.
    pub fn has_many_answers(&self) -> bool {
        let Self { answers, .. } = self;
        let has_second =
            || Records::open(answers).is_ok_and(|mut records| records.nth(1).is_some());
        answers.is_dir() || answers.is_file() && is_json_lines(answers) && has_second()
    }

    /// Each of many mazes, selected or not.
    pub fn each_maze(&self) -> impl Iterator<Item = Input> + Send + use<> {
        let set = self.mazes.is_file().then(|| Input::named(&self.mazes).records()).flatten();
        let files = set
            .is_none()
            .then(|| apart(&self.mazes, &self.answers).flat_map(|file| file.split(None)));
        set.into_iter().flatten().chain(files.into_iter().flatten())
    }

    /// The answers, sorted into piles. With groups, the files that belong to none come second.
    pub(super) fn piles(&self, is_paired: bool) -> io::Result<(Vec<Pile>, Vec<Input>)> {
        let Self { mazes, answers, .. } = self;
        let of_lines = |group: Option<String>, file: Input| {
            let path = file.path().to_owned();
            Pile::of_lines(group, file).map_err(|error| fatal(&path, error))
        };
        if mazes
            .canonicalize()
            .is_ok_and(|own| answers.canonicalize().is_ok_and(|other| own == other))
            && mazes.is_dir()
        {
            return Err(fatal(mazes, "the mazes and the answers must be in different directories"));
        }
        if !answers.is_dir() {
            return match self.groups {
                true => {
                    Err(fatal(answers, "groups are the folders of a directory, and it is none"))
                }
                false => Ok((vec![of_lines(None, Input::named(answers))?], Vec::new())),
            };
        }
        let names: Vec<PathBuf> =
            if is_paired { self.each_maze().map(|maze| name(&maze)).collect() } else { Vec::new() };
        let is_answer = |file: &Input| {
            is_paired || !file.path().ends_with(config::FILE_NAME) && self.selection.keeps(file)
        };
        let files = apart(answers, mazes).filter(is_answer);
        if !self.groups {
            return Ok((
                vec![Pile::of_files(None, files.collect(), &names, "".as_ref())],
                Vec::new(),
            ));
        }
        let (mut folders, mut piles, mut strays) = (self.folders()?, Vec::new(), Vec::new());
        let group = |name: &Path| Some(name.to_string_lossy().into_owned());
        for file in files {
            let top: PathBuf = file.relative().iter().take(1).collect();
            match folders.get_mut(&top) {
                Some(folder) => folder.push(file),
                None if is_json_lines(&top) => {
                    piles.push(of_lines(group(&top.with_extension("")), file)?)
                }
                None => strays.push(file),
            }
        }
        let of_files =
            |(top, files): (PathBuf, _)| Pile::of_files(group(&top), files, &names, &top);
        piles.extend(folders.into_iter().map(of_files));
        piles.sort_by(|a, b| a.group.cmp(&b.group));
        if let Some([_, twin]) = piles.array_windows().find(|[a, b]| a.group == b.group) {
            let name = twin.group.as_deref().unwrap_or_default();
            return Err(fatal(answers, format_args!("two groups are called {name}")));
        }
        if piles.is_empty() {
            return Err(fatal(answers, "it has no folder or JSON Lines file to be a group"));
        }
        Ok((piles, strays))
    }

    /// They are listed apart from the files, since a student who hands in nothing still has a row.
    fn folders(&self) -> io::Result<BTreeMap<PathBuf, Vec<Input>>> {
        let (mut folders, mazes) = (BTreeMap::new(), self.mazes.canonicalize().ok());
        for entry in fs::read_dir(&self.answers)? {
            let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
            let is_hidden = name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX";
            if path.is_dir() && !is_hidden && path.canonicalize().ok() != mazes {
                folders.insert(name.into(), Vec::new());
            }
        }
        Ok(folders)
    }
}

/// The files of the directory `path`, but for `other`, which may lie inside it.
fn apart(path: &Path, other: &Path) -> impl Iterator<Item = Input> + Send + use<> {
    let inner = || {
        Some(other.canonicalize().ok()?.strip_prefix(path.canonicalize().ok()?).ok()?.to_owned())
    };
    let inner = inner();
    walk([path])
        .filter(move |file| !inner.as_ref().is_some_and(|inner| file.relative().starts_with(inner)))
}

/// What the file that answers `maze` is named after. A set in a directory counts as a folder.
fn name(maze: &Input) -> PathBuf {
    let Some(index) = maze.index() else { return maze.relative().into() };
    let folder = if maze.depth > 0 { maze.relative().with_extension("") } else { PathBuf::new() };
    folder.join(maze.id().unwrap_or_else(|| index.to_string()))
}
