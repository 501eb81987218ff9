//! Turns the bytes of a picture into pixels, within the limits.

use std::{fmt::Display, io::Cursor};

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, metadata::Orientation,
};
use maze_core::BitGrid;
use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use crate::Error;

/// The most pixels in a picture that is studied or drawn on, as opposed to streamed into bits.
const MAX_PIXELS: usize = 1 << 27;
/// The most bytes that a picture may unpack to when it is held whole.
const MAX_HELD_BYTES: u64 = 1 << 28;
/// The most bytes that a PNG may unpack to, a row at a time. This bounds the time.
const MAX_STREAMED_BYTES: usize = 1 << 29;
/// The longest side. Each row costs time, however short it is.
pub(crate) const MAX_SIDE: usize = 1 << 20;

type PngReader<'a> = png::Reader<Cursor<&'a [u8]>>;
type SizeCheck = fn(usize, usize) -> Result<(), Error>;

/// The kind of picture that `bytes` begin as. Text can spell the shorter signatures, so those
/// count only with the field that follows them.
pub(crate) fn signature(bytes: &[u8]) -> Option<ImageFormat> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        [0xff, 0xd8, 0xff, ..] => Some(ImageFormat::Jpeg),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(ImageFormat::Gif),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(ImageFormat::WebP),
        [b'B', b'M', rest @ ..] if rest.get(13..16) == Some(&[0; 3]) => Some(ImageFormat::Bmp),
        [b'P', b'1'..=b'7', rest @ ..] if is_netpbm_header(rest) => Some(ImageFormat::Pnm),
        _ => None,
    }
}

fn is_netpbm_header(rest: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&rest[..rest.len().min(1024)]);
    let lines = start.split(['\n', '\r']);
    let mut words = lines.flat_map(|line| line.split('#').next()).flat_map(str::split_whitespace);
    let is_field = |word: &str| word == "WIDTH" || word.parse::<u32>().is_ok_and(|side| side > 0);
    rest.first().is_some_and(u8::is_ascii_whitespace) && words.next().is_some_and(is_field)
}

pub(super) fn damaged(cause: impl Display) -> Error {
    Error::new(format!("the picture is damaged or cut short: {}", cause.to_string().trim_end()))
}

fn too_large(rows: usize, cols: usize, limit: &str) -> Error {
    Error::limit(format!(
        "a picture {cols} pixels wide and {rows} high is past the limit of {limit}"
    ))
}

fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    BitGrid::check_size(rows, cols)?;
    match rows.max(cols) {
        ..=MAX_SIDE => Ok(()),
        _ => Err(too_large(rows, cols, "2^20 pixels a side")),
    }
}

fn check_drawable(rows: usize, cols: usize) -> Result<(), Error> {
    check_size(rows, cols)?;
    match rows * cols {
        ..=MAX_PIXELS => Ok(()),
        _ => Err(too_large(rows, cols, "2^27 pixels, which only a plain bitmap may pass")),
    }
}

fn check_held(rows: usize, cols: usize, bytes: u64) -> Result<(), Error> {
    if bytes > MAX_HELD_BYTES {
        return Err(too_large(rows, cols, "256 MiB unpacked"));
    }
    // The decoders abort if memory runs out, so their coefficients and copies are tried for first.
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(3 * bytes as usize).map_err(|_| maze_core::Error::OutOfMemory)?;
    std::hint::black_box(&trial);
    Ok(())
}

/// A PNG, ready to yield its rows.
pub(super) fn open_png(bytes: &[u8], how: png::Transformations) -> Result<PngReader<'_>, Error> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(how);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (rows, cols) = (header.height as usize, header.width as usize);
    check_size(rows, cols)?;
    if (rows * cols).div_ceil(8) * header.bits_per_pixel() > MAX_STREAMED_BYTES {
        return Err(too_large(rows, cols, "512 MiB unpacked"));
    }
    decoder.read_info().map_err(damaged)
}

/// Whether a PNG stores its rows as they are shown: neither interlaced nor turned.
pub(super) fn is_in_order(info: &png::Info) -> bool {
    !info.interlaced && orientation(info.exif_metadata.as_deref()) == Orientation::NoTransforms
}

fn orientation(exif: Option<&[u8]>) -> Orientation {
    exif.and_then(Orientation::from_exif_chunk).unwrap_or(Orientation::NoTransforms)
}

/// A picture whose rows can be read once, from the top.
pub(crate) struct Rows<'a> {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    supply: Supply<'a>,
}

enum Supply<'a> {
    Streamed(Box<PngReader<'a>>),
    Held(DynamicImage),
}

