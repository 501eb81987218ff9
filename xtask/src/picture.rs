use std::{fmt::Write, fs, num::NonZeroU16};

use anyhow::{Context, Result};
use maze_core::{
    Algorithm, EventKind, Grid, Options, Pos, Query,
    generate::{Generator, Spec},
    trace,
};
use maze_render::{Look, Medium, Request, Scene, Show, svg};

use crate::shell::root;

const RACERS: [(&str, &str); 3] =
    [("dfs", "Depth-first"), ("bfs", "Breadth-first"), ("astar", "A*")];
const CELLS: usize = 18;
const CELL_SIZE: u16 = 20;
/// The width and height of one maze with its margin, and the space around it.
const PANEL: usize = 384;
const GAP: usize = 16;

pub fn run() -> Result<()> {
    let spec = Spec::new(Generator::named("kruskal")?, CELLS, CELLS);
    let (grid, _) = Spec { seed: 3, braid: 0.6, thin: true, ..spec }.generate()?;
    let query = Query::new(Pos::new(3, 3), Pos::new(13, 14));
    save("hero.svg", hero(&grid, &query)?.as_bytes())?;

    let look = Look { cell_size: NonZeroU16::new(CELL_SIZE), ..Look::default() };
    let scene = Scene::new(&grid).query(&query);
    let heat = Request { show: Some(Show::Heat), look, ..Request::default() };
    save("heat.png", &heat.draw(scene.clone(), Medium::Png)?.bytes)?;
    let replay = Request { options: options("dfs")?, look, ..Request::default() };
    save("replay.gif", &replay.draw(scene, Medium::Gif)?.bytes)
}

fn options(algorithm: &str) -> Result<Options> {
    Ok(Options { algorithm: Some(Algorithm::named(algorithm)?), ..Options::default() })
}

fn save(name: &str, bytes: &[u8]) -> Result<()> {
    let folder = root().join("docs/images");
    fs::create_dir_all(&folder)?;
    maze_io::save(&folder.join(name), bytes, true)?;
    println!("wrote docs/images/{name}");
    Ok(())
}

/// Three searches of one maze, side by side, each under its name and its figures.
fn hero(grid: &Grid, query: &Query) -> Result<String> {
    let (width, height) = (RACERS.len() * (PANEL + GAP) + GAP, PANEL + 116);
    let mut page = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, Segoe UI, Helvetica, Arial, sans-serif">
<title>Depth-first search, breadth-first search and A* on one maze</title>
<rect width="{width}" height="{height}" rx="14" fill="#fff"/>
"##
    );
    for (i, (algorithm, name)) in RACERS.into_iter().enumerate() {
        let (mut scene, mut visited) = (Scene::new(grid).query(query), 0);
        let solution = trace(grid, &options(algorithm)?, query, |event| {
            visited += usize::from(matches!(event.kind, EventKind::Advance | EventKind::Expand));
            scene.apply(event);
        })?;
        scene.finish(solution.route());
        let steps = solution.route().context("the maze has a route")?.steps();
        let picture = svg(&scene, &Look { cell_size: NonZeroU16::new(CELL_SIZE), dark: false });
        write!(
            page,
            r##"<g transform="translate({} 80)">
<text x="11" y="-36" font-size="26" font-weight="700" fill="#232b3b">{name}</text>
<text x="11" y="-8" font-size="18" fill="#5a6579"><tspan font-weight="700" fill="#d44a06">{steps} steps</tspan>, {visited} cells visited</text>
{picture}</g>
"##,
            GAP + i * (PANEL + GAP)
        )?;
    }
    let key = "Pale cells were visited, rings are still in the queue, and crosses were abandoned.";
    let (x, y) = (width / 2, height - 22);
    writeln!(
        page,
        r##"<text x="{x}" y="{y}" font-size="16" fill="#5a6579" text-anchor="middle">{key}</text>"##
    )?;
    Ok(page + "</svg>\n")
}
