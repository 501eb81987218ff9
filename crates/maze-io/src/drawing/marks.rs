//! What is written in a drawing's cells and at its gaps: the ends, obstacles, and things to pass over.

use std::collections::BTreeMap;

use maze_core::{Direction, Moves, Pos};

use super::{
    ink::{DASH, POST, SYMBOL, Style},
    lattice::Lattice,
    row::{Row, prose},
    sheet::{Sheet, Spot},
    verify::as_tiles,
};
use crate::{
    Choice, Endpoint, Error, ReadOptions,
    draft::Draft,
    error::listed,
    walls::{GOALS, Opening, STARTS, is_label},
};

/// Marks that mean a start and a goal only where there is one of each.
const PAIRS: [[&str; 2]; 6] =
    [["a", "b"], ["s", "d"], ["s", "t"], ["e", "x"], ["s", "x"], ["o", "x"]];
/// What people draw a route with, through the openings as well as the cells.
const DOTS: &str = ".*+·•∙●○oO@";
/// The arrows that point each of the ways in [`Direction::STRAIGHT`].
const ARROWS: [&str; 4] = ["^↑⇧⇑▲⬆", "<←⇦⇐◀◄⬅", "vV↓⇩⇓▼⬇", ">→⇨⇒▶►➡"];
/// These are as often an obstacle as a route.
const SOLIDS: &str = "#xX█▓▒░■⬛🧱";
/// More marks than this draw something, so a rare dot or number among them is no end.
const FEW_MARKS: usize = 4;

pub(super) fn is_route(c: char) -> bool {
    DOTS.contains(c) || ARROWS.iter().any(|arrows| arrows.contains(c))
}

pub(super) fn may_be_end(c: char, options: &ReadOptions) -> bool {
    "SGEFABP🏁".contains(c.to_ascii_uppercase()) || named(options).any(|symbol| symbol.contains(c))
}

/// The symbols that the caller gives as ends.
fn named(options: &ReadOptions) -> impl Iterator<Item = &str> {
    options.start.iter().chain(&options.goals).filter_map(Endpoint::symbol)
}

/// Where a word first stands, and the cells that hold it, in reading order.
struct Places {
    spot: Spot,
    cells: Vec<Pos>,
    /// Where it stands on a wall between two cells.
    between: Option<Spot>,
}

pub(super) struct Marks<'a> {
    sheet: &'a Sheet<'a>,
    words: BTreeMap<String, Places>,
    /// The cells whose gaps have an arrow that points in, and those whose arrow points out.
    arrows: [Vec<Pos>; 2],
}

