use anyhow::Result;

use crate::{
    npm, playground,
    shell::{self, npm},
};

pub fn run() -> Result<()> {
    npm::run()?;
    playground::run()?;
    shell::run(&mut npm("run lint"))?;
    shell::run(npm("test").env("MAZE", shell::built_maze()?))
}
