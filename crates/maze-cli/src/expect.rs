//! The view of `maze solve --expect`: what differs from a baseline.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use maze_batch::{
    Reply, Sink,
    expect::{Changes, Difference, Moved, Totals, Watch},
};
use maze_io::{
    printable,
    record::{SCHEMA, Summary, write_line},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    output::{self, BOLD, DIM, InFile, Verdict, WARN, counted},
    table::{Align, Cell, Table},
    views::View,
};

const COLUMNS: [(&str, Align); 6] = [
    ("file", Align::Left),
    ("#", Align::Right),
    ("difference", Align::Left),
    ("baseline", Align::Left),
    ("now", Align::Left),
    ("notes", Align::Left),
];

pub fn view(baseline: &Path, paths: &[PathBuf], routes: bool, json: bool) -> Result<Box<dyn View>> {
    // A mistyped path is a bad argument, not a folder whose mazes have all vanished.
    for path in paths {
        if path != Path::new("-") {
            path.metadata().in_file(&path.to_string_lossy())?;
        } else if path == baseline {
            bail!("standard input cannot hold both the maze and the baseline");
        }
    }
    let watch = Watch::open(baseline, routes).in_file(&baseline.to_string_lossy())?;
    Ok(Box::new(Expect { watch, json }))
}

struct Expect {
    watch: Watch,
    json: bool,
}

/// The last line of `maze solve --expect --json`.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename = "summary")]
pub struct SummaryRecord<'a> {
    schema: u32,
    #[serde(flatten)]
    totals: Totals,
    #[serde(skip_serializing_if = "Option::is_none")]
    moved: Option<&'a Moved>,
}

impl Sink for Expect {
    fn answer(&mut self, answer: Reply) -> io::Result<()> {
        self.watch.answer(answer)
    }
}

impl View for Expect {
    fn finish(&mut self, _: &Summary) -> io::Result<Verdict> {
        let changes = std::mem::take(&mut self.watch).changes();
        let written = if self.json { write_json(&changes) } else { write_table(&changes) };
        // A pipe that closes early, as into `head`, must not turn a regression into a pass.
        written
            .or_else(|it| if it.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(it) })?;
        Ok(if changes.differences.is_empty() { Verdict::Right } else { Verdict::Wrong })
    }
}

fn write_json(Changes { differences, totals, moved }: &Changes) -> io::Result<()> {
    let mut out = output::raw();
    differences.iter().try_for_each(|difference| write_line(&mut out, difference))?;
    write_line(
        &mut out,
        &SummaryRecord { schema: SCHEMA, totals: *totals, moved: moved.as_ref() },
    )?;
    out.flush()
}

fn write_table(Changes { differences, totals, moved }: &Changes) -> io::Result<()> {
    let (mut out, mut table) = (output::styled(), Table::new(&COLUMNS));
    let is_numbered = differences.iter().any(|difference| difference.index > 0);
    for difference @ Difference { file, index, change, before, after } in differences {
        let shared = difference.shared_steps().map(|steps| counted(steps, "step"));
        let error = || after.as_ref()?.error.clone();
        table.push([
            Cell::new(file),
            Cell::maybe(is_numbered.then_some(index)),
            Cell::new(change).styled(WARN),
            Cell::maybe(before.as_ref()),
            Cell::maybe(after.as_ref()),
            Cell::maybe(
                shared.map(|steps| format!("the routes part after {steps}")).or_else(error),
            ),
        ]);
    }
    table.drain(&mut out)?;
    if !differences.is_empty() {
        writeln!(out)?;
    }
    if let Some(Moved { from, to }) = moved {
        let [from, to] = [from, to].map(|it| printable(if it.is_empty() { "./" } else { it }));
        writeln!(out, "{DIM}assumed: the baseline's {from} is now {to}{DIM:#}")?;
    }
    writeln!(out, "{BOLD}{totals}{BOLD:#}")?;
    out.flush()
}
