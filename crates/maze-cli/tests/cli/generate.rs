use std::fs;

use maze_core::generate::GENERATORS;
use serde_json::json;

use crate::scratch::Scratch;

#[test]
fn a_seed_gives_one_maze_and_a_chosen_seed_is_shown() {
    let scratch = Scratch::new();
    let run = scratch.run("generate --size 3x8 --seed 7");
    insta::assert_snapshot!(run.out);
    assert_eq!((run.code, run.err.as_str()), (0, ""));

    let chosen = scratch.run("generate");
    let flags = chosen.err.strip_prefix("made with ").unwrap();
    assert_eq!(scratch.run(&format!("generate {flags}")).out, chosen.out);
    assert_ne!(scratch.run("generate").out, chosen.out);
}

#[test]
fn every_file_reads_back_with_the_answer_that_it_was_made_with() {
    let (scratch, mut made) = (Scratch::new(), Vec::new());
    for (number, generator) in GENERATORS.iter().enumerate() {
        for format in maze_io::convert::writable()
            .filter(|it| !["dot", "node-link", "edges"].contains(&it.name))
        {
            let twist = match number % 2 {
                _ if generator.is_contest() => "",
                0 => "--size 5x9 --unsolvable",
                _ => "--size 9x14",
            };
            let (name, out) = (generator.name, format!("set/{:03}/", made.len()));
            let flags = format!("-a {name} {twist} --seed 3 --format {format} -o {out} --json");
            let run = scratch.run(&format!("generate {flags}"));
            if run.code == 0 {
                made.push(run.json().remove(0));
            } else {
                let holds_any_maze =
                    ["text", "matrix", "csv", "json", "npy", "png"].contains(&format.name);
                assert!(run.code == 2 && !holds_any_maze, "{flags}: {run:?}");
                assert!(!scratch.path(out).exists(), "{flags}");
            }
        }
    }
    let solved = scratch.run("solve set --json --no-path").json();
    assert_eq!(solved.len(), made.len() + 1);
    for (made, solved) in made.iter().zip(&solved) {
        for field in ["file", "rows", "cols", "start"] {
            assert_eq!(made[field], solved[field], "{made}\n{solved}");
        }
        assert!(made["goals"].as_array().unwrap().contains(&solved["goal"]), "{made}\n{solved}");
        assert_eq!(made["solvable"], solved["status"] == "solved", "{made}\n{solved}");
    }
}

#[test]
fn a_set_is_the_same_on_any_threads_and_each_member_can_be_made_alone() {
    let scratch = Scratch::new();
    let set = |jobs: u8| {
        scratch.run(&format!("generate --seed 5 --count 30 -o s --force --json -j {jobs}"))
    };
    let (run, name) = (set(1), "s/backtracker-12x20-5-0017.txt");
    assert_eq!(run.column("index"), json!(Vec::from_iter(0..30)));
    assert_eq!(set(4), run);

    let alone = scratch.run("generate --seed 5 --index 17 --json").column("text");
    assert_eq!(alone, json!([fs::read_to_string(scratch.path(name)).unwrap()]));
    assert_eq!(scratch.run("stats s --json").column("distinct"), json!([30]));
}

#[test]
fn nothing_is_replaced_without_force() {
    let name = "s/backtracker-12x20-5-0002.txt";
    let scratch = Scratch::new().file(name, "mine");
    for target in ["--count 4 -o s".into(), format!("-o {name}")] {
        let run = scratch.run(&format!("generate --seed 5 {target}"));
        assert!(run.code == 2 && run.err.contains("--force"), "{run:?}");
    }
    assert_eq!(fs::read_dir(scratch.path("s")).unwrap().count(), 1);
    assert_eq!(fs::read(scratch.path(name)).unwrap(), b"mine");
    assert_eq!(scratch.run(&format!("generate -o {name} --force")).code, 0);
    assert_ne!(fs::read(scratch.path(name)).unwrap(), b"mine");
}

#[test]
fn the_extension_and_the_maze_choose_the_format() {
    let cases = [
        ("-o a.txt", "text"),
        ("-o b.txt --thin", "lines"),
        ("-o c.txt -a micromouse", "micromouse"),
        ("-o d.maz -a micromouse", "maz"),
        ("-o e.PNG", "png"),
        ("-o f.dat --format json", "json"),
    ];
    for (flags, format) in cases {
        let run = Scratch::new().run(&format!("generate {flags} --json"));
        assert_eq!(run.column("format"), json!([format]), "{flags}");
    }
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    let refusals = [
        ("--size 12by20", "ROWSxCOLS"),
        ("--size 0x5", "no cells"),
        ("--size 99999x99999", "past the limit"),
        ("--count 3", "give -o DIR"),
        ("--count 0 -o s", "a set has 1 to"),
        ("--count 99999999999 -o s", "a set has 1 to"),
        ("--count 2 --index 18446744073709551615 -o s", "below 2^64"),
        ("--braid 50", "from 0 to 1"),
        ("-a caves --braid", "cannot be braided"),
        ("-a caves --format lines", "not thin walls"),
        ("-a micromouse --unsolvable", "must be solvable"),
        ("--thin --format text", "would not read back the same"),
        ("--size 16 -o a.maz", "give --algorithm micromouse"),
        ("--format png --json", "png is binary"),
        ("-o a.doc", "extension names no format"),
    ];
    let scratch = Scratch::new();
    for (flags, cause) in refusals {
        let run = scratch.run(&format!("generate --seed 1 {flags}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{flags}: {run:?}");
    }
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 0);
}

#[test]
fn a_seed_keeps_the_symbols_that_its_file_needs() {
    let made = |args: &str| Scratch::new().run(&format!("generate {args}")).out;
    assert!(made("-a rooms --seed 5 --index 257").starts_with("12 20\n####"));
    assert!(made("-a rooms --seed 5 --index 256").starts_with("####"));
    assert_eq!(made("-a obstacles --size 1x3 --density 0 --seed 1 --format csv"), "S,0,E\n");
}

#[test]
fn shapes_and_levels_make_sets_and_are_written_only_as_json() {
    let scratch = Scratch::new();
    let flags = "generate --shape polar --levels 2 --size 2 --seed 1 --unique";
    assert_eq!(scratch.run(&format!("{flags} --count 20 -o set")).code, 0);
    assert_eq!(scratch.run("solve set --report report.html").code, 0);
    let text = scratch.run("render set/backtracker-polar-2x2x2-1-0000.json -o maze.txt");
    assert!(text.code == 2 && text.err.contains("only square cells"), "{}", text.err);
    assert!(scratch.run(&format!("{flags} -o maze.png")).err.contains("generated as json"));
    assert!(scratch.run(&format!("{flags} --csv")).out.ends_with(",polar,2,0,1\n"));
}
