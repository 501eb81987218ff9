//! Digits as pen strokes, so that pixels need no font and come out the same everywhere.

use super::surface::Point;

/// Each digit is one stroke on a grid 8 wide and 14 tall, as x, y, x, y and so on.
#[rustfmt::skip]
const STROKES: [&[u8]; 10] = [
    &[3,0, 5,0, 7,1, 8,4, 8,10, 7,13, 5,14, 3,14, 1,13, 0,10, 0,4, 1,1, 3,0],
    &[1,3, 5,0, 5,14],
    &[0,3, 1,1, 3,0, 5,0, 7,1, 8,3, 8,5, 7,7, 0,14, 8,14],
    &[0,2, 1,1, 3,0, 5,0, 7,1, 8,3, 7,6, 4,7, 7,8, 8,11, 7,13, 5,14, 3,14, 1,13, 0,12],
    &[6,14, 6,0, 0,10, 8,10],
    &[7,0, 1,0, 0,7, 3,5, 5,5, 7,6, 8,8, 8,11, 7,13, 5,14, 3,14, 1,13, 0,12],
    &[7,1, 5,0, 3,0, 1,2, 0,6, 0,11, 1,13, 3,14, 5,14, 7,13, 8,11, 8,9, 7,7, 5,6, 3,6, 0,8],
    &[0,0, 8,0, 3,14],
    &[4,7, 1,5, 0,3, 1,1, 3,0, 5,0, 7,1, 8,3, 7,5, 1,8, 0,11, 1,13, 3,14, 5,14, 7,13, 8,11, 7,8, 4,7],
    &[1,13, 3,14, 5,14, 7,12, 8,8, 8,3, 7,1, 5,0, 3,0, 1,1, 0,3, 0,5, 1,7, 3,8, 5,8, 8,6],
];
const POINT: &[u8] = &[4, 14];
const ADVANCE: f64 = 12.0;

/// The strokes of `number`, centred on `[x, y]`.
pub(super) fn strokes(
    number: &str,
    [x, y]: Point,
    height: f64,
) -> impl Iterator<Item = impl Iterator<Item = Point>> {
    let unit = height / 14.0;
    number.chars().enumerate().map(move |(i, digit)| {
        let left = (i as f64 - (number.len() - 1) as f64 / 2.0) * ADVANCE - 4.0;
        let stroke = digit.to_digit(10).map_or(POINT, |digit| STROKES[digit as usize]);
        stroke.as_chunks().0.iter().map(move |&[across, down]| {
            [x + (left + f64::from(across)) * unit, y + (f64::from(down) - 7.0) * unit]
        })
    })
}
