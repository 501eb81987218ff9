//! Draws mazes, routes and searches. It knows nothing of how a search works: it replays events.
//!
//! A [`Request`] draws a [`Run`] from any source in any [`Medium`], and can make the run itself.
//! Below that, one [`Scene`] is drawn by [`text()`], [`svg()`], [`png()`] or [`preview()`], and a
//! [`Replay`] by [`gif()`]. A [`Player`] is a page for one maze, and a [`Report`] a page for a batch.

mod error;
mod medium;
mod midline;
mod page;
mod palette;
mod picture;
mod plan;
mod replay;
mod request;
mod run;
mod scene;
mod show;
mod text;

pub use error::Error;
pub use medium::Medium;
pub use page::{Extension, Player, Report};
pub use picture::{Look, Thumbnail, gif, png, preview, svg};
pub use plan::{Plan, Trail};
pub use replay::Replay;
pub use request::{Drawing, Request};
pub use run::Run;
pub use scene::{Backdrop, Scene};
pub use show::Show;
pub use text::{text, text_size, text_within};
