//! The shortest route through pixels hugs the walls, and a line along it would hide them. Its
//! midline takes the same corridors down their middle, and like it never enters a wall.

use std::iter;

use maze_core::{Direction, Grid, Moves, Pos, Route};

use crate::Scene;

/// A pixel's length along a side and along a diagonal: near enough to 1 and √2.
const STRAIGHT: u8 = 2;
const DIAGONAL: u8 = 3;
/// In a smaller picture each pixel is drawn wider than the line.
const LEAST_SIDE: usize = 100;
/// A line keeps at most this share of the picture from a wall, so it still cuts across a room.
const REACH: f64 = 1.0 / 30.0;

/// How far each pixel is from a wall.
pub(crate) struct Clearance {
    /// Row by row, inside a border of zeros.
    depths: Vec<u8>,
    stride: usize,
}

pub(crate) struct Midline {
    pub(crate) route: Route,
    /// The usual width of its corridors, in pixels.
    pub(crate) corridor: f64,
}

impl Clearance {
    /// Only a scene [in pixels](Scene::in_pixels) has one.
    pub(crate) fn of(&Scene { grid, is_in_pixels, .. }: &Scene) -> Option<Self> {
        let (side, stride) = (grid.rows().max(grid.cols()), grid.cols() + 2);
        if !is_in_pixels || side < LEAST_SIDE {
            return None;
        }
        let most = (side as f64 * REACH * f64::from(STRAIGHT)) as u8;
        let mut depths = vec![0; stride * (grid.rows() + 2)];
        grid.open_cells().ones().for_each(|at| depths[(at.row + 1) * stride + at.col + 1] = most);
        // One pass from the top left and, with the picture turned over, one from the bottom right.
        let behind =
            [(1, STRAIGHT), (stride, STRAIGHT), (stride - 1, DIAGONAL), (stride + 1, DIAGONAL)];
        for _ in 0..2 {
            for pixel in stride + 1..depths.len() {
                let through =
                    behind.map(|(back, length)| depths[pixel - back].saturating_add(length));
                depths[pixel] = through.into_iter().fold(depths[pixel], u8::min);
            }
            depths.reverse();
        }
        Some(Self { depths, stride })
    }

    fn depth(&self, at: Pos) -> u8 {
        self.depths[(at.row + 1) * self.stride + at.col + 1]
    }

    fn pixels(&self, at: Pos) -> usize {
        (self.depth(at) / STRAIGHT).into()
    }

    /// The pixels from `from` to the middle of its corridor.
    fn climb(&self, grid: &Grid, from: Pos) -> Vec<Pos> {
        let deeper = |&at: &Pos| {
            let around =
                Direction::ALL.iter().rev().filter_map(|&way| grid.step(at, way, Moves::Eight));
            // The last of the deepest, so straight wins a tie.
            around
                .max_by_key(|&next| self.depth(next))
                .filter(|&next| self.depth(next) > self.depth(at))
        };
        iter::successors(Some(from), deeper).collect()
    }

    /// The midline of `route`, unless most of its corridors are too narrow to have a middle.
    pub(crate) fn midline(&self, grid: &Grid, route: &Route) -> Option<Midline> {
        // Straight between knots, which are places in `line`.
        let (mut line, mut knots, mut depths) = (vec![route.start()], vec![0], Vec::new());
        // A way from the last knot to where the route has got to, for when walls bar a short cut.
        let mut detour = Vec::new();
        for at in route.cells() {
            let climb = self.climb(grid, at);
            let middle = climb[climb.len() - 1];
            depths.push(self.depth(middle));
            detour.push(at);
            // A ridge of pixels wobbles, so knots are half the clearance apart.
            if 2 * apart(line[line.len() - 1], middle) < self.pixels(middle).max(1) {
                continue;
            }
            // The middle of a junction can lie beyond the turning, which would leave a spur.
            while let [.., before, last] = knots[..]
                && turns_back([line[before], line[last], middle])
                && apart(line[last], at) <= 2 * self.pixels(line[last])
                && short_cut(grid, line[before], middle).is_some()
            {
                line.truncate(before + 1);
                knots.pop();
            }
            detour.extend(&climb);
            line.extend(short_cut(grid, line[line.len() - 1], middle).unwrap_or(detour));
            knots.push(line.len() - 1);
            detour = climb.into_iter().rev().collect();
        }
        line.extend(short_cut(grid, line[line.len() - 1], route.end()).unwrap_or(detour));
        let mut route = Route::new(route.start());
        route.extend(line);
        depths.sort_unstable();
        let depth = f64::from(depths[depths.len() / 2]) / f64::from(STRAIGHT);
        (depth >= 2.0).then_some(Midline { route, corridor: 2.0 * depth - 1.0 })
    }
}

fn apart(from: Pos, to: Pos) -> usize {
    from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))
}

/// Whether the turn at the second point is sharper than a right angle.
fn turns_back([from, at, to]: [Pos; 3]) -> bool {
    let square = |a: Pos, b: Pos| a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2);
    square(from, to) < square(from, at) + square(at, to)
}

/// The pixels in a straight line, if no wall is in the way.
fn short_cut(grid: &Grid, from: Pos, to: Pos) -> Option<Vec<Pos>> {
    let steps = apart(from, to).max(1);
    let pixel = |step: usize| {
        let between =
            |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
        Pos::new(between(from.row, to.row), between(from.col, to.col))
    };
    let pixels: Vec<Pos> = (0..=steps).map(pixel).collect();
    let is_open = |&[at, next]: &[Pos; 2]| {
        at.toward(next).is_none_or(|way| grid.step(at, way, Moves::Eight).is_some())
    };
    pixels.array_windows().all(is_open).then_some(pixels)
}

#[cfg(test)]
mod tests {
    use maze_core::{
        Options, Query, Solver,
        generate::{Generator, Spec},
    };

    use super::*;

    #[test]
    fn a_midline_joins_the_same_ends_and_enters_no_wall() {
        for (name, seed) in [("caves", 1), ("caves", 2), ("rooms", 3), ("obstacles", 4)] {
            let spec = Spec { seed, ..Spec::new(Generator::named(name).unwrap(), 21, 21) };
            let (small, Query { start, goals }) = spec.generate().unwrap();
            let is_open = |at: Pos| small.is_open(Pos::new(at.row / 5, at.col / 5));
            let grid = Grid::from_fn(small.rows() * 5, small.cols() * 5, is_open).unwrap();
            let [start, goal] = [start, goals[0]].map(|at| Pos::new(at.row * 5, at.col * 5));
            let mut solver = Solver::new(&grid, &Options::default()).unwrap();
            let route = solver.solve(&Query::new(start, goal)).unwrap().into_route().unwrap();

            let clearance = Clearance::of(&Scene::new(&grid).in_pixels()).unwrap();
            let line = clearance.midline(&grid, &route).unwrap().route;
            assert_eq!((line.start(), line.end()), (start, goal));
            let mut steps = line.cells().zip(line.directions());
            assert!(steps.all(|(at, way)| grid.step(at, way, Moves::Eight).is_some()), "{name}");
            let hugging = line.cells().filter(|&at| clearance.depth(at) == STRAIGHT).count();
            assert!(hugging * 10 < line.steps(), "{name}: {hugging} of {}", line.steps());
        }
    }
}
