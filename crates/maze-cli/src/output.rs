//! Standard output, diagnostics and the exit status.

use std::{
    fmt,
    io::{self, BufWriter, StdoutLock, Write},
    sync::atomic::{AtomicBool, Ordering},
};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use maze_io::{
    Error, printable,
    record::{Status, Summary},
};

use crate::interrupt;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const WARN: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// How a command ends. The value is the exit status, and the worst of several is their `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// All is solved or right.
    Right = 0,
    /// Something is unreachable, wrong or different.
    Wrong = 1,
    /// An input or an argument is bad.
    Bad = 2,
}

impl From<&Summary> for Verdict {
    fn from(summary: &Summary) -> Self {
        match summary.errors {
            0 if summary.is_success() => Self::Right,
            0 => Self::Wrong,
            _ => Self::Bad,
        }
    }
}

pub fn choose_colour(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => {}
        clap::ColorChoice::Always => ColorChoice::Always.write_global(),
        clap::ColorChoice::Never => ColorChoice::Never.write_global(),
    }
}

/// Whether the command's result is files, which no reader of its output can call off.
static WRITES_FILES: AtomicBool = AtomicBool::new(false);

/// From here on a closed pipe ends only the printing, and a signal waits for a file to be whole.
pub fn protect_files() -> io::Result<()> {
    if WRITES_FILES.swap(true, Ordering::Relaxed) { Ok(()) } else { interrupt::defer() }
}

/// Standard output, which after [`protect_files`] takes bytes even if nobody reads them.
pub struct Stdout<W>(W);

pub type Styled = BufWriter<Stdout<AutoStream<StdoutLock<'static>>>>;
pub type Raw = BufWriter<Stdout<StdoutLock<'static>>>;

impl<W: Write> Write for Stdout<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).or_else(|error| overlook(error).map(|()| bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().or_else(overlook)
    }
}

fn overlook(error: io::Error) -> io::Result<()> {
    let is_closed = error.kind() == io::ErrorKind::BrokenPipe;
    if is_closed && WRITES_FILES.load(Ordering::Relaxed) { Ok(()) } else { Err(error) }
}

/// Standard output for people: styles written to it are dropped where colour is not wanted.
pub fn styled() -> Styled {
    BufWriter::new(Stdout(anstream::stdout().lock()))
}

/// Standard output for programs: the bytes pass as they are.
pub fn raw() -> Raw {
    BufWriter::with_capacity(1 << 16, Stdout(io::stdout().lock()))
}

pub fn print_bytes(bytes: &[u8]) -> io::Result<()> {
    let mut out = raw();
    out.write_all(bytes).and_then(|()| out.flush())
}

pub fn status_style(status: Status) -> Style {
    match status {
        Status::Solved => GOOD,
        Status::Unreachable | Status::GaveUp => WARN,
        Status::Error => BAD,
        Status::Skipped => DIM,
    }
}

/// `count` and `noun`, in the plural where it must be.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes a remark to standard error. Nothing can be done if that is closed.
pub fn note(remark: impl fmt::Display) {
    _ = writeln!(anstream::stderr(), "{}", printable(&remark.to_string()));
}

/// Writes a file's error to standard error, with the line that it points at.
pub fn complain(file: &str, error: &Error) {
    _ = writeln!(anstream::stderr(), "{}", error.report(file, true));
}

/// Writes the error that ended a command to standard error.
pub fn fail(error: &anyhow::Error) {
    match error.downcast_ref::<FileError>() {
        Some(FileError { file, error }) => complain(file, error),
        None => {
            let message = format!("{error:#}");
            _ = writeln!(anstream::stderr(), "{BAD}error{BAD:#}: {}", printable(&message));
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{file}: {error}")]
struct FileError {
    file: String,
    error: Error,
}

/// Names the file that an error is about, so that it is shown with its line.
pub trait InFile<T> {
    fn in_file(self, file: &str) -> anyhow::Result<T>;
}

impl<T, E: Into<Error>> InFile<T> for Result<T, E> {
    fn in_file(self, file: &str) -> anyhow::Result<T> {
        Ok(self.map_err(|error| FileError { file: file.into(), error: error.into() })?)
    }
}

/// A maze's levels, rows and columns, of which a graph has none, with `between` them.
pub fn extent(sides: [Option<usize>; 3], between: &str) -> Option<String> {
    let sides = Vec::from_iter(sides.iter().flatten().map(usize::to_string));
    (!sides.is_empty()).then(|| sides.join(between))
}
