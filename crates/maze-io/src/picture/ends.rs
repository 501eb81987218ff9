//! Settles the endpoints of a board: from flags, then marks, then doors and corners.

use maze_core::{BitGrid, Distances, Grid, Moves, Pos, Query};

use super::{
    board::Board,
    colour::Colour,
    evidence::Evidence,
    inks::Spot,
    marks::{self, Mark},
    rect::{Pixel, apart},
};
use crate::{
    Choice, Endpoint, Error, Placement, ReadOptions, border, draft::Draft, endpoints, error::listed,
};

/// A board, as the user sees it on the picture.
struct View<'a> {
    evidence: &'a Evidence,
    board: &'a Board,
    /// On the whole picture.
    placement: Placement,
    /// The cells of each opening in the outer wall.
    doors: Vec<Vec<Pos>>,
}

pub(super) fn settle(
    evidence: &Evidence,
    board: Board,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let placement = evidence.sheet.place(board.placement);
    let doors = Some(border::gaps(&board.grid, &board.doors)).filter(|doors| {
        border::is_walled(&board.grid, doors) && !(board.is_drawing && board.doors.is_empty())
    });
    let view = View { evidence, board: &board, placement, doors: doors.unwrap_or_default() };
    let mut draft = Draft {
        gaps: board.doors.clone(),
        placement: Some(placement),
        assumed: [evidence.assumed.clone(), view.assumptions(options)].concat(),
        ..Draft::new(board.grid.clone())
    };
    let mut query = view.query(&mut draft, options);
    // Where a step is a pixel, positions count from the corner of the picture.
    if placement.pitch == [1.0; 2]
        && evidence.sheet.whole.size() != [board.grid.rows(), board.grid.cols()]
    {
        let [rows, cols] = evidence.sheet.whole.size();
        let mut open = BitGrid::new(rows, cols)?;
        board.grid.open_cells().ones().for_each(|cell| open.set(view.pixel(cell), true));
        (draft.grid, draft.placement) = (Grid::new(open), Some(Placement::PIXELS));
        query = query.map(|Query { start, goals }| Query {
            start: view.pixel(start),
            goals: goals.into_iter().map(|goal| view.pixel(goal)).collect(),
        });
    }
    draft.tasks = vec![query.map(Into::into)];
    Ok(draft)
}

/// Whether `start` reaches few of the cells along the edge, as when they are the inside of a wall.
fn has_sealed_edge(grid: &Grid, start: Pos) -> Result<bool, Error> {
    let distances = Distances::new(grid, start, Moves::Four)?;
    let edge = border::ring(grid.rows(), grid.cols()).filter(|&at| grid.is_open(at));
    Ok(edge.clone().filter_map(|at| distances.get(at)).count() * 4 < edge.count())
}

