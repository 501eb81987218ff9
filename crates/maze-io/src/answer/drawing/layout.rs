//! Where the tiles of a maze lie among the characters of a drawing.

use std::iter;

use maze_core::{Direction, Grid, Pos};
use unicode_segmentation::UnicodeSegmentation;

/// What the maze has at one tile. A thin-wall maze has a tile for every cell, wall and post.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tile {
    /// A cell, and whether it is open.
    Cell(Pos, bool),
    /// The place of a thin wall, and whether it is open.
    Side(Direction, bool),
    /// A post or the outer wall, which drawings treat as they please.
    Other,
}

impl Tile {
    /// The tiles down and across.
    pub(super) fn extent(grid: &Grid) -> [usize; 2] {
        [grid.rows(), grid.cols()].map(|side| if grid.is_thin() { 2 * side + 1 } else { side })
    }

    pub(super) fn at(grid: &Grid, row: usize, col: usize) -> Self {
        if !grid.is_thin() {
            let cell = Pos::new(row, col);
            return Self::Cell(cell, grid.is_open(cell));
        }
        let cell = Pos::new(row / 2, col / 2);
        let side = match (row % 2, col % 2) {
            (1, 1) => return Self::Cell(cell, grid.is_open(cell)),
            (1, _) => Direction::Left,
            (_, 1) => Direction::Up,
            _ => return Self::Other,
        };
        let is_inner = grid.is_open(cell) && grid.is_open(cell.step(side));
        if is_inner { Self::Side(side, !grid.has_wall(cell, side)) } else { Self::Other }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// After a margin, tiles of these two widths in turn.
    Fixed { margin: usize, widths: [usize; 2] },
    /// Tiles parted by a character, or by any white space.
    Parted(Option<char>),
}

impl Layout {
    /// The layouts worth trying on lines that all begin with `indent` blanks. The strictest come
    /// first, since one that is too wide can pass for lines with trimmed ends.
    pub(super) fn candidates(grid: &Grid, indent: usize) -> Vec<Self> {
        let widths = [[1, 1], [1, 2], [1, 3], [2, 2], [1, 4], [1, 5], [3, 3], [1, 6], [1, 7]];
        let widths = widths.into_iter().filter(|[post, cell]| grid.is_thin() || post == cell);
        let mut margins = vec![0, 1, indent, indent + 1];
        margins.sort_unstable();
        margins.dedup();
        let fixed = widths
            .flat_map(|widths| margins.iter().map(move |&margin| Self::Fixed { margin, widths }));
        [Some(','), Some(';'), Some('\t'), None]
            .map(Self::Parted)
            .into_iter()
            .chain(fixed)
            .collect()
    }

    /// The symbols of the `count` tiles on a line, if it has that many and little else.
    pub(super) fn symbols(self, line: &str, count: usize) -> Option<Vec<&str>> {
        let is_wrapping = |it: char| it.is_whitespace() || "\"'[]{}".contains(it);
        let mut symbols: Vec<&str> = match self {
            Self::Fixed { margin, widths } => return fixed(line, margin, widths, count),
            Self::Parted(None) => line.split(is_wrapping).filter(|it| !it.is_empty()).collect(),
            Self::Parted(Some(mark)) => {
                line.split(mark).map(|it| it.trim_matches(is_wrapping)).collect()
            }
        };
        while symbols.len() > count && symbols.pop_if(|last| last.is_empty()).is_some() {}
        (symbols.len() == count).then_some(symbols)
    }
}

fn fixed(line: &str, margin: usize, widths: [usize; 2], count: usize) -> Option<Vec<&str>> {
    let mut rest = line;
    let mut take = |width: usize| {
        let length = rest.graphemes(true).take(width).map(str::len).sum();
        let (taken, after) = rest.split_at(length);
        rest = after;
        taken.trim()
    };
    let frame = take(margin);
    let symbols = iter::repeat(widths).flatten().take(count).map(take).collect();
    let is_framed = ["", "│", "|"].contains(&frame) && rest.trim() == frame;
    is_framed.then_some(symbols)
}
