//! From what a format found to a maze with its rules and endpoints.

use maze_core::Rules;

use crate::{Error, Maze, ReadOptions, draft::Draft, endpoints, graph, radius};

/// The maze of a `draft` that came from no file, under the rules and the ends of `options`.
pub fn finish(
    mut draft: Draft,
    format: &'static str,
    options: &ReadOptions,
) -> Result<Maze, Error> {
    if options.marks_rules() && !draft.follows_rules {
        let marked = ["cost", "one-way", "portal", "stairs", "keys", "collect"];
        options.refuse(&marked, &format!("this {format} maze is no plain grid of symbols"))?;
    }
    if graph::of(&draft.grid).is_none() {
        options.refuse(&["directed"], "this is no graph")?;
    }
    if draft.tasks.is_empty() {
        let mut query = endpoints::infer(&mut draft, options);
        if let (Err(error), Some(hint)) = (&mut query, &draft.hint)
            && draft.doubt.as_ref() != Some(error)
        {
            error.choices.push(hint.clone());
        }
        draft.tasks = vec![query.map(Into::into)];
    }
    if options.wrap {
        let rules = Rules { wrap: true, ..draft.grid.rules().clone() };
        draft.grid = draft.grid.with_rules(rules)?;
    }
    if let Some(radius) = options.radius {
        draft = radius::apply(draft, radius, options)?;
    }
    if options.wrap || options.radius.is_some() {
        // Published costs are for the map as it was.
        draft.tasks.iter_mut().flatten().for_each(|task| task.published = None);
    }
    let Draft { grid, tasks, moves, assumed, placement, frame, .. } = draft;
    Ok(Maze { grid, format, tasks, moves, assumed, placement, frame })
}
