//! PNG. One with a black or white pixel to each cell is streamed straight into bits; any other is
//! read as a picture.

mod stream;

use std::io::Write;

use image::ImageFormat;
use maze_core::{BitGrid, Grid, Pos, Query};

use super::picture::{self, decode, plain};
use crate::{
    Error, Format, Placement, ReadOptions,
    draft::{Draft, Drafts},
    source::Source,
};

pub(super) static PNG: Format = Format {
    name: "png",
    about: "a PNG picture; written with one pixel to a cell",
    extensions: &["png"],
    detect: |source| decode::signature(source.bytes) == Some(ImageFormat::Png),
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

const WALL: [u8; 3] = [0, 0, 0];
const OPEN: [u8; 3] = [255, 255, 255];
const START: [u8; 3] = [0, 255, 0];
const GOAL: [u8; 3] = [255, 0, 0];
const START_AND_GOAL: [u8; 3] = [255, 255, 0];

/// The text chunk in which we state that the pixels are the cells, since an open field could pass
/// for a margin and a wide corridor for a tile. It holds the size, which a resized copy belies.
const CELLS_KEYWORD: &str = "Maze cells";

fn cells_text(rows: usize, cols: usize) -> String {
    format!("{rows}x{cols}")
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let names_colours = options.start.iter().chain(&options.goals).any(|it| it.symbol().is_some())
        || options.names_terrain();
    let bitmap = if names_colours || options.weights { None } else { stream::read(source.bytes)? };
    let is_plain = |open: &BitGrid| plain::is_plain(open) && !plain::has_light_walls(open);
    let Some(bitmap) = bitmap.filter(|it| it.is_declared || is_plain(&it.open)) else {
        return picture::read(source, options);
    };
    let mut draft = Draft::new(Grid::new(bitmap.open));
    (draft.starts, draft.goals) = (bitmap.starts, bitmap.goals);
    draft.placement = Some(Placement::PIXELS);
    if !bitmap.is_declared {
        draft.assumed.push("black is wall and white is open".into());
        if options.start.is_none() {
            let reason = |at| format!("the start is the green mark at pixel {at}");
            draft.assumed.extend(draft.starts.iter().map(reason));
        }
        if options.goals.is_empty() {
            let reason = |at| format!("the goal is the red mark at pixel {at}");
            draft.assumed.extend(draft.goals.iter().map(reason));
        }
    }
    Ok(vec![Ok(draft)])
}

fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    if grid.rows().max(grid.cols()) > decode::MAX_SIDE {
        return Err(Error::new("the maze is past the limit of 2^20 pixels a side"));
    }
    let mut palette = vec![WALL, OPEN];
    let mut marks: Vec<(Pos, u8)> = Vec::new();
    if let Some(Query { start, goals }) = query {
        palette.extend([GOAL, if goals.contains(start) { START_AND_GOAL } else { START }]);
        marks.extend(goals.iter().map(|&goal| (goal, 2)).chain([(*start, 3)]));
        marks.sort_unstable();
    }
    encode(grid, &palette, &marks).map_err(|error| Error::new(error.to_string()))
}

/// `marks` are sorted, and each has its place in the `palette`.
fn encode(
    grid: &Grid,
    palette: &[[u8; 3]],
    marks: &[(Pos, u8)],
) -> Result<Vec<u8>, png::EncodingError> {
    let depth = if marks.is_empty() { png::BitDepth::One } else { png::BitDepth::Two };
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, grid.cols() as u32, grid.rows() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(depth);
    encoder.set_palette(palette.as_flattened());
    encoder.set_filter(png::Filter::NoFilter);
    encoder.add_text_chunk(CELLS_KEYWORD.into(), cells_text(grid.rows(), grid.cols()))?;
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    let (mut line, mut marks) = (Vec::new(), marks.iter().peekable());
    for row in 0..grid.rows() {
        line.clear();
        for word in grid.open_cells().row(row).map(u64::reverse_bits) {
            match depth {
                png::BitDepth::One => line.extend(word.to_be_bytes()),
                _ => line.extend(word.to_be_bytes().into_iter().flat_map(two_bits_each)),
            }
        }
        while let Some((at, index)) = marks.next_if(|(at, _)| at.row == row) {
            let shift = 6 - at.col % 4 * 2;
            line[at.col / 4] = line[at.col / 4] & !(3 << shift) | index << shift;
        }
        stream.write_all(&line[..(grid.cols() * depth as usize).div_ceil(8)])?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(bytes)
}

fn two_bits_each(byte: u8) -> [u8; 2] {
    let halves = (u16::from(byte) | u16::from(byte) << 4) & 0x0f0f;
    let pairs = (halves | halves << 2) & 0x3333;
    ((pairs | pairs << 1) & 0x5555).to_be_bytes()
}
