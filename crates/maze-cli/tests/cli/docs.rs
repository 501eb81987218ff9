//! Runs the commands in the `console` blocks of the README and the docs. In the lines that follow a
//! command, `...` stands for any text, and alone on its line for any lines. Outside CI, a page
//! that needs a missing `cc` or `python3` is passed over.

use std::{env, fs, iter, path::Path};

use crate::scratch::{Run, Scratch, root};

#[derive(Debug, PartialEq)]
struct Example {
    command: String,
    expected: Vec<String>,
}

fn examples(page: &str) -> Vec<Example> {
    let mut found: Vec<Example> = Vec::new();
    let mut lines = page.lines();
    while let Some(fence) = lines.find(|line| line.trim() == "```console") {
        let indent = fence.len() - fence.trim_start().len();
        let block = lines.by_ref().take_while(|line| line.trim() != "```");
        let mut block = block.map(|line| line.get(indent..).unwrap_or_default());
        while let Some(line) = block.next() {
            let Some(command) = line.strip_prefix("$ ") else {
                found.last_mut().expect("a command comes first").expected.push(line.into());
                continue;
            };
            let mut command = command.to_owned();
            let terminator = command.split_once("<<").map(|(_, rest)| {
                rest.split_whitespace().next().unwrap().trim_matches(['\'', '"']).to_owned()
            });
            while command.ends_with('\\')
                || terminator.as_ref().is_some_and(|it| command.lines().last() != Some(it))
            {
                command = format!("{command}\n{}", block.next().expect("the command ends"));
            }
            found.push(Example { command, expected: Vec::new() });
        }
    }
    found
}

fn matches(expected: &[String], actual: &[&str]) -> bool {
    match (expected, actual) {
        ([], _) => actual.iter().all(|line| line.is_empty()),
        ([any, rest @ ..], _) if any.trim() == "..." => {
            (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..]))
        }
        ([blank, rest @ ..], []) => blank.is_empty() && matches(rest, actual),
        ([line, rest @ ..], [first, others @ ..]) => {
            line_matches(line.trim_end(), first.trim_end()) && matches(rest, others)
        }
    }
}

fn line_matches(expected: &str, actual: &str) -> bool {
    let Some((before, after)) = expected.split_once("...") else { return expected == actual };
    actual.strip_prefix(before).is_some_and(|rest| {
        (0..=rest.len()).filter_map(|skipped| rest.get(skipped..)).any(|it| line_matches(after, it))
    })
}

fn pages() -> impl Iterator<Item = std::path::PathBuf> {
    let files = maze_batch::walk(["README.md", "docs"].map(|it| root().join(it)));
    files.map(|it| it.path().to_owned()).filter(|it| it.extension().is_some_and(|it| it == "md"))
}

#[test]
#[cfg(unix)]
fn every_command_prints_what_its_page_shows() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_maze")).parent().unwrap().to_owned();
    let others = env::var_os("PATH").unwrap();
    let search_path =
        env::join_paths(iter::once(binaries).chain(env::split_paths(&others))).unwrap();
    let (mut ran, mut faults) = (0, Vec::new());
    for page in pages() {
        let (scratch, mut status) = (Scratch::new().fixtures(), 0);
        let examples = examples(&fs::read_to_string(&page).unwrap());
        let lacks = |tool: &str| {
            examples.iter().any(|example| example.command.split(' ').any(|word| word == tool))
                && scratch.program(tool).arg("--version").output().is_err()
        };
        if env::var_os("CI").is_none() && ["cc", "python3"].into_iter().any(lacks) {
            continue;
        }
        for Example { command, expected } in examples {
            let script = format!("(exit {status}); {command}");
            let output =
                scratch.program("sh").env("PATH", &search_path).args(["-c", &script]).output();
            let Run { code, out, err } = output.unwrap().into();
            if !matches(&expected, &Vec::from_iter(out.lines().chain(err.lines()))) {
                faults.push(format!("{}:\n$ {command}\n{out}{err}", page.display()));
            }
            (ran, status) = (ran + 1, code);
        }
    }
    assert!(ran > 0 && faults.is_empty(), "these print something else:\n\n{}", faults.join("\n"));
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_found = target.contains("://") || page.parent().unwrap().join(target).exists();
            assert!(is_found, "{} links to {target}", page.display());
        }
    }
}

#[test]
fn wildcards_match_only_what_they_should() {
    let [example] = &examples("```console\n$ a \\\n b\none...e\n...\nlast\n```")[..] else {
        panic!()
    };
    assert_eq!(example.command, "a \\\n b");
    assert!(matches(&example.expected, &["one more", "x", "y", "last"]));
    assert!(!matches(&example.expected, &["one less", "last"]));
    assert!(!matches(&example.expected, &["one more", "last", "extra"]));
}
