//! The commands that print something generated from the definitions of the others.

use std::io::{self, Write};

use anyhow::Result;
use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::{
    Cli,
    output::{self, Verdict},
};

#[derive(Subcommand)]
pub enum Command {
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  maze completions fish > ~/.config/fish/completions/maze.fish"
    )]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  maze man | man -l -")]
    Man,
}

pub fn run(command: Command) -> Result<Verdict> {
    // Built in memory, because the completion generators panic on a closed pipe.
    let mut text = Vec::new();
    match command {
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "maze", &mut text);
        }
        Command::Man => man_page(&mut text)?,
    }
    output::print_bytes(&text)?;
    Ok(Verdict::Right)
}

/// One page, with a section for each command.
fn man_page(out: &mut Vec<u8>) -> io::Result<()> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let page = Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    writeln!(out, ".SH DESCRIPTION")?;
    verbatim(out, &cli)?;
    for command in cli.get_subcommands() {
        let (page, mut section) = (Man::new(command.clone()), Vec::new());
        page.render_description_section(&mut section)?;
        page.render_synopsis_section(&mut section)?;
        page.render_options_section(&mut section)?;
        writeln!(out, ".SH \"MAZE {}\"", command.get_name().to_uppercase())?;
        write!(out, "{}", String::from_utf8_lossy(&section).replace("\n.SH ", "\n.SS "))?;
        verbatim(out, command)?;
    }
    Ok(())
}

/// The examples of `command`, with their columns kept.
fn verbatim(out: &mut Vec<u8>, command: &clap::Command) -> io::Result<()> {
    let Some(examples) = command.get_after_help() else { return Ok(()) };
    let escaped = examples.to_string().replace('\\', "\\e").replace('-', "\\-");
    writeln!(out, ".PP\n.nf\n\\&{}\n.fi", escaped.replace('\n', "\n\\&"))
}
