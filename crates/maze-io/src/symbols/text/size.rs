//! The lines of numbers above a grid: its size, a count of mazes, and perhaps its ends.

use super::{
    blocks::ask,
    lines::{Kind, Lines, numbers},
};
use crate::{Choice, Error, queries::Line, symbols::table::Row};

/// What the numbers above a grid say.
#[derive(Default)]
pub(super) struct Header<'a> {
    /// Whether they give the grid's own size.
    pub(super) is_exact: bool,
    /// How many mazes the file has, if this is the first.
    pub(super) count: Option<(Line<'a>, usize)>,
    /// Why no end may be guessed.
    pub(super) stray: Option<Error>,
}

/// Whether a size, in either order, counts the cells, those inside the border, or the rooms.
pub(super) fn fits([a, b]: [usize; 2], shape: [usize; 2]) -> bool {
    let ways: [fn(usize) -> usize; 3] =
        [|side| side, |side| side.saturating_add(2), |side| side.saturating_mul(2) | 1];
    ways.iter().any(|cells| [[a, b], [b, a]].iter().any(|size| size.map(cells) == shape))
}

impl<'a> Header<'a> {
    /// Holds the numbers in `lines` to a grid that has one of `shapes`, its own first.
    pub(super) fn read(
        lines: &Lines<'a>,
        shapes: &[[usize; 2]],
        whole: impl Fn() -> Choice,
    ) -> Result<Self, Error> {
        let lines = Vec::from_iter(
            lines
                .iter()
                .filter(|(_, kind)| *kind == Kind::Numbers)
                .filter_map(|&(row, _)| Some((row, numbers(row.line.text)?))),
        );
        // A size is the first two numbers of a line, two lines of one number, or one number.
        let numbered = || lines.iter().map(|(_, numbers)| &numbers[..]).enumerate();
        let pairs =
            numbered().filter_map(|(at, numbers)| Some((at..at + 1, *numbers.first_chunk()?)));
        let singles = numbered()
            .filter(|(_, numbers)| numbers.len() == 1)
            .map(|(at, numbers)| (at, numbers[0]));
        let two_lines =
            singles.clone().zip(singles.clone().skip(1)).filter(|(a, b)| a.0 + 1 == b.0);
        let mut sizes = (pairs.chain(two_lines.map(|((at, a), (_, b))| (at..at + 2, [a, b]))))
            .chain(singles.map(|(at, side)| (at..at + 1, [side; 2])));
        let is_right = |(_, size): &(_, [usize; 2])| shapes.iter().any(|&shape| fits(*size, shape));
        let rows_only = || {
            lines
                .iter()
                .position(|(_, numbers)| numbers[..] == shapes[0][..1])
                .map(|index| (index..index + 1, shapes[0]))
        };
        let Some((place, size)) = sizes.clone().find(is_right).or_else(rows_only) else {
            let total: usize = lines.iter().map(|(_, numbers)| numbers.len()).sum();
            return match sizes
                .find(|(place, size)| size[0].min(size[1]) > 1 && lines[place.start].1.len() < 3)
            {
                Some((place, [a, b])) => {
                    let [rows, cols] = shapes[0];
                    let whole =
                        if total > 2 { whole().and_any("start").and_any("goal") } else { whole() };
                    let cause = format!(
                        "the size is {a} by {b}, but the grid has {rows} rows of {cols} cells"
                    );
                    Err(ask(lines[place.start].0, cause, [whole.when("if the grid is whole")]))
                }
                None => Ok(Self {
                    stray: (total > 1).then(|| may_be_ends(lines[0].0)),
                    ..Self::default()
                }),
            };
        };
        let count = match &lines[..place.start] {
            [(row, count)] if count.len() == 1 => Some((row.line, count[0])),
            _ => None,
        };
        let is_stray =
            |&(index, (_, numbers)): &(usize, &(Row, Vec<usize>))| match place.contains(&index) {
                true => numbers.len() > 2,
                false => index > 0 || count.is_none(),
            };
        let stray = lines.iter().enumerate().find(is_stray).map(|(_, (row, _))| may_be_ends(*row));
        Ok(Self { is_exact: [size, [size[1], size[0]]].contains(&shapes[0]), count, stray })
    }
}

/// The doubt that numbers below a grid cast, unless they are the zeros that end an input.
pub(super) fn stray(lines: &Lines) -> Option<Error> {
    let is_stray = |(row, kind): &&(Row, Kind)| {
        *kind == Kind::Numbers && row.line.text.contains(|digit| ('1'..='9').contains(&digit))
    };
    lines.iter().find(is_stray).map(|&(row, _)| may_be_ends(row))
}

fn may_be_ends(row: Row) -> Error {
    ask(
        row,
        "these numbers may be endpoints, as row,col or x,y, from 0 or from 1",
        [Choice::ends()],
    )
}
