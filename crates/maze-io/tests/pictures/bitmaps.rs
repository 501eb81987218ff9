//! One pixel to a cell.

use image::{DynamicImage, ImageFormat, imageops};
use maze_core::{Grid, Pos, Query};
use maze_io::{Format, Maze, Placement, ReadOptions, convert};
use proptest::{prelude::*, sample::select};

use crate::{
    assert_is,
    draw::{BLACK, Plan, Style, WHITE},
    encoded, maze_in, png, reading, seeded, steps,
};

fn written(maze: &Maze) -> Vec<u8> {
    convert::write(maze, Format::named("png").unwrap()).unwrap().bytes
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_grid_that_is_written_reads_back(
        rows in 1..9usize,
        cols in select(&[1usize, 2, 7, 8, 63, 64, 65, 129][..]),
        open in prop::collection::vec(any::<bool>(), 1..40),
        ends in prop::collection::vec(0..10_000usize, 2..5),
    ) {
        let ends: Vec<Pos> = ends.iter().map(|at| Pos::new(at / cols % rows, at % cols)).collect();
        let is_open = |at: Pos| ends.contains(&at) || open[(at.row * cols + at.col) % open.len()];
        let mut goals = ends[1..].to_vec();
        goals.sort_unstable();
        goals.dedup();
        let maze = Maze::new(Grid::from_fn(rows, cols, is_open).unwrap(), Query { start: ends[0], goals }, "");
        let back = maze_in(&written(&maze), &ReadOptions::default()).unwrap();
        prop_assert_eq!((&back.grid, back.query()), (&maze.grid, maze.query()));
        prop_assert_eq!(back.assumed, Vec::<String>::new());
    }

    #[test]
    fn every_encoding_gives_the_same_cells(cols in 28..36usize, seed in 0..99u64, kind in 0..9) {
        let plan = Plan::with_doors(4, cols, seed);
        let image = DynamicImage::from(Style::tiles(1.0, 0).draw(&plan.tiles));
        let bytes = match kind {
            0 => encoded(image.to_luma8(), ImageFormat::Png),
            1 => encoded(image.to_luma_alpha8(), ImageFormat::Png),
            2 => encoded(image.to_rgba8(), ImageFormat::Png),
            3 => encoded(image.to_rgb16(), ImageFormat::Png),
            4 => encoded(image, ImageFormat::Png),
            5 => encoded(image, ImageFormat::Gif),
            6 => encoded(image, ImageFormat::Bmp),
            7 => encoded(image, ImageFormat::WebP),
            _ => encoded(image, ImageFormat::Pnm),
        };
        let maze = maze_in(&bytes, &ReadOptions::default()).unwrap();
        let query = maze.query().unwrap();
        prop_assert_eq!([query.start, query.goals[0]], plan.doors());
        prop_assert_eq!((maze.grid, maze.placement), (plan.tiles, Some(Placement::PIXELS)));
    }
}

#[test]
fn a_large_bitmap_is_its_pixels_at_any_depth() {
    let plan = Plan::with_doors(130, 130, 1);
    let image = DynamicImage::from(Style::tiles(1.0, 0).draw(&plan.tiles));
    for image in [image.to_luma8().into(), image.to_rgba8().into(), image] {
        assert_is(&reading(&encoded(image, ImageFormat::Png)), &plan.tiles, plan.doors());
    }
}

#[test]
fn a_png_is_turned_as_its_orientation_says() {
    let plan = Plan::with_doors(4, 6, 1);
    let stored = imageops::rotate270(&Style::tiles(1.0, 0).draw(&plan.tiles));
    let mut info = png::Info::with_size(stored.width(), stored.height());
    info.color_type = png::ColorType::Rgb;
    // One entry, orientation 6: turn a quarter to the right.
    info.exif_metadata =
        Some(b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0"[..].into());
    let mut bytes = Vec::new();
    let encoder = png::Encoder::with_info(&mut bytes, info).unwrap();
    encoder.write_header().unwrap().write_image_data(&stored).unwrap();
    assert_is(&reading(&bytes), &plan.tiles, plan.doors());
}

#[test]
fn one_bit_rows_follow_their_palette() {
    for (palette, flip) in [([0, 0, 0, 255, 255, 255], 0), ([255, 255, 255, 0, 0, 0], 0xff)] {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 7, 5);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::One);
        encoder.set_palette(&palette[..]);
        let rows = [0b0100_0000, 0b0101_1100, 0b0101_0100, 0b0111_0100, 0b0000_0100];
        encoder.write_header().unwrap().write_image_data(&rows.map(|row: u8| row ^ flip)).unwrap();
        let expected = Grid::from_rows(&["#.#####", "#.#...#", "#.#.#.#", "#...#.#", "#####.#"]);
        assert_eq!(maze_in(&bytes, &ReadOptions::default()).unwrap().grid, expected.unwrap());
    }
}

#[test]
fn a_margin_is_closed_and_positions_stay_pixels() {
    let plan = Plan::with_doors(6, 6, 1);
    let bytes = encoded(Style::tiles(1.0, 4).draw(&plan.tiles), ImageFormat::Png);
    let maze = maze_in(&bytes, &ReadOptions::default()).unwrap();
    let [start, goal] = plan.doors();
    assert_eq!(maze.query().unwrap().start, Pos::new(4, 7));
    assert_eq!(
        steps(&maze).unwrap(),
        maze_core::solve(&plan.tiles, start, goal).unwrap().map(|route| route.steps())
    );
    assert_eq!(maze.grid.open_cells().count(), plan.tiles.open_cells().count());
}

#[test]
fn the_pixels_format_takes_a_picture_as_it_is() {
    let bytes =
        encoded(Style::tiles(3.0, 2).draw(&Plan::with_doors(5, 5, 1).tiles), ImageFormat::Bmp);
    let format = Some("pixels".into());
    let grid = maze_in(&bytes, &ReadOptions { format, ..ReadOptions::default() }).unwrap().grid;
    assert_eq!(
        (grid.rows(), grid.is_open(Pos::new(0, 0)), grid.is_open(Pos::new(2, 2))),
        (37, true, false)
    );
}

#[test]
fn a_tiny_open_field_is_its_pixels() {
    let fits_a_lattice =
        ".......#. ....#..#. ....#.#.# #.##....# ......... ......... ..##.##.. .#...#...";
    for rows in [fits_a_lattice, "..#. #.#. #..."] {
        let grid = Grid::from_rows(&Vec::from_iter(rows.split(' '))).unwrap();
        let pixel = |at: Pos| if grid.is_open(at) { '0' } else { '1' };
        let pixels: String = grid.positions().flat_map(|at| [pixel(at), ' ']).collect();
        let file = format!("P1 {} {}\n{pixels}", grid.cols(), grid.rows());
        assert_eq!(maze_in(file.as_bytes(), &ReadOptions::default()).unwrap().grid, grid);
    }
}

#[test]
fn a_tiny_maze_may_have_light_walls() {
    for rooms in [3, 5, 7] {
        let plan = Plan::with_doors(rooms, rooms, 1);
        let style = Style { ink: WHITE, paper: BLACK, ..Style::tiles(1.0, 0) };
        assert_is(&reading(&png(&style.draw(&plan.tiles))), &plan.tiles, plan.doors());
    }
}
