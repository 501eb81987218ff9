//! All that a picture shows, before any grid is proposed.

use image::RgbImage;

use super::{
    bitmap::is_plain,
    colour::{Colour, Hue},
    inks::{Inks, Spot},
    mask::Mask,
    outline::Outline,
    palette::Palette,
    polarity::is_light_wall,
    rect::Rect,
    sheet::Sheet,
};
use crate::{Choice, Endpoint, Error, ReadOptions};

/// Each stroke of a picture that is studied costs time and memory.
const MAX_STROKES: usize = 1 << 23;

pub(super) struct Evidence {
    pub(super) sheet: Sheet,
    pub(super) palette: Palette,
    pub(super) walls: Mask,
    /// Third colours, which are open, but may hide a wall.
    pub(super) paint: Mask,
    pub(super) spots: Vec<Spot>,
    /// The share of the pixels that are soft edges.
    pub(super) blur: f64,
    /// It has a few colours, no soft edges and no loss.
    pub(super) is_flat: bool,
    /// Its pixels are plainly its cells.
    pub(super) is_plain: bool,
    pub(super) outline: Option<Outline>,
    /// The usual width of a corridor.
    pub(super) corridor: usize,
    /// Which colour was taken for wall, in words, unless a flag says.
    pub(super) polarity: Option<String>,
    /// Flags describe it, so it is meant as a maze.
    pub(super) is_vouched: bool,
}

impl Evidence {
    pub(super) fn gather(
        image: RgbImage,
        is_lossy: bool,
        options: &ReadOptions,
    ) -> Result<Self, Error> {
        let (sheet, image) = Sheet::cut(image, options)?;
        let palette = Palette::of(&image, options)?;
        let inks = Inks::of(&image, &palette);
        let is_vouched =
            options.tile.is_some() || options.names_terrain() || options.names_endpoints();
        if !palette.has_few && !is_vouched && inks.blur + inks.paint.share(inks.paint.whole()) > 0.6
        {
            return Err(Error::no_maze("the picture has no two main colours"));
        }
        let (walls, polarity) = walls(&palette, &inks, sheet, options)?;
        let Inks { paint, spots, blur, .. } = inks;
        let is_flat = palette.has_few && blur == 0.0 && !is_lossy;
        let floor = walls.inverse();
        let is_plain = blur == 0.0 && is_plain(&floor.to_bits()?);
        let is_whole = is_plain || options.tile.is_some();
        if !is_whole && walls.count_runs() > MAX_STROKES {
            let limit = Error::limit("the picture is past the limit of 2^23 strokes");
            return Err(limit.offer(Choice::any("tile")));
        }
        // A box among the obstacles of a map is no outer wall, as the marks outside it show.
        let holds_marks = |outline: &Outline| {
            outline.is_intricate || !is_flat || spots.iter().all(|spot| outline.inside.has(spot.at))
        };
        let outline = (!is_whole).then(|| Outline::find(&walls)).flatten().filter(holds_marks);
        let corridor =
            floor.stroke(outline.as_ref().map_or(walls.whole(), |outline| outline.bounds));
        Ok(Self {
            sheet,
            palette,
            walls,
            paint,
            spots,
            blur,
            is_flat,
            is_plain,
            outline,
            corridor,
            polarity,
            is_vouched,
        })
    }

    /// The rectangle that the maze fills.
    pub(super) fn bounds(&self) -> Rect {
        self.outline.as_ref().map_or(self.walls.whole(), |outline| outline.bounds)
    }

    pub(super) fn is_inside(&self, at: [usize; 2]) -> bool {
        self.outline.as_ref().is_none_or(|outline| outline.inside.has(at))
    }

    /// Whether a mark is a single pixel of a flat picture, which shows that every pixel is meant.
    pub(super) fn is_pixel_exact(&self) -> bool {
        self.is_flat && self.spots.iter().any(|spot| spot.bounds.area() == 1)
    }

    /// Whether nothing but its having two colours suggests a maze, and one of them is a hue.
    pub(super) fn is_emblem(&self) -> bool {
        let has_hue =
            [self.palette.ground, self.palette.ink].iter().any(|main| main.hue() != Hue::Grey);
        // A small picture is as likely a map.
        let is_large = self.walls.whole().longest() > 64;
        is_large && self.outline.is_none() && self.spots.is_empty() && has_hue
    }
}

/// The pixels that flags make wall, or else that are wall by their shape.
fn walls(
    palette: &Palette,
    inks: &Inks,
    sheet: Sheet,
    options: &ReadOptions,
) -> Result<(Mask, Option<String>), Error> {
    let ground = inks.ink.or(&inks.paint).or(&inks.painted_walls).inverse();
    let (masks, colours) = ([&ground, &inks.ink], [palette.ground, palette.ink]);
    let mut assumed = None;
    let is_wall = match palette.stated {
        [Some(ground), ink] => [ground, ink.unwrap_or(!ground)],
        [None, Some(ink)] => [!ink, ink],
        [None, None] => {
            let dark = usize::from(palette.ink.lightness() <= palette.ground.lightness());
            // An endpoint stands on the floor.
            let ends = options.start.iter().chain(&options.goals);
            let pixels = Vec::from_iter(ends.filter_map(|end| match end {
                Endpoint::At(at) => sheet.studied(*at),
                _ => None,
            }));
            let is_floor =
                |main: usize| pixels.len() > 1 && pixels.iter().all(|&at| masks[main].has(at));
            let wall = is_light_wall(masks[dark], masks[1 - dark], inks)
                .filter(|_| !palette.ground.is_like(palette.ink))
                .map(|is_light| dark ^ usize::from(is_light))
                .or_else(|| [0, 1].into_iter().find(|wall| is_floor(1 - wall)))
                .ok_or_else(|| either_wall([colours[dark], colours[1 - dark]], palette.has_few))?;
            assumed = Some(format!("{} is wall and {} is open", colours[wall], colours[1 - wall]));
            [wall == 0, wall == 1]
        }
    };
    let mains = [0, 1].into_iter().filter(|&main| is_wall[main]);
    Ok((mains.fold(inks.painted_walls.clone(), |walls, main| walls.or(masks[main])), assumed))
}

fn either_wall(colours @ [dark, light]: [Colour; 2], has_few: bool) -> Error {
    let [dark, light] = match dark.is_like(light) {
        true if !has_few => return Error::no_maze("the picture is blank"),
        true => colours.map(|colour| format!("{colour:#}")),
        false => colours.map(|colour| colour.to_string()),
    };
    let cause = format!("either {dark} or {light} could be wall");
    Error::question(cause, [dark, light].map(|colour| Choice::of("wall", colour)))
}
