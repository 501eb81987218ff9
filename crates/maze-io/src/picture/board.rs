//! Chooses the grid: the stated one, the coarsest lattice that is verified, or else the pixels.

use maze_core::{Direction, Grid, Pos};

use super::{
    evidence::Evidence,
    lattice::{Axis, Lattice},
    marks,
    rect::{Pixel, Rect},
    verify::{self, Cells, Rigour},
    weave,
};
use crate::{Choice, Error, Placement, ReadOptions};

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
    if let Some(outline) = evidence.outline.as_ref().filter(|outline| outline.has_rival) {
        let largest =
            Choice::of("crop", evidence.sheet.crop(outline.bounds)).when("for the largest");
        return Err(Error::question("the picture has more than one maze", [largest]));
    }
    marks::refuse_other_colours(evidence, options)?;
    let floor = evidence.walls.inverse().within(evidence.bounds()).bounds();
    let is_empty = floor
        .is_some_and(|floor| floor.shortest() > 8 && evidence.walls.count_in(floor.shrunk(2)) == 0);
    if is_empty && !evidence.palette.has_two && !options.names_terrain() {
        return Err(Error::question(
            "neither main colour draws any wall in the maze",
            [Choice::any("wall")],
        ));
    }
    match options.tile.map(usize::from) {
        Some(1) => Ok(Board { is_drawing: false, ..pixels(evidence)? }),
        Some(side) if side > evidence.bounds().shortest() => {
            Err(Error::usage(format!("a tile of {side} pixels is larger than the picture")))
        }
        Some(side) => Ok(stated(evidence, side)),
        None if evidence.is_plain => pixels(evidence),
        None => {
            refuse_weave(evidence)?;
            match lattice(evidence) {
                Some(board) => Ok(board),
                None => refuse_unclean(evidence, options).and_then(|()| pixels(evidence)),
            }
        }
    }
}

fn stated(evidence: &Evidence, side: usize) -> Board {
    let lattice = Lattice::stated(evidence.bounds(), side);
    let cells = verify::cells(evidence, &lattice, Rigour::Stated).expect("nothing refutes a flag");
    if cells.sides.contains(&0) {
        Board::of_tiles(cells, &lattice)
    } else {
        Board::of_lines(cells, &lattice)
    }
}

fn lattice(evidence: &Evidence) -> Option<Board> {
    let (walls, bounds, is_exact) = (&evidence.walls, evidence.bounds(), evidence.is_pixel_exact());
    let rigour = if is_exact { Rigour::Exact } else { Rigour::Lines };
    // Walls that no outer wall joins reach as far as they are drawn.
    let drawn = if evidence.outline.is_some() { bounds } else { walls.bounds()? };
    let lines = Lattice::of_lines(walls, drawn, is_exact).into_iter().take(MOST_TRIED).find_map(
        |lattice| {
            let cells = verify::cells(evidence, &lattice, rigour)?;
            let is_maze = !cells.sides.contains(&0)
                && cells.solid * 4 <= cells.grid.open_cells().count()
                && has_full_lattice(&cells.grid);
            is_maze.then_some((cells, lattice))
        },
    );
    // Walls as wide as their corridors are tiles.
    let is_thin = |lattice: &Lattice| {
        lattice.0.iter().any(|axis| (axis.line / axis.pitch - 0.5).abs() > 0.08)
    };
    if is_exact || lines.as_ref().is_some_and(|(_, lattice)| is_thin(lattice)) {
        return lines.map(|(cells, lattice)| Board::of_lines(cells, &lattice));
    }
    let tiles = Lattice::of_tiles(walls, bounds, evidence.is_flat).into_iter();
    let wall = evidence.outline.as_ref().map(|_| walls.stroke(bounds));
    let halved =
        lines.as_ref().filter(|_| evidence.outline.is_some()).map(|(_, lattice)| lattice.halved());
    tiles
        .filter(|lattice| shows_tiles(evidence, wall, lattice))
        .take(MOST_TRIED)
        .chain(halved)
        .find_map(|lattice| {
            // Lines on every side are squared paper, and lines on some are walls that tiles would lose.
            let cells = verify::cells(evidence, &lattice, Rigour::Tiles)?;
            cells.sides.contains(&0).then(|| Board::of_tiles(cells, &lattice))
        })
}

/// Whether walls meet at least half of the corners between cells. Fewer fit a lattice by chance.
fn has_full_lattice(grid: &Grid) -> bool {
    let posts = Rect::new(1..grid.rows(), 1..grid.cols());
    let is_met = |&[row, col]: &Pixel| {
        let (after, before) = (Pos::new(row, col), Pos::new(row - 1, col - 1));
        let sides = [
            (after, Direction::Up),
            (after, Direction::Left),
            (before, Direction::Down),
            (before, Direction::Right),
        ];
        sides.into_iter().any(|(at, side)| !grid.is_open(at) || grid.has_wall(at, side))
    };
    posts.pixels().filter(is_met).count() * 2 >= posts.area()
}

