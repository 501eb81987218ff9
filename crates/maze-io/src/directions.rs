//! A route as text that `maze check` reads back.

use maze_core::{Direction, Route};

/// A letter of `UDLR` for each step, or with any diagonal, compass points between spaces.
///
/// ```
/// use maze_core::{Grid, Pos, solve};
///
/// let grid = Grid::from_rows(&["...", "##."])?;
/// let route = solve(&grid, Pos::new(0, 0), Pos::new(1, 2))?.unwrap();
/// assert_eq!(maze_io::directions::letters(&route), "RRD");
/// assert_eq!(maze_io::directions::robot(&route, maze_core::Direction::Up), "R F2 R F1");
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn letters(route: &Route) -> String {
    let names = match route.legs().any(|(way, _)| way.is_diagonal()) {
        true => ["N ", "NE ", "E ", "SE ", "S ", "SW ", "W ", "NW "],
        false => ["U", "", "R", "", "D", "", "L", ""],
    };
    let legs = route.legs().map(|(way, steps)| names[eighths(way)].repeat(steps));
    legs.collect::<String>().trim_end().into()
}

/// The orders for a robot that starts out `facing` that way: `F` and a count of steps, `L` or `R`
/// for a quarter turn, and either with its degrees for any other.
pub fn robot(route: &Route, mut facing: Direction) -> String {
    const TURNS: [&str; 8] = ["", "R45 ", "R ", "R135 ", "R180 ", "L135 ", "L ", "L45 "];
    let order = |(way, steps)| {
        let turn = (eighths(way) + 8 - eighths(std::mem::replace(&mut facing, way))) % 8;
        format!("{}F{steps}", TURNS[turn])
    };
    route.legs().map(order).collect::<Vec<_>>().join(" ")
}

/// The eighths of a turn clockwise from up.
fn eighths(way: Direction) -> usize {
    use Direction::*;
    [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft]
        .iter()
        .take_while(|&&other| other != way)
        .count()
}
