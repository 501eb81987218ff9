//! A second opinion on a maze of thin walls. It goes by lines and not by colours, so a floor in many
//! colours, a route, a frame or a title bar cannot mislead it.

mod relief;
mod sides;

use std::collections::BTreeMap;

use image::{Rgb, RgbImage};
use maze_core::{Direction, Pos};

use self::{relief::Relief, sides::Sides};
use super::{
    axis::{self, Axis},
    colour::{Colour, Hue, TINTED},
    layers::Layers,
    rect::{Pixel, Rect, apart},
    study::Study,
    weave, window,
};
use crate::{Error, ReadOptions};

/// A4 paper at 400 dots to the inch.
const MAX_PIXELS: usize = 1 << 24;
/// A colour that more cells have is a route's or a search's.
const MOST_MARKED: usize = 4;

pub(super) struct Wireframe {
    pub(super) ink: Colour,
    /// The commonest colour of the cells.
    pub(super) floor: Colour,
    sides: Sides,
    marks: Vec<(Pixel, Colour)>,
    picture: Rect,
}

impl Wireframe {
    /// `None` unless every side of every cell is plain to see, and so are two marks or two doors.
    pub(super) fn find(image: &RgbImage, is_jpeg: bool) -> Option<Self> {
        let picture = Some(Rect::of(image)).filter(|it| it.area() <= MAX_PIXELS)?;
        let area = window::contents(image);
        let part = area.cut_from(image);
        let (ink, mut sides) = relief::inks(&part).into_iter().find_map(|ink| {
            let relief = Relief::of(&part, ink, is_jpeg);
            Some((ink, Sides::fit(&relief, relief.network()?)?))
        })?;
        for (cells, start) in sides.axes.iter_mut().zip(area.start) {
            cells.origin += start as f64;
        }
        let cells = axis::cells(&sides.axes).pixels();
        let cells: Vec<_> = cells.map(|it| (it, fill(image, &sides.axes, it))).collect();
        let floor = Colour::commonest(&cells.iter().map(|it| it.1).collect::<Vec<_>>())?;
        let marks = marks(&cells, floor).filter(|_| !is_ruling(&sides, &cells))?;
        let tiles = sides.walls.whole();
        let is_door = |(tile, _): &(Pixel, usize)| {
            !tiles.shrunk(1).contains(*tile) && !sides.walls.has(*tile)
        };
        let has_ends = !marks.is_empty() || sides::sides(tiles).filter(is_door).count() == 2;
        let is_at_mark = |tile: &Pixel| {
            marks.iter().any(|(cell, _)| apart(*tile, cell.map(|it| 2 * it + 1)) <= 1)
        };
        let is_clear = sides.doubts.iter().all(is_at_mark);
        (has_ends && is_clear && !floor.is_like(ink)).then_some(Self {
            ink,
            floor,
            sides,
            marks,
            picture,
        })
    }

    /// The reading to take in place of a `study` by colours, if that failed or found another maze.
    pub(super) fn overrule(
        &self,
        study: &Result<Study, Error>,
        options: &ReadOptions,
    ) -> Option<Study> {
        if study.as_ref().map_or_else(weave::is_refusal, |it| self.bears_out(it)) {
            return None;
        }
        Study::new(Layers::of_wireframe(self)?, options).ok().filter(|it| self.bears_out(it))
    }

    fn bears_out(&self, study: &Study) -> bool {
        let (grid, walls, ends) = (&study.board.grid, &self.sides.walls, study.ends());
        let is_mark = |cell: Pos| self.marks.iter().any(|it| cell == it.0.into());
        let is_same = |(tile, axis): (Pixel, usize)| {
            let (cell, way) =
                (Pos::from(tile.map(|it| it / 2)), [Direction::Up, Direction::Left][axis]);
            // Colours tell the rim of a mark from a wall, which lines cannot.
            grid.is_open(cell) && grid.has_wall(cell, way) == walls.has(tile)
                || walls.has(tile) && (is_mark(cell) || is_mark(cell.step(way)))
        };
        let ends = [ends.starts, ends.goals].concat();
        // Spots of other colours may be keys or coins, beside ends that only colours show.
        let is_sure = self.marks.iter().map(|it| it.1.hue()).eq([Hue::Green, Hue::Red]);
        [grid.rows(), grid.cols()] == self.sides.axes.map(|it| it.count)
            && sides::sides(walls.whole().shrunk(1)).all(is_same)
            && (!is_sure || ends.len() == 2 && ends.into_iter().all(is_mark))
    }

