//! The programs that are running. Each leads a process group, which ends whole with its run or with
//! [`end_programs`].

use std::{
    collections::BTreeMap,
    io,
    sync::{Mutex, MutexGuard, PoisonError, RwLock},
};

use subprocess::{Exec, Job, Process};
use tempfile::TempPath;

/// Held for reading while a program starts, so that none is missed.
static STARTING: RwLock<()> = RwLock::new(());
/// By process id.
static GROUPS: Mutex<BTreeMap<u32, Group>> = Mutex::new(BTreeMap::new());

/// A program, its descendants and the file that was made for it, all gone once this is dropped.
struct Group {
    leader: Process,
    _file: Option<TempPath>,
}

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        if let Some(group) = rustix::process::Pid::from_raw(self.leader.pid() as i32) {
            _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
        }
        _ = self.leader.kill();
    }
}

/// Keeps a program's group alive.
pub(super) struct Running(u32);

impl Running {
    /// Starts the command that `prepare` makes, along with any file for it.
    pub(super) fn start(
        prepare: impl FnOnce() -> io::Result<(Exec, Option<TempPath>)>,
    ) -> io::Result<(Job, Self)> {
        let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
        let (command, _file) = prepare()?;
        #[cfg(unix)]
        let command = subprocess::ExecExt::setpgid(command);
        let job = command.start()?;
        let id = job.pid();
        groups().insert(id, Group { leader: job.processes[0].clone(), _file });
        Ok((job, Self(id)))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        groups().remove(&self.0);
    }
}

/// Ends every program under test, with its child processes, and lets no run begin or finish until
/// the result is dropped. Call it before dying of a signal, since Ctrl-C does not reach them.
#[must_use]
pub fn end_programs() -> impl Sized {
    let starting = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    let mut groups = groups();
    groups.clear();
    (starting, groups)
}

fn groups() -> MutexGuard<'static, BTreeMap<u32, Group>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}
