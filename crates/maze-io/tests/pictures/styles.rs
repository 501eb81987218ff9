//! Walls in outline, bridges, ruled tiles and drawings with few walls.

use image::{ImageFormat, Rgb, RgbImage, imageops};
use maze_core::{Direction, Grid, Pos};
use maze_io::ReadOptions;
use proptest::{prelude::*, sample::select};

use crate::{
    assert_assumes, assert_is,
    draw::{BLACK, GREEN, Plan, RED, Style, WHITE, fill, outline},
    encoded, maze_in, png, reading, refusal, seeded, steps,
};

const GREY: Rgb<u8> = Rgb([128; 3]);
const FORMATS: &[ImageFormat] = &[ImageFormat::Png, ImageFormat::Jpeg];

/// `image` with only the edges of its black parts left, and `filling` within them.
fn hollowed(image: &RgbImage, filling: Rgb<u8>) -> RgbImage {
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let is_black = |at: u32| {
            image.get_pixel_checked((x + at % 3).wrapping_sub(1), (y + at / 3).wrapping_sub(1))
                == Some(&BLACK)
        };
        if (0..9).all(is_black) { filling } else { image[(x, y)] }
    })
}

/// A maze whose middle room is a crossroads, and what is drawn to make a bridge of that.
fn crossroads(style: Style, seed: u64) -> (Plan, impl Fn(&mut RgbImage)) {
    let mut plan = Plan::with_doors(7, 7, seed);
    for way in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
        plan.tiles.set_open(Pos::new(7, 7).step(way), true);
        plan.thin.set_wall(Pos::new(3, 3), way, false);
    }
    let room = style.span(7);
    (plan, move |image: &mut RgbImage| {
        for row in [room.start - 1, room.end] {
            fill(image, row..row + 1, room.clone(), BLACK);
        }
    })
}

fn ruled(image: &mut RgbImage, style: Style, tiles: &Grid, colour: Rgb<u8>) {
    tiles.positions().for_each(|at| outline(image, style.span(at.row), style.span(at.col), colour));
}

/// Green and red marks on two tiles.
fn marked(tiles: &Grid, style: Style, ends: [Pos; 2], inset: u32) -> RgbImage {
    let mut image = style.draw(tiles);
    style.paint(&mut image, ends[0], inset, GREEN);
    style.paint(&mut image, ends[1], inset, RED);
    image
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn walls_without_posts_give_their_cells(
        seed in 0..999u64,
        (pitch, wall) in (24..40u32, 2..5u32),
        gap in 0..3u32,
        format in select(FORMATS),
    ) {
        let (plan, style) = (Plan::closed(7, 8, seed), Style::lines(pitch.into(), wall.into(), 9));
        let mut image = marked(&plan.tiles, style, [Pos::new(13, 1), Pos::new(1, 15)], 4);
        for post in plan.tiles.positions().filter(|at| at.row % 2 + at.col % 2 == 0) {
            let [rows, cols] = [post.row, post.col].map(|it| style.span(it));
            fill(&mut image, rows.start - gap..rows.end + gap, cols.start - gap..cols.end + gap, WHITE);
        }
        assert_is(&reading(&encoded(image, format)), &plan.thin, [Pos::new(6, 0), Pos::new(0, 7)]);
    }

    #[test]
    fn double_walls_give_their_cells_unless_they_cross(
        seed in 0..999u64,
        wall in 6..10u8,
        filling in select(&[WHITE, Rgb([160, 208, 160]), BLACK][..]),
        is_turned in any::<bool>(),
    ) {
        let style = Style::lines(26.0, wall.into(), 12);
        let (plan, bridge) = crossroads(style, seed);
        let mut image = hollowed(&style.draw(&plan.tiles), filling);
        assert_is(&reading(&png(&image)), &plan.thin, plan.porches());

        bridge(&mut image);
        let bytes = png(&if is_turned { imageops::rotate90(&image) } else { image });
        let error = refusal(&bytes, &ReadOptions::default());
        prop_assert!(error.message.contains("weave maze"), "{error}");
        let format = Some("pixels".into());
        let as_pixels = ReadOptions { format, ..ReadOptions::default() };
        prop_assert!(maze_in(&bytes, &as_pixels).is_ok());
    }

    #[test]
    fn dead_ends_that_face_each_other_are_no_bridge(seed in 0..999u64) {
        let style = Style::lines(16.0, 1.0, 6);
        let (mut plan, bridge) = crossroads(style, seed);
        for (row, col) in [(5, 6), (5, 8), (9, 6), (9, 8), (6, 5), (6, 9), (8, 5), (8, 9)] {
            plan.tiles.set_open(Pos::new(row, col), false);
        }
        let mut image = style.draw(&plan.tiles);
        bridge(&mut image);
        prop_assert_eq!(reading(&png(&image)).grid.rows(), 7);
    }

    #[test]
    fn ruled_tiles_give_their_cells(
        (seed, side, margin) in (0..999u64, 14..22u8, select(&[0, 12][..])),
        ink in select(&[BLACK, GREY, Rgb([0, 0, 128])][..]),
        line in select(&[BLACK, Rgb([50; 3]), Rgb([200; 3])][..]),
        format in select(FORMATS),
    ) {
        let (plan, style) = (Plan::closed(6, 6, seed), Style { ink, ..Style::tiles(side.into(), margin) });
        let ends = [Pos::new(9, 3), Pos::new(1, 11)];
        let mut image = marked(&plan.tiles, style, ends, 0);
        ruled(&mut image, style, &plan.tiles, line);
        assert_is(&reading(&encoded(image, format)), &plan.tiles, ends);
    }

    #[test]
    fn thin_walls_on_squared_paper_stay(seed in 0..999u64, format in select(FORMATS)) {
        let (plan, style) = (Plan::closed(8, 8, seed), Style::lines(20.0, 1.0, 8));
        let mut image = marked(&plan.tiles, style, [Pos::new(1, 1), Pos::new(15, 15)], 3);
        for at in plan.tiles.positions().filter(|at| plan.tiles.is_open(*at) && (at.row + at.col) % 2 == 1) {
            style.paint(&mut image, at, 0, Rgb([200; 3]));
        }
        assert_is(&reading(&encoded(image, format)), &plan.thin, [Pos::new(0, 0), Pos::new(7, 7)]);
    }
}

