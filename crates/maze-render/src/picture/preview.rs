use super::{
    layout::{Look, Room},
    png::png_within,
    svg::svg_within,
};
use crate::{Error, Medium, Scene};

const ROOM: Room = Room { usual: 480.0, most: 1000.0 };
const MOST_SVG_CELLS: usize = 128 * 128;

/// The scene at a size for a notebook's cell: an SVG if the maze is small, and otherwise a PNG of
/// about 1000 pixels at most.
///
/// ```
/// use maze_core::Grid;
/// use maze_render::{Scene, preview};
///
/// let (medium, bytes) = preview(&Scene::new(&Grid::thin(16, 16)?))?;
/// assert_eq!(medium.media_type(), "image/svg+xml");
/// assert!(bytes.starts_with(b"<svg"));
/// # Ok::<(), maze_render::Error>(())
/// ```
pub fn preview(scene: &Scene) -> Result<(Medium, Vec<u8>), Error> {
    let look = Look::default();
    if scene.grid.rows() * scene.grid.cols() <= MOST_SVG_CELLS {
        return Ok((Medium::Svg, svg_within(scene, &look, ROOM).into()));
    }
    Ok((Medium::Png, png_within(scene, &look, ROOM)?))
}
