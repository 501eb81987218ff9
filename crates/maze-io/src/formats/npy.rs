//! NumPy's `.npy` and `.npz`: two-dimensional arrays of numbers or characters, or stacks of them.

use std::{
    borrow::Cow,
    io::{Cursor, Read},
};

use maze_core::{Grid, Query};
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};
use zip::{ZipArchive, result::ZipError};

use crate::{
    Error, Format, ReadOptions,
    draft::{Draft, Drafts},
    lettering::Lettering,
    limits,
    source::Source,
    symbols::{notes::Notes, numbers, text, vocabulary::names_a_grid},
};

pub(super) static NPY: Format = Format {
    name: "npy",
    about: "A NumPy array of numbers or characters, or an .npz archive of them",
    extensions: &["npy"],
    detect: |source| source.bytes.starts_with(MAGIC) || source.bytes.starts_with(ZIP),
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

const MAGIC: &[u8] = b"\x93NUMPY";
const ZIP: &[u8] = b"PK\x03\x04";
/// NumPy's own default limit on the length of a header.
const MAX_HEADER: usize = 10_000;
/// An archive may unpack to as much as a file may hold.
const MAX_UNPACKED: u128 = 2 << 30;

/// The values of one array, row by row and with their lowest bytes first.
struct Array<'a> {
    data: Cow<'a, [u8]>,
    sides: Vec<usize>,
    kind: TypeChar,
    /// The bytes of one value.
    size: usize,
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    if !source.bytes.starts_with(ZIP) {
        return Array::parse(source.bytes)?.mazes(&Notes::default(), options);
    }
    let files = unzip(source.bytes)?;
    let (mut grids, mut notes) = (Vec::new(), Notes::default());
    for (name, bytes) in &files {
        match Array::parse(bytes) {
            Ok(array) if array.data.len() <= 2 * array.size => notes.add(name, &array.values()),
            Ok(array) if array.sides.len() < 2 && !array.is_text() => {}
            array => grids.push((name, array)),
        }
    }
    if grids.iter().any(|(name, _)| names_a_grid(name)) {
        grids.retain(|(name, _)| names_a_grid(name));
    } else if let [(a, _), (b, _), ..] = &grids[..]
        && !a.starts_with("arr_")
    {
        return Err(Error::new(format!(
            "{a} and {b} are both grids, and neither is called a maze"
        )));
    }
    let mut drafts = Drafts::new();
    for (_, array) in grids {
        drafts.extend(array?.mazes(&notes, options)?);
        limits::MAZES.check(drafts.len())?;
    }
    if drafts.is_empty() { Err(Error::no_maze("none of its arrays is a grid")) } else { Ok(drafts) }
}

