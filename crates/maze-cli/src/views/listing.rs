use std::io::{self, Write};

use indicatif::ProgressBar;
use maze_batch::{Answer, Sink};
use maze_io::{
    Error, printable,
    record::{ResultRecord, Summary},
};

use super::{Detail, View};
use crate::{
    output::{self, BAD, BOLD, DIM, Verdict, status_style},
    table::{Align, Cell, Table},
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
    ("size", Align::Left),
    ("format", Align::Left),
    ("ms", Align::Right),
    ("notes", Align::Left),
];

/// A table with a row for each answer. A lone answer is shown in [`Detail`] instead.
pub struct Listing {
    /// What to show a lone answer with, until a second one comes.
    detail: Option<Detail>,
    bar: ProgressBar,
    first: Option<Answer>,
    /// The block of the table that is not yet written.
    records: Vec<ResultRecord>,
    errors: Vec<(String, Error)>,
}

impl Listing {
    pub fn new(detail: Option<Detail>, bar: &ProgressBar) -> Self {
        Self { detail, bar: bar.clone(), first: None, records: Vec::new(), errors: Vec::new() }
    }

    fn add(&mut self, Answer { mut record, query, .. }: Answer) {
        if let Some(error) = query.err().filter(|error| !error.is_no_maze) {
            self.errors.push((record.file.clone(), error));
        }
        record.drop_paths();
        self.records.push(record);
    }

    fn write_block(&mut self) -> io::Result<()> {
        let (mut out, mut table, mut notes) = (output::styled(), Table::new(&COLUMNS), Vec::new());
        let records = std::mem::take(&mut self.records);
        let has_costs = records.iter().any(|it| it.cost != it.steps.map(|steps| steps as f64));
        for (row, record) in records.iter().enumerate() {
            let is_numbered = records.get(row + 1).is_some_and(|next| next.index > 0);
            let size = record.rows.zip(record.cols).map(|(rows, cols)| format!("{rows}x{cols}"));
            table.push([
                Cell::new(&record.file),
                Cell::maybe((is_numbered || record.index > 0).then_some(record.index)),
                Cell::new(record.status).styled(status_style(record.status)),
                Cell::maybe(record.steps),
                Cell::maybe(record.cost.filter(|_| has_costs).map(|cost| format!("{cost:.2}"))),
                Cell::maybe(record.published.filter(|_| record.agrees == Some(false))).styled(BAD),
                Cell::maybe(record.start),
                Cell::maybe(record.goal),
                Cell::maybe(size),
                Cell::maybe(record.format.as_ref()),
                Cell::maybe(record.solve_ms.map(|ms| format!("{ms:.3}"))),
                Cell::new(footnotes(record, &mut notes)).styled(DIM),
            ]);
        }
        table.drain(&mut out)?;
        writeln!(out)?;
        for (number, note) in (1..).zip(&notes) {
            writeln!(out, "{DIM}[{number}] {}{DIM:#}", printable(note))?;
        }
        if !notes.is_empty() {
            writeln!(out)?;
        }
        out.flush()?;
        self.errors.drain(..).for_each(|(file, error)| output::complain(&file, &error));
        Ok(())
    }
}

/// The marks for what `record` has to add, whose words are put in `notes` if they are new.
fn footnotes(record: &ResultRecord, notes: &mut Vec<String>) -> String {
    let assumed = record.assumed.iter().flatten().map(|it| format!("assumed: {it}"));
    let skipped = record.reason.iter().map(|it| format!("skipped: {it}"));
    let mark = |note: String| {
        let place = notes.iter().position(|known| *known == note).unwrap_or(notes.len());
        if place == notes.len() {
            notes.push(note);
        }
        format!("[{}]", place + 1)
    };
    let marks: String = assumed.chain(skipped).map(mark).collect();
    match &record.closest {
        Some(it) => format!("closest {} in {} {marks}", it.at, it.steps).trim_end().into(),
        None => marks,
    }
}

impl Sink for Listing {
    fn answer(&mut self, answer: Answer) -> io::Result<()> {
        if let Some(first) = self.first.take() {
            self.detail = None;
            self.add(first);
        }
        if self.records.len() == Table::BLOCK {
            self.bar.clone().suspend(|| self.write_block())?;
        }
        match self.detail {
            Some(_) => self.first = Some(answer),
            None => self.add(answer),
        }
        Ok(())
    }
}

impl View for Listing {
    fn finish(&mut self, summary: &Summary) -> io::Result<Verdict> {
        if let (Some(detail), Some(lone)) = (&mut self.detail, self.first.take()) {
            detail.answer(lone)?;
            return detail.finish(summary);
        }
        if !self.records.is_empty() {
            self.write_block()?;
        }
        let prepared = summary.prepare_ms.filter(|&ms| ms > 0.0);
        let prepared = prepared.map(|ms| format!(", after {ms:.0} ms of preparation"));
        let mut out = output::styled();
        writeln!(out, "{BOLD}{summary}{BOLD:#}{}", prepared.unwrap_or_default())?;
        out.flush().map(|()| summary.into())
    }
}
