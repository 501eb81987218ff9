//! Clocks, ratios and tables.

use std::{hint::black_box, time::Instant};

/// The result of `work`, and the milliseconds of the fastest of `runs`.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> (T, f64) {
    let timed = (0..runs).map(|_| {
        let clock = Instant::now();
        let result = black_box(work());
        (result, clock.elapsed().as_secs_f64() * 1e3)
    });
    timed.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is at least one run")
}

/// `value` to three significant digits, or to a whole number if it is larger.
pub fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0);
    format!("{value:.0$}", decimals as usize)
}

pub fn times(ratio: f64) -> String {
    figure(ratio) + "x"
}

/// Ratios that are shown one by one, and at the end as their geometric mean.
#[derive(Default)]
pub struct Ratios(Vec<f64>);

impl Ratios {
    pub fn add(&mut self, ratio: f64) -> String {
        self.0.push(ratio);
        times(ratio)
    }

    pub fn mean(&self) -> String {
        let logs = self.0.iter().map(|ratio| ratio.ln());
        if self.0.is_empty() {
            "-".into()
        } else {
            times((logs.sum::<f64>() / self.0.len() as f64).exp())
        }
    }
}

/// Begins a Markdown table whose first column is a name and whose others are figures.
pub fn heading(title: &str, columns: &[&str]) {
    println!(
        "\n## {title}\n\n| {} |\n|---|{}",
        columns.join(" | "),
        "--:|".repeat(columns.len() - 1)
    );
}

pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}
