//! What colour each cell is, and which number it shows.

use maze_core::{Direction, Pos};

use crate::{
    Scene,
    palette::{Colour, Palette},
    scene::Mark,
};

pub(super) struct Shading {
    palette: Palette,
    /// The least and the greatest weight.
    weights: [f64; 2],
    farthest: f64,
}

impl Shading {
    pub(super) fn new(scene: &Scene, palette: Palette) -> Self {
        let grid = scene.grid;
        let open = || grid.open_cells().ones();
        let mut weights = [f64::INFINITY, 0.0];
        if grid.is_weighted() {
            for weight in open().map(|at| grid.weight(at).to_f64()) {
                weights = [weights[0].min(weight), weights[1].max(weight)];
            }
        }
        let farthest = scene.heat.and_then(|heat| open().filter_map(|at| heat.get(at)).max());
        Self { palette, weights, farthest: farthest.map_or(0.0, |cost| cost.to_f64()) }
    }

    /// The colour of an open cell, unless it is bare paper.
    pub(super) fn floor(&self, scene: &Scene, at: Pos) -> Option<Colour> {
        let palette = &self.palette;
        let marked = match (scene.mark(at), distance(scene, at)) {
            (_, Some(far)) => return Some(palette.heat(far / self.farthest.max(1e-6))),
            (Mark::Unseen, _) => None,
            (Mark::Frontier, _) => return Some(palette.frontier),
            (Mark::Visited | Mark::Stacked, _) => Some(palette.visited),
            (Mark::Abandoned, _) => Some(palette.abandoned),
        };
        let [least, most] = self.weights;
        if least >= most || scene.heat.is_some() {
            return marked;
        }
        let share = (scene.grid.weight(at).to_f64() - least) / (most - least);
        let share = (share * 8.0).ceil() / 8.0;
        Some(match marked {
            None => palette.paper.mix(palette.terrain, share * 0.8),
            Some(marked) => marked.mix(palette.wall, share * 0.3),
        })
    }

    /// `floor` darkened by the cell's thin walls, for when they are too small to draw.
    pub(super) fn walled(&self, scene: &Scene, at: Pos, floor: Option<Colour>) -> Colour {
        let walled = |side: &Direction| scene.grid.has_wall(at, *side);
        let walls = [Direction::Right, Direction::Down].into_iter().filter(walled).count();
        floor.unwrap_or(self.palette.paper).mix(self.palette.wall, walls as f64 * 0.3)
    }
}

/// A cell's distance where the heat map shows it.
fn distance(scene: &Scene, at: Pos) -> Option<f64> {
    let heat = scene.heat?;
    let is_hidden = scene.has_search() && matches!(scene.mark(at), Mark::Unseen | Mark::Frontier);
    heat.get(at).filter(|_| !is_hidden).map(|cost| cost.to_f64())
}

/// What is written in an open cell: its distance on a heat map, or else its weight.
pub(super) fn number(scene: &Scene, at: Pos) -> Option<String> {
    match scene.heat {
        Some(_) => distance(scene, at).map(|far| ((far * 10.0).round() / 10.0).to_string()),
        None => scene.grid.is_weighted().then(|| scene.grid.weight(at).to_string()),
    }
}
