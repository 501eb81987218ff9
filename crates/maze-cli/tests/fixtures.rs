//! Pins what is read from each file of `fixtures/`, and every algorithm's route and trace on it.
//! A new file needs no code: run `cargo xtask snapshots` and read its snapshot.

use std::{fmt::Write, path::Path};

use maze_batch::{Input, Settings, walk};
use maze_core::{ALGORITHMS, Event, Feature, Options, Outcome, Query, Solver, trace};
use maze_io::{Error, Maze};
use maze_render::{Scene, text};

/// What a directory's mazes all are.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Solvable,
    Unsolvable,
    Broken,
}

#[test]
fn mazes() {
    pin("mazes", Kind::Solvable);
}

#[test]
fn unsolvable() {
    pin("unsolvable", Kind::Unsolvable);
}

#[test]
fn broken() {
    pin("broken", Kind::Broken);
}

fn pin(folder: &str, kind: Kind) {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures");
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(fixtures.join("snapshots").join(folder));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for input in walk([fixtures.join(folder)]) {
        let name = input.relative().display().to_string();
        if let Some((page, kinds)) = describe(&input, &name) {
            assert!(kinds.contains(&kind), "{folder}/{name} is {kinds:?}:\n{page}");
            assert!(
                kind == Kind::Broken || kinds.iter().all(|&it| it == kind),
                "{name}: {kinds:?}"
            );
            settings.bind(|| insta::assert_snapshot!(name, page));
        }
    }
}

/// `None` for a file that a walk skips.
fn describe(input: &Input, name: &str) -> Option<(String, Vec<Kind>)> {
    let mazes = match input.read(&Settings::default()) {
        Err(error) if error.is_no_maze() => return None,
        read => read.unwrap_or_else(|error| vec![Err(error)]),
    };
    let section = |maze: Result<Maze, Error>| {
        let searched = maze.and_then(|maze| Ok(searches(&maze, maze.query()?)));
        searched.unwrap_or_else(|error| (error.report(name, false) + "\n", Kind::Broken))
    };
    let (sections, kinds): (Vec<String>, _) = mazes.into_iter().map(section).unzip();
    Some((sections.join("\n# The next maze\n\n"), kinds))
}

fn searches(maze: &Maze, query: &Query) -> (String, Kind) {
    let grid = &maze.grid;
    let mut page = format!("{}, {} x {}\n", maze.format, grid.rows(), grid.cols());
    maze.assumed.iter().for_each(|it| writeln!(page, "assumed: {it}").unwrap());
    let mut kind = Kind::Unsolvable;
    for &algorithm in ALGORITHMS {
        let options =
            Options { algorithm: Some(algorithm), moves: maze.moves, ..Options::default() };
        let Ok(mut solver) = Solver::new(grid, &options) else { continue };
        let (solution, mut events) = (solver.solve(query).unwrap(), Vec::new());
        if algorithm.supports(Feature::Trace) {
            let traced = trace(grid, &options, query, |event| events.push(event)).unwrap();
            assert_eq!(traced, solution, "tracing changes the answer");
        }
        let mut scene = Scene::new(grid).query(query).events(&events);
        scene.finish(solution.route());
        let answer = match &solution.outcome {
            Outcome::Solved(route) => {
                kind = Kind::Solvable;
                format!("{} steps, cost {}", route.steps(), route.cost(grid, &options).to_f64())
            }
            Outcome::Unreachable => "unreachable".into(),
            Outcome::GaveUp => "gave up".into(),
        };
        let drawing = text(&scene, false);
        write!(page, "\n## {}: {answer}\n\n{drawing}{}", algorithm.name, spelt(&events)).unwrap();
    }
    (page, kind)
}

/// The events as wrapped text, in which a kind is named only when it changes.
fn spelt(events: &[Event]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for run in events.chunk_by(|a, b| a.kind == b.kind).flat_map(|run| run.chunks(12)) {
        let mut words = run[0].kind.name().to_owned();
        for event in run {
            let priority = event.priority.map(|it| format!("({})", (it * 100.0).round() / 100.0));
            write!(words, " {}{}", event.at, priority.unwrap_or_default()).unwrap();
        }
        match lines.last_mut() {
            Some(line) if line.len() + words.len() < 98 => write!(line, "; {words}").unwrap(),
            _ => lines.push(words),
        }
    }
    lines.iter().map(|line| format!("\n{line}")).chain(lines.first().map(|_| "\n".into())).collect()
}
