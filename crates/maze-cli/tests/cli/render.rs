//! `maze render`, `maze solve --report` and `maze solve --animate`.

use std::fs;

use crate::scratch::Scratch;

const ROOM: &str = "#####\n#S..#\n#.#.#\n#.#E#\n#####\n";
const SHUT: &str = "#####\n#S#E#\n#####\n";

fn room() -> Scratch {
    Scratch::new().file("room.txt", ROOM)
}

fn refuses(scratch: &Scratch, args: &str, cause: &str) {
    let run = scratch.run(args);
    assert!(run.code == 2 && run.err.contains(cause), "{args}: {run:?}");
}

#[test]
fn the_extension_picks_the_format() {
    let scratch = room();
    let starts: [(&str, &[u8]); 5] = [
        ("a.PNG", b"\x89PNG"),
        ("a.svg", b"<svg"),
        ("a.gif", b"GIF89a"),
        ("a.html", b"<!doctype html>"),
        ("a.txt", "██████████\n██S → ↓ ██".as_bytes()),
    ];
    for (name, start) in starts {
        let run = scratch.run(&format!("render room.txt -a bfs -o {name}"));
        assert_eq!((run.code, run.err), (0, format!("wrote {name}; bfs: 4 steps\n")));
        assert!(fs::read(scratch.path(name)).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn a_bad_output_is_refused_before_the_input_is_read() {
    let scratch = Scratch::new().file("taken.png/file", "");
    refuses(&scratch, "render missing -o a.jpg", "use .png, .svg, .gif, .html, .txt");
    refuses(&scratch, "render missing -o a", "no extension");
    refuses(&scratch, "render missing -o nowhere/a.png", "there is no directory nowhere");
    refuses(&scratch, "render missing -o taken.png", "it is a directory");
    refuses(&scratch, "solve missing --report a.pdf", "must end in .html");
}

#[test]
fn an_option_that_would_be_ignored_is_refused() {
    let scratch = room();
    for (args, cause) in [
        ("a.png --race dfs,bfs", "cannot honour --race"),
        ("a.png --seconds 3", "cannot honour --seconds"),
        ("a.gif --step 3", "cannot honour --step"),
        ("a.html --dark", "cannot honour --dark"),
        ("a.html --race bfs -a dfs", "not both"),
        ("a.html --race astar --order rdlu", "astar cannot honour --order"),
        ("a.txt --show heat", "cannot honour --show heat"),
        ("a.svg --show maze -a dfs", "runs no search"),
        ("a.svg --show maze --start 0,0", "on a wall"),
        ("a.svg --step 99", "from 1 to"),
    ] {
        refuses(&scratch, &format!("render room.txt -o {args}"), cause);
    }
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 1, "nothing was written");
}

#[test]
fn an_input_is_never_replaced() {
    let yaml = "image: map.png\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\n\
                occupied_thresh: 0.65\nfree_thresh: 0.196\n";
    let scratch = room().file("in/m.html", ROOM).file("map.yaml", yaml).file("map.png", "P1 1 1 0");
    refuses(&scratch, "render room.txt -o in/../room.txt", "is an input");
    refuses(&scratch, "render map.yaml -o map.png", "is an input");
    refuses(&scratch, "solve in/m.html --report in/m.html", "is an input");
    refuses(&scratch, "solve in --report in/m.html", "is an input");
    for name in ["room.txt", "in/m.html"] {
        assert_eq!(fs::read_to_string(scratch.path(name)).unwrap(), ROOM);
    }
}

#[test]
fn a_maze_with_no_route_is_still_drawn() {
    let scratch = Scratch::new();
    let run = scratch.pipe(SHUT, "render - -a bfs -o a.txt");
    assert_eq!((run.code, run.err.as_str()), (1, "wrote a.txt; bfs: there is no route\n"));
    assert!(fs::read_to_string(scratch.path("a.txt")).unwrap().contains("██S ██G ██"));

    assert_eq!(scratch.pipe("######\n#S.#E#\n######\n", "render - --closest -o a.txt").code, 1);
    assert!(fs::read_to_string(scratch.path("a.txt")).unwrap().contains("██S * ██G ██"));
}

#[test]
fn a_picture_is_drawn_on_unless_it_is_to_be_redrawn() {
    let scratch = Scratch::new().file("m.txt", "#S#\n#.#\n#E#\n");
    assert_eq!(scratch.run("convert m.txt m.png").code, 0);
    for (flag, is_embedded) in [("", true), ("--redraw", false)] {
        assert_eq!(scratch.run(&format!("render m.png -o a.svg {flag}")).code, 0);
        let svg = fs::read_to_string(scratch.path("a.svg")).unwrap();
        assert_eq!(svg.contains("<image"), is_embedded);
    }
}

#[test]
fn a_report_is_the_same_on_any_number_of_threads() {
    let scratch =
        Scratch::new().file("in/a.txt", ROOM).file("in/b.txt", SHUT).file("in/c.txt", "S.S\n##E");
    let pages = [1, 3].map(|jobs| {
        assert_eq!(scratch.run(&format!("solve in -j {jobs} --report a.html")).code, 2);
        fs::read_to_string(scratch.path("a.html")).unwrap()
    });
    assert!(pages[0] == pages[1] && pages[0].contains("two starts"));
}

#[test]
fn a_report_can_be_rewritten_inside_its_directory() {
    let scratch = room();
    for _ in 0..2 {
        assert_eq!(scratch.run("solve . --report report.html").code, 0);
    }
}

#[test]
fn an_animation_needs_one_maze_and_a_terminal() {
    refuses(&room(), "solve room.txt --animate", "try: maze render room.txt -o search.gif");
    refuses(&room(), "solve . --animate", "needs one file");
}
