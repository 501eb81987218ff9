//! The mazes to time.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use maze_batch::{Settings, walk};
use maze_core::{
    Grid, Pos, Query, Weight,
    generate::{Generator, Spec},
    sample::Dice,
};
use maze_io::{Maze, printable};

pub struct Case {
    pub name: String,
    pub maze: Maze,
}

/// A generator's name and how much to braid it.
pub type Recipe = (&'static str, f64);

/// The mazes in `paths` or, without any, one of about `side` x `side` cells for each recipe.
pub fn cases(paths: &[PathBuf], recipes: &[Recipe], side: usize) -> Result<Vec<Case>> {
    if paths.is_empty() {
        return recipes.iter().map(|&recipe| generated(recipe, side, 0)).collect();
    }
    let mut cases = Vec::new();
    for input in walk(paths) {
        let name = printable(&input.relative().to_string_lossy()).into_owned();
        let mazes = match input.read(&Settings::default()) {
            Err(error) if error.is_no_maze() => continue,
            read => read.with_context(|| name.clone())?,
        };
        for maze in mazes {
            cases.push(Case { maze: maze.with_context(|| name.clone())?, name: name.clone() });
        }
    }
    ensure!(!cases.is_empty(), "no mazes were found");
    Ok(cases)
}

pub fn generated((name, braid): Recipe, side: usize, index: u64) -> Result<Case> {
    let generator = Generator::named(name)?;
    let side = if generator.is_lattice() { side / 2 } else { side };
    let (grid, query) =
        Spec { seed: 1, index, braid, ..Spec::new(generator, side, side) }.generate()?;
    let braided = if braid > 0.0 { ", braided" } else { "" };
    let name = format!("{name}{braided} {}x{}", grid.rows(), grid.cols());
    Ok(Case { name, maze: Maze::new(grid, query, "generated") })
}

/// Maps of about `side` x `side` cells with room to jump: wide corridors, wide caves, and rooms.
pub fn open(side: usize) -> Result<Vec<Case>> {
    let enlarged = |(generator, times): (&'static str, usize)| {
        let small = generated((generator, 0.0), (side / times).max(8), 0)?.maze;
        let (rows, cols) = (small.grid.rows() * times, small.grid.cols() * times);
        let is_open = |at: Pos| small.grid.is_open(Pos::new(at.row / times, at.col / times));
        let grid = Grid::from_fn(rows, cols, is_open)?;
        Ok(Case {
            name: format!("{generator} x{times}, {rows}x{cols}"),
            maze: Maze { grid, ..small },
        })
    };
    [("backtracker", 8), ("kruskal", 32), ("caves", 4), ("rooms", 1)]
        .map(enlarged)
        .into_iter()
        .collect()
}

/// Open ground of `side` x `side` cells under three kinds of costs, to cross from corner to corner.
pub fn weighted(side: usize) -> Result<Vec<Case>> {
    let height =
        |at: Pos| (1.0 + (at.row as f64 / 40.0).sin() * (at.col as f64 / 41.0).sin()) / 2.0;
    let mut dice = Dice(1);
    let kinds: [(&str, &mut dyn FnMut(Pos) -> f64); 3] = [
        ("noise", &mut |_| 1.0 + dice.below(9) as f64),
        ("terrain", &mut |at| [1.0, 2.0, 5.0, 9.0, 9.0][(4.0 * height(at)) as usize]),
        ("fractions", &mut |at| 1.0 + (9e3 * height(at)).round() / 1e3),
    ];
    let case = |(kind, cost): (&str, &mut dyn FnMut(Pos) -> f64)| {
        let weight = |at: Pos| Weight::new(cost(at)).expect("each is from 1 to 10");
        let grid = Grid::from_fn(side, side, |_| true)?.with_weights(weight);
        let query = Query::new(Pos::new(0, 0), Pos::new(side - 1, side - 1));
        Ok(Case {
            name: format!("{kind} {side}x{side}"),
            maze: Maze::new(grid, query, "generated"),
        })
    };
    kinds.into_iter().map(case).collect()
}
