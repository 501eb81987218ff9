//! The formats. A new one is a file here and a line in [`FORMATS`].

mod array;
mod csv;
pub(crate) mod dot;
mod edges;
mod hex;
mod json;
pub(crate) mod lines;
mod matrix;
mod maz;
mod micromouse;
mod movingai;
mod node_link;
#[cfg(feature = "numpy")]
mod npy;
mod num;
#[cfg(feature = "pictures")]
mod occupancy;
#[cfg(feature = "pictures")]
mod picture;
#[cfg(feature = "pictures")]
mod png;
mod pyamaze;
#[cfg(feature = "ros")]
mod ros;
mod scenario;
mod text;

#[cfg(feature = "pictures")]
pub use self::picture::backdrop;
use crate::Format;

/// The built-in formats, in the order that detection asks them: the surest signatures first.
#[rustfmt::skip]
pub static FORMATS: &[&Format] = &[
    // Signatures
    #[cfg(feature = "pictures")] &png::PNG,
    #[cfg(feature = "pictures")] &picture::PICTURE,
    #[cfg(feature = "pictures")] &picture::PIXELS,
    #[cfg(feature = "numpy")] &npy::NPY,
    &maz::MAZ,

    // Keywords and structure
    #[cfg(feature = "ros")] &ros::ROS,
    &movingai::MOVINGAI,
    &scenario::SCENARIO,
    &pyamaze::PYAMAZE,
    &node_link::NODE_LINK,
    &json::JSON,
    &dot::DOT,
    &edges::EDGES,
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
