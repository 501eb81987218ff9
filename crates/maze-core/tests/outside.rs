//! Nothing that an outside algorithm says is believed.

use maze_core::{Feature::*, *};

fn scripted(name: &str, cells: &'static [[usize; 2]]) -> &'static Algorithm {
    Algorithm::from_fn(
        name,
        "",
        Guarantee::Shortest,
        &[FourMoves, Trace],
        move |_, _, _, report| {
            let route: Vec<Pos> = cells.iter().map(|&cell| cell.into()).collect();
            route.iter().for_each(|&at| report(EventKind::Walk.at(at)));
            Ok(Outcome::Solved(route))
        },
    )
}

fn bend() -> (Grid, Query) {
    (Grid::from_rows(&["..", "#."]).unwrap(), Query::new(Pos::new(0, 0), Pos::new(1, 1)))
}

#[test]
fn an_illegal_route_is_an_error() {
    let (grid, query) = bend();
    let lies: [(&[[usize; 2]], &str); 5] = [
        (&[], "it ends at 0,0, not at a goal"),
        (&[[0, 1], [1, 1]], "it begins at 0,1, not at the start 0,0"),
        (&[[0, 0], [1, 0], [1, 1]], "step 1, down from 0,0, runs into the wall at 1,0"),
        (&[[0, 0], [1, 1]], "step 1, down-right from 0,0, is diagonal, which needs `moves 8`"),
        (&[[0, 0], [usize::MAX, 0]], "step 1, up from 0,0, leaves the maze"),
    ];
    for (cells, why) in lies {
        let options = Options { algorithm: Some(scripted("liar", cells)), ..Options::default() };
        let answer = Solver::new(&grid, &options).unwrap().solve(&query);
        assert_eq!(answer, Err(Error::Failed { algorithm: "liar", why: why.into() }));
    }
}

#[test]
fn a_stray_event_fails_its_own_trial_alone() {
    let (grid, query) = bend();
    let registry = Registry::default().with(scripted("stray", &[[0, 0], [9, 9]])).unwrap();
    let registry = registry.with(scripted("honest", &[[0, 0], [0, 1], [1, 1]])).unwrap();
    let trials: Vec<Trial> =
        registry.compare(&grid, &Options::default(), &query).unwrap().collect();
    let [.., stray, honest] = &trials[..] else { panic!() };
    let why = "stray failed: it reports walk 9,9, which is no open cell";
    assert_eq!((stray.error.as_ref().unwrap().to_string(), stray.score), (why.into(), None));
    assert_eq!(honest.effort, Some(Effort { visited: 3, retreats: 0 }));
}

#[test]
fn a_name_is_free_and_fits_in_a_list() {
    for name in ["DFS", "auto", "", "a,b", "a\nb"] {
        assert!(Registry::default().with(scripted(name, &[])).is_err(), "{name:?}");
    }
}
