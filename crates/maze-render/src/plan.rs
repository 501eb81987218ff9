//! Where the cells of any maze lie on a page, for the painter and the player alike.

use maze_core::{Direction, EdgeList, Grid, Pos, Shape};

/// Across, and then down.
type Point = [f64; 2];

/// The room round a level for the arrows at its doors. A graph has more, for names.
const VERGE: f64 = 1.0;
const EDGE: f64 = 5.0;

/// A maze laid out flat, with its levels side by side. A cell holds a circle about 1 across.
///
/// ```
/// let grid = maze_core::Shape::Hex.maze([1, 1, 2], |_| 0)?;
/// let plan = maze_render::Plan::new(&grid);
/// assert_eq!((plan.outline([0, 0].into()).len(), plan.walls(&[]).len()), (6, 11));
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    grid: &'a Grid,
    /// The top left corner of a level in its own terms, and what those are multiplied by.
    corner: Point,
    scale: f64,
    level: Point,
    verge: f64,
    /// From one level to the next, and how many lie in a row.
    stride: Point,
    across: usize,
}

/// The lines of a walk.
#[derive(Default)]
pub struct Trail {
    /// Its stretches, which break at stairs, portals and edges that wrap.
    pub lines: Vec<Vec<Point>>,
    /// Both ends of each jump through a portal.
    pub jumps: Vec<[Point; 2]>,
}

impl<'a> Plan<'a> {
    /// The plan of `grid`. The nodes of a graph that has no centres lie in a row.
    pub fn new(grid: &'a Grid) -> Self {
        let (rows, cols, levels) = (grid.level_rows(), grid.cols(), grid.levels());
        let ([corner, level], scale) = match grid.edges() {
            Some(EdgeList { shape: Some(shape), .. }) => (shape.bounds(rows, cols), 1.0),
            Some(graph) if !graph.centres.is_empty() => spread(graph),
            _ => ([[0.0; 2], [cols as f64, rows as f64]], 1.0),
        };
        let verge = match grid.edges() {
            Some(EdgeList { shape: None, .. }) => 2.5 * VERGE,
            edges if edges.is_some() || levels > 1 => VERGE,
            _ => 0.0,
        };
        let caption = if levels > 1 { 2.5 * lettering(level) } else { 0.0 };
        // Whole numbers keep square cells on the pixels.
        let stride = [level[0] + 2.0 * verge, level[1] + 2.0 * verge + caption];
        let stride = if levels > 1 { stride.map(f64::ceil) } else { stride };
        // The fewest rows that fit a page on its side.
        let page = |across: usize| {
            (across as f64 * stride[0] / 1.6).max(levels.div_ceil(across) as f64 * stride[1]) as u64
        };
        let across = (1..=levels).min_by_key(|&across| page(across)).unwrap_or(1);
        Self { grid, corner, scale, level, verge, stride, across }
    }

    /// Whether `grid` can be drawn, which a graph without centres cannot.
    pub fn exists(grid: &Grid) -> bool {
        grid.edges().is_none_or(|edges| edges.shape.is_some() || !edges.centres.is_empty())
    }

    /// The shape of the cells, unless they are squares or nodes.
    pub fn shape(&self) -> Option<Shape> {
        self.grid.edges()?.shape
    }

