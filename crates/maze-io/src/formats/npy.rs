//! NumPy's `.npy`: a two-dimensional array of numbers, or a stack of them.

use std::borrow::Cow;

use maze_core::{Grid, Query};
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};

use crate::{
    Error, Format, ReadOptions, draft::Drafts, lettering::Lettering, source::Source,
    symbols::numbers,
};

pub(super) static NPY: Format = Format {
    name: "npy",
    about: "A NumPy array of any plain numeric type",
    extensions: &["npy"],
    detect: |source| source.bytes.starts_with(MAGIC),
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

const MAGIC: &[u8] = b"\x93NUMPY";
/// NumPy's own default limit on the length of a header.
const MAX_HEADER: usize = 10_000;

/// The values of a file, and how they are laid out.
struct Array<'a> {
    data: &'a [u8],
    /// Layers, rows and columns.
    shape: [usize; 3],
    order: Order,
    kind: TypeChar,
    is_big_endian: bool,
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let mut data = source.bytes;
    check_header(data)?;
    let header = NpyHeader::from_reader(&mut data)
        .map_err(|_| Error::new("the NumPy header is damaged or gives a vast shape"))?;
    let unsupported =
        || Error::new(format!("its type {} is no plain number", header.dtype().descr()));
    let DType::Plain(element) = header.dtype() else { return Err(unsupported()) };
    let sides: Vec<usize> = header.shape().iter().map(|&side| side as usize).collect();
    let shape @ [layers, rows, cols] = match sides[..] {
        [rows, cols] | [rows, cols, 1] => [1, rows, cols],
        [layers, rows, cols] | [layers, rows, cols, 1] | [layers, 1, rows, cols] => {
            [layers, rows, cols]
        }
        _ => return Err(Error::new(format!("its shape is {sides:?}, not rows by columns"))),
    };
    numbers::check_shape(layers, rows, cols)?;
    let (kind, size) = (element.type_char(), element.size_field() as usize);
    let is_big_endian = element.endianness() == Endianness::Big;
    let array = Array { data, shape, order: header.order(), kind, is_big_endian };
    match (kind, size) {
        (TypeChar::Bool | TypeChar::Int | TypeChar::Uint, 1) => array.mazes::<1>(options),
        (TypeChar::Int | TypeChar::Uint | TypeChar::Float, 2) => array.mazes::<2>(options),
        (TypeChar::Int | TypeChar::Uint | TypeChar::Float, 4) => array.mazes::<4>(options),
        (TypeChar::Int | TypeChar::Uint | TypeChar::Float, 8) => array.mazes::<8>(options),
        _ => Err(unsupported()),
    }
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

impl Array<'_> {
    fn mazes<const SIZE: usize>(&self, options: &ReadOptions) -> Result<Drafts, Error> {
        let [layers, rows, cols] = self.shape;
        let (area, values) = (rows * cols, self.data.as_chunks::<SIZE>().0);
        if self.data.len() != layers * area * SIZE {
            let (found, wanted) = (self.data.len(), layers * area * SIZE);
            return Err(Error::new(format!("it has {found} bytes of values, not {wanted}")));
        }
        let layer = |layer: usize| match self.order {
            Order::C => Cow::Borrowed(&values[layer * area..][..area]),
            Order::Fortran => {
                let row =
                    |row| (0..cols).map(move |col| values[(col * rows + row) * layers + layer]);
                (0..rows).flat_map(row).collect()
            }
        };
        Ok(numbers::stack([rows, cols], (0..layers).map(layer), |it| self.value(it), options))
    }

    fn value<const SIZE: usize>(&self, mut bytes: [u8; SIZE]) -> f64 {
        if !self.is_big_endian {
            bytes.reverse();
        }
        let bits = bytes.iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let spare = 64 - 8 * SIZE;
        match (self.kind, SIZE) {
            (TypeChar::Int, _) => ((bits << spare) as i64 >> spare) as f64,
            (TypeChar::Float, 2) => half(bits as u16),
            (TypeChar::Float, 4) => f32::from_bits(bits as u32).into(),
            (TypeChar::Float, _) => f64::from_bits(bits),
            _ => bits as f64,
        }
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
