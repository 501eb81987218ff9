//! The layers of a picture, from the floor up.

use std::collections::{BTreeSet, HashSet};

use maze_core::{Direction, Pos, Route, check::Fault};

use super::{
    layout::{Layout, Look, Room},
    shading::{Shading, number},
    surface::{Pen, Point, Surface},
    walls::thin_walls,
};
use crate::{
    Scene, Trail,
    midline::{Clearance, Midline},
    palette::{DARK, LIGHT, Palette},
    scene::Mark,
};

/// The least pixels to a cell for thin walls, for rings and crosses, and for numbers.
const THIN_WALL_PITCH: f64 = 2.0;
pub(super) const SYMBOL_PITCH: f64 = 14.0;
const NUMBER_PITCH: f64 = 24.0;
/// The width of a distant route's glow, as a share of the picture's.
const GLOW: f64 = 0.006;

/// What stays the same from one frame of a scene to the next.
pub(super) struct Painter<'a> {
    pub(super) layout: Layout<'a>,
    pub(super) palette: Palette,
    pub(super) shading: Shading,
    /// Those of a shape, in the units of its plan.
    pub(super) walls: Vec<Vec<Point>>,
    clearance: Option<Clearance>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(scene: &Scene<'a>, look: &Look, room: Room) -> Self {
        let layout = Layout::new(scene, look, room);
        let palette = if look.dark { DARK } else { LIGHT };
        let palette = if layout.is_distant() { palette.distant() } else { palette };
        Self {
            walls: layout.plan.walls(&scene.ends()),
            layout,
            palette,
            shading: Shading::new(scene, palette),
            clearance: Clearance::of(scene),
        }
    }

    pub(super) fn paint(&self, scene: &Scene, surface: &mut impl Surface) {
        self.backdrop(scene, surface);
        self.floor(scene, surface);
        self.foreground(scene, surface);
    }

    pub(super) fn backdrop(&self, scene: &Scene, surface: &mut impl Surface) {
        if let Some(picture) = &scene.backdrop {
            surface.picture(self.layout.backdrop, picture);
        }
    }

    pub(super) fn foreground(&self, scene: &Scene, surface: &mut impl Surface) {
        let has_numbers =
            self.layout.pitch >= NUMBER_PITCH && (scene.heat.is_some() || scene.grid.is_weighted());
        if self.layout.pitch >= SYMBOL_PITCH && scene.has_search() && !has_numbers {
            self.symbols(scene, surface);
        }
        let centred = self.clearance.as_ref().zip(scene.route.as_ref());
        match centred.and_then(|(clearance, route)| clearance.midline(scene.grid, route)) {
            Some(midline) => self.midline(&midline, surface),
            None => self.line(scene, surface, has_numbers),
        }
        if has_numbers {
            self.numbers(scene, surface);
        }
        self.names(scene, surface);
        self.doors(scene, surface);
        self.markers(scene, surface);
        self.badges(scene, surface);
        self.captions(scene, surface);
        self.misstep(scene, surface);
    }

    /// A cross where an answer breaks a rule: on the thin wall or the edge, or else on the cell.
    fn misstep(&self, scene: &Scene, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let Some((illegal, stray)) = scene.misstep.zip(scene.stray()) else { return };
        let [x, y] = match illegal.fault {
            _ if scene.grid.edges().is_some() && !scene.grid.is_open(stray) => {
                layout.centre(illegal.from)
            }
            Fault::NoEdge if let Some(wall) = layout.plan.between(illegal.from, stray) => {
                layout.point(wall)
            }
            Fault::ThinWall(way) | Fault::OffGrid(way) => {
                let ([x, y], (down, right)) = (layout.centre(illegal.from), way.delta());
                [
                    x + right as f64 * layout.cells.pitch[0] / 2.0,
                    y + down as f64 * layout.cells.pitch[1] / 2.0,
                ]
            }
            _ => layout.centre(stray),
        };
        let arm = layout.marker * 0.8;
        let cross = [arm, -arm].map(|rise| [[x - arm, y - rise], [x + arm, y + rise]]);
        surface.lines(Pen::new(palette.paper, arm), cross);
        surface.lines(Pen::new(palette.fault, arm * 0.55), cross);
    }

    /// The cells and the walls.
    pub(super) fn floor(&self, scene: &Scene, surface: &mut impl Surface) {
        let Self { layout, shading, .. } = self;
        let (grid, cells) = (scene.grid, layout.cells);
        if scene.backdrop.is_some() {
            if scene.has_search() || scene.heat.is_some() || grid.is_weighted() {
                let floor = |at: Pos| shading.floor(scene, at).filter(|_| grid.is_open(at));
                surface.tiles(cells, 0.75, floor);
                // The tint lies over the picture's thin walls, so those are drawn again.
                self.thin_walls(scene, 0, surface, |sides| {
                    sides.iter().all(|&at| grid.is_open(at))
                        && sides.iter().any(|&at| floor(at).is_some())
                });
            }
            return;
        }
        match (layout.plan.graph(), layout.plan.shape()) {
            (Some(graph), _) => self.graph(scene, graph, surface),
            (_, Some(_)) => self.shape(scene, surface),
            _ => (0..grid.levels()).for_each(|level| self.squares(scene, level, surface)),
        }
    }

    fn squares(&self, scene: &Scene, level: usize, surface: &mut impl Surface) {
        let Self { layout, palette, shading, .. } = self;
        let (grid, cells) = (scene.grid, layout.level(level));
        if !grid.is_thin() {
            let [across, down] = cells.count.map(|count| count as f64);
            let corners = [(0.0, 0.0), (across, 0.0), (across, down), (0.0, down), (0.0, 0.0)];
            let frame = corners.map(|(col, row)| cells.point(col, row));
            // An edge that wraps is no wall.
            let colour =
                palette.wall.mix(palette.paper, if grid.rules().wrap { 0.85 } else { 0.0 });
            surface.lines(Pen::new(colour, 2.0), [frame]);
        }
        let too_fine = grid.is_thin() && layout.pitch < THIN_WALL_PITCH;
        let top = grid.level_top(level);
        surface.tiles(cells, 1.0, |Pos { row, col }| {
            let at = Pos::new(top + row, col);
            match grid.is_open(at) {
                false => Some(palette.wall),
                true if too_fine => Some(shading.walled(scene, at, shading.floor(scene, at))),
                true => shading.floor(scene, at),
            }
        });
        let door = |at: Pos| Some([at, at.step(Direction::STRAIGHT[layout.plan.door(at)?])]);
        let doors: BTreeSet<[Pos; 2]> = scene.ends().into_iter().filter_map(door).collect();
        let is_door = |[a, b]: [Pos; 2]| doors.contains(&[a, b]) || doors.contains(&[b, a]);
        self.thin_walls(scene, level, surface, |sides| doors.is_empty() || !is_door(sides));
    }

    fn thin_walls(
        &self,
        scene: &Scene,
        level: usize,
        surface: &mut impl Surface,
        is_wanted: impl Fn([Pos; 2]) -> bool + Copy,
    ) {
        let Self { layout, palette, .. } = self;
        if scene.grid.is_thin() && layout.pitch >= THIN_WALL_PITCH {
            let (cells, top) = (layout.level(level), scene.grid.level_top(level));
            let place = |(col, row): (usize, usize)| cells.point(col as f64, row as f64);
            let walls = thin_walls(scene.grid, top, is_wanted).map(|ends| ends.map(place));
            surface.lines(Pen::new(palette.wall, layout.wall), walls);
        }
    }

    /// A route no wider than a cell is lost in a large maze, so it glows.
    fn halo(&self, trail: &Trail, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        for (colour, share) in [(palette.paper, 2.0 * GLOW), (palette.route, GLOW)] {
            self.stroke(Pen { colour, width: layout.span * share, opacity: 0.6 }, trail, surface);
        }
    }

    fn stroke(&self, pen: Pen, trail: &Trail, surface: &mut impl Surface) {
        let lines = trail.lines.iter();
        surface.lines(pen, lines.map(|line| line.iter().map(|&at| self.layout.point(at))));
    }

    /// A line that leaves the walls on either side in view, unless it would be lost without a glow.
    fn midline(&self, Midline { route, corridor }: &Midline, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let width = (corridor * layout.pitch * 0.45).min(layout.marker).max(1.0);
        let trail = &layout.plan.trail(route.corners());
        if layout.span * GLOW > 3.0 * width {
            self.halo(trail, surface);
        }
        self.stroke(Pen::new(palette.route, width), trail, surface);
    }

    fn symbols(&self, scene: &Scene, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let marked = |mark: Mark| {
            let cells = scene.grid.positions().filter(move |&at| scene.mark(at) == mark);
            cells.map(|at| layout.centre(at))
        };
        let arm = layout.pitch * 0.12;
        let cross =
            |[x, y]: Point| [arm, -arm].map(|rise| [[x - arm, y - rise], [x + arm, y + rise]]);
        let pen = Pen::new(palette.cross, layout.pitch * 0.06);
        surface.lines(pen, marked(Mark::Abandoned).flat_map(cross));
        let frontier: Vec<Point> = marked(Mark::Frontier).collect();
        surface.dots(palette.paper, layout.pitch * 0.22, &frontier);
        surface.dots(palette.frontier, layout.pitch * 0.13, &frontier);
    }

    /// The route or the stack.
    fn line(&self, scene: &Scene, surface: &mut impl Surface, has_numbers: bool) {
        let Self { layout, palette, .. } = self;
        let trail = &layout.plan.trail(scene.line());
        if layout.is_distant() {
            self.halo(trail, surface);
        }
        let share = if has_numbers || layout.plan.graph().is_some() { 0.16 } else { 0.28 };
        let width = (layout.pitch * share).max(layout.pitch.min(4.0)).max(1.0);
        let width = if scene.grid.is_thin() || !self.walls.is_empty() {
            width.min(layout.pitch / 2.0).max(1.0)
        } else {
            width
        };
        if layout.pitch >= SYMBOL_PITCH && !has_numbers && layout.plan.graph().is_none() {
            let casing = Pen::new(palette.paper, width + layout.pitch * 0.1);
            self.stroke(casing, trail, surface);
        }
        // Inside a wide glow, the exact route stands out to whoever zooms in.
        let is_lost = layout.span * GLOW > 5.0 * width;
        let colour = palette.route.mix(palette.ink, if is_lost { 0.6 } else { 0.0 });
        self.stroke(Pen::new(colour, width), trail, surface);
        if !trail.jumps.is_empty() {
            self.jumps(&trail.jumps, width, surface);
        }
    }

    /// Numbers on the line sit in beads, where they can still be read.
    fn numbers(&self, scene: &Scene, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let on_line: HashSet<Pos> = match &scene.route {
            Some(route) => route.cells().collect(),
            None => scene.line().iter().copied().collect(),
        };
        let cells = scene.grid.open_cells().ones();
        let texts: Vec<(Pos, String)> =
            cells.filter_map(|at| Some((at, number(scene, at)?))).collect();
        let longest = texts.iter().map(|(_, text)| text.len()).max().unwrap_or(1);
        let height = layout.pitch * (0.62 / longest as f64).min(0.28);
        let placed = |on: bool| -> Vec<(Point, &str)> {
            let chosen = texts.iter().filter(|(at, _)| on_line.contains(at) == on);
            chosen.map(|(at, text)| (layout.centre(*at), text.as_str())).collect()
        };
        let beads: Vec<Point> = placed(true).iter().map(|&(centre, _)| centre).collect();
        surface.dots(palette.route, layout.pitch * 0.33, &beads);
        surface.labels(palette.paper, height, &placed(true));
        surface.labels(palette.ink, height, &placed(false));
    }

    /// A disc for the start, diamonds for the goals, and a ring where the line stops short of one.
    fn markers(&self, scene: &Scene, surface: &mut impl Surface) {
        let Self { layout, palette, .. } = self;
        let (radius, rim) = (layout.marker, layout.marker * 0.22);
        let end = scene.route.as_ref().map(Route::end);
        if let Some(query) = &scene.query {
            let goals = self.goals(&query.goals, end);
            surface.diamonds(palette.paper, radius * 1.2 + rim * 1.4, &goals);
            surface.diamonds(palette.goal, radius * 1.2, &goals);
            let start = [layout.centre(query.start)];
            surface.dots(palette.paper, radius + rim, &start);
            surface.dots(palette.start, radius, &start);
        }
        let is_goal = |at: &Pos| scene.query.as_ref().is_some_and(|query| query.goals.contains(at));
        if let Some(head) = scene.head().or(end.filter(|at| !is_goal(at))) {
            let head = [layout.centre(head)];
            surface.dots(palette.paper, radius + rim, &head);
            surface.dots(palette.route, radius, &head);
            surface.dots(palette.paper, radius * 0.45, &head);
        }
    }

    /// Where to mark goals. Marks that are larger than a cell are kept from piling up, and the goal
    /// that was reached always has one.
    fn goals(&self, goals: &[Pos], end: Option<Pos>) -> Vec<Point> {
        let layout = &self.layout;
        let reached = end.filter(|end| goals.contains(end));
        let others = goals.iter().copied().filter(|&goal| Some(goal) != reached);
        let (mut marked, gap) = (Vec::<Point>::new(), layout.marker * 2.4);
        for [x, y] in reached.into_iter().chain(others).map(|at| layout.centre(at)) {
            let is_clear = |[left, top]: &Point| (x - left).abs() + (y - top).abs() >= gap;
            if gap <= layout.pitch || marked.iter().all(is_clear) {
                marked.push([x, y]);
            }
        }
        marked
    }
}
