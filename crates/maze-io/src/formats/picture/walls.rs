//! Settles which pixels are wall, from the flags and the drawing.

use super::{
    colour::Colour,
    hollow,
    layers::Layers,
    mask::Mask,
    paint,
    palette::Palette,
    plain, polarity,
    rect::{Pixel, Rect},
    weave,
};
use crate::{Error, ReadOptions, error::listed};

pub(super) struct Walls {
    pub(super) mask: Mask,
    /// The paint that no flag accounts for.
    pub(super) paint: Mask,
    /// Where the paint is shaped like a mark.
    pub(super) tokens: Vec<Rect>,
    pub(super) is_light: bool,
    /// Whether a flag said which main colour is wall.
    pub(super) is_stated: bool,
}

impl Walls {
    /// A `plain` bitmap needs no close look.
    pub(super) fn settle(
        layers: &Layers,
        options: &ReadOptions,
        flagged: &[Pixel],
        is_plain: bool,
    ) -> Result<Self, Error> {
        let (dark, light) = (&layers.dark, &layers.light);
        let [walls, open] =
            [("--wall", &options.wall), ("--open", &options.open)].map(|(flag, words)| {
                words
                    .iter()
                    .map(|word| in_use(&layers.palette, flag, word))
                    .collect::<Result<Vec<_>, _>>()
            });
        let (walls, open) = (walls?, open?);
        if let Some(both) = walls.iter().find(|it| open.contains(it)) {
            return Err(Error::new(format!("{both} is given to both --wall and --open")));
        }
        let tokens = if is_plain { Vec::new() } else { paint::tokens(layers) };
        let stated = |colour: Colour| {
            (walls.contains(&colour) || open.contains(&colour)).then(|| walls.contains(&colour))
        };
        let (is_dark, is_light) = match (stated(dark.colour), stated(light.colour)) {
            (Some(is_dark), Some(is_light)) => (is_dark, is_light),
            (Some(is_dark), None) => (is_dark, !is_dark),
            (None, Some(is_light)) => (!is_light, is_light),
            (None, None) => {
                let is_light = match is_plain {
                    true => plain::has_light_walls(&dark.mask.inverse().to_bits()?),
                    false => polarity::is_light_wall(layers, flagged, &tokens)?,
                };
                (!is_light, is_light)
            }
        };
        // Any other colour is the pixels that are nearer to it than to the rest.
        let pixels_of = |colours: &[Colour]| {
            let is_other = |it: &&Colour| ![dark.colour, light.colour].contains(it);
            let others: Vec<Colour> = colours.iter().filter(is_other).copied().collect();
            let is_one = |colour: Colour| {
                let limit = colour.apart(dark.colour).min(colour.apart(light.colour));
                let is_near = |it: &Colour| {
                    it.is_like(colour) || it.hue() == colour.hue() && it.apart(colour) < limit
                };
                others.iter().any(is_near)
            };
            match others.is_empty() {
                true => Mask::new(layers.paint.size()),
                false => Mask::from_fn(layers.paint.size(), |at| is_one(layers.colour_at(at))),
            }
        };
        let (more, less) = (pixels_of(&walls), pixels_of(&open).and(&layers.paint));
        let chosen = [(is_dark, dark), (is_light, light)].into_iter().filter(|it| it.0);
        Ok(Self {
            paint: layers.paint.without(&more).without(&less),
            mask: chosen.fold(more, |mask, (_, layer)| mask.or(&layer.mask)),
            tokens,
            is_light,
            is_stated: stated(dark.colour).or(stated(light.colour)).is_some(),
        })
    }

    /// The lines that are drawn round discs of paint.
    pub(super) fn rings(&self) -> Mask {
        let mut rings = Mask::new(self.mask.size());
        let is_disc = |it: &&Rect| {
            // A square with a ragged edge covers as little of its bounds, but it has corners.
            (0.6..0.92).contains(&self.paint.share(**it))
                && self.paint.edge_share(it.shrunk(it.shortest().div_ceil(12))) < 0.8
                && self.mask.count_in(it.shrunk(it.shortest().div_ceil(4))) == 0
        };
        for token in self.tokens.iter().filter(is_disc) {
            let disc = self.paint.within(*token);
            let inked = |radius: usize| {
                let ring = disc.grown(radius).without(&disc.grown(radius - 1));
                ring.and(&self.mask).count() as f64 / ring.count().max(1) as f64
            };
            let width = (1..=3).take_while(|radius| inked(*radius) >= 0.6).count();
            if width > 0 && inked(width + 1) < 0.45 {
                rings = rings.or(&disc.grown(width));
            }
        }
        rings
    }

    /// With the walls that are drawn in outline filled in. It is an error if they cross.
    pub(super) fn solid(mut self, layers: &Layers) -> Result<Self, Error> {
        if let Some(filling) = hollow::filling(layers, &self.mask, &self.paint) {
            (self.mask, self.paint) = (self.mask.or(&filling), self.paint.without(&filling));
            self.tokens.retain(|it| filling.share(*it) < 0.5);
        }
        weave::refuse(layers, &self.mask)?;
        if let Some(strips) = hollow::between(&self.mask, &self.paint) {
            (self.mask, self.paint) = (self.mask.or(&strips), self.paint.without(&strips));
            weave::refuse(layers, &self.mask)?;
        }
        Ok(self)
    }
}

/// The colour of the picture that `word` names: a main one if that will do.
fn in_use(palette: &Palette, flag: &str, word: &str) -> Result<Colour, Error> {
    let nearest = |named: Colour| {
        let within = |colours: &[Colour], reach: i32| {
            let best = colours.iter().copied().min_by_key(|it| it.apart(named));
            best.filter(|it| it.apart(named) <= reach * reach)
        };
        let main = [palette.ground, palette.figure];
        let same_hue: Vec<Colour> = main.into_iter().filter(|it| it.hue() == named.hue()).collect();
        let is_extreme = !(32..224).contains(&named.lightness());
        within(&main, 32)
            .or_else(|| within(&same_hue, 100).filter(|_| is_extreme))
            .or_else(|| within(&palette.colours, 80))
    };
    word.parse().ok().and_then(nearest).ok_or_else(|| {
        let colours = listed(&palette.colours);
        Error::new(format!("{flag} {word} is no colour of the picture, which has {colours}"))
    })
}
