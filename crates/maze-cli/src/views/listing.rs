use std::io::{self, Write};

use indicatif::ProgressBar;
use maze_batch::{Reply, Sink};
use maze_core::Moves;
use maze_io::record::Summary;

use super::{Detail, View};
use crate::{
    output::{self, BAD, BOLD, Verdict, counted, status_style},
    sheet::Sheet,
    table::{Align, Cell},
};

const COLUMNS: [(&str, Align); 12] = [
    ("file", Align::Left),
    ("#", Align::Right),
    ("status", Align::Left),
    ("steps", Align::Right),
    ("cost", Align::Right),
    ("published", Align::Right),
    ("start", Align::Left),
    ("goal", Align::Left),
    ("closest", Align::Left),
    ("size", Align::Left),
    ("format", Align::Left),
    ("ms", Align::Right),
];

/// A table with a row for each answer. A lone answer is shown in [`Detail`] instead.
pub struct Listing {
    /// What to show a lone answer with, until a second one comes.
    detail: Option<Detail>,
    sheet: Sheet,
    /// Held back until it is known whether its file has more.
    latest: Option<Reply>,
}

impl Listing {
    pub fn new(detail: Option<Detail>, bar: &ProgressBar) -> Self {
        Self { detail, sheet: Sheet::new(&COLUMNS, bar), latest: None }
    }

    fn add(&mut self, Reply { record, maze, query }: Reply, has_more: bool) -> io::Result<()> {
        let has_cost = maze.is_some_and(|it| it.moves != Moves::Four || it.grid.has_costs())
            || record.cost != record.steps.map(|steps| steps as f64);
        let closest =
            record.closest.map(|it| format!("{} in {}", it.at, counted(it.steps, "step")));
        let row = vec![
            Cell::new(&record.file),
            Cell::maybe((has_more || record.index > 0).then_some(record.index)),
            Cell::new(record.status).styled(status_style(record.status)),
            Cell::maybe(record.steps),
            Cell::maybe(record.cost.filter(|_| has_cost).map(|cost| format!("{cost:.2}"))),
            Cell::maybe(record.published.filter(|_| record.agrees == Some(false))).styled(BAD),
            Cell::maybe(record.start),
            Cell::maybe(record.goal),
            Cell::maybe(closest),
            Cell::maybe(output::extent([record.levels, record.rows, record.cols], "x")),
            Cell::maybe(record.format),
            Cell::maybe(record.solve_ms.map(|ms| format!("{ms:.3}"))),
        ];
        let assumed = record.assumed.iter().flatten().map(|it| format!("assumed: {it}"));
        let skipped = record.reason.iter().map(|it| format!("skipped: {it}"));
        let error = query.err().filter(|error| !error.is_no_maze());
        self.sheet.push(row, assumed.chain(skipped), error.map(|error| (record.file, error)))
    }
}

impl Sink for Listing {
    fn answer(&mut self, answer: Reply) -> io::Result<()> {
        let is_same_file = answer.record.index > 0;
        let Some(previous) = self.latest.replace(answer) else { return Ok(()) };
        self.detail = None;
        self.add(previous, is_same_file)
    }
}

impl View for Listing {
    fn finish(&mut self, summary: &Summary) -> io::Result<Verdict> {
        match (self.latest.take(), &mut self.detail) {
            (Some(lone), Some(detail)) => {
                return detail.answer(lone).and_then(|()| detail.finish(summary));
            }
            (Some(last), None) => self.add(last, false)?,
            (None, _) => {}
        }
        self.sheet.finish()?;
        let prepared = summary.prepare_ms.filter(|&ms| ms > 0.0);
        let prepared = prepared.map(|ms| format!(", after {ms:.0} ms of preparation"));
        let mut out = output::styled();
        writeln!(out, "{BOLD}{summary}{BOLD:#}{}", prepared.unwrap_or_default())?;
        out.flush().map(|()| summary.into())
    }
}
