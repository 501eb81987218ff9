//! What the shapes that symbols make say about them. None of it asks whether the ends are joined.

use maze_core::{BitGrid, Direction, Grid, Moves, Pos};

use super::Alphabet;
use crate::{
    Endpoint, Error,
    border::{self, ring},
    draft::Draft,
    symbols::{
        sheet::{BLANK, Id},
        vocabulary::Role,
    },
};

/// How strongly a grid speaks against the usual reading of its two symbols.
pub(super) enum Evidence {
    None,
    Some(String),
    Proof,
}

impl Alphabet<'_> {
    /// The grid by the roles so far.
    pub(super) fn grid(&self) -> Result<Grid, Error> {
        let walls: Vec<Id> = self.with_role(Some(Role::Wall)).map(|it| it.id).collect();
        self.sheet.all_but(&walls).map(Grid::new)
    }

    fn on_border(&self, id: Id) -> usize {
        ring(self.sheet.rows, self.sheet.cols).filter(|&at| self.sheet.get(at) == Some(id)).count()
    }

    /// Whether `wall` runs round the sheet, with at most two cells of `floor` in it.
    pub(super) fn is_border(&self, wall: Id, floor: Id) -> bool {
        let (rows, cols) = (self.sheet.rows, self.sheet.cols);
        rows.min(cols) > 2 && self.on_border(floor) <= 2 && self.on_border(wall) > rows + cols
    }

    /// The signs that `wall` is really the floor, and `floor` the wall.
    pub(super) fn evidence_against(&self, wall: Id, floor: Id) -> Evidence {
        let is_on_floor =
            |end: &Endpoint| matches!(end, Endpoint::At(at) if self.sheet.get(*at) == Some(floor));
        let mut ends = self.options.start.iter().chain(&self.options.goals).peekable();
        if ends.peek().is_some() && ends.all(is_on_floor) {
            return Evidence::None;
        }
        let is_binary = (wall, floor) == (b'1', b'0');
        if is_binary && !self.is_border(wall, floor) && self.document.says_zero_is_wall() {
            return Evidence::Some("the file's words call 0 a wall".into());
        }
        if !self.is_border(floor, wall) {
            return Evidence::None;
        }
        let Ok(grid) = self.sheet.all_but(&[floor]).map(Grid::new) else { return Evidence::None };
        let corridors = grid.open_cells();
        let (rows, cols) = (corridors.rows(), corridors.cols());
        // A lattice has a post at every even place, and a room at nearly every odd one.
        let is_lattice = || {
            let at_places =
                |parity| corridors.ones().filter(move |at| [at.row % 2, at.col % 2] == [parity; 2]);
            let rooms = (rows / 2) * (cols / 2);
            rooms >= 9 && at_places(0).next().is_none() && at_places(1).count() * 10 >= rooms * 9
        };
        let exits = |at: Pos| grid.neighbours(at, Moves::Four).count();
        let has_doors = ring(rows, cols).filter(|&at| corridors.get(at)).count() == 2;
        let branches = || {
            corridors.ones().any(|at| exits(at) > 2) && corridors.ones().any(|at| exits(at) == 1)
        };
        let has_marked_ends = || {
            let marks = self.symbols.iter().filter(|it| it.count == 1 && it.id != wall);
            marks.flat_map(|it| self.sheet.find(it.id)).filter(|&at| exits(at) == 1).count() == 2
        };
        let fills_inside = corridors.count() * 5 >= (rows - 2) * (cols - 2) * 2;
        if !fills_inside || !is_one_piece(&grid) {
            Evidence::None
        } else if is_lattice() {
            Evidence::Proof
        } else if has_doors || has_marked_ends() || rows.min(cols) > 5 && branches() {
            let (wall, floor) = (self.shown(wall), self.shown(floor));
            Evidence::Some(format!("{wall} forms corridors inside a border of {floor}"))
        } else {
            Evidence::None
        }
    }

    /// The reason not to guess the ends of an unmarked grid whose corners are both the usual wall,
    /// unless that wall is a border with real doors: many puzzles run from corner to corner on 1s.
    pub(super) fn inversion(&self, draft: &Draft) -> Option<Error> {
        let (wall, grid) = (self.usual_wall?, &draft.grid);
        let corners = [Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1)];
        let is_marked = self.has(Role::Start) || self.has(Role::Goal);
        if is_marked || corners.iter().any(|&at| grid.is_open(at)) || !self.sheet.fields.is_empty()
        {
            return None;
        }
        let gaps = border::gaps(grid, &[]);
        let leads_in = |gap: &Vec<Pos>| {
            let is_inside = |at: Pos| !border::is_on_edge(grid, at);
            gap.iter().any(|&at| grid.neighbours(at, Moves::Four).any(is_inside))
        };
        let are_few = gaps.len() <= 2 || gaps.len() * 4 <= grid.rows() + grid.cols() - 2;
        if border::is_walled(grid, &gaps) && are_few && gaps.iter().all(leads_in) {
            return None;
        }
        let (name, flag) = (self.shown(wall), self.argument(wall));
        Some(Error::new(format!(
            "no start or goal is marked, and the corners hold {name}; give --open {flag} if that \
             is open, or else --start ROW,COL and --goal ROW,COL"
        )))
    }

    /// Whether the cells of `id` are a line without loose ends, as a route drawn in is, and no
    /// outer wall.
    pub(super) fn is_trail(&self, id: Id) -> bool {
        let is_mark = |other: Id| {
            let is_end = |role| matches!(role, Some(Role::Start | Role::Goal));
            self.symbols.iter().any(|it| it.id == other && is_end(it.role))
        };
        let around = |at: Pos| Direction::STRAIGHT.map(|way| self.sheet.get(at.step(way)));
        let is_end = |next: &Option<Id>| next.is_none_or(is_mark);
        let links = |at: Pos| around(at).iter().filter(|it| **it == Some(id) || is_end(it)).count();
        self.on_border(id) < self.sheet.rows + self.sheet.cols
            && self.sheet.find(id).all(|at| links(at) >= 2)
            && self.sheet.find(id).flat_map(around).filter(is_end).count() >= 2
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

    /// Refuses a maze that is walled on three sides and open along the bottom: it has lost rows.
    pub(super) fn refuse_cut_short(&self, draft: &Draft) -> Result<(), Error> {
        let open: &BitGrid = draft.grid.open_cells();
        let (bottom, right) = (open.rows() - 1, open.cols() - 1);
        let in_row = |row: usize| open.row(row).map(u64::count_ones).sum::<u32>() as usize;
        let is_given = self.options.start.is_some() && !self.options.goals.is_empty();
        if !self.sheet.is_unbounded || is_given || bottom == 0 || right < 4 {
            return Ok(());
        }
        let marks = draft.starts.iter().chain(&draft.goals).filter(|at| at.row == bottom).count();
        // A row that stops early is padded with blanks.
        let is_cut_midway =
            self.sheet.cells.last() == Some(&BLANK) && !open.get(Pos::new(bottom - 1, right));
        let most_doors = if is_cut_midway { 0 } else { 2.max(right / 4) };
        let sides = (1..bottom).flat_map(|row| [0, right].map(|col| Pos::new(row, col)));
        let other_doors = || in_row(0) + sides.filter(|&at| open.get(at)).count();
        if in_row(bottom) <= most_doors + marks
            || open.get(Pos::new(bottom, 0))
            || other_doors() > 1
        {
            return Ok(());
        }
        let message = "the maze has no bottom wall, so the file seems cut short; \
                       if it is whole, give --start and --goal";
        Err(self.document.error(self.sheet.origins[bottom], message))
    }
}

/// Whether the open cells are all joined.
fn is_one_piece(grid: &Grid) -> bool {
    let mut unseen = grid.open_cells().clone();
    let mut queue: std::collections::VecDeque<Pos> = unseen.ones().take(1).collect();
    while let Some(at) = queue.pop_front() {
        if unseen.get(at) {
            unseen.set(at, false);
            queue.extend(grid.neighbours(at, Moves::Four).filter(|&next| unseen.get(next)));
        }
    }
    unseen.count() == 0
}
