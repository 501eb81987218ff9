//! The maps of the Moving AI benchmarks: a four-line header, then one character for each cell.

use maze_core::{BitGrid, Grid, Moves, Query};

use crate::{
    Choice, Error, Format, ReadOptions,
    draft::{Draft, Drafts},
    queries::Line,
    source::Source,
};

pub(super) static MOVINGAI: Format = Format {
    name: "movingai",
    about: "A Moving AI benchmark map, solved with eight moves",
    extensions: &["map"],
    detect,
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

/// Ground, and swamp, which can be entered from it.
const OPEN: &[u8] = b".GS";
/// Out of bounds, trees, and water, which cannot be entered from ground.
const BLOCKED: &[u8] = b"@OTW";

fn detect(source: &Source) -> bool {
    let keyword = |text: &'_ str, word: &str| {
        text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    let text = source.text().trim_start();
    keyword(text, "type") && keyword(text[4..].trim_start(), "octile")
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    Ok(vec![Ok(read_map(source.text(), options)?)])
}

pub(super) fn read_map(text: &str, options: &ReadOptions) -> Result<Draft, Error> {
    options.refuse(&["crop", "tile", "weights"], "a Moving AI map fixes its cells")?;
    let mut lines = Line::all(text).filter(|line| !line.text.trim().is_empty());
    let (rows, cols) = read_header(&mut lines)?;
    BitGrid::check_size(rows, cols)?;
    let cut_short = || Error::new(format!("the map ends before its {rows} rows of {cols} do"));
    if rows * cols > text.len() {
        return Err(cut_short());
    }

    let terrain = terrain(options);
    let mut open = BitGrid::new(rows, cols)?;
    for row in 0..rows {
        let line = lines.next().ok_or_else(cut_short)?;
        let cells = line.text.trim();
        if let Some(at) = cells.bytes().position(|byte| terrain[usize::from(byte)].is_none()) {
            let error = line.error_at(&cells[at..], "this is no Moving AI terrain");
            let symbol = char::from(cells.as_bytes()[at]);
            let roles = if symbol.is_ascii_graphic() { &["open", "wall"][..] } else { &[] };
            return Err(roles
                .iter()
                .map(|role| Choice::of(role, symbol))
                .fold(error, Error::offer));
        }
        if cells.len() != cols {
            return Err(line.error(format!("the row is {} wide, not {cols}", cells.len())));
        }
        let push =
            |word: u64, &byte: &u8| word << 1 | u64::from(terrain[usize::from(byte)] == Some(true));
        open.set_row(row, cells.as_bytes().chunks(64).map(|it| it.iter().rfold(0, push)));
    }
    if let Some(line) = lines.next() {
        return Err(line.error(format!("the map has more than the {rows} rows that it claims")));
    }
    Ok(Draft { moves: Moves::Eight, ..Draft::new(Grid::new(open)) })
}

/// The height and width, from the lines up to `map`.
fn read_header<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<(usize, usize), Error> {
    let (mut height, mut width) = (None, None);
    for line in lines {
        let text = line.text.trim();
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, &text[..0]));
        match key.to_ascii_lowercase().as_str() {
            "type" if value.trim().eq_ignore_ascii_case("octile") => {}
            "height" => height = Some(line.whole_number(value.trim())?),
            "width" => width = Some(line.whole_number(value.trim())?),
            "map" => break,
            _ => return Err(line.error("expected \"type octile\", a height, a width or \"map\"")),
        }
    }
    height.zip(width).ok_or_else(|| Error::new("the map's header lacks its height or its width"))
}

/// Whether each byte is open, where it means anything.
fn terrain(options: &ReadOptions) -> [Option<bool>; 256] {
    let mut table = [None; 256];
    let mut define = |bytes: &[u8], open: bool| {
        bytes.iter().for_each(|&byte| table[usize::from(byte)] = Some(open));
    };
    define(OPEN, true);
    define(BLOCKED, false);
    for (symbols, open) in [(&options.open, true), (&options.wall, false)] {
        symbols.iter().filter(|it| it.len() == 1).for_each(|it| define(it.as_bytes(), open));
    }
    table
}

fn write(grid: &Grid, _: Option<&Query>) -> Result<Vec<u8>, Error> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut bytes = format!("type octile\nheight {rows}\nwidth {cols}\nmap\n").into_bytes();
    for at in grid.positions() {
        bytes.push(if grid.is_open(at) { OPEN[0] } else { BLOCKED[0] });
        bytes.extend((at.col + 1 == cols).then_some(b'\n'));
    }
    Ok(bytes)
}
