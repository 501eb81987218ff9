//! One end's search, a level at a time.

use std::mem;

use super::tiles::{CLOSED, LABEL, Tiles, label};
use crate::{Direction, Moves, Pos, Route};

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// `SIDE` is where in a tile it keeps the cells that it has reached.
#[derive(Default)]
pub(super) struct Wave<const SIDE: usize> {
    /// How many levels it has taken.
    depth: usize,
    /// The last of them, as tiles and their cells.
    front: Vec<(usize, u64)>,
    spare: Vec<(usize, u64)>,
    /// The first `width` are the tiles with cells of the next level.
    reached: Vec<u32>,
    pub(super) width: usize,
}

impl<const SIDE: usize> Wave<SIDE> {
    /// Forgets the last search, in `tiles` too.
    pub(super) fn clear(&mut self, tiles: &mut Tiles) {
        tiles.clear(&self.reached[..self.width]);
        self.reached.clear();
        (self.depth, self.width) = (0, 0);
    }

    /// Makes `cell` part of the first level.
    pub(super) fn seed(&mut self, tiles: &mut Tiles, cell: Pos) {
        let (at, bit) = tiles.locate(cell);
        if tiles.all[at][SIDE] == 0 {
            self.reached.push(at as u32);
            self.width += 1;
        }
        tiles.all[at][SIDE] |= bit;
    }

    /// Takes the next level, or returns a cell of it that the other wave has reached too.
    #[inline]
    pub(super) fn advance(&mut self, tiles: &mut Tiles) -> Option<Pos> {
        let label_bits = [1, 2].map(|bit| if label(self.depth) & bit != 0 { u64::MAX } else { 0 });
        self.spare.clear();
        for &at in &self.reached[..self.width] {
            let at = at as usize;
            if tiles.all[at][CLOSED] == 0 {
                tiles.load(at);
            }
            let tile = &mut tiles.all[at];
            let taken = mem::take(&mut tile[SIDE]) & !tile[CLOSED];
            let shared = taken & tile[1 - SIDE];
            if shared != 0 {
                return Some(tiles.first(at, shared));
            }
            tile[CLOSED] |= taken;
            tile[LABEL[0]] |= taken & label_bits[0];
            tile[LABEL[1]] |= taken & label_bits[1];
            if taken != 0 {
                self.spare.push((at, taken));
            }
        }
        mem::swap(&mut self.spare, &mut self.front);
        self.depth += 1;
        self.spread(tiles);
        None
    }

    /// Reaches every neighbour of the front that is not known to be closed.
    #[inline]
    fn spread(&mut self, tiles: &mut Tiles) {
        if self.reached.len() < 5 * self.front.len() {
            self.reached.resize(5 * self.front.len(), 0);
        }
        let (all, reached, stride) = (&mut tiles.all[..], &mut self.reached[..], tiles.stride);
        let mut width = 0;
        let mut reach = |at: usize, cells: u64| {
            let tile = &mut all[at];
            let (before, new) = (tile[SIDE], cells & !tile[CLOSED]);
            tile[SIDE] = before | new;
            reached[width] = at as u32;
            width += usize::from((before == 0) & (new != 0));
        };
        for &(at, cells) in &self.front {
            let exits = tiles.exits.get(at).unwrap_or(&[u64::MAX; 4]);
            let [up, left, down, right] = exits.map(|exits| exits & cells);
            reach(at - stride, up << 56);
            reach(at - 1, (left & LEFT_EDGE) << 7);
            reach(at, up >> 8 | down << 8 | (left & !LEFT_EDGE) >> 1 | (right & !RIGHT_EDGE) << 1);
            reach(at + 1, (right & RIGHT_EDGE) >> 7);
            reach(at + stride, down >> 56);
        }
        self.width = width;
    }

    /// Extends `route`, which ends in the wave's next level, to its first. It turns only when it
    /// cannot go straight on.
    pub(super) fn descend(&self, tiles: &Tiles, route: &mut Route) {
        let (mut at, mut heading) = (route.end(), Direction::Up);
        for depth in (0..self.depth).rev() {
            let is_back = |cell: Pos| {
                // Beside the meeting, a label may be the other wave's.
                if depth + 1 == self.depth {
                    let (tile, bit) = tiles.locate(cell);
                    return self.front.iter().any(|&(it, cells)| it == tile && cells & bit != 0);
                }
                tiles.label_of(cell) == label(depth)
            };
            let ways = [heading, heading.turn_left(), heading.turn_right(), heading.opposite()];
            let leads_back = |&way: &_| tiles.grid.step(at, way, Moves::Four).is_some_and(is_back);
            let way =
                ways.into_iter().find(leads_back).expect("a cell is reached from the last level");
            if way != heading {
                route.push(at);
            }
            (at, heading) = (at.step(way), way);
        }
        route.push(at);
    }
}
