//! Ctrl-C and SIGTERM, put off until no file is half written and no program under test is left.

use std::{
    io::{self, IsTerminal},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag, low_level,
};

const PATIENCE: Duration = Duration::from_millis(20);

/// The signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

static IS_DEFERRED: AtomicBool = AtomicBool::new(false);

/// What else a terminal sends: when it closes, and for Ctrl-\.
#[cfg(unix)]
const FROM_TERMINAL: &[i32] = &[signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT];
#[cfg(not(unix))]
const FROM_TERMINAL: &[i32] = &[];

pub fn defer() -> io::Result<()> {
    if IS_DEFERRED.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    // Under nohup there is no terminal, and a hang-up must stay ignored.
    let others = if io::stderr().is_terminal() { FROM_TERMINAL } else { &[] };
    for &signal in [SIGINT, SIGTERM].iter().chain(others) {
        flag::register_usize(signal, CAUGHT.clone(), signal as usize)?;
    }
    thread::Builder::new().spawn(|| {
        loop {
            thread::sleep(PATIENCE);
            obey();
        }
    })?;
    Ok(())
}

/// Ends the process by the signal that has come, if one has, so that a shell's loop stops too.
pub fn obey() {
    if let signal @ 1.. = CAUGHT.load(Ordering::Relaxed) {
        let _paused = (maze_batch::test::end_programs(), maze_io::pause_saving());
        _ = low_level::emulate_default_handler(signal as i32);
    }
}
