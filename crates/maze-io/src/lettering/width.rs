//! When a grid of `#`, `.` and marks would pass for one that is drawn in wide tiles. Each seed's file
//! depends on this, so it is fixed, whatever the readers come to do.

/// With no outer wall, so many stretches of wall do not keep to wide tiles by chance.
const ENOUGH_RUNS: usize = 8;

/// Whether the lines of `text` could be tiles of two to four characters.
pub(super) fn passes_for_wide_tiles(text: &[u8]) -> bool {
    let rows = Vec::from_iter(text.trim_ascii_end().split(|&byte| byte == b'\n'));
    let is_varied = |row: &&[u8]| row.iter().any(|&symbol| symbol != row[0]);
    rows.len() > 1 && rows.iter().any(is_varied) && (2..=4).any(|width| is_tiled(&rows, width))
}

fn is_tiled(rows: &[&[u8]], width: usize) -> bool {
    let symbol = |tile: &[u8]| tile.iter().copied().find(|&byte| byte != b'.').unwrap_or(b'.');
    let is_pure = |tile: &[u8]| {
        let own = symbol(tile);
        tile.len() == width && tile.iter().all(|&byte| byte == own || byte == b'.' && own != b'#')
    };
    if rows[0].len() < 3 * width || !rows.iter().all(|row| row.chunks(width).all(is_pure)) {
        return false;
    }
    let corner = symbol(&rows[0][..width]);
    let sided = rows.iter().filter(|row| symbol(&row[..width]) == corner).count();
    let is_walled = corner != b'.' && rows.len() > 2 && sided + 2 >= rows.len();
    let runs = |alike: &[&[u8]]| {
        let tiles = Vec::from_iter(alike[0].chunks(width).map(symbol));
        tiles.chunk_by(PartialEq::eq).filter(|run| run[0] != b'.').count()
    };
    let is_even = |band: &[&[u8]]| band.len() == width && band.iter().all(|row| *row == band[0]);
    (is_walled || rows.chunk_by(PartialEq::eq).map(runs).sum::<usize>() >= ENOUGH_RUNS)
        && !rows.chunks(width).all(is_even)
}
