//! Separators, the lines round a grid, and damage.

use crate::{check, check_all, only};

const SMALL: &str = "S.#./#.../.##E";
const WALLED: &str = "#####/#S#E#/#.#.#/#...#/#####";

#[test]
fn a_table_is_what_its_dialect_says() {
    check_all(
        SMALL,
        &[
            "0, 0, 1, 0,\n1, 0, 0, 0,\n0, 1, 1, 0\n",
            "sep=;\n0,0;0,0;1,0;0,0\n1,0;0,0;0,0;0,0\n0,0;1,0;1,0;0,0\n",
            "\"A title\nof two lines\",,,\n\"0\",0,1,0\n1,0,0,0\n0,1,1,0\n",
            "False,False,True,False\nTRUE,FALSE,FALSE,FALSE\nfalse,true,true,false\n",
            "0.0e+00 0.0e+00 1.0e+00 -0.0\n1. 0. 0. 0.\n0 1.00 1 0\n",
            "start,path,wall,path\nwall,path,path,path\npath,Wall,wall,end\n",
            ",,1,\n1,,,\n,1,1,\n",
            ",0,1,2,3\n0,0,0,1,0\n1,1,0,0,0\n2,0,1,1,0\n",
            "0,1,2,3\n0,0,1,0\n1,0,0,0\n0,1,1,0\n",
            ",A,B,C,D\n1,0,0,1,0\n2,1,0,0,0\n3,0,1,1,0\n",
            ",col_0,col_1,col_2,col_3\nrow_0,0,0,1,0\nrow_1,1,0,0,0\nrow_2,0,1,1,0\n",
        ],
    );
    check(&[
        ("| | | |\n|:--|:--|:--|\n|S| |X|\n|X| |E|\n", "--format csv", "S.#/#.E"),
        ("S,,,\n,#,,\n,,E,\n,,,\n", "", "S.../.#../..E./...."),
        ("S;;;\nX;X;X;\n;;E;\n", "", "error: …or --crop 0,0,2,2 if not"),
        (",0,1,2,3\n0,0,1,1,\n1,0,0,1,\n2,1,0,0,\n", "", "error: nothing shows what a blank is…"),
        ("1,2,3,4\n1,1,1,1\n", "--weights", "S(2)(3)(4)/...E"),
        ("x,y\n0,0\n0,1\n1,1\n", "", "error: line 1, column 1: this table lists cells…"),
    ]);
}

#[test]
fn titles_sizes_and_trailers_are_no_rows() {
    check_all(
        SMALL,
        &[
            "Maze\nS.#.\n#...\n.##E\nDone\n",
            "Hall\n----\nS.#.\n#...\n.##E\n\nLIMIT=50\n",
            "maze = \"\"\"\nS.#.\n#...\n.##E\n\"\"\"\n",
            "4x3\nS.#.\n#...\n.##E\n",
            "3\n4\n0010\n1000\n0110\n",
            "1\n3 4\n0 0 1 0\n1 0 0 0\n0 1 1 0\n0 0\n",
            "3,4,,\n,,1,\n1,,,\n,1,1,\n",
            "S.#.\n#...\n\n.##E\n",
        ],
    );
    check(&[
        ("2 2\n0 1\n0 0\n", "", "S#/.E"),
        ("2 2\n#####\n#S#E#\n# # #\n#   #\n#####\n", "", WALLED),
        ("sxe\noxo\nooo\n", "", "S#E/.#./..."),
    ]);
}

