//! Believes a lattice only if every stroke lies on it and the drawing is whole.

use maze_core::{Direction, Grid, Moves, Pos, stats::Graph};

use super::{
    ink::{BAR, DASH, JOINT, POST, Style, leads},
    lattice::{Lattice, is_upright},
    sheet::{Sheet, Spot},
};
use crate::{
    Choice, Error, ReadOptions,
    walls::{NORTH, Opening, SOUTH, is_cut_short},
};

const NO_TOP: &str = "the top of the drawing is missing";
const CUT_SHORT: &str = "the drawing is cut short: its bottom wall is missing";

pub(super) fn as_tiles() -> Choice {
    Choice::of("tile", 1).when("if each character is a tile")
}

/// Strokes that fit no lattice are damage, or else they are tiles.
pub(super) fn misfit(sheet: &Sheet, spot: Spot, cause: impl Into<String>) -> Error {
    // A code or a tab within a line shifts what follows it.
    for row in &sheet.rows {
        let text = row.line.text.trim_matches('\t');
        let Some(rest) = text.find(['\x1b', '\t']).map(|at| &text[at..]) else { continue };
        let shift = match rest.starts_with('\t') {
            true => "a tab stands in the drawing, and its width is unknown; use spaces",
            false => "a terminal's colour code stands in the drawing; save it without colour",
        };
        return row.line.error_at(rest, shift);
    }
    sheet.place(spot, Error::new(cause).offer(as_tiles()))
}

pub(super) fn strokes(sheet: &Sheet, lattice: &Lattice) -> Result<(), Error> {
    let Lattice { down, across, .. } = *lattice;
    let is_floors = sheet.pen.style == Style::Floors;
    if let Some(above) = sheet.around[0].as_ref().filter(|row| row.hangs()) {
        return Err(above.line.error(NO_TOP));
    }
    if let Some(&y) = lattice.rules.iter().find(|&&y| !down.has_wall_at(y)) {
        let cause = format!("walls run across every {} lines, so not here", down.pitch);
        return Err(misfit(sheet, (y, across.first), cause));
    }
    let ink = |(y, x): Spot| sheet.rows[y].inks.get(x).copied().unwrap_or(0);
    let astray = lattice.uprights.iter().filter(|&&x| !across.has_wall_at(x));
    let is_stroke = |&spot: &Spot| is_upright(ink(spot)) || spot.0 == 0 && ink(spot) == POST;
    let astray = astray.filter_map(|&x| (0..=down.last).map(|y| (y, x)).find(is_stroke));
    let overhangs =
        down.walls().flat_map(|y| [(y, across.first.wrapping_sub(2)), (y, across.last + 2)]);
    if let Some(spot) =
        astray.chain(overhangs.filter(|&spot| [DASH, POST].contains(&ink(spot)))).min()
    {
        return Err(misfit(sheet, spot, "this is out of line with the other walls"));
    }
    // A plain corner may reach outward, to frame a gap.
    let leaves = |y: usize, outward: u8| {
        let is_frame =
            |x: usize| across.cell(x).is_none() && (ink((y, x)) & !JOINT).count_ones() == 2;
        across.walls().find(|&x| leads(ink((y, x)), outward) && !is_frame(x))
    };
    let floorless = || across.walls().find(|&x| is_floors && ink((0, x)) == BAR);
    if let Some(x) = leaves(0, NORTH).or_else(floorless) {
        return Err(sheet.place((0, x), Error::new(NO_TOP)));
    }
    // A line that ends may have been trimmed, but a file that stops within one was cut.
    let end = sheet.rows[down.last].line.text.chars().count();
    let is_cut = sheet.around[1].is_none() && end + usize::from(is_floors) <= across.last;
    match leaves(down.last, SOUTH).or((is_cut || !down.has_wall_at(down.last)).then_some(end)) {
        Some(x) => Err(sheet.place((down.last, x), Error::new(CUT_SHORT))),
        None => Ok(()),
    }
}

/// Checks that the walls are those of one whole maze.
pub(super) fn walls(
    sheet: &Sheet,
    lattice: &Lattice,
    grid: &Grid,
    openings: &[Opening],
    options: &ReadOptions,
) -> Result<(), Error> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut exits =
        openings.iter().filter(|(_, side)| *side == Direction::Down).map(|(at, _)| at.col);
    // Contest mazes have long walls across, any of which could pass for the bottom one.
    let is_part_of_contest = sheet.pen.post == Some('o') && [16, 32].contains(&cols) && rows < cols;
    if is_cut_short(grid, openings) || is_part_of_contest && exits.clone().next().is_some() {
        return Err(sheet.place((lattice.down.last, 0), Error::new(CUT_SHORT)));
    }
    let is_gutter = |&col: &usize| {
        let is_clear = |at: Pos| at.row == 0 || !grid.has_wall(at, Direction::Up);
        let mut cells = (0..rows).map(|row| Pos::new(row, col));
        col > 0
            && openings.binary_search(&(Pos::new(0, col), Direction::Up)).is_ok()
            && cells.all(|at| is_clear(at) && grid.has_wall(at, Direction::Left))
    };
    if let Some(col) = exits.find(is_gutter) {
        let choice = Choice::any("crop").when("to read one");
        let question = Error::question("these are drawings side by side", [choice]);
        return Err(sheet.place((1, lattice.across.wall(col) + 1), question));
    }
    // Where each line is a whole row, only the shape of the maze can show that one is lost.
    if sheet.pen.style == Style::Floors && lattice.down.pitch == 1 && options.format.is_none() {
        let graph = Graph::of(grid, Moves::Four);
        if graph.components > 1 && graph.loops() > 0 {
            let cause = "the maze has both a loop and a walled-off part, so a line may be missing";
            return Err(Error::question(cause, [Choice::of("format", "lines").when("if none is")]));
        }
    }
    Ok(())
}
