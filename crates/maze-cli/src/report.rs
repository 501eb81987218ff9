//! `maze solve --report`.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Weak},
};

use anyhow::{Result, bail};
use maze_batch::{Reply, draw};
use maze_io::{Maze, printable, record::ResultRecord};
use maze_render::{Medium, Scene, Thumbnail};

use crate::destination::Destination;

/// How many of the paths that were named make up the page's heading.
const TITLE_PATHS: usize = 3;

pub struct Report {
    destination: Destination,
    title: String,
    page: maze_render::Report<ResultRecord>,
    /// The last maze that was drawn, since the queries on one map come together.
    latest: Option<(Weak<Maze>, Thumbnail)>,
    /// Whether no maze that was found in a directory is the destination.
    spared: Result<()>,
}

impl Report {
    /// Neither `inputs` nor the `others` that the command reads are replaced.
    pub fn new(path: &Path, inputs: &[PathBuf], others: &[&PathBuf]) -> Result<Self> {
        if Medium::of(path) != Ok(Medium::Html) {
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
        Ok(Self {
            destination,
            title,
            page: maze_render::Report::default(),
            latest: None,
            spared: Ok(()),
        })
    }

    pub fn add(&mut self, Reply { record, maze, query }: &Reply) {
        if maze.is_some() && self.spared.is_ok() {
            self.spared = self.destination.spare(record.file.as_ref());
        }
        let file = printable(&record.file).into();
        let mut row = ResultRecord { file, goals: None, ..record.clone() };
        row.drop_paths();
        let Some(maze) = maze else { return self.page.add(row, None) };
        let scene = query.iter().fold(draw::scene(maze), Scene::query);
        let scene = record.route().into_iter().fold(scene, Scene::route);
        self.latest.take_if(|(drawn, _)| drawn.as_ptr() != Arc::as_ptr(maze));
        let fresh = || (Arc::downgrade(maze), self.page.thumbnail(&scene));
        let (_, thumbnail) = self.latest.get_or_insert_with(fresh);
        self.page.add(row, Some((thumbnail, &scene)));
    }

    pub fn save(self) -> Result<()> {
        self.spared?;
        self.destination.save(self.page.html(&printable(&self.title)).as_bytes())
    }
}
