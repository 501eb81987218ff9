//! NumPy files, and arrays in memory.

use std::io::{Cursor, Write};

use maze_io::{ReadOptions, read_numbers};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{drawn, options, reading};

pub(crate) fn file(kind: &str, order: char, shape: &str, data: &[u8]) -> Vec<u8> {
    let is_fortran = if order == 'F' { "True" } else { "False" };
    let header =
        format!("{{'descr': {kind}, 'fortran_order': {is_fortran}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data]
        .concat()
}

#[test]
fn every_plain_type_in_either_order() {
    let walls: [(&str, &[u8]); 10] = [
        ("|b1", &[1]),
        ("|u1", &[1]),
        ("|i1", &[0xff]),
        ("<i2", &[0xff, 0xff]),
        (">u4", &[0, 0, 0, 1]),
        ("<i8", &1i64.to_le_bytes()),
        ("<f2", &[0, 0x3c]),
        (">f2", &[0xbc, 0]),
        ("<f4", &1f32.to_le_bytes()),
        (">f8", &1f64.to_be_bytes()),
    ];
    for (kind, wall) in walls {
        for (order, cells) in [('C', [0, 0, 1, 1, 0, 0]), ('F', [0, 1, 0, 0, 1, 0])] {
            let data: Vec<u8> =
                cells.iter().flat_map(|it| wall.iter().map(move |byte| byte * it)).collect();
            let bytes = file(&format!("'{kind}'"), order, "(2, 3)", &data);
            assert_eq!(reading(&bytes, ""), "S.#/#.E", "{kind} {order}");
        }
    }
    let halves = file("'<f2'", 'C', "(1, 4)", &[0, 0x3c, 0, 0x41, 0, 0x34, 0, 0x3c]);
    assert_eq!(reading(&halves, "--weights"), "S(2.5)(0.25)E");
}

#[test]
fn a_stack_is_several_mazes() {
    let stack = |order, data: &[u8]| reading(&file("'|u1'", order, "(2, 2, 2)", data), "");
    assert_eq!(stack('C', &[0, 1, 0, 0, 0, 0, 1, 0]), "S#/.E + S./#E");
    assert_eq!(stack('F', &[0, 0, 0, 1, 1, 0, 0, 0]), "S#/.E + S./#E");
}

#[test]
fn what_is_no_grid_of_numbers_is_refused() {
    let cases = [
        ("'|u1'", "(2, 3)", 5, "it has 5 bytes of values, not 6"),
        ("'|u1'", "(6,)", 6, "its shape is [6], not rows by columns"),
        ("'|u1'", "(0, 3)", 0, "the maze has no cells"),
        (
            "'|u1'",
            "(8, 8, 3)",
            192,
            "it is 8 x 8 cells of 3 values each, and a cell must be one value",
        ),
        ("'|u1'", "(99999, 99999)", 1, "it has 1 bytes of values, not 9999800001"),
        ("'|u1'", "(99999999999, 99999999999)", 1, "its shape is past the limit of 2^30 cells"),
        ("'<c16'", "(1, 1)", 16, "its type '<c16' is no plain number"),
        ("[('a', '<i4')]", "(1, 1)", 4, "its type is no plain number"),
    ];
    for (kind, shape, length, message) in cases {
        assert_eq!(
            reading(&file(kind, 'C', shape, &vec![0; length]), ""),
            format!("error: {message}")
        );
    }
}

#[test]
fn arrays_in_memory_follow_the_same_rules() {
    let none = ReadOptions::default();
    let truths = read_numbers(2, 2, &[false, true, false, false], &none).unwrap();
    assert_eq!(drawn(&truths).unwrap(), "S#/.E");
    let marked = read_numbers(2, 3, &[3.0, 1.0, 0.0, 0.0, 0.0, 2.0], &none).unwrap();
    assert_eq!(drawn(&marked).unwrap(), "E#./..S");
    assert_eq!(read_numbers(2, 2, &[0; 3], &none).unwrap_err().message, "3 numbers are not 2 x 2");
}

#[test]
fn any_number_of_different_weights_is_kept() {
    let costs: Vec<u32> = (0..900).map(|at| at * 7 % 400).collect();
    let maze = read_numbers(30, 30, &costs, &options("--weights --wall 393")).unwrap();
    for (at, cost) in maze.grid.positions().zip(costs) {
        let found = maze.grid.is_open(at).then(|| maze.grid.weight(at).to_f64());
        assert_eq!(found, Some(f64::from(cost)).filter(|it| ![0.0, 393.0].contains(it)), "{at}");
    }
}

#[test]
fn characters_are_symbols() {
    let wide = Vec::from_iter("S.██.E".chars().flat_map(|cell| u32::from(cell).to_le_bytes()));
    assert_eq!(reading(&file("'<U1'", 'C', "(2, 3)", &wide), ""), "S.#/#.E");
    assert_eq!(reading(&file("'<U3'", 'C', "(2,)", &wide), ""), "S.#/#.E");
    assert_eq!(reading(&file("'|S1'", 'F', "(2, 3)", b"S#..#E"), ""), "S.#/#.E");
}

fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let deflated = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        zip.start_file(*name, deflated).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn an_archive_holds_mazes_and_their_ends() {
    let grid = file("'|u1'", 'C', "(2, 3)", &[0, 0, 1, 1, 0, 0]);
    let start = file("'|u1'", 'C', "(2,)", &[0, 1]);
    let read = |files: &[(&str, &[u8])]| reading(&archive(files), "");
    assert_eq!(read(&[("arr_0.npy", &grid), ("arr_1.npy", &grid)]), "S.#/#.E + S.#/#.E");
    assert_eq!(read(&[("seen.npy", &grid), ("maze.npy", &grid), ("start.npy", &start)]), ".S#/#.E");
    assert!(
        read(&[("a.npy", &grid), ("b.npy", &grid)]).starts_with("error: a and b are both grids")
    );
    assert_eq!(read(&[("xl/workbook.xml", b"")]), "skip: it is a workbook; save its sheet as CSV");
    assert_eq!(read(&[("maze.txt", b"SE")]), "skip: it is a zip archive; unpack it first");

    let mut damaged = archive(&[("maze.npy", &grid)]);
    damaged[60] ^= 1;
    assert!(reading(&damaged, "").starts_with("error: the archive is damaged"));
}

#[test]
fn flags_hold_for_arrays() {
    let bytes = file("'|u1'", 'C', "(3, 3)", &[9, 9, 9, 9, 0, 1, 9, 0, 0]);
    assert_eq!(reading(&bytes, "--crop 1,1,2,2 --tile 1"), "S#/.E");
    assert!(reading(&bytes, "--tile 2").ends_with("so --tile does not apply"));
}