    /// The edges of a graph, whose nodes have no outlines and no walls.
    pub fn graph(&self) -> Option<&'a EdgeList> {
        self.grid.edges().filter(|edges| edges.shape.is_none())
    }

    /// The width and the height of it all.
    pub fn size(&self) -> Point {
        let down = self.grid.levels().div_ceil(self.across);
        [self.across as f64 * self.stride[0], down as f64 * self.stride[1]]
    }

    /// The top left corner of a level.
    pub fn origin(&self, level: usize) -> Point {
        let places = [level % self.across, level / self.across];
        [0, 1].map(|axis| self.verge + places[axis] as f64 * self.stride[axis])
    }

    /// The middle of the caption under a level, whose capitals are [`lettering`](Self::lettering) tall.
    pub fn caption(&self, level: usize) -> Point {
        let [left, top] = self.origin(level);
        [left + self.level[0] / 2.0, top + self.level[1] + self.verge + 0.7 * self.lettering()]
    }

    /// The height of a caption.
    pub fn lettering(&self) -> f64 {
        lettering(self.level)
    }

    /// The level of a cell, and its position there.
    pub fn split(&self, at: Pos) -> (usize, Pos) {
        let pitch = self.grid.level_rows() + 1;
        (at.row / pitch, Pos::new(at.row % pitch, at.col))
    }

    fn placed(&self, level: usize, point: Point) -> Point {
        let origin = self.origin(level);
        [0, 1].map(|axis| {
            origin[axis] + (point[axis] / 2.0 - self.corner[axis] / 2.0) * (2.0 * self.scale)
        })
    }

    /// The middle of a cell.
    pub fn centre(&self, at: Pos) -> Point {
        let (level, cell) = self.split(at);
        let node = self.graph().and_then(|graph| graph.centres.get(self.grid.number(at) as usize));
        let own = self.shape().map(|shape| shape.centre(cell)).or(node.copied());
        self.placed(level, own.unwrap_or([cell.col as f64 + 0.5, cell.row as f64 + 0.5]))
    }

    /// The points along one side of a cell. A square's are those of [`Direction::STRAIGHT`].
    fn side(&self, at: Pos, side: usize) -> Vec<Point> {
        let (level, cell) = self.split(at);
        let square = || {
            let corners = [[1, 0], [0, 0], [0, 1], [1, 1], [1, 0]].into_iter().skip(side).take(2);
            let ends = corners.map(|[x, y]| [(cell.col + x) as f64, (cell.row + y) as f64]);
            ends.filter(|_| side < 4).collect()
        };
        let points: Vec<Point> = self.shape().map_or_else(square, |shape| shape.side(cell, side));
        points.into_iter().map(|point| self.placed(level, point)).collect()
    }

    /// Whether a side of a cell is part of the outer wall.
    fn is_rim(&self, at: Pos, side: usize) -> bool {
        let Some(shape) = self.shape() else {
            let beyond = Direction::STRAIGHT.get(side).map(|&way| self.split(at).1.step(way));
            return beyond
                .is_some_and(|to| to.row >= self.grid.level_rows() || to.col >= self.grid.cols());
        };
        shape.neighbour(self.grid, at, side).is_none() && !self.side(at, side).is_empty()
    }

    /// The corners of a cell, in order.
    pub fn outline(&self, at: Pos) -> Vec<Point> {
        (0..Shape::SIDES).flat_map(|side| self.side(at, side).into_iter().skip(1)).collect()
    }

    /// The side by which an endpoint opens to the outside, in a shape or on thin-walled levels.
    pub(crate) fn door(&self, at: Pos) -> Option<usize> {
        let grid = self.grid;
        let sides: &[usize] = match self.shape() {
            Some(Shape::Triangle) => &[0, 2, 1, 3],
            Some(_) => &[0, 3, 1, 2, 4, 5],
            None if grid.is_thin() && grid.levels() > 1 => &[1, 3, 0, 2],
            None => &[],
        };
        sides.iter().copied().find(|&side| self.is_rim(at, side))
    }

    /// The middle of the door that [`walls`](Self::walls) leaves at an endpoint, if it leaves one.
    pub fn doorway(&self, at: Pos) -> Option<Point> {
        Some(self.middle(at, self.door(at)?))
    }

    /// The standing walls of a shape. The outer wall is open at those of `ends` that touch it.
    pub fn walls(&self, ends: &[Pos]) -> Vec<Vec<Point>> {
        let Some(shape) = self.shape() else { return Vec::new() };
        let (passages, mut walls) = (shape.passages(self.grid), Vec::new());
        for at in self.grid.open_cells().ones() {
            let (own, open) =
                (shape.own_sides(self.split(at).1), passages[self.grid.number(at) as usize]);
            let stands = |&side: &usize| match self.is_rim(at, side) {
                true => self.door(at) != Some(side) || !ends.contains(&at),
                false => side < own && open >> side & 1 == 0,
            };
            walls.extend((0..Shape::SIDES).filter(stands).map(|side| self.side(at, side)));
        }
        walls.retain(|wall| !wall.is_empty());
        walls
    }

    /// The lines of a walk through `cells`, which on a plain grid may be only its corners.
    pub fn trail(&self, cells: &[Pos]) -> Trail {
        if self.grid.is_plain() {
            let line = cells.iter().map(|at| [at.col as f64 + 0.5, at.row as f64 + 0.5]);
            return Trail { lines: vec![line.collect()], jumps: Vec::new() };
        }
        let (mut trail, mut before) = (Trail::default(), None);
        let mut line = Vec::from_iter(cells.first().map(|&at| self.centre(at)));
        for &[from, to] in cells.array_windows() {
            let [here, there] = [from, to].map(|at| self.centre(at));
            if let Some(step) = self.step(from, to) {
                // Between two turns of a ring, the line need not visit the centre and come back.
                let is_spur = before != Some(to) && line.iter().nth_back(1) == step.get(1);
                line.truncate(line.len() - usize::from(is_spur));
                line.extend(step.into_iter().skip(1 + usize::from(is_spur)));
            } else if let Some([right, down]) = self.wrapping(from, to) {
                line.push([here[0] + right, here[1] + down]);
                trail.lines.push(line);
                line = vec![[there[0] - right, there[1] - down], there];
            } else {
                let is_stair = from != to && self.split(from).1 == self.split(to).1;
                trail.jumps.extend((!is_stair).then_some([here, there]));
                trail.lines.push(line);
                line = vec![there];
            }
            before = Some(from);
        }
        trail.lines.push(line);
        trail
    }

    /// The line between two cells, unless that is a jump.
    fn step(&self, from: Pos, to: Pos) -> Option<Vec<Point>> {
        let (grid, (level, cell)) = (self.grid, self.split(from));
        let Some(shape) = self.shape() else {
            let is_near = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) <= 1;
            let is_walked = is_near || self.graph().is_some();
            return is_walked.then(|| vec![self.centre(from), self.centre(to)]);
        };
        (0..Shape::SIDES).find(|&side| shape.neighbour(grid, from, side) == Some(to))?;
        let points = shape.step(cell, self.split(to).1);
        Some(points.into_iter().map(|point| self.placed(level, point)).collect())
    }

    /// The middle of the wall between two cells of a shape, if they are neighbours.
    pub(crate) fn between(&self, from: Pos, to: Pos) -> Option<Point> {
        let (shape, [own, other]) = (self.shape()?, [from.max(to), from.min(to)]);
        let side =
            (0..Shape::SIDES).find(|&side| shape.neighbour(self.grid, own, side) == Some(other))?;
        Some(self.middle(own, side))
    }

    fn middle(&self, at: Pos, side: usize) -> Point {
        let side = self.side(at, side);
        let [a, b] = [side[(side.len() - 1) / 2], side[side.len() / 2]];
        [a[0].midpoint(b[0]), a[1].midpoint(b[1])]
    }

    /// The way to the edge, if the step between two cells goes over it.
    pub(crate) fn wrapping(&self, from: Pos, to: Pos) -> Option<Point> {
        let ((level, from), (same, to)) = (self.split(from), self.split(to));
        let half_step = |from: usize, to: usize, len: usize| match (to + len - from) % len {
            0 => Some(0.0),
            1 => Some(0.5),
            apart => (apart == len - 1).then_some(-0.5),
        };
        let right = half_step(from.col, to.col, self.grid.cols())?;
        let down = half_step(from.row, to.row, self.grid.level_rows())?;
        (self.grid.rules().wrap && level == same).then_some([right, down])
    }
}

