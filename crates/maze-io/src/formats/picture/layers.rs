//! Separates a picture into its two main colours and the paint on them.

use image::RgbImage;

use super::{
    axis::{self, Axis},
    blobs::Touch,
    colour::{Colour, Hue},
    dither, lighting, lines,
    mask::Mask,
    mosaic::Mosaic,
    outline::squared,
    palette::Palette,
    plain,
    plot::Plot,
    rect::{Pixel, Rect},
    ruling, shading, veil, window,
    wireframe::Wireframe,
};
use crate::Error;

/// The most stretches of dark or paint, counted row by row, in a picture that is studied. Time goes
/// with these more than with pixels.
const MAX_STROKES: usize = 1 << 23;

/// The pixels of one colour.
pub(super) struct Layer {
    pub(super) colour: Colour,
    pub(super) mask: Mask,
}

/// Every pixel of `region` is in one of the three masks, which count from its corner.
pub(super) struct Layers {
    pub(super) image: RgbImage,
    pub(super) palette: Palette,
    pub(super) region: Rect,
    pub(super) dark: Layer,
    pub(super) light: Layer,
    pub(super) paint: Mask,
    /// The pixels that are about half way between dark and light.
    pub(super) murky: Mask,
    pub(super) is_jpeg: bool,
    /// Whether the floor was shaded. No paint is left on such a picture.
    pub(super) is_shaded: bool,
    /// Whether a patch of light lay over it.
    pub(super) is_veiled: bool,
    /// The tiles that were ruled on it, or that fill its plot.
    pub(super) tiles: Option<[Axis; 2]>,
    pub(super) is_plot: bool,
    /// The main colour that marks or a route stood on, before they were painted over.
    pub(super) floor: Option<Colour>,
    /// The colour of what was painted over on the tiles.
    pub(super) clutter: Option<Hue>,
}

impl Layers {
    pub(super) fn new(mut image: RgbImage, is_jpeg: bool) -> Result<Self, Error> {
        let is_veiled = veil::lift(&mut image);
        let layers = match Mosaic::find(&image) {
            Some(mosaic) => Self::of_mosaic(image, &mosaic).ok_or_else(blank)?,
            None => Self::of_drawing(image, is_jpeg)?,
        };
        Ok(Self { is_veiled, ..layers })
    }

    fn of_drawing(mut image: RgbImage, is_jpeg: bool) -> Result<Self, Error> {
        if !is_jpeg {
            dither::blend(&mut image);
        }
        lighting::even_out(&mut image);
        let is_shaded = shading::whiten(&mut image);
        let whole = Rect::of(&image);
        let plot = Plot::find(&mut image);
        let (area, tiles, main) = match &plot {
            Some(plot) => (plot.area, Some(plot.axes), plot.wall_and_floor()),
            None => {
                let contents = window::contents(&image);
                let (area, tiles) = ruling::erase(&mut image, contents).unzip();
                (area.unwrap_or(contents), tiles, None)
            }
        };
        let palette = if area == whole {
            Palette::of(&image)
        } else {
            Palette::within(&image, area, main.as_slice().as_flattened())
        };
        let palette = palette.ok_or_else(blank)?;
        let mut layers = Self::separate(image, palette, is_jpeg);
        if main.is_none()
            && let Some(palette) =
                layers.painted_walls().and_then(|it| Palette::drawn_in(&layers.image, &[it]))
        {
            layers = Self::separate(layers.image, palette, is_jpeg);
        }
        layers.crop(area);
        if layers.dark.mask.count_runs() + layers.paint.count_runs() > MAX_STROKES
            && !layers.is_plain()?
        {
            let advice = "--format pixels reads it as it is";
            return Err(Error::new(format!(
                "the picture is past the limit of 2^23 strokes; {advice}"
            )));
        }
        if tiles.is_some() {
            layers.absorb_fringes();
            return Ok(Self { tiles, is_plot: plot.is_some(), is_shaded, ..layers });
        }
        layers.refuse_two_plots()?;
        if let Some((palette, drawing)) = layers.without_page() {
            layers = Self::separate(layers.image, palette, is_jpeg);
            layers.crop(drawing);
        }
        layers.cut_page();
        layers.absorb_fringes();
        if layers.region != layers.picture() {
            layers.peel();
        }
        layers.cut_axes();
        Ok(Self { is_shaded, ..layers })
    }

