//! Finds the lines of text along the edges of a picture: a title, a score, or a spreadsheet's headings.

use std::ops::Range;

use image::RgbImage;

use super::{
    colour::Colour,
    rect::{Pixel, Rect},
};

/// How far a letter is from its ground, in lightness.
const LEGIBLE: i32 = 64;
/// The same for the line round a heading.
const RULED: i32 = 10;

/// `area` without a line of text at its top or its bottom, if it has one.
pub(super) fn without_caption(image: &RgbImage, area: Rect) -> Option<Rect> {
    let [top, bottom] =
        [false, true].map(|is_far| text(image, area, 0, is_far).map_or(0, |it| it.end));
    (top + bottom > 0).then(|| area.with_span(0, area.start[0] + top..area.end[0] - bottom))
}

/// `area` without the headings of its columns and rows, if it has both and a boxed corner between.
pub(super) fn without_headings(image: &RgbImage, area: Rect) -> Option<Rect> {
    let lightness = |at: Pixel| Colour::at(image, at).lightness();
    let [down, across] = [0, 1].map(|axis| {
        let text = text(image, area, axis, false)?;
        let in_corner = |depth: usize| {
            let mut at = area.start.map(|it| it + 2);
            at[axis] = area.start[axis] + depth;
            lightness(at)
        };
        let is_line =
            |depth: &usize| (RULED..2 * LEGIBLE).contains(&(in_corner(2) - in_corner(*depth)));
        Some(area.start[axis] + (text.end..text.start + text.end + 4).find(is_line)?)
    });
    Some(Rect { start: [down?, across?], ..area })
}

/// How deep a line of text lies from the near or the far end of `axis`, if nothing comes before it.
fn text(image: &RgbImage, area: Rect, axis: usize, is_far: bool) -> Option<Range<usize>> {
    // A border may run round the picture.
    const BORDER: usize = 2;
    let inner = area.with_span(1 - axis, area.shrunk(BORDER).span(1 - axis));
    let line = |depth: usize| {
        inner.line(axis, if is_far { area.end[axis] - 1 - depth } else { area.start[axis] + depth })
    };
    let deepest = Some(area.size()[axis] / 4).filter(|_| area.shortest() >= 64)?;
    let ground = Colour::at(image, line(BORDER).start).lightness();
    let strokes = |depth: usize| -> Vec<usize> {
        let is_ink = |at: Pixel| (Colour::at(image, at).lightness() - ground).abs() >= LEGIBLE;
        let pixels: Vec<bool> = line(depth).pixels().map(is_ink).collect();
        pixels.chunk_by(|a, b| a == b).filter(|it| it[0]).map(<[bool]>::len).collect()
    };
    let first = (BORDER..deepest).find(|&depth| !strokes(depth).is_empty())?;
    let end = (first..deepest).find(|&depth| strokes(depth).is_empty())?;
    let mut widths: Vec<usize> = (first..end).flat_map(strokes).collect();
    widths.sort_unstable();
    // Tiles, dots and lines are as wide as they are tall, or few.
    let height = end - first;
    (height >= 5 && widths.len() >= 3 * height && widths[widths.len() / 2] * 3 <= height)
        .then_some(first..end)
}
