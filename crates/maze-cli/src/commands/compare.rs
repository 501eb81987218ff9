use std::io::{self, Write};

use anyhow::Result;
use indicatif::ProgressIterator;
use maze_core::{compare, compare_orders};
use maze_io::{
    printable,
    record::{SCHEMA, Status, TrialRecord, write_line},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    args::{OneMaze, SearchArgs},
    output::{self, DIM, InFile, Verdict, status_style},
    progress,
    table::{Align, Cell, Table},
};

const EXAMPLES: &str = "\
Examples:
  maze compare maze.txt                      Every algorithm that applies
  maze compare maze.txt --moves 8 --json     The same with diagonals, as JSON Lines
  maze compare maze.txt --all-orders         dfs under each direction priority";

const COLUMNS: [(&str, Align); 9] = [
    ("algorithm", Align::Left),
    ("order", Align::Left),
    ("status", Align::Left),
    ("steps", Align::Right),
    ("cost", Align::Right),
    ("excess", Align::Right),
    ("turns", Align::Right),
    ("visited", Align::Right),
    ("retreats", Align::Right),
];

/// Run every applicable algorithm on one maze, side by side
///
/// Excess is the cost over the best route's. Visited counts the cells that a search entered,
/// expanded or filled, and retreats its steps back the way it had come. --algorithm runs one alone.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    file: OneMaze,
    #[command(flatten)]
    search: SearchArgs,

    /// Run dfs, or the --algorithm, under each of the 24 direction priorities
    #[arg(long, help_heading = "Search", conflicts_with = "order")]
    all_orders: bool,

    /// Print JSON Lines: a trial for each algorithm, then a summary
    #[arg(long, help_heading = "Output")]
    json: bool,
}

/// The last line of `maze compare --json`.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename = "summary")]
pub struct SummaryRecord<'a> {
    schema: u32,
    file: &'a str,
    assumed: &'a [String],
}

pub fn run(args: Args) -> Result<Verdict> {
    let settings = args.search.settings()?;
    let (maze, file) = (args.file.read(&settings)?, args.file.path.to_string_lossy());
    let run = if args.all_orders { compare_orders } else { compare };
    let trials = run(&maze.grid, &settings.options(&maze)?, maze.query().in_file(&file)?);
    let trials = trials.in_file(&file)?;
    let count = trials.len();
    let bar = progress::bar("searches", move || count);
    let records: Vec<TrialRecord> = trials.progress_with(bar).map(Into::into).collect();

    if args.json {
        let mut out = output::raw();
        records.iter().try_for_each(|record| write_line(&mut out, record))?;
        write_line(
            &mut out,
            &SummaryRecord { schema: SCHEMA, file: &file, assumed: &maze.assumed },
        )?;
        out.flush()?;
    } else {
        write_table(&records, args.all_orders || settings.search.order.is_some(), &maze.assumed)?;
        for TrialRecord { algorithm, error, .. } in &records {
            error.iter().for_each(|why| output::note(format!("{algorithm}: {why}")));
        }
    }
    let any_is = |status: Status| records.iter().any(|record| record.status == status);
    Ok(match (any_is(Status::Error), any_is(Status::Solved)) {
        (true, _) => Verdict::Bad,
        (false, true) => Verdict::Right,
        (false, false) => Verdict::Wrong,
    })
}

fn write_table(records: &[TrialRecord], has_orders: bool, assumed: &[String]) -> io::Result<()> {
    let (mut out, mut table) = (output::styled(), Table::new(&COLUMNS));
    let has_costs = records.iter().any(|trial| trial.cost != trial.steps.map(|steps| steps as f64));
    let is_whole = records.iter().flat_map(|trial| trial.cost).all(|cost| cost.fract() == 0.0);
    let decimals = if is_whole { 0 } else { 2 };
    for record in records {
        table.push([
            Cell::new(record.algorithm),
            Cell::maybe(record.order.as_ref().filter(|_| has_orders)),
            Cell::new(record.status).styled(status_style(record.status)),
            Cell::maybe(record.steps),
            Cell::maybe(record.cost.filter(|_| has_costs).map(|cost| format!("{cost:.decimals$}"))),
            Cell::maybe(record.excess.map(|excess| format!("{excess:.decimals$}"))),
            Cell::maybe(record.turns),
            Cell::maybe(record.visited),
            Cell::maybe(record.retreats),
        ]);
    }
    table.drain(&mut out)?;
    assumed
        .iter()
        .try_for_each(|line| writeln!(out, "{DIM}assumed: {}{DIM:#}", printable(line)))?;
    out.flush()
}
