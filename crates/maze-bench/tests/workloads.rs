//! The benchmark checks every answer, so a shrunken run of it is a test. No time is looked at.

use std::{path::Path, process::Command};

fn bench(args: &[&str]) -> String {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures");
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze-bench"));
    let output = command.current_dir(fixtures).args(args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_workload_agrees_with_its_peers_on_generated_mazes() {
    let tables = bench(&["--quick"]) + &bench(&["--quick", "scale"]);
    let titles = [
        "Each algorithm",
        "One query",
        "Many queries",
        "Open maps",
        "Weights",
        "Turns",
        "Distance maps",
        "Reading",
        "78 mazes",
        "Growth",
    ];
    for title in titles {
        assert!(tables.contains(&format!("## {title}")), "{tables}");
    }
}

#[test]
fn files_can_take_the_place_of_generated_mazes() {
    assert!(bench(&["algorithms", "mazes/micromouse-contest.txt"]).contains("| dfs |"));
    assert!(bench(&["single", "mazes/text-room.txt"]).contains("| text-room.txt |"));
    assert!(bench(&["queries", "scenarios/courtyard.map.scen"]).contains("| courtyard.map.scen |"));
}
