//! A search as the drawing code knows it: events, then an answer. Nothing stores the events.

use maze_core::{Event, Grid, Options, Pos, Query, Solution, trace};

use crate::Error;

type Source<'a> = dyn Fn(&mut dyn FnMut(Event)) -> Result<Solution, maze_core::Error> + 'a;

/// One search, from any source. Its [`Solution`] gives its name and its outcome.
///
/// ```
/// use maze_core::{EventKind, Grid, Outcome, Pos, Query, Solution};
/// use maze_render::{Medium, Request, Run, Scene};
///
/// let grid = Grid::from_rows(&["######", "#....#", "######"])?;
/// let scene = Scene::new(&grid).query(&Query::new(Pos::new(1, 1), Pos::new(1, 4)));
/// let events = [1, 2].map(|col| EventKind::Walk.at(Pos::new(1, col)));
/// let solution = Solution { algorithm: "timid", shortest: false, outcome: Outcome::GaveUp };
/// let run = Run::recorded(solution, &events);
/// let drawing = Request::default().draw_runs(scene, &[run], Medium::Text)?;
/// assert_eq!(String::from_utf8_lossy(&drawing.bytes).lines().nth(1), Some("██S ·   G ██"));
/// # Ok::<(), maze_render::Error>(())
/// ```
pub struct Run<'a> {
    source: Box<Source<'a>>,
    pub(crate) about: Option<String>,
}

impl<'a> Run<'a> {
    /// The search that `source` tells of. It may be called twice, since a replay counts the events
    /// before it cuts them into frames, and must tell the same each time.
    pub fn new(
        source: impl Fn(&mut dyn FnMut(Event)) -> Result<Solution, maze_core::Error> + 'a,
    ) -> Self {
        Self { source: Box::new(source), about: None }
    }

    /// A search whose events were kept.
    pub fn recorded(solution: Solution, events: &'a [Event]) -> Self {
        Self::new(move |observer| {
            events.iter().copied().for_each(observer);
            Ok(solution.clone())
        })
    }

    /// The search that [`trace`] runs.
    pub fn traced(grid: &'a Grid, options: Options, query: &'a Query) -> Self {
        let about = options.algorithm.map(|algorithm| algorithm.about.into());
        Self { about, ..Self::new(move |observer| trace(grid, &options, query, observer)) }
    }

    /// Says in a line what the search does, for a page to show beside its name.
    pub fn about(self, line: impl Into<String>) -> Self {
        Self { about: Some(line.into()), ..self }
    }

    /// Passes each event to `observer`. Fails if an event or the route is off `grid`.
    pub(crate) fn play(
        &self,
        grid: &Grid,
        mut observer: impl FnMut(Event),
    ) -> Result<Solution, Error> {
        let mut stray: Option<Pos> = None;
        let solution = (self.source)(&mut |event| match grid.contains(event.at) {
            true => observer(event),
            false => _ = stray.get_or_insert(event.at),
        })?;
        let corners = solution.route().map_or(&[][..], |route| route.corners());
        match stray.or(corners.iter().copied().find(|&at| !grid.contains(at))) {
            Some(at) => Err(Error::Usage(format!("{} left the grid at {at}", solution.algorithm))),
            None => Ok(solution),
        }
    }
}
