//! Each group is scored out of the same mazes, and a maze counts once, as the worst of its answers.

use std::collections::BTreeMap;

use super::record::{CheckRecord, CheckStatus, CheckSummary, GroupRecord};

/// The totals of each student or model.
#[derive(Clone, Debug, Default)]
pub struct Gradebook(BTreeMap<String, Account>);

#[derive(Clone, Debug, Default)]
struct Account {
    earlier: CheckSummary,
    /// The file, index and worst status of the maze that may have more answers to come.
    latest: Option<(String, Option<usize>, CheckStatus)>,
}

impl Gradebook {
    /// Counts `record`, if it belongs to a group. Its maze has this `index` in a set, and a group's
    /// answers to one maze come together.
    pub fn add(&mut self, record: &CheckRecord, index: Option<usize>) {
        let Some(group) = &record.group else { return };
        let Account { earlier, latest } = self.0.entry(group.clone()).or_default();
        let Some(file) = &record.file else { return earlier.add(CheckStatus::Surplus) };
        if let Some((.., status)) = latest.take_if(|maze| (&maze.0, maze.1) != (file, index)) {
            earlier.add(status);
        }
        let (.., worst) = latest.get_or_insert_with(|| (file.clone(), index, record.status));
        *worst = record.status.max(*worst);
    }

    /// A row for each group, in the order of their names.
    pub fn rows(&self) -> impl Iterator<Item = GroupRecord> {
        self.0.iter().map(|(group, Account { earlier, latest })| {
            let mut summary = *earlier;
            latest.iter().for_each(|&(.., status)| summary.add(status));
            let CheckSummary { right, wrong, missing, errors, surplus, .. } = summary;
            let (group, total) = (group.clone(), summary.mazes());
            let percent = (1e4 * right as f64 / total.max(1) as f64).round() / 100.0;
            GroupRecord { group, total, right, wrong, missing, errors, surplus, percent }
        })
    }
}