    /// The picture with nothing but its walls and marks.
    pub(super) fn drawing(&self) -> RgbImage {
        let ([rows, cols], axes) = (self.picture.size(), &self.sides.axes);
        let mut image = RgbImage::from_pixel(cols as u32, rows as u32, Rgb(self.floor.0));
        for tile in self.sides.walls.pixels() {
            let [rows, cols] =
                [0, 1].map(|it| axes[it].edge(tile[it] / 2)..axes[it].edge(tile[it].div_ceil(2)));
            self.ink.paint(&mut image, Rect::new(rows, cols).grown(1));
        }
        for &(cell, colour) in &self.marks {
            colour.paint(&mut image, axis::tile(axes, cell).shrunk(axes[0].pitch as usize / 4));
        }
        image
    }
}

/// The colour near the middle of a cell, beside any route that runs through it.
fn fill(image: &RgbImage, axes: &[Axis; 2], cell: Pixel) -> Colour {
    let tile = axis::tile(axes, cell);
    let probes = tile.shrunk(tile.shortest() / 3).corners().map(|at| Colour::at(image, at));
    Colour::commonest(&probes).unwrap_or_default()
}

/// Whether the lines only part the tiles of one colour, as on squared paper: then many cells have no
/// way out to another like them.
fn is_ruling(sides: &Sides, cells: &[(Pixel, Colour)]) -> bool {
    let (cols, inner) = (sides.axes[1].count, sides.walls.whole().shrunk(1));
    let mut has_way = vec![false; cells.len()];
    for ([row, col], _) in sides::sides(inner).filter(|it| !sides.walls.has(it.0)) {
        let [a, b] = [1, 0].map(|back| (row - back) / 2 * cols + (col - back) / 2);
        if cells[a].1.is_like(cells[b].1) {
            (has_way[a], has_way[b]) = (true, true);
        }
    }
    has_way.iter().filter(|it| !**it).count() * 4 > cells.len()
}

/// The cells in rare, strong colours: the green and red ones, or else the only two, or else none.
fn marks(cells: &[(Pixel, Colour)], floor: Colour) -> Option<Vec<(Pixel, Colour)>> {
    // Counting by shades keeps the work in line with the cells.
    let mut shades = BTreeMap::new();
    for &(_, colour) in cells {
        shades.entry(colour.0.map(|it| it >> 4)).or_insert((colour, 0)).1 += 1;
    }
    let is_rare = |colour: Colour| {
        let like = shades.values().filter(|it| it.0.is_like(colour));
        shades[&colour.0.map(|it| it >> 4)].1 <= MOST_MARKED
            && like.map(|it| it.1).sum::<usize>() <= MOST_MARKED
    };
    let coloured = cells.iter().filter(|it| it.1.chroma() >= 2 * TINTED && !it.1.is_like(floor));
    let rare: Vec<_> = coloured.copied().filter(|it| is_rare(it.1)).collect();
    let of = |hue: Hue| -> Vec<_> { rare.iter().copied().filter(|it| it.1.hue() == hue).collect() };
    match (&of(Hue::Green)[..], &of(Hue::Red)[..], &rare[..]) {
        (&[green], &[red], _) => Some(vec![green, red]),
        (_, _, [a, b]) if !a.1.is_like(b.1) => Some(rare),
        (_, _, []) => Some(rare),
        _ => None,
    }
}
