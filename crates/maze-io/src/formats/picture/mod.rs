//! Mazes drawn as pictures.
//!
//! A picture is read in steps, each in a module of its own: `veil` lifts a patch of light, and
//! `mosaic` finds a marked map of tiles and draws it clean, or `plot` finds one in its `frame` and
//! takes away its `graticule`, or else `window`, `caption` and `ruling` take away a title bar,
//! headings and the lines between tiles. `palette` and `layers` separate its colours, `page` cuts
//! away what is round it, `walls`, `polarity` and `parity` say which is wall, `hollow` and `weave`
//! look at double walls, `outline` finds the outer wall, `axis` and `lattice` recover its cells, and
//! `paint` and `ends` find the endpoints, after `swatch` has had a second look. `study` runs them,
//! and runs again on a clean drawing if `wireframe` finds other thin walls than it did.

mod axis;
mod blobs;
mod board;
mod caption;
mod colour;
pub(super) mod decode;
mod dither;
mod ends;
mod flags;
mod frame;
mod graticule;
mod hollow;
mod jpeg;
mod lattice;
mod layers;
mod levels;
mod lighting;
mod lines;
mod mask;
mod mosaic;
mod outline;
mod page;
mod paint;
mod palette;
mod parity;
pub(super) mod plain;
mod plot;
mod polarity;
mod rect;
mod refuse;
mod ruling;
mod shading;
mod strokes;
mod study;
mod swatch;
mod tally;
mod tiles;
mod veil;
mod walls;
mod weave;
mod window;
mod wireframe;
mod writing;

use std::path::Path;

use image::{ImageFormat, RgbImage};
use maze_core::{Grid, Query};

use self::{
    colour::Colour, decode::Rows, ends::Ends, layers::Layers, mask::Mask, study::Study,
    wireframe::Wireframe,
};
use super::ros;
use crate::{
    Error, Format, Placement, ReadOptions,
    draft::{Draft, Drafts},
    endpoints,
    error::listed,
    source::Source,
};

pub(super) static PICTURE: Format = Format {
    name: "picture",
    about: "a drawing in GIF, BMP, JPEG or PNM",
    detect: |source| decode::signature(source.bytes).is_some(),
    read: Some(read),
    ..Format::BASE
};

pub(super) static PIXELS: Format = Format {
    name: "pixels",
    about: "any picture just as it is: each dark pixel a wall, each light one open",
    read: Some(read_pixels),
    ..Format::BASE
};

pub(super) fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    refuse_weights(options)?;
    let image = decode::legible(source.bytes)?;
    let is_jpeg = decode::signature(source.bytes) == Some(ImageFormat::Jpeg);
    let wireframe = (!options.names_terrain()).then(|| Wireframe::find(&image, is_jpeg)).flatten();
    let layers = Layers::new(image, is_jpeg)?;
    if ros::SAVED_GREYS.iter().all(|&grey| layers.palette.colours.contains(&Colour([grey; 3]))) {
        return ros::read_without_yaml(source.bytes, options);
    }
    let study = Study::new(layers, options);
    let redrawn = wireframe.and_then(|it| it.overrule(&study, options));
    let by_lines =
        redrawn.is_some().then(|| "only the thin lines between the cells are wall".into());
    let study = redrawn.map_or(study, Ok)?;
    let Ends { starts, goals, reasons: [start_reason, goal_reason], doubt } = study.ends();
    let mut assumed = assumptions(&study);
    assumed.extend(by_lines);
    assumed.extend(
        start_reason.filter(|_| options.start.is_none()).map(|it| format!("the start is {it}")),
    );
    assumed.extend(
        goal_reason.filter(|_| options.goals.is_empty()).map(|it| format!("the goal is {it}")),
    );
    assumed.extend(study.flagged_cells(options));
    let options = study.resolve(options);

    let Study { layers, board, .. } = study;
    let is_cropped = !board.is_lattice() && layers.region != layers.picture();
    let origin = [0, 1].map(|axis| board.placement.origin[axis] + layers.region.start[axis] as f64);
    let placement = Some(Placement { origin, ..board.placement });
    let mut draft = Draft {
        starts,
        goals,
        gaps: board.gaps,
        doubt,
        assumed,
        placement,
        ..Draft::new(board.grid)
    };
    let mut query = options.and_then(|it| endpoints::infer(&mut draft, &it));
    // Pixels count from the corner of the picture, whatever was cut from round the maze.
    if is_cropped {
        let corner = layers.region.start.map(|it| -(it as isize));
        let open = Mask::from_bits(draft.grid.open_cells()).window(corner, layers.picture().size());
        (draft.grid, draft.placement) = (Grid::new(open.to_bits()?), Some(Placement::PIXELS));
        if let Ok(Query { start, goals }) = &mut query {
            goals
                .iter_mut()
                .chain([start])
                .for_each(|at| *at = layers.in_picture((*at).into()).into());
        }
    }
    draft.tasks = vec![query.map(Into::into)];
    Ok(vec![Ok(draft)])
}

