use std::{
    num::NonZeroU16,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use maze_batch::{Input, Original, draw};
use maze_core::{Algorithm, Outcome, Solution};
use maze_render::{Drawing, Look, Medium, Request, Show};

use crate::{
    args::{OneMaze, SearchArgs, positive},
    destination::Destination,
    output::{self, InFile, Verdict, counted},
};

const EXAMPLES: &str = "\
Examples:
  maze render maze.txt -o route.png                      The shortest route
  maze render maze.txt -o search.svg -a dfs              What a search visited and abandoned
  maze render maze.txt -o heat.png --show heat           Every cell's distance from the start
  maze render maze.txt -o search.gif -a astar            A replay that loops
  maze render maze.txt -o race.html --race dfs,bfs,astar Step through three searches at once
  maze render scan.jpg -o solved.png                     The route, on the picture itself";

/// Draw a maze and its route or search
///
/// The extension of the output picks the format: .png, .svg and .txt are still pictures, .gif
/// replays the search, and .html is a page that steps through it.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: OneMaze,

    /// The file to write: .png, .svg, .gif, .html or .txt
    #[arg(short, long, value_name = "OUT", help_heading = "Output")]
    output: PathBuf,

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
    let medium = Medium::of(&args.output)?;
    let settings = args.search.settings()?;
    let input = Input::named(&args.input.path);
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
    let destination = Destination::new(&args.output)?;
    destination.spare(path)?;

    let bytes = input.bytes().in_file(&name)?;
    if let Some(companion) = maze_io::companion(&bytes) {
        destination.spare(&path.with_file_name(companion))?;
    }
    let original = Original { bytes: &bytes, path: Some(path), index: args.input.index };
    let (drawing, maze) = draw::draw(original, &settings, &request, medium).in_file(&name)?;
    destination.save(&drawing.bytes)?;

    let verdict = announce(&args.output, &drawing);
    maze.assumed.iter().for_each(|assumption| output::note(format_args!("assumed: {assumption}")));
    Ok(verdict)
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
