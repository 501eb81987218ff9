use std::collections::{BTreeMap, BTreeSet};

use super::MAX_PARTS;
use crate::{Direction, Error, Grid, Pos, Route};

/// What holds in a maze beside its walls. Any of them combine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Cells that can be left only one way.
    pub one_way: BTreeMap<Pos, Direction>,
    /// Whether opposite edges of a level join.
    pub wrap: bool,
    /// Sets of cells that are all one step from each other.
    pub portals: Vec<Vec<Pos>>,
    /// Cells that are one step from the same cell of the next level.
    pub stairs: BTreeSet<Pos>,
    /// A small letter is a key, and its capital a door that opens once the key has been visited.
    pub keys: BTreeMap<Pos, char>,
    /// Cells that a route must visit before it ends at a goal.
    pub collect: BTreeSet<Pos>,
}

impl Rules {
    /// The most cells to [`collect`](Self::collect).
    pub const MAX_COLLECTED: usize = 20;

    pub(super) const NONE: Self = Self {
        one_way: BTreeMap::new(),
        wrap: false,
        portals: Vec::new(),
        stairs: BTreeSet::new(),
        keys: BTreeMap::new(),
        collect: BTreeSet::new(),
    };

    /// Whether what a route may do depends on where it has been.
    pub fn need_memory(&self) -> bool {
        !(self.keys.is_empty() && self.collect.is_empty())
    }

    /// Whether it remembers things and no keys, so that the way between two things is always the same.
    pub(crate) fn only_collect(&self) -> bool {
        self.keys.is_empty() && !self.collect.is_empty()
    }

    /// What is left of them at the end of `route`: its doors are open and its things are gone.
    pub(crate) fn after(&self, route: &Route) -> Self {
        let (mut left, mut held) = (self.clone(), BTreeSet::new());
        for at in route.cells().take_while(|_| self.need_memory()) {
            left.collect.remove(&at);
            held.extend(self.keys.get(&at).filter(|letter| letter.is_ascii_lowercase()).copied());
        }
        left.keys.retain(|_, letter| !held.contains(&letter.to_ascii_lowercase()));
        left
    }

    pub(super) fn check(&self, grid: &Grid) -> Result<(), Error> {
        let landings = self.stairs.iter().map(|&foot| grid.upstairs(foot));
        let marked = (self.one_way.keys().chain(self.keys.keys()))
            .chain(self.portals.iter().flatten().chain(&self.stairs).chain(&self.collect));
        let stray = marked.copied().chain(landings).find(|&at| !grid.is_open(at));
        let (count, most) = (self.collect.len(), Self::MAX_COLLECTED);
        let pairs: u128 = self.portals.iter().map(|cells| (cells.len() as u128).pow(2)).sum();
        let is_plain = grid.is_plain() && *self == Self::NONE;
        let parts =
            (grid.rows() * grid.cols()).max(grid.edges().map_or(0, |list| list.edges.len()));
        Err(Error::Invalid(match stray {
            Some(at) => format!("a rule is about {}, which is no open cell", grid.place(at)),
            _ if count > most => format!("{count} cells to `collect` are past the limit of {most}"),
            _ if !is_plain && pairs.max(parts as u128) > MAX_PARTS as u128 => {
                "the maze is past the limit of 2^27 cells, edges or pairs of portals for its kind"
                    .into()
            }
            _ if self.wrap && grid.is_thin() => "`wrap` needs walls that are cells".into(),
            _ if !self.keys.values().all(char::is_ascii_alphabetic) => {
                "keys and doors are letters from a to z".into()
            }
            _ if grid.edges().is_some() && (self.wrap || !self.one_way.is_empty()) => {
                "`wrap` and `one-way` need square cells".into()
            }
            _ => return Ok(()),
        }))
    }
}