#[test]
fn oblong_cells_count_the_same_both_ways() {
    let plan = Plan::with_doors(9, 9, 1);
    // Squeezed, the corridors are as narrow as the walls, but only one way.
    let image = Style::lines(12.0, 4.0, 0).draw(&plan.tiles);
    let rows: Vec<u32> = (0..image.height()).filter(|row| row % 12 < 8).collect();
    let squeezed =
        RgbImage::from_fn(image.width(), rows.len() as u32, |x, y| image[(x, rows[y as usize])]);
    assert_is(&reading(&png(&squeezed)), &plan.thin, plan.porches());
}

#[test]
fn a_room_is_counted_in_tiles_as_thick_as_its_outer_wall() {
    let rows = "#.######## #........# #........# #....##### #........# #........# ########.#";
    let room = Grid::from_rows(&Vec::from_iter(rows.split(' '))).unwrap();
    let maze = reading(&png(&Style::tiles(30.0, 25).draw(&room)));
    assert_is(&maze, &room, [Pos::new(0, 1), Pos::new(6, 8)]);
    assert_assumes(&maze, "the walls are few");
}

#[test]
fn marks_show_cells_that_the_walls_skip() {
    // Every wall is on an even line, so the walls alone would show 4 x 4 cells.
    let style = Style::lines(16.0, 2.0, 8);
    let is_wall = |at: Pos| {
        at.row.is_multiple_of(16)
            || at.col.is_multiple_of(16)
            || at.col % 8 == 4 && at.row <= 12
            || at.col == 8 && at.row >= 4
    };
    let tiles = Grid::from_fn(17, 17, |at| !is_wall(at)).unwrap();
    let maze = reading(&png(&marked(&tiles, style, [Pos::new(1, 1), Pos::new(1, 15)], 2)));
    assert_eq!((maze.grid.rows(), steps(&maze)), (8, Ok(Some(29))));
}

#[test]
fn the_line_round_a_mark_is_no_wall() {
    let (plan, style) = (Plan::closed(8, 8, 2), Style::lines(12.0, 2.0, 8));
    let mut image = style.draw(&plan.tiles);
    for (tile, colour) in [(1, GREEN), (15, RED)] {
        let middle = f64::from(style.span(tile).start) + 4.5;
        for (x, y, pixel) in image.enumerate_pixels_mut() {
            match (f64::from(x) - middle).hypot(f64::from(y) - middle) {
                ..3.9 => *pixel = colour,
                ..5.0 => *pixel = BLACK,
                _ => {}
            }
        }
    }
    assert_is(&reading(&png(&image)), &plan.thin, [Pos::new(0, 0), Pos::new(7, 7)]);
}

