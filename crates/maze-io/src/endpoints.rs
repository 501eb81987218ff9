//! The one place that decides where a route starts and ends.

use maze_core::Query;

use crate::{Error, ReadOptions, draft::Draft};

pub(crate) fn infer(draft: &mut Draft, _: &ReadOptions) -> Result<Query, Error> {
    let [start] = draft.starts[..] else { return Err(Error::new("choose a start with --start")) };
    let query = Query { start, goals: draft.goals.clone() };
    query.check(&draft.grid)?;
    Ok(query)
}
