//! Recovers the cells of a maze that is drawn on a regular lattice. Every cell and every side is
//! checked against the pixels, and one that is neither wall nor open rejects the lattice.

use std::ops::Range;

use maze_core::{Direction, Grid, Pos};

use super::{
    axis::{self, Axis},
    blobs::Touch,
    mask::Mask,
    rect::Rect,
    tiles, writing,
};
use crate::Placement;

/// Each try reads every pixel.
const MAX_TRIES: usize = 6;
/// A side is open up to this share of ink, and a wall from that one.
const OPEN: f64 = 0.4;
const CLOSED: f64 = 0.85;

pub(super) struct Lattice {
    pub(super) grid: Grid,
    /// In the pixels of the mask.
    pub(super) placement: Placement,
    /// The edge cells of a thin-wall maze whose outer side is open.
    pub(super) gaps: Vec<Pos>,
    /// Whether lines run between all the tiles of a colour.
    pub(super) is_ruled: bool,
    /// Whether the walls are so few that smaller cells may be meant, and no marks show otherwise.
    pub(super) is_sparse: bool,
    /// What stood free in the corridors, too small to be wall: specks, letters and dots.
    pub(super) litter: Mask,
}

impl Lattice {
    fn centres(&self, mark: Rect) -> bool {
        let (at, placement) = (mark.centre(), self.placement);
        let middle = placement.centre(placement.cell(at.into()));
        [0, 1]
            .iter()
            .all(|&axis| (middle[axis] - at[axis] as f64).abs() * 8.0 <= placement.pitch[axis])
    }
}

/// The lattice that `walls` follow within `bounds`. Only a maze that `is_walled` may hold litter
/// larger than specks; in an open field that would be obstacles.
pub(super) fn recover(
    walls: &Mask,
    paint: &Mask,
    marks: &[Rect],
    bounds: Rect,
    is_walled: bool,
) -> Option<Lattice> {
    let [down, across] = [0, 1].map(|axis| axis::candidates(walls, bounds, axis));
    let mut pairs = Vec::new();
    for (i, a) in down.iter().enumerate() {
        for (j, b) in across.iter().enumerate() {
            // Two axes that agree on tiles leave no doubt of it.
            if i > 0 && j > 0 && down[i - 1].is_tiled && across[j - 1].is_tiled {
                continue;
            }
            let stretch = a.pitch.max(b.pitch) / a.pitch.min(b.pitch);
            // Few lines may skip every other cell, so then only square cells are believed.
            let is_alike =
                a.is_tiled == b.is_tiled && (i == j || down[0].is_tiled != across[0].is_tiled);
            let may_stretch =
                is_alike && i.max(j) < 2 && a.count.min(b.count) >= 5 && stretch < 4.1;
            if (stretch < 1.15 || may_stretch)
                && a.count.min(b.count) >= 2
                && a.pitch.max(b.pitch) > 1.01
            {
                pairs.push((i + j, [*a, *b]));
            }
        }
    }
    pairs.sort_by_key(|(rank, _)| *rank);
    let read = |axes: [Axis; 2]| {
        let room = axes[0].room.min(axes[1].room);
        let largest = if is_walled { room * 0.8 } else { (room * 0.25).min(3.0) };
        let mut litter = walls.only(Touch::Corners, |it| (it.bounds.longest() as f64) < largest);
        if is_walled && let Some(words) = writing::among(&walls.without(&litter), &axes) {
            litter = litter.or(&words);
        }
        Reading { walls: &walls.without(&litter), paint, axes, bounds }.lattice(litter, marks)
    };
    let repeating = pairs.into_iter().take(MAX_TRIES).find_map(|(_, axes)| read(axes));
    let tiled = || tiles::fit(walls, bounds, marks);
    match repeating {
        // A few walls may repeat by chance. Then the marks stand off the middles of the cells, or
        // the walls fit square tiles too.
        Some(it) if !it.is_sparse && marks.iter().all(|mark| it.centres(*mark)) => Some(it),
        Some(it) => tiled()
            .filter(|axes| {
                it.is_sparse && is_walled && axes[0].is_tiled || tiles::is_marked(axes, marks)
            })
            .and_then(read)
            .or(Some(it)),
        None => tiled().and_then(read),
    }
}

