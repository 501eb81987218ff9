//! Mazes drawn as pictures. Reading runs one way, and no stage changes what an earlier one found.
//!
//! | Stage | Modules | Gives |
//! |---|---|---|
//! | Evidence | `decode`, `sheet`, `palette`, `inks`, `polarity`, `outline` | Walls, spots of colour, the outer wall |
//! | Candidates | `lattice` | Lattices that the walls suggest, the coarsest first |
//! | Verify | `verify`, `weave` | The cells of a lattice that agrees with the pixels |
//! | Choose | `board`, `doubts` | One grid, or a question |
//! | Ends | `marks`, `site`, `ends` | The start and the goals, or a question |
//!
//! A large black and white PNG that is plainly its own grid needs only `bitmap`.

pub(crate) mod bitmap;
mod blobs;
mod board;
mod colour;
pub(crate) mod decode;
mod doubts;
mod ends;
mod evidence;
mod inks;
mod lattice;
mod marks;
mod mask;
mod outline;
mod palette;
mod polarity;
mod rect;
mod sheet;
mod site;
mod verify;
mod weave;

use image::RgbImage;
use maze_core::Grid;

use self::{colour::Colour, decode::Rows, evidence::Evidence};
use crate::{Error, Placement, ReadOptions, draft::Draft};

/// The maze in `image`, with its endpoints.
pub(crate) fn read(image: RgbImage, is_lossy: bool, options: &ReadOptions) -> Result<Draft, Error> {
    let evidence = Evidence::gather(image, is_lossy, options)?;
    let board = board::choose(&evidence, options)?;
    ends::settle(&evidence, &board, options)
}

/// Each pixel as a cell, with no study: the dark ones are wall.
pub(crate) fn read_pixels(bytes: &[u8]) -> Result<Draft, Error> {
    let is_light = |pixel| Colour(decode::over(pixel, 255)).lightness() >= 128;
    let open = Rows::open(bytes)?.into_bits(is_light)?;
    Ok(Draft { placement: Some(Placement::PIXELS), ..Draft::new(Grid::new(open)) })
}
