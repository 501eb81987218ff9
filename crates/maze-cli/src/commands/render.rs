use std::{
    num::NonZeroU16,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use maze_batch::{
    Input, Original,
    check::{CheckStatus, Grader},
    convert::{Conversion, Status},
    draw::{self, Gallery},
};
use maze_core::{Algorithm, Outcome, Route, Solution, check::Walk};
use maze_io::answer::Notation;
use maze_render::{Drawing, Look, Medium, Request, Show};

use crate::{
    args::{JobsArg, SearchArgs, SelectionArgs, names_directory, positive},
    destination::Destination,
    output::{self, InFile, Verdict, counted},
    progress,
};

const EXAMPLES: &str = "\
Examples:
  maze render maze.txt -o route.png                      The shortest route
  maze render maze.txt -o search.svg -a dfs              What a search visited and abandoned
  maze render maze.txt -o heat.png --show heat           Every cell's distance from the start
  maze render maze.txt -o search.gif -a astar            A replay that loops
  maze render maze.txt -o race.html --race dfs,bfs,astar Step through three searches at once
  maze render maze.txt -o marked.png --route answer.txt  Somebody's answer, and where it goes wrong
  maze render mazes/ -o pictures/ --to svg               One for each maze
  maze render scan.jpg -o solved.png                     The route, on the picture itself";

/// Draw a maze and its route or search
///
/// The extension of the output picks the format: .png, .svg and .txt are still pictures, .gif
/// replays the search, .html is a page that steps through it, and .dot is a graph for Graphviz.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The maze's file, a directory of mazes, or - for standard input
    #[arg(value_name = "MAZE")]
    path: PathBuf,

    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    jobs: JobsArg,

    /// Which of the file's mazes or queries, from 0, if it has several
    #[arg(long, value_name = "N", help_heading = "Maze")]
    index: Option<usize>,

    /// The file to write: .png, .svg, .gif, .html, .txt or .dot. For many mazes, a directory
    #[arg(short, long, value_name = "OUT", help_heading = "Output")]
    output: PathBuf,

    /// The kind of file [default: from the extension of OUT, or png in a directory]
    #[arg(long, value_name = "KIND", help_heading = "Output", ignore_case = true)]
    #[arg(value_parser = Medium::EXTENSIONS)]
    to: Option<String>,

    /// Draw the answer in this file, as `maze check` reads it, and where it goes wrong
    #[arg(long, value_name = "FILE", help_heading = "Picture")]
    route: Option<PathBuf>,

    /// How that answer is written, where that is ambiguous
    #[arg(long, value_name = "NAME", help_heading = "Picture", requires = "route")]
    notation: Option<Notation>,

    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    search: SearchArgs,

    /// Where there is no route, draw the route to the reachable cell nearest the goal
    #[arg(long, help_heading = "Search")]
    closest: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Picture", about = None, long_about = None)]
struct PictureArgs {
    /// What to show [default: search with --algorithm or in a replay, otherwise route]
    #[arg(long, value_name = "WHAT", value_parser = shows())]
    show: Option<Show>,

    /// Stop a still picture of the search after N events
    #[arg(long, value_name = "N")]
    step: Option<u64>,

    /// Race these algorithms side by side on a page
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = Algorithm::named)]
    race: Vec<&'static Algorithm>,

    /// How long a GIF takes, up to 600 [default: 8, or less for a short search]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: Option<u64>,

    /// The pixels from one cell to the next [default: whatever suits the maze]
    #[arg(long, value_name = "PIXELS", value_parser = positive::<NonZeroU16>)]
    cell_size: Option<NonZeroU16>,

    /// Use light walls on a dark ground
    #[arg(long)]
    dark: bool,

    /// Draw the walls afresh, instead of on the picture that the maze came from
    #[arg(long)]
    redraw: bool,
}

fn shows() -> impl TypedValueParser<Value = Show> {
    let names = Show::ALL.map(|show| PossibleValue::new(show.name()).help(show.about()));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Show>())
}

