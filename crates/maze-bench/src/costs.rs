//! Weights, turns and distance maps.

use anyhow::{Context, Result, ensure};
use maze_core::{Distances, Moves, Options, Solver, Turns, Weight};

use crate::{
    cases::{Case, generated, weighted},
    measure::{best_of, figure, heading, row, times},
    peers::{cheapest, same, verify},
};

pub fn weights(side: usize) -> Result<()> {
    heading("Weights", &["Costs", "ms", "Beside pathfinding"]);
    for case in weighted(side)? {
        for (moves, title) in [(Moves::Four, "four moves"), (Moves::Eight, "eight moves")] {
            solve(&case, title, Options { moves, ..Options::default() })?;
        }
    }
    Ok(())
}

pub fn turns(side: usize) -> Result<()> {
    heading("Turns, four moves", &["Maze", "ms", "Beside pathfinding"]);
    let objectives =
        [(Turns::Fewest, "fewest turns"), (Turns::Cost(Weight::new(2.0)?), "2 a turn")];
    for recipe in [("backtracker", 0.0), ("kruskal", 1.0), ("caves", 0.0)] {
        let case = generated(recipe, side, 0)?;
        for (turns, title) in objectives {
            solve(&case, title, Options { turns, ..Options::default() })?;
        }
    }
    Ok(())
}

fn solve(Case { name, maze }: &Case, title: &str, options: Options) -> Result<()> {
    let (grid, query) = (&maze.grid, maze.query()?);
    let (solution, ms) = best_of(3, || Solver::new(grid, &options)?.solve(query));
    let (peer, peer_ms) = best_of(1, || cheapest(grid, &options, query));
    let (solution, (cost, turns)) = (solution?, peer.context("the maze has a route")?);
    verify(grid, &options, query, &solution, Some(cost))?;
    let own = solution.route().map(|route| route.turns(None));
    ensure!(options.turns != Turns::Fewest || own == Some(turns), "{own:?} turns, not {turns}");
    row(&[&format!("{name}, {title}"), &figure(ms), &times(peer_ms / ms)]);
    Ok(())
}

pub fn distances(side: usize) -> Result<()> {
    heading("Distance maps, four moves", &["Maze", "ms", "ns a cell"]);
    let plain = [generated(("backtracker", 0.0), side, 0)?, generated(("caves", 0.0), side, 0)?];
    for Case { name, maze } in plain.into_iter().chain(weighted(side)?) {
        let (grid, query) = (&maze.grid, maze.query()?);
        let (distances, ms) = best_of(3, || Distances::new(grid, query.start, Moves::Four));
        let own = distances?.get(query.goals[0]).map(|cost| cost.to_f64());
        let peer = cheapest(grid, &Options::default(), query).map(|(cost, _)| cost);
        ensure!(same(own, peer), "the map of {name} has {own:?}, not {peer:?}");
        row(&[&name, &figure(ms), &figure(ms * 1e6 / (grid.rows() * grid.cols()) as f64)]);
    }
    Ok(())
}
