use std::{io, path::PathBuf};

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use maze_batch::{Batch, Input, Prepare, Reply, Sink};
use maze_core::{Direction, Event, Feature, Grid, Route};
use maze_io::{directions, record::Cells};

use crate::{
    animate,
    args::{JobsArg, SearchArgs, SelectionArgs, inputs},
    expect,
    output::{self, InFile, Verdict},
    progress,
    records::RecordArgs,
    report::Report,
    views::{Bare, Detail, Listing, View},
};

const EXAMPLES: &str = "\
Examples:
  maze solve maze.txt                         Draw the shortest route
  maze solve mazes/                           A table for a whole directory
  maze solve maze.txt -a dfs --trace          Every advance and retreat
  maze solve grid.csv --open 1 --start 0,0    Say what the file does not
  maze solve arena.map.scen                   Check published lengths
  maze solve mazes/ --json > baseline.jsonl   Keep the answers...
  maze solve mazes/ --expect baseline.jsonl   ...and see what changes";

const FIELDS: &str = "file index status format rows cols scale start.row start.col goal.row goal.col \
    algorithm shortest steps cost turns published agrees closest.at.row closest.at.col closest.steps \
    moves assumed error reason solve_ms metres.length levels start.level goal.level start.name \
    goal.name id";

/// Solve files, directories or standard input
///
/// The format of each file follows from its content. Directories are searched recursively and
/// solved in parallel, and the answers come in sorted path order. A maze.toml beside or above a
/// file can give the flags under "Maze" by glob.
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

    /// Where there is no route, add the route to the reachable cell nearest the goal
    #[arg(long, help_heading = "Search")]
    closest: bool,

    /// Answer the queries in FILE, one start and goal to a line, on each maze
    #[arg(long, value_name = "FILE", help_heading = "Search")]
    queries: Option<PathBuf>,

    /// Whether to build an index first. auto does when the queries repay it
    #[arg(long, value_name = "WHEN", help_heading = "Search")]
    #[arg(default_value = "auto")]
    prepare: Prepare,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct OutputArgs {
    #[command(flatten)]
    records: RecordArgs,

    /// Print each route as moves: alone, or as a field of its record
    #[arg(long, value_name = "NAME", conflicts_with_all = ["animate", "expect", "trace"])]
    notation: Option<Notation>,

    /// Leave routes out
    #[arg(long)]
    no_path: bool,

    /// Show every event of the search, in order
    #[arg(long, conflicts_with = "csv")]
    trace: bool,

    /// Add times, which differ from run to run
    #[arg(long)]
    timings: bool,

    /// Replay the search of one maze in the terminal
    #[arg(long)]
    #[arg(conflicts_with_all = ["json", "csv", "no_path", "trace", "timings", "expect", "report", "queries"])]
    animate: bool,

    /// List what differs from an earlier --json output, and exit with 1 if anything does
    #[arg(long, value_name = "BASELINE", conflicts_with_all = ["csv", "trace", "timings"])]
    expect: Option<PathBuf>,

    /// With --expect, compare routes as well as status and cost
    #[arg(long, requires = "expect", conflicts_with = "no_path")]
    expect_routes: bool,

    /// Also write one page for the whole batch
    #[arg(long, value_name = "OUT.html")]
    report: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Notation {
    /// U, D, L or R for each step
    Letters,
    /// F, L and R, for a robot that starts out as --facing says
    Robot,
}

type Speller = Box<dyn Fn(&Route) -> String>;

pub fn run(args: Args) -> Result<Verdict> {
    let (mut batch, selection) = (batch(&args)?, args.selection.selection()?);
    let Args { paths, output, queries, .. } = args;
    let speller = output.notation.map(|notation| speller(notation, &mut batch)).transpose()?;
    // A program gets a record for each maze, but a person needs telling only once.
    if !output.records.are_wanted() {
        batch.settings.check()?;
    }
    if output.animate {
        return animate::run(&paths, &batch);
    }
    let others = Vec::from_iter(output.expect.iter().chain(&queries));
    let report =
        output.report.as_deref().map(|path| Report::new(path, &paths, &others)).transpose()?;
    let bar = progress::files(&paths, &selection);
    let view = view(&output, &paths, &bar)?;
    let mut outputs =
        Outputs { view, report, bar, speller, keeps_paths: !output.no_path && !output.records.csv };

    let summary = batch.solve(inputs(&paths, &selection), &mut outputs);
    outputs.bar.finish_and_clear();
    let summary = summary?;
    outputs.report.map(Report::save).transpose()?;
    let verdict = outputs.view.finish(&summary)?;
    if let Some(name @ ("csv" | "json")) =
        batch.settings.read.format.as_deref().filter(|_| summary.errors > 0)
    {
        output::note(format_args!(
            "tip: --format says how to read the mazes; to print {name}, give --{name}"
        ));
    }
    if summary.answered() == 0 && output.expect.is_none() {
        bail!("no mazes were found");
    }
    Ok(verdict)
}

fn batch(args: &Args) -> Result<Batch> {
    let queries = args.queries.as_ref().map(Input::named);
    if queries.as_ref().is_some_and(Input::is_stdin) && args.paths.contains(&"-".into()) {
        bail!("standard input cannot hold both the maze and the queries");
    }
    let batch = Batch {
        spells_routes: args.output.notation.is_some(),
        settings: args.search.settings()?,
        queries: queries.map(|file| file.bytes().in_file(&file.name())).transpose()?,
        index: args.index,
        prepare: args.prepare,
        closest: args.closest,
        trace: args.output.trace,
        timings: args.output.timings,
        jobs: args.jobs.jobs,
    };
    batch.check()?;
    Ok(batch)
}

fn speller(notation: Notation, Batch { settings, .. }: &mut Batch) -> Result<Speller> {
    if notation == Notation::Letters {
        return Ok(Box::new(directions::letters));
    }
    let facing: Direction = settings
        .turns
        .facing
        .context("a robot's moves depend on how it starts; give --facing DIR")?;
    // Here a heading is of use even to a search that has none.
    let counts_turns = settings.turns.fewest_turns || settings.turns.turn_cost.is_some();
    if !counts_turns
        && !settings.algorithm()?.is_some_and(|search| search.supports(Feature::Facing))
    {
        settings.turns.facing = None;
    }
    Ok(Box::new(move |route| directions::robot(route, facing)))
}

fn view(output: &OutputArgs, paths: &[PathBuf], bar: &ProgressBar) -> Result<Box<dyn View>> {
    let detail = || Detail::new(!output.no_path);
    let is_one_file = matches!(paths, [only] if !only.is_dir());
    if let Some(baseline) = &output.expect {
        return expect::view(baseline, paths, output.expect_routes, output.records.json);
    }
    Ok(match output.records.open(FIELDS)? {
        Some(records) => {
            records.replace(bar);
            Box::new(records)
        }
        None if output.notation.is_some() => {
            bar.finish_and_clear();
            Box::new(Bare { out: output::raw(), names_files: !is_one_file })
        }
        None if output.trace => {
            bar.finish_and_clear();
            Box::new(detail())
        }
        None => Box::new(Listing::new(is_one_file.then(detail), bar)),
    })
}

/// Passes each answer to everything that wants it.
struct Outputs {
    view: Box<dyn View>,
    report: Option<Report>,
    bar: ProgressBar,
    speller: Option<Speller>,
    keeps_paths: bool,
}

impl Sink for Outputs {
    fn answer(&mut self, mut answer: Reply) -> io::Result<()> {
        progress::advance(&self.bar, &answer.record.file, answer.record.index);
        match answer.record.index {
            0 => {}
            index if index % 100 == 0 => self.bar.set_message(format!("(query {index})")),
            _ => {}
        }
        if let Some(report) = &mut self.report {
            report.add(&answer);
        }
        if let Some((spell, route)) =
            self.speller.as_ref().zip(answer.record.path.as_ref().and_then(Cells::route))
        {
            answer.record.moves = Some(spell(route));
        }
        if !self.keeps_paths {
            answer.record.drop_paths();
        }
        self.view.answer(answer)
    }

    fn event(&mut self, event: Event, grid: &Grid) -> io::Result<()> {
        self.view.event(event, grid)
    }

    fn idle(&mut self) -> io::Result<()> {
        self.view.idle()
    }
}
