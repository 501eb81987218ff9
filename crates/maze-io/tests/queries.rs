//! Moving AI maps and scenarios, and lists of queries.

use std::{fs, path::Path};

use maze_core::{Moves, Pos, Query};
use maze_io::{Error, Formats, Maze, Mazes, Placement, ReadOptions, Task, queries};

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@TW.\n";

fn read(text: &str) -> Result<Maze, Error> {
    maze_io::read(text.as_bytes(), &ReadOptions::default())?.remove(0)
}

fn query(numbers: [usize; 4]) -> Query {
    Query::new(Pos::new(numbers[0], numbers[1]), Pos::new(numbers[2], numbers[3]))
}

fn outcomes(tasks: &[Result<Task, Error>]) -> Vec<String> {
    let show = |task: &Task| format!("{} {}", task.query.start, task.query.goals[0]);
    tasks.iter().map(|task| task.as_ref().map_or_else(Error::to_string, show)).collect()
}

fn scenario(text: &str) -> Result<Mazes, Error> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("a.map"), MAP)?;
    fs::write(folder.path().join("b b.map"), "type octile\nheight 1\nwidth 2\nmap\n..\n")?;
    Formats::default().read(
        text.as_bytes(),
        Some(&folder.path().join("x.scen")),
        &ReadOptions::default(),
    )
}

#[test]
fn ground_and_swamp_are_open() {
    for text in [MAP.into(), MAP.replace('\n', "\r\n"), MAP.replace('\n', "\r")] {
        let maze = read(&text).unwrap();
        assert_eq!((maze.format, maze.moves), ("movingai", Moves::Eight));
        assert_eq!(format!("{:?}", maze.grid), "Grid 2 x 4\n....\n###.");
    }
}

