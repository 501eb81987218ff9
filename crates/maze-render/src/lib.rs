//! Draws mazes, routes and searches. It knows nothing of how a search works: it replays events.

mod scene;
mod text;

pub use scene::Scene;
pub use text::{text, text_size};
