//! The flags that mean the same in every command.

use std::{
    fs::Metadata,
    iter,
    num::NonZeroUsize,
    path::{self, Path, PathBuf},
};

use anyhow::Result;
use clap::{
    Arg, Args,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use maze_batch::{Input, MoveOptions, Selection, Settings, TurnOptions, walk};
use maze_core::ALGORITHMS;
pub use maze_io::spelt::positive;
use maze_io::{FORMATS, ReadOptions, convert};
use same_file::Handle;

/// What a file's content means.
#[derive(Args)]
#[command(about = None, long_about = None, mut_arg("format", with_formats))]
pub struct MazeArgs {
    #[command(flatten)]
    read: ReadOptions,
    #[command(flatten)]
    moves: MoveOptions,
}

/// That, and how to search it.
#[derive(Args)]
#[command(about = None, long_about = None)]
#[command(mut_arg("format", with_formats), mut_arg("algorithm", with_algorithms))]
pub struct SearchArgs {
    #[command(flatten)]
    settings: Settings,
}

/// Which of a directory's files to take.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct SelectionArgs {
    /// In a directory, take only the files that match. It repeats
    #[arg(long, value_name = "GLOB", help_heading = "Options")]
    include: Vec<String>,

    /// In a directory, leave out the files that match. It repeats
    #[arg(long, value_name = "GLOB", help_heading = "Options")]
    exclude: Vec<String>,
}

/// How many threads to use.
#[derive(Args)]
#[command(about = None, long_about = None)]
pub struct JobsArg {
    /// The number of threads [default: one for each core]
    #[arg(short, long, value_name = "N", help_heading = "Options", value_parser = positive::<NonZeroUsize>)]
    pub jobs: Option<NonZeroUsize>,
}

impl SelectionArgs {
    pub fn selection(&self) -> Result<Selection> {
        Ok(Selection::new(&self.include, &self.exclude)?)
    }
}

impl MazeArgs {
    pub fn settings(&self, turns: TurnOptions) -> Result<Settings> {
        let (read, moves) = (self.read.clone(), self.moves.clone());
        Ok(Settings { read, moves, turns, ..Settings::default() }.valid()?)
    }
}

impl SearchArgs {
    pub fn settings(&self) -> Result<Settings> {
        Ok(self.settings.clone().valid()?)
    }
}

/// The selected files in and below `paths`, but for the one that standard output is being written to.
pub fn inputs(
    paths: &[PathBuf],
    selection: &Selection,
) -> impl Iterator<Item = Input> + Send + use<> {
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
    let selection = selection.clone();
    walk(paths).filter(move |input| selection.keeps(input) && !is_output(input))
}

/// Whether an output's `path` is a directory, or is spelt as one that is yet to be made.
pub fn names_directory(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(path::is_separator)
}

pub fn writable_formats() -> PossibleValuesParser {
    convert::writable().map(|format| PossibleValue::new(format.name).help(format.about)).into()
}

fn with_formats(flag: Arg) -> Arg {
    let readable = FORMATS.iter().filter(|format| format.is_readable());
    let names = readable.map(|format| PossibleValue::new(format.name).help(format.about));
    let names = PossibleValuesParser::new(names).map(|name| name.to_lowercase());
    flag.value_parser(names).ignore_case(true)
}

fn with_algorithms(flag: Arg) -> Arg {
    let auto = PossibleValue::new("auto").help("The fastest that guarantees a shortest route");
    let named = ALGORITHMS.iter().map(|search| PossibleValue::new(search.name).help(search.about));
    flag.value_parser(PossibleValuesParser::new(iter::once(auto).chain(named))).ignore_case(true)
}
