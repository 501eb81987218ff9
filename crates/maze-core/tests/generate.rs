//! Holds every generator to what it promises.

mod common;

use std::{collections::HashMap, fmt::Write};

use common::{naive_cost, naive_costs, seeded};
use maze_core::{
    Direction, Grid, Moves, Pos, Query,
    generate::{GENERATORS, Generator, Spec},
};
use proptest::prelude::*;

fn spec(name: &str, rows: usize, cols: usize) -> Spec {
    Spec::new(Generator::named(name).unwrap(), rows, cols)
}

/// A spec for each generator that takes any small size.
fn specs((rows, cols): (usize, usize), seed: u64) -> impl Iterator<Item = Spec> {
    let free = GENERATORS.iter().filter(|it| !it.is_contest());
    free.map(move |it| Spec { seed, ..Spec::new(it, rows, cols) })
}

/// Tiny, ordinary, or as wide as a word of rooms or of blocks.
fn sizes() -> impl Strategy<Value = (usize, usize)> {
    let wide = prop_oneof![31..34usize, 63..66usize];
    prop_oneof![(1..4usize, 1..4usize), (1..20usize, 1..20usize), (1..4usize, wide)]
}

fn degree(grid: &Grid, at: Pos) -> usize {
    grid.neighbours(at, Moves::Four).count()
}

fn edges(grid: &Grid) -> usize {
    grid.positions().map(|at| degree(grid, at)).sum::<usize>() / 2
}

