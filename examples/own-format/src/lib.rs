//! A format for maps with few walls: the word `sparse`, the size, and then the position of each
//! wall. `S` or `G` before a position marks an end.

use maze_core::{Grid, Pos, Query};
use maze_io::{Draft, Drafts, Error, Format, ReadOptions, Source};

/// The format, to be added to a set of `Formats`.
pub static SPARSE: Format = Format {
    name: "sparse",
    about: "A size, then the position of each wall",
    extensions: &["sparse"],
    detect: |source| source.text().starts_with("sparse "),
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    options.refuse(&["wall", "open", "weights", "crop", "tile"], "it lists its walls")?;
    let text = source.text();
    let position = |word: &str| {
        let digits = word.trim_start_matches(['S', 'G']);
        digits.parse::<Pos>().map_err(|_| Error::new("expected ROW,COL").at(text, word))
    };
    let mut words = text.split_whitespace().skip(1);
    let size = position(words.next().ok_or_else(|| Error::new("the size is missing"))?)?;
    let mut draft = Draft::new(Grid::from_fn(size.row, size.col, |_| true)?);
    for word in words {
        match position(word)? {
            at if !draft.grid.contains(at) => {
                return Err(Error::new("this is off the grid").at(text, word));
            }
            at if word.starts_with('S') => draft.starts.push(at),
            at if word.starts_with('G') => draft.goals.push(at),
            at => draft.grid.set_open(at, false),
        }
    }
    Ok(vec![Ok(draft)])
}

fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    let mut words = vec![format!("sparse {},{}", grid.rows(), grid.cols())];
    if let Some(Query { start, goals }) = query {
        words.push(format!("S{start}"));
        words.extend(goals.iter().map(|goal| format!("G{goal}")));
    }
    words.extend(grid.positions().filter(|&at| !grid.is_open(at)).map(|at| at.to_string()));
    Ok((words.join(" ") + "\n").into_bytes())
}
