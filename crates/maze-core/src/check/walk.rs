use std::{collections::BTreeSet, fmt, iter};

use crate::{Direction, Error, Grid, Moves, Network, Options, Pos, Route, memory};

/// What somebody says of a maze. Nothing about it need be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// That no route exists.
    NoRoute,
    /// So many steps in each direction, from the start.
    Moves(Vec<(Direction, u64)>),
    /// The row and column of every cell, the start included.
    Cells(Vec<[i64; 2]>),
}

/// An answer, followed for as long as it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// The legal part.
    pub route: Route,
    /// What ended it early, if anything did.
    pub illegal: Option<Illegal>,
}

/// The first step that breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// Which step, from 1. It is 0 for a route that begins in the wrong place.
    pub step: usize,
    /// The last cell that was reached legally, or the start.
    pub from: Pos,
    /// The row and column that the answer goes to.
    pub to: [i64; 2],
    /// The rule that it breaks.
    pub fault: Fault,
}

/// Why a step is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The first cell is not the start.
    WrongStart,
    /// The cell is not next to the one before.
    NotAdjacent,
    /// It leaves the grid.
    OffGrid(Direction),
    /// It enters a blocked cell.
    Blocked(Direction),
    /// It crosses a thin wall.
    ThinWall(Direction),
    /// It is diagonal, under four moves.
    Diagonal(Direction),
    /// It is a diagonal that clips a wall.
    CutsCorner(Direction),
    /// No edge or passage joins the two.
    NoEdge,
    /// It leaves a one-way cell by another way than this.
    OneWay(Direction),
    /// It enters this door, or clips it, without its key.
    Locked(char),
}

impl Answer {
    /// Follows the answer from `start`; `None` if it claims that there is no route.
    ///
    /// A count costs no more than the way to the next wall. So that pacing up and down cannot hang
    /// it either, it fails after 2^24 legal steps, plus 8 for each cell.
    pub fn walk(&self, grid: &Grid, start: Pos, moves: Moves) -> Result<Option<Walk>, Error> {
        let walk = || {
            Ok(Some(match self {
                Self::NoRoute => return Ok(None),
                Self::Moves(_) if grid.edges().is_some() => {
                    return Err(Error::Invalid("directions need square cells".into()));
                }
                Self::Moves(legs) => {
                    let steps = |count: u64| usize::try_from(count).unwrap_or(usize::MAX);
                    let ways =
                        legs.iter().flat_map(|&(way, count)| iter::repeat_n(way, steps(count)));
                    let cells = ways.scan(signed(start), |at, way| {
                        *at = match inside(grid, *at).filter(|_| grid.rules().wrap) {
                            Some(at) => signed(grid.beside(at, way)),
                            None => beside(*at, way),
                        };
                        Some(*at)
                    });
                    follow(grid, start, moves, cells)?
                }
                Self::Cells(cells) => walk_cells(grid, start, moves, cells.iter().copied())?,
            }))
        };
        memory::guarded(walk)
    }
}

impl From<&Route> for Answer {
    fn from(route: &Route) -> Self {
        Self::Cells(memory::collected(route.cells().map(signed)))
    }
}

/// Follows `cells`, of which the first should be `start`.
pub(crate) fn walk_cells(
    grid: &Grid,
    start: Pos,
    moves: Moves,
    mut cells: impl Iterator<Item = [i64; 2]>,
) -> Result<Walk, Error> {
    match cells.next() {
        Some(to) if to != signed(start) => {
            let illegal = Illegal { step: 0, from: start, to, fault: Fault::WrongStart };
            Ok(Walk { route: Route::new(start), illegal: Some(illegal) })
        }
        _ => follow(grid, start, moves, cells),
    }
}

fn follow(
    grid: &Grid,
    start: Pos,
    moves: Moves,
    cells: impl Iterator<Item = [i64; 2]>,
) -> Result<Walk, Error> {
    let limit = (grid.rows() * grid.cols()).saturating_mul(8).saturating_add(1 << 24);
    let network =
        (!grid.is_plain()).then(|| Network::new(grid, &Options { moves, ..Options::default() }));
    let (mut route, mut unlocked) = (Route::new(start), BTreeSet::new());
    for (step, to) in (1..).zip(cells) {
        let from = route.end();
        let taken = match &network {
            None => enter(grid, from, to, moves).map(|next| route.push(next)),
            Some(network) => hop(network, &mut route, &mut unlocked, to, moves),
        };
        if let Err(fault) = taken {
            return Ok(Walk { route, illegal: Some(Illegal { step, from, to, fault }) });
        } else if step > limit {
            let why = format!("the route is past the limit of {limit} steps for this maze");
            return Err(Error::Invalid(why));
        }
    }
    Ok(Walk { route, illegal: None })
}

