//! The marks of rules, and the captions of levels.

use std::collections::{BTreeMap, BTreeSet};

use maze_core::{Direction, Pos};

use super::{
    painter::Painter,
    surface::{Pen, Point, Surface},
};
use crate::Scene;

/// Marks differ in outline as well as hue, for a grey printer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Badge {
    OneWay(Direction),
    Portal,
    Up,
    Down,
    Door,
    Key,
    Star,
}

impl Badge {
    /// Its filled outlines, each with the width of the pen that rounds it, in cells.
    #[rustfmt::skip]
    fn parts(self) -> Vec<(f64, Vec<Point>)> {
        let stair = |down: f64| {
            let corners = [[0.0, 0.4], [-0.38, -0.02], [-0.21, -0.02], [-0.21, -0.32], [0.21, -0.32], [0.21, -0.02], [0.38, -0.02]];
            vec![(0.07, corners.map(|[x, y]| [x, y * down]).into())]
        };
        match self {
            Self::OneWay(way) => {
                let (down, right) = (way.delta().0 as f64, way.delta().1 as f64);
                let corners = [[0.26, 0.0], [-0.2, 0.24], [-0.08, 0.0], [-0.2, -0.24]];
                vec![(0.05, corners.map(|[on, off]| [on * right - off * down, on * down + off * right]).into())]
            }
            Self::Portal => vec![(0.56, vec![[0.0, -0.13], [0.0, 0.13]])],
            Self::Up => stair(-1.0),
            Self::Down => stair(1.0),
            Self::Door => vec![(0.12, vec![[-0.36, -0.36], [0.36, -0.36], [0.36, 0.36], [-0.36, 0.36]])],
            Self::Key => vec![
                (0.56, vec![[-0.12, -0.12]]),
                (0.11, vec![[0.0, 0.0], [0.36, 0.36], [0.27, 0.27], [0.16, 0.38], [0.27, 0.27]]),
            ],
            Self::Star => vec![(0.06, vec![
                [0.0, -0.33], [0.09, -0.1], [0.33, -0.09], [0.14, 0.07], [0.2, 0.3],
                [0.0, 0.17], [-0.2, 0.3], [-0.14, 0.07], [-0.33, -0.09], [-0.09, -0.1],
            ])],
        }
    }
}

/// Each mark, with its cell, which of the hues it has, and its label.
fn badges(scene: &Scene) -> Vec<(Pos, Badge, usize, String)> {
    let rules = scene.grid.rules();
    let mut all = Vec::new();
    all.extend(rules.one_way.iter().map(|(&at, &way)| (at, Badge::OneWay(way), 0, String::new())));
    all.extend(rules.collect.iter().map(|&at| (at, Badge::Star, 1, String::new())));
    for (nth, set) in rules.portals.iter().enumerate() {
        all.extend(set.iter().map(|&at| (at, Badge::Portal, nth + 2, (nth + 1).to_string())));
    }
    for (&at, &letter) in &rules.keys {
        let badge = if letter.is_ascii_lowercase() { Badge::Key } else { Badge::Door };
        all.push((at, badge, letter as usize % 32 - 1, letter.into()));
    }
    // Both ends of a stair have the same letter.
    for (&at, letter) in rules.stairs.iter().zip(('A'..='Z').cycle()) {
        all.push((at, Badge::Up, 0, letter.into()));
        all.push((scene.grid.upstairs(at), Badge::Down, 1, letter.into()));
    }
    all
}

impl Painter<'_> {
    pub(super) fn badges(&self, scene: &Scene, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let all = badges(scene);
        // Marks that share a cell, with each other or with an end, shrink into its corners.
        let ends = if all.is_empty() { Vec::new() } else { scene.ends() };
        let (mut taken, mut shared) = (BTreeSet::new(), BTreeMap::new());
        for &at in all.iter().map(|badge| &badge.0).chain(&ends) {
            shared.extend((!taken.insert(at)).then_some((at, 0)));
        }
        let (mut groups, mut labels) = (BTreeMap::<_, Vec<Point>>::new(), [Vec::new(), Vec::new()]);
        let size = |is_small: bool| layout.pitch * if is_small { 0.6 } else { 1.0 };
        for (at, badge, hue, label) in &all {
            let [x, y] = layout.centre(*at);
            let corner = shared.get_mut(at).map(|next| std::mem::replace(next, *next + 1));
            let shift = corner.map_or([0.0; 2], |nth| {
                [[1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [-1.0, -1.0]][nth % 4]
            });
            let centre = [x + shift[0] * layout.pitch * 0.22, y + shift[1] * layout.pitch * 0.22];
            let is_small = corner.is_some();
            groups.entry((*badge, hue % palette.hues.len(), is_small)).or_default().push(centre);
            let inset = if *badge == Badge::Key { 0.12 * size(is_small) } else { 0.0 };
            labels[usize::from(is_small)]
                .extend((!label.is_empty()).then_some((centre.map(|it| it - inset), &**label)));
        }
        for ((badge, hue, is_small), centres) in groups {
            let (size, colour) = (size(is_small), palette.hues[hue]);
            for (width, corners) in badge.parts() {
                let around = |&[x, y]: &Point| {
                    let closed = corners.iter().chain(corners.first());
                    closed
                        .map(|[right, down]| [x + right * size, y + down * size])
                        .collect::<Vec<_>>()
                };
                surface.polygons(colour, centres.iter().map(around).filter(|_| corners.len() > 2));
                surface.lines(Pen::new(colour, width * size), centres.iter().map(around));
            }
        }
        for (labels, is_small) in labels.iter().zip([false, true]) {
            if !labels.is_empty() && size(is_small) >= 10.0 {
                surface.labels(palette.paper, size(is_small) * 0.33, labels);
            }
        }
    }

    /// The number of each level, and what its stairs mean.
    pub(super) fn captions(&self, scene: &Scene, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let (levels, height) = (scene.grid.levels(), layout.plan.lettering() * layout.pitch);
        for level in (0..levels).filter(|_| levels > 1) {
            let ([x, y], name) =
                (layout.point(layout.plan.caption(level)), format!("LEVEL {level}"));
            surface.labels(palette.ink, height, &[([x, y], &name)]);
            let stairs = [(level + 1 < levels, "▲ UP", 0, 1.0), (level > 0, "▼ DOWN", 1, -1.0)];
            for (_, text, hue, side) in stairs.into_iter().filter(|stair| stair.0) {
                let at = [x + side * height * 6.5, y];
                surface.labels(palette.hues[hue], height * 0.7, &[(at, text)]);
            }
        }
    }
}
