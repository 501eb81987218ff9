//! Finds the two colours that a maze is drawn in, and the others that are painted on it.

use image::RgbImage;

use super::{
    colour::{Colour, Hue, TINTED, dot},
    rect::Rect,
    tally::{MIDDLE_WEIGHT, Tally},
};

/// How far from the blends of the two main colours a third one lies.
const OFF_THE_BLENDS: i64 = 24;
/// Enough for a gradient. A photograph has hundreds, and each costs time at every pixel.
const MAX_FILLS: usize = 24;

pub(super) struct Palette {
    /// The commonest colour.
    pub(super) ground: Colour,
    /// The colour that most of the drawing on it is in.
    pub(super) figure: Colour,
    /// Every colour in use, commonest first.
    pub(super) colours: Vec<Colour>,
    /// Blends of the main two that fill areas of their own, and so are no soft edge or shadow.
    pub(super) shades: Vec<Colour>,
    /// The commonest other colour of each hue.
    paints: [Option<Colour>; Hue::Grey as usize + 1],
    /// The other colours that fill areas, like the steps of a gradient.
    fills: Vec<Colour>,
}

impl Palette {
    /// `None` for a picture of one colour.
    pub(super) fn of(image: &RgbImage) -> Option<Self> {
        Self::drawn_in(image, &[])
    }

    /// The same, where one or both of the `main` colours may be known.
    pub(super) fn drawn_in(image: &RgbImage, main: &[Colour]) -> Option<Self> {
        let groups = Tally::all(image);
        let (ground, others) = groups.split_first()?;
        let known = main.iter().copied().find(|it| !it.is_like(ground.colour));
        let figure = known.or_else(|| figure(ground.colour, others))?;
        // In a blurred picture the commonest colour may itself be a blend.
        let beyond = groups
            .iter()
            .filter(|it| dot(ground.colour.towards(figure), ground.colour.towards(it.colour)) <= 0);
        let beyond: Vec<Tally> =
            beyond.filter(|it| !is_off_line(ground.colour, figure, it.colour)).copied().collect();
        let ground = match ground.flat * 8 < ground.area {
            true => self::figure(figure, &beyond).unwrap_or(ground.colour),
            false => ground.colour,
        };
        let colours: Vec<Colour> = groups.iter().map(|it| it.colour).collect();
        let (vivid, blends): (Vec<&Tally>, Vec<&Tally>) =
            others.iter().partition(|it| is_off_line(ground, figure, it.colour));
        let (muted, blends): (Vec<&Tally>, Vec<&Tally>) =
            blends.into_iter().partition(|it| it.is_fill() && is_muted(ground, figure, it.colour));
        let fills = vivid
            .iter()
            .chain(&muted)
            .filter(|it| it.is_fill() || it.flat >= 4)
            .take(MAX_FILLS)
            .map(|it| it.colour)
            .collect();
        let mut palette =
            Self { ground, figure, colours, shades: Vec::new(), paints: [None; 8], fills };
        // A muted colour may be only the halo of a vivid one.
        for Tally { colour, .. } in vivid.into_iter().chain(muted) {
            palette.paints[colour.hue() as usize].get_or_insert(*colour);
        }
        for &Tally { same_flat: (shade, count), flat, .. } in blends {
            if count >= 4 && count * 5 >= flat * 4 && palette.is_third(shade) {
                palette.shades.push(shade);
            }
        }
        Some(palette)
    }

    /// The same, where the ground and the figure are certain.
    pub(super) fn of_pair(image: &RgbImage, main @ [ground, figure]: [Colour; 2]) -> Option<Self> {
        Some(Self { ground, figure, ..Self::drawn_in(image, &main)? })
    }

    pub(super) fn within(image: &RgbImage, rect: Rect, main: &[Colour]) -> Option<Self> {
        Self::drawn_in(&rect.cut_from(image), main)
    }

    /// What is darker than both main colours goes with the darker.
    fn is_third(&self, shade: Colour) -> bool {
        let main = [self.ground, self.figure];
        main.iter().all(|it| !it.is_like(shade))
            && main.iter().any(|it| it.lightness() < shade.lightness())
    }

    /// Where a colour lies from the ground (0) to the figure (255), or `None` for paint.
    pub(super) fn tone(&self, colour: Colour) -> Option<u8> {
        let line = self.ground.towards(self.figure);
        let tone = dot(self.ground.towards(colour), line) * 255 / dot(line, line);
        (!self.is_paint(colour)).then_some(tone.clamp(0, 255) as u8)
    }

    fn is_paint(&self, colour: Colour) -> bool {
        let (off, mut fills) =
            (off_line(self.ground, self.figure, colour), self.fills.iter().copied());
        if off <= OFF_THE_BLENDS.pow(2) {
            let is_nearer = |paint: Colour| i64::from(colour.apart(paint)) < off;
            return self
                .other_paint(colour)
                .is_some_and(|it| is_nearer(it) || fills.any(is_nearer));
        }
        // A wall that paint has bled into is still nearer to the wall's colour.
        self.is_nearest(self.paints[colour.hue() as usize].unwrap_or(colour), colour)
            || fills.any(|it| it.is_like(colour) && self.is_nearest(it, colour))
    }

