//! Draws mazes, routes and searches. It knows nothing of how a search works: it replays events.
//!
//! A [`Request`] runs the search and draws it in any [`Format`]. Below that, one [`Scene`] is drawn
//! by [`text()`], [`svg()`], [`png()`] or [`preview()`], and a [`Replay`] by [`gif()`]. A
//! [`Player`] is a page for one maze, and a [`Report`] a page for a batch.

mod format;
mod page;
mod palette;
mod picture;
mod replay;
mod request;
mod scene;
mod show;
mod text;

pub use format::Format;
pub use page::{Player, Report};
pub use picture::{Look, gif, png, preview, svg};
pub use replay::Replay;
pub use request::{Drawing, Request};
pub use scene::Scene;
pub use show::Show;
pub use text::{text, text_size, text_within};