fn lettering(level: Point) -> f64 {
    (level[0] + 2.0 * VERGE) / 26.0
}

/// The bounds of a graph once its usual edge is [`EDGE`] long, and the scale that makes it so.
fn spread(graph: &EdgeList) -> ([Point; 2], f64) {
    let extreme = |pick: fn(f64, f64) -> f64| {
        [0, 1].map(|axis| graph.centres.iter().map(|at| at[axis]).reduce(pick).unwrap_or(0.0))
    };
    // Halves, since the whole distance between two finite numbers may not be finite.
    let half =
        |a: Point, b: Point| (a[0] / 2.0 - b[0] / 2.0).abs().max((a[1] / 2.0 - b[1] / 2.0).abs());
    let (low, high, nodes) = (extreme(f64::min), extreme(f64::max), graph.centres.len() as f64);
    let ends =
        graph.edges.iter().map(|edge| [edge.from, edge.to].map(|end| graph.centres[end as usize]));
    let mut lengths: Vec<f64> = ends.map(|[from, to]| half(from, to)).collect();
    lengths.sort_unstable_by(f64::total_cmp);
    let extent = half(low, high);
    if extent < 1e-150 {
        return ([low, [0.0; 2]], 0.0);
    }
    let usual = lengths.get(lengths.len() / 2).unwrap_or(&extent);
    let scale = EDGE * (extent / usual).clamp(nodes.sqrt(), nodes) / 2.0 / extent;
    let size = [0, 1].map(|axis| (high[axis] / 2.0 - low[axis] / 2.0) * (2.0 * scale));
    ([low, size], scale)
}
