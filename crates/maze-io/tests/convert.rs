//! Writing a maze in every format of the registry, and what is said about each loss.

use maze_core::{
    Direction, Grid, Moves, Options, Pos, Query, Solver, Weight,
    generate::{GENERATORS, Spec},
};
use maze_io::{Format, Maze, ReadOptions, convert, read};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

/// The formats that have no place for a start or a goal.
const UNMARKED: [&str; 4] = ["maz", "num", "pyamaze", "movingai"];

fn parse(bytes: impl AsRef<[u8]>) -> Maze {
    read(bytes.as_ref(), &ReadOptions::default()).unwrap().remove(0).unwrap()
}

fn convert_to(maze: &Maze, name: &str) -> (String, Vec<String>) {
    let written = convert::write(maze, Format::named(name).unwrap()).unwrap();
    (String::from_utf8_lossy(&written.bytes).into(), written.changes)
}

fn blocks(rows: &[&str], start: [usize; 2], goal: [usize; 2]) -> Maze {
    Maze::new(Grid::from_rows(rows).unwrap(), Query::new(start.into(), goal.into()), "text")
}

fn steps(grid: &Grid, query: &Query) -> Option<usize> {
    let solution = Solver::new(grid, &Options::default()).unwrap().solve(query).unwrap();
    solution.route().map(|route| route.steps())
}

/// Writes `maze` in every format, reads it with detection and the flags that the changes name, and
/// checks that it is the same maze. Gives the formats that needed a flag to find its walls.
fn round_trip(maze: &Maze) -> Result<Vec<&'static str>, TestCaseError> {
    let (query, mut flagged) = (maze.query()?, Vec::new());
    for format in convert::writable().filter(|format| format.is_readable()) {
        let written = match convert::write(maze, format) {
            Err(error) if error.message.starts_with("maz holds") => continue,
            // A table of edges needs one.
            Err(error) if error.message.starts_with("edges cannot") => continue,
            written => written?,
        };
        let said = written.changes.join(" ");
        let context = format!("{format}: {said}\n{}", String::from_utf8_lossy(&written.bytes));
        if said.contains("nodes with no edge are dropped") {
            continue;
        }
        let words: Vec<&str> = said.split(' ').collect();
        let flag = |name| words.array_windows().filter(move |[it, _]| *it == name).map(|it| it[1]);
        let options = ReadOptions {
            format: flag("--format").map(String::from).next(),
            open: flag("--open").map(String::from).collect(),
            start: flag("--start").map(str::parse).next().transpose()?,
            goals: flag("--goal").map(str::parse).collect::<Result<_, _>>()?,
            ..ReadOptions::default()
        };
        flagged.extend(said.contains("ambiguous").then_some(format.name));
        let back = read(&written.bytes, &options).and_then(|mut mazes| mazes.remove(0));
        let back = back.map_err(|error| TestCaseError::fail(format!("{error} in {context}")))?;
        prop_assert!(back.query().is_ok(), "{:?} in {}", back.query(), context);

        let [before, after] = [steps(&maze.grid, query), steps(&back.grid, back.query()?)];
        let twice = |steps: Option<usize>| steps.map(|steps| 2 * steps);
        if back.grid.edges().is_some() {
            prop_assert_eq!(after, before, "{}", context);
        } else if back.grid.is_thin() == maze.grid.is_thin() {
            prop_assert_eq!(&back.grid, &maze.grid, "{}", context);
            prop_assert_eq!(back.query()?.start, query.start, "{}", context);
            prop_assert_eq!(after, before, "{}", context);
            prop_assert_eq!(back.query()?.goals.len(), query.goals.len(), "{}", context);
            let can_mark = !UNMARKED.contains(&format.name) && !query.goals.contains(&query.start);
            prop_assert!(!can_mark || !said.contains("endpoints are dropped"), "{}", context);
        } else if said.contains("each step is two") {
            prop_assert_eq!(after, twice(before), "{}", context);
        } else if said.contains("two steps are one") {
            prop_assert!(
                twice(after) == before || said.contains("border is closed"),
                "{}",
                context
            );
        } else {
            prop_assert_eq!(after, before, "{}", context);
        }
    }
    Ok(flagged)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_generated_maze_round_trips_with_no_flag_for_its_walls(
        generator: Index, seed: u64, rows in 5..12_usize, cols in 5..12_usize, thin: bool,
    ) {
        let generator = *generator.get(GENERATORS);
        prop_assume!(generator.is_lattice());
        let (rows, cols) = if generator.is_contest() { (16, 16) } else { (rows, cols) };
        let (grid, query) = Spec { seed, thin, ..Spec::new(generator, rows, cols) }.generate()?;
        prop_assert_eq!(round_trip(&Maze::new(grid, query, "text"))?, [""; 0]);
    }

    #[test]
    fn any_grid_round_trips(
        rows in 1..7_usize, cols in 1..7_usize, thin: bool, noise: [u64; 2],
        start: Index, goals in prop::collection::vec(any::<Index>(), 1..3),
    ) {
        let bit = |plane: usize, at: Pos| noise[plane] >> (at.row * cols + at.col) & 1 == 1;
        let mut grid = Grid::from_fn(rows, cols, |at| thin || bit(0, at) || bit(1, at))?;
        if thin {
            grid = Grid::thin(rows, cols)?;
            for at in grid.positions() {
                grid.set_wall(at, Direction::Right, bit(0, at));
                grid.set_wall(at, Direction::Down, bit(1, at));
            }
        }
        let open: Vec<Pos> = grid.open_cells().ones().collect();
        prop_assume!(!open.is_empty());
        let mut goals: Vec<Pos> = goals.iter().map(|goal| *goal.get(&open)).collect();
        goals.dedup();
        round_trip(&Maze::new(grid, Query { start: *start.get(&open), goals }, "text"))?;
    }
}

