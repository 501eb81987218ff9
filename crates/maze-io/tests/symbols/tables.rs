//! Tables whose floor is empty cells, and the notes that share a sheet with them.

use crate::{check, check_all};

const WINDING: &str = "#####/S...#/###.#/#...E/#####";

#[test]
fn a_row_with_one_number_is_no_header() {
    check_all(
        WINDING,
        &[
            "1\t1\t1\t1\t1\n\t\t\t\t1\n1\t1\t1\t\t1\n1\t\t\t\t\n1\t1\t1\t1\t1\n",
            "5,5,,,\n1,1,1,1,1\n2,,,,1\n1,1,1,,1\n1,,,,3\n1,1,1,1,1\n",
        ],
    );
    check_all(
        "S.../##.#/..../.##./...E",
        &[
            "2;;;\n1;1;;1\n;;;\n;1;1;\n;;;3\n",
            "2;;;\n\n1;1;;1\n  \n;;;\n;1;1;\n;;;3\n",
            "Start;;;\nW;W;;W\n;;;\n;W;W;\n;;;End\n",
            ";0;1;2;3\n0;S;;;\n1;X;X;;X\n2;;;;\n3;;X;X;\n4;;;;E\n",
            "P\n%% %\n\n %%\n   .\n",
            "A\n## #\n\n ##\n   B\n",
        ],
    );
}

#[test]
fn a_trailing_separator_opens_no_way_round() {
    check_all("S../###/..E", &["S;;;\nX;X;X;\n;;E;\n", "S;;\nX;X;X\n;;E\n"]);
}

#[test]
fn an_empty_row_before_a_note_or_another_maze_opens_no_way_round() {
    check(&[
        ("S,X,\n,X,\n,X,E\n,,\nGood luck!,,\n", "", "S#./.#./.#E"),
        ("S,X,\n,X,\n,X,E\n,,\nS,X,\nX,X,\n,,E\n", "", "S#./.#./.#E + S#./##./..E"),
    ]);
}

#[test]
fn an_empty_row_from_door_to_door_is_a_corridor() {
    check(&[
        ("X,X,X,X,X\nX,,,,X\nX,,X,X,X\n,,,,\nX,X,X,X,X\n", "", "#####/#...#/#.###/S...E/#####"),
        ("#####\n\n# ###\n#   #\n#####\n", "", "#####/S...E/#.###/#...#/#####"),
    ]);
}

#[test]
fn a_key_beside_or_below_a_table_is_no_part_of_it() {
    check_all(
        WINDING,
        &[
            "X;X;X;X;X;;Legend\n;;;;X;;X = wall\nX;X;X;;X;;\nX;;;;;;\nX;X;X;X;X;;\n",
            "X,X,X,X,X\nS,,,,X\nX,X,X,,X\nX,,,,E\nX,X,X,X,X\n,,,,\nX,wall,,,\nS,start,,,\nE,goal,,,\n",
        ],
    );
}

#[test]
fn a_markdown_table_is_a_table() {
    check_all(
        "S.#./#.../.##E",
        &[
            "| 0 | 1 | 2 | 3 |\n|---|---|---|---|\n| 0 | 0 | 1 | 0 |\n| 1 | 0 | 0 | 0 |\n| 0 | 1 | 1 | 0 |\n",
            "| | | | |\n|:--|:--|:--|:--|\n|S| |X| |\n|X| | | |\n| |X|X|E|\n",
            "| S | . | # | . |\n| -- | -- | -- | -- |\n| # | . | . | . |\n| . | # | # | E |\n",
        ],
    );
}

#[test]
fn a_numbered_row_that_is_cut_short_is_an_error() {
    let text = "\"\",V1,V2,V3\n1,-1,0,-1\n2,-1,0,-1\n3,-1,0,-1\n4,-";
    check(&[(text, "", "error: line 5…")]);
}

#[test]
fn doubled_line_ends_do_not_hide_a_table() {
    check_all("S..#/##.#/.#../...E", &["A, , ,#\r\r\n#,#, ,#\r\r\n ,#, , \r\r\n , , ,B\r\r\n"]);
}

#[test]
fn what_a_script_prints_round_a_table_is_no_part_of_it() {
    let table = "1;1;1;1;1\n0;0;0;0;1\n1;1;1;0;1\n1;0;0;0;0\n1;1;1;1;1\n";
    let labelled = format!("# 0;1;2;3;4\n{table}");
    check_all(WINDING, &[&labelled, &format!("{table}\nProcess finished with exit code 0\n")]);
    check(&[(&format!("{labelled}\n{labelled}"), "", &format!("{WINDING} + {WINDING}"))]);
}

#[test]
fn a_last_column_of_spaces_is_no_trailing_separator() {
    check_all("S.#./..../.#../...E", &[" ; ;#; \n ; ; ; \n ;#; ; \n ; ; ; \n"]);
}

#[test]
fn a_block_at_the_end_of_a_row_is_no_wall_that_blank_rows_lie_outside() {
    check_all(
        "S..../....#/.#.../#...E",
        &[",,,,\n,,,,X\n,X,,,\nX,,,,\n", "     \n    #\n #   \n#    \n"],
    );
}

#[test]
fn a_top_row_that_pandas_took_for_a_header_is_cells_again() {
    check_all(
        "S..#./.###./...#./##..E",
        &[
            "0,0.1,0.2,1,0.3\n0,1,1,1,0\n0,0,0,1,0\n1,1,0,0,0\n",
            ",0,0.1,0.2,1,0.3\n0,0,1,1,1,0\n1,0,0,0,1,0\n2,1,1,0,0,0\n",
            "0.0;0.0.1;0.0.2;1.0;0.0.3\n0;1;1;1;0\n0;0;0;1;0\n1;1;0;0;0\n",
            "S,.,..1,#,..2\n.,#,#,#,.\n.,.,.,#,.\n#,#,.,.,E\n",
        ],
    );
    check_all(WINDING, &["X,X.1,X.2,X.3,X.4\nS,,,,X\nX,X,X,,X\nX,,,,E\nX,X,X,X,X\n"]);
    check_all("S.#/#../#.E", &["Unnamed: 0,Unnamed: 1,X\nX,,\nX,,\n"]);
    check(&[("1,1.1,1.2\n1,1,1\n", "--weights", "S(1.1)(1.2)/..E")]);
}

#[test]
fn a_row_number_may_end_in_a_colon() {
    check_all("S.#/#.#/#../##E", &["0: 0 0 1\n1: 1 0 1\n2: 1 0 0\n3: 1 1 0\n"]);
}

#[test]
fn an_index_may_stand_before_rows_of_characters() {
    let rows = "0,S.#.\n1,#...\n2,##.E\n";
    check_all("S.#./#.../##.E", &[rows, &format!(",row\n{rows}"), &format!(",0\n{rows}")]);
}