#[test]
fn marks_that_touch_no_light_line_stand_on_a_dark_floor() {
    let plan = Plan::closed(7, 7, 3);
    let style = Style { ink: WHITE, paper: BLACK, ..Style::lines(20.0, 1.0, 1) };
    let image = marked(&plan.tiles, style, [Pos::new(3, 3), Pos::new(11, 9)], 4);
    let image = imageops::crop_imm(&image, 1, 0, image.width() - 1, image.height() - 1).to_image();
    assert_is(&reading(&png(&image)), &plan.thin, [Pos::new(1, 1), Pos::new(5, 4)]);
}

#[test]
fn the_white_that_a_search_has_left_is_open() {
    let plan = Plan::closed(8, 8, 4);
    let style = Style { paper: Rgb([128, 192, 255]), ..Style::lines(20.0, 2.0, 0) };
    let mut image = marked(&plan.tiles, style, [Pos::new(1, 1), Pos::new(15, 15)], 2);
    let rooms = plan.tiles.positions().filter(|at| at.row % 4 == 3 && at.col % 4 == 1);
    rooms.for_each(|at| style.paint(&mut image, at, 0, WHITE));
    let maze = reading(&png(&image));
    assert_is(&maze, &plan.thin, [Pos::new(0, 0), Pos::new(7, 7)]);
    assert_assumes(&maze, "white is open too");
}

#[test]
fn thin_lines_all_round_a_maze_are_not_taken_for_its_floor() {
    let plan = Plan::with_doors(9, 9, 5);
    let style = Style { ink: WHITE, paper: BLACK, ..Style::lines(18.0, 3.0, 6) };
    let mut image = style.draw(&plan.tiles);
    let side = image.width();
    outline(&mut image, 0..side, 0..side, WHITE);
    assert_is(&reading(&png(&image)), &plan.thin, plan.porches());
}

#[test]
fn a_mark_in_the_wide_door_of_a_round_maze_is_inside_it() {
    // Five rings, 12 pixels apart. The outermost has a wide door on the right.
    let image = RgbImage::from_fn(220, 220, |x, y| {
        let (right, down) = (f64::from(x) - 110.0, f64::from(y) - 110.0);
        let (radius, ring) = (right.hypot(down), (right.hypot(down) / 12.0) as u32);
        let is_door = match ring {
            8 => right > 0.0 && down.abs() < 20.0,
            _ => down.abs() < 6.0 && (right < 0.0) == (ring % 2 == 1),
        };
        let is_spoke = (84.0..98.0).contains(&radius) && down < 0.0 && right.abs() < 1.5;
        match () {
            _ if radius < 4.0 => RED,
            _ if (right - 90.0).hypot(down) < 4.0 => GREEN,
            _ if is_spoke || (4..=8).contains(&ring) && radius % 12.0 < 2.0 && !is_door => BLACK,
            _ => WHITE,
        }
    });
    let maze = reading(&png(&image));
    assert!(maze.query().unwrap().start.col.abs_diff(200) <= 1, "{:?}", maze.query());
    assert!(steps(&maze).unwrap().is_some_and(|it| it > 800));
}

#[test]
fn seven_pixel_tiles_whose_edges_fall_between_pixels_are_tiles() {
    let plan = Plan::with_doors(8, 8, 1);
    for wall in [6.0, 8.0] {
        let image = Style::lines(14.0, wall, 10).draw(&plan.tiles);
        assert_is(&reading(&png(&image)), &plan.tiles, plan.doors());
    }
}

#[test]
fn a_bitmap_that_was_enlarged_smoothly_is_not_squared_paper() {
    let plan = Plan::with_doors(10, 10, 2);
    let bitmap = Style::tiles(1.0, 0).draw(&plan.tiles);
    for scale in 9..15 {
        let (side, filter) = (21 * scale, image::imageops::FilterType::Triangle);
        let image = image::imageops::resize(&bitmap, side, side, filter);
        // Blur hides whether the walls are as wide as the corridors.
        let maze = reading(&png(&image));
        assert!([&plan.tiles, &plan.thin].contains(&&maze.grid), "{scale}: {:?}", maze.grid);
    }
}

#[test]
fn squared_paper_round_a_maze_is_margin() {
    let (plan, style) = (Plan::closed(6, 7, 2), Style::tiles(20.0, 40));
    let (mut image, ends) = (style.draw(&plan.tiles), [Pos::new(1, 1), Pos::new(11, 13)]);
    style.paint(&mut image, ends[0], 0, Rgb([0, 190, 40]));
    style.paint(&mut image, ends[1], 0, Rgb([230, 20, 20]));
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        if pixel.0 == [255; 3] && (x % 20 == 0 || y % 20 == 0) {
            *pixel = Rgb([200; 3]);
        }
    }
    assert_is(&reading(&png(&image)), &plan.tiles, ends);
}