#[test]
fn only_an_outer_wall_shows_margins_and_tiles() {
    check(&[
        ("  #E\nS # \n#\n", "", "..#E/S.#./#..."),
        ("     \n S#E \n     \n", "", "...../.S#E./....."),
        (
            "###    \n###    \n###  S \n       \n###    \n###    \n###  E \n",
            "",
            "###..../###..../###..S./......./###..../###..../###..E.",
        ),
        (
            "........\n..##....\n..##.S..\n....##..\n..E.....\n........\n",
            "",
            "......../..##..../..##.S../....##../..E...../........",
        ),
        ("#####\n    #S#E#\n    # # #\n    #   #\n    #####\n", "", WALLED),
        ("..##..\n..##..\n......\n", "", "S.##../..##../.....E"),
        ("# # # # #\n# S # E #\n#   #   #\n#       #\n# # # # #\n", "", WALLED),
        ("🧱🧱🧱🧱🧱\n🧱S 🧱E 🧱\n🧱  🧱  🧱\n🧱      🧱\n🧱🧱🧱🧱🧱\n", "", WALLED),
        (
            " S   E\n# ### #\n# #   #\n#   ###\n#######\n",
            "",
            "#S###E#/#.###.#/#.#...#/#...###/#######",
        ),
        (
            "0 #####\n1 #S#E#\n2 # # #\n3 #   #\n4 #####\n",
            "",
            "error: …--crop 0,0,4,6 if all of it is cells",
        ),
        (
            "S ##      \n  ##  ##  \n  ##  ##  \n      ##E \n",
            "",
            "error: each cell may be 2 characters wide…",
        ),
    ]);
}

#[test]
fn flags_leave_nothing_to_infer() {
    let off_by_one = "4 4\n0010\n1000\n0110\n";
    check(&[
        (
            off_by_one,
            "",
            "error: line 1, column 1: the size is 4 by 4…--crop 1,0,3,3 if the grid is whole",
        ),
        (off_by_one, "--crop 1,0,3,3", SMALL),
        (off_by_one, "--crop 9,0,9,9", "error: the crop 9,0,9,9 is outside…"),
        ("a,b,c\n7,S,#\n8,,E\n", "--crop 1,1,2,2 --format csv", "S#/.E"),
        (
            "0 #####\n1 #S#E#\n2 # # #\n3 #   #\n4 #####\n",
            "--crop 0,2,4,6 --goal 3,3",
            "#####/#S#.#/#.#.#/#..E#/#####",
        ),
        ("[S][ ][#]\n[#][ ][E]\n", "--tile 3", "S.#/#.E"),
        ("S  #\n## E\n", "--tile 2", "error: its symbols are not all drawn 2 characters wide"),
        (" ####\n #SE#\n ####\n", "--tile 1", ".####/.#SE#/.####"),
        ("0 0 1\n1 0 0\n", "--tile 1", "S.#/#.E"),
        ("S # E\n", "--tile 1", "S.#.E"),
        ("0,0\n1,0\n", "--tile 2", "error: …so --tile does not apply"),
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
        ],
    );
    check(&[
        (
            "001\n100\n\n000\n110\n110\n",
            "",
            "error: line 3, column 1: this line may part two mazes…",
        ),
        ("2\n2 2\nS#\n.E\n", "", "error: line 1, column 1: the file has 1 of its 2 mazes + S#/.E"),
    ]);
}

#[test]
fn positions_beside_the_grid() {
    let either = "start 0 1\nend 2 2\n...\n...\n...\n";
    check(&[
        ("start: (0, 1)\ngoal: (1, 3)\n..#.\n#...\n.##.\n", "", ".S#./#..E/.##."),
        ("start x=1 y=0, end x=0 y=2\n...\n...\n...\n", "", ".S./.../E.."),
        (either, "", "error: the file's endpoints may be…give --coords row,col, or --coords x,y"),
        (either, "--coords x,y", ".../S../..E"),
        (
            "4 3\n1 0\n1 1\n0 0 1 0\n1 0 0 0\n0 1 1 0\n",
            "",
            "error: line 2, column 1: these numbers may be endpoints…",
        ),
        ("3 4 1 1\n0 0 1 0\n1 0 0 0\n0 1 1 0\n", "", "error: line 1, column 1: these numbers may…"),
    ]);
}

