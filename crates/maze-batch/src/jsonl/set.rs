//! JSON Lines as a set of mazes, one to a record.

use std::{io::BufRead, path::Path};

use maze_io::{Error, Maze, Mazes};
use serde_json::{Map, Value};

use super::lines::{Record, Records, is_json_lines};
use crate::Settings;

/// A file with no maze among so many first records is taken to have none.
const GLANCE: usize = 16;
const STORED: [&str; 8] =
    ["format", "version", "start", "goals", "cells", "walls_right", "walls_below", "weights"];

/// The file that records come from.
#[derive(Clone, Copy)]
pub(crate) struct Set<'a> {
    pub(crate) path: &'a Path,
    /// The mazes that a manifest names are not read in a walk, which meets them anyway.
    pub(crate) is_found: bool,
}

impl Set<'_> {
    /// Whether `records` are those of a set: not one JSON document, a baseline or a log.
    pub(crate) fn has_mazes(self, records: Records<impl BufRead>) -> bool {
        let mut records = records.map_while(Result::ok).peekable();
        let Some(first) = records.next() else { return false };
        let is_object = |record: &Record| record.bytes.starts_with(b"{");
        let is_lines = match is_json_lines(self.path) {
            true => is_object(&first) || first.bytes.starts_with(b"[["),
            false if first.bytes.starts_with(br#"{"type":"generated""#) => true,
            false => is_object(&first) && records.peek().is_some_and(is_object),
        };
        let is_maze = |record: Record| {
            let read = |json: Value| self.mazes(json, &record.bytes, &Settings::default());
            record.json().is_ok_and(|json| !read(json).is_err_and(|error| error.is_no_maze()))
        };
        is_lines
            && first.json().is_ok()
            && [first].into_iter().chain(records).take(GLANCE).any(is_maze)
    }

    /// The mazes in the whole content of a file, which may be a set or in any format.
    pub(crate) fn read(self, bytes: &[u8], settings: &Settings) -> Result<Mazes, Error> {
        // Up to three bytes may be a byte-order mark.
        let may_be_set = bytes.trim_ascii_start().iter().take(4).any(|byte| b"{[".contains(byte));
        let text = if may_be_set { encoding_rs::UTF_8.decode(bytes).0 } else { "".into() };
        let records = || Records::new(text.as_bytes());
        match self.has_mazes(records()) {
            true => Ok(records().map(|record| self.maze(&record?, settings)).collect()),
            false => settings.formats.read(bytes, Some(self.path), &settings.read),
        }
    }

    /// The maze of `record`. Every error names the record.
    pub(crate) fn maze(self, record: &Record, settings: &Settings) -> Result<Maze, Error> {
        let mazes = record.json().and_then(|json| self.mazes(json, &record.bytes, settings));
        let only = mazes.and_then(|mut mazes| match mazes.len() {
            1 => mazes.remove(0),
            count => Err(Error::new(format!("there are {count} mazes; give each its own line"))),
        });
        let mut maze = only.map_err(|error| record.blame(error))?;
        for error in maze.tasks.iter_mut().filter_map(|task| task.as_mut().err()) {
            *error = record.blame(error.clone());
        }
        Ok(maze)
    }

    fn mazes(self, json: Value, line: &[u8], settings: &Settings) -> Result<Mazes, Error> {
        let read = |bytes: &[u8]| settings.formats.read(bytes, Some(self.path), &settings.read);
        let write = |fields: Map<String, Value>| Value::Object(fields).to_string().into_bytes();
        // A place in something that the record was made into is no place in the file.
        let unplaced = |error: Error| Error { location: None, ..error };
        let Value::Object(fields) = json else { return read(line).map_err(unplaced) };
        let has = |keys: &[&str]| keys.iter().any(|&key| fields.contains_key(key));
        let text = |key: &str| fields.get(key).and_then(Value::as_str);
        let is_stored =
            |fields: &&Map<_, _>| fields.get("format").is_some_and(|name| name == "maze-grid");
        let mut objects = [&fields].into_iter().chain(fields.values().filter_map(Value::as_object));
        if let Some(stored) = objects.find(is_stored) {
            let mut stored = stored.clone();
            stored.retain(|key, _| STORED.contains(&key.as_str()));
            return read(&write(stored)).map_err(unplaced);
        }
        match (text("type"), text("text"), text("file")) {
            (Some("generated"), Some(maze), _) => read(maze.as_bytes()),
            #[cfg(feature = "fs")]
            (Some("generated"), None, Some(file)) if !self.is_found => {
                let beside =
                    Some(self.path.with_file_name("").join(file)).filter(|path| path.is_file());
                let bytes = maze_io::load(beside.as_deref().unwrap_or(file.as_ref()));
                bytes
                    .and_then(|bytes| read(&bytes))
                    .map_err(|error| error.within(format!("in {file}")))
            }
            (Some(_), None, Some(_)) if !has(&["maze", "grid"]) => {
                Err(Error::no_maze("it tells of a file, and holds no maze"))
            }
            (_, Some(maze), _) if !has(&["maze", "grid"]) => match read(maze.as_bytes()) {
                Err(error) if error.is_no_maze() => read(line).map_err(unplaced),
                // The JSON reader knows the ways in which ends are written beside a grid.
                Ok(mazes) if has(&["start"]) && !mazes.iter().flatten().all(marks_its_ends) => {
                    let mut renamed = fields.clone();
                    renamed.remove("text");
                    renamed.insert("maze".into(), maze.into());
                    read(&write(renamed)).map_err(unplaced)
                }
                mazes => mazes,
            },
            _ => read(line).map_err(unplaced),
        }
    }
}

fn marks_its_ends(maze: &Maze) -> bool {
    maze.query().is_ok() && maze.assumed.is_empty()
}
