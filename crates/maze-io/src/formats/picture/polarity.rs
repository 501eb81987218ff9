//! Decides which of the two main colours is wall. Dark is, unless the drawing shows otherwise.

use super::{
    axis,
    blobs::Touch,
    colour::Hue,
    layers::{Layer, Layers},
    mask::Mask,
    outline::{FEW_DOORS, Outline},
    parity,
    rect::{Pixel, Rect},
};
use crate::Error;

/// Whether the light colour is wall. `flagged` pixels are where the user says a route ends.
pub(super) fn is_light_wall(
    layers: &Layers,
    flagged: &[Pixel],
    marks: &[Rect],
) -> Result<bool, Error> {
    let (dark, light) = (&layers.dark.mask, &layers.light.mask);
    let is_flagged_open = !flagged.is_empty() && flagged.iter().all(|at| light.has(*at));
    let Some(drawn) = dark.bounds().zip(light.bounds()).filter(|_| !is_flagged_open) else {
        return Ok(false);
    };
    let by_floor = layers.floor.map(|it| it.is_like(layers.dark.colour));
    if let Some(verdict) = by_floor.or_else(|| by_painted_tiles(layers)) {
        return Ok(verdict);
    }
    if is_marked_on(light, &layers.paint, marks, drawn.0) {
        return Ok(false);
    }
    if is_marked_on_dark(layers, marks, drawn.1) {
        return Ok(true);
    }
    let both = drawn.0.overlap(drawn.1);
    let [dark_width, light_width] = [dark, light].map(|it| it.runs(both).width);
    let may_be_tiles = dark_width.max(light_width) < 4 * dark_width.min(light_width);
    let by_parity = || may_be_tiles.then(|| parity::is_light_wall(layers, both)).flatten();
    if let Some(verdict) = by_route(layers, both).or_else(by_parity) {
        return Ok(verdict);
    }
    if layers.tiles.is_some_and(|axes| walls_in_rooms(layers, axes[0].pitch as usize)) {
        return Ok(true);
    }
    let is_strewn = |tiles: &Mask, field: &Mask| is_strewn(&tiles.or(&layers.paint), field);
    match layers.tiles.map(|_| [is_strewn(dark, light), is_strewn(light, dark)]) {
        Some([true, _]) => return Ok(false),
        Some([_, true]) => return Err(unclear(layers)),
        _ => {}
    }
    let evidence = Evidence { layers, dark_width, light_width };
    let is_off_light = |mark: &Rect| drawn.1.covers(*mark) && light.count_in(mark.grown(2)) == 0;
    if light_width * 3 <= dark_width && marks.len() >= 2 && marks.iter().all(is_off_light) {
        return Ok(true);
    }
    let verdict = match [dark, light].map(|it| it.edge_share(it.whole()) >= 0.8) {
        [true, _] => evidence.inside_dark_edge(),
        [_, true] => evidence.inside_light_edge(),
        _ => evidence.without_edge(),
    };
    verdict.ok_or_else(|| unclear(layers))
}

/// Where the tiles are known, those that have marks or a route on them are floor.
fn by_painted_tiles(layers: &Layers) -> Option<bool> {
    let axes = layers.tiles?;
    let cores = axis::cells(&axes).pixels().map(|cell| axis::core(&axes, cell));
    let painted: Vec<Rect> = cores.filter(|it| layers.paint.count_in(*it) > 8).collect();
    let on = |layer: &Layer| painted.iter().filter(|it| layer.mask.share(**it) > 0.5).count();
    match [&layers.dark, &layers.light].map(on) {
        [(2..), 0] => Some(true),
        [0, (2..)] => Some(false),
        _ => None,
    }
}

/// Whether light is a ring one `tile` thick and lines inside it, round wide rooms of dark.
fn walls_in_rooms(Layers { dark, light, paint, .. }: &Layers, tile: usize) -> bool {
    let wide = |it: &Mask| {
        it.inverse().out_of_reach(tile * 3 / 4).count() as f64 / it.count().max(1) as f64
    };
    light.mask.bounds().is_some_and(|bounds| {
        let floor = dark.mask.or(paint).within(bounds);
        light.mask.edge_share(bounds.shrunk(tile / 2)) >= 0.85
            && paint.count() * 3 < dark.mask.count()
            && floor.edge_share(bounds.shrunk(tile * 3 / 2)) >= 0.5
            && wide(&floor) > 0.35
            && wide(&light.mask.within(bounds.shrunk(tile))) < 0.25
    })
}