#[test]
fn a_file_that_needs_the_weights_flag_says_so() {
    let weighted = read(b"S 5\n0 E\n", &ReadOptions { weights: true, ..ReadOptions::default() });
    let weighted = weighted.unwrap().remove(0).unwrap();
    assert_eq!(convert_to(&weighted, "csv").1, ["its numbers are costs; read it with --weights"]);
    assert_eq!(convert_to(&weighted, "json").1, [""; 0]);
}

#[test]
fn weights_are_kept_or_said_to_be_dropped() {
    let options = ReadOptions { weights: true, ..ReadOptions::default() };
    let parse = |bytes: &[u8]| read(bytes, &options).unwrap().remove(0).unwrap();
    let maze = parse(b"S 9 3\n1 0 2.5\n2 2 E\n");
    let mut keepers = Vec::new();
    for format in convert::writable().filter(|it| it.is_readable() && it.name != "maz") {
        let written = convert::write(&maze, format).unwrap();
        if !written.changes.contains(&"the weights are dropped".into()) {
            let back = parse(&written.bytes);
            match back.grid.edges() {
                Some(graph) => assert_eq!(graph.edges[0].weight, Weight::new(9.0).unwrap()),
                None => assert_eq!(back.grid, maze.grid, "{format}"),
            }
            keepers.push(format.name);
        }
    }
    assert!(["matrix", "csv", "json", "npy"].iter().all(|name| keepers.contains(name)));
}

#[test]
fn a_lattice_of_blocks_becomes_its_rooms() {
    let maze = blocks(&["#.###", "#...#", "###.#", "#...#", "#####"], [0, 1], [3, 1]);
    let (text, changes) = convert_to(&maze, "lines");
    assert_eq!(text, "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n");
    assert_eq!(
        changes,
        [
            "blocks become thin walls: 5 x 5 cells are now 2 x 2, and two steps are one",
            "the border is closed at 0,1, and an endpoint there moves to the cell inside",
        ]
    );
}

#[test]
fn other_blocks_are_walled_in() {
    let (text, changes) = convert_to(&blocks(&["..", "#."], [0, 0], [1, 1]), "micromouse");
    assert_eq!(text, "o---o---o\n| S     |\no---o   o\n|   | G |\no---o---o\n");
    assert_eq!(changes, ["the blocked cell becomes an open one, walled on every side"]);
}

#[test]
fn each_loss_is_named() {
    let two_goals = parse("+-+-+-+-+\n|G S   G|\n+-+-+-+-+\n");
    let (text, changes) = convert_to(&two_goals, "hex");
    assert_eq!(text, "D557\n\n1,0\n0,0\nW\n");
    assert_eq!(
        changes,
        ["the goal at 0,3 is dropped; solve it with --start 0,1 --goal 0,0 --goal 0,3"]
    );

    let plain = blocks(&["..", "#."], [0, 0], [1, 1]);
    let grid = plain.grid.clone().with_weights(|_| Weight::new(3.0).unwrap());
    let weighted = Maze { grid, moves: Moves::Eight, ..plain.clone() };
    assert_eq!(convert_to(&weighted, "movingai").1, ["the weights are dropped"]);
    assert!(convert_to(&weighted, "hex").1.ends_with(&[
        "the weights are dropped".into(),
        "the default is 4 moves, not 8; solve it with --moves 8".into(),
    ]));

    let scenario = Maze { tasks: vec![plain.tasks[0].clone(); 3], moves: Moves::Eight, ..plain };
    assert_eq!(
        convert_to(&scenario, "movingai").1,
        ["the 3 queries are dropped", "the new file implies the start at 0,0 and the goal at 1,1"]
    );
}

#[test]
fn the_graph_has_a_node_for_each_open_cell_and_an_edge_for_each_move() {
    let expected = r#"graph maze {
  layout=neato
  node [shape=circle]
  "0,0" [pos="0,1!"]
  "0,1" [pos="1,1!"]
  "1,1" [pos="1,0!"]
  "0,0" [start=true, style=bold]
  "1,1" [goal=true, shape=doublecircle]
  "0,0" -- "0,1"
  "0,1" -- "1,1"
}
"#;
    assert_eq!(
        convert_to(&blocks(&["..", "#."], [0, 0], [1, 1]), "dot"),
        (expected.into(), vec![])
    );
}

#[test]
fn a_format_that_is_only_read_is_refused() {
    let error =
        convert::write(&blocks(&[".."], [0, 0], [0, 1]), Format::named("scenario").unwrap());
    assert!(error.unwrap_err().message.starts_with("scenario can only be read; use "));
}
