//! The grid that a picture's walls make: the cells of a lattice, or else the pixels.

use maze_core::{Grid, Pos};

use super::{
    axis::Axis,
    blobs::Touch,
    lattice::{self, Lattice},
    mask::Mask,
    outline::Outline,
    rect::{Pixel, Rect, apart},
    walls::Walls,
};
use crate::{Error, Placement};

pub(super) struct Board {
    pub(super) grid: Grid,
    /// In the pixels of the masks.
    pub(super) placement: Placement,
    pub(super) gaps: Vec<Pos>,
    pub(super) is_ruled: bool,
    pub(super) is_sparse: bool,
    /// What stood free in the corridors of a lattice, and is not wall.
    pub(super) litter: Option<Mask>,
}

impl Board {
    /// The tiles that were `ruled` or plotted, or else the lattice in `bounds`, if the walls follow one.
    pub(super) fn of_lattice(
        walls: &Walls,
        bounds: Rect,
        outline: Option<&Outline>,
        ruled: Option<[Axis; 2]>,
    ) -> Option<Self> {
        let recovered = || {
            let ink = outline.map_or(&walls.mask, |it| &it.walls);
            lattice::recover(
                &ink.without(&walls.rings()),
                &walls.paint,
                &walls.tokens,
                bounds,
                outline.is_some(),
            )
        };
        let Lattice { grid, placement, gaps, is_ruled, is_sparse, litter } = ruled
            .and_then(|it| lattice::of_tiles(&walls.mask, &walls.paint, it))
            .or_else(recovered)?;
        let mut board = Self { grid, placement, gaps, is_ruled, is_sparse, litter: Some(litter) };
        if let Some(Outline { bounds, .. }) =
            outline.filter(|_| ruled.is_some() && !board.grid.is_thin())
        {
            board.crop(board.cells_under(bounds.shrunk(2)));
        }
        match outline {
            Some(outline) if !board.fills(outline) => board.keep_inside(outline),
            None if is_ruled => board.cut_margin(),
            _ => {}
        }
        Some(board.with_stubs())
    }

    /// The pixels of `floor`, with the `doors` of a maze that stands in a margin.
    pub(super) fn of_pixels(floor: &Mask, doors: &[Pixel]) -> Result<Self, Error> {
        let (grid, gaps) =
            (Grid::new(floor.to_bits()?), doors.iter().copied().map(Pos::from).collect());
        Ok(Self {
            grid,
            placement: Placement::PIXELS,
            gaps,
            is_ruled: false,
            is_sparse: false,
            litter: None,
        })
    }

    pub(super) fn is_lattice(&self) -> bool {
        self.litter.is_some()
    }

    pub(super) fn middle(&self, cell: Pos) -> Pixel {
        self.placement.centre(cell).map(|it| it as usize)
    }

    /// The cell under a pixel, or the nearest at the edge.
    pub(super) fn cell(&self, at: Pixel) -> Pos {
        let Pos { row, col } = self.placement.cell(at.into());
        Pos::new(row.min(self.grid.rows() - 1), col.min(self.grid.cols() - 1))
    }

    fn cells_under(&self, pixels: Rect) -> Rect {
        let [first, last] = [pixels.start, pixels.end].map(|at| self.cell(at));
        Rect::new(first.row..last.row + 1, first.col..last.col + 1)
    }

    /// The open cell that a door leads into.
    pub(super) fn behind(&self, door: Pixel) -> Pos {
        let Pos { row, col } = self.cell(door);
        let around = Rect::new(row..row + 1, col..col + 1).grown(1).pixels().map(Pos::from);
        let open = around.filter(|at| self.grid.is_open(*at));
        open.min_by_key(|at| apart(self.middle(*at), door)).unwrap_or(Pos::new(row, col))
    }

