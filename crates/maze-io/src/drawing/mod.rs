//! Thin walls drawn with text, in any of the usual styles and at any size of cell.
//!
//! A [`Sheet`] is the lines of one drawing, its [`Lattice`] is where the cells lie, the [`Tracer`]
//! reads each wall, and [`Marks`] reads whatever else is written there.

mod doubts;
mod lattice;
mod marks;
mod pen;
mod sheet;
mod trace;
mod trail;

use maze_core::{Direction, Grid, Pos, Query};

use self::{
    lattice::Lattice,
    marks::Marks,
    sheet::Sheet,
    trace::{AS_TILES, Tracer},
};
use crate::{
    Error, ReadOptions,
    draft::{Draft, Drafts},
    limits,
    queries::Line,
    symbols::text::markdown,
};

/// A drawing starts within this many bytes of the top of its file.
const HEAD: usize = 2048;
/// A file may have this many lines of other text, or as many as it has of drawings.
const CAPTION_LINES: usize = 12;

/// Whether `text` is mainly drawings of mazes.
pub(crate) fn detect(text: &str) -> bool {
    // In UTF-8, the middle byte of every box character is 0x94 or 0x95.
    let head = &text.as_bytes()[..text.len().min(HEAD)];
    if memchr::memchr3(b'-', b'_', b'=', head)
        .or_else(|| memchr::memchr2(0x94, 0x95, head))
        .is_none()
    {
        return false;
    }
    if markdown::is_table(text) {
        return false;
    }
    let has_top = |line: Line| pen::Pen::of(line.text, "").is_some();
    if !Line::all(&text[..text.floor_char_boundary(HEAD)]).any(has_top) {
        return false;
    }
    // Past a limit, the reader has the error to give.
    let Ok(lines) = lines(text) else { return true };
    let Ok(sheets) = Sheet::all(&lines) else { return true };
    let is_maze = |sheet: &Sheet| Lattice::of(sheet).is_some_and(|it| !it.is_table(sheet));
    let drawn: usize = sheets.into_iter().filter(is_maze).map(|it| it.lines.len()).sum();
    let filled = lines.iter().filter(|line| !line.text.trim().is_empty()).count();
    drawn > 0 && filled <= drawn + drawn.max(CAPTION_LINES)
}

/// Every maze drawn in `text`.
pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Drafts, Error> {
    if options.weights {
        return Err(Error::new("a line drawing has no weights; leave out --weights"));
    }
    let read = |sheet: &Sheet| match Lattice::of(sheet) {
        Some(lattice) if lattice.is_table(sheet) => None,
        Some(lattice) => Some(draft(sheet, &lattice, options)),
        // A frame round a title.
        None if sheet.lines.len() <= 3 => None,
        None => {
            Some(Err(sheet.error((0, 0), format!("the walls are unevenly spaced; {AS_TILES}"))))
        }
    };
    let drafts: Drafts = Sheet::all(&lines(text)?)?.iter().filter_map(read).collect();
    if drafts.is_empty() {
        return Err(Error::new("it has no whole line drawing of a maze"));
    }
    Ok(drafts)
}

/// The lines of `text` and, if the last one is ended, the empty one after it.
fn lines(text: &str) -> Result<Vec<Line<'_>>, Error> {
    let mut lines: Vec<Line> = Line::all(text).take(limits::LINES.most() + 1).collect();
    limits::LINES.check(lines.len())?;
    let after = Line { number: lines.len() + 1, text: "" };
    lines.extend(text.ends_with(['\n', '\r']).then_some(after));
    Ok(lines)
}

fn draft(sheet: &Sheet, lattice: &Lattice, options: &ReadOptions) -> Result<Draft, Error> {
    let (grid, openings) = Tracer { sheet, lattice, options }
        .walls()
        .map_err(|error| shift(sheet).unwrap_or(error))?;
    let mut draft =
        Draft { gaps: openings.iter().map(|&(at, _)| at).collect(), ..Draft::new(grid) };
    if options.format.is_none() {
        doubts::check_rows(sheet, lattice, &mut draft)?;
    }
    let trail = Marks::find(sheet, lattice, &openings, options).apply(&mut draft, options)?;
    let is_guessed = draft.starts.is_empty() || draft.goals.is_empty();
    if is_guessed && draft.doubt.is_none() && !options.names_endpoints() {
        draft.doubt = doubts::about_ends(sheet, lattice, &draft, trail);
    }
    Ok(draft)
}

/// The likely cause of a fault in the walls: a code or a tab within a line shifts what follows it.
fn shift(sheet: &Sheet) -> Option<Error> {
    let error = |line: &Line| {
        let text = line.text.trim_matches('\t');
        let place = &text[text.find(['\x1b', '\t'])?..];
        let message = match place.starts_with('\t') {
            true => "a tab stands in the drawing, and its width is unknown; use spaces",
            false => "a terminal's colour code stands in the drawing; save it without colour",
        };
        Some(line.error_at(place, message))
    };
    sheet.lines.iter().find_map(error)
}

/// Draws `grid` four characters and two lines to a cell, with S at the start and G at each goal.
pub(crate) fn write(grid: &Grid, query: Option<&Query>, post: u8) -> Vec<u8> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let width = 4 * cols + 2;
    let mut bytes = Vec::with_capacity(width * (2 * rows + 1));
    let mut line = |row: usize, side: Direction, end: u8, [open, walled]: [[u8; 4]; 2]| {
        let cell = |col| if grid.has_wall(Pos::new(row, col), side) { walled } else { open };
        bytes.extend((0..cols).flat_map(cell).chain([end, b'\n']));
    };
    let rule = [[post, b' ', b' ', b' '], [post, b'-', b'-', b'-']];
    line(0, Direction::Up, post, rule);
    for row in 0..rows {
        line(row, Direction::Left, b'|', [*b"    ", *b"|   "]);
        line(row, Direction::Down, post, rule);
    }
    if let Some(Query { start, goals }) = query {
        let middle = |at: &Pos| (2 * at.row + 1) * width + 4 * at.col + 2;
        goals.iter().for_each(|goal| bytes[middle(goal) + usize::from(goal == start)] = b'G');
        bytes[middle(start)] = b'S';
    }
    bytes
}
