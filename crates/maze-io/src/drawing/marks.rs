//! What is written in a drawing's cells and beside its gaps: endpoints, routes and obstacles.

use std::collections::BTreeMap;

use maze_core::{Direction, Moves, Pos};

use super::{
    lattice::Lattice,
    pen::{Glyph, Style},
    sheet::{Sheet, Spot, columns},
    trail::Trail,
};
use crate::{
    Endpoint, Error, ReadOptions,
    draft::Draft,
    endpoints::{GIVE_ENDS, GIVE_MARKS},
    error::listed,
    walls::{GOALS, STARTS, usual_ends},
};

/// Marks that mean a start and a goal only where they come together.
const PAIRS: [[&str; 2]; 6] =
    [["a", "b"], ["s", "d"], ["s", "t"], ["e", "x"], ["s", "x"], ["o", "x"]];
/// What people draw a route with, through the openings as well as the cells.
const DOTS: &str = ".*+·•∙●○oO@";
/// The arrows that point each of the ways in [`Direction::STRAIGHT`].
const ARROWS: [&str; 4] = ["^↑⇧⇑▲⬆", "<←⇦⇐◀◄⬅", "vV↓⇩⇓▼⬇", ">→⇨⇒▶►➡"];
/// These are as often an obstacle as a route.
const SOLID: &[&str] = &["#", "x", "X", "█", "▓", "▒", "░", "■", "⬛", "🧱"];
/// So many solid marks in a row may be an obstacle that fills a corridor.
const LONGEST_OBSTACLE: usize = 4;

/// Whether `c` alone can mark a start or a goal.
pub(super) fn is_endpoint(c: char) -> bool {
    "SGEFABP🏁".contains(c.to_ascii_uppercase())
}

/// Whether `c` is a usual mark for the cells of a route.
pub(super) fn is_route(c: char) -> bool {
    DOTS.contains(c) || ARROWS.iter().any(|arrows| arrows.contains(c))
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
    /// The letters that are digits of distances.
    digits: Vec<String>,
    /// The arrows at gaps that point into the maze, and those that point out.
    arrows: [Vec<(Spot, Pos)>; 2],
}

