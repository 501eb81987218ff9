use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use maze_batch::{
    generate::{Design, GenerateLine, GeneratedRecord, Recipe, Set, fresh_seed},
    is_json_lines,
};
use maze_io::{convert, printable, record::SCHEMA};

use crate::{
    args::{JobsArg, names_directory, writable_formats},
    output::{self, InFile, Verdict, counted},
    progress,
    records::RecordArgs,
};

const FIELDS: &str = "id file algorithm size.0 size.1 seed index braid density ends min_steps \
                      solvable thin format rows cols start.row start.col goals.0.row goals.0.col text";

const EXAMPLES: &str = "\
Examples:
  maze generate --size 12x20 --seed 7             Print a maze
  maze generate -a wilson --braid 0.5 --thin      Some loops, drawn in lines
  maze generate -a caves --size 60x90 -o a.png    The extension picks the format
  maze generate -a micromouse -o practice.maz     A contest maze
  maze generate --shape hex --levels 2 -o a.json  Hexagons, on two floors
  maze generate --count 1000 --seed 7 -o set/     A set, in parallel
  maze generate --count 1000 --unique -o a.jsonl  A set in one file, with no maze twice
  maze generate --ends random --min-steps 40      Ends anywhere, but far apart
  maze generate --seed 7 --index 42               Maze 42 of that set again
  maze generate --unsolvable | maze solve -       A maze with no route";

/// Make mazes from a seed
///
/// The same options and seed give the same maze on every platform and in every release. Each file
/// reads back with no flags.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    design: Design,

    /// Pass over any maze whose walls an earlier one of the set has
    #[arg(long)]
    unique: bool,

    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct OutputArgs {
    /// The file to write or, with --count, the directory or .jsonl file
    #[arg(short = 'o', long = "output", value_name = "OUT")]
    path: Option<PathBuf>,

    /// How many mazes to make
    #[arg(long, value_name = "N")]
    count: Option<u64>,

    /// The format [default: by the file's extension, or else text; json for shapes and levels]
    #[arg(long, alias = "to", value_name = "NAME", value_parser = writable_formats(), ignore_case = true)]
    format: Option<String>,

    /// Replace files that exist
    #[arg(long, requires = "path")]
    force: bool,

    #[command(flatten)]
    records: RecordArgs,
}

enum Target<'a> {
    Print,
    File(&'a Path),
    Lines(&'a Path),
    Directory(&'a Path),
}

pub fn run(args: Args) -> Result<Verdict> {
    let (spec, target) = (args.design.spec(fresh_seed)?, target(&args.output)?);
    let OutputArgs { count, ref format, force, records, .. } = args.output;
    let format = match (format, &target) {
        (Some(name), _) => Some(convert::format_named(name)?),
        // Several formats share `.txt`, so the maze's kind chooses among them.
        (None, Target::File(path)) if path.extension() != Some("txt".as_ref()) => {
            Some(convert::format_for(path).in_file(&path.to_string_lossy())?)
        }
        (None, _) => None,
    };
    let recipe = Recipe::new(spec, format)?;
    let set = Set { recipe, count: count.unwrap_or(1), unique: args.unique, jobs: args.jobs.jobs };
    if args.design.seed.is_none() {
        output::note(format_args!("made with --seed {}", spec.seed));
    }

    if !matches!(target, Target::Print) {
        output::protect_files()?;
    }
    let more = if spec.is_plain() { "" } else { " shape levels start.level goals.0.level" };
    let (mut out, bar) = (
        records.open(&format!("{FIELDS}{more}"))?,
        progress::bar("mazes", move || set.count as usize),
    );
    out.iter().for_each(|out| out.replace(&bar));
    let mut report = |record: GeneratedRecord| {
        bar.inc(1);
        out.as_mut().map_or(Ok(()), |out| out.write(&GenerateLine::Generated(record.into())))
    };
    match target {
        Target::Print if !records.are_wanted() => {
            let made = recipe.make()?;
            bar.finish_and_clear();
            if io::stdout().is_terminal() {
                made.text()?;
            }
            output::print_bytes(&made.bytes)?;
        }
        Target::Print if count.is_none() => report(recipe.make()?.with_text()?)?,
        Target::Print => set.make(|made| report(made.with_text().map_err(io::Error::other)?))?,
        Target::File(path) => report(recipe.save(path, force)?)?,
        Target::Lines(path) => set.save_lines(path, force, report)?,
        Target::Directory(path) => set.save_files(path, force, report)?,
    }
    bar.finish_and_clear();
    if let Some(mut out) = out {
        out.finish(&GenerateLine::Summary { schema: SCHEMA, generated: set.count })?;
    } else if let Target::File(path) | Target::Lines(path) | Target::Directory(path) = target {
        let (mazes, path) = (counted(set.count as usize, "maze"), path.to_string_lossy());
        output::print_bytes(format!("wrote {mazes} to {}\n", printable(&path)).as_bytes())?;
    }
    Ok(Verdict::Right)
}

fn target(output: &OutputArgs) -> Result<Target<'_>> {
    Ok(match (output.path.as_deref().filter(|&path| path != Path::new("-")), output.count) {
        (None, None | Some(1)) => Target::Print,
        (None, Some(_)) if output.records.are_wanted() => Target::Print,
        (None, Some(_)) => bail!("--count makes many mazes; give -o DIR, -o SET.jsonl or --json"),
        (Some(path), _) if names_directory(path) => Target::Directory(path),
        (Some(path), _) if is_json_lines(path) => Target::Lines(path),
        (Some(path), None) => Target::File(path),
        (Some(path), _) if convert::format_for(path).is_ok() => {
            bail!(
                "--count writes a directory, not one file; give -o DIR and --format NAME, or -o SET.jsonl"
            )
        }
        (Some(path), _) => Target::Directory(path),
    })
}