#[test]
fn a_damaged_map_is_an_error() {
    for (from, to, message) in [
        ("@TW.\n", "", "ends before its 2 rows"),
        ("@TW.", "@T", "line 6, column 1: the row is 2 wide, not 4"),
        ("@TW.", "@TW.\n....", "more than the 2 rows"),
        ("G", "é", "line 5, column 2: this is no Moving AI terrain"),
        ("height 2", "height 9999999999", "past the limit"),
        ("height 2", "height 200000000", "ends before"),
        ("width 4\n", "", "lacks its height or its width"),
    ] {
        let error = read(&MAP.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_scenario_finds_its_map_and_keeps_the_lengths() {
    let path = Path::new("../../fixtures/scenarios/courtyard.map.scen");
    let maze = maze_io::read_file(path, &ReadOptions::default()).unwrap().remove(0).unwrap();
    assert_eq!((maze.format, maze.moves, maze.tasks.len()), ("scenario", Moves::Eight, 5));
    let expected = Task { query: query([1, 1, 2, 4]), published: Some(3.41421356) };
    assert_eq!(maze.tasks[1], Ok(expected));
    assert_eq!(maze_io::companion(&fs::read(path).unwrap()).unwrap(), "courtyard.map");
}

#[test]
fn a_bad_scenario_line_fails_alone() {
    let text = "version 1.0\n0 a.map 4\n0 a.map 4 2 0 1 3 1 4\n0 a.map 8 4 0 0 3 1 4\n\n\
                0 a.map 4 2 0 0 3 1 4.00\n";
    let found = outcomes(&scenario(text).unwrap().remove(0).unwrap().tasks);
    assert!(found[0].starts_with("line 2, column 1: a scenario's line has nine fields"));
    assert_eq!(found[1], "line 3, column 1: the start 1,0 is on a wall");
    assert!(found[2].ends_with("8 wide and 4 high, but this one is 4 by 2"));
    assert_eq!(found[3], "0,0 1,3");
}

#[test]
fn a_scenario_may_name_several_maps() {
    let text = "0\ta.map\t4\t2\t0\t0\t1\t0\t1\n0\tC:\\x\\b b.map\t2\t1\t1\t0\t0\t0\t1\n\
                0\tc.map\t2\t1\t0\t0\t1\t0\t1\n0\ta.map\t4\t2\t0\t0\t2\t0\t2\n";
    let mazes = scenario(text).unwrap();
    assert_eq!(outcomes(&mazes[0].as_ref().unwrap().tasks), ["0,0 0,1", "0,0 0,2"]);
    assert_eq!(outcomes(&mazes[1].as_ref().unwrap().tasks), ["0,1 0,0"]);
    assert!(mazes[2].as_ref().unwrap_err().message.contains("needs c.map"));
    assert!(queries::read(text.as_bytes(), &read(MAP).unwrap()).is_err());
}

#[test]
fn queries_are_read_however_they_are_written() {
    let maze = read(MAP).unwrap();
    for text in [
        "0,2 1,3",
        "\u{feff}0 2 1 3\r\n\r\n",
        "# pairs\n(0, 2) -> (1, 3)  # the only one\n",
        "// pairs\n0,2->1,3",
        "[\n [[0, 2], [1, 3]],\n]",
        "{\"start\": [0, 2], \"goal\": [1, 3]}",
        "from 0,2 to 1,3",
        "0.0e+00 2.0e+00 1.0e+00 3.0e+00",
        "Queries for map 7\nstart,goal\n\"0,2\",\"1,3\"\n,\n",
        "start_row;start_col;goal_row;goal_col\n0;2;1;3;",
        ",name,Goal X,Goal Y,sx,sy\n7,\"a, b\",3,1,2,0",
        "x1 y1 x2 y2\n2 0 3 1",
        "version 1\n0\tother.map\t4\t2\t2\t0\t3\t1\t2\n",
    ] {
        let tasks = queries::read(text.as_bytes(), &maze).unwrap();
        assert_eq!(outcomes(&tasks), ["0,2 1,3"], "{text}");
    }
}

#[test]
fn a_bad_query_fails_alone_and_an_unclear_list_whole() {
    let maze = read(MAP).unwrap();
    let text = b"0,0 1,x\n0,-1 0,0\n0 0 0\n0,0 5,5\ngoal 0,0 start 0,1\n0,0 0,1\n";
    let found = outcomes(&queries::read(text, &maze).unwrap());
    assert_eq!(found[0], "line 1, column 7: expected a whole number from 0 up, not \"x\"");
    assert!(found[1].ends_with("not \"-1\""));
    assert!(found[2].ends_with("as in 1,1 8,8") && found[4].ends_with("as in 1,1 8,8"));
    assert!(found[3].contains("the goal 5,5 is off the grid"));
    assert_eq!(found[5], "0,0 0,1");
    for text in ["", "# none\n", "x,y,x,y\n0,0,1,0", "x0,y0,x1,y1\n0,0,1,0", "to,from\n0,0,0,1"] {
        assert!(queries::read(text.as_bytes(), &maze).is_err(), "{text}");
    }
}

#[test]
fn queries_on_a_picture_are_pixels() {
    let placement = Some(Placement { origin: [2.0; 2], pitch: [10.0; 2] });
    let maze = Maze { placement, ..read(MAP).unwrap() };
    assert_eq!(outcomes(&queries::read(b"5,25 15,35", &maze).unwrap()), ["0,2 1,3"]);
}

#[test]
fn a_pixel_in_the_margin_is_no_cell() {
    let placement = Some(Placement { origin: [4.0; 2], pitch: [10.0; 2] });
    let maze = Maze { placement, ..read(MAP).unwrap() };
    for line in ["3,0 2,5", "5,25 5,3", "5,25 900,5"] {
        let error = queries::read(line.as_bytes(), &maze).unwrap().remove(0).unwrap_err();
        let cause = "is outside the maze; positions on a picture are pixels";
        assert!(error.message.contains(cause), "{line}: {error}");
    }
    assert!(maze.task([3, 0].into(), &[[5, 25].into()]).is_err());
}

#[test]
fn a_scenario_of_either_version_finds_its_map_in_the_benchmarks_layout() {
    let root = tempfile::tempdir().unwrap();
    let [maps, scenarios] = ["maps/dao", "scenarios/dao"].map(|folder| root.path().join(folder));
    [&maps, &scenarios].iter().for_each(|folder| std::fs::create_dir_all(folder).unwrap());
    std::fs::write(maps.join("a.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n...\n").unwrap();
    let queries = |text: &str| {
        let path = scenarios.join("a.map.scen");
        let maze = Formats::default().read(text.as_bytes(), Some(&path), &ReadOptions::default());
        maze.unwrap()
            .remove(0)
            .unwrap()
            .tasks
            .into_iter()
            .map(|task| task.ok().map(|task| task.query))
    };
    let wanted = Some(Query::new(Pos::new(0, 1), Pos::new(1, 2)));
    for text in [
        "version 1\n0\tmaps/dao/a.map\t3\t2\t1\t0\t2\t1\t1.41\n",
        "0 a.map 3 2 1 0 2 1 1.41\n",
        "version 0\n0 a.map 1 0 2 1 1.41\n",
        "0 a.map 1 0 2 1 1.41\n",
    ] {
        assert!(queries(text).eq([wanted.clone()]), "{text}");
    }
    assert!(queries("0 a.map 3 2 1 0 2 1 1.41\n0 a.map 1 0 2 1 1\n").eq([wanted, None]));
}
