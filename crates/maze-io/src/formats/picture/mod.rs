//! Mazes drawn as pictures.

pub(super) mod decode;

use std::path::Path;

use image::RgbImage;

use super::{Format, ros};
use crate::{Error, source::Source};

pub(super) static PICTURE: Format = Format { name: "picture", ..Format::BASE };

/// The picture that a maze was read from, flattened on white: `bytes` themselves, or the picture
/// that they name if they are a ROS map, which is looked for beside `path`. The maze's
/// [`Placement`](crate::Placement) says where its cells lie on it.
///
/// ```
/// let picture = maze_io::backdrop(b"P1 2 1\n1 0\n", None)?;
/// assert_eq!(picture.as_raw(), &[0, 0, 0, 255, 255, 255]);
/// # Ok::<(), maze_io::Error>(())
/// ```
pub fn backdrop(bytes: &[u8], path: Option<&Path>) -> Result<RgbImage, Error> {
    let source = Source::new(bytes, path);
    match decode::signature(bytes).is_none().then(|| ros::image(&source)).flatten() {
        Some(name) => decode::flatten(&source.load_companion(&name)?, 255),
        None => decode::flatten(bytes, 255),
    }
}
