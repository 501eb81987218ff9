//! Finds a maze on its page: what is inside its outer wall, and where the doors are.

use super::{
    blobs::{Blob, Touch},
    mask::Mask,
    rect::{Pixel, Rect, apart},
};

/// A maze whose outer wall has more doors than this is seldom drawn.
pub(super) const FEW_DOORS: usize = 4;

/// A maze with an outer wall, of any shape.
pub(super) struct Outline {
    /// The rectangle round it.
    pub(super) bounds: Rect,
    /// Its walls and corridors.
    pub(super) inside: Mask,
    /// Its walls, without the labels and arrows outside them.
    pub(super) walls: Mask,
    /// An open pixel in the middle of each opening, in reading order.
    pub(super) doors: Vec<Pixel>,
    /// The usual width of a corridor.
    pub(super) corridor: usize,
    /// How many large pieces the walls are in.
    pub(super) pieces: usize,
    /// The rectangle round the next largest maze on the page.
    pub(super) rival: Option<Rect>,
    /// Whether it was found inside a frame.
    pub(super) is_framed: bool,
}

impl Outline {
    /// The maze that `ink` draws, unless it encloses nothing. A frame round it is passed over,
    /// unless one of `endpoints` shows that the frame is the outer wall.
    pub(super) fn find(ink: &Mask, endpoints: &[Pixel]) -> Option<Self> {
        let main = ink.widest(Touch::Corners)?;
        let framed = inside_frame(ink, main).and_then(|(hole, rest)| {
            let maze = Self::round(&rest, rest.widest(Touch::Corners)?, endpoints)?;
            let near = maze.bounds.grown(3 * maze.corridor);
            let is_held = |at: &Pixel| {
                maze.inside.has(*at) || maze.doors.len() == 2 && maze.door_near(*at, 0).is_some()
            };
            let holds_all = endpoints.iter().filter(|at| hole.contains(**at)).all(is_held);
            let is_alone = rest.count_in(near) * 3 >= rest.count() * 2;
            (maze.doors.len() <= FEW_DOORS && (holds_all && is_alone || maze.rival.is_some()))
                .then_some(Self { is_framed: true, ..maze })
        });
        // A box with no maze in it is only an obstacle to a route that ends outside it.
        let is_obstacle = |it: &Self| {
            ink.runs(it.bounds).per_line < 1.0
                && endpoints.iter().any(|at| !it.bounds.grown(it.corridor / 2).contains(*at))
        };
        // Nor is a cluster of blocks that touch at their corners, or that both endpoints are far from.
        let is_far = |it: &Self| {
            endpoints.len() >= 2
                && endpoints.iter().all(|at| !it.inside.has(*at) && it.door_near(*at, 0).is_none())
        };
        let is_cluster = |it: &Self| {
            (endpoints.len() < 2 || endpoints.iter().any(|at| !it.inside.has(*at)))
                && ink.edge_share(it.bounds) < 0.6
                && ink.runs(it.bounds).width * 3 >= it.corridor.max(12)
                && (ink.blobs(Touch::Sides).count() * 4 > ink.blobs(Touch::Corners).count() * 5 + 4
                    || it.bounds.shortest() < 5 * ink.runs(it.bounds).width
                    || it.doors.len() != 2 && is_far(it))
        };
        framed.or_else(|| {
            Self::round(ink, main, endpoints).filter(|it| !is_obstacle(it) && !is_cluster(it))
        })
    }

