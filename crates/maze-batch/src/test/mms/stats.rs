//! What mms counts, and the score that it makes of that. Distances are in half cells.

/// The score of a mouse that never reaches the goal.
const UNSOLVED: f64 = 2000.0;
/// Added to the next run of a mouse that has itself carried back to the start.
const RESET_PENALTY: f64 = 15.0;

#[derive(Clone, Copy, Default)]
struct Tally {
    distance: f64,
    turns: f64,
    /// The distance, less a discount for long straights.
    effective: f64,
}

#[derive(Default)]
pub(super) struct Stats {
    total: Tally,
    current: Tally,
    best: Option<Tally>,
    is_running: bool,
    penalty: f64,
}

impl Tally {
    fn cost(self) -> f64 {
        self.turns + self.effective
    }
}

impl Stats {
    pub(super) fn start_run(&mut self) {
        let penalty = std::mem::take(&mut self.penalty);
        (self.current, self.is_running) = (Tally::default(), true);
        self.add(|tally| tally.effective += penalty);
    }

    /// Ends the run at the goal, and says whether it is the best so far.
    pub(super) fn finish_run(&mut self) -> bool {
        let is_best = self.best.is_none_or(|best| self.current.cost() < best.cost());
        self.best = if is_best { Some(self.current) } else { self.best };
        self.is_running = false;
        is_best
    }

    pub(super) fn abandon_run(&mut self) {
        self.is_running = false;
    }

    pub(super) fn reset(&mut self) {
        (self.penalty, self.is_running) = (RESET_PENALTY, false);
    }

    pub(super) fn add_move(&mut self, half_steps: usize) {
        let distance = half_steps as f64;
        let effective = distance.min(distance / 2.0 + 1.0);
        self.add(|tally| {
            tally.distance += distance;
            tally.effective += effective;
        });
    }

    pub(super) fn add_turn(&mut self) {
        self.add(|tally| tally.turns += 1.0);
    }

    fn add(&mut self, change: impl Fn(&mut Tally)) {
        change(&mut self.total);
        if self.is_running {
            change(&mut self.current);
        }
    }

    /// The best run, and a tenth of everything.
    pub(super) fn score(&self) -> f64 {
        self.best.map_or(UNSOLVED, |best| (10.0 * best.cost() + self.total.cost()) / 10.0)
    }

    /// The statistic that `getStat` calls `name`, or -1 for a best run before there is one.
    pub(super) fn named(&self, name: &str) -> Option<f64> {
        let tallies = [
            ("total-", Some(self.total)),
            ("current-run-", Some(self.current)),
            ("best-run-", self.best),
        ];
        let found =
            tallies.iter().find_map(|&(prefix, tally)| Some((name.strip_prefix(prefix)?, tally)));
        let Some((part, tally)) = found else { return (name == "score").then(|| self.score()) };
        let value = match part {
            "distance" => tally.map(|tally| tally.distance),
            "turns" => tally.map(|tally| tally.turns),
            "effective-distance" => tally.map(|tally| tally.effective),
            _ => return None,
        };
        Some(value.unwrap_or(-1.0))
    }
}
