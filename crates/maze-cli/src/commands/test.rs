use std::{
    collections::BTreeSet,
    ffi::OsString,
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use maze_batch::{
    Input, Settings,
    test::{Program, Protocol, Snapshots, Tested, Tester},
};
use maze_io::{ErrorKind, convert, printable};
use maze_render::Medium;

use super::check::{GradeArgs, Grades};
use crate::{
    args::{self, SelectionArgs, positive},
    destination::Destination,
    output::{self, InFile, Verdict, counted},
    progress,
    records::RecordArgs,
};

const EXAMPLES: &str = "\
Examples:
  maze test mazes/ -- ./solver                           The maze on standard input
  maze test mazes/ --as matrix -- python3 bfs.py {}      Or by its path, in any format
  maze test --generate 500 --shrink bug.txt -- ./solver  Find a small maze that it fails on
  maze test mazes/ --snapshots snaps -- ./solver         Fail if an answer changes
  maze test contests/ --protocol mms -- ./mouse          Score a micromouse";

/// Run a program in any language on each maze, and grade what it prints
///
/// The program is not sandboxed: it can do whatever you can. Its answers are read as by `maze
/// check`. The exit status is 0 only if every one is right, 1 if one is wrong or a run fails, and 2
/// if a maze or an answer cannot be read.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files and directories of mazes, or - for standard input
    #[arg(value_name = "PATH", required_unless_present = "generate")]
    paths: Vec<PathBuf>,

    /// The program and its arguments, where {} is the maze's path. Without {}, the maze is on
    /// standard input
    #[arg(last = true, required = true)]
    command: Vec<OsString>,

    /// Hand each maze over in this format [default: the file's own bytes, or text]
    #[arg(long = "as", value_name = "FORMAT", value_parser = args::writable_formats())]
    #[arg(ignore_case = true)]
    handed_as: Option<String>,

    /// The time that each run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,

    /// In place of paths, N mazes of growing size, with loops, odd ends and unsolvable ones
    #[arg(long, value_name = "N", conflicts_with = "paths", value_parser = positive::<NonZeroUsize>)]
    generate: Option<NonZeroUsize>,

    /// The same seed generates the same mazes [default: 0]
    #[arg(long, value_name = "S", conflicts_with = "paths")]
    seed: Option<u64>,

    /// Reduce the first failing maze while it fails in the same way, and write it to OUT
    #[arg(long, value_name = "OUT")]
    shrink: Option<PathBuf>,

    /// Hold each answer, drawn on its maze, to a text file in DIR
    #[arg(long, value_name = "DIR")]
    snapshots: Option<PathBuf>,

    /// Write the snapshots that are new or different, instead of failing
    #[arg(long, requires = "snapshots")]
    update: bool,

    /// Drive a mouse that was written for the mms simulator, and score it
    #[arg(long, value_name = "NAME", value_parser = ["mms"], help_heading = "Micromouse")]
    #[arg(conflicts_with_all = ["handed_as", "notation", "answer_pattern", "answer_field", "visits"])]
    protocol: Option<String>,

    /// Stop the mouse after N moves and turns [default: 40 for each cell]
    #[arg(long, value_name = "N", requires = "protocol", help_heading = "Micromouse")]
    max_moves: Option<usize>,

    /// Draw its run on the first failing maze, or else the first, as .html, .gif, .png or .svg
    #[arg(long, value_name = "FILE", requires = "protocol", help_heading = "Micromouse")]
    replay: Option<PathBuf>,

    #[command(flatten)]
    records: RecordArgs,
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    grade: GradeArgs,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero() && time.as_secs() < 1 << 32)
        .ok_or("it must be a number above 0, and not vast")
}

impl Args {
    fn tester(&self) -> Result<Tester> {
        let program = Program::new(&self.command[0], &self.command[1..]);
        Ok(Tester {
            program: Program { timeout: self.timeout, ..program },
            grader: self.grade.grader()?,
            format: self.handed_as.as_deref().map(convert::format_named).transpose()?,
            protocol: match self.protocol {
                Some(_) => Protocol::Mms { max_moves: self.max_moves },
                None => Protocol::Answer,
            },
        })
    }

    fn destination(&self, path: &Path) -> Result<Destination> {
        let destination = Destination::new(path)?;
        maze_batch::walk(&self.paths).try_for_each(|input| destination.spare(input.path()))?;
        self.command.iter().try_for_each(|word| destination.spare(word.as_ref()))?;
        Ok(destination)
    }

    /// Where the smallest failure goes, which may be where an earlier one went.
    fn shrunk(&self, path: &Path, settings: &Settings) -> Result<Destination> {
        let destination = self.destination(path)?;
        if path.is_file() && !holds_only_a_maze(path, settings) {
            bail!(
                "{} is not just a maze, so it is not replaced; choose another name",
                path.display()
            );
        }
        Ok(destination)
    }

    /// Prints for people: on standard output, unless that is for records.
    fn show(&self, text: &str) -> io::Result<()> {
        let text = String::from_iter(
            text.lines().map(|line| printable(&line.replace('\t', "    ")).into_owned() + "\n"),
        );
        if self.records.are_wanted() {
            _ = io::stderr().write_all(text.as_bytes());
            Ok(())
        } else {
            output::print_bytes(text.as_bytes())
        }
    }
}

