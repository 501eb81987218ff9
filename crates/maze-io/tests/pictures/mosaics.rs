//! Maps of tiles with two marks, and what may be drawn over them.

use image::{Rgb, RgbImage, imageops};
use maze_core::{Grid, Pos, solve};
use maze_io::ReadOptions;
use proptest::prelude::*;

use crate::{
    assert_assumes, assert_is,
    draw::{BLACK, BLUE, GREEN, Plan, RED, Style, WHITE, fill, outline},
    jpeg, maze_in, png, reading, refusal,
    routes::draw_route,
    seeded,
};

const GREY: Rgb<u8> = Rgb([128; 3]);
/// Wall and floor.
const THEMES: [[Rgb<u8>; 2]; 4] = [
    [BLACK, WHITE],
    [WHITE, BLACK],
    [Rgb([0, 0, 128]), WHITE],
    [Rgb([139, 69, 19]), Rgb([245, 222, 179])],
];
pub const FIELD: [&str; 7] =
    ["..#.....", "#.#..#..", "....##.#", ".##.....", "...#..#.", "#..#.#..", ".....#.."];
pub const ENDS: [Pos; 2] = [Pos::new(0, 0), Pos::new(6, 7)];

pub fn grid(rows: &[&str]) -> Grid {
    Grid::from_fn(rows.len(), rows[0].len(), |at| rows[at.row].as_bytes()[at.col] != b'#').unwrap()
}

pub fn themed(theme: usize, side: u32, margin: u32) -> Style {
    let [ink, paper] = THEMES[theme];
    Style { ink, paper, ..Style::tiles(side.into(), margin) }
}

pub fn marked(mut image: RgbImage, style: Style, ends: [Pos; 2], inset: u32) -> RgbImage {
    style.paint(&mut image, ends[0], inset, GREEN);
    style.paint(&mut image, ends[1], inset, RED);
    image
}

pub fn ruled(mut image: RgbImage, style: Style, tiles: &Grid, colour: Rgb<u8>) -> RgbImage {
    for at in tiles.positions() {
        let [rows, cols] = [at.row, at.col].map(|it| style.span(it));
        let [bottom, right] =
            [(rows.end + 1).min(image.height()), (cols.end + 1).min(image.width())];
        outline(&mut image, rows.start..bottom, cols.start..right, colour);
    }
    image
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_field_reads_the_same_whatever_is_drawn_over_it(
        theme in 0..THEMES.len(),
        side in 12..40u32,
        margin in prop::sample::select(vec![0, 5, 7]),
        lines in prop::sample::select(vec![None, Some(GREY), Some(BLACK)]),
        route in prop::sample::select(vec![None, Some(BLUE), Some(Rgb([255, 165, 0]))]),
        is_jpeg: bool,
    ) {
        let (tiles, style) = (grid(&FIELD), themed(theme, side, margin));
        let mut image = style.draw(&tiles);
        if let Some(colour) = lines {
            image = ruled(image, style, &tiles, colour);
        }
        if let Some(colour) = route {
            draw_route(&mut image, &tiles, style, ENDS, colour);
        }
        let image = marked(image, style, ENDS, side / 4);
        assert_is(&reading(&if is_jpeg { jpeg(&image, 90) } else { png(&image) }), &tiles, ENDS);
    }
}

#[test]
fn a_route_longer_than_the_walls_is_no_wall() {
    let tiles = grid(&["......", "#.#...", "...#..", "..#...", ".#...."]);
    let (style, ends) = (themed(3, 16, 0), [Pos::new(3, 0), Pos::new(4, 3)]);
    for (colour, name) in [(BLUE, "blue"), (BLACK, "grey")] {
        let mut image = style.draw(&tiles);
        draw_route(&mut image, &tiles, style, ends, colour);
        let bytes = png(&marked(image, style, ends, 5));
        assert_is(&reading(&bytes), &tiles, ends);
        assert_assumes(&reading(&bytes), &format!("what is drawn in {name} on the tiles"));
    }
}

