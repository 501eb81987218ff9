//! Tells marks from other paint, and which end each mark is.

use maze_core::Pos;

use super::{colour::Hue, evidence::Evidence, inks::Spot};
use crate::{Choice, Error, ReadOptions};

/// Several goals may be marked, but more spots than this are a pattern.
const MOST_GOALS: usize = 8;

/// A spot that stands for a cell.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) hue: Hue,
    pub(super) cell: Pos,
    /// On the whole picture.
    pub(super) pixel: Pos,
}

/// Whether a spot is short enough to mean one place, and no route or area.
pub(super) fn is_compact(evidence: &Evidence, spot: &Spot) -> bool {
    let (length, whole) = (spot.bounds.longest(), evidence.bounds().longest());
    let is_stout = spot.area * 5 >= length * length * 2;
    length <= (whole / 8).max(1) || is_stout && length <= (3 * evidence.corridor).min(whole / 2)
}

/// Asks about any third colour in the maze that is more than marks, since it may be wall.
pub(super) fn refuse_other_colours(
    evidence: &Evidence,
    options: &ReadOptions,
) -> Result<(), Error> {
    let spots = Vec::from_iter(evidence.spots.iter().filter(|spot| evidence.is_inside(spot.at)));
    let is_stray = |spot: &&&Spot| {
        let most = if matches!(spot.hue, Hue::Red | Hue::Green) { MOST_GOALS } else { 2 };
        let smaller =
            spots.iter().filter(|other| other.bounds.longest() * 3 < spot.bounds.longest());
        !is_compact(evidence, spot)
            || spots.iter().filter(|other| other.hue == spot.hue).count() > most
            || !evidence.palette.is_uneven && smaller.count() >= 2
    };
    let Some(stray) = spots.iter().filter(is_stray).max_by_key(|spot| spot.bounds.area()) else {
        return Ok(());
    };
    let is_colourful = evidence.outline.is_none() || evidence.paint.share(evidence.bounds()) > 0.15;
    let is_wanted = options.names_endpoints() || options.names_terrain() || options.tile.is_some();
    if evidence.palette.is_uneven && is_colourful && !is_wanted {
        return Err(Error::no_maze("the picture has many colours, as a photograph has"));
    }
    let (colour, at) = (stray.colour, evidence.sheet.shown(stray.at));
    let cause = format!("a third colour, {colour}, is at pixel {at} and is more than a mark");
    let page = Choice::any("crop").when("if it is no part of the maze");
    Err(Error::question(cause, [Choice::of("open", colour), Choice::of("wall", colour), page]))
}

/// The starts and the goals among `marks`, unless their colours leave that open.
pub(super) fn roles(marks: &[Mark]) -> Option<[Vec<Mark>; 2]> {
    let of =
        |has: fn(Hue) -> bool| Vec::from_iter(marks.iter().copied().filter(|mark| has(mark.hue)));
    let (green, red) = (of(|hue| hue == Hue::Green), of(|hue| hue == Hue::Red));
    let other = of(|hue| hue != Hue::Green && hue != Hue::Red);
    match (marks, green.len(), red.len(), other.len()) {
        (&[first, second], ..) if first.hue == second.hue || other.len() == 2 => {
            Some([vec![first], vec![second]])
        }
        (_, 1.., 1.., _) | (_, _, 0 | 1, 0) => Some([green, red]),
        (_, 0, 0 | 1, 1) => Some([other, red]),
        (_, _, 0, 1) => Some([green, other]),
        _ => None,
    }
}
