//! `maze solve --animate`.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process,
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use anyhow::{Result, bail};
use maze_batch::{Answer, Batch, Input, Prepare, Prepared, Sink};
use maze_core::{Feature, Grid};
use maze_io::record::Summary;
use maze_render::{Replay, Scene, text, text_size};
use terminal_size::{Height, Width, terminal_size};

use crate::{
    output::{self, InFile, Verdict},
    views::{Detail, View},
};

/// The status that a shell gives a command ended by Ctrl-C.
const INTERRUPTED: i32 = 130;
/// The lines below the maze.
const CAPTION: usize = 1;

pub fn run(paths: &[PathBuf], batch: &Batch) -> Result<Verdict> {
    let input = match paths {
        [path] if !path.is_dir() => Input::named(path),
        _ => bail!("--animate replays one maze, so it needs one file"),
    };
    if batch.prepare == Prepare::Always {
        bail!("--prepare always answers from an index, so it cannot honour --animate");
    }
    let name = input.name();
    let hint = format!("try: maze render {name} -o search.gif");
    if !io::stdout().is_terminal() {
        bail!("--animate needs a terminal; {hint}");
    }
    let mut mazes = input.read(&batch.settings).in_file(&name)?;
    if mazes.len() > 1 || mazes[0].as_ref().is_ok_and(|maze| maze.tasks.len() > 1) {
        bail!("--animate replays one maze, and {name} holds several; {hint} --index 0");
    }
    let maze = mazes.remove(0).in_file(&name)?;
    let (options, fits) = (batch.settings.options(&maze), fits(&maze.grid));
    if fits || options.algorithm.is_some_and(|it| !it.supports(Feature::Trace)) {
        let query = maze.query().in_file(&name)?;
        watch(&Replay::new(Scene::new(&maze.grid), &options, query).in_file(&name)?)?;
    }

    let prepared = Prepared::new(maze, &Batch { trace: fits, ..batch.clone() }).in_file(&name)?;
    let task = &prepared.maze().tasks[0];
    let mut events = Vec::new();
    let mut answer: Answer = match fits {
        true => prepared.trace(task, |event| events.push(event)),
        false => prepared.answerer().answer(task),
    };
    answer.record.file = name;
    let mut summary = Summary::default();
    summary.add(&answer.record);
    if let (true, Ok(query)) = (fits, &answer.query) {
        let scene = Scene::new(&prepared.maze().grid).query(query).events(&events);
        let scene = answer.record.route().into_iter().fold(scene, Scene::route);
        writeln!(output::styled(), "{}", text(&scene, true))?;
    }
    let mut detail = Detail::new(false);
    detail.answer(answer)?;
    if !fits {
        let (lines, columns) = text_size(&prepared.maze().grid);
        let lines = lines + CAPTION;
        output::note(format_args!("a replay needs {columns} columns and {lines} lines; {hint}"));
    }
    Ok(detail.finish(&summary)?)
}

fn fits(grid: &Grid) -> bool {
    let (lines, columns) = text_size(grid);
    let (Width(width), Height(height)) = terminal_size().unwrap_or((Width(80), Height(24)));
    lines + CAPTION <= height.into() && columns <= width.into()
}

/// Plays `replay` on a screen of its own. A signal ends the program, once that screen is gone.
fn watch(replay: &Replay) -> Result<()> {
    let (send, signals) = mpsc::channel();
    ctrlc::set_handler(move || {
        if send.send(()).is_err() {
            process::exit(INTERRUPTED);
        }
    })?;
    let colour = anstream::stdout().current_choice() != anstream::ColorChoice::Never;
    let mut screen = Screen::enter()?;
    let (name, steps) = (replay.solution().algorithm, replay.steps());
    replay.play(|scene, step| {
        let Some(step) = step else { return Ok(()) };
        let caption = format!("{name}: step {step} of {steps}; Ctrl-C stops");
        screen.show(&(text(scene, colour) + &caption))?;
        screen.wait(replay.delay(), &signals);
        Ok(())
    })
}

/// The terminal's alternate screen, with no cursor and no wrapping, for as long as this lives.
struct Screen {
    lines: Vec<String>,
}

impl Screen {
    fn enter() -> io::Result<Self> {
        output::print_bytes(b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J")?;
        Ok(Self { lines: Vec::new() })
    }

    fn leave() {
        _ = output::print_bytes(b"\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l");
    }

    /// Rewrites the lines that changed, in one go, so that nothing flickers.
    fn show(&mut self, page: &str) -> io::Result<()> {
        let lines: Vec<String> = page.lines().map(String::from).collect();
        let changed = lines.iter().enumerate().filter(|&(i, line)| self.lines.get(i) != Some(line));
        let frame: String =
            changed.map(|(i, line)| format!("\x1b[{};1H\x1b[K{line}", i + 1)).collect();
        self.lines = lines;
        output::print_bytes(frame.as_bytes())
    }

    fn wait(&self, delay: Duration, signals: &Receiver<()>) {
        if signals.recv_timeout(delay).is_ok() {
            Self::leave();
            process::exit(INTERRUPTED);
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        Self::leave();
    }
}
