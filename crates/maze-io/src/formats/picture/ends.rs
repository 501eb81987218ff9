//! Finds the endpoints that a picture shows.

use maze_core::{Moves, Pos};

use super::{
    blobs::Touch,
    colour::Hue,
    mask::Mask,
    paint::Mark,
    rect::{Pixel, Rect},
    study::Study,
};
use crate::{Error, border, endpoints::GIVE_ENDS, error::listed};

/// What the drawing says of the endpoints.
#[derive(Default)]
pub(super) struct Ends {
    pub(super) starts: Vec<Pos>,
    pub(super) goals: Vec<Pos>,
    /// How the start and the goal were told, in words.
    pub(super) reasons: [Option<String>; 2],
    /// Why the shape of the maze must not settle what is missing.
    pub(super) doubt: Option<Error>,
}

impl Ends {
    fn pair([start, goal]: [Pos; 2], what: &str) -> Self {
        let reasons = ["first", "second"].map(|which| Some(format!("the {which} {what}")));
        Self { starts: vec![start], goals: vec![goal], reasons, doubt: None }
    }

    fn doubt(cause: &str) -> Self {
        Self::default().doubted(cause)
    }

    fn doubted(self, cause: &str) -> Self {
        Self { doubt: Some(Error::new(format!("{cause}; {GIVE_ENDS} in pixels"))), ..self }
    }
}

impl Study {
    pub(super) fn ends(&self) -> Ends {
        let doors = border::gaps(&self.board.grid, &self.board.gaps).len();
        if self.layers.is_shaded {
            return match doors {
                2 => Ends::default(),
                _ => Ends::doubt("the floor is shaded, so no mark or route stands out"),
            };
        }
        let mut marks = self.paint.marks.clone();
        marks.retain(|mark| self.locate(mark.at, mark.bounds.longest()).is_some());
        // Arrows and labels at the doors give way to marks that stand in the maze.
        if marks.iter().filter(|it| self.inside.has(it.at)).count() >= 2 {
            marks.retain(|it| self.inside.has(it.at));
        }
        // A route that fades from colour to colour has stretches as short as marks.
        if self.paint.route.len() > 2 || !self.paint.route.is_empty() && marks.len() < 2 {
            marks.clear();
        }
        marks.retain(|it| !self.is_link(it));
        // Grey is what a frame or a soft edge leaves behind.
        if marks.iter().filter(|it| it.hue != Hue::Grey).count() >= 2 {
            marks.retain(|it| it.hue != Hue::Grey);
        }
        if let Some(mark) = marks.iter().find(|it| self.is_shut_in(it)) {
            let wall = if self.walls.is_light { &self.layers.light } else { &self.layers.dark };
            let (at, wall) = (self.shown(mark.at), wall.colour);
            return Ends::doubt(&format!(
                "the mark at {at} is shut in by {wall}, which is wall without --open {wall}"
            ));
        }
        let is_label = marks.iter().all(|it| !self.inside.has(it.at));
        let marked = self.marked(&marks);
        let is_pair = !marked.starts.is_empty()
            && !marked.goals.is_empty()
            && (!is_label
                || marked.starts.len() + marked.goals.len() == 2 && marked.starts != marked.goals);
        match self.paint.route_ends {
            _ if is_pair && marked.starts == marked.goals => {
                Ends::doubt("both marks are in one cell")
            }
            _ if is_pair => marked,
            _ if doors == 2 && is_label => Ends::default(),
            Some(ends) => {
                Ends::pair(ends.map(|at| self.board.cell(at)), "end of the route that is drawn")
            }
            None if (doors == 0 || self.outline.is_none()) && self.may_have_lost_a_mark(&marks) => {
                marked.doubted("only one mark shows, and blur may hide another")
            }
            None if doors == 2 && self.outline.is_some() && self.is_apart_from_doors(&marked) => {
                marked.doubted("one mark and two doors may each be an endpoint")
            }
            None if !marks.is_empty() && marked.starts != marked.goals
                || marked.doubt.is_some() =>
            {
                marked
            }
            None => self.unmarked(doors),
        }
    }

