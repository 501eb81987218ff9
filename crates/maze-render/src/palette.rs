//! The colours of every picture and page.

use std::{array, fmt};

/// Red, green and blue. It prints as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Colour(pub(crate) [u8; 3]);

const fn hex(code: u32) -> Colour {
    let [_, red, green, blue] = code.to_be_bytes();
    Colour([red, green, blue])
}

impl Colour {
    /// This colour moved `share` of the way to `other`.
    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        let share = (share * 256.0) as u32;
        let blend = |from: u8, to: u8| u32::from(from) * (256 - share) + u32::from(to) * share;
        Self(array::from_fn(|i| (blend(self.0[i], other.0[i]) >> 8) as u8))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Paper, visited, abandoned and frontier step away from each other in lightness, so that they
/// survive a grey printer and any colour blindness.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub(crate) paper: Colour,
    pub(crate) wall: Colour,
    pub(crate) ink: Colour,
    pub(crate) visited: Colour,
    pub(crate) abandoned: Colour,
    pub(crate) cross: Colour,
    pub(crate) frontier: Colour,
    pub(crate) route: Colour,
    pub(crate) start: Colour,
    pub(crate) goal: Colour,
    /// The cross on an illegal step.
    pub(crate) fault: Colour,
    /// The floor of the dearest cells.
    pub(crate) terrain: Colour,
    /// For the marks of rules. Paper can be read on each.
    pub(crate) hues: [Colour; 5],
    /// From the start to the farthest cell.
    pub(crate) heat: [Colour; 5],
}

pub(crate) const LIGHT: Palette = Palette {
    paper: hex(0xffffff),
    wall: hex(0x232b3b),
    ink: hex(0x232b3b),
    visited: hex(0xd3e7fb),
    abandoned: hex(0xc9c0dc),
    cross: hex(0x8a7cab),
    frontier: hex(0x3d8be8),
    route: hex(0xf0590f),
    start: hex(0x0e9f63),
    goal: hex(0xb3126b),
    fault: hex(0xd7191c),
    terrain: hex(0xc99a45),
    hues: [hex(0x1f63c6), hex(0xb87400), hex(0x7b3fc4), hex(0x0b7f8c), hex(0x8c4a2f)],
    heat: [hex(0xfdf7c9), hex(0xc3e8b5), hex(0x74cdc4), hex(0x5aa2dc), hex(0x8175d1)],
};

pub(crate) const DARK: Palette = Palette {
    paper: hex(0x12161f),
    wall: hex(0x8b98b0),
    ink: hex(0xe8edf6),
    visited: hex(0x173252),
    abandoned: hex(0x4a3f68),
    cross: hex(0x9384bd),
    frontier: hex(0x55b4ff),
    route: hex(0xff9a3c),
    start: hex(0x35d692),
    goal: hex(0xff6fb5),
    fault: hex(0xff5252),
    terrain: hex(0x7d5c1e),
    hues: [hex(0x7db4ff), hex(0xf2c94c), hex(0xc39bff), hex(0x5fd7e0), hex(0xe0a58a)],
    heat: [hex(0x5c8030), hex(0x1c7561), hex(0x17597e), hex(0x30367c), hex(0x35194d)],
};

impl Palette {
    /// For cells so small that walls and floor run together: fainter walls and stronger marks.
    pub(crate) fn distant(self) -> Self {
        Self {
            wall: self.wall.mix(self.paper, 0.4),
            visited: self.visited.mix(self.frontier, 0.3),
            abandoned: self.abandoned.mix(self.cross, 0.5),
            frontier: self.frontier.mix(self.ink, 0.5),
            ..self
        }
    }

    /// The heat map's colour at `share` of the greatest distance, in few enough shades for
    /// neighbours to merge.
    pub(crate) fn heat(&self, share: f64) -> Colour {
        let along = (share * 32.0).round() / 8.0;
        let stop = (along as usize).min(3);
        self.heat[stop].mix(self.heat[stop + 1], along - stop as f64)
    }

    /// The colours as CSS custom properties, where the pages' scripts read them too.
    pub(crate) fn css(&self) -> String {
        let named = [
            ("paper", self.paper),
            ("wall", self.wall),
            ("ink", self.ink),
            ("visited", self.visited),
            ("abandoned", self.abandoned),
            ("cross", self.cross),
            ("frontier", self.frontier),
            ("route", self.route),
            ("start", self.start),
            ("goal", self.goal),
            ("terrain", self.terrain),
        ];
        let heat = self.heat.iter().enumerate().map(|(i, colour)| format!("--heat-{i}:{colour};"));
        named.iter().map(|(name, colour)| format!("--{name}:{colour};")).chain(heat).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luma(Colour([red, green, blue]): Colour) -> u32 {
        (299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000
    }

    #[test]
    fn the_states_of_a_cell_differ_in_grey() {
        for palette in [LIGHT, DARK, LIGHT.distant(), DARK.distant()] {
            let mut greys =
                [palette.paper, palette.visited, palette.abandoned, palette.frontier].map(luma);
            greys.sort_unstable();
            assert!(greys.array_windows().all(|[a, b]| b - a >= 20), "{greys:?}");
            assert!(palette.heat.map(luma).is_sorted_by(|near, far| near > far));
        }
    }
}
