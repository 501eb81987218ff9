//! Answers a mouse's commands, one to a line, and grades its run.

use std::{io::Write, iter, mem, ops::ControlFlow};

use maze_core::{
    Direction, Grid, Options, Pos, Query, Route,
    check::{Answer, check},
};
use maze_io::Error;

use super::{mouse::Mouse, stats::Stats};
use crate::check::{CheckRecord, CheckStatus, Finding};

/// Exploring every cell takes about five moves and turns for each.
const MOVES_PER_CELL: usize = 40;
/// No command is longer, so the rest of a line need not be kept.
const MAX_LINE: usize = 80;
/// These only draw in mms's window, and have no reply.
const DRAWING: [&str; 8] = [
    "setWall",
    "clearWall",
    "setColor",
    "clearColor",
    "clearAllColor",
    "setText",
    "clearText",
    "clearAllText",
];
/// What follows `wall` in the command for each eighth of a circle, clockwise from the heading.
const SENSORS: [&str; 8] =
    ["Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"];

pub(in crate::test) struct Simulator<'a> {
    grid: &'a Grid,
    query: &'a Query,
    options: &'a Options,
    max_moves: usize,
    /// The part of a command that has come so far.
    line: Vec<u8>,
    mouse: Mouse,
    stats: Stats,
    moves: usize,
    walk: Vec<Pos>,
    /// Where in `walk` the current run began.
    run_start: usize,
    best_run: Option<Route>,
    /// The first move that was refused, in words.
    collision: Option<String>,
    /// The first line that was no command.
    stray: Option<String>,
}

impl<'a> Simulator<'a> {
    pub(in crate::test) fn new(
        grid: &'a Grid,
        query: &'a Query,
        options: &'a Options,
        max_moves: Option<usize>,
    ) -> Self {
        Self {
            grid,
            query,
            options,
            max_moves: max_moves.unwrap_or(MOVES_PER_CELL * grid.rows() * grid.cols()),
            line: Vec::new(),
            mouse: at_start(query, options),
            stats: Stats::default(),
            moves: 0,
            walk: vec![query.start],
            run_start: 0,
            best_run: None,
            collision: None,
            stray: None,
        }
    }

