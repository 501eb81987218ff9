use std::collections::BTreeMap;

use serde::Serialize;

use super::Template;
use crate::{Scene, Thumbnail, picture::Overlay};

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
/// let mut report = maze_render::Report::default();
/// let record = serde_json::json!({"file": "a.txt", "status": "error", "error": "it is empty"});
/// report.add(record, None);
/// assert!(report.html("Week 3").contains("it is empty"));
/// ```
pub struct Report<Record> {
    results: Vec<Row<Record>>,
    /// Each distinct picture, and the order in which it came.
    pictures: BTreeMap<String, usize>,
}

/// `web/report/batch.js` describes these fields to the script.
#[derive(Serialize)]
struct Data<'a, Record> {
    title: &'a str,
    pictures: Vec<&'a str>,
    results: &'a [Row<Record>],
}

#[derive(Serialize)]
struct Row<Record> {
    #[serde(flatten)]
    record: Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    thumbnail: Option<(usize, Overlay)>,
}

impl<Record> Default for Report<Record> {
    fn default() -> Self {
        Self { results: Vec::new(), pictures: BTreeMap::new() }
    }
}

impl<Record: Serialize> Report<Record> {
    /// Adds a result of `maze solve --json`. If its maze could be read, the scene's endpoints and
    /// route are drawn over the thumbnail, which the queries on one maze share.
    pub fn add(&mut self, record: Record, picture: Option<(&Thumbnail, &Scene)>) {
        let thumbnail = picture.map(|(thumbnail, scene)| {
            let next = self.pictures.len();
            let picture = *self.pictures.entry(thumbnail.url.clone()).or_insert(next);
            (picture, thumbnail.overlay(scene.query.as_ref(), scene.route.as_ref()))
        });
        self.results.push(Row { record, thumbnail });
    }

    /// The page, as one file.
    pub fn html(&self, title: &str) -> String {
        let mut pictures = vec![""; self.pictures.len()];
        self.pictures.iter().for_each(|(picture, &place)| pictures[place] = picture);
        TEMPLATE.fill(title, &Data { title, pictures, results: &self.results })
    }
}
