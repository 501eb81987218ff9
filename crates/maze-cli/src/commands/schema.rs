use anyhow::Result;
use clap::ValueEnum;
use maze_batch::{
    check::CheckLine, convert, expect::Difference, generate::GenerateLine, stats::StatsLine,
};
use maze_io::record::{Record, TrialRecord};
use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings, json_schema};

use super::compare;
use crate::{
    expect,
    output::{self, Verdict},
};

/// Print the JSON Schema of the lines that a command prints with --json
#[derive(clap::Args)]
pub struct Args {
    /// The command, or expect for `solve --expect`
    #[arg(default_value = "solve")]
    of: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Output {
    Solve,
    Expect,
    Compare,
    Check,
    Generate,
    Convert,
    Stats,
}

pub fn run(args: Args) -> Result<Verdict> {
    let generator = SchemaSettings::default().into_generator();
    let schema = match args.of {
        Output::Solve => generator.into_root_schema_for::<Record>(),
        Output::Expect => either::<Difference, expect::SummaryRecord>(generator),
        Output::Compare => either::<CompareLine, compare::SummaryRecord>(generator),
        Output::Check => generator.into_root_schema_for::<CheckLine>(),
        Output::Generate => generator.into_root_schema_for::<GenerateLine>(),
        Output::Convert => either::<convert::Conversion, convert::Totals>(generator),
        Output::Stats => generator.into_root_schema_for::<StatsLine>(),
    };
    output::print_bytes((serde_json::to_string_pretty(&schema)? + "\n").as_bytes())?;
    Ok(Verdict::Right)
}

/// A trial, or the result for a file on which there could be none.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is of use")]
enum CompareLine {
    Trial(Box<TrialRecord>),
    Unread(Box<Record<'static>>),
}

/// For a command whose records and summary are types of their own.
fn either<A: JsonSchema, B: JsonSchema>(mut generator: SchemaGenerator) -> Schema {
    let choices = [generator.subschema_for::<A>(), generator.subschema_for::<B>()];
    let dialect = generator.settings().meta_schema.clone();
    json_schema!({ "$schema": dialect, "anyOf": choices, "$defs": generator.take_definitions(true) })
}
