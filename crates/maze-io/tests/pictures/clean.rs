//! A clean picture is read, and its margin, scale, line width and polarity change nothing.

use image::{
    RgbImage,
    imageops::{self, FilterType},
};
use maze_core::{Grid, Pos};
use proptest::{prelude::*, sample::select};

use crate::{
    assert_is,
    draw::{BLACK, GREEN, Plan, RED, Style, WHITE},
    jpeg, png, reading, seeded, steps,
};

fn plans() -> impl Strategy<Value = Plan> {
    (4..9usize, 4..9usize, 0..999u64)
        .prop_map(|(rows, cols, seed)| Plan::with_doors(rows, cols, seed))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn thin_walls_give_their_cells(
        plan in plans(),
        pitch in select(&[9.0, 10.0, 12.5, 16.0][..]),
        wall in 1..4u8,
        margin in 0..12u32,
        is_inverted: bool,
    ) {
        let [ink, paper] = if is_inverted { [WHITE, BLACK] } else { [BLACK, WHITE] };
        let style = Style { ink, paper, ..Style::lines(pitch, wall.into(), margin) };
        assert_is(&reading(&png(&style.draw(&plan.tiles))), &plan.thin, plan.porches());
    }

    #[test]
    fn tiles_give_their_cells(
        plan in plans(),
        side in select(&[2.0, 3.0, 4.0, 5.5, 7.25][..]),
        margin in 0..12u32,
    ) {
        let image = Style::tiles(side, margin).draw(&plan.tiles);
        assert_is(&reading(&png(&image)), &plan.tiles, plan.doors());
    }

    #[test]
    fn a_marked_map_is_its_grid_at_any_scale(
        (rows, cols) in (6..24usize, 6..24usize),
        blocks in prop::collection::vec((0..24usize, 0..24usize, 1..8usize, 1..8usize), 1..7),
        (start, goal) in (0..36usize, 0..36usize).prop_filter("two ends", |(start, goal)| start != goal),
        has_outer_wall: bool,
        side in 1..5u8,
    ) {
        let ends = [start, goal].map(|end| Pos::new(1 + end / 6 * (rows - 1) / 5, 1 + end % 6 * (cols - 1) / 5));
        let is_open = |at: Pos| {
            let is_edge = [0, rows + 1].contains(&at.row) || [0, cols + 1].contains(&at.col);
            let is_in = |&(top, left, high, wide): &(usize, usize, usize, usize)| {
                (top..top + high.min(rows / 3)).contains(&at.row) && (left..left + wide.min(cols / 3)).contains(&at.col)
            };
            ends.contains(&at) || !(is_edge && has_outer_wall || blocks.iter().any(is_in))
        };
        let (grid, style) = (Grid::from_fn(rows + 2, cols + 2, is_open).unwrap(), Style::tiles(side.into(), 0));
        let mut image = style.draw(&grid);
        style.paint(&mut image, ends[0], 0, GREEN);
        style.paint(&mut image, ends[1], 0, RED);
        assert_is(&reading(&png(&image)), &grid, ends);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn smoothing_and_compression_change_nothing(plan in plans(), percent in 70..130u32, is_thin: bool) {
        let style = if is_thin { Style::lines(14.0, 2.0, 6) } else { Style::tiles(7.0, 6) };
        let image = style.draw(&plan.tiles);
        let [width, height] = [image.width(), image.height()].map(|side| side * percent / 100);
        let maze = reading(&jpeg(&imageops::resize(&image, width, height, FilterType::Triangle)));
        match is_thin {
            true => assert_is(&maze, &plan.thin, plan.porches()),
            false => assert_is(&maze, &plan.tiles, plan.doors()),
        }
    }
}

#[test]
fn a_slanted_maze_is_solved_by_pixels_inside_its_outer_wall() {
    let plan = Plan::with_doors(6, 6, 3);
    let upright = Style::lines(14.0, 3.0, 4).draw(&plan.tiles);
    let image = RgbImage::from_fn(upright.width() + 50, upright.height(), |x, y| {
        upright.get_pixel_checked(x.wrapping_sub(y / 2), y).copied().unwrap_or(WHITE)
    });
    let maze = reading(&png(&image));
    let [start, goal] = plan.porches();
    let rooms = maze_core::solve(&plan.thin, start, goal).unwrap().unwrap().steps();
    assert!((rooms * 8..rooms * 20).contains(&steps(&maze).unwrap().unwrap()));
    assert!(!maze.grid.is_open(Pos::new(0, 0)) && maze.placement.unwrap().scale() == 1.0);
}
