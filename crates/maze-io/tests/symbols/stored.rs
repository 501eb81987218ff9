//! Version 2 of our own JSON.

use maze_core::{
    Direction, Rules, Shape, Weight,
    generate::{GENERATORS, Spec},
};
use maze_io::{Format, Maze, convert, read};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::check;

fn json(maze: &Maze) -> String {
    let written = convert::write(maze, Format::named("json").unwrap()).unwrap();
    assert_eq!(written.changes, [""; 0]);
    String::from_utf8(written.bytes).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(100)
    })]

    #[test]
    fn shapes_levels_and_rules_read_back(
        shape in proptest::option::of(select(&Shape::ALL[..])),
        (levels, side, seed) in (1..4usize, 3..7usize, any::<u64>()),
        is_ruled: bool,
    ) {
        let spec = Spec { shape, levels, seed, braid: 0.3, ..Spec::new(GENERATORS[1], side, side) };
        let (mut grid, query) = spec.generate()?;
        let open = Vec::from_iter(grid.open_cells().ones());
        let cell = |nth: usize| open[(seed as usize % 1000 + nth) % open.len()];
        if is_ruled {
            let rules = Rules {
                one_way: shape.is_none().then_some((cell(0), Direction::Left)).into_iter().collect(),
                wrap: !grid.is_thin() && shape.is_none(),
                portals: vec![vec![cell(1), cell(5)], vec![cell(3), cell(2)]],
                keys: [(cell(4), 'a'), (cell(5), 'A'), (cell(6), 'A')].into(),
                collect: [cell(7)].into(),
                ..grid.rules().clone()
            };
            grid = grid.with_rules(rules)?;
        } else if shape.is_none() {
            grid = grid.with_weights(|at| Weight::new(1.0 + at.col as f64).unwrap());
        }
        let text = json(&Maze::new(grid.clone(), query.clone(), "json"));
        prop_assert_eq!(text.contains("\"version\": 1"), grid.is_plain());
        let back = read(text.as_bytes(), &Default::default())?.remove(0)?;
        prop_assert_eq!((&back.grid, back.query()?), (&grid, &query));
    }
}

/// A change to this snapshot breaks every seed that anyone has written down.
#[test]
fn seeds_give_the_same_shapes_for_ever() {
    let able = GENERATORS.iter().filter(|generator| generator.takes_any_lattice());
    let forms = Shape::ALL.map(Some).into_iter().chain([None]).cycle().zip([1, 1, 1, 2, 2, 2, 2]);
    let files = able.zip(forms).map(|(generator, (shape, levels))| {
        let spec = Spec { shape, levels, seed: 1, ..Spec::new(generator, 4, 4) };
        let (grid, query) = spec.generate().unwrap();
        json(&Maze::new(grid, query, "json")).split_whitespace().collect::<String>() + "\n"
    });
    assert_eq!(String::from_iter(files), include_str!("seeds.jsonl"));
}

#[test]
fn damage_is_named() {
    let hex = r#""shape": "hex", "passages": ["01", "21"]"#;
    let damaged = [
        (&*hex.replace("01", "11"), "a passage from 0,0 leads nowhere"),
        (&hex.replace("21", "28"), "row 1 of passages must be 2 digits from 0 to 7"),
        (&hex.replace("hex", "polar"), "row 0 of passages must be 1 digits…"),
        (&hex.replace("hex", "star"), "no shape is called…"),
        (&hex.replace("passages", "cells"), "a shape has passages…"),
        (&format!(r#"{hex}, "start": [0, 0, 0]"#), "a position must be [row, col]"),
        (&format!(r#"{hex}, "stairs": [[0, 0]]"#), "a rule is about 3,0…"),
        (&format!(r#"{hex}, "keys": {{"a": [[0, 0]], "b": [[0, 0]]}}"#), "[0, 0] has two marks…"),
        (r#""levels": [{"cells": ["."]}, {"cells": [".."]}]"#, "level 1 is 1 x 2…"),
        (r#""levels": [{"cells": ["."]}], "cells": ["."]"#, "with levels, each has its own…"),
        (r#""levels": [{"cells": ["."]}], "start": [1, 0, 0]"#, "1,0,0 is outside the maze"),
    ];
    for (fields, cause) in damaged {
        let file = format!(r#"{{"format": "maze-grid", "version": 2, {fields}}}"#);
        check(&[(&file, "", &format!("error: {cause}"))]);
    }
}
