//! Ctrl-C and SIGTERM, put off until no file is half written.

use std::{
    io,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicUsize, Ordering},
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

pub fn defer() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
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
        let _paused = maze_io::pause_saving();
        _ = low_level::emulate_default_handler(signal as i32);
    }
}
