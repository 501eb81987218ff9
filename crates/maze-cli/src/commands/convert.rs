use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    slice,
};

use anyhow::{Context, Result, bail};
use maze_batch::{
    Input,
    convert::{Conversion, Convert, Status, Totals},
};
use maze_io::{Format, convert, printable};

use crate::{
    args::{JobsArg, MazeArgs, SelectionArgs, names_directory, writable_formats},
    output::{self, Verdict},
    progress,
    records::RecordArgs,
};

const EXAMPLES: &str = "\
Examples:
  maze convert maze.txt maze.png              The extension picks the format
  maze convert apec.maz - --to micromouse     Print a binary maze as text
  maze convert scan.png maze.txt --to lines   Choose a format that shares its extension
  maze convert class/ out/ --to json          Every maze in a directory";

/// Write mazes in another format
///
/// Walls change between blocks and thin lines where the format needs it. Whatever it cannot hold,
/// such as weights or endpoints, is listed on standard error.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file, a directory, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// A file, a directory, or - for standard output
    #[arg(value_name = "OUT")]
    out: PathBuf,

    /// The format to write [default: from the extension of OUT]
    #[arg(long, value_name = "FORMAT", value_parser = writable_formats(), ignore_case = true)]
    to: Option<String>,

    /// Replace files that exist. An input is never replaced
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    jobs: JobsArg,

    /// Take only this one of a file's mazes or queries, from 0
    #[arg(long, value_name = "N", help_heading = "Maze")]
    index: Option<usize>,

    #[command(flatten)]
    maze: MazeArgs,

    #[command(flatten)]
    records: RecordArgs,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Stdout,
    File,
    Folder,
}

pub fn run(args: Args) -> Result<Verdict> {
    let target = target(&args)?;
    let convert = Convert {
        format: format(&args, target)?,
        settings: args.maze.settings(Default::default())?,
        selection: args.selection.selection()?,
        index: args.index,
        force: args.force,
        jobs: args.jobs.jobs,
    };
    if target != Target::Stdout {
        output::protect_files()?;
    }
    let mut records =
        args.records.open("file index status output from to assumed changes error")?;
    let bar = progress::files(slice::from_ref(&args.input), &convert.selection);
    let mut report = |conversion: Conversion| {
        bar.inc(u64::from(conversion.index == 0));
        bar.suspend(|| match &mut records {
            Some(out) => out.write(&conversion),
            None => {
                show(&conversion);
                Ok(())
            }
        })
    };
    let mut only = |conversion: Conversion| {
        let mut totals = Totals::default();
        totals.add(&conversion);
        report(conversion).map(|()| totals)
    };
    let totals = match target {
        Target::Folder => convert.into_folder(&args.input, &args.out, report)?,
        Target::File => only(convert.into_file(&Input::named(&args.input), &args.out))?,
        Target::Stdout => {
            let (conversion, bytes) = convert.to_bytes(&Input::named(&args.input));
            if io::stdout().is_terminal() && !is_text(&bytes) {
                bail!("{} is binary; write it to a file or a pipe", convert.format);
            }
            output::print_bytes(&bytes)?;
            only(conversion)?
        }
    };
    bar.finish_and_clear();
    if let Some(out) = &mut records {
        out.finish(&totals)?;
    } else if target == Target::Folder {
        output::print_bytes(format!("{totals}\n").as_bytes())?;
    }
    if totals.converted + totals.errors == 0 {
        bail!("there are no mazes in {}", args.input.display());
    }
    Ok(if totals.errors == 0 { Verdict::Right } else { Verdict::Bad })
}

fn target(Args { input, out, records, .. }: &Args) -> Result<Target> {
    let is_stream = |path: &Path| path.as_os_str() == "-";
    let reads_folder = !is_stream(input) && input.is_dir();
    if reads_folder && (is_stream(out) || out.is_file()) {
        bail!("{} is a directory, so OUT must be one too", input.display());
    }
    if is_stream(out) && records.are_wanted() {
        bail!("the maze and its record cannot share standard output; give OUT a file name");
    }
    Ok(if is_stream(out) {
        Target::Stdout
    } else if reads_folder || names_directory(out) {
        Target::Folder
    } else {
        Target::File
    })
}

fn format(args: &Args, target: Target) -> Result<&'static Format> {
    match (&args.to, target) {
        (Some(name), _) => Ok(convert::format_named(name)?),
        (None, Target::File) => convert::format_for(&args.out)
            .with_context(|| format!("cannot write {} without --to", args.out.display())),
        (None, _) => {
            let names: Vec<&str> = convert::writable().map(|format| format.name).collect();
            bail!("choose a format with --to: {}", names.join(", "))
        }
    }
}

fn show(conversion: &Conversion) {
    let Conversion { file, status, output, assumed, changes, error, .. } = conversion;
    if let (Status::Error, Some(error)) = (status, error) {
        output::complain(file, error);
    }
    assumed.iter().for_each(|fact| output::note(format_args!("{file}: assumed {fact}")));
    let name = output.as_deref().unwrap_or("note");
    changes.iter().for_each(|change| output::note(format_args!("{name}: {change}")));
}

fn is_text(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(|text| text.lines().all(|line| printable(line) == line))
}
