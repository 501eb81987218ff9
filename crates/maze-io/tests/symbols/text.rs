//! Separators, and the lines round a grid.

use crate::{check, check_all, only, reading};

const SMALL: &str = "S.#./#.../.##E";
const WALLED: &str = "#####/#S#E#/#.#.#/#...#/#####";

#[test]
fn every_separator_gives_the_same_grid() {
    check_all(
        SMALL,
        &[
            "0010\n1000\n0110",
            "0 0 1 0\n1 0 0 0\n0 1 1 0\n",
            " 0  0 1 0 \n1 0  0 0\n0 1\u{a0}1 0\n",
            "0\t0\t1\t0\r\n1\t0\t0\t0\r\n0\t1\t1\t0\r\n",
            "0,0,1,0\r1,0,0,0\r0,1,1,0\r",
            "0, 0, 1, 0,\n1, 0, 0, 0,\n0, 1, 1, 0\n",
            "\u{feff}0;0;1;0;;\n1;0;0;0;;\n0;1;1;0;;\n;;;;;\n",
            "sep=;\n0,0;0,0;1,0;0,0\n1,0;0,0;0,0;0,0\n0,0;1,0;1,0;0,0\n",
            "\"0\",\"0\",\"1\",\"0\"\n\"1\",\"0\",\"0\",\"0\"\n\"0\",\"1\",\"1\",\"0\"\n",
            "0,0,1,0\r\r\n1,0,0,0\r\r\n0,1,1,0\r\r\n",
            "0.0e+00 0.0e+00 1.0e+00 -0.0\n1. 0. 0. 0.\n0 1.00 1 0\n",
            "False,False,True,False\nTRUE,FALSE,FALSE,FALSE\nfalse,true,true,false\n",
            ",,1,\n1,,,\n,1,1,\n",
            "S,\" \",X,\" \"\nX,\" \",\" \",\" \"\n\" \",X,X,E\n",
            "start,path,wall,path\nwall,path,path,path\npath,Wall,wall,end\n",
            "| 0 | 0 | 1 | 0 |\n| 1 | 0 | 0 | 0 |\n| 0 | 1 | 1 | 0 |\n",
            "0 0 1 0;\n1 0 0 0;\n0 1 1 0;\n",
            "[S][ ][#][ ]\n[#][ ][ ][ ]\n[ ][#][#][E]\n",
            "S . # .\n# . . .\n. # # E\n",
            "\"S.#.\",\n\"#...\",\n\".##E\"\n",
            "S.#.  \t\n#...\n.##E\u{1a}",
            "    S.#.\n    #...\n    .##E\n",
            "0 0 1 0 // top\n1 0 0 0\n0 1 1 0 <- exit\n",
        ],
    );
}

#[test]
fn labels_are_no_cells() {
    check_all(
        SMALL,
        &[
            ",0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,0,1,1,0\n",
            ",0,1,2,3\n\n0.0,0,0,1,0\n1.0,1,0,0,0\n2.0,0,1,1,0\n",
            "0,1,2,3\n0,0,1,0\n1,0,0,0\n0,1,1,0\n",
            "   0  1  2  3\n0  0  0  1  0\n1  1  0  0  0\n2  0  1  1  0\n",
            "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,0,1,0\n\"2\",1,0,0,0\n\"3\",0,1,1,0\n",
            ",A,B,C,D\n1,0,0,1,0\n2,1,0,0,0\n3,0,1,1,0\n",
            "row,c0,c1,c2,c3\n0,0,0,1,0\n1,1,0,0,0\n2,0,1,1,0\n",
            ",col_0,col_1,col_2,col_3\nrow_0,0,0,1,0\nrow_1,1,0,0,0\nrow_2,0,1,1,0\n",
            ",Unnamed: 0,0,1,2,3\n0,0,0,0,1,0\n1,1,1,0,0,0\n2,2,0,1,1,0\n",
            "col_1,col_2,col_3,col_4\n0,0,1,0\n1,0,0,0\n0,1,1,0\n",
        ],
    );
    check(&[
        ("0,0,1\n1,0,0\n2,1,0\n3,1,0\n", "", "S#/../#./#E"),
        ("1,2,3,4\n1,1,1,1\n", "--weights", "S(2)(3)(4)/...E"),
    ]);
}

