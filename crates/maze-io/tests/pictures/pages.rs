//! What may stand round a maze: other mazes, a window, the frame of a plot.

use image::{ImageFormat, Rgb, RgbImage, imageops};
use maze_core::{Grid, Pos};
use maze_io::ReadOptions;

use crate::{
    assert_assumes, assert_is, between,
    draw::{BLACK, GREEN, Plan, RED, Style, WHITE, fill, outline},
    encoded, maze_in, png, reading, refusal,
};

const VIRIDIS: [Rgb<u8>; 2] = [Rgb([253, 231, 36]), Rgb([68, 1, 84])];

fn side_by_side(drawings: &[RgbImage], gap: u32, margin: u32) -> RgbImage {
    let width = drawings.iter().map(|it| it.width() + gap).sum::<u32>() - gap;
    let height = drawings.iter().map(RgbImage::height).max().unwrap();
    let mut page = RgbImage::from_pixel(width + 2 * margin, height + 2 * margin, WHITE);
    let mut left = margin;
    for drawing in drawings {
        imageops::overlay(&mut page, drawing, left.into(), margin.into());
        left += drawing.width() + gap;
    }
    page
}

#[test]
fn two_mazes_of_a_size_are_refused() {
    let (lines, [ink, paper]) = (Style::lines(12.0, 2.0, 0), VIRIDIS);
    let plot = Style { ink, paper, ..Style::tiles(6.0, 0) };
    for (style, gap, margin, is_framed) in [
        (lines, 30, 5, false),
        (lines, 8, 5, false),
        (lines, 30, 0, false),
        (lines, 30, 20, true),
        (plot, 30, 20, false),
    ] {
        let mazes = [1, 2].map(|seed| style.draw(&Plan::with_doors(7, 7, seed).tiles));
        let mut page = side_by_side(&mazes, gap, margin);
        if is_framed {
            let (rows, cols) = (2..page.height() - 2, 2..page.width() - 2);
            outline(&mut page, rows, cols, BLACK);
        }
        let error = refusal(&png(&page), &ReadOptions::default());
        assert!(error.message.contains("more than one maze"), "{gap} {margin}: {error}");
    }
}

#[test]
fn a_smaller_maze_is_passed_over_aloud() {
    let plans = [Plan::with_doors(5, 5, 1), Plan::with_doors(11, 11, 2)];
    let mazes = plans.each_ref().map(|it| Style::lines(12.0, 2.0, 0).draw(&it.tiles));
    let maze = reading(&png(&side_by_side(&mazes, 20, 10)));
    assert_is(&maze, &plans[1].thin, plans[1].porches());
    assert_assumes(&maze, "more than one maze, the largest is meant, from pixel 10,92 to 143,225");
}

#[test]
fn a_title_bar_is_no_part_of_the_maze() {
    let plan = Plan::with_doors(9, 9, 3);
    for (bar, has_lights, desktop) in [(43, true, 0), (232, true, 25), (43, false, 25)] {
        let contents = Style::tiles(8.0, 0).draw(&plan.tiles);
        let side = contents.width();
        let mut window = RgbImage::from_pixel(side, side + 30, Rgb([bar; 3]));
        imageops::overlay(&mut window, &contents, 0, 30);
        if has_lights {
            for (left, colour) in [(10, RED), (30, Rgb([250, 190, 40])), (50, GREEN)] {
                fill(&mut window, 10..20, left..left + 10, colour);
            }
        } else {
            fill(&mut window, 15..16, side - 70..side - 60, WHITE);
            outline(&mut window, 10..20, side - 45..side - 35, WHITE);
            for step in 0..10 {
                window.put_pixel(side - 20 + step, 10 + step, WHITE);
                window.put_pixel(side - 20 + step, 19 - step, WHITE);
            }
        }
        let mut screen =
            RgbImage::from_pixel(side + 2 * desktop, side + 30 + 2 * desktop, Rgb([58, 110, 165]));
        imageops::overlay(&mut screen, &window, desktop.into(), desktop.into());
        assert_is(&reading(&png(&screen)), &plan.tiles, plan.doors());
    }
}

