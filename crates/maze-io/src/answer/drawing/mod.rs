//! Reads a route that is marked on a drawing of the maze.
//!
//! The maze is known, so the drawing's alphabet need not be: whatever stands where the walls are is
//! a wall, the plainest symbol on the open cells is floor, and the rest are marks.

mod layout;
mod trace;

use std::{cmp::Reverse, collections::BTreeMap};

use maze_core::{Direction, Pos};

use super::{
    Notation, Question, Reading,
    passage::{self, split_lines},
    vocabulary::{self, Family},
};
use crate::Error;
use layout::{Layout, Tile};

/// The most lines of title, frame and summary round a drawing.
const SPARE_LINES: usize = 24;
/// The rows of tiles on which a layout is tried.
const SAMPLE_ROWS: usize = 24;
/// The symbols for floor, the plainest first.
const FLOORS: [&str; 9] = ["", "0", "0.0", ".", "..", "1", "_", "-", "⬜"];
/// The symbols that are floor only beside some other mark.
const FLOORS_OR_MARKS: [&str; 3] = ["·", "O", "o"];

/// A drawing of the maze, as one layout sees it.
pub(super) struct Drawing<'a> {
    text: &'a str,
    question: &'a Question<'a>,
    lines: Vec<&'a str>,
    layout: Layout,
    fit: Fit,
}

/// How well a drawing matches the maze.
#[derive(Clone, Copy, Default)]
struct Fit {
    /// The walls that are drawn as walls.
    walls: usize,
    /// The tiles that are drawn as what they are not.
    faults: usize,
    /// How many different symbols stand on open cells.
    variety: usize,
}

/// What the symbols of a drawing mean.
struct Alphabet<'a> {
    /// The usual symbol of a blocked cell, of a wall above a cell, and of one to its left.
    walls: [Option<&'a str>; 3],
    floor: Option<&'a str>,
    /// The symbols on open cells other than the endpoints.
    on_open: BTreeMap<&'a str, usize>,
}

impl<'a> Drawing<'a> {
    /// The layout under which `text` is most like the maze, unless none is much like it.
    pub(super) fn find(text: &'a str, question: &'a Question) -> Option<Self> {
        let [rows, _] = Tile::extent(question.grid);
        let lines: Vec<&str> = split_lines(text.trim_end()).take(rows + SPARE_LINES + 1).collect();
        let spare = lines.len().checked_sub(rows).filter(|&spare| spare <= SPARE_LINES)?;
        let indent = |line: &&str| line.chars().take_while(|it| it.is_whitespace()).count();
        let mut fitting = Vec::new();
        for top in 0..=spare {
            let sample = &lines[top..][..rows.min(SAMPLE_ROWS)];
            let layouts = Layout::candidates(question.grid, sample.iter().map(indent).min()?);
            for (looseness, layout) in layouts.into_iter().enumerate() {
                let drawing =
                    Self { text, question, lines: sample.into(), layout, fit: Fit::default() };
                if let Some(fit) = drawing.measure().filter(|fit| fit.faults * 4 <= fit.walls) {
                    let is_prose = drawing.has_moves() || sample.concat().trim().is_empty();
                    let rank = (fit.faults, Reverse(fit.walls), is_prose, looseness, fit.variety);
                    fitting.push((rank, top, Self { fit, ..drawing }));
                }
            }
        }
        let (_, top, best) = fitting.into_iter().min_by_key(|&(rank, ..)| rank)?;
        Some(Self { lines: lines[top..][..rows].into(), ..best })
    }

    /// Whether it matches too many walls to be anything but a drawing.
    pub(super) fn is_certain(&self) -> bool {
        self.fit.walls >= 8 && self.fit.faults == 0
    }

    /// Whether it has the characters of a list. `S`, `E` and arrows count only with nothing else.
    pub(super) fn has_moves(&self) -> bool {
        let is_only = |alphabet: &str| self.text.trim().chars().all(|it| alphabet.contains(it));
        self.lines.iter().any(|line| line.contains(|it: char| "UDLRNWFudlrnwf(".contains(it)))
            || ["SEse, \r\n", "^v<>", "↑↓←→"].into_iter().any(is_only)
    }