#[test]
fn titles_sizes_comments_and_trailers_are_no_rows() {
    check_all(
        SMALL,
        &[
            "Maze 1\nS.#.\n#...\n.##E\n",
            "Maze\nS.#.\n#...\n.##E\nDone\n",
            "My first maze, drawn by hand\n===\n\nS.#.\n#...\n.##E\n\nLIMIT=50\n",
            "### Level 1 ###\nS.#.\n#...\n.##E\n",
            "Hall\n----\nS.#.\n#...\n.##E\n====\n",
            "#1\nS.#.\n#...\n.##E\n",
            "import sys\nMAZE = '''\nS.#.\n#...\n.##E\n'''\n",
            "迷宫\nS.#.\n#...\n.##E\n",
            "```\nS.#.\n#...\n.##E\n```\n",
            "maze = \"\"\"\nS.#.\n#...\n.##E\n\"\"\"\n",
            "S.#.\n#...\n.##E\n\n<^^>>>vv<v>><<\n",
            "3 4\nS.#.\n#...\n.##E\n",
            "4x3\nS.#.\n#...\n.##E\n",
            "3\n4\n0010\n1000\n0110\n",
            "1\n3 4\n0010\n1000\n0110\n",
            "3 4\n0 0 1 0\n1 0 0 0\n0 1 1 0\n0 0\n",
            "3,4,,\n0,0,1,0\n1,0,0,0\n0,1,1,0\n",
            "3 4\n0,0,1,0\n1,0,0,0\n0,1,1,0\n",
            "# saved by numpy\n# 3 rows\n0 0 1 0\n1 0 0 0\n0 1 1 0\n",
            "Maze 1;;;\n;;;\n0;0;1;0\n1;0;0;0\n0;1;1;0\n",
            "S.#.\n// the middle\n#...\n.##E\n",
            "S.#.\n#...\n\n.##E\n",
        ],
    );
    check(&[
        ("3 3\nS.#\n#..\n#.E\n", "", "S.#/#../#.E"),
        ("2 2\n0 1\n0 0\n", "", "S#/.E"),
        ("3 3\n1 2 3\n4 5 6\n7 8 9\n", "--weights", "S(2)(3)/(4)(5)(6)/(7)(8)E"),
        ("2 2\n#####\n#S#E#\n# # #\n#   #\n#####\n", "", WALLED),
    ]);
}

#[test]
fn spaces_are_cells_and_tiles_are_one_cell() {
    check_all(
        WALLED,
        &[
            "#####\n#S#E#\n# # #\n#   #\n#####\n",
            "#####   \n#S#E#\n#\u{a0}# #\n\n#   #\n#####\n",
            "  #####\n  #S#E#\n  # # #\n  #   #\n  #####\n",
            "\t#####\n\t#S#E#\n\t# # #\n\t#   #\n\t#####\n",
            "11111\n1S1E1\n1 1 1\n1   1\n11111\n",
            "# # # # #\n# S # E #\n#   #   #\n#       #\n# # # # #\n",
            "1 1 1 1 1\n1 S 1 E 1\n1   1   1\n1       1\n1 1 1 1 1\n",
            "##########\n##S ## E##\n##  ##  ##\n##      ##\n##########\n",
            "██████████\n██SS██EE██\n██  ██  ██\n██      ██\n██████████\n",
            "[][][][][]\n[]S []E []\n[]  []  []\n[]      []\n[][][][][]\n",
            "###############\n### S ### E ###\n###   ###   ###\n###         ###\n###############\n",
            ",,,,,\n,X,X,X,X,X\n,X,S,X,E,X\n,X,,X,,X\n,X,,,,X\n,X,X,X,X,X\n,,,,,\n",
        ],
    );
    check(&[
        ("  #E\nS # \n#\n", "", "..#E/S.#./#..."),
        ("S   E", "", "S...E"),
        ("S #\n  #\n# E\n", "", "S.#/..#/#.E"),
        (" #S\n\n E#\n  #\n", "", ".#S/.../.E#/..#"),
        ("..##..\n..##..\n......\n", "", "S.##../..##../.....E"),
        (",,,\nS,X,X,\n,,X,E\n", "", "..../S##./..#E"),
        (
            "##S####\n#     #\n#####\n#### ##\n####E##\n",
            "",
            "##S####/#.....#/#####../####.##/####E##",
        ),
    ]);
}

