use super::{
    Dice, Generator, Method, Sizes,
    backtracker::explore,
    lattice::{Fresh, join},
};
use crate::{Direction, Grid, Moves, Pos, Query};

pub(super) static MICROMOUSE: Generator = Generator {
    name: "micromouse",
    about: "A contest maze, 16 or 32 square, that defeats wall followers",
    method: Method::Contest(carve),
    sizes: Sizes::Only(
        |rows, cols| matches!((rows, cols), (16, 16) | (32, 32)),
        "mazes are 16x16 or 32x32",
    ),
};

/// The share of walls that are considered for removal, to give a choice of routes.
const LOOPS: f64 = 0.12;

fn carve(grid: &mut Grid, dice: &mut Dice) -> Query {
    let half = grid.rows() / 2;
    let centre =
        [(1, 1), (1, 0), (0, 1), (0, 0)].map(|(up, left)| Pos::new(half - up, half - left));
    let query = Query { start: Pos::new(grid.rows() - 1, 0), goals: centre.into() };
    let walled = grid.clone();
    // Most drafts have a loop round the centre, which is what defeats a wall follower.
    loop {
        draft(grid, &query, dice);
        if !yields_to_wall_follower(grid, &query) {
            return query;
        }
        grid.clone_from(&walled);
    }
}

fn draft(grid: &mut Grid, Query { start, goals: centre }: &Query, dice: &mut Dice) {
    let second = join(grid, *start, Direction::Up);
    let mut fresh = Fresh::except(grid, second);
    centre.iter().chain([start]).for_each(|&room| fresh.remove(room));
    explore(grid, fresh, second, dice);

    let is_fixed = |room: Pos| room == *start || centre.contains(&room);
    for room in grid.positions() {
        for way in [Direction::Right, Direction::Down] {
            let next = room.step(way);
            let is_loose = !is_fixed(room) && !is_fixed(next) && is_spare(grid, room, way);
            if centre.contains(&room) && centre.contains(&next) || is_loose && dice.chance(LOOPS) {
                join(grid, room, way);
            }
        }
    }
    let gate = centre[dice.below(centre.len())];
    if let Some(way) = dice.among(&Direction::STRAIGHT, |way| !centre.contains(&gate.step(way))) {
        join(grid, gate, way);
    }
}

/// Whether the posts at both ends of a wall touch some other wall.
fn is_spare(grid: &Grid, room: Pos, way: Direction) -> bool {
    [way.turn_left(), way.turn_right()].into_iter().all(|side| {
        grid.has_wall(room, side)
            || grid.has_wall(room.step(way), side)
            || grid.has_wall(room.step(side), way)
    })
}

/// The left hand makes a tour back to the start; the right hand makes the same tour in reverse.
fn yields_to_wall_follower(grid: &Grid, query: &Query) -> bool {
    let (mut room, mut heading) = (query.start.step(Direction::Up), Direction::Up);
    while room != query.start && !query.goals.contains(&room) {
        heading = heading.turn_left();
        while grid.step(room, heading, Moves::Four).is_none() {
            heading = heading.turn_right();
        }
        room = room.step(heading);
    }
    room != query.start
}