#[test]
fn damage_is_an_error_and_never_a_smaller_maze() {
    check(&[
        ("", "", "error: the file is empty"),
        ("S.#.\n#..E\n.#", "", "error: line 3, column 3: this row has 2 cells, but others have 4…"),
        ("0 0 1\n1 0 0 0\n0 1 0 0", "", "error: line 1, column 6: this row has 3 cells…"),
        ("S010\n100E\n0000\n10", "", "error: line 4, column 3: the file stops after 2…"),
        ("A  #  \n ## ##\n   B  \n# #", "", "error: line 4, column 4: the file stops after 3…"),
        (
            "#####\n#S  #\n# # #\n#  #\n#  E#\n#####\n",
            "",
            "error: line 4, column 5: this row has 4 cells…",
        ),
        ("rows: 3\ncols: 3\nS.#\n#.E\n", "", "error: the grid has 2 of its 3 rows…"),
        (
            "#####\n#S..#\noops, a note\n#..E#\n#####\n",
            "",
            "error: line 3, column 1: this line may part…",
        ),
        ("S.#.\n#.\0.\n.##E\n", "", "error: cell 1,2 is a control character"),
        ("0,0,1\n1,,0\n0,1,0\n", "", "error: nothing shows what a blank is, first at 1,1…"),
        (
            "0,0,1\n1,0,0\n\"0,1,0\n0,0,0\n",
            "",
            "error: line 3, column 1: a quote on this line is never closed",
        ),
    ]);
}

#[test]
fn what_is_plainly_no_maze_is_skipped() {
    check_all(
        "skip: …",
        &[
            "Mazes for week 3\n",
            "# Mazes\n\nA maze looks like this:\n\n```\nS.#\n#.E\n```\n",
            "int main() {\n    if (x) {\n        go();\n    }\n}\n",
            "DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nnames = ['up', 'down', 'left']\n",
            "def around(x, y):\n    grid = [(x, y + 1), (x, y - 1)]\n    return sorted(grid, key=far)\n",
            "name,steps,seconds\nroom,5,0.1\nhall,12,0.3\ncave,40,2.5\n",
            "0.1.0\n",
            &"2027-01-02,3.25,4.5,17\n".repeat(20),
            &"It was late, and it was dark. ".repeat(20),
            "\u{7f}ELF\u{2}\u{1}\0\0\n\u{3}\0",
        ],
    );
}

#[test]
fn the_format_and_the_assumptions_are_named() {
    let cases: [(&str, &str, &[&str]); 5] = [
        ("S.#\n#.E\n", "text", &[]),
        ("A #\n# B\n##.\n", "text", &["A marks the start", "B marks the goal"]),
        ("S 0 1\n1 0 E\n", "matrix", &["1 is a wall and 0 is open"]),
        ("S,,X\nX,,E\n", "csv", &["X is a wall"]),
        ("maze = ['S.#', '#.E']", "array", &[]),
    ];
    for (text, format, assumed) in cases {
        let maze = only(text);
        assert_eq!(
            (maze.format, &maze.assumed[..]),
            (format, &Vec::from_iter(assumed.iter().map(ToString::to_string))[..])
        );
    }
}

#[test]
fn what_a_column_of_blanks_parts_from_the_grid_is_asked_about() {
    let numbered = "1 #####\n2 S.#.#\n3 E...#\n4 #####\n";
    check(&[
        (
            numbered,
            "",
            "error: …--crop 0,2,3,6 for the grid alone, or --crop 0,0,3,6 if all of it is cells",
        ),
        (numbered, "--crop 0,2,3,6", "#####/S.#.#/E...#/#####"),
        (
            "   1\tS.#\n   2\t#..\n   3\t#.E\n",
            "",
            "error: …--crop 0,5,2,7 for the grid alone, or --crop 0,3,2,7 if all of it is cells",
        ),
        (
            "S.#. 1\n#... 2\n##.E 3\n",
            "",
            "error: …--crop 0,0,2,3 for the grid alone, or --crop 0,0,2,5 if all of it is cells",
        ),
    ]);
}

#[test]
fn a_markdown_table_is_its_cells_however_they_are_aligned() {
    let table = |rule: &str| {
        format!("| S | . | # |\n|{rule}|{rule}|{rule}|\n| # | . | # |\n| # | . | E |\n")
    };
    check_all("S.#/#.#/#.E", &[&table("---"), &table(":-:"), &table(" --: ")]);
    check_all(
        "S.#/#.#/#.E",
        &[
            "| | A | B | C |\n|---|---|---|---|\n| 1 | S | . | # |\n| 2 | # | . | # |\n| 3 | # | . | E |\n",
        ],
    );
}