fn assumptions(study: &Study) -> Vec<String> {
    let Study { layers, walls, board, .. } = study;
    let mut assumed = Vec::new();
    if !walls.is_stated {
        let (dark, light) = (layers.dark.colour, layers.light.colour);
        let (wall, open) = if walls.is_light { (light, dark) } else { (dark, light) };
        assumed.push(format!("{wall} is wall and {open} is open"));
    }
    if !study.paint.route.is_empty() {
        assumed
            .push(format!("what is drawn in {} is a route, and open", listed(&study.paint.route)));
    }
    assumed
        .extend(layers.clutter.map(|it| format!("what is drawn in {it} on the tiles is no wall")));
    assumed.extend(
        layers.is_shaded.then(|| "the floor is shaded, and only thin dark lines are wall".into()),
    );
    assumed
        .extend(layers.is_veiled.then(|| "a patch of light lies over wall and floor alike".into()));
    assumed.extend(study.paint.bare.map(|it| format!("{it} is open too")));
    let cell = if board.grid.is_thin() { "cell between thin walls" } else { "tile" };
    if board.is_lattice() {
        assumed.push(format!("a step is one {cell}, {} pixels across", board.placement.scale()));
        if board.is_sparse {
            assumed.push("the walls are few, and the cells are the largest that fit them".into());
        }
    } else if study.corridor > 1 {
        assumed.push("the walls follow no square lattice, so a step is one pixel".into());
    }
    if let Some(maze) = study.outline.as_ref().filter(|it| it.rival.is_some()) {
        let [from, to] =
            [maze.bounds.start, maze.bounds.end.map(|it| it - 1)].map(|it| study.shown(it));
        assumed.push(format!(
            "of more than one maze, the largest is meant, from pixel {from} to {to}"
        ));
    }
    if study.inside.count() < layers.picture().area() {
        assumed.push("the margin is no part of the maze".into());
    }
    assumed
}

fn refuse_weights(options: &ReadOptions) -> Result<(), Error> {
    match options.weights {
        true => Err(Error::new("a picture has no weights; leave out --weights")),
        false => Ok(()),
    }
}

fn read_pixels(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    refuse_weights(options)?;
    if options.names_terrain() {
        return Err(Error::new("--format pixels takes no --wall or --open: dark is wall"));
    }
    let is_light = |pixel| Colour(decode::over(pixel, 255)).lightness() >= 128;
    let open = Rows::open(source.bytes)?.into_bits(is_light)?;
    Ok(vec![Ok(Draft { placement: Some(Placement::PIXELS), ..Draft::new(Grid::new(open)) })])
}

/// The picture that a maze was read from, flattened on white: `bytes` themselves, or the picture
/// that they name if they are a ROS map, which is looked for beside `path`. The maze's
/// [`Placement`](crate::Placement) says where its cells lie on it.
///
/// ```
/// let picture = maze_io::backdrop(b"P1 2 1\n1 0\n", None)?;
/// assert_eq!(picture.as_raw(), &[0, 0, 0, 255, 255, 255]);
/// # Ok::<(), maze_io::Error>(())
/// ```
pub fn backdrop(bytes: &[u8], path: Option<&Path>) -> Result<RgbImage, Error> {
    let source = Source::new(bytes, path);
    match decode::signature(bytes).is_none().then(|| ros::image(&source)).flatten() {
        Some(name) => decode::flatten(&source.load_companion(&name)?, 255),
        None => decode::flatten(bytes, 255),
    }
}
