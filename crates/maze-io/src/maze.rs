use maze_core::{Grid, Moves, Pos, Query};

use crate::{Endpoint, Error, Frame, Placement, Task, endpoints};

/// A maze as it was read: the grid, what to solve on it, and what the file left unsaid.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    /// The cells and walls.
    pub grid: Grid,
    /// The name of the format that it was read as.
    pub format: &'static str,
    /// One task for an ordinary maze, many for a scenario, and never none. Endpoints that are
    /// missing or ambiguous are an error here, since the grid is still of use without them.
    pub tasks: Vec<Result<Task, Error>>,
    /// The moves that the format implies.
    pub moves: Moves,
    /// Each thing that the file did not state, in words.
    pub assumed: Vec<String>,
    /// Where the cells lie in the picture that it came from, if it did.
    pub placement: Option<Placement>,
    /// Where the cells lie in the world, if it is a robot's map.
    pub frame: Option<Frame>,
}

impl Maze {
    /// A maze that came from no file.
    pub fn new(grid: Grid, query: Query, format: &'static str) -> Self {
        let tasks = vec![Ok(query.into())];
        Self {
            grid,
            format,
            tasks,
            moves: Moves::Four,
            assumed: Vec::new(),
            placement: None,
            frame: None,
        }
    }

    /// The task between positions as a user gives them: cells or, on a picture, pixels. Fails
    /// unless they are open.
    pub fn task(&self, start: Pos, goals: &[Pos]) -> Result<Task, Error> {
        let Some(cells) = self.placement.filter(|cells| *cells != Placement::PIXELS) else {
            return endpoints::checked(Query { start, goals: goals.into() }, &self.grid)
                .map(Into::into);
        };
        let cell = |at: Pos| cells.cell_of(&self.grid, at);
        let refusal = |role: &str, at: Pos| {
            let cause = if cell(at).is_some() { "on a wall" } else { "outside the maze" };
            let [row, col] = cells.centre(Pos::new(0, 0)).map(|at| at as usize);
            Error::new(format!(
                "the {role} {at} is {cause}; positions on a picture are pixels, \
                 and cell 0,0 is at pixel {row},{col}"
            ))
        };
        let open = |at: Pos| cell(at).filter(|&cell| self.grid.is_open(cell));
        let start = open(start).ok_or_else(|| refusal("start", start))?;
        let under = goals.iter().map(|&at| cell(at).ok_or_else(|| refusal("goal", at)));
        let query = Query { start, goals: under.collect::<Result<_, _>>()? };
        match goals.iter().find(|&&at| open(at).is_none()) {
            Some(&at) => Err(Error { walled: Some(query.into()), ..refusal("goal", at) }),
            None => endpoints::checked(query, &self.grid).map(Into::into),
        }
    }

    /// As [`task`](Self::task), for positions on levels, metres and the names of nodes too.
    pub fn task_between(&self, start: &Endpoint, goals: &[Endpoint]) -> Result<Task, Error> {
        let locate = |role, end| endpoints::locate(&self.grid, self.frame, role, end);
        let goals: Result<Vec<Pos>, _> = goals.iter().map(|goal| locate("goal", goal)).collect();
        self.task(locate("start", start)?, &goals?)
    }

    /// Asks `tasks`, of which there is at least one, in place of the file's own. What was assumed
    /// about its endpoints no longer holds.
    pub fn replace_tasks(&mut self, tasks: Vec<Result<Task, Error>>) {
        self.assumed
            .retain(|note| !note.starts_with("the start ") && !note.starts_with("the goal "));
        // A scenario, which publishes its costs, counts in cells.
        let is_scenario = tasks.iter().flatten().any(|task| task.published.is_some());
        if !is_scenario && self.placement.is_some_and(|cells| cells.scale() != 1.0) {
            self.assumed.push("the start and goal are the cells under the pixels given".into());
        }
        self.tasks = tasks;
    }

    /// The levels if there are several, and the rows and columns of one unless it is a graph.
    pub fn extent(&self) -> [Option<usize>; 3] {
        let grid = &self.grid;
        let has_rows = grid.edges().is_none_or(|edges| edges.names.is_empty());
        let levels = Some(grid.levels()).filter(|&levels| levels > 1);
        [levels, has_rows.then(|| grid.level_rows()), has_rows.then(|| grid.cols())]
    }

    /// The endpoints of the first task.
    pub fn query(&self) -> Result<&Query, Error> {
        self.tasks[0].as_ref().map(|task| &task.query).map_err(Error::clone)
    }
}