impl<'a> Rows<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        Self::open_within(bytes, check_size)
    }

    /// `check` sees the size in the header, before any pixel is unpacked.
    fn open_within(bytes: &'a [u8], check: SizeCheck) -> Result<Self, Error> {
        let format = signature(bytes)
            .ok_or_else(|| Error::new("it is not a PNG, GIF, BMP, JPEG, WebP or PNM picture"))?;
        if format == ImageFormat::Png {
            let reader = open_png(bytes, png::Transformations::normalize_to_color8())?;
            let png::Info { width, height, .. } = *reader.info();
            check(height as usize, width as usize)?;
            if is_in_order(reader.info()) {
                let supply = Supply::Streamed(Box::new(reader));
                return Ok(Self { rows: height as usize, cols: width as usize, supply });
            }
        }
        let image = match format {
            ImageFormat::Jpeg => decode_jpeg(bytes, check)?,
            _ => decode_whole(bytes, format, check)?,
        };
        let (rows, cols) = (image.height() as usize, image.width() as usize);
        Ok(Self { rows, cols, supply: Supply::Held(image) })
    }

    /// Whether the file has an alpha channel.
    pub(crate) fn has_alpha(&self) -> bool {
        match &self.supply {
            Supply::Streamed(reader) => reader.output_color_type().0.samples() % 2 == 0,
            Supply::Held(image) => image.color().has_alpha(),
        }
    }

    /// A bit for each pixel. `is_set` is asked once for a run of one colour.
    pub(crate) fn into_bits(
        self,
        mut is_set: impl FnMut([u8; 4]) -> bool,
    ) -> Result<BitGrid, Error> {
        let (mut bits, mut last) = (BitGrid::new(self.rows, self.cols)?, None);
        let mut bit = |pixel: [u8; 4]| match last {
            Some((same, bit)) if same == pixel => bit,
            _ => last.insert((pixel, u64::from(is_set(pixel)))).1,
        };
        self.for_each(|row, pixels| {
            let pack = |pixels: &[[u8; 4]]| {
                pixels.iter().rev().fold(0, |word, &pixel| word << 1 | bit(pixel))
            };
            bits.set_row(row, pixels.chunks(64).map(pack));
        })?;
        Ok(bits)
    }

    /// Calls `visit` with the number of each row and its red, green, blue and alpha.
    fn for_each(self, mut visit: impl FnMut(usize, &[[u8; 4]])) -> Result<(), Error> {
        let mut pixels = vec![[0; 4]; self.cols];
        match self.supply {
            Supply::Streamed(mut reader) => {
                for row in 0..self.rows {
                    let samples = reader.next_row().map_err(damaged)?;
                    widen(samples.ok_or_else(|| damaged("rows are missing"))?.data(), &mut pixels);
                    visit(row, &pixels);
                }
                reader.finish().map_err(damaged)
            }
            Supply::Held(image) => {
                let lines = image.as_bytes().chunks(image.as_bytes().len() / self.rows);
                for (row, samples) in lines.enumerate() {
                    widen(samples, &mut pixels);
                    visit(row, &pixels);
                }
                Ok(())
            }
        }
    }
}

/// Spreads one to four samples a pixel over four.
fn widen(samples: &[u8], pixels: &mut [[u8; 4]]) {
    fn spread<const N: usize>(from: &[u8], to: &mut [[u8; 4]], rgba: impl Fn([u8; N]) -> [u8; 4]) {
        to.iter_mut().zip(from.as_chunks().0).for_each(|(to, from)| *to = rgba(*from));
    }
    match samples.len() / pixels.len() {
        1 => spread(samples, pixels, |[grey]| [grey, grey, grey, 255]),
        2 => spread(samples, pixels, |[grey, alpha]| [grey, grey, grey, alpha]),
        3 => spread(samples, pixels, |[red, green, blue]| [red, green, blue, 255]),
        _ => spread(samples, pixels, |rgba| rgba),
    }
}

/// The upright picture, from the decoder that `image` uses. `image` would have it paint over missing
/// data, and use vector code whose pixels differ between processors.
fn decode_jpeg(bytes: &[u8], check: SizeCheck) -> Result<DynamicImage, Error> {
    let options =
        DecoderOptions::new_safe().set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (cols, rows) = decoder.dimensions().ok_or_else(|| damaged("it has no size"))?;
    check(rows, cols)?;
    check_held(rows, cols, 3 * (rows * cols) as u64)?;
    let image = RgbImage::from_raw(cols as u32, rows as u32, decoder.decode().map_err(damaged)?);
    let mut image = DynamicImage::from(image.ok_or_else(|| damaged("rows are missing"))?);
    image.apply_orientation(orientation(decoder.exif().map(Vec::as_slice)));
    Ok(image)
}

