use std::fmt;

use crate::{Direction, Grid, Moves, Network, Options, Pos, Space, Weight, memory};

/// A 128-bit hash of a maze's walls and weights, the same on every platform and in every release.
///
/// It ignores what differs between two files of one maze: the endpoints, the outer wall and the
/// doors in it, and whether walls are thin or drawn as blocks. It is no defence against a forger.
///
/// ```
/// use maze_core::{Grid, stats::Fingerprint};
///
/// let (thin, blocks) = (Grid::thin(1, 2)?, Grid::from_rows(&["#.###", "#...#", "#####"])?);
/// assert_eq!(Fingerprint::of(&thin), Fingerprint::of(&blocks));
///
/// let upright = Grid::thin(2, 1)?;
/// assert_ne!(Fingerprint::of(&thin), Fingerprint::of(&upright));
/// assert_eq!(Fingerprint::up_to_symmetry(&thin), Fingerprint::up_to_symmetry(&upright));
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u128);

impl Fingerprint {
    /// The hash of the maze as it lies.
    pub fn of(grid: &Grid) -> Self {
        Self::least::<1>(grid)
    }

    /// A hash that the maze shares with its rotations and reflections, if it is a plain grid.
    pub fn up_to_symmetry(grid: &Grid) -> Self {
        Self::least::<8>(grid)
    }

    /// The least hash among the first `VIEWS` ways to turn the maze over. A hash is a sum over the
    /// open tiles, so one pass in any order serves every view.
    fn least<const VIEWS: usize>(grid: &Grid) -> Self {
        if !grid.is_plain() {
            return Self::of_network(grid);
        }
        let (mut top, mut left, mut bottom, mut right) = (usize::MAX, usize::MAX, 0, 0);
        for_each_tile(grid, |Pos { row, col }, _| {
            (top, left, bottom, right) =
                (top.min(row), left.min(col), bottom.max(row), right.max(col));
        });
        let mut sums = [0u128; VIEWS];
        for_each_tile(grid, |Pos { row, col }, weight| {
            let weight = u128::from(weight.to_f64().to_bits());
            for (view, sum) in sums.iter_mut().enumerate() {
                let down = if view & 1 == 0 { row - top } else { bottom - row } as u128;
                let across = if view & 2 == 0 { col - left } else { right - col } as u128;
                let place = if view & 4 == 0 { down << 32 | across } else { across << 32 | down };
                *sum = sum.wrapping_add(scramble(place << 64 | weight));
            }
        });
        Self(sums.into_iter().fold(u128::MAX, u128::min))
    }

    /// A sum over its places, moves and marks, so that the order of a file's edges does not matter.
    fn of_network(grid: &Grid) -> Self {
        let hash = |parts: &[u128]| parts.iter().fold(1, |hash, part| scramble(hash ^ part));
        let name = |at: Pos| {
            let letters = grid.place(at).to_string().into_bytes();
            letters.into_iter().fold(1, |hash, letter| scramble(hash ^ u128::from(letter)))
        };
        let (names, rules) = (memory::collected(grid.positions().map(name)), grid.rules());
        let network = &Network::new(grid, &Options::default());
        let node = |node: u32| {
            let (at, own) = (grid.numbered(node), names[node as usize]);
            let letter = rules.keys.get(&at).map_or(0, |&letter| letter.into());
            let moves =
                network.neighbours(node).map(|(to, cost)| hash(&[names[to as usize], cost.0]));
            hash(&[
                own,
                letter,
                rules.collect.contains(&at).into(),
                moves.fold(0, u128::wrapping_add),
            ])
        };
        Self(network.nodes().map(node).fold(0, u128::wrapping_add))
    }
}

/// Visits the open tiles of the maze as it is drawn in blocks, without the doors in its outer wall.
fn for_each_tile(grid: &Grid, mut visit: impl FnMut(Pos, Weight)) {
    let has_doors = !grid.is_thin() && is_drawn_lattice(grid);
    let is_inside =
        |at: Pos| (1..grid.rows() - 1).contains(&at.row) && (1..grid.cols() - 1).contains(&at.col);
    for at in grid.open.ones().filter(|&at| !has_doors || is_inside(at)) {
        let tile = if grid.is_thin() { Pos::new(2 * at.row, 2 * at.col) } else { at };
        visit(tile, grid.weight(at));
        for way in [Direction::Right, Direction::Down] {
            if grid.is_thin() && grid.step(at, way, Moves::Four).is_some() {
                visit(tile.step(way), Weight::ONE);
            }
        }
    }
}

/// Whether a block maze has a post wherever a drawing of thin walls would.
fn is_drawn_lattice(grid: &Grid) -> bool {
    const EVEN_COLUMNS: u64 = u64::MAX / 3;
    let has_posts = |row: usize| grid.open.row(row).all(|word| word & EVEN_COLUMNS == 0);
    [grid.rows(), grid.cols()].iter().all(|&side| side > 1 && side % 2 == 1)
        && (0..grid.rows()).step_by(2).all(has_posts)
}

/// A one-to-one map in which every bit of the key moves about half the bits of the result.
#[inline]
fn scramble(key: u128) -> u128 {
    /// 2^128 over the golden ratio, made odd.
    const FACTOR: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    let fold = |bits: u128| bits ^ bits >> 64;
    fold((0..3).fold(key, |bits, _| fold(bits).wrapping_mul(FACTOR)))
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}
