use std::collections::BTreeMap;

use serde::Serialize;

use super::template::Template;
use crate::{Plan, Scene, Thumbnail, picture::Overlay};

const TEMPLATE: Template = Template {
    body: include_str!("../../web/report/body.html"),
    style: include_str!("../../web/report/style.css"),
    scripts: &[
        include_str!("../../web/report/batch.js"),
        include_str!("../../web/report/shapes.js"),
        include_str!("../../web/report/plot.js"),
        include_str!("../../web/report/results.js"),
        include_str!("../../web/report/detail.js"),
        include_str!("../../web/report/main.js"),
    ],
};

/// The bytes that an exact picture or route may take: a thousand cells a side until the page is as
/// large as browsers open briskly, and 180 a side after that.
const AMPLE: usize = 1 << 17;
const SCANT: usize = 1 << 12;
const FULL_PAGE: usize = 32 << 20;

/// One page for a batch: totals, a plot of route lengths, and a table with thumbnails. A maze too
/// large to keep exactly is drawn as an outline, and marked as one.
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
    /// What the pictures and routes take.
    bytes: usize,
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
        Self { results: Vec::new(), pictures: BTreeMap::new(), bytes: 0 }
    }
}

impl<Record: Serialize> Report<Record> {
    /// The picture of the maze in `scene`, for the queries on it to share.
    pub fn thumbnail(&self, scene: &Scene) -> Thumbnail {
        Thumbnail::new(scene, self.allowance())
    }

    fn allowance(&self) -> usize {
        if self.bytes < FULL_PAGE { AMPLE } else { SCANT }
    }

    /// Adds a result of `maze solve --json`. If its maze could be read, the scene's endpoints and
    /// route are drawn over the thumbnail.
    pub fn add(&mut self, record: Record, picture: Option<(&Thumbnail, &Scene)>) {
        let picture = picture.filter(|(_, scene)| Plan::exists(scene.grid));
        let thumbnail = picture.map(|(thumbnail, scene)| {
            let overlay = thumbnail.overlay(scene, self.allowance());
            self.bytes += overlay.bytes();
            if !self.pictures.contains_key(&thumbnail.url) {
                self.bytes += thumbnail.url.len();
                self.pictures.insert(thumbnail.url.clone(), self.pictures.len());
            }
            (self.pictures[&thumbnail.url], overlay)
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
