//! What flags state about a picture.

use image::{Rgb, RgbImage, imageops};
use maze_core::Pos;
use maze_io::ErrorKind;

use crate::{
    advice, assert_assumes, assert_is,
    draw::{BLACK, BLUE, Plan, Style, WHITE, fill},
    flags, png, reading_with, refusal,
};

/// `image` at row 20 and column 30 of a page that no rule would see through.
fn on_a_busy_page(image: &RgbImage) -> Vec<u8> {
    let mut page =
        RgbImage::from_fn(130, 110, |x, y| [BLACK, WHITE, BLUE][(x / 3 + y / 5) as usize % 3]);
    imageops::replace(&mut page, image, 30, 20);
    png(&page)
}

#[test]
fn crop_and_tile_state_the_cells_and_positions_stay_pixels_of_the_whole() {
    let plan = Plan::with_doors(5, 5, 1);
    let mut image = Style::tiles(6.0, 0).draw(&plan.tiles);
    // A line of writing on the top row, which tiles that were inferred would not allow.
    fill(&mut image, 2..3, 1..60, WHITE);
    let maze = reading_with(
        &on_a_busy_page(&image),
        "crop 20,30,85,95 tile 6 wall black start 29,39 goal 77,87",
    );
    assert_is(&maze, &plan.tiles, [Pos::new(1, 1), Pos::new(9, 9)]);
    assert_assumes(&maze, "the goal is cell 9,9, under pixel 77,87");

    let bytes = on_a_busy_page(&Style::lines(12.0, 2.0, 0).draw(&plan.tiles));
    for words in ["crop 20,30,81,91", "crop 20,30,81,91 tile 12"] {
        assert_is(&reading_with(&bytes, words), &plan.thin, plan.porches());
    }
}

#[test]
fn a_tile_of_one_takes_each_pixel_as_it_is() {
    let image = Style::tiles(3.0, 3).draw(&Plan::with_doors(5, 5, 1).tiles);
    let maze = reading_with(&png(&image), "tile 1 start 0,0 goal 0,38");
    assert_eq!(crate::steps(&maze), Ok(Some(38)));
    let maze =
        reading_with(&on_a_busy_page(&image), "crop 20,30,58,68 tile 1 start 20,30 goal 20,68");
    assert_eq!(
        (maze.query().unwrap().start, crate::steps(&maze)),
        (Pos::new(20, 30), Ok(Some(38)))
    );
}

#[test]
fn an_endpoint_is_moved_only_to_a_door_and_never_in_silence() {
    let plan = Plan::with_doors(5, 5, 1);
    let bytes = png(&Style::lines(12.0, 2.0, 40).draw(&plan.tiles));
    let maze = reading_with(&bytes, "start 35,59");
    assert_is(&maze, &plan.thin, plan.porches());
    assert_assumes(&maze, "the start is cell 0,1, at the door near pixel 35,59");
    for (words, cause) in
        [("start 2,139", "near no door"), ("goal 52,52", "on a wall"), ("goal 900,1", "outside")]
    {
        let error = refusal(&bytes, &flags(words));
        assert!(error.kind == ErrorKind::Usage && error.message.contains(cause), "{error}");
    }
}

#[test]
fn a_flag_says_which_of_two_colours_is_wall() {
    let plan = Plan::with_doors(5, 5, 1);
    let mask =
        png(&Style { ink: Rgb([1; 3]), paper: BLACK, ..Style::tiles(1.0, 0) }.draw(&plan.tiles));
    assert_eq!(advice(&mask), "--wall 000000");
    assert_is(&reading_with(&mask, "wall 010101"), &plan.tiles, plan.doors());

    let nested = png(&Style { ink: WHITE, paper: BLACK, ..Style::tiles(4.0, 8) }.draw(&plan.tiles));
    assert_eq!(advice(&nested), "--wall black");
    for words in ["wall white", "open black", "open 0"] {
        assert_is(&reading_with(&nested, words), &plan.tiles, plan.doors());
    }
}
