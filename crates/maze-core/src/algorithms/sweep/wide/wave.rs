//! One end's search, a level at a time.

use std::mem;

use fearless_simd::{prelude::*, u16x16};

use super::{
    tile::{CLOSED, Cells, LABEL, NONE, Row, SIDE, Tile, contains, label, label_of},
    tiling::Tiling,
};
use crate::{
    Direction, Moves, Pos, Route,
    memory::{self, Grow},
};

/// `OWN` is the set of a [`Tile`] in which it keeps the cells that it has reached.
#[derive(Default)]
pub(super) struct Wave<const OWN: usize> {
    /// How many levels it has taken.
    depth: usize,
    /// The last of them, as tiles and their cells.
    front: Vec<(usize, Cells)>,
    /// The level being taken.
    taking: Vec<(usize, Cells)>,
    /// The first `width` are the tiles with cells of the next level.
    reached: Vec<u32>,
    pub(super) width: usize,
}

#[inline(always)]
fn vector<S: Simd>(simd: S, cells: Cells) -> u16x16<S> {
    cells.simd_into(simd)
}

#[inline(always)]
fn is_empty<S: Simd>(cells: u16x16<S>) -> bool {
    cells.simd_eq(0).all_true()
}

impl<const OWN: usize> Wave<OWN> {
    /// Forgets the last search, and the cells that it had only reached.
    pub(super) fn clear(&mut self, tiles: &mut [Tile]) {
        self.reached.drain(..).take(self.width).for_each(|at| tiles[at as usize][OWN] = NONE);
        (self.depth, self.width) = (0, 0);
    }

    /// Makes `cell` part of the first level.
    pub(super) fn seed(&mut self, tiling: &Tiling, tiles: &mut [Tile], cell: Pos) {
        let at = tiling.index(cell);
        let cells = &mut tiles[at][OWN];
        if *cells == NONE {
            self.reached.push_or_bail(at as u32);
            self.width += 1;
        }
        cells[cell.row % SIDE] |= 1 << (cell.col % SIDE);
    }

    /// Takes the next level, or returns a cell of it that the other wave has reached too.
    #[inline(always)]
    pub(super) fn advance<S: Simd>(
        &mut self,
        simd: S,
        tiling: &mut Tiling,
        tiles: &mut [Tile],
    ) -> Option<Pos> {
        let label_bit = |bit: usize| if label(self.depth) & bit != 0 { Row::MAX } else { 0 };
        let (low, high) = (u16x16::splat(simd, label_bit(1)), u16x16::splat(simd, label_bit(2)));
        self.taking.clear();
        for &at in &self.reached[..self.width] {
            let (at, tile) = (at as usize, &mut tiles[at as usize]);
            if is_empty(vector(simd, tile[CLOSED])) {
                tiling.load(at, tile);
            }
            let taken = vector(simd, mem::take(&mut tile[OWN])) & !vector(simd, tile[CLOSED]);
            let shared = taken & vector(simd, tile[1 - OWN]);
            if !is_empty(shared) {
                return tiling.first(at, shared.into());
            }
            for (set, cells) in [(CLOSED, taken), (LABEL[0], taken & low), (LABEL[1], taken & high)]
            {
                tile[set] = (vector(simd, tile[set]) | cells).into();
            }
            // The tiles around the grid drop out here, so every tile of a front has neighbours.
            if !is_empty(taken) {
                self.taking.push_or_bail((at, taken.into()));
            }
        }
        mem::swap(&mut self.taking, &mut self.front);
        self.depth += 1;
        self.spread(simd, tiling, tiles);
        None
    }

    /// Reaches every neighbour of the front that is not known to be closed.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, tiling: &Tiling, tiles: &mut [Tile]) {
        memory::lengthen(&mut self.reached, 5 * self.front.len());
        let (reached, stride, none) = (&mut self.reached[..], tiling.stride, vector(simd, NONE));
        let mut width = 0;
        for &(at, cells) in &self.front {
            let mut leaving = [vector(simd, cells); 4];
            if let Some(&exits) = tiling.exits.get(at) {
                for (leaving, exits) in leaving.iter_mut().zip(exits) {
                    *leaving &= vector(simd, exits);
                }
            }
            let [up, left, down, right] = leaving;
            let upright = up.slide::<1>(none) | none.slide::<{ SIDE - 1 }>(down);
            let arriving = [
                (at - stride, none.slide::<1>(up)),
                (at - 1, left << (Row::BITS - 1)),
                (at, upright | left >> 1 | right << 1),
                (at + 1, right >> (Row::BITS - 1)),
                (at + stride, down.slide::<{ SIDE - 1 }>(none)),
            ];
            for &(at, cells) in &arriving {
                let tile = &mut tiles[at];
                let (before, new) = (vector(simd, tile[OWN]), cells & !vector(simd, tile[CLOSED]));
                tile[OWN] = (before | new).into();
                // Always written, and kept only if these are the tile's first: no branch to guess.
                reached[width] = at as u32;
                width += usize::from(is_empty(before) & !is_empty(new));
            }
        }
        self.width = width;
    }

    /// Extends `route`, which ends in the wave's next level, to its first. It turns only when it
    /// cannot go straight on.
    pub(super) fn descend(&self, tiling: &Tiling, tiles: &[Tile], route: &mut Route) {
        let (mut at, mut heading) = (route.end(), Direction::Up);
        for depth in (0..self.depth).rev() {
            let is_back = |cell: Pos| {
                let tile = tiling.index(cell);
                // Beside the meeting, a label may be the other wave's.
                if depth + 1 == self.depth {
                    return self.front.iter().any(|(at, set)| *at == tile && contains(set, cell));
                }
                label_of(&tiles[tile], cell) == label(depth)
            };
            let ways = [heading, heading.turn_left(), heading.turn_right(), heading.opposite()];
            let leads_back = |&way: &_| tiling.grid.step(at, way, Moves::Four).is_some_and(is_back);
            let way = ways.into_iter().find(leads_back).expect("a level touches the one before");
            if way != heading {
                route.push(at);
            }
            (at, heading) = (at.step(way), way);
        }
        route.push(at);
    }
}
