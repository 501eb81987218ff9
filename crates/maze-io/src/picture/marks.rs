//! Tells marks from other paint, and which end each mark is.

use maze_core::Pos;

use super::{colour::Hue, evidence::Evidence, inks::Spot, lattice::Lattice, rect::Rect};
use crate::{Choice, Error, error::listed};

/// Several goals may be marked, but more spots than this are a pattern.
const MOST_GOALS: usize = 8;

/// A spot that stands for a cell.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) hue: Hue,
    pub(super) cell: Pos,
    /// On the whole picture.
    pub(super) pixel: Pos,
    pub(super) length: usize,
}

/// Whether a spot is short enough to mean one place, and no route or area.
pub(super) fn is_compact(evidence: &Evidence, spot: &Spot) -> bool {
    let (length, whole) = (spot.bounds.longest(), evidence.bounds().longest());
    let is_stout = spot.area * 5 >= length * length * 2;
    length <= (whole / 8).max(1) || is_stout && length <= (3 * evidence.corridor).min(whole / 2)
}

/// The widest paint in the maze that is more than a mark, and so may be wall.
pub(super) fn stray(evidence: &Evidence) -> Option<&Spot> {
    let spots = Vec::from_iter(evidence.spots.iter().filter(|spot| evidence.is_inside(spot.at)));
    let is_stray = |spot: &&&Spot| {
        let most = if matches!(spot.hue, Hue::Red | Hue::Green) { MOST_GOALS } else { 2 };
        let smaller =
            spots.iter().filter(|other| other.bounds.longest() * 3 < spot.bounds.longest());
        !is_compact(evidence, spot)
            || spots.iter().filter(|other| other.hue == spot.hue).count() > most
            || !evidence.palette.is_uneven && smaller.count() >= 2
    };
    spots.iter().filter(is_stray).max_by_key(|spot| spot.bounds.area()).copied()
}

/// Whether there are two marks or more, each in the middle of a cell and of about its size.
pub(super) fn are_centred(evidence: &Evidence, Lattice(axes): &Lattice) -> bool {
    let is_centred = |bounds: Rect, index: usize| {
        let (axis, middle) = (axes[index], (bounds.start[index] + bounds.end[index]) as f64 / 2.0);
        (axis.pitch / 4.0..=axis.pitch + 2.0 * axis.slack).contains(&(bounds.size()[index] as f64))
            && axis.off_middle(middle) <= axis.slack.min(1.25)
    };
    let mut spots = evidence.spots.iter().filter(|spot| evidence.is_inside(spot.at));
    spots.clone().count() >= 2
        && spots.all(|spot| is_centred(spot.bounds, 0) && is_centred(spot.bounds, 1))
}

/// The starts and the goals among `marks`, unless their colours leave that open.
pub(super) fn roles(marks: &[Mark]) -> Result<[Vec<Mark>; 2], Error> {
    let of =
        |has: fn(Hue) -> bool| Vec::from_iter(marks.iter().copied().filter(|mark| has(mark.hue)));
    let (green, red) = (of(|hue| hue == Hue::Green), of(|hue| hue == Hue::Red));
    let other = of(|hue| hue != Hue::Green && hue != Hue::Red);
    // Colour picks two of several marks only if none is a speck beside another.
    let are_alike =
        marks.iter().all(|one| marks.iter().all(|other| one.length <= 3 * other.length));
    match (marks, green.len(), red.len(), other.len()) {
        (&[first, second], ..) if first.hue == second.hue || other.len() == 2 => {
            Ok([vec![first], vec![second]])
        }
        (_, 1.., 1.., _) | (_, _, 0 | 1, 0) if are_alike || marks.len() == 2 => Ok([green, red]),
        (_, 0, 0 | 1, 1) => Ok([other, red]),
        (_, _, 0, 1) => Ok([green, other]),
        (_, 1, 0, 2) if are_alike && other[0].hue == other[1].hue => Ok([green, other]),
        _ => {
            let places = marks.iter().map(|mark| format!("{} at {}", mark.hue, mark.pixel));
            let cause = format!("the marks are {}", listed(&Vec::from_iter(places)));
            Err(Error::question(cause, [Choice::ends()]))
        }
    }
}