/// The tiles on `axes`, which a frame showed, or lines before they were rubbed out.
pub(super) fn of_tiles(walls: &Mask, paint: &Mask, axes: [Axis; 2]) -> Option<Lattice> {
    let litter = walls.only(Touch::Corners, |it| {
        (it.bounds.longest() as f64) < axes[0].room.min(axes[1].room) * 0.7
    });
    let reading = Reading { walls: &walls.without(&litter), paint, axes, bounds: walls.whole() };
    Some(Lattice { is_sparse: false, ..reading.lattice(litter, &[])? })
}

/// A count of the sides between cells of one colour, by how much the other colour cuts them.
#[derive(Default)]
struct Sides {
    all: usize,
    cut: usize,
    /// Cut, but not enough for a wall.
    unclear: usize,
    /// A wall with a hole, which is noise unless many have one: then they are narrow doors.
    pierced: usize,
}

impl Sides {
    fn add(&mut self, cut: f64) {
        self.all += 1;
        self.cut += usize::from(cut > OPEN);
        self.unclear += usize::from(cut > OPEN && cut < CLOSED);
        self.pierced += usize::from((CLOSED..1.0).contains(&cut));
    }

    /// No maze has walls on nearly every side: those are the lines of squared paper.
    fn are_ruled(&self) -> bool {
        self.all > 0 && (self.cut - self.unclear - self.pierced) * 5 >= self.all * 4
    }
}

struct Reading<'a> {
    walls: &'a Mask,
    paint: &'a Mask,
    axes: [Axis; 2],
    bounds: Rect,
}

