//! One module for each command.

mod check;
mod compare;
mod convert;
mod generate;
mod manual;
mod render;
mod schema;
mod solve;
mod stats;
mod test;

use anyhow::Result;
use clap::Subcommand;

use crate::output::Verdict;

#[derive(Subcommand)]
pub enum Command {
    Solve(Box<solve::Args>),
    Render(Box<render::Args>),
    Compare(Box<compare::Args>),
    Check(Box<check::Args>),
    Test(Box<test::Args>),
    Generate(Box<generate::Args>),
    Convert(Box<convert::Args>),
    Stats(Box<stats::Args>),
    Schema(schema::Args),
    #[command(flatten)]
    Manual(manual::Command),
}

impl Command {
    pub fn run(self) -> Result<Verdict> {
        match self {
            Self::Solve(args) => solve::run(*args),
            Self::Render(args) => render::run(*args),
            Self::Compare(args) => compare::run(*args),
            Self::Check(args) => check::run(*args),
            Self::Test(args) => test::run(*args),
            Self::Generate(args) => generate::run(*args),
            Self::Convert(args) => convert::run(*args),
            Self::Stats(args) => stats::run(*args),
            Self::Schema(args) => schema::run(args),
            Self::Manual(command) => manual::run(command),
        }
    }
}
