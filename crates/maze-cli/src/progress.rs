//! A progress bar on standard error, shown only on a terminal and only for work that takes a while.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use maze_batch::{Selection, is_json_lines, walk};

const DELAY: Duration = Duration::from_millis(300);

/// A [`bar`] of the selected files in and below `paths`. Nobody wants one while typing a maze.
pub fn files(paths: &[PathBuf], selection: &Selection) -> ProgressBar {
    let (paths, selection) = (paths.to_vec(), selection.clone());
    match paths.contains(&"-".into()) {
        true => ProgressBar::hidden(),
        false => bar("inputs", move || {
            let files = walk(paths).filter(|input| selection.keeps(input));
            files.flat_map(|file| file.split(None)).count()
        }),
    }
}

/// Moves a bar of [`files`] on for the maze at `index` of `file`. Each record of a set counts.
pub fn advance(bar: &ProgressBar, file: &str, index: usize) {
    bar.inc(u64::from(index == 0 || is_json_lines(file.as_ref())));
}

/// A bar of as many `units` as `count` finds, on a thread of its own so that the work starts at
/// once. Write to the terminal inside [`ProgressBar::suspend`], and clear the bar at the end.
pub fn bar(units: &str, count: impl FnOnce() -> usize + Send + 'static) -> ProgressBar {
    delayed(&format!("{{bar:30}} {{human_pos}}/{{human_len}} {units} {{msg}} {{elapsed}}"), count)
}

/// A count of `units`, for work whose end cannot be foreseen.
pub fn tally(units: &str) -> ProgressBar {
    delayed(&format!("{{human_pos}} {units} {{elapsed}}"), || 0)
}

fn delayed(template: &str, count: impl FnOnce() -> usize + Send + 'static) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = ProgressBar::hidden().with_style(style).with_finish(ProgressFinish::AndClear);
    if io::stderr().is_terminal() {
        let weak = bar.downgrade();
        thread::spawn(move || {
            thread::sleep(DELAY);
            let total = count();
            if let Some(bar) = weak.upgrade().filter(|bar| !bar.is_finished()) {
                bar.set_length(total as u64);
                bar.set_draw_target(ProgressDrawTarget::stderr_with_hz(10));
                bar.enable_steady_tick(Duration::from_millis(200));
            }
        });
    }
    bar
}
