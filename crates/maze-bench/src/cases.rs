//! The mazes to time.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use maze_batch::{Settings, walk};
use maze_core::generate::{Generator, Spec};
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
