//! Turns the pixels and colours that `--start` and `--goal` name into cells.

use maze_core::Pos;

use super::{colour::Colour, rect::Pixel, study::Study};
use crate::{Endpoint, Error, ReadOptions, error::listed};

impl Study {
    /// `options` with each endpoint as the middle pixel of its cell.
    pub(super) fn resolve(&self, options: &ReadOptions) -> Result<ReadOptions, Error> {
        let starts = self.middles("--start", options.start.as_slice())?;
        if starts.len() > 1 {
            return Err(Error::new(format!(
                "that colour is at {}; choose one with --start",
                listed(&starts)
            )));
        }
        let goals = self.middles("--goal", &options.goals)?;
        Ok(ReadOptions { start: starts.into_iter().next(), goals, ..options.clone() })
    }

    /// In words, the cell of a lattice that each pixel in `options` stands for.
    pub(super) fn flagged_cells(&self, options: &ReadOptions) -> Vec<String> {
        let starts = options.start.iter().map(|it| ("start", it));
        let flags = starts.chain(options.goals.iter().map(|it| ("goal", it)));
        let in_words = |(role, endpoint): (&str, &Endpoint)| {
            let &Endpoint::At(at) = endpoint else { return None };
            let cell = self.at_pixel(at.into()).ok()?;
            let is_inside = self.inside.has(self.layers.in_masks(at.into()));
            let place = if is_inside { "under" } else { "at the door near" };
            Some(format!("the {role} is cell {cell}, {place} pixel {at}"))
        };
        flags.filter(|_| self.board.is_lattice()).filter_map(in_words).collect()
    }

    fn middles(&self, flag: &str, endpoints: &[Endpoint]) -> Result<Vec<Endpoint>, Error> {
        let mut cells = Vec::new();
        for endpoint in endpoints {
            let named = match endpoint {
                Endpoint::Centre => Ok(Vec::new()),
                Endpoint::At(at) => self.at_pixel((*at).into()).map(|cell| vec![cell]),
                Endpoint::Symbol(word) => self.in_colour(word),
            };
            cells.extend(named.map_err(|cause| Error::new(format!("{flag} {endpoint} {cause}")))?);
        }
        Ok(cells.into_iter().map(|it| Endpoint::At(self.shown(self.board.middle(it)))).collect())
    }

    fn at_pixel(&self, at: Pixel) -> Result<Pos, String> {
        const HINT: &str = "on a picture, ROW,COL counts pixels from the top left";
        let [rows, cols] = self.layers.picture().size();
        if !self.layers.picture().contains(at) {
            return Err(format!(
                "is off the picture, which has {rows} rows and {cols} columns of pixels"
            ));
        }
        let at = self.layers.in_masks(at);
        let cell =
            self.locate(at, 0).ok_or(format!("is outside the maze and near no door; {HINT}"))?;
        let is_excused =
            self.board.is_ruled || self.board.litter.as_ref().is_some_and(|it| it.has(at));
        let is_on_line = self.board.grid.is_thin()
            && self.inside.has(at)
            && self.walls.mask.has(at)
            && !is_excused;
        match self.board.grid.is_open(cell) && !is_on_line {
            true => Ok(cell),
            false => Err(format!("is on a wall; {HINT}")),
        }
    }

    fn in_colour(&self, word: &str) -> Result<Vec<Pos>, String> {
        let hue = word.parse().map(Colour::hue);
        let marks = self.paint.marks.iter().filter(|it| Ok(it.hue) == hue);
        let cells: Vec<Pos> =
            marks.filter_map(|it| self.locate(it.at, it.bounds.longest())).collect();
        match cells.is_empty() {
            true => Err("is the colour of no mark in the picture; give ROW,COL in pixels".into()),
            false => Ok(cells),
        }
    }
}
