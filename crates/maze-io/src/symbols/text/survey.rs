//! Tells the rows of a grid from the titles, size lines, comments and trailers round it.

use std::collections::BTreeMap;

use super::{
    labels,
    lines::{Kind, Line, is_note},
    split::Split,
};
use crate::symbols::vocabulary::{LIGHT, Sense, has_word, likely_end, number};

/// What the rows of a file are mostly made of.
pub(super) struct Survey<'a> {
    pub(super) split: Split,
    terrain: Vec<&'a str>,
    /// Every number is terrain, since they are costs.
    has_weights: bool,
    /// Blanks are cells, so that a row may end early.
    pub(super) has_blanks: bool,
}

impl<'a> Survey<'a> {
    pub(super) fn of(lines: &[Line<'a>], split: Split, has_weights: bool) -> Self {
        let is_size = |line: &Line| {
            let may_be_cells = |all: &[usize]| {
                let is_spelled = all.len() == line.width || matches!(split, Split::Fields(_));
                all.len() > 2 || is_spelled && all.iter().all(|&it| it < 2)
            };
            // On top it may be of any length, unless it is a wall with a door.
            let is_wall = || line.text.bytes().all(|it| b"1 ".contains(&it));
            (line.width < 6 || std::ptr::eq(line, &lines[0]) && !is_wall())
                && line.integers().is_some_and(|all| !may_be_cells(&all))
        };
        let is_fence = |it: &Line| it.text.starts_with("``") || it.text.starts_with("\"\"\"");
        // Rows of letters can spell a word by chance, but then they are as wide as the others.
        let usual = lines.get(lines.len() / 2).filter(|_| split == Split::Characters);
        let may_be_row = |it: &Line| {
            it.is_row()
                || usual.is_some_and(|usual| usual.width == it.width && !it.text.contains(' '))
        };
        let is_header = |it: &Line| labels::is_plainly_header(it, split);
        let tests: [&dyn Fn(&Line) -> bool; 3] = [
            &|it| {
                may_be_row(it) && !is_size(it) && !is_fence(it) && !it.is_rule() && !is_header(it)
            },
            &|it| {
                it.is_row() && it.integers().is_none_or(|it| it.len() != 2 || it[0].min(it[1]) < 2)
            },
            &|_| true,
        ];
        let test = tests.into_iter().find(|test| lines.iter().any(test)).unwrap_or(tests[2]);
        let rows = lines.iter().filter(|line| test(line));
        // An odd step meets both the rows of walls and the rows of rooms.
        let sample: Vec<&Line> = rows.clone().step_by((rows.count() / 16) | 1).collect();

        let mut counts = BTreeMap::<&str, usize>::new();
        let (mut blanks, mut inner_blanks) = (0, 0);
        // A line that is alone with its width, among others that are not, may be a title.
        let is_odd =
            |line: &Line| lines.iter().filter(|it| it.width == line.width).nth(1).is_none();
        let is_regular = sample.iter().filter(|line| is_odd(line)).count() * 2 < sample.len();
        for line in sample {
            let counts_symbols = !is_regular || !is_odd(line);
            let mut is_inside = false;
            for cell in split.cells(line.text).take(128) {
                if cell.trim().is_empty() {
                    blanks += 1;
                    inner_blanks += usize::from(is_inside);
                } else {
                    is_inside = true;
                    *counts.entry(cell).or_default() += usize::from(counts_symbols);
                }
            }
            blanks += usize::from(split != Split::Characters && line.whole.len() > line.text.len());
        }
        blanks += lines.iter().filter(|it| it.kind == Kind::Blank && it.whole.len() > 2).count();
        let total: usize = counts.values().sum();
        let kinds = counts.iter().filter(|(it, cells)| **cells > 1 && !Sense::of(it).is_mark());
        let has_blanks = blanks > 0 && (inner_blanks * 10 >= total || kinds.count() <= 1);
        counts.retain(|it, cells| {
            *cells * 10 >= total && (*cells > 1 || Sense::of(it) != Sense::Unknown)
        });
        Self { split, terrain: counts.into_keys().collect(), has_weights, has_blanks }
    }

    /// Settles the kind of each line by how it sits among the others.
    pub(super) fn settle(&self, lines: &mut [Line<'a>]) {
        for at in 0..lines.len() {
            let line = lines[at];
            let mut around =
                [at.wrapping_sub(1), at + 1].into_iter().filter_map(|it| lines.get(it));
            // `101X101` among rows of seven is no size.
            let is_glued_row = || {
                self.split == Split::Characters
                    && !line.text.contains(' ')
                    && line.text.contains(['x', 'X'])
                    && around.clone().any(|it| it.is_row() && it.width == line.width)
                    && self.fills(&[line])
            };
            lines[at].kind = match line.kind {
                Kind::Row if line.integers().is_some() && is_glued_row() => Kind::Row,
                Kind::Row | Kind::Words if self.rejects(&line, &lines[at + 1..]) => Kind::Numbers,
                Kind::Row if line.is_rule() && self.is_ruled_off(&line, around.clone()) => {
                    Kind::Words
                }
                Kind::Words if around.any(|next| self.claims(&line, next)) => Kind::Row,
                kind => kind,
            };
        }
        self.settle_streaks(lines);
        self.reclaim_sparse_rows(lines);
        self.reclaim_numbered_rows(lines);
    }

    /// Whether a line of dashes is neither the floor of a maze nor the top or bottom of its frame.
    fn is_ruled_off<'b>(
        &self,
        line: &Line,
        mut around: impl Iterator<Item = &'b Line<'b>>,
    ) -> bool {
        let has_floor =
            self.has_blanks || self.terrain.iter().any(|it| Sense::of(it).weight() <= 2);
        has_floor
            && !self.terrain.contains(&&line.text[..1])
            && !around.any(|it| it.text.contains(['|', char::from(line.text.as_bytes()[0])]))
    }

    /// Whether a line with a word in it is all the same a row like `next`, or a damaged one.
    fn claims(&self, line: &Line<'a>, next: &Line<'a>) -> bool {
        let [terrain, marks, filled] = self.tally(line, next.width);
        let is_walled_in = || {
            let sides = |it: &Line<'a>| {
                [self.split.cells(it.text).next(), self.split.cells(it.text).last()]
            };
            let is_wall = |side: &Option<&str>| side.is_some_and(|it| self.terrain.contains(&it));
            next.is_row() && sides(line) == sides(next) && sides(line).iter().all(is_wall)
        };
        let is_alike = match line.width == next.width {
            true if terrain > 0 && terrain + marks == filled || is_walled_in() => true,
            true => terrain * 2 >= filled || next.is_row() && labels::is_header(line, self.split),
            false => {
                let is_mostly = terrain * 4 >= filled * 3 && terrain * 2 >= next.width.min(256);
                next.is_row() && terrain > 2 && is_mostly
            }
        };
        let is_prose = line.text.split(' ').filter(|it| has_word(it)).nth(1).is_some();
        let margin = next.text.len() - next.text.trim_ascii_start().len();
        let is_labelled = next.is_row() && (1..=margin).contains(&line.pointer()) && terrain > 0;
        (is_alike || is_labelled)
            && (!is_prose || self.split != Split::Characters || line.width != next.width)
            && !line.is_rule()
            && !line.is_banner()
            && !is_note(line.text)
    }

