use maze_core::{Grid, Pos};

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