/// Whether `tiles` are few and in pieces, as obstacles on a `field` are.
fn is_strewn(tiles: &Mask, field: &Mask) -> bool {
    let count = tiles.count();
    count * 4 < field.count() * 3 && tiles.blobs(Touch::Sides).all(|it| it.area * 2 < count)
}

/// Marks stand on the floor. So `colour` is floor if it lies all round a few marks and is more
/// than a halo, unless they are labels outside what is `drawn`.
fn is_marked_on(colour: &Mask, paint: &Mask, marks: &[Rect], drawn: Rect) -> bool {
    let is_clear = |mark: &Rect| {
        let round = paint.within(*mark).grown(2).without(paint);
        let floor = colour.joined_to(round.and(colour).pixels(), Touch::Sides);
        round.without(colour).count() * 8 < round.count()
            && floor.count() > mark.grown(2).area() * 2
    };
    (2..=4).contains(&marks.len())
        && marks.iter().any(|it| drawn.covers(*it))
        && marks.iter().all(is_clear)
}

/// A dark line round a mark is no floor, so dark must fill the corners of a mark that is not square.
fn is_marked_on_dark(layers: &Layers, marks: &[Rect], drawn: Rect) -> bool {
    let (dark, light) = (&layers.dark.mask, &layers.light.mask);
    marks.len() >= 2 && marks.iter().all(|it| dark.share(*it) > 0.03) && {
        // The soft edge of a bright mark may pass for the light colour.
        let is_fringe = |piece: Rect| marks.iter().any(|it| it.grown(2).covers(piece));
        let fringe = light.only(Touch::Corners, |it| is_fringe(it.bounds));
        is_marked_on(dark, &layers.paint.or(&fringe), marks, drawn)
            && marks.iter().all(|it| fringe.count_in(*it) == light.count_in(*it))
            && marks.iter().all(|it| dark.has(it.start))
    }
}

/// A route that is thinner than walls and corridors has floor on both sides.
fn by_route(layers: &Layers, bounds: Rect) -> Option<bool> {
    let Layers { dark, light, paint, .. } = layers;
    let main = paint.widest(Touch::Corners)?;
    let route = paint.joined_to([main.seed], Touch::Corners);
    let stroke = |it: &Mask| it.or(paint).runs(bounds).width;
    let narrower = stroke(&dark.mask).min(stroke(&light.mask));
    // The joints of a brick wall are thin too, but they close round the bricks.
    let is_route = route.runs(main.bounds.grown(1)).width * 2 <= narrower
        && main.bounds.longest() >= 3 * narrower
        && bounds.grown(narrower).covers(main.bounds)
        && route.inverse().blobs(Touch::Sides).nth(8).is_none();
    let sides = is_route.then(|| route.grown(2).without(&paint.grown(1)))?;
    let [on_dark, on_light] = [dark, light].map(|it| sides.and(&it.mask).count());
    (on_dark.max(on_light) > 4 * on_dark.min(on_light)).then_some(on_dark > on_light)
}

pub(super) fn unclear(layers: &Layers) -> Error {
    let (dark, light) = (layers.dark.colour, layers.light.colour);
    Error::new(format!(
        "either {dark} or {light} could be wall; give --wall {dark} or --wall {light}"
    ))
}

/// Each verdict is whether light is wall, or `None` if that cannot be told.
///
/// The colour at the picture's edge is a page or an outer wall. Corridors that hug an outer wall
/// look like one themselves, but they are all of a piece, while a route from door to door cuts
/// real walls in two.
struct Evidence<'a> {
    layers: &'a Layers,
    dark_width: usize,
    light_width: usize,
}