    /// Whether `line` is whole numbers that cannot be a row, even if it is as wide as those `below`.
    fn rejects(&self, line: &Line, below: &[Line]) -> bool {
        let Some(numbers) = line.integers() else { return false };
        let [terrain, ..] = self.tally(line, 2);
        if self.split == Split::Characters {
            // `11 11` may be walls, but not above a row of 11.
            let measures = |row: &Line| {
                let widths = [row.width, row.width.div_ceil(2)];
                row.width > line.width && numbers.iter().any(|it| widths.contains(it))
            };
            let is_size =
                matches!(numbers[..], [a, b] if a.min(b) > 3) && below.iter().take(8).any(measures);
            let is_spaced =
                numbers.len() > 1 && (!self.has_blanks || is_size || !self.fills(&[*line]));
            return is_spaced || !self.terrain.iter().any(|it| number(it).is_some());
        }
        let is_size = |height: usize| {
            let rows = below.iter().take(height.min(1000) + 1);
            rows.take_while(|it| it.width == line.width).count() == height
        };
        match numbers[..] {
            _ if line.kind == Kind::Words => true,
            _ if terrain > 0 => false,
            [a, b, _, ..] => a == line.width && is_size(b) || b == line.width && is_size(a),
            _ => true,
        }
    }

    /// Sets aside the streaks of equally wide lines that are no part of a grid.
    fn settle_streaks(&self, lines: &mut [Line]) {
        let is_streak = |a: &Line, b: &Line| a.kind == b.kind && a.width == b.width;
        let streaks = lines.chunk_by(is_streak).filter(|it| it[0].is_row());
        let main = streaks.max_by_key(|it| (self.fills(it), it.len() * it[0].width));
        let Some(main) = main.map(|it| it[0].width) else { return };
        // Under a header a lost row shows in the size, so a doubtful line can be set aside.
        let first = lines.iter().find(|line| matches!(line.kind, Kind::Row | Kind::Numbers));
        let has_header = first.is_some_and(|line| {
            let names_width = |it: Vec<usize>| it.iter().take(2).any(|&it| it > 1 && it == main);
            let is_short = line.width <= 2 && main > 2 && !self.has_blanks;
            line.kind == Kind::Numbers
                || line.integers().is_some_and(|it| is_short || names_width(it))
        });
        let (mut size, mut follows_row) = (Vec::new(), false);
        for streak in lines.chunk_by_mut(is_streak) {
            let (height, width) = (streak.len(), streak[0].width);
            if streak[0].is_row() {
                let is_filled = self.fills(streak);
                let is_sized = size == [height, width] || size == [width, height];
                let is_labels = ([width, width + 1].contains(&main) || self.has_blanks)
                    && width > 2
                    && labels::is_header(&streak[0], self.split);
                let is_grid = is_sized || is_labels || width == main && (is_filled || height > 1);
                let goes_on = follows_row && self.tally(&streak[0], 1)[0] > 0;
                let kind = match streak.iter().all(|line| line.integers().is_some()) {
                    _ if is_grid => Kind::Row,
                    true if !is_filled => Kind::Numbers,
                    true if self.has_blanks || height.min(width) > 2 => Kind::Row,
                    true if has_header || height > 1 && width <= 2 => Kind::Numbers,
                    false if !is_filled && height < 3 && !goes_on => Kind::Words,
                    _ => Kind::Row,
                };
                streak.iter_mut().for_each(|line| line.kind = kind);
            }
            let last = streak[height - 1];
            size = last.integers().filter(|_| last.kind == Kind::Numbers).unwrap_or_default();
            follows_row = last.is_row();
        }
    }