/// The name and the bytes of each array in an archive.
fn unzip(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, Error> {
    // The first file's name follows its header, so other archives are told without their index.
    let length = bytes.get(26..28).map_or(0, |two| usize::from(two[0]) | usize::from(two[1]) << 8);
    if bytes.get(30..30 + length).is_some_and(|name| !name.ends_with(b".npy")) {
        let has =
            |part: &[u8]| memchr::memmem::find(&bytes[..bytes.len().min(1 << 16)], part).is_some();
        return Err(Error::no_maze(match has(b"xl/") || has(b"opendocument.spreadsheet") {
            true => "it is a workbook; save its sheet as CSV",
            false => "it is a zip archive; unpack it first",
        }));
    }
    let damaged = |error: ZipError| Error::new(format!("the archive is damaged: {error}"));
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.decompressed_size().is_none_or(|size| size > MAX_UNPACKED) {
        return Err(Error::limit("its arrays are past the limit of 2 GiB"));
    }
    let count = archive.len();
    let file = |index| {
        let file = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(file.name_raw()).trim_end_matches(".npy").into();
        let (size, mut bytes) = (file.size(), Vec::new());
        file.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
        Ok((name, bytes))
    };
    (0..count).map(file).collect()
}

/// Refuses a header that would take the parser much time or memory.
fn check_header(bytes: &[u8]) -> Result<(), Error> {
    let (length, rest) = match bytes.strip_prefix(MAGIC) {
        Some([1, _, a, b, rest @ ..]) => (u32::from_le_bytes([*a, *b, 0, 0]), rest),
        Some([_, _, a, b, c, d, rest @ ..]) => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => return Err(Error::new("it has no NumPy header")),
    };
    let header = rest.get(..length as usize).filter(|header| header.len() <= MAX_HEADER);
    let header = header.ok_or_else(|| Error::new("the NumPy header is cut short or too long"))?;
    if header.iter().filter(|byte| b"([{".contains(byte)).count() > 2 {
        return Err(Error::new("its type is no plain number"));
    }
    // The parser multiplies the sides without a check.
    let sides = header.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    match sides.map(<[u8]>::len).sum::<usize>() {
        0..=18 => Ok(()),
        _ => Err(Error::new("its shape is past the limit of 2^30 cells")),
    }
}

impl<'a> Array<'a> {
    fn parse(mut data: &'a [u8]) -> Result<Self, Error> {
        check_header(data)?;
        let header = NpyHeader::from_reader(&mut data)
            .map_err(|_| Error::new("the NumPy header is damaged or gives a vast shape"))?;
        let unsupported =
            || Error::new(format!("its type {} is no plain number", header.dtype().descr()));
        let DType::Plain(element) = header.dtype() else { return Err(unsupported()) };
        let (kind, length) = (element.type_char(), element.size_field() as usize);
        let (size, unit) = match (kind, length) {
            (TypeChar::Bool | TypeChar::Int | TypeChar::Uint, 1)
            | (TypeChar::Int | TypeChar::Uint | TypeChar::Float, 2 | 4 | 8) => (length, length),
            (TypeChar::UnicodeStr, 1..) => (4 * length, 4),
            (TypeChar::ByteStr, 1..) => (length, 1),
            _ => return Err(unsupported()),
        };
        let sides = Vec::from_iter(header.shape().iter().map(|&side| side as usize));
        let count: usize = sides.iter().product();
        if Some(data.len()) != count.checked_mul(size) {
            let wanted = count.saturating_mul(size);
            return Err(Error::new(format!("it has {} bytes of values, not {wanted}", data.len())));
        }
        let mut data = Cow::from(data);
        if header.order() == Order::Fortran {
            // The first index runs fastest.
            let stored = |at: usize| {
                sides
                    .iter()
                    .rfold((at, 0), |(at, place), side| (at / side, place * side + at % side))
                    .1
            };
            data = (0..count).flat_map(|at| &data[stored(at) * size..][..size]).copied().collect();
        }
        if element.endianness() == Endianness::Big {
            data.to_mut().chunks_mut(unit).for_each(<[u8]>::reverse);
        }
        Ok(Self { data, sides, kind, size })
    }

    fn is_text(&self) -> bool {
        matches!(self.kind, TypeChar::UnicodeStr | TypeChar::ByteStr)
    }

    fn mazes(&self, notes: &Notes, options: &ReadOptions) -> Result<Drafts, Error> {
        let [layers, rows, cols] = match self.sides[..] {
            [_] if self.is_text() => {
                return text::read(&(self.strings(&self.data).join("\n") + "\n"), options);
            }
            [rows, cols] | [rows, cols, 1] => [1, rows, cols],
            [layers, rows, cols] | [layers, rows, cols, 1] | [layers, 1, rows, cols] => {
                [layers, rows, cols]
            }
            _ => {
                return Err(Error::new(format!(
                    "its shape is {:?}, not rows by columns",
                    self.sides
                )));
            }
        };
        numbers::check_stack(layers, rows, cols)?;
        let layers = self.data.chunks(rows * cols * self.size);
        Ok(layers.map(|data| self.maze([rows, cols], data, notes, options)).collect())
    }

    fn maze(
        &self,
        shape: [usize; 2],
        data: &[u8],
        notes: &Notes,
        options: &ReadOptions,
    ) -> Result<Draft, Error> {
        macro_rules! read {
            ($value:expr) => {
                numbers::read(shape, data.as_chunks().0, $value, notes, options)
            };
        }
        match (self.kind, self.size) {
            _ if self.is_text() => {
                numbers::read_symbols(shape, &self.strings(data), notes, options)
            }
            (TypeChar::Float, 2) => read!(|bytes| half(u16::from_le_bytes(bytes))),
            (TypeChar::Float, 4) => read!(|bytes| f32::from_le_bytes(bytes).into()),
            (TypeChar::Float, _) => read!(f64::from_le_bytes),
            (TypeChar::Int, 1) => read!(|bytes| i8::from_le_bytes(bytes).into()),
            (TypeChar::Int, 2) => read!(|bytes| i16::from_le_bytes(bytes).into()),
            (TypeChar::Int, 4) => read!(|bytes| i32::from_le_bytes(bytes).into()),
            (_, 1) => read!(|bytes| u8::from_le_bytes(bytes).into()),
            (_, 2) => read!(|bytes| u16::from_le_bytes(bytes).into()),
            (_, 4) => read!(|bytes| u32::from_le_bytes(bytes).into()),
            _ => read!(|bytes| i64::from_le_bytes(bytes) as f64),
        }
    }

    /// The values of a small array of whole numbers, like a position.
    fn values(&self) -> Vec<f64> {
        let whole =
            |bytes: &[u8]| bytes.iter().rfold(0.0, |sum, &byte| sum * 256.0 + f64::from(byte));
        let is_whole = matches!(self.kind, TypeChar::Int | TypeChar::Uint);
        self.data
            .chunks(self.size)
            .map(|bytes| if is_whole { whole(bytes) } else { f64::NAN })
            .collect()
    }

    fn strings(&self, data: &[u8]) -> Vec<String> {
        let letter =
            |bytes: &[u8; 4]| char::from_u32(u32::from_le_bytes(*bytes)).unwrap_or('\u{fffd}');
        let string = |bytes: &[u8]| match self.kind {
            TypeChar::ByteStr => String::from_utf8_lossy(bytes).into(),
            _ => String::from_iter(bytes.as_chunks().0.iter().map(letter)),
        };
        data.chunks(self.size).map(|bytes| string(bytes).trim_end_matches('\0').into()).collect()
    }
}

/// The value of an IEEE 754 half-precision number.
fn half(bits: u16) -> f64 {
    let (exponent, fraction) = (bits >> 10 & 0x1f, f64::from(bits & 0x3ff) / 1024.0);
    let size = match exponent {
        0 => fraction / 16384.0,
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        _ => (1.0 + fraction) * f64::from(1u32 << exponent) / 32768.0,
    };
    if bits >> 15 == 0 { size } else { -size }
}

fn write(grid: &Grid, query: Option<&Query>) -> Result<Vec<u8>, Error> {
    let lettering = Lettering::new(grid, query);
    if lettering.is_weighted() {
        let cost = |at| if grid.is_open(at) { grid.weight(at).to_f64() } else { 0.0 };
        return Ok(file(grid, "<f8", grid.positions().flat_map(|at| cost(at).to_le_bytes())));
    }
    // -1 is a wall even where the shape of a maze would speak against 1.
    let wall: i8 = if lettering.has_misleading_ones() { -1 } else { 1 };
    let [start, goal] = if lettering.has_few_goals() { [2, 3] } else { [0, 0] };
    let legend = [wall.cast_unsigned(), 0, start, goal];
    Ok(file(grid, "|i1", grid.positions().map(|at| lettering.symbol(at, &legend))))
}

fn file(grid: &Grid, kind: &str, data: impl Iterator<Item = u8>) -> Vec<u8> {
    // With the ten bytes before it, this length keeps the values aligned to 64.
    const LENGTH: u8 = 118;
    let shape = format!("({}, {})", grid.rows(), grid.cols());
    let header = format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': {shape}, }}");
    let header = format!("{header:0$}\n", usize::from(LENGTH) - 1);
    let mut bytes = [MAGIC, &[1, 0, LENGTH, 0], header.as_bytes()].concat();
    bytes.extend(data);
    bytes
}
