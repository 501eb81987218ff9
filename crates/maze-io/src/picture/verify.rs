//! Holds a lattice against the pixels, cell by cell and side by side.

use maze_core::{BitGrid, Direction, Grid, Pos};

use super::{
    evidence::Evidence,
    lattice::Lattice,
    mask::Mask,
    rect::{Pixel, Rect},
};

/// What becomes of a cell or a side that is part wall and part floor.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rigour {
    /// It refutes the lattice.
    Exact,
    /// It refutes the lattice, unless what differs is a speck that parts nothing.
    Tiles,
    /// Likewise, and a letter may stand in a cell.
    Lines,
    /// It is what most of it is.
    Stated,
}

/// What a lattice holds.
pub(super) struct Cells {
    pub(super) lattice: Lattice,
    /// With a thin wall on each closed side between two open cells.
    pub(super) grid: Grid,
    /// How many sides between two open cells are open, and how many are closed.
    sides: [usize; 2],
    /// How many cells of the maze are wall.
    pub(super) solid: usize,
    /// The open cells with an open side to the margin.
    pub(super) doors: Vec<Pos>,
    /// The open cells that touch the margin.
    pub(super) shore: Vec<Pos>,
    /// Something is written in a cell.
    pub(super) has_signs: bool,
}

impl Cells {
    /// Whether some sides are closed. Lines on all of them are squared paper, and no walls.
    pub(super) fn has_thin_walls(&self) -> bool {
        !self.sides.contains(&0)
    }
}

struct Judge<'a> {
    walls: &'a Mask,
    paint: &'a Mask,
    rigour: Rigour,
}

/// The cells of `lattice`, unless any of them or their sides disagrees with the picture.
pub(super) fn cells(evidence: &Evidence, lattice: Lattice, rigour: Rigour) -> Option<Cells> {
    let judge = Judge { walls: &evidence.walls, paint: &evidence.paint, rigour };
    let (Lattice(axes), [rows, cols]) = (lattice, lattice.cells());
    let core = |at: Pixel| {
        Rect::new(axes[0].core(at[0]), axes[1].core(at[1])).overlap(judge.walls.whole())
    };
    let (mut open, mut inside) = (BitGrid::new(rows, cols).ok()?, Mask::new([rows, cols]));
    let mut has_signs = false;
    for at in
        Rect::new(0..rows, 0..cols).pixels().filter(|&at| evidence.is_inside(core(at).centre()))
    {
        let is_open = !judge.is_solid(core(at))?;
        has_signs |= is_open && judge.has_sign(core(at));
        open.set(at.into(), is_open);
        inside.set(at);
    }

    let mut cells = Cells {
        lattice,
        grid: Grid::new(open.clone()),
        solid: inside.count() - open.count(),
        sides: [0; 2],
        doors: Vec::new(),
        shore: Vec::new(),
        has_signs,
    };
    for at in open.ones() {
        use Direction::{Down, Left, Right, Up};
        for (side, axis, is_far) in
            [(Up, 0, false), (Left, 1, false), (Down, 0, true), (Right, 1, true)]
        {
            let line = axes[axis].before(Pixel::from(at)[axis] + usize::from(is_far));
            let (gap, next) = (core(at.into()).with_span(axis, line), at.step(side));
            if !inside.has(next.into()) {
                cells.shore.push(at);
                // An arrow or a word may stand in a door.
                let ways = gap.overlap(evidence.bounds()).lines(1 - axis);
                let free = ways.filter(|&way| judge.walls.count_in(way) == 0).count();
                cells.doors.extend((free * 4 > gap.size()[1 - axis]).then_some(at));
            } else if is_far && open.get(next) {
                let is_closed = judge.is_closed(gap, axis)?;
                cells.sides[usize::from(is_closed)] += 1;
                if is_closed {
                    cells.grid.set_wall(at, side, true);
                }
            }
        }
    }
    cells.doors.dedup();
    cells.shore.dedup();
    Some(cells)
}

impl Judge<'_> {
    /// Paint may hide anything, so beside it the majority decides.
    fn is_excused(&self, area: Rect) -> bool {
        self.rigour == Rigour::Stated
            || self.rigour != Rigour::Exact && self.paint.count_in(area.grown(2)) > 0
    }

    fn is_solid(&self, core: Rect) -> Option<bool> {
        let (walls, area) = (self.walls.count_in(core), core.area());
        if walls == 0 || walls == area {
            return Some(walls > 0);
        }
        let is_solid = walls * 2 > area - self.paint.count_in(core) && walls * 4 >= area;
        let odd = if is_solid { area - walls } else { walls };
        let is_slight = match self.rigour {
            Rigour::Lines if !is_solid => true,
            Rigour::Exact => false,
            _ => odd * 8 <= area,
        };
        let is_odd =
            |line: Rect| self.walls.count_in(line) != if is_solid { line.area() } else { 0 };
        let runs_through = || [0, 1].into_iter().any(|axis| core.lines(axis).all(is_odd));
        (self.is_excused(core) || is_slight && !runs_through()).then_some(is_solid)
    }

    fn has_sign(&self, core: Rect) -> bool {
        let walls = self.walls.count_in(core);
        walls >= 6 && walls * 20 >= core.area() && !self.is_excused(core)
    }

    /// Whether walls stop every straight way along `axis` through the `gap` between two cores.
    fn is_closed(&self, gap: Rect, axis: usize) -> Option<bool> {
        if self.walls.count_in(gap) == 0 {
            return Some(false);
        }
        let (mut stopped, mut free) = (0, 0);
        for way in gap.lines(1 - axis) {
            if self.walls.count_in(way) > 0 {
                stopped += 1;
            } else if self.paint.count_in(way) == 0 {
                free += 1;
            }
        }
        let is_plain = match self.rigour {
            Rigour::Exact => free == 0,
            _ => free * 8 <= stopped || stopped * 2 <= free,
        };
        (is_plain || self.is_excused(gap)).then_some(stopped > free)
    }
}
