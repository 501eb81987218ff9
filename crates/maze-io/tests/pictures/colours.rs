//! Dull marks, gradients, and the colours that JPEG smears.

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use maze_core::{Direction, Pos, solve};
use maze_io::ReadOptions;
use proptest::{prelude::*, sample::select};

use crate::{
    assert_is,
    draw::{BLACK, BLUE, Plan, RED, Style, WHITE},
    encoded, jpeg, png, reading, refusal, seeded,
};

const DULL_GREENS: &[Rgb<u8>] = &[Rgb([69, 139, 69]), Rgb([46, 139, 87]), Rgb([107, 142, 35])];
const DULL_REDS: &[Rgb<u8>] = &[Rgb([205, 92, 92]), Rgb([139, 0, 0]), Rgb([250, 128, 114])];

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_rim_of_a_dull_mark_is_no_wall(
        seed in 0..999u64,
        pitch in 18..30u32,
        colours in (select(DULL_GREENS), select(DULL_REDS)),
        quality in 75..95u8,
    ) {
        let (plan, style) = (Plan::closed(5, 6, seed), Style::lines(pitch.into(), 3.0, 5));
        let mut image = style.draw(&plan.tiles);
        style.paint(&mut image, Pos::new(3, 9), 0, colours.0);
        style.paint(&mut image, Pos::new(7, 3), 0, colours.1);
        assert_is(&reading(&jpeg(&image, quality)), &plan.thin, [Pos::new(1, 4), Pos::new(3, 1)]);
    }

    #[test]
    fn a_hairline_beside_a_dark_mark_is_still_a_wall(
        seed in 0..999u64,
        pitch in 12..24u32,
        ink in select(&[BLACK, Rgb([44, 62, 80])][..]),
        quality in 60..90u8,
    ) {
        let (plan, style) = (Plan::closed(7, 8, seed), Style { ink, ..Style::lines(pitch.into(), 1.0, 8) });
        let mut image = style.draw(&plan.tiles);
        style.paint(&mut image, Pos::new(3, 9), 0, Rgb([0, 0, 255]));
        style.paint(&mut image, Pos::new(7, 3), 0, RED);
        assert_is(&reading(&jpeg(&image, quality)), &plan.thin, [Pos::new(1, 4), Pos::new(3, 1)]);
    }

    #[test]
    fn marks_as_pale_as_the_walls_or_the_floor_are_found(
        seed in 0..999u64,
        (ink, paper) in select(&[(Rgb([44, 62, 80]), Rgb([236, 240, 241])), (Rgb([221; 3]), Rgb([34; 3]))][..]),
        quality in 60..90u8,
    ) {
        let (plan, style) = (Plan::closed(7, 8, seed), Style { ink, paper, ..Style::lines(24.0, 4.0, 8) });
        let mut image = style.draw(&plan.tiles);
        style.paint(&mut image, Pos::new(3, 9), 2, Rgb([173, 216, 230]));
        style.paint(&mut image, Pos::new(7, 3), 2, Rgb([255, 192, 203]));
        assert_is(&reading(&jpeg(&image, quality)), &plan.thin, [Pos::new(1, 4), Pos::new(3, 1)]);
    }
}

#[test]
fn what_jpeg_smears_between_two_strong_colours_is_no_paint() {
    let plan = Plan::with_doors(12, 12, 5);
    for (ink, paper) in [([253, 231, 36], [68, 1, 84]), ([0, 0, 128], [255, 255, 0])] {
        let style = Style { ink: Rgb(ink), paper: Rgb(paper), ..Style::tiles(5.0, 0) };
        assert_is(&reading(&jpeg(&style.draw(&plan.tiles), 75)), &plan.tiles, plan.doors());
    }
}

/// Each colour rounded to the web's palette, with the error passed on to the pixels that follow.
fn dithered(image: &RgbImage) -> RgbImage {
    let mut errors = vec![[0i32; 3]; image.len() / 3 + image.width() as usize + 2];
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let (at, width) = ((y * image.width() + x) as usize, image.width() as usize);
        Rgb([0, 1, 2].map(|channel| {
            let wanted =
                (i32::from(image[(x, y)][channel]) + errors[at][channel] / 16).clamp(0, 255);
            let shown = (wanted + 25) / 51 * 51;
            for (ahead, share) in [(1, 7), (width - 1, 3), (width, 5), (width + 1, 1)] {
                errors[at + ahead][channel] += (wanted - shown) * share;
            }
            shown as u8
        }))
    })
}

#[test]
fn dithered_colours_are_what_they_look_like() {
    let (plan, style) = (Plan::closed(6, 6, 3), Style::lines(36.0, 4.0, 5));
    let mut image = style.draw(&plan.tiles);
    style.paint(&mut image, Pos::new(3, 9), 0, Rgb([70, 130, 180]));
    style.paint(&mut image, Pos::new(7, 3), 0, Rgb([255, 69, 0]));
    let maze = reading(&encoded(dithered(&image), ImageFormat::Gif));
    assert_is(&maze, &plan.thin, [Pos::new(1, 4), Pos::new(3, 1)]);
}