/// Takes a step in a maze that is not plain, with the doors that are `unlocked` so far.
fn hop(
    network: &Network,
    route: &mut Route,
    unlocked: &mut BTreeSet<char>,
    to: [i64; 2],
    moves: Moves,
) -> Result<(), Fault> {
    let (grid, rules, from) = (network.grid, network.grid.rules(), route.end());
    let key = rules.keys.get(&from).filter(|letter| letter.is_ascii_lowercase());
    unlocked.extend(key.map(char::to_ascii_uppercase));
    let find = |next: Pos| Some((next, network.hop(grid.number(from), grid.number(next))?));
    let Some((next, hop)) = inside(grid, to).and_then(find) else {
        let leads_there = |&way: &Direction| signed(grid.beside(from, way)) == to;
        let way = moves.directions().iter().copied().find(leads_there);
        return Err(match (rules.one_way.get(&from), way) {
            _ if grid.edges().is_some() => Fault::NoEdge,
            (Some(&only), Some(way)) if way != only => Fault::OneWay(only),
            (_, Some(way)) if rules.wrap && !grid.is_open(grid.beside(from, way)) => {
                Fault::Blocked(way)
            }
            (_, Some(way)) if rules.wrap && way.is_diagonal() => Fault::CutsCorner(way),
            _ => enter(grid, from, to, moves).err().unwrap_or(Fault::NotAdjacent),
        });
    };
    let passed = iter::once(next).chain(network.corners(grid.number(from), hop));
    let mut letters = passed.filter_map(|at| rules.keys.get(&at));
    match letters.find(|letter| letter.is_ascii_uppercase() && !unlocked.contains(letter)) {
        Some(&door) => return Err(Fault::Locked(door)),
        None => route.hop(next, hop.way, hop.cost()),
    }
    Ok(())
}

fn enter(grid: &Grid, from: Pos, to: [i64; 2], moves: Moves) -> Result<Pos, Fault> {
    let way = Direction::ALL.into_iter().find(|&way| beside(signed(from), way) == to);
    let way = way.ok_or(Fault::NotAdjacent)?;
    grid.step(from, way, moves).ok_or_else(|| match from.step(way) {
        _ if way.is_diagonal() && moves == Moves::Four => Fault::Diagonal(way),
        next if !grid.contains(next) => Fault::OffGrid(way),
        next if !grid.is_open(next) => Fault::Blocked(way),
        _ if grid.step(from, way, Moves::CutCorners).is_some() => Fault::CutsCorner(way),
        _ => Fault::ThinWall(way),
    })
}

pub(super) fn signed(at: Pos) -> [i64; 2] {
    [at.row as i64, at.col as i64]
}

fn beside([row, col]: [i64; 2], way: Direction) -> [i64; 2] {
    let (down, right) = way.delta();
    [row + down as i64, col + right as i64]
}

fn inside(grid: &Grid, [row, col]: [i64; 2]) -> Option<Pos> {
    Some(Pos::new(row.try_into().ok()?, col.try_into().ok()?)).filter(|&at| grid.contains(at))
}

/// What users call a cell that an answer names, which may be outside `grid`.
pub(super) fn named(grid: Option<&Grid>, at @ [row, col]: [i64; 2]) -> String {
    let place = grid.and_then(|grid| Some(grid.place(inside(grid, at)?).to_string()));
    place.unwrap_or_else(|| format!("{row},{col}"))
}

impl Illegal {
    /// As it prints, but with the [places](Grid::place) of `grid`.
    pub fn on(&self, grid: &Grid) -> String {
        self.words(Some(grid))
    }

    pub(super) fn words(&self, grid: Option<&Grid>) -> String {
        let (step, from, to) = (self.step, named(grid, signed(self.from)), named(grid, self.to));
        let (way, what) = match self.fault {
            Fault::WrongStart => return format!("it begins at {to}, not at the start {from}"),
            Fault::NotAdjacent | Fault::NoEdge if from == to => {
                return format!("step {step} stays at {from}");
            }
            Fault::NotAdjacent => return format!("step {step} jumps from {from} to {to}"),
            Fault::NoEdge => {
                return format!("step {step} goes from {from} to {to}, but no move does");
            }
            Fault::OneWay(way) => {
                return format!("step {step} goes to {to}, but {from} leads only {way}");
            }
            Fault::Locked(door) => {
                return format!("step {step}, to {to}, meets the door {door} without its key");
            }
            Fault::OffGrid(way) => (way, "leaves the maze".into()),
            Fault::Blocked(way) => (way, format!("runs into the wall at {to}")),
            Fault::ThinWall(way) => (way, "crosses a wall".into()),
            Fault::Diagonal(way) => (way, "is diagonal, which needs `moves 8`".into()),
            Fault::CutsCorner(way) => (way, "cuts a corner, which needs `cut-corners`".into()),
        };
        format!("step {step}, {way} from {from}, {what}")
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(None))
    }
}
