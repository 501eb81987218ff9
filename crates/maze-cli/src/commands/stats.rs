use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, bail};
use maze_batch::Selection;
use maze_batch::stats::{Described, Distribution, Figures, Place, StatsLine, StatsSummary, Survey};
use maze_io::printable;

use crate::{
    args::{JobsArg, MazeArgs, SelectionArgs, inputs},
    output::{self, BAD, BOLD, DIM, Verdict},
    progress,
    records::{RecordArgs, Records},
    sheet::Sheet,
    table::{
        Align::{self, Left, Right},
        Cell, Table,
    },
};

const EXAMPLES: &str = "\
Examples:
  maze stats maze.txt                  Every figure of one maze
  maze stats mazes/                    A table, distributions and duplicates
  maze stats train/ test/ --symmetry   Find mazes that are the same when turned over
  maze stats field.map --moves 4       The graph follows the moves
  maze stats mazes/ --json             One JSON line for each maze, then a summary";

const FIELDS: &str = "file index status format rows cols vertices edges components loops dead_ends \
    junctions perfect solvable steps cost shortest_routes decisions no_endpoints fingerprint assumed \
    error reason levels directed simple complete bipartite id";

const COLUMNS: [(&str, Align); 11] = [
    ("file", Left),
    ("size", Left),
    ("vertices", Right),
    ("edges", Right),
    ("components", Right),
    ("loops", Right),
    ("dead ends", Right),
    ("junctions", Right),
    ("steps", Right),
    ("decisions", Right),
    ("routes", Right),
];

/// Describe mazes as graphs, and find duplicates
///
/// The vertices are the open cells and the edges are the legal moves. Duplicates have the same walls
/// and weights, whatever their formats and endpoints. A maze with no route is described like any
/// other, so the exit status is 0 unless a file cannot be read.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files, directories, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Count a maze's rotations and reflections as its duplicates
    #[arg(long)]
    symmetry: bool,

    #[command(flatten)]
    records: RecordArgs,

    /// Leave out the line for each maze
    #[arg(long, help_heading = "Output", conflicts_with = "csv")]
    summary: bool,

    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    maze: MazeArgs,
}

pub fn run(args: Args) -> Result<Verdict> {
    let survey = Survey {
        settings: args.maze.settings(Default::default())?,
        symmetry: args.symmetry,
        jobs: args.jobs.jobs,
    };
    let selection = args.selection.selection()?;
    let summary = match args.records.open(FIELDS)? {
        Some(out) => as_records(&survey, &args, &selection, out),
        None => as_text(&survey, &args, &selection),
    }?;
    match (summary.described, summary.errors) {
        (0, 0) => bail!("no mazes were found"),
        (_, 0) => Ok(Verdict::Right),
        _ => Ok(Verdict::Bad),
    }
}

fn as_records(
    survey: &Survey,
    args: &Args,
    selection: &Selection,
    mut out: Records,
) -> io::Result<StatsSummary> {
    let bar = progress::files(&args.paths, selection);
    out.replace(&bar);
    let summary = survey.run(inputs(&args.paths, selection), |Described { record, .. }| {
        let is_shown = !args.summary || record.error.is_some();
        progress::advance(&bar, &record.file, record.index);
        if is_shown { out.write(&StatsLine::Stats(record.into())) } else { Ok(()) }
    })?;
    out.finish(&StatsLine::Summary(summary.clone())).map(|()| summary)
}

fn as_text(survey: &Survey, args: &Args, selection: &Selection) -> io::Result<StatsSummary> {
    let bar = progress::files(&args.paths, selection);
    // The latest record waits, since a maze that turns out to be alone is shown in full.
    let (mut sheet, mut latest, mut count) = (Sheet::new(&COLUMNS, &bar), None, 0);
    let summary = survey.run(inputs(&args.paths, selection), |described| {
        progress::advance(&bar, &described.record.file, described.record.index);
        count += 1;
        let is_shown = !args.summary || described.record.error.is_some();
        let earlier = if is_shown { latest.replace(described) } else { None };
        earlier.map_or(Ok(()), |earlier| add_row(&mut sheet, earlier))
    })?;
    let is_alone = count == 1 && !args.paths[0].is_dir();
    match latest {
        Some(only) if is_alone => {
            sheet.finish()?;
            in_full(only)?;
        }
        latest => {
            latest.map_or(Ok(()), |last| add_row(&mut sheet, last))?;
            sheet.finish()?;
            totals(&summary)?;
        }
    }
    Ok(summary)
}

