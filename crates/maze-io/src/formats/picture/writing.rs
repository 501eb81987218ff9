//! Finds the words that are printed over a maze of thin walls, like START at the edge of a cell.

use super::{axis::Axis, blobs::Touch, mask::Mask, rect::Rect};

/// More patches than this are a style of wall.
const MAX_WORDS: usize = 4;

/// The ink of `walls` that is in no straight wall on `axes`, if it makes a few patches shaped like words.
pub(super) fn among(walls: &Mask, axes: &[Axis; 2]) -> Option<Mask> {
    let room = axes[0].room.min(axes[1].room) as usize;
    let stroke = (axes[0].pitch - axes[0].room).ceil() as usize;
    if axes[0].is_tiled || room < (4 * stroke).max(12) {
        return None;
    }
    let [across, down] = [[0, 1], [1, 0]].map(|way| walls.prolonged(way, room * 9 / 20, 0));
    let straight = across.or(&down);
    let rest = walls.without(&straight.grown(1));
    let patches = rest.grown(2).blobs(Touch::Corners).map(|it| it.bounds);
    let is_word = |it: &Rect| {
        let [height, width] = it.shrunk(2).size();
        (3..=room * 2 / 3).contains(&height) && (height * 3 / 2..=3 * room).contains(&width)
    };
    let words: Vec<Rect> = patches.filter(is_word).take(MAX_WORDS + 1).collect();
    let ink = walls.without(&straight);
    let each = words.iter().map(|word| ink.within(word.grown(2)));
    each.reduce(|all, word| all.or(&word)).filter(|_| words.len() <= MAX_WORDS)
}
