//! The formats. A new one is a file here and a line in [`FORMATS`].

mod array;
mod csv;
mod dot;
mod hex;
mod json;
pub(crate) mod lines;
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
use crate::Format;

/// The built-in formats, in the order that detection asks them: the surest signatures first.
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