#[test]
fn several_mazes_in_one_file() {
    check_all(
        "S.#/#.E + S#/.#/.E",
        &[
            "S.#\n#.E\n\nS#\n.#\n.E\n",
            "Maze 1\nS.#\n#.E\nMaze 2\nS#\n.#\n.E\n",
            "2\n2 3\n001\n100\n3 2\n01\n01\n00\n",
            "2 3\n0 0 1\n1 0 0\n3 2\n0 1\n0 1\n0 0\n0 0 0\n",
        ],
    );
    check(&[
        ("S.#\n#.E\n\nS..\n##E\n", "", "S.#/#.E + S../##E"),
        ("0 0 1\n1 0 0\n\n0 0 0\n1 1 0\n", "", "S.#/#.E + S../##E"),
        (
            "####\n#..#\n####\n\n####\n#.##\n#..#\n####\n",
            "",
            "####/#SE#/#### + ####/#S##/#.E#/####",
        ),
        ("Room A\nS....#\n#....E\nRoom B\nS.####\n#....E\n", "", "S....#/#....E + S.####/#....E"),
        (
            "S.#\n#.E\n\nS.S\n##E\n",
            "",
            "S.#/#.E + error: two starts, at 0,0 and 0,2; choose one with --start",
        ),
        (
            "001\n100\n\n000\n110\n110\n",
            "",
            "error: line 3, column 1: this blank line may part two mazes…",
        ),
    ]);
}

#[test]
fn endpoints_beside_the_grid() {
    let asked = "error: line 2, column 1: these numbers may be endpoints, as row,col or x,y, from 0 \
                 or from 1; give --start ROW,COL and --goal ROW,COL";
    check(&[
        ("4 3\n1 0\n1 1\n0 0 1 0\n1 0 0 0\n0 1 1 0\n", "", asked),
        ("4 3\n1 0\n1 1\n0 0 1 0\n1 0 0 0\n0 1 1 0\n", "--start 0,1 --goal 1,1", ".S#./#E../.##."),
        ("3 4 1 1\n0 0 1 0\n1 0 0 0\n0 1 1 0\n", "", "error: line 1, column 1: these numbers may…"),
        ("3 4 2 2\n0 0 1 0\n1 0 0 0\n0 1 1 0\n", "", "error: line 1, column 1: these numbers may…"),
        (
            "0 0 1 0\n1 0 0 0\n0 1 1 0\n0 1\n1 3\n",
            "",
            "error: line 4, column 1: these numbers may…",
        ),
        (
            "von 0 1\nnach 2 3\n..#.\n#...\n.##.\n",
            "",
            "error: line 1, column 1: these numbers may…",
        ),
        ("9 3 4\n..#.\n#...\n.##.\n", "--start 0,0 --goal 2,3", SMALL),
        ("3 4 9\nS.#.\n#...\n.##E\n", "", SMALL),
        ("start: (0, 1)\ngoal: (1, 3)\n..#.\n#...\n.##.\n", "", ".S#./#..E/.##."),
        (
            "...\n...\n...\nstart 0 1\nend 2 2\n",
            "",
            "error: the file's endpoints may be row,col or x,y…",
        ),
    ]);
}

