//! One run of somebody's program, in bounded time and memory whatever it does.

use std::{
    collections::VecDeque,
    ffi::{OsStr, OsString},
    io::{self, ErrorKind, Write},
    ops::ControlFlow,
    path::Path,
    time::{Duration, Instant},
};

use subprocess::{Exec, ExitStatus, InputData, Job, Redirection};

use super::{case::Handout, running::Running};

/// Stands for the maze's path in an argument.
const PLACEHOLDER: &str = "{}";
/// How soon the end of a program is seen while a child of its own keeps its output open.
const GLANCE: Duration = Duration::from_millis(50);
/// The most of standard error that is kept: enough for a stack trace.
const TAIL_BYTES: usize = 2048;
const TAIL_LINES: usize = 12;

/// A command to run once for each maze, with no shell.
#[derive(Clone, Debug)]
pub struct Program {
    /// A path, or a name to look for in `PATH`.
    pub name: OsString,
    /// `{}` in one is the maze's path. Without any, the maze is on standard input.
    pub args: Vec<OsString>,
    /// The time that each run may take.
    pub timeout: Duration,
}

/// How a run ended.
pub(super) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// Whoever listened to it had heard enough.
    Stopped,
}

/// What is left of a run.
pub(super) struct Ended {
    pub(super) ending: Ending,
    /// The last lines of its standard error, if there were any.
    pub(super) stderr: Option<String>,
}

impl Program {
    /// With ten seconds for each run.
    pub fn new(name: impl Into<OsString>, args: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let args = args.into_iter().map(Into::into).collect();
        Self { name: name.into(), args, timeout: Duration::from_secs(10) }
    }

    /// Runs it on a maze, and gives `listen` its output piece by piece.
    pub(super) fn ask(
        &self,
        handout: &Handout,
        listen: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> io::Result<Ended> {
        let bytes = if self.takes_path() { Vec::new() } else { handout.bytes.clone() };
        let (mut job, running) = self.start(handout)?;
        job.stdin_data = InputData::from_bytes(bytes);
        self.follow(job, running, listen)
    }

    /// Runs it, and lets `reply` answer each piece of its output on its standard input.
    pub(super) fn converse(
        &self,
        handout: &Handout,
        mut reply: impl FnMut(&[u8], &mut dyn Write) -> ControlFlow<()>,
    ) -> io::Result<Ended> {
        let (mut job, running) = self.start(handout)?;
        let mut stdin = job.stdin.take().expect("it is a pipe");
        // A program that never reads loses its replies, and holds nobody up.
        #[cfg(unix)]
        rustix::io::ioctl_fionbio(&stdin, true)?;
        self.follow(job, running, |output| reply(output, &mut stdin))
    }

    fn takes_path(&self) -> bool {
        self.args.iter().any(|arg| arg.to_str().is_some_and(|arg| arg.contains(PLACEHOLDER)))
    }

    fn start(&self, handout: &Handout) -> io::Result<(Job, Running)> {
        let started = Running::start(|| {
            let needs_file = self.takes_path() && handout.path.is_none();
            let file = needs_file.then(|| handout.temporary_file()).transpose()?;
            let path = handout.path.as_deref().or(file.as_deref()).unwrap_or(Path::new(""));
            let command = Exec::cmd(&self.name).args(self.args.iter().map(|arg| filled(arg, path)));
            let command = command.stdin(Redirection::Pipe).stdout(Redirection::Pipe);
            Ok((command.stderr(Redirection::Pipe), file))
        });
        // Without its kind, so that it cannot pass for a closed pipe of our own.
        started.map_err(|cause| {
            io::Error::other(format!("cannot run {}: {cause}", self.name.display()))
        })
    }

    fn follow(
        &self,
        mut job: Job,
        running: Running,
        mut listen: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> io::Result<Ended> {
        let (began, mut running) = (Instant::now(), Some(running));
        let time_left = || self.timeout.saturating_sub(began.elapsed());
        // A flood never leaves the pipes idle, so the clock is also read with each piece.
        let in_time = || if time_left().is_zero() { Err(ErrorKind::TimedOut) } else { Ok(()) };
        let mut pipes = job.communicate()?.limit_time(GLANCE);
        let (mut tail, mut is_stopped) = (VecDeque::new(), false);
        let ending = loop {
            let status = job.poll();
            running.take_if(|_| status.is_some());
            let stdout = Tap(|piece: &[u8]| {
                is_stopped = listen(piece).is_break();
                if is_stopped { Err(ErrorKind::Other) } else { in_time() }
            });
            let stderr = Tap(|piece: &[u8]| {
                tail.extend(piece);
                tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
                in_time()
            });
            match (pipes.read_to(stdout, stderr), status) {
                _ if is_stopped => break Ending::Stopped,
                (Ok(()), _) => {
                    break job.wait_timeout(time_left())?.map_or(Ending::TimedOut, Ending::Exited);
                }
                (Err(error), _) if error.kind() != ErrorKind::TimedOut => return Err(error),
                _ if time_left().is_zero() => break Ending::TimedOut,
                (_, Some(status)) => break Ending::Exited(status),
                (_, None) => {}
            }
        };
        Ok(Ended { ending, stderr: last_lines(tail.make_contiguous()) })
    }
}

/// A writer that only shows its bytes to a function.
struct Tap<F>(F);

impl<F: FnMut(&[u8]) -> Result<(), ErrorKind>> Write for Tap<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(self.0(bytes).map(|()| bytes.len())?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn filled(arg: &OsStr, path: &Path) -> OsString {
    let Some(text) = arg.to_str() else { return arg.into() };
    Vec::from_iter(text.split(PLACEHOLDER).map(OsStr::new)).join(path.as_os_str())
}

fn last_lines(bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.trim_end().lines().collect();
    (!lines.is_empty()).then(|| lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n"))
}
