//! What each format shows, read back from its bytes.

use std::{io::Cursor, num::NonZeroU16, time::Duration};

use image::{AnimationDecoder, Rgb, RgbImage, codecs::gif::GifDecoder};
use maze_core::{
    ALGORITHMS, Algorithm, BitGrid, Direction, Edge, EdgeList, EventKind, Feature, Grid, Moves,
    Options, Pos, Query, Route, Rules, Shape, Weight,
    generate::{Generator, Spec},
    trace,
};
use maze_render::{
    Backdrop, Error, Look, Medium, Plan, Replay, Report, Request, Run, Scene, Show, preview,
};

const PAPER: Rgb<u8> = Rgb([0xff, 0xff, 0xff]);
const WALL: Rgb<u8> = Rgb([0x23, 0x2b, 0x3b]);
const ROUTE: Rgb<u8> = Rgb([0xf0, 0x59, 0x0f]);
const START: Rgb<u8> = Rgb([0x0e, 0x9f, 0x63]);
const GOAL: Rgb<u8> = Rgb([0xb3, 0x12, 0x6b]);
/// With [`request`], the pixels to a cell and around the maze.
const PITCH: u32 = 20;
const MARGIN: u32 = 12;

type Puzzle = (Grid, Query);

fn blocks() -> Puzzle {
    let rows = ["#######", "#.....#", "#.#.#.#", "#.#...#", "#######"];
    (Grid::from_rows(&rows).unwrap(), Query::new(Pos::new(1, 1), Pos::new(3, 5)))
}

fn generated(side: usize, thin: bool) -> Puzzle {
    let spec = Spec::new(Generator::named("kruskal").unwrap(), side, side);
    Spec { seed: 3, braid: 0.3, thin, ..spec }.generate().unwrap()
}

fn weighted() -> Puzzle {
    let weights = [[1.0, 9.0, 1.0], [2.5, 12.0, 1.0], [1.0, 1.0, 1.0]];
    let weight = |at: Pos| Weight::new(weights[at.row][at.col]).unwrap();
    let grid = Grid::from_rows(&["..."; 3]).unwrap().with_weights(weight);
    (grid, Query::new(Pos::new(0, 0), Pos::new(1, 2)))
}

fn request(algorithm: Option<&str>) -> Request {
    let algorithm = algorithm.map(|name| Algorithm::named(name).unwrap());
    let look = Look { cell_size: NonZeroU16::new(PITCH as u16), dark: false };
    Request { options: Options { algorithm, ..Options::default() }, look, ..Request::default() }
}

fn draw((grid, query): &Puzzle, request: &Request, medium: Medium) -> Vec<u8> {
    let is_sized = !matches!(medium, Medium::Text | Medium::Html);
    let look = if is_sized { request.look } else { Look::default() };
    Request { look, ..request.clone() }.draw(Scene::new(grid).query(query), medium).unwrap().bytes
}

