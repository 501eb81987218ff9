//! Mazes that are a grid of symbols or numbers, however they are separated or bracketed.
//!
//! The work flows one way. [`text`], [`nested`] and [`numbers`] find a rectangle of symbols, the
//! [`Sheet`](sheet::Sheet), and the [`Notes`](notes::Notes) beside it. [`legend`] then says what each
//! symbol means, or asks.

mod level;
pub(crate) mod levels;
pub(crate) mod nested;
pub(crate) mod notes;
pub(crate) mod numbers;
pub(crate) mod split;
pub(crate) mod text;
pub(crate) mod vocabulary;

mod legend;
mod sheet;
mod table;
mod weights;
