//! Unpacks a black and white PNG into bits, never holding more than a row of its pixels.

use maze_core::{BitGrid, Grid, Pos};
use png::{ColorType, Info, Transformations};

use super::decode::{damaged, is_in_order, open_png, over};
use crate::{Error, Placement, ReadOptions, border::ring, draft::Draft};

pub(crate) const WALL: [u8; 3] = [0, 0, 0];
pub(crate) const OPEN: [u8; 3] = [255, 255, 255];
pub(crate) const START: [u8; 3] = [0, 255, 0];
pub(crate) const GOAL: [u8; 3] = [255, 0, 0];
pub(crate) const START_AND_GOAL: [u8; 3] = [255, 255, 0];

/// The text chunk in which we state that the pixels are the cells, since an open field could pass
/// for a margin and a wide corridor for a tile. It holds the size, which a resized copy belies.
pub(crate) const CELLS_KEYWORD: &str = "Maze cells";

pub(crate) fn cells_text(rows: usize, cols: usize) -> String {
    format!("{rows}x{cols}")
}

/// Smaller pictures cost nothing to study, and show too little to be sure of at a glance.
const LEAST_STREAMED: usize = 1 << 16;

struct Bitmap {
    open: BitGrid,
    starts: Vec<Pos>,
    goals: Vec<Pos>,
    /// The file says that its pixels are the cells.
    is_declared: bool,
}

/// The maze in a PNG whose pixels are stated to be its cells, or plainly are.
pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Option<Draft>, Error> {
    let names_marks = options.start.iter().chain(&options.goals).any(|end| end.symbol().is_some());
    let has_tiles = options.tile.is_some_and(|tile| tile.get() > 1);
    if names_marks
        || has_tiles
        || options.names_terrain()
        || options.crop.is_some()
        || options.weights
    {
        return Ok(None);
    }
    let is_cells =
        |bitmap: &Bitmap| bitmap.is_declared || options.tile.is_some() || is_plain(&bitmap.open);
    let Some(Bitmap { open, starts, goals, is_declared }) = stream(bytes)?.filter(is_cells) else {
        return Ok(None);
    };
    let mut assumed = Vec::new();
    if !is_declared {
        assumed.push("black is wall and white is open".into());
        let start = starts.first().filter(|_| options.start.is_none());
        assumed.extend(start.map(|at| format!("the start is the green mark at pixel {at}")));
        let goal = goals.first().filter(|_| options.goals.is_empty());
        assumed.extend(goal.map(|at| format!("the goal is the red mark at pixel {at}")));
    }
    let placement = Some(Placement::PIXELS);
    Ok(Some(Draft { starts, goals, assumed, placement, ..Draft::new(Grid::new(open)) }))
}

/// Whether these `open` pixels are plainly the cells themselves: many corridors are one pixel wide,
/// and the walls reach the edge, with no margin of either colour.
pub(super) fn is_plain(open: &BitGrid) -> bool {
    const SAMPLED_ROWS: usize = 255;
    let (rows, cols) = (open.rows(), open.cols());
    let (mut runs, mut singles, mut sampled, mut repeated) = (0, 0, 0, 0);
    for row in (1..rows).step_by(rows.div_ceil(SAMPLED_ROWS) | 1) {
        for word in open.row(row) {
            // The first and last bit of a word may belong to a longer run.
            let starts = word & !(word << 1) & u64::MAX >> 2 << 1;
            runs += starts.count_ones();
            singles += (starts & !(word >> 1)).count_ones();
        }
        sampled += 1;
        repeated += usize::from(open.row(row).eq(open.row(row - 1)));
    }
    let walls_in_ring = |depth: usize| {
        let cells = ring(rows - 2 * depth, cols - 2 * depth);
        let is_wall = |at: &Pos| !open.get(Pos::new(at.row + depth, at.col + depth));
        (cells.clone().filter(is_wall).count(), cells.count())
    };
    let is_fine = singles > 0 && singles * 4 >= runs && repeated * 8 < sampled;
    is_fine && rows.min(cols) > 2 && {
        let ((outer, length), (inner, inner_length)) = (walls_in_ring(0), walls_in_ring(1));
        // In a closed border, a next ring of one colour means that the border is a margin.
        let is_margin = outer == length && (inner == inner_length || inner <= 2);
        outer * 16 >= length && !is_margin
    }
}

/// The bitmap, or `None` as soon as the picture shows itself to be more than one.
fn stream(bytes: &[u8]) -> Result<Option<Bitmap>, Error> {
    let mut reader = open_png(bytes, Transformations::IDENTITY)?;
    let info = reader.info();
    let (rows, cols) = (info.height as usize, info.width as usize);
    let Some(layout) = Layout::of(info) else { return Ok(None) };
    let mut texts = info.uncompressed_latin1_text.iter();
    let is_declared =
        texts.any(|chunk| chunk.keyword == CELLS_KEYWORD && chunk.text == cells_text(rows, cols));
    if !is_declared && rows * cols < LEAST_STREAMED {
        return Ok(None);
    }
    let open = BitGrid::new(rows, cols)?;
    let mut bitmap = Bitmap { open, starts: Vec::new(), goals: Vec::new(), is_declared };
    // Spare bytes let the last word of a row be read like the others.
    let mut line = vec![0; cols.div_ceil(64) * 8 * layout.bits];
    let mut words = vec![0; cols.div_ceil(64)];
    for row in 0..rows {
        reader.read_row(&mut line).map_err(damaged)?.ok_or_else(|| damaged("rows are missing"))?;
        for (at, (word, samples)) in words.iter_mut().zip(line.chunks(8 * layout.bits)).enumerate()
        {
            let count = (cols - at * 64).min(64);
            *word = match layout.plain_word(samples, count) {
                Some(plain) => plain,
                None => match bitmap.marked_word(&layout, samples, count, Pos::new(row, at * 64)) {
                    Some(marked) => marked,
                    None => return Ok(None),
                },
            };
        }
        bitmap.open.set_row(row, words.iter().copied());
    }
    reader.finish().map_err(damaged)?;
    Ok(Some(bitmap))
}