    /// Whether one end is `marked`, and stands neither in a door nor in a corner.
    fn is_apart_from_doors(&self, marked: &Ends) -> bool {
        let grid = &self.board.grid;
        let corners = border::inner_corners(grid).into_iter().flatten();
        let mut usual = border::gaps(grid, &self.board.gaps).into_iter().flatten().chain(corners);
        matches!([&marked.starts[..], &marked.goals].concat()[..], [only] if usual.all(|it| it != only))
    }

    /// Whether a soft picture has one mark. In a corner, it speaks for the opposite one.
    fn may_have_lost_a_mark(&self, marks: &[Mark]) -> bool {
        let corners = || border::inner_corners(&self.board.grid).unwrap_or_default();
        let mut cells: Vec<Pos> = marks.iter().map(|it| self.board.cell(it.at)).collect();
        cells.dedup();
        matches!(cells[..], [only] if !corners().contains(&only))
            && (self.layers.is_jpeg || self.layers.murky.count() > 0)
    }

    /// Whether `mark` has no floor round it. Among cells that is a puzzle with no route, unless most of
    /// them are wall.
    fn is_shut_in(&self, mark: &Mark) -> bool {
        let grid = &self.board.grid;
        if self.board.is_lattice() {
            return !self.walls.is_stated
                && grid.open_cells().count() * 3 < grid.rows() * grid.cols()
                && grid.neighbours(self.board.cell(mark.at), Moves::Four).next().is_none();
        }
        self.corridor > 4 && self.inside.has(mark.at) && {
            let room = Mask::from_bits(grid.open_cells()).joined_to([mark.at], Touch::Sides);
            room.count() < self.corridor.pow(2) * 2 / 3
        }
    }

    /// Whether `mark` is really a short route, drawn from one mark to another.
    fn is_link(&self, mark: &Mark) -> bool {
        let near = mark.bounds.grown(self.corridor / 8 + 2);
        // A face has two eyes.
        let is_other = |it: &&Rect| !it.contains(mark.at) && !mark.bounds.shrunk(1).covers(**it);
        let others = self.walls.tokens.iter().filter(is_other);
        let joined = others.filter(|it| near.overlap(**it).area() > 0);
        let is_tile = mark.bounds.shortest() * 4 >= self.corridor * 3
            && self.walls.paint.share(mark.bounds) > 0.75;
        !is_tile && joined.count() == 2
    }

    /// Green starts and red ends. Another colour takes whichever part is left.
    fn marked(&self, marks: &[Mark]) -> Ends {
        let of = |is_it: &dyn Fn(Hue) -> bool| -> Vec<Mark> {
            let mut found: Vec<Mark> = marks.iter().copied().filter(|it| is_it(it.hue)).collect();
            found.dedup_by_key(|it| self.locate(it.at, it.bounds.longest()));
            found
        };
        let (green, red) = (of(&|it| it == Hue::Green), of(&|it| it == Hue::Red));
        let other = of(&|it| ![Hue::Green, Hue::Red].contains(&it));
        let is_one_colour = other.iter().all(|it| it.hue == other[0].hue);
        let (starts, goals): (&[Mark], &[Mark]) = match (&green[..], &red[..], &other[..]) {
            ([_, ..], [_, ..], _) => (&green, &red),
            ([_], [], _) if is_one_colour => (&green, &other),
            ([], _, [_]) => (&other, &red),
            ([], [_], []) => (&[], &red),
            (pair @ [a, b], [], []) | ([], pair @ [a, b], []) | ([], [], pair @ [a, b])
                if a.hue != b.hue
                    || a.bounds.area().abs_diff(b.bounds.area()) * 2
                        <= a.bounds.area().max(b.bounds.area()) =>
            {
                pair.split_at(1)
            }
            ([], [], []) => return Ends::default(),
            _ => {
                let places = marks.iter().map(|it| format!("{} at {}", it.hue, self.shown(it.at)));
                return Ends::doubt(&format!(
                    "the marks are {}",
                    listed(&places.collect::<Vec<_>>())
                ));
            }
        };
        let reason = |marks: &[Mark]| match marks {
            [] => None,
            [mark] => Some(format!("the {} mark at pixel {}", mark.hue, self.shown(mark.at))),
            [mark, ..] => Some(format!("the nearest {} mark", mark.hue)),
        };
        Ends {
            starts: starts
                .iter()
                .filter_map(|it| self.locate(it.at, it.bounds.longest()))
                .collect(),
            goals: goals.iter().flat_map(|it| self.cells_under(it)).collect(),
            reasons: [reason(starts), reason(goals)],
            doubt: None,
        }
    }