fn is_connected(grid: &Grid, from: Pos) -> bool {
    naive_costs(grid, from, Moves::Four).len() == grid.open_cells().count()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn perfect_generators_make_spanning_trees(size in sizes(), seed: u64) {
        for spec in specs(size, seed).filter(|spec| spec.generator.is_perfect()) {
            let (grid, query) = Spec { thin: true, ..spec }.generate().unwrap();
            prop_assert_eq!(grid.open_cells().count(), size.0 * size.1);
            prop_assert_eq!(edges(&grid), size.0 * size.1 - 1, "{:?}", spec);
            prop_assert!(is_connected(&grid, query.start), "{spec:?}");
        }
    }

    #[test]
    fn blocks_draw_the_same_maze_as_thin_walls(size in sizes(), seed: u64, braid in 0.0..1.0) {
        let spec = Spec { seed, braid, ..spec("kruskal", size.0, size.1) };
        let (thin, _) = Spec { thin: true, ..spec }.generate().unwrap();
        let drawn = Grid::from_fn(2 * size.0 + 1, 2 * size.1 + 1, |at| {
            let room = Pos::new(at.row / 2, at.col / 2);
            match (at.row % 2, at.col % 2) {
                (1, 1) => true,
                (1, _) => !thin.has_wall(room, Direction::Left),
                (_, 1) => !thin.has_wall(room, Direction::Up),
                _ => false,
            }
        });
        let ends = Query::new(Pos::new(1, 1), Pos::new(2 * size.0 - 1, 2 * size.1 - 1));
        prop_assert_eq!(spec.generate().unwrap(), (drawn.unwrap(), ends));
    }

    #[test]
    fn tile_maps_are_solvable_at_any_density(size in sizes(), seed: u64, tenths in 0..=10) {
        for spec in specs(size, seed).filter(|spec| !spec.generator.is_lattice()) {
            let density = spec.generator.density().map(|_| f64::from(tenths) / 10.0);
            let (grid, query) = Spec { density, ..spec }.generate().unwrap();
            prop_assert_eq!((grid.rows(), grid.cols()), size);
            prop_assert!(query.check(&grid).is_ok());
            prop_assert!(naive_cost(&grid, &query, Moves::Four).is_some(), "{spec:?}");
            prop_assert!(spec.generator.name == "obstacles" || is_connected(&grid, query.start));
        }
    }

    #[test]
    fn unsolvable_mazes_have_no_route(size in sizes(), seed: u64, braided: bool) {
        for spec in specs(size, seed) {
            let braid = if braided && spec.generator.can_braid() { 0.7 } else { 0.0 };
            let spec = Spec { braid, thin: spec.generator.is_lattice(), ..spec };
            let (whole, ends) = spec.generate().unwrap();
            let Ok((grid, query)) = (Spec { unsolvable: true, ..spec }).generate() else {
                prop_assert!(naive_cost(&whole, &ends, Moves::Four) < Some(2.0), "{spec:?}");
                continue;
            };
            prop_assert!(query.check(&grid).is_ok() && grid.is_thin() == whole.is_thin());
            prop_assert_eq!(naive_cost(&grid, &query, Moves::Eight), None, "{:?}", spec);
            if spec.generator.is_perfect() && !braided {
                prop_assert_eq!(edges(&grid) + 1, edges(&whole));
            }
        }
    }

    #[test]
    fn a_full_braid_leaves_no_dead_end(size in (2..12usize, 2..12usize), seed: u64) {
        for spec in specs(size, seed).filter(|spec| spec.generator.is_perfect()) {
            let (grid, _) = Spec { braid: 1.0, thin: true, ..spec }.generate().unwrap();
            prop_assert!(grid.positions().all(|at| degree(&grid, at) > 1), "{spec:?}");
        }
    }

    #[test]
    fn micromouse_mazes_keep_the_contest_rules(side in prop_oneof![Just(16), Just(32)], seed: u64) {
        let spec = Spec { seed, thin: true, ..spec("micromouse", side, side) };
        let (grid, Query { start, goals }) = spec.generate().unwrap();
        let exits = |at: Pos| grid.neighbours(at, Moves::Four);
        prop_assert_eq!(start, Pos::new(side - 1, 0));
        prop_assert_eq!(exits(start).collect::<Vec<_>>(), [Pos::new(side - 2, 0)]);
        prop_assert!(is_connected(&grid, start));

        let is_central = |at: &Pos| [at.row, at.col].iter().all(|n| n.div_ceil(2) == side / 4);
        prop_assert_eq!(&goals, &grid.positions().filter(is_central).collect::<Vec<_>>());
        let gates = goals.iter().flat_map(|&at| exits(at)).filter(|at| !is_central(at));
        prop_assert_eq!(gates.count(), 1);

        let has_bare_post = |&at: &Pos| {
            let across = at.step(Direction::DownRight);
            !(grid.has_wall(at, Direction::Right) || grid.has_wall(at, Direction::Down)
                || grid.has_wall(across, Direction::Left) || grid.has_wall(across, Direction::Up))
        };
        prop_assert_eq!(grid.positions().filter(has_bare_post).collect::<Vec<_>>(), [goals[0]]);

        for hand in [Direction::turn_left, Direction::turn_right] {
            let (mut at, mut heading) = (start, Direction::Up);
            for _ in 0..4 * side * side {
                let choices = [hand(heading), heading, hand(heading).opposite(), heading.opposite()];
                heading = choices.into_iter().find(|&way| !grid.has_wall(at, way)).unwrap();
                at = at.step(heading);
                prop_assert!(!goals.contains(&at));
            }
        }
    }
}

/// Pearson's statistic against an even spread over the 192 spanning trees of a 3 x 3 lattice.
fn unevenness(name: &str) -> f64 {
    const TREES: u64 = 192;
    const EACH: u64 = 60;
    let mut seen: HashMap<Grid, f64> = HashMap::new();
    for index in 0..TREES * EACH {
        let (grid, _) = Spec { index, thin: true, ..spec(name, 3, 3) }.generate().unwrap();
        *seen.entry(grid).or_default() += 1.0;
    }
    seen.values().map(|count| count * count / EACH as f64).sum::<f64>() - (TREES * EACH) as f64
}

