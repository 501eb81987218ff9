//! A second look at the cells of a lattice. Blur and JPEG mix colours pixel by pixel, but keep the
//! mean colour of an area.

use std::collections::BTreeSet;

use maze_core::{Direction, Pos};

use super::{
    colour::{Colour, Hue, dot},
    paint::Mark,
    rect::Rect,
    study::Study,
};
use crate::border;

/// Lightness, blueness and redness.
type Look = [f64; 3];

/// About this many cells show what is usual.
const SAMPLE: usize = 99;
/// How far the palest mark is from every blend of wall and floor.
const PALEST: f64 = 10.0;
/// How far JPEG smears a colour, in pixels.
const SMEAR: usize = 4;

impl Study {
    /// Finds the marks that passed for wall or floor, and reads the thin walls round each again.
    pub(super) fn look_again(&mut self) {
        if !self.board.is_lattice() || !self.paint.route.is_empty() {
            return;
        }
        let swatches @ Swatches { floor, ink, stroke, .. } = Swatches::of(self);
        let pale = swatches.pale_marks();
        self.paint.marks.extend(pale);
        self.paint.marks.sort_by_key(|mark| mark.at);

        let swatches = Swatches { study: self, floor, ink, stroke };
        let cells = swatches.marks().map(|mark| self.board.cell(mark.at));
        let tinted: Vec<Pos> = cells.filter(|&at| swatches.tint(at) >= PALEST).collect();
        let lined = swatches.marks().filter(|_| self.board.grid.is_thin());
        let sides: Vec<_> = lined.flat_map(|mark| swatches.sides(mark)).collect();
        let grid = &mut self.board.grid;
        tinted.into_iter().for_each(|at| grid.set_open(at, true));
        sides.into_iter().for_each(|(at, way, is_wall)| grid.set_wall(at, way, is_wall));
    }
}

struct Swatches<'a> {
    study: &'a Study,
    floor: Look,
    /// From the floor's colour to the wall's.
    ink: Look,
    /// The width of a wall, in pixels.
    stroke: usize,
}

impl<'a> Swatches<'a> {
    fn of(study: &'a Study) -> Self {
        let Study { layers, walls, board, .. } = study;
        let [dark, light] =
            [&layers.dark, &layers.light].map(|it| look(it.colour.0.map(f64::from)));
        let (wall, floor) = if walls.is_light { (light, dark) } else { (dark, light) };
        let rough = Self { study, floor, ink: minus(wall, floor), stroke: layers.stroke() };
        let open = rough.sample().filter(|at| board.grid.is_open(*at));
        let floor = median(open.map(|at| look(rough.middle(at))).collect()).unwrap_or(floor);
        Self { floor, ..rough }
    }

