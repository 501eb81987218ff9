//! The lines of a Moving AI scenario: `bucket map width height x y x y length`. Version 0
//! has no width or height.

use maze_core::{Grid, Pos, Query};

use super::line::Line;
use crate::{Error, Task, endpoints};

/// One query of a scenario.
pub(crate) struct Entry<'a> {
    line: Line<'a>,
    /// The map's path, as its author had it.
    pub(crate) map: &'a str,
    height_and_width: Option<[usize; 2]>,
    task: Task,
}

/// Whether `text` opens with a version line or, as the oldest files do, with a query.
pub(crate) fn is_scenario(text: &str) -> bool {
    let text = text.trim_start();
    let first = || Line::all(&text[..text.floor_char_boundary(512)]).next();
    let names_map = |line: Line| {
        Entry::parse(line, has_size(line)).is_ok_and(|entry| entry.map.ends_with(".map"))
    };
    match text.as_bytes().first() {
        Some(b'v' | b'V') => first().is_some_and(is_version),
        Some(b'0'..=b'9') => first().is_some_and(names_map),
        _ => false,
    }
}

fn is_version(line: Line) -> bool {
    line.text.trim().split_once([' ', '\t']).is_some_and(|(word, number)| {
        word.eq_ignore_ascii_case("version") && matches!(number.trim().parse(), Ok(0.0 | 1.0))
    })
}

/// Every query of `text`, or what is wrong with its line.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = Result<Entry<'_>, Error>> {
    let is_query = |line: &Line| !line.text.trim().is_empty() && !is_version(*line);
    // The first line decides for all, or one that is cut short would pass for version 0.
    let is_sized = Line::all(text).find(|line| !line.text.trim().is_empty()).is_some_and(has_size);
    Line::all(text).filter(is_query).map(move |line| Entry::parse(line, is_sized))
}

/// Whether a scenario that opens with `line` gives the size of its map.
fn has_size(line: Line) -> bool {
    let numbers = line.text.split_whitespace().rev().map_while(|field| field.parse::<f64>().ok());
    if is_version(line) { numbers.eq([1.0]) } else { numbers.count() > 5 }
}

impl<'a> Entry<'a> {
    fn parse(line: Line<'a>, is_sized: bool) -> Result<Self, Error> {
        let head = if is_sized {
            "nine fields: bucket, map, width, height"
        } else {
            "seven fields: bucket, map"
        };
        let short = || {
            line.error(format!(
                "a scenario's line has {head}, start x and y, goal x and y, and length"
            ))
        };
        // The map's path may hold spaces, so the numbers are taken from the right.
        let (_, mut map) = line.text.trim().split_once(char::is_whitespace).ok_or_else(short)?;
        let mut pop = || {
            let (rest, last) = map.rsplit_once(char::is_whitespace).ok_or_else(short)?;
            map = rest.trim();
            Ok::<_, Error>(last)
        };
        let length = pop()?;
        let mut number = || line.whole_number(pop()?);
        let goal = Pos::new(number()?, number()?);
        let query = Query::new(Pos::new(number()?, number()?), goal);
        let height_and_width = if is_sized { Some([number()?, number()?]) } else { None };
        let published = length.parse().ok().filter(|value: &f64| value.is_finite());
        let published = published.ok_or_else(|| line.error_at(length, "expected a length"))?;
        Ok(Self { line, map, height_and_width, task: Task { query, published: Some(published) } })
    }

    /// The query, if it fits `grid`.
    pub(crate) fn task(self, grid: &Grid) -> Result<Task, Error> {
        let (rows, cols) = (grid.rows(), grid.cols());
        if let Some([height, width]) = self.height_and_width.filter(|size| *size != [rows, cols]) {
            let claim = format!("the query is for a map {width} wide and {height} high");
            return Err(self.line.error(format!("{claim}, but this one is {cols} by {rows}")));
        }
        let query = endpoints::checked(self.task.query, grid).map_err(|it| self.line.blame(it))?;
        Ok(Task { query, ..self.task })
    }
}