#[test]
fn wilson_and_aldous_broder_are_uniform_and_kruskal_is_not() {
    // With 191 degrees of freedom, a fair draw passes this once in a thousand.
    const LIMIT: f64 = 257.0;
    assert!(unevenness("wilson") < LIMIT);
    assert!(unevenness("aldous-broder") < LIMIT);
    assert!(unevenness("kruskal") > LIMIT);
}

#[test]
fn the_sets_of_neighbouring_seeds_share_no_maze() {
    let maze = |n: u64| Spec { seed: n / 20, index: n % 20, ..spec("prim", 8, 8) }.generate();
    let mazes: std::collections::HashSet<_> = (0..400).map(|n| maze(n).unwrap()).collect();
    assert_eq!(mazes.len(), 400);
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    let refusals = [
        (spec("prim", 0, 4), "no cells"),
        (spec("prim", usize::MAX, 2), "past the limit"),
        (spec("prim", 20_000, 20_000), "40001 x 40001"),
        (spec("wilson", 1, 10_001), "too long"),
        (spec("aldous-broder", 1025, 1024), "too long"),
        (spec("micromouse", 16, 32), "16x16 or 32x32"),
        (Spec { braid: 0.1, ..spec("micromouse", 16, 16) }, "cannot be braided"),
        (Spec { unsolvable: true, ..spec("micromouse", 16, 16) }, "must be solvable"),
        (Spec { braid: 0.1, ..spec("caves", 9, 9) }, "cannot be braided"),
        (Spec { thin: true, ..spec("rooms", 9, 9) }, "not thin walls"),
        (Spec { density: Some(0.1), ..spec("prim", 9, 9) }, "has no density"),
        (Spec { density: Some(25.0), ..spec("caves", 9, 9) }, "from 0 to 1"),
        (Spec { braid: f64::NAN, ..spec("prim", 9, 9) }, "from 0 to 1"),
        (Spec { unsolvable: true, ..spec("prim", 1, 1) }, "too small"),
    ];
    for (spec, cause) in refusals {
        let message = spec.generate().unwrap_err().to_string();
        assert!(message.contains(cause), "{spec:?}: {message}");
    }
}

fn draw(spec: Spec) -> String {
    let (grid, query) = spec.generate().unwrap();
    let mut text = String::new();
    for at in grid.positions() {
        text.push(match grid.is_open(at) {
            _ if at == query.start => 'S',
            _ if query.goals.contains(&at) => 'E',
            true => '.',
            false => '#',
        });
        text.extend((at.col + 1 == grid.cols()).then_some('\n'));
    }
    text
}

/// A change to one of these snapshots breaks every seed that anyone has written down.
#[test]
fn seeds_give_the_same_mazes_for_ever() {
    for generator in GENERATORS {
        let (rows, cols) = match generator.is_lattice() {
            _ if generator.is_contest() => (16, 16),
            true => (6, 20),
            false => (20, 60),
        };
        let plain = Spec { seed: 1, ..Spec::new(generator, rows, cols) };
        let varied = Spec {
            seed: u64::MAX,
            index: 3,
            braid: if generator.can_braid() { 0.5 } else { 0.0 },
            density: generator.density().map(|_| 0.35),
            unsolvable: !generator.is_contest(),
            ..plain
        };
        let mut text = String::new();
        for spec in [plain, varied] {
            let heading = format!("{spec:?}").replace(", shape: None, levels: 1", "");
            writeln!(text, "{heading}\n{}", draw(spec)).unwrap();
        }
        insta::assert_snapshot!(generator.name, text);
    }
}

#[test]
fn seeds_give_the_same_random_ends_for_ever() {
    let drawn =
        |name: &str| draw(Spec { seed: 1, random_ends: true, min_steps: 16, ..spec(name, 4, 12) });
    insta::assert_snapshot!("random-ends", ["wilson", "obstacles"].map(drawn).join("\n"));
}
