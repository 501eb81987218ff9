/// Cells that are not square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Rows of hexagons.
    Hex,
    /// Rows of triangles, which point up and down in turn.
    Triangle,
    /// Rings round a middle cell. A row is a ring.
    Polar,
}
