use maze_core::{Moves, Outcome, Solver, closest};
use maze_io::{Error, Maze, Placement, printable};
use maze_render::{Backdrop, Drawing, Medium, Request, Scene, Show};

use crate::{Original, Settings};

/// Reads a maze, and draws it as `maze render` does. `settings` replace the request's options.
///
/// ```
/// use maze_batch::{Original, draw::draw};
/// use maze_render::Medium;
///
/// let original = Original { bytes: b"#####\n#S.E#\n#####\n", ..Original::default() };
/// let (drawing, _) = draw(original, &Default::default(), &Default::default(), Medium::Text)?;
/// assert_eq!(String::from_utf8_lossy(&drawing.bytes).lines().nth(1), Some("██S → G ██"));
/// # Ok::<(), maze_io::Error>(())
/// ```
pub fn draw(
    original: Original,
    settings: &Settings,
    request: &Request,
    medium: Medium,
) -> Result<(Drawing, Maze), Error> {
    let maze = original.read(settings)?;
    Ok((draw_maze(&maze, Some(original), settings, request, medium)?, maze))
}

/// [`draw`], for a maze that has been read. Without its `original`, the walls are drawn afresh.
pub fn draw_maze(
    maze: &Maze,
    original: Option<Original>,
    settings: &Settings,
    request: &Request,
    medium: Medium,
) -> Result<Drawing, Error> {
    if medium == Medium::Dot {
        return dot(maze, settings, request);
    }
    let is_redrawn = request.redraw || request.look.dark || medium == Medium::Text;
    let original = original.filter(|_| maze.placement.is_some() && !is_redrawn);
    let picture = original.map(pixels).transpose()?.flatten();
    let mut scene = if request.redraw { Scene::new(&maze.grid) } else { scene(maze) };
    if let Some(((pixels, width), Placement { origin, pitch })) =
        picture.as_ref().zip(maze.placement)
    {
        scene =
            scene.backdrop(Backdrop { pixels: pixels.as_chunks().0, width: *width, origin, pitch });
    }
    match maze.tasks[0].clone().or_else(|error| error.excused(request.closest)) {
        // A bare maze needs no endpoints, unless they were asked for.
        Err(_) if request.show == Some(Show::Maze) && !settings.read.names_endpoints() => {}
        task => scene = scene.query(&task?.query),
    }
    let (options, title) = (settings.options(maze)?, printable(&request.title).into());
    Request { options, title, ..request.clone() }.draw(scene, medium).map_err(error)
}

fn dot(maze: &Maze, settings: &Settings, request: &Request) -> Result<Drawing, Error> {
    let (grid, options) = (&maze.grid, settings.options(maze)?);
    Request { options, ..request.clone() }.check(Medium::Dot).map_err(error)?;
    if options.moves != Moves::Four {
        return Err(Error::usage("a .dot file has no diagonal moves; give `moves 4`"));
    }
    let is_bare = request.show == Some(Show::Maze);
    let query = match maze.query() {
        Err(_) if is_bare && !settings.read.names_endpoints() => None,
        query => Some(query?),
    };
    let (mut route, mut solutions) = (request.answer.clone().map(|walk| walk.route), Vec::new());
    if let Some(query) = query.filter(|_| !is_bare && route.is_none()) {
        let solution = Solver::new(grid, &options)?.solve(query)?;
        route = match solution.outcome {
            Outcome::Unreachable if request.closest => Some(closest(grid, &options, query)?),
            _ => solution.route().cloned(),
        };
        solutions.push(solution);
    }
    Ok(Drawing { bytes: maze_io::dot(grid, query, route.as_ref())?, solutions })
}

/// The red, green and blue of each pixel of the picture in `file`, and its width.
#[cfg(feature = "pictures")]
fn pixels(file: Original) -> Result<Option<(Vec<u8>, usize)>, Error> {
    let picture = maze_io::backdrop(file.bytes, file.path)?;
    let width = picture.width() as usize;
    Ok(Some((picture.into_raw(), width)))
}

#[cfg(not(feature = "pictures"))]
fn pixels(_: Original) -> Result<Option<(Vec<u8>, usize)>, Error> {
    Ok(None)
}

/// The bare maze, [in pixels](Scene::in_pixels) if it is a picture in which no cells were found.
pub fn scene(maze: &Maze) -> Scene<'_> {
    // In a robot's map, and in a file that leaves nothing to assume, each pixel is meant as a cell.
    let is_meant = ["ros", "pixels"].contains(&maze.format) || maze.assumed.is_empty();
    let scene = Scene::new(&maze.grid);
    if maze.placement == Some(Placement::PIXELS) && !is_meant { scene.in_pixels() } else { scene }
}

/// A drawing's error, as one that a front-end can word.
pub fn error(error: maze_render::Error) -> Error {
    match error {
        maze_render::Error::Search(error) => error.into(),
        maze_render::Error::Limit(message) => Error::limit(message),
        _ => Error::usage(error.to_string()),
    }
}
