use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, bail};
use maze_batch::compare::{Contest, Heat, Standings};
use maze_io::{
    printable,
    record::{Record, ResultRecord, SCHEMA, TrialRecord},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    args::{JobsArg, SearchArgs, SelectionArgs, inputs},
    output::{self, BOLD, DIM, Verdict, counted, status_style},
    progress,
    records::{RecordArgs, Records},
    table::{
        Align::{self, Left, Right},
        Cell, Table,
    },
};

const EXAMPLES: &str = "\
Examples:
  maze compare maze.txt                      Every algorithm that applies
  maze compare mazes/ --timings              A summary for each algorithm
  maze compare maze.txt --moves 8 --json     The same with diagonals, as JSON Lines
  maze compare maze.txt --all-orders         dfs under each direction priority";

const FIELDS: &str = "file index algorithm order status shortest steps cost excess turns visited \
    retreats error reason solve_ms";

const TRIALS: [(&str, Align); 10] = [
    ("algorithm", Left),
    ("order", Left),
    ("status", Left),
    ("steps", Right),
    ("cost", Right),
    ("excess", Right),
    ("turns", Right),
    ("visited", Right),
    ("retreats", Right),
    ("ms", Right),
];

const STANDINGS: [(&str, Align); 10] = [
    ("algorithm", Left),
    ("order", Left),
    ("mazes", Right),
    ("solved", Right),
    ("optimal", Right),
    ("gave up", Right),
    ("errors", Right),
    ("mean excess", Right),
    ("mean visited", Right),
    ("ms", Right),
];

/// Run every applicable algorithm side by side, on one maze or many
///
/// Excess is the cost over the best route's. Visited counts the cells that a search entered,
/// expanded or filled, and retreats its steps back the way it had come. --algorithm runs one alone.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files, directories, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    jobs: JobsArg,

    /// Take only this one of each file's mazes or queries, from 0
    #[arg(long, value_name = "N", help_heading = "Maze")]
    index: Option<usize>,

    #[command(flatten)]
    search: SearchArgs,

    /// Run dfs, or the --algorithm, under each of the 24 direction priorities
    #[arg(long, help_heading = "Search", conflicts_with = "order")]
    all_orders: bool,

    #[command(flatten)]
    records: RecordArgs,

    /// Add times, which differ from run to run
    #[arg(long, help_heading = "Output")]
    timings: bool,
}

/// The last line of `maze compare --json`.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename = "summary")]
pub struct SummaryRecord<'a> {
    schema: u32,
    /// The file, if one maze was named.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    /// What that file did not state.
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed: Option<&'a [String]>,
    /// The totals, if there were more.
    #[serde(flatten)]
    standings: Option<&'a Standings>,
}

pub fn run(args: Args) -> Result<Verdict> {
    let Args { ref paths, index, all_orders, timings, .. } = args;
    let (settings, selection) = (args.search.settings()?, args.selection.selection()?);
    let has_orders = all_orders || settings.search.order.is_some();
    let contest = Contest { settings, all_orders, timings, index, jobs: args.jobs.jobs };
    let (mut records, bar) = (args.records.open(FIELDS)?, progress::files(paths, &selection));
    records.iter().for_each(|out| out.replace(&bar));
    let (mut first, mut count) = (None, 0);
    let standings = contest.run(inputs(paths, &selection), |heat| {
        progress::advance(&bar, &heat.file, heat.index);
        if let Some(error) = heat.trials.as_ref().err().filter(|error| !error.is_no_maze()) {
            bar.suspend(|| output::complain(&heat.file, error));
        }
        records.iter_mut().try_for_each(|out| write_records(out, &heat))?;
        first.get_or_insert(heat);
        count += 1;
        Ok(())
    })?;
    bar.finish_and_clear();
    let only = first.filter(|_| count == 1 && !paths[0].is_dir());
    match (&mut records, &only) {
        (Some(out), _) => out.finish(&SummaryRecord {
            schema: SCHEMA,
            file: only.as_ref().map(|heat| &*heat.file),
            assumed: only.as_ref().map(|heat| &*heat.assumed),
            standings: only.is_none().then_some(&standings),
        })?,
        (None, Some(Heat { trials: Ok(trials), assumed, .. })) => {
            write_table(trials, has_orders, assumed)?
        }
        (None, Some(_)) => {}
        (None, None) => write_standings(&standings, has_orders)?,
    }
    let has_failed = standings.algorithms.iter().any(|standing| standing.errors > 0);
    Ok(match standings {
        Standings { mazes: 0, errors: 0, .. } => bail!("no mazes were found"),
        Standings { errors, .. } if errors > 0 || has_failed => Verdict::Bad,
        Standings { unsolved: 0, .. } => Verdict::Right,
        _ => Verdict::Wrong,
    })
}

fn write_records(out: &mut Records, Heat { file, index, trials, .. }: &Heat) -> io::Result<()> {
    match trials {
        Ok(trials) => trials.iter().try_for_each(|trial| out.write(trial)),
        Err(error) => {
            let unread =
                ResultRecord { file: file.clone(), index: *index, ..ResultRecord::failed(error) };
            out.write(&Record::from(&unread))
        }
    }
}

fn write_standings(standings: &Standings, has_orders: bool) -> io::Result<()> {
    let (mut out, mut table) = (output::styled(), Table::new(&STANDINGS));
    let mean = |sum: f64, count: usize| (count > 0).then(|| format!("{:.1}", sum / count as f64));
    let if_any = |count: usize| Cell::maybe((count > 0).then_some(count));
    for standing in &standings.algorithms {
        table.push([
            Cell::new(standing.algorithm),
            Cell::maybe(standing.order.as_ref().filter(|_| has_orders)),
            Cell::new(standing.mazes),
            Cell::new(standing.solved),
            Cell::new(standing.optimal),
            if_any(standing.gave_up),
            if_any(standing.errors),
            Cell::maybe(mean(standing.excess, standing.solved)),
            Cell::maybe(standing.visited.and_then(|cells| mean(cells as f64, standing.mazes))),
            Cell::maybe(standing.solve_ms.map(|ms| format!("{ms:.3}"))),
        ]);
    }
    table.drain(&mut out)?;
    let &Standings { mazes, assuming, unsolved, errors, skipped, .. } = standings;
    let others = [
        (unsolved, "with no route found"),
        (assuming, "read with assumptions"),
        (errors, "not read"),
        (skipped, "skipped"),
    ];
    let others = others
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!(", {count} {what}"));
    writeln!(out, "\n{BOLD}{}{BOLD:#}{}", counted(mazes, "maze"), String::from_iter(others))?;
    out.flush()
}

fn write_table(records: &[TrialRecord], has_orders: bool, assumed: &[String]) -> io::Result<()> {
    let (mut out, mut table) = (output::styled(), Table::new(&TRIALS));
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
            Cell::maybe(record.solve_ms.map(|ms| format!("{ms:.3}"))),
        ]);
    }
    table.drain(&mut out)?;
    assumed
        .iter()
        .try_for_each(|line| writeln!(out, "{DIM}assumed: {}{DIM:#}", printable(line)))?;
    out.flush()?;
    for TrialRecord { algorithm, error, .. } in records {
        error.iter().for_each(|why| output::note(format!("{algorithm}: {why}")));
    }
    Ok(())
}