    fn round(ink: &Mask, main: Blob, endpoints: &[Pixel]) -> Option<Self> {
        let (pieces, mut bounds) = gather(ink, main);
        let structure = ink.joined_to(pieces.iter().map(|it| it.seed), Touch::Corners);
        let square = squared(&structure, bounds);
        let is_speck = |it: &Blob| it.area <= 4 && it.bounds.longest() * 50 < bounds.longest();
        let solid = ink.only(Touch::Corners, |it| !is_speck(it));
        let corridor = solid.inverse().runs(bounds).width;
        let is_box = structure.edge_share(square) >= 0.75;
        // A bent line is no maze, though a box with a few walls in it is.
        if corridor * 5 > bounds.shortest() * 2 && !is_box {
            return None;
        }
        let corridor = corridor.min(bounds.shortest() / 3).max(1);
        let mut inside = match runs_off_picture(&structure, square) {
            true => Mask::full(ink.size()).within(square),
            false => closed(&structure, corridor * 3 / 2 + 1),
        };
        // The outer ring of a round maze has long cells, and so doors wide enough for the ball.
        let is_left_out = |at: &&Pixel| !is_box && bounds.contains(**at) && !inside.has(**at);
        if let Some(at) = endpoints.iter().find(is_left_out) {
            let wider = closed(&structure, corridor * 5);
            if wider.has(*at) && wider.count() * 10 <= inside.count() * 11 {
                inside = wider;
            }
        }
        if inside.share(square) >= 0.9 && inside.count_in(square) * 10 >= inside.count() * 9 {
            bounds = square;
        }
        let loose = ink.without(&structure);
        let outer = loose.joined_to(loose.without(&inside).pixels(), Touch::Corners);
        let walls = ink.without(&outer).and(&inside);
        // The ball leaves pockets in the corners of a jagged outer wall.
        let least = corridor.pow(2) * if is_box { 1 } else { 6 } / 2;
        let floor = inside.without(&walls).only(Touch::Sides, |it| it.area >= least);
        let edge = rim(&inside);
        let deep = rim(&floor.without(&edge.grown(corridor / 2)));
        let floor = floor.joined_to(deep.pixels(), Touch::Sides);
        let mouths = floor.and(&edge);
        let doors = doors(&mouths, corridor);
        let is_open = mouths.count() * 4 > edge.count() && !runs_off_picture(&structure, square);
        // Among obstacles that run off the picture, a cluster that happens to curl is no maze.
        let strays = if doors.len() > FEW_DOORS { solid } else { solid.and(&outer) };
        let crossed = ink.whole().sides().iter().filter(|it| strays.count_in(**it) > 0).count();
        let is_field = crossed >= 3 || crossed > 0 && !is_box && outer.count() * 3 > walls.count();
        let rival = rival(&outer, bounds);
        let is_field = is_field && !(is_box && rival.is_some());
        (floor.count() * 8 >= inside.count() && !is_open && !is_field).then_some(Self {
            bounds,
            inside,
            walls,
            doors,
            corridor,
            pieces: pieces.len(),
            rival,
            is_framed: false,
        })
    }

    /// The door that something of this `size` stands outside, if any.
    pub(super) fn door_near(&self, at: Pixel, size: usize) -> Option<Pixel> {
        let door = self.doors.iter().copied().min_by_key(|door| apart(*door, at))?;
        let reach = (3 * self.corridor).max(self.bounds.longest() / 8) + size;
        (apart(door, at) <= reach.pow(2)).then_some(door)
    }
}

/// The largest drawing in the `outer` ink round a maze that may be one too: it is about as large,
/// or it is a box full of walls.
fn rival(outer: &Mask, maze: Rect) -> Option<Rect> {
    let rest = outer.only(Touch::Corners, |it| {
        it.bounds.shortest() * 10 >= maze.shortest() && !it.bounds.covers(maze)
    });
    let main = rest.widest(Touch::Corners)?;
    let bounds = gather(&rest, main).1;
    let is_maze =
        rest.edge_share(squared(&rest, bounds)) >= 0.6 && rest.runs(bounds).per_line >= 1.0;
    (is_maze || is_peer(main.bounds, maze)).then_some(bounds)
}

/// Whether `other` is about as large as `maze`.
pub(super) fn is_peer(other: Rect, maze: Rect) -> bool {
    other.area() * 3 >= maze.area() * 2
}

/// The large pieces of ink that belong with `main`, and the rectangle round them. The route from
/// door to door cuts the walls in two, and the halves interlock unless it is straight.
fn gather(ink: &Mask, main: Blob) -> (Vec<Blob>, Rect) {
    let is_large = |it: &Blob| *it != main && it.bounds.longest() * 5 >= main.bounds.longest();
    let mut others: Vec<Blob> = ink.blobs(Touch::Corners).filter(is_large).take(1024).collect();
    let corridor = ink.inverse().runs(main.bounds).width;
    let (mut pieces, mut bounds) = (vec![main], main.bounds);
    loop {
        let is_near = |it: &Blob, reach: usize| {
            it.bounds.overlap(bounds.grown(reach)).area() > 0 && !it.bounds.covers(bounds)
        };
        let is_half = |it: &Blob| {
            let is_large =
                it.bounds.area() * 8 >= bounds.area() || it.bounds.longest() >= bounds.shortest();
            // Beside a straight route, either half may be a box with one way in.
            let is_flush = |axis: &usize| {
                let (own, other) = (it.bounds.span(*axis), bounds.span(*axis));
                own.start.abs_diff(other.start).max(own.end.abs_diff(other.end)) <= 2
            };
            let is_smaller_half = [0, 1].iter().any(is_flush)
                && !is_peer(it.bounds, bounds)
                && ink.edge_share(it.bounds) < 1.0;
            is_large
                && is_near(it, corridor + 2)
                && (is_smaller_half || !is_closed(ink, squared(ink, bounds)))
        };
        let next =
            others.iter().position(|it| is_near(it, 0)).or_else(|| others.iter().position(is_half));
        let Some(at) = next else { return (pieces, bounds) };
        bounds = bounds.union(others[at].bounds);
        pieces.push(others.swap_remove(at));
    }
}