pub fn run(args: Args) -> Result<Verdict> {
    let is_many = args.path.is_dir() || args.to.is_some() && names_directory(&args.output);
    let medium = match &args.to {
        Some(kind) => kind.parse()?,
        None if is_many => Medium::Png,
        None => Medium::of(&args.output)?,
    };
    let settings = args.search.settings()?;
    let input = Input::named(&args.path);
    let (name, path) = (input.name(), input.path());
    let PictureArgs { show, step, race, seconds, cell_size, dark, redraw } = args.picture;
    let title = if input.is_stdin() { "Maze".into() } else { input.relative().to_string_lossy() };
    let request = Request {
        show,
        closest: args.closest,
        step,
        race,
        duration: seconds.map(Duration::from_secs),
        look: Look { dark, cell_size },
        redraw,
        title: title.into(),
        ..Request::default()
    };
    request.check(medium).map_err(draw::error)?;
    if args.route.as_ref().is_some_and(|route| is_many || route == "-" && input.is_stdin()) {
        bail!("--route draws one answer on one maze, and only one of them can be standard input");
    }
    if is_many {
        let (selection, index, jobs) = (args.selection.selection()?, args.index, args.jobs.jobs);
        return many(
            &Gallery { settings, request, medium, selection, index, jobs },
            path,
            &args.output,
        );
    }
    let destination = Destination::new(&args.output)?;
    destination.spare(path)?;

    let bytes = input.bytes().in_file(&name)?;
    if let Some(companion) = maze_io::companion(&bytes) {
        destination.spare(&path.with_file_name(companion))?;
    }
    let original = Original { bytes: &bytes, path: Some(path), index: args.index };
    if let Some(answer) = args.route.map(Input::named) {
        destination.spare(answer.path())?;
        let grader = Grader { settings, notation: args.notation, ..Grader::default() };
        let (maze, said) = (
            original.read(&grader.settings).in_file(&name)?,
            answer.bytes().in_file(&answer.name())?,
        );
        let grade = grader.key(&maze).in_file(&name)?.grade(&said).in_file(&answer.name())?;
        let still = Walk { route: Route::new(maze.query()?.start), illegal: None };
        let request = Request { answer: grader.walk(&maze, &said)?.or(Some(still)), ..request };
        destination.save(
            &draw::draw_maze(&maze, Some(original), &grader.settings, &request, medium)?.bytes,
        )?;
        output::note(format_args!(
            "wrote {}; {}: {}",
            args.output.display(),
            grade.status,
            grade.message
        ));
        grade.assumed.iter().for_each(|fact| output::note(format_args!("assumed: {fact}")));
        return Ok(if grade.status == CheckStatus::Right {
            Verdict::Right
        } else {
            Verdict::Wrong
        });
    }
    let (drawing, maze) = draw::draw(original, &settings, &request, medium).in_file(&name)?;
    destination.save(&drawing.bytes)?;

    let verdict = announce(&args.output, &drawing);
    maze.assumed.iter().for_each(|assumption| output::note(format_args!("assumed: {assumption}")));
    Ok(verdict)
}

fn many(gallery: &Gallery, path: &Path, folder: &Path) -> Result<Verdict> {
    if folder == "-" || folder.is_file() || !folder.is_dir() && Medium::of(folder).is_ok() {
        bail!(
            "{} is a directory, so OUT must be one too; choose the kind of file with --to",
            path.display()
        );
    }
    output::protect_files()?;
    let bar = progress::files(&[path.into()], &gallery.selection);
    let totals = gallery.into_folder(
        path,
        folder,
        |Conversion { file, index, status, assumed, changes, error, .. }| {
            progress::advance(&bar, &file, index);
            bar.suspend(|| {
                error
                    .filter(|_| status == Status::Error)
                    .inspect(|error| output::complain(&file, error));
                assumed
                    .iter()
                    .for_each(|fact| output::note(format_args!("{file}: assumed {fact}")));
                changes.iter().for_each(|ending| output::note(format_args!("{file}: {ending}")));
            });
            Ok(())
        },
    )?;
    bar.finish_and_clear();
    if totals.converted + totals.errors == 0 {
        bail!("no mazes were found");
    }
    output::note(format_args!(
        "wrote {} to {}",
        counted(totals.converted, "file"),
        folder.display()
    ));
    Ok(match (totals.errors, totals.changed) {
        (0, 0) => Verdict::Right,
        (0, _) => Verdict::Wrong,
        _ => Verdict::Bad,
    })
}

/// Says what was written, and how each search in it ended.
fn announce(path: &Path, Drawing { solutions, .. }: &Drawing) -> Verdict {
    let endings = solutions.iter().map(|Solution { algorithm, outcome, .. }| match outcome {
        Outcome::Solved(route) => format!("; {algorithm}: {}", counted(route.steps(), "step")),
        Outcome::Unreachable => format!("; {algorithm}: there is no route"),
        Outcome::GaveUp => format!("; {algorithm}: gave up"),
    });
    output::note(format_args!("wrote {}{}", path.display(), endings.collect::<String>()));
    let is_solved = solutions.iter().all(|solution| solution.route().is_some());
    if is_solved { Verdict::Right } else { Verdict::Wrong }
}