    fn unmarked(&self, doors: usize) -> Ends {
        let is_symbol = |it: &Rect| it.longest() * 5 >= self.corridor && it.longest() > 3;
        let litter = self.board.litter.iter().flat_map(|it| it.blobs(Touch::Corners));
        // Posts stand free too, but at the corners of cells.
        let is_in_cell =
            |it: &Rect| it.grown(1).contains(self.board.middle(self.board.cell(it.centre())));
        let symbols: Vec<Rect> =
            litter.map(|it| it.bounds).filter(is_symbol).filter(is_in_cell).take(9).collect();
        let has_margin = self.walls.mask.edge_share(self.walls.mask.whole()) == 0.0;
        match symbols[..] {
            _ if doors == 2 && self.outline.is_some() => Ends::default(),
            [a, b] => Ends::pair(
                [a, b].map(|it| self.board.cell(it.centre())),
                "of two signs in the corridors",
            ),
            [_, ..] if symbols.len() < 9 => {
                let places: Vec<Pos> = symbols.iter().map(|it| self.shown(it.centre())).collect();
                Ends::doubt(&format!("the signs at {} cannot be read", listed(&places)))
            }
            _ if doors == 1 && self.has_idle_door() => {
                Ends::doubt("only one door shows, and it is at neither corner")
            }
            _ if has_margin && self.outline.is_none() => {
                Ends::doubt("the maze has no outer wall and no marks")
            }
            _ if doors == 0 && !self.board.is_lattice() && self.corridor > 2 && has_margin => {
                Ends::doubt("the maze has no doors and no marks")
            }
            _ => Ends::default(),
        }
    }

    /// Whether thin walls have a door that a route from corner to corner would not use.
    fn has_idle_door(&self) -> bool {
        let grid = &self.board.grid;
        let corners = [Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1)];
        grid.is_thin() && !self.board.gaps.iter().any(|door| corners.contains(door))
    }

    /// A goal may be an area of several cells.
    fn cells_under(&self, mark: &Mark) -> Vec<Pos> {
        let [first, last] = [mark.bounds.start, mark.bounds.end].map(|at| self.board.cell(at));
        let around =
            Rect::new(first.row..last.row + 1, first.col..last.col + 1).pixels().map(Pos::from);
        let is_under = |at: &Pos| {
            let middle = self.board.middle(*at);
            self.board.grid.is_open(*at) && mark.bounds.shrunk(self.corridor / 3).contains(middle)
        };
        match around.filter(|_| self.board.is_lattice()).filter(is_under).collect::<Vec<_>>() {
            cells if cells.len() > 1 => cells,
            _ => self.locate(mark.at, mark.bounds.longest()).into_iter().collect(),
        }
    }

    /// The cell that a pixel stands in or, in the margin, the door that it stands at.
    pub(super) fn locate(&self, at: Pixel, size: usize) -> Option<Pos> {
        match self.inside.has(at) {
            true => Some(self.board.cell(at)),
            false => Some(self.board.behind(self.outline.as_ref()?.door_near(at, size)?)),
        }
    }

    pub(super) fn shown(&self, at: Pixel) -> Pos {
        self.layers.in_picture(at).into()
    }
}
