//! From a file's bytes to a picture of its maze, drawn on the original if that was a picture.

#[cfg(feature = "fs")]
mod many;
mod one;

#[cfg(feature = "fs")]
pub use many::Gallery;
pub use one::*;
