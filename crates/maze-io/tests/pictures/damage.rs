//! Pictures that have lost or gained bytes.

use image::ImageFormat::{self, Bmp, Gif, Jpeg, Png, Pnm};
use libjpeg_turbo_rs::{
    PixelFormat, Subsampling, compress_progressive, read_coefficients, write_coefficients,
};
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
    for (format, side) in [(Png, 1.0), (Png, 4.0), (Gif, 4.0), (Bmp, 4.0), (Jpeg, 4.0), (Pnm, 4.0)]
    {
        let bytes = picture(format, side);
        for length in [30, bytes.len() / 2, bytes.len() - 20] {
            check_damaged(&bytes[..length], format);
        }
    }
}

#[test]
fn a_picture_that_lost_bytes_from_its_middle_is_an_error() {
    for format in [Png, Gif, Bmp, Jpeg, Pnm] {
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
fn a_jpeg_that_decodes_to_more_than_white_is_an_error() {
    let mut jpeg = read_coefficients(&picture(Jpeg, 8.0)).unwrap();
    assert!(maze_in(&write_coefficients(&jpeg).unwrap(), &ReadOptions::default()).is_ok());
    // Each block's mean counts from the last, so one wrong bit lightens all that follow.
    jpeg.components[0].blocks[150..].iter_mut().for_each(|block| block[0] += 20);
    check_damaged(&write_coefficients(&jpeg).unwrap(), Jpeg);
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

#[test]
fn a_progressive_jpeg_that_lost_bytes_or_scans_is_an_error() {
    let image = Style::tiles(9.0, 0).draw(&Plan::with_doors(8, 8, 1).tiles);
    let (cols, rows) = (image.width() as usize, image.height() as usize);
    let whole = compress_progressive(&image, cols, rows, PixelFormat::Rgb, 90, Subsampling::S420);
    let whole = whole.unwrap();
    assert_eq!(maze_in(&whole, &ReadOptions::default()).unwrap().grid.rows(), 17);
    let markers: Vec<usize> =
        (0..whole.len() - 1).filter(|&at| whole[at] == 0xff && whole[at + 1] != 0).collect();
    let long_scans: Vec<&[usize; 2]> = markers
        .array_windows()
        .filter(|[at, end]| whole[at + 1] == 0xda && end - at > 300)
        .collect();
    assert!(long_scans.len() > 3);
    for &[at, end] in long_scans {
        check_damaged(&[&whole[..at + 50], &whole[(at + end) / 2..]].concat(), Jpeg);
        check_damaged(&whole[..end], Jpeg);
    }
}
