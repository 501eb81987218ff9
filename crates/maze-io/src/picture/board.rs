//! Chooses the grid: the stated one, the coarsest lattice that is verified, or else the pixels.

use maze_core::{
    Direction::{Down, Left, Right, Up},
    Grid, Pos,
};

use super::{
    doubts,
    evidence::Evidence,
    lattice::Lattice,
    marks,
    rect::{Pixel, Rect},
    verify::{self, Cells, Rigour},
};
use crate::{Error, Placement, ReadOptions, border::is_on_edge};

/// A picture no longer than this is a map, whose corners can be meant, however wide its corridors.
const MAP_SIDE: usize = 128;
/// Each lattice that is verified costs a pass over the picture.
const MOST_TRIED: usize = 3;

pub(super) struct Board {
    pub(super) grid: Grid,
    /// Among the studied pixels.
    pub(super) placement: Placement,
    /// A cell for each door, where the edge of the grid does not show them.
    pub(super) doors: Vec<Pos>,
    /// The cells are the pixels of a drawing, and no unit of the maze.
    pub(super) is_drawing: bool,
    /// The cells and their extent are the file's own, with no lattice or margin inferred.
    pub(super) is_exact: bool,
    /// Something is written in a cell.
    pub(super) has_signs: bool,
}

pub(super) fn choose(evidence: &Evidence, options: &ReadOptions) -> Result<Board, Error> {
    doubts::of_colours(evidence, options)?;
    match options.tile.map(usize::from) {
        Some(1) => Ok(Board { is_drawing: false, ..pixels(evidence)? }),
        Some(side) => stated(evidence, side),
        None if evidence.is_plain => pixels(evidence),
        None => {
            doubts::of_weave(evidence)?;
            let fallback = || doubts::of_pixels(evidence, options).and_then(|()| pixels(evidence));
            inferred(evidence).map_or_else(fallback, Ok)
        }
    }
}

fn stated(evidence: &Evidence, side: usize) -> Result<Board, Error> {
    if side > evidence.bounds().shortest() {
        return Err(Error::usage(format!("a tile of {side} pixels is larger than the picture")));
    }
    let lattice = Lattice::stated(evidence.bounds(), side);
    let cells = verify::cells(evidence, lattice, Rigour::Stated).expect("nothing refutes a flag");
    Ok(if cells.has_thin_walls() { Board::of_lines(cells) } else { Board::of_tiles(cells) })
}

fn inferred(evidence: &Evidence) -> Option<Board> {
    let lines = lines(evidence);
    // Lines as wide as their corridors are tiles, however small the marks.
    if lines.as_ref().map_or(evidence.is_pixel_exact(), |cells| cells.lattice.is_thin()) {
        return lines.map(Board::of_lines);
    }
    let Evidence { walls, outline, is_flat, .. } = evidence;
    let wall = outline.as_ref().map(|outline| walls.stroke(outline.bounds) as f64);
    let is_shown = |lattice @ Lattice([down, _]): &Lattice| {
        let is_walled =
            wall.is_some_and(|wall| wall >= 4.0 && (wall - down.pitch).abs() <= down.slack);
        is_walled || lattice.shows(4, 0.5) || marks::are_centred(evidence, lattice)
    };
    // A thin frame round wide tiles straddles their edge.
    let frame = wall.map(|wall| wall as usize).filter(|wall| 8 * wall <= evidence.corridor);
    let bounds = evidence.bounds().shrunk(frame.unwrap_or(0) / 2);
    // Space all round an open map is margin, if its tiles must be stretched to fill it.
    let afloat = walls.bounds().filter(|&map| outline.is_none() && bounds.shrunk(1).covers(map));
    let is_true = |lattice: &Lattice| !afloat.is_some_and(|map| lattice.is_stretched_from(map));
    let fitted = Lattice::of_tiles(walls, bounds, *is_flat).into_iter().filter(is_shown);
    let fitted = fitted.filter(is_true);
    let halved = lines.filter(|_| outline.is_some()).map(|cells| cells.lattice.halved());
    let tried = fitted.take(MOST_TRIED).chain(halved);
    let mut verified = tried.filter_map(|lattice| verify::cells(evidence, lattice, Rigour::Tiles));
    verified.find(|cells| !cells.has_thin_walls()).map(Board::of_tiles)
}