#[test]
fn the_frame_of_a_plot_does_not_pass_for_its_outer_wall() {
    let (plan, [ink, paper]) = (Plan::with_doors(7, 7, 4), VIRIDIS);
    let plot = Style { ink, paper, ..Style::tiles(11.0, 0) }.draw(&plan.tiles);
    let end = 21 + plot.width();
    let mut page = side_by_side(&[plot], 0, 21);
    outline(&mut page, 21..end + 1, 21..end + 1, BLACK);
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        assert_is(&reading(&encoded(page.clone(), format)), &plan.tiles, plan.doors());
    }
}

#[test]
fn a_plot_of_small_tiles_keeps_the_outer_wall_that_its_axes_half_hide() {
    let (plan, [yellow, purple]) = (Plan::with_doors(14, 14, 4), VIRIDIS);
    for (ink, paper, side) in [(BLACK, WHITE, 4.0), (yellow, purple, 4.0), (yellow, purple, 7.0)] {
        let plot = Style { ink, paper, ..Style::tiles(side, 0) }.draw(&plan.tiles);
        let end = 21 + plot.width();
        let mut page = side_by_side(&[plot], 0, 21);
        outline(&mut page, 21..end, 21..end, BLACK);
        assert_is(&reading(&png(&page)), &plan.tiles, plan.doors());
    }
}

#[test]
fn a_frame_with_rounded_corners_is_no_outer_wall() {
    let plan = Plan::with_doors(8, 8, 1);
    let mut image = Style::lines(20.0, 2.0, 60).draw(&plan.tiles);
    let (middle, radius) = (f64::from(image.width()) / 2.0, 14.0);
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let past = [x, y].map(|it| ((f64::from(it) - middle).abs() - (middle - 22.0)).max(0.0));
        if (past[0].hypot(past[1]) - radius).abs() < 1.2 {
            *pixel = BLACK;
        }
    }
    assert_is(&reading(&png(&image)), &plan.thin, plan.porches());
}

#[test]
fn a_score_under_a_game_is_no_part_of_it() {
    let plan = Plan::closed(6, 8, 2);
    let style = Style { ink: Rgb([0, 0, 255]), paper: BLACK, ..Style::tiles(20.0, 0) };
    let (mut game, ends) = (style.draw(&plan.tiles), [Pos::new(1, 1), Pos::new(11, 15)]);
    style.paint(&mut game, ends[0], 4, GREEN);
    style.paint(&mut game, ends[1], 4, RED);
    let mut image = RgbImage::new(game.width(), game.height() + 40);
    imageops::replace(&mut image, &game, 0, 0);
    for letter in 0..9 {
        outline(&mut image, 272..286, 8 + 12 * letter..17 + 12 * letter, Rgb([150; 3]));
    }
    assert_is(&reading(&png(&image)), &plan.tiles, ends);
}

#[test]
fn a_word_in_a_doorway_is_no_wall() {
    let (plan, style) = (Plan::with_doors(8, 8, 1), Style::lines(32.0, 2.0, 20));
    let mut image = style.draw(&plan.tiles);
    let [rows, cols] = [plan.doors()[1].row, plan.doors()[1].col].map(|it| style.span(it));
    // Letters so small that they run together, from post to post.
    for (letter, left) in cols.step_by(5).enumerate() {
        let top = rows.end - 8 - letter as u32 % 2 * 2;
        outline(&mut image, top..top + 7, left..left + 5, BLACK);
    }
    assert_is(&reading(&png(&image)), &plan.thin, plan.porches());
}

