//! The signs that a grid means its usual wall as its floor. None asks whether the ends are joined.

use maze_core::{Direction, Grid, Moves, Pos, memory::Grow};

use super::{symbols::Legend, terrain::Guess};
use crate::{
    Choice, Endpoint, Error,
    border::{self, ring},
    lettering::walls_pass_for_floor,
    symbols::vocabulary::Role,
};

impl Legend<'_> {
    /// Asks if `grid` speaks against the `guess` that made it. Otherwise gives the other reading,
    /// to suggest should the ends fail.
    pub(super) fn check_polarity(
        &mut self,
        guess: Guess,
        grid: &Grid,
    ) -> Result<Option<Choice>, Error> {
        let Guess { wall, floor } = guess;
        let is_called_wall = |name: &str| {
            self.notes.key.iter().any(|(symbol, role)| symbol == name && *role == Role::Wall)
        };
        let is_on_floor = |end: &Endpoint| matches!(end, Endpoint::At(at) if self.sheet.get(*at) == Some(floor.id));
        let mut flagged = self.options.start.iter().chain(&self.options.goals);
        if is_called_wall(wall.name) || self.options.names_endpoints() && flagged.all(is_on_floor) {
            return Ok(None);
        }
        let ends = self.symbols.iter().filter(|symbol| symbol.role.is_some_and(Role::is_end));
        let marks = Vec::from_iter(
            ends.flat_map(|symbol| self.sheet.find(symbol.id).take(symbol.count.min(4))),
        );
        let reason = match () {
            _ if wall.id == floor.id => None,
            _ if is_called_wall(floor.name) => {
                Some(format!("the file's words call {} a wall", floor.name))
            }
            _ if walls_pass_for_floor(grid, &marks) => {
                Some(format!("{} is shaped more like a floor", wall.name))
            }
            _ => has_walled_corridors(grid, &marks).then(|| {
                format!("{} forms corridors inside a border of {}", wall.name, floor.shown())
            }),
        };
        if let Some(reason) = reason {
            return Err(self.which_is_open(wall, floor, &reason));
        }
        let counterpart = (wall.id != floor.id).then_some(floor);
        let other =
            self.settling(wall, Role::Open, counterpart).when(format!("if {} is open", wall.name));
        if marks.is_empty() && runs_between_corners(grid) {
            let cause = format!("no start or goal is marked, and the corners hold {}", wall.name);
            self.doubt.get_or_insert(Error::question(cause, [other.clone(), Choice::ends()]));
        }
        Ok(Some(other))
    }
}

/// Whether the floor would be an outer wall, with walls inside it that run from end to end or fill
/// much of it. An open border alone proves nothing, since fields have one.
fn has_walled_corridors(grid: &Grid, marks: &[Pos]) -> bool {
    let (rows, cols) = (grid.rows(), grid.cols());
    let doors = Vec::from_iter(ring(rows, cols).filter(|&at| !grid.is_open(at)).take(3));
    let is_corner = |at: &Pos| [0, rows - 1].contains(&at.row) && [0, cols - 1].contains(&at.col);
    if doors.len() > 2 || rows.min(cols) < 4 || doors.iter().chain(marks).any(is_corner) {
        return false;
    }
    let walls = rows * cols - grid.open_cells().count();
    let ends = Vec::from_iter(marks.iter().chain(&doors).copied().take(2));
    let is_full =
        walls * 5 >= (rows - 2) * (cols - 2) * 2 && (rows.min(cols) > 5 || !marks.is_empty());
    let [from, to] = ends[..] else { return is_full };
    let (mut seen, mut stack) = (grid.open_cells().clone(), vec![from]);
    while let Some(at) = stack.pop() {
        for next in Direction::STRAIGHT.map(|way| at.step(way)) {
            if next == to && at != from {
                return true;
            }
            if seen.contains(next) && !seen.get(next) {
                seen.set(next, true);
                stack.push_or_bail(next);
            }
        }
    }
    is_full && rows.min(cols) > 5
}

/// Whether both corners are walls that are no border with real doors: many puzzles run from corner
/// to corner on 1s.
fn runs_between_corners(grid: &Grid) -> bool {
    let corners = [Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1)];
    if corners.iter().any(|&at| grid.is_open(at)) {
        return false;
    }
    let gaps = border::gaps(grid, &[]);
    let leads_in =
        |&at: &Pos| grid.neighbours(at, Moves::Four).any(|next| !border::is_on_edge(grid, next));
    !(border::is_walled(grid, &gaps) && gaps.iter().all(|gap| gap.iter().any(leads_in)))
}
