//! The outer wall of a maze, whatever its shape, and the doors in it. What is outside is margin.

use super::{
    blobs::{Blob, Touch},
    mask::Mask,
    rect::{Pixel, Rect},
};

pub(super) struct Outline {
    pub(super) bounds: Rect,
    /// The outer wall and all that is within it.
    pub(super) inside: Mask,
    /// The middle of each opening that leads into the maze.
    pub(super) doors: Vec<Pixel>,
    /// Lines across it meet several walls, as they do in a maze and not in a room.
    pub(super) is_intricate: bool,
    /// Something else on the page is large enough to be a maze too.
    pub(super) has_rival: bool,
}

impl Outline {
    /// `None` for an open map.
    pub(super) fn find(walls: &Mask) -> Option<Self> {
        let least = walls.whole().shortest() / 16;
        let pieces = walls.blobs(Touch::Corners).filter(|piece| piece.bounds.longest() > least);
        let mut pieces = Vec::from_iter(pieces);
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.bounds.area()));
        let frame = pieces.first().filter(|piece| is_frame(walls, piece));
        let framed = frame.and_then(|frame| {
            let is_filled = |maze: &Self| maze.bounds.area() * 4 >= frame.bounds.area();
            Self::round(walls, &pieces[1..]).filter(|maze| maze.is_intricate && is_filled(maze))
        });
        framed.or_else(|| Self::round(walls, &pieces))
    }

    /// The outline of the first of `pieces` and the large ones beside it, since doors cut an outer
    /// wall apart.
    fn round(walls: &Mask, pieces: &[Blob]) -> Option<Self> {
        let first = pieces.first()?.bounds;
        let (stroke, corridor) = (walls.stroke(first), walls.inverse().stroke(first));
        let large = pieces.iter().filter(|piece| piece.bounds.longest() * 3 >= first.longest());
        let (mut bounds, mut seeds, mut apart) = (first, Vec::new(), Vec::new());
        for piece in large {
            let is_beside = bounds.grown(corridor * 3 / 2 + 1).overlap(piece.bounds).area() > 0;
            if bounds.overlap(piece.bounds).area() > 0 || is_beside && !is_solid(piece, stroke) {
                bounds = bounds.union(piece.bounds);
                seeds.push(piece.seed);
            } else {
                apart.push(piece.bounds);
            }
        }
        let rectangle = rectangle(walls, bounds);
        let inside = match rectangle {
            Some(bounds) => {
                // A notch is margin, but a corner that is only missing its walls is a door.
                let long = walls.joined_to(pieces.iter().map(|piece| piece.seed), Touch::Corners);
                let notches = long.within(bounds).spanned().inverse().within(bounds);
                let is_wide = |notch: &Blob| notch.bounds.shortest() > corridor * 3 / 2 + stroke;
                let wide = notches.blobs(Touch::Sides).filter(is_wide).map(|notch| notch.seed);
                notches.joined_to(wide, Touch::Sides).inverse().within(bounds)
            }
            None => walls.joined_to(seeds, Touch::Corners).spanned(),
        };
        let (bounds, rim) = (rectangle.unwrap_or(bounds), inside.rim());
        // The bays of a jagged wall may join along its very edge, so that edge is left out.
        let skin = rim.without(walls);
        let core = if rectangle.is_some() { inside.clone() } else { inside.without(&skin) };
        let (floor, own) = (core.without(walls), core.and(walls));
        let least = floor.count() / 16;
        let wide = floor.blobs(Touch::Sides).filter(|part| part.area > least).map(|part| part.seed);
        let openings = floor.joined_to(wide, Touch::Sides).grown().and(&skin);
        let inside = core.or(&openings);

        let is_intricate = own.count_runs() >= 3 * bounds.size()[0];
        let is_closed = openings.count() * if rectangle.is_some() { 4 } else { 6 } <= rim.count();
        let is_room = rectangle.is_some() && own.count() * 2 > walls.count();
        let is_rival = |other: &Rect| {
            other.area() * 4 >= bounds.area() && other.shortest() * 3 >= bounds.shortest()
        };
        let has_rival = is_intricate && apart.iter().any(is_rival);
        let doors = doors(&openings, corridor);
        (is_closed && floor.count() * 16 > inside.count() && (is_intricate || is_room))
            .then_some(Self { bounds, inside, doors, is_intricate, has_rival })
    }
}

/// Whether a piece is a banner, and no wall.
fn is_solid(piece: &Blob, stroke: usize) -> bool {
    piece.area * 4 > piece.bounds.area() * 3 && piece.bounds.shortest() > 3 * stroke
}

/// Whether a piece is an unbroken line round the page, which no wall joins.
fn is_frame(walls: &Mask, piece: &Blob) -> bool {
    let own = walls.joined_to([piece.seed], Touch::Corners);
    let within = piece.bounds.shrunk(piece.bounds.shortest() / 16 + 1);
    let leaks = || own.inverse().joined_to([within.centre()], Touch::Sides).bounds();
    within.area() > 0
        && own.count_in(within) == 0
        && leaks().is_some_and(|reach| piece.bounds.shrunk(1).covers(reach))
}

/// `bounds` without the arrows and words that cling to it, if three of its sides are straight walls.
fn rectangle(walls: &Mask, bounds: Rect) -> Option<Rect> {
    let (mut trimmed, mut straight) = (bounds, 0);
    for axis in [0, 1] {
        let depth = bounds.size()[axis] / 8 + 1;
        let mut face = |lines: &mut dyn Iterator<Item = Rect>| {
            let shares = Vec::from_iter(lines.take(depth).map(|line| walls.share(line)));
            let is_clear_to =
                |&face: &usize| shares[..face.saturating_sub(2)].iter().all(|&share| share < 0.1);
            let face = shares.iter().position(|&share| share >= 0.7).filter(is_clear_to);
            straight +=
                usize::from(face.is_some() || shares.iter().take(3).any(|&share| share >= 0.5));
            face.unwrap_or(0)
        };
        trimmed.start[axis] += face(&mut bounds.lines(axis));
        trimmed.end[axis] -= face(&mut bounds.lines(axis).rev());
    }
    (straight >= 3).then_some(trimmed)
}

/// The middles of the `openings` that are wide enough to be meant.
fn doors(openings: &Mask, corridor: usize) -> Vec<Pixel> {
    let wide = openings.blobs(Touch::Corners).filter(|door| door.bounds.longest() * 4 >= corridor);
    wide.map(|door| openings.middle_of(&door)).collect()
}
