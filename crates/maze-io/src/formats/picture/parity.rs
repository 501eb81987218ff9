//! Tells wall from floor in a maze of tiles, where both look alike. Such a maze has a room at every
//! other tile both ways, and a post on each diagonal between them.

use super::{
    axis::{self, Axis},
    blobs::Touch,
    layers::Layers,
    mask::Mask,
    rect::{Pixel, Rect},
};
use crate::border::ring;

/// Fewer tiles to a side may alternate by chance.
const LEAST_SIDE: usize = 7;

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Dark,
    Light,
    Painted,
}

/// Whether light is wall, if the tiles in `bounds` alternate and something shows which are the rooms.
pub(super) fn is_light_wall(layers: &Layers, bounds: Rect) -> Option<bool> {
    // A route that is drawn in leaves edges in the floor that no tile has.
    let main = [&layers.dark, &layers.light].into_iter();
    let found = main.filter_map(|layer| tiles(&layer.mask.or(&layers.paint), bounds));
    let known = layers.tiles.filter(|axes| axes.iter().all(may_alternate));
    found.chain(known).find_map(|axes| wall_among(layers, axes)).map(|wall| wall == Tile::Light)
}

fn wall_among(layers: &Layers, axes: [Axis; 2]) -> Option<Tile> {
    let (dark, light) = (&layers.dark.mask, &layers.light.mask);
    let size @ [rows, cols] = axes.map(|it| it.count);
    let tile = |cell: Pixel| {
        let core = axis::core(&axes, cell);
        match layers.paint.share(core) {
            0.15.. => Tile::Painted,
            _ if light.count_in(core) > dark.count_in(core) => Tile::Light,
            _ => Tile::Dark,
        }
    };
    let places = |parity: usize| {
        Rect::new(0..rows, 0..cols).pixels().filter(move |at| at.map(|it| it % 2) == [parity; 2])
    };
    let colour = |parity: usize| {
        let mut plain = places(parity).map(tile).filter(|it| *it != Tile::Painted);
        plain.next().filter(|&first| plain.all(|it| it == first))
    };
    let (outer, inner) = colour(0).zip(colour(1)).filter(|(outer, inner)| outer != inner)?;
    let gaps = ring(rows, cols).filter(|&at| tile(at.into()) == inner).count();

    // Marks and routes stand in rooms and never on posts, unless a corner of the wall is the door.
    let is_door =
        |at: Pixel| gaps <= 2 && [0, 1].iter().all(|&it| at[it].is_multiple_of(size[it] - 1));
    let painted = |parity| places(parity).filter(|&at| tile(at) == Tile::Painted && !is_door(at));
    let is_one_piece = || {
        let corridors = Mask::from_fn(size, |at| tile(at) != outer);
        corridors.blobs(Touch::Sides).filter(|it| it.area > 1).count() == 1
    };
    match [0, 1].map(|parity| painted(parity).count()) {
        [(2..), 0] => Some(inner),
        [0, (2..)] => Some(outer),
        // No corridor runs all round walls that are one piece.
        [0, _] if gaps == 0 && is_one_piece() => Some(outer),
        _ => None,
    }
}

/// The odd number of tiles that `ink` follows each way.
fn tiles(ink: &Mask, bounds: Rect) -> Option<[Axis; 2]> {
    let along =
        |axis: usize| axis::candidates(ink, bounds, axis).first().copied().filter(may_alternate);
    Some([along(0)?, along(1)?])
}

fn may_alternate(tiles: &Axis) -> bool {
    tiles.is_tiled && tiles.count >= LEAST_SIDE && tiles.count % 2 == 1
}
