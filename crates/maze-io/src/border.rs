//! The outer wall of a maze and the gaps in it.

use maze_core::{Grid, Moves, Pos};

/// The cells of one opening in the outer wall, side by side.
pub(crate) type Gap = Vec<Pos>;

/// The cells round the edge of a rectangle, once each, clockwise from the top left.
pub(crate) fn ring(rows: usize, cols: usize) -> impl Iterator<Item = Pos> + Clone {
    let (bottom, right) = (rows - 1, cols - 1);
    let back = if bottom > 0 && right > 0 { (right, bottom) } else { (0, 0) };
    (0..cols)
        .map(|col| Pos::new(0, col))
        .chain((1..rows).map(move |row| Pos::new(row, right)))
        .chain((0..back.0).rev().map(move |col| Pos::new(bottom, col)))
        .chain((1..back.1).rev().map(|row| Pos::new(row, 0)))
}

/// The openings in the edge of `grid`: those `listed`, or else the open edge cells of a block maze.
pub(crate) fn gaps(grid: &Grid, listed: &[Pos]) -> Vec<Gap> {
    let mut listed = listed.to_vec();
    listed.sort_unstable();
    let shows_gaps = listed.is_empty() && !grid.is_thin();
    let is_gap =
        |at: &Pos| if shows_gaps { grid.is_open(*at) } else { listed.binary_search(at).is_ok() };
    let mut cells: Vec<Pos> = ring(grid.rows(), grid.cols()).filter(is_gap).collect();
    // The outer wall of a maze that is no rectangle also runs inside the grid.
    cells.extend(listed.iter().filter(|at| !is_on_edge(grid, **at)));

    let joins = |a: &Pos, b: &Pos| grid.neighbours(*a, Moves::Four).any(|next| next == *b);
    let mut gaps: Vec<Gap> = cells.chunk_by(joins).map(Vec::from).collect();
    if gaps.len() > 1 && joins(&cells[cells.len() - 1], &cells[0]) {
        let first = gaps.remove(0);
        gaps.last_mut().expect("there were two").extend(first);
    }
    let is_cut_off_corner = |gap: &Gap| shows_gaps && gap.len() == 1 && is_corner(grid, gap[0]);
    if gaps.iter().filter(|gap| is_cut_off_corner(gap)).count() == 4 {
        gaps.retain(|gap| !is_cut_off_corner(gap));
    }
    gaps
}

/// Whether `gaps` are doors in a wall, as opposed to the sides of an open field.
pub(crate) fn is_walled(grid: &Grid, gaps: &[Gap]) -> bool {
    let open: usize = gaps.iter().map(Vec::len).sum();
    let has_inside = grid.rows() > 2 && grid.cols() > 2;
    grid.is_thin() || has_inside && open * 2 <= grid.rows() + grid.cols() - 2
}

/// The cell that stands for a gap: a corner of the grid if it has one, or else its middle.
pub(crate) fn door(grid: &Grid, gap: &[Pos]) -> Pos {
    let middle = gap[gap.len() / 2].min(gap[(gap.len() - 1) / 2]);
    gap.iter().copied().find(|&at| is_corner(grid, at)).unwrap_or(middle)
}

/// The top left and bottom right corners of the smallest rectangle round the open cells.
pub(crate) fn inner_corners(grid: &Grid) -> Option<[Pos; 2]> {
    let row_is_used = |row: &usize| grid.open_cells().row(*row).any(|word| word != 0);
    let (top, bottom) = ((0..grid.rows()).find(row_is_used)?, (0..grid.rows()).rfind(row_is_used)?);
    let col_is_used = |col: &usize| (top..=bottom).any(|row| grid.is_open(Pos::new(row, *col)));
    let (left, right) = ((0..grid.cols()).find(col_is_used)?, (0..grid.cols()).rfind(col_is_used)?);
    Some([Pos::new(top, left), Pos::new(bottom, right)])
}

pub(crate) fn is_on_edge(grid: &Grid, at: Pos) -> bool {
    [0, grid.rows() - 1].contains(&at.row) || [0, grid.cols() - 1].contains(&at.col)
}

fn is_corner(grid: &Grid, at: Pos) -> bool {
    [0, grid.rows() - 1].contains(&at.row) && [0, grid.cols() - 1].contains(&at.col)
}
