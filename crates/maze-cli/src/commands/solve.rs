use std::{io, path::PathBuf};

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use maze_batch::{Batch, Input, Prepare, Reply, Sink};
use maze_core::Event;

use crate::{
    animate,
    args::{JobsArg, SearchArgs, inputs},
    expect,
    output::{InFile, Verdict},
    progress,
    report::Report,
    views::{Detail, Json, Listing, View},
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
    /// Print JSON Lines: a result for each maze or query, then a summary
    #[arg(long)]
    json: bool,

    /// Leave routes out
    #[arg(long)]
    no_path: bool,

    /// Show every event of the search, in order
    #[arg(long)]
    trace: bool,

    /// Add times, which differ from run to run
    #[arg(long)]
    timings: bool,

    /// Replay the search of one maze in the terminal
    #[arg(long)]
    #[arg(conflicts_with_all = ["json", "no_path", "trace", "timings", "expect", "report", "queries"])]
    animate: bool,

    /// List what differs from an earlier --json output, and exit with 1 if anything does
    #[arg(long, value_name = "BASELINE", conflicts_with_all = ["trace", "timings"])]
    expect: Option<PathBuf>,

    /// With --expect, compare routes as well as status and cost
    #[arg(long, requires = "expect", conflicts_with = "no_path")]
    expect_routes: bool,

    /// Also write one page for the whole batch
    #[arg(long, value_name = "OUT.html")]
    report: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Verdict> {
    let (batch, Args { paths, output, queries, .. }) = (batch(&args)?, args);
    if output.animate {
        return animate::run(&paths, &batch);
    }
    let others = Vec::from_iter(output.expect.iter().chain(&queries));
    let report =
        output.report.as_deref().map(|path| Report::new(path, &paths, &others)).transpose()?;
    let bar = progress::files(&paths);
    let view = view(&output, &paths, &bar)?;
    let mut outputs = Outputs { view, report, bar, keeps_paths: !output.no_path };

    let summary = batch.solve(inputs(&paths), &mut outputs);
    outputs.bar.finish_and_clear();
    let summary = summary?;
    outputs.report.map(Report::save).transpose()?;
    let verdict = outputs.view.finish(&summary)?;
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
    // A program gets a record for each maze, but a person needs telling only once.
    if !args.output.json {
        batch.settings.check()?;
    }
    Ok(batch)
}

fn view(output: &OutputArgs, paths: &[PathBuf], bar: &ProgressBar) -> Result<Box<dyn View>> {
    let detail = || Detail::new(!output.no_path);
    Ok(match &output.expect {
        Some(baseline) => expect::view(baseline, paths, output.expect_routes, output.json)?,
        None if output.json => Box::new(Json::new(bar)),
        None if output.trace => {
            bar.finish_and_clear();
            Box::new(detail())
        }
        None => {
            let is_one_file = matches!(paths, [only] if !only.is_dir());
            Box::new(Listing::new(is_one_file.then(detail), bar))
        }
    })
}

/// Passes each answer to everything that wants it.
struct Outputs {
    view: Box<dyn View>,
    report: Option<Report>,
    bar: ProgressBar,
    keeps_paths: bool,
}

impl Sink for Outputs {
    fn answer(&mut self, mut answer: Reply) -> io::Result<()> {
        match answer.record.index {
            0 => self.bar.inc(1),
            index if index % 100 == 0 => self.bar.set_message(format!("(query {index})")),
            _ => {}
        }
        if let Some(report) = &mut self.report {
            report.add(&answer);
        }
        if !self.keeps_paths {
            answer.record.drop_paths();
        }
        self.view.answer(answer)
    }

    fn event(&mut self, event: Event) -> io::Result<()> {
        self.view.event(event)
    }

    fn idle(&mut self) -> io::Result<()> {
        self.view.idle()
    }
}
