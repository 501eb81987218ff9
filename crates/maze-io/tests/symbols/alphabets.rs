//! What symbols and numbers mean.

use crate::{check, check_all};

#[test]
fn usual_alphabets_need_no_flags() {
    let maze = "######/#S..##/##.#.#/#...E#/######";
    let spelled = |legend: &str| {
        let legend: Vec<&str> = legend.split('/').collect();
        maze.chars().map(|c| "#.SE".find(c).map_or("\n", |at| legend[at])).collect::<String>()
    };
    let legends = [
        "#/ /A/B",
        "#/./s/g",
        "#/-/S/F",
        "#/*/S/G",
        "#/+/M/C",
        "#/./@/$",
        "#/./S/T",
        "#/ /E/X",
        "#/./S/X",
        "#/./b/e",
        "%/ /P/.",
        "%/-/P/.",
        "#/ /P/.",
        "*/ /1/2",
        "*/./S/E",
        "*/0/S/E",
        "X/*/S/E",
        "X/O/A/B",
        "x/ /s/e",
        "X/_/S/G",
        "W/./S/E",
        "w/c/S/E",
        "W/E/S/F",
        "B/./S/E",
        "H/F/S/G",
        "1/0/S/E",
        "1/0/2/3",
        "1/0/P/E",
        "1/0/2/9",
        "0/ /S/E",
        "@/./S/G",
        "█/ /S/E",
        "█/░/S/E",
        "▓/░/S/E",
        "■/□/S/E",
        "⬛/⬜️/🐭/🧀",
        "🧱/⬜/🚩/🏁",
        "🟦/⬛/🟢/🔴",
        "🌲/🟫/👩‍🚀/🎯",
        "./ /S/E",
    ];
    let texts = legends.map(spelled);
    check_all(maze, &texts.each_ref().map(String::as_str));
}

#[test]
fn symbols_are_judged_together() {
    check(&[
        ("SE", "", "SE"),
        ("WWWWW\nSPPPW\nWWWPF\nWWWWW\n", "", "#####/S...#/###.E/#####"),
        ("oo*X\nXoXX\n*ooo\n", "", "S..#/#.##/...E"),
        ("+---+\n|S#E|\n|...|\n+---+\n", "", "#####/#S#E#/#...#/#####"),
        (
            "╔══════╗\n║S ║   ║\n║  ╚═  ║\n║     E║\n╚══════╝\n",
            "",
            "########/#S.#...#/#..##..#/#.....E#/########",
        ),
        ("S#\n#E\n", "", "S#/#E"),
        ("SX\n.E\n", "", "S#/.E"),
        ("2 0\n1 3\n", "", "S./#E"),
        ("SFFH\nFHFF\nHFFG\n", "", "S..#/.#../#..E"),
        ("%%%%%%\n%.oG.%\n% P  %\n%%%%%%\n", "", "######/#E..E#/#.S..#/######"),
        ("111111\n1PC0C1\n10C0E1\n111111\n", "", "######/#S...#/#...E#/######"),
        ("S..G\n.##.\nG..G\n", "", "S..E/.##./E..E"),
        (
            "#######\n#S**# #\n# #***#\n#   #E#\n#######\n",
            "",
            "#######/#S..#.#/#.#...#/#...#E#/#######",
        ),
        ("-1 0 -1\n-1 0 0\n-1 -1 -1\n", "", "#S#/#.E/###"),
        ("0 0 0 0\n255 255 0 0\n0 255 255 255\n0 0 0 0\n", "", "####/S.##/#..E/####"),
        ("0 0 100\n100 0 0\n", "", "S.#/#.E"),
        ("1111\n1001\n1021\n1111\n", "", "####/#S.#/#.E#/####"),
        ("1011\n1001\n1201\n1111\n", "", "#E##/#..#/#S.#/####"),
        ("1,200,1\n1,0,1\n0,0,201\n", "", "#S#/#.#/..E"),
    ]);
}

