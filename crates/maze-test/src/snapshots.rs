//! A page for each file of a folder: what was read, then each algorithm's route and trace.

use std::path::Path;

use maze_batch::{Settings, walk};
use maze_core::{Algorithm, Event, Feature, Grid, Options, Outcome, Solver, trace};
use maze_io::{Error, Maze};
use maze_render::{Scene, text};

/// Snapshots an algorithm's route and trace on each maze in a folder, with
/// [insta](https://insta.rs), into `snapshots/` beside the test.
///
/// The folder is relative to the crate, and its files may be in any format. One that is no maze is
/// skipped. A broken file or an illegal route fails the test, with the file's name.
#[macro_export]
macro_rules! assert_snapshots {
    ($folder:expr, $algorithm:expr $(,)?) => {{
        let algorithm = $algorithm;
        for page in $crate::sound_pages($folder, algorithm) {
            $crate::insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
                $crate::insta::assert_snapshot!(format!("{}__{}", algorithm.name, page.name), page.text);
            });
        }
    }};
}

/// What became of one file.
#[derive(Clone, Debug)]
pub struct Page {
    /// Its path below the folder.
    pub name: String,
    /// The text to snapshot.
    pub text: String,
    /// How each of its mazes ended.
    pub endings: Vec<Ending>,
}

/// What became of one maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// An algorithm found a route.
    Solved,
    /// None did.
    Unsolved,
    /// It could not be read, or an algorithm failed.
    Broken,
}

/// The [`pages`] of one algorithm. Panics if there are none, or if any is broken.
#[track_caller]
pub fn sound_pages(folder: impl AsRef<Path>, algorithm: &'static Algorithm) -> Vec<Page> {
    let (folder, pages) = (folder.as_ref(), pages(&folder, &[algorithm]));
    let broken = pages.iter().filter(|page| page.endings.contains(&Ending::Broken));
    let faults: String = broken.map(|page| page.text.as_str()).collect();
    assert!(faults.is_empty(), "in {}:\n{faults}", folder.display());
    assert!(!pages.is_empty(), "there is no maze in {}", folder.display());
    pages
}

/// A page for each file in and below `folder` that may be a maze, with each of `algorithms` that can
/// honour it.
pub fn pages(folder: impl AsRef<Path>, algorithms: &[&'static Algorithm]) -> Vec<Page> {
    let page = |input: maze_batch::Input| {
        let name = input.relative().display().to_string();
        let mazes = match input.read(&Settings::default()) {
            Err(error) if error.is_no_maze() => return None,
            read => read.unwrap_or_else(|error| vec![Err(error)]),
        };
        let section = |maze: Result<Maze, Error>| {
            let searched = maze.and_then(|maze| searches(&maze, algorithms));
            searched.unwrap_or_else(|error| (error.report(&name, false) + "\n", Ending::Broken))
        };
        let (sections, endings): (Vec<String>, _) = mazes.into_iter().map(section).unzip();
        Some(Page { name, text: sections.join("\n# The next maze\n\n"), endings })
    };
    walk([folder]).filter_map(page).collect()
}

fn searches(maze: &Maze, algorithms: &[&'static Algorithm]) -> Result<(String, Ending), Error> {
    let (grid, query) = (&maze.grid, maze.query()?);
    let mut page = format!("{}, {} x {}\n", maze.format, grid.rows(), grid.cols());
    page.extend(maze.assumed.iter().map(|assumption| format!("assumed: {assumption}\n")));
    let mut ending = Ending::Unsolved;
    for &algorithm in algorithms {
        let options =
            Options { algorithm: Some(algorithm), moves: maze.moves, ..Options::default() };
        let mut solver = match Solver::new(grid, &options) {
            Err(refusal) if algorithms.len() == 1 => {
                return Ok((format!("{page}\n## {refusal}\n"), ending));
            }
            Err(_) => continue,
            Ok(solver) => solver,
        };
        let mut events = Vec::new();
        let solution = match algorithm.supports(Feature::Trace) {
            true => trace(grid, &options, query, |event| events.push(event))?,
            false => solver.solve(query)?,
        };
        let mut scene = Scene::new(grid).query(query).events(&events);
        scene.finish(solution.route());
        let answer = match &solution.outcome {
            Outcome::Solved(route) => {
                ending = Ending::Solved;
                format!("{} steps, cost {}", route.steps(), route.cost(grid, &options).to_f64())
            }
            Outcome::Unreachable => "unreachable".into(),
            Outcome::GaveUp => "gave up".into(),
        };
        page += &format!(
            "\n## {}: {answer}\n\n{}{}",
            algorithm.name,
            text(&scene, false),
            spelt(&events, grid)
        );
    }
    Ok((page, ending))
}

/// The events as wrapped text, in which a kind is named only when it changes.
fn spelt(events: &[Event], grid: &Grid) -> String {
    let mut lines: Vec<String> = Vec::new();
    for run in events.chunk_by(|a, b| a.kind == b.kind).flat_map(|run| run.chunks(12)) {
        let mut words = run[0].kind.name().to_owned();
        for event in run {
            let priority = event.priority.map(|key| format!("({})", (key * 100.0).round() / 100.0));
            words += &format!(" {}{}", grid.place(event.at), priority.unwrap_or_default());
        }
        match lines.last_mut() {
            Some(line) if line.len() + words.len() < 98 => *line += &format!("; {words}"),
            _ => lines.push(words),
        }
    }
    lines.iter().map(|line| format!("\n{line}")).chain(lines.first().map(|_| "\n".into())).collect()
}
