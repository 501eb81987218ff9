//! Draws mazes whose answers are known.

use std::ops::Range;

use image::{Rgb, RgbImage};
use maze_core::{
    Grid, Pos,
    generate::{GENERATORS, Spec},
};

pub const BLACK: Rgb<u8> = Rgb([0, 0, 0]);
pub const WHITE: Rgb<u8> = Rgb([255, 255, 255]);
pub const GREEN: Rgb<u8> = Rgb([0, 190, 40]);
pub const RED: Rgb<u8> = Rgb([230, 20, 20]);
pub const BLUE: Rgb<u8> = Rgb([30, 60, 240]);

/// One perfect maze in both forms.
#[derive(Debug)]
pub struct Plan {
    pub tiles: Grid,
    pub thin: Grid,
}

impl Plan {
    pub fn closed(rows: usize, cols: usize, seed: u64) -> Self {
        let spec = |thin| Spec { seed, thin, ..Spec::new(GENERATORS[0], rows, cols) };
        let [tiles, thin] = [false, true].map(|thin| spec(thin).generate().unwrap().0);
        Self { tiles, thin }
    }

    /// With a door above the second room and one below the last but one.
    pub fn with_doors(rows: usize, cols: usize, seed: u64) -> Self {
        let mut plan = Self::closed(rows, cols, seed);
        plan.doors().into_iter().for_each(|door| plan.tiles.set_open(door, true));
        plan
    }

    pub fn doors(&self) -> [Pos; 2] {
        [Pos::new(0, 3), Pos::new(self.tiles.rows() - 1, self.tiles.cols() - 4)]
    }

    /// The rooms behind the doors.
    pub fn porches(&self) -> [Pos; 2] {
        [Pos::new(0, 1), Pos::new(self.thin.rows() - 1, self.thin.cols() - 2)]
    }
}

/// How a plan is laid on a picture, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// From one room to the next.
    pub pitch: f64,
    pub wall: f64,
    pub margin: u32,
    pub ink: Rgb<u8>,
    pub paper: Rgb<u8>,
}

impl Style {
    pub fn lines(pitch: f64, wall: f64, margin: u32) -> Self {
        Self { pitch, wall, margin, ink: BLACK, paper: WHITE }
    }

    pub fn tiles(side: f64, margin: u32) -> Self {
        Self::lines(2.0 * side, side, margin)
    }

    /// The pixels of a row or column of tiles.
    pub fn span(&self, tile: usize) -> Range<u32> {
        let edge = |tile: usize| (tile / 2) as f64 * self.pitch + (tile % 2) as f64 * self.wall;
        self.margin + edge(tile).round() as u32..self.margin + edge(tile + 1).round() as u32
    }

    pub fn draw(&self, tiles: &Grid) -> RgbImage {
        let side = |count: usize| self.span(count - 1).end + self.margin;
        let mut image = RgbImage::from_pixel(side(tiles.cols()), side(tiles.rows()), self.paper);
        for at in tiles.positions().filter(|at| !tiles.is_open(*at)) {
            self.paint(&mut image, at, 0, self.ink);
        }
        image
    }

    /// Fills a tile, all but an `inset` round its edge.
    pub fn paint(&self, image: &mut RgbImage, at: Pos, inset: u32, colour: Rgb<u8>) {
        let [rows, cols] = [at.row, at.col]
            .map(|tile| self.span(tile))
            .map(|span| span.start + inset..span.end - inset);
        fill(image, rows, cols, colour);
    }
}

pub fn fill(image: &mut RgbImage, rows: Range<u32>, cols: Range<u32>, colour: Rgb<u8>) {
    for row in rows {
        cols.clone().for_each(|col| image.put_pixel(col, row, colour));
    }
}

/// A line one pixel wide, just inside a rectangle.
pub fn outline(image: &mut RgbImage, rows: Range<u32>, cols: Range<u32>, colour: Rgb<u8>) {
    for row in [rows.start, rows.end - 1] {
        fill(image, row..row + 1, cols.clone(), colour);
    }
    for col in [cols.start, cols.end - 1] {
        fill(image, rows.clone(), col..col + 1, colour);
    }
}
