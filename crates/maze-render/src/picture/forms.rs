//! The floors of shapes and graphs, and the arrows at a maze's doors.

use std::collections::BTreeMap;

use maze_core::{Edge, EdgeList, Pos};

use super::{
    painter::{Painter, SYMBOL_PITCH},
    surface::{Pen, Point, Surface},
};
use crate::{Scene, palette::Colour};

/// The radius of a node, in cells.
const NODE: f64 = 0.52;
const NAME_LETTERS: usize = 16;

impl Painter<'_> {
    /// The open cells that have a colour, by that colour.
    fn tinted(&self, scene: &Scene) -> BTreeMap<Colour, Vec<Pos>> {
        let mut cells = BTreeMap::<Colour, Vec<Pos>>::new();
        for at in scene.grid.open_cells().ones() {
            self.shading.floor(scene, at).inspect(|&tint| cells.entry(tint).or_default().push(at));
        }
        cells
    }

    pub(super) fn shape(&self, scene: &Scene, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let placed = |line: &[Point]| Vec::from_iter(line.iter().map(|&at| layout.point(at)));
        for (tint, cells) in self.tinted(scene) {
            surface.polygons(tint, cells.into_iter().map(|at| placed(&layout.plan.outline(at))));
        }
        // Walls as wide as their cells would hide all else.
        let opacity = (layout.pitch / 4.0).clamp(0.25, 1.0);
        let pen = Pen { colour: palette.wall, width: layout.wall, opacity };
        surface.lines(pen, self.walls.iter().map(|wall| placed(wall)));
    }

    pub(super) fn graph(&self, scene: &Scene, graph: &EdgeList, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let (radius, width) = (layout.pitch * NODE, (layout.pitch * 0.06).max(1.0));
        let lines = graph.edges.iter().map(|edge| self.ends_of(scene, edge));
        let pen = Pen::new(palette.wall.mix(palette.paper, 0.35), width);
        surface.lines(pen, lines.clone());
        let heads = lines.filter(|_| graph.is_directed);
        surface.lines(
            pen,
            heads.filter_map(|[from, to]| barbs(from, to, radius + width, radius * 0.8)),
        );
        let centres =
            |cells: Vec<Pos>| Vec::from_iter(cells.into_iter().map(|at| layout.centre(at)));
        let nodes = centres(scene.grid.positions().collect());
        surface.dots(palette.wall, radius + width, &nodes);
        surface.dots(palette.paper, radius, &nodes);
        for (tint, cells) in self.tinted(scene) {
            surface.dots(tint, radius, &centres(cells));
        }
    }

    fn ends_of(&self, scene: &Scene, edge: &Edge) -> [Point; 2] {
        [edge.from, edge.to].map(|end| self.layout.centre(scene.grid.numbered(end)))
    }

    /// The name of each node of a graph and the weight on each edge, where they can be read.
    pub(super) fn names(&self, scene: &Scene, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let Some(graph) = layout.plan.graph().filter(|_| layout.pitch >= SYMBOL_PITCH) else {
            return;
        };
        // A name lies on the side of its node that fewer edges leave by.
        let mut leaning = vec![0.0; graph.centres.len()];
        for edge in &graph.edges {
            let [from, to] = self.ends_of(scene, edge);
            let down = (to[1] - from[1]) / distance(from, to).max(1.0);
            leaning[edge.from as usize] += down;
            leaning[edge.to as usize] -= down;
        }
        let names = scene.grid.positions().map(|at| {
            let ([x, y], name) = (layout.centre(at), scene.grid.place(at).to_string());
            let mut short = String::from_iter(name.chars().take(NAME_LETTERS));
            short += if short.len() < name.len() { ".." } else { "" };
            let is_above = leaning[scene.grid.number(at) as usize] > 0.0;
            ([x, y + layout.pitch * if is_above { -1.0 } else { 1.0 }], short)
        });
        // Off centre, so that the weights of two opposite arcs lie apart.
        let along = if graph.is_directed { 0.4 } else { 0.5 };
        let weighted = if graph.is_weighted() { &graph.edges[..] } else { &[] };
        let weights = weighted.iter().filter(|edge| edge.from != edge.to).map(|edge| {
            let [from, to] = self.ends_of(scene, edge);
            (
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * along),
                edge.weight.to_string(),
            )
        });
        let (texts, height) =
            (Vec::from_iter(names.chain(weights)), (layout.pitch * 0.32).max(6.0));
        let grounds = texts.iter().map(|([x, y], text)| {
            let half = (text.chars().count() as f64 - 1.0) * height * 0.42;
            [[x - half, *y], [x + half, *y]]
        });
        surface.lines(Pen::new(palette.paper, height * 1.6), grounds);
        surface.labels(
            palette.ink,
            height,
            &Vec::from_iter(texts.iter().map(|(at, text)| (*at, &**text))),
        );
    }

    /// An arrow into the door of the start, and one out of that of each goal.
    pub(super) fn doors(&self, scene: &Scene, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let Some(query) = &scene.query else { return };
        for (ends, colour, reach) in [
            (&[query.start][..], palette.start, [2.9, 1.2]),
            (&query.goals, palette.goal, [1.2, 2.9]),
        ] {
            let arrows = ends.iter().filter_map(|&at| {
                let (centre, door) = (layout.centre(at), layout.point(layout.plan.doorway(at)?));
                let [from, to] = reach
                    .map(|far| [0, 1].map(|axis| centre[axis] + (door[axis] - centre[axis]) * far));
                Some([vec![from, to], barbs(from, to, 0.0, layout.pitch * 0.3)?.into()])
            });
            let arrows = Vec::from_iter(arrows.flatten());
            if !arrows.is_empty() {
                surface.lines(Pen::new(colour, (layout.pitch * 0.14).max(1.0)), arrows);
            }
        }
    }

    /// A dotted line for each jump through a portal.
    pub(super) fn jumps(&self, jumps: &[[Point; 2]], width: f64, surface: &mut impl Surface) {
        let dots = jumps.iter().flat_map(|jump| {
            let [from, to] = jump.map(|end| self.layout.point(end));
            let count = (distance(from, to) / (2.0 * width)).ceil();
            let dot = move |nth| {
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(nth) / count)
            };
            (1..count as u32).map(dot)
        });
        surface.dots(self.palette.route, width * 0.35, &Vec::from_iter(dots));
    }
}

fn distance([x, y]: Point, [left, top]: Point) -> f64 {
    ((x - left) * (x - left) + (y - top) * (y - top)).sqrt()
}

/// The head of an arrow, whose tip stops `short` of `to`.
fn barbs(from: Point, to: Point, short: f64, size: f64) -> Option<[Point; 3]> {
    let length = Some(distance(from, to)).filter(|&length| length > short)?;
    let [right, down] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
    let corners = [(short + size, 0.7 * size), (short, 0.0), (short + size, -0.7 * size)];
    Some(
        corners.map(|(back, off)| {
            [to[0] - back * right - off * down, to[1] - back * down + off * right]
        }),
    )
}