#[test]
fn a_flag_may_name_a_route_that_is_passed_over() {
    let (tiles, style) = (grid(&FIELD), themed(0, 16, 0));
    let mut image = style.draw(&tiles);
    draw_route(&mut image, &tiles, style, ENDS, BLUE);
    let options = ReadOptions { open: vec!["blue".into()], ..ReadOptions::default() };
    assert_is(&maze_in(&png(&marked(image, style, ENDS, 4)), &options).unwrap(), &tiles, ENDS);
}

#[test]
fn marks_that_hide_their_floor_among_light_scraps_are_asked_about() {
    let (tiles, style) = (grid(&FIELD), themed(1, 20, 0));
    let bytes = png(&marked(style.draw(&tiles), style, ENDS, 0));
    assert!(refusal(&bytes, &ReadOptions::default()).message.contains("--wall white"));
    let options = ReadOptions { wall: vec!["white".into()], ..ReadOptions::default() };
    assert_is(&maze_in(&bytes, &options).unwrap(), &tiles, ENDS);
}

#[test]
fn a_hidden_edge_leaves_the_same_margin_all_round() {
    // The only way past the walls is along the empty right column.
    let tiles = grid(&[".#...", "...#.", "####.", "...#.", ".#..."]);
    let ends = [Pos::new(0, 0), Pos::new(4, 0)];
    for margin in [7, 17, 33] {
        let style = themed(0, 16, margin);
        assert_is(&reading(&png(&marked(style.draw(&tiles), style, ends, 4))), &tiles, ends);
    }
}

#[test]
fn a_thin_wall_among_tiles_is_not_rubbed_out_with_the_ruling() {
    let (tiles, style) = (grid(&FIELD), themed(0, 24, 0));
    let mut image = style.draw(&tiles);
    fill(&mut image, 47..49, 24..48, BLACK);
    let maze = reading(&png(&marked(image, style, ENDS, 6)));
    assert_eq!(solve(&maze.grid, ENDS[0], ENDS[1]).unwrap(), None);
}

#[test]
fn a_third_mark_is_not_taken_for_a_route() {
    let (tiles, style) = (grid(&FIELD), themed(0, 24, 0));
    let mut image = marked(style.draw(&tiles), style, ENDS, 6);
    style.paint(&mut image, Pos::new(2, 2), 6, RED);
    assert_eq!(reading(&png(&image)).query().unwrap().goals, [Pos::new(2, 2), ENDS[1]]);
}

#[test]
fn a_few_thin_walls_are_counted_in_whole_cells() {
    for seed in 0..12 {
        let (plan, style) = (Plan::closed(3, 3, seed), Style::lines(50.0, 1.0, 20));
        let image = marked(style.draw(&plan.tiles), style, [Pos::new(1, 1), Pos::new(5, 5)], 21);
        assert_is(&reading(&png(&image)), &plan.thin, [Pos::new(0, 0), Pos::new(2, 2)]);
    }
}

#[test]
fn one_mark_in_a_soft_field_is_not_paired_with_a_corner() {
    let (tiles, style) = (grid(&FIELD), themed(0, 20, 0));
    let mut image = style.draw(&tiles);
    style.paint(&mut image, Pos::new(3, 5), 4, RED);
    let error = refusal(&jpeg(&image, 80), &ReadOptions::default());
    assert!(error.message.starts_with("only one mark shows"), "{error}");
}

const ROOMS: [&str; 9] = [
    "##########",
    "#...#....#",
    "#........#",
    "#...#....#",
    "##.####.##",
    "#...#....#",
    "#...#....#",
    "#...#....#",
    "##########",
];
const CORNERS: [Pos; 2] = [Pos::new(1, 1), Pos::new(7, 8)];

/// Short, bold strokes like those of a word.
pub fn write(image: &mut RgbImage, top: u32, colour: Rgb<u8>) {
    (0..9).for_each(|at| fill(image, top..top + 11, 6 + 9 * at..9 + 9 * at, colour));
}

