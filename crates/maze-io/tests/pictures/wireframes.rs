//! Thin walls among colours that could pass for wall or floor.

use image::{Rgb, RgbImage, imageops};
use maze_core::{Grid, Pos};
use maze_io::ReadOptions;
use proptest::prelude::*;

use crate::{
    assert_assumes, assert_is,
    draw::{BLACK, BLUE, GREEN, Plan, RED, Style, WHITE, fill, outline},
    jpeg,
    mosaics::marked,
    png, reading, refusal,
    routes::{draw_route, route},
    seeded, steps,
};

/// Wall, floor and searched floor.
const THEMES: [[Rgb<u8>; 3]; 4] = [
    [BLACK, WHITE, Rgb([255, 216, 176])],
    [Rgb([0, 0, 128]), WHITE, Rgb([255, 192, 203])],
    [Rgb([51; 3]), WHITE, Rgb([173, 216, 230])],
    [WHITE, BLACK, Rgb([64, 0, 96])],
];
const ORANGE: Rgb<u8> = Rgb([255, 165, 0]);

/// A search has coloured the top `searched` rows of tiles, and then its route.
fn explored(tiles: &Grid, theme: usize, searched: usize, ends: [Pos; 2]) -> RgbImage {
    let [ink, paper, seen] = THEMES[theme];
    let style = Style { ink, paper, ..Style::lines(24.0, 2.0, 10) };
    let mut image = style.draw(tiles);
    for at in tiles.positions().filter(|at| at.row < searched && tiles.is_open(*at)) {
        style.paint(&mut image, at, 0, seen);
    }
    route(tiles, ends).into_iter().for_each(|at| style.paint(&mut image, at, 0, ORANGE));
    style.paint(&mut image, ends[0], 3, GREEN);
    style.paint(&mut image, ends[1], 3, RED);
    image
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_search_may_colour_any_part_of_the_floor(
        seed in 0..1000u64,
        theme in 0..THEMES.len(),
        searched in (0..=8usize).prop_map(|rooms| 2 * rooms),
        is_jpeg: bool,
    ) {
        let plan = Plan::closed(8, 10, seed);
        let image = explored(&plan.tiles, theme, searched, [Pos::new(3, 1), Pos::new(13, 19)]);
        let maze = reading(&if is_jpeg { jpeg(&image, 85) } else { png(&image) });
        assert_is(&maze, &plan.thin, [Pos::new(1, 0), Pos::new(6, 9)]);
    }
}

#[test]
fn a_door_narrower_than_its_cell_stays_open() {
    let plan = Plan::closed(8, 10, 1);
    let (ends, style) = ([Pos::new(3, 1), Pos::new(13, 19)], Style::lines(24.0, 2.0, 10));
    let mut image = marked(style.draw(&plan.tiles), style, ends, 4);
    // Jambs stand in three doorways on the route.
    for at in route(&plan.tiles, ends).into_iter().filter(|at| at.col % 2 == 0).skip(1).take(3) {
        let (rows, cols) = (style.span(at.row), style.span(at.col));
        fill(&mut image, rows.start..rows.start + 8, cols.clone(), BLACK);
        fill(&mut image, rows.end - 8..rows.end, cols, BLACK);
    }
    assert!(steps(&reading(&png(&image))).unwrap().is_some());
}

#[test]
fn a_route_nearly_as_dark_as_the_walls_is_no_wall() {
    let style = Style { ink: Rgb([0, 0, 128]), ..Style::lines(24.0, 2.0, 10) };
    for seed in 0..4 {
        let plan = Plan::with_doors(9, 9, seed);
        let mut image = style.draw(&plan.tiles);
        draw_route(&mut image, &plan.tiles, style, plan.doors(), Rgb([0, 0, 170]));
        let maze = reading(&jpeg(&image, 60));
        assert_is(&maze, &plan.thin, plan.porches());
        assert_assumes(&maze, "only the thin lines between the cells are wall");
    }
}

#[test]
fn coloured_walls_in_a_black_frame_are_no_route() {
    let style = Style { ink: Rgb([27, 94, 32]), ..Style::lines(40.0, 3.0, 0) };
    for seed in 0..4 {
        let plan = Plan::with_doors(6, 6, seed);
        let mut page = RgbImage::from_pixel(500, 700, WHITE);
        imageops::overlay(&mut page, &style.draw(&plan.tiles), 130, 260);
        (10..14).for_each(|gap| outline(&mut page, gap..700 - gap, gap..500 - gap, BLACK));
        assert_is(&reading(&jpeg(&page, 75)), &plan.thin, plan.porches());
    }
}

#[test]
fn walls_in_a_paler_shade_are_not_lost() {
    let style = Style::lines(40.0, 2.0, 10);
    let (plan, ends) = (Plan::closed(9, 9, 3), [Pos::new(15, 3), Pos::new(3, 9)]);
    let mut image = style.draw(&plan.tiles);
    for at in plan.tiles.positions().filter(|at| at.row > 8 && !plan.tiles.is_open(*at)) {
        style.paint(&mut image, at, 0, Rgb([120; 3]));
    }
    for inset in [0, 4] {
        let maze = reading(&png(&marked(image.clone(), style, ends, inset)));
        assert_is(&maze, &plan.thin, [Pos::new(7, 1), Pos::new(1, 4)]);
    }
}

#[test]
fn coins_give_way_to_small_marks_and_are_asked_about_between_doors() {
    let style = Style::lines(32.0, 2.0, 10);
    let (closed, open) = (Plan::closed(8, 8, 3), Plan::with_doors(8, 8, 3));
    let ends = [Pos::new(1, 1), Pos::new(15, 15)];
    let mut image = marked(style.draw(&closed.tiles), style, ends, 12);
    style.paint(&mut image, Pos::new(5, 9), 6, ORANGE);
    style.paint(&mut image, Pos::new(11, 3), 6, BLUE);
    assert_is(&reading(&png(&image)), &closed.thin, [Pos::new(0, 0), Pos::new(7, 7)]);

    let mut image = style.draw(&open.tiles);
    style.paint(&mut image, Pos::new(5, 9), 6, ORANGE);
    let error = refusal(&png(&image), &ReadOptions::default());
    assert!(error.message.starts_with("one mark and two doors"), "{error}");
}
