use std::hash::{BuildHasher, RandomState};

use maze_core::{Moves, generate::Spec};
use maze_io::{Choice, Error, Format, Maze, convert};

use super::record::GeneratedRecord;

/// A seed that differs from call to call, and is short enough to write down.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) >> 32
}

/// A maze to make, and the format to write it in.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub(super) spec: Spec,
    pub(super) format: &'static Format,
}

/// A maze that was made.
#[derive(Clone, Debug)]
pub struct Made {
    /// The maze and its endpoints.
    pub maze: Maze,
    /// The content of its file.
    pub bytes: Vec<u8>,
    /// What `--json` prints, with neither a file nor the text.
    pub record: GeneratedRecord,
}

impl Made {
    /// The content of its file, unless the format is binary.
    pub fn text(&self) -> Result<&str, Error> {
        let is_binary = |symbol: char| symbol.is_control() && !symbol.is_ascii_whitespace();
        str::from_utf8(&self.bytes).ok().filter(|text| !text.contains(is_binary)).ok_or_else(|| {
            Error::usage(format!("{} is binary, so each maze needs a file", self.record.format))
        })
    }

    /// Its record, with the [text](Self::text).
    pub fn with_text(&self) -> Result<GeneratedRecord, Error> {
        Ok(GeneratedRecord { text: Some(self.text()?.into()), ..self.record.clone() })
    }
}

impl Recipe {
    /// Without a `format`, a contest maze is micromouse text, thin walls are a line drawing, and
    /// blocks are a grid of characters. Shapes and levels are JSON, and nothing else.
    /// Fails on whatever the generator cannot honour.
    pub fn new(spec: Spec, format: Option<&'static Format>) -> Result<Self, Error> {
        let usual = match spec.thin {
            _ if !spec.is_plain() => "json",
            _ if spec.generator.is_contest() => "micromouse",
            true => "lines",
            false => "text",
        };
        let format = format.map_or_else(|| Format::named(usual), Ok)?;
        let spec = Spec { thin: spec.thin || format.is_thin() || !spec.is_plain(), ..spec };
        spec.check()?;
        if !spec.is_plain() && format.name != usual {
            let cause = format!(
                "shapes and levels are generated as json, not {format}; convert or render that"
            );
            return Err(Error::usage(cause));
        }
        Ok(Self { spec, format })
    }

    /// Makes the maze. Fails if its file would not read back as it, as when the format has no place
    /// for its endpoints and implies others.
    pub fn make(&self) -> Result<Made, Error> {
        let Self { spec, format } = *self;
        let (grid, query) = spec.generate()?;
        let record = GeneratedRecord::new(&spec, format, &grid, &query);
        let mut maze = Maze::new(grid, query, format.name);
        let first = convert::write(&maze, format)?;
        // Blocks on a lattice leave no room for a diagonal, so a format may as well imply them.
        let written = if first.changes.is_empty() || !spec.generator.is_lattice() || spec.thin {
            first
        } else {
            maze.moves = Moves::Eight;
            Some(convert::write(&maze, format)?)
                .filter(|second| second.changes.is_empty())
                .unwrap_or(first)
        };
        if written.changes.is_empty() {
            return Ok(Made { maze, bytes: written.bytes, record });
        }
        let is_contest = format.is_thin() && [(16, 16), (32, 32)].contains(&(spec.rows, spec.cols));
        let cure = match is_contest && !spec.generator.is_contest() {
            true => Choice::of("algorithm", "micromouse"),
            false => Choice::of("format", "json").when("to hold any maze"),
        };
        let changes = written.changes.join("; ");
        let cause = format!("as {format}, this maze would not read back the same ({changes})");
        Err(Error::usage(format!("{cause}, which only conversion accepts")).offer(cure))
    }
}
