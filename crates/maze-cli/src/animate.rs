//! `maze solve --animate`.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process,
    sync::mpsc,
};

use anstream::ColorChoice;
use anyhow::{Result, bail};
use maze_batch::{Batch, Input, Prepare, Prepared, Reply, Sink, draw};
use maze_core::Options;
use maze_io::record::Summary;
use maze_render::{Replay, Run, Scene, text_size, text_within};
use terminal_size::{Height, Width, terminal_size};

use crate::{
    output::{self, InFile, Verdict},
    views::{Detail, View},
};

/// The status that a shell gives a command ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

pub fn run(paths: &[PathBuf], batch: &Batch) -> Result<Verdict> {
    let input = match paths {
        [path] if !path.is_dir() => Input::named(path),
        _ => bail!("--animate replays one maze, so it needs one file"),
    };
    let name = input.name();
    let hint = format!("try: maze render {name} -o search.gif");
    if batch.prepare == Prepare::Always {
        bail!("--prepare always answers from an index, so it cannot honour --animate");
    }
    if !io::stdout().is_terminal() {
        bail!("--animate needs a terminal; {hint}");
    }
    let maze = input.read_one(&batch.settings, batch.index);
    let prepared = maze.and_then(|maze| Prepared::new(maze, batch)).in_file(&name)?;
    let maze = prepared.maze();
    if maze.grid.edges().is_some() {
        bail!("--animate draws in text, which shows only square cells; {hint}");
    }

    let (Width(width), Height(height)) = terminal_size().unwrap_or((Width(80), Height(24)));
    let (drawing, columns) = text_size(&maze.grid, width.into());
    let lines = drawing + 1;
    let fits = lines <= height.into() && columns <= width.into();
    let mut answer = match fits {
        true => replay(&prepared, &batch.settings.options(maze)?, &name, columns)?,
        false => prepared.answerer().answer(&maze.tasks[0]),
    };

    answer.record.file = name;
    let (mut summary, mut detail) = (Summary::default(), Detail::new(false));
    summary.add(&answer.record);
    detail.answer(answer)?;
    if !fits && summary.errors == 0 {
        output::note(format_args!(
            "too large to replay here: it needs {columns} columns and {lines} lines; {hint}"
        ));
    }
    Ok(detail.finish(&summary)?)
}

/// Plays the search, and leaves its last state on the ordinary screen.
fn replay(prepared: &Prepared, options: &Options, name: &str, columns: usize) -> Result<Reply> {
    let maze = prepared.maze();
    let query = maze.query().in_file(name)?;
    let mut scene = Scene::new(&maze.grid).query(query);
    let run = Run::traced(&maze.grid, *options, query);
    let replay = Replay::new(scene.clone(), &run).map_err(draw::error).in_file(name)?;
    watch(&replay, columns)?;

    let answer = prepared.trace(&maze.tasks[0], |event| scene.apply(event));
    scene.finish(answer.record.route());
    writeln!(output::styled(), "{}", text_within(&scene, true, columns))?;
    Ok(answer)
}

/// Plays `replay` on a screen of its own. A signal ends the program, once that screen is gone.
fn watch(replay: &Replay, columns: usize) -> Result<()> {
    let (send, signals) = mpsc::channel();
    ctrlc::set_handler(move || {
        if send.send(()).is_err() {
            process::exit(INTERRUPTED);
        }
    })?;
    let colour = anstream::stdout().current_choice() != ColorChoice::Never;
    let (algorithm, events) = (replay.solution().algorithm, replay.events());
    let mut screen = Screen::enter()?;
    replay.play(|scene, heard| {
        let Some(heard) = heard else { return Ok(()) };
        let drawing = text_within(scene, colour, columns);
        screen.show(&format!("{drawing}{algorithm}: event {heard} of {events}"))?;
        if signals.recv_timeout(replay.delay()).is_ok() {
            Screen::leave();
            process::exit(INTERRUPTED);
        }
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
}

impl Drop for Screen {
    fn drop(&mut self) {
        Self::leave();
    }
}