    /// The tone of a colour that has the lightness of one blend and the tint of another. A JPEG is
    /// full of those, since it keeps tints at half the resolution.
    pub(super) fn smeared_tone(&self, colour: Colour) -> Option<u8> {
        let [[rise, span @ ..], [light, tint @ ..]] =
            [self.figure, colour].map(|it| self.ground.towards(it));
        let [span, tint] = [span, tint].map(|[blue, red]| [0, blue, red]);
        let (length, along) = (dot(span, span).max(1), dot(span, tint));
        let off = [0, 1, 2].map(|it| tint[it] - span[it] * along.clamp(0, length) / length);
        // Walls as dim as red on black are told from a grey grid only by some of their tint.
        let most = if rise.abs() < 100 && along * 6 < length { 48 } else { 255 };
        (rise.abs() >= 64 && length > TINTED.pow(2) && dot(off, off) <= 12 * 12)
            .then(|| (light * 255 / rise).clamp(0, most) as u8)
    }

    /// Whether `colour`, found beside paint, is that paint washed out, or blended with the ground.
    pub(super) fn is_faded(&self, colour: Colour) -> bool {
        let Some(paint) = self.other_paint(colour) else { return false };
        let from_figure = |it: Colour| it.lightness().abs_diff(self.figure.lightness());
        let [off_paint, off_figure] =
            [paint, self.figure].map(|it| off_line(self.ground, it, colour));
        // A hairline beside it is tinted too, but keeps some of its own lightness.
        from_figure(colour) + 16 >= from_figure(paint)
            && (self.is_nearest(paint, colour)
                || off_paint * 4 < off_figure && !colour.is_like(self.ground))
    }

    /// The paint in the hue of `colour`, unless bright lines have that hue: JPEG varies them as much.
    fn other_paint(&self, colour: Colour) -> Option<Colour> {
        let is_edge = colour.hue() == self.figure.hue() && self.figure.chroma() >= 2 * TINTED;
        self.paints[colour.hue() as usize].filter(|_| !is_edge)
    }

    fn is_nearest(&self, paint: Colour, colour: Colour) -> bool {
        colour.apart(paint) < colour.apart(self.ground).min(colour.apart(self.figure))
    }
}

fn is_off_line(from: Colour, through: Colour, colour: Colour) -> bool {
    off_line(from, through, colour) > OFF_THE_BLENDS.pow(2)
}

/// The square of the distance from `colour` to the line `from` one colour `through` another.
fn off_line(from: Colour, through: Colour, colour: Colour) -> i64 {
    let (line, step) = (from.towards(through), from.towards(colour));
    let [length, along, far] = [dot(line, line), dot(line, step), dot(step, step)].map(i64::from);
    far - along * along / length.max(1)
}

/// Whether a dull colour, like sage green, lies near the blends but has a hue of its own.
fn is_muted(ground: Colour, figure: Colour, colour: Colour) -> bool {
    ![Hue::Grey, ground.hue(), figure.hue()].contains(&colour.hue())
        && off_line(ground, figure, colour) > (OFF_THE_BLENDS / 2).pow(2)
}

/// Walls have more edges than anything else, though a mark may have more area. Thin ones come in
/// every blend with the ground, so all blends count together and the strongest common one wins.
fn figure(ground: Colour, others: &[Tally]) -> Option<Colour> {
    let blends_of = |end: Colour| {
        others.iter().filter(move |it| {
            let is_ahead = dot(ground.towards(end), ground.towards(it.colour)) > 0;
            is_ahead && !is_off_line(ground, end, it.colour)
        })
    };
    let contrast = |it: &Tally| (it.edges + 1) * ground.apart(it.colour).isqrt() as u64;
    let score = |&end: &Colour| {
        // A large mark in the middle of a bare room would outweigh its walls.
        let is_mark = blends_of(end).max_by_key(|it| it.area).is_some_and(Tally::is_spot);
        blends_of(end).map(contrast).sum::<u64>() * if is_mark { 1 } else { MIDDLE_WEIGHT }
    };
    let end = others.iter().map(|it| it.colour).max_by_key(score)?;
    let (edges, area) = blends_of(end).fold((1, 1), |sum, it| (sum.0 + it.edges, sum.1 + it.area));
    let weight = |it: &Tally| it.edges * 1000 / edges + it.area * 1000 / area;
    let mut blends: Vec<&Tally> = blends_of(end).filter(|it| !it.is_spot()).collect();
    blends.sort_by_key(|it| -ground.apart(it.colour));
    let mut so_far = 0;
    let is_enough = |it: &&Tally| {
        so_far += weight(it);
        so_far >= 200
    };
    Some(blends.into_iter().find(is_enough).map_or(end, |it| it.colour))
}
