//! Pages that work offline: markup, style, script and data in one file.

mod player;
mod report;
mod template;

pub use self::{player::Player, report::Report};
