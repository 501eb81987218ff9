//! Walking directories, and the settings that they give.

use std::{fs, path::Path};

use maze_batch::{Batch, Input, Reply, Settings, walk};
use maze_io::record::{ResultRecord, Status};
use tempfile::TempDir;

const ROOM: &str = "S.#\n#.E\n";
/// Two steps if 1 is open, and no route if 0 is.
const DIGITS: &str = "111\n000\n";

fn tree(files: &[(&str, &str)]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (name, content) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    root
}

fn solve(path: impl AsRef<Path>, flags: &[(&str, &str)]) -> Vec<ResultRecord> {
    let (mut batch, mut records) = (Batch::default(), Vec::new());
    flags.iter().for_each(|(name, value)| batch.settings.set(name, value).unwrap());
    let mut keep = |answer: Reply| {
        records.push(answer.record);
        Ok(())
    };
    batch.solve(walk([path]), &mut keep).unwrap();
    records
}

fn statuses(records: &[ResultRecord]) -> Vec<Status> {
    records.iter().map(|record| record.status).collect()
}

#[test]
fn files_come_in_the_byte_order_of_their_paths() {
    let names = [".hidden", "B", "a-b/x", "a.txt", "a/b/c", "a/z", "a0"];
    let root = tree(&[&names.map(|name| (name, ROOM))[..], &[(".git/config", "")]].concat());
    let found = Vec::from_iter(walk([root.path()]).map(|input| input.relative().to_owned()));
    assert_eq!(found, names.map(Path::new));

    let named = ["a0", "a", "a.txt", "a0"].map(|name| root.path().join(name));
    let found = Vec::from_iter(walk(named).map(|input| input.relative().to_owned()));
    assert_eq!(found, ["a.txt", "b/c", "z", "a0"].map(Path::new));
}

#[test]
fn only_a_found_file_is_skipped() {
    let prose = "# Mazes\n\nThese were collected for the second assignment of the course.\n";
    let root = tree(&[("README.md", prose), ("room.txt", ROOM)]);
    assert_eq!(statuses(&solve(root.path(), &[])), [Status::Skipped, Status::Solved]);
    assert_eq!(statuses(&solve(root.path().join("README.md"), &[])), [Status::Error]);
}

#[test]
#[cfg(unix)]
fn odd_entries_neither_hang_nor_end_the_run() {
    use std::os::unix::fs::symlink;

    let root = tree(&[("z.txt", ROOM)]);
    let at = |name: &str| root.path().join(name);
    symlink("nowhere", at("a-dangling")).unwrap();
    symlink(".", at("b-loop")).unwrap();
    symlink("c-self", at("c-self")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(at("d-pipe")).status().unwrap().success());
    symlink("/dev/zero", at("e-device")).unwrap();
    symlink("z.txt", at("f-link")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(at("maze.toml")).status().unwrap().success());

    use Status::{Error, Skipped, Solved};
    let expected = [Error, Skipped, Error, Skipped, Skipped, Solved, Skipped, Solved];
    let records = solve(root.path(), &[]);
    assert_eq!(statuses(&records), expected);
    assert!(records.is_sorted_by_key(|record| &record.file));
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf8_stay_apart() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let root = tree(&[]);
    for name in [b"a\xfe", b"a\xff"] {
        fs::write(root.path().join(OsStr::from_bytes(name)), ROOM).unwrap();
    }
    let records = solve(root.path(), &[]);
    assert_eq!(statuses(&records), [Status::Solved; 2]);
    assert!(records[0].file.ends_with(r"a\xfe") && records[1].file.ends_with(r"a\xff"));
}