fn decode(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

fn middle(picture: &RgbImage, at: Pos) -> Rgb<u8> {
    let along = |cells: usize| MARGIN + cells as u32 * PITCH + PITCH / 2;
    picture[(along(at.col), along(at.row))]
}

#[test]
fn text_and_svg_are_as_recorded() {
    let heat = Request { show: Some(Show::Heat), ..request(None) };
    let mut numbered = request(None);
    numbered.look.cell_size = NonZeroU16::new(40);
    let cases = [
        ("blocks_dfs", blocks(), request(Some("dfs"))),
        ("thin_bfs_midway", generated(4, true), Request { step: Some(12), ..request(Some("bfs")) }),
        ("thin_heat", generated(3, true), heat),
        ("weights", weighted(), numbered),
    ];
    for (name, puzzle, request) in cases {
        for medium in [Medium::Text, Medium::Svg]
            .into_iter()
            .filter(|&medium| medium == Medium::Svg || request.show != Some(Show::Heat))
        {
            let drawn = String::from_utf8(draw(&puzzle, &request, medium)).unwrap();
            insta::assert_snapshot!(format!("{name}_{}", medium.extension()), drawn);
        }
    }
}

#[test]
fn a_png_has_each_wall_and_each_step_in_its_place() {
    for (thin, moves) in [(false, Moves::Four), (true, Moves::Four), (true, Moves::Eight)] {
        let (grid, query) = generated(7, thin);
        let mut request = request(None);
        request.options.moves = moves;
        let drawing = request.draw(Scene::new(&grid).query(&query), Medium::Png).unwrap();
        let route: Vec<Pos> = drawing.solutions[0].route().unwrap().cells().collect();
        let picture = decode(&drawing.bytes);
        for at in grid.positions() {
            let expected = match at {
                _ if at == query.start => START,
                _ if at == query.goals[0] => GOAL,
                _ if route.contains(&at) => ROUTE,
                _ if grid.is_open(at) => PAPER,
                _ => WALL,
            };
            assert_eq!(middle(&picture, at), expected, "at {at}");
            let [left, top] = [at.col, at.row].map(|cells| MARGIN + cells as u32 * PITCH);
            let sides = [(Direction::Left, (left, top + 6)), (Direction::Up, (left + 6, top))];
            for (side, pixel) in sides.into_iter().filter(|_| thin) {
                assert_eq!(picture[pixel] == WALL, grid.has_wall(at, side), "{side} of {at}");
            }
        }
    }
}

#[test]
fn dear_cells_are_darker_and_numbered() {
    let mut request = Request { show: Some(Show::Maze), ..request(None) };
    let picture = decode(&draw(&weighted(), &request, Medium::Png));
    let blue = |row: usize, col: usize| middle(&picture, Pos::new(row, col))[2];
    assert!(blue(2, 0) > blue(1, 0) && blue(1, 0) > blue(0, 1) && blue(0, 1) > blue(1, 1));

    request.look.cell_size = None;
    let picture = decode(&draw(&weighted(), &request, Medium::Png));
    let cell = image::imageops::crop_imm(&picture, picture.width() / 2 - 30, 50, 60, 50).to_image();
    assert!(cell.pixels().any(|&pixel| pixel == WALL), "the 9 is written in ink");
}

#[test]
fn the_route_lies_on_the_picture_that_the_maze_came_from() {
    let grid = Grid::from_rows(&["...", "##."]).unwrap();
    let photo = RgbImage::from_fn(100, 60, |x, y| Rgb([x as u8, y as u8, 99]));
    let pixels = photo.as_raw().as_chunks().0;
    let backdrop = Backdrop { pixels, width: 100, origin: [10.0, 30.0], pitch: [20.0, 20.0] };
    let query = Query::new(Pos::new(0, 0), Pos::new(1, 2));
    let scene = Scene::new(&grid).query(&query).backdrop(backdrop);
    let picture = decode(&request(None).draw(scene, Medium::Png).unwrap().bytes);

    let at = |x: u32, y: u32| picture[(x + MARGIN, y + MARGIN)];
    assert_eq!([at(40, 20), at(60, 20), at(80, 40)], [START, ROUTE, GOAL]);
    assert_eq!([at(3, 4), at(40, 40)], [photo[(3, 4)], photo[(40, 40)]]);
}

#[test]
fn an_svg_merges_runs() {
    let stripes =
        |at: Pos| if at.row < 100 { at.row.is_multiple_of(2) } else { at.col.is_multiple_of(2) };
    let grid = Grid::from_fn(200, 200, stripes).unwrap();
    let svg = maze_render::svg(&Scene::new(&grid), &Look::default());
    assert_eq!((svg.matches("h200").count(), svg.matches("v100").count()), (50, 100));
    assert!(svg.len() < 3000, "{} bytes", svg.len());
}

#[test]
fn a_gif_ends_on_the_still_picture_after_the_time_asked() {
    let (puzzle, still) = (generated(4, true), request(Some("dfs")));
    let request = Request { duration: Some(Duration::from_secs(1)), ..still.clone() };
    let gif = GifDecoder::new(Cursor::new(draw(&puzzle, &request, Medium::Gif))).unwrap();
    let mut frames = gif.into_frames().collect_frames().unwrap();

    let last = image::DynamicImage::from(frames.pop().unwrap().into_buffer()).into_rgb8();
    assert!(last == decode(&draw(&puzzle, &still, Medium::Png)));
    assert!(frames.array_windows().all(|[a, b]| a.buffer() != b.buffer()));
    let total: Duration = frames.iter().map(|frame| Duration::from(frame.delay())).sum();
    assert!((850..=1000).contains(&total.as_millis()), "{total:?}");
}

#[test]
fn a_gif_leaves_nothing_stale_on_the_picture_that_it_is_drawn_on() {
    let pixels = [[200; 3]; 40 * 40];
    for (side, thin) in [(4, true), (16, true), (4, false), (30, false)] {
        let (grid, query) = generated(side, thin);
        let pitch = [40.0 / grid.rows() as f64; 2];
        let backdrop = Backdrop { pixels: &pixels, width: 40, origin: [0.0; 2], pitch };
        let scene = Scene::new(&grid).query(&query).backdrop(backdrop);
        let mut still = request(Some("bfs"));
        still.look.cell_size = NonZeroU16::new(3);
        let replay = Request { duration: Some(Duration::from_secs(1)), ..still.clone() };
        let gif = Cursor::new(replay.draw(scene.clone(), Medium::Gif).unwrap().bytes);
        let last = GifDecoder::new(gif).unwrap().into_frames().last().unwrap().unwrap();
        let last = image::DynamicImage::from(last.into_buffer()).into_rgb8();
        assert!(last == decode(&still.draw(scene, Medium::Png).unwrap().bytes), "{side}");
    }
}

#[test]
fn a_replay_is_watchable_however_long_the_search() {
    for side in [1, 2, 10, 150] {
        let (grid, query) = generated(side, true);
        let run = Run::traced(&grid, Options::default(), &query);
        let replay = Replay::new(Scene::new(&grid), &run).unwrap();
        let mut steps = Vec::new();
        let record = |_: &Scene, step| {
            steps.push(step);
            Ok::<_, Error>(())
        };
        replay.play(record).unwrap();
        assert_eq!(steps.pop(), Some(None));
        assert_eq!(steps.last(), Some(&Some(replay.events())));
        assert!(replay.delay() >= Duration::from_millis(50));
        assert!(replay.delay() * steps.len() as u32 <= Duration::from_secs(8));
    }
}

#[test]
fn every_search_is_drawn_in_every_format_and_the_same_each_time() {
    let puzzle = generated(2, true);
    for algorithm in ALGORITHMS.iter().filter(|algorithm| algorithm.supports(Feature::Trace)) {
        let request = request(Some(algorithm.name));
        if algorithm.check(&puzzle.0, &request.options).is_ok() {
            for medium in Medium::ALL {
                assert!(draw(&puzzle, &request, medium) == draw(&puzzle, &request, medium));
            }
        }
    }
}

#[test]
fn events_from_anyone_are_drawn_as_a_built_in_search_is() {
    let (puzzle, request) =
        (generated(3, true), Request { look: Look::default(), ..request(Some("dfs")) });
    let (scene, mut events) = (Scene::new(&puzzle.0).query(&puzzle.1), Vec::new());
    let solution =
        trace(&puzzle.0, &request.options, &puzzle.1, |event| events.push(event)).unwrap();
    for medium in Medium::ALL {
        let runs = [Run::recorded(solution.clone(), &events)];
        let drawing = Request::default().draw_runs(scene.clone(), &runs, medium).unwrap();
        assert!(drawing.bytes == draw(&puzzle, &request, medium), "{medium:?}");

        let astray = [EventKind::Walk.at(Pos::new(0, 3))];
        let runs = [Run::recorded(solution.clone(), &astray)];
        let error = request.draw_runs(scene.clone(), &runs, medium).unwrap_err();
        assert_eq!(error.to_string(), "dfs left the grid at 0,3");
    }
}

#[test]
fn shapes_of_any_proportion_are_drawn() {
    for (rows, cols) in [(1, 1), (1, 40_000), (40_000, 1)] {
        let query = Query::new(Pos::new(0, 0), Pos::new(rows - 1, cols - 1));
        let puzzle = (Grid::thin(rows, cols).unwrap(), query);
        let (medium, bytes) = preview(&Scene::new(&puzzle.0).query(&puzzle.1)).unwrap();
        assert_eq!(medium, if rows == cols { Medium::Svg } else { Medium::Png });
        if medium == Medium::Png {
            let picture = decode(&bytes);
            assert!(picture.width().max(picture.height()) < 1100);
            assert!(picture.pixels().any(|&pixel| pixel == GOAL));
        }
    }
}

#[test]
fn what_is_too_large_is_refused() {
    let (grid, query) = (Grid::thin(1, 5000).unwrap(), Query::new(Pos::new(0, 0), Pos::new(0, 1)));
    let fail = |request: Request, medium: Medium| {
        request.draw(Scene::new(&grid).query(&query), medium).unwrap_err().to_string()
    };
    assert!(fail(request(None), Medium::Png).ends_with("lower `cell-size`"));
    assert!(fail(Request::default(), Medium::Html).contains("4096 cells a side"));

    let vast = Grid::new(BitGrid::new(8193, 8192).unwrap());
    let error = Request::default().draw(Scene::new(&vast), Medium::Text).unwrap_err();
    assert!(error.to_string().contains("up to 2^26 cells"));
}

#[test]
fn a_report_keeps_only_an_outline_of_a_vast_maze_and_shares_its_picture() {
    let grid = Grid::from_fn(1500, 1500, |at| (at.row * at.col) % 7 != 1).unwrap();
    let mut route = Route::new(Pos::new(0, 0));
    for row in 0..1499 {
        route.extend([Pos::new(row, 1499), Pos::new(row, 0), Pos::new(row + 1, 0)]);
    }
    let (scene, mut report) = (Scene::new(&grid).route(&route), Report::default());
    let (empty, thumbnail) = (report.html("").len(), report.thumbnail(&scene));
    (0..2).for_each(|_| report.add(serde_json::json!({}), Some((&thumbnail, &scene))));

    let page = report.html("");
    assert_eq!(page.matches("data:image/png").count(), 1);
    assert_eq!(page.matches(r#""outline":true"#).count(), 2);
    assert!(page.len() - empty < 20_000, "{} bytes", page.len() - empty);
}

#[test]
fn a_route_through_pixels_keeps_to_the_middle_and_hides_no_wall() {
    // A corridor 11 pixels wide that doubles back round the end of a wall.
    let is_open = |at: Pos| {
        (1..12).contains(&(at.row % 12)) && (1..299).contains(&at.col)
            || at.row == 12 && (288..299).contains(&at.col)
    };
    let grid = Grid::from_fn(25, 300, is_open).unwrap();
    let scene = Scene::new(&grid).query(&Query::new(Pos::new(11, 5), Pos::new(13, 5))).in_pixels();
    let look = Look { cell_size: NonZeroU16::new(1), dark: false };
    let drawing = Request { look, ..Request::default() }.draw(scene, Medium::Png).unwrap();
    assert_eq!(drawing.solutions[0].route().unwrap().steps(), 2 * 283 + 2);

    let picture = decode(&drawing.bytes);
    let margin = (picture.height() - 25) / 2;
    for col in 30..270 {
        let [upper, gap, wall, lower] =
            [6, 11, 12, 18].map(|row| picture[(margin + col, margin + row)]);
        assert_eq!(
            [upper, gap, wall, lower],
            [ROUTE, PAPER, picture[(margin + col, margin)], ROUTE]
        );
    }
}

#[test]
fn shapes_and_levels_have_each_wall_and_each_step_in_its_place() {
    for shape in Shape::ALL.map(Some).into_iter().chain([None]) {
        let spec = Spec { shape, levels: 2, ..Spec::new(Generator::named("prim").unwrap(), 5, 5) };
        let puzzle @ (grid, query) = &spec.generate().unwrap();
        let (plan, still) = (Plan::new(grid), request(Some("bfs")));
        let picture = decode(&draw(puzzle, &still, Medium::Png));
        let under = |point: [f64; 2]| {
            let [x, y] = point.map(|along| MARGIN + (along * f64::from(PITCH)) as u32);
            picture[(x, y)]
        };
        let route = maze_core::solve(grid, query.start, query.goals[0]).unwrap().unwrap();
        let is_stair = |at: Pos| {
            grid.rules().stairs.iter().any(|&stair| plan.split(stair).1 == plan.split(at).1)
        };
        let trail = plan.trail(route.corners());
        assert!(trail.lines.len() > 1 && trail.jumps.is_empty());
        for at in grid.open_cells().ones().filter(|&at| !is_stair(at)) {
            let colour = under(plan.centre(at));
            assert_eq!(
                (colour == START, colour == GOAL),
                (at == query.start, at == query.goals[0])
            );
            // In rings, the line may cut a cell's centre off.
            let is_on_route = route.corners()[1..route.steps()].contains(&at);
            assert!((colour == ROUTE) == is_on_route || is_on_route && shape == Some(Shape::Polar));
        }
        assert_ne!(under(plan.doorway(query.start).unwrap()), WALL);
        let joined = grid.edges().map_or(0, |list| list.edges.len());
        let shut = shape.map(|shape| shape.maze([2, 5, 5], |_| 0).unwrap());
        assert!(
            shut.is_none_or(
                |shut| Plan::new(&shut).walls(&[]).len() == plan.walls(&[]).len() + joined
            )
        );
        assert!(plan.walls(&[]).iter().flatten().filter(|&&post| under(post) == PAPER).count() < 5);

        let replay = Request { duration: Some(Duration::from_millis(200)), ..still };
        let gif = GifDecoder::new(Cursor::new(draw(puzzle, &replay, Medium::Gif))).unwrap();
        let last = gif.into_frames().last().unwrap().unwrap().into_buffer();
        assert!(image::DynamicImage::from(last).into_rgb8() == picture, "{shape:?}");
    }
}

#[test]
fn a_graph_is_drawn_only_where_it_has_positions_and_its_names_stay_text() {
    let drawn = |centres: &[[f64; 2]], medium: Medium| {
        let (names, edges) = (["<b>&", "two"].map(String::from).into(), vec![Edge::new(0, 1)]);
        let grid =
            Grid::graph(EdgeList { names, edges, centres: centres.into(), ..EdgeList::default() })?;
        let scene = Scene::new(&grid).query(&Query::new(Pos::new(0, 0), Pos::new(0, 1)));
        Request::default().draw(scene, medium).map(|drawing| drawing.bytes)
    };
    for centres in
        [[[0.0; 2]; 2], [[f64::MAX, 0.0], [f64::MAX, 1.0]], [[f64::MIN; 2], [f64::MAX; 2]]]
    {
        assert!(decode(&drawn(&centres, Medium::Png).unwrap()).pixels().any(|&it| it == START));
        let svg = String::from_utf8(drawn(&centres, Medium::Svg).unwrap()).unwrap();
        assert!(svg.contains(">&lt;b&gt;&amp;</text>") && !svg.contains("NaN"));
        assert!(matches!(drawn(&centres, Medium::Text), Err(Error::Usage(_))));
    }
    assert!(drawn(&[], Medium::Svg).unwrap_err().to_string().contains(".dot"));
}

#[test]
fn rules_are_marked_and_the_route_breaks_where_it_jumps() {
    let levels = [[".....", "#####"], ["..#..", "#####"]].map(|it| Grid::from_rows(&it).unwrap());
    let (low, high) = (|col| Pos::new(0, col), |col| Pos::new(3, col));
    let rules = Rules {
        one_way: [(low(4), Direction::Left)].into(),
        wrap: true,
        keys: [(low(3), 'a'), (low(2), 'A')].into(),
        stairs: [low(1)].into(),
        portals: vec![vec![high(0), high(3)]],
        ..Rules::default()
    };
    let grid = Grid::stacked(&levels).unwrap().with_rules(rules).unwrap();
    let walk = [low(0), low(4), low(3), low(2), low(1), high(1), high(0), high(3), high(4)];
    let mut route = Route::new(walk[0]);
    walk[1..].iter().for_each(|&at| route.hop(at, None, maze_core::Cost::ZERO));
    let text = maze_render::text(&Scene::new(&grid).route(&route), false);
    assert_eq!(text, "Level 0\n← ▲ A←a←<←\n██████████\nLevel 1\n1 ▼←██1→*\n██████████\n");
    let trail = Plan::new(&grid).trail(&walk);
    assert_eq!(Vec::from_iter(trail.lines.iter().map(Vec::len)), [2, 5, 2, 2]);
    assert_eq!(trail.jumps.len(), 1);
}
