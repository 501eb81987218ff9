use super::{
    Dice, GENERATORS, Generator, Mesh, Method, Sizes, ends,
    lattice::{self, Lattice},
    sever::sever,
};
use crate::{BitGrid, Error, Grid, Pos, Query, Shape, memory};

const MAX_LEVELS: usize = 100;

/// Everything that decides a maze.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    /// How to make it.
    pub generator: &'static Generator,
    /// The height: in rooms for a [lattice](Generator::is_lattice), otherwise in tiles.
    pub rows: usize,
    /// The width, counted in the same way.
    pub cols: usize,
    /// The seed of an endless set of mazes.
    pub seed: u64,
    /// Which maze of that set. The sets of different seeds are unrelated.
    pub index: u64,
    /// The chance, from 0 to 1, that a dead end is opened into a loop.
    pub braid: f64,
    /// The chance, from 0 to 1, that a tile starts as rock, in place of the generator's own.
    pub density: Option<f64>,
    /// Whether to wall the start off from the goal.
    pub unsolvable: bool,
    /// Whether a lattice has thin walls, with one cell for each room. Otherwise its walls are
    /// blocks, and `n` rooms take `2n + 1` cells. It is the same maze either way.
    pub thin: bool,
    /// Whether the ends are drawn by lot, in place of the generator's own.
    pub random_ends: bool,
    /// The fewest straight steps that a shortest route may have. A maze that falls short is made
    /// afresh, and one that does not stays the same.
    pub min_steps: usize,
    /// The shape of the rooms, unless they are square. Rings are counted by `rows` and `cols` alike.
    pub shape: Option<Shape>,
    /// How many levels, joined by stairs. Levels and shapes always have thin walls.
    pub levels: usize,
}

impl Spec {
    /// The first solvable, unbraided block maze of seed 0.
    pub fn new(generator: &'static Generator, rows: usize, cols: usize) -> Self {
        let (seed, index, braid, density) = (0, 0, 0.0, None);
        let (unsolvable, thin, random_ends, min_steps) = (false, false, false, 0);
        Self {
            generator,
            rows,
            cols,
            seed,
            index,
            braid,
            density,
            unsolvable,
            thin,
            random_ends,
            min_steps,
            shape: None,
            levels: 1,
        }
    }

    /// Whether it is one level of square cells.
    pub fn is_plain(&self) -> bool {
        self.shape.is_none() && self.levels == 1
    }

    /// The levels, rows and columns that hold the rooms.
    fn size(&self) -> [usize; 3] {
        let widest = |shape: Shape| shape.row_len(self.rows.saturating_sub(1), self.cols);
        [self.levels, self.rows, self.shape.map_or(self.cols, widest)]
    }

    /// Fails, without allocating, on a size or an option that the generator cannot honour.
    pub fn check(&self) -> Result<(), Error> {
        let Self { generator, rows, cols, .. } = *self;
        let refuse = |why: &str| Err(Error::Invalid(format!("{} {why}", generator.name)));
        BitGrid::check_size(rows, cols)?;
        if !self.is_plain() {
            self.check_form()?;
        } else if self.stride() > 1 {
            BitGrid::check_size(2 * rows + 1, 2 * cols + 1)?;
        }
        for (name, share) in [("braid", self.braid), ("density", self.density.unwrap_or(0.0))] {
            if !(0.0..=1.0).contains(&share) {
                return Err(Error::Invalid(format!("{name} must be from 0 to 1, not {share}")));
            }
        }
        let [levels, _, width] = self.size();
        match generator.sizes {
            Sizes::Only(fits, rule) if !fits(levels * rows, width) => refuse(rule),
            _ if self.braid > 0.0 && !generator.can_braid() => refuse("cannot be braided"),
            _ if self.density.is_some() && generator.density().is_none() => {
                refuse("has no density")
            }
            _ if self.thin && !generator.is_lattice() => refuse("makes blocks, not thin walls"),
            _ if self.unsolvable && generator.is_contest() => refuse("mazes must be solvable"),
            _ if self.random_ends && generator.is_contest() => refuse("mazes have fixed ends"),
            _ if self.unsolvable && self.min_steps > 0 => {
                refuse("cannot give an unsolvable maze a route of any length")
            }
            _ if self.least() >= levels * rows * width => {
                let most = (levels * rows * width - 1) * self.stride();
                refuse(&format!("has no room at {rows}x{cols} for a route of over {most} steps"))
            }
            _ => Ok(()),
        }
    }

