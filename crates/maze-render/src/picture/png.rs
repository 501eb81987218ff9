use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use png::{BitDepth, ColorType, DeflateCompression, Encoder};

use super::{
    layout::{Look, Room},
    painter::Painter,
    raster::Raster,
};
use crate::{Backdrop, Error, Scene, palette::Colour};

const ROOM: Room = Room { usual: 1200.0, most: 12_500.0 };
/// Setting up a compressor takes longer than all the rest of a thumbnail this small.
const TINY_BYTES: usize = 512;

/// The scene as a PNG file. Fails only if [`Look::cell_size`] makes it too large.
///
/// ```
/// use maze_core::Grid;
/// use maze_render::{Look, Scene, png};
///
/// let grid = Grid::from_rows(&["..#", "#.."])?;
/// assert!(png(&Scene::new(&grid), &Look::default())?.starts_with(b"\x89PNG"));
/// # Ok::<(), maze_render::Error>(())
/// ```
pub fn png(scene: &Scene, look: &Look) -> Result<Vec<u8>, Error> {
    png_within(scene, look, ROOM)
}

pub(super) fn png_within(scene: &Scene, look: &Look, room: Room) -> Result<Vec<u8>, Error> {
    let painter = Painter::new(scene, look, room);
    let mut raster = Raster::new(&painter)?;
    painter.paint(scene, &mut raster);
    Ok(encode(raster.size, raster.pixels.iter().copied()))
}

/// `picture` in the form that a page or an SVG embeds.
pub(crate) fn data_url(picture: &Backdrop) -> String {
    url(&encode(picture.size(), picture.pixels.iter().copied().map(Colour)))
}

pub(super) fn url(png: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}

/// A PNG file of `pixels`, with a palette and as few bits as their colours allow.
pub(super) fn encode(size: [usize; 2], pixels: impl Iterator<Item = Colour> + Clone) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, size[0] as u32, size[1] as u32);
    let data = match indexed(pixels.clone()) {
        Some((palette, indices)) => {
            let depth = match palette.len() {
                ..=2 => BitDepth::One,
                3..=4 => BitDepth::Two,
                5..=16 => BitDepth::Four,
                _ => BitDepth::Eight,
            };
            encoder.set_color(ColorType::Indexed);
            encoder.set_depth(depth);
            encoder.set_filter(png::Filter::NoFilter);
            encoder.set_palette(palette.iter().flat_map(|colour| colour.0).collect::<Vec<u8>>());
            indices.chunks(size[0]).flat_map(|row| packed(row, depth as usize)).collect()
        }
        None => {
            encoder.set_color(ColorType::Rgb);
            encoder.set_filter(png::Filter::Adaptive);
            pixels.flat_map(|colour| colour.0).collect::<Vec<u8>>()
        }
    };
    let is_tiny = data.len() < TINY_BYTES;
    encoder.set_deflate_compression(if is_tiny {
        DeflateCompression::NoCompression
    } else {
        DeflateCompression::default()
    });
    let write = |encoder: Encoder<&mut Vec<u8>>| -> io::Result<()> {
        Ok(encoder.write_header()?.write_image_data(&data)?)
    };
    write(encoder).expect("the pixels fill the picture, and memory takes any write");
    file
}

/// The colours of `pixels` and the place of each pixel among them, if there are at most 256.
pub(super) fn indexed(pixels: impl Iterator<Item = Colour>) -> Option<(Vec<Colour>, Vec<u8>)> {
    let (mut palette, mut indices) = (Vec::new(), Vec::with_capacity(pixels.size_hint().0));
    // The last index that each hash had, which is nearly always still right.
    let mut guesses = [0; 4096];
    for colour @ Colour([red, green, blue]) in pixels {
        let hash = u32::from_le_bytes([red, green, blue, 0]).wrapping_mul(0x9e37_79b1) >> 20;
        let guess: &mut u8 = &mut guesses[hash as usize];
        if palette.get(usize::from(*guess)) != Some(&colour) {
            let index = palette.iter().position(|&known| known == colour).unwrap_or_else(|| {
                palette.push(colour);
                palette.len() - 1
            });
            *guess = index.try_into().ok()?;
        }
        indices.push(*guess);
    }
    Some((palette, indices))
}

fn packed(row: &[u8], bits: usize) -> impl Iterator<Item = u8> {
    let shifted = move |(i, index): (usize, &u8)| index << (8 - bits * (i + 1));
    row.chunks(8 / bits).map(move |byte| byte.iter().enumerate().map(shifted).sum())
}
