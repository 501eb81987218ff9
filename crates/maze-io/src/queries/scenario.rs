//! The lines of a Moving AI scenario: `bucket map width height x y x y length`.

use maze_core::{Grid, Pos, Query};

use super::{Line, checked};
use crate::{Error, Task};

/// One query of a scenario.
pub(crate) struct Entry<'a> {
    line: Line<'a>,
    /// The map's path, as its author had it.
    pub(crate) map: &'a str,
    width_and_height: [usize; 2],
    task: Task,
}

/// Whether `text` opens with a version line or, as the oldest files do, with a query.
pub(crate) fn is_scenario(text: &str) -> bool {
    let text = text.trim_start();
    let first = || Line::all(&text[..text.floor_char_boundary(512)]).next();
    let names_map = |line: Line| Entry::parse(line).is_ok_and(|it| it.map.ends_with(".map"));
    match text.as_bytes().first() {
        Some(b'v' | b'V') => first().is_some_and(is_version),
        Some(b'0'..=b'9') => first().is_some_and(names_map),
        _ => false,
    }
}

fn is_version(line: Line) -> bool {
    line.text.trim().split_once([' ', '\t']).is_some_and(|(word, number)| {
        word.eq_ignore_ascii_case("version") && number.trim().parse() == Ok(1.0)
    })
}

/// Every query of `text`, or what is wrong with its line.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = Result<Entry<'_>, Error>> {
    let is_query = |line: &Line| !line.text.trim().is_empty() && !is_version(*line);
    Line::all(text).filter(is_query).map(Entry::parse)
}

impl<'a> Entry<'a> {
    fn parse(line: Line<'a>) -> Result<Self, Error> {
        let fields = "bucket, map, width, height, start x and y, goal x and y, and length";
        let short = || line.error(format!("a scenario's line has nine fields: {fields}"));
        // The map's path may hold spaces, so the numbers are taken from the right.
        let (_, mut map) = line.text.trim().split_once(char::is_whitespace).ok_or_else(short)?;
        let mut pop = || {
            let (rest, last) = map.rsplit_once(char::is_whitespace).ok_or_else(short)?;
            map = rest.trim();
            Ok::<_, Error>(last)
        };
        let [length, goal_y, goal_x, y, x, height, width] = std::array::from_fn(|_| pop());
        let width = width?;
        let number = |field: Result<&str, Error>| line.whole_number(field?);
        let width_and_height = [line.whole_number(width)?, number(height)?];
        let start = Pos::new(number(y)?, number(x)?);
        let query = Query::new(start, Pos::new(number(goal_y)?, number(goal_x)?));
        let length = length?;
        let published = length.parse().ok().filter(|value: &f64| value.is_finite());
        let published = published.ok_or_else(|| line.error_at(length, "expected a length"))?;
        Ok(Self { line, map, width_and_height, task: Task { query, published: Some(published) } })
    }

    /// The query, if it fits `grid`.
    pub(crate) fn task(self, grid: &Grid) -> Result<Task, Error> {
        let ([width, height], cols, rows) = (self.width_and_height, grid.cols(), grid.rows());
        if [width, height] != [cols, rows] {
            let claim = format!("the query is for a map {width} wide and {height} high");
            return Err(self.line.error(format!("{claim}, but this one is {cols} by {rows}")));
        }
        checked(self.task, self.line, grid)
    }
}