impl<'a> Marks<'a> {
    pub(super) fn find(
        sheet: &'a Sheet,
        lattice: &Lattice,
        openings: &[Opening],
        options: &ReadOptions,
    ) -> Self {
        let Lattice { down, across, .. } = *lattice;
        let is_floors = sheet.pen.style == Style::Floors;
        let mut marks = Self { sheet, words: BTreeMap::new(), arrows: Default::default() };
        let mut add = |(y, x): Spot, word: String, is_beside: bool| {
            let row = if is_floors { Some(y.saturating_sub(1) / down.pitch) } else { down.cell(y) };
            let cell = row.zip(across.cell(x)).map(|(row, col)| Pos::new(row, col));
            let is_margin = x < across.first || x > across.last;
            let edges = [
                y == 0 && !is_margin,
                x <= across.first,
                y == down.last && !is_margin,
                x >= across.last,
            ];
            let side = edges.iter().position(|&is_on| is_on).map(|side| Direction::STRAIGHT[side]);
            let door = cell.zip(side).filter(|door| openings.binary_search(door).is_ok());
            let end = door.filter(|_| !named(options).any(|symbol| symbol == word)).and_then(
                |(_, side)| {
                    [side.opposite(), side]
                        .iter()
                        .position(|&way| ARROWS[way as usize].contains(&word))
                },
            );
            let is_on_wall = down.has_wall_at(y) && !is_floors || across.has_wall_at(x);
            let is_mark = match is_beside || is_margin {
                true => {
                    door.is_some()
                        && (is_label(&word) || named(options).any(|symbol| symbol == word))
                }
                false => !(is_on_wall && options.wall.contains(&word)),
            };
            if let Some(end) = end {
                marks.arrows[end].extend(cell);
            } else if is_mark {
                let new = Places { spot: (y, x), cells: Vec::new(), between: None };
                let places = marks.words.entry(word).or_insert(new);
                places.cells.extend(cell);
                places.between = places.between.or(cell.is_none().then_some((y, x)));
            }
        };
        for (y, row) in sheet.rows.iter().enumerate() {
            // Posts and dashes draw walls only on the lines that walls run along.
            let is_rule = down.has_wall_at(y);
            let is_corner = |x: usize| is_rule && across.has_wall_at(x) && (y == 0 || !is_floors);
            let is_mark = |x: usize| match row.inks[x] {
                SYMBOL => !(is_corner(x) && row.char(x).is_ascii_punctuation()),
                ink => !is_rule && (ink == POST || ink == DASH),
            };
            if row.holds & if is_rule { SYMBOL } else { SYMBOL | POST | DASH } != 0 {
                words(row, is_mark).into_iter().for_each(|(x, word)| add((y, x), word, false));
            }
        }
        for (row, y) in sheet.around.iter().zip([0, down.last]) {
            let found = row.as_ref().map(|row| words(row, |x| !row.char(x).is_whitespace()));
            // A sentence that happens to pass a gap is no label.
            let labels = found.into_iter().filter(|words| words.len() <= 2).flatten();
            labels
                .filter(|(x, _)| (across.first..=across.last).contains(x))
                .for_each(|(x, word)| add((y, x), word, true));
        }
        for cells in
            marks.words.values_mut().map(|places| &mut places.cells).chain(&mut marks.arrows)
        {
            cells.sort_unstable();
            cells.dedup();
        }
        marks
    }

    /// Gives `draft` its ends and its obstacles.
    pub(super) fn apply(mut self, draft: &mut Draft, options: &ReadOptions) -> Result<(), Error> {
        let digits = self.letters_that_count();
        let spellings = |label: &str| -> Vec<String> {
            let spelt = self.words.keys().filter(|word| word.eq_ignore_ascii_case(label));
            spelt.filter(|word| !digits.contains(word)).cloned().collect()
        };
        let is_single =
            |label: &&str| spellings(label).iter().map(|word| self.words[word].cells.len()).eq([1]);
        let usual = [STARTS, GOALS]
            .map(|labels| labels.iter().copied().find(|label| !spellings(label).is_empty()));
        let pair = PAIRS.into_iter().find(|pair| {
            pair.iter().all(is_single) && usual.iter().flatten().all(|label| *label == pair[0])
        });
        let [start, goal] = pair.map_or(usual, |pair| pair.map(Some));
        let ends =
            [(options.start.as_slice(), start), (&options.goals, goal)].map(|(given, label)| {
                let named =
                    Vec::from_iter(given.iter().filter_map(Endpoint::symbol).map(String::from));
                label.filter(|_| named.is_empty()).map_or(named, spellings)
            });

        draft.follows_symbols = true;
        [draft.starts, draft.goals] =
            [&ends[0], &ends[1]].map(|words| self.cells(words, &mut draft.doubt));
        let marked = [draft.starts.as_slice(), &draft.goals].concat();
        for (end, cells) in [&mut draft.starts, &mut draft.goals].into_iter().enumerate() {
            if let [at] = self.arrows[end][..]
                && ends[end].is_empty()
                && !marked.contains(&at)
            {
                cells.push(at);
            }
        }
        let is_open =
            |word: &str| options.open.iter().any(|open| word.trim_start_matches(open).is_empty());
        self.words
            .retain(|word, _| !(ends.iter().flatten().any(|end| end == word) || is_open(word)));
        self.pass_over(draft, &digits, options)
    }

