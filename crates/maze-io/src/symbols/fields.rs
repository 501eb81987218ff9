//! Endpoints that a file gives by name beside its grid, like `"start": [4, 13]`.

use maze_core::{Grid, Pos};

use super::vocabulary::{self, Role};
use crate::{Error, draft::Draft, endpoints::GIVE_ENDS};

const STARTS: [&str; 10] = [
    "start", "starting", "entry", "entrance", "begin", "source", "src", "inicio", "entrada",
    "depart",
];
const GOALS: [&str; 14] = [
    "goal",
    "end",
    "ending",
    "exit",
    "finish",
    "target",
    "dest",
    "destination",
    "fin",
    "fim",
    "salida",
    "saida",
    "arrivee",
    "ziel",
];
/// Parts of the names of pairs that are no position.
const SIZES: [&str; 6] = ["size", "dim", "shape", "scale", "resolution", "dir"];
const SUFFIXES: [&str; 10] =
    ["", "s", "pos", "position", "point", "cell", "node", "location", "coord", "coordinates"];

/// Every maze of a file may get a copy of them.
const MAX_NUMBERS: usize = 256;
const MAX_OTHERS: usize = 4;
const OFF_THE_FLOOR: &str = "are not on open cells, as row,col or as x,y counted from 0";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    Row,
    Col,
    X,
    Y,
}

impl Axis {
    fn named(word: &str) -> Option<Self> {
        match word {
            "row" | "r" | "i" => Some(Self::Row),
            "col" | "column" | "c" | "j" => Some(Self::Col),
            "x" => Some(Self::X),
            "y" => Some(Self::Y),
            _ => None,
        }
    }
}

/// Each number that a file gives for an endpoint, with its axis where the file names it.
#[derive(Clone, Default)]
pub(super) struct Fields {
    numbers: Vec<(Role, Option<Axis>, f64)>,
    /// The symbols that a key calls the start or the goal, like `3 = start`.
    pub(super) marks: Vec<(String, Role)>,
    /// The first few pairs under other names, any of which may be an endpoint.
    others: Vec<(String, Pos)>,
}

/// The end, and the axis of it, that a name like `startX` or `goal_pos` stands for.
fn meaning(name: &str) -> Option<(Role, Option<Axis>)> {
    let name = name.to_ascii_lowercase().replace('_', "");
    let starts = STARTS.iter().map(|word| (word, Role::Start));
    starts.chain(GOALS.iter().map(|word| (word, Role::Goal))).find_map(|(word, role)| {
        let rest = name.strip_prefix(word)?;
        let axis = Axis::named(rest);
        (axis.is_some() || SUFFIXES.contains(&rest)).then_some((role, axis))
    })
}

/// The full name for a key like `sx` or `ey`.
fn spelled_out(key: &str) -> Option<String> {
    let (end, axis) = key.split_at_checked(1).filter(|it| matches!(it.1, "x" | "y" | "r" | "c"))?;
    match end {
        "s" => Some(format!("start{axis}")),
        "e" | "g" => Some(format!("goal{axis}")),
        _ => None,
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"_.-".contains(c));
    words.map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty()).flat_map(halves)
}

/// The two numbers of a position like `0-3` or `0x3`, or else the one word.
fn halves(word: &str) -> impl Iterator<Item = &str> {
    let is_pair = |(a, b): &(&str, &str)| a.parse::<usize>().is_ok() && b.parse::<usize>().is_ok();
    let (first, second) = word.split_once(['-', 'x']).filter(is_pair).unzip();
    [first.unwrap_or(word)].into_iter().chain(second)
}

/// The position in `value`, if it is two whole numbers and the names of their axes at most.
fn pair(value: &str) -> Option<Pos> {
    let mut parts = words(value).filter(|it| Axis::named(it).is_none()).map(str::parse);
    match (parts.next()?, parts.next()?, parts.next()) {
        (Ok(a), Ok(b), None) => Some(Pos::new(a, b)),
        _ => None,
    }
}

/// Whether `line` is the name of an endpoint and a position, like `start 0 1`.
#[inline]
pub(super) fn is_field(line: &str) -> bool {
    line.ends_with(|c: char| c.is_ascii_digit())
        && line.starts_with(char::is_alphabetic)
        && line.len() < 40
        && {
            let words: Vec<&str> = words(line).collect();
            matches!(words[..], [name, a, b] if meaning(name).is_some() && [a, b].map(vocabulary::number).iter().all(Option::is_some))
        }
}

impl Fields {
    /// Takes the numbers of `value` if `key` names an endpoint.
    pub(super) fn add(&mut self, key: &str, value: &str) {
        self.add_mark(key, value);
        if let Some(name) = meaning(key).map(|_| key.into()).or_else(|| spelled_out(key)) {
            self.scan([name.as_str()].into_iter().chain(words(value)));
        } else if let Some(at) = pair(value).filter(|_| self.others.len() < MAX_OTHERS) {
            let name = key.to_ascii_lowercase();
            let is_size = SIZES.iter().any(|part| name.contains(part));
            self.others.extend((!is_size && key.len() <= 32).then(|| (key.into(), at)));
        }
    }

    /// Takes the numbers that follow the name of an endpoint in a line of words.
    pub(super) fn add_line(&mut self, line: &str) {
        let phrases = || line.split([',', ';']).map(|it| it.rsplit_once(['=', ':']));
        // A phrase with no sign may be the rest of a position: `start: 2, 3`.
        if phrases().all(|it| it.is_some()) {
            for (left, right) in phrases().flatten() {
                let left =
                    left.split([' ', '(', ':']).rfind(|it| !it.is_empty()).unwrap_or_default();
                let right = right.trim().trim_end_matches([')', '.']);
                self.add_mark(left, right);
                self.add_mark(right, left);
            }
        }
        let before = self.numbers.len();
        self.scan(words(line));
        // One number that other words lead up to is no position: `exit code 0`.
        let follows_name = |[name, value]: &[&str; 2]| {
            meaning(name).is_some() && vocabulary::number(value).is_some()
        };
        if matches!(self.numbers[before..], [(_, None, _)])
            && !words(line).collect::<Vec<_>>().array_windows().any(follows_name)
        {
            self.numbers.pop();
        }
    }

