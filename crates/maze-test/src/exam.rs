//! Seeded mazes, from small to large, under every option that an algorithm honours.

use maze_core::{Algorithm, Feature, Moves, Options, Order, Turns, Weight};

use crate::{Counterexample, Dice, hold};

/// Holds `algorithm` to its guarantee on the default [`Exam`]. If it fails, this panics with a
/// drawing of the smallest maze found that breaks it.
#[track_caller]
pub fn assert_guarantee(algorithm: &'static Algorithm) {
    if let Err(counterexample) = Exam::default().run(algorithm) {
        panic!("{counterexample}");
    }
}

/// How many mazes to try, and how large.
#[derive(Clone, Copy, Debug)]
pub struct Exam {
    /// How many. The default is 500.
    pub mazes: usize,
    /// The most rows and columns. The default is 10, which even a slow search gets through.
    pub side: usize,
    /// The same seed gives the same mazes.
    pub seed: u64,
}

impl Default for Exam {
    fn default() -> Self {
        Self { mazes: 500, side: 10, seed: 0 }
    }
}

impl Exam {
    /// [Holds](hold) `algorithm` to each maze. Panics if it honours no kind of move.
    pub fn run(&self, algorithm: &'static Algorithm) -> Result<(), Box<Counterexample>> {
        let dice = &mut Dice(self.seed);
        (1..=self.mazes).try_for_each(|number| {
            let side = (self.side * number).div_ceil(self.mazes).max(1);
            let mut grid = dice.grid(side, algorithm.supports(Feature::ThinWalls));
            if algorithm.supports(Feature::Weights) && dice.percent(25) {
                grid = dice.weigh(grid);
            }
            hold(&grid, &dice.query(&grid), &options(algorithm, dice))
        })
    }
}

fn options(algorithm: &'static Algorithm, dice: &mut Dice) -> Options {
    let kinds = [
        (Feature::FourMoves, Moves::Four),
        (Feature::EightMoves, Moves::Eight),
        (Feature::CutCorners, Moves::CutCorners),
    ];
    let kinds = Vec::from_iter(kinds.into_iter().filter(|&(kind, _)| algorithm.supports(kind)));
    assert!(!kinds.is_empty(), "{} honours no kind of move", algorithm.name);
    let (_, moves) = dice.pick(&kinds);
    let quarter = Weight::new(dice.pick(&[0.0, 0.25, 1.0, 3.0, 1000.0])).expect("each is in range");
    let turns = dice.pick(&[Turns::Fewest, Turns::Cost(quarter)]);
    let (order, facing) = (dice.pick(&Vec::from_iter(Order::all())), dice.pick(moves.directions()));

    let mut asks = |feature: Feature| algorithm.supports(feature) && dice.percent(60);
    let turns = if asks(Feature::Turns) { turns } else { Turns::Free };
    let facing =
        asks(if turns == Turns::Free { Feature::Facing } else { Feature::Turns }).then_some(facing);
    Options {
        algorithm: Some(algorithm),
        moves,
        order: asks(Feature::Order).then_some(order),
        turns,
        facing,
    }
}
