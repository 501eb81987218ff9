use maze_core::{
    Distances, Event, EventKind, Grid, Pos, Query, Route,
    check::{Illegal, Walk},
};

/// What there is to draw: a grid, and any of its endpoints, a route and the state of a search.
/// Every position given to it must be on the grid.
///
/// ```
/// use maze_core::{Grid, Options, Pos, Query, trace};
/// use maze_render::{Scene, text};
///
/// let grid = Grid::from_rows(&["#######", "#.....#", "#######"])?;
/// let query = Query::new(Pos::new(1, 2), Pos::new(1, 5));
/// let mut events = Vec::new();
/// let solution = trace(&grid, &Options::default(), &query, |event| events.push(event))?;
/// let scene = Scene::new(&grid).query(&query).events(&events).route(solution.route().unwrap());
/// assert_eq!(text(&scene, false).lines().nth(1), Some("██· S → → G ██"));
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Scene<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) query: Option<Query>,
    pub(crate) route: Option<Route>,
    /// The step after the route, if it breaks a rule.
    pub(crate) misstep: Option<Illegal>,
    pub(crate) heat: Option<&'a Distances<'a>>,
    pub(crate) backdrop: Option<Backdrop<'a>>,
    pub(crate) is_in_pixels: bool,
    /// Row by row, and empty until the first event.
    pub(crate) marks: Vec<Mark>,
    stack: Vec<Pos>,
    latest: Option<Pos>,
}

/// The picture that a maze was read from, and where its cells lie.
#[derive(Clone, Copy)]
pub struct Backdrop<'a> {
    /// Red, green and blue, row by row.
    pub pixels: &'a [[u8; 3]],
    /// The pixels in a row.
    pub width: usize,
    /// The pixels above and to the left of cell 0,0.
    pub origin: [f64; 2],
    /// The height and width of a cell in pixels.
    pub pitch: [f64; 2],
}

impl Backdrop<'_> {
    /// The width and the height.
    pub(crate) fn size(&self) -> [usize; 2] {
        [self.width, self.pixels.len() / self.width]
    }
}

/// What a search has made of a cell, which is decided by the last event there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Unseen,
    Frontier,
    Visited,
    Stacked,
    Abandoned,
}

impl<'a> Scene<'a> {
    /// The bare maze.
    pub fn new(grid: &'a Grid) -> Self {
        let (marks, stack) = (Vec::new(), Vec::new());
        Self {
            grid,
            query: None,
            route: None,
            misstep: None,
            heat: None,
            backdrop: None,
            is_in_pixels: false,
            marks,
            stack,
            latest: None,
        }
    }

    /// Adds the start and the goals.
    pub fn query(self, query: &Query) -> Self {
        Self { query: Some(query.clone()), ..self }
    }

    /// Adds a route.
    pub fn route(self, route: &Route) -> Self {
        Self { route: Some(route.clone()), ..self }
    }

    /// Adds somebody's route with a cross on its illegal step, over the cells of a `better` one.
    pub fn answer(mut self, walk: &Walk, better: Option<&Route>) -> Self {
        better
            .iter()
            .flat_map(|route| route.cells())
            .for_each(|at| self.apply(EventKind::Walk.at(at)));
        self.finish(Some(&walk.route));
        Self { misstep: walk.illegal, ..self }
    }

    /// Colours cells by distance: all of them or, with a search, those that it has visited. Text
    /// leaves this out.
    pub fn heat(self, distances: &'a Distances<'a>) -> Self {
        Self { heat: Some(distances), ..self }
    }

    /// Draws on the picture that the maze was read from, in place of its walls. Text leaves this
    /// out.
    pub fn backdrop(self, backdrop: Backdrop<'a>) -> Self {
        Self { backdrop: Some(backdrop), ..self }
    }

    /// Says that the cells are only the pixels of a picture. The route is then drawn along the middle
    /// of its corridors, where it hides no wall. Text leaves this out.
    pub fn in_pixels(self) -> Self {
        Self { is_in_pixels: true, ..self }
    }

    /// Adds a search, as it stands after `events`.
    pub fn events(mut self, events: &[Event]) -> Self {
        events.iter().for_each(|&event| self.apply(event));
        self
    }

    /// Moves the search on by one event, so that a long one need not be kept in memory.
    pub fn apply(&mut self, Event { kind, at, .. }: Event) {
        if self.marks.is_empty() {
            self.marks = vec![Mark::Unseen; self.grid.rows() * self.grid.cols()];
        }
        self.marks[at.row * self.grid.cols() + at.col] = match kind {
            EventKind::Advance => Mark::Stacked,
            EventKind::Backtrack | EventKind::Fill => Mark::Abandoned,
            EventKind::Enqueue => Mark::Frontier,
            EventKind::Expand | EventKind::Walk => Mark::Visited,
        };
        match kind {
            EventKind::Advance => self.stack.push(at),
            EventKind::Backtrack => _ = self.stack.pop(),
            _ => {}
        }
        self.latest = match kind {
            EventKind::Backtrack => self.stack.last().copied(),
            EventKind::Enqueue => self.latest,
            _ => Some(at),
        };
    }

    /// Ends the search, with its route if it found one.
    pub fn finish(&mut self, route: Option<&Route>) {
        self.route = route.cloned();
        (self.stack, self.latest) = (Vec::new(), None);
    }

    /// The cell of the grid that is nearest to where an illegal step goes.
    pub(crate) fn stray(&self) -> Option<Pos> {
        let [row, col] = self.misstep?.to;
        let within = |place: i64, side: usize| place.clamp(0, side as i64 - 1) as usize;
        let at = Pos::new(within(row, self.grid.rows()), within(col, self.grid.cols()));
        // The row between two levels is drawn nowhere.
        let is_between = at.row % (self.grid.level_rows() + 1) == self.grid.level_rows();
        Some(if is_between { self.misstep?.from } else { at })
    }

    /// The start and the goals, in order of position.
    pub(crate) fn ends(&self) -> Vec<Pos> {
        let ends = self.query.iter().flat_map(|query| query.goals.iter().chain([&query.start]));
        let mut ends = Vec::from_iter(ends.copied());
        ends.sort_unstable();
        ends
    }

    pub(crate) fn has_search(&self) -> bool {
        !self.marks.is_empty()
    }

    pub(crate) fn mark(&self, at: Pos) -> Mark {
        self.marks.get(at.row * self.grid.cols() + at.col).copied().unwrap_or(Mark::Unseen)
    }

    /// The corners of the line to draw: the route or, until there is one, the stack.
    pub(crate) fn line(&self) -> &[Pos] {
        self.route.as_ref().map_or(&self.stack, Route::corners)
    }

    /// Where a search that has no route yet has got to.
    pub(crate) fn head(&self) -> Option<Pos> {
        self.latest.filter(|_| self.route.is_none())
    }
}
