//! Reads a route that is marked on a drawing of the maze.
//!
//! The maze is known, so the drawing's alphabet need not be: whatever stands where the walls are is
//! a wall, the plainest symbol on the open cells is floor, and the rest are marks.

use std::{cmp::Reverse, collections::BTreeMap, iter};

use maze_core::{Direction, Grid, Pos};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    claim,
    notation::Notation,
    question::{Question, Reading},
    trace::{self, Marks},
    words::{Alphabet, Move},
};
use crate::{Error, queries::Line};

/// The most lines of title, frame and summary round a drawing.
const SPARE_LINES: usize = 24;
/// The lines on which a layout is tried.
const SAMPLE_LINES: usize = 24;
/// No list matches so many walls by chance.
const CERTAIN_WALLS: usize = 8;
/// The symbols for floor, the plainest first.
const FLOORS: [&str; 9] = ["", "0", "0.0", ".", "..", "1", "_", "-", "⬜"];
/// The symbols that are floor only beside some other mark.
const FLOORS_OR_MARKS: [&str; 3] = ["·", "O", "o"];
/// Beside arrows, these show the search rather than the route.
const SEARCH: [&str; 5] = ["·", "×", "o", "x", "+"];

#[derive(Clone, Copy)]
enum Layout {
    /// Tiles parted by a character, or by any white space.
    Parted(Option<char>),
    /// After a margin, tiles of these two widths in turn.
    Fixed { margin: usize, widths: [usize; 2] },
}

/// A cell or, in a maze of thin walls, its `side`, with what the maze and the drawing have there.
struct Tile<'a> {
    at: Pos,
    side: Option<Direction>,
    is_open: bool,
    symbol: &'a str,
}

/// A drawing of the maze, as one layout sees it.
pub(super) struct Overlay<'a> {
    text: &'a str,
    question: &'a Question<'a>,
    lines: Vec<&'a str>,
    layout: Layout,
    /// The usual symbol of a blocked cell, and of a wall on each side.
    walls: BTreeMap<Option<Direction>, &'a str>,
    floor: Option<&'a str>,
    /// The symbols on open cells other than the ends.
    on_open: Vec<&'a str>,
    /// How many tiles are drawn as what they are not, and how many walls are drawn as walls.
    faults: usize,
    matches: usize,
}

impl<'a> Overlay<'a> {
    /// The layout under which `text` is most like the maze, unless none is much like it.
    pub(super) fn find(text: &'a str, question: &'a Question) -> Option<Self> {
        let rows = tiles_along(question.grid, question.grid.rows());
        let lines = Vec::from_iter(
            Line::all(text.trim_end()).take(rows + SPARE_LINES + 1).map(|line| line.text),
        );
        let spare = lines.len().checked_sub(rows).filter(|&spare| spare <= SPARE_LINES)?;
        let trials = (0..=spare).flat_map(|top| {
            let sample = &lines[top..][..rows.min(SAMPLE_LINES)];
            Layout::candidates(question.grid, sample).enumerate().filter_map(
                move |(looseness, layout)| {
                    let trial = Self::new(text, question, sample, layout).ok()?;
                    let is_prose = trial.has_moves() || sample.concat().trim().is_empty();
                    let rank = (
                        trial.faults,
                        Reverse(trial.matches),
                        is_prose,
                        looseness,
                        trial.on_open.len(),
                    );
                    (trial.faults * 4 <= trial.matches).then_some((rank, top, trial))
                },
            )
        });
        let (_, top, best) = trials.min_by_key(|&(rank, ..)| rank)?;
        Some(Self { lines: lines[top..][..rows].into(), ..best })
    }

