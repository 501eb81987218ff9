//! A map of square tiles that fills the axes of a plot. The frame gives away the tiles, however few
//! the walls are, and the tiles give away the two main colours, however long a drawn route is.

use std::cmp::Reverse;

use image::RgbImage;

use super::{
    axis::{self, Axis},
    colour::{Colour, Hue},
    frame::Frame,
    graticule::{self, Tint},
    mask::Mask,
    rect::{Pixel, Rect},
};

/// More tiles to a side show their pitch by repeating.
const MOST_TILES: usize = 128;
/// A colour that fills more tiles than this is no mark.
const MOST_MARKS: usize = 4;

pub(super) struct Plot {
    /// The inside of the frame.
    pub(super) area: Rect,
    /// How the tiles lie in `area`.
    pub(super) axes: [Axis; 2],
    /// The two colours that most tiles have.
    main: [Colour; 2],
    /// Which of those each tile has, row by row.
    fills: Vec<Option<Colour>>,
}

impl Plot {
    /// The plot in `image`, if it is one. Its grid lines and other clutter are rubbed out.
    pub(super) fn find(image: &mut RgbImage) -> Option<Self> {
        let plot = Self::in_frame(image, Frame::find(image)?).filter(Self::needs_each_tile)?;
        let tint = |at: Pixel| {
            plot.fill_under(at).map(|fill| Tint { fill, shown: colour_in(image, plot.area, at) })
        };
        let lines = graticule::find(plot.area.size(), &tint);
        let lined = |test: fn(&Tint) -> bool| {
            plot.lined_seams(&|at| !lines.has(at) && tint(at).is_some_and(|it| test(&it)))
        };
        // Tiles may only colour the floor between thin walls. A large mark lines a few sides too.
        if lined(Tint::is_greyed) > 0 || lined(Tint::is_drawn) * 5 > plot.fills.len() {
            return None;
        }
        // Where colours mark the ends, nothing grey on a tile is needed, like a black route or a cost.
        let is_vivid = |at: Pixel| tint(at).is_some_and(|it| it.is_drawn() && !it.is_greyed());
        let is_marked = |at: &Pixel| is_vivid(tile(&plot.axes, *at).centre());
        let is_grey = |at: Pixel| tint(at).is_some_and(|it| it.is_greyed());
        let clutter = match axis::cells(&plot.axes).pixels().filter(is_marked).count() {
            0 | 1 => lines,
            _ => Mask::from_fn(plot.area.size(), is_grey).or(&lines),
        };
        for at in clutter.pixels() {
            let [row, col] = [0, 1].map(|axis| (at[axis] + plot.area.start[axis]) as u32);
            image[(col, row)].0 = plot.fill_under(at).unwrap_or(plot.main[0]).0;
        }
        Some(plot)
    }

    /// The colours of wall and floor, in either order, unless a third fills many tiles.
    pub(super) fn wall_and_floor(&self) -> Option<[Colour; 2]> {
        (self.count(None) <= MOST_MARKS).then_some(self.main)
    }

    /// The largest tiles in `frame` of which none holds both main colours.
    fn in_frame(image: &RgbImage, frame: Frame) -> Option<Self> {
        let area = frame.inside();
        let solids @ [(first, _), (second, _)] = &solids(image, area)?;
        let held = |axes: &[Axis; 2], at: Pixel| {
            let tile = tile(axes, at);
            solids.iter().filter(move |(_, mask)| mask.count_in(tile) > 0).map(|it| it.0)
        };
        // Smaller tiles would fit any walls whose rims are worn away.
        let least_pitch = 3 + 4 * rim(area);
        let axes = (3..=MOST_TILES.min(area.shortest() / least_pitch))
            .filter_map(|count| frame.tiling(count))
            .find(|axes| axis::cells(axes).pixels().all(|at| held(axes, at).count() < 2))?;
        // Lines may cut a small tile into scraps.
        let in_scraps = |at: Pixel| {
            let tile = tile(&axes, at);
            let colours = || tile.pixels().map(|at| colour_in(image, area, at));
            let fills =
                |main: &Colour| colours().filter(|it| it.is_like(*main)).count() * 5 > tile.area();
            [*first, *second].into_iter().find(fills)
        };
        let fills = axis::cells(&axes)
            .pixels()
            .map(|at| held(&axes, at).next().or_else(|| in_scraps(at)))
            .collect();
        let plot = Self { area, axes, main: [*first, *second], fills };
        // Beside a tile of a third colour, a few vivid ones are the other mark.
        let most_marks = if plot.count(None) > 0 { MOST_MARKS } else { 2 };
        (second.hue() == Hue::Grey || plot.count(Some(*second)) > most_marks).then_some(plot)
    }