/// Whether half of the lines between the tiles show, or marks do, or the outer `wall` is one thick.
fn shows_tiles(
    evidence: &Evidence,
    wall: Option<usize>,
    lattice @ Lattice(axes): &Lattice,
) -> bool {
    let is_walled = wall.is_some_and(|wall| (wall as f64 - axes[0].pitch).abs() <= axes[0].slack);
    is_walled
        || centres_marks(evidence, lattice)
        || axes.iter().all(|axis| axis.shown >= 0.5 && axis.cells >= 4)
}

/// Whether there are two marks or more, each in the middle of a cell and of about its size.
fn centres_marks(evidence: &Evidence, Lattice(axes): &Lattice) -> bool {
    let is_centred = |bounds: Rect, (index, axis): (usize, &Axis)| {
        let (size, middle) = (bounds.size()[index], bounds.start[index] + bounds.end[index]);
        (axis.pitch / 4.0..=axis.pitch + 2.0 * axis.slack).contains(&(size as f64))
            && axis.off_middle(middle as f64 / 2.0) <= axis.slack.min(1.25)
    };
    let mut spots = evidence.spots.iter().filter(|spot| evidence.is_inside(spot.at));
    spots.clone().count() >= 2
        && spots.all(|spot| axes.iter().enumerate().all(|axis| is_centred(spot.bounds, axis)))
}

fn refuse_weave(evidence: &Evidence) -> Result<(), Error> {
    let Some(at) = weave::bridge(&evidence.walls) else { return Ok(()) };
    let at = evidence.sheet.shown(at);
    let cause =
        format!("one corridor bridges another at pixel {at}, and no grid holds a weave maze");
    Err(Error::new(cause).offer(Choice::of("tile", 1).when("to take the bridges as walls")))
}

/// Fails unless the pixels show what is wall as surely as cells would.
fn refuse_unclean(evidence: &Evidence, options: &ReadOptions) -> Result<(), Error> {
    let is_wanted = options.names_endpoints() || options.names_terrain();
    if evidence.is_emblem() && !is_wanted && evidence.walls.whole().longest() > MAP_SIDE / 2 {
        return Err(Error::no_maze(
            "the picture has a shape in one colour, and no outer wall or marks",
        ));
    }
    let has_ends = options.start.is_some() && !options.goals.is_empty();
    let may_have_cells = evidence.corridor > 2 && !evidence.is_pixel_exact() && !has_ends;
    let is_shown = |lattice: &Lattice| {
        lattice.0.iter().all(|axis| axis.shown > 0.6) || centres_marks(evidence, lattice)
    };
    let suggested = || Lattice::suggested(&evidence.walls, evidence.bounds(), evidence.is_flat);
    let cause = if may_have_cells && suggested().iter().any(is_shown) {
        "the walls suggest square cells, but not all of the picture agrees"
    } else if evidence.corridor <= 1 && evidence.blur > 0.05 {
        "the picture is too blurred to show its walls"
    } else if evidence.corridor <= 2
        && evidence.walls.stroke(evidence.bounds()) >= 8
        && !evidence.is_pixel_exact()
    {
        "thin lines part the walls, and may be no corridors"
    } else {
        return Ok(());
    };
    let cells = Choice::any("crop").and_any("tile").when("to say where the cells are");
    Err(Error::question(cause, [cells, Choice::of("tile", 1).when("to take each pixel as one")]))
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
    // Where most of a picture is wall, and none of it an outer wall, the floor may have been taken for it.
    let is_sure = evidence.walls.share(bounds) < 0.6
        || bounds.sides().iter().all(|&side| evidence.walls.share(side) > 0.75);
    let is_exact = evidence.is_flat
        && is_sure
        && bounds == evidence.walls.whole()
        && (!is_drawing || evidence.is_pixel_exact());
    Ok(Board {
        grid: Grid::new(floor.to_bits()?),
        placement,
        doors,
        is_drawing,
        is_exact,
        has_signs: false,
    })
}

impl Board {
    fn of_lines(Cells { grid, doors, has_signs, .. }: Cells, lattice: &Lattice) -> Self {
        Self {
            grid,
            placement: lattice.placement(),
            doors,
            is_drawing: false,
            is_exact: false,
            has_signs,
        }
    }

    fn of_tiles(cells: Cells, lattice: &Lattice) -> Self {
        let grid = Grid::new(cells.grid.open_cells().clone());
        let edge_shows = cells.shore.iter().all(|&at| crate::border::is_on_edge(&grid, at));
        let doors = if edge_shows { Vec::new() } else { cells.shore.clone() };
        Self { grid, doors, ..Self::of_lines(cells, lattice) }
    }
}
