//! What each arc of the graph stands for on the map.

use super::path::Path;
use crate::{Moves, algorithms::point::Point, memory::Grow};

/// Names the cells between the two ends of an arc.
pub(super) type Link = u32;

/// The canonical way across open ground, from the lesser end.
pub(super) const DIRECT: Link = 0;

pub(super) struct Links {
    moves: Moves,
    shapes: Vec<Shape>,
    corners: Vec<Point>,
}

/// Each is described from its lesser end, so one link serves both ways.
#[derive(Clone, Copy)]
enum Shape {
    Direct,
    Joined { middle: Point, halves: [Link; 2] },
    Spelled { first: u32, count: u32 },
}

impl Links {
    pub(super) fn new(moves: Moves) -> Self {
        Self { moves, shapes: vec![Shape::Direct], corners: Vec::new() }
    }

    /// The link between the far ends of two links that meet at `middle`.
    pub(super) fn join(&mut self, middle: Point, mut halves: [(Point, Link); 2]) -> Link {
        halves.sort_unstable();
        self.shapes.push_or_bail(Shape::Joined { middle, halves: halves.map(|(_, link)| link) });
        self.shapes.len() as Link - 1
    }

    /// Stores the turning points of `link`, so that following it is one copy. Returns how many
    /// points all such links now hold.
    pub(super) fn spell_out(&mut self, ends: [Point; 2], link: Link) -> usize {
        if let Shape::Joined { .. } = self.shapes[link as usize] {
            let (from, to) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
            let mut path = Path { corners: vec![from] };
            self.follow(&mut path, &mut vec![(to, link)]);
            let (first, count) = (self.corners.len() as u32, path.corners.len() as u32);
            self.corners.extend_or_bail(path.corners);
            self.shapes[link as usize] = Shape::Spelled { first, count };
        }
        self.corners.len()
    }

    /// Extends `path` along the links in `stack`, last first. Each comes with its far end.
    pub(super) fn follow(&self, path: &mut Path, stack: &mut Vec<(Point, Link)>) {
        while let Some((to, link)) = stack.pop() {
            let from = path.end();
            match self.shapes[link as usize] {
                Shape::Direct => path.cross(to, from.min(to), self.moves),
                Shape::Joined { middle, halves } => {
                    let near = usize::from(from > to);
                    stack.extend_or_bail([(to, halves[1 - near]), (middle, halves[near])]);
                }
                Shape::Spelled { first, count } => {
                    let corners = self.corners[first as usize..][..count as usize].iter();
                    if from < to { path.append(corners) } else { path.append(corners.rev()) }
                }
            }
        }
    }
}
