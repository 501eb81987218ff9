//! What a file says beside its grid: named positions, a key to its symbols, and its size.

use maze_core::{Grid, Pos};

use super::vocabulary::Role;
use crate::{Choice, Coords, Error, ReadOptions, draft::Draft};

/// More positions than this are a list of something else.
const MOST_PLACES: usize = 128;

/// The facts beside one grid.
#[derive(Clone, Default)]
pub(crate) struct Notes {
    pub(super) places: Vec<Place>,
    /// The symbols that the file explains.
    pub(super) key: Vec<(String, Role)>,
    pub(super) height: Option<usize>,
    pub(super) width: Option<usize>,
    /// Why no end may be guessed.
    pub(super) doubt: Option<Error>,
}

/// A pair of numbers with a name.
#[derive(Clone)]
pub(super) struct Place {
    name: String,
    role: Option<Role>,
    pair: [Option<usize>; 2],
    /// The order of the pair, if its numbers have names of their own.
    order: Option<Coords>,
}

impl Notes {
    /// Takes in the `numbers` that are called `name`, like `start`, `goalRow` or `height`.
    pub(crate) fn add(&mut self, name: &str, numbers: &[f64]) {
        let mut words = words(name);
        let axis = words.last().and_then(|word| axis(word)).filter(|_| numbers.len() == 1);
        words.truncate(words.len() - usize::from(axis.is_some()));
        let is_named = |word: &&String| word.len() > 1 || words.len() == 1;
        let mut roles = words.iter().filter(is_named).filter_map(|word| Role::of(word));
        let role = roles.rfind(|role| role.is_end());
        let has = |any: &[&str]| words.iter().any(|word| any.contains(&word.as_str()));
        let whole = |value: f64| (value >= 0.0 && value.fract() == 0.0).then_some(value as usize);
        let name = words.join(" ");
        let place = |pair, order| Place { name: name.clone(), role, pair, order };
        match (numbers, axis, role) {
            _ if self.places.len() > MOST_PLACES => {}
            (&[value], Some((order, index)), _) => {
                let lacks = |last: &Place| last.name == name && last.pair[index].is_none();
                if !self.places.iter().any(lacks) {
                    self.places.push(place([None; 2], Some(order)));
                }
                if let Some(place) = self.places.iter_mut().find(|place| lacks(place)) {
                    place.pair[index] = whole(value);
                }
            }
            (&[value], _, Some(role)) => {
                self.key.push((value.to_string(), role));
                self.places.push(place([None; 2], None));
            }
            (&[value], ..) if has(&["rows", "height"]) => self.height = whole(value),
            (&[value], ..) if has(&["cols", "columns", "width"]) => self.width = whole(value),
            (&[_, _], _, None) if has(&["size", "shape", "dimensions"]) => {}
            (&[a, b], ..) => self.places.push(place([whole(a), whole(b)], None)),
            ([_, ..], _, Some(_)) => self.places.push(place([None; 2], None)),
            _ => {}
        }
    }

    /// Takes in a line of words, like `start: (0, 1)` or `2 = start, 3 = goal`.
    pub(super) fn add_line(&mut self, line: &str) {
        let line = &line[..line.floor_char_boundary(256)];
        let is_alike = |a: &u8, b: &u8| a.is_ascii_digit() == b.is_ascii_digit();
        let runs = line.as_bytes().chunk_by(is_alike).filter_map(|run| str::from_utf8(run).ok());
        let mut named: Vec<(String, Vec<f64>)> = Vec::new();
        for run in runs {
            let last = named.last_mut();
            if let Ok(number) = run.parse::<u32>() {
                last.into_iter().for_each(|(_, numbers)| numbers.push(number.into()));
            } else if let Some(first) = words(run).first() {
                // In `start x=1 y=2`, the second number is the start's too.
                let mut name =
                    last.filter(|_| axis(first).is_some()).map_or(vec![], |last| words(&last.0));
                name.retain(|word| axis(word).is_none());
                named.push((name.join(" ") + " " + run, Vec::new()));
            }
        }
        let is_position = |(name, numbers): &(String, Vec<f64>)| {
            numbers.len() > 1
                || numbers.len() == 1 && words(name).last().and_then(|word| axis(word)).is_some()
        };
        let key = Vec::from_iter(key(line));
        if key.is_empty() || named.iter().any(is_position) {
            named.iter().for_each(|(name, numbers)| self.add(name, numbers));
        } else {
            self.key.extend(key);
        }
    }

    /// Whether the file gives a position for `role`.
    pub(super) fn places(&self, role: Role) -> bool {
        self.places.iter().any(|place| place.role == Some(role))
    }

    pub(super) fn has_ends(&self) -> bool {
        self.places.iter().any(|place| place.role.is_some())
    }

    /// Whether `name` is that of a start or a goal.
    pub(super) fn is_end(name: &str) -> bool {
        words(name).iter().filter_map(|word| Role::of(word)).any(Role::is_end)
    }

    /// Forgets what the positions are of, where they may belong to another grid.
    pub(super) fn share(&mut self) {
        if self.places.drain(..).any(|place| place.role.is_some()) {
            self.doubt = Some(unclear("the file's positions may belong to any of its mazes"));
        }
    }

    /// Fails if `grid` has lost rows. A height and a width may also count pixels or rooms.
    pub(super) fn check_size(&self, rows: usize, cols: usize) -> Result<(), Error> {
        match self.height.filter(|&height| height > rows && self.width == Some(cols)) {
            None => Ok(()),
            Some(height) => Err(Error::new(format!("the grid has {rows} of its {height} rows"))
                .offer(
                    Choice::of("crop", format!("0,0,{},{}", rows - 1, cols - 1))
                        .when("if it is whole"),
                )),
        }
    }

