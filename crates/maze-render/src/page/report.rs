use std::{
    collections::BTreeMap,
    sync::{Arc, Weak},
};

use maze_core::Query;
use maze_io::{Maze, printable, record::ResultRecord};
use serde::Serialize;

use super::Template;
use crate::picture::{Overlay, Thumbnail};

const TEMPLATE: Template = Template {
    body: include_str!("../../web/report/body.html"),
    style: include_str!("../../web/report/style.css"),
    scripts: &[
        include_str!("../../web/report/batch.js"),
        include_str!("../../web/report/shapes.js"),
        include_str!("../../web/report/plot.js"),
        include_str!("../../web/report/results.js"),
        include_str!("../../web/report/main.js"),
    ],
};

/// One page for a batch: totals, a plot of route lengths, and a table with thumbnails. It keeps a
/// few kilobytes for each result, however large the maze.
///
/// ```
/// use maze_io::{Error, record::ResultRecord};
/// use maze_render::Report;
///
/// let mut report = Report::default();
/// report.add(&ResultRecord::failed(&Error::new("it is empty")), None, None);
/// assert!(report.html("Week 3").contains("it is empty"));
/// ```
#[derive(Default)]
pub struct Report {
    results: Vec<Row>,
    /// Each distinct picture, and the order in which it came.
    pictures: BTreeMap<String, usize>,
    /// The last maze that was drawn, since the queries on one map come together.
    latest: Option<(Weak<Maze>, Thumbnail)>,
}

/// `web/report/batch.js` describes these fields to the script.
#[derive(Serialize)]
struct Data<'a> {
    title: &'a str,
    pictures: Vec<&'a str>,
    results: &'a [Row],
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    record: ResultRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    thumbnail: Option<(usize, Overlay)>,
}

impl Report {
    /// Adds a result, with a thumbnail if its maze could be read.
    pub fn add(&mut self, record: &ResultRecord, maze: Option<&Arc<Maze>>, query: Option<&Query>) {
        let thumbnail = maze.map(|maze| {
            let is_same = |(drawn, _): &(Weak<Maze>, _)| drawn.as_ptr() == Arc::as_ptr(maze);
            let latest = self.latest.take().filter(is_same);
            let latest =
                latest.unwrap_or_else(|| (Arc::downgrade(maze), Thumbnail::new(&maze.grid)));
            let (_, thumbnail) = self.latest.insert(latest);
            let next = self.pictures.len();
            let picture = *self.pictures.entry(thumbnail.url.clone()).or_insert(next);
            (picture, thumbnail.overlay(query, record.route()))
        });
        let file = printable(&record.file).into_owned();
        let mut record = ResultRecord { file, goals: None, ..record.clone() };
        record.drop_paths();
        self.results.push(Row { record, thumbnail });
    }

    /// The page, as one file.
    pub fn html(&self, title: &str) -> String {
        let mut pictures = vec![""; self.pictures.len()];
        self.pictures.iter().for_each(|(picture, &place)| pictures[place] = picture);
        TEMPLATE.fill(title, &Data { title: &printable(title), pictures, results: &self.results })
    }
}