#[test]
fn light_walls_round_wide_rooms_are_no_corridor() {
    let (tiles, style) = (grid(&ROOMS), themed(1, 24, 0));
    let mut image = marked(ruled(style.draw(&tiles), style, &tiles, BLACK), style, CORNERS, 0);
    assert_is(&reading(&png(&image)), &tiles, CORNERS);
    // Nor is a letter on a mark its floor.
    CORNERS.iter().for_each(|at| style.paint(&mut image, *at, 7, WHITE));
    assert_is(&reading(&png(&image)), &tiles, CORNERS);
}

#[test]
fn a_score_is_no_part_of_the_map() {
    let (tiles, style) = (grid(&ROOMS), themed(0, 24, 0));
    let map = marked(style.draw(&tiles), style, CORNERS, 4);
    let mut over = map.clone();
    write(&mut over, 6, WHITE);
    assert_is(&reading(&png(&over)), &tiles, CORNERS);
    for is_above in [true, false] {
        let mut window = RgbImage::from_pixel(map.width(), map.height() + 40, Rgb([20; 3]));
        write(&mut window, if is_above { 14 } else { map.height() + 14 }, WHITE);
        imageops::overlay(&mut window, &map, 0, if is_above { 40 } else { 0 });
        assert_is(&reading(&png(&window)), &tiles, CORNERS);
    }
}

#[test]
fn pellets_in_the_colour_of_the_goal_are_passed_over() {
    let (tiles, style) = (grid(&ROOMS), themed(1, 24, 0));
    let mut image = style.draw(&tiles);
    tiles.open_cells().ones().for_each(|at| style.paint(&mut image, at, 10, RED));
    assert_is(&reading(&png(&marked(image, style, CORNERS, 3))), &tiles, CORNERS);
}

#[test]
fn corridors_three_times_as_wide_as_their_walls_are_not_tiles() {
    let (plan, style) = (Plan::closed(5, 6, 1), Style::lines(40.0, 10.0, 0));
    let image = marked(style.draw(&plan.tiles), style, [Pos::new(1, 1), Pos::new(9, 11)], 11);
    assert_is(&reading(&png(&image)), &plan.thin, [Pos::new(0, 0), Pos::new(4, 5)]);
}

#[test]
fn a_pond_that_no_mark_is_near_is_asked_about() {
    let (tiles, style) = (grid(&ROOMS), themed(0, 24, 0));
    let mut image = marked(style.draw(&tiles), style, CORNERS, 0);
    fill(&mut image, 24..72, 120..216, BLUE);
    let error = refusal(&png(&image), &ReadOptions::default());
    assert!(error.message.contains("could be wall or floor"), "{error}");
}

#[test]
fn a_face_is_a_mark() {
    let (plan, style) = (Plan::closed(5, 5, 3), Style::lines(44.0, 2.0, 0));
    let mut image = marked(style.draw(&plan.tiles), style, [Pos::new(3, 3), Pos::new(9, 9)], 7);
    [58, 70].into_iter().for_each(|col| fill(&mut image, 60..66, col..col + 6, BLUE));
    assert_is(&reading(&png(&image)), &plan.thin, [Pos::new(1, 1), Pos::new(4, 4)]);
}

#[test]
fn a_patch_of_light_changes_no_tile() {
    let (tiles, grey) = (grid(&ROOMS), Rgb([100; 3]));
    let style = Style { ink: grey, paper: BLACK, ..Style::tiles(32.0, 0) };
    let mut image = marked(ruled(style.draw(&tiles), style, &tiles, grey), style, CORNERS, 6);
    for (_, _, pixel) in image.enumerate_pixels_mut().filter(|it| it.0 < 192 && it.1 < 160) {
        pixel.0 = pixel.0.map(|part| part + (u32::from(255 - part) * 3 / 10) as u8);
    }
    let maze = reading(&png(&image));
    assert_is(&maze, &tiles, CORNERS);
    assert_assumes(&maze, "a patch of light");
}

#[test]
fn a_margin_of_one_tile_is_no_outer_wall() {
    for seed in 0..8 {
        let (plan, style) = (Plan::with_doors(4, 5, seed), themed(2, 10, 10));
        let image = marked(style.draw(&plan.tiles), style, plan.doors(), 0);
        assert_is(&reading(&png(&image)), &plan.tiles, plan.doors());
    }
}
