//! Graphs in each of their formats, and routes through them by name.

use maze_core::{Edge, EdgeList, Grid, Options, Pos, Query, Rules, Weight, check::Answer};
use maze_io::{
    Error, Format, Maze, ReadOptions,
    answer::{Notation, Question},
    convert, queries, read,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn parse(text: impl AsRef<[u8]>, flags: &str) -> Result<Maze, Error> {
    let mut options = ReadOptions::default();
    for (name, value) in flags.split(';').filter_map(|flag| flag.split_once('=')) {
        options.set(name, value)?;
    }
    read(text.as_ref(), &options)?.remove(0)
}

/// As in `a-b b>c:2`.
fn edges(maze: &Maze) -> String {
    let list = maze.grid.edges().unwrap();
    let spell = |edge: &Edge| {
        let [from, to] = [edge.from, edge.to].map(|node| &list.names[node as usize]);
        let weight =
            if edge.weight == Weight::ONE { String::new() } else { format!(":{}", edge.weight) };
        format!("{from}{}{to}{weight}", if list.is_directed { '>' } else { '-' })
    };
    Vec::from_iter(list.edges.iter().map(spell)).join(" ")
}

#[test]
fn each_format_gives_its_edges_in_order() {
    for (text, expected) in [
        ("/* x */ Graph G { b -- a -- c; rank=same // d -- e\n}", "b-a a-c"),
        ("# 1\ndigraph { a -> {c b c} -> d:p:n; x, y -> z }", "a>c a>b c>d b>d x>z y>z"),
        ("graph { {edge [len=2] a--b} b--c [color=red][len=-0] c--d }", "a-b:2 b-c:0 c-d"),
        ("```dot\ngraph { a -- b }\n```", "a-b"),
        ("```json\n{\"links\": [{\"source\": 2, \"target\": 1}]}\n```", "2-1"),
        ("strict graph { a--b [cost=2] b--a [cost=3] a--b }", "a-b:3"),
        (
            r#"graph { "a \"1\"" -- "b" + "c" -- <<i>é</i>> -- -1.5 }"#,
            r#"a "1"-bc bc-<i>é</i> <i>é</i>--1.5"#,
        ),
        ("digraph { a->b [dir=back] b->c [dir=both] }", "b>a b>c c>b"),
        ("digraph { edge [dir=none] a->b [label=7] }", "a-b:7"),
        ("graph { a--b [label=7] b--c [label=door] }", "a-b b-c"),
        ("graph { a--b [weight=2, label=7] }", "a-b:2"),
        ("graph { a [cost=3] a--b }", "a>b b>a:3"),
        (
            r#"{"directed":true,"nodes":[{"id":1},{"id":0}],"edges":[{"source":0,"target":1,"weight":2}]}"#,
            "0>1:2",
        ),
        (r#"{"nodes":[{"name":"a"},{"name":"b"}],"links":[{"source":1,"target":0}]}"#, "b-a"),
        (r#"{"links":[{"source":[0, 1],"target":{"id":"\u00e9"}}]}"#, "0,1-é"),
        (
            "\u{feff}Roads\r\n\r\n;Weight;TARGET;Source\r\n0;1,5;b; a\r\n;;;\r\n1;;\"c;d\";b",
            "a-b:1.5 b-c;d",
        ),
        ("source\ttarget\tnote\n01\t1\n", "01-1"),
        ("Source,Target,Type\na,b,Directed\nb,c,Undirected\n", "a>b b>c c>b"),
    ] {
        assert_eq!(edges(&parse(text, "").unwrap()), expected, "{text}");
    }
    assert_eq!(edges(&parse("source,target\na,b", "directed=true").unwrap()), "a>b");
    assert_eq!(
        parse("graph { a--b [label=7] }", "").unwrap().assumed,
        ["an edge costs the number in its label"]
    );
    for text in
        [r#"graph { a--b [label="7 km"] }"#, r#"{"links":[{"source":0,"target":1,"value":7}]}"#]
    {
        assert!(parse(text, "").unwrap().assumed[0].starts_with("each edge costs 1"), "{text}");
    }
}

#[test]
fn what_is_wrong_is_named() {
    let nested = format!("graph {}", "{".repeat(100_000));
    let side = Vec::from_iter((0..3000).map(|node| node.to_string())).join(" ");
    for (text, flags, cause) in [
        ("graph { a -- b", "", "column 15: the file is cut short"),
        ("graph { a -- \"b }", "", "never closed"),
        ("graph { a -> b }", "", "expected --"),
        ("graph { a -- b [weight=-2] }", "", "column 24: a cost must be from 0"),
        (&nested, "", "nest past the limit"),
        (&format!("graph {{ {{{side}}} -- {{{side}}} }}"), "", "edges past the limit"),
        ("graph { a -- b }", "directed=true", "--directed does not apply"),
        ("graph { a -- b }", "wall=a", "--wall does not apply"),
        ("S.E", "directed=true", "--directed does not apply"),
        ("graph { a -- b }", "", "no start or goal is marked among the nodes a and b"),
        ("graph { a -- b }", "start=A;goal=b", "the start A is no node; they are a and b"),
        (
            r#"{"nodes":[{"id":1}],"links":[{"source":1,"target":2}]}"#,
            "",
            "no node is called \"2\"",
        ),
        (r#"{"directed":false,"nodes":[{"id":1}],"links":[{"sou"#, "", "EOF"),
        ("source,target,weight\na,b,1\nb,c", "", "line 3, column 1: this row has no weight"),
        ("source,target,weight\na,b,1,5", "", "more fields"),
    ] {
        let error = parse(text, flags).and_then(|maze| maze.query().cloned()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn any_name_can_be_an_end() {
    let text = r#"graph { "(3, 4)" -- centre -- "Paris, France" -- "-1,2" }"#;
    let maze = parse(text, "start=3,4;goal=Paris, France;goal=centre;goal=-1,2").unwrap();
    let goals = [2, 1, 3].map(|node| Pos::new(0, node)).into();
    assert_eq!(maze.query(), Ok(&Query { start: Pos::new(0, 0), goals }));
    let tasks = queries::read(b"start,goal\ncentre, (3, 4) # home\ncentre Rome", &maze).unwrap();
    assert_eq!(tasks[0].clone().unwrap().query, Query::new(Pos::new(0, 1), Pos::new(0, 0)));
    assert_eq!(tasks[1].clone().unwrap_err().message, "no node is called \"Rome\"");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_graph_reads_back_from_each_format(
        names in prop::collection::btree_set(r#"[a1é=#<-][a1 ,"\\\n]{0,3}[a1\\]"#, 5),
        arcs in prop::collection::vec((0..5_u32, 0..5_u32, 0..4_u8), 1..9),
        is_directed: bool,
        centres in prop::option::of(any::<[[i8; 2]; 5]>()),
    ) {
        let edge = |(from, to, halves)| Edge { from, to, weight: Weight::new(f64::from(halves) / 2.0).unwrap() };
        let centres = centres.iter().flatten().map(|at| at.map(f64::from)).collect();
        let (names, edges) = (names.into_iter().collect(), arcs.into_iter().map(edge).collect());
        let grid = Grid::graph(EdgeList { names, edges, is_directed, centres, shape: None })?;
        let maze = Maze::new(grid, Query::new(Pos::new(0, 3), Pos::new(0, 1)), "dot");
        for name in ["dot", "json"] {
            let written = convert::write(&maze, Format::named(name)?)?;
            let back = parse(written.bytes, "")?;
            prop_assert_eq!((&back.grid, &back.tasks, written.changes), (&maze.grid, &maze.tasks, vec![]));
        }
        let table = convert::write(&maze, Format::named("csv")?)?;
        prop_assert_eq!(table.changes[0].ends_with("--directed"), is_directed);
        prop_assert_eq!(self::edges(&parse(table.bytes, &format!("directed={is_directed}"))?), self::edges(&maze));
    }
}

#[test]
fn a_writer_takes_a_maze_whole_or_refuses_it() {
    let mut maze = parse("S#E", "").unwrap();
    maze.grid = maze.grid.with_rules(Rules { wrap: true, ..Rules::default() }).unwrap();
    let write = |maze: &Maze, name| convert::write(maze, Format::named(name).unwrap());
    let graph = parse(write(&maze, "dot").unwrap().bytes, "").unwrap();
    assert_eq!(edges(&graph), "0,0-0,2");
    assert!(
        write(&maze, "text")
            .unwrap_err()
            .message
            .contains("cannot hold the shape, levels or rules")
    );
    assert_eq!(
        write(&graph, "png").unwrap_err().message,
        "png cannot hold a graph; use node-link, dot, edges"
    );
}

fn answer(grid: &Grid, text: &str, notation: Option<Notation>) -> Result<Answer, Error> {
    let query = &Query::new(Pos::new(0, 0), Pos::new(0, 0));
    Ok(Question { grid, query, options: Options::default() }
        .read(text.as_bytes(), notation)?
        .answer)
}

#[test]
fn a_route_through_a_graph_is_a_list_of_names() {
    let grid = parse(r#"graph { up -- "New York" -- 1 -- New }"#, "").unwrap().grid;
    for text in [
        r#"["up", "New York", 1]"#,
        r#"{"status": "solved", "path": ["up", "New York", "1"], "moves": ""}"#,
        "up->New York → 1.",
        "['up', 'New York', 1]",
        "up New York 1",
        "up\r\nNew York\r\n1\r\n",
        "Shortest path: up, New York, 1\nPath length: 2",
        "Route:\nup\nNew York\n1\nCost: 2",
    ] {
        assert_eq!(
            answer(&grid, text, None),
            Ok(Answer::Cells(vec![[0, 0], [0, 1], [0, 2]])),
            "{text}"
        );
    }
    for text in ["-1", "No path found.", r#"{"path": null}"#] {
        assert_eq!(answer(&grid, text, None), Ok(Answer::NoRoute), "{text}");
    }
    assert_eq!(answer(&grid, "up, York", None).unwrap_err().message, "no node is called \"York\"");
    assert!(
        answer(&grid, "up", Some(Notation::Words))
            .unwrap_err()
            .message
            .contains("cannot give a route")
    );
}

#[test]
fn a_route_on_levels_is_a_list_of_triples() {
    let level = Grid::from_rows(&["..", ".."]).unwrap();
    let grid = Grid::stacked(&[level.clone(), level]).unwrap();
    for text in
        ["(0,0,0) -> (1,0,0)", "0,0,0\n1,0,0", "0,0,0 1,0,0", r#"{"path": [[0,0,0],[1,0,0]]}"#]
    {
        assert_eq!(answer(&grid, text, None), Ok(Answer::Cells(vec![[0, 0], [3, 0]])), "{text}");
    }
    assert_eq!(answer(&grid, "0,3,0", None), Ok(Answer::Cells(vec![[2, 0]])));
    for text in ["(0,0) (0,1) (1,1)", "RD"] {
        assert!(answer(&grid, text, None).is_err(), "{text}");
    }
}
