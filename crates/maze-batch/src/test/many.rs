//! One program on many mazes: in parallel, with the results in order.

use std::{io, iter};

use maze_core::{
    Pos, Query,
    generate::{Generator, Spec},
    sample::Dice,
};
use maze_io::{Error, Format, Maze, Mazes};

use super::{
    attempt::Tested,
    case::{Case, Handout},
    label::Label,
    tester::{Protocol, Tester},
};
use crate::{Input, Pool, pick::pick};

/// The most rows and columns of the first generated maze, and of the last. Even a search that tries
/// every route gets through the early ones.
const SIDES: [usize; 2] = [3, 24];
/// A few odd mazes cannot be written so that they read back, and give way to the next.
const ROLLS: usize = 16;

/// What a worker made of a file.
enum Opened {
    Tested(Box<io::Result<Tested>>),
    /// Its mazes are to be shared out among the workers.
    Several(Label, Mazes),
}

impl Tester {
    /// Runs the program on each maze and query of `inputs`.
    pub fn test_files(
        &self,
        inputs: impl Iterator<Item = Input> + Send,
        mut sink: impl FnMut(Tested) -> io::Result<()>,
    ) -> io::Result<()> {
        let pool = Pool::new(self.grader.jobs)?;
        let work = |(): &mut (), input: Input| {
            let opened = self.open(input);
            let size = match &opened {
                Opened::Tested(tested) => size(tested),
                Opened::Several(..) => crate::files::pool::BUDGET,
            };
            (opened, size)
        };
        let inputs = inputs.flat_map(|input| input.split(self.grader.index));
        let deliver = |opened: Option<Opened>| match opened {
            None => Ok(()),
            Some(Opened::Tested(tested)) => sink((*tested)?),
            Some(Opened::Several(label, mazes)) => {
                let case = |_, maze: Result<Maze, Error>| self.written(maze?, self.format);
                self.test_each(&pool, &label, mazes.into_iter().flat_map(queries), case, &mut sink)
            }
        };
        pool.map_with(inputs, || (), work, deliver)
    }

    /// Runs the program on `count` mazes that follow from `seed`. They grow, and have loops, ends
    /// anywhere, no border and sometimes no route. A mouse gets contest mazes.
    pub fn test_generated(
        &self,
        count: usize,
        seed: u64,
        sink: impl FnMut(Tested) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut dice = Dice(seed);
        let seeds = iter::repeat_with(|| dice.below(u32::MAX as usize) as u64).take(count);
        let case = |index: usize, seed: u64| {
            let side = SIDES[0] + (SIDES[1] - SIDES[0]) * index / count;
            let mut dice = Dice(seed);
            let mut roll = || self.written(self.sample(side, &mut dice)?, self.format);
            (1..ROLLS).fold(roll(), |case, _| case.or_else(|_| roll()))
        };
        self.test_each(&Pool::new(self.grader.jobs)?, &Label::named("generated"), seeds, case, sink)
    }

    /// A maze with one start and one other goal, which is all that most programs expect.
    fn sample(&self, side: usize, dice: &mut Dice) -> Result<Maze, Error> {
        let rules = ["cost", "radius", "one-way", "wrap", "portal", "stairs", "keys", "collect"];
        self.grader.settings.read.refuse(&rules, "generated mazes have no rules")?;
        let may_be_thin = self.format.is_some_and(|format| format.is_thin());
        let (grid, query) = loop {
            if self.protocol != Protocol::Answer {
                let contest = Spec::new(Generator::named("micromouse")?, 16, 16);
                break Spec { seed: dice.0, thin: true, ..contest }.generate()?;
            }
            let grid = dice.grid(side, may_be_thin);
            let open: Vec<Pos> = grid.open_cells().ones().collect();
            let (start, goal) = (dice.pick(&open), dice.pick(&open));
            if start != goal {
                break (grid, Query::new(start, goal));
            }
        };
        let maze = Maze::new(grid, query, "generated");
        Ok(Maze { moves: self.grader.settings.moves.or(maze.moves)?, ..maze })
    }

    fn test_each<T>(
        &self,
        pool: &Pool,
        label: &Label,
        items: impl Iterator<Item = T> + Send,
        case: impl Fn(usize, T) -> Result<Case, Error> + Sync,
        mut sink: impl FnMut(Tested) -> io::Result<()>,
    ) -> io::Result<()> {
        let work = |(): &mut (), (index, item): (usize, T)| {
            let tested = self.run(label.at(index), case(index, item));
            let size = size(&tested);
            (tested, size)
        };
        let deliver = |done: Option<io::Result<Tested>>| done.map_or(Ok(()), |done| sink(done?));
        pool.map_with(items.enumerate(), || (), work, deliver)
    }

    fn open(&self, input: Input) -> Opened {
        let (grader, label) = (&self.grader, Label::of(&input));
        // Standard input can be loaded only once, and a file that is no maze is best not loaded.
        let piped = input.is_stdin().then(|| input.bytes());
        let mazes = match &piped {
            Some(bytes) => bytes.clone().and_then(|bytes| input.parse(&bytes, &grader.settings)),
            None => input.read(&grader.settings),
        };
        let is_alone = |mazes: &Mazes| {
            mazes.len() == 1 && mazes.iter().flatten().all(|maze| maze.tasks.len() == 1)
        };
        let case = match mazes {
            Ok(mazes) if !is_alone(&mazes) && grader.index.is_none() => {
                return Opened::Several(label, mazes);
            }
            Ok(mazes) if is_alone(&mazes) && self.hands_over(&input) => pick(mazes, grader.index)
                .and_then(|maze| {
                    let path = piped.is_none().then(|| input.path().into());
                    let bytes = piped.unwrap_or_else(|| input.bytes())?;
                    let format = Format::named(maze.format).or_else(|_| Format::named("text"))?;
                    Ok(Case { maze, handout: Handout { bytes, path, format } })
                }),
            mazes => mazes.and_then(|mazes| self.written(pick(mazes, grader.index)?, self.format)),
        };
        Opened::Tested(self.run(label, case).into())
    }

    /// Whether a program can have `input` as it is. The record of a set is no file.
    fn hands_over(&self, input: &Input) -> bool {
        self.format.is_none() && self.protocol == Protocol::Answer && input.index().is_none()
    }
}

fn size(tested: &io::Result<Tested>) -> usize {
    tested.as_ref().map_or(0, Tested::size)
}

/// A maze for each of its queries, made only when it is wanted.
fn queries(mut maze: Result<Maze, Error>) -> impl Iterator<Item = Result<Maze, Error>> {
    let tasks = match &mut maze {
        Ok(maze) => std::mem::take(&mut maze.tasks),
        Err(error) => vec![Err(error.clone())],
    };
    tasks.into_iter().map(move |task| Ok(Maze { tasks: vec![task], ..maze.clone()? }))
}
