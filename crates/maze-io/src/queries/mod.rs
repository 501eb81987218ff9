//! Lists of start and goal pairs for one maze.

mod header;
mod line;
pub(crate) mod scenario;

use maze_core::Pos;

use self::header::{GOAL_WORDS, Header, START_WORDS};
pub(crate) use self::line::Line;
use crate::{
    Endpoint, Error, Maze, Task,
    graph::{self, Names},
    source::Source,
};

/// Reads the queries in `bytes`, one to a line, or those of a Moving AI scenario.
///
/// A line holds the start's row and column and then the goal's, with any separators and brackets.
/// A header may name the columns in another order, or as x and y. On a picture they are pixels.
/// Without a header, an end may also be on a level or in metres. In a graph it is a name.
/// A bad line is an error for that query alone.
///
/// ```
/// use maze_core::{Pos, Query};
///
/// let maze = maze_io::read(b"S.#\n#.E\n", &Default::default())?.remove(0)?;
/// let tasks = maze_io::queries::read(b"0,0 1,1\n(0,1) -> (0,2)\n", &maze)?;
/// assert_eq!(tasks[0].clone()?.query, Query::new(Pos::new(0, 0), Pos::new(1, 1)));
/// assert_eq!(tasks[1].clone().unwrap_err().message, "the goal 0,2 is on a wall");
/// # Ok::<(), maze_io::Error>(())
/// ```
pub fn read(bytes: &[u8], maze: &Maze) -> Result<Vec<Result<Task, Error>>, Error> {
    let source = Source::new(bytes, None);
    let text = source.text();
    let tasks = match graph::of(&maze.grid) {
        Some(graph) => read_names(text, maze, &Names::new(graph)),
        None if scenario::is_scenario(text) => read_scenario(text, maze)?,
        None => read_pairs(text, maze)?,
    };
    if tasks.is_empty() {
        return Err(Error::new("it has no queries; write one to a line, as in 1,1 8,8"));
    }
    Ok(tasks)
}

fn read_scenario(text: &str, maze: &Maze) -> Result<Vec<Result<Task, Error>>, Error> {
    let entries: Vec<_> = scenario::entries(text).collect();
    let mut maps = entries.iter().flatten().map(|entry| entry.map);
    if maps.next().is_some_and(|first| maps.any(|map| map != first)) {
        return Err(Error::usage("the scenario is for several maps; solve it without `queries`"));
    }
    Ok(entries.into_iter().map(|entry| entry?.task(&maze.grid)).collect())
}

fn read_pairs(text: &str, maze: &Maze) -> Result<Vec<Result<Task, Error>>, Error> {
    let mut lines = Line::filled(text).peekable();
    let mut header = None;
    while let Some(line) = lines.next_if(|line| is_heading(line.text)) {
        header = Header::parse(line)?.or(header);
    }
    let task = |line: Line| {
        let places = Vec::from_iter(words(line.text).filter(|word| is_number(word)));
        if header.is_none() && (maze.grid.levels() > 1 || places.iter().any(|it| it.ends_with('m')))
        {
            let (start, goal) = places.split_at(places.len() / 2);
            let task = maze.task_between(&start.join(",").parse()?, &[goal.join(",").parse()?]);
            return task.map_err(|error| line.blame(error));
        }
        let fields = header.as_ref().map_or_else(|| coordinates(line), |it| it.fields(line))?;
        let at = |row: &str, col: &str| {
            Ok::<_, Error>(Endpoint::At(Pos::new(line.whole_number(row)?, line.whole_number(col)?)))
        };
        let (start, goal) = (at(fields[0], fields[1])?, at(fields[2], fields[3])?);
        maze.task_between(&start, &[goal]).map_err(|error| line.blame(error))
    };
    Ok(lines.map(task).collect())
}

fn read_names(text: &str, maze: &Maze, names: &Names) -> Vec<Result<Task, Error>> {
    let task = |line: Line| match names.listed(line.text, line.text)?[..] {
        [start, goal] => maze.task(start, &[goal]),
        _ => Err(Error::new("a query is the names of a start and a goal")),
    };
    let is_header = |line: Line| {
        let first = words(line.text).next().unwrap_or_default();
        START_WORDS.iter().any(|word| word.eq_ignore_ascii_case(first))
    };
    let tasks = Line::all(text).filter_map(|line| {
        // A `#` begins a comment unless it is in a name.
        let bare = Line::filled(line.text).next();
        let task = task(line).map(Some).or_else(|_| bare.map(task).transpose());
        let is_idle = task.is_err() && line.number == 1 && is_header(line);
        task.map_err(|error| line.blame(error)).transpose().filter(|_| !is_idle)
    });
    tasks.collect()
}

/// The words and numbers of `text`. A minus sign stays with its number, to be refused.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split("->").flat_map(|part| {
        part.split(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '+' | '.' | '_'))
    });
    parts.filter(|word| word.contains(char::is_alphanumeric))
}

/// Whether `word` is a number, of cells or of metres.
fn is_number(word: &str) -> bool {
    word.strip_suffix('m').unwrap_or(word).parse::<f64>().is_ok()
}

/// Whether `text` is a title or a header, and not even a mistyped query.
fn is_heading(text: &str) -> bool {
    words(text).next().is_some_and(|first| !is_number(first))
        && words(text).filter(|word| is_number(word)).count() < 2
}

/// The four numbers on `line`, whose pairs may each have a label.
fn coordinates(line: Line<'_>) -> Result<[&str; 4], Error> {
    let mut found = Vec::new();
    for word in words(line.text) {
        let labels = match found.len() {
            0 => START_WORDS,
            2 => GOAL_WORDS,
            _ => &[],
        };
        if !labels.iter().any(|label| label.eq_ignore_ascii_case(word)) {
            found.push(word);
        }
    }
    found.try_into().map_err(|_| line.error("a query is a start and a goal, as in 1,1 8,8"))
}
