//! Reads a picture from its colours to its grid, and refuses what it cannot be sure of.

use super::{
    blobs::Touch,
    board::Board,
    layers::Layers,
    mask::Mask,
    outline::{Outline, is_peer, stops_on_all_sides},
    paint::{Mark, Paint},
    polarity,
    rect::{Pixel, Rect},
    refuse::{check_is_maze, check_sharp, several, shapeless},
    walls::Walls,
};
use crate::{Endpoint, Error, ReadOptions, border};

/// All that is known of a picture but its endpoints.
pub(super) struct Study {
    pub(super) layers: Layers,
    pub(super) walls: Walls,
    pub(super) outline: Option<Outline>,
    /// Where a route may go, walls aside.
    pub(super) inside: Mask,
    pub(super) corridor: usize,
    pub(super) paint: Paint,
    pub(super) board: Board,
}

impl Study {
    pub(super) fn new(layers: Layers, options: &ReadOptions) -> Result<Self, Error> {
        let flags = options.start.iter().chain(&options.goals);
        let flagged = flags.filter_map(|it| {
            if let Endpoint::At(at) = it { Some(layers.in_masks((*at).into())) } else { None }
        });
        let flagged: Vec<Pixel> = flagged.collect();
        let is_told = options.names_endpoints() || options.names_terrain();

        let is_plain = layers.is_plain()?;
        let walls = Walls::settle(&layers, options, &flagged, is_plain);
        let walls = walls
            .map_err(|error| (!is_told).then(|| shapeless(&layers)).flatten().unwrap_or(error))?;
        let is_solid = is_plain || layers.tiles.is_some();
        let mut walls = if is_solid { walls } else { walls.solid(&layers)? };
        let endpoints = [likely_marks(&walls.paint), flagged].concat();

        let outline = if is_plain { None } else { Outline::find(&walls.mask, &endpoints) };
        // Among known tiles, blocks that happen to curl are obstacles in a field.
        let outline =
            outline.filter(|it| layers.tiles.is_none() || walls.mask.edge_share(it.bounds) >= 0.75);
        // A plot is all map, unless a maze fills most of it and holds the endpoints.
        let outline = outline.filter(|it| {
            !layers.is_plot
                || it.bounds.area() * 2 > walls.mask.whole().area()
                    && endpoints.iter().all(|at| it.bounds.contains(*at))
        });
        if outline
            .as_ref()
            .is_some_and(|it| it.rival.is_some_and(|rival| is_peer(rival, it.bounds)))
        {
            return Err(several());
        }
        let bounds = match &outline {
            Some(outline) => outline.bounds,
            None if layers.tiles.is_some() => walls.mask.whole(),
            None => field(&walls.mask, &endpoints),
        };
        let mut lattice = (!is_plain)
            .then(|| Board::of_lattice(&walls, bounds, outline.as_ref(), layers.tiles))
            .flatten();
        if let (Some(board), None, None) = (&mut lattice, &outline, layers.tiles)
            && let Some(drawn) = drawn_within_page(&walls, &endpoints)
        {
            board.cut_page(drawn);
        }
        let (inside, corridor) = match &outline {
            Some(outline) => (outline.inside.clone(), outline.corridor),
            None => (
                Mask::full(walls.mask.size()).within(bounds),
                walls.mask.inverse().runs(bounds).width,
            ),
        };
        let corridor = lattice.as_ref().map_or(corridor, |it| it.placement.scale().ceil() as usize);
        if lattice.is_none() {
            if !is_told && !is_plain {
                check_is_maze(&layers, &walls.mask, &inside, outline.is_some(), endpoints.len())?;
            }
            check_sharp(&layers, &inside, corridor <= 2 && !walls.is_stated)?;
        }
        if let Some(rest) = lattice.as_ref().and_then(|it| it.without_ruling(&walls.paint)) {
            walls.paint = rest;
        }
        let is_ruled = lattice.as_ref().is_some_and(|it| it.is_ruled);
        let barrier = if is_ruled { &Mask::new(inside.size()) } else { &walls.mask };
        let paint = Paint::study(&layers, &walls.paint, &inside, barrier, corridor)?;
        if paint.bare.is_some() && walls.is_light && !walls.is_stated {
            return Err(polarity::unclear(&layers));
        }
        let board = match lattice {
            Some(board) => board,
            None => pixels(&walls.mask, outline.as_ref(), &inside, &paint.marks)?,
        };
        let mut study = Self { layers, walls, outline, inside, corridor, paint, board };
        if !study.walls.is_stated
            && (study.has_doubtful_floor() || !is_plain && study.has_floor_like_walls())
        {
            return Err(polarity::unclear(&study.layers));
        }
        study.look_again();
        Ok(study)
    }

