use maze_batch::{Settings, walk};
use maze_core::{Grid, Moves, Options, Pos, Query, check};
use maze_render::{Scene, text};

/// The solver under test: every cell of a route, or `None`.
fn my_solver(grid: &Grid, query: &Query) -> Option<Vec<Pos>> {
    let mut path = vec![query.start];
    while let Some(at) = path.last().filter(|at| !query.goals.contains(at)) {
        path.push(grid.neighbours(*at, Moves::Four).find(|next| !path.contains(next))?);
    }
    Some(path)
}

#[test]
fn routes_are_as_reviewed() -> Result<(), Box<dyn std::error::Error>> {
    for input in walk(["../../fixtures/baselines/set/good"]) {
        let maze = input.read_one(&Settings::default(), None)?;
        let (grid, query) = (&maze.grid, maze.query()?);
        let answer = my_solver(grid, query).map_or(check::Answer::NoRoute, |path| {
            check::Answer::Cells(path.iter().map(|at| [at.row as i64, at.col as i64]).collect())
        });
        let grade = check::check(grid, query, &Options::default(), &answer)?;
        let mut scene = Scene::new(grid).query(query);
        if let Some(walked) = answer.walk(grid, query.start, Moves::Four)? {
            scene = scene.route(&walked.route);
        }
        let name = input.relative().display().to_string();
        insta::assert_snapshot!(name, format!("{grade}\n{}", text(&scene, false)));
    }
    Ok(())
}
