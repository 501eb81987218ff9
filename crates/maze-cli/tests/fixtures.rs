//! Pins what is read from each file of `fixtures/`, and every algorithm's route and trace on it.
//! A new file needs no code: run `cargo xtask snapshots` and read its snapshot.

use std::path::Path;

use maze_core::ALGORITHMS;
use maze_test::{Ending, Page, pages};

#[test]
fn mazes() {
    pin("mazes", Ending::Solved);
}

#[test]
fn unsolvable() {
    pin("unsolvable", Ending::Unsolved);
}

#[test]
fn broken() {
    pin("broken", Ending::Broken);
}

fn pin(folder: &str, ending: Ending) {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures");
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(fixtures.join("snapshots").join(folder));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for Page { name, text, endings } in pages(fixtures.join(folder), ALGORITHMS) {
        let is_alike = ending == Ending::Broken || endings.iter().all(|&other| other == ending);
        assert!(endings.contains(&ending) && is_alike, "{folder}/{name} is {endings:?}:\n{text}");
        settings.bind(|| insta::assert_snapshot!(name, text));
    }
}