impl Bitmap {
    /// The open bits of `count` pixels from `first`, noting the endpoints among them.
    #[cold]
    fn marked_word(
        &mut self,
        of: &Layout,
        samples: &[u8],
        count: usize,
        first: Pos,
    ) -> Option<u64> {
        let mut word = 0;
        for pixel in 0..count {
            let (colour, at) = (of.colour(samples, pixel), Pos::new(first.row, first.col + pixel));
            match colour {
                WALL | OPEN => {}
                START => self.starts.push(at),
                GOAL => self.goals.push(at),
                START_AND_GOAL if self.is_declared => {
                    self.starts.push(at);
                    self.goals.push(at);
                }
                _ => return None,
            }
            word |= u64::from(colour != WALL) << pixel;
        }
        // In a file that is not ours, more marked pixels are a drawing.
        let is_pair = self.starts.len().max(self.goals.len()) <= 1;
        (self.is_declared || is_pair).then_some(word)
    }
}

/// How a row stores its pixels.
struct Layout {
    /// Bits to a pixel.
    bits: usize,
    /// The colour of each sample value, where a pixel is one sample.
    palette: Vec<[u8; 3]>,
    /// The open bits of each byte of such samples, if all are black or white.
    open_bits: [Option<u8>; 256],
}

impl Layout {
    fn of(info: &Info) -> Option<Self> {
        let (bits, alpha) = (info.bits_per_pixel(), info.trns.as_deref().unwrap_or_default());
        let is_indexed = info.color_type == ColorType::Indexed;
        if !is_in_order(info) || info.bit_depth as u8 > 8 || !is_indexed && !alpha.is_empty() {
            return None;
        }
        let palette: Vec<[u8; 3]> = match info.color_type {
            ColorType::Grayscale => {
                (0..1 << bits).map(|level| [(level * 255 / ((1 << bits) - 1)) as u8; 3]).collect()
            }
            ColorType::Indexed => {
                let colours = info.palette.as_deref()?.as_chunks::<3>().0.iter();
                let alpha = alpha.iter().copied().chain(std::iter::repeat(255));
                colours.zip(alpha).map(|(&[r, g, b], a)| over([r, g, b, a], 255)).collect()
            }
            _ => Vec::new(),
        };
        let mut layout = Self { bits, palette, open_bits: [None; 256] };
        if bits <= 8 {
            layout.open_bits = std::array::from_fn(|byte| {
                let bit =
                    |pixel| open_bit(layout.colour(&[byte as u8], pixel)).map(|bit| bit << pixel);
                (0..8 / bits).map(bit).sum::<Option<u64>>().map(|bits| bits as u8)
            });
        }
        Some(layout)
    }

    #[inline]
    fn colour(&self, samples: &[u8], pixel: usize) -> [u8; 3] {
        const UNLISTED: [u8; 3] = [1, 2, 3];
        match (self.bits, &samples[pixel * self.bits / 8..]) {
            (16, &[grey, alpha, ..]) => over([grey, grey, grey, alpha], 255),
            (24, &[red, green, blue, ..]) => [red, green, blue],
            (32, &[red, green, blue, alpha, ..]) => over([red, green, blue, alpha], 255),
            (bits, rest) => {
                let sample = rest[0] << (pixel * bits % 8) >> (8 - bits);
                self.palette.get(usize::from(sample)).copied().unwrap_or(UNLISTED)
            }
        }
    }

    /// The open bits of the first `count` of 64 pixels, unless there may be another colour there.
    #[inline]
    fn plain_word(&self, samples: &[u8], count: usize) -> Option<u64> {
        match self.bits {
            1 => {
                let ones = u64::from_be_bytes(samples.try_into().ok()?).reverse_bits();
                let all =
                    |byte: usize| self.open_bits[byte].map(|bits| u64::from_ne_bytes([bits; 8]));
                Some(ones & all(255)? | !ones & all(0)?)
            }
            2 | 4 | 8 => {
                let (bytes, each) = (&samples[..(count * self.bits).div_ceil(8)], 8 / self.bits);
                let push = |word: u64, &byte: &u8| {
                    Some(word << each | u64::from(self.open_bits[usize::from(byte)]?))
                };
                bytes.iter().rev().try_fold(0, push)
            }
            _ => (0..count).map(|at| Some(open_bit(self.colour(samples, at))? << at)).sum(),
        }
    }
}

#[inline]
fn open_bit(colour: [u8; 3]) -> Option<u64> {
    let is_open = colour == OPEN;
    (is_open | (colour == WALL)).then_some(u64::from(is_open))
}
