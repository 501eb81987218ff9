use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use image::{ImageFormat, imageops::FilterType};
use maze_core::generate::{Generator, Spec};
use maze_io::{Format, Maze, ReadOptions, convert};

use crate::{
    cases::{Case, weighted},
    measure::{best_of, figure, heading, row},
};

/// Each kind of file holds the same rooms, with blocks or with thin walls.
pub fn run(side: usize) -> Result<()> {
    let spec = Spec::new(Generator::named("backtracker")?, side / 2, side / 2);
    let make =
        |thin| Spec { thin, ..spec }.generate().map(|(grid, ends)| Maze::new(grid, ends, ""));
    let (blocks, thin) = (make(false)?, make(true)?);
    heading(&format!("Reading {0}x{0} rooms", side / 2), &["File", "MB", "ms"]);
    for format in
        convert::writable().filter(|format| !["dot", "node-link", "edges"].contains(&format.name))
    {
        let maze = if format.is_thin() { &thin } else { &blocks };
        // Some formats hold only a contest's sizes.
        if let Ok(written) = convert::write(maze, format) {
            read(format.name, &written.bytes, maze)?;
        }
    }

    let picture = image::load_from_memory(&convert::write(&blocks, Format::named("png")?)?.bytes)?;
    let enlarged = picture.resize(2 * picture.width(), u32::MAX, FilterType::Nearest);
    let mut file = Cursor::new(Vec::new());
    enlarged.write_to(&mut file, ImageFormat::Png)?;
    read("png, enlarged twice", file.get_ref(), &blocks)?;

    for Case { name, maze } in weighted(side)? {
        read(
            &format!("npy of {name}"),
            &convert::write(&maze, Format::named("npy")?)?.bytes,
            &maze,
        )?;
    }
    Ok(())
}

fn read(name: &str, bytes: &[u8], written: &Maze) -> Result<()> {
    let options = ReadOptions { weights: written.grid.is_weighted(), ..ReadOptions::default() };
    let (maze, ms) = best_of(3, || maze_io::read(bytes, &options)?.remove(0));
    let maze = maze.with_context(|| name.to_owned())?;
    ensure!(maze.grid == written.grid, "{name} was read as another maze");
    row(&[name, &figure(bytes.len() as f64 / 1e6), &figure(ms)]);
    Ok(())
}
