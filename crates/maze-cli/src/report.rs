//! `maze solve --report`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use maze_batch::Answer;
use maze_render::Format;

use crate::destination::Destination;

/// How many of the paths that were named make up the page's heading.
const TITLE_PATHS: usize = 3;

pub struct Report {
    destination: Destination,
    title: String,
    page: maze_render::Report,
    /// Whether no maze that was found in a directory is the destination.
    spared: Result<()>,
}

impl Report {
    /// Neither `inputs` nor the `others` that the command reads are replaced.
    pub fn new(path: &Path, inputs: &[PathBuf], others: &[&PathBuf]) -> Result<Self> {
        if Format::of(path) != Ok(Format::Html) {
            bail!("a report is a page, so its name must end in .html");
        }
        let destination = Destination::new(path)?;
        inputs
            .iter()
            .chain(others.iter().copied())
            .try_for_each(|input| destination.spare(input))?;
        let name = |path: &PathBuf| match path.file_name() {
            Some(name) if name != "-" => name.to_string_lossy().into_owned(),
            _ => "Mazes".into(),
        };
        let names: Vec<_> = inputs.iter().take(TITLE_PATHS).map(name).collect();
        let title = match inputs.len() - names.len() {
            0 => names.join(", "),
            more => format!("{} and {more} more", names.join(", ")),
        };
        Ok(Self { destination, title, page: maze_render::Report::default(), spared: Ok(()) })
    }

    pub fn add(&mut self, Answer { record, maze, query }: &Answer) {
        if maze.is_some() && self.spared.is_ok() {
            self.spared = self.destination.spare(record.file.as_ref());
        }
        self.page.add(record, maze.as_ref(), query.as_ref().ok());
    }

    pub fn save(self) -> Result<()> {
        self.spared?;
        self.destination.save(self.page.html(&self.title).as_bytes())
    }
}
