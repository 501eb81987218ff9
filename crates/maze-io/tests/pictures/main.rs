//! Pictures: mazes are drawn here, encoded, and read back.

mod bitmaps;
mod clean;
mod damage;
mod draw;
mod flags;
mod limits;
mod marks;
mod pages;

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, RgbImage};
use maze_core::{Grid, Pos};
use maze_io::{Error, ErrorKind, Maze, ReadOptions, read};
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

/// Options from words such as `"wall black goal 3,4"`.
fn flags(words: &str) -> ReadOptions {
    let (words, mut options) = (Vec::from_iter(words.split_whitespace()), ReadOptions::default());
    words.chunks(2).for_each(|pair| options.set(pair[0], pair[1]).unwrap());
    options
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

fn jpeg(image: &RgbImage) -> Vec<u8> {
    encoded(image.clone(), ImageFormat::Jpeg)
}

/// The first choice of the question that a picture gets, as flags.
#[track_caller]
fn advice(bytes: &[u8]) -> String {
    let question = refusal(bytes, &ReadOptions::default());
    assert_eq!(question.kind, ErrorKind::Question, "{question}");
    question.choices[0].clone().when("").to_string()
}

#[track_caller]
fn reading_with(bytes: &[u8], words: &str) -> Maze {
    maze_in(bytes, &flags(&words.replace("--", ""))).unwrap()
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
    assert!(maze.assumed.iter().any(|note| note.contains(words)), "{:?}", maze.assumed);
}
