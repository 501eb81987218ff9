//! Cuts away the page, the frame or the axes round a drawing.

use super::{
    blobs::{Blob, Touch},
    layers::{Layer, Layers},
    mask::Mask,
    outline::squared,
    palette::Palette,
    rect::Rect,
    refuse,
};
use crate::Error;

impl Layers {
    /// Plots side by side, on a page whose colour they do not use.
    pub(super) fn refuse_two_plots(&self) -> Result<(), Error> {
        let is_page = |it: &&Mask| it.edge_share(it.whole()) >= 0.9;
        let page = [&self.light.mask, &self.dark.mask, &self.paint].into_iter().find(is_page);
        let Some(drawing) = page.filter(|_| self.paint.count() > 0).map(Mask::inverse) else {
            return Ok(());
        };
        let is_plot = |it: &Blob| {
            it.bounds.area() * 16 >= drawing.whole().area()
                && drawing.share(squared(&drawing, it.bounds)) >= 0.85
                && [&self.dark.mask, &self.light.mask]
                    .iter()
                    .any(|mask| mask.runs(it.bounds).per_line >= 1.5)
        };
        // The rooms of one maze have only a wall between them.
        let plots: Vec<Rect> =
            drawing.blobs(Touch::Sides).filter(is_plot).map(|it| it.bounds).collect();
        match plots[..] {
            [a, b, ..] if a.grown(a.shortest() / 25 + 3).overlap(b).area() == 0 => {
                Err(refuse::several())
            }
            _ => Ok(()),
        }
    }

    /// The colours and the place of a maze on a page, whose own colour it does not use.
    pub(super) fn without_page(&self) -> Option<(Palette, Rect)> {
        let is_page = |it: &&Layer| it.mask.edge_share(it.mask.whole()) >= 0.99;
        let is_ground = |it: &&Layer| it.colour == self.palette.ground;
        let main = [&self.dark, &self.light];
        let page = main.into_iter().find(is_page).or_else(|| main.into_iter().find(is_ground))?;
        let drawing = page.mask.inverse();
        let inside = squared(&drawing, drawing.widest(Touch::Sides)?.bounds);
        let is_scrap = drawing.count_in(inside) * 3 < drawing.count();
        if is_scrap || page.mask.share(inside) > 0.02 {
            return None;
        }
        let place = Rect { start: self.in_picture(inside.start), end: self.in_picture(inside.end) };
        let palette = Palette::within(&self.image, place, &[])?;
        // Beside the page, the drawing's own two colours may have passed for one.
        let has_two_colours = || {
            let sample = || inside.pixels().step_by((inside.area() / 1000) | 1);
            let drawn = sample().filter(|at| self.colour_at(*at).is_like(palette.figure));
            drawn.count() * 7 > sample().count() && !palette.figure.is_like(page.colour)
        };
        (self.paint.share(inside) >= 0.15 || has_two_colours()).then_some((palette, place))
    }

    /// Cuts away what is left of a frame at the edge of a drawing that was cut from its page.
    pub(super) fn peel(&mut self) {
        let (light, whole) = (&self.light.mask, self.paint.whole());
        // Deeper than half a stroke, it would be the outer wall.
        let deepest = (3 + whole.shortest() / 400).min(whole.shortest() / 4).min(self.stroke() / 2);
        let [top, bottom, left, right] = [0, 1, 2, 3].map(|side| {
            let share = |depth: usize| light.share(whole.shrunk(depth).sides()[side]);
            (1..=deepest)
                .rfind(|&depth| (share(depth - 1) - share(deepest)).abs() > 0.4)
                .unwrap_or(0)
        });
        self.crop(Rect::new(top..light.rows - bottom, left..light.cols - right));
    }

    /// Cuts away a page, or a window's title bar, in a third colour.
    pub(super) fn cut_page(&mut self) {
        if self.paint.whole().sides().iter().all(|side| self.paint.share(*side) < 0.9) {
            return;
        }
        let drawing = self.paint.inverse();
        if let Some(main) = drawing.widest(Touch::Sides) {
            self.crop(squared(&drawing, main.bounds));
        }
    }

    /// Cuts to the inside of the hairline that a plot's axes draw round a map of tiles, since it
    /// closes the gaps and hides which colour the outer wall is.
    pub(super) fn cut_axes(&mut self) {
        let ink = &self.dark.mask;
        let Some(main) = ink.widest(Touch::Corners).filter(|_| ink.edge_share(ink.whole()) < 0.5)
        else {
            return;
        };
        let frame = squared(ink, main.bounds);
        // A resized hairline is faint in places, and has a ragged outer edge.
        let line = ink.or(&self.murky);
        let is_closed = |depth: &usize| line.edge_share(frame.shrunk(*depth)) == 1.0;
        let ragged = usize::from(frame.shortest() > 8 && !is_closed(&0) && is_closed(&1));
        let depth = ragged + (ragged..frame.shortest() / 8).take_while(is_closed).count();
        let inside = frame.shrunk(depth);
        let holds_map = ink.count_in(frame) * 2 > ink.count() && ink.share(inside) > 0.05;
        // The outer wall of a dungeon is also thin beside its rock.
        let is_hairline = (1..=2 + frame.shortest() / 400).contains(&depth);
        if is_hairline && holds_map && depth * 3 <= ink.runs(inside).width {
            self.crop(inside);
            self.peel();
        }
    }
}
