//! Records as the rows of a CSV file.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use crate::printable;

/// Writes a header and then a row for each record. No cell starts a formula in a spreadsheet.
///
/// ```
/// let mut table = maze_io::record::CsvTable::new(Vec::new(), "file start.col steps")?;
/// table.write(&serde_json::json!({"file": "=a,b", "start": [3, 4]}))?;
/// assert_eq!(table.into_inner()?, b"file,start_col,steps\n\"'=a,b\",4,\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct CsvTable<W: Write> {
    out: csv::Writer<W>,
    columns: Vec<String>,
}

impl<W: Write> CsvTable<W> {
    /// `columns` names fields, between spaces. After a dot comes a field of that field, or the
    /// `level`, `row`, `col` or `name` of a place.
    pub fn new(out: W, columns: &str) -> io::Result<Self> {
        let mut out = csv::Writer::from_writer(out);
        let header = columns.split_whitespace().map(|column| column.replace('.', "_"));
        out.write_record(header).map_err(as_io)?;
        Ok(Self { out, columns: columns.split_whitespace().map(String::from).collect() })
    }

    /// Adds the row of `record`, with an empty cell for each field that it lacks.
    pub fn write(&mut self, record: &impl Serialize) -> io::Result<()> {
        let record = serde_json::to_value(record)?;
        let value = |column: &String| column.split('.').try_fold(&record, part);
        let cells = self.columns.iter().map(|column| value(column).map(cell).unwrap_or_default());
        self.out.write_record(cells).map_err(as_io)
    }

    /// Writes the rows that are waiting.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// The writer, with every row in it.
    pub fn into_inner(self) -> io::Result<W> {
        self.out.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

fn part<'a>(value: &'a Value, name: &str) -> Option<&'a Value> {
    match value {
        Value::Array(items) => match ["col", "row", "level"].iter().position(|&own| own == name) {
            Some(from_end) => items.iter().nth_back(from_end),
            None => items.get(name.parse::<usize>().ok()?),
        },
        Value::String(_) => Some(value).filter(|_| name == "name"),
        _ => value.get(name),
    }
}

fn cell(value: &Value) -> String {
    let text = match value {
        Value::Null => return String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) if items.iter().all(Value::is_string) => {
            items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("; ")
        }
        other => return other.to_string(),
    };
    let lines: Vec<_> = text.split('\n').map(printable).collect();
    let is_formula = text.len() > 1 && text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, lines.join("\n"))
}

/// The library's own conversion would hide that a pipe has closed.
fn as_io(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