impl View<'_> {
    fn assumptions(&self, options: &ReadOptions) -> Vec<String> {
        let unit = if self.board.grid.is_thin() { "cell between thin walls" } else { "tile" };
        let step = match self.placement.scale() {
            _ if options.tile.is_some() => None,
            1.0 => self
                .board
                .is_drawing
                .then(|| "the walls follow no square lattice, so a step is one pixel".into()),
            scale => Some(format!("a step is one {unit}, {scale} pixels across")),
        };
        let has_margin = self
            .evidence
            .outline
            .as_ref()
            .is_some_and(|outline| outline.inside.count() < self.evidence.walls.whole().area());
        step.into_iter()
            .chain(has_margin.then(|| "the margin is no part of the maze".into()))
            .collect()
    }

    fn query(&self, draft: &mut Draft, options: &ReadOptions) -> Result<Query, Error> {
        let marks = self.marks();
        let starts = self.flagged("start", options.start.as_slice(), &marks, &mut draft.assumed)?;
        let goals = self.flagged("goal", &options.goals, &marks, &mut draft.assumed)?;
        if starts.iter().any(|start| goals.contains(start))
            && !options.goals.iter().any(|goal| Some(goal) == options.start.as_ref())
        {
            let pixels = Choice::of("tile", 1).when("to take each pixel as a cell");
            return Err(Error::question(
                "the start and the goal are in one cell",
                [Choice::ends(), pixels],
            ));
        }

        let roles = marks::roles(&marks);
        let [mut from, mut to] = roles.clone().unwrap_or_default();
        let holds =
            |cells: &[Pos], marks: &[Mark]| marks.iter().any(|mark| cells.contains(&mark.cell));
        if holds(&starts, &to) || holds(&goals, &from) {
            (from, to) = (to, from);
        }
        let mut choose =
            |role: &str, flagged: Vec<Pos>, marks: &[Mark]| match (flagged.is_empty(), marks) {
                (false, _) | (_, []) => flagged,
                (_, [mark, rest @ ..]) => {
                    draft.assumed.push(match rest {
                        [] => {
                            format!("the {role} is the {} mark at pixel {}", mark.hue, mark.pixel)
                        }
                        _ => format!("the {role} is the nearest {} mark", mark.hue),
                    });
                    marks.iter().map(|mark| mark.cell).collect()
                }
            };
        (draft.starts, draft.goals) = (choose("start", starts, &from), choose("goal", goals, &to));
        let unused = marks.iter().filter(|mark| !holds(&[mark.cell], &[&from[..], &to].concat()));
        draft.assumed.extend(
            unused
                .take(8)
                .map(|mark| format!("the {} spot at pixel {} is open", mark.hue, mark.pixel)),
        );
        draft.doubt = match roles {
            Some(_) => self.doubt(draft, options),
            None => {
                let marks = Vec::from_iter(
                    marks.iter().map(|mark| format!("{} at {}", mark.hue, mark.pixel)),
                );
                Some(Error::question(format!("the marks are {}", listed(&marks)), [Choice::ends()]))
            }
        };
        let query = endpoints::infer(draft, &ReadOptions::default())?;
        self.refuse_no_route(&query, options).map(|()| query)
    }

    /// Why the missing ends must not come from the shape of the maze.
    fn doubt(&self, draft: &Draft, options: &ReadOptions) -> Option<Error> {
        let (grid, known) = (&self.board.grid, [&draft.starts[..], &draft.goals].concat());
        let free =
            self.doors.iter().filter(|door| !door.iter().any(|at| known.contains(at))).count();
        let in_corner =
            || border::inner_corners(grid).is_some_and(|corners| corners.contains(&known[0]));
        // A way all round the edge of thin walls is more likely the gap inside a frame.
        let edge = || border::ring(grid.rows(), grid.cols());
        let leads_on = |(from, to)| grid.neighbours(from, Moves::Four).any(|next| next == to);
        let is_framed = grid.is_thin() && edge().zip(edge().skip(1)).all(leads_on);
        let has_corners = !self.board.is_drawing && !self.board.has_signs && !is_framed;
        let is_clear = match (known.len(), self.doors.len()) {
            (0, 2) => true,
            (1.., _) if free == 1 => true,
            // Blur can hide a second mark.
            (1.., 0) => {
                has_corners && (self.evidence.is_flat || options.names_endpoints() || in_corner())
            }
            (0, 0) => has_corners,
            (0, 3..) => self.evidence.is_plain,
            _ => false,
        };
        (!is_clear)
            .then(|| endpoints::unmarked(draft, draft.starts.is_empty(), draft.goals.is_empty()))
    }

    /// People draw puzzles that have a route, and seldom seal off cells, so doubt the reading first.
    fn refuse_no_route(&self, query: &Query, options: &ReadOptions) -> Result<(), Error> {
        if self.board.is_exact || options.start.is_some() && !options.goals.is_empty() {
            return Ok(());
        }
        let grid = &self.board.grid;
        let [start, goal] = [query.start, query.goals[0]].map(|cell| self.pixel(cell));
        let cause = if !query
            .goals
            .iter()
            .any(|&goal| maze_core::reachable(grid, query.start, goal) == Ok(true))
        {
            format!("no route joins pixels {start} and {goal}, which seem to be the ends")
        } else if grid.is_thin() && has_sealed_edge(grid, query.start)? {
            format!(
                "the outer wall seems hollow, and pixels {start} and {goal} seem to be the ends"
            )
        } else {
            return Ok(());
        };
        let same = Choice::of("start", start).and("goal", goal).when("if they are");
        Err(Error::question(cause, [same, Choice::ends()]))
    }

    /// The marks in the maze or, with fewer than two, those that stand outside a door as well.
    fn marks(&self) -> Vec<Mark> {
        let spots =
            self.evidence.spots.iter().filter(|spot| marks::is_compact(self.evidence, spot));
        let (inside, outside): (Vec<&Spot>, Vec<&Spot>) =
            spots.partition(|spot| self.evidence.is_inside(spot.bounds.centre()));
        let mut marks: Vec<Mark> = Vec::new();
        for spot in inside.iter().chain(outside.iter().filter(|_| inside.len() < 2)) {
            let is_open = |cell: &Pos| self.board.grid.is_open(*cell);
            let under = [spot.bounds.centre(), spot.at]
                .into_iter()
                .find_map(|at| self.under(at).filter(is_open));
            let cell = under
                .or_else(|| self.under(spot.at))
                .or_else(|| self.door_near(spot.at, spot.bounds.longest()));
            if let Some(cell) = cell.filter(|&cell| marks.iter().all(|mark| mark.cell != cell)) {
                marks.push(Mark { hue: spot.hue, cell, pixel: self.evidence.sheet.shown(spot.at) });
            }
        }
        marks
    }

    /// The cells that flags name. Any that is not the very pixel given is noted in `assumed`.
    fn flagged(
        &self,
        role: &str,
        given: &[Endpoint],
        marks: &[Mark],
        assumed: &mut Vec<String>,
    ) -> Result<Vec<Pos>, Error> {
        let mut cells = Vec::new();
        for end in given {
            let refusal = |cause: &str| Error::usage(format!("the {role} {end} {cause}"));
            match end {
                Endpoint::Centre => cells.push(endpoints::centre(&self.board.grid)?),
                Endpoint::Symbol(word) => {
                    let (hue, before) = (word.parse().map(Colour::hue), cells.len());
                    cells.extend(
                        marks.iter().filter(|mark| Ok(mark.hue) == hue).map(|mark| mark.cell),
                    );
                    if cells.len() == before {
                        return Err(refusal("is the colour of no mark").offer(Choice::any(role)));
                    }
                }
                &Endpoint::At(pixel) => {
                    let (cell, place) = self.locate(pixel).map_err(|cause| {
                        let error = refusal(&format!("{cause}; positions on a picture are pixels"));
                        let swapped = Pos::new(pixel.col, pixel.row);
                        let choice = Choice::of(role, swapped)
                            .when("if you meant x,y, since the row comes first");
                        self.locate(swapped)
                            .into_iter()
                            .fold(error, |error, _| error.offer(choice.clone()))
                    })?;
                    match self.placement.scale() {
                        1.0 if self.pixel(cell) == pixel => {}
                        1.0 => assumed.push(format!(
                            "the {role} is {}, {place} pixel {pixel}",
                            self.pixel(cell)
                        )),
                        _ => assumed
                            .push(format!("the {role} is cell {cell}, {place} pixel {pixel}")),
                    }
                    cells.push(cell);
                }
            }
        }
        Ok(cells)
    }

    /// The open cell that a pixel of the whole picture stands for, and where it is from there.
    fn locate(&self, pixel: Pos) -> Result<(Pos, &'static str), &'static str> {
        let (grid, at) = (
            &self.board.grid,
            self.evidence.sheet.studied(pixel).ok_or("is outside what is read")?,
        );
        match self.under(at) {
            Some(cell)
                if !grid.is_open(cell)
                    || grid.is_thin() && !self.board.has_signs && self.evidence.walls.has(at) =>
            {
                Err("is on a wall")
            }
            Some(cell) => Ok((cell, "under")),
            None => Ok((
                self.door_near(at, 0).ok_or("is outside the maze and near no door")?,
                "at the door near",
            )),
        }
    }

    /// The cell under a studied pixel, unless that is in the margin.
    fn under(&self, at: Pixel) -> Option<Pos> {
        // The outer half of the outer wall is past the last cell.
        let (grid, Pos { row, col }) = (&self.board.grid, self.board.placement.cell(at.into()));
        self.evidence
            .is_inside(at)
            .then(|| Pos::new(row.min(grid.rows() - 1), col.min(grid.cols() - 1)))
    }

    /// The nearest door to something of this `size` in the margin, if it is close enough to be meant.
    fn door_near(&self, at: Pixel, size: usize) -> Option<Pos> {
        let reach = size + (3 * self.evidence.corridor).max(self.evidence.bounds().longest() / 10);
        let distance =
            |door: &Pos| apart(at, self.board.placement.centre(*door).map(|at| at as usize));
        let doors = self.doors.iter().map(|door| border::door(&self.board.grid, door));
        doors.min_by_key(distance).filter(|door| distance(door) <= reach * reach)
    }

    /// The middle of `cell` on the whole picture.
    fn pixel(&self, cell: Pos) -> Pos {
        self.placement.centre(cell).map(|at| at as usize).into()
    }
}