    pub(super) fn read(&self) -> Result<Reading, Error> {
        let Question { grid, query, .. } = self.question;
        let alphabet = self.alphabet()?;
        let arrow = |symbol: &str| {
            let first = vocabulary::letter(symbol.chars().next()?)?;
            (first.family == Family::Arrows).then_some(first.way)
        };
        // Beside arrows, other symbols show the search rather than the route.
        let is_search = |symbol: &str| ["·", "×", "o", "x", "+"].contains(&symbol);
        let has_arrows = alphabet.on_open.keys().any(|symbol| arrow(symbol).is_some());
        let is_plain = |symbol: &str| {
            alphabet.floor == Some(symbol)
                || has_arrows && is_search(symbol)
                || grid.is_weighted() && (symbol == "+" || symbol.parse::<f64>().is_ok())
        };

        let (mut marks, mut fault) = (BTreeMap::new(), None);
        self.for_each_tile(|tile, at, symbol| match tile {
            _ if alphabet.contradicts(tile, symbol) => _ = fault.get_or_insert((at, symbol)),
            Tile::Cell(cell, is_open) => {
                let is_mark = is_open || alphabet.on_open.contains_key(symbol);
                if is_mark && !is_plain(symbol) {
                    marks.insert(cell, arrow(symbol));
                }
            }
            Tile::Side(..) | Tile::Other => {}
        })?;
        if let Some((at, symbol)) = fault {
            let cell = if grid.is_thin() { Pos::new(at.row / 2, at.col / 2) } else { at };
            let why = format!("the drawing's walls differ from the maze's at {cell}");
            return Err(Error::new(why).at(self.text, symbol));
        }
        let is_bare = marks.keys().all(|at| *at == query.start || query.goals.contains(at));
        if is_bare && passage::claims_no_route(self.text) {
            return Ok(Reading::no_route());
        }
        Ok(Reading::new(trace::route(marks, self.question)?, Notation::Drawing))
    }

    /// Passes each tile to `visit`, with its place among the tiles and its symbol.
    fn for_each_tile(&self, mut visit: impl FnMut(Tile, Pos, &'a str)) -> Result<(), Error> {
        let grid = self.question.grid;
        for (row, &line) in self.lines.iter().enumerate() {
            let misfit = || Error::new("this line is not as wide as the maze").at(self.text, line);
            let symbols = self.layout.symbols(line, Tile::extent(grid)[1]).ok_or_else(misfit)?;
            for (col, symbol) in symbols.into_iter().enumerate() {
                visit(Tile::at(grid, row, col), Pos::new(row, col), symbol);
            }
        }
        Ok(())
    }

    fn alphabet(&self) -> Result<Alphabet<'a>, Error> {
        let query = self.question.query;
        let mut ends = [&query.goals[..], &[query.start]].concat();
        ends.sort_unstable();
        let (mut on_walls, mut on_open) = ([(); 3].map(|()| BTreeMap::new()), BTreeMap::new());
        self.for_each_tile(|tile, _, symbol| {
            let tally = match tile {
                Tile::Cell(cell, true) if ends.binary_search(&cell).is_err() => &mut on_open,
                Tile::Cell(_, false) | Tile::Side(_, false) => &mut on_walls[wall_kind(tile)],
                _ => return,
            };
            *tally.entry(symbol).or_insert(0usize) += 1;
        })?;
        let walls = on_walls.map(|tally| {
            let drawn = tally.into_iter().filter(|(symbol, _)| !symbol.is_empty());
            drawn.max_by_key(|&(_, count)| count).map(|(symbol, _)| symbol)
        });
        let is_floor = |it: &&str| on_open.contains_key(it) && !walls.contains(&Some(it));
        let doubtful = FLOORS_OR_MARKS.into_iter().filter(|_| on_open.len() > 1);
        Ok(Alphabet { walls, floor: FLOORS.into_iter().chain(doubtful).find(is_floor), on_open })
    }

    fn measure(&self) -> Option<Fit> {
        let alphabet = self.alphabet().ok()?;
        let mut fit = Fit { variety: alphabet.on_open.len(), ..Fit::default() };
        let tally = self.for_each_tile(|tile, _, symbol| {
            let is_wall = matches!(tile, Tile::Cell(_, false) | Tile::Side(_, false));
            fit.faults += usize::from(alphabet.contradicts(tile, symbol));
            fit.walls += usize::from(is_wall && alphabet.walls[wall_kind(tile)] == Some(symbol));
        });
        tally.ok().map(|()| fit)
    }
}

impl Alphabet<'_> {
    /// Whether floor is drawn for a wall, or a wall for floor. A mark on a wall is a bad step.
    fn contradicts(&self, tile: Tile, symbol: &str) -> bool {
        match tile {
            Tile::Cell(_, true) | Tile::Side(_, true) => {
                self.walls[wall_kind(tile)] == Some(symbol)
            }
            Tile::Cell(..) | Tile::Side(..) => symbol.is_empty() || self.floor == Some(symbol),
            Tile::Other => false,
        }
    }
}

/// An index into [`Alphabet::walls`].
fn wall_kind(tile: Tile) -> usize {
    match tile {
        Tile::Side(Direction::Up, _) => 1,
        Tile::Side(..) => 2,
        Tile::Cell(..) | Tile::Other => 0,
    }
}
