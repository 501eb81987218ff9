//! Refuses each large allocation in turn. One that is not fallible would abort this test.
#![allow(unsafe_code)]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    fmt::Debug,
    ptr,
};

use maze_core::{
    check::{Answer, check},
    generate::{GENERATORS, Generator, Spec},
    memory::guarded,
    stats::{Graph, ShortestRoutes},
    *,
};

/// More than any buffer of a fixed size, and less than a bit for each cell of the mazes here.
const LARGE: usize = 4097;

thread_local! {
    /// How many more large allocations succeed.
    static ALLOWED: Cell<usize> = const { Cell::new(usize::MAX) };
}

struct Miser;

// SAFETY: it passes each call on to the system's allocator, or reports failure.
unsafe impl GlobalAlloc for Miser {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() >= LARGE && ALLOWED.replace(ALLOWED.get().saturating_sub(1)) == 0 {
            return ptr::null_mut();
        }
        // SAFETY: the caller's promises are the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block came from the system's allocator.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static MISER: Miser = Miser;

/// Allows `work` more and more until it succeeds, with the answer that it gives in plenty.
#[track_caller]
fn starve<T: PartialEq + Debug>(mut work: impl FnMut() -> Result<T, Error>) {
    for allowed in 0.. {
        ALLOWED.set(allowed);
        let result = work();
        ALLOWED.set(usize::MAX);
        if result != Err(Error::OutOfMemory) {
            assert!(allowed > 0 && result.is_ok(), "{allowed}: {result:?}");
            return assert_eq!(result, work());
        }
    }
}

fn maze(generator: &str, side: usize, thin: bool) -> (Grid, Query) {
    let generator = Generator::named(generator).unwrap();
    Spec { thin, ..Spec::new(generator, side, side) }.generate().unwrap()
}

#[test]
fn a_solver_fails_and_then_answers_rightly() {
    let turning = Options { turns: Turns::Fewest, ..Options::default() };
    let named =
        ALGORITHMS.iter().map(|&own| Options { algorithm: Some(own), ..Options::default() });
    for (grid, query) in
        [maze("backtracker", 92, false), maze("caves", 185, false), maze("prim", 185, true)]
    {
        for mut solver in
            named.clone().chain([turning]).flat_map(|options| Solver::new(&grid, &options))
        {
            starve(|| solver.solve(&query));
        }
    }
}

#[test]
fn every_generator_fails_cleanly() {
    for &generator in GENERATORS.iter().filter(|generator| !generator.is_contest()) {
        let side = if generator.is_lattice() { 92 } else { 185 };
        starve(|| Spec { unsolvable: true, ..Spec::new(generator, side, side) }.generate());
    }
}

#[test]
fn so_does_every_other_job() {
    let ((grid, query), options) = (maze("backtracker", 92, false), Options::default());
    let route = Solver::new(&grid, &options).unwrap().solve(&query).unwrap().into_route().unwrap();
    let answer = Answer::from(&route);
    starve(|| Index::new(&grid, &options)?.solver().solve(&query));
    starve(|| closest(&grid, &options, &query));
    starve(|| check(&grid, &query, &options, &answer));
    starve(|| Ok(Distances::new(&grid, query.start, Moves::Four)?.get(query.goals[0])));
    starve(|| ShortestRoutes::of(&grid, &query, Moves::Four));
    starve(|| guarded(|| Ok(Graph::of(&grid, Moves::Four))));
    starve(|| guarded(|| Ok(Grid::thin(200, 200)?.with_weights(|_| Weight::ONE).clone())));
    starve(|| {
        let walker = Options { algorithm: Algorithm::named("tremaux").ok(), ..options };
        let trial = compare(&grid, &walker, &query)?.next().unwrap();
        trial.error.map_or(Ok(trial.effort), Err)
    });
}
