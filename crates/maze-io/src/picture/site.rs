//! Finds the cell of a board that a pixel, a mark or a flag stands for.

use maze_core::Pos;

use super::{
    board::Board,
    colour::Colour,
    evidence::Evidence,
    inks::Spot,
    marks::{self, Mark},
    rect::{Pixel, apart},
};
use crate::{Choice, Endpoint, Error, Placement, border, endpoints};

/// A board, as the user sees it on the picture.
pub(super) struct Site<'a> {
    pub(super) evidence: &'a Evidence,
    pub(super) board: &'a Board,
    /// On the whole picture.
    pub(super) placement: Placement,
    /// The cells of each opening in the outer wall.
    pub(super) doors: Vec<Vec<Pos>>,
    pub(super) marks: Vec<Mark>,
}

impl<'a> Site<'a> {
    pub(super) fn new(evidence: &'a Evidence, board: &'a Board) -> Self {
        let mut doors = border::gaps(&board.grid, &board.doors);
        if !border::is_walled(&board.grid, &doors) || board.is_drawing && board.doors.is_empty() {
            doors.clear();
        }
        let placement = evidence.sheet.place(board.placement);
        let unmarked = Self { evidence, board, placement, doors, marks: Vec::new() };
        Self { marks: unmarked.find_marks(), ..unmarked }
    }

    /// The middle of `cell` on the whole picture.
    pub(super) fn pixel(&self, cell: Pos) -> Pos {
        self.placement.centre(cell).map(|at| at as usize).into()
    }

    /// The cells that a flag names, with a note for any that is not the very pixel given.
    pub(super) fn flagged(
        &self,
        role: &str,
        end: &Endpoint,
    ) -> Result<(Vec<Pos>, Option<String>), Error> {
        let refusal = |cause: &str| Error::usage(format!("the {role} {end} {cause}"));
        let pixel = match end {
            Endpoint::At(pixel) => *pixel,
            Endpoint::Level(_) | Endpoint::Metres(_) => return Err(refusal("is no pixel")),
            Endpoint::Centre => return Ok((vec![endpoints::centre(&self.board.grid)?], None)),
            Endpoint::Symbol(word) => {
                let hue = word.parse().map(Colour::hue);
                let marks = self.marks.iter().filter(|mark| Ok(mark.hue) == hue);
                return match Vec::from_iter(marks.map(|mark| mark.cell)) {
                    cells if !cells.is_empty() => Ok((cells, None)),
                    _ => Err(refusal("is the colour of no mark").offer(Choice::any(role))),
                };
            }
        };
        let (cell, place) = self.locate(pixel).map_err(|cause| {
            let error = refusal(&format!("{cause}; positions on a picture are pixels"));
            let swapped = Pos::new(pixel.col, pixel.row);
            let choice = Choice::of(role, swapped).when(endpoints::IF_SWAPPED);
            if self.locate(swapped).is_ok() { error.offer(choice) } else { error }
        })?;
        let moved = match self.placement.scale() {
            1.0 => Some(self.pixel(cell)).filter(|&at| at != pixel).map(|at| at.to_string()),
            _ => Some(format!("cell {cell}")),
        };
        Ok((vec![cell], moved.map(|to| format!("the {role} is {to}, {place} pixel {pixel}"))))
    }

    /// The closed cell under the pixel that `end` names.
    pub(super) fn wall(&self, end: &Endpoint) -> Option<Pos> {
        let &Endpoint::At(pixel) = end else { return None };
        self.under(self.evidence.sheet.studied(pixel)?).filter(|&at| !self.board.grid.is_open(at))
    }

    /// The marks in the maze or, with fewer than two, those that stand outside a door as well.
    fn find_marks(&self) -> Vec<Mark> {
        let Self { evidence, board, .. } = self;
        let spots = evidence.spots.iter().filter(|spot| marks::is_compact(evidence, spot));
        let (inside, outside): (Vec<&Spot>, Vec<&Spot>) =
            spots.partition(|spot| evidence.is_inside(spot.bounds.centre()));
        let mut marks: Vec<Mark> = Vec::new();
        for spot in inside.iter().chain(outside.iter().filter(|_| inside.len() < 2)) {
            let middle = self.under(spot.bounds.centre()).filter(|&cell| board.grid.is_open(cell));
            let door = || self.door_near(spot.at, spot.bounds.longest());
            let cell = middle.or(self.under(spot.at)).or_else(door);
            if let Some(cell) = cell.filter(|&cell| marks.iter().all(|mark| mark.cell != cell)) {
                let (pixel, length) = (evidence.sheet.shown(spot.at), spot.bounds.longest());
                marks.push(Mark { hue: spot.hue, cell, pixel, length });
            }
        }
        marks
    }

    /// The open cell that a pixel of the whole picture stands for, and where it is from there.
    fn locate(&self, pixel: Pos) -> Result<(Pos, &'static str), &'static str> {
        let Board { grid, has_signs, .. } = self.board;
        let at = self.evidence.sheet.studied(pixel).ok_or("is outside what is read")?;
        let Some(cell) = self.under(at) else {
            let door = self.door_near(at, 0).ok_or("is outside the maze and near no door")?;
            return Ok((door, "at the door near"));
        };
        let is_on_line = grid.is_thin() && !has_signs && self.evidence.walls.has(at);
        if grid.is_open(cell) && !is_on_line { Ok((cell, "under")) } else { Err("is on a wall") }
    }

    /// The cell under a studied pixel, unless that is in the margin.
    fn under(&self, at: Pixel) -> Option<Pos> {
        let Board { grid, placement, .. } = self.board;
        let Some(outline) = &self.evidence.outline else {
            return placement.cell_of(grid, at.into());
        };
        // The outer half of the outer wall is past the last cell.
        let Pos { row, col } = placement.cell(at.into());
        outline.inside.has(at).then(|| Pos::new(row.min(grid.rows() - 1), col.min(grid.cols() - 1)))
    }

    /// The nearest door to something of this `size` in the margin, if it is near enough to be meant.
    fn door_near(&self, at: Pixel, size: usize) -> Option<Pos> {
        let Board { grid, placement, .. } = self.board;
        let reach = size + (3 * self.evidence.corridor).max(self.evidence.bounds().longest() / 10);
        let distance = |door: &Pos| apart(at, placement.centre(*door).map(|at| at as usize));
        let doors = self.doors.iter().map(|door| border::door(grid, door));
        doors.min_by_key(distance).filter(|door| distance(door) <= reach * reach)
    }
}
