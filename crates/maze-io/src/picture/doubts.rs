//! The reasons to give a picture no grid, each with the flags that settle it.

use super::{evidence::Evidence, lattice::Lattice, marks, rect::Rect, weave};
use crate::{Choice, Error, ReadOptions};

/// Fails if the two main colours do not draw one maze.
pub(super) fn of_colours(evidence: &Evidence, options: &ReadOptions) -> Result<(), Error> {
    let Evidence { walls, outline, sheet, palette, .. } = evidence;
    if let Some(outline) = outline.as_ref().filter(|outline| outline.has_rival) {
        let largest = Choice::of("crop", sheet.crop(outline.bounds)).when("for the largest");
        return Err(Error::question("the picture has more than one maze", [largest]));
    }
    if let Some(stray) = marks::stray(evidence) {
        let is_colourful = outline.is_none() || evidence.paint.share(evidence.bounds()) > 0.15;
        if palette.is_uneven && is_colourful && !evidence.is_vouched {
            return Err(Error::no_maze("the picture has many colours, as a photograph has"));
        }
        let (colour, at) = (stray.colour, sheet.shown(stray.at));
        let cause = format!("a third colour, {colour}, is at pixel {at} and is more than a mark");
        let [open, wall] = ["open", "wall"].map(|name| Choice::of(name, colour));
        let page = Choice::any("crop").when("if it is no part of the maze");
        return Err(Error::question(cause, [open, wall, page]));
    }
    let floor = || walls.inverse().within(evidence.bounds()).bounds();
    let is_empty = |floor: Rect| floor.shortest() > 8 && walls.count_in(floor.shrunk(2)) == 0;
    if !palette.has_two && !options.names_terrain() && floor().is_some_and(is_empty) {
        let cause = "neither main colour draws any wall in the maze";
        return Err(Error::question(cause, [Choice::any("wall")]));
    }
    Ok(())
}

pub(super) fn of_weave(evidence: &Evidence) -> Result<(), Error> {
    let Some(at) = weave::bridge(&evidence.walls) else { return Ok(()) };
    let at = evidence.sheet.shown(at);
    let cause = format!("corridors cross at pixel {at}, and no grid holds a weave maze");
    Err(Error::new(cause).offer(Choice::of("tile", 1).when("to take the bridges as walls")))
}

/// Fails unless the pixels show what is wall as surely as cells would.
pub(super) fn of_pixels(evidence: &Evidence, options: &ReadOptions) -> Result<(), Error> {
    let (Evidence { walls, corridor, .. }, bounds) = (evidence, evidence.bounds());
    if evidence.is_emblem() && !evidence.is_vouched {
        return Err(Error::no_maze("the picture is a coloured shape with no outer wall or marks"));
    }
    let has_ends = options.start.is_some() && !options.goals.is_empty();
    let is_shown =
        |lattice: &Lattice| lattice.shows(3, 0.61) || marks::are_centred(evidence, lattice);
    let has_cells = || Lattice::suggested(walls, bounds, evidence.is_flat).iter().any(is_shown);
    let cause = match corridor {
        _ if evidence.is_pixel_exact() => return Ok(()),
        ..=1 if evidence.blur > 0.05 => "the picture is too blurred to show its walls",
        ..=2 if walls.stroke(bounds) >= 8 => "thin lines part the walls, and may be no corridors",
        3.. if !has_ends && has_cells() => {
            "the walls suggest square cells, but not all of them fit"
        }
        _ => return Ok(()),
    };
    let pixels = Choice::of("tile", 1).when("to take each pixel as one");
    Err(Error::question(cause, [where_cells_are(), pixels]))
}

pub(super) fn where_cells_are() -> Choice {
    Choice::any("crop").and_any("tile").when("to say where the cells are")
}