#[test]
fn a_maze_toml_gives_settings_by_glob() {
    let config = "\u{feff}[\"*.in\"]\r\nopen = 1\r\nstart = [0, 0]\r\ngoal = [\"0,2\"]\r\n";
    let root = tree(&[("deep/a.IN", DIGITS), ("room.txt", ROOM), ("maze.toml", config)]);
    let records = solve(root.path(), &[]);
    assert_eq!(statuses(&records), [Status::Solved, Status::Skipped, Status::Solved]);
    let said = "../maze.toml gives --start 0,0 --goal 0,2 --open 1";
    assert_eq!((records[0].steps, &records[0].assumed.as_ref().unwrap()[0][..]), (Some(2), said));
    assert_eq!(records[2].assumed, Some(vec![]));
    assert_eq!(solve(root.path().join("deep"), &[]), records[..1]);
    assert_eq!(solve(root.path().join("deep/a.IN"), &[]), records[..1]);
}

#[test]
fn the_command_line_wins_then_the_nearest_file_then_the_latest_section() {
    let root = tree(&[
        ("maze.toml", "['*']\ngoal = [0, 1]\nmoves = 8\n"),
        ("near/maze.toml", "['*']\ngoal = [0, 3]\n['a']\ngoal = [0, 2]\n"),
        ("near/a", "S....\n#####\n"),
        ("near/b", "S....\n#####\n"),
    ]);
    let steps = |name: &str, flags| solve(root.path().join(name), flags)[0].steps;
    assert_eq!([steps("near/a", &[]), steps("near/b", &[])], [Some(2), Some(3)]);
    assert_eq!(steps("near/a", &[("goal", "0,4")]), Some(4));
    let maze =
        Input::named(root.path().join("near/a")).read_one(&Settings::default(), None).unwrap();
    assert_eq!(maze.moves, maze_core::Moves::Eight);
    assert_eq!(maze.assumed, ["maze.toml gives --goal 0,2", "../maze.toml gives --moves 8"]);
}

#[test]
fn a_flag_overrules_the_opposite_meaning_of_a_symbol() {
    let root = tree(&[("maze.toml", "['judge/']\nopen = 1\n"), ("judge/a", DIGITS)]);
    let flags = [("wall", "1"), ("start", "1,0"), ("goal", "1,2")];
    assert_eq!(solve(root.path().join("judge/a"), &flags)[0].steps, Some(2));
    assert_eq!(solve(root.path().join("judge/a"), &flags[1..])[0].status, Status::Error);
}

#[test]
fn a_broken_maze_toml_is_an_error_for_the_files_below_it() {
    for (config, cause) in [
        ("open = 1\n", "line 1, column 8"),
        ("['*']\nopne = 1\n", "line 2, column 1: \"opne\" does not describe a maze"),
        ("['*']\nmoves = 6\n", "moves is 4 or 8"),
        ("['*']\nradius = -1\n", "radius is wrong: a radius is cells from 0 up"),
        ("['[']\n", "line 1, column 2"),
    ] {
        let root = tree(&[("maze.toml", config), ("a", ROOM)]);
        let error = solve(root.path(), &[]).remove(0).error.unwrap();
        assert!(error.starts_with("in maze.toml, ") && error.contains(cause), "{error}");
    }
}

#[test]
fn one_of_several_mazes_is_chosen_by_index() {
    let root = tree(&[("two", "####\n#SE#\n####\n\n#####\n#S.E#\n#####\n")]);
    let read = |index| Input::named(root.path().join("two")).read_one(&Settings::default(), index);
    assert_eq!(read(Some(1)).unwrap().grid.cols(), 5);
    for index in [None, Some(2)] {
        assert!(read(index).unwrap_err().to_string().contains("--index N from 0 to 1"));
    }
}

#[test]
fn an_empty_file_is_skipped_only_if_hidden_or_source_code() {
    let root = tree(&[(".gitkeep", ""), ("__init__.py", "\n"), ("maze", ""), ("maze.txt", "")]);
    let expected = [Status::Skipped, Status::Skipped, Status::Error, Status::Error];
    assert_eq!(statuses(&solve(root.path(), &[])), expected);
    assert_eq!(statuses(&solve(root.path().join(".gitkeep"), &[])), [Status::Error]);
}
