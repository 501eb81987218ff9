//! Light walls on a dark floor, dim walls, and floors of many shades.

use image::{Rgb, RgbImage, imageops};
use maze_core::{Distances, Moves, Pos};
use maze_io::ReadOptions;
use proptest::prelude::*;

use crate::{
    assert_assumes, assert_is,
    draw::{BLACK, GREEN, Plan, RED, Style, WHITE, fill},
    jpeg, png, reading, refusal, seeded,
};

const SLATE: [Rgb<u8>; 2] = [Rgb([96, 114, 116]), Rgb([61, 59, 64])];

fn marked(plan: &Plan, style: Style, ends: [Pos; 2], inset: u32) -> RgbImage {
    let mut image = style.draw(&plan.tiles);
    style.paint(&mut image, ends[0], inset, GREEN);
    style.paint(&mut image, ends[1], inset, RED);
    image
}

fn on_white(image: &RgbImage, margin: u32) -> RgbImage {
    let (width, height) = (image.width() + 2 * margin, image.height() + 2 * margin);
    let mut page = RgbImage::from_pixel(width, height, WHITE);
    imageops::overlay(&mut page, image, margin.into(), margin.into());
    page
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn marks_that_fill_their_tiles_stand_in_rooms(seed in 0..999u64, side in 8..20u32) {
        let plan = Plan::closed(5, 5, seed);
        let style = Style { ink: WHITE, paper: BLACK, ..Style::tiles(side.into(), 0) };
        let ends = [Pos::new(1, 7), Pos::new(9, 3)];
        let maze = reading(&png(&on_white(&marked(&plan, style, ends, 0), 10)));
        let query = maze.query().unwrap();
        let steps = |grid, start, goal| maze_core::solve(grid, start, goal).unwrap().map(|it| it.steps());
        prop_assert_eq!(steps(&maze.grid, query.start, query.goals[0]), steps(&plan.tiles, ends[0], ends[1]));
    }

    #[test]
    fn a_wall_with_marks_in_its_doors_is_no_corridor(seed in 0..999u64, side in 8..20u32) {
        let plan = Plan::with_doors(6, 7, seed);
        let style = Style { ink: Rgb([33, 33, 222]), paper: BLACK, ..Style::tiles(side.into(), 25) };
        assert_is(&reading(&png(&marked(&plan, style, plan.doors(), 0))), &plan.tiles, plan.doors());
    }
}

#[test]
fn a_white_page_does_not_make_one_colour_of_two_dim_ones() {
    let (plan, [ink, paper]) = (Plan::closed(13, 9, 1), SLATE);
    let ends = [Pos::new(3, 9), Pos::new(11, 3)];
    let image = marked(&plan, Style { ink, paper, ..Style::tiles(10.0, 0) }, ends, 2);
    for margin in [10, 20, 30, 60] {
        assert_is(&reading(&png(&on_white(&image, margin))), &plan.tiles, ends);
    }
}

#[test]
fn bright_marks_do_not_pass_for_dim_walls() {
    let (plan, [ink, paper]) = (Plan::closed(6, 6, 3), SLATE);
    let style = Style { ink, paper, ..Style::lines(30.0, 2.0, 12) };
    let mut image = marked(&plan, style, [Pos::new(5, 5), Pos::new(9, 9)], 4);
    style.paint(&mut image, Pos::new(5, 5), 4, Rgb([34, 197, 94]));
    assert_is(&reading(&png(&image)), &plan.thin, [Pos::new(2, 2), Pos::new(4, 4)]);
}

#[test]
fn a_dark_mark_in_a_corner_keeps_the_hairline_beside_it() {
    for seed in 0..4 {
        let (plan, style) = (Plan::closed(7, 7, seed), Style::lines(40.0, 1.0, 0));
        let mut image = style.draw(&plan.tiles);
        style.paint(&mut image, Pos::new(1, 1), 0, Rgb([20, 20, 158]));
        style.paint(&mut image, Pos::new(13, 13), 0, Rgb([158, 20, 20]));
        assert_is(&reading(&jpeg(&image, 75)), &plan.thin, [Pos::new(0, 0), Pos::new(6, 6)]);
    }
}

/// Each cell in a green that darkens with its distance from the top left one.
fn shaded(plan: &Plan) -> Vec<u8> {
    let style = Style::lines(20.0, 2.0, 0);
    let distances = Distances::new(&plan.thin, Pos::new(0, 0), Moves::Four).unwrap();
    let distance = |at: Pos| distances.get(at).unwrap().to_f64();
    let farthest = plan.thin.positions().map(distance).fold(0.0, f64::max);
    let mut image = style.draw(&plan.tiles);
    for at in plan.tiles.positions().filter(|at| plan.tiles.is_open(*at)) {
        let room = Pos::new(at.row.max(1).div_ceil(2) - 1, at.col.max(1).div_ceil(2) - 1);
        let pale = (255.0 * (1.0 - distance(room) / farthest)) as u8;
        fill(&mut image, style.span(at.row), style.span(at.col), Rgb([pale, 128 + pale / 2, pale]));
    }
    png(&on_white(&image, 10))
}

#[test]
fn a_shaded_floor_is_all_open_and_marks_nothing() {
    let plan = Plan::with_doors(12, 12, 2);
    let maze = reading(&shaded(&plan));
    assert_is(&maze, &plan.thin, plan.porches());
    assert_assumes(&maze, "the floor is shaded");
    let error = refusal(&shaded(&Plan::closed(12, 12, 2)), &ReadOptions::default());
    assert!(error.message.starts_with("the floor is shaded"), "{error}");
}