#[test]
fn what_is_ambiguous_names_its_flag() {
    check(&[
        (
            "S.~#\n#~..\n.##E\n",
            "",
            "error: line 1, column 3: nothing shows what ~ is; give --wall '~' or --open '~'",
        ),
        ("S.~#\n#~..\n.##E\n", "--wall ~", "S.##/##../.##E"),
        ("S.~#\n#~..\n.##E\n", "--open ~", "S..#/#.../.##E"),
        ("S.*#\n#...\n.*#E\n", "", "error: line 1, column 3: nothing shows what * is…"),
        (
            "S.E\n#.G\n",
            "",
            "error: line 1, column 3: E and G could each mark the goal; choose with --goal E",
        ),
        ("S.E\n#.G\n", "--goal G", "S../#.E"),
        (
            "Sqqn\nnqnn\nnqqE\n",
            "",
            "error: q or n could be open, and nothing shows which is the wall; give --open q or --open n",
        ),
        ("Sqqn\nnqnn\nnqqE\n", "--open q", "S..#/#.##/#..E"),
        (
            "11111\n10001\n10201\n10001\n11111\n",
            "",
            "error: line 3, column 3: 2 may mark the start or the goal…",
        ),
        ("11111\n10001\n10201\n10001\n11111\n", "--goal 2", "#####/#S..#/#.E.#/#...#/#####"),
        ("S 4 2 4\n1 1 2 E\n1 1 0 0\n", "", "error: …"),
        ("S.#\n#.E\n", "--start Q", "error: --start Q marks no cell of the maze"),
        ("S.#\n#.E\n", "--wall # --open #", "error: the flags give # two meanings"),
    ]);
}

#[test]
fn one_is_a_wall_unless_the_file_shows_otherwise() {
    let lattice = "0000000\n1111010\n0001010\n0101110\n0100010\n0111111\n0000000\n";
    let winding = "0000000\n0111010\n0101110\n0100100\n0111110\n0000000\n";
    let corners = "error: no start or goal is marked, and the corners hold 1; give --open 1 if that \
                   is open, or else --start ROW,COL and --goal ROW,COL";
    check(&[
        ("00000\n01110\n01010\n01110\n00000\n", "", "S..../.###./.#.#./.###./....E"),
        ("S11\n110\n01E\n", "", "S##/##./.#E"),
        (lattice, "", "#######/S...#.#/###.#.#/#.#...#/#.###.#/#.....E/#######"),
        (
            winding,
            "",
            "error: 1 or 0 could be open, and 1 forms corridors inside a border of 0; give --open 1 or --open 0",
        ),
        ("00000\n0S110\n00010\n0E110\n00000\n", "", "error: 1 or 0 could be open…"),
        (winding, "--start 0,0 --goal 0,1", "SE...../.###.#./.#.###./.#..#../.#####./......."),
        ("1000\n1101\n0100\n1111\n", "", corners),
        ("1011\n1111\n1101\n", "", corners),
        ("1000\n1101\n0100\n1111\n", "--open 1", "S###/..#./#.##/...E"),
        ("1000\n1101\n0100\n1111\n", "--wall 0", "S###/..#./#.##/...E"),
        (
            "0 1\n1 1\n",
            "--start 0,1 --goal 1,1",
            "error: the start 0,1 is on a wall; if 1 is open, give --open 1",
        ),
        (
            "# 0 = wall, 1 = path\nS 1 0\n0 1 E\n",
            "",
            "error: 1 or 0 could be open, and the file's words call 0 a wall…",
        ),
        ("# 0 = path, 1 = wall\nS 1 0\n0 1 E\n", "", "S#./.#E"),
        ("1 1\n1 1\n", "--open 1", "S./.E"),
    ]);
}

#[test]
fn flags_name_symbols() {
    check(&[
        ("S##\n..E\n", "--open #", "S../##E"),
        ("S##\n..E\n", "--wall .", "S../##E"),
        ("S# \n #E\n", "--wall space", "S.#/#.E"),
        ("SXX\n..E\n", "--wall x", "S##/..E"),
        ("S.#\n#.E\n", "--start E --goal S", "E.#/#.S"),
        ("S.#\n#.E\n", "--start 0,1", ".S#/#.E"),
        ("7,0,1\n1,0,5.0\n", "--start 7 --goal 5", "S.#/#.E"),
        ("rock,grass,grass\nrock,rock,grass\n", "--wall rock --start 0,1 --goal 1,2", "#S./##E"),
        ("MMab\naMbb\naMMa\n", "--wall M --start 0,2 --goal 1,3", "##S./.#.E/.##."),
        ("S,,#,\n#,,,E\n", "--format text --wall # --open ,", "S..#./#...E"),
    ]);
}