    /// The coloured marks that stand in the maze.
    fn marks(&self) -> impl Iterator<Item = &'a Mark> {
        let Study { paint, inside, board, .. } = self.study;
        // A dark mark in a corner may have swallowed the outer wall.
        let is_in =
            |it: &Mark| inside.has(it.at) || it.bounds.contains(board.middle(board.cell(it.at)));
        paint.marks.iter().filter(move |it| it.hue != Hue::Grey && is_in(it))
    }

    /// The cells that stand well out from all others, if the maze lacks that many ends.
    fn pale_marks(&self) -> Vec<Mark> {
        let Study { board, paint, .. } = self.study;
        let marked: BTreeSet<Pos> = self.marks().map(|it| board.cell(it.at)).collect();
        let missing = 2usize.saturating_sub(marked.len());
        if missing == 0 || border::gaps(&board.grid, &board.gaps).len() == 2 {
            return Vec::new();
        }
        let mut usual: Vec<f64> = self.sample().map(|at| self.tint(at)).collect();
        usual.sort_by(f64::total_cmp);
        let least = PALEST.max(3.0 * usual[usual.len() * 3 / 4]);
        let tints = board.grid.positions().map(|at| (self.tint(at), at));
        let mut tinted: Vec<_> = tints.filter(|it| it.0 >= least * 0.6).take(SAMPLE).collect();
        tinted.sort_by(|a, b| b.0.total_cmp(&a.0));

        let (mut found, mut weakest) = (Vec::new(), f64::INFINITY);
        for (tint, at) in tinted {
            let (hue, bounds) =
                (Colour(self.middle(at).map(|it| it as u8)).hue(), self.area(at, 0.5));
            // A mark tints the cells beside it too, in its own hue.
            let is_known = |it: &Mark| {
                it.bounds.overlap(self.area(at, 0.25)).area() > 0
                    || it.hue == hue && it.bounds.grown(SMEAR).overlap(bounds).area() > 0
            };
            if paint.marks.iter().chain(&found).any(is_known) {
                continue;
            } else if tint < least || hue == Hue::Grey || found.len() == missing {
                return if tint * 2.0 <= weakest { found } else { Vec::new() };
            }
            found.push(Mark { hue, at: board.middle(at), bounds });
            weakest = tint;
        }
        found
    }

    /// How far the middle of a cell is from every blend of wall and floor.
    fn tint(&self, at: Pos) -> f64 {
        let step = minus(look(self.middle(at)), self.floor);
        let is_bare = self.study.walls.mask.share(self.area(at, 0.3)) < 0.1;
        // On bare floor a shade counts too, but for less, since light varies.
        let blended = dot(step, self.ink).powi(2) / dot(self.ink, self.ink);
        (dot(step, step) - blended * if is_bare { 0.8 } else { 1.0 }).max(0.0).sqrt()
    }

    /// The sides of a marked cell that plainly have a wall, or plainly have none.
    fn sides(&self, mark: &Mark) -> Vec<(Pos, Direction, bool)> {
        let at = self.study.board.cell(mark.at);
        // A hairline is too faint to measure, unless the pixels have failed because the mark meets it.
        let is_doubtful = |way: &Direction| {
            let near = self.side(at, *way, self.stroke as f64 / 2.0 + 2.0);
            self.stroke >= SMEAR || mark.bounds.overlap(near).area() > 0
        };
        let ways = Direction::STRAIGHT.into_iter().filter(is_doubtful);
        let shares: Vec<_> =
            ways.filter_map(|way| Some((way, self.wall_share(at, way)?))).collect();
        // Tint that JPEG has lost shifts all sides alike, so another side must differ.
        let verdict = |&(way, share): &(Direction, f64)| match share {
            ..0.2 if self.stroke >= SMEAR && !self.study.layers.is_jpeg => Some((at, way, false)),
            ..0.4 => shares.iter().any(|it| it.1 - share > 0.4).then_some((at, way, false)),
            0.55.. => shares.iter().any(|it| share - it.1 > 0.4).then_some((at, way, true)),
            _ => None,
        };
        shares.iter().filter_map(verdict).collect()
    }

    /// How much of a usual wall there is on a side of a marked cell. The colour about the side is
    /// so much of the mark and so much of a wall, and its tint tells the one from the other.
    fn wall_share(&self, at: Pos, way: Direction) -> Option<f64> {
        let board = &self.study.board;
        let is_plain =
            |at: Pos| board.grid.contains(at) && self.marks().all(|it| board.cell(it.at) != at);
        let paint = minus(look(self.middle(at)), self.floor);
        let unpainted =
            |ink: Look| minus(ink, paint.map(|it| it * dot(ink, paint) / dot(paint, paint)));
        // A mark that is too like the walls is kept out of the measure instead.
        let is_tinted = dot(unpainted(self.ink), self.ink) * 50.0 > dot(self.ink, self.ink);
        let reach = if is_tinted { self.stroke as f64 / 2.0 + 1.0 } else { 0.5 };
        let about = |at: Pos| minus(look(self.mean(self.side(at, way, reach))), self.floor);
        let is_wall =
            |&at: &Pos| is_plain(at) && is_plain(at.step(way)) && board.grid.has_wall(at, way);
        let wall = median(self.sample().filter(is_wall).map(about).collect())?;
        let sign = if is_tinted { unpainted(wall) } else { wall };
        is_plain(at.step(way)).then(|| dot(about(at), sign) / dot(sign, sign))
    }

    fn sample(&self) -> impl Iterator<Item = Pos> + use<> {
        let (rows, cols) = (self.study.board.grid.rows(), self.study.board.grid.cols());
        let cells = (0..rows * cols).step_by((rows * cols / SAMPLE) | 1);
        cells.map(move |at| Pos::new(at / cols, at % cols))
    }

    fn middle(&self, at: Pos) -> [f64; 3] {
        self.mean(self.area(at, 0.15))
    }

    /// The pixels within a `share` of the pitch from the middle of a cell.
    fn area(&self, at: Pos, share: f64) -> Rect {
        let placement = self.study.board.placement;
        self.around(placement.centre(at), placement.pitch.map(|it| it * share))
    }

    /// The pixels within `reach` of the middle stretch of a side.
    fn side(&self, at: Pos, way: Direction, reach: f64) -> Rect {
        let (placement, step) = (self.study.board.placement, <[isize; 2]>::from(way.delta()));
        let (centre, pitch) = (placement.centre(at), placement.pitch);
        let middle = |axis: usize| centre[axis] + step[axis] as f64 * pitch[axis] / 2.0;
        let reach = |axis: usize| match step[axis] {
            0 => pitch[axis] / 5.0,
            _ => reach.min(pitch[axis] / 2.0),
        };
        self.around([0, 1].map(middle), [0, 1].map(reach))
    }

    fn around(&self, middle: [f64; 2], reach: [f64; 2]) -> Rect {
        let span = |axis: usize| {
            let start = (middle[axis] - reach[axis]).round() as usize;
            start..start + (2.0 * reach[axis]).round().max(1.0) as usize
        };
        Rect::new(span(0), span(1)).overlap(self.study.inside.whole())
    }

    /// The mean red, green and blue.
    fn mean(&self, area: Rect) -> [f64; 3] {
        let colours = area.pixels().map(|at| self.study.layers.colour_at(at).0);
        let sum = colours.fold([0.0; 3], |sum, it| [0, 1, 2].map(|c| sum[c] + f64::from(it[c])));
        sum.map(|it| it / area.area().max(1) as f64)
    }
}

/// As [`Colour::look`], without its rounding.
fn look([red, green, blue]: [f64; 3]) -> Look {
    let light = (77.0 * red + 150.0 * green + 29.0 * blue) / 256.0;
    [light, (blue - light) * 3.0 / 8.0, (red - light) * 7.0 / 16.0]
}

fn median(mut looks: Vec<Look>) -> Option<Look> {
    looks.sort_by(|a, b| a[0].total_cmp(&b[0]));
    looks.get(looks.len() / 2).copied()
}

fn minus(a: Look, b: Look) -> Look {
    [0, 1, 2].map(|it| a[it] - b[it])
}
