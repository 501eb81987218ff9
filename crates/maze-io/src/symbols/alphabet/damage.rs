//! The signs that a grid has lost or gained something, though its symbols all make sense.

use maze_core::{Grid, Pos};

use super::Alphabet;
use crate::{
    Error,
    border::{self, Gap},
    draft::Draft,
    endpoints::GIVE_ENDS,
    symbols::{sheet::BLANK, vocabulary::Role},
};

impl Alphabet<'_> {
    /// Refuses a frame of lines with a corner missing: it is a drawing of thin walls, damaged.
    pub(super) fn refuse_broken_frame(&self) -> Result<(), Error> {
        let is_short =
            |&row: &usize| self.sheet.get(Pos::new(row, self.sheet.cols - 1)) == Some(BLANK);
        // More short rows than doors explain have lost their runs of spaces.
        let has_posts = (1..self.sheet.cols - 1).any(|col| self.sheet.cells[col] == b'+');
        let ragged = || (0..self.sheet.rows).filter(is_short).nth(2).filter(|_| has_posts);
        match [0, self.sheet.rows - 1].into_iter().find(is_short).or_else(ragged) {
            Some(row) if self.options.format.is_none() => {
                let message = "this line stops short of the right wall; \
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

    /// Refuses a row that ends out of line with an outer wall. Where blanks are the floor, padding
    /// would hide that it has lost or gained a cell.
    pub(super) fn refuse_uneven_row(&self, grid: &Grid) -> Result<(), Error> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let is_padded = |row: usize| self.sheet.get(Pos::new(row, cols - 1)) == Some(BLANK);
        if self.options.format.is_some() || rows < 5 || !(0..rows).any(is_padded) {
            return Ok(());
        }
        let is_wall = |row: usize, col: usize| !grid.is_open(Pos::new(row, col));
        let width = |row: usize| (0..cols).rfind(|&col| is_wall(row, col)).map_or(0, |it| it + 1);
        let widths: Vec<usize> = (0..rows).map(width).collect();
        let usual = widths[0];
        let is_edge = |row| (0..usual).filter(|&col| is_wall(row, col)).count() * 4 > usual * 3;
        let is_sided = |&row: &usize| widths[row] == usual && is_wall(row, 0);
        if usual < 5
            || !is_edge(0)
            || !is_edge(rows - 1)
            || (0..rows).filter(is_sided).count() * 3 <= rows * 2
        {
            return Ok(());
        }
        // A shorter row may be trimmed of a door, but no door has a wall just behind it.
        let is_odd = |&row: &usize| {
            let is_blind = || {
                let last = self.sheet.name(self.sheet.cells[row * cols + usual - 2]);
                widths[row] + 1 == usual && self.sheet.origins[row].ends_with(last)
            };
            [widths[row - 1], widths[row + 1]] == [usual; 2] && (widths[row] > usual || is_blind())
        };
        let Some(row) = (1..rows - 1).find(is_odd) else { return Ok(()) };
        let (text, found) = (self.sheet.origins[row].trim_end(), widths[row]);
        let cause = format!("this row has {found} cells, but the walls round it have {usual}");
        let message = format!("{cause}; if it is meant so, say --format text");
        Err(self.document.error(&text[text.len()..], message))
    }

    /// The reason not to guess ends in a grid whose upper part is a walled maze of its own.
    pub(super) fn second_maze(&self, grid: &Grid) -> Option<Error> {
        let rows = grid.rows();
        let words = |row: usize| grid.open_cells().row(row);
        let is_wall = |row: usize| words(row).map(u64::count_ones).sum::<u32>() <= 1;
        let is_seam = |&row: &usize| {
            [row - 2, row - 1, row, row + 1].map(is_wall) == [false, true, true, false]
                && words(row - 1).zip(words(row)).all(|(above, below)| above & below == 0)
        };
        let may_be_two = rows >= 10 && grid.cols() >= 5 && is_wall(0) && !is_wall(1);
        let row = (5..=rows.saturating_sub(5)).filter(|_| may_be_two).find(is_seam)?;
        let message =
            format!("a second maze may start here; put a blank line above it, or {GIVE_ENDS}");
        Some(self.document.error(self.sheet.origins.get(row)?, message))
    }
}
