use std::{
    io::{self, Write},
    mem,
    path::PathBuf,
    slice,
};

use anstyle::Style;
use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use maze_batch::{
    Input, TurnOptions,
    check::{
        AnswerPattern, CheckLine, CheckRecord, CheckStatus, CheckSummary, Exam, Gradebook, Graded,
        Grader, GroupRecord,
    },
};
use maze_core::{ALGORITHMS, Algorithm, Feature, Order};
use maze_io::{answer::Notation, printable};

use crate::{
    args::{JobsArg, MazeArgs, SelectionArgs},
    output::{self, BAD, BOLD, DIM, GOOD, Verdict, WARN},
    progress,
    records::{RecordArgs, Records},
    sheet::Sheet,
    table::{
        Align::{Left, Right},
        Cell, Table,
    },
};

const FIELDS: &str = "file index id group answer status verdict message notation given.steps \
                      given.cost given.turns best.steps best.cost best.turns illegal.step \
                      illegal.reason differs.visit score stderr assumed";
const GROUP_FIELDS: &str = "group total right wrong missing errors surplus percent";

const EXAMPLES: &str = "\
Examples:
  maze check maze.txt route.txt                Is it a legal shortest route?
  echo DDRRR | maze check maze.txt -           A route on standard input
  maze check maze.txt dfs.txt --any-route      Legal is enough
  maze check contest.maz run.txt --facing up   A robot's F, L and R
  maze check maze.txt seen.txt --visits dfs    The order of a search's visits
  maze check maze.txt students/                Every answer to one maze
  maze check mazes/ answers/ --json            Pair two directories by name
  maze check mazes/ class/ --groups --csv      A gradebook, with a row for each folder
  maze check set.jsonl replies.jsonl           Pair records by id, or else by position";

/// Grade somebody's route, or a directory of them
///
/// An answer is letters (UDLR or NESW), words, arrows, a robot's moves, coordinates, JSON, the maze
/// with the route marked on it, a length, or the words "no route". The exit status is 0 only if
/// every answer is right, 1 if one is wrong or missing, and 2 if one cannot be read.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The maze, a directory or JSON Lines of mazes, or - for standard input
    #[arg(value_name = "MAZE")]
    mazes: PathBuf,

    /// The answer, a directory or JSON Lines of answers, or - for standard input
    #[arg(value_name = "ROUTE")]
    answers: PathBuf,

    /// Take each folder or .jsonl file in ROUTE for a student or model, and print a gradebook
    #[arg(long)]
    groups: bool,

    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    records: RecordArgs,
    #[command(flatten)]
    grade: GradeArgs,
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

    /// Grade only the last match of this in each answer, or that match's first group
    #[arg(long, value_name = "REGEX")]
    answer_pattern: Option<AnswerPattern>,

    /// Grade only this field of a JSON record, where a label lies beside the answer
    #[arg(long, value_name = "NAME")]
    answer_field: Option<String>,

    /// The answer lists cells in the order visited; hold it to this search
    #[arg(long, value_name = "ALGORITHM", value_parser = traceable(), ignore_case = true)]
    #[arg(conflicts_with = "any_route")]
    visits: Option<&'static Algorithm>,

    /// The direction priority of that search [default: up,left,down,right]
    #[arg(long, value_name = "DIRS", requires = "visits")]
    order: Option<Order>,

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
        let mut settings = self.maze.settings(self.turns.clone())?;
        settings.search.order = self.order;
        Ok(Grader {
            settings,
            pattern: self.answer_pattern.clone(),
            field: self.answer_field.clone(),
            visits: self.visits,
            notation: self.notation.as_deref().map(str::parse).transpose()?,
            any_route: self.any_route,
            index: self.index,
            jobs: self.jobs.jobs,
        })
    }
}

fn notations() -> PossibleValuesParser {
    Notation::ALL.map(|notation| PossibleValue::new(notation.name()).help(notation.about())).into()
}

fn traceable() -> impl TypedValueParser<Value = &'static Algorithm> {
    let searches = ALGORITHMS.iter().filter(|search| search.supports(Feature::Trace));
    PossibleValuesParser::new(searches.map(|search| search.name))
        .try_map(|name| Algorithm::named(&name))
}

pub fn run(args: Args) -> Result<Verdict> {
    let Args { mazes, answers, groups, records, .. } = args;
    let grader = args.grade.grader()?;
    // The exit status is the grade, so a closed pipe must not end the grading.
    output::protect_files()?;
    let exam = Exam { mazes, answers, groups, selection: args.selection.selection()? };
    let is_paired = exam.has_many_mazes(grader.index);
    let (counted, heading, wanted) = if is_paired {
        (&exam.mazes, "file", "mazes")
    } else {
        (&exam.answers, "answer", "answers")
    };
    let bar = || progress::files(slice::from_ref(counted), &exam.selection);
    let summary = if groups {
        gradebook(&grader, &exam, records, &bar())?
    } else if is_paired || exam.has_many_answers() {
        let mut grades = Grades::new(records, heading, &bar())?;
        grader.grade_all(&exam, |graded| grades.push(graded))?;
        grades.finish()?
    } else {
        one(&grader, &exam, records)?
    };
    if summary.mazes() == 0 {
        bail!("no {wanted} were found");
    }
    Ok(Verdict::from(&summary))
}

