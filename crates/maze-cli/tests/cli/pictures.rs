//! Pictures as input: the program's own, and positions on them.

use crate::scratch::Scratch;

fn reads_back(scratch: &Scratch, maze: &str, drawing: &str) {
    assert_eq!(scratch.run(&format!("render {maze} {drawing} -o drawn.png")).code, 0);
    let route = if drawing.contains("--show maze") { "" } else { " --open f0590f" };
    let [original, drawn] = [maze, &format!("drawn.png{route}")]
        .map(|args| scratch.run(&format!("solve {args} --json")));
    assert_eq!(drawn.code, 0, "{maze} {drawing}: {drawn:?}");
    assert_eq!(drawn.column("steps"), original.column("steps"), "{maze} {drawing}: {drawn:?}");
}

#[test]
fn rendered_puzzles_read_back_with_the_same_steps() {
    let scratch = Scratch::new();
    for (recipe, cell_size) in [
        ("rooms --size 20x30", 10),
        ("rooms --size 12x12", 20),
        ("caves --size 10x10", 20),
        ("obstacles --size 12x20", 13),
        ("obstacles --size 8x8 --density 0.08", 24),
        ("backtracker --size 4x5", 16),
        ("prim --size 5x6 --thin --braid", 32),
        ("kruskal --size 2x3 --thin", 72),
    ] {
        for seed in 1..=3 {
            let name = format!("{}-{seed}.json", recipe.replace([' ', '.'], ""));
            assert_eq!(
                scratch.run(&format!("generate -a {recipe} --seed {seed} -o {name}")).code,
                0
            );
            reads_back(&scratch, &name, &format!("--show maze --cell-size {cell_size}"));
        }
    }
}

#[test]
fn a_route_that_touches_its_marks_reads_back() {
    for (recipe, cell_size) in [
        ("rooms --size 14x18 --seed 5", 15),
        ("rooms --size 14x18 --seed 6", 18),
        ("obstacles --size 10x12 --density 0.05 --seed 8", 24),
        ("eller --size 2x2 --seed 5", 15),
        ("wilson --size 3x3 --thin --seed 7", 21),
    ] {
        let scratch = Scratch::new();
        assert_eq!(scratch.run(&format!("generate -a {recipe} -o maze.json")).code, 0);
        reads_back(&scratch, "maze.json", &format!("--cell-size {cell_size}"));
    }
}

#[test]
fn marks_show_that_a_dark_floor_is_open() {
    let scratch = Scratch::new();
    assert_eq!(scratch.run("generate -a rooms --size 16x22 --seed 11 -o maze.json").code, 0);
    reads_back(&scratch, "maze.json", "--show maze --dark --cell-size 16");
}

#[test]
fn a_bare_room_and_a_short_route_read_back() {
    let bend = "+--+--+--+\n|S       |\n+  +--+  +\n|  |   E |\n+--+--+--+\n";
    let scratch = Scratch::new().fixtures().file("bend.txt", bend);
    for maze in ["fixtures/mazes/text-room.txt", "fixtures/mazes/text-two-goals.txt", "bend.txt"] {
        for drawing in ["--show maze", "--show route"] {
            reads_back(&scratch, maze, drawing);
        }
    }
}

#[test]
fn positions_are_said_to_be_pixels() {
    let scratch = Scratch::new().fixtures().file("cells", "3,0 2,5").file("pixels", "27,27 27,59");
    let solve =
        |args: &str| scratch.run(&format!("solve fixtures/mazes/png-thin-walls.png {args}"));
    let run = solve("--queries cells");
    assert!(run.code == 2 && run.err.contains("positions on a picture are pixels"), "{run:?}");
    for (args, note) in [
        ("--queries pixels", "the start and goal are the cells under the pixels given"),
        ("--start 27,27 --goal 27,59", "the goal is cell 0,2, under pixel 27,59"),
    ] {
        let run = solve(args);
        assert!(run.code == 0 && run.out.contains(note), "{run:?}");
    }
}
