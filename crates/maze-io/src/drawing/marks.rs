//! What is written in a drawing's cells and beside its gaps: endpoints, routes and obstacles.

use std::collections::BTreeMap;

use maze_core::{Direction, Moves, Pos};

use super::{
    lattice::Lattice,
    pen::{Glyph, Style},
    sheet::{Sheet, Spot, columns},
};
use crate::{Endpoint, Error, ReadOptions, draft::Draft, error::listed};

/// In either case. The first of each list that a drawing has is the one that counts.
const STARTS: &[&str] = &["s", "start", "in", "entry", "entrance", "enter", "begin", "p"];
const GOALS: &[&str] = &["g", "e", "f", "goal", "end", "exit", "finish", "out"];
/// Marks that mean a start and a goal only where they come together.
const PAIRS: [[&str; 2]; 3] = [["a", "b"], ["e", "x"], ["s", "x"]];
/// What people draw a route with, through the openings as well as the cells.
pub(super) const ROUTE: &str = ".*·•∙●○oO@<>^vV←↑→↓";
/// These are as often an obstacle as a route.
const SOLID: &[&str] = &["#", "x", "X", "█", "▓", "▒", "░", "■", "⬛", "🧱"];

/// Whether `c` alone can mark a start or a goal.
pub(super) fn is_endpoint(c: char) -> bool {
    "SGEFABP".contains(c.to_ascii_uppercase())
}

/// Whether `word` belongs in a sentence, and is not a label or a run of marks.
pub(super) fn is_prose(word: &str) -> bool {
    word.len() > 2 && !is_label(word) && {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() > 2
    }
}

/// Whether `c` is one of the `symbols` that a flag gave.
pub(super) fn names(symbols: &[String], c: char) -> bool {
    symbols.iter().any(|symbol| symbol.starts_with(c))
}

fn is_label(word: &str) -> bool {
    STARTS.iter().chain(GOALS).any(|label| label.eq_ignore_ascii_case(word))
}

/// Where each symbol is, and in which cell unless it is between two.
pub(super) struct Marks<'a> {
    sheet: &'a Sheet<'a>,
    places: BTreeMap<String, Vec<(Spot, Option<Pos>)>>,
}

impl<'a> Marks<'a> {
    pub(super) fn find(sheet: &'a Sheet, lattice: &Lattice, openings: &[(Pos, Direction)]) -> Self {
        let Lattice { down, across, .. } = *lattice;
        let mut marks = Self { sheet, places: BTreeMap::new() };
        let row = |y: usize| match sheet.pen.style {
            Style::Floors => Some(y.saturating_sub(1) / down.pitch),
            _ => down.cell(y),
        };
        let mut doors = openings.to_vec();
        doors.sort_unstable();
        let mut label = |spot: Spot, word: String, door: Option<(Pos, Direction)>| {
            if let Some((at, _)) =
                door.filter(|it| is_label(&word) && doors.binary_search(it).is_ok())
            {
                marks.places.entry(word).or_default().push((spot, Some(at)));
            }
        };

        let mut inside = Vec::new();
        for (y, chars) in sheet.chars.iter().enumerate() {
            // Letters such as o and I draw walls only where walls are.
            let is_symbol = |x: usize| match sheet.glyph((y, x)) {
                Glyph::Post => !(down.has_wall_at(y) && across.has_wall_at(x)),
                glyph => glyph == Glyph::Symbol,
            };
            for (x, word) in words(chars, is_symbol) {
                if across.contains(x) {
                    let cell = row(y).zip(across.cell(x)).map(|(row, col)| Pos::new(row, col));
                    inside.push((word, ((y, x), cell)));
                } else {
                    let (col, side) = match x < across.first {
                        true => (0, Direction::Left),
                        false => (across.cells() - 1, Direction::Right),
                    };
                    label((y, x), word, row(y).map(|row| (Pos::new(row, col), side)));
                }
            }
        }
        let edges = [(0, 0, Direction::Up), (down.last, down.cells() - 1, Direction::Down)];
        for (line, (y, row, side)) in sheet.around.iter().zip(edges) {
            let found = words(&columns(line.map_or("", |line| line.text)), |_| true);
            // A sentence that happens to pass a gap is no label.
            for (x, word) in found.iter().filter(|_| found.len() <= 2).cloned() {
                let col = across.contains(x).then(|| across.cell(x)).flatten();
                label((y, x), word, col.map(|col| (Pos::new(row, col), side)));
            }
        }
        for (word, place) in inside {
            marks.places.entry(word).or_default().push(place);
        }
        marks
    }

