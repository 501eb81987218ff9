//! The `.num` files of the mms simulator: `X Y N E S W` for each cell, where 1 is a wall and Y
//! counts up from the bottom.

use std::io::Write;

use maze_core::{Grid, Pos, Query};

use crate::{
    Error, Format, ReadOptions,
    draft::{Draft, Drafts},
    format::Walls,
    queries::Line,
    source::Source,
    walls::{
        EAST, Entry, NORTH, SOUTH, WEST, after_titles, aim_for_centre, mask, numbers, read_list,
        refuse_coords, refuse_symbols,
    },
};

pub(super) static NUM: Format = Format {
    name: "num",
    about: "A micromouse maze as lines of X Y N E S W",
    extensions: &["num"],
    walls: Walls::Thin,
    detect,
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

const SIDES: [u8; 4] = [NORTH, EAST, SOUTH, WEST];
/// A 0/1 matrix six wide has at most four different pairs in its first two columns.
const SAMPLE: usize = 5;

fn detect(source: &Source) -> bool {
    let Some(entries) = entries(source.text()) else { return false };
    let head: Vec<Entry> = entries.clone().take(SAMPLE).map_while(Result::ok).collect();
    let is_next = |[a, b]: &[Entry; 2]| match [b.at.row, b.at.col] {
        at if at == [a.at.row + 1, a.at.col] => (a.mask & NORTH == 0) == (b.mask & SOUTH == 0),
        at if at == [a.at.row, a.at.col + 1] => (a.mask & EAST == 0) == (b.mask & WEST == 0),
        at => at == [0, a.at.col + 1] || at == [a.at.row + 1, 0],
    };
    let is_origin =
        |entry: &Entry| entry.at == Pos::new(0, 0) && entry.mask & (SOUTH | WEST) == SOUTH | WEST;
    // A file that stops sooner is cut short, if it has counted past what a matrix would hold.
    let is_enough = head.len() == SAMPLE
        || head.len() > 2
            && head.iter().any(|entry| entry.at.row.max(entry.at.col) > 1)
            && entries.clone().nth(head.len() + 1).is_none();
    is_enough && is_origin(&head[0]) && head.array_windows().all(is_next)
        || read_list(entries, true).is_ok()
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    refuse_symbols(options)?;
    refuse_coords(options)?;
    let entries =
        entries(source.text()).ok_or_else(|| Error::new("it has no lines of X Y N E S W"))?;
    let mut draft = Draft::new(read_list(entries, true)?);
    aim_for_centre(&mut draft, options);
    Ok(vec![Ok(draft)])
}

fn entries<'a>(text: &'a str) -> Option<impl Iterator<Item = Result<Entry<'a>, Error>> + Clone> {
    let is_entry = |text: &str| {
        let is_number = |field: &str| field.starts_with(|c: char| c.is_ascii_digit());
        text.len() < 160 && numbers(text).take(7).take_while(|field| is_number(field)).count() == 6
    };
    let parse = |line: Line<'a>| match plain_entry(line) {
        Some(entry) => Some(Ok(entry)),
        None => Entry::is_on(&line)
            .then(|| Entry::parse(line, numbers(line.text), SIDES, |x, y| Some(Pos::new(y, x)))),
    };
    Some(after_titles(text, is_entry)?.filter_map(parse))
}

/// A line just as [`write`] puts it, which needs no search for its fields.
#[inline]
fn plain_entry(line: Line) -> Option<Entry> {
    let (place, flags) = line.text.as_bytes().split_last_chunk::<8>()?;
    let mut mask = 0;
    for (flag, side) in flags.as_chunks().0.iter().zip(SIDES) {
        let &[b' ', digit @ b'0'..=b'1'] = flag else { return None };
        mask |= side * (digit - b'0');
    }
    let number = |digits: &[u8]| {
        let push =
            |sum: usize, digit: &u8| Some(sum * 10 + char::from(*digit).to_digit(10)? as usize);
        digits.iter().try_fold(0, push).filter(|_| !digits.is_empty())
    };
    // Nine digits cannot overflow.
    let gap = place.iter().position(|&byte| byte == b' ').filter(|_| place.len() <= 10)?;
    Some(Entry { line, at: Pos::new(number(&place[gap + 1..])?, number(&place[..gap])?), mask })
}

fn write(grid: &Grid, _: Option<&Query>) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    for x in 0..grid.cols() {
        for (y, row) in (0..grid.rows()).rev().enumerate() {
            let walls = mask(grid, Pos::new(row, x));
            let [n, e, s, w] = SIDES.map(|side| u8::from(walls & side != 0));
            writeln!(bytes, "{x} {y} {n} {e} {s} {w}")?;
        }
    }
    Ok(bytes)
}