    /// `paint` without the faint lines that it rules between all the cells, if it does.
    pub(super) fn without_ruling(&self, paint: &Mask) -> Option<Mask> {
        let Placement { origin, pitch } = self.placement;
        let is_on_line = |axis: usize, at: usize| {
            let place = (at as f64 + 0.5 - origin[axis]) / pitch[axis];
            (place - place.round()).abs() * pitch[axis] <= 2.0
        };
        let is_thin = self.grid.is_thin() && pitch[0] >= 12.0;
        let least = (self.grid.rows() * self.grid.cols()) as f64 * pitch[0] / 2.0;
        if !is_thin || (paint.count() as f64) < least {
            return None;
        }
        // A route only crosses the lines, and lies between them too.
        let rest = Mask::from_fn(paint.size(), |at| {
            paint.has(at) && !is_on_line(0, at[0]) && !is_on_line(1, at[1])
        });
        let ruled = paint.count() - rest.count();
        (ruled as f64 >= least && ruled > rest.count()).then_some(rest)
    }

    pub(super) fn wall_cells(&self) -> Mask {
        Mask::from_bits(self.grid.open_cells()).inverse()
    }

    /// The outer wall may be too thin to reach the middle of its tiles.
    fn is_inside(&self, cell: Pos, outline: &Outline) -> bool {
        let (at, Rect { start, end }) = (self.middle(cell), outline.bounds);
        let nearest = [0, 1].map(|axis| at[axis].clamp(start[axis], end[axis] - 1));
        outline.inside.has(nearest) && self.cell(nearest) == cell
    }

    fn fills(&self, outline: &Outline) -> bool {
        // A wide door lets the margin in as far as its own cell.
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let is_on_edge = |at: &Pos| !Rect::new(0..rows, 0..cols).shrunk(1).contains((*at).into());
        let outside = || self.grid.positions().filter(|at| !self.is_inside(*at, outline));
        outside().all(|at| is_on_edge(&at)) && outside().count() <= outline.doors.len().max(1) * 2
    }

    fn keep_inside(&mut self, outline: &Outline) {
        for at in self.grid.positions() {
            if !self.is_inside(at, outline) {
                self.grid.set_open(at, false);
            }
        }
        self.gaps = outline.doors.iter().map(|door| self.behind(*door)).collect();
    }

    /// Tiles that stand apart show their outer wall only once they are cells.
    fn cut_margin(&mut self) {
        let walls = self.wall_cells();
        if let Some(rect) = walls.bounds().filter(|it| walls.edge_share(*it) >= 0.75) {
            self.crop(rect);
        }
    }

    /// Keeps the tiles that hold what is `drawn`, if the picture starts in the middle of a tile. Then
    /// it has a margin in the colour of the floor.
    pub(super) fn cut_page(&mut self, drawn: Rect) {
        let Placement { origin, pitch } = self.placement;
        let is_astray =
            |axis: usize| (0.15..0.85).contains(&(origin[axis] / pitch[axis]).rem_euclid(1.0));
        if !self.grid.is_thin() && (is_astray(0) || is_astray(1)) {
            self.crop(self.cells_under(drawn.shrunk(pitch[0] as usize / 8 + 1)));
        }
    }

    /// Keeps the tiles in `rect`.
    fn crop(&mut self, rect: Rect) {
        if let Ok(open) = Mask::from_bits(self.grid.open_cells()).cropped(rect).to_bits() {
            let Placement { origin, pitch } = &mut self.placement;
            *origin = [0, 1].map(|axis| origin[axis] + rect.start[axis] as f64 * pitch[axis]);
            self.grid = Grid::new(open);
        }
    }

    /// On a page in the colour of the walls, the doors are two stubs that poke out of the corridors.
    pub(super) fn with_stubs(mut self) -> Self {
        if self.grid.is_thin() || !self.gaps.is_empty() {
            return self;
        }
        let open = Mask::from_bits(self.grid.open_cells());
        let Some(bounds) = open.bounds().filter(|it| open.whole().shrunk(1).covers(*it)) else {
            return self;
        };
        let narrow: Vec<Rect> =
            bounds.sides().into_iter().filter(|side| open.share(*side) < 0.3).collect();
        let stubs = narrow.iter().flat_map(|side| open.within(*side).blobs(Touch::Sides).take(3));
        let stubs: Vec<Pos> = stubs.map(|stub| stub.bounds.centre().into()).collect();
        if stubs.len() == 2 {
            self.gaps = stubs;
        }
        self
    }
}
