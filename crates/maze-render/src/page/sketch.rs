//! A [`Plan`] as the player's script takes it. `web/player/maze.js` describes the fields.

use maze_core::{Grid, Pos};
use serde::Serialize;

use crate::Plan;

type Point = [f64; 2];

#[derive(Serialize)]
pub(super) struct Sketch<'a> {
    size: Point,
    /// For each cell, its centre and then its corners, or nothing if it is not drawn.
    cells: Vec<Vec<f64>>,
    walls: Vec<Vec<f64>>,
    captions: Vec<Point>,
    level_rows: usize,
    graph: Option<Graph<'a>>,
}

#[derive(Serialize)]
struct Graph<'a> {
    names: &'a [String],
    edges: Vec<(u32, u32, f64)>,
    directed: bool,
    placed: bool,
}

impl<'a> Sketch<'a> {
    /// What a browser draws comfortably, one outline at a time.
    pub(super) const MAX_CELLS: usize = 1 << 16;

    /// One level of squares needs none.
    pub(super) fn is_needed(grid: &Grid) -> bool {
        grid.edges().is_some() || grid.levels() > 1
    }

    pub(super) fn new(grid: &'a Grid) -> Self {
        let plan = Plan::new(grid);
        let is_drawn = |at: Pos| {
            grid.is_open(at) || plan.shape().is_none() && plan.split(at).1.row < grid.level_rows()
        };
        let cell = |at: Pos| match plan.graph() {
            _ if !is_drawn(at) => Vec::new(),
            Some(_) => flat([plan.centre(at)]),
            None => flat([plan.centre(at)].into_iter().chain(plan.outline(at))),
        };
        let graph = plan.graph().map(|list| Graph {
            names: &list.names,
            edges: list
                .edges
                .iter()
                .map(|edge| (edge.from, edge.to, edge.weight.to_f64()))
                .collect(),
            directed: list.is_directed,
            placed: !list.centres.is_empty(),
        });
        let levels = (0..grid.levels()).filter(|_| grid.levels() > 1);
        Self {
            size: plan.size(),
            cells: grid.positions().map(cell).collect(),
            walls: plan.walls(&[]).into_iter().map(flat).collect(),
            captions: levels.map(|level| plan.caption(level)).collect(),
            level_rows: grid.level_rows(),
            graph,
        }
    }
}

/// What to write in each cell that a rule is about.
pub(super) fn signs(grid: &Grid) -> Vec<(u32, String)> {
    let rules = grid.rules();
    let mut signs = std::collections::BTreeMap::<u32, String>::new();
    let mut write = |at: &Pos, sign: &str| *signs.entry(grid.number(*at)).or_default() += sign;
    for (at, way) in &rules.one_way {
        write(at, ["↑", "←", "↓", "→"][*way as usize % 4]);
    }
    for (portal, cells) in rules.portals.iter().enumerate() {
        cells.iter().for_each(|at| write(at, &format!("◎{}", portal + 1)));
    }
    for at in &rules.stairs {
        write(at, "▲");
        write(&grid.upstairs(*at), "▼");
    }
    rules.keys.iter().for_each(|(at, letter)| write(at, &letter.to_string()));
    rules.collect.iter().for_each(|at| write(at, "★"));
    signs.into_iter().collect()
}

fn flat(points: impl IntoIterator<Item = Point>) -> Vec<f64> {
    points.into_iter().flatten().map(|along| (along * 100.0).round() / 100.0).collect()
}
