//! The maze as a Graphviz graph: a node for each open cell, and an edge for each straight move.

use std::io::Write;

use maze_core::{Direction, Grid, Moves, Query};

use crate::{Error, Format, format::Walls};

pub(super) static DOT: Format = Format {
    name: "dot",
    about: "The graph of cells and moves, for Graphviz; written only",
    extensions: &["dot", "gv"],
    walls: Walls::Either,
    write: Some(write),
    ..Format::BASE
};

/// Each node is pinned where its cell is, so that the picture looks like the maze.
fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    let mut bytes = b"graph maze {\n  layout=neato\n  node [shape=circle]\n".to_vec();
    for at in grid.open_cells().ones() {
        write!(bytes, "  \"{at}\" [pos=\"{},{}!\"", at.col, grid.rows() - 1 - at.row)?;
        if grid.is_weighted() {
            write!(bytes, ", cost={}", grid.weight(at))?;
        }
        bytes.extend(b"]\n");
    }
    if let Some(Query { start, goals }) = query {
        writeln!(bytes, "  \"{start}\" [start=true, style=bold]")?;
        for goal in goals {
            writeln!(bytes, "  \"{goal}\" [goal=true, shape=doublecircle]")?;
        }
    }
    for at in grid.open_cells().ones() {
        let ways = [Direction::Right, Direction::Down];
        for next in ways.into_iter().filter_map(|way| grid.step(at, way, Moves::Four)) {
            writeln!(bytes, "  \"{at}\" -- \"{next}\"")?;
        }
    }
    bytes.extend(b"}\n");
    Ok(bytes)
}