/// Only JSON has room for each grade as well.
fn gradebook(
    grader: &Grader,
    exam: &Exam,
    args: RecordArgs,
    bar: &ProgressBar,
) -> Result<CheckSummary> {
    let (mut book, mut records, mut last) = (Gradebook::default(), args.open(GROUP_FIELDS)?, None);
    records.iter().filter(|_| args.json).for_each(|out| out.replace(bar));
    let summary = grader.grade_all(exam, |Graded { record, error, maze_index }| {
        let maze = Some((record.file.clone(), maze_index));
        bar.inc(u64::from(mem::replace(&mut last, maze) != last));
        book.add(&record, maze_index);
        match (&mut records, error) {
            (Some(out), _) if args.json => out.write(&CheckLine::Check(record.into()))?,
            (_, Some((file, error))) => bar.suspend(|| output::complain(&file, &error)),
            _ => {}
        }
        Ok(())
    })?;
    bar.finish_and_clear();
    if let Some(mut out) = records {
        book.rows().try_for_each(|row| out.write(&CheckLine::Group(row)))?;
        out.finish(&CheckLine::Summary(summary))?;
        return Ok(summary);
    }
    let counts = ["right", "wrong", "missing", "unreadable", "surplus", "total", "percent"];
    let mut table =
        Table::new(&[&[("group", Left)], &counts.map(|name| (name, Right))[..]].concat());
    for GroupRecord { group, total, right, wrong, missing, errors, surplus, percent } in book.rows()
    {
        let counts = [right, wrong, missing, errors, surplus, total].map(Cell::new);
        let percent = Cell::new(format!("{percent:.1}"));
        table.push(Vec::from_iter([Cell::new(group)].into_iter().chain(counts).chain([percent])));
    }
    let mut out = output::styled();
    table.drain(&mut out)?;
    Ok(out.flush().map(|()| summary)?)
}

fn one(grader: &Grader, exam: &Exam, records: RecordArgs) -> Result<CheckSummary> {
    let (maze, answer) = (Input::named(&exam.mazes), Input::named(&exam.answers));
    if maze.is_stdin() && answer.is_stdin() {
        bail!("standard input cannot hold both the maze and the answer");
    }
    let graded = grader.grade_file(&maze, &answer);
    if records.are_wanted() {
        let mut grades = Grades::new(records, "file", &ProgressBar::hidden())?;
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
    Records(Records),
    Table { sheet: Sheet, names_answers: bool },
}

impl Grades {
    /// The table's first column is headed `file` for the maze's name, or else `answer`.
    pub fn new(records: RecordArgs, heading: &'static str, bar: &ProgressBar) -> io::Result<Self> {
        let columns = [(heading, Left), ("record", Left), ("status", Left), ("why", Left)];
        let table =
            View::Table { sheet: Sheet::new(&columns, bar), names_answers: heading == "answer" };
        let view =
            records.open(FIELDS)?.inspect(|out| out.replace(bar)).map_or(table, View::Records);
        Ok(Self { view, summary: CheckSummary::default(), bar: bar.clone() })
    }

    pub fn push(&mut self, Graded { record, error, .. }: Graded) -> io::Result<()> {
        self.bar.inc(1);
        self.summary.add(record.status);
        let (sheet, name) = match &mut self.view {
            View::Records(out) => return out.write(&CheckLine::Check(record.into())),
            View::Table { sheet, names_answers: true } => (sheet, record.answer.or(record.file)),
            View::Table { sheet, .. } => (sheet, record.file.or(record.answer)),
        };
        let why = if error.is_some() { "" } else { &record.message };
        let status = Cell::new(record.status).styled(style(record.status));
        let assumed = record.assumed.iter().map(|text| format!("assumed: {text}"));
        let stderr = record.stderr.iter().flat_map(|text| text.lines().next_back());
        let notes = assumed.chain(stderr.map(|line| format!("stderr: {line}")));
        let id = Cell::maybe(record.id.clone().or(record.index.map(|index| index.to_string())));
        sheet.push(vec![Cell::maybe(name), id, status, Cell::new(why)], notes, error)
    }

    /// Prints what is left, and the summary.
    pub fn finish(self) -> io::Result<CheckSummary> {
        let Self { view, summary, bar } = self;
        bar.finish_and_clear();
        match view {
            View::Records(mut out) => out.finish(&CheckLine::Summary(summary))?,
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
