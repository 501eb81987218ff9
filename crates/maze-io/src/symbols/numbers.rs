//! Mazes from arrays of numbers in memory.

use maze_core::BitGrid;

use super::{
    alphabet,
    document::Document,
    sheet::{OTHER, Sheet},
};
use crate::{Error, Maze, ReadOptions, draft::Drafts, finish::finish, limits};

/// An element of an array that [`read_numbers`] takes: a primitive number or a `bool`.
pub trait Number: Copy + PartialEq {
    /// The value, with `true` as 1.
    fn to_f64(self) -> f64;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Number for $kind {
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f32, f64);

impl Number for bool {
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
    BitGrid::check_size(rows, cols)?;
    if cells.len() != rows * cols {
        return Err(Error::new(format!("{} numbers are not {rows} x {cols}", cells.len())));
    }
    let draft = stack([rows, cols], [cells].into_iter(), T::to_f64, options).remove(0)?;
    Ok(finish(draft, "npy", options))
}

/// One maze for each of `layers`, which each run row by row.
pub(crate) fn stack<T: Copy + PartialEq>(
    [rows, cols]: [usize; 2],
    layers: impl Iterator<Item = impl AsRef<[T]>>,
    value: impl Fn(T) -> f64,
    options: &ReadOptions,
) -> Drafts {
    let sheets = layers.map(|layer| {
        let mut sheet = Sheet::new(options);
        (sheet.rows, sheet.cols) = (rows, cols);
        fill(&mut sheet, layer.as_ref(), &value);
        Ok(sheet)
    });
    alphabet::interpret(sheets, options, &Document::new(""))
}

/// Checks the shape of a stack of `layers` grids before any of it is read.
pub(crate) fn check_shape(layers: usize, rows: usize, cols: usize) -> Result<(), Error> {
    BitGrid::check_size(rows * usize::from(layers > 0), cols)?;
    limits::MAZES.check(layers)?;
    super::check_stack(layers, rows, cols)
}

fn fill<T: Copy + PartialEq>(sheet: &mut Sheet, cells: &[T], value: impl Fn(T) -> f64) {
    sheet.cells.reserve_exact(cells.len());
    // Nearly every stretch holds only the last two values met, and is then one vector select.
    let mut recent = [(cells[0], sheet.id_of_number(value(cells[0]))); 2];
    for stretch in cells.chunks(256) {
        let [(a, a_id), (b, b_id)] = recent;
        let is_known = stretch.iter().fold(true, |all, &it| all & ((it == a) | (it == b)));
        if is_known && a_id != OTHER && b_id != OTHER {
            sheet.cells.extend(stretch.iter().map(|&it| if it == a { a_id } else { b_id }));
            continue;
        }
        for &cell in stretch {
            if cell != recent[0].0 {
                recent.swap(0, 1);
            }
            if cell != recent[0].0 {
                recent[0] = (cell, sheet.id_of_number(value(cell)));
            }
            sheet.others.extend((recent[0].1 == OTHER).then(|| value(cell)));
            sheet.cells.push(recent[0].1);
        }
    }
}
