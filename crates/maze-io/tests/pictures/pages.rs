//! What is round a maze, and drawings that no grid holds.

use image::{Rgb, RgbImage, imageops};
use maze_core::{Grid, Pos};
use maze_io::ReadOptions;

use crate::{
    advice, assert_is,
    draw::{BLACK, GREEN, Plan, RED, Style, WHITE, fill, outline},
    png, reading, reading_with, refusal, steps,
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

#[test]
fn space_round_an_open_map_is_field_only_if_whole_tiles_fill_it() {
    let rows = [b".#...", b"...#.", b"####.", b"...#.", b".#..."];
    let tiles = Grid::from_fn(5, 5, |at| rows[at.row][at.col] == b'.').unwrap();
    let ends = [Pos::new(0, 0), Pos::new(4, 0)];
    let drawn = |margin| {
        let style = Style::tiles(16.0, margin);
        let mut image = style.draw(&tiles);
        style.paint(&mut image, ends[0], 4, GREEN);
        style.paint(&mut image, ends[1], 4, RED);
        png(&image)
    };
    assert_eq!(reading(&drawn(16)).grid.rows(), 7);
    let field = image::load_from_memory(&drawn(16)).unwrap().resize(150, 150, imageops::Nearest);
    assert_eq!(reading(&png(&field.into_rgb8())).grid.rows(), 7);
    for margin in [7, 15, 17, 33] {
        let (bytes, last) = (drawn(margin), margin + 79);
        assert_eq!(advice(&bytes), "--crop TOP,LEFT,BOTTOM,RIGHT --tile N");
        let words = format!("crop {margin},{margin},{last},{last} tile 16");
        assert_is(&reading_with(&bytes, &words), &tiles, ends);
    }
}

#[test]
fn a_dark_floor_inside_walls_of_the_page_colour_is_a_question() {
    let (plan, ends) = (Plan::closed(7, 7, 1), [Pos::new(1, 7), Pos::new(13, 3)]);
    let style = Style::tiles(15.0, 10);
    let mut image = RgbImage::from_pixel(245, 245, WHITE);
    plan.tiles.open_cells().ones().for_each(|at| style.paint(&mut image, at, 0, BLACK));
    style.paint(&mut image, ends[0], 0, GREEN);
    style.paint(&mut image, ends[1], 0, RED);
    let bytes = png(&image);
    assert_eq!(advice(&bytes), "--wall black");
    let route = maze_core::solve(&plan.tiles, ends[0], ends[1]).unwrap().unwrap();
    assert_eq!(steps(&reading_with(&bytes, "wall white")).unwrap(), Some(route.steps()));
}

#[test]
fn marks_show_cells_that_the_walls_skip() {
    // Every wall is on an even line, so the walls alone show 4 x 4 cells.
    let is_wall = |Pos { row, col }| {
        row % 16 == 0 || col % 16 == 0 || col % 8 == 4 && row <= 12 || col == 8 && row >= 4
    };
    let style = Style::lines(16.0, 2.0, 8);
    let mut image = style.draw(&Grid::from_fn(17, 17, |at| !is_wall(at)).unwrap());
    assert_eq!(reading(&png(&image)).grid.rows(), 4);
    style.paint(&mut image, Pos::new(1, 1), 2, GREEN);
    style.paint(&mut image, Pos::new(1, 15), 2, RED);
    let maze = reading(&png(&image));
    assert_eq!((maze.grid.rows(), steps(&maze).unwrap()), (8, Some(29)));
}

#[test]
fn hollow_walls_are_read_by_their_crop_and_pitch() {
    for wall in 6..10u8 {
        let (plan, style) =
            (Plan::with_doors(7, 7, wall.into()), Style::lines(26.0, wall.into(), 12));
        let solid = style.draw(&plan.tiles);
        let is_core = |x: u32, y: u32| {
            solid[(x, y)] == BLACK
                && (0..9).all(|at| solid[(x + at % 3 - 1, y + at / 3 - 1)] == BLACK)
        };
        let hollow = |x, y| if is_core(x, y) { WHITE } else { solid[(x, y)] };
        let bytes = png(&RgbImage::from_fn(solid.width(), solid.height(), hollow));
        let last = solid.width() - 13;
        let maze = reading_with(&bytes, &format!("crop 12,12,{last},{last} tile 26"));
        assert_is(&maze, &plan.thin, plan.porches());
    }
}
