//! Limits on how many of a thing a file may hold, where each costs far more memory than its text.

use crate::Error;

/// The largest file that is read: room for 2^30 cells as text, with line ends.
pub const MAX_FILE_BYTES: u64 = 2 << 30;

/// The most of something that one file may hold.
pub(crate) struct Limit {
    power: u32,
    of: &'static str,
}

pub(crate) const MAZES: Limit = Limit { power: 17, of: "mazes" };
pub(crate) const LINES: Limit = Limit { power: 22, of: "lines" };
pub(crate) const MARKS: Limit = Limit { power: 20, of: "starts and goals in a maze" };
pub(crate) const RULES: Limit = Limit { power: 22, of: "cells with a rule" };

impl Limit {
    pub(crate) const fn most(&self) -> usize {
        1 << self.power
    }

    pub(crate) fn check(&self, count: usize) -> Result<(), Error> {
        if count <= self.most() {
            return Ok(());
        }
        Err(Error::limit(format!("the file is past the limit of 2^{} {}", self.power, self.of)))
    }
}
