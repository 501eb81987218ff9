//! Pictures and ROS maps: mazes are drawn here, encoded, and read back.

mod bitmaps;
mod captions;
mod colours;
mod damage;
mod draw;
mod drawings;
mod limits;
mod mosaics;
mod pages;
mod plots;
mod routes;
mod styles;
mod themes;
mod wireframes;

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, RgbImage};
use libjpeg_turbo_rs::{PixelFormat, Subsampling, compress};
use maze_core::{Grid, Pos};
use maze_io::{Error, Maze, ReadOptions, read};
use proptest::{prelude::ProptestConfig, test_runner::RngSeed};

fn seeded(cases: u32) -> ProptestConfig {
    let usual = ProptestConfig::default();
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 32,
        ..usual
    }
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn between(start: &str, goal: &str) -> ReadOptions {
    let (start, goals) = (Some(start.parse().unwrap()), vec![goal.parse().unwrap()]);
    ReadOptions { start, goals, ..ReadOptions::default() }
}

fn maze_in(bytes: &[u8], options: &ReadOptions) -> Result<Maze, Error> {
    read(bytes, options)?.remove(0)
}

/// The length of the shortest route, if there is one.
fn steps(maze: &Maze) -> Result<Option<usize>, Error> {
    let query = maze.query()?;
    Ok(maze_core::solve(&maze.grid, query.start, query.goals[0])?.map(|route| route.steps()))
}

/// Why a picture gives no maze with endpoints.
#[track_caller]
fn refusal(bytes: &[u8], options: &ReadOptions) -> Error {
    maze_in(bytes, options).and_then(|maze| steps(&maze)).expect_err("it was read")
}

fn png(image: &RgbImage) -> Vec<u8> {
    encoded(image.clone(), ImageFormat::Png)
}

/// With colour at half the resolution, as most programs save it.
fn jpeg(image: &RgbImage, quality: u8) -> Vec<u8> {
    let (cols, rows) = (image.width() as usize, image.height() as usize);
    compress(image, cols, rows, PixelFormat::Rgb, quality, Subsampling::S420).unwrap()
}

#[track_caller]
fn reading(bytes: &[u8]) -> Maze {
    maze_in(bytes, &ReadOptions::default()).unwrap()
}

#[track_caller]
fn assert_is(maze: &Maze, grid: &Grid, [start, goal]: [Pos; 2]) {
    let query = maze.query().unwrap();
    assert_eq!((&maze.grid, query.start, &query.goals[..]), (grid, start, &[goal][..]));
}

#[track_caller]
fn assert_assumes(maze: &Maze, words: &str) {
    assert!(maze.assumed.iter().any(|it| it.contains(words)), "{:?}", maze.assumed);
}
