use maze_core::{Grid, Place, Route};
use serde::{Deserialize, Serialize, Serializer};

/// Every place of a route, from start to end.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Vec<Place>"))]
#[serde(try_from = "Vec<Place>")]
pub struct Cells {
    route: Option<Route>,
    /// Empty where the cells of the route are its places.
    named: Vec<Place>,
}

impl Cells {
    /// The places of `route` on `grid`.
    pub fn new(route: Route, grid: &Grid) -> Self {
        let cells = route.cells().take_while(|_| !grid.is_plain());
        Self { named: cells.map(|at| grid.place(at)).collect(), route: Some(route) }
    }

    /// The route, unless it was read from a record and would need its maze to make sense of.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// The route, if it is on a plain grid.
    pub fn plain(&self) -> Option<&Route> {
        self.route().filter(|_| self.named.is_empty())
    }

    /// Each place, in order.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let cells = self.plain().into_iter().flat_map(Route::cells);
        cells.map(Place::Cell).chain(self.named.iter().cloned())
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.places().eq(other.places())
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.plain() {
            Some(route) => serializer.collect_seq(route.cells()),
            None => self.named.serialize(serializer),
        }
    }
}

impl TryFrom<Vec<Place>> for Cells {
    type Error = &'static str;

    fn try_from(named: Vec<Place>) -> Result<Self, Self::Error> {
        let cell = |place: &Place| if let Place::Cell(at) = place { Some(*at) } else { None };
        let first = cell(named.first().ok_or("a path has at least one cell")?).map(Route::new);
        let route = named[1..].iter().fold(first, |route, place| {
            let (mut route, to) = route.zip(cell(place))?;
            route.end().toward(to).filter(|&way| route.end().step(way) == to)?;
            route.push(to);
            Some(route)
        });
        Ok(Self { named: if route.is_some() { Vec::new() } else { named }, route })
    }
}
