//! The `maze` command: arguments in, output out. The work is done by the library crates.

mod animate;
mod args;
mod commands;
mod destination;
mod expect;
mod interrupt;
mod output;
mod progress;
mod records;
mod report;
mod sheet;
mod table;
mod views;

use std::{io, path::Path, process::ExitCode};

use clap::{
    ColorChoice, Parser,
    error::{ContextKind, ContextValue},
};

use crate::{commands::Command, output::Verdict};

const AFTER_HELP: &str = "\
Examples:
  maze solve maze.txt                  Draw the shortest route
  maze solve mazes/ --json             One JSON line for each maze
  maze render maze.txt -o search.html  Watch the search in a browser
  maze generate --size 12x20 --seed 7  Make a maze

Positions are ROW,COL, counted from 0 at the top left.
Exit status: 0 when all is solved or right, 1 when something is unreachable,
wrong or different, 2 when an input or an argument is bad.";

/// Solve, draw, grade, generate, convert and describe mazes
#[derive(Parser)]
#[command(name = "maze", version, after_help = AFTER_HELP, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// When to use colour
    #[arg(long, global = true, alias = "colour", value_name = "WHEN", default_value = "auto")]
    #[arg(help_heading = "Output", display_order = 100)]
    color: ColorChoice,
}

fn main() -> ExitCode {
    let cli = Cli::try_parse_from(wild::args_os()).unwrap_or_else(|error| with_tip(error).exit());
    output::choose_colour(cli.color);
    let verdict = cli.command.run().unwrap_or_else(|error| {
        let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
        if kind == Some(io::ErrorKind::BrokenPipe) {
            return Verdict::Right;
        }
        output::fail(&error);
        Verdict::Bad
    });
    interrupt::obey();
    ExitCode::from(verdict as u8)
}

/// A file in the place of a command was meant to be solved.
fn with_tip(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && Path::new(word).exists()
    {
        let tip = format!("to solve it, use 'maze solve {}'", maze_io::printable(word));
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}
