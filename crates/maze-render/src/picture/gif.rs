use std::time::Duration;

use gif::{Encoder, EncodingError, Frame, Repeat};

use super::{Look, layout::Room, painter::Painter, raster::Raster};
use crate::{Error, Replay, palette::Colour};

const ROOM: Room = Room { usual: 640.0, most: 900.0 };
/// How long the finished search stays before the loop starts again.
const HOLD: Duration = Duration::from_secs(3);

/// The replay as a GIF file that loops. Fails only if [`Look::cell_size`] makes it too large.
pub fn gif(replay: &Replay, look: &Look) -> Result<Vec<u8>, Error> {
    let painter = Painter::new(&replay.scene, look, ROOM);
    let mut raster = Raster::new(&painter)?;
    let [width, height] = raster.size;
    let failed = |error: EncodingError| Error::Limit(error.to_string());
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[]).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;

    painter.backdrop(&replay.scene, &mut raster);
    let (ground, mut shown) = (raster.pixels.clone(), Vec::new());
    replay.play(|scene, step| {
        raster.pixels.clone_from(&ground);
        painter.foreground(scene, &mut raster);
        let delay = if step.is_some() { replay.delay() } else { HOLD };
        let delay = (delay.as_millis() / 10) as u16;
        let frame = Frame { delay, ..changes(&shown, &raster.pixels, width) };
        shown.clone_from(&raster.pixels);
        encoder.write_frame(&frame).map_err(failed)
    })?;
    encoder.into_inner().map_err(failed)
}

/// The smallest frame that turns `old` into `new`, clear wherever they agree.
fn changes(old: &[Colour], new: &[Colour], width: usize) -> Frame<'static> {
    let differs = |i: &usize| old.get(*i) != Some(&new[*i]);
    let changed = (0..new.len()).filter(differs).map(|i| [i % width, i / width]);
    let bounds = changed
        .map(|at| [at, at])
        .reduce(|[low, high], [[x, y], _]| [[low[0].min(x), low[1]], [high[0].max(x), y]]);
    let [[left, top], [right, bottom]] = bounds.unwrap_or_default();
    let inside = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * width + x));
    let pixel = |i: usize| {
        let Colour([red, green, blue]) = new[i];
        if differs(&i) { [red, green, blue, 255] } else { [0; 4] }
    };
    let mut pixels: Vec<u8> = inside.flat_map(pixel).collect();
    let (across, down) = ((right - left + 1) as u16, (bottom - top + 1) as u16);
    let frame = Frame::from_rgba_speed(across, down, &mut pixels, 10);
    Frame { left: left as u16, top: top as u16, dispose: gif::DisposalMethod::Keep, ..frame }
}