/// Or nothing. A maze is also read out of source code or notes, so words must be as it writes them.
fn holds_only_a_maze(path: &Path, settings: &Settings) -> bool {
    let input = Input::named(path);
    let Ok(bytes) = input.bytes() else { return false };
    let words = |bytes: &[u8]| {
        let text = str::from_utf8(bytes).unwrap_or_default();
        let words = text.split(|symbol: char| !symbol.is_lowercase());
        // One letter over and over is a wall or a floor.
        let is_word = |word: &&str| word.chars().any(|letter| !word.starts_with(letter));
        BTreeSet::from_iter(words.filter(is_word).map(String::from))
    };
    let own = words(&bytes);
    match input.read_one(settings, None) {
        Ok(maze) => {
            let again = convert::format_named(maze.format).and_then(|to| convert::write(&maze, to));
            own.is_subset(&words(&again.map(|file| file.bytes).unwrap_or_default()))
        }
        Err(error) => {
            bytes.trim_ascii().is_empty() || error.kind == ErrorKind::Question && own.is_empty()
        }
    }
}

pub fn run(args: Args) -> Result<Verdict> {
    let (tester, selection) = (args.tester()?, args.selection.selection()?);
    let medium = args.replay.as_deref().map(Medium::of).transpose()?;
    let replay = args.replay.as_deref().map(|path| args.destination(path)).transpose()?;
    let shrunk = args
        .shrink
        .as_deref()
        .map(|path| args.shrunk(path, &tester.grader.settings))
        .transpose()?;
    let mut snapshots = args.snapshots.as_ref().map(|folder| Snapshots::new(folder, args.update));
    output::protect_files()?;

    let bar = match args.generate {
        Some(count) => progress::bar("mazes", move || count.get()),
        None => progress::files(&args.paths, &selection),
    };
    let mut grades = Grades::new(args.records, "file", &bar)?;
    // The first failure, or else the first run.
    let mut chosen: Option<Tested> = None;
    let (mut scores, mut scored) = (0.0, 0);
    let sink = |mut tested: Tested| {
        let is_chosen = match &chosen {
            Some(earlier) => tested.is_failure() && !earlier.is_failure(),
            None => tested.attempt.is_some(),
        };
        if is_chosen {
            chosen = Some(tested.clone());
        }
        if let Some(snapshots) = &mut snapshots
            && let Some(diff) = snapshots.hold(&mut tested)?
        {
            bar.suspend(|| args.show(&format!("{diff}\n")))?;
        }
        if let Some(score) = tested.graded.record.score {
            (scores, scored) = (scores + score, scored + 1);
        }
        grades.push(tested.graded)
    };
    match args.generate {
        Some(count) => tester.test_generated(count.get(), args.seed.unwrap_or(0), sink)?,
        None => {
            let inputs = args::inputs(&args.paths, &selection)
                .filter(|input| !Snapshots::owns(input.path()));
            tester.test_files(inputs, sink)?;
        }
    }
    let summary = grades.finish()?;
    if summary.mazes() == 0 {
        bail!("no mazes were found");
    }
    if scored > 1 && !args.records.are_wanted() {
        args.show(&format!("mean score {:.2}", scores / f64::from(scored)))?;
    }
    if let Some(changed @ 1..) = snapshots.map(|snapshots| snapshots.changed) {
        let changed = counted(changed, "snapshot");
        args.show(&match args.update {
            true => format!("wrote {changed}"),
            false => format!("{changed} would change; accept that with --update"),
        })?;
    }
    if let Some(mut chosen) = chosen {
        if let Some((destination, path)) =
            shrunk.zip(args.shrink.as_deref()).filter(|_| chosen.is_failure())
        {
            chosen = shrink(&args, &tester, &chosen, &destination, path)?;
        }
        let name = chosen.label.to_string();
        // The table has only the last line.
        if let Some(stderr) = chosen
            .graded
            .record
            .stderr
            .filter(|text| !args.records.are_wanted() && text.contains('\n'))
        {
            args.show(&format!("\nIts standard error on {name} ends:\n{stderr}"))?;
        }
        if let (Some(destination), Some(medium), Some(attempt)) = (replay, medium, chosen.attempt) {
            destination.save(&attempt.replay(medium, &name).in_file(&name)?)?;
            args.show(&format!("wrote the replay of {name}"))?;
        }
    }
    Ok(Verdict::from(&summary))
}

/// Writes and draws the smallest form of `failure`, and returns the run on that.
fn shrink(
    args: &Args,
    tester: &Tester,
    failure: &Tested,
    destination: &Destination,
    path: &Path,
) -> Result<Tested> {
    let (from, name) = (failure.label.to_string(), path.display().to_string());
    let bar = progress::tally("runs to shrink it");
    let least = tester.shrink(failure, &name, || bar.inc(1)).in_file(&from)?;
    bar.finish_and_clear();
    let attempt = least.attempt.as_ref().expect("it failed in a run");
    destination.save(&attempt.file(path).in_file(&name)?)?;
    let mut story = format!("\n{from} shrinks to {name}: {}\n", least.graded.record.message);
    let title = if attempt.route.is_some() { "Its route" } else { "The maze" };
    story += &format!("\n{title}:\n{}", attempt.drawing().in_file(&name)?);
    if let Some(best) = attempt.best_drawing().in_file(&name)? {
        story += &format!("\nThe best route:\n{best}");
    }
    args.show(&story)?;
    Ok(least)
}
