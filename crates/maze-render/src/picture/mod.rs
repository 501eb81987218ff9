//! Draws a scene as shapes. The painter decides what they are, and a surface turns them into SVG or
//! pixels, so that every format shows the same picture.

mod badges;
mod forms;
mod gif;
mod glyphs;
mod layout;
mod painter;
mod png;
mod preview;
mod raster;
mod shading;
mod surface;
mod svg;
mod thumbnail;
mod walls;

pub use self::{
    gif::gif, layout::Look, png::png, preview::preview, svg::svg, thumbnail::Thumbnail,
};
pub(crate) use self::{png::data_url, thumbnail::Overlay};
