//! Pages that work offline: markup, style, script and data in one file.

mod player;
mod report;
mod sketch;
mod template;

pub use self::{
    player::{Extension, Player},
    report::Report,
};
