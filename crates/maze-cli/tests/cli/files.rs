//! No command loses the files that were asked of it, or leaves a fragment of one.

use std::{fs, io, process::Stdio};

use crate::scratch::Scratch;

fn names(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(scratch.path(folder)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_closed_pipe_ends_only_the_printing() {
    let scratch = Scratch::new();
    let unheard = |args: &str| {
        let (_, writer) = io::pipe().unwrap();
        scratch.command(args).stdout(writer).status().unwrap().code()
    };
    assert_eq!(unheard("generate --size 3 --seed 1 --count 600 -o set --json"), Some(0));
    assert_eq!(unheard("convert set copy --to json --json"), Some(0));
    assert_eq!([names(&scratch, "set").len(), names(&scratch, "copy").len()], [600; 2]);

    let report = |args: &str| {
        assert_eq!(unheard(&format!("solve set missing.txt --report r.html {args}")), Some(2));
        let page = fs::read(scratch.path("r.html")).unwrap();
        fs::remove_file(scratch.path("r.html")).unwrap();
        page
    };
    scratch.run("solve set missing.txt --report r.html");
    let heard = fs::read(scratch.path("r.html")).unwrap();
    assert!(["", "--json"].map(report).iter().all(|page| *page == heard));
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_only_whole_files() {
    use std::os::unix::process::ExitStatusExt;

    for (name, number) in [("-INT", 2), ("-TERM", 15)] {
        let scratch = Scratch::new();
        let mut command = scratch.command("generate --size 2 --seed 1 --count 200000 -o set -j 4");
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        while names(&scratch, "set").len() < 20 {
            assert!(child.try_wait().unwrap().is_none());
        }
        scratch.program("kill").args([name, &child.id().to_string()]).status().unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert!(names(&scratch, "set").iter().all(|name| name.ends_with(".txt")));
        assert_eq!(scratch.run("solve set --no-path").code, 0);
    }
}

#[test]
fn a_walk_leaves_out_its_own_output_and_the_fragment_of_a_killed_save() {
    let scratch = Scratch::new().file("a.txt", "S.E\n").file(".maze-unfinished-Ab12Cd", "S.");
    let output = fs::File::create(scratch.path("base.jsonl")).unwrap();
    assert!(scratch.command("solve . --json").stdout(output).status().unwrap().success());
    assert_eq!(fs::read_to_string(scratch.path("base.jsonl")).unwrap().lines().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let scratch = Scratch::new().file("a.txt", "S.E\n").file("own.json", "");
    fs::set_permissions(scratch.path("own.json"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("own.json", scratch.path("link.json")).unwrap();
    assert_eq!(scratch.run("convert a.txt link.json --force").code, 0);
    let own = fs::metadata(scratch.path("own.json")).unwrap();
    assert_eq!((own.permissions().mode() & 0o777, own.len() > 0), (0o600, true));
    assert!(scratch.path("link.json").is_symlink());
}

#[test]
fn goals_that_a_format_cannot_mark_are_stated_and_spoil_no_wall() {
    let scratch = Scratch::new().file("a.txt", "S.#.E\nE.#.E\nE...E\n");
    let fingerprint =
        |file: &str| scratch.run(&format!("stats {file} --json")).column("fingerprint");
    let converted = scratch.run("convert a.txt a.npy");
    assert!(
        converted.code == 0 && converted.err.contains("are dropped; solve it with --start 0,0")
    );
    assert_eq!(fingerprint("a.npy"), fingerprint("a.txt"));
}

#[test]
fn a_large_unrelated_file_is_skipped_by_its_first_bytes() {
    let scratch = Scratch::new().file("d/a.txt", "S.E\n").file("d/film", b"\0\0\0\x18ftypmp42");
    let film = fs::File::options().write(true).open(scratch.path("d/film")).unwrap();
    // It is past the limit on size, which would be an error had it been read further.
    film.set_len(3 << 30).unwrap();
    assert_eq!(
        scratch.run("solve d --json").column("status"),
        serde_json::json!(["solved", "skipped"])
    );
}