    fn new(
        text: &'a str,
        question: &'a Question,
        lines: &[&'a str],
        layout: Layout,
    ) -> Result<Self, Error> {
        let (walls, on_open, lines) = (BTreeMap::new(), Vec::new(), lines.into());
        let mut overlay = Self {
            text,
            question,
            lines,
            layout,
            walls,
            floor: None,
            on_open,
            faults: 0,
            matches: 0,
        };
        let mut ends = [&question.query.goals[..], &[question.query.start]].concat();
        ends.sort_unstable();
        let mut tally: BTreeMap<_, usize> = BTreeMap::new();
        overlay.for_each_tile(|Tile { at, side, is_open, symbol }| {
            let is_end = side.is_none() && ends.binary_search(&at).is_ok();
            *tally.entry((is_open, side, symbol, is_end)).or_default() += 1;
        })?;
        let mut tally = Vec::from_iter(tally);
        tally.sort_by_key(|&(_, count)| count);
        for &((is_open, side, symbol, is_end), _) in &tally {
            overlay.on_open.extend((is_open && side.is_none() && !is_end).then_some(symbol));
            overlay.walls.extend((!is_open && !symbol.is_empty()).then_some((side, symbol)));
        }
        overlay.on_open.sort_unstable();
        let is_floor = |symbol: &&str| {
            overlay.on_open.contains(symbol) && !overlay.walls.values().any(|wall| wall == symbol)
        };
        let doubtful = FLOORS_OR_MARKS.into_iter().filter(|_| overlay.on_open.len() > 1);
        overlay.floor = FLOORS.into_iter().chain(doubtful).find(is_floor);
        for ((is_open, side, symbol, _), count) in tally {
            overlay.faults += if overlay.contradicts(is_open, side, symbol) { count } else { 0 };
            overlay.matches +=
                if !is_open && overlay.walls.get(&side) == Some(&symbol) { count } else { 0 };
        }
        Ok(overlay)
    }

    /// Whether floor is drawn for a wall, or a wall for floor. A mark on a wall is a bad step.
    fn contradicts(&self, is_open: bool, side: Option<Direction>, symbol: &str) -> bool {
        if is_open {
            self.walls.get(&side) == Some(&symbol)
        } else {
            symbol.is_empty() || self.floor == Some(symbol)
        }
    }

    pub(super) fn is_certain(&self) -> bool {
        self.matches >= CERTAIN_WALLS && self.faults == 0
    }

    /// Whether it has the characters of a list. `S`, `E` and arrows count only with nothing else.
    pub(super) fn has_moves(&self) -> bool {
        let is_only = |alphabet: &str| self.text.trim().chars().all(|c| alphabet.contains(c));
        self.lines.iter().any(|line| line.contains(|c: char| "UDLRNWFudlrnwf(".contains(c)))
            || ["SEse, \r\n", "^v<>", "↑↓←→"].into_iter().any(is_only)
    }

    pub(super) fn read(&self) -> Result<Reading, Error> {
        let whole = Self::new(self.text, self.question, &self.lines, self.layout)?;
        let Question { grid, query, .. } = self.question;
        let arrow = |symbol: &str| {
            let first = Move::of_letter(symbol.chars().next()?)?;
            (first.alphabet == Alphabet::Arrows).then_some(first.way)
        };
        let has_arrows = whole.on_open.iter().any(|symbol| arrow(symbol).is_some());
        let is_plain = |symbol: &str| {
            whole.floor == Some(symbol)
                || has_arrows && SEARCH.contains(&symbol)
                || grid.is_weighted() && (symbol == "+" || symbol.parse::<f64>().is_ok())
        };
        let (mut marks, mut fault) = (Marks::new(), None);
        whole.for_each_tile(|Tile { at, side, is_open, symbol }| {
            if whole.contradicts(is_open, side, symbol) {
                fault.get_or_insert((at, symbol));
            } else if side.is_none()
                && !is_plain(symbol)
                && (is_open || whole.on_open.binary_search(&symbol).is_ok())
            {
                marks.insert(at, arrow(symbol));
            }
        })?;
        if let Some((at, symbol)) = fault {
            return Err(Error::new(format!("the drawing's walls differ from the maze's at {at}"))
                .at(self.text, symbol));
        }
        if marks.keys().all(|at| *at == query.start || query.goals.contains(at))
            && claim::is_made(self.text)?
        {
            return Ok(Reading::NO_ROUTE);
        }
        Ok(Reading::new(trace::route(marks, self.question)?, Notation::Drawing))
    }

    /// Posts and the outer wall of a thin maze are left out, since drawings treat them as they please.
    fn for_each_tile(&self, mut visit: impl FnMut(Tile<'a>)) -> Result<(), Error> {
        let grid = self.question.grid;
        for (y, &line) in self.lines.iter().enumerate() {
            let misfit = || Error::new("this line is not as wide as the maze").at(self.text, line);
            let symbols =
                self.layout.symbols(line, tiles_along(grid, grid.cols())).ok_or_else(misfit)?;
            for (x, symbol) in symbols.into_iter().enumerate() {
                let (at, side) = match (y % 2, x % 2) {
                    _ if !grid.is_thin() => (Pos::new(y, x), None),
                    (0, 0) => continue,
                    (0, _) => (Pos::new(y / 2, x / 2), Some(Direction::Up)),
                    (_, inside) => {
                        (Pos::new(y / 2, x / 2), (inside == 0).then_some(Direction::Left))
                    }
                };
                if side.is_none_or(|side| grid.is_open(at) && grid.is_open(at.step(side))) {
                    let is_open = side.map_or(grid.is_open(at), |side| !grid.has_wall(at, side));
                    visit(Tile { at, side, is_open, symbol });
                }
            }
        }
        Ok(())
    }
}

fn tiles_along(grid: &Grid, cells: usize) -> usize {
    if grid.is_thin() { 2 * cells + 1 } else { cells }
}

impl Layout {
    /// The strictest come first, since one that is too wide can pass for lines with trimmed ends.
    fn candidates(grid: &Grid, lines: &[&str]) -> impl Iterator<Item = Self> {
        let indents =
            lines.iter().map(|line| line.chars().take_while(|c| c.is_whitespace()).count());
        let indent = indents.min().unwrap_or(0);
        let margins = (0..=indent + 1).filter(move |&margin| margin <= 1 || margin >= indent);
        let widths = [[1, 1], [1, 2], [1, 3], [2, 2], [1, 4], [1, 5], [3, 3], [1, 6], [1, 7]];
        let widths = widths.into_iter().filter(|[post, cell]| grid.is_thin() || post == cell);
        let fixed = widths.flat_map(move |widths| {
            margins.clone().map(move |margin| Self::Fixed { margin, widths })
        });
        [Some(','), Some(';'), Some('\t'), None].map(Self::Parted).into_iter().chain(fixed)
    }

    /// The symbols of the `count` tiles on a line, if it has that many and little else.
    fn symbols(self, line: &str, count: usize) -> Option<Vec<&str>> {
        let is_wrapping = |c: char| c.is_whitespace() || "\"'[]{}".contains(c);
        let mut symbols: Vec<&str> = match self {
            Self::Parted(None) => {
                line.split(is_wrapping).filter(|field| !field.is_empty()).collect()
            }
            Self::Parted(Some(mark)) => {
                line.split(mark).map(|field| field.trim_matches(is_wrapping)).collect()
            }
            Self::Fixed { margin, widths } => {
                let mut rest = line;
                let mut take = |width: usize| {
                    let length = rest.graphemes(true).take(width).map(str::len).sum();
                    let taken;
                    (taken, rest) = rest.split_at(length);
                    taken.trim()
                };
                let frame = take(margin);
                let symbols = iter::repeat(widths).flatten().take(count).map(take).collect();
                return (["", "│", "|"].contains(&frame) && rest.trim() == frame)
                    .then_some(symbols);
            }
        };
        while symbols.len() > count && symbols.pop_if(|last| last.is_empty()).is_some() {}
        (symbols.len() == count).then_some(symbols)
    }
}