#[test]
fn a_damaged_file_is_an_error_and_never_a_smaller_maze() {
    check(&[
        ("", "", "error: the file is empty"),
        ("S.#.\n#..E\n.#", "", "error: line 3, column 3: this row has 2 cells, but others have 4"),
        ("0 0 1 0\n1 0 0 0\n0 1 0", "", "error: line 3, column 6: this row has 3 cells…"),
        ("0 0 1\n1 0 0 0\n0 1 0 0", "", "error: line 1, column 6: this row has 3 cells…"),
        ("0010\n1000\n0000\n10", "", "error: line 4, column 3: this row has 2 cells…"),
        ("0,0,1,0\n1,0,0,0,0\n0,1,1,0\n", "", "error: line 2, column 9: this row has 5 cells…"),
        ("S.#.\n #...\n.##E\n", "", "error: line 2, column 5: this row has 5 cells…"),
        (
            "4 4\n0010\n1000\n0110\n",
            "",
            "error: line 1, column 1: the size is 4 by 4, but the grid has 3 rows of 4 cells",
        ),
        ("4\nS.#.\n#...\n.##E\n", "", "error: line 1, column 1: the size is 4 by 4…"),
        ("99999 99999\nS.\n.E\n", "", "error: line 1, column 1: the size is 99999 by 99999…"),
        (
            "3\n2 2\n01\n00\n2 2\n00\n10\n",
            "",
            "error: line 1, column 1: the file has 2 of its 3 mazes + S./#E",
        ),
        (
            "rows: 3\ncols: 3\nS.#\n#.E\n",
            "",
            "error: line 1, column 1: the grid has 2 of its 3 rows",
        ),
        (
            "S..\n.#.\n...\n\n.#.\n...\n..E\n",
            "",
            "error: line 4, column 1: this blank line seems to part the levels…",
        ),
        ("######\n#S...#\n#...E#\n", "", "error: line 3, column 1: the maze has no bottom wall…"),
        (
            "######\n#S  E#\n#    #\n#####",
            "",
            "error: line 4, column 1: the maze has no bottom wall…",
        ),
        ("SFFH\nHHFH\nHHFG\nHH", "", "error: line 4, column 3: this row has 2 cells…"),
        ("5 5\n", "", "error: no grid follows the size line"),
        ("S.#\n#.E\nnext\n#####", "", "error: line 4, column 1: this maze ends after one row"),
        (
            "#######\n#S#  E#\n# # # #\n",
            "",
            "error: line 3, column 1: the maze has no bottom wall…",
        ),
        (
            "#######\n#S#  E#\n# # # #\n#     #\n###\n",
            "",
            "error: line 5, column 1: the maze has no bottom…",
        ),
        (
            "#####\n#S..#\noops, a note\n#..E#\n#####\n",
            "",
            "error: line 3, column 1: this line is no row of the maze",
        ),
        (
            "S.#.\n#.\0.\n.##E\n",
            "",
            "error: line 2, column 3: a control character stands among the cells",
        ),
        ("S.#.\n#..E\n\0\0\0\0\0\0\0", "", "error: line 3, column 1: the file is damaged…"),
        ("#####\n#S\tE#\n#####\n", "", "error: line 2, column 3: a tab stands among the cells…"),
        (
            "0,0,1,0\n1,0,oops,0\n0,1,1,0\n",
            "",
            "error: line 2, column 5: nothing shows what oops is…",
        ),
        ("0,0,1,0\n1,0,,0\n0,1,1,0\n", "", "error: line 2, column 1: some cells hold no number…"),
        (
            "S..#.  is the top\n#....\n.###E\n",
            "",
            "error: line 1, column 6: this row has 17 cells…",
        ),
    ]);
}

#[test]
fn only_what_is_plainly_no_maze_is_skipped() {
    check_all(
        "skip: …",
        &[
            "Mazes for week 3\n",
            "# Mazes\n\nSolve these by Friday.\n\n---\n",
            "# Mazes\n\nA maze looks like this:\n\n```\nS.#\n#.E\n```\n\nGood luck.\n",
            "int main() {\n    if (x) {\n        go();\n    }\n}\n",
            "DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nnames = ['up', 'down', 'left']\n",
            "name,steps,seconds\nroom,5,0.1\nhall,12,0.3\ncave,40,2.5\n",
            "[package]\nname = \"maze\"\nkeywords = [\"maze\", \"grid\", \"path\"]\n",
            "//! One.\n//!\n//!\n//!\n//! Two.\n",
            "import table\n\nSIZES = {\n  1: 2,\n  3: 4,\n  5: 6,\n}\n",
            "1.2.3\n",
            "*\n",
            "\u{7f}ELF\u{2}\u{1}\u{1}\0\0\0\0\0\0\n\u{3}\0>\0\u{1}\0",
        ],
    );
}

