//! Finds what a window shows, in a screenshot that has its title bar or a line of status too.

use image::RgbImage;

use super::{
    blobs::{Blob, Touch},
    caption,
    colour::{Colour, Hue},
    mask::Mask,
    rect::{Pixel, Rect},
};

/// The tallest title bar, in the pixels of a dense screen.
const MAX_BAR: usize = 96;
/// This far down a window, its border is past and its title is yet to come.
const CLEAR_ROW: usize = 4;

/// The part of `image` that is no bar. The window fills the picture, or stands on a plain desktop.
pub(super) fn contents(image: &RgbImage) -> Rect {
    let size = [image.height() as usize, image.width() as usize];
    let colour = |at: Pixel| Colour::at(image, at);
    let whole = Rect::new(0..size[0], 0..size[1]);
    let window = under_bar(&colour, whole).or_else(|| {
        // Lines through the middle meet all four sides of a window.
        let [rows, cols] = [0, 1].map(|axis| {
            let line = whole.line(1 - axis, size[1 - axis] / 2);
            let mut drawn = line.pixels().filter(|at| !colour(*at).is_like(colour([0, 0])));
            let first = drawn.next()?[axis];
            Some(first..drawn.last()?[axis] + 1)
        });
        under_bar(&colour, Rect::new(rows?, cols?))
    });
    let window = window.unwrap_or(whole);
    let window = caption::without_headings(image, window).unwrap_or(window);
    [true, false]
        .into_iter()
        .fold(window, |rest, is_top| beside_status(&colour, rest, is_top).unwrap_or(rest))
}

/// `window` without a strip of text along its top or bottom, if the outer wall of a maze fills the rest.
fn beside_status(colour: &impl Fn(Pixel) -> Colour, window: Rect, is_top: bool) -> Option<Rect> {
    let ([top, left], [bottom, _]) = (window.start, window.end);
    let row = |depth: usize| if is_top { top + depth } else { bottom - 1 - depth };
    if window.shortest() < MAX_BAR {
        return None;
    }
    let ground = colour([row(0), left]);
    let share = |part: Rect| {
        part.pixels().filter(|at| colour(*at).is_like(ground)).count() as f64 / part.area() as f64
    };
    let line = |depth: usize| share(window.line(0, row(depth)));
    if line(0) < 1.0 {
        return None;
    }
    let height =
        (0..window.size()[0] / 4).find(|&depth| line(depth) < 0.3).filter(|it| *it >= 12)?;
    let rest =
        window.with_span(0, if is_top { top + height..bottom } else { top..bottom - height });
    // Seams between tiles may run along the very edge.
    let is_walled = rest.shrunk(2).sides().into_iter().all(|side| share(side) < 0.2);
    let has_text = (2..height - 2).any(|depth| line(depth) < 1.0);
    let is_apart = (1..=3).any(|gap| line(height - gap) == 1.0);
    (is_walled && has_text && is_apart).then_some(rest)
}

fn under_bar(colour: &impl Fn(Pixel) -> Colour, window: Rect) -> Option<Rect> {
    if window.shortest() < MAX_BAR {
        return None;
    }
    let [top, left] = window.start;
    let ground = colour([top + CLEAR_ROW, window.centre()[1]]);
    let shown = |[row, col]: Pixel| colour([top + row, left + col]);
    let other = Mask::from_fn([MAX_BAR, window.size()[1]], |at| !shown(at).is_like(ground));
    let middle = other.whole().with_span(1, CLEAR_ROW..other.cols - CLEAR_ROW);
    let is_bare = |row: &usize| other.count_in(middle.line(0, *row)) <= 1;
    let first = (CLEAR_ROW..MAX_BAR / 3).find(|row| !is_bare(row)).filter(|it| *it > CLEAR_ROW)?;
    let last = (first..MAX_BAR * 2 / 3).find(is_bare)?;
    let signs = other.within(middle.with_span(0, first..last));
    let mut signs: Vec<Blob> = signs.blobs(Touch::Corners).filter(|it| it.area >= 6).collect();
    signs.sort_by_key(|it| it.bounds.start[1]);

    let height = first + last;
    let lights = signs.first_chunk()?.map(|it: Blob| shown(it.bounds.centre()).hue());
    let cross = signs.last()?;
    let is_cross = cross.bounds.end[1] + height >= other.cols && is_cross(cross, &other);
    let has_lights = matches!(lights, [Hue::Red, Hue::Orange | Hue::Yellow, Hue::Green])
        && signs[2].bounds.end[1] <= 3 * height;
    if !is_cross && !has_lights {
        return None;
    }
    // The bar ends where its colour does or, on a page of that colour, as far below its signs as it
    // starts above them.
    let button = if has_lights { signs[0].bounds } else { cross.bounds };
    let even = (button.start[0] + button.end[0]).max(last);
    let end = (last + 2..MAX_BAR.min(even + 8)).find(|row| !is_bare(row)).unwrap_or(even);
    let below = window.with_span(0, top + end..window.end[0]);
    // The border runs down from the bar in one colour.
    let is_border = |depth: &usize| {
        [left + depth, window.end[1] - 1 - depth].into_iter().all(|col| {
            let side = below.line(1, col).with_span(0, below.start[0]..below.end[0] - CLEAR_ROW);
            let unlike = side.pixels().filter(|at| !colour(*at).is_like(colour([top + last, col])));
            unlike.count() * 50 <= side.area()
        })
    };
    let border = (0..CLEAR_ROW).take_while(is_border).count();
    Some(window.shrunk(border).with_span(0, below.start[0]..below.end[0] - border))
}

/// Whether a `sign` in `ink` reaches its middle and its four corners, yet is no solid square.
fn is_cross(sign: &Blob, ink: &Mask) -> bool {
    let is_inked =
        |[row, col]: Pixel| ink.count_in(Rect::new(row..row + 1, col..col + 1).grown(1)) > 1;
    sign.bounds.longest() * 3 <= sign.bounds.shortest() * 4
        && sign.area * 8 <= sign.bounds.area() * 7
        && sign.bounds.corners().into_iter().chain([sign.bounds.centre()]).all(is_inked)
}
