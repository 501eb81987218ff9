//! The ways that `maze solve` shows its answers.

mod detail;
mod listing;
mod rows;

use std::io;

use maze_batch::Sink;
use maze_io::record::Summary;

pub use detail::Detail;
pub use listing::Listing;
pub use rows::Bare;

use crate::output::Verdict;

/// A sink that writes to standard output.
pub trait View: Sink {
    /// Writes what is left, and says how the command ends.
    fn finish(&mut self, summary: &Summary) -> io::Result<Verdict>;
}
