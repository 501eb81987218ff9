//! What stands outside an outer wall, and rows that are out of line with one.

use crate::{check, check_all};

const ROWS: [&str; 5] = ["## ####", "#     #", "# ### #", "#   # #", "##### #"];
const READING: &str = "##S####/#.....#/#.###.#/#...#.#/#####E#";

/// The rows, each in place of `~` in `form`, with its number for `N`.
fn dressed(form: &str) -> String {
    let line = |(at, row): (usize, &&str)| form.replace('N', &at.to_string()).replace('~', row);
    ROWS.iter().enumerate().map(|it| line(it) + "\n").collect()
}

#[test]
fn what_is_on_every_line_beside_the_walls_is_no_cell() {
    for form in ["N ~", "N: ~", "~ N", "> ~", "// ~", " * ~", "~<br>", "~\\n", "|~|", "- \"~\""] {
        check_all(READING, &[&dressed(form), &dressed(form).replace('#', "█")]);
    }
}

#[test]
fn spaced_walls_have_margins_too() {
    let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
    let numbered: String =
        (0..).zip(ROWS).map(|(at, row)| format!("{at} {}\n", spaced(row))).collect();
    check_all(READING, &[&numbered, &format!("  0 1 2 3 4 5 6\n{numbered}")]);
}

#[test]
fn a_few_numbers_that_count_up_are_no_ruler() {
    let text = "1 2 3 4\n###########\n#         #\n# ####### #\n#         #\n###########\n";
    check(&[(text, "", "error: line 1, column 1: these numbers may be endpoints…")]);
}

#[test]
fn a_ruler_or_a_note_beside_a_row_is_no_cell() {
    check_all(
        READING,
        &[
            &format!("0123456\n{}", dressed("~")),
            &format!("  0123456\n{}  0123456\n", dressed("N ~")),
            "## ####   ; top\n#     #\n# ### #   # = wall\n#   # #\n##### #\n",
        ],
    );
}

#[test]
fn a_frame_or_a_field_round_a_room_is_kept() {
    let framed = format!("+-------+\n{}+-------+\n", dressed("|~|")).replace("#     #", "#S   E#");
    check(&[(&framed, "", "#########/###.#####/##S...E##/…")]);
    check_all(
        "S....../.#####./.#...#./.#...#./.#####./......E",
        &[
            "S......\n.#####.\n.#...#.\n.#...#.\n.#####.\n......E\n",
            "S\n #####\n #   #\n #   #\n #####\n      E\n",
        ],
    );
}

#[test]
fn a_top_row_may_have_lost_its_indentation() {
    check_all(READING, &[dressed("    ~").trim_start()]);
}

#[test]
fn ends_outside_the_doors_are_not_joined_round_the_maze() {
    check_all(
        "#S###E#/#.###.#/#.#...#/#...###/#######",
        &[
            " S   E\n# ### #\n# #   #\n#   ###\n#######\n",
            ",S,,,,E,\nX,,X,X,X,,X\nX,,X,,,,X\nX,,,,X,X,X\nX,X,X,X,X,X,X\n",
        ],
    );
    check_all("######/S....#/####.#/E....#/######", &[" #####\nS    #\n ### #\nE    #\n #####\n"]);
}

#[test]
fn a_row_that_lost_or_gained_a_cell_is_an_error() {
    let with = |row: &str| dressed("~").replace("# ### #", row);
    check(&[
        (&with("# ## #"), "", "error: line 3, column 7: this row has 6 cells, but the walls…"),
        (&with("# #### #"), "", "error: line 3, column 9: this row has 8 cells, but the walls…"),
        (&with("# ## #"), "--format text --start 0,2 --goal 4,5", "##S####/#.....#/#.##.#./…"),
    ]);
}

#[test]
fn mazes_with_nothing_between_them_are_not_read_as_one() {
    check(&[(&dressed("~").repeat(2), "", "error: line 6, column 1: a second maze may start…")]);
}

#[test]
fn unicode_has_line_ends_of_its_own() {
    check_all(READING, &[&ROWS.join("\u{2028}"), &ROWS.join("\u{85}")]);
}