    /// The letters from `a` up, where they carry on from 9 as in base 36.
    fn letters_that_count(&self) -> Vec<String> {
        let has = |word: &String| self.words.contains_key(word);
        let [lower, upper] = ['a'..='z', 'A'..='Z']
            .map(|letters| Vec::from_iter(letters.map(String::from).take_while(has)));
        match ('1'..='9').all(|digit| has(&digit.into())) {
            false => Vec::new(),
            // A and B alone are a start and a goal.
            true if upper.len() > 2 => upper,
            true => lower,
        }
    }

    /// The cells that `words` mark, or none and a doubt if one stands between two cells.
    fn cells(&self, words: &[String], doubt: &mut Option<Error>) -> Vec<Pos> {
        let places = || words.iter().filter_map(|word| self.words.get(word));
        if let Some(spot) = places().find_map(|places| places.between) {
            let question =
                Error::question("this mark is between two cells", [Choice::ends(), as_tiles()]);
            *doubt = Some(self.sheet.place(spot, question));
            return Vec::new();
        }
        let mut cells = Vec::from_iter(places().flat_map(|places| places.cells.iter().copied()));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Deals with the words that are not ends. They may speak against guessing one.
    fn pass_over(
        &self,
        draft: &mut Draft,
        digits: &[String],
        options: &ReadOptions,
    ) -> Result<(), Error> {
        let count: usize = self.words.values().map(|places| places.cells.len()).sum();
        let is_everywhere = count + 2 >= draft.grid.rows() * draft.grid.cols();
        let mut passed = Vec::new();
        for (word, Places { spot, cells, .. }) in &self.words {
            if options.wall.contains(word) {
                cells.iter().for_each(|&at| draft.grid.set_open(at, false));
                continue;
            }
            let is_shut = |at: &Pos| draft.grid.neighbours(*at, Moves::Four).next().is_none();
            let is_misplaced_end = cells.is_empty() && word.chars().all(|c| may_be_end(c, options));
            if cells.iter().all(is_shut) && !is_misplaced_end {
                continue;
            }
            let ask = |cause: &str, choices: Vec<Choice>| {
                self.sheet.place(*spot, Error::question(format!("{word} may {cause}"), choices))
            };
            if SOLIDS.contains(word) && !digits.contains(word) {
                let may_be_goal = cells.len() == 1 && draft.goals.is_empty();
                let roles = &["goal", "wall", "open"][usize::from(!may_be_goal)..];
                return Err(ask(
                    "block its cell",
                    roles.iter().map(|role| Choice::of(role, word)).collect(),
                ));
            }
            let is_step =
                word.parse::<u64>().is_ok() || digits.contains(word) || word.chars().all(is_route);
            if cells.len() <= 2 && !(is_step && count > FEW_MARKS) {
                let roles = ["start", "goal"].map(|role| Choice::of(role, word));
                draft.doubt.get_or_insert_with(|| {
                    ask("mark an end", [&roles[..], &[Choice::ends()]].concat())
                });
            } else if draft.gaps.is_empty() && !is_everywhere && !options.names_endpoints() {
                draft.doubt.get_or_insert_with(|| ask("mark a route", vec![Choice::ends()]));
            }
            passed.push(word);
        }
        if !passed.is_empty() {
            draft.assumed.push(format!("cells that hold {} are open", listed(&passed)));
        }
        Ok(())
    }
}

/// The words, numbers and other marks of a line, each with the column of its middle.
fn words(row: &Row, is_mark: impl Fn(usize) -> bool) -> Vec<(usize, String)> {
    let columns = Vec::from_iter((0..row.inks.len()).filter(|&x| is_mark(x)));
    let are_alike = |a: char, b: char| {
        a.is_alphabetic() && b.is_alphabetic() || a.is_ascii_digit() && b.is_ascii_digit()
    };
    let mut words = Vec::new();
    for run in columns.chunk_by(|&a, &b| a + 1 == b && are_alike(row.char(a), row.char(b))) {
        let word = String::from_iter(run.iter().map(|&x| row.char(x)));
        if is_label(&word) || prose(&word) > 0 || row.char(run[0]).is_ascii_digit() {
            words.push((run[run.len() / 2], word));
        } else {
            words.extend(run.iter().map(|&x| (x, row.char(x).into())));
        }
    }
    words
}
