//! What is round a maze, and drawings that no grid holds.

use image::{Rgb, RgbImage, imageops};
use maze_core::Pos;
use maze_io::ReadOptions;

use crate::{
    advice, assert_is,
    draw::{BLACK, GREEN, Plan, RED, Style, WHITE, fill, outline},
    png, reading, reading_with, refusal,
};

#[test]
fn a_title_an_arrow_and_a_frame_are_margin() {
    let plan = Plan::with_doors(6, 6, 2);
    let mut image = Style::lines(12.0, 2.0, 24).draw(&plan.tiles);
    (0..6).for_each(|letter| outline(&mut image, 8..15, 60 + letter * 7..65 + letter * 7, BLACK));
    fill(&mut image, 12..25, 42..44, BLACK);
    assert_is(&reading(&png(&image)), &plan.thin, plan.porches());
    outline(&mut image, 2..120, 2..120, BLACK);
    assert_is(&reading(&png(&image)), &plan.thin, plan.porches());
}

#[test]
fn a_page_may_have_a_third_colour() {
    let plan = Plan::with_doors(6, 6, 2);
    let style = Style { ink: Rgb([253, 231, 36]), paper: Rgb([68, 1, 84]), ..Style::tiles(5.0, 0) };
    let mut page = RgbImage::from_pixel(120, 100, WHITE);
    imageops::replace(&mut page, &style.draw(&plan.tiles), 31, 17);
    assert_is(&reading(&png(&page)), &plan.tiles, plan.doors());
}

#[test]
fn two_mazes_are_a_question_that_offers_the_larger() {
    let plans = [Plan::with_doors(5, 5, 1), Plan::with_doors(6, 6, 2)];
    let mut page = RgbImage::from_pixel(180, 90, WHITE);
    for (plan, left) in plans.iter().zip([3, 100]) {
        imageops::replace(&mut page, &Style::lines(11.0, 1.0, 0).draw(&plan.tiles), left, 9);
    }
    let bytes = png(&page);
    assert_is(&reading_with(&bytes, &advice(&bytes)), &plans[1].thin, plans[1].porches());
}

#[test]
fn squared_paper_gives_its_tiles() {
    let (plan, style) = (Plan::closed(4, 5, 1), Style::tiles(20.0, 0));
    let (mut image, ends) =
        (RgbImage::from_pixel(220, 180, BLACK), [Pos::new(7, 1), Pos::new(1, 9)]);
    plan.tiles.open_cells().ones().for_each(|at| style.paint(&mut image, at, 1, WHITE));
    style.paint(&mut image, ends[0], 1, GREEN);
    style.paint(&mut image, ends[1], 1, RED);
    assert_is(&reading(&png(&image)), &plan.tiles, ends);
}

#[test]
fn one_wall_off_the_lattice_is_a_question() {
    let mut image = Style::lines(16.0, 1.0, 3).draw(&Plan::with_doors(6, 6, 1).tiles);
    fill(&mut image, 35..52, 43..44, BLACK);
    assert_eq!(advice(&png(&image)), "--crop TOP,LEFT,BOTTOM,RIGHT --tile N");
}

#[test]
fn a_weave_maze_gets_no_answer() {
    let mut plan = Plan::with_doors(5, 5, 1);
    for (tile, is_open) in [
        ([4, 5], true),
        ([6, 5], true),
        ([5, 4], true),
        ([5, 6], true),
        ([5, 2], true),
        ([4, 3], false),
        ([6, 3], false),
        ([4, 7], false),
        ([6, 7], false),
    ] {
        plan.tiles.set_open(tile.into(), is_open);
    }
    let mut image = Style::lines(20.0, 6.0, 4).draw(&plan.tiles);
    // Slight rails carry the corridor that runs down over the one that runs across.
    [49..50, 64..65].into_iter().for_each(|rail| fill(&mut image, 50..64, rail, BLACK));
    assert!(refusal(&png(&image), &ReadOptions::default()).message.contains("weave"));
}
