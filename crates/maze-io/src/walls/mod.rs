//! What the formats of thin walls have in common.

mod ends;
mod list;
mod masks;

pub(crate) use self::{
    ends::{
        GOALS, STARTS, aim_for_centre, ask_for_ends, assume_ends, doubt_gaps, is_label, mentions,
        mentions_an_end, spare_gaps,
    },
    list::{Entry, numbers, read_list},
    masks::{EAST, Masks, NORTH, Opening, SOUTH, WEST, is_cut_short, mask},
};
use crate::{Error, ReadOptions, queries::Line};

/// How many lines of title may stand above a list of walls.
const TITLE_LINES: usize = 6;

/// The lines of `text` that are not blank, from the first that `is_first`, if only titles precede it.
pub(crate) fn after_titles<'a>(
    text: &'a str,
    is_first: impl Fn(&str) -> bool,
) -> Option<impl Iterator<Item = Line<'a>> + Clone> {
    // Every file is asked, and most are grids that open with a wall.
    if text.bytes().take(4).all(|byte| byte.is_ascii_punctuation() && !b"\"-=".contains(&byte)) {
        return None;
    }
    let mut lines = Line::all(text).filter(|line| !line.text.trim().is_empty()).peekable();
    for _ in 0..=TITLE_LINES {
        let line = lines.peek()?.text;
        if is_first(line) {
            return Some(lines);
        }
        let is_size = line.len() < 12 && line.trim().contains([' ', ',']);
        let is_filler = line.trim_matches([',', ';', '\t', '`', '-', '=']).is_empty();
        let has_words = line.starts_with(char::is_alphabetic)
            || line.bytes().any(|byte| byte.is_ascii_alphabetic());
        if !(is_size || is_filler || has_words) {
            break;
        }
        lines.next();
    }
    None
}

/// Refuses the options that a list of walls would ignore.
pub(crate) fn refuse_symbols(options: &ReadOptions) -> Result<(), Error> {
    options
        .refuse(&["weights", "wall", "open", "crop", "tile"], "this format lists each cell's walls")
}

/// Refuses an order for pairs, in a format that has none to choose.
pub(crate) fn refuse_coords(options: &ReadOptions) -> Result<(), Error> {
    options.refuse(&["coords"], "this format leaves no pair of numbers in doubt")
}
