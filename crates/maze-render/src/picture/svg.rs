use std::{collections::BTreeMap, fmt::Write};

use maze_core::{BitGrid, Pos};

use super::{
    layout::{Look, Room},
    painter::Painter,
    png::data_url,
    surface::{Lattice, Pen, Point, Surface},
};
use crate::{Backdrop, Scene, palette::Colour};

const ROOM: Room = Room { usual: 800.0, most: f64::INFINITY };

/// The scene as an SVG file, in which a run of like cells is one stroke.
///
/// ```
/// use maze_core::Grid;
/// use maze_render::{Look, Scene, svg};
///
/// let grid = Grid::from_rows(&["####", "...."])?;
/// assert!(svg(&Scene::new(&grid), &Look::default()).contains(r#"d="M0 .5h4""#));
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn svg(scene: &Scene, look: &Look) -> String {
    svg_within(scene, look, ROOM)
}

pub(super) fn svg_within(scene: &Scene, look: &Look, room: Room) -> String {
    let painter = Painter::new(scene, look, room);
    let ([width, height], paper) = (painter.layout.size, painter.palette.paper);
    let mut svg = Svg(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none">
<rect width="{width}" height="{height}" fill="{paper}"/>
"#
    ));
    painter.paint(scene, &mut svg);
    svg.0 + "</svg>\n"
}

struct Svg(String);

impl Svg {
    fn path(&mut self, attributes: &str, path: Path) {
        if !path.data.is_empty() {
            _ = writeln!(self.0, r#"<path {attributes} d="{}"/>"#, path.data);
        }
    }

    /// Opens a group whose unit is a tile of `lattice`.
    fn group(
        &mut self,
        Lattice { origin: [x, y], pitch: [across, down], .. }: Lattice,
        rest: &str,
    ) {
        _ = writeln!(self.0, r#"<g transform="matrix({across} 0 0 {down} {x} {y})" {rest}>"#);
    }
}

impl Surface for Svg {
    fn picture(&mut self, lattice: Lattice, picture: &Backdrop) {
        let [width, height] = lattice.count;
        self.group(lattice, r#"style="image-rendering:pixelated""#);
        let url = data_url(picture);
        _ = writeln!(self.0, r#"<image width="{width}" height="{height}" href="{url}"/></g>"#);
    }

    fn tiles(&mut self, lattice: Lattice, opacity: f64, colour: impl Fn(Pos) -> Option<Colour>) {
        self.group(lattice, &format!(r#"opacity="{opacity}" shape-rendering="crispEdges""#));
        for (colour, path) in runs(lattice.count, colour) {
            self.path(&format!(r#"stroke="{colour}""#), path);
        }
        self.0 += "</g>\n";
    }

    fn lines(&mut self, pen: Pen, lines: impl IntoIterator<Item: IntoIterator<Item = Point>>) {
        let mut path = Path::default();
        lines.into_iter().for_each(|line| path.line(line));
        let Pen { colour, width, opacity } = pen;
        let faint = if opacity < 1.0 { format!(r#" opacity="{opacity}""#) } else { String::new() };
        let width = short(width);
        let round = r#"stroke-linecap="round" stroke-linejoin="round""#;
        self.path(&format!(r#"stroke="{colour}" stroke-width="{width}" {round}{faint}"#), path);
    }

    fn diamonds(&mut self, colour: Colour, radius: f64, centres: &[Point]) {
        let mut path = Path::default();
        for &[x, y] in centres {
            path.line([[x, y - radius], [x + radius, y], [x, y + radius], [x - radius, y]]);
        }
        self.path(&format!(r#"fill="{colour}""#), path);
    }

    fn polygons(&mut self, colour: Colour, polygons: impl IntoIterator<Item = Vec<Point>>) {
        let mut path = Path::default();
        polygons.into_iter().for_each(|corners| path.line(corners));
        self.path(&format!(r#"fill="{colour}" shape-rendering="crispEdges""#), path);
    }

    fn labels(&mut self, colour: Colour, height: f64, labels: &[(Point, &str)]) {
        let font = format!(r#"font-family="sans-serif" font-size="{}""#, short(height * 1.4));
        _ = writeln!(self.0, r#"<g fill="{colour}" {font} text-anchor="middle">"#);
        for &([x, y], text) in labels {
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            let (x, y) = (short(x), short(y + height / 2.0));
            _ = writeln!(self.0, r#"<text x="{x}" y="{y}">{text}</text>"#);
        }
        self.0 += "</g>\n";
    }
}

fn short(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// For each colour, strokes a tile wide that cover its tiles: along a row where that merges any,
/// and otherwise down a column.
fn runs(
    [cols, rows]: [usize; 2],
    colour: impl Fn(Pos) -> Option<Colour>,
) -> BTreeMap<Colour, Path> {
    let mut paths = BTreeMap::<Colour, Path>::new();
    let mut covered = BitGrid::new(rows, cols).expect("the tiles are those of a grid");
    for row in 0..rows {
        let line: Vec<_> = (0..cols).map(|col| colour(Pos::new(row, col))).collect();
        let mut col = 0;
        for run in line.chunk_by(|a, b| a == b) {
            let is_bare = |i: usize| !covered.get(Pos::new(row, col + i));
            if let Some(shade) = run[0].filter(|_| (0..run.len()).any(is_bare)) {
                let (x, y) = (col as f64, row as f64);
                let ends = if run.len() > 1 {
                    [[x, y + 0.5], [x + run.len() as f64, y + 0.5]]
                } else {
                    let column = (row..rows).map(|row| Pos::new(row, col));
                    let alike = column.take_while(|&at| colour(at) == Some(shade));
                    let length = alike.map(|at| covered.set(at, true)).count();
                    [[x + 0.5, y], [x + 0.5, y + length as f64]]
                };
                paths.entry(shade).or_default().line(ends);
            }
            col += run.len();
        }
    }
    paths
}

/// Path data in relative steps, which are short. It counts in hundredths, so that no error builds.
#[derive(Default)]
pub(super) struct Path {
    pub(super) data: String,
    at: [i64; 2],
}

impl Path {
    pub(super) fn line(&mut self, points: impl IntoIterator<Item = Point>) {
        let mut count = 0;
        for point in points {
            let to = point.map(|along| (along * 100.0).round() as i64);
            let [dx, dy] = [to[0] - self.at[0], to[1] - self.at[1]];
            match (count, dx, dy) {
                (0, ..) if self.data.is_empty() => self.command('M', &to),
                (0, ..) => self.command('m', &[dx, dy]),
                (_, _, 0) => self.command('h', &[dx]),
                (_, 0, _) => self.command('v', &[dy]),
                _ => self.command('l', &[dx, dy]),
            }
            (self.at, count) = (to, count + 1);
        }
        if count == 1 {
            self.command('h', &[0]);
        }
    }

    fn command(&mut self, letter: char, hundredths: &[i64]) {
        self.data.push(letter);
        for (i, &number) in hundredths.iter().enumerate() {
            self.data += if number < 0 {
                "-"
            } else if i > 0 {
                " "
            } else {
                ""
            };
            let (whole, part) = (number.abs() / 100, number.abs() % 100);
            if whole > 0 || part == 0 {
                _ = write!(self.data, "{whole}");
            }
            _ = match part {
                0 => Ok(()),
                _ if part % 10 == 0 => write!(self.data, ".{}", part / 10),
                _ => write!(self.data, ".{part:02}"),
            };
        }
    }
}
