use std::{
    io::{self, Write},
    path::PathBuf,
    slice,
};

use anstyle::Style;
use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser};
use maze_batch::{
    Input, TurnOptions,
    check::{CheckLine, CheckRecord, CheckStatus, CheckSummary, Graded, Grader},
};
use maze_io::{answer::Notation, printable, record::write_line};

use crate::{
    args::{JobsArg, MazeArgs},
    output::{self, BAD, BOLD, DIM, GOOD, Verdict, WARN},
    progress,
    sheet::Sheet,
    table::{Align::Left, Cell},
};

const EXAMPLES: &str = "\
Examples:
  maze check maze.txt route.txt                Is it a legal shortest route?
  echo DDRRR | maze check maze.txt -           A route on standard input
  maze check maze.txt dfs.txt --any-route      Legal is enough
  maze check contest.maz run.txt --facing up   A robot's F, L and R
  maze check maze.txt xy.csv --notation xy     Say what the answer does not
  maze check maze.txt students/                Every answer to one maze
  maze check mazes/ answers/ --json            Pair two directories by name";

/// Grade somebody's route, or a directory of them
///
/// An answer is letters (UDLR or NESW), words, arrows, a robot's moves, coordinates, JSON, the maze
/// with the route marked on it, or the words "no route". The exit status is 0 only if every answer
/// is right, 1 if one is wrong or missing, and 2 if one cannot be read.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The maze, a directory of mazes, or - for standard input
    #[arg(value_name = "MAZE")]
    mazes: PathBuf,

    /// The answer, a directory of answers (named like the mazes, if several), or - for standard input
    #[arg(value_name = "ROUTE")]
    answers: PathBuf,

    /// Accept any legal route to the goal, however long
    #[arg(long)]
    any_route: bool,

    /// How the answer is written, where that is ambiguous
    #[arg(long, value_name = "NAME", value_parser = notations(), ignore_case = true)]
    notation: Option<String>,

    /// Which of the file's mazes or queries, from 0, if it has several
    #[arg(long, value_name = "N", help_heading = "Maze")]
    index: Option<usize>,

    /// Print JSON Lines: a record for each answer, then a summary
    #[arg(long, help_heading = "Output")]
    json: bool,

    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    turns: TurnOptions,
}

fn notations() -> PossibleValuesParser {
    Notation::ALL.map(|it| PossibleValue::new(it.name()).help(it.about())).into()
}

pub fn run(args: Args) -> Result<Verdict> {
    let grader = Grader {
        settings: args.maze.settings(args.turns.clone())?,
        notation: args.notation.as_deref().map(str::parse).transpose()?,
        any_route: args.any_route,
        index: args.index,
        jobs: args.jobs.jobs,
    };
    let summary = match [&args.mazes, &args.answers].map(|path| path.is_dir()) {
        [false, false] => one(&grader, &args)?,
        [_, true] => many(&grader, &args)?,
        [true, false] => bail!("{} is not a directory of answers", args.answers.display()),
    };
    if args.json {
        output::print_record(&CheckLine::Summary(summary))?;
    }
    Ok(match summary.errors {
        _ if summary.mazes() == 0 && args.answers.is_dir() && !args.mazes.is_dir() => {
            bail!("no answers were found")
        }
        _ if summary.mazes() == 0 => bail!("no mazes were found"),
        0 if summary.right == summary.mazes() => Verdict::Right,
        0 => Verdict::Wrong,
        _ => Verdict::Bad,
    })
}

fn one(grader: &Grader, args: &Args) -> Result<CheckSummary> {
    let (maze, answer) = (Input::named(&args.mazes), Input::named(&args.answers));
    if maze.is_stdin() && answer.is_stdin() {
        bail!("standard input cannot hold both the maze and the answer");
    }
    let Graded { record, error } = grader.grade_file(&maze, &answer);
    let mut summary = CheckSummary::default();
    summary.add(record.status);
    match error {
        _ if args.json => output::print_record(&CheckLine::Check(record.into()))?,
        Some((file, error)) => output::complain(&file, &error),
        None => describe(&record)?,
    }
    Ok(summary)
}

fn describe(record: &CheckRecord) -> io::Result<()> {
    let (mut out, style) = (output::styled(), style(record.status));
    writeln!(out, "{style}{}{style:#}: {}", record.status, record.message)?;
    let notation = record.notation.iter().map(|notation| ("read as", notation));
    for (label, text) in notation.chain(record.assumed.iter().map(|it| ("assumed", it))) {
        writeln!(out, "  {DIM}{label:9}{DIM:#}{}", printable(text))?;
    }
    out.flush()
}

fn many(grader: &Grader, args: &Args) -> Result<CheckSummary> {
    let Args { mazes, answers, .. } = args;
    let is_one_maze = !mazes.is_dir();
    let grade = |sink: &mut dyn FnMut(Graded) -> io::Result<()>| match is_one_maze {
        true => grader.grade_answers(&Input::named(mazes), answers, sink),
        false => grader.grade_directory(mazes, answers, sink),
    };
    if args.json {
        let mut out = output::raw();
        let mut print =
            |graded: Graded| write_line(&mut out, &CheckLine::Check(graded.record.into()));
        let summary = grade(&mut print)?;
        return Ok(out.flush().map(|()| summary)?);
    }
    let bar = progress::files(slice::from_ref(if is_one_maze { answers } else { mazes }));
    let heading = if is_one_maze { "answer" } else { "file" };
    let mut sheet = Sheet::new(&[(heading, Left), ("status", Left), ("why", Left)], &bar);
    let summary = grade(&mut |Graded { record, error }| {
        bar.inc(1);
        let why = if error.is_some() { "" } else { &record.message };
        let name =
            if is_one_maze { record.answer.or(record.file) } else { record.file.or(record.answer) };
        let row = vec![
            Cell::maybe(name),
            Cell::new(record.status).styled(style(record.status)),
            Cell::new(why),
        ];
        sheet.push(row, record.assumed.iter().map(|it| format!("assumed: {it}")), error)
    })?;
    sheet.finish()?;
    let mut out = output::styled();
    writeln!(out, "{BOLD}{summary}{BOLD:#}")?;
    Ok(out.flush().map(|()| summary)?)
}

fn style(status: CheckStatus) -> Style {
    match status {
        CheckStatus::Right => GOOD,
        CheckStatus::Wrong | CheckStatus::Missing => WARN,
        CheckStatus::Error => BAD,
        CheckStatus::Surplus | CheckStatus::Skipped => DIM,
    }
}
