//! Puts the marked cells of a drawing in order.

use std::collections::{BTreeMap, BTreeSet};

use maze_core::{Direction, Pos, check::Answer};

use super::question::Question;
use crate::Error;

/// The cells that are not drawn as floor, each with its arrow if it has one.
pub(super) type Marks = BTreeMap<Pos, Option<Direction>>;

/// How many retreats are spent on a route that runs beside itself.
const PATIENCE: usize = 200_000;

/// A walk from the start through every mark to a goal or, if the marks break off, as far as they go.
pub(super) fn route(mut marks: Marks, question: &Question) -> Result<Answer, Error> {
    let Question { grid, query, options } = question;
    // A drawing that marks its start marks its goal too, if it gets there.
    let marks_ends = marks.contains_key(&query.start);
    let is_drawn = |goal: &Pos| !marks_ends || marks.contains_key(goal);
    let goals: BTreeSet<Pos> = query.goals.iter().copied().filter(is_drawn).collect();
    marks.retain(|at, _| *at != query.start && !goals.contains(at));

    let mut walk = vec![(query.start, 0)];
    let mut taken = BTreeSet::from([query.start]);
    let (mut left, mut retreats) = (marks.len(), 0);
    let (mut first_try, mut met_goal) = (None, false);
    while let Some(&mut (at, ref mut tried)) = walk.last_mut().filter(|_| retreats < PATIENCE) {
        if left == 0 && goals.contains(&at) {
            return Ok(answer(walk.iter().map(|&(cell, _)| cell)));
        }
        met_goal |= goals.contains(&at);
        let ways = ways(&marks, at);
        let is_next = |next: &Pos| {
            (marks.contains_key(next) || goals.contains(next)) && !taken.contains(next)
        };
        let onward = |n: usize| Some((n, grid.step(at, ways[n], options.moves).filter(is_next)?));
        if let Some((n, next)) = (*tried..ways.len()).find_map(onward) {
            *tried = n + 1;
            left -= usize::from(marks.contains_key(&next));
            taken.insert(next);
            walk.push((next, 0));
        } else {
            first_try.get_or_insert_with(|| walk.iter().map(|&(cell, _)| cell).collect());
            left += usize::from(marks.contains_key(&at));
            taken.remove(&at);
            walk.pop();
            retreats += 1;
        }
    }
    broken(first_try.unwrap_or_default(), marks, &goals, met_goal)
}

/// The directions to try from a cell: its arrow first, and straight before diagonal.
fn ways(marks: &Marks, at: Pos) -> [Direction; 8] {
    let mut ways = Direction::ALL;
    if let Some(&Some(arrow)) = marks.get(&at) {
        ways[..=arrow as usize].rotate_right(1);
    }
    ways
}

/// The answer of marks that make no whole route, given the first `walk` along them.
fn broken(
    mut walk: Vec<Pos>,
    mut marks: Marks,
    goals: &BTreeSet<Pos>,
    met_goal: bool,
) -> Result<Answer, Error> {
    if marks.is_empty() {
        return Err(Error::new("the drawing of the maze has no route marked on it"));
    }
    let end = walk[walk.len() - 1];
    let ways = ways(&marks, end);
    walk.iter().for_each(|cell| _ = marks.remove(cell));
    match marks.first_key_value() {
        Some((stray, _)) if met_goal => {
            let why = format!("the marks branch or stray, as at {stray}; mark one route alone");
            Err(Error::new(why))
        }
        _ => {
            // A mark beside the end is beyond a wall, or the walk would have gone on.
            let is_beyond = |next: &Pos| {
                marks.contains_key(next) || marks.is_empty() && goals.contains(next) && !met_goal
            };
            let reach = if marks.is_empty() { 4 } else { 8 };
            walk.extend(ways[..reach].iter().map(|&way| end.step(way)).find(is_beyond));
            Ok(answer(walk.into_iter()))
        }
    }
}

fn answer(cells: impl Iterator<Item = Pos>) -> Answer {
    Answer::Cells(cells.map(|at| [at.row as i64, at.col as i64]).collect())
}
