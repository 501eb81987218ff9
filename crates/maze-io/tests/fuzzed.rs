//! Replays the inputs on which the fuzzer once found a fault, and the fixtures cut short.

mod exercise;

use std::{fs, path::Path};

fn files(folder: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let files = Vec::from_iter(entries.filter_map(|entry| fs::read(entry.unwrap().path()).ok()));
    assert!(!files.is_empty());
    files
}

#[test]
fn inputs_that_once_failed() {
    for bytes in files("tests/fuzzed") {
        (0..6 * maze_io::FORMATS.len()).for_each(|choice| exercise::exercise(&bytes, choice));
    }
}

#[test]
fn fixtures_cut_short() {
    for bytes in [files("../../fixtures/mazes"), files("../../fixtures/graphs")].concat() {
        (0..=16).for_each(|part| exercise::exercise(&bytes[..bytes.len() * part / 16], part));
    }
}
