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
    // Walls fall at random, so they are listed without a branch, and only then built.
    let mut walled = vec![0; cols + 1];
    for (row, y) in down.walls().enumerate() {
        let (inks, side, mut count) = (&sheet.rows[y].inks, side(DASH, row == 0 || row == rows), 0);
        for col in 0..cols {
            let inside = across.inside(col);
            let is_wall = match side.plain(inks[inside.clone()].iter().copied()) {
                Some(is_wall) => is_wall,
                None if inside.is_empty() => {
                    side.is_joined([((y, inside.end - 1), EAST), ((y, inside.end), WEST)])?
                }
                None => side.is_filled(inside.map(|x| (y, x)).collect())?,
            };
            walled[count] = col;
            count += usize::from(is_wall & !side.is_outer);
            if side.is_outer && !is_wall {
                let way = if row == 0 { Direction::Up } else { Direction::Down };
                openings.push((Pos::new(row.min(rows - 1), col), way));
            }
        }
        walled[..count]
            .iter()
            .for_each(|&col| grid.set_wall(Pos::new(row, col), Direction::Up, true));
    }
    for row in 0..rows {
        let mut inside = down.inside(row);
        inside.end += usize::from(inside.is_empty() && sheet.pen.style == Style::Floors);
        let (lines, mut count) = (&sheet.rows[inside.clone()], 0);
        for (col, x) in across.walls().enumerate() {
            let side = side(BAR, col == 0 || col == cols);
            let is_wall = match side.plain(lines.iter().map(|line| line.inks[x])) {
                Some(is_wall) => is_wall,
                None if inside.is_empty() => {
                    side.is_joined([((inside.end - 1, x), SOUTH), ((inside.end, x), NORTH)])?
                }
                None => side.is_filled(inside.clone().map(|y| (y, x)).collect())?,
            };
            walled[count] = col;
            count += usize::from(is_wall & !side.is_outer);
            if side.is_outer && !is_wall {
                let way = if col == 0 { Direction::Left } else { Direction::Right };
                openings.push((Pos::new(row, col.min(cols - 1)), way));
            }
        }
        walled[..count]
            .iter()
            .for_each(|&col| grid.set_wall(Pos::new(row, col), Direction::Left, true));
    }
    openings.sort_unstable();
    Ok((grid, openings))
}

/// The place of a wall, which `stroke` draws.
struct Side<'a> {
    sheet: &'a Sheet<'a>,
    options: &'a ReadOptions,
    stroke: Ink,
    is_outer: bool,
}

impl Side<'_> {
    /// Whether there is a wall, if `inks` are all strokes or all blanks, as nearly always.
    fn plain(&self, mut inks: impl Iterator<Item = Ink>) -> Option<bool> {
        let first = inks.next().filter(|ink| ink & !(self.stroke | BLANK) == 0)?;
        inks.all(|ink| ink == first).then_some(first == self.stroke)
    }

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
