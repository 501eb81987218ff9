//! Sorts the pixels of a picture that may be a mosaic into its two main colours and its paint.

use image::RgbImage;

use crate::formats::picture::{
    blobs::Touch,
    colour::{Colour, Hue, dot},
    mask::Mask,
    paint,
    rect::{Pixel, Rect},
};

/// How far the tint of paint is from those of the main colours, of grey, and of their blends.
const VIVID: i32 = 18;

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) bounds: Rect,
    pub(super) colour: Colour,
}

pub(super) struct Inks<'a> {
    pub(super) image: &'a RgbImage,
    /// The colour all round the picture's edge, if it has one.
    pub(super) page: Option<Colour>,
    /// The pixels that are neither that colour nor paint.
    pub(super) drawn: Mask,
    pub(super) main: [Colour; 2],
    /// The pixels of each main colour.
    near: [Mask; 2],
    /// The same without thin lines.
    pub(super) solid: [Mask; 2],
    pub(super) vivid: Mask,
    pub(super) marks: [Spot; 2],
}

impl<'a> Inks<'a> {
    /// `None` unless two colours fill areas, and two marks stand on them.
    pub(super) fn of(image: &'a RgbImage) -> Option<Self> {
        let whole = Rect::of(image);
        let mask = |test: &dyn Fn(Colour) -> bool| {
            let mut last = (Colour::default(), test(Colour::default()));
            Mask::from_fn(whole.size(), |at| {
                let colour = Colour::at(image, at);
                if colour != last.0 {
                    last = (colour, test(colour));
                }
                last.1
            })
        };
        let corner = Colour::at(image, [0, 0]);
        let mut edge = whole.sides().into_iter().flat_map(Rect::pixels);
        let page = edge.all(|at| Colour::at(image, at).is_like(corner)).then_some(corner);
        let drawn = mask(&|it| page.is_none_or(|page| !it.is_like(page)));
        let main @ [a, b] = flat_colours(image, drawn.bounds()?)?;
        let vivid = mask(&|it| is_vivid(it, main)).and(&drawn);
        let marks = two_spots(image, &vivid)?;
        let near = [(a, b), (b, a)]
            .map(|(own, other)| mask(&|it| it.apart(own) * 4 < it.apart(other)).without(&vivid));
        let line = 1 + whole.shortest() / 500;
        let solid = [0, 1].map(|it| near[it].inverse().grown(line).inverse().grown(line));
        let drawn = drawn.without(&vivid.grown(3));
        Some(Self { image, page, drawn, main, near, solid, vivid, marks })
    }

    pub(super) fn picture(&self) -> Rect {
        Rect::of(self.image)
    }

    /// The main colour that shows round what is drawn in `area`, if enough of it does.
    pub(super) fn ground(&self, area: Rect) -> Option<Colour> {
        let shown = [0, 1].map(|it| self.solid[it].count_in(area));
        let is_clear = |it: &usize| shown[*it] > 4 * shown[1 - it] + area.shortest() / 2;
        (0..2).find(is_clear).map(|it| self.main[it])
    }

    /// The main colour that fills `area`, if one does.
    pub(super) fn flat_colour(&self, area: Rect) -> Option<Colour> {
        let is_flat = |it: &usize| {
            let is_like = |at: &Pixel| Colour::at(self.image, *at).is_like(self.main[*it]);
            let strays = self.near[1 - it].count_in(area) + self.vivid.count_in(area);
            strays * 2 < area.shortest()
                && area.pixels().filter(is_like).count() * 4 >= area.area() * 3
        };
        (0..2).find(is_flat).map(|it| self.main[it])
    }

    /// Whether `area` holds some `floor`, and no more of the other main colour than a line.
    pub(super) fn is_line_on(&self, floor: Colour, area: Rect) -> bool {
        let floor = usize::from(floor == self.main[1]);
        self.near[floor].count_in(area.grown(1)) > 0 && self.solid[1 - floor].share(area) < 0.15
    }