    /// Gives `draft` the ends that it has no marks for, or the reason not to guess them.
    pub(super) fn apply(&self, draft: &mut Draft, options: &ReadOptions) -> Result<(), Error> {
        if self.places.len() > MOST_PLACES {
            return Err(Error::limit(format!("the file names more than {MOST_PLACES} positions")));
        }
        let is_needed = |place: &&Place| match place.role {
            Some(Role::Start) => draft.starts.is_empty() && options.start.is_none(),
            Some(_) => draft.goals.is_empty() && options.goals.is_empty(),
            None => false,
        };
        let ends = Vec::from_iter(self.places.iter().filter(is_needed));
        let stray = self.places.iter().find(|place| {
            place.role.is_none() && !readings(&[place], &draft.grid, options).is_empty()
        });
        let stray = stray.map(|place| match place.name.as_str() {
            "" => unclear("a pair of numbers may be an endpoint"),
            name => unclear(&format!("{name} may be an endpoint")),
        });
        let doubt = match &readings(&ends, &draft.grid, options)[..] {
            _ if ends.is_empty() => None,
            [] => Some(unclear("the file's endpoints are not open cells, counted from 0")),
            [(order, cells)] => {
                for (place, &at) in ends.iter().zip(cells) {
                    let is_start = place.role == Some(Role::Start);
                    if is_start { &mut draft.starts } else { &mut draft.goals }.push(at);
                }
                draft.starts.dedup();
                let is_inferred = options.coords.is_none()
                    && ends.iter().any(|place| place.order != Some(*order))
                    && cells.iter().any(|at| at.row != at.col);
                let reason =
                    || format!("the file's positions are {order} from 0, since only that fits");
                draft.assumed.extend(is_inferred.then(reason));
                None
            }
            _ => Some(Error::question(
                "the file's endpoints may be row,col or x,y",
                ORDERS.map(|order| Choice::of("coords", order)),
            )),
        };
        draft.doubt = doubt.or(draft.doubt.take()).or(self.doubt.clone()).or(stray);
        Ok(())
    }
}

const ORDERS: [Coords; 2] = [Coords::RowCol, Coords::Xy];

/// Each order that puts all of `places` on open cells, with those cells.
fn readings(places: &[&Place], grid: &Grid, options: &ReadOptions) -> Vec<(Coords, Vec<Pos>)> {
    let reading = |order: Coords| {
        let cell = |place: &&Place| {
            // Rows and columns are what they say, but some authors run x down the page.
            let order = place.order.filter(|&own| own == Coords::RowCol).unwrap_or(order);
            let at = order.position([place.pair[0]?, place.pair[1]?]);
            (grid.contains(at) && grid.is_open(at)).then_some(at)
        };
        Some((order, places.iter().map(cell).collect::<Option<Vec<Pos>>>()?))
    };
    let mut readings = match options.coords {
        Some(order) => Vec::from_iter(reading(order)),
        None => ORDERS.into_iter().filter_map(reading).collect(),
    };
    if readings.len() == 2 && places.iter().any(|place| place.order == Some(Coords::Xy)) {
        readings.remove(0);
    }
    readings.dedup_by(|a, b| a.1 == b.1);
    readings
}

pub(super) fn unclear(cause: &str) -> Error {
    Error::question(cause, [Choice::ends()])
}

/// The order that an axis belongs to, and its place in a pair.
fn axis(word: &str) -> Option<(Coords, usize)> {
    match word {
        "row" | "r" => Some((Coords::RowCol, 0)),
        "col" | "column" | "c" => Some((Coords::RowCol, 1)),
        "x" => Some((Coords::Xy, 0)),
        "y" => Some((Coords::Xy, 1)),
        _ => None,
    }
}

/// The words of a name like `startRow`, `end_col` or `sx`, in lower case.
fn words(name: &str) -> Vec<String> {
    if let &[end @ (b's' | b'e' | b'g'), axis @ (b'x' | b'y' | b'r' | b'c')] = name.as_bytes() {
        return [end, axis].map(|letter| char::from(letter).into()).into();
    }
    let mut spaced = String::new();
    for (letter, before) in name.chars().zip([' '].into_iter().chain(name.chars())) {
        spaced.extend((letter.is_uppercase() && before.is_lowercase()).then_some(' '));
        spaced.extend(if letter.is_alphabetic() { letter } else { ' ' }.to_lowercase());
    }
    spaced.split_whitespace().map(Into::into).collect()
}

/// The symbols that phrases like `0 = wall` or `the start is 2` explain.
fn key(line: &str) -> impl Iterator<Item = (String, Role)> {
    let phrases = line.split([',', ';', '(', ')']).flat_map(|phrase| phrase.split(" and "));
    phrases.filter_map(|phrase| {
        let phrase = phrase.trim_start_matches(['#', '/', ' ']);
        let tokens = phrase
            .split([' ', '\t', '=', ':', '\'', '"'])
            .filter(|token| !["", "-", "a"].contains(token));
        let (symbols, words): (Vec<&str>, _) = tokens.partition(|token| token.chars().count() == 1);
        let roles = Vec::from_iter(words.iter().filter_map(|word| Role::of(word)));
        let is_denied = words.contains(&"no") || words.contains(&"not");
        match (&symbols[..], &roles[..]) {
            ([symbol], &[role]) if !is_denied => Some((symbol.to_string(), role)),
            _ => None,
        }
    })
}
