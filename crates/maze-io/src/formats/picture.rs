//! Pictures in any encoding. The reading itself is in [`crate::picture`].

use std::path::Path;

use image::{ImageFormat, RgbImage};

use super::occupancy;
use crate::{
    Error, Format, ReadOptions,
    draft::Drafts,
    picture::{self, decode},
    source::Source,
};

pub(super) static PICTURE: Format = Format {
    name: "picture",
    about: "a drawing in GIF, BMP, JPEG, WebP or PNM",
    detect: |source| decode::signature(source.bytes).is_some(),
    read: Some(read),
    ..Format::BASE
};

pub(super) static PIXELS: Format = Format {
    name: "pixels",
    about: "any picture just as it is: each dark pixel a wall, each light one open",
    read: Some(read_pixels),
    ..Format::BASE
};

pub(super) fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    options.refuse(&["weights"], "a picture has no numbers")?;
    let image = decode::legible(source.bytes)?;
    if is_saved_map(&image) {
        return occupancy::read_without_yaml(source.bytes, options);
    }
    let is_lossy = decode::signature(source.bytes) == Some(ImageFormat::Jpeg);
    Ok(vec![Ok(picture::read(image, is_lossy, options)?)])
}

/// Whether the picture has both greys of a ROS map, and little else but black.
fn is_saved_map(image: &RgbImage) -> bool {
    let pixels = image.as_chunks::<3>().0;
    let count = |grey: u8| pixels.iter().filter(|&&pixel| pixel == [grey; 3]).count();
    let [unknown, free] = occupancy::SAVED_GREYS;
    let unknown = count(unknown);
    unknown > 0 && {
        let (free, known) = (count(free), unknown + count(0));
        free > 0 && (free + known) * 20 >= pixels.len() * 19
    }
}

fn read_pixels(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let ignored = ["weights", "wall", "open", "crop", "tile"];
    options.refuse(&ignored, "the format `pixels` takes a picture just as it is")?;
    Ok(vec![Ok(picture::read_pixels(source.bytes)?)])
}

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
    #[cfg(feature = "ros")]
    if let Some(name) =
        decode::signature(bytes).is_none().then(|| super::ros::image(&source)).flatten()
    {
        return decode::flatten(&source.load_companion(&name)?, 255);
    }
    decode::flatten(source.bytes, 255)
}
