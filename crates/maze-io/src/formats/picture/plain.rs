//! The quick test for a bitmap that needs no study.

use maze_core::{BitGrid, Direction, Pos};

use super::{blobs::Touch, mask::Mask};
use crate::border::ring;

/// The longest side of a tiny picture.
const MOST_SIDE: usize = 16;

/// Whether these `open` pixels are plainly the cells themselves: many corridors are one pixel wide,
/// and the walls reach the edge, with no margin of either colour. A tiny field is too.
pub(crate) fn is_plain(open: &BitGrid) -> bool {
    const SAMPLED_ROWS: usize = 255;
    let (rows, cols) = (open.rows(), open.cols());
    let (mut runs, mut singles, mut sampled, mut repeated) = (0, 0, 0, 0);
    for row in (1..rows).step_by(rows.div_ceil(SAMPLED_ROWS) | 1) {
        for word in open.row(row) {
            // The first and last bit of a word may belong to a longer run.
            let starts = word & !(word << 1) & u64::MAX >> 2 << 1;
            runs += starts.count_ones();
            singles += (starts & !(word >> 1)).count_ones();
        }
        sampled += 1;
        repeated += usize::from(open.row(row).eq(open.row(row - 1)));
    }
    let is_fine = singles > 0 && singles * 4 >= runs && repeated * 8 < sampled;
    let walls_in_ring = |depth: usize| {
        let cells = ring(rows - 2 * depth, cols - 2 * depth);
        let is_wall = |at: &Pos| !open.get(Pos::new(at.row + depth, at.col + depth));
        (cells.clone().filter(is_wall).count(), cells.count())
    };
    is_tiny_field(open)
        || is_fine && rows.min(cols) > 2 && {
            let ((outer, length), (inner, inner_length)) = (walls_in_ring(0), walls_in_ring(1));
            // In a closed border, a next ring of one colour means that the border is a margin.
            let is_margin =
                outer == length && (inner == inner_length || inner <= 2 && length >= 64);
            outer > 4 && outer * 16 >= length && !is_margin
        }
}

/// A few scattered pixels fit some lattice by chance, so they are taken as they are, unless they
/// have an outer wall or have been enlarged.
fn is_tiny_field(open: &BitGrid) -> bool {
    let (rows, cols) = (open.rows(), open.cols());
    let is_lone = |at: Pos| {
        let differs =
            |way: Direction| !open.contains(at.step(way)) || open.get(at.step(way)) != open.get(at);
        [Direction::Up, Direction::Left]
            .into_iter()
            .any(|way| differs(way) && differs(way.opposite()))
    };
    rows.max(cols) <= MOST_SIDE && rows.min(cols) > 1 && {
        let on_edge = ring(rows, cols).filter(|&at| !open.get(at)).count();
        (1..ring(rows, cols).count() * 2 / 3).contains(&on_edge)
            && (0..rows * cols).any(|cell| is_lone(Pos::new(cell / cols, cell % cols)))
    }
}

/// Whether a tiny picture has a light outer wall with two doors, and the dark is one piece that winds
/// from one to the other.
pub(crate) fn has_light_walls(light: &BitGrid) -> bool {
    let (rows, cols) = (light.rows(), light.cols());
    rows.max(cols) <= MOST_SIDE && rows.min(cols) > 4 && {
        let dark = Mask::from_bits(light).inverse();
        ring(rows, cols).filter(|&at| !light.get(at)).count() == 2
            && dark.count() * 3 > (rows - 2) * (cols - 2)
            && dark.blobs(Touch::Sides).count() == 1
    }
}
