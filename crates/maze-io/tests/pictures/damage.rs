//! Pictures that have lost or gained bytes.

use image::ImageFormat::{self, Bmp, Gif, Jpeg, Png, Pnm, WebP};
use maze_io::ReadOptions;

use crate::{
    draw::{Plan, Style},
    encoded, maze_in, refusal,
};

fn picture(format: ImageFormat, side: f64) -> Vec<u8> {
    encoded(Style::tiles(side, 0).draw(&Plan::with_doors(8, 8, 1).tiles), format)
}

#[track_caller]
fn check_damaged(bytes: &[u8], format: ImageFormat) {
    let error = refusal(bytes, &ReadOptions::default());
    assert!(error.message.contains("damaged") && !error.is_no_maze(), "{format:?}: {error}");
}

#[test]
fn a_picture_cut_short_is_an_error() {
    for (format, side) in
        [(Png, 1.0), (Png, 4.0), (Gif, 4.0), (Bmp, 4.0), (Jpeg, 4.0), (Pnm, 4.0), (WebP, 4.0)]
    {
        let bytes = picture(format, side);
        for length in [30, bytes.len() / 2, bytes.len() - 20] {
            check_damaged(&bytes[..length], format);
        }
    }
}

#[test]
fn a_picture_that_lost_bytes_from_its_middle_is_an_error() {
    for format in [Png, Gif, Bmp, Pnm] {
        for tenths in 4..9 {
            let mut bytes = picture(format, 5.0);
            let at = bytes.len() * tenths / 10;
            bytes.drain(at..at + 100);
            check_damaged(&bytes, format);
        }
    }
}

#[test]
fn plain_pixels_that_gained_bytes_are_an_error() {
    for format in [Bmp, Pnm] {
        let mut bytes = picture(format, 4.0);
        let at = bytes.len() / 2;
        bytes.splice(at..at, [b'\r'; 9]);
        check_damaged(&bytes, format);
    }
}

#[test]
fn what_may_follow_a_picture_is_no_damage() {
    let grid = |bytes: &[u8]| maze_in(bytes, &ReadOptions::default()).unwrap().grid;
    for (format, tail) in
        [(Pnm, &b"\r\n"[..]), (Pnm, b"\n# end"), (Pnm, b"P1 1 1 0"), (Jpeg, b"a trailer")]
    {
        let bytes = picture(format, 8.0);
        assert_eq!(grid(&[&bytes, tail].concat()), grid(&bytes), "{format:?}");
    }
}