    fn check_form(&self) -> Result<(), Error> {
        Err(Error::Invalid(match self.shape {
            _ if !(1..=MAX_LEVELS).contains(&self.levels) => {
                format!("`levels` must be from 1 to {MAX_LEVELS}")
            }
            _ if !self.generator.takes_any_lattice() => {
                let able = GENERATORS.iter().filter(|generator| generator.takes_any_lattice());
                let able = Vec::from_iter(able.map(|generator| generator.name)).join(", ");
                format!("{} makes one level of squares; use {able}", self.generator.name)
            }
            Some(Shape::Polar) if self.rows != self.cols => {
                "the `size` of a polar maze is one number: its rings".into()
            }
            Some(Shape::Triangle) if self.cols == 1 && self.rows > 2 => {
                "one column of triangles does not hold together; raise the `size`".into()
            }
            _ => return Shape::check_size(self.size()),
        }))
    }

    /// The maze and its endpoints. Fails as [`check`](Self::check) does, if an unsolvable maze is
    /// too small for a wall between its endpoints, or if [no try](Self::tries) is long enough.
    pub fn generate(&self) -> Result<(Grid, Query), Error> {
        self.check()?;
        let dice = &mut Dice::new(self.seed, self.index);
        memory::guarded(|| {
            for _ in 0..self.tries() {
                if let Some(maze) = self.attempt(dice)? {
                    return Ok(maze);
                }
            }
            let (tries, steps) = (self.tries(), self.min_steps.max(self.least()));
            Err(Error::Invalid(format!(
                "none of {tries} mazes had a route of {steps} or more steps; \
                 lower `min-steps` or raise the `size`"
            )))
        })
    }

    fn attempt(&self, dice: &mut Dice) -> Result<Option<(Grid, Query)>, Error> {
        if let (Method::Tree(_, Some(carve)), false) = (self.generator.method, self.is_plain()) {
            let (mut mesh, usual) = Mesh::new(self.shape, self.size(), dice)?;
            carve(&mut mesh, dice);
            lattice::braid(&mut mesh, self.braid, dice);
            let Some(query) = self.settle(&mut mesh, usual, dice)? else { return Ok(None) };
            return Ok(Some((mesh.into_grid()?, query)));
        }
        let (mut grid, usual) = self.carve(dice)?;
        let Some(query) = self.settle(&mut grid, usual, dice)? else { return Ok(None) };
        Ok(Some(if self.stride() > 1 { lattice::as_blocks(&grid, &query)? } else { (grid, query) }))
    }

    /// How many mazes to make in search of a rare one: as many as take a moment.
    pub fn tries(&self) -> usize {
        const CELLS: usize = 1 << 22;
        (CELLS / self.size().into_iter().fold(1, usize::saturating_mul).max(1)).clamp(10, 20_000)
    }

    /// The steps from one room to the next.
    fn stride(&self) -> usize {
        if self.generator.is_lattice() && !self.thin && self.is_plain() { 2 } else { 1 }
    }

    /// How many rooms or tiles apart the ends must be.
    fn least(&self) -> usize {
        let needs_tile_between = self.unsolvable && !self.generator.is_lattice();
        let drawn = if self.random_ends { 1 + usize::from(needs_tile_between) } else { 0 };
        self.min_steps.div_ceil(self.stride()).max(drawn)
    }

    /// Chooses the ends, if any are far enough apart, and parts them if the maze is to be unsolvable.
    fn settle(
        &self,
        lattice: &mut impl Lattice,
        usual: Query,
        dice: &mut Dice,
    ) -> Result<Option<Query>, Error> {
        let query = match self.least() {
            0 => Some(usual),
            least if self.random_ends => ends::draw(lattice, least, dice),
            least => ends::are_apart(lattice, &usual, least).then_some(usual),
        };
        if let Some(query) = query.as_ref().filter(|_| self.unsolvable) {
            sever(lattice, query.start, query.goals[0], dice)?;
        }
        Ok(query)
    }

    fn carve(&self, dice: &mut Dice) -> Result<(Grid, Query), Error> {
        let Self { generator, rows, cols, .. } = *self;
        let mut grid = match generator.method {
            Method::Tree(..) | Method::Contest(_) => lattice::walled(rows, cols)?,
            Method::Dig(_) => Grid::new(BitGrid::new(rows, cols)?),
            Method::Scatter(usual, _) => {
                Grid::from_fn(rows, cols, |_| !dice.chance(self.density.unwrap_or(usual)))?
            }
        };
        let query = match generator.method {
            Method::Tree(carve, _) => {
                carve(&mut grid, dice);
                lattice::braid(&mut grid, self.braid, dice);
                Query::new(Pos::new(0, 0), Pos::new(rows - 1, cols - 1))
            }
            Method::Contest(carve) => carve(&mut grid, dice),
            Method::Dig(dig) => dig(&mut grid, self.braid, dice)?,
            Method::Scatter(_, clear) => clear(&mut grid),
        };
        Ok((grid, query))
    }
}