#[test]
fn one_door_away_from_the_corners_is_asked_about() {
    let mut plan = Plan::closed(8, 8, 1);
    plan.tiles.set_open(Pos::new(0, 7), true);
    let image = Style::lines(20.0, 2.0, 10).draw(&plan.tiles);
    let error = refusal(&png(&image), &ReadOptions::default());
    assert!(error.message.starts_with("only one door shows"), "{error}");
}

#[test]
fn a_title_that_overlaps_the_frame_is_no_part_of_the_maze() {
    let plan = Plan::with_doors(12, 12, 3);
    let mut image = Style::lines(20.0, 2.0, 50).draw(&plan.tiles);
    outline(&mut image, 30..312, 30..312, BLACK);
    fill(&mut image, 14..35, 45..110, Rgb([191; 3]));
    outline(&mut image, 14..35, 45..110, BLACK);
    assert_is(&reading(&png(&image)), &plan.thin, plan.porches());
}

#[test]
fn a_colour_bar_is_no_half_of_the_walls() {
    let (plan, style) = (Plan::closed(7, 5, 3), Style::tiles(20.0, 60));
    let ends = [Pos::new(1, 1), Pos::new(13, 9)];
    let mut image = style.draw(&plan.tiles);
    style.paint(&mut image, ends[0], 6, GREEN);
    style.paint(&mut image, ends[1], 6, RED);
    for tick in (70..280).step_by(40) {
        fill(&mut image, tick..tick + 1, 55..60, BLACK);
        fill(&mut image, 360..365, tick..tick + 1, BLACK);
    }
    outline(&mut image, 60..360, 295..310, BLACK);
    fill(&mut image, 210..360, 295..310, BLACK);
    assert_is(&reading(&png(&image)), &plan.tiles, ends);
}

#[test]
fn blocks_that_touch_at_their_corners_are_no_outer_wall() {
    let rows = [
        "........", "..#.##.#", "#..#.#..", ".#.#..#.", "#....##.", "..#.#...", "#....###",
        "........",
    ];
    let tiles = Grid::from_fn(8, 8, |at| rows[at.row].as_bytes()[at.col] == b'.').unwrap();
    let (style, ends) = (Style::tiles(30.0, 0), [Pos::new(0, 0), Pos::new(7, 7)]);
    let mut image = style.draw(&tiles);
    style.paint(&mut image, ends[0], 0, GREEN);
    style.paint(&mut image, ends[1], 0, RED);
    assert_is(&reading(&png(&image)), &tiles, ends);
}

#[test]
fn pixels_count_from_the_corner_of_the_page() {
    let mut image = RgbImage::from_pixel(200, 200, Rgb([60, 90, 200]));
    fill(&mut image, 40..160, 30..170, WHITE);
    // A slanted wall follows no lattice.
    (0..90).for_each(|at| fill(&mut image, 40 + at..41 + at, 50 + at..60 + at, BLACK));
    let maze = maze_in(&png(&image), &between("50,40", "45,150")).unwrap();
    assert_eq!((maze.grid.rows(), maze.query().unwrap().start), (200, Pos::new(50, 40)));
    assert!(!maze.grid.is_open(Pos::new(10, 10)) && !maze.grid.is_open(Pos::new(60, 75)));
}

#[test]
fn a_straight_route_between_two_boxes_leaves_one_maze() {
    let rows = [
        "###########",
        "#.......#.#",
        "#.#####.#.#",
        "#.#...#...#",
        "#.#.#.###.#",
        "#...#.....#",
        "#.#########",
        "...........",
        "#####.#####",
        "#.........#",
        "###########",
    ];
    let image = Style::lines(24.0, 6.0, 60).draw(&Grid::from_rows(&rows).unwrap());
    let maze = reading(&png(&image));
    let query = maze.query().unwrap();
    assert_eq!([maze.grid.rows(), maze.grid.cols()], [5, 5]);
    assert_eq!((query.start, &query.goals[..]), (Pos::new(3, 0), &[Pos::new(3, 4)][..]));
}