#[test]
fn the_format_and_the_assumptions_are_named() {
    let both = "1 is a wall and 0 is open";
    let corners = ["the start is the top left corner", "the goal is the bottom right corner"];
    let cases: [(&str, &str, &[&str]); 6] = [
        ("S.#\n#.E\n", "text", &[]),
        ("A #\n# B\n##.\n", "text", &["A marks the start", "B marks the goal"]),
        ("Maze one\n001\n100\n", "matrix", &[both, corners[0], corners[1]]),
        ("S,0,1\n1,0,E\n", "csv", &[both]),
        ("int m[2][3] = {{0,0,1},{1,0,0},{1,1,0}};", "array", &[both, corners[0], corners[1]]),
        ("[\"S.#\", \"#.E\"]", "json", &[]),
    ];
    for (text, format, assumed) in cases {
        let maze = only(text);
        assert_eq!(maze.format, format, "{text:?}");
        assert_eq!(maze.assumed, assumed, "{text:?}");
    }
}

#[test]
fn a_row_with_little_but_a_mark_is_kept() {
    check(&[
        ("S  # \n## # \n     \n   #$\n", "", "S..#./##.#./...../...#E"),
        ("# by me\n#####\n#S E#\n#####\n", "", "#####/#S.E#/#####"),
        ("P  % \n%% % \n     \n   %.\n", "", "S..#./##.#./...../...#E"),
        ("1  # \n## # \n     \n   #2\n", "", "S..#./##.#./...../...#E"),
        ("@  #\n ## ##\n#    E\n", "", "S..#../.##.##/#....E"),
        (" # ##\n   A \n   ##\nB    \n", "", ".#.##/...S./...##/E...."),
        ("XXO\nXOO\nBOA\nXXO\nOOX\n", "", "##./#../E.S/##./..#"),
        (
            "1111111\n1S00001\n1110111\n1000X01\n1111111\n",
            "",
            "#######/#S....#/###.###/#...E.#/#######",
        ),
    ]);
}

#[test]
fn a_row_of_blanks_that_is_spelled_out_is_open() {
    check(&[
        ("X,E,X,,X\n,S,X,,\n,,,,\nX,,X,,\n,,,X,\n", "", "#E#.#/.S#../...../#.#../...#."),
        ("# E#\n    \n##  \nS   \n", "", "#.E#/..../##../S..."),
        (
            "#####\n#####\n     \n#####\n#####\n",
            "--start 2,0 --goal 2,4",
            "#####/#####/S...E/#####/#####",
        ),
        ("X,X,X,X\nX,S,,X\n,,,\nX,,E,X\nX,X,X,X\n", "", "####/#S.#/#.E#/####"),
    ]);
}

#[test]
fn a_legend_or_a_last_word_is_no_row() {
    check_all(
        "S#./..#/#.E",
        &[
            "0 1 0\n0 0 1\n1 0 0\n\n# = wall\n. = path\nS = start\n",
            "0 1 0\n0 0 1\n1 0 0\nEND\n",
            "0,1,0\n0,0,1\n1,0,0\nEND\n",
        ],
    );
}

#[test]
fn a_spaced_maze_may_have_a_door_in_each_wall() {
    check_all("#S###/#...#/###E#", &["#   # # #\n#       #\n# # #   #\n"]);
}

#[test]
fn a_damaged_line_drawing_is_not_read_as_tiles() {
    check(&[
        (
            "+--+\n|S E|\n+-+-+\n",
            "",
            "error: line 1, column 1: this line stops short of the right wall…",
        ),
        (
            "+-+-+|S| |\n+ + +\n|  E|\n+-+-+\n",
            "",
            "error: line 4, column 1: this line stops short of the right wall…",
        ),
        ("+--+\n|S E|\n+-+-+\n", "--format text", "####./#S.E#/#####"),
    ]);
}

#[test]
fn a_list_of_cells_is_no_grid() {
    check_all(
        "error: line 1, column 1: this table lists cells by their coordinates…",
        &["x,y\n0,0\n0,1\n1,1\n", "row,col,value\n0,0,0\n0,1,1\n1,0,0\n1,1,0\n"],
    );
    check_all("skip: it lists the cells of a route", &["[[0,0],[0,1],[1,1],[1,2]]"]);
}

#[test]
fn a_row_of_floor_is_no_outer_wall() {
    check(&[(
        "*****\nXXXX*\n*****\n\n**X**\nX*X**\n*****\n",
        "",
        "S..../####./....E + S.#../#.#../....E",
    )]);
}