#[test]
fn weights_are_the_numbers() {
    check(&[
        ("S 9 E\n1 0 2.5\n", "--weights", "S(9)E/.#(2.5)"),
        ("116\n138\n213\n", "--weights", "S.(6)/.(3)(8)/(2).E"),
        ("S2#\n.3E\n", "--weights", "S(2)#/.(3)E"),
        ("S,inf,10\n1,20,E\n", "--weights", "S#(10)/.(20)E"),
        (
            "S -1 E\n1 2 1\n",
            "--weights",
            "error: line 1, column 3: -1 cannot be a cost; if it is a wall, give --wall=-1",
        ),
        ("S -1 E\n1 2 0\n", "--weights --wall -1 --open 0", "S#E/.(2)(0)"),
        (
            "S 1e10 E\n1 2 1\n",
            "--weights",
            "error: line 1, column 1: a cost must be from 0 to 10^9…",
        ),
    ]);
}

#[test]
fn an_outer_wall_or_the_other_case_of_a_wall_is_no_route() {
    check(&[
        ("XXXXX\nXS.xX\nXx..X\nX..EX\nXXXXX\n", "", "#####/#S.##/##..#/#..E#/#####"),
        (
            "xxxxx\nXSX.X\nX.X.X\nX..EX\nXXXXX\n",
            "",
            "error: line 1, column 1: nothing shows what x is…",
        ),
        (
            "*****\n*S#E*\n*.#.*\n*...*\n*****\n",
            "",
            "error: line 1, column 1: nothing shows what * is…",
        ),
    ]);
}

#[test]
fn a_strange_symbol_is_offered_as_the_missing_end() {
    let asked =
        "error: line 1, column 1: nothing shows what K is; give --start K, --wall K or --open K";
    check(&[("K.#\n#..\n##E\n", "", asked), ("K.#\n#..\n##E\n", "--start K", "S.#/#../##E")]);
}

#[test]
fn pacman_may_be_in_lower_case() {
    check(&[("%%%%%\n%. p%\n% % %\n%%%%%\n", "", "#####/#E.S#/#.#.#/#####")]);
}

#[test]
fn a_wall_that_is_shaped_like_a_floor_is_asked_about() {
    let pockets = "S1100\n00101\n01111\n01010\n0101E\n";
    let asked = "error: 1 or 0 could be open, and 1 is joined up while 0 lies in pockets; \
                 give --open 1 or --open 0";
    let road = "ooooooo\n@##oooo\noo#o##%\noo###oo\nooooooo\n";
    let trail = "000000000\n111000000\n001000000\n001111100\n000000111\n000000000\n000000000\n";
    check(&[
        (pockets, "", asked),
        (&format!("# 1 = wall\n{pockets}"), "", "S##../..#.#/.####/.#.#./.#.#E"),
        (pockets, "--open 1", "S..##/##.#./#..../#.#.#/#.#.E"),
        (pockets, "--open 0", "S##../..#.#/.####/.#.#./.#.#E"),
        (
            &format!("{pockets}\nS0000\n00000\n00100\n00000\n0000E\n"),
            "",
            &format!("{asked} + {asked}"),
        ),
        (&pockets.replace('1', "X"), "", "S##../..#.#/.####/.#.#./.#.#E"),
        ("S0100\n00100\n00100\n0010E\n", "", "S.#../..#../..#../..#.E"),
        (
            "1111111\n1S10101\n1010101\n10101E1\n1111111\n",
            "",
            "#######/#S#.#.#/#.#.#.#/#.#.#E#/#######",
        ),
        (road, "", "error: # or o could be open, and # winds from end to end like a road…"),
        (
            "1S111\n11101\n1100E\n",
            "",
            "error: 1 or 0 could be open, and 1 fills most of the grid and surrounds a mark…",
        ),
        (road, "--open #", "#######/S..####/##.#..E/##...##/#######"),
        (road, "--wall o", "#######/S..####/##.#..E/##...##/#######"),
        (trail, "", "error: 1 or 0 could be open, and 1 winds from end to end like a road…"),
        (".......\nS#####E\n.......\n", "", "......./S#####E/......."),
        ("******\n*S****\n***B**\n****E*\n***B**\n******\n", "", "error: B or * could be open…"),
    ]);
}