    /// Whether the floor is thin lines that go all round the maze, as an outer wall would.
    fn has_floor_like_walls(&self) -> bool {
        let floor = self.inside.without(&self.walls.mask);
        // Marks that were found on it speak for it, unless it is far too thin to hold them.
        floor.bounds().is_some_and(|bounds| {
            let runs = floor.runs(bounds);
            let held = self.walls.tokens.iter().filter(|it| it.shortest() <= 2 * runs.width);
            let ratio = if held.count() < 2 { 3 } else { 6 };
            runs.width * ratio <= self.walls.mask.runs(bounds).width
                && floor.grown(2).edge_share(bounds) >= 0.9
                && runs.per_line >= 2.0
        })
    }

    /// Whether bare floor, one tile wide, runs all round a map of tiles as its outer wall would.
    fn has_ring_of_floor(&self) -> bool {
        let Self { layers, board, .. } = self;
        let floor = if self.walls.is_light { &layers.dark } else { &layers.light };
        let bare = Mask::from_fn([board.grid.rows(), board.grid.cols()], |cell| {
            floor.mask.has(board.middle(cell.into()))
        });
        !board.grid.is_thin()
            && layers.floor.is_none()
            && bare.whole().shortest() > 4
            && board.wall_cells().edge_share(bare.whole()) == 0.0
            && bare.edge_share(bare.whole()) >= 0.6
            && self.paint.marks.iter().all(|it| !border::is_on_edge(&board.grid, board.cell(it.at)))
            && bare.edge_share(bare.whole().shrunk(1)) < 0.4
    }

    /// The signs that the wall's colour may really be the floor's.
    fn has_doubtful_floor(&self) -> bool {
        if self.board.is_lattice() {
            // Ruled lines are thin whichever colour the wall tiles are.
            let cells = self.board.wall_cells();
            return self.board.is_ruled
                && self.walls.is_light
                && cells.edge_share(cells.whole()) < 0.75
                || self.has_ring_of_floor();
        }
        // Bricks have a pattern and floors have none, and a mark that fills its tile fits either.
        let fills_tile = |mark: &Mark| self.walls.mask.edge_share(mark.bounds.grown(2)) >= 0.3;
        let loose = || {
            let is_dash =
                |it: &Rect| (4..=self.inside.whole().shortest() / 8).contains(&it.longest());
            self.walls
                .mask
                .and(&self.inside)
                .blobs(Touch::Corners)
                .map(|it| it.bounds)
                .filter(is_dash)
        };
        self.corridor > 2 && self.paint.marks.iter().any(fills_tile) && loose().nth(24).is_some()
    }
}

/// The middles of the pieces of paint, if they are few. Telling marks for sure needs the outline.
fn likely_marks(paint: &Mask) -> Vec<Pixel> {
    let middles: Vec<Pixel> =
        paint.blobs(Touch::Corners).take(4).map(|it| it.bounds.centre()).collect();
    if middles.len() < 4 { middles } else { Vec::new() }
}

/// Where a map with no outer wall lies: as far as its walls go if many stop on the same four lines
/// and the endpoints are among them, and otherwise the whole picture.
fn field(walls: &Mask, endpoints: &[Pixel]) -> Rect {
    let is_map = |drawn: &Rect| {
        walls.whole().shrunk(3).covers(*drawn)
            && stops_on_all_sides(walls, *drawn)
            && endpoints.iter().all(|at| drawn.contains(*at))
    };
    walls.bounds().filter(is_map).unwrap_or(walls.whole())
}

/// The rectangle round the walls, paint and endpoints, unless it reaches the picture's edge.
fn drawn_within_page(walls: &Walls, endpoints: &[Pixel]) -> Option<Rect> {
    let spots = endpoints.iter().map(|at| Rect { start: *at, end: *at }.grown(2));
    let drawn = walls.mask.or(&walls.paint).bounds().into_iter().chain(spots).reduce(Rect::union);
    drawn.filter(|it| walls.mask.whole().shrunk(3).covers(*it))
}

fn pixels(
    walls: &Mask,
    outline: Option<&Outline>,
    inside: &Mask,
    marks: &[Mark],
) -> Result<Board, Error> {
    let walls = outline.map_or(walls, |it| &it.walls);
    // The line round a mark, and a letter on it, would shut the route in.
    let mut floor = inside.without(walls);
    if !marks.is_empty() {
        let is_trim = |it: Rect| {
            marks.iter().any(|mark| mark.bounds.grown(mark.bounds.longest() / 3).covers(it))
        };
        floor = floor.or(&walls.only(Touch::Corners, |it| is_trim(it.bounds)).and(inside));
    }
    Ok(Board::of_pixels(&floor, outline.map_or(&[], |it| &it.doors))?.with_stubs())
}
