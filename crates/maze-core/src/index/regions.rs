use super::numbering::{Numbering, select};
use crate::{BitGrid, bits::Cell, memory, union_find::root};

/// Which open cells are joined to which. A diagonal that cuts no corner joins nothing new, so four
/// moves and eight agree.
pub(super) struct Regions {
    /// The first cell of each run of open cells along a row.
    runs: Numbering,
    /// For each run, the first run of its region.
    labels: Vec<u32>,
}

impl Regions {
    pub(super) fn new(open: &BitGrid) -> Self {
        let firsts =
            |cells: &dyn Fn(Cell) -> u64| select(open, |cell| cells(cell) & !cells(cell - 1));
        let runs = Numbering::new(&firsts(&|cell| open.window(cell)));
        let mut labels = memory::collected(0..runs.len() as u32);
        for touch in firsts(&|cell| open.window(cell) & open.window(cell + open.stride())).ones() {
            let upper = open.cell(touch);
            let [a, b] = [upper, upper + open.stride()]
                .map(|cell| root(&mut labels, runs.latest(cell) as usize));
            labels[a.max(b)] = a.min(b) as u32;
        }
        // Every label points backwards, so one pass leaves them all at their roots.
        for run in 0..labels.len() {
            labels[run] = labels[labels[run] as usize];
        }
        Self { runs, labels }
    }

    /// The label of an open cell.
    #[inline]
    pub(super) fn of(&self, cell: Cell) -> u32 {
        self.labels[self.runs.latest(cell) as usize]
    }
}