#[test]
fn a_lone_wall_symbol_beside_other_walls_may_be_an_end() {
    check(&[
        (
            "#.X.\nX..X\nXX.E\n",
            "",
            "error: line 1, column 1: nothing shows what # is; give --start '#'…",
        ),
        ("S.X#\nX..X\nXX.E\n", "", "S.##/#..#/##.E"),
    ]);
}

#[test]
fn arrows_are_a_route_only_in_a_line() {
    check(&[
        ("######\n#S>v.#\n#.#v.#\n#.#>E#\n######\n", "", "######/#S...#/#.#..#/#.#.E#/######"),
        (
            "#.####\n#.>..#\n####v#\n####.#\n",
            "",
            "error: line 2, column 3: nothing shows what > and v are…",
        ),
    ]);
}

#[test]
fn any_mark_in_the_second_door_is_the_missing_end() {
    check(&[("#s###\n#...#\n#...#\n###q#\n", "", "#S###/#...#/#...#/###E#")]);
}

#[test]
fn one_flag_settles_many_strange_symbols() {
    let text = "#####\n#Sak#\n#.KE#\n#####\n";
    check(&[
        (
            text,
            "",
            "error: line 3, column 3: nothing shows what K, a and k are; give --start K, --goal K, --wall K or --open K; \
             or give only --wall '#' to open them all",
        ),
        (text, "--wall #", "#####/#S..#/#..E#/#####"),
    ]);
}

#[test]
fn corridors_inside_a_border_of_zeros_are_asked_about_in_any_number() {
    let ring = "0000000\n0111110\n0101010\n0101110\n0100010\n0000000\n";
    let spaced = ring.replace('0', "0 ").replace('1', "-1 ");
    check(&[
        (&spaced, "", "error: -1 or 0 could be open, and -1 forms corridors…"),
        ("010000\n01000E\nS10001\n011111\n000100\n001110\n", "", "error: 1 or 0 could be open…"),
    ]);
}

#[test]
fn a_third_symbol_is_judged_by_its_place() {
    check(&[
        (
            "+-----+\n|S**  |\n|  * E|\n|*    |\n+-----+\n",
            "",
            "#######/#S##..#/#..#.E#/##....#/#######",
        ),
        (
            "1111111\n1A##001\n111#101\n100##B1\n1111111\n",
            "",
            "#######/#S....#/###.#.#/#....E#/#######",
        ),
        ("%%%%%%\n%._P_%\n%_%%_%\n%%%%%%\n", "", "######/#E.S.#/#.##.#/######"),
        ("y001\n1001\n100x\n", "", "E..#/#..#/#..S"),
    ]);
}

#[test]
fn a_named_wall_does_not_hide_marks() {
    let text = "#######\n#..q.r#\n#.k...#\n#######\n";
    check(&[
        (text, "--wall #", "error: line 3, column 3: k may mark an endpoint…"),
        (text, "--wall # --start q --goal k", "#######/#..S..#/#.E...#/#######"),
    ]);
}

#[test]
fn a_mark_that_may_be_either_end_is_not_given_one() {
    check(&[
        (
            "#####\n#...#\n#o#.#\n#####\n",
            "",
            "error: line 3, column 2: o may mark the start or the goal…",
        ),
        ("11111\n30001\n11101\n10003\n11111\n", "", "#####/S...#/###.#/#...E/#####"),
        ("@..#\n#...\n..#@\n", "--goal @", "error: no start is marked…"),
        ("12200\n00202\n02222\n02020\n02023\n", "", "error: 2 or 0 could be open…"),
    ]);
}