#[test]
fn an_empty_line_in_an_open_field_is_asked_about() {
    check(&[(
        " A #\n  # B\n\n  #\n# ##\n",
        "",
        "error: line 3, column 1: this blank line may part two mazes…",
    )]);
}

#[test]
fn labels_may_point_at_the_doors() {
    let lines = [
        "        ###########",
        "START-->  # ##### #",
        "        # #         <--END",
        "        #   ##### #",
        "        ###########",
    ];
    check(&[(
        &lines.join("\n"),
        "",
        "###########/S.#.#####.#/#.#.......E/#...#####.#/###########",
    )]);
}

#[test]
fn numbers_between_mazes_cast_doubt_on_both() {
    let maze = "3\n0,0,1,1\n0,0,0,1\n1,0,0,0\n0\n3\n";
    let found = crate::reading(format!("{maze}-\n{maze}").as_bytes(), "");
    assert_eq!(found.matches("these numbers may be endpoints").count(), 2, "{found}");
}

#[test]
fn a_row_that_spells_a_word_is_never_dropped_as_a_comment() {
    check(&[
        ("#####\n#Sak#\n#..E#\n#####\n", "--wall #", "#####/#S..#/#..E#/#####"),
        (
            "#####\n#S..#\n#words#\n#..E#\n#####\n",
            "",
            "error: line 3, column 1: this line is no row…",
        ),
    ]);
}

#[test]
fn the_last_row_shows_a_cut() {
    let field = "A  #    \n ## ## #\n   B   #\n# ## #  ";
    check(&[
        (field, "", "S..#..../.##.##.#/...E...#/#.##.#.."),
        (
            &field[..31],
            "",
            "error: line 4, column 5: the file stops after 4 of this row's 8 cells…",
        ),
        (&format!("{}\n", &field[..31]), "", "S..#..../.##.##.#/...E...#/#.##...."),
        (
            "#######\n#S#..E#\n#.#.#.#\n###.###\n",
            "",
            "error: line 4, column 1: the bottom wall has a door that neither end uses…",
        ),
        ("#######\n#S#...#\n#...#E#\n#####.#\n", "", "#######/#S#...#/#...#E#/#####.#"),
        ("**X***X*", "", "error: line 1, column 1: the maze has one unfinished row…"),
        ("**X***X*\n", "", "S.#...#E"),
    ]);
}

#[test]
fn plain_stripes_show_no_tiles() {
    check(&[(
        "######\n######\n      \n######\n######\n",
        "",
        "######/######/S....E/######/######",
    )]);
}

#[test]
fn a_row_of_blanks_is_kept_where_a_route_may_need_it() {
    let comb = "#S############\n#            E\n### ### ### ##\n              \n";
    check(&[
        (comb, "", "#S############/#............E/###.###.###.##/.............."),
        (
            "######\n#S   #\n### ##\n       \n# ##  #\n  #E###\n",
            "",
            "######./#S...#./###.##./......./#.##..#/..#E###",
        ),
    ]);
}

#[test]
fn a_labelled_column_of_blanks_is_not_lost() {
    check_all("S.#./#.../.#E.", &[",0,1,2,3\n0,S,,#\n1,#,,\n2,,#,E\n"]);
}

#[test]
fn wide_tiles_inside_a_thin_frame_are_cells() {
    let framed =
        "+----------+\n|S ██    ██|\n|  ██  ██  |\n|      ██  |\n|██      E |\n+----------+\n";
    let expected = "#######/#S#..##/#.#.#.#/#...#.#/##...E#/#######";
    check_all(expected, &[framed]);
    let ascii = "+------------+\n|S ##    ##  |\n|  ##  ##  ##|\n|      ##    |\n|##  ##    E |\n+------------+\n";
    check_all("########/#S#..#.#/#.#.#.##/#...#..#/##.#..E#/########", &[ascii]);
}

#[test]
fn a_vast_size_line_is_named_as_the_fault() {
    let said =
        "error: line 1, column 1: the size is 900000 by 900000, but the grid has 2 rows of 3 cells";
    check(&[
        ("900000 900000\n010\n000\n", "", said),
        ("100000 100000\n0010\n0000\n", "", "error: line 1, column 1: the size is 100000 by…"),
        (
            "99999999999999999999999 3\n#S#\n#E#\n",
            "",
            "error: line 1, column 1: this size is past…",
        ),
    ]);
}