#[test]
fn the_ringing_of_a_jpeg_is_no_uneven_light() {
    let plan = Plan::closed(18, 11, 4);
    let style = Style { ink: Rgb([221; 3]), paper: Rgb([34; 3]), ..Style::tiles(15.0, 0) };
    let mut image = style.draw(&plan.tiles);
    let ends = [Pos::new(27, 15), Pos::new(29, 19)];
    style.paint(&mut image, ends[0], 3, Rgb([0, 255, 0]));
    style.paint(&mut image, ends[1], 3, RED);
    assert_is(&reading(&jpeg(&image, 60)), &plan.tiles, ends);
}

#[test]
fn the_dark_end_of_a_gradient_is_no_wall() {
    let (plan, style) = (Plan::closed(8, 8, 2), Style::tiles(10.0, 0));
    let ends = [Pos::new(1, 3), Pos::new(15, 11)];
    let mut image = style.draw(&plan.tiles);
    let route = solve(&plan.tiles, ends[0], ends[1]).unwrap().unwrap();
    for (step, at) in route.cells().enumerate() {
        let colour = if step < 3 { [130, 0, 30] } else { [255, 120, 110] };
        style.paint(&mut image, at, 0, Rgb(colour));
    }
    assert_is(&reading(&png(&image)), &plan.tiles, ends);
}

#[test]
fn a_route_goes_on_to_the_letters_that_it_stops_at() {
    let (plan, style) = (Plan::closed(8, 8, 2), Style::tiles(18.0, 0));
    let ends = [Pos::new(1, 3), Pos::new(15, 11)];
    let mut image = style.draw(&plan.tiles);
    for at in solve(&plan.tiles, ends[0], ends[1]).unwrap().unwrap().cells() {
        style.paint(&mut image, at, if ends.contains(&at) { 6 } else { 0 }, BLUE);
    }
    assert_is(&reading(&png(&image)), &plan.tiles, ends);
}

#[test]
fn pale_marks_are_told_from_soft_edges_and_from_each_other() {
    let (plan, style) = (Plan::closed(6, 6, 3), Style::lines(26.0, 3.0, 5));
    let mut image = style.draw(&plan.tiles);
    style.paint(&mut image, Pos::new(3, 9), 2, Rgb([173, 216, 230]));
    style.paint(&mut image, Pos::new(7, 3), 2, Rgb([255, 192, 203]));
    assert_is(&reading(&jpeg(&image, 85)), &plan.thin, [Pos::new(1, 4), Pos::new(3, 1)]);
}

#[test]
fn one_mark_in_a_soft_picture_is_paired_with_a_corner_only_from_the_other() {
    let (plan, style) = (Plan::closed(6, 6, 3), Style::lines(17.3, 2.0, 5));
    let soft = |goal: Pos| {
        let mut image = style.draw(&plan.tiles);
        style.paint(&mut image, goal, 2, RED);
        png(&image::imageops::blur(&image, 0.7))
    };
    let error = refusal(&soft(Pos::new(7, 3)), &ReadOptions::default());
    assert!(error.message.starts_with("only one mark shows"), "{error}");
    assert_is(&reading(&soft(Pos::new(11, 11))), &plan.thin, [Pos::new(0, 0), Pos::new(5, 5)]);
}

#[test]
fn dark_marks_do_not_hide_white_lines_on_nothing() {
    let (plan, style) = (Plan::closed(6, 6, 3), Style::lines(20.0, 2.0, 5));
    let mut image = style.draw(&plan.tiles);
    style.paint(&mut image, Pos::new(3, 9), 2, Rgb([0, 128, 0]));
    style.paint(&mut image, Pos::new(7, 3), 2, RED);
    let clear = RgbaImage::from_fn(image.width(), image.height(), |x, y| match image[(x, y)] {
        WHITE => Rgba([0; 4]),
        BLACK => Rgba([255; 4]),
        Rgb([red, green, blue]) => Rgba([red, green, blue, 255]),
    });
    let maze = reading(&encoded(clear, ImageFormat::Png));
    assert_is(&maze, &plan.thin, [Pos::new(1, 4), Pos::new(3, 1)]);
}

#[test]
fn a_faint_grid_and_free_posts_in_a_micromouse_maze_are_no_marks() {
    let mut plan = Plan::closed(16, 16, 3);
    // The post in the centre stands free, and so does one other.
    for [row, col] in [[16, 16], [6, 8]] {
        let post = Pos::new(row, col);
        Direction::STRAIGHT.iter().for_each(|&way| plan.tiles.set_open(post.step(way), true));
    }
    let style = Style { ink: Rgb([255, 0, 0]), paper: BLACK, ..Style::lines(30.0, 4.0, 10) };
    let plain = style.draw(&plan.tiles);
    let (mut posts, mut ruled) = (plain.clone(), plain.clone());
    for at in plan.tiles.positions().filter(|at| at.row % 2 + at.col % 2 == 0) {
        style.paint(&mut posts, at, 0, WHITE);
    }
    for (x, y, pixel) in ruled.enumerate_pixels_mut() {
        let is_within = [x, y].iter().all(|it| (10..494).contains(it));
        if is_within && *pixel == BLACK && (x % 30 == 12 || y % 30 == 12) {
            *pixel = Rgb([40; 3]);
        }
    }
    let expected = reading(&png(&plain));
    assert_eq!(expected.query().unwrap().start, Pos::new(15, 0));
    for bytes in [png(&posts), png(&ruled), jpeg(&ruled, 85)] {
        let maze = reading(&bytes);
        assert_eq!((&maze.grid, maze.query()), (&expected.grid, expected.query()));
    }
}
