//! Input past a limit, and input of any shape at all.

use maze_io::read;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::{check, options, reading};

#[test]
fn what_is_vast_is_refused() {
    let ragged = |side: usize| format!("{}\r{}", "#".repeat(side), "# #\r".repeat(side));
    check(&[
        (
            &ragged(40_000),
            "",
            "error: a maze of 40001 x 40000 cells is past the limit of 2^30 cells",
        ),
        (
            &ragged(20_000),
            "",
            "error: the lines are too ragged to be a maze of 20001 x 20000 cells",
        ),
        (&"[".repeat(100), "", "error: brackets nest past the limit of 32 deep"),
        (&"{\"a\":".repeat(100), "", "error: brackets nest past the limit…"),
    ]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn no_text_makes_a_reader_panic(
        pieces in prop::collection::vec(select(&[
            "\n", "\n", "\n", "\r", " ", "  ", "\t", ",", ";", "|", "0", "1", "2", "3", "0 1 0", "1,1,",
            "#", "###", ".", "..", "S", "E", "A", "█", "⬜️", "é", "\u{a0}", "\0", "-1", "1e9", "x",
            "[", "]", "[[", "]]", "{", "}", "(", ")", "\"", "'", "\\", "//", "/*", ":", "=",
            "maze", "start", "width", "[0,1,0],", "\"#.#\",",
        ][..]), 0..40),
        flags in select(&["", "", "--weights", "--open 1", "--format text", "--format csv", "--format array", "--crop 1,1,3,4", "--tile 2", "--format json"][..]),
    ) {
        if let Ok(mazes) = read(pieces.concat().as_bytes(), &options(flags)) {
            prop_assert!(!mazes.is_empty());
        }
    }
}

#[test]
fn too_many_mazes_lines_or_marks_are_refused() {
    let past = |limit: &str| format!("error: the file is past the limit of {limit}");
    let many = |maze: &str| maze.repeat((1 << 17) + 1);
    let cases = [
        (&many("S#\n.E\n\n"), "--format text", &past("2^17 mazes")),
        (&many("D7\n\n0,0\n1,0\n"), "--format hex", &past("2^17 mazes")),
        (&many("+-+\n|S|\n+-+\n\n"), "--format lines", &past("2^17 mazes")),
        (&format!("+-+-+\n|S E|\n+-+-+{}", "\n".repeat(1 << 23)), "", &past("2^22 lines")),
        (&format!("S.#{}", "E".repeat(1 << 20)), "", &past("2^20 starts and goals in a maze")),
    ];
    for (text, flags, expected) in cases {
        assert_eq!(&reading(text.as_bytes(), flags), expected);
    }
}
