//! Lines of text along the edges of a map that has no outer wall.

use image::{Rgb, RgbImage, imageops};

use crate::{
    assert_is,
    draw::{BLACK, WHITE, fill},
    jpeg,
    mosaics::{ENDS, FIELD, grid, marked, ruled, themed, write},
    png, reading,
};

fn on_page(map: &RgbImage, [above, below, left, right]: [u32; 4]) -> RgbImage {
    let mut page =
        RgbImage::from_pixel(left + map.width() + right, above + map.height() + below, WHITE);
    imageops::overlay(&mut page, map, left.into(), above.into());
    page
}

#[test]
fn a_title_or_a_score_is_no_part_of_a_field() {
    let (tiles, style) = (grid(&FIELD), themed(0, 30, 0));
    let map = marked(style.draw(&tiles), style, ENDS, 6);
    let (mut titled, mut scored) = (on_page(&map, [28, 10, 10, 10]), on_page(&map, [0, 40, 0, 0]));
    write(&mut titled, 9, BLACK);
    write(&mut scored, map.height() + 14, BLACK);
    for bytes in [png(&titled), jpeg(&titled, 85), png(&scored), jpeg(&scored, 85)] {
        assert_is(&reading(&bytes), &tiles, ENDS);
    }
}

#[test]
fn the_headings_of_a_spreadsheet_are_no_cells() {
    const LINE: Rgb<u8> = Rgb([212; 3]);
    let (tiles, style) = (grid(&FIELD), themed(0, 24, 0));
    let map = marked(ruled(style.draw(&tiles), style, &tiles, LINE), style, ENDS, 0);
    let mut sheet = on_page(&map, [24, 0, 24, 0]);
    for edge in (24..sheet.width()).step_by(24) {
        for mut strokes in [[0..24, edge..edge + 1], [edge..edge + 1, 0..24]] {
            strokes[0].end = strokes[0].end.min(sheet.height());
            fill(&mut sheet, strokes[0].clone(), strokes[1].clone(), LINE);
        }
        // An H for each column, and its like for each row.
        for (top, left) in [(0, edge), (edge, 0)].into_iter().filter(|it| it.0 <= map.height()) {
            fill(&mut sheet, top + 8..top + 17, left + 9..left + 10, BLACK);
            fill(&mut sheet, top + 8..top + 17, left + 15..left + 16, BLACK);
            fill(&mut sheet, top + 12..top + 13, left + 9..left + 16, BLACK);
        }
    }
    assert_is(&reading(&png(&sheet)), &tiles, ENDS);
}
