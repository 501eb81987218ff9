use std::io::{self, IsTerminal, Write};

use maze_batch::{Reply, Sink};
use maze_core::{Event, Grid, Place};
use maze_io::{
    printable,
    record::{ResultRecord, Status, Summary},
};
use maze_render::Scene;
use terminal_size::{Height, Width, terminal_size};

use super::View;
use crate::output::{self, BAD, BOLD, DIM, Verdict, counted, status_style};

/// The lines and columns that a drawing may take when it goes to a file or a pipe.
const PAGE: (usize, usize) = (200, 400);
/// A terminal scrolls, so a drawing may take this many lines however few it has.
const SCROLL: usize = 100;
/// A route of more stretches than this is not spelt out.
const MAX_LEGS: usize = 24;
/// The events that are kept for drawing: more than a search makes on any maze that fits.
const MAX_EVENTS: usize = 1 << 21;

/// Each maze in full: its trace, its drawing and its answer in words.
pub struct Detail {
    out: output::Styled,
    draws: bool,
    events: Vec<Event>,
    is_first: bool,
}

impl Detail {
    pub fn new(draws: bool) -> Self {
        Self { out: output::styled(), draws, events: Vec::new(), is_first: true }
    }

    fn separate(&mut self) -> io::Result<()> {
        let is_new = self.events.is_empty() && !std::mem::take(&mut self.is_first);
        if is_new { writeln!(self.out) } else { Ok(()) }
    }
}

impl Sink for Detail {
    fn event(&mut self, event: Event, grid: &Grid) -> io::Result<()> {
        self.separate()?;
        if self.events.len() < MAX_EVENTS {
            self.events.push(event);
        }
        write!(self.out, "{:9} {}", event.kind.name(), grid.place(event.at))?;
        match event.priority {
            Some(priority) => writeln!(self.out, " {DIM}priority {}{DIM:#}", rounded(priority)),
            None => writeln!(self.out),
        }
    }

