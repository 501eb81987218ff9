//! Moving AI scenarios: queries with their published lengths, on maps in other files.

use std::collections::HashMap;

use super::movingai;
use crate::{
    Error, Format, ReadOptions,
    draft::{Draft, Drafts},
    queries::scenario::{Entry, entries, is_scenario},
    source::{Source, file_name},
};

pub(super) static SCENARIO: Format = Format {
    name: "scenario",
    about: "Moving AI queries with their published lengths, for the map beside them",
    detect: |source| is_scenario(source.text()),
    read: Some(read),
    companion: |source| entries(source.text()).flatten().next().map(|entry| entry.map.into()),
    ..Format::BASE
};

type Entries<'a> = Vec<Result<Entry<'a>, Error>>;

/// One maze for each map, in the order that they are first named.
fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    options.refuse(&["start", "goal"], "a scenario has its own endpoints")?;
    let Some(first) = entries(source.text()).flatten().next() else {
        let fault = entries(source.text()).find_map(Result::err);
        return Err(fault.unwrap_or_else(|| Error::new("the scenario has no queries")));
    };

    let mut groups: Vec<(&str, Entries)> = Vec::new();
    let mut places = HashMap::new();
    let mut map = first.map;
    for entry in entries(source.text()) {
        // A line too damaged to name a map stays with its neighbours.
        map = entry.as_ref().map_or(map, |entry| entry.map);
        let place = *places.entry(map).or_insert(groups.len());
        if place == groups.len() {
            groups.push((map, Vec::new()));
        }
        groups[place].1.push(entry);
    }
    Ok(groups.into_iter().map(|(map, entries)| draft(source, map, entries, options)).collect())
}

fn draft(
    source: &Source,
    map: &str,
    entries: Entries,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let bytes = source.load_companion(map)?;
    let mut draft = movingai::read_map(Source::new(&bytes, None).text(), options)
        .map_err(|error| error.within(format_args!("in {}", file_name(map))))?;
    draft.tasks = entries.into_iter().map(|entry| entry?.task(&draft.grid)).collect();
    Ok(draft)
}
