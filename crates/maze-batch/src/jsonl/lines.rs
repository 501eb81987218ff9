//! The records of a JSON Lines file, read one at a time. Blank lines, and the events and summaries
//! that our own commands print, are no records.

use std::{
    io::{self, BufRead, Cursor, Read, Seek},
    path::Path,
};

use encoding_rs::UTF_8;
use maze_io::{Error, MAX_FILE_BYTES};
use serde::Deserialize;
use serde_json::Value;

/// An event or a summary is shorter than this, so longer lines are not parsed to find them.
const LONGEST_IDLE: usize = 1 << 10;

/// One line, which may not be JSON at all.
#[derive(Clone)]
pub(crate) struct Record {
    pub(crate) place: Place,
    pub(crate) bytes: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    /// Among the records, from 0.
    pub(crate) index: usize,
    /// The lines and bytes before it.
    lines: usize,
    offset: u64,
}

/// The fields that say what a record is.
#[derive(Default, Deserialize)]
struct Label {
    id: Option<Value>,
    index: Option<Value>,
    r#type: Option<Value>,
}

impl Record {
    fn label(&self) -> Label {
        let object = Some(&self.bytes).filter(|bytes| bytes.starts_with(b"{"));
        object.and_then(|bytes| serde_json::from_slice(bytes).ok()).unwrap_or_default()
    }

    /// Its `id`, in which `7` and `"7"` are the same.
    pub(crate) fn id(&self) -> Option<String> {
        self.label().id.map(|id| id.as_str().map_or_else(|| id.to_string(), Into::into))
    }

    /// Which maze it answers, if it is a result of `maze solve`. Others may count from 1.
    pub(crate) fn solved_index(&self) -> Option<usize> {
        let Label { index, r#type, .. } = self.label();
        index.filter(|_| r#type.is_some_and(|kind| kind == "result"))?.as_u64()?.try_into().ok()
    }

    pub(crate) fn json(&self) -> Result<Value, Error> {
        serde_json::from_slice(&self.bytes).map_err(|error| {
            Error::new(format!("the JSON is bad: {error}").replace("line 1 column", "column"))
        })
    }

    /// `error`, as one of the file.
    pub(crate) fn blame(&self, error: Error) -> Error {
        let Place { index, lines, .. } = self.place;
        let id = self.id().map(|id| format!(", id {id}")).unwrap_or_default();
        error.within(format_args!("in record {index} (line {}{id})", lines + 1))
    }

    fn is_idle(&self) -> bool {
        let is_ours = |kind: Value| kind == "summary" || kind == "event";
        self.bytes.is_empty()
            || self.bytes.len() < LONGEST_IDLE && self.label().r#type.is_some_and(is_ours)
    }
}

/// It ends after a failure to read.
pub(crate) struct Records<R> {
    reader: Option<R>,
    next: Place,
}

pub(crate) trait Rewindable: BufRead + Seek + Send {}

impl<R: BufRead + Seek + Send> Rewindable for R {}

impl<R: BufRead> Records<R> {
    pub(crate) fn new(reader: R) -> Self {
        Self { reader: Some(reader), next: Place::default() }
    }

    fn read(&mut self, mut reader: R) -> io::Result<Option<Record>> {
        loop {
            let (place, mut line) = (self.next, Vec::new());
            match reader.by_ref().take(MAX_FILE_BYTES).read_until(b'\n', &mut line)? as u64 {
                0 => break self.reader = Some(reader),
                MAX_FILE_BYTES => {
                    return Err(io::Error::other("a line is past the limit of 2 GiB"));
                }
                length => self.next.offset += length,
            }
            self.next.lines += 1;
            let bytes =
                line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii().into();
            let record = Record { place, bytes };
            if !record.is_idle() {
                self.next.index += 1;
                self.reader = Some(reader);
                return Ok(Some(record));
            }
        }
        Ok(None)
    }
}

impl Records<Box<dyn Rewindable>> {
    /// Only a file in UTF-16, as PowerShell writes them, is held in memory.
    #[cfg(feature = "fs")]
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        let mut file = io::BufReader::new(std::fs::File::open(path)?);
        match encoding_rs::Encoding::for_bom(file.fill_buf()?) {
            Some((encoding, _)) if encoding != UTF_8 => Ok(Self::of(&maze_io::load(path)?)),
            _ => Ok(Self::new(Box::new(file))),
        }
    }

    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self::new(Box::new(Cursor::new(UTF_8.decode(bytes).0.into_owned())))
    }

    /// Reads a record again.
    pub(crate) fn at(&mut self, place: Place) -> io::Result<Record> {
        if let Some(reader) = &mut self.reader {
            reader.seek_relative(place.offset as i64 - self.next.offset as i64)?;
        }
        self.next = place;
        self.next().unwrap_or_else(|| Err(io::ErrorKind::UnexpectedEof.into()))
    }
}

impl<R: BufRead> Iterator for Records<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let reader = self.reader.take()?;
        self.read(reader).transpose()
    }
}

/// Whether `path` has an extension of JSON Lines.
pub fn is_json_lines(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["jsonl", "ndjson"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}