/// The coarsest maze of walls between cells, or the one of half its pitch that marks show.
fn lines(evidence: &Evidence) -> Option<Cells> {
    let (Evidence { walls, outline, .. }, is_exact) = (evidence, evidence.is_pixel_exact());
    let rigour = if is_exact { Rigour::Exact } else { Rigour::Lines };
    // Walls that no outer wall joins reach as far as they are drawn.
    let bounds = outline.as_ref().map(|outline| outline.bounds).or_else(|| walls.bounds())?;
    let lattices = Lattice::of_lines(walls, bounds, is_exact);
    let verified = |&lattice: &Lattice| {
        let is_mostly_open = |cells: &Cells| cells.solid * 4 <= cells.grid.open_cells().count();
        verify::cells(evidence, lattice, rigour)
            .filter(Cells::has_thin_walls)
            .filter(is_mostly_open)
    };
    let mut tried = lattices.iter().take(MOST_TRIED).filter_map(verified);
    let coarsest = tried.find(|cells| has_full_lattice(&cells.grid))?;
    // Walls may skip every other line, and then only the marks show the cells.
    let twice = coarsest.lattice.cells().map(|cells| 2 * cells);
    let finer = lattices.iter().find(|lattice| lattice.cells() == twice);
    let marked = finer.filter(|lattice| marks::are_centred(evidence, lattice));
    marked.and_then(verified).or(Some(coarsest))
}

/// Whether walls meet at least half of the corners between cells. Fewer fit a lattice by chance.
fn has_full_lattice(grid: &Grid) -> bool {
    let posts = Rect::new(1..grid.rows(), 1..grid.cols());
    let is_met = |&[row, col]: &Pixel| {
        let (after, before) = (Pos::new(row, col), Pos::new(row - 1, col - 1));
        let sides = [(after, Up), (after, Left), (before, Down), (before, Right)];
        sides.into_iter().any(|(at, side)| !grid.is_open(at) || grid.has_wall(at, side))
    };
    posts.pixels().filter(is_met).count() * 2 >= posts.area()
}

fn pixels(evidence: &Evidence) -> Result<Board, Error> {
    let (bounds, floor) = (evidence.bounds(), evidence.walls.inverse());
    let is_drawing = evidence.corridor > 2 && bounds.longest() > MAP_SIDE || evidence.blur > 0.0;
    let (floor, doors) = match &evidence.outline {
        None => (floor, Vec::new()),
        Some(outline) => {
            let cell = |at: &Pixel| Pos::new(at[0] - bounds.start[0], at[1] - bounds.start[1]);
            let edge_shows = !is_drawing && outline.inside.count() == bounds.area();
            let doors = outline.doors.iter().filter(|_| !edge_shows).map(cell).collect();
            (floor.and(&outline.inside).cropped(bounds), doors)
        }
    };
    let placement = Placement { origin: bounds.start.map(|at| at as f64), ..Placement::PIXELS };
    // Where most of an open map is wall, that may have been its floor.
    let is_sure = evidence.walls.share(bounds) < 0.6
        || bounds.sides().iter().all(|&side| evidence.walls.share(side) > 0.75);
    let is_exact = match evidence.is_pixel_exact() {
        true => {
            bounds == evidence.walls.whole()
                || evidence.outline.iter().all(|maze| maze.doors.len() <= 2)
        }
        false => bounds == evidence.walls.whole() && evidence.is_flat && !is_drawing,
    };
    let is_exact = is_exact && is_sure;
    let grid = Grid::new(floor.to_bits()?);
    Ok(Board { grid, placement, doors, is_drawing, is_exact, has_signs: false })
}

impl Board {
    fn of_lines(Cells { lattice, grid, doors, has_signs, .. }: Cells) -> Self {
        let placement = lattice.placement();
        Self { grid, placement, doors, is_drawing: false, is_exact: false, has_signs }
    }

    fn of_tiles(cells: Cells) -> Self {
        let grid = Grid::new(cells.grid.open_cells().clone());
        let edge_shows = cells.shore.iter().all(|&at| is_on_edge(&grid, at));
        let doors = if edge_shows { Vec::new() } else { cells.shore.clone() };
        Self { grid, doors, ..Self::of_lines(cells) }
    }
}
