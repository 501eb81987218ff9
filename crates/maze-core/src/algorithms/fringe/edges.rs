use crate::{algorithms::exits::Ways, bits::Cell, memory};

/// A list of moves to try: a cell and a direction's number for each.
///
/// Adding to it writes first and counts afterwards, so that nothing branches on what is added.
#[derive(Default)]
pub(super) struct Edges {
    cells: Vec<u32>,
    ways: Vec<u8>,
    len: usize,
}

/// Adds to [`Edges`], with the count in a register.
pub(super) struct Writer<'a> {
    cells: &'a mut [u32],
    ways: &'a mut [u8],
    len: usize,
    total: &'a mut usize,
}

impl Edges {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Yields each edge and leaves the list empty.
    #[inline]
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (Cell, usize)> {
        let len = std::mem::take(&mut self.len);
        let edges = self.cells[..len].iter().zip(&self.ways[..len]);
        edges.map(|(&cell, &way)| (cell as Cell, usize::from(way % 8)))
    }

    /// Makes room for `more` edges.
    #[inline]
    pub(super) fn writer(&mut self, more: usize) -> Writer<'_> {
        let room = self.len + more;
        if self.cells.len() < room {
            memory::lengthen(&mut self.cells, room);
            memory::lengthen(&mut self.ways, room);
        }
        let (cells, ways) = (&mut self.cells[..room], &mut self.ways[..room]);
        Writer { cells, ways, len: self.len, total: &mut self.len }
    }
}

impl Writer<'_> {
    /// Needs room for one edge.
    #[inline]
    pub(super) fn add_if(&mut self, wanted: bool, cell: Cell, way: usize) {
        (self.cells[self.len], self.ways[self.len]) = (cell as u32, way as u8);
        self.len += usize::from(wanted);
    }

    /// Needs room for eight.
    #[inline]
    pub(super) fn add_all(&mut self, cell: Cell, ways: Ways) {
        let (list, count) = LISTS[usize::from(ways)];
        self.cells[self.len..][..8].fill(cell as u32);
        self.ways[self.len..][..8].copy_from_slice(&list.to_le_bytes());
        self.len += count;
    }
}

impl Drop for Writer<'_> {
    #[inline]
    fn drop(&mut self) {
        *self.total = self.len;
    }
}

/// The numbers of the set bits of the index, a byte each, and how many there are.
static LISTS: [(u64, usize); 256] = {
    let (mut table, mut ways) = ([(0, 0); 256], 1usize);
    while ways < 256 {
        let (rest, count) = table[ways & (ways - 1)];
        table[ways] = (rest << 8 | ways.trailing_zeros() as u64, count + 1);
        ways += 1;
    }
    table
};
