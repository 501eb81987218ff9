//! What the shapes that symbols make say about them. None of it asks whether the ends are joined.

use maze_core::{Direction, Grid, Pos};

use super::{Alphabet, Symbol, marks::FEW_GOALS};
use crate::{
    Endpoint, Error,
    border::{self, ring},
    draft::Draft,
    symbols::{
        sheet::{BLANK, Id},
        vocabulary::Role,
    },
};

impl Alphabet<'_> {
    /// The grid by the roles so far.
    pub(super) fn grid(&self) -> Result<Grid, Error> {
        let walls: Vec<Id> = self.with_role(Some(Role::Wall)).map(|it| it.id).collect();
        self.sheet.all_but(&walls).map(Grid::new)
    }

    pub(super) fn on_border(&self, id: Id) -> usize {
        ring(self.sheet.rows, self.sheet.cols).filter(|&at| self.sheet.get(at) == Some(id)).count()
    }

    /// Whether `wall` runs round the sheet, with at most two cells of `floor` in it.
    pub(super) fn is_border(&self, wall: Id, floor: Id) -> bool {
        let (rows, cols) = (self.sheet.rows, self.sheet.cols);
        // An end in a corner would be shut in, so the line is rather a corridor.
        let is_marked = |at: [usize; 2]| {
            self.symbols.iter().any(|it| it.count == 1 && Some(it.id) == self.sheet.get(at.into()))
        };
        let ends = [[0, 0], [0, cols - 1], [rows - 1, 0], [rows - 1, cols - 1]].map(is_marked);
        rows.min(cols) > 2
            && ends.iter().filter(|it| **it).count() < 2
            && self.on_border(floor) <= 2
            && self.on_border(wall) > rows + cols
    }

    /// Whether the walls so far are a frame, with none inside it.
    pub(super) fn is_only_framed(&self) -> bool {
        self.has(Role::Wall)
            && self.with_role(Some(Role::Wall)).all(|it| self.on_border(it.id) == it.count)
    }

    /// Whether the cells of `ids` are a line without loose ends, as a route drawn in is, and no
    /// outer wall.
    pub(super) fn is_trail(&self, ids: &[Id]) -> bool {
        let is_mark = |other: Id| {
            let is_end = |it: &Symbol| match it.role {
                None => it.count == 1 && matches!(it.id, b'A' | b'B'),
                role => matches!(role, Some(Role::Start | Role::Goal)),
            };
            self.symbols.iter().any(|it| it.id == other && is_end(it))
        };
        let around = |at: Pos| Direction::STRAIGHT.map(|way| self.sheet.get(at.step(way)));
        let is_end = |next: &Option<Id>| next.is_none_or(is_mark);
        let is_link = |next: &Option<Id>| next.is_some_and(|it| ids.contains(&it)) || is_end(next);
        let cells = || ids.iter().flat_map(|&id| self.sheet.find(id));
        ids.iter().all(|&id| self.on_border(id) < self.sheet.rows + self.sheet.cols)
            && cells().all(|at| around(at).into_iter().filter(is_link).count() >= 2)
            && cells().flat_map(around).filter(is_end).count() >= 2
    }

    /// Where an end stands outside a door, closes the blank page that would lead round the maze.
    pub(super) fn close_margin(&mut self, draft: &mut Draft) {
        let Draft { grid, starts, goals, .. } = draft;
        let has_blanks = self.with_role(Some(Role::Open)).any(|it| it.id == BLANK);
        let may_be_outside =
            has_blanks && starts.iter().chain(&*goals).any(|&at| border::is_on_edge(grid, at));
        let Some([first, last]) = may_be_outside.then(|| self.outer_wall(grid)).flatten() else {
            return;
        };
        let nearest = |at: Pos| {
            Pos::new(at.row.clamp(first.row, last.row), at.col.clamp(first.col, last.col))
        };
        let flags = self.options.start.iter().chain(&self.options.goals);
        let flagged =
            flags.filter_map(|it| if let Endpoint::At(at) = it { Some(at) } else { None });
        let outside = starts.iter().chain(&*goals).chain(flagged).filter(|&&at| nearest(at) != at);
        // Each way runs straight from an end to its door.
        let ways: Vec<[Pos; 2]> =
            outside.take(FEW_GOALS + 2).map(|&at| [at, nearest(at)]).collect();
        let is_way = |[at, door]: &[Pos; 2]| {
            grid.is_open(*door) && (at.row == door.row || at.col == door.col)
        };
        if !(1..=FEW_GOALS + 1).contains(&ways.len()) || !ways.iter().all(is_way) {
            return;
        }
        let is_on = |at: Pos, &[end, door]: &[Pos; 2]| {
            nearest(at) == door && (end.min(door)..=end.max(door)).contains(&at)
        };
        let is_page = |&at: &Pos| nearest(at) != at && !ways.iter().any(|way| is_on(at, way));
        if grid.positions().filter(is_page).all(|at| self.sheet.get(at) == Some(BLANK)) {
            grid.positions().filter(is_page).for_each(|at| grid.set_open(at, false));
            self.assumed.push("the margin is no part of the maze".into());
        }
    }

    /// The corners of the wall that runs round all the others, if it stands in a margin.
    fn outer_wall(&self, grid: &Grid) -> Option<[Pos; 2]> {
        let others = self.symbols.iter().filter(|it| it.role != Some(Role::Wall));
        let walls = self.sheet.all_but(&others.map(|it| it.id).collect::<Vec<_>>()).ok()?;
        let corners @ [first, last] = border::inner_corners(&Grid::new(walls))?;
        let (rows, cols) = (last.row - first.row + 1, last.col - first.col + 1);
        let is_open = |at: &Pos| grid.is_open(Pos::new(first.row + at.row, first.col + at.col));
        let is_walled = ring(rows, cols).filter(is_open).count() * 2 <= rows + cols - 2;
        (is_walled && rows.min(cols) > 2 && rows * cols < self.sheet.cells.len()).then_some(corners)
    }

    /// Refuses pairs of numbers that each lie one step from the last and go past 1: that is a route.
    pub(super) fn refuse_route(&self) -> Result<(), Error> {
        let value = |id: Id| self.sheet.value(id).unwrap_or(f64::NAN);
        let (pairs, _) = self.sheet.cells.as_chunks::<2>();
        let is_step = |[from, to]: &[[Id; 2]; 2]| {
            (0..2).map(|axis| (value(from[axis]) - value(to[axis])).abs()).sum::<f64>() == 1.0
        };
        let is_route = self.sheet.cols == 2
            && self.sheet.rows > 2
            && self.options.format.is_none()
            && !self.options.weights
            && self.symbols.iter().any(|it| value(it.id) > 1.0)
            && pairs.array_windows().all(is_step);
        if is_route { Err(Error::no_maze("it lists the cells of a route")) } else { Ok(()) }
    }
}
