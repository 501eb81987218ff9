//! What symbols and numbers mean.

use maze_io::read;

use crate::{check, check_all, options};

#[test]
fn usual_alphabets_need_no_flags() {
    let maze = "######/#S..##/##.#.#/#...E#/######";
    let spelt = |legend: &str| {
        let legend = Vec::from_iter(legend.split('/'));
        String::from_iter(maze.chars().map(|cell| "#.SE".find(cell).map_or("\n", |at| legend[at])))
    };
    let legends = [
        "#/ /A/B",
        "#/-/s/f",
        "#/+/M/C",
        "#/./@/$",
        "#/ /E/X",
        "%/ /P/.",
        "*/ /1/2",
        "X/*/S/T",
        "w/c/S/E",
        "W/E/S/F",
        "H/F/S/G",
        "1/0/2/9",
        "0/ /S/E",
        "./ /S/E",
        "⬛/⬜️/🐭/🧀",
        "🟦/⬛/🟢/🔴",
    ];
    check_all(maze, &legends.map(spelt).each_ref().map(String::as_str));
    check(&[
        ("+---+\n|S#E|\n|...|\n+---+\n", "", "#####/#S#E#/#...#/#####"),
        ("%%%%%%\n%.oG.%\n% P  %\n%%%%%%\n", "", "######/#E..E#/#.S..#/######"),
        ("1111\n1001\n1021\n1111\n", "", "####/#S.#/#.E#/####"),
        ("# 2 = goal, 3 = start\n2,0,1\n1,0,3\n", "", "E.#/#.S"),
    ]);
}

#[test]
fn what_is_ambiguous_is_asked() {
    check(&[
        (
            "S.~#\n#~..\n.##E\n",
            "",
            "error: nothing shows what ~ is, first at 0,2; give --wall '~', or --open '~'",
        ),
        ("S.E\n#.G\n", "", "error: E and G could each mark the goal; give --goal E, or --goal G"),
        (
            "Sqqn\nnqnn\nnqqE\n",
            "",
            "error: …nothing shows which is the wall; give --open q, or --open n",
        ),
        ("0 0 255\n255 0 0\n", "", "error: …--open 255 if it is a picture with a white floor"),
        (
            "#####\n#.K.#\n#...#\n#####\n",
            "",
            "error: …--start K --goal ROW,COL, or --goal K --start ROW,COL, or --wall K, or --open K",
        ),
        ("######\n#P.#S#\n#....#\n######\n", "--start P", "error: S at 1,4 may mark an endpoint…"),
        ("4 5 6\n6 5 4\n7 7 5\n", "", "error: …"),
    ]);
}

#[test]
fn one_is_a_wall_unless_the_file_shows_otherwise() {
    let pockets = "S1100\n00101\n01111\n01010\n0101E\n";
    check(&[
        ("00000\n01110\n01010\n01110\n00000\n", "", "S..../.###./.#.#./.###./....E"),
        (
            "00000\n01110\n01000\n02130\n00000\n",
            "",
            "error: 1 or 0 could be open, and 1 forms corridors…",
        ),
        (pockets, "", "error: 1 or 0 could be open, and 1 is shaped more like a floor…"),
        (&format!("# 1 = wall\n{pockets}"), "", "S##../..#.#/.####/.#.#./.#.#E"),
        (
            "# 0 = wall, 1 = path\nS 1 0\n0 1 E\n",
            "",
            "error: …the file's words call 0 a wall; give --open 1, or --open 0",
        ),
        ("1011\n1111\n1101\n", "", "error: no start or goal is marked, and the corners hold 1…"),
    ]);
}

#[test]
fn flags_name_symbols() {
    check(&[
        ("S##\n..E\n", "--open #", "S../##E"),
        ("S# \n #E\n", "--wall space", "S.#/#.E"),
        ("S.#\n#.E\n", "--start E --goal S", "E.#/#.S"),
        ("7,0,1\n1,0,5.0\n", "--start 7 --goal 5", "S.#/#.E"),
        ("rock,grass,grass\nrock,rock,grass\n", "--wall rock --start 0,1 --goal 1,2", "#S./##E"),
        ("#####\n#Sak#\n#.KE#\n#####\n", "--wall #", "#####/#S..#/#..E#/#####"),
        ("S.#\n#.E\n", "--start Q", "error: the start Q marks no cell of the maze"),
        ("S.#\n#.E\n", "--wall # --open #", "error: # is given two meanings"),
    ]);
}

#[test]
fn weights_are_the_numbers() {
    check(&[
        ("S 9 E\n1 0 2.5\n", "--weights", "S(9)E/.#(2.5)"),
        ("116\n138\n213\n", "--weights", "S.(6)/.(3)(8)/(2).E"),
        ("S,inf,10\n#,20,E\n", "--weights", "S#(10)/#(20)E"),
        (
            "S -1 E\n1 2 1\n",
            "--weights",
            "error: at 0,1, a cost must be…--wall -1 if that is a wall",
        ),
        ("S -1 E\n1 2 0\n", "--weights --wall -1 --open 0", "S#E/.(2)(0)"),
    ]);
    let assumed = |text: &str| {
        read(text.as_bytes(), &options("--weights")).unwrap().remove(0).unwrap().assumed
    };
    assert_eq!(assumed("S 0 E\n1 2 1\n"), ["0 is a wall"]);
    assert!(assumed("S 5 E\n1 2 1\n").is_empty());
}
