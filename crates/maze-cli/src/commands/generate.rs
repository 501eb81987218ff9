use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser};
use maze_batch::generate::{GenerateLine, GeneratedRecord, Made, Recipe, fresh_seed};
use maze_core::generate::{GENERATORS, Generator, Spec};
use maze_io::{
    convert, printable,
    record::{SCHEMA, write_line},
};

use crate::{
    args::{JobsArg, names_directory, writable_formats},
    output::{self, InFile, Verdict, counted},
    progress,
};

const EXAMPLES: &str = "\
Examples:
  maze generate --size 12x20 --seed 7             Print a maze
  maze generate -a wilson --braid 0.5 --thin      Some loops, drawn in lines
  maze generate -a caves --size 60x90 -o a.png    The extension picks the format
  maze generate -a micromouse -o practice.maz     A contest maze
  maze generate --count 1000 --seed 7 -o set/     A set, in parallel
  maze generate --seed 7 --index 42               Maze 42 of that set again
  maze generate --unsolvable | maze solve -       A maze with no route";

/// Make mazes from a seed
///
/// The same options and seed give the same maze on every platform and in every release. Each file
/// reads back with no flags.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How to make it
    #[arg(short, long, alias = "generator", value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = generators(), default_value = GENERATORS[0].name)]
    algorithm: String,

    /// The rooms down and across, or the tiles for caves, rooms and obstacles [default: 12x20, and
    /// 16x16 for micromouse]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: Option<(usize, usize)>,

    /// The seed. Without it, one is chosen and shown on standard error
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Which maze of the seed's set to make, or to begin with
    #[arg(long, value_name = "N", default_value_t = 0)]
    index: u64,

    /// Open this share of dead ends into loops, from 0 to 1; alone, all of them
    #[arg(long, value_name = "SHARE", num_args = 0..=1, default_missing_value = "1")]
    braid: Option<f64>,

    /// The share of tiles that begin as rock, for caves and obstacles
    #[arg(long, value_name = "SHARE")]
    density: Option<f64>,

    /// Wall the start off from the goal
    #[arg(long)]
    unsolvable: bool,

    /// Put thin walls between the rooms, instead of blocks
    #[arg(long)]
    thin: bool,

    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct OutputArgs {
    /// The file to write or, with --count, the directory
    #[arg(short = 'o', long = "output", value_name = "OUT")]
    path: Option<PathBuf>,

    /// How many mazes to write to the directory
    #[arg(long, value_name = "N")]
    count: Option<u64>,

    /// The format [default: by the file's extension, or else text]
    #[arg(long, alias = "to", value_name = "NAME", value_parser = writable_formats(), ignore_case = true)]
    format: Option<String>,

    /// Replace files that exist
    #[arg(long, requires = "path")]
    force: bool,

    /// Print JSON Lines: a record for each maze, then a summary
    #[arg(long)]
    json: bool,
}

enum Target<'a> {
    Print,
    File(&'a Path),
    Directory(&'a Path),
}

fn generators() -> PossibleValuesParser {
    GENERATORS.iter().map(|it| PossibleValue::new(it.name).help(it.about)).into()
}

fn size(text: &str) -> Result<(usize, usize)> {
    let (rows, cols) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    let sides = rows.trim().parse().ok().zip(cols.trim().parse().ok());
    sides.context("write ROWSxCOLS, such as 12x20, or one number for a square")
}

pub fn run(args: Args) -> Result<Verdict> {
    let (spec, target) = (spec(&args)?, target(&args.output)?);
    let OutputArgs { count, ref format, force, json, .. } = args.output;
    let format = match (format, &target) {
        (Some(name), _) => Some(convert::format_named(name)?),
        // Several formats share `.txt`, so the maze's kind chooses among them.
        (None, Target::File(path)) if path.extension() != Some("txt".as_ref()) => {
            Some(convert::format_for(path).in_file(&path.to_string_lossy())?)
        }
        (None, _) => None,
    };
    let (recipe, count) = (Recipe::new(spec, format)?, count.unwrap_or(1));
    if args.seed.is_none() {
        output::note(format_args!("made with --seed {}", spec.seed));
    }

    if !matches!(target, Target::Print) {
        output::protect_files()?;
    }
    let mut out = output::raw();
    let mut report = |record: GeneratedRecord| match json {
        true => write_line(&mut out, &GenerateLine::Generated(record.into())),
        false => Ok(()),
    };
    match target {
        Target::Print if json => report(with_text(recipe.make()?)?)?,
        Target::Print => print(&recipe.make()?)?,
        Target::File(path) => report(recipe.save(path, force)?)?,
        Target::Directory(path) => {
            let bar = progress::bar("mazes", move || count as usize);
            if json && io::stdout().is_terminal() {
                bar.finish_and_clear();
            }
            recipe.save_set(count, path, force, args.jobs.jobs, |record| {
                bar.inc(1);
                report(record)
            })?;
        }
    }
    if json {
        write_line(&mut out, &GenerateLine::Summary { schema: SCHEMA, generated: count })?;
    } else if let Target::File(path) | Target::Directory(path) = target {
        let (mazes, path) = (counted(count as usize, "maze"), path.to_string_lossy());
        writeln!(out, "wrote {mazes} to {}", printable(&path))?;
    }
    Ok(out.flush().map(|()| Verdict::Right)?)
}

fn spec(args: &Args) -> Result<Spec> {
    let generator = Generator::named(&args.algorithm)?;
    let (rows, cols) = args.size.unwrap_or(generator.usual_size());
    let Args { index, density, unsolvable, thin, .. } = *args;
    let (seed, braid) = (args.seed.unwrap_or_else(fresh_seed), args.braid.unwrap_or(0.0));
    Ok(Spec { generator, rows, cols, seed, index, braid, density, unsolvable, thin })
}

fn target(output: &OutputArgs) -> Result<Target<'_>> {
    Ok(match (output.path.as_deref().filter(|&path| path != Path::new("-")), output.count) {
        (None, None | Some(1)) => Target::Print,
        (None, Some(_)) => bail!("--count writes a file for each maze; give -o DIR"),
        (Some(path), None) if !names_directory(path) => Target::File(path),
        (Some(path), _) if !names_directory(path) && convert::format_for(path).is_ok() => {
            bail!("--count writes a directory, not one file; give -o DIR and --format NAME")
        }
        (Some(path), _) => Target::Directory(path),
    })
}

/// The maze's file as text, unless its format is binary.
fn text(made: &Made) -> Result<&str> {
    let is_plain = |text: &&str| {
        !text.contains(|it: char| it.is_control() && it != '\n' && it != '\t' && it != '\r')
    };
    let text = str::from_utf8(&made.bytes).ok().filter(is_plain);
    text.with_context(|| format!("{} is binary; give -o FILE", made.record.format))
}

fn with_text(made: Made) -> Result<GeneratedRecord> {
    Ok(GeneratedRecord { text: Some(text(&made)?.into()), ..made.record })
}

fn print(made: &Made) -> Result<()> {
    if io::stdout().is_terminal() {
        text(made)?;
    }
    Ok(output::print_bytes(&made.bytes)?)
}
