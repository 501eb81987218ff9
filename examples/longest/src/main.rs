//! Solves the files and directories that it is given, and draws the maze with the longest route.

use std::{env, io};

use maze_batch::{Batch, Reply, walk};
use maze_io::printable;
use maze_render::{Scene, text};

fn main() -> io::Result<()> {
    let mut longest: Option<Reply> = None;
    let mut keep = |answer: Reply| {
        if let Some(error) = &answer.record.error {
            eprintln!("{}: {error}", printable(&answer.record.file));
        } else if answer.record.steps > longest.as_ref().and_then(|it| it.record.steps) {
            longest = Some(answer);
        }
        Ok(())
    };
    let summary = Batch::default().solve(walk(env::args_os().skip(1)), &mut keep)?;

    if let Some(Reply { record, maze: Some(maze), query: Ok(query) }) = &longest
        && let Some(route) = record.route()
    {
        print!("{}", text(&Scene::new(&maze.grid).query(query).route(route), false));
        println!("{} takes {} steps", printable(&record.file), route.steps());
    }
    println!("{summary}");
    Ok(())
}
