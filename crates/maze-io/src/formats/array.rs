//! An array pasted from source code.

use maze_core::{Grid, Query};

use crate::{
    Error, Format,
    lettering::{DIGITS, Layout, Lettering},
    symbols::nested,
};

pub(super) static ARRAY: Format = Format {
    name: "array",
    about: "An array from C, Java, Python or the like, with its brackets and comments",
    extensions: &["c", "h"],
    detect: |source| nested::has_grid(source.text()),
    read: Some(|source, options| nested::read_code(source.text(), options)),
    write: Some(write),
    ..Format::BASE
};

fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    const LAYOUT: Layout = Layout { before: "    {", between: ", ", after: "},\n" };
    let lettering = Lettering::new(grid, query);
    let form = |kind: &str, legend| {
        let head = format!("{kind} maze[{}][{}] = {{\n", grid.rows(), grid.cols());
        [lettering.rows(head, legend, &LAYOUT), b"};\n".into()].concat()
    };
    if lettering.is_weighted() {
        return Ok(form("double", ["0", "", "'S'", "'E'"]));
    }
    Ok(match lettering.has_few_goals() && !lettering.has_misleading_ones() {
        true => form("int", DIGITS),
        false => form("char", ["'#'", "'.'", "'S'", "'E'"]),
    })
}
