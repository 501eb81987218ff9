//! Colours: how far apart they look, and what they are called. All of it is whole numbers, so that
//! every processor agrees.

use std::{
    fmt,
    ops::{Add, Mul},
    str::FromStr,
};

use image::RgbImage;

use super::rect::{Pixel, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Colour(pub(super) [u8; 3]);

/// The families that tell one mark from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Grey,
}

/// The chroma from which a colour is more than a grey with noise in it.
pub(super) const TINTED: i32 = 32;

/// The square of the farthest that two shades of one colour are apart.
pub(super) const LIKE: i32 = 32 * 32 - 1;

const NAMES: [(&str, [u8; 3]); 12] = [
    ("black", [0, 0, 0]),
    ("white", [255, 255, 255]),
    ("grey", [128, 128, 128]),
    ("gray", [128, 128, 128]),
    ("red", [255, 0, 0]),
    ("orange", [255, 150, 0]),
    ("yellow", [255, 255, 0]),
    ("green", [0, 200, 0]),
    ("cyan", [0, 255, 255]),
    ("blue", [0, 0, 255]),
    ("purple", [128, 0, 128]),
    ("magenta", [255, 0, 255]),
];

impl Colour {
    pub(super) fn at(image: &RgbImage, [row, col]: Pixel) -> Self {
        Self(image.get_pixel(col as u32, row as u32).0)
    }

    /// Paints the part of `area` that is on `image`.
    pub(super) fn paint(self, image: &mut RgbImage, area: Rect) {
        for [row, col] in area.overlap(Rect::of(image)).pixels() {
            image[(col as u32, row as u32)].0 = self.0;
        }
    }

    /// Lightness, blueness and redness. The last two weigh less, since JPEG smears them.
    #[inline]
    pub(super) fn look(self) -> [i32; 3] {
        let [red, green, blue] = self.0.map(i32::from);
        let light = (77 * red + 150 * green + 29 * blue) >> 8;
        [light, (blue - light) * 3 / 8, (red - light) * 7 / 16]
    }

    pub(super) fn lightness(self) -> i32 {
        self.look()[0]
    }

    /// The square of the distance between two looks.
    #[inline]
    pub(super) fn apart(self, other: Self) -> i32 {
        let step = self.towards(other);
        dot(step, step)
    }

    #[inline]
    pub(super) fn towards(self, other: Self) -> [i32; 3] {
        let (from, to) = (self.look(), other.look());
        [0, 1, 2].map(|it| to[it] - from[it])
    }

    /// Whether the two would be called one colour.
    pub(super) fn is_like(self, other: Self) -> bool {
        self.apart(other) <= LIKE
    }

    /// The colour that most of a sample of `colours` are like, unless there are none.
    pub(super) fn commonest(colours: &[Self]) -> Option<Self> {
        let sample = || colours.iter().copied().step_by(colours.len() / 100 + 1);
        sample().max_by_key(|it| sample().filter(|other| it.is_like(*other)).count())
    }

    /// The colours at places spread over `area` that no line or edge is near: the pixels round each are
    /// at most this far `apart` from it.
    pub(super) fn flat_sample(image: &RgbImage, area: Rect, apart: i32) -> Vec<Self> {
        const SAMPLED: usize = 61;
        let flat = |at: Pixel| {
            let at @ [row, col] =
                [0, 1].map(|it| area.start[it] + at[it] * area.size()[it] / SAMPLED);
            let around = Rect::new(row..row + 1, col..col + 1).grown(2).overlap(Rect::of(image));
            let colour = Self::at(image, at);
            around.pixels().all(|it| Self::at(image, it).apart(colour) <= apart).then_some(colour)
        };
        Rect::new(0..SAMPLED, 0..SAMPLED).pixels().filter_map(flat).collect()
    }

    /// How far it is from grey.
    pub(super) fn chroma(self) -> i32 {
        let [red, green, blue] = self.0.map(i32::from);
        red.max(green).max(blue) - red.min(green).min(blue)
    }

    pub(super) fn hue(self) -> Hue {
        let [red, green, blue] = self.0.map(i32::from);
        let (most, range) = (red.max(green).max(blue), self.chroma());
        let degrees = match most {
            _ if range < 24 => return Hue::Grey,
            _ if most == red => 60 * (green - blue) / range,
            _ if most == green => 120 + 60 * (blue - red) / range,
            _ => 240 + 60 * (red - green) / range,
        };
        match degrees.rem_euclid(360) {
            20..45 => Hue::Orange,
            45..72 => Hue::Yellow,
            72..168 => Hue::Green,
            168..192 => Hue::Cyan,
            192..262 => Hue::Blue,
            262..335 => Hue::Purple,
            _ => Hue::Red,
        }
    }
}

#[inline]
pub(super) fn dot<T: Copy + Add<Output = T> + Mul<Output = T>>(a: [T; 3], b: [T; 3]) -> T {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

impl FromStr for Colour {
    type Err = ();

    /// A name, `#rrggbb`, `rrggbb` or a grey from 0 to 255.
    fn from_str(text: &str) -> Result<Self, ()> {
        if let Some((_, rgb)) = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(Self(*rgb));
        }
        let digits = text.strip_prefix('#').unwrap_or(text);
        if digits.len() == 6 {
            let [_, rgb @ ..] = u32::from_str_radix(digits, 16).map_err(drop)?.to_be_bytes();
            return Ok(Self(rgb));
        }
        match text.parse() {
            // A matrix's symbol, meant for another file of the batch, must not pass for black.
            Ok(1..=9) | Err(_) => Err(()),
            Ok(grey) => Ok(Self([grey; 3])),
        }
    }
}

impl fmt::Display for Colour {
    /// As `--wall` takes it, with nothing for a shell to trip on.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        match NAMES.iter().find(|(_, rgb)| self.is_like(Self(*rgb))) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

impl fmt::Display for Hue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}
