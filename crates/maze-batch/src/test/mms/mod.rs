//! The micromouse simulator [mms](https://github.com/mackorone/mms), without its window. Replies and
//! scores follow its source, also where its README says otherwise.

mod course;
mod mouse;
mod simulator;
mod stats;

pub(super) use course::case;
pub(super) use simulator::Simulator;
