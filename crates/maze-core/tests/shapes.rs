//! Holds the generators to their promises on shapes and levels.

mod common;

use std::collections::{HashMap, VecDeque};

use common::seeded;
use maze_core::{
    Grid, Moves, Pos, Shape,
    generate::{GENERATORS, Generator, Spec},
};
use proptest::{prelude::*, sample::select};

/// Each passage and stair, both ways.
fn passages(grid: &Grid) -> Vec<[Pos; 2]> {
    let edges = grid.edges().into_iter().flat_map(|list| &list.edges);
    let edges = edges.map(|edge| [edge.from, edge.to].map(|end| grid.numbered(end)));
    let stairs = grid.rules().stairs.iter();
    let stairs = stairs.map(|&at| [at, Pos::new(at.row + grid.level_rows() + 1, at.col)]);
    let squares = grid.positions().filter(|_| grid.edges().is_none());
    let sides = squares.flat_map(|at| grid.neighbours(at, Moves::Four).map(move |to| [at, to]));
    edges.chain(stairs).flat_map(|[a, b]| [[a, b], [b, a]]).chain(sides).collect()
}

fn distances(grid: &Grid, start: Pos) -> HashMap<Pos, usize> {
    let (all, mut known) = (passages(grid), HashMap::from([(start, 0)]));
    let mut queue = VecDeque::from([start]);
    while let Some(at) = queue.pop_front() {
        let steps = known[&at] + 1;
        for &[_, to] in all.iter().filter(|passage| passage[0] == at) {
            known.entry(to).or_insert_with(|| (queue.push_back(to), steps).1);
        }
    }
    known
}

fn specs() -> impl Strategy<Value = Spec> {
    let able = Vec::from_iter(GENERATORS.iter().copied().filter(|it| it.takes_any_lattice()));
    let shapes = select(Vec::from_iter(Shape::ALL.map(Some).into_iter().chain([None])));
    (select(able), shapes, 1..4usize, 1..7usize, 2..8usize, any::<u64>()).prop_map(
        |(generator, shape, levels, rows, cols, seed)| {
            let cols = if shape == Some(Shape::Polar) { rows } else { cols };
            Spec { shape, levels, seed, thin: true, ..Spec::new(generator, rows, cols) }
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_lattice_gets_a_spanning_tree(spec in specs()) {
        let (grid, query) = spec.generate()?;
        let rooms = grid.open_cells().count();
        prop_assert_eq!(distances(&grid, query.start).len(), rooms);
        prop_assert_eq!(passages(&grid).len(), 2 * (rooms - 1));
        prop_assert!(grid.is_open(query.goals[0]) && grid.levels() == spec.levels);
    }

    #[test]
    fn options_are_honoured(spec in specs().prop_filter("room", |spec| spec.rows > 2)) {
        let steps = |spec: Spec| {
            let (grid, query) = spec.generate().unwrap();
            distances(&grid, query.start).get(&query.goals[0]).copied()
        };
        prop_assert_eq!(steps(Spec { unsolvable: true, braid: 0.5, ..spec }), None);
        let far = Spec { random_ends: true, min_steps: 4, ..spec };
        prop_assert!(steps(far) >= Some(4));
        if spec.shape != Some(Shape::Triangle) {
            let (grid, _) = Spec { braid: 1.0, ..spec }.generate()?;
            let all = passages(&grid);
            let exits = |at: Pos| all.iter().filter(|passage| passage[0] == at).count();
            prop_assert!(grid.open_cells().ones().all(|at| exits(at) > 1));
        }
    }
}

#[test]
fn neighbours_share_a_wall_that_one_of_them_owns() {
    for shape in Shape::ALL {
        let grid = shape.maze([1, 8, 5], |_| 0).unwrap();
        let beside = |at: Pos, side: usize| shape.neighbour(&grid, at, side);
        for at in grid.open_cells().ones() {
            for (side, next) in (0..Shape::SIDES).filter_map(|it| Some((it, beside(at, it)?))) {
                let back = (0..Shape::SIDES).find(|&back| beside(next, back) == Some(at)).unwrap();
                assert_ne!(side < shape.own_sides(at), back < shape.own_sides(next));
                let border = Vec::from_iter((0..Shape::SIDES).flat_map(|it| shape.side(next, it)));
                let wall = shape.side(at, side);
                let is_shared = [wall.first(), wall.last()]
                    .map(|end| border.contains(end.unwrap_or(&[0.0; 2])));
                assert!(side >= shape.own_sides(at) || is_shared == [true; 2], "{shape:?} {at}");
            }
        }
    }
    let [x, y] = Shape::Polar.centre(Pos::new(1, 0));
    assert!((x - 0.75).abs() + (y + 0.75 * 3f64.sqrt()).abs() < 1e-12);
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    let hex = Spec { shape: Some(Shape::Hex), ..Spec::new(GENERATORS[0], 4, 1) };
    let refusals = [
        (Spec { generator: Generator::named("eller").unwrap(), ..hex }, "one level of squares"),
        (Spec { shape: Some(Shape::Polar), ..hex }, "one number"),
        (Spec { shape: Some(Shape::Triangle), ..hex }, "one column"),
        (Spec { levels: 0, ..hex }, "from 1 to 100"),
        (Spec { rows: 3000, cols: 3000, ..hex }, "2^22"),
    ];
    for (spec, cause) in refusals {
        assert!(spec.check().unwrap_err().to_string().contains(cause), "{cause}");
    }
}
