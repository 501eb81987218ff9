//! From what a format found to a maze with its endpoints.

use crate::{Maze, ReadOptions, draft::Draft, endpoints};

pub(crate) fn finish(mut draft: Draft, format: &'static str, options: &ReadOptions) -> Maze {
    if draft.tasks.is_empty() {
        let mut query = endpoints::infer(&mut draft, options);
        if let (Err(error), Some(hint)) = (&mut query, &draft.hint)
            && draft.doubt.as_ref() != Some(error)
        {
            error.choices.push(hint.clone());
        }
        draft.tasks = vec![query.map(Into::into)];
    }
    let Draft { grid, tasks, moves, assumed, placement, .. } = draft;
    Maze { grid, format, tasks, moves, assumed, placement }
}
