//! The formats. A new one is a file here and a line in [`FORMATS`].

mod array;
mod csv;
mod dot;
mod hex;
mod json;
mod lines;
mod matrix;
mod maz;
mod micromouse;
mod movingai;
mod npy;
mod num;
mod picture;
mod png;
mod pyamaze;
mod ros;
mod scenario;
mod text;

pub use self::picture::backdrop;
use crate::{Error, Format, ReadOptions, source::Source};

/// Every format, in the order that detection asks them: the surest signatures first.
#[rustfmt::skip]
pub static FORMATS: &[&Format] = &[
    // Signatures
    &png::PNG,
    &picture::PICTURE,
    &picture::PIXELS,
    &npy::NPY,
    &maz::MAZ,

    // Keywords and structure
    &ros::ROS,
    &movingai::MOVINGAI,
    &scenario::SCENARIO,
    &pyamaze::PYAMAZE,
    &json::JSON,
    &dot::DOT,
    &num::NUM,
    &hex::HEX,

    // Drawings of thin walls
    &micromouse::MICROMOUSE,
    &lines::LINES,

    // Grids of symbols
    &array::ARRAY,
    &csv::CSV,
    &matrix::MATRIX,
    &text::TEXT,
];

impl Format {
    /// The format called `name`, in any case.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        FORMATS.iter().copied().find(|it| it.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known: Vec<&str> = FORMATS.iter().map(|it| it.name).collect();
            Error::usage(format!("no format is called {name:?}; use {}", known.join(", ")))
        })
    }

    pub(crate) fn detect(source: &Source, options: &ReadOptions) -> Result<&'static Self, Error> {
        let found = FORMATS.iter().copied().find(|format| {
            lines::claims(format, source, options).unwrap_or_else(|| (format.detect)(source))
        });
        found.ok_or_else(|| Error::no_maze("it is in no known maze format"))
    }
}