impl Reading<'_> {
    fn lattice(&self, litter: Mask, marks: &[Rect]) -> Option<Lattice> {
        let [rows, cols] = self.axes.map(|it| it.count);
        let mut grid = Grid::from_fn(rows, cols, |_| true).ok()?;
        for at in grid.positions() {
            grid.set_open(at, self.is_open(at)?);
        }
        let (mut thin, floor) = (grid.clone(), self.walls.inverse());
        let (mut seams, mut lines) = (Sides::default(), Sides::default());
        let mut has_lines = false;
        for (at, way) in
            grid.positions().flat_map(|at| [(at, Direction::Down), (at, Direction::Right)])
        {
            let next = at.step(way);
            match [at, next].map(|it| grid.is_open(it)) {
                [false, false] if grid.contains(next) => seams.add(self.cut(&floor, at, way)),
                [true, true] => {
                    let cut = self.cut(self.walls, at, way);
                    // Among tiles, the line round a mark is no wall.
                    if cut > OPEN
                        && self.is_tiled()
                        && (self.is_painted(at) || self.is_painted(next))
                    {
                        continue;
                    }
                    lines.add(cut);
                    if cut >= CLOSED {
                        thin.set_wall(at, way, true);
                        has_lines |= !self.is_painted(at) && !self.is_painted(next);
                    }
                }
                _ => {}
            }
        }
        let open = grid.open_cells().count();
        // Where whole cells are wall, lines that are only beside marks are their halos.
        let is_thin = thin.is_thin() && !lines.are_ruled() && (has_lines || open == rows * cols);
        let is_sound = (lines.are_ruled() || lines.unclear == 0 && lines.pierced * 8 <= lines.cut)
            && (seams.are_ruled() || seams.cut * 10 <= seams.all)
            && open > 0
            && (is_thin || open < rows * cols || tiles::is_marked(&self.axes, marks));
        if !is_sound {
            return None;
        }
        let within = Rect::new(0..rows, 0..cols).shrunk(1);
        let is_few = match is_thin {
            true => lines.cut * 4 < lines.all,
            false => {
                within.pixels().filter(|at| !grid.is_open((*at).into())).count() * 5 < within.area()
            }
        };
        if is_thin && is_few && self.has_hole_for_post(&thin) {
            return None;
        }
        let is_ruled = lines.are_ruled() || seams.are_ruled();
        Some(Lattice {
            is_sparse: (is_few || rows.min(cols) < if is_thin { 4 } else { 7 })
                && !is_ruled
                && !tiles::is_marked(&self.axes, marks),
            gaps: if is_thin { self.gaps(&grid) } else { Vec::new() },
            grid: if is_thin { thin } else { grid },
            placement: Placement {
                origin: self.axes.map(|it| it.origin),
                pitch: self.axes.map(|it| it.pitch),
            },
            is_ruled,
            litter,
        })
    }

    /// Whether a straight wall is open where two cells meet. That is a narrow door in the middle of a
    /// side, and the cells are half their true size.
    fn has_hole_for_post(&self, grid: &Grid) -> bool {
        let is_hole = |at: Pos| {
            let post =
                Rect::new(self.axes[0].line(at.row as isize), self.axes[1].line(at.col as isize));
            let runs_on =
                |side, back| grid.has_wall(at, side) && grid.has_wall(at.step(back), side);
            (runs_on(Direction::Up, Direction::Left) || runs_on(Direction::Left, Direction::Up))
                && self.walls.count_in(post) + self.paint.count_in(post) == 0
        };
        Rect::new(1..grid.rows(), 1..grid.cols()).pixels().map(Pos::from).any(is_hole)
    }

    fn is_tiled(&self) -> bool {
        self.axes.iter().all(|it| it.is_tiled)
    }

    fn core(&self, at: Pos) -> Rect {
        axis::core(&self.axes, at.into()).overlap(self.bounds)
    }

    /// A mark's outline, or its dark fringe in a JPEG, has the colour of the walls.
    fn is_painted(&self, at: Pos) -> bool {
        at.row < self.axes[0].count
            && at.col < self.axes[1].count
            && self.paint.share(self.core(at)) >= 0.2
    }

    /// Whether a cell is clear or solid, if it is either. A thin line across it is neither.
    fn is_open(&self, at: Pos) -> Option<bool> {
        let core = self.core(at);
        match self.walls.share(core) {
            0.0 => Some(true),
            0.8.. => Some(false),
            _ if self.is_painted(at) => Some(true),
            _ => {
                [0, 1].iter().all(|&axis| hit_share(self.walls, core, axis) <= 0.3).then_some(true)
            }
        }
    }

    /// How much of the side between a cell and the next one `ink` closes.
    fn cut(&self, ink: &Mask, at: Pos, way: Direction) -> f64 {
        let (down, right) = way.delta();
        let (axis, cell) = if down == 0 { (1, at.col as isize) } else { (0, at.row as isize) };
        let first = cell.min(cell + down + right);
        let cells = &self.axes[axis];
        let side = |between| self.core(at).with_span(axis, between).overlap(self.bounds);
        if !self.is_painted(at) && !self.is_painted(at.step(way)) {
            return hit_share(
                ink,
                side(cells.core(first).end..cells.core(first + 1).start),
                1 - axis,
            );
        }
        // The outline of a mark may bulge into a doorway, but only a wall reaches its ends.
        let side = side(cells.line(first + 1));
        let Range { start, end } = side.span(1 - axis);
        let is_inked = |at: usize| ink.count_in(side.line(1 - axis, at)) > 0;
        match hit_share(ink, side, 1 - axis) {
            share if share <= OPEN => share,
            // The mark may have bled into the rest of it.
            _ if is_inked(start) && is_inked(end - 1) => 1.0,
            0.6.. if is_inked(start) || is_inked(end - 1) => 1.0,
            _ => 0.0,
        }
    }

    /// A side that is open from end to end was not drawn, or fell off the picture: it is no gap.
    fn gaps(&self, grid: &Grid) -> Vec<Pos> {
        let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        let sides = Rect::new(0..grid.rows(), 0..grid.cols()).sides();
        let of_side = |(side, way): (Rect, Direction)| {
            let is_gap = |at: &Pos| grid.is_open(*at) && self.cut(self.walls, *at, way) < CLOSED;
            let gaps: Vec<Pos> = side.pixels().map(Pos::from).filter(is_gap).collect();
            if gaps.len() == side.area() { Vec::new() } else { gaps }
        };
        sides.into_iter().zip(ways).flat_map(of_side).collect()
    }
}

/// The share of the rows (axis 0) or columns of `rect` that have any `ink`.
fn hit_share(ink: &Mask, rect: Rect, axis: usize) -> f64 {
    let hits = rect.span(axis).filter(|&at| ink.count_in(rect.line(axis, at)) > 0).count();
    hits as f64 / rect.size()[axis].max(1) as f64
}
