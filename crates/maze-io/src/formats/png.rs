//! PNG. It is read as any other picture, unless it is a bitmap that can be streamed.

use std::io::Write;

use image::ImageFormat;
use maze_core::{Grid, Pos, Query};

use super::picture;
use crate::{
    Error, Format, ReadOptions,
    draft::Drafts,
    picture::{
        bitmap::{self, CELLS_KEYWORD, GOAL, OPEN, START, START_AND_GOAL, WALL, cells_text},
        decode,
    },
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

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    match bitmap::read(source.bytes, options)? {
        Some(draft) => Ok(vec![Ok(draft)]),
        None => picture::read(source, options),
    }
}

fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    if grid.rows().max(grid.cols()) > decode::MAX_SIDE {
        return Err(Error::limit("the maze is past the limit of 2^20 pixels a side"));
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