impl<'a> Marks<'a> {
    pub(super) fn find(
        sheet: &'a Sheet,
        lattice: &Lattice,
        openings: &[(Pos, Direction)],
        options: &ReadOptions,
    ) -> Self {
        let Lattice { down, across, .. } = *lattice;
        let mut marks =
            Self { sheet, places: BTreeMap::new(), digits: Vec::new(), arrows: Default::default() };
        let row = |y: usize| match sheet.pen.style {
            Style::Floors => Some(y.saturating_sub(1) / down.pitch),
            _ => down.cell(y),
        };
        let mut doors = openings.to_vec();
        doors.sort_unstable();
        let mut label = |spot: Spot, word: String, door: Option<(Pos, Direction)>| {
            let Some((at, side)) = door.filter(|it| doors.binary_search(it).is_ok()) else {
                return;
            };
            let points = |way: &Direction| ARROWS[*way as usize].contains(&word);
            if let Some(end) = [side.opposite(), side].iter().position(points) {
                marks.arrows[end].push((spot, at));
            } else if is_label(&word) {
                marks.places.entry(word).or_default().push((spot, Some(at)));
            }
        };

        let mut inside = Vec::new();
        for (y, chars) in sheet.chars.iter().enumerate() {
            // Letters such as o and I draw walls only where walls are.
            let is_symbol = |x: usize| match sheet.glyph((y, x)) {
                Glyph::Post => !(down.has_wall_at(y) && across.has_wall_at(x)),
                Glyph::Symbol if names(&options.wall, chars[x]) => {
                    !across.has_wall_at(x)
                        && (sheet.pen.style == Style::Floors || !down.has_wall_at(y))
                }
                glyph => glyph == Glyph::Symbol,
            };
            for (x, word) in words(chars, is_symbol) {
                if across.contains(x) {
                    let cell = row(y).zip(across.cell(x)).map(|(row, col)| Pos::new(row, col));
                    let is_outer = [y == 0, x == across.first, y == down.last, x == across.last];
                    let side = is_outer.iter().position(|&it| it).map(|it| Direction::STRAIGHT[it]);
                    if !is_label(&word) {
                        label((y, x), word.clone(), cell.zip(side));
                    }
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
        marks.arrows.iter_mut().for_each(|arrows| arrows.sort_unstable());
        for (word, place) in inside {
            marks.places.entry(word).or_default().push(place);
        }
        marks
    }

    /// Gives `draft` its endpoints and obstacles, and notes the symbols that were passed over.
    /// Returns the route that they draw, if any.
    pub(super) fn apply(
        mut self,
        draft: &mut Draft,
        options: &ReadOptions,
    ) -> Result<Option<Trail>, Error> {
        self.digits = self.letters_that_count();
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
        self.follow_arrows(draft);
        self.pass_over(draft, options)
    }

    /// The letters from `a` up, where they carry on from 9 as in base 36.
    fn letters_that_count(&self) -> Vec<String> {
        let has = |symbol: &String| self.places.contains_key(symbol);
        let [lower, upper] = ['a'..='z', 'A'..='Z']
            .map(|letters| letters.map(String::from).take_while(has).collect::<Vec<_>>());
        match ('1'..='9').all(|digit| has(&digit.into())) {
            false => Vec::new(),
            // A and B alone are a start and a goal.
            true if upper.len() > 2 => upper,
            true => lower,
        }
    }

    /// Takes the only arrow in for an unmarked start, and the only arrow out for an unmarked goal.
    fn follow_arrows(&mut self, draft: &mut Draft) {
        let marked = [draft.starts.as_slice(), &draft.goals].concat();
        for (arrows, ends) in self.arrows.iter().zip([&mut draft.starts, &mut draft.goals]) {
            let Some(&(_, at)) = arrows.first() else { continue };
            if ends.is_empty() && !marked.contains(&at) && arrows.iter().all(|it| it.1 == at) {
                ends.push(at);
                let is_other = |(spot, _): &(Spot, _)| arrows.binary_search(&(*spot, at)).is_err();
                self.places.values_mut().for_each(|places| places.retain(is_other));
            }
        }
    }

    /// Deals with the symbols that are not endpoints.
    fn pass_over(&self, draft: &mut Draft, options: &ReadOptions) -> Result<Option<Trail>, Error> {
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
            let joins_ends = |trail: Trail| {
                usual_ends(draft).is_some_and(|ends| trail.joins(&draft.grid, &ends))
            };
            let is_solid = SOLID.contains(&symbol.as_str()) && !self.digits.contains(symbol);
            let is_trail = || {
                cells.len() > LONGEST_OBSTACLE
                    && Trail::of(&draft.grid, &cells).is_some_and(joins_ends)
            };
            if is_solid && !is_trail() {
                let may_be_goal = cells.len() == 1 && draft.goals.is_empty();
                let goal = if may_be_goal { format!("--goal '{symbol}', ") } else { String::new() };
                let flags = format!("{goal}--wall '{symbol}' or --open '{symbol}'");
                return Err(self
                    .sheet
                    .error(spot, format!("does {symbol} block its cell? Say {flags}")));
            }
            let is_distance = symbol.parse::<u64>().is_ok() || self.digits.contains(symbol);
            let is_step = has_route && (is_distance || symbol.chars().all(is_route));
            if cells.len() <= 2 && !is_step && draft.doubt.is_none() {
                let doubt = format!("{symbol} may mark an endpoint; {GIVE_MARKS}");
                draft.doubt = Some(self.sheet.error(spot, doubt));
            }
            passed.push(symbol);
        }
        if !passed.is_empty() {
            draft.assumed.push(format!("cells that hold {} are open", listed(&passed)));
        }
        let mut cells: Vec<Pos> = passed.iter().flat_map(|symbol| self.cells(symbol)).collect();
        cells.sort_unstable();
        cells.dedup();
        Ok(Trail::of(&draft.grid, &cells))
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
            let message = format!("this mark is between two cells; {GIVE_ENDS}");
            *doubt = Some(self.sheet.error(spot, message));
            return Vec::new();
        }
        let mut cells: Vec<Pos> = symbols.iter().flat_map(|symbol| self.cells(symbol)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn spellings(&self, word: &str) -> impl Iterator<Item = &String> {
        let spelt = self.places.keys().filter(move |symbol| symbol.eq_ignore_ascii_case(word));
        spelt.filter(|symbol| !self.digits.contains(symbol))
    }

    fn cells(&self, symbol: &str) -> Vec<Pos> {
        let places = self.places.get(symbol).into_iter().flatten();
        let mut cells: Vec<Pos> = places.filter_map(|&(_, cell)| cell).collect();
        cells.sort_unstable();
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
