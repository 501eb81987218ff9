use maze_core::{Pos, Route};
use serde::{Deserialize, Serialize, Serializer};

/// Every cell of a route as `[row, col]`, from start to end.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "Vec<Pos>")]
#[cfg_attr(feature = "schema", schemars(with = "Vec<[usize; 2]>"))]
pub struct Cells(pub Route);

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.cells())
    }
}

impl TryFrom<Vec<Pos>> for Cells {
    type Error = String;

    fn try_from(cells: Vec<Pos>) -> Result<Self, String> {
        let mut route = Route::new(*cells.first().ok_or("a path has at least one cell")?);
        for &[from, to] in cells.array_windows() {
            if from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) != 1 {
                return Err(format!("the path jumps from {from} to {to}"));
            }
            route.push(to);
        }
        Ok(Self(route))
    }
}
