//! Marks, other paint, and the ends of a maze that has none.

use image::{Rgb, RgbImage};
use maze_core::Pos;

use crate::{
    advice, assert_assumes, assert_is,
    draw::{BLACK, BLUE, GREEN, Plan, RED, Style, fill, outline},
    flags, jpeg, png, reading, reading_with, refusal,
};

const ROOMS: [Pos; 2] = [Pos::new(1, 4), Pos::new(3, 2)];

fn style() -> Style {
    Style::lines(13.0, 2.0, 5)
}

fn marked(plan: &Plan, colours: [Rgb<u8>; 2], inset: u32) -> RgbImage {
    let mut image = style().draw(&plan.tiles);
    for (room, colour) in ROOMS.into_iter().zip(colours) {
        style().paint(&mut image, Pos::new(2 * room.row + 1, 2 * room.col + 1), inset, colour);
    }
    image
}

#[test]
fn marks_have_any_size_and_their_colours_give_their_order() {
    let (plan, [first, second]) = (Plan::closed(5, 6, 1), ROOMS);
    for (colours, ends) in [
        ([GREEN, RED], [first, second]),
        ([RED, GREEN], [second, first]),
        ([RED, BLUE], [second, first]),
        ([BLUE, GREEN], [second, first]),
        ([RED, RED], [first, second]),
        ([Rgb([128; 3]); 2], [first, second]),
    ] {
        for inset in [0, 3, 5] {
            assert_is(&reading(&png(&marked(&plan, colours, inset))), &plan.thin, ends);
        }
        assert_is(&reading(&jpeg(&marked(&plan, colours, 2))), &plan.thin, ends);
    }
}

#[test]
fn a_ring_and_a_bar_are_marks() {
    let plan = Plan::closed(5, 6, 1);
    let mut image = style().draw(&plan.tiles);
    outline(&mut image, 22..29, 61..68, GREEN);
    fill(&mut image, 47..56, 38..39, RED);
    assert_is(&reading(&png(&image)), &plan.thin, ROOMS);
}

#[test]
fn marks_outside_the_doors_give_their_order() {
    let (plan, style) = (Plan::with_doors(5, 5, 1), Style::lines(13.0, 2.0, 14));
    let mut image = style.draw(&plan.tiles);
    fill(&mut image, 3..9, 31..37, RED);
    fill(&mut image, 85..91, 57..63, GREEN);
    let [top, bottom] = plan.porches();
    assert_is(&reading(&png(&image)), &plan.thin, [bottom, top]);
}

#[test]
fn a_flag_names_a_mark_by_its_colour() {
    let plan = Plan::closed(5, 6, 1);
    let maze = reading_with(&png(&marked(&plan, [GREEN, RED], 3)), "start red");
    assert_is(&maze, &plan.thin, [ROOMS[1], ROOMS[0]]);
}

#[test]
fn one_mark_beside_two_doors_is_a_question() {
    let mut image = style().draw(&Plan::with_doors(5, 6, 1).tiles);
    style().paint(&mut image, Pos::new(5, 5), 3, GREEN);
    assert_eq!(advice(&png(&image)), "--goal ROW,COL");
}

#[test]
fn one_door_and_no_mark_offers_the_centre() {
    let mut plan = Plan::closed(5, 5, 1);
    plan.tiles.set_open(Pos::new(0, 1), true);
    let bytes = png(&style().draw(&plan.tiles));
    assert_eq!(advice(&bytes), "--goal centre");
    assert_is(&reading_with(&bytes, "goal centre"), &plan.thin, [Pos::new(0, 0), Pos::new(2, 2)]);
}

#[test]
fn a_third_colour_is_asked_about() {
    let (plan, style) = (Plan::with_doors(5, 5, 1), Style::tiles(3.0, 0));
    let mut image = style.draw(&plan.tiles);
    let [start, goal] = plan.doors();
    let route = maze_core::solve(&plan.tiles, start, goal).unwrap().unwrap();
    route.cells().for_each(|at| style.paint(&mut image, at, 0, BLUE));
    let bytes = png(&image);
    assert_is(&reading_with(&bytes, &advice(&bytes)), &plan.tiles, plan.doors());
    assert!(!reading_with(&bytes, "wall blue").grid.is_open(start));
}

#[test]
fn no_route_is_an_answer_only_in_an_exact_picture_or_between_stated_ends() {
    let plan = Plan::with_doors(5, 5, 1);
    let [exact, compressed] = [(png as fn(&RgbImage) -> Vec<u8>), jpeg].map(|encode| {
        let mut image = Style::tiles(6.0, 0).draw(&plan.tiles);
        fill(&mut image, 36..42, 0..66, BLACK);
        encode(&image)
    });
    assert_eq!(crate::steps(&reading(&exact)), Ok(None));
    assert_eq!(advice(&compressed), "--start 3,21 --goal 63,45");
    let maze = reading_with(&compressed, "start 3,21 goal 63,45");
    assert_eq!(crate::steps(&maze), Ok(None));
    assert_assumes(&maze, "the goal is cell 10,7, under pixel 63,45");
}

#[test]
fn no_end_is_guessed_onto_the_other() {
    let bytes = png(&style().draw(&Plan::closed(5, 5, 1).tiles));
    for words in ["start 63,63", "goal 12,12", "start 10,10 goal 14,14"] {
        assert!(!refusal(&bytes, &flags(words)).choices.is_empty(), "{words}");
    }
}

#[test]
fn tiles_are_the_same_in_either_polarity_under_marks_of_any_size() {
    let (plan, ends) = (Plan::closed(6, 7, 3), [Pos::new(1, 1), Pos::new(11, 13)]);
    let dark = Style::tiles(9.0, 0);
    for style in [Style { ink: dark.paper, paper: dark.ink, ..dark }, dark] {
        for inset in [0, 2, 4] {
            let mut image = style.draw(&plan.tiles);
            style.paint(&mut image, ends[0], inset, GREEN);
            style.paint(&mut image, ends[1], inset, RED);
            assert_is(&reading(&png(&image)), &plan.tiles, ends);
        }
    }
}
