//! Makes mazes from a seed. The same [`Spec`] gives the same maze on every platform and in every
//! release.
//!
//! ```
//! use maze_core::generate::{Generator, Spec};
//!
//! let spec = Spec { seed: 7, braid: 0.5, ..Spec::new(Generator::named("wilson")?, 12, 20) };
//! let (grid, query) = spec.generate()?;
//! assert_eq!((grid.rows(), grid.cols()), (25, 41));
//! assert!(maze_core::reachable(&grid, query.start, query.goals[0])?);
//! # Ok::<(), maze_core::Error>(())
//! ```
//!
//! A new generator is a file here and a line in [`GENERATORS`]. Seeds are a promise, so an existing
//! one never changes the order in which it rolls its dice.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod caves;
mod dice;
mod division;
mod eller;
mod ends;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod lattice;
mod mesh;
mod micromouse;
mod obstacles;
mod prim;
mod rooms;
mod sever;
mod sidewinder;
mod spec;
mod tiles;
mod wilson;

use std::fmt;

pub use spec::Spec;

use crate::{Error, Grid, Query, Shape};
use dice::Dice;
use mesh::Mesh;

/// Every generator, the usual choice first. Help text and tests iterate over it.
#[rustfmt::skip]
pub static GENERATORS: &[&Generator] = &[
    &backtracker::BACKTRACKER,
    &kruskal::KRUSKAL,
    &prim::PRIM,
    &wilson::WILSON,
    &aldous_broder::ALDOUS_BRODER,
    &eller::ELLER,
    &hunt_and_kill::HUNT_AND_KILL,
    &growing_tree::GROWING_TREE,
    &binary_tree::BINARY_TREE,
    &sidewinder::SIDEWINDER,
    &division::DIVISION,
    &caves::CAVES,
    &rooms::ROOMS,
    &obstacles::OBSTACLES,
    &micromouse::MICROMOUSE,
];

/// A named way to make a maze.
pub struct Generator {
    /// The name that users choose it by.
    pub name: &'static str,
    /// What it makes, in a line.
    pub about: &'static str,
    method: Method,
    sizes: Sizes,
}

/// How a generator works, which settles the options that it honours.
#[derive(Clone, Copy)]
enum Method {
    /// Carves a spanning tree into a lattice that has all of its walls: a flat one of squares, and
    /// perhaps any other.
    Tree(fn(&mut Grid, &mut Dice), Option<fn(&mut Mesh, &mut Dice)>),
    /// Carves such a lattice to rules that braiding or severing would break.
    Contest(fn(&mut Grid, &mut Dice) -> Query),
    /// Clears rock that was scattered at some density, by default this one.
    Scatter(f64, fn(&mut Grid) -> Query),
    /// Digs into solid rock, with this much braid.
    Dig(fn(&mut Grid, f64, &mut Dice) -> Result<Query, Error>),
}

/// The rows and columns that a generator accepts.
enum Sizes {
    Any,
    /// A test, and the same rule in words.
    Only(fn(usize, usize) -> bool, &'static str),
}

impl Generator {
    /// The generator called `name`, in any case.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let spelt = name.replace('_', "-");
        GENERATORS
            .iter()
            .copied()
            .find(|generator| generator.name.eq_ignore_ascii_case(&spelt))
            .ok_or_else(|| {
                let known: Vec<&str> = GENERATORS.iter().map(|generator| generator.name).collect();
                Error::Invalid(format!("no generator is called {name:?}; use {}", known.join(", ")))
            })
    }

    /// Whether its mazes, unless braided or unsolvable, have one way between any two cells.
    pub fn is_perfect(&self) -> bool {
        matches!(self.method, Method::Tree(..))
    }

    /// Whether it makes rooms with walls between them, which can be drawn thin or as blocks. The
    /// others make maps of open and blocked tiles.
    pub fn is_lattice(&self) -> bool {
        matches!(self.method, Method::Tree(..) | Method::Contest(_))
    }

    /// Whether it makes micromouse mazes, which are never braided or unsolvable.
    pub fn is_contest(&self) -> bool {
        matches!(self.method, Method::Contest(_))
    }

    /// The rows and columns to make when a user does not say.
    pub fn usual_size(&self) -> (usize, usize) {
        if self.is_contest() { (16, 16) } else { (12, 20) }
    }

    /// The same, for cells of any `shape`.
    pub fn usual_size_of(&self, shape: Option<Shape>) -> (usize, usize) {
        if shape == Some(Shape::Polar) { (10, 10) } else { self.usual_size() }
    }

    /// Whether it honours [`Spec::shape`] and [`Spec::levels`].
    pub fn takes_any_lattice(&self) -> bool {
        matches!(self.method, Method::Tree(_, Some(_)))
    }

    /// Whether it honours [`Spec::braid`].
    pub fn can_braid(&self) -> bool {
        matches!(self.method, Method::Tree(..) | Method::Dig(_))
    }

    /// Its own [`Spec::density`], if it honours one.
    pub fn density(&self) -> Option<f64> {
        if let Method::Scatter(usual, _) = self.method { Some(usual) } else { None }
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
