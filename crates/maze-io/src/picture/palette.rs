//! The two main colours of a picture, and what `wall` and `open` say about its colours.

use image::RgbImage;

use super::{
    colour::{Colour, Hue, dot},
    rect::Rect,
};
use crate::{Error, ReadOptions};

/// A picture of up to this many colours was drawn in flat ones, and each of them is meant.
const FEW: usize = 16;

pub(super) struct Palette {
    /// The commonest colour.
    pub(super) ground: Colour,
    /// The colour that stands out most against it, by area and contrast.
    pub(super) ink: Colour,
    pub(super) has_few: bool,
    /// It has no more colours than the main ones and three marks, so none is a soft edge.
    pub(super) is_bare: bool,
    /// The colour round a maze that has two others.
    pub(super) page: Option<Colour>,
    /// Nearly all of it is like one of the main colours.
    pub(super) has_two: bool,
    /// No shade is common, as in a photograph.
    pub(super) is_uneven: bool,
    /// Whether flags make the ground and the ink wall.
    pub(super) stated: [Option<bool>; 2],
    /// The other colours that flags name, and whether each is wall.
    pub(super) named: Vec<(Colour, bool)>,
}

/// The pixels of about one colour.
#[derive(Clone, Copy)]
struct Shade {
    count: u64,
    sum: [u64; 3],
    bounds: Rect,
}

impl Shade {
    fn mean(&self) -> Colour {
        Colour(self.sum.map(|sum| ((sum + self.count / 2) / self.count) as u8))
    }
}

impl Palette {
    pub(super) fn of(image: &RgbImage, options: &ReadOptions) -> Result<Self, Error> {
        let mut seen: Vec<[u8; 3]> = Vec::new();
        let exact = census(image, FEW, |colour| {
            seen.iter().position(|known| *known == colour).unwrap_or_else(|| {
                seen.push(colour);
                seen.len() - 1
            })
        });
        let has_few = exact.is_some();
        let coarse =
            |rgb: [u8; 3]| rgb.iter().fold(0, |bin, part| bin << 4 | usize::from(part >> 4));
        let mut shades =
            exact.or_else(|| census(image, 1 << 12, coarse)).expect("the bins hold all");
        if shades.len() == 1 && options.tile.is_none() && !options.names_endpoints() {
            return Err(Error::no_maze("the picture is blank"));
        }

        let (page, area) = (page(image, &shades), Rect::of(image));
        shades.retain(|shade| page.is_none_or(|page| !page.is_like(shade.mean())));
        let ground = shades[0].mean();
        // A colour that is only in one small place is a mark, however bold.
        let is_mark = |shade: &Shade| {
            let is_small = shade.bounds.longest() <= (area.longest() / 4).max(1);
            is_small && shade.mean().hue() != Hue::Grey
        };
        // A hue that is said to be open may be a route, bolder than the walls beside it.
        let opened = options.open.iter().filter_map(|word| word.parse::<Colour>().ok());
        let opened = Vec::from_iter(opened.filter(|colour| colour.hue() != Hue::Grey));
        let weight = |shade: &&Shade| {
            let is_opened = opened.iter().any(|colour| colour.is_shade_of(shade.mean()));
            shade.count * shade.mean().apart(ground) as u64 / if is_opened { 8 } else { 1 }
        };
        let ink = shades[1..].iter().filter(|shade| !is_mark(shade)).max_by_key(weight);
        let opposite = Colour([if ground.lightness() < 128 { 255 } else { 0 }; 3]);
        let ink = ink.map_or(opposite, Shade::mean);
        let is_main = |shade: &&Shade| {
            is_mark(shade) || shade.mean().is_like(ground) || shade.mean().is_like(ink)
        };
        let (total, main) = (count(&shades), count(shades.iter().filter(is_main)));
        let palette = Self {
            ground,
            ink,
            has_few,
            has_two: main * 10 >= total * 9,
            is_bare: has_few && shades.len() <= 5,
            page,
            is_uneven: !has_few && count(shades.iter().take(4)) * 5 < total * 3,
            stated: [None; 2],
            named: Vec::new(),
        };
        let walls = options.wall.iter().map(|word| (word, true));
        let mut words = walls.chain(options.open.iter().map(|word| (word, false)));
        words.try_fold(palette, |palette, (word, is_wall)| palette.with(word, is_wall))
    }

