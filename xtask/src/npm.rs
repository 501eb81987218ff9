use std::fs;

use anyhow::Result;
use clap::{Arg, ArgAction, Args, Command};
use maze_batch::Settings;
use serde_json::{Value, json};

use crate::shell::{self, npm, root};

pub fn run() -> Result<()> {
    let package = root().join("target/npm/package");
    if package.exists() {
        fs::remove_dir_all(&package)?;
    }
    fs::create_dir_all(&package)?;
    let sources = fs::read_dir(root().join("crates/maze-wasm/js"))?.map(|file| Ok(file?.path()));
    let licences = ["LICENSE-APACHE", "LICENSE-MIT"].map(|name| root().join(name));
    for path in sources.collect::<Result<Vec<_>>>()?.iter().chain(&licences) {
        fs::copy(path, package.join(path.file_name().unwrap_or_default()))?;
    }
    fs::write(package.join("maze.wasm"), shell::built_wasm()?)?;
    fs::write(package.join("settings.d.ts"), settings_type())?;

    shell::run(&mut npm("ci --no-audit --no-fund --loglevel=error"))?;
    for job in ["solve", "check", "generate"] {
        fs::write(package.join("schema.json"), plain_schema(job)?)?;
        let files = format!("target/npm/package/schema.json target/npm/package/{job}.d.ts");
        shell::run(&mut npm(&format!("exec -- json2ts {files} --no-additionalProperties")))?;
    }
    shell::run(&mut npm("exec -- tsc --project target/npm/package"))?;
    shell::run(&mut npm("pack ./target/npm/package --pack-destination target/npm --loglevel=warn"))
}

/// The schema of a command's records, with nothing beside a `$ref`, which json2ts would drop.
fn plain_schema(job: &str) -> Result<String> {
    let path = root().join(format!("docs/generated/{job}.schema.json"));
    let mut schema: Value = serde_json::from_slice(&fs::read(path)?)?;
    for kind in schema["oneOf"].as_array_mut().into_iter().flatten() {
        if let Some(fields) = kind.as_object_mut().and_then(|kind| kind.remove("$ref")) {
            *kind = json!({"allOf": [kind, {"$ref": fields}]});
        }
    }
    Ok(schema.to_string())
}

/// The command's flags as a TypeScript type.
fn settings_type() -> String {
    let property = |flag: &Arg| {
        let mut name = flag.get_long()?.to_string();
        while let Some(dash) = name.find('-') {
            name.replace_range(dash..dash + 2, &name[dash + 1..dash + 2].to_uppercase());
        }
        let value = match flag.get_action() {
            ArgAction::SetTrue => "boolean",
            ArgAction::Append => "Value | readonly Value[]",
            _ => "Value",
        };
        Some(format!("  /** {} */\n  {name}?: {value};\n", flag.get_help()?))
    };
    let flags = Settings::augment_args(Command::new(""));
    format!(
        "/** As the command line spells it, or a number, or a list such as `[3, 4]` for `3,4`. */\n\
         export type Value = string | number | readonly (string | number)[];\n\n\
         export interface Settings {{\n{}}}\n",
        flags.get_arguments().filter_map(property).collect::<String>()
    )
}
