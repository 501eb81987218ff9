use std::{collections::BTreeMap, fmt};

use maze_io::record::SCHEMA;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    distribution::Distribution,
    figures::Figures,
    record::{StatsRecord, StatsStatus},
};

/// One line of `maze stats --json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum StatsLine {
    /// One for each maze, in sorted path order.
    Stats(Box<StatsRecord>),
    /// The last line.
    Summary(StatsSummary),
}

/// The totals of a survey.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StatsSummary {
    /// The version of the records.
    pub schema: u32,
    /// The mazes that have figures.
    pub described: usize,
    /// How many of them differ from each other.
    pub distinct: usize,
    /// How many of them are perfect.
    pub perfect: usize,
    /// How many of them have a route.
    pub solvable: usize,
    /// How many of them have endpoints and no route.
    pub unreachable: usize,
    /// The mazes that cannot be read.
    pub errors: usize,
    /// The files that are no mazes.
    pub skipped: usize,
    /// How each figure is spread, by its name in the records.
    pub distributions: BTreeMap<String, Distribution>,
    /// Each set of mazes that are the same, in the order of their first members.
    pub duplicates: Vec<Duplicates>,
}

/// Two or more mazes with the same walls and weights.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Duplicates {
    /// The fingerprint that they share.
    pub fingerprint: String,
    /// The mazes, in path order.
    pub mazes: Vec<Place>,
}

/// Where a maze is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Place {
    /// The file's path.
    pub file: String,
    /// Which of the file's mazes it is, from 0.
    pub index: usize,
}

/// A summary in the making.
#[derive(Default)]
pub(super) struct Tally {
    summary: StatsSummary,
    /// For each figure, how many mazes have each value.
    values: BTreeMap<&'static str, BTreeMap<u64, usize>>,
    places: BTreeMap<String, Vec<Place>>,
}

impl Figures {
    /// The figures that have a [`Distribution`], by name.
    pub fn counts(&self) -> [(&'static str, Option<u64>); 8] {
        [
            ("vertices", Some(self.vertices)),
            ("edges", Some(self.edges)),
            ("components", Some(self.components)),
            ("loops", Some(self.loops)),
            ("dead_ends", Some(self.dead_ends)),
            ("junctions", Some(self.junctions)),
            ("steps", self.steps),
            ("decisions", self.decisions),
        ]
    }
}

impl Tally {
    pub(super) fn add(&mut self, record: &StatsRecord) {
        let summary = &mut self.summary;
        *match record.status {
            StatsStatus::Described => &mut summary.described,
            StatsStatus::Error => &mut summary.errors,
            StatsStatus::Skipped => &mut summary.skipped,
        } += 1;
        let Some(figures) = &record.figures else { return };
        summary.perfect += usize::from(figures.perfect);
        summary.solvable += usize::from(figures.solvable == Some(true));
        summary.unreachable += usize::from(figures.solvable == Some(false));
        for (name, value) in figures.counts() {
            if let Some(value) = value {
                *self.values.entry(name).or_default().entry(value).or_default() += 1;
            }
        }
        let same = self.places.entry(figures.fingerprint.clone());
        let place = Place { file: record.file.clone(), index: record.index };
        same.or_insert_with(|| Vec::with_capacity(1)).push(place);
    }

    pub(super) fn finish(self) -> StatsSummary {
        let spread =
            |(name, values): (&&str, _)| Some((name.to_string(), Distribution::of(values)?));
        let distributions = self.values.iter().filter_map(spread).collect();
        let distinct = self.places.len();
        let repeated = self.places.into_iter().filter(|(_, mazes)| mazes.len() > 1);
        let mut duplicates: Vec<Duplicates> =
            repeated.map(|(fingerprint, mazes)| Duplicates { fingerprint, mazes }).collect();
        duplicates.sort_by(|a, b| a.mazes.cmp(&b.mazes));
        StatsSummary { schema: SCHEMA, distinct, distributions, duplicates, ..self.summary }
    }
}

impl fmt::Display for StatsSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { described, distinct, perfect, solvable, .. } = self;
        write!(
            f,
            "{described} described: {distinct} distinct, {perfect} perfect, {solvable} solvable"
        )?;
        let others = [
            (self.unreachable, ", ", "unreachable"),
            (self.errors, "; ", "unreadable"),
            (self.skipped, "; ", "skipped"),
        ];
        let mut others = others.into_iter().filter(|&(count, ..)| count > 0);
        others.try_for_each(|(count, stop, what)| write!(f, "{stop}{count} {what}"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if self.index > 0 { write!(f, " #{}", self.index) } else { Ok(()) }
    }
}