#[test]
fn a_drawing_in_an_old_code_page_is_not_skipped() {
    let drawing = b"\xc9\xcd\xcb\xcd\xbb\n\xba \xba \xba\n\xba \xd0 \xba\n\xba   \xba\n\xc8\xcd\xcd\xcd\xbc\n";
    assert!(reading(drawing, "").starts_with("error: the text is neither UTF-8 nor UTF-16"));
}

#[test]
fn two_spaces_among_emoji_are_one_cell() {
    check_all(
        WALLED,
        &[
            "🧱🧱🧱🧱🧱\n🧱S 🧱E 🧱\n🧱  🧱  🧱\n🧱      🧱\n🧱🧱🧱🧱🧱\n",
            "🧱🧱🧱🧱🧱\n🧱S🧱E🧱\n🧱 🧱 🧱\n🧱   🧱\n🧱🧱🧱🧱🧱\n",
        ],
    );
    let unwalled = "4 5\n🐇🌲      \n  🌲  🌲  \n  🌲  🌲🌲\n        🥕\n";
    check_all("S#.../.#.#./.#.##/....E", &[unwalled]);
}

#[test]
fn wide_tiles_need_no_outer_wall() {
    let expected = "S#...../.#.#.#./.#.#.#./.###.#./.....#E";
    let drawn = |wall: &str| {
        let tile = |cell: char| match cell {
            '#' => wall.into(),
            '.' => "  ".into(),
            '/' => "\n".into(),
            mark => format!("{mark} "),
        };
        expected.chars().map(tile).collect::<String>() + "\n"
    };
    check_all(expected, &[&drawn("# "), &drawn("##"), &drawn("[]")]);
}

#[test]
fn a_corridor_down_the_side_of_an_unwalled_maze_is_kept() {
    check_all(
        "S#...#./.#.#.#./.#.#.../.#.###./...#..E",
        &[" #   # \n # # # \n # #   \n # ### \n   #   \n"],
    );
    check_all("S..#./##.#./...#./.#.#./.#..E", &["   # \n## # \n   # \n # # \n #   \n"]);
}

#[test]
fn corridors_along_the_edge_are_no_outer_wall() {
    let text = "🐁🟥🟩🟩🟩🟩🟩\n🟩🟥🟩🟥🟥🟥🟩\n🟩🟥🟩🟥🟩🟩🟩\n🟩🟥🟥🟥🟩🟥🟩\n🟩🟩🟩🟩🟩🟥🏁\n";
    check(&[(text, "", "error: 🟥 or 🟩 could be open…")]);
}

#[test]
fn a_pasted_terminal_may_end_in_its_prompt_and_spell_out_its_marks() {
    check_all(
        WALLED,
        &[
            "$ python maze.py\n#####\n#S#E#\n# # #\n#   #\n#####\n$ \n",
            "##########\n##ST##EN##\n##  ##  ##\n##      ##\n##########\n",
        ],
    );
}

#[test]
fn a_mark_may_share_its_wide_tile_with_the_floor() {
    let text = "##########\n##S.....##\n######..##\n##.E....##\n##########\n";
    check_all("#####/#S..#/###.#/#E..#/#####", &[text, &text.replace('#', "█").replace('.', "░")]);
}

#[test]
fn a_square_is_as_wide_as_two_spaces_on_an_east_asian_screen() {
    check_all("#####/#S..#/###.#/#E..#/#####", &["■■■■■\n■S     ■\n■■■  ■\n■E     ■\n■■■■■\n"]);
    check_all("######/#S...#/###..#/#E...#/######", &["■■■■■■\n■S   ■\n■■■  ■\n■E   ■\n■■■■■■\n"]);
}

#[test]
fn a_line_drawing_that_lost_its_runs_of_spaces_is_an_error() {
    let text = "+--+--+--+\n|S | |\n+ + + +\n| |G|\n+--+--+--+\n";
    assert!(crate::reading(text.as_bytes(), "").starts_with("error: line"));
}