fn add_row(sheet: &mut Sheet, Described { record, error }: Described) -> io::Result<()> {
    let mut row = vec![Cell::new(Place { file: record.file.clone(), index: record.index })];
    let mut notes = Vec::from_iter(record.reason.map(|it| format!("skipped: {it}")));
    if let Some(figures) = record.figures {
        row.push(Cell::maybe(output::extent([figures.levels, figures.rows, figures.cols], "x")));
        row.extend(figures.counts().map(|(_, count)| Cell::maybe(count)));
        row.push(Cell::maybe(figures.shortest_routes.map(|digits| abridged(&digits, 9))));
        notes.extend(figures.assumed.iter().map(|it| format!("assumed: {it}")));
        notes.extend(figures.no_endpoints.map(|it| format!("no endpoints: {it}")));
    }
    let error = error.filter(|error| !error.is_no_maze()).map(|error| (record.file, error));
    row.extend(error.is_some().then(|| Cell::new("error").styled(BAD)));
    row.resize_with(COLUMNS.len(), || Cell::new(""));
    sheet.push(row, notes.into_iter(), error)
}

fn in_full(Described { record, error }: Described) -> io::Result<()> {
    error.inspect(|error| output::complain(&record.file, error));
    let Some(figures) = record.figures else { return Ok(()) };
    let (mut out, &Figures { ref format, levels, rows, cols, .. }) = (output::styled(), &figures);
    let size = output::extent([levels, rows, cols], " x ")
        .map_or("a graph".into(), |size| size + " cells");
    writeln!(out, "{BOLD}{}{BOLD:#}: {format}, {size}", printable(&record.file))?;

    let yes_or_no = |truth: bool| String::from(if truth { "yes" } else { "no" });
    let counts = figures.counts().map(|(name, count)| (name, count.map(|it| it.to_string())));
    let cost = figures.cost.filter(|&cost| Some(cost) != figures.steps.map(|steps| steps as f64));
    let others = [
        ("cost", cost.map(|cost| cost.to_string())),
        ("shortest routes", figures.shortest_routes.map(|digits| abridged(&digits, 80))),
        ("perfect", Some(yes_or_no(figures.perfect))),
        ("directed", figures.directed.map(yes_or_no)),
        ("simple", figures.simple.map(yes_or_no)),
        ("complete", figures.complete.map(yes_or_no)),
        ("bipartite", figures.bipartite.map(yes_or_no)),
        ("solvable", figures.solvable.map(yes_or_no)),
        ("no endpoints", figures.no_endpoints),
        ("fingerprint", Some(figures.fingerprint)),
    ];
    let assumed = figures.assumed.into_iter().map(|it| ("assumed", Some(it)));
    for (name, value) in counts.into_iter().chain(others).chain(assumed) {
        if let Some(value) = value {
            writeln!(out, "  {DIM}{:17}{DIM:#}{}", name.replace('_', " "), printable(&value))?;
        }
    }
    out.flush()
}

fn totals(summary: &StatsSummary) -> io::Result<()> {
    let mut out = output::styled();
    let numbers = ["min", "25%", "median", "75%", "max", "mean"].map(|name| (name, Right));
    let mut table = Table::new(&[&[("figure", Left)], &numbers[..], &[("spread", Left)]].concat());
    for (name, _) in Figures::default().counts() {
        let Some(spread) = summary.distributions.get(name) else { continue };
        let mut row = vec![Cell::new(name.replace('_', " "))];
        row.extend([spread.min, spread.q1, spread.median, spread.q3, spread.max].map(Cell::new));
        row.extend([format!("{:.1}", spread.mean), sparkline(spread)].map(Cell::new));
        table.push(row);
    }
    if summary.described > 0 {
        table.drain(&mut out)?;
        writeln!(out)?;
    }
    for same in &summary.duplicates {
        writeln!(out, "{BOLD}the same maze, {} times{BOLD:#}", same.mazes.len())?;
        for place in &same.mazes {
            writeln!(out, "  {}", printable(&place.to_string()))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{BOLD}{summary}{BOLD:#}")?;
    out.flush()
}

fn sparkline(Distribution { histogram, .. }: &Distribution) -> String {
    const HEIGHTS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let tallest = histogram.iter().copied().max().unwrap_or(1);
    histogram.iter().map(|count| HEIGHTS[(count * 8).div_ceil(tallest)]).collect()
}

/// A number of more than `most` digits is cut to its first three.
fn abridged(digits: &str, most: usize) -> String {
    match digits.len() {
        length if length <= most => digits.into(),
        length => format!("{}.{}e{}", &digits[..1], &digits[1..3], length - 1),
    }
}
