//! The header of a table of queries, which says where each coordinate is.

use super::line::Line;
use crate::Error;

pub(super) const START_WORDS: &[&str] = &["start", "from", "source", "src", "origin", "begin", "s"];
pub(super) const GOAL_WORDS: &[&str] =
    &["goal", "to", "target", "end", "finish", "destination", "dest", "dst", "g", "e", "t"];
const AXES: [&[&str]; 2] = [&["row", "r", "y"], &["column", "col", "c", "x"]];

/// Which fields of a line hold the start's row and column, then the goal's.
pub(super) struct Header {
    separator: Option<char>,
    columns: [usize; 4],
    width: usize,
}

impl Header {
    /// The header that `line` is, or `None` for a title or for names that say nothing of order.
    pub(super) fn parse(line: Line) -> Result<Option<Self>, Error> {
        let separator = line.separator();
        let names: Vec<String> = line.fields(separator).map(simplify).collect();
        let roles: Vec<Option<usize>> = names.iter().map(|name| role(name)).collect();
        let only = |role: usize| {
            let mut found = (0..roles.len()).filter(|&column| roles[column] == Some(role));
            found.next().filter(|_| found.next().is_none())
        };
        if let [Some(a), Some(b), Some(c), Some(d)] = [0, 1, 2, 3].map(only) {
            return Ok(Some(Self { separator, columns: [a, b, c, d], width: names.len() }));
        }
        let first = |words: &[&str]| names.iter().position(|name| words.contains(&name.as_str()));
        let is_reversed = first(GOAL_WORDS).zip(first(START_WORDS)).is_some_and(|(g, s)| g < s);
        let has_axis =
            |axis: char| names.iter().any(|name| name.starts_with(axis) || name.ends_with(axis));
        if is_reversed || roles.iter().any(Option::is_some) || has_axis('x') && has_axis('y') {
            let names = "start_row, start_col, goal_row and goal_col";
            return Err(line.error(format!("the columns' order is unclear; name them {names}")));
        }
        Ok(None)
    }

    /// The four coordinates on `line`.
    pub(super) fn fields<'a>(&self, line: Line<'a>) -> Result<[&'a str; 4], Error> {
        let fields: Vec<&str> = line.fields(self.separator).collect();
        let (found, wanted) = (fields.len(), self.width);
        if fields.iter().skip(wanted).any(|it| !it.is_empty())
            || self.columns.iter().any(|&column| column >= found)
        {
            return Err(line.error(format!("the line has {found} fields and the header {wanted}")));
        }
        Ok(self.columns.map(|column| fields[column]))
    }
}

fn simplify(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The place among the four coordinates of a column such as `startrow`, `gx` or `y2`.
fn role(name: &str) -> Option<usize> {
    let ends = |word: &str| {
        let is_start = START_WORDS.contains(&word) || word == "1";
        let is_goal = GOAL_WORDS.contains(&word) || word == "2";
        (is_start || is_goal).then_some(2 * usize::from(is_goal))
    };
    AXES.iter().enumerate().find_map(|(axis, words)| {
        let rests = words.iter().flat_map(|it| [name.strip_prefix(it), name.strip_suffix(it)]);
        Some(rests.flatten().find_map(ends)? + axis)
    })
}
