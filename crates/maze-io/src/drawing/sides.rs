//! Reads the walls: each side of each cell is drawn, or blank, or else an error.

use maze_core::{Direction, Grid, Pos};

use super::{
    ink::{BAR, BLANK, DASH, Ink, JOINT, POST, Style},
    lattice::Lattice,
    marks::{is_route, may_be_end},
    sheet::{Sheet, Spot},
    verify::misfit,
};
use crate::{
    Choice, Error, ReadOptions,
    walls::{EAST, NORTH, Opening, SOUTH, WEST},
};

/// The grid, and the gaps in its outer wall in reading order.
pub(super) fn read(
    sheet: &Sheet,
    lattice: &Lattice,
    options: &ReadOptions,
) -> Result<(Grid, Vec<Opening>), Error> {
    let Lattice { down, across, .. } = *lattice;
    let (rows, cols) = (down.cells(), across.cells());
    let (mut grid, mut openings) = (Grid::thin(rows, cols)?, Vec::new());
    let side = |stroke: Ink, is_outer: bool| Side { sheet, options, stroke, is_outer };
    for (row, y) in down.walls().enumerate() {
        let (inks, side) = (&sheet.rows[y].inks, side(DASH, row == 0 || row == rows));
        for col in 0..cols {
            let inside = across.inside(col);
            let is_wall = match inks[inside.clone()].iter().fold(0, |all, ink| all | ink) {
                plain if (plain == DASH) | (plain == BLANK) => plain == DASH,
                0 => side.is_joined([((y, inside.end - 1), EAST), ((y, inside.end), WEST)])?,
                _ => side.is_filled(inside.map(|x| (y, x)).collect())?,
            };
            match row {
                0 => openings.extend((!is_wall).then_some((Pos::new(0, col), Direction::Up))),
                _ if row < rows => grid.set_wall(Pos::new(row - 1, col), Direction::Down, is_wall),
                _ => {
                    openings.extend((!is_wall).then_some((Pos::new(row - 1, col), Direction::Down)))
                }
            }
        }
    }
    for row in 0..rows {
        let mut inside = down.inside(row);
        inside.end += usize::from(inside.is_empty() && sheet.pen.style == Style::Floors);
        let lines = &sheet.rows[inside.clone()];
        for (col, x) in across.walls().enumerate() {
            let side = side(BAR, col == 0 || col == cols);
            let is_wall = match lines.iter().fold(0, |all, line| all | line.inks[x]) {
                plain if (plain == BAR) | (plain == BLANK) => plain == BAR,
                0 => side.is_joined([((inside.end - 1, x), SOUTH), ((inside.end, x), NORTH)])?,
                _ => side.is_filled(inside.clone().map(|y| (y, x)).collect())?,
            };
            match col {
                0 => openings.extend((!is_wall).then_some((Pos::new(row, 0), Direction::Left))),
                _ if col < cols => grid.set_wall(Pos::new(row, col - 1), Direction::Right, is_wall),
                _ => openings
                    .extend((!is_wall).then_some((Pos::new(row, col - 1), Direction::Right))),
            }
        }
    }
    openings.sort_unstable();
    Ok((grid, openings))
}

/// The place of a wall that holds something other than its `stroke` alone, or blanks alone.
struct Side<'a> {
    sheet: &'a Sheet<'a>,
    options: &'a ReadOptions,
    stroke: Ink,
    is_outer: bool,
}

impl Side<'_> {
    /// Whether two posts that touch both reach for the wall between them. A plain stroke may also
    /// end a wall, since double lines have no half strokes.
    fn is_joined(&self, ends: [(Spot, u8); 2]) -> Result<bool, Error> {
        let reach = ends.map(|((y, x), side)| self.sheet.rows[y].inks[x] & side != 0);
        let [(y, x), (other_y, other_x)] =
            [reach[1], !reach[1]].map(|end| ends[usize::from(end)].0);
        let is_lost = || self.sheet.rows[other_y].char(other_x) == char::REPLACEMENT_CHARACTER;
        if reach[0] != reach[1] && (self.sheet.rows[y].inks[x] & JOINT != 0 || is_lost()) {
            let cause = "a wall leaves this corner but never reaches the next";
            return Err(misfit(self.sheet, (y, x), cause));
        }
        Ok(reach == [true; 2])
    }

    /// Whether strokes fill the `spots`, or at least their middle, as in `+ - +`.
    fn is_filled(&self, spots: Vec<Spot>) -> Result<bool, Error> {
        let inks = spots.iter().map(|&spot| self.ink(spot));
        let inks: Vec<Ink> = inks.collect::<Result<_, _>>()?;
        let count = |ink: Ink| inks.iter().filter(|&&other| other == ink).count();
        let (strokes, blanks) = (count(self.stroke), count(BLANK));
        let padding = inks.iter().take_while(|&&ink| ink == BLANK).count();
        let is_centred = blanks == 2 * padding && inks.ends_with(&inks[..padding]);
        if strokes > 0 && blanks > 0 && !(is_centred && strokes * 3 >= inks.len()) {
            return Err(misfit(self.sheet, spots[0], "this wall is only partly drawn"));
        }
        if strokes + blanks == 0 && self.is_floor() {
            return if self.is_outer { Ok(spots[0].0 > 0) } else { Err(self.ask(spots[0])) };
        }
        Ok(strokes > 0)
    }

    /// What the character at `spot` counts as: the stroke, a blank, or 0 if it may hide either.
    fn ink(&self, (y, x): Spot) -> Result<Ink, Error> {
        let (ink, c) = (self.sheet.rows[y].inks[x], self.sheet.rows[y].char(x));
        let is_among = |symbols: &[String]| symbols.iter().any(|symbol| symbol.starts_with(c));
        match ink {
            _ if ink == BLANK || ink == self.stroke => Ok(ink),
            _ if is_among(&self.options.wall) => Ok(self.stroke),
            _ if is_among(&self.options.open) => Ok(BLANK),
            // A cell's mark stands on its floor, which shows beside it if there is room.
            _ if self.is_floor() => Ok(0),
            // A floor runs on under an opening, and may be dotted with posts.
            DASH | POST if self.sheet.pen.style == Style::Floors => Ok(0),
            // A gap in the outer wall may hold a whole word, such as IN.
            _ if may_be_end(c, self.options) || self.is_outer && c.is_alphabetic() => Ok(0),
            _ if is_route(c) => Ok(BLANK),
            _ => Err(self.ask((y, x))),
        }
    }

    fn is_floor(&self) -> bool {
        self.sheet.pen.style == Style::Floors && self.stroke == DASH
    }

    fn ask(&self, (y, x): Spot) -> Error {
        let c = self.sheet.rows[y].char(x);
        let choices = [Choice::of("wall", c), Choice::of("open", c)];
        self.sheet.place((y, x), Error::question(format!("this {c} may be a wall"), choices))
    }
}
