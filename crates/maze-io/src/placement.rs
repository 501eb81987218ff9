use maze_core::{Grid, Pos};

use crate::{Endpoint, Error};

/// Where the cells of a grid lie in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The pixels above and to the left of cell 0,0.
    pub origin: [f64; 2],
    /// The height and width of a cell in pixels.
    pub pitch: [f64; 2],
}

impl Placement {
    /// The pixels are the cells.
    pub const PIXELS: Self = Self { origin: [0.0; 2], pitch: [1.0; 2] };

    /// The pixels that one step spans.
    pub fn scale(&self) -> f64 {
        ((self.pitch[0] + self.pitch[1]) * 50.0).round() / 100.0
    }

    /// The middle of `cell`, in pixels from the picture's top and left edges.
    pub fn centre(&self, cell: Pos) -> [f64; 2] {
        let cell = <[usize; 2]>::from(cell);
        [0, 1].map(|axis| self.origin[axis] + (cell[axis] as f64 + 0.5) * self.pitch[axis])
    }

    /// The cell under `pixel`. One above or left of the grid gets the first row or column.
    pub(crate) fn cell(&self, pixel: Pos) -> Pos {
        self.in_cells(pixel).map(|cells| cells as usize).into()
    }

    /// The cell of `grid` under `pixel`, unless that is in the margin or off the picture.
    pub fn cell_of(&self, grid: &Grid, pixel: Pos) -> Option<Pos> {
        let is_before = self.in_cells(pixel).iter().any(|&cells| cells < 0.0);
        Some(self.cell(pixel)).filter(|&cell| !is_before && grid.contains(cell))
    }

    fn in_cells(&self, pixel: Pos) -> [f64; 2] {
        let pixel = <[usize; 2]>::from(pixel);
        [0, 1].map(|axis| (pixel[axis] as f64 + 0.5 - self.origin[axis]) / self.pitch[axis])
    }
}

/// Where the cells of a robot's map lie in the world, whose y runs up the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The side of a cell in metres.
    pub resolution: f64,
    /// The x and y of the bottom left corner, and the map's turn about it in radians.
    pub origin: [f64; 3],
}

impl Frame {
    pub(crate) fn needed(frame: Option<Self>) -> Result<Self, Error> {
        frame.ok_or_else(|| {
            Error::usage("metres need the YAML of a ROS map, with its resolution and origin")
        })
    }

    /// The x and y of the middle of `cell`, to a micrometre.
    pub fn point(&self, grid: &Grid, cell: Pos) -> [f64; 2] {
        let [x, y, yaw] = self.origin;
        let cells = [cell.col as f64 + 0.5, (grid.rows() - cell.row) as f64 - 0.5];
        let [right, up] = turned(cells, yaw).map(|cells| cells * self.resolution);
        [x + right, y + up].map(to_millionths)
    }

    /// The metres along `cells`, each of which is one move from the last.
    pub fn length(&self, cells: &[Pos]) -> f64 {
        let is_diagonal = |[a, b]: &&[Pos; 2]| a.row != b.row && a.col != b.col;
        let diagonals = cells.array_windows().filter(is_diagonal).count() as f64;
        let straight = cells.array_windows::<2>().len() as f64 - diagonals;
        to_millionths((straight + diagonals * std::f64::consts::SQRT_2) * self.resolution)
    }

    /// The cell that holds a point or, if none does, the points of two opposite corners.
    pub(crate) fn cell(&self, grid: &Grid, [x, y]: [f64; 2]) -> Result<Pos, [Endpoint; 2]> {
        let [left, bottom, yaw] = self.origin;
        // The margin keeps a point on the side of a cell from falling short of it.
        let [col, up] = turned([x - left, y - bottom], -yaw)
            .map(|metres| (metres / self.resolution + 1e-4).floor());
        let (rows, cols) = (grid.rows(), grid.cols());
        if (0.0..cols as f64).contains(&col) && (0.0..rows as f64).contains(&up) {
            return Ok(Pos::new(rows - 1 - up as usize, col as usize));
        }
        Err([[rows - 1, 0], [0, cols - 1]].map(|at| Endpoint::Metres(self.point(grid, at.into()))))
    }
}

fn turned([x, y]: [f64; 2], angle: f64) -> [f64; 2] {
    let (sin, cos) = libm::sincos(angle);
    [x * cos - y * sin, x * sin + y * cos]
}

/// Adding zero turns -0 into 0.
fn to_millionths(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}