    /// Takes a piece of the mouse's output. Breaks once it asks for more moves than it may make.
    pub(in crate::test) fn hear(
        &mut self,
        piece: &[u8],
        replies: &mut dyn Write,
    ) -> ControlFlow<()> {
        for part in piece.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend(part.iter().take(MAX_LINE - self.line.len()));
            if part.ends_with(b"\n") {
                let line = mem::take(&mut self.line);
                let reply = self.obey(String::from_utf8_lossy(&line).trim());
                if self.moves > self.max_moves {
                    return ControlFlow::Break(());
                }
                // A mouse need not stay for its reply.
                _ = reply.map(|reply| replies.write_all(format!("{reply}\n").as_bytes()));
            }
        }
        ControlFlow::Continue(())
    }

    fn obey(&mut self, line: &str) -> Option<String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        if DRAWING.contains(words.first()?) {
            return None;
        }
        let reply = self.reply(&words);
        if reply.is_none() {
            self.stray.get_or_insert_with(|| line.into());
        }
        reply
    }

    fn reply(&mut self, words: &[&str]) -> Option<String> {
        // mms takes a count that it cannot read as 0.
        let count = words.get(1).map_or(1, |word| word.parse::<i32>().unwrap_or(0).max(0) as usize);
        Some(match *words {
            ["mazeWidth"] => self.grid.cols().to_string(),
            ["mazeHeight"] => self.grid.rows().to_string(),
            ["getStat", name] => self.stats.named(name)?.to_string(),
            ["wasReset"] => false.to_string(),
            ["ackReset"] => self.act(Self::reset),
            ["turnRight45"] => self.act(|this| this.turn(1)),
            ["turnRight" | "turnRight90"] => self.act(|this| this.turn(2)),
            ["turnLeft" | "turnLeft90"] => self.act(|this| this.turn(6)),
            ["turnLeft45"] => self.act(|this| this.turn(7)),
            ["moveForward"] | ["moveForward", _] => self.act(|this| this.advance(2 * count)),
            ["moveForwardHalf"] | ["moveForwardHalf", _] => self.act(|this| this.advance(count)),
            [command] | [command, _] => {
                let sensor = command.strip_prefix("wall")?;
                let eighths = SENSORS.iter().position(|&known| known == sensor)?;
                way_ahead(self.mouse.turned(eighths), self.grid)
                    .nth(count.max(1) - 1)
                    .is_none()
                    .to_string()
            }
            _ => return None,
        })
    }

    /// Makes a move if any is left. `action` says whether it went as it was meant to.
    fn act(&mut self, action: impl FnOnce(&mut Self) -> bool) -> String {
        self.moves += 1;
        if self.moves > self.max_moves || action(self) {
            return "ack".into();
        }
        let (number, way, cell) = (self.moves, self.mouse.heading, self.mouse.cell());
        self.collision
            .get_or_insert_with(|| format!("it crashes on move {number}, going {way} at {cell}"));
        "crash".into()
    }

    fn reset(&mut self) -> bool {
        self.mouse = at_start(self.query, self.options);
        self.enter(self.query.start);
        self.stats.reset();
        true
    }

    fn turn(&mut self, eighths: usize) -> bool {
        self.mouse = self.mouse.turned(eighths);
        self.stats.add_turn();
        self.halt();
        true
    }

    /// Goes as far as it can. If it can set off at all, the whole distance counts.
    fn advance(&mut self, half_steps: usize) -> bool {
        let way: Vec<(Mouse, Pos)> = way_ahead(self.mouse, self.grid).take(half_steps).collect();
        let Some(&(moved, _)) = way.last() else { return false };
        if self.mouse.cell() == self.query.start {
            self.stats.start_run();
            self.run_start = self.walk.len() - 1;
        }
        self.stats.add_move(half_steps);
        way.iter().for_each(|&(_, through)| self.enter(through));
        self.mouse = moved;
        self.halt();
        way.len() == half_steps
    }

    /// Only where a move ends counts, so a mouse that drives through the goal has not reached it.
    fn halt(&mut self) {
        let cell = self.mouse.cell();
        self.enter(cell);
        if !self.query.goals.contains(&cell) {
            if cell == self.query.start {
                self.stats.abandon_run();
            }
        } else if self.stats.finish_run() {
            self.best_run = Some(self.current_run());
        }
    }

    fn enter(&mut self, cell: Pos) {
        if self.walk.last() != Some(&cell) {
            self.walk.push(cell);
        }
    }

    fn current_run(&self) -> Route {
        let mut route = Route::new(self.query.start);
        route.extend(self.walk[self.run_start..].iter().copied());
        route
    }

    /// A mouse cannot see the maze, so any way to the goal is right and the score tells how good.
    /// `fault` is what went wrong with its process.
    pub(in crate::test) fn grade(&self, fault: Option<CheckRecord>) -> Result<CheckRecord, Error> {
        let cell = self.mouse.cell();
        let stopped = (self.moves > self.max_moves)
            .then(|| format!("it is stopped after {} moves", self.max_moves));
        let answer = self.best_run.as_ref().map_or(Answer::NoRoute, Answer::from);
        let grade = check(self.grid, self.query, self.options, &answer)?;
        let graded = CheckRecord::graded(&grade, self.grid, true);
        let score = self.stats.score();
        let record = match (&self.collision, fault, stopped, grade.given) {
            (Some(collision), ..) => CheckRecord::wrong(Finding::Illegal, collision),
            (_, Some(fault), ..) => fault,
            (_, _, stopped, Some(run)) => {
                let message = format!("score {score}, with a best run of {} steps", run.steps);
                CheckRecord { message, assumed: Vec::from_iter(stopped), ..graded.clone() }
            }
            (_, _, Some(stopped), None) => CheckRecord::wrong(
                Finding::Timeout,
                format!("{stopped}, without reaching the goal"),
            ),
            _ if graded.status == CheckStatus::Right => graded.clone(),
            _ => CheckRecord::wrong(
                Finding::StopsShort,
                format!("it ends at {cell} without reaching the goal"),
            ),
        };
        let stray =
            self.stray.iter().map(|line| format!("{line:?} is no command, and has no reply"));
        let assumed = record.assumed.iter().cloned().chain(stray).collect();
        Ok(CheckRecord {
            score: Some(score),
            given: graded.given,
            best: graded.best,
            assumed,
            ..record
        })
    }

    /// Its best run, and each cell that it entered.
    pub(in crate::test) fn into_tracks(self) -> (Option<Route>, Vec<Pos>) {
        (self.best_run, self.walk)
    }
}

fn at_start(query: &Query, options: &Options) -> Mouse {
    Mouse::new(query.start, options.facing.unwrap_or(Direction::Up))
}

/// Each half step to the next wall or post.
fn way_ahead(mouse: Mouse, grid: &Grid) -> impl Iterator<Item = (Mouse, Pos)> {
    iter::successors(mouse.advanced(grid), |(mouse, _)| mouse.advanced(grid))
}
