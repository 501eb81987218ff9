//! Mazes from arrays in memory.

use std::borrow::Cow;

use maze_core::{
    BitGrid,
    memory::{self, Grow},
};

use super::{
    legend, levels,
    notes::Notes,
    sheet::{NUMBER, Names, Sheet, id_of_number},
    table::Table,
    weights,
};
use crate::{Error, Maze, ReadOptions, draft::Draft, finish::finish, limits, queries::Line};

/// An element of an array that [`read_numbers`] takes: a primitive number or a
/// `bool`.
pub trait Number: Copy + PartialEq {
    /// The value, with `true` as 1.
    fn to_f64(self) -> f64;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Number for $kind {
            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f32, f64);

impl Number for bool {
    #[inline]
    fn to_f64(self) -> f64 {
        self.into()
    }
}

/// Reads a maze from `cells`, which run row by row, by the same rules as a `.npy` file.
///
/// ```
/// use maze_io::{ReadOptions, read_numbers};
///
/// let maze = read_numbers(2, 3, &[0, 0, 1, 1, 0, 0], &ReadOptions::default())?;
/// assert_eq!(maze.grid, maze_core::Grid::from_rows(&["..#", "#.."])?);
/// assert_eq!(maze.query()?.goals, [maze_core::Pos::new(1, 2)]);
/// # Ok::<(), maze_io::Error>(())
/// ```
pub fn read_numbers<T: Number>(
    rows: usize,
    cols: usize,
    cells: &[T],
    options: &ReadOptions,
) -> Result<Maze, Error> {
    memory::guarded(|| {
        let draft = read([rows, cols], cells, T::to_f64, &Notes::default(), options);
        finish(levels::join(vec![draft], options).remove(0)?, "npy", options)
    })
}

/// The maze in `cells`, which run row by row and each have a `value`.
pub(crate) fn read<T: Copy>(
    shape: [usize; 2],
    cells: &[T],
    value: impl Fn(T) -> f64,
    notes: &Notes,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let ([rows, cols], cells) = cropped(shape, cells, options)?;
    if options.weights && !options.marks_rules() {
        let mut draft = weights::read(cols, &cells, |cell| Some(value(cell)), options)?;
        return notes.apply(&mut draft, options).map(|()| draft);
    }
    // Nearly every cell is 0 or 1, which one pass of vector code settles.
    let bit = |value: f64| {
        if value == 0.0 {
            b'0'
        } else if value == 1.0 {
            b'1'
        } else {
            NUMBER
        }
    };
    let mut ids = memory::collected(cells.iter().map(|&cell| bit(value(cell))));
    let (mut numbers, mut from) = (Vec::new(), 0);
    while let Some(skipped) = memchr::memchr(NUMBER, &ids[from..]) {
        let at = from + skipped;
        ids[at] = id_of_number(value(cells[at]));
        numbers.extend_or_bail((ids[at] == NUMBER).then(|| value(cells[at])));
        from = at + 1;
    }
    let names = Names::flagged(options);
    legend::read(
        Sheet { rows, cols, cells: ids, numbers, names, assumed: Vec::new() },
        notes,
        options,
    )
}

/// The maze in `cells`, which run row by row and are each a symbol.
pub(crate) fn read_symbols(
    shape: [usize; 2],
    cells: &[String],
    notes: &Notes,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let ([_, cols], cells) = cropped(shape, cells, options)?;
    let mut table = Table::new(options);
    for row in cells.chunks(cols) {
        row.iter().for_each(|cell| table.push(cell));
        table.end_row(Line { number: 0, text: "" });
    }
    legend::read(table.sheet(&table.rows(), cols)?, notes, options)
}

/// The shape and the cells of the part that `options` keep.
fn cropped<'a, T: Clone>(
    [rows, cols]: [usize; 2],
    cells: &'a [T],
    options: &ReadOptions,
) -> Result<([usize; 2], Cow<'a, [T]>), Error> {
    BitGrid::check_size(rows, cols)?;
    refuse_tiles(options)?;
    if cells.len() != rows * cols {
        return Err(Error::new(format!("{} numbers are not {rows} x {cols}", cells.len())));
    }
    let Some(crop) = options.crop else { return Ok(([rows, cols], cells.into())) };
    let [down, across] = crop.within(rows, cols)?;
    let kept =
        cells.chunks(cols).take(down.end).skip(down.start).flat_map(|row| &row[across.clone()]);
    Ok(([down.len(), across.len()], memory::collected(kept.cloned()).into()))
}

/// Fails if `options` ask for cells wider than one field.
pub(super) fn refuse_tiles(options: &ReadOptions) -> Result<(), Error> {
    match options.tile.map(usize::from) {
        Some(2..) => options.refuse(&["tile"], "each value is one cell here"),
        _ => Ok(()),
    }
}

/// Checks the shape of a stack of grids before any is read. Very narrow ones are more likely the
/// rows of one maze, with four walls or a colour for each cell.
pub(crate) fn check_stack(layers: usize, rows: usize, cols: usize) -> Result<(), Error> {
    BitGrid::check_size(rows * usize::from(layers > 0), cols)?;
    limits::MAZES.check(layers)?;
    if layers > 2 && rows > 4 && cols <= 4 {
        let shape = format!("it is {layers} x {rows} cells of {cols} values each");
        return Err(Error::new(format!("{shape}, and a cell must be one value")));
    }
    Ok(())
}