    fn of_mosaic(mut image: RgbImage, mosaic: &Mosaic) -> Option<Self> {
        // A flag may name a colour that is about to be painted over.
        let palette = Palette::of_pair(&image, mosaic.main)?;
        mosaic.repaint(&mut image);
        let (region, axes) = axis::framed(mosaic.axes(), Rect::of(&image));
        let layers = Self::redrawn(image, palette, region);
        Some(Self { tiles: Some(axes), floor: mosaic.floor, clutter: mosaic.clutter, ..layers })
    }

    pub(super) fn of_wireframe(wireframe: &Wireframe) -> Option<Self> {
        let image = wireframe.drawing();
        let palette = Palette::of_pair(&image, [wireframe.floor, wireframe.ink])?;
        let region = Rect::of(&image);
        Some(Self { floor: Some(wireframe.floor), ..Self::redrawn(image, palette, region) })
    }

    /// A `region` of an `image` that was drawn again in flat colours.
    fn redrawn(image: RgbImage, palette: Palette, region: Rect) -> Self {
        let layer = |colour: Colour| {
            let shown = |at: Pixel| Colour::at(&image, [0, 1].map(|it| at[it] + region.start[it]));
            Layer { colour, mask: Mask::from_fn(region.size(), |at| shown(at) == colour) }
        };
        let mut pair = [palette.ground, palette.figure].map(layer);
        pair.sort_by_key(|layer| layer.colour.lightness());
        let [dark, light] = pair;
        Self {
            paint: dark.mask.or(&light.mask).inverse(),
            murky: Mask::new(region.size()),
            image,
            palette,
            region,
            dark,
            light,
            is_jpeg: false,
            is_shaded: false,
            is_veiled: false,
            tiles: None,
            is_plot: false,
            floor: None,
            clutter: None,
        }
    }

    pub(super) fn is_plain(&self) -> Result<bool, Error> {
        Ok(plain::is_plain(&self.dark.mask.inverse().to_bits()?))
    }

    fn separate(mut image: RgbImage, palette: Palette, is_jpeg: bool) -> Self {
        let size @ [_, cols] = [image.height() as usize, image.width() as usize];
        let pixels = image.as_raw().as_chunks::<3>().0;
        let mut tones = Vec::with_capacity(pixels.len());
        let mut recent = [(palette.ground, Some(0)); 256];
        let mut paint = Mask::from_fn(size, |[row, col]| {
            let colour = Colour(pixels[row * cols + col]);
            let [red, green, blue] = colour.0;
            let last = &mut recent
                [usize::from(red.wrapping_mul(7) ^ green.wrapping_mul(3) ^ blue.wrapping_mul(5))];
            if colour != last.0 {
                let smeared = is_jpeg.then(|| palette.smeared_tone(colour)).flatten();
                *last = (colour, smeared.or_else(|| palette.tone(colour)));
            }
            tones.push(last.1.unwrap_or(0));
            last.1.is_none()
        });
        // JPEG keeps colour at half the resolution, so the rim of a mark is nearly grey.
        for [row, col] in paint.grown(2).without(&paint).pixels() {
            paint.fill(row, col..col + 1, palette.is_faded(Colour(pixels[row * cols + col])));
        }
        // Many shades are a soft picture, enlarged.
        if let shades @ ([_] | [_, _] | [_, _, _]) = &palette.shades[..] {
            let shaded = Mask::from_fn(size, |[row, col]| {
                shades.contains(&Colour(pixels[row * cols + col]))
            });
            paint = paint.or(&shaded.inverse().grown(1).inverse().grown(1));
        }
        let toned = |range: std::ops::RangeInclusive<u8>| {
            Mask::from_fn(size, |[row, col]| range.contains(&tones[row * cols + col]))
                .without(&paint)
        };
        let (firm, murky) = (toned(128..=255), toned(80..=175));
        let mut figure = firm;
        if murky.count() > 0 {
            figure = lines::with_faint_lines(&figure, &tones, &paint).unwrap_or(figure);
            figure = lines::mended(&figure).map_or(figure, |it| it.without(&paint));
        }
        let colour = |[row, col]: Pixel| Colour(pixels[row * cols + col]);
        let pale_route = lines::pale_route(&figure, &paint, palette.ground, colour);
        if let Some(route) = &pale_route {
            figure = figure.without(route);
        }
        if let Some(posts) = lines::posts(&figure, &paint, colour) {
            (figure, paint) = (figure.or(&posts), paint.without(&posts));
        }
        figure = lines::with_posts(&figure).map_or(figure, |it| it.without(&paint));
        let rubbed_out = pale_route.map(|it| it.grown(1).without(&figure).without(&paint));
        for [row, col] in rubbed_out.iter().flat_map(Mask::pixels) {
            image[(col as u32, row as u32)].0 = palette.ground.0;
        }
        let ground = Layer { colour: palette.ground, mask: figure.or(&paint).inverse() };
        let mut pair = [ground, Layer { colour: palette.figure, mask: figure }];
        pair.sort_by_key(|layer| layer.colour.lightness());
        let [dark, light] = pair;
        Self {
            image,
            palette,
            region: paint.whole(),
            dark,
            light,
            paint,
            murky,
            is_jpeg,
            is_shaded: false,
            is_veiled: false,
            tiles: None,
            is_plot: false,
            floor: None,
            clutter: None,
        }
    }

