//! Pictures that are vast or no maze.

use image::{ImageFormat, Rgb, RgbImage};
use maze_io::{ReadOptions, backdrop};
use proptest::{prelude::*, sample::select};

use crate::{
    draw::{BLACK, BLUE, GREEN, RED, WHITE, fill},
    encoded, maze_in, refusal, seeded,
};

#[test]
fn a_vast_size_is_refused_from_the_header() {
    let png = |side: u32, colour| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, side, side);
        encoder.set_color(colour);
        encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
        bytes
    };
    let jpeg = |side: u16| {
        let mut bytes = encoded(RgbImage::new(8, 8), ImageFormat::Jpeg);
        let frame = bytes.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
        bytes.splice(frame + 5..frame + 9, side.to_be_bytes().repeat(2));
        bytes
    };
    for (bytes, limit) in [
        (jpeg(60_000), "2^30 cells"),
        (jpeg(12_000), "2^27 pixels"),
        (jpeg(10_000), "256 MiB"),
        (png(40_000, png::ColorType::Grayscale), "2^30 cells"),
        (png(30_000, png::ColorType::Rgba), "512 MiB"),
        (b"P5 12000 12000 255\n".to_vec(), "2^27 pixels"),
        (b"P6 10000 10000 255\n".to_vec(), "256 MiB"),
        (b"P5 1 9000000 255\n".to_vec(), "2^20 pixels a side"),
    ] {
        assert!(refusal(&bytes, &ReadOptions::default()).message.contains(limit), "{limit}");
        assert!(backdrop(&bytes, None).unwrap_err().message.contains(limit), "{limit}");
    }
    assert!(
        backdrop(&png(20_000, png::ColorType::Grayscale), None)
            .unwrap_err()
            .message
            .contains("2^27")
    );
}

#[test]
fn other_pictures_are_no_maze() {
    let blank = RgbImage::from_pixel(90, 60, WHITE);
    let sunset =
        RgbImage::from_fn(90, 60, |x, y| Rgb([255 - y as u8 * 2, x as u8 * 2, y as u8 * 4]));
    let mut logo = blank.clone();
    fill(&mut logo, 10..50, 10..17, BLUE);
    fill(&mut logo, 43..50, 10..40, BLUE);
    fill(&mut logo, 13..47, 55..66, BLUE);
    for image in [blank, sunset, logo] {
        let error = refusal(&encoded(image, ImageFormat::Png), &ReadOptions::default());
        assert!(error.is_no_maze(), "{error}");
    }
}

#[test]
fn text_that_starts_like_a_picture_stays_text() {
    for text in ["P1 maze\n\n#####\n#S.E#\n#####\n", "BMX track\n\n#####\n#S.E#\n#####\n"] {
        assert_eq!(maze_in(text.as_bytes(), &ReadOptions::default()).unwrap().format, "text");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_scribble_gives_an_error_or_endpoints_on_open_cells(
        (rows, cols) in (1..40u32, 1..70u32),
        ground in select(&[WHITE, BLACK][..]),
        strokes in prop::collection::vec(
            (any::<[u8; 4]>(), select(&[BLACK, BLACK, WHITE, WHITE, RED, GREEN, Rgb([128; 3])][..])), 0..24),
    ) {
        let mut image = RgbImage::from_pixel(cols, rows, ground);
        for (stroke, colour) in strokes {
            let [top, left, long, short] = stroke.map(u32::from);
            let (high, wide) = if short % 2 == 0 { (long % 40, short % 5) } else { (short % 5, long % 70) };
            let (top, left) = (top % rows, left % cols);
            fill(&mut image, top..rows.min(top + high + 1), left..cols.min(left + wide + 1), colour);
        }
        if let Ok(maze) = maze_in(&encoded(image, ImageFormat::Bmp), &ReadOptions::default())
            && let Ok(query) = maze.query()
        {
            let [down, across] = maze.placement.unwrap().centre(query.start);
            prop_assert!(maze.grid.is_open(query.start) && down <= f64::from(rows) + 1e-6 && across <= f64::from(cols) + 1e-6);
        }
    }
}
