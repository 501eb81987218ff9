use maze_core::{Direction, Grid, Pos, Query, memory};

/// Draws `grid` four characters and two lines to a cell, with S at the start and G at each goal.
pub(crate) fn write(grid: &Grid, query: Option<&Query>, post: u8) -> Vec<u8> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let width = 4 * cols + 2;
    let mut bytes = memory::with_capacity(width * (2 * rows + 1));
    let mut line = |row: usize, side: Direction, end: u8, [open, walled]: [[u8; 4]; 2]| {
        let cell = |col| if grid.has_wall(Pos::new(row, col), side) { walled } else { open };
        bytes.extend((0..cols).flat_map(cell).chain([end, b'\n']));
    };
    let rule = [[post, b' ', b' ', b' '], [post, b'-', b'-', b'-']];
    line(0, Direction::Up, post, rule);
    for row in 0..rows {
        line(row, Direction::Left, b'|', [*b"    ", *b"|   "]);
        line(row, Direction::Down, post, rule);
    }
    if let Some(Query { start, goals }) = query {
        let middle = |at: &Pos| (2 * at.row + 1) * width + 4 * at.col + 2;
        goals.iter().for_each(|goal| bytes[middle(goal) + usize::from(goal == start)] = b'G');
        bytes[middle(start)] = b'S';
    }
    bytes
}