    /// The colour of the walls, if they passed for paint beside a brighter route: they run round it,
    /// and it is one line with no outer wall.
    fn painted_walls(&self) -> Option<Colour> {
        let paint = &self.paint;
        let bounds = squared(paint, paint.bounds()?);
        let is_maze = paint.edge_share(bounds) >= 0.75 && paint.runs(bounds).per_line >= 1.5;
        let figure = if self.dark.colour == self.palette.figure { &self.dark } else { &self.light };
        let line = is_maze.then(|| figure.mask.widest(Touch::Corners))??;
        let inner = self.commonest(&paint.within(bounds.shrunk(bounds.shortest() / 8)))?;
        let outer = self.commonest(&paint.without(&paint.within(bounds.shrunk(2))))?;
        (bounds.shrunk(2).covers(line.bounds)
            && line.area * 4 >= figure.mask.count_in(bounds) * 3
            && figure.mask.edge_share(line.bounds) < 0.6
            && inner.is_like(outer))
        .then_some(inner)
    }

    pub(super) fn colour_at(&self, at: Pixel) -> Colour {
        Colour::at(&self.image, self.in_picture(at))
    }

    /// The commonest colour in a sample of `mask`, unless it is empty.
    pub(super) fn commonest(&self, mask: &Mask) -> Option<Colour> {
        let sample = mask.pixels().step_by(mask.count() / 100 + 1).map(|at| self.colour_at(at));
        Colour::commonest(&sample.collect::<Vec<_>>())
    }

    /// Where a pixel of the masks is in the whole picture.
    pub(super) fn in_picture(&self, at: Pixel) -> Pixel {
        [0, 1].map(|axis| at[axis] + self.region.start[axis])
    }

    /// The pixel of the masks that is nearest to one of the whole picture.
    pub(super) fn in_masks(&self, at: Pixel) -> Pixel {
        let Rect { start, end } = self.region;
        [0, 1].map(|axis| at[axis].clamp(start[axis], end[axis] - 1) - start[axis])
    }

    pub(super) fn picture(&self) -> Rect {
        Rect::of(&self.image)
    }

    pub(super) fn crop(&mut self, rect: Rect) {
        self.region = Rect { start: self.in_picture(rect.start), end: self.in_picture(rect.end) };
        for mask in [&mut self.dark.mask, &mut self.light.mask, &mut self.paint, &mut self.murky] {
            *mask = mask.cropped(rect);
        }
    }

    /// The width of the narrower main colour's strokes, with any paint beside them.
    pub(super) fn stroke(&self) -> usize {
        let width = |it: &Layer| it.mask.or(&self.paint).runs(it.mask.whole()).width;
        width(&self.dark).min(width(&self.light))
    }

    /// A JPEG leaves slivers of other colours where two strong ones meet.
    fn absorb_fringes(&mut self) {
        if self.paint.count() == 0 || self.murky.count() == 0 || self.stroke() < 6 {
            return;
        }
        let patches = self.paint.inverse().grown(1).inverse().grown(3);
        let between = self.dark.mask.grown(2).and(&self.light.mask.grown(2));
        let fringe = self.paint.and(&between).without(&patches);
        let middle = (self.dark.colour.lightness() + self.light.colour.lightness()) / 2;
        for at @ [row, col] in fringe.pixels() {
            let layer = if self.colour_at(at).lightness() < middle {
                &mut self.dark
            } else {
                &mut self.light
            };
            layer.mask.fill(row, col..col + 1, true);
        }
        self.paint = self.paint.without(&fringe);
    }
}

fn blank() -> Error {
    Error::no_maze("the picture is blank")
}