    pub(super) fn is_terrain(&self, cell: &str) -> bool {
        self.terrain.contains(&cell) || self.has_weights && number(cell).is_some()
    }

    /// Whether `symbol` looks like a wall, and no known part of the terrain looks more so.
    pub(super) fn may_be_wall(&self, symbol: &str) -> bool {
        let weight = Sense::of(symbol).weight();
        let is_heavier = |it: Sense| it != Sense::Unknown && !it.is_mark() && it.weight() > weight;
        weight > LIGHT && !self.terrain.iter().any(|it| is_heavier(Sense::of(it)))
    }

    /// Whether more than half of what `lines` hold is terrain or marks.
    pub(super) fn fills(&self, lines: &[Line]) -> bool {
        let tallies = lines.iter().take(8).map(|line| self.tally(line, usize::MAX));
        let lead =
            |[terrain, marks, all]: [usize; 3]| 2 * (terrain + marks) as isize - all as isize;
        tallies.map(lead).sum::<isize>() > 0
    }

    /// How many of the first `most` cells of `line` are terrain, are marks, and are not blank.
    fn tally(&self, line: &Line, most: usize) -> [usize; 3] {
        let (mut terrain, mut marks, mut filled, mut strange) = (0, 0, 0, "");
        for cell in
            self.split.cells(line.text).take(most.min(256)).filter(|it| !it.trim().is_empty())
        {
            filled += 1;
            if self.is_terrain(cell) {
                terrain += 1;
            } else if Sense::of(cell).is_mark()
                || line.whole.len() > 1 && ["A", "B"].contains(&cell)
            {
                marks += 1;
            } else {
                strange = cell;
            }
        }
        // A row of blanks has little to be known by, so one strange symbol in it passes for a mark.
        let is_lone = self.has_blanks && line.whole.len() > 1 && terrain + marks + 1 == filled;
        let is_mark = is_lone && (likely_end(strange).is_some() || terrain > 0 && line.width > 3);
        [terrain, marks + usize::from(is_mark), filled]
    }
}