    fn count(&self, fill: Option<Colour>) -> usize {
        self.fills.iter().filter(|it| **it == fill).count()
    }

    fn fill(&self, [row, col]: Pixel) -> Option<Colour> {
        self.fills[row * self.axes[1].count + col]
    }

    fn fill_under(&self, pixel: Pixel) -> Option<Colour> {
        self.fill([0, 1].map(|axis| {
            let Axis { origin, pitch, count, .. } = self.axes[axis];
            (((pixel[axis] as f64 + 0.5 - origin) / pitch) as usize).min(count - 1)
        }))
    }

    /// Whether the colour changes on half of the lines each way, and on two neighbouring ones. If not,
    /// many tiles may be the parts of larger ones that are stretched, or stand in a margin.
    fn needs_each_tile(&self) -> bool {
        let changes = |axis: usize, line: usize| {
            axis::cells(&self.axes)
                .line(axis, line)
                .pixels()
                .any(|at| self.fill(at) != self.fill(moved(at, axis, line - 1)))
        };
        [0, 1].into_iter().all(|axis| {
            let count = self.axes[axis].count;
            let lines: Vec<usize> = (1..count).filter(|&line| changes(axis, line)).collect();
            count <= 6 || lines.len() * 2 >= count && lines.windows(2).any(|it| it[0] + 1 == it[1])
        })
    }

    /// How many sides between tiles of one colour have a line along them. A route only crosses them.
    fn lined_seams(&self, is_drawn: &dyn Fn(Pixel) -> bool) -> usize {
        let is_seam = |&(at, axis): &(Pixel, usize)| {
            at[axis] > 0 && self.fill(at) == self.fill(moved(at, axis, at[axis] - 1))
        };
        let is_lined = |&(at, axis): &(Pixel, usize)| {
            let (edge, tile) = (self.axes[axis].edge(at[axis]), tile(&self.axes, at));
            let (side, along) = (tile.with_span(axis, edge - 1..edge + 1), tile.span(1 - axis));
            let quarters = [1, 3].map(|part| along.start + along.len() * part / 4);
            quarters.iter().all(|&at| side.line(1 - axis, at).pixels().any(is_drawn))
        };
        axis::cells(&self.axes)
            .pixels()
            .flat_map(|at| [(at, 0), (at, 1)])
            .filter(is_seam)
            .filter(is_lined)
            .count()
    }
}

/// The two commonest colours that fill areas, with their pixels. A route or a grid may cover more
/// than a few walls do, but it is thin.
fn solids(image: &RgbImage, area: Rect) -> Option<[(Colour, Mask); 2]> {
    const SAMPLED: usize = 61;
    let colour = |at: Pixel| colour_in(image, area, at);
    let spread = |at: Pixel| colour([0, 1].map(|it| at[it] * area.size()[it] / SAMPLED));
    let mut rest: Vec<Colour> = Rect::new(0..SAMPLED, 0..SAMPLED).pixels().map(spread).collect();
    let by_share = std::iter::from_fn(|| {
        let next = Colour::commonest(&rest)?;
        rest.retain(|it| !it.is_like(next));
        let others = Mask::from_fn(area.size(), |at| !colour(at).is_like(next));
        Some((next, others.grown(rim(area)).inverse()))
    });
    let mut solids: Vec<(Colour, Mask)> = by_share.take(3).collect();
    solids.sort_by_cached_key(|(_, mask)| Reverse(mask.inverse().grown(1).inverse().count()));
    let mut solids = solids.into_iter().filter(|(_, mask)| mask.count() > 0);
    Some([solids.next()?, solids.next()?])
}

/// So many pixels off each side leave nothing of a line.
fn rim(area: Rect) -> usize {
    1 + area.shortest() / 500
}

fn colour_in(image: &RgbImage, area: Rect, at: Pixel) -> Colour {
    Colour::at(image, [0, 1].map(|axis| at[axis] + area.start[axis]))
}

/// The pixels of a tile, but for those at its edge.
fn tile(axes: &[Axis; 2], at: Pixel) -> Rect {
    axis::tile(axes, at).shrunk(1 + axes[0].pitch as usize / 24)
}

fn moved(mut at: Pixel, axis: usize, to: usize) -> Pixel {
    at[axis] = to;
    at
}
