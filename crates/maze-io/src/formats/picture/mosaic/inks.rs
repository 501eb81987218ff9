//! Sorts the pixels of a picture that may be a mosaic into its two main colours and its paint.

use image::RgbImage;

use crate::formats::picture::{
    colour::{Colour, LIKE, dot},
    mask::Mask,
    rect::{Pixel, Rect},
};

/// How far the tint of paint is from those of the main colours, of grey, and of their blends.
const VIVID: i32 = 18;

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
}

impl<'a> Inks<'a> {
    /// `None` unless two colours fill areas, and there is paint on them.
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
        vivid.bounds()?;
        let near = [(a, b), (b, a)]
            .map(|(own, other)| mask(&|it| it.apart(own) * 4 < it.apart(other)).without(&vivid));
        let line = 1 + whole.shortest() / 500;
        let solid = [0, 1].map(|it| near[it].inverse().grown(line).inverse().grown(line));
        let drawn = drawn.without(&vivid.grown(3));
        Some(Self { image, page, drawn, main, near, solid, vivid })
    }

    pub(super) fn picture(&self) -> Rect {
        Rect::of(self.image)
    }

    /// The main colour that shows in `area` round a `mark`, if enough of it does.
    pub(super) fn ground(&self, area: Rect, mark: Rect) -> Option<Colour> {
        let letter = mark.shrunk(mark.shortest() / 8).overlap(area);
        let shown = self.solid.each_ref().map(|it| it.count_in(area) - it.count_in(letter));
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

    /// The main colour that shows most in `area`. No more than lines of the other may lie on it,
    /// unless they are `bold`.
    pub(super) fn colour_under(&self, area: Rect, is_bold: bool) -> Option<Colour> {
        let wider = area.grown(1).overlap(self.picture());
        let shown = self.main.map(|main| {
            wider.pixels().filter(|at| Colour::at(self.image, *at).is_like(main)).count()
        });
        let most = usize::from(shown[1] > shown[0]);
        let is_clear = self.solid[1 - most].share(area) < 0.15 && shown[most] * 4 >= wider.area();
        (is_clear || is_bold && shown[most] * 2 > wider.area()).then_some(self.main[most])
    }

    pub(super) fn commonest(&self, pixels: impl Iterator<Item = Pixel>) -> Option<Colour> {
        Colour::commonest(&pixels.map(|at| Colour::at(self.image, at)).collect::<Vec<_>>())
    }
}

/// The two commonest colours in `area`, lines aside.
fn flat_colours(image: &RgbImage, area: Rect) -> Option<[Colour; 2]> {
    let mut sample = Colour::flat_sample(image, area, LIKE);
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