    fn answer(&mut self, Reply { record, maze, query }: Reply) -> io::Result<()> {
        let (maze, query) = match (maze, query) {
            (Some(maze), Ok(query)) => (maze, query),
            (_, Err(error)) if !error.is_no_maze() => {
                output::complain(&record.file, &error);
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.separate()?;
        let (events, room) = (std::mem::take(&mut self.events), room_for(&maze.grid));
        let draws = self.draws && maze.grid.edges().is_none();
        if let Some(columns) = room.filter(|_| draws) {
            let mut scene = Scene::new(&maze.grid).query(&query).events(&events);
            scene.finish(record.route());
            writeln!(self.out, "{}", maze_render::text_within(&scene, true, columns))?;
        }
        describe(&mut self.out, &record)?;
        self.out.flush()?;
        if draws && room.is_none() {
            let file = &record.file;
            output::note(format_args!(
                "too large to draw here; try: maze render {file} -o route.png"
            ));
        }
        Ok(())
    }
}

impl View for Detail {
    fn finish(&mut self, summary: &Summary) -> io::Result<Verdict> {
        if summary.answered() + summary.skipped > 1 {
            writeln!(self.out, "\n{BOLD}{summary}{BOLD:#}")?;
        }
        self.out.flush().map(|()| summary.into())
    }
}

/// The columns to draw `grid` in, if it fits.
fn room_for(grid: &Grid) -> Option<usize> {
    let room = match terminal_size().filter(|_| io::stdout().is_terminal()) {
        Some((Width(width), Height(height))) => (SCROLL.max(height.into()), width.into()),
        None => PAGE,
    };
    let (lines, columns) = maze_render::text_size(grid, room.1);
    (lines <= room.0 && columns <= room.1).then_some(room.1)
}

/// Writes the answer of a search in words, with everything that was assumed.
fn describe(out: &mut impl Write, record: &ResultRecord) -> io::Result<()> {
    let (file, style) = (printable(&record.file), status_style(record.status));
    let start = record.start.as_ref().map(Place::to_string).unwrap_or_default();
    let goal = match (&record.goal, &record.goals) {
        (Some(goal), _) => goal.to_string(),
        (None, goals) => format!("any of {} goals", goals.as_ref().map_or(0, Vec::len)),
    };
    write!(out, "{BOLD}{file}{BOLD:#}: {style}{}{style:#}", record.status)?;
    match (record.steps, record.cost, record.turns) {
        (Some(steps), Some(cost), turns) => {
            writeln!(out, " from {start} to {goal} in {}", measures(steps, cost, turns))?;
        }
        _ if record.status == Status::GaveUp => {
            writeln!(out, " going from {start} to {goal}, though there may be a route")?;
        }
        _ => writeln!(out, ": there is no route from {start} to {goal}")?,
    }
    let mut line = |label: &str, text: &str| writeln!(out, "  {DIM}{label:9}{DIM:#}{text}");
    if let Some(closest) = &record.closest {
        let way = measures(closest.steps, closest.cost, Some(closest.turns));
        line("closest", &format!("{}, in {way}", closest.at))?;
    }
    if let Some(legs) = spelt(record) {
        line("route", &legs)?;
    }
    if let Some(metres) = &record.metres {
        let way = metres.path.as_deref().map(waypoints).unwrap_or_default();
        line("metres", &format!("{}{way}", metres.length))?;
    }
    if let (Some(published), Some(false)) = (record.published, record.agrees) {
        line("differs", &format!("{BAD}the published cost is {published}{BAD:#}"))?;
    }
    let algorithm = record.algorithm.as_deref().unwrap_or_default();
    let promise = if record.shortest == Some(true) { "always" } else { "not always" };
    let time = record.solve_ms.map(|ms| format!(", in {ms:.3} ms")).unwrap_or_default();
    line("search", &format!("{algorithm} ({promise} shortest){time}"))?;
    let size = output::extent([record.levels, record.rows, record.cols], " x ");
    let size = size.map_or("a graph".into(), |size| size + " cells");
    let scale = record.scale.filter(|&scale| scale != 1.0);
    let scale = scale.map(|it| format!(" of {it} pixels")).unwrap_or_default();
    let format = record.format.as_deref().unwrap_or_default();
    line("read as", &format!("{format}, {size}{scale}"))?;
    record.assumed.iter().flatten().try_for_each(|it| line("assumed", &printable(it)))
}

fn measures(steps: usize, cost: f64, turns: Option<usize>) -> String {
    let turns = turns.map(|turns| format!(" and {}", counted(turns, "turn")));
    let moves = counted(steps, "step") + &turns.unwrap_or_default();
    if cost == steps as f64 { moves } else { format!("{moves}, at a cost of {}", rounded(cost)) }
}

/// The ends of a route in metres and, unless they are many, the points where it turns.
fn waypoints(path: &[[f64; 2]]) -> String {
    let is_turn =
        |[a, b, c]: &&[[f64; 2]; 3]| (0..2).any(|i| (a[i] + c[i] - 2.0 * b[i]).abs() > 1e-5);
    let word = |[x, y]: [f64; 2]| format!("{x},{y}");
    let turns = Vec::from_iter(path.array_windows().filter(is_turn).map(|three| word(three[1])));
    let by = (1..MAX_LEGS).contains(&turns.len()).then(|| format!(" by {}", turns.join(" ")));
    format!(", from {}{} to {}", word(path[0]), by.unwrap_or_default(), word(path[path.len() - 1]))
}

fn rounded(cost: f64) -> f64 {
    (cost * 1e6).round() / 1e6
}

fn spelt(record: &ResultRecord) -> Option<String> {
    let route = record.route()?;
    if !route.has_directions() {
        let places = record.path.as_ref().filter(|_| route.steps() <= MAX_LEGS)?.places();
        return Some(Vec::from_iter(places.map(|place| place.to_string())).join(" -> "));
    }
    let legs = route.legs().take(MAX_LEGS + 1).map(|(way, steps)| format!("{way} {steps}"));
    let legs: Vec<String> = legs.collect();
    (1..=MAX_LEGS).contains(&legs.len()).then(|| legs.join(", "))
}