/// Whether a wall runs all round `bounds` but for its doors, though its edge may be ragged.
fn is_closed(ink: &Mask, bounds: Rect) -> bool {
    (0..bounds.shortest().div_ceil(2).min(2))
        .any(|depth| ink.edge_share(bounds.shrunk(depth)) >= 0.88)
}

/// Whether several walls stop at each side of `bounds`, as they do at the edge of a map.
pub(super) fn stops_on_all_sides(walls: &Mask, bounds: Rect) -> bool {
    bounds.area() > 0
        && bounds
            .sides()
            .iter()
            .all(|side| walls.cropped(*side).blobs(Touch::Sides).nth(2).is_some())
}

/// Whether the outer wall is on two or three sides of `square`, and past the picture's edge on the
/// others, as when a window is a pixel too small for its last lines.
fn runs_off_picture(walls: &Mask, square: Rect) -> bool {
    let is_drawn = square.sides().map(|side| walls.share(side) >= 0.7);
    let mut sides = square.sides().into_iter().zip(walls.whole().sides()).zip(is_drawn);
    (2..4).contains(&is_drawn.iter().filter(|it| **it).count())
        && sides.all(|((side, edge), is_drawn)| is_drawn || edge.covers(side))
}

/// `bounds` without the ticks and labels that touch the outside of a straight outer wall.
pub(super) fn squared(ink: &Mask, bounds: Rect) -> Rect {
    let mut square = bounds;
    for axis in [0, 1] {
        let is_wall = |at: &usize| ink.share(bounds.line(axis, *at)) >= 0.7;
        let (span, reach) = (bounds.span(axis), bounds.size()[axis] / 6 + 1);
        // A side that runs off the picture may have no outer wall to find.
        let first = span.clone().take(reach).find(is_wall).filter(|_| span.start > 0);
        let last =
            span.clone().rev().take(reach).find(is_wall).filter(|_| span.end < ink.size()[axis]);
        square =
            square.with_span(axis, first.unwrap_or(span.start)..last.map_or(span.end, |it| it + 1));
    }
    square
}

/// The hole in `main` and the ink there, if that is a closed ring with nothing attached to its inner side.
fn inside_frame(ink: &Mask, main: Blob) -> Option<(Rect, Mask)> {
    let frame = ink.joined_to([main.seed], Touch::Corners);
    let hole = frame
        .inverse()
        .blobs(Touch::Sides)
        .find(|it| main.bounds.shrunk(1).covers(it.bounds) && it.area * 4 >= main.bounds.area())?;
    // Its corners may be rounded, and a title may reach a little way in.
    let clear = hole.bounds.shrunk(hole.bounds.shortest() / 50 + 2);
    let straight = hole.bounds.shrunk(hole.bounds.shortest() / 10 + 2);
    let is_clear = |axis: usize| frame.share(clear.with_span(axis, straight.span(axis))) == 0.0;
    (hole.area * 100 >= hole.bounds.area() * 99 && is_clear(0) && is_clear(1))
        .then(|| (hole.bounds, ink.without(&frame).within(hole.bounds)))
}

/// Everything that a ball of `radius` cannot reach from outside. It is too big for a door.
fn closed(walls: &Mask, radius: usize) -> Mask {
    let pad = radius + 1;
    let padded = walls.window([-(pad as isize); 2], walls.size().map(|it| it + 2 * pad));
    let centres = padded.grown(radius).inverse().joined_to([[0, 0]], Touch::Corners);
    centres.grown(radius).window([pad as isize; 2], walls.size()).inverse()
}

/// The pixels of `area` that have a side on its boundary.
fn rim(area: &Mask) -> Mask {
    let beside = [[0, 1], [0, -1], [1, 0], [-1, 0]].map(|step| area.window(step, area.size()));
    area.without(&beside.iter().fold(area.clone(), |core, it| core.and(it)))
}

fn doors(mouths: &Mask, corridor: usize) -> Vec<Pixel> {
    let middle = |door: Blob| {
        let open = door.bounds.pixels().filter(|at| mouths.has(*at));
        open.min_by_key(|at| apart(*at, door.bounds.centre()))
    };
    let mut doors: Vec<Pixel> =
        mouths.grown(corridor / 4).blobs(Touch::Corners).filter_map(middle).collect();
    doors.sort_unstable();
    doors
}
