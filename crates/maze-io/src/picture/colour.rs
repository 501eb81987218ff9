//! Colours: how far apart they look, and what they are called. All of it is whole numbers, so that
//! every processor agrees.

use std::{fmt, str::FromStr};

use image::RgbImage;

use super::rect::Pixel;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Colour(pub(super) [u8; 3]);

/// The families that tell one mark from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// The square of the farthest that two shades of one colour are apart.
const LIKE: i32 = 32 * 32 - 1;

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

    /// Lightness, blueness and redness. The last two weigh less, since JPEG smears them.
    #[inline]
    fn look(self) -> [i32; 3] {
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
        let (from, to) = (self.look(), other.look());
        (0..3).map(|part| (to[part] - from[part]).pow(2)).sum()
    }

    /// The square of the distance in red, green and blue, which suits what colours are called.
    pub(super) fn distance(self, other: Self) -> i32 {
        (0..3).map(|part| i32::from(self.0[part].abs_diff(other.0[part])).pow(2)).sum()
    }

    /// Whether the two would be called one colour.
    pub(super) fn is_like(self, other: Self) -> bool {
        self.apart(other) <= LIKE
    }

    /// Its place on the colour wheel, unless it is a grey.
    fn degrees(self) -> Option<i32> {
        let [red, green, blue] = self.0.map(i32::from);
        let most = red.max(green).max(blue);
        let degrees = match most - red.min(green).min(blue) {
            ..24 => return None,
            range if most == red => 60 * (green - blue) / range,
            range if most == green => 120 + 60 * (blue - red) / range,
            range => 240 + 60 * (red - green) / range,
        };
        Some(degrees.rem_euclid(360))
    }

    /// Whether both are greys, or shades of one hue or of two that meet.
    pub(super) fn is_shade_of(self, other: Self) -> bool {
        let turn = self.degrees().zip(other.degrees()).map(|(own, other)| (own - other).abs());
        self.hue() == other.hue() || turn.is_some_and(|turn| turn.min(360 - turn) <= 20)
    }

    pub(super) fn hue(self) -> Hue {
        let Some(degrees) = self.degrees() else { return Hue::Grey };
        match degrees {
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
pub(super) fn dot(a: [i32; 3], b: [i32; 3]) -> i32 {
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
    /// As `--wall` takes it, with nothing for a shell to trip on. `{:#}` never gives a name.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        let fits = |named: Self| {
            self.is_like(named)
                && (self.hue() == named.hue()
                    || named.hue() == Hue::Grey && self.distance(named) < 60 * 60)
        };
        match NAMES.iter().find(|(_, rgb)| fits(Self(*rgb)) && !f.alternate()) {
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