/// The upright picture, with eight bits to a sample.
fn decode_whole(
    bytes: &[u8],
    format: ImageFormat,
    check: SizeCheck,
) -> Result<DynamicImage, Error> {
    let mut cursor = Cursor::new(bytes);
    let reader = ImageReader::with_format(&mut cursor, format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (cols, rows) = decoder.dimensions();
    check(rows as usize, cols as usize)?;
    check_held(rows as usize, cols as usize, decoder.total_bytes())?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if has_surplus(bytes, format, cursor.position() as usize) {
        return Err(damaged("it has more pixels than its header says"));
    }
    image.apply_orientation(orientation);
    Ok(match image.color() {
        colour if colour.bytes_per_pixel() == colour.channel_count() => image,
        colour if colour.has_alpha() => image.into_rgba8().into(),
        colour if colour.has_color() => image.into_rgb8().into(),
        _ => image.into_luma8().into(),
    })
}

/// Whether plain pixels go on past `end`. Bytes that got in among them, as when line ends are
/// converted, shift all that follow.
fn has_surplus(bytes: &[u8], format: ImageFormat, end: usize) -> bool {
    let rest = bytes.get(end..).unwrap_or_default().trim_ascii();
    match (format, bytes) {
        (ImageFormat::Pnm, _) => {
            rest.first().is_some_and(|&byte| byte != b'#') && signature(rest).is_none()
        }
        (ImageFormat::Bmp, &[_, _, a, b, c, d, ..]) => {
            let stated = u32::from_le_bytes([a, b, c, d]) as usize;
            stated >= end && bytes.len() > stated.next_multiple_of(4)
        }
        _ => false,
    }
}

/// The picture on white, unless it is light lines on nothing, which go on black.
pub(crate) fn legible(bytes: &[u8]) -> Result<RgbImage, Error> {
    let is_light =
        |&[red, green, blue, alpha]: &[u8; 4]| alpha >= 128 && red.min(green).min(blue) >= 200;
    let is_dark =
        |&[red, green, blue, alpha]: &[u8; 4]| alpha >= 128 && red.max(green).max(blue) < 160;
    // Strokes are counted, not pixels, since two large marks may outweigh thin lines.
    let (mut clear, mut light, mut dark, mut drawn) = (0, 0, 0, 0);
    let image = flatten_watched(bytes, 255, |pixels| {
        clear += pixels.iter().filter(|pixel| pixel[3] < 128).count();
        let strokes = |is_kind: &dyn Fn(&[u8; 4]) -> bool| {
            pixels.chunk_by(|a, b| is_kind(a) == is_kind(b)).filter(|run| is_kind(&run[0])).count()
        };
        light += strokes(&is_light);
        dark += strokes(&is_dark);
        drawn += strokes(&|pixel| pixel[3] >= 128);
    })?;
    if clear * 4 < image.len() / 3 || light * 2 <= drawn || dark * 4 > light {
        return Ok(image);
    }
    drop(image);
    flatten(bytes, 0)
}

/// The picture laid over a sheet of one grey.
pub(crate) fn flatten(bytes: &[u8], sheet: u8) -> Result<RgbImage, Error> {
    flatten_watched(bytes, sheet, |_| {})
}

/// `watch` sees each row of a picture that has an alpha channel.
fn flatten_watched(
    bytes: &[u8],
    sheet: u8,
    mut watch: impl FnMut(&[[u8; 4]]),
) -> Result<RgbImage, Error> {
    let picture = Rows::open_within(bytes, check_drawable)?;
    let (rows, cols, has_alpha) = (picture.rows, picture.cols, picture.has_alpha());
    let mut flat: Vec<[u8; 3]> = Vec::new();
    flat.try_reserve_exact(rows * cols).map_err(|_| maze_core::Error::OutOfMemory)?;
    picture.for_each(|_, pixels| {
        watch(if has_alpha { pixels } else { &[] });
        flat.extend(pixels.iter().map(|&pixel| over(pixel, sheet)));
    })?;
    Ok(RgbImage::from_raw(cols as u32, rows as u32, flat.into_flattened()).expect("all rows came"))
}

/// `pixel` as it looks over a grey `sheet`.
#[inline]
pub(super) fn over([red, green, blue, alpha]: [u8; 4], sheet: u8) -> [u8; 3] {
    if alpha == 255 {
        return [red, green, blue];
    }
    let (cover, behind) = (u32::from(alpha), u32::from(255 - alpha) * u32::from(sheet));
    [red, green, blue].map(|part| ((u32::from(part) * cover + behind + 127) / 255) as u8)
}
