//! What the shapes that symbols make say about them. None of it asks whether the ends are joined.

use maze_core::{Direction, Grid, Pos};

use super::{Alphabet, Symbol};
use crate::{
    Error,
    border::{self, Gap, ring},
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

    /// Refuses a frame of lines with a corner missing: it is a drawing of thin walls, damaged.
    pub(super) fn refuse_broken_frame(&self) -> Result<(), Error> {
        let is_short =
            |&row: &usize| self.sheet.get(Pos::new(row, self.sheet.cols - 1)) == Some(BLANK);
        match [0, self.sheet.rows - 1].into_iter().find(is_short) {
            Some(row) if self.options.format.is_none() => {
                let message = "this wall stops short of the corner; \
                               if each character is a tile, say --format text";
                Err(self.document.error(self.sheet.origins[row], message))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a maze whose last row shows that more were to come.
    pub(super) fn refuse_cut_short(&self, draft: &Draft) -> Result<(), Error> {
        let is_given = self.is_placed(Role::Start) && self.is_placed(Role::Goal);
        if !self.sheet.is_unbounded || is_given {
            return Ok(());
        }
        let last = self.sheet.origins[self.sheet.rows - 1];
        let is_marked = self.has(Role::Start) || self.has(Role::Goal);
        let is_unfinished = self.sheet.rows == 1 && !is_marked && self.document.ends_in(last);
        let unfinished = is_unfinished.then_some("the maze has one unfinished row");
        let Some(cause) = unfinished.or_else(|| self.open_bottom(draft)) else { return Ok(()) };
        let advice = "if it is whole, give --start and --goal";
        Err(self.document.error(last, format!("{cause}, so the file seems cut short; {advice}")))
    }

    /// What is amiss if a maze is walled on three sides, and more open below than doors explain.
    fn open_bottom(&self, Draft { grid, starts, goals, .. }: &Draft) -> Option<&'static str> {
        let (bottom, right) = (grid.rows() - 1, grid.cols() - 1);
        let holes = grid.open_cells().row(bottom).map(u64::count_ones).sum::<u32>() as usize;
        if bottom == 0 || right < 4 || holes == 0 || grid.is_open(Pos::new(bottom, 0)) {
            return None;
        }
        let (below, elsewhere): (Vec<Gap>, Vec<Gap>) = (border::gaps(grid, &[]).into_iter())
            .partition(|gap| gap.iter().any(|at| at.row == bottom));
        let climbs = below.iter().flatten().filter(|at| at.row < bottom).count();
        let doors = elsewhere.len() + climbs;
        if doors > 1 || elsewhere.iter().any(|gap| gap.len() > 1.max(right / 8)) {
            return None;
        }
        let marks = || starts.iter().chain(goals);
        // A row that stops early is padded with blanks.
        let is_cut_midway = self.sheet.cells.last() == Some(&BLANK) && climbs == 0;
        let most_holes = if is_cut_midway { 0 } else { 2.max(right / 4) };
        // Between two marked ends, a door that is neither's has no use.
        let has_idle_door = || {
            let mut used: Vec<usize> =
                marks().filter(|at| at.row + 1 >= bottom).map(|at| at.col).collect();
            used.sort_unstable();
            below.iter().any(|gap| gap.iter().all(|at| used.binary_search(&at.col).is_err()))
        };
        if holes > most_holes + marks().filter(|at| at.row == bottom).count() {
            return Some("the maze has no bottom wall");
        }
        (!starts.is_empty() && !goals.is_empty() && has_idle_door())
            .then_some("the bottom wall has a door that neither end uses")
    }
}
