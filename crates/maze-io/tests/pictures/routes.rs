//! Pictures in which a route or a search is already drawn.

use image::{Rgb, RgbImage};
use maze_core::{Grid, Pos, solve};

use crate::{
    assert_is,
    draw::{BLACK, BLUE, GREEN, Plan, RED, Style, WHITE, fill},
    jpeg, png, reading,
};

pub fn route(tiles: &Grid, [start, goal]: [Pos; 2]) -> Vec<Pos> {
    solve(tiles, start, goal).unwrap().unwrap().cells().collect()
}

/// A line two pixels wide from end to end.
pub fn draw_route(
    image: &mut RgbImage,
    tiles: &Grid,
    style: Style,
    ends: [Pos; 2],
    colour: Rgb<u8>,
) {
    let middle = |tile: usize| style.span(tile).start.midpoint(style.span(tile).end);
    let between = |a: usize, b: usize| middle(a.min(b)) - 1..middle(a.max(b)) + 1;
    for [from, to] in route(tiles, ends).array_windows() {
        fill(image, between(from.row, to.row), between(from.col, to.col), colour);
    }
}

/// The maze with a route from mark to mark.
fn lined(tiles: &Grid, style: Style, ends: [Pos; 2], colour: Rgb<u8>) -> RgbImage {
    let mut image = style.draw(tiles);
    draw_route(&mut image, tiles, style, ends, colour);
    style.paint(&mut image, ends[0], 0, GREEN);
    style.paint(&mut image, ends[1], 0, RED);
    image
}

#[test]
fn a_thin_route_has_floor_on_both_sides() {
    let style = Style { ink: WHITE, paper: BLACK, ..Style::tiles(12.0, 0) };
    for seed in 0..8 {
        let (plan, ends) = (Plan::closed(6, 6, seed), [Pos::new(3, 11), Pos::new(11, 1)]);
        assert_is(&reading(&png(&lined(&plan.tiles, style, ends, BLUE))), &plan.tiles, ends);
    }
}

#[test]
fn a_pale_route_is_no_wall() {
    let (plan, style) = (Plan::closed(8, 8, 2), Style::lines(20.0, 1.0, 10));
    let image = lined(&plan.tiles, style, [Pos::new(3, 9), Pos::new(13, 3)], Rgb([141, 211, 199]));
    assert_is(&reading(&jpeg(&image, 60)), &plan.thin, [Pos::new(1, 4), Pos::new(6, 1)]);
}

#[test]
fn a_mark_stands_out_from_a_search_in_its_own_hue() {
    for seed in 0..6 {
        let (plan, style) = (Plan::closed(4, 5, seed), Style::tiles(30.0, 0));
        let ends = [Pos::new(7, 3), Pos::new(1, 7)];
        let (found, searched) =
            (route(&plan.tiles, ends), route(&plan.tiles, [ends[1], Pos::new(7, 9)]));
        let mut image = RgbImage::from_pixel(330, 270, BLACK);
        for at in plan.tiles.positions() {
            let colour = match at {
                _ if at == ends[0] => [0, 171, 28],
                _ if at == ends[1] => [255, 0, 0],
                _ if found.contains(&at) => [220, 235, 113],
                _ if searched.contains(&at) => [212, 97, 85],
                _ if plan.tiles.is_open(at) => [237, 240, 252],
                _ => [40; 3],
            };
            style.paint(&mut image, at, 1, Rgb(colour));
        }
        assert_is(&reading(&png(&image)), &plan.tiles, ends);
    }
}

#[test]
fn dim_walls_do_not_give_way_to_a_bright_route() {
    let style =
        Style { ink: Rgb([74, 78, 105]), paper: Rgb([26, 26, 46]), ..Style::lines(32.0, 2.0, 0) };
    for seed in 0..4 {
        let (plan, ends) = (Plan::closed(7, 7, seed), [Pos::new(1, 3), Pos::new(13, 11)]);
        let image = lined(&plan.tiles, style, ends, Rgb([30, 144, 255]));
        assert_is(&reading(&png(&image)), &plan.thin, [Pos::new(0, 1), Pos::new(6, 5)]);
    }
}

#[test]
fn a_route_across_ruled_tiles_does_not_halve_them() {
    let (plan, style) = (Plan::closed(5, 5, 1), Style::tiles(32.0, 0));
    let ends = [Pos::new(1, 1), Pos::new(9, 9)];
    let mut image = lined(&plan.tiles, style, ends, BLUE);
    for line in (0..image.width()).step_by(32) {
        for along in 0..image.width() {
            for (x, y) in [(line, along), (along, line)] {
                image[(x, y)] = if image[(x, y)] == BLUE { BLUE } else { BLACK };
            }
        }
    }
    assert_is(&reading(&png(&image)), &plan.tiles, ends);
}

#[test]
fn a_small_dark_mark_on_a_pale_route_of_its_hue_is_no_wall() {
    let (plan, style) = (Plan::closed(14, 14, 3), Style::tiles(5.0, 10));
    let (mut image, ends) = (style.draw(&plan.tiles), [Pos::new(1, 27), Pos::new(27, 1)]);
    for at in route(&plan.tiles, ends) {
        style.paint(&mut image, at, 0, Rgb([153, 204, 255]));
    }
    style.paint(&mut image, ends[0], 0, GREEN);
    style.paint(&mut image, ends[1], 0, Rgb([0, 0, 255]));
    assert_is(&reading(&png(&image)), &plan.tiles, ends);
}