    /// A word means the nearer main colour if it could describe it, and else a third one.
    fn with(mut self, word: &str, is_wall: bool) -> Result<Self, Error> {
        let colour: Colour = word.parse().map_err(|()| {
            Error::usage(format!(
                "{word} is no colour, such as black, 1c1c40 or a grey from 10 to 255"
            ))
        })?;
        let mains = [self.ground, self.ink];
        let nearer = usize::from(colour.distance(self.ink) < colour.distance(self.ground));
        let is_main = |&main: &usize| {
            let shares_hue = colour.hue() != Hue::Grey && colour.hue() == mains[main].hue();
            shares_hue || colour.distance(mains[main]) < 110 * 110
        };
        match [nearer, 1 - nearer].into_iter().find(is_main) {
            Some(main) if self.stated[main] == Some(!is_wall) => {
                return Err(Error::usage(format!("{} is given as wall and as open", mains[main])));
            }
            Some(main) => self.stated[main] = Some(is_wall),
            None => self.named.push((colour, is_wall)),
        }
        Ok(self)
    }

    /// How far `colour` is from the ground to the ink, and how far it is from any blend of the
    /// two, each from 0 to 255.
    pub(super) fn measure(&self, colour: Colour) -> [u8; 2] {
        let [ground, ink, own] = [self.ground, self.ink, colour].map(|rgb| rgb.0.map(i32::from));
        let [span, step] = [ink, own].map(|to| [0, 1, 2].map(|part| to[part] - ground[part]));
        let level = (dot(step, span) * 255 / dot(span, span).max(1)).clamp(0, 255);
        let [red, green, blue] = [0, 1, 2].map(|part| step[part] - span[part] * level / 255);
        let tint = red.max(green).max(blue) - red.min(green).min(blue);
        [
            level as u8,
            if self.page.is_some_and(|page| page.is_like(colour)) {
                255
            } else {
                tint.min(255) as u8
            },
        ]
    }
}

fn count<'a>(shades: impl IntoIterator<Item = &'a Shade>) -> u64 {
    shades.into_iter().map(|shade| shade.count).sum()
}

/// The colour of the first pixel, if two others fill a rectangle on it, as in a plot.
fn page(image: &RgbImage, shades: &[Shade]) -> Option<Colour> {
    let page = Colour::at(image, [0, 0]);
    let mut others = shades.iter().filter(|shade| !page.is_like(shade.mean()));
    let first = others.next()?;
    let second = others.find(|shade| !first.mean().is_like(shade.mean()))?;
    let (bounds, both) = (first.bounds.union(second.bounds), count([first, second]));
    let (whole, area) = (Rect::of(image), bounds.area() as u64);
    let is_filled = both * 10 >= area * 7 && second.count * 8 >= both;
    let own = count(shades.iter().filter(|shade| page.is_like(shade.mean())));
    let stays_outside = own <= whole.area() as u64 - area + area / 20;
    (is_filled && stays_outside && whole.shrunk(1).covers(bounds)).then_some(page)
}

/// The shades of `image`, the commonest first, unless `bin` sorts a colour past the last of `bins`.
fn census(
    image: &RgbImage,
    bins: usize,
    mut bin: impl FnMut([u8; 3]) -> usize,
) -> Option<Vec<Shade>> {
    let mut shades: Vec<Option<Shade>> = vec![None; bins];
    for (row, line) in image.as_chunks::<3>().0.chunks(image.width() as usize).enumerate() {
        let mut col = 0;
        for run in line.chunk_by(|left, right| left == right) {
            let (bounds, count) = (Rect::new(row..row + 1, col..col + run.len()), run.len() as u64);
            let empty = Shade { count: 0, sum: [0; 3], bounds };
            let shade = shades.get_mut(bin(run[0]))?.get_or_insert(empty);
            shade.count += count;
            shade.sum = [0, 1, 2].map(|part| shade.sum[part] + count * u64::from(run[0][part]));
            shade.bounds = shade.bounds.union(bounds);
            col += run.len();
        }
    }
    let mut shades = Vec::from_iter(shades.into_iter().flatten());
    shades.sort_by_key(|shade| std::cmp::Reverse(shade.count));
    Some(shades)
}
