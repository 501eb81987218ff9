use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    slice,
};

use anstyle::Style;
use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser};
use indicatif::ProgressBar;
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

    #[command(flatten)]
    grade: GradeArgs,

    /// Print JSON Lines: a record for each answer, then a summary
    #[arg(long, help_heading = "Output")]
    json: bool,
}

/// How answers are read and graded.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct GradeArgs {
    /// Accept any legal route to the goal, however long
    #[arg(long)]
    any_route: bool,

    /// How the answer is written, where that is ambiguous
    #[arg(long, value_name = "NAME", value_parser = notations(), ignore_case = true)]
    notation: Option<String>,

    /// Which of the file's mazes or queries, from 0, if it has several
    #[arg(long, value_name = "N", help_heading = "Maze")]
    index: Option<usize>,

    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    turns: TurnOptions,
}

impl GradeArgs {
    pub fn grader(&self) -> Result<Grader> {
        Ok(Grader {
            settings: self.maze.settings(self.turns.clone())?,
            notation: self.notation.as_deref().map(str::parse).transpose()?,
            any_route: self.any_route,
            index: self.index,
            jobs: self.jobs.jobs,
        })
    }
}

fn notations() -> PossibleValuesParser {
    Notation::ALL.map(|it| PossibleValue::new(it.name()).help(it.about())).into()
}

pub fn run(args: Args) -> Result<Verdict> {
    let (grader, Args { mazes, answers, json, .. }) = (args.grade.grader()?, &args);
    let bar = |path: &PathBuf| progress::files(slice::from_ref(path), &Default::default());
    let (summary, nothing) = match [mazes, answers].map(|path| path.is_dir()) {
        [false, false] => (one(&grader, &args)?, "mazes"),
        [false, true] => {
            let mut grades = Grades::new(*json, "answer", &bar(answers));
            grader.grade_answers(&Input::named(mazes), answers, |graded| grades.push(graded))?;
            (grades.finish()?, "answers")
        }
        [true, true] => {
            let mut grades = Grades::new(*json, "file", &bar(mazes));
            grader.grade_directory(mazes, answers, |graded| grades.push(graded))?;
            (grades.finish()?, "mazes")
        }
        [true, false] => bail!("{} is not a directory of answers", answers.display()),
    };
    if summary.mazes() == 0 {
        bail!("no {nothing} were found");
    }
    Ok(Verdict::from(&summary))
}

fn one(grader: &Grader, args: &Args) -> Result<CheckSummary> {
    let (maze, answer) = (Input::named(&args.mazes), Input::named(&args.answers));
    if maze.is_stdin() && answer.is_stdin() {
        bail!("standard input cannot hold both the maze and the answer");
    }
    let graded = grader.grade_file(&maze, &answer);
    if args.json {
        let mut grades = Grades::new(true, "file", &ProgressBar::hidden());
        return Ok(grades.push(graded).and_then(|()| grades.finish())?);
    }
    let mut summary = CheckSummary::default();
    summary.add(graded.record.status);
    match graded.error {
        Some((file, error)) => output::complain(&file, &error),
        None => describe(&graded.record)?,
    }
    Ok(summary)
}

/// Prints one grade in full.
pub fn describe(record: &CheckRecord) -> io::Result<()> {
    let (mut out, style) = (output::styled(), style(record.status));
    writeln!(out, "{style}{}{style:#}: {}", record.status, record.message)?;
    let notation = record.notation.iter().map(|notation| ("read as", notation));
    for (label, text) in notation.chain(record.assumed.iter().map(|text| ("assumed", text))) {
        writeln!(out, "  {DIM}{label:9}{DIM:#}{}", printable(text))?;
    }
    out.flush()
}

/// Prints a stream of grades as records or as a table, and counts them.
pub struct Grades {
    view: View,
    summary: CheckSummary,
    bar: ProgressBar,
}

enum View {
    Json(output::Raw),
    Table { sheet: Sheet, names_answers: bool },
}

impl Grades {
    /// The table's first column is headed `file` for the maze's name, or else `answer`.
    pub fn new(json: bool, heading: &'static str, bar: &ProgressBar) -> Self {
        let sheet = Sheet::new(&[(heading, Left), ("status", Left), ("why", Left)], bar);
        let table = View::Table { sheet, names_answers: heading == "answer" };
        if json && io::stdout().is_terminal() {
            bar.finish_and_clear();
        }
        let view = if json { View::Json(output::raw()) } else { table };
        Self { view, summary: CheckSummary::default(), bar: bar.clone() }
    }

    pub fn push(&mut self, Graded { record, error }: Graded) -> io::Result<()> {
        self.bar.inc(1);
        self.summary.add(record.status);
        let (sheet, name) = match &mut self.view {
            View::Json(out) => return write_line(out, &CheckLine::Check(record.into())),
            View::Table { sheet, names_answers: true } => (sheet, record.answer.or(record.file)),
            View::Table { sheet, .. } => (sheet, record.file.or(record.answer)),
        };
        let why = if error.is_some() { "" } else { &record.message };
        let status = Cell::new(record.status).styled(style(record.status));
        let assumed = record.assumed.iter().map(|text| format!("assumed: {text}"));
        let stderr = record.stderr.iter().flat_map(|text| text.lines().next_back());
        let notes = assumed.chain(stderr.map(|line| format!("stderr: {line}")));
        sheet.push(vec![Cell::maybe(name), status, Cell::new(why)], notes, error)
    }

    /// Prints what is left, and the summary.
    pub fn finish(self) -> io::Result<CheckSummary> {
        let Self { view, summary, bar } = self;
        bar.finish_and_clear();
        match view {
            View::Json(mut out) => {
                write_line(&mut out, &CheckLine::Summary(summary)).and_then(|()| out.flush())?;
            }
            View::Table { mut sheet, .. } => {
                sheet.finish()?;
                let mut out = output::styled();
                writeln!(out, "{BOLD}{summary}{BOLD:#}").and_then(|()| out.flush())?;
            }
        }
        Ok(summary)
    }
}

impl From<&CheckSummary> for Verdict {
    fn from(summary: &CheckSummary) -> Self {
        match summary.errors {
            0 if summary.right == summary.mazes() => Self::Right,
            0 => Self::Wrong,
            _ => Self::Bad,
        }
    }
}

fn style(status: CheckStatus) -> Style {
    match status {
        CheckStatus::Right => GOOD,
        CheckStatus::Wrong | CheckStatus::Missing => WARN,
        CheckStatus::Error => BAD,
        CheckStatus::Surplus | CheckStatus::Skipped => DIM,
    }
}
