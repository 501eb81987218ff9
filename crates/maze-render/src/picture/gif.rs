use std::{mem, ops::Range, time::Duration};

use gif::{Encoder, EncodingError, Frame, Repeat};

use super::{
    layout::{Layout, Look, Room},
    painter::Painter,
    png::indexed,
    raster::{Raster, union},
};
use crate::{Error, Replay, palette::Colour, scene::Mark};

const ROOM: Room = Room { usual: 640.0, most: 900.0 };
/// How long the finished search stays before the loop starts again.
const HOLD: Duration = Duration::from_secs(3);
/// A shape or a graph is drawn afresh for each frame.
const MAX_EDGES: usize = 1 << 18;

/// The replay as a GIF file that loops. Fails if [`Look::cell_size`] makes it too large,
/// or on a vast shape or graph.
pub fn gif(replay: &Replay, look: &Look) -> Result<Vec<u8>, Error> {
    if replay.scene.grid.edges().is_some_and(|list| list.edges.len() > MAX_EDGES) {
        return Err(Error::Limit("a GIF takes up to 2^18 passages or edges; draw a .png".into()));
    }
    let painter = Painter::new(&replay.scene, look, ROOM);
    let mut raster = Raster::new(&painter)?;
    let [width, height] = raster.size;
    let failed = |error: EncodingError| Error::Limit(error.to_string());
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[]).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;

    // The floor is most of the work, so it is kept, and drawn again only where it has changed.
    let mut floor = Raster::new(&painter)?;
    painter.backdrop(&replay.scene, &mut floor);
    let (ground, mut marks, mut shown) = (floor.pixels.clone(), Vec::new(), Vec::new());
    replay.play(|scene, heard| {
        // Only on one level of squares does a row of cells lie in a row of pixels.
        if !marks.is_empty() && scene.grid.levels() == 1 && scene.grid.edges().is_none() {
            floor.window = stale(&floor, &painter.layout, &marks, &scene.marks);
        }
        marks.clone_from(&scene.marks);
        for (y, span) in floor.window.iter().enumerate() {
            let span = y * width + span.start..y * width + span.end;
            floor.pixels[span.clone()].copy_from_slice(&ground[span]);
        }
        painter.floor(scene, &mut floor);
        raster.pixels.clone_from(&floor.pixels);
        painter.foreground(scene, &mut raster);
        let delay = if heard.is_some() { replay.delay() } else { HOLD };
        let delay = (delay.as_millis() / 10) as u16;
        let frame = Frame { delay, ..changes(&shown, &raster.pixels, width) };
        mem::swap(&mut shown, &mut raster.pixels);
        encoder.write_frame(&frame).map_err(failed)
    })?;
    encoder.into_inner().map_err(failed)
}

/// The part of each row of pixels that is near a cell whose mark has changed.
fn stale(floor: &Raster, layout: &Layout, old: &[Mark], new: &[Mark]) -> Vec<Range<usize>> {
    let (mut window, cols) = (vec![0..0; floor.size[1]], layout.cells.count[0]);
    for (row, (old, new)) in old.chunks(cols).zip(new.chunks(cols)).enumerate() {
        if old == new {
            continue;
        }
        let mut changed = (0..cols).filter(|&col| old[col] != new[col]);
        let first = changed.next().unwrap_or_default();
        // A cell's walls overhang it, and a small cell shares its pixel with the one before.
        let [left, top] = layout.cells.point(first as f64 - 1.0, row as f64 - 1.0);
        let last = changed.next_back().unwrap_or(first);
        let [right, bottom] = layout.cells.point(last as f64 + 2.0, row as f64 + 2.0);
        for y in floor.between(1, top, bottom) {
            window[y] = union(&window[y], &floor.between(0, left, right));
        }
    }
    window
}

/// The smallest frame that turns `old` into `new`, clear wherever they agree.
fn changes(old: &[Colour], new: &[Colour], width: usize) -> Frame<'static> {
    /// Most of a frame is unchanged, and is passed over this many pixels at a time.
    const STRIDE: usize = 32;
    let mut changed = Vec::new();
    for (first, fresh) in (0..).step_by(STRIDE).zip(new.chunks(STRIDE)) {
        let stretch = first..first + fresh.len();
        if old.get(stretch.clone()) != Some(fresh) {
            changed.extend(stretch.filter(|&pixel| old.get(pixel) != Some(&new[pixel])));
        }
    }
    let places = changed.iter().map(|pixel| [pixel % width, pixel / width]);
    let bounds = places
        .clone()
        .map(|at| [at, at])
        .reduce(|[low, high], [[x, y], _]| [[low[0].min(x), low[1]], [high[0].max(x), y]]);
    let [[left, top], [right, bottom]] = bounds.unwrap_or_default();
    let (across, down) = (right - left + 1, bottom - top + 1);
    let places = places.map(|[x, y]| (y - top) * across + x - left);
    let colours = changed.iter().map(|&pixel| new[pixel]);

    let frame = match indexed(colours.clone()).filter(|(palette, _)| palette.len() < 256) {
        Some((palette, indices)) => {
            let clear = palette.len() as u8;
            let mut pixels = vec![clear; across * down];
            places.zip(indices).for_each(|(place, index)| pixels[place] = index);
            let palette: Vec<u8> =
                palette.iter().flat_map(|colour| colour.0).chain([0; 3]).collect();
            Frame::from_palette_pixels(across as u16, down as u16, pixels, palette, Some(clear))
        }
        None => {
            let mut pixels = vec![[0; 4]; across * down];
            for (place, Colour([red, green, blue])) in places.zip(colours) {
                pixels[place] = [red, green, blue, 255];
            }
            Frame::from_rgba_speed(across as u16, down as u16, pixels.as_flattened_mut(), 10)
        }
    };
    Frame { left: left as u16, top: top as u16, dispose: gif::DisposalMethod::Keep, ..frame }
}