#[test]
fn two_strange_marks_do_not_overrule_a_door() {
    let maze = |marks: [char; 2]| {
        format!("####.##\n#{}....#\n#.###.#\n#..{}..#\n#######\n", marks[0], marks[1])
    };
    check(&[
        (&maze(['k', 'q']), "", "error: line 2, column 2: k and q and the one door may each be…"),
        (
            &maze(['k', 'q']),
            "--start k --goal 0,4 --open q",
            "####E##/#S....#/#.###.#/#.....#/#######",
        ),
        (&maze(['A', 'B']), "", "####.##/#S....#/#.###.#/#..E..#/#######"),
    ]);
}

#[test]
fn the_files_own_key_names_the_ends() {
    check_all(
        "E.#/#.S",
        &[
            "# 0=path, 1=wall, 2=goal, 3=start\n2,0,1\n1,0,3\n",
            "Labirinto (E = entrada, S = saida)\nS.#\n#.E\n",
            r#"{"start": 3, "end": 2, "grid": [[2, 0, 1], [1, 0, 3]]}"#,
        ],
    );
    check_all("S.#/#.E", &["start: 3, 1\nend: 2, 0\n2,0,1\n1,0,3\n"]);
}

#[test]
fn the_question_of_the_floor_names_what_its_answer_would_close() {
    let text = "0 0 0 0 0 0 0\n2 1 4 1 1 1 0\n0 1 0 0 0 1 0\n0 1 1 4 0 1 3\n0 1 0 1 0 1 0\n0 0 0 0 0 0 0\n";
    assert!(
        crate::reading(text.as_bytes(), "")
            .ends_with("--open 0, and another for 4 unless that is wall")
    );
    check(&[(text, "--open 1 --open 4", "#######/S.....#/#.###.#/#...#.E/#.#.#.#/#######")]);
}

#[test]
fn of_two_usual_floors_the_one_that_is_not_named_open_is_the_wall() {
    let text = "S  . \n.. . \n    E\n";
    check(&[
        (text, "", "error: . or a blank could be open…"),
        (text, "--open _", "S..#./##.#./....E"),
        (text, "--open .", "S##.#/..#.#/####E"),
        (text, "--open _ --open .", "S..../...../....E"),
    ]);
}

#[test]
fn a_spare_mark_keeps_an_end_from_being_guessed() {
    let exit_is_s = "######\n#P.#S#\n#....#\n######\n";
    let lines = "+-+----+\n|X|   #|\n| | --+|\n|  |   |\n|      |\n+------+\n";
    check(&[
        (
            exit_is_s,
            "",
            "error: line 2, column 2: nothing shows what P is; give --start P, --goal P…",
        ),
        (exit_is_s, "--start P", "error: line 2, column 5: S may mark an endpoint…"),
        (exit_is_s, "--start P --goal S", "######/#S.#E#/#....#/######"),
        (lines, "", "error: line 2, column 7: # may mark an endpoint…"),
        (lines, "--start X --goal #", "########/#S#...E#/#.#.####/#..#...#/#......#/########"),
    ]);
}

#[test]
fn a_lone_letter_may_be_either_end() {
    let (ghost, dotted) = ("%%%%%\n%X  %\n% G %\n%  P%\n%%%%%\n", " u .  \n.. . .\n      \n");
    check(&[
        (ghost, "", "error: line 2, column 2: nothing shows what X is; give --start X, --goal X…"),
        (ghost, "--goal X", "#####/#E..#/#...#/#..S#/#####"),
        (dotted, "--open _", "error: line 1, column 2: u may mark an endpoint…"),
        (dotted, "--open _ --start u", ".S.#../##.#.#/.....E"),
    ]);
}

#[test]
fn named_ends_on_corridors_of_ones_show_that_one_is_open() {
    let grid = "1 1 1 0 0\n0 0 1 0 1\n1 1 1 1 1\n0 1 0 1 0\n";
    let named = |ends: &str| format!("{ends}\n{grid}");
    check(&[
        (grid, "", "error: 1 or 0 could be open…"),
        (&named("start: 0, 0\nend: 2, 4"), "", "S..##/##.#./....E/#.#.#"),
        (&named("start: 0, 1\nend: 1, 1"), "", "error: 1 or 0 could be open…"),
    ]);
}

#[test]
fn a_dash_may_part_the_numbers_of_a_named_end() {
    check_all(".#.E/S#../....", &["Start: 1-0\nEnd: 0-3\n.#..\n.#..\n....\n"]);
}
