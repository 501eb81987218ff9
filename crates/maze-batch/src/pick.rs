use maze_io::{Choice, Error, Maze, Mazes};

/// The only maze or query among `mazes`, or the one at `index`, counted as results are.
pub(crate) fn pick(mazes: Mazes, index: Option<usize>) -> Result<Maze, Error> {
    let size = |maze: &Result<Maze, Error>| maze.as_ref().map_or(1, |maze| maze.tasks.len());
    let count: usize = mazes.iter().map(size).sum();
    let mut wanted = index.unwrap_or(if count == 1 { 0 } else { count });
    for maze in mazes {
        if wanted < size(&maze) {
            return maze
                .map(|mut maze| Maze { tasks: vec![maze.tasks.swap_remove(wanted)], ..maze });
        }
        wanted -= size(&maze);
    }
    Err(match count {
        1 => Error::usage("it holds one maze, so `index` can only be 0"),
        _ => Error::question(
            format!("it holds {count} mazes or queries"),
            [Choice::any("index").when(format!("from 0 to {}", count - 1))],
        ),
    })
}
