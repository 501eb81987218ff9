//! A table with a row for each edge of a graph.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};
use maze_core::{
    Grid, Query,
    memory::{self, Grow},
};

use crate::{
    Drafts, Error, Format, ReadOptions, Source, Walls,
    graph::{self, Builder, COSTS, Graph},
    queries::Line,
    walls::after_titles,
};

pub(super) static EDGES: Format = Format {
    name: "edges",
    about: "A graph as a table headed source,target and perhaps weight",
    extensions: &["csv"],
    walls: Walls::Either,
    holds: graph::can_hold,
    detect: |source| header(source.text()).is_some(),
    read: Some(read),
    write: Some(write),
    ..Format::BASE
};

const ENDS: [[&str; 2]; 3] = [["source", "target"], ["from", "to"], ["src", "dst"]];
/// A spreadsheet runs a cell that begins with one of these, unless an apostrophe comes first.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

struct Header<'a> {
    names: Vec<&'a str>,
    separator: u8,
    ends: [usize; 2],
}

impl<'a> Header<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let head = &text.as_bytes()[..text.len().min(1000)];
        memchr::memchr2(b't', b'T', head)?;
        let line = Line { number: 0, text: text.trim_start_matches(['#', ' ']) };
        // Spaces part the words of a title too.
        let is_spaced = line.text.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("source "));
        let separator = line.separator().or(is_spaced.then_some(' '))?;
        let names = line.fields(Some(separator)).take(head.len()).collect();
        let header = Self { names, separator: separator as u8, ends: [0; 2] };
        let ends =
            ENDS.iter().find_map(|[from, to]| Some([header.column(from)?, header.column(to)?]))?;
        Some(Self { ends, ..header })
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|own| own.eq_ignore_ascii_case(name))
    }
}

/// The header, and where it begins.
fn header(text: &str) -> Option<(Header<'_>, usize)> {
    let line = after_titles(text, |line| Header::parse(line).is_some())?.next()?.text;
    Some((Header::parse(line)?, line.as_ptr().addr() - text.as_ptr().addr()))
}

fn read(source: &Source, options: &ReadOptions) -> Result<Drafts, Error> {
    let text = source.text();
    let (header, top) =
        header(text).ok_or_else(|| Error::new("it lacks the header source,target"))?;
    let mut builder = Builder::default();
    let cost = builder.choose_cost(|rank| header.column(COSTS[rank]).is_some());
    let (cost, kind) = (cost.and_then(|rank| header.column(COSTS[rank])), header.column("type"));
    let mut is_directed = options.directed.then_some(true);
    let (mut names, mut cuts) = (String::new(), vec![0]);
    let mut add = |row: &StringRecord| {
        let field = |column: usize| row.get(column).unwrap_or_default().trim();
        let blank = header.ends.into_iter().find(|&end| field(end).is_empty());
        if let Some(lost) = blank.or(cost.filter(|&cost| cost >= row.len())) {
            let is_idle =
                field(0).starts_with(['#', '`']) || (0..row.len()).all(|at| field(at).is_empty());
            let cause = || Error::new(format!("this row has no {}", header.names[lost]));
            return if is_idle { Ok(()) } else { Err(cause()) };
        }
        if (header.names.len()..row.len()).any(|column| !field(column).is_empty()) {
            return Err(Error::new("this row has more fields than the header"));
        }
        // Gephi says of each edge which kind it is.
        let says = |word: &str| kind.is_some_and(|kind| field(kind).eq_ignore_ascii_case(word));
        if says("undirected") {
            is_directed = Some(false);
        }
        let cost = cost.map(field).filter(|cost| !cost.is_empty()).map(|cost| {
            let has_decimal_comma = header.separator == b';' && cost.contains(',');
            if has_decimal_comma { cost.replace(',', ".").into() } else { Cow::from(cost) }
        });
        for end in header.ends {
            names += name(field(end));
            cuts.push_or_bail(names.len());
        }
        builder.edge([0; 2], options.directed || says("directed"), cost.as_deref())
    };
    let mut rows = ReaderBuilder::new();
    let mut rows =
        rows.delimiter(header.separator).flexible(true).from_reader(&text.as_bytes()[top..]);
    let mut row = StringRecord::new();
    while rows.read_record(&mut row).map_err(|error| Error::new(error.to_string()))? {
        add(&row).map_err(|error| {
            let begins = top + row.position().map_or(0, |at| at.byte() as usize);
            error.at(text, text[begins..].trim_start_matches(['\r', '\n']))
        })?;
    }
    // In a loop of their own, the look-ups wait for memory together, and not one after another.
    let names = cuts.array_windows().map(|&[from, to]| &names[from..to]);
    let nodes = memory::collected(names.map(|name| builder.node(name)));
    for (edge, &[from, to]) in builder.graph.list.edges.iter_mut().zip(nodes.as_chunks().0) {
        (edge.from, edge.to) = (from, to);
    }
    let is_spare = |&(column, name): &(usize, &&str)| {
        !name.is_empty() && !header.ends.contains(&column) && Some(column) != kind
    };
    if let (None, Some((_, spare))) = (cost, header.names.iter().enumerate().find(is_spare)) {
        builder.assumed.push(format!("each edge costs 1, since {spare:?} is not headed weight"));
    }
    Ok(vec![builder.finish(is_directed, options)])
}

/// `field` without the quotes that a space before them hid, or the apostrophe that keeps it text.
fn name(field: &str) -> &str {
    let unquoted = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.or(field.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA))).unwrap_or(field)
}

fn write(grid: &Grid, _: Option<&Query>) -> Result<Vec<u8>, Error> {
    let graph = Graph::new(grid, None)?.without_tolls();
    let columns = 2 + usize::from(graph.list.is_weighted());
    let cell = |node: u32| match graph.name(node) {
        name if name.starts_with(FORMULA) && name.parse::<i64>().is_err() => format!("'{name}"),
        name => name.into(),
    };
    let rows = graph
        .list
        .edges
        .iter()
        .map(|edge| [cell(edge.from), cell(edge.to), edge.weight.to_string()]);
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in [["source", "target", "weight"].map(String::from)].into_iter().chain(rows) {
        table.write_record(&row[..columns]).map_err(std::io::Error::from)?;
    }
    Ok(table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