impl Evidence<'_> {
    fn inside_dark_edge(&self) -> Option<bool> {
        let (dark, light) = (&self.layers.dark.mask, &self.layers.light.mask);
        if self.is_dark_thinner() {
            return Some(false);
        }
        let is_page = dark.edge_share(dark.whole()) == 1.0;
        let maze = if is_page { walled(light) } else { None };
        let Some(maze) = maze.filter(|it| self.is_network(&it.inside.and(dark))) else {
            let is_scattered =
                self.is_light_thinner() && !self.is_network(light) && self.is_network(dark);
            return if self.is_light_lines() {
                Some(true)
            } else {
                (!is_scattered).then_some(false)
            };
        };
        let is_frame = |it: Outline| it.is_framed && it.pieces > 1;
        if !self.is_light_thinner() && walled(dark).is_some_and(is_frame) {
            return Some(false);
        }
        let is_whole =
            self.is_network(light) && (maze.pieces == 1 || self.layers.paint.count() > 0);
        match maze.doors.len() {
            0 => Some(true),
            _ if self.is_light_thinner() && maze.pieces > 1 => Some(true),
            _ if is_whole && !self.is_light_thinner() => Some(false),
            _ if !self.is_one_stroke(dark, self.dark_width) => Some(true),
            2 => None,
            _ => Some(false),
        }
    }

    fn inside_light_edge(&self) -> Option<bool> {
        let (dark, light) = (&self.layers.dark.mask, &self.layers.light.mask);
        if self.is_dark_thinner() || !self.is_network(dark) {
            return Some(false);
        }
        let could_be_wall = self.is_one_stroke(light, self.light_width);
        if could_be_wall && light.edge_share(light.whole()) < 1.0 {
            return Some(true);
        }
        match walled(&dark.or(&self.layers.paint)) {
            Some(maze) if !could_be_wall || maze.doors.len() < 2 || maze.pieces > 1 => Some(false),
            Some(maze) if maze.doors.len() == 2 && !self.is_light_thinner() => None,
            _ => (could_be_wall || self.is_light_thinner()).then_some(true),
        }
    }

    /// With no outer wall to go by, thin lines along the edge are wall, and only black or grey has
    /// a convention, or a few dark tiles on white squared paper.
    fn without_edge(&self) -> Option<bool> {
        let Layers { dark, light, .. } = self.layers;
        let is_edging = self.light_width * 2 <= self.dark_width
            && light.mask.edge_share(light.mask.whole()) >= 0.3
            && self.is_network(&dark.mask)
            && (self.light_width * 5 <= self.dark_width || !self.is_network(&light.mask));
        let is_on_paper = self.layers.tiles.is_some()
            && light.colour.lightness() >= 240
            && dark.mask.count() < light.mask.count();
        match is_edging || self.is_light_lines() {
            true => Some(true),
            false => (self.is_dark_thinner() || dark.colour.hue() == Hue::Grey || is_on_paper)
                .then_some(false),
        }
    }

    fn is_dark_thinner(&self) -> bool {
        self.dark_width * 3 <= self.light_width * 2
    }

    fn is_light_thinner(&self) -> bool {
        self.light_width * 3 <= self.dark_width * 2
    }

    /// Whether light is thin lines that run off every side of the picture, with one floor between
    /// them. Thin corridors would cut the dark into pieces, or stop short of the edge.
    fn is_light_lines(&self) -> bool {
        let light = &self.layers.light.mask;
        self.is_light_thinner()
            && light.whole().sides().iter().all(|side| light.count_in(*side) > 0)
            && self.is_network(&self.layers.dark.mask)
    }

    /// Whether the band of a colour round the picture's edge is as wide as its other strokes.
    fn is_one_stroke(&self, ink: &Mask, width: usize) -> bool {
        let band = ink.band(ink.whole(), 0.8);
        // A plot's axes hid the outermost pixels of what was cut from them.
        let hidden = match self.layers.tiles {
            _ if self.layers.region == self.layers.picture() => 0,
            Some(_) => 3,
            None => 1,
        };
        let slack = (width + 6) / 10;
        band <= width + slack && width <= band + slack + hidden
    }

    /// Whether a colour, with the paint that may lie on it, winds about in one piece.
    fn is_network(&self, colour: &Mask) -> bool {
        let floor = colour.or(&self.layers.paint);
        floor.widest(Touch::Sides).is_some_and(|main| {
            main.area * 4 >= floor.count() * 3 && floor.runs(main.bounds.grown(1)).per_line >= 1.5
        })
    }
}

fn walled(ink: &Mask) -> Option<Outline> {
    Outline::find(ink, &[]).filter(|it| it.doors.len() <= FEW_DOORS)
}
