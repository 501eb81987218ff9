//! IDA* has everything that a built-in algorithm has.

use maze_batch::{Batch, Input, Reply, Settings, walk};
use maze_core::{Cost, Options, Outcome, Query, Registry, Search, Space, Weight};
use maze_render::{Medium, Request, Scene};
use own_algorithm::{IDA_STAR, IdaStar};

type Checked = Result<(), Box<dyn std::error::Error>>;

#[test]
fn its_routes_and_traces_are_as_reviewed() {
    maze_test::assert_snapshots!("mazes", &IDA_STAR);
}

#[test]
fn it_keeps_its_guarantee() {
    maze_test::assert_guarantee(&IDA_STAR);
}

#[test]
fn it_solves_a_folder() -> Checked {
    let mut batch = Batch::default();
    batch.settings.algorithms = Registry::default().with(&IDA_STAR)?;
    batch.settings.set("algorithm", "ida-star")?;
    let mut found = Vec::new();
    batch.solve(walk(["mazes"]), &mut |reply: Reply| {
        found.extend(reply.record.algorithm.zip(reply.record.steps));
        Ok(())
    })?;
    assert_eq!(found, [("ida-star".into(), 8)]);
    Ok(())
}

#[test]
fn it_is_compared_and_raced() -> Checked {
    let registry = Registry::default().with(&IDA_STAR)?;
    let maze = Input::named("mazes/detour.txt").read_one(&Settings::default(), None)?;
    let (grid, query) = (&maze.grid, maze.query()?);

    let trial = registry.compare(grid, &Options::default(), query)?.last().unwrap();
    assert_eq!((trial.solution.algorithm, trial.score.unwrap().excess), ("ida-star", Cost::ZERO));

    let race = Request { race: vec![registry.named("astar")?, &IDA_STAR], ..Request::default() };
    let page = race.draw(Scene::new(grid).query(query), Medium::Html)?;
    assert!(String::from_utf8(page.bytes)?.contains(IDA_STAR.about));
    Ok(())
}

/// Towns, and one-way roads with their lengths.
struct Roads(&'static [(u8, u8, f64)]);

impl Space for Roads {
    type Node = u8;

    fn node_count(&self) -> usize {
        256
    }

    fn index(&self, town: u8) -> usize {
        town.into()
    }

    fn nodes(&self) -> impl Iterator<Item = u8> {
        0..=u8::MAX
    }

    fn neighbours(&self, town: u8) -> impl Iterator<Item = (u8, Cost)> {
        let roads = self.0.iter().filter(move |&&(from, ..)| from == town);
        roads.map(|&(_, to, length)| (to, Weight::new(length).unwrap().into()))
    }
}

#[test]
fn it_runs_on_a_space_that_is_no_grid() {
    let roads = Roads(&[(0, 3, 9.0), (0, 1, 2.0), (1, 2, 2.5), (2, 1, 1.0), (2, 3, 2.0)]);
    let drive = |from, to| IdaStar.search(&roads, &Query::new(from, to), |_| ()).unwrap();
    assert_eq!(drive(0, 3), Outcome::Solved(vec![0, 1, 2, 3]));
    assert_eq!(drive(1, 0), Outcome::Unreachable);
}