    /// Gives `draft` its endpoints and obstacles, and notes the symbols that were passed over.
    pub(super) fn apply(mut self, draft: &mut Draft, options: &ReadOptions) -> Result<(), Error> {
        let has = |word: &&str| self.spellings(word).next().is_some();
        let is_single = |word: &&str| self.spellings(word).map(|it| self.cells(it).len()).eq([1]);
        let usual = [STARTS, GOALS].map(|words| words.iter().copied().find(has));
        let pair = PAIRS.into_iter().find(|pair| {
            pair.iter().all(is_single) && usual.iter().flatten().all(|word| *word == pair[0])
        });
        let [start, goal] = pair.map_or(usual, |pair| pair.map(Some));
        let starts = self.symbols(options.start.as_slice(), start);
        let goals = self.symbols(&options.goals, goal);

        draft.follows_symbols = true;
        draft.starts = self.endpoints(&starts, &mut draft.doubt);
        draft.goals = self.endpoints(&goals, &mut draft.doubt);
        self.places.retain(|symbol, _| {
            !(starts.contains(symbol) || goals.contains(symbol) || options.open.contains(symbol))
        });
        self.pass_over(draft, options)
    }

    /// Deals with the symbols that are not endpoints.
    fn pass_over(&self, draft: &mut Draft, options: &ReadOptions) -> Result<(), Error> {
        let has_route = self.places.values().map(Vec::len).sum::<usize>() > 4;
        let mut passed = Vec::new();
        for (symbol, places) in &self.places {
            let cells = self.cells(symbol);
            if options.wall.contains(symbol) {
                cells.iter().for_each(|&at| draft.grid.set_open(at, false));
                continue;
            }
            let is_joined = |at: Pos| draft.grid.neighbours(at, Moves::Four).next().is_some();
            let reached = places.iter().find(|(_, cell)| cell.is_some_and(is_joined));
            let Some(&(spot, _)) = reached else { continue };
            if SOLID.contains(&symbol.as_str()) {
                let flags = format!("--wall '{symbol}' or --open '{symbol}'");
                return Err(self
                    .sheet
                    .error(spot, format!("does {symbol} block its cell? Say {flags}")));
            }
            let is_route = has_route && (ROUTE.contains(symbol) || symbol.parse::<u64>().is_ok());
            if cells.len() <= 2 && !is_route && draft.doubt.is_none() {
                let flags = "give --start and --goal, each as a symbol or as ROW,COL";
                let doubt = format!("{symbol} may mark an endpoint; {flags}");
                draft.doubt = Some(self.sheet.error(spot, doubt));
            }
            passed.push(symbol);
        }
        if !passed.is_empty() {
            draft.assumed.push(format!("cells that hold {} are open", listed(&passed)));
        }
        Ok(())
    }

    /// The symbols that the flags name or, if they name none, the spellings of the `usual` one.
    fn symbols(&self, given: &[Endpoint], usual: Option<&str>) -> Vec<String> {
        let named: Vec<String> =
            given.iter().filter_map(Endpoint::symbol).map(Into::into).collect();
        match usual {
            Some(word) if named.is_empty() => self.spellings(word).cloned().collect(),
            _ => named,
        }
    }

    /// The cells that `symbols` mark, or none and a doubt if one stands between two cells.
    fn endpoints(&self, symbols: &[String], doubt: &mut Option<Error>) -> Vec<Pos> {
        let mut places = symbols.iter().filter_map(|symbol| self.places.get(symbol)).flatten();
        if let Some(&(spot, _)) = places.find(|(_, cell)| cell.is_none()) {
            let message = "this mark is between two cells; give --start ROW,COL and --goal ROW,COL";
            *doubt = Some(self.sheet.error(spot, message));
            return Vec::new();
        }
        let mut cells: Vec<Pos> = symbols.iter().flat_map(|symbol| self.cells(symbol)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn spellings(&self, word: &str) -> impl Iterator<Item = &String> {
        self.places.keys().filter(move |symbol| symbol.eq_ignore_ascii_case(word))
    }

    fn cells(&self, symbol: &str) -> Vec<Pos> {
        let places = self.places.get(symbol).into_iter().flatten();
        let mut cells: Vec<Pos> = places.filter_map(|&(_, cell)| cell).collect();
        cells.dedup();
        cells
    }
}

/// The words, numbers and other characters of a line, each with the column of its middle.
fn words(chars: &[char], is_symbol: impl Fn(usize) -> bool) -> Vec<(usize, String)> {
    let spots: Vec<usize> = (0..chars.len()).filter(|&x| is_symbol(x) && chars[x] != ' ').collect();
    let are_alike = |a: char, b: char| {
        a.is_alphabetic() && b.is_alphabetic() || a.is_ascii_digit() && b.is_ascii_digit()
    };
    let mut words = Vec::new();
    for run in spots.chunk_by(|&a, &b| a + 1 == b && are_alike(chars[a], chars[b])) {
        let word: String = run.iter().map(|&x| chars[x]).collect();
        if is_label(&word) || is_prose(&word) || chars[run[0]].is_ascii_digit() {
            words.push((run[run.len() / 2], word));
        } else {
            words.extend(run.iter().map(|&x| (x, chars[x].into())));
        }
    }
    words
}
