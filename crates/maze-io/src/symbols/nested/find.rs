//! Finds the lists that are mazes.

use super::{
    beside::notes,
    item::{Item, Shape},
    rows::Rows,
};
use crate::{
    Error, limits,
    symbols::{notes::Notes, numbers::check_stack, vocabulary::names_a_grid},
};

const DEEPEST: usize = 32;

/// A list that may be a maze.
pub(super) struct Found<'a> {
    pub(super) rows: Rows<'a>,
    pub(super) notes: Notes,
    name: String,
    text: &'a str,
}

/// The mazes among `items`, which are all of `text`: the lists that are named like one, or else
/// those that are most of the file or look like one.
pub(super) fn grids<'a>(text: &'a str, items: &[Item<'a>]) -> Result<Vec<Found<'a>>, Error> {
    let is_data = items.first().is_some_and(|first| {
        first.name.is_empty()
            && first.text.starts_with(['[', '{'])
            && text.trim_start().starts_with(first.text)
    });
    let mut search = Search { is_data, found: Vec::from_iter(listed_lines(text, items)) };
    if search.found.is_empty() {
        search.among(items, "", &Notes::default(), 0)?;
    }
    let mut found = search.found;
    found.retain(|grid| names_a_grid(&grid.name) || !grid.rows.is_route());
    let are_most = found.iter().map(|grid| grid.text.len()).sum::<usize>() * 2 > text.len();
    found.retain(|grid| match names_a_grid(&grid.name) || is_data && grid.name == "data" {
        _ if grid.text.len() * 2 > text.len() || are_most && grid.name.is_empty() => true,
        true => {
            is_data || are_most || grid.rows.is_literal() || text.len() < 2 * grid.text.len() + 40
        }
        false => grid.rows.is_literal() && grid.rows.is_usual(),
    });
    if let Some(last) = items.last().filter(|item| item.shape == Shape::Unclosed) {
        let end = |text: &str| text.as_bytes().as_ptr_range().end;
        let is_meant = |root: &Item| {
            root.text.starts_with("[[")
                || root.open().iter().any(|member| member.is_group() && names_a_grid(&member.name))
        };
        if found.iter().any(|grid| is_data || end(grid.text) == end(text))
            || is_data && is_meant(last)
        {
            return Err(Error::new("the file ends before its brackets close")
                .at_byte(text, text.trim_end().len()));
        }
    }
    if found.iter().any(|grid| names_a_grid(&grid.name)) {
        found.retain(|grid| names_a_grid(&grid.name));
        return Ok(found);
    }
    let stem = |grid: &Found| grid.name.trim_end_matches(char::is_numeric).to_string();
    match found.iter().find(|grid| stem(grid) != stem(&found[0])) {
        Some(other) => Err(Error::new(format!(
            "{} and {} are both grids, and neither is called a maze",
            found[0].name, other.name
        ))),
        None => Ok(found),
    }
}

/// The grid of a text that is mostly a list to each line, with no brackets round them all.
fn listed_lines<'a>(text: &'a str, items: &[Item<'a>]) -> Option<Found<'a>> {
    let bracket = &items.iter().rfind(|item| item.is_group() && item.name.is_empty())?.text[..1];
    let is_line = |item: &Item| item.name.is_empty() && item.text.starts_with(bracket);
    let (lines, others): (Vec<Item>, Vec<Item>) = items.iter().cloned().partition(is_line);
    let size: usize = lines.iter().map(|item| item.text.len()).sum();
    let are_parted =
        lines.windows(2).all(|pair| pair[0].gap(&pair[1], text).contains(['\n', '\r', ',']));
    let rows = (size * 2 > text.len() && are_parted).then(|| Rows::of(&lines, false))??;
    Some(Found { rows, notes: notes(&others, Notes::default()), name: String::new(), text })
}

struct Search<'a> {
    /// Whether the text is a document, as opposed to a program or prose.
    is_data: bool,
    found: Vec<Found<'a>>,
}

impl<'a> Search<'a> {
    /// Searches `items`, which stand side by side in a group called `outer`.
    fn among(
        &mut self,
        items: &[Item<'a>],
        outer: &str,
        around: &Notes,
        depth: usize,
    ) -> Result<(), Error> {
        if depth > DEEPEST {
            let limit = Error::limit(format!("brackets nest past the limit of {DEEPEST} deep"));
            return if self.is_data { Err(limit) } else { Ok(()) };
        }
        let (notes, before) = (notes(items, around.clone()), self.found.len());
        let mut holders = 0;
        for item in items.iter().filter(|item| item.shape != Shape::Atom) {
            // The members of `mazes` are mazes, but those of `maze` may be its parts.
            let is_one_of = outer.ends_with('s')
                && names_a_grid(outer)
                && names_a_grid(&format!("{outer} {}", item.name));
            let name = if item.name.is_empty() || is_one_of { outer } else { &item.name };
            let (members, is_named, count) = (item.open(), names_a_grid(name), self.found.len());
            let rows = Rows::of_string(item)
                .or_else(|| Rows::of(&members, is_named))
                .or_else(|| Rows::of_flat(item, &members, is_named, notes.width));
            match rows {
                Some(rows) => self.found.push(Found {
                    rows,
                    notes: notes.clone(),
                    name: name.into(),
                    text: item.text,
                }),
                None if item.is_group() => self.among(&members, name, &notes, depth + 1)?,
                None => {}
            }
            holders += usize::from(self.found[count..].iter().any(|grid| names_a_grid(&grid.name)));
            limits::MAZES.check(self.found.len())?;
        }
        let found = &mut self.found[before..];
        if holders > 1 && notes.has_ends() {
            found.iter_mut().for_each(|grid| grid.notes.share());
        }
        match found {
            [Found { rows: Rows::Lists(rows), .. }, ..]
                if self.is_data
                    && depth > 0
                    && items
                        .iter()
                        .all(|item| item.text.starts_with('[') && item.name.is_empty()) =>
            {
                let (height, width) = (rows.len(), rows[0].open().len());
                check_stack(found.len(), height, width)
                    .or_else(|error| if width > 2 { Err(error) } else { Ok(()) })
            }
            _ => Ok(()),
        }
    }
}