    /// The commonest colour other than the `floor`'s in `areas`.
    pub(super) fn drawn_on(
        &self,
        floor: Colour,
        areas: impl Iterator<Item = Rect>,
    ) -> Option<Colour> {
        let is_drawn = |at: &Pixel| !Colour::at(self.image, *at).is_like(floor);
        commonest(self.image, areas.flat_map(Rect::pixels).filter(is_drawn))
    }
}

fn commonest(image: &RgbImage, pixels: impl Iterator<Item = Pixel>) -> Option<Colour> {
    Colour::commonest(&pixels.map(|at| Colour::at(image, at)).collect::<Vec<_>>())
}

/// The two commonest colours in `area`, lines aside.
fn flat_colours(image: &RgbImage, area: Rect) -> Option<[Colour; 2]> {
    const SAMPLED: usize = 61;
    let flat = |at: Pixel| {
        let at @ [row, col] = [0, 1].map(|it| area.start[it] + at[it] * area.size()[it] / SAMPLED);
        let around = Rect::new(row..row + 1, col..col + 1).grown(2).overlap(Rect::of(image));
        let colour = Colour::at(image, at);
        around.pixels().all(|it| Colour::at(image, it).is_like(colour)).then_some(colour)
    };
    let mut sample: Vec<Colour> =
        Rect::new(0..SAMPLED, 0..SAMPLED).pixels().filter_map(flat).collect();
    let mut next = || {
        let rough = Colour::commonest(&sample)?;
        let mut like: Vec<Colour> = sample.extract_if(.., |it| it.is_like(rough)).collect();
        like.sort_by_key(|it| it.lightness());
        Some(like[like.len() / 2])
    };
    Some([next()?, next()?])
}

/// Lightness is left out, since a JPEG smears a tint over lines of any lightness.
fn is_vivid(colour: Colour, [a, b]: [Colour; 2]) -> bool {
    let tint = |from: Colour, to: Colour| {
        let [_, blue, red] = from.towards(to);
        [0, blue, red]
    };
    let is_off = |[from, to]: [Colour; 2]| {
        let (span, step) = (tint(from, to), tint(from, colour));
        let length = dot(span, span).max(1);
        let along = dot(span, step).clamp(0, length);
        let off = [0, 1, 2].map(|it| step[it] - span[it] * along / length);
        dot(off, off) > VIVID * VIVID
    };
    let grey = Colour::default();
    [[a, b], [grey, a], [grey, b]].into_iter().all(is_off)
}

/// The marks, if just two hues are each one compact spot.
fn two_spots(image: &RgbImage, vivid: &Mask) -> Option<[Spot; 2]> {
    let spot = |(_, mask): (Hue, Mask)| {
        let blob = mask.blobs(Touch::Corners).max_by_key(|it| it.area)?;
        let bounds = blob.bounds;
        let is_spot = blob.area >= 6
            && blob.area * 3 >= mask.count() * 2
            && blob.area * 5 >= bounds.area() * 2
            && bounds.longest() <= bounds.shortest() * 5 / 4 + 2;
        let colour = commonest(image, bounds.pixels().filter(|at| mask.has(*at)))?;
        is_spot.then_some(Spot { bounds, colour })
    };
    let hues = paint::by_hue(vivid, |at| Colour::at(image, at));
    let spots: Vec<Spot> = hues.into_iter().filter_map(spot).collect();
    // Where a mark meets a route, a JPEG leaves a speck of a third hue.
    let is_speck = |it: &Spot| {
        let is_beside = |other: &Spot| other.bounds.grown(4).covers(it.bounds);
        spots.iter().any(|other| other.bounds.area() > it.bounds.area() && is_beside(other))
    };
    spots.iter().copied().filter(|it| !is_speck(it)).collect::<Vec<_>>().try_into().ok()
}
