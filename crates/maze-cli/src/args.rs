//! The flags that mean the same in every command. Each `apply` adds its own to the [`Settings`].

use std::{
    fs::Metadata,
    iter,
    num::NonZeroUsize,
    path::{self, Path, PathBuf},
    str::FromStr,
};

use anyhow::Result;
use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser},
};
use maze_batch::{Input, Settings, walk};
use maze_core::ALGORITHMS;
use maze_io::{FORMATS, Maze, convert};
use same_file::Handle;

use crate::output::InFile;

/// What a file's content means.
#[derive(Args)]
#[command(next_help_heading = "Maze", about = None, long_about = None)]
pub struct MazeArgs {
    /// The start: ROW,COL, the symbol that marks it, or centre
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    start: Option<String>,

    /// A goal, likewise. It repeats, and the nearest wins
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    goal: Vec<String>,

    /// A symbol or number that is a wall. It repeats
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    wall: Vec<String>,

    /// A symbol or number that is open. It repeats
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    open: Vec<String>,

    /// Numbers are the cost of entering a cell, and 0 is a wall
    #[arg(long)]
    weights: bool,

    /// Read files as this format, instead of detecting it
    #[arg(long, value_name = "NAME", value_parser = readable_formats(), ignore_case = true)]
    format: Option<String>,

    /// Read only these pixels, or these lines and columns, counted from 0 with both ends included
    #[arg(long, value_name = "TOP,LEFT,BOTTOM,RIGHT")]
    crop: Option<String>,

    /// A cell is N pixels, or N characters, across. 1 takes the file as it is
    #[arg(long, value_name = "N")]
    tile: Option<String>,

    /// The order of bare pairs of numbers in the file
    #[arg(long, value_name = "ORDER", value_parser = ["row,col", "x,y"], ignore_case = true)]
    coords: Option<String>,

    /// Allow four moves, or diagonals too at a cost of √2 [default: 4, and 8 for Moving AI]
    #[arg(long, value_name = "N", value_parser = ["4", "8"])]
    moves: Option<String>,

    /// Allow a diagonal even when the cells beside it are blocked
    #[arg(long)]
    cut_corners: bool,
}

/// What makes one route better than another.
#[derive(Args)]
#[command(next_help_heading = "Turns", about = None, long_about = None)]
pub struct TurnArgs {
    /// Among the shortest routes, take one with the fewest turns
    #[arg(long)]
    fewest_turns: bool,

    /// Charge N for each quarter turn
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    turn_cost: Option<String>,

    /// The heading at the start: up, left, down or right. Without it the first heading is free
    #[arg(long, value_name = "DIR")]
    facing: Option<String>,
}

/// Which search runs.
#[derive(Args)]
#[command(next_help_heading = "Search", about = None, long_about = None)]
pub struct SearchArgs {
    /// The search to run [default: auto]
    #[arg(short, long, value_name = "NAME", value_parser = algorithms(), ignore_case = true)]
    algorithm: Option<String>,

    /// The direction priority of dfs, bfs and others that have one [default: up,left,down,right]
    #[arg(long, value_name = "DIRS")]
    order: Option<String>,
}

/// How many threads to use.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct JobsArg {
    /// The number of threads [default: one for each core]
    #[arg(short, long, value_name = "N", help_heading = "Options", value_parser = positive::<NonZeroUsize>)]
    pub jobs: Option<NonZeroUsize>,
}

/// The maze of a command that takes one.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct OneMaze {
    /// The maze's file, or - for standard input
    #[arg(value_name = "MAZE", help_heading = "Arguments")]
    pub path: PathBuf,

    /// Which of the file's mazes or queries, from 0, if it has several
    #[arg(long, value_name = "N", help_heading = "Maze")]
    pub index: Option<usize>,
}

impl MazeArgs {
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        set(&mut settings, "start", &self.start)?;
        set(&mut settings, "goal", &self.goal)?;
        set(&mut settings, "wall", &self.wall)?;
        set(&mut settings, "open", &self.open)?;
        set(&mut settings, "weights", [self.weights])?;
        set(&mut settings, "format", &self.format)?;
        set(&mut settings, "crop", &self.crop)?;
        set(&mut settings, "tile", &self.tile)?;
        set(&mut settings, "coords", &self.coords)?;
        set(&mut settings, "moves", &self.moves)?;
        set(&mut settings, "cut-corners", [self.cut_corners])?;
        Ok(settings)
    }
}

impl TurnArgs {
    pub fn apply(&self, mut settings: Settings) -> Result<Settings> {
        set(&mut settings, "fewest-turns", [self.fewest_turns])?;
        set(&mut settings, "turn-cost", &self.turn_cost)?;
        set(&mut settings, "facing", &self.facing)?;
        Ok(settings)
    }
}

impl SearchArgs {
    pub fn apply(&self, mut settings: Settings) -> Result<Settings> {
        set(&mut settings, "algorithm", &self.algorithm)?;
        set(&mut settings, "order", &self.order)?;
        Ok(settings)
    }
}

impl OneMaze {
    pub fn read(&self, settings: &Settings) -> Result<Maze> {
        let input = Input::named(&self.path);
        input.read_one(settings, self.index).in_file(&input.name())
    }
}

fn set(
    settings: &mut Settings,
    name: &str,
    values: impl IntoIterator<Item: ToString>,
) -> Result<()> {
    Ok(values.into_iter().try_for_each(|value| settings.set(name, &value.to_string()))?)
}

/// Parses a type that cannot be zero, with a plainer message than its own.
pub fn positive<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "it must be a whole number above 0, and not vast")
}

/// The files in and below `paths`, but for the one that standard output is being written to.
pub fn inputs(paths: &[PathBuf]) -> impl Iterator<Item = Input> + Send + use<> {
    let output = Handle::stdout().ok().and_then(|handle| {
        let found = handle.as_file().metadata().ok().filter(Metadata::is_file)?;
        Some((found.created().ok(), handle))
    });
    let is_output = move |input: &Input| {
        output.as_ref().is_some_and(|(created, output)| {
            // Opening every file twice would be slow, and opening a pipe would block.
            input
                .path()
                .metadata()
                .is_ok_and(|found| found.is_file() && found.created().ok() == *created)
                && Handle::from_path(input.path()).is_ok_and(|handle| handle == *output)
        })
    };
    walk(paths).filter(move |input| !is_output(input))
}

/// Whether an output's `path` is a directory, or is spelt as one that is yet to be made.
pub fn names_directory(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(path::is_separator)
}

pub fn writable_formats() -> PossibleValuesParser {
    convert::writable().map(|format| PossibleValue::new(format.name).help(format.about)).into()
}

fn readable_formats() -> PossibleValuesParser {
    let readable = FORMATS.iter().filter(|format| format.is_readable());
    readable.map(|format| PossibleValue::new(format.name).help(format.about)).into()
}

fn algorithms() -> PossibleValuesParser {
    let auto = PossibleValue::new("auto").help("The fastest that guarantees a shortest route");
    let named = ALGORITHMS.iter().map(|it| PossibleValue::new(it.name).help(it.about));
    iter::once(auto).chain(named).into()
}
