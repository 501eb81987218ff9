use std::collections::BTreeMap;

use super::record::{CheckRecord, CheckSummary, GroupRecord};

/// The totals of each student or model.
#[derive(Clone, Debug, Default)]
pub struct Gradebook(BTreeMap<String, CheckSummary>);

impl Gradebook {
    /// Counts `record`, if it belongs to a group.
    pub fn add(&mut self, record: &CheckRecord) {
        if let Some(group) = &record.group {
            self.0.entry(group.clone()).or_default().add(record.status);
        }
    }

    /// A row for each group, in the order of their names.
    pub fn rows(&self) -> impl Iterator<Item = GroupRecord> {
        self.0.iter().map(|(group, summary)| {
            let CheckSummary { right, wrong, missing, errors, surplus, .. } = *summary;
            let total = summary.mazes();
            let percent = (1e4 * right as f64 / total.max(1) as f64).round() / 100.0;
            GroupRecord {
                group: group.clone(),
                total,
                right,
                wrong,
                missing,
                errors,
                surplus,
                percent,
            }
        })
    }
}
