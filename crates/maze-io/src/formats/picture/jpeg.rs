//! Decodes a JPEG. The format has no checksum, and much damage still decodes to a whole picture.

use image::{DynamicImage, GrayImage, RgbImage};
use libjpeg_turbo_rs::{
    Decoder, JpegCoefficients, PixelFormat, common::quant_table::ZIGZAG_ORDER, read_coefficients,
};

use super::decode::{SizeCheck, check_held, damaged};
use crate::Error;

/// Each scan is a pass over the picture. Encoders write about ten.
const MAX_SCANS: u32 = 100;

/// The upright picture. The decoder that `image` has would paint over data that is missing or damaged.
pub(super) fn decode(bytes: &[u8], check: SizeCheck) -> Result<DynamicImage, Error> {
    let mut decoder = Decoder::new(bytes).map_err(damaged)?;
    let (header, is_grey) = (decoder.header(), decoder.header().components.len() == 1);
    let (rows, cols) = (usize::from(header.height), usize::from(header.width));
    check(rows, cols)?;
    check_held(rows, cols, (rows * cols * header.components.len()) as u64)?;
    decoder.set_output_format(if is_grey { PixelFormat::Grayscale } else { PixelFormat::Rgb });
    decoder.set_scan_limit(MAX_SCANS);
    let image = decoder.decode_image().map_err(damaged)?.apply_orientation();
    if read_coefficients(bytes).is_ok_and(|it| has_impossible_block(&it)) {
        return Err(damaged("its data holds colours that no picture has"));
    }
    let (cols, rows) = (image.width as u32, image.height as u32);
    let image = match is_grey {
        true => GrayImage::from_raw(cols, rows, image.data).map(DynamicImage::from),
        false => RgbImage::from_raw(cols, rows, image.data).map(DynamicImage::from),
    };
    image.ok_or_else(|| damaged("rows are missing"))
}

/// Damage throws the decoder out of step, and it reads blocks that are far whiter than white or
/// blacker than black. The transform keeps the sum of the squares, so no pixel need be computed.
fn has_impossible_block(jpeg: &JpegCoefficients) -> bool {
    let full = 4i64 << jpeg.data_precision;
    // mozjpeg overshoots white by up to a quarter, but never in a block's mean.
    let most_energy = (full * 5 / 4).pow(2);
    jpeg.components.iter().any(|component| {
        let Some(steps) = jpeg.quant_tables.get(usize::from(component.quant_table_index)) else {
            return false;
        };
        component.blocks.iter().any(|block| {
            // The least that each coefficient was before an encoder rounded it.
            let least = |at: usize| {
                (i64::from(block[at]).abs() - 1).max(0) * i64::from(steps[ZIGZAG_ORDER[at]])
            };
            least(0) > full
                || (0..64).map(|at| least(at).min(2 * full).pow(2)).sum::<i64>() > most_energy
        })
    })
}
