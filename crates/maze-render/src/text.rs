//! Draws a scene in characters.

use std::{fmt::Write, iter, ops::Range};

use anstyle::{AnsiColor, Style};
use maze_core::{Direction, Grid, Pos};

use crate::{
    Plan,
    scene::{Mark, Scene},
};

/// By `Direction as usize`.
const ARROWS: [char; 8] = ['↑', '←', '↓', '→', '↖', '↙', '↘', '↗'];
/// By the walls that meet at a post: 1 up, 2 left, 4 down and 8 right.
const POSTS: [char; 16] =
    [' ', '╵', '╴', '┘', '╷', '│', '┐', '┤', '╶', '└', '─', '┴', '┌', '├', '┬', '┼'];

/// What a character stands for, in one byte, since a page may have millions.
#[derive(Clone, Copy, PartialEq)]
enum Ink {
    Plain,
    Block,
    Weight,
    Rule,
    Frontier,
    Visited,
    Abandoned,
    Route,
    Start,
    Goal,
    Head,
}

impl Ink {
    fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Block => AnsiColor::BrightBlack.on_default(),
            Self::Weight => Style::new().dimmed(),
            Self::Rule => AnsiColor::Yellow.on_default().bold(),
            Self::Frontier => AnsiColor::Cyan.on_default().bold(),
            Self::Visited => AnsiColor::Blue.on_default().bold(),
            Self::Abandoned => AnsiColor::Red.on_default(),
            Self::Route => AnsiColor::Black.on(AnsiColor::Yellow),
            Self::Start => AnsiColor::Black.on(AnsiColor::Green),
            Self::Goal => AnsiColor::BrightWhite.on(AnsiColor::Magenta).bold(),
            Self::Head => AnsiColor::BrightWhite.on(AnsiColor::Red).bold(),
        }
    }
}

/// The lines and columns that [`text_within`] takes for `grid`, which may be more than `columns`.
pub fn text_size(grid: &Grid, columns: usize) -> (usize, usize) {
    Layout::within(grid, columns).size(grid)
}

/// The scene as lines of text, with ANSI colours if `colour` is set.
///
/// `S` is the start, `G` a goal, and arrows are the route. A search leaves `·` on visited cells,
/// `o` on its frontier and `×` on those it abandoned; `@` is where it is, until it has a route.
/// `X` is where an answer breaks a rule. Only square cells can be shown: a shape or a graph gives
/// a line that says so, and the places of its route.
pub fn text(scene: &Scene, colour: bool) -> String {
    text_within(scene, colour, usize::MAX)
}

/// [`text`], with cells half as wide if it would take more than `columns`.
pub fn text_within(scene: &Scene, colour: bool, columns: usize) -> String {
    let grid = scene.grid;
    if let Some(edges) = grid.edges() {
        let kind = edges.shape.map_or("graph".into(), |shape| format!("{} maze", shape.name()));
        let places = scene
            .route
            .iter()
            .flat_map(|route| route.cells())
            .map(|at| format!("{}\n", grid.place(at)));
        return format!("(a {kind}, which text cannot show)\n{}", String::from_iter(places));
    }
    let layout = Layout::within(grid, columns);
    let (lines, columns) = layout.size(grid);
    let mut page = Page { layout, lines: vec![vec![(' ', Ink::Plain); columns]; lines] };
    for level in 0..grid.levels() {
        let top = page.layout.top(level);
        if grid.is_thin() {
            page.thin_walls(grid, level);
        } else if page.layout.frame > 0 {
            page.frame(top..top + page.layout.height());
        }
    }
    for at in (0..grid.levels()).flat_map(|level| cells(grid, level)) {
        match scene.mark(at) {
            _ if !grid.is_open(at) => page.cell(at).fill(('█', Ink::Block)),
            Mark::Unseen if grid.is_weighted() => page.put(at, digit(grid, at), Ink::Weight),
            Mark::Unseen => {}
            Mark::Frontier => page.put(at, 'o', Ink::Frontier),
            Mark::Visited | Mark::Stacked => page.put(at, '·', Ink::Visited),
            Mark::Abandoned => page.put(at, '×', Ink::Abandoned),
        }
    }
    let plan = Plan::new(grid);
    for &[from, to] in scene.line().array_windows() {
        match from.toward(to) {
            _ if grid.is_plain()
                || from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) <= 1 =>
            {
                page.leg(from, to)
            }
            Some(way) if plan.wrapping(from, to).is_some() => {
                page.put(from, ARROWS[way.opposite() as usize], Ink::Route)
            }
            _ => page.put(from, ' ', Ink::Route),
        }
    }
    page.rules(grid);
    if let Some(route) = &scene.route {
        page.put(route.end(), '*', Ink::Route);
    }
    if let Some(query) = &scene.query {
        query.goals.iter().for_each(|&goal| page.put(goal, 'G', Ink::Goal));
        page.put(query.start, 'S', Ink::Start);
    }
    if let Some(head) = scene.head() {
        page.put(head, '@', Ink::Head);
    }
    if let Some(stray) = scene.stray() {
        page.put(stray, 'X', Ink::Head);
    }
    for level in (0..grid.levels()).filter(|_| grid.levels() > 1) {
        let caption = format!("Level {level}");
        page.lines[page.layout.top(level) - 1] =
            caption.chars().map(|it| (it, Ink::Plain)).collect();
    }
    page.print(colour)
}

