//! Maps of tiles in the axes of a plot.

use std::ops::Range;

use image::{Rgb, RgbImage};
use maze_core::{Grid, Pos};

use crate::{
    assert_is,
    draw::{BLACK, BLUE, GREEN, Plan, RED, Style, WHITE, fill, outline},
    png, reading,
    routes::route,
};

const MARGIN: u32 = 40;
const GREY: Rgb<u8> = Rgb([176; 3]);
const PURPLE: Rgb<u8> = Rgb([68, 1, 84]);
const YELLOW: Rgb<u8> = Rgb([253, 231, 37]);

const FIELD: [&str; 5] = [".#...", ".#.#.", "...#.", ".###.", "....."];
const CURLED: [&str; 8] = [
    "...#..#.", "##......", "..#.....", "#.#.#.#.", "#...#..#", "###.###.", "......#.", "...##...",
];

struct Plot {
    image: RgbImage,
    tiles: Grid,
    ends: [Pos; 2],
    style: Style,
}

impl Plot {
    fn new(tiles: Grid, ends: [Pos; 2], [ink, paper]: [Rgb<u8>; 2]) -> Self {
        let side = 369.6 / tiles.rows() as f64;
        let style = Style { ink, ..Style::tiles(side, MARGIN) };
        let mut image = style.draw(&tiles);
        for at in tiles.positions().filter(|at| tiles.is_open(*at)) {
            style.paint(&mut image, at, 0, paper);
        }
        Self { image, tiles, ends, style }
    }

    fn of_rows(rows: &[&str], ends: [[usize; 2]; 2], colours: [Rgb<u8>; 2]) -> Self {
        Self::new(Grid::from_rows(rows).unwrap(), ends.map(Pos::from), colours)
    }

    fn of_maze(rooms: usize) -> Self {
        let plan = Plan::with_doors(rooms, rooms, 3);
        Self::new(plan.tiles.clone(), plan.doors(), [BLACK, WHITE])
    }

    fn spans(&self) -> [Range<u32>; 2] {
        [self.image.height(), self.image.width()].map(|side| MARGIN..side - MARGIN)
    }

    fn middle(&self, tile: usize) -> u32 {
        self.style.span(tile).start.midpoint(self.style.span(tile).end)
    }

    /// Lines through the middles of every `step`th row and column, drawn `dash` pixels in five.
    fn with_grid(mut self, step: usize, dash: u32, colour: Rgb<u8>) -> Self {
        let [rows, cols] = self.spans();
        for tile in (0..self.tiles.rows()).step_by(step) {
            let at = self.middle(tile);
            for along in cols.clone().zip(rows.clone()).filter(|it| it.0 % 5 < dash) {
                self.image.put_pixel(along.0, at, colour);
                self.image.put_pixel(at, along.1, colour);
            }
        }
        self
    }

    fn with_route(mut self, colour: Rgb<u8>) -> Self {
        for [from, to] in route(&self.tiles, self.ends).array_windows() {
            let between = |a: usize, b: usize| self.middle(a.min(b)) - 1..self.middle(a.max(b)) + 1;
            let (rows, cols) = (between(from.row, to.row), between(from.col, to.col));
            fill(&mut self.image, rows, cols, colour);
        }
        self
    }

    /// Adds small dots for the ends, and the axes with their ticks.
    #[track_caller]
    fn assert_reads_back(mut self) {
        for (at, colour) in self.ends.into_iter().zip([GREEN, RED]) {
            let [rows, cols] = [at.row, at.col].map(|it| self.middle(it)).map(|it| it - 4..it + 4);
            fill(&mut self.image, rows, cols, colour);
        }
        let [rows, cols] = self.spans();
        outline(&mut self.image, rows.start..rows.end + 1, cols.start..cols.end + 1, BLACK);
        for tile in (0..self.tiles.rows()).step_by(2) {
            let at = self.middle(tile);
            fill(&mut self.image, at..at + 1, MARGIN - 5..MARGIN, BLACK);
            fill(&mut self.image, rows.end..rows.end + 6, at..at + 1, BLACK);
        }
        assert_is(&reading(&png(&self.image)), &self.tiles, self.ends);
    }
}

#[test]
fn small_dots_do_not_make_the_tiles_small() {
    Plot::of_rows(&FIELD, [[0, 0], [4, 4]], [BLACK, WHITE]).assert_reads_back();
}

#[test]
fn obstacles_that_curl_are_no_outer_wall() {
    Plot::of_rows(&CURLED, [[1, 6], [7, 1]], [BLACK, WHITE]).assert_reads_back();
}

#[test]
fn a_route_may_have_more_edges_than_the_walls() {
    Plot::of_maze(4).with_route(BLUE).assert_reads_back();
    Plot::of_rows(&FIELD, [[0, 0], [2, 4]], [YELLOW, PURPLE]).with_route(BLUE).assert_reads_back();
}

#[test]
fn a_route_may_have_the_colour_of_the_walls() {
    Plot::of_maze(5).with_route(BLACK).assert_reads_back();
}

#[test]
fn without_axes_the_page_round_a_field_is_no_way_round() {
    let tiles = Grid::from_rows(&CURLED).unwrap();
    let (style, ends) = (Style::tiles(30.0, 47), [Pos::new(2, 0), Pos::new(7, 1)]);
    let mut image = style.draw(&tiles);
    style.paint(&mut image, ends[0], 10, GREEN);
    style.paint(&mut image, ends[1], 10, RED);
    assert_is(&reading(&png(&image)), &tiles, ends);
}

#[test]
fn grid_lines_may_run_through_the_tiles() {
    for (step, dash, colour) in [(1, 5, GREY), (2, 5, GREY), (2, 3, GREY), (2, 5, WHITE)] {
        Plot::of_maze(5).with_grid(step, dash, colour).with_route(BLUE).assert_reads_back();
        let field = Plot::of_rows(&CURLED, [[1, 6], [7, 1]], [YELLOW, PURPLE]);
        field.with_grid(step, dash, colour).assert_reads_back();
    }
}

#[test]
fn dots_show_on_a_route_of_grey_tiles() {
    let mut plot = Plot::of_maze(10);
    for at in route(&plot.tiles, plot.ends) {
        plot.style.paint(&mut plot.image, at, 0, Rgb([127; 3]));
    }
    plot.ends.reverse();
    plot.assert_reads_back();
}

#[test]
fn thin_walls_over_coloured_tiles_are_no_grid_lines() {
    let plan = Plan::closed(6, 6, 2);
    let style = Style::lines(40.0, 1.0, MARGIN);
    let mut image = style.draw(&plan.tiles);
    let ends = [Pos::new(1, 1), Pos::new(11, 11)];
    for at in route(&plan.tiles, ends) {
        style.paint(&mut image, at, 0, Rgb([170, 215, 230]));
    }
    style.paint(&mut image, ends[0], 12, GREEN);
    style.paint(&mut image, ends[1], 12, RED);
    assert_is(&reading(&png(&image)), &plan.thin, [Pos::new(0, 0), Pos::new(5, 5)]);
}
