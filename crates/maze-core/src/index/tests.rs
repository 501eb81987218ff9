//! Small maps never reach the real limits, so these tests set tight ones.

use super::{Hierarchy, Index, Limits, hierarchy::Summit};
use crate::{
    Algorithm, Moves, Options, Pos, Query, Solver,
    generate::{Generator, Spec},
};

#[test]
fn routes_stay_shortest_wherever_preparation_stops() {
    let (mut cores, mut partly_labelled) = (0, 0);
    for seed in 0..48 {
        let name = ["obstacles", "caves", "kruskal", "obstacles"][seed % 4];
        let mut spec = Spec::new(Generator::named(name).unwrap(), 24, 33);
        spec.seed = seed as u64;
        match name {
            "kruskal" => (spec.braid, spec.thin) = (0.8, true),
            "obstacles" => spec.density = Some(0.1 + seed as f64 / 150.0),
            _ => {}
        }
        let grid = spec.generate().unwrap().0;
        let open: Vec<Pos> = grid.open.ones().collect();
        let options =
            Options { moves: [Moves::Four, Moves::Eight][seed / 4 % 2], ..Options::default() };
        let plain = Options { algorithm: Some(Algorithm::named("astar").unwrap()), ..options };

        let mut index = Index::new(&grid, &options).unwrap();
        let contraction = [0, 20_000, 150_000, usize::MAX, usize::MAX][seed % 5];
        let limits = Limits { contraction, labelled: seed, labelling: 9000, spelled: 10 * seed };
        index.hierarchy = Hierarchy::new(&index.subgoals, options.moves, limits);
        match &index.hierarchy.summit {
            Summit::Core(_) => cores += 1,
            Summit::Labelled(labels) => {
                partly_labelled += usize::from(labels.len() < index.subgoals.count())
            }
        }

        let mut solver = index.solver();
        let mut plain = Solver::new(&grid, &plain).unwrap();
        for n in 0..40 {
            let pick = |i: usize| open[(n * 7919 + i * i * 104_729 + n * n * i) % open.len()];
            let query = Query { start: pick(0), goals: (1..2 + n % 3).map(pick).collect() };
            let [got, best] = [&mut solver, &mut plain].map(|solver| solver.solve(&query).unwrap());
            let costs = [&got, &best]
                .map(|solution| solution.route().map(|route| route.cost(&grid, &options)));
            assert_eq!(costs[0], costs[1], "{query:?} with {limits:?} on {grid:?}");
            if let Some(route) = got.route() {
                let mut steps = route.cells().zip(route.directions());
                assert!(steps.all(|(at, way)| grid.step(at, way, options.moves).is_some()));
                assert!(route.start() == query.start && query.goals.contains(&route.end()));
            }
        }
    }
    assert!(cores > 10 && partly_labelled > 10, "{cores} and {partly_labelled}");
}