fn cells(grid: &Grid, level: usize) -> impl Iterator<Item = Pos> + use<> {
    let (top, cols) = (grid.level_top(level), grid.cols());
    (top..top + grid.level_rows()).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

/// A cell's weight where one digit holds it.
fn digit(grid: &Grid, at: Pos) -> char {
    let weight = grid.weight(at).to_f64();
    char::from_digit(weight as u32, 10).filter(|_| weight.fract() == 0.0).unwrap_or('+')
}

/// Where cells lie among the characters, which are about twice as tall as wide.
struct Layout {
    /// The lines and columns from one cell to the next.
    pitch: [usize; 2],
    /// The columns inside a cell.
    width: usize,
    /// The characters above and left of the first cell.
    frame: usize,
    /// The rows of a level, and the lines above it for its caption.
    rows: usize,
    caption: usize,
}

impl Layout {
    fn within(grid: &Grid, columns: usize) -> Self {
        let usual = Self::of(grid);
        match usual.size(grid).1 > columns {
            true => Self { pitch: [usual.pitch[0], usual.pitch[1] / 2], width: 1, ..usual },
            false => usual,
        }
    }

    fn edges(&self) -> usize {
        if self.pitch[0] > 1 { 1 } else { 2 * self.frame }
    }

    /// The lines of a level.
    fn height(&self) -> usize {
        self.rows * self.pitch[0] + self.edges()
    }

    /// The first line of a level.
    fn top(&self, level: usize) -> usize {
        level * (self.height() + self.caption) + self.caption
    }

    fn size(&self, grid: &Grid) -> (usize, usize) {
        (self.top(grid.levels()) - self.caption, grid.cols() * self.pitch[1] + self.edges())
    }

    fn of(grid: &Grid) -> Self {
        let caption = usize::from(grid.levels() > 1);
        let thin = Self { pitch: [2, 4], width: 3, frame: 1, rows: grid.level_rows(), caption };
        if grid.is_thin() {
            return thin;
        }
        // A maze with no wall of its own round it, an entrance and an exit apart, gets a frame.
        let (rows, cols) = (grid.rows(), grid.cols());
        let sides = (0..rows).flat_map(|row| [0, cols - 1].map(|col| Pos::new(row, col)));
        let ends = (0..cols).flat_map(|col| [0, rows - 1].map(|row| Pos::new(row, col)));
        let gaps = sides.chain(ends).filter(|&at| grid.is_open(at)).count();
        Self { pitch: [1, 2], width: 2, frame: usize::from(gaps > 2 && !grid.rules().wrap), ..thin }
    }

    /// The line and first column of a cell.
    fn place(&self, at: Pos) -> (usize, usize) {
        let (level, row) = (at.row / (self.rows + 1), at.row % (self.rows + 1));
        (self.top(level) + self.frame + row * self.pitch[0], self.frame + at.col * self.pitch[1])
    }
}

struct Page {
    layout: Layout,
    lines: Vec<Vec<(char, Ink)>>,
}

impl Page {
    fn cell(&mut self, at: Pos) -> &mut [(char, Ink)] {
        let (line, column) = self.layout.place(at);
        &mut self.lines[line][column..][..self.layout.width]
    }

    fn put(&mut self, at: Pos, symbol: char, ink: Ink) {
        let cell = self.cell(at);
        cell.fill((' ', ink));
        cell[(cell.len() - 1) / 2].0 = symbol;
    }

    /// The marks of rules, which move a route's arrow aside.
    fn rules(&mut self, grid: &Grid) {
        let rules = grid.rules();
        let portals = rules.portals.iter().zip(('1'..='9').cycle());
        let stairs = rules.stairs.iter().flat_map(|&at| [(at, '▲'), (grid.upstairs(at), '▼')]);
        let marks =
            (rules.one_way.iter().map(|(&at, &way)| (at, ['^', '<', 'v', '>'][way as usize % 4])))
                .chain(rules.collect.iter().map(|&at| (at, '$')))
                .chain(portals.flat_map(|(set, digit)| set.iter().map(move |&at| (at, digit))))
                .chain(rules.keys.iter().map(|(&at, &letter)| (at, letter)))
                .chain(stairs);
        for (at, symbol) in marks {
            let cell = self.cell(at);
            let (middle, last) = ((cell.len() - 1) / 2, cell.len() - 1);
            let (old, ink) = cell[middle];
            let symbol = if (old, symbol) == ('▼', '▲') { '↕' } else { symbol };
            if ARROWS.contains(&old) {
                cell[last].0 = old;
            }
            cell[middle] = (symbol, if ink == Ink::Route { ink } else { Ink::Rule });
        }
    }

    fn leg(&mut self, from: Pos, to: Pos) {
        let Some(way) = from.toward(to) else { return };
        let cells = iter::successors(Some(from), |at| Some(at.step(at.toward(to)?)));
        for at in cells.take_while(|&at| at != to) {
            self.put(at, ARROWS[way as usize], Ink::Route);
            // Colour the gap where a thin wall would be, so that the route is one band.
            let (line, column) = self.layout.place(at.max(at.step(way)));
            match way {
                _ if self.layout.pitch[0] == 1 => {}
                Direction::Up | Direction::Down => {
                    self.lines[line - 1][column..][..self.layout.width].fill((' ', Ink::Route))
                }
                Direction::Left | Direction::Right => {
                    self.lines[line][column - 1] = (' ', Ink::Route)
                }
                _ => {}
            }
        }
    }

    fn thin_walls(&mut self, grid: &Grid, level: usize) {
        for at in cells(grid, level) {
            let (line, column) = self.layout.place(at);
            for (side, line) in [(Direction::Up, line - 1), (Direction::Down, line + 1)] {
                if grid.has_wall(at, side) {
                    self.lines[line][column..][..self.layout.width].fill(('─', Ink::Plain));
                }
            }
            for (side, column) in
                [(Direction::Left, column - 1), (Direction::Right, column + self.layout.width)]
            {
                if grid.has_wall(at, side) {
                    self.lines[line][column].0 = '│';
                }
            }
        }
        let top = self.layout.top(level);
        for row in (top..top + self.layout.height()).step_by(2) {
            for col in (0..self.lines[row].len()).step_by(self.layout.pitch[1]) {
                let is_wall = |way: &Direction| {
                    let at = Pos::new(row, col).step(*way);
                    self.lines
                        .get(at.row)
                        .and_then(|line| line.get(at.col))
                        .is_some_and(|&(symbol, _)| symbol != ' ')
                };
                let arms = Direction::STRAIGHT.into_iter().filter(is_wall);
                self.lines[row][col].0 = POSTS[arms.map(|way| 1 << way as usize).sum::<usize>()];
            }
        }
    }

    fn frame(&mut self, lines: Range<usize>) {
        let last = lines.len() - 1;
        for (row, line) in self.lines[lines].iter_mut().enumerate() {
            let [left, middle, right] = match row {
                0 => ['┌', '─', '┐'],
                _ if row == last => ['└', '─', '┘'],
                _ => ['│', ' ', '│'],
            };
            line.fill((middle, Ink::Plain));
            let end = line.len() - 1;
            (line[0].0, line[end].0) = (left, right);
        }
    }

    fn print(&self, colour: bool) -> String {
        let mut out = String::new();
        for line in &self.lines {
            for run in line.chunk_by(|a, b| a.1 == b.1) {
                let style = if colour { run[0].1.style() } else { Style::new() };
                _ = write!(out, "{style}");
                out.extend(run.iter().map(|&(symbol, _)| symbol));
                _ = write!(out, "{style:#}");
            }
            out.truncate(out.trim_end_matches(' ').len());
            out.push('\n');
        }
        out
    }
}
