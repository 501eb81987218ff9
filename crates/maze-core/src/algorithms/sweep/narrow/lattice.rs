//! Block mazes drawn on a lattice, where only one cell in four needs a visit.
//!
//! ```text
//! post  gap   post
//! gap   room  gap
//! post  gap   post
//! ```
//!
//! While the posts are blocked, a gap leads only to the rooms on its two sides.

use super::{
    Unsuited,
    block::{Block, HEIGHT},
};
use crate::BitGrid;

/// Every other bit, from the lowest.
pub(crate) const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// Whether the posts are in even (0) or odd (1) rows, and the same for columns.
#[derive(Clone, Copy)]
pub(crate) struct Lattice {
    pub(crate) post_row: usize,
    pub(crate) post_col: usize,
}

/// Reads the gaps around the rooms of `block`, whose first room is the cell at `top` and `left`.
/// Fails if a post beside any of them is open.
#[inline(always)]
pub(super) fn read(
    open: &BitGrid,
    (top, left): (isize, isize),
    block: &mut Block,
) -> Result<(), Unsuited> {
    let rows = block.rows.min(HEIGHT);
    let [north, west, south, east] = &mut block.exits;
    // 64 rooms and the gaps on both sides of them are 129 cells.
    let band = open.band::<3>(left - 1);

    // The rooms stay woven until the second loop, which unlike this one is vectorised.
    let mut posts = 0;
    let mut gaps_between_posts = |row: isize| {
        let [low, high, last] = band.row(row);
        posts |= weave(low, high) | last & 1;
        weave(low >> 1, high >> 1)
    };
    let mut above = gaps_between_posts(top - 1);
    for row in 0..rows {
        let [low, high, last] = band.row(top + 2 * row as isize);
        let below = gaps_between_posts(top + 2 * row as isize + 1);
        let (rooms, gaps) = (weave(low >> 1, high >> 1), weave(low, high));
        north[row] = rooms & above;
        west[row] = rooms & gaps;
        south[row] = rooms & below;
        east[row] = rooms & (gaps >> 2 | (high & 1) << 62 | last << 63);
        above = below;
    }
    for exits in &mut block.exits {
        for word in &mut exits[..rows.next_multiple_of(8)] {
            *word = unweave(*word);
        }
    }
    if posts == 0 { Ok(()) } else { Err(Unsuited) }
}

/// The even bits of `low` and of `high`, by turns.
#[inline(always)]
fn weave(low: u64, high: u64) -> u64 {
    low & EVEN_BITS | (high & EVEN_BITS) << 1
}

/// Moves the even bits to the low half and the odd bits to the high half.
#[inline(always)]
fn unweave(word: u64) -> u64 {
    let swap = |word: u64, mask: u64, by: u32| {
        let differing = (word ^ word >> by) & mask;
        word ^ differing ^ differing << by
    };
    let word = swap(word, 0x2222_2222_2222_2222, 1);
    let word = swap(word, 0x0c0c_0c0c_0c0c_0c0c, 2);
    let word = swap(word, 0x00f0_00f0_00f0_00f0, 4);
    let word = swap(word, 0x0000_ff00_0000_ff00, 8);
    swap(word, 0x0000_0000_ffff_0000, 16)
}