    fn add_mark(&mut self, name: &str, symbol: &str) {
        let symbol = symbol.trim_matches(['"', '\'']);
        if let Some((role, None)) = meaning(name)
            && symbol.chars().count() == 1
            && self.marks.len() < MAX_OTHERS
        {
            self.marks.push((symbol.into(), role));
        }
    }

    fn scan<'a>(&mut self, words: impl Iterator<Item = &'a str>) {
        let (mut role, mut axis) = (None, None);
        for word in words {
            if let Some(value) = vocabulary::number(word) {
                let role = role.filter(|_| self.numbers.len() <= MAX_NUMBERS);
                self.numbers.extend(role.map(|role| (role, axis.take(), value)));
            } else if let Some(named) = meaning(word) {
                (role, axis) = (Some(named.0), named.1);
            } else {
                axis = Axis::named(&word.to_ascii_lowercase()).or(axis);
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }

    /// Whether there is any pair, under a known name or not.
    pub(super) fn has_pairs(&self) -> bool {
        !self.is_empty() || !self.others.is_empty()
    }

    /// Gives `draft` the ends that it does not mark itself, or the reason to ask for them.
    pub(super) fn apply(&self, draft: &mut Draft) {
        let is_cell =
            |at: Pos| draft.grid.is_open(at) || draft.grid.is_open(Pos::new(at.col, at.row));
        if let Some((name, _)) = self.others.iter().find(|it| is_cell(it.1)) {
            draft.doubt = Some(Error::new(format!("{name} may be an endpoint; {GIVE_ENDS}")));
        }
        if self.is_empty() || !draft.starts.is_empty() && !draft.goals.is_empty() {
            return;
        }
        match self.resolve(&draft.grid) {
            Ok(([starts, goals], order)) => {
                for (marked, given) in [(&mut draft.starts, starts), (&mut draft.goals, goals)] {
                    if marked.is_empty() {
                        *marked = given;
                    }
                }
                draft.assumed.extend(order.map(|it| format!("the file's positions are {it}")));
            }
            Err(cause) => {
                let hint = draft.hint.as_ref().filter(|_| cause == OFF_THE_FLOOR);
                let hint = hint.map_or(String::new(), |hint| format!("; give {hint}"));
                let message = format!("the file's endpoints {cause}; {GIVE_ENDS}{hint}");
                draft.doubt = Some(Error::new(message));
            }
        }
    }

    /// The starts and the goals, with the order of their numbers if the file left it unsaid.
    fn resolve(&self, grid: &Grid) -> Result<([Vec<Pos>; 2], Option<&str>), &str> {
        if self.numbers.len() > MAX_NUMBERS {
            return Err("are more than 128");
        }
        let [usual, swapped] = <[_; 2]>::try_from(self.readings().collect::<Vec<_>>())
            .map_err(|_| "are not pairs of whole numbers")?;
        let fits = |ends: &[Vec<Pos>; 2]| ends.iter().flatten().all(|&at| grid.is_open(at));
        match (self.numbers[0].1, fits(&usual), fits(&swapped)) {
            (Some(Axis::Row | Axis::Col), ..) => Ok((usual, None)),
            (_, false, false) => Err(OFF_THE_FLOOR),
            (_, true, _) if usual == swapped => Ok((usual, Some("counted from 0"))),
            (None, true, true) => Err("may be row,col or x,y"),
            (None, true, false) => Ok((usual, Some("row,col from 0, since x,y does not fit"))),
            (None, false, true) => Ok((swapped, Some("x,y from 0, since row,col does not fit"))),
            (Some(_), true, _) => Ok((usual, Some("x across and y down, from 0"))),
            (Some(_), false, true) => Ok((swapped, Some("x down and y across, which alone fits"))),
        }
    }

    /// The starts and the goals with their numbers in the usual order, then in the other.
    pub(super) fn readings(&self) -> impl Iterator<Item = [Vec<Pos>; 2]> {
        [false, true].into_iter().filter_map(|is_swapped| {
            Some([self.cells(Role::Start, is_swapped)?, self.cells(Role::Goal, is_swapped)?])
        })
    }

    fn cells(&self, role: Role, is_swapped: bool) -> Option<Vec<Pos>> {
        let numbers: Vec<_> = self.numbers.iter().filter(|it| it.0 == role).collect();
        let (pairs, []) = numbers.as_chunks::<2>() else { return None };
        let whole = |value: f64| (value >= 0.0 && value.fract() == 0.0).then_some(value as usize);
        let cell = |[first, second]: &[&(Role, Option<Axis>, f64); 2]| {
            let is_col_first = match (first.1, second.1) {
                (Some(Axis::Row), Some(Axis::Col)) => false,
                (Some(Axis::Col), Some(Axis::Row)) => true,
                (Some(Axis::X), Some(Axis::Y)) => !is_swapped,
                (Some(Axis::Y), Some(Axis::X)) | (None, None) => is_swapped,
                _ => return None,
            };
            let (a, b) = (whole(first.2)?, whole(second.2)?);
            Some(if is_col_first { Pos::new(b, a) } else { Pos::new(a, b) })
        };
        pairs.iter().map(cell).collect()
    }
}
