use super::{Dice, Generator, Method, Sizes, lattice::join};
use crate::{Direction, Grid, Pos, memory::Grow};

pub(super) static DIVISION: Generator = Generator {
    name: "recursive-division",
    about: "Long straight walls, each with one door",
    method: Method::Tree(carve, None),
    sizes: Sizes::Any,
};

fn carve(grid: &mut Grid, dice: &mut Dice) {
    // Dividing ends at single rooms, with every wall built. They stand already: only doors are due.
    let mut areas = vec![(Pos::new(0, 0), grid.rows(), grid.cols())];
    while let Some((corner, rows, cols)) = areas.pop() {
        let at = |down: usize, right: usize| Pos::new(corner.row + down, corner.col + right);
        if rows > cols || rows == cols && rows > 1 && dice.coin() {
            let above = 1 + dice.below(rows - 1);
            join(grid, at(above, dice.below(cols)), Direction::Up);
            areas.extend_or_bail([(corner, above, cols), (at(above, 0), rows - above, cols)]);
        } else if cols > 1 {
            let before = 1 + dice.below(cols - 1);
            join(grid, at(dice.below(rows), before), Direction::Left);
            areas.extend_or_bail([(corner, rows, before), (at(0, before), rows, cols - before)]);
        }
    }
}
