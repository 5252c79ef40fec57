//! `dicebot system`: checks a game system's pack, or lists the systems.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Subcommand;
use dicebot_app::systems::{self, Pack, Systems};
use dicebot_chat::text_file;

#[derive(Subcommand)]
pub enum SystemAction {
    /// Run a pack's examples, and name the line and key of any mistake
    Check {
        /// One or more packs
        #[arg(required = true)]
        file: Vec<PathBuf>,
    },
    /// Print the built-in systems as a Markdown table
    List,
}

impl SystemAction {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let out = &mut io::stdout();
        let Self::Check { file } = self else {
            return Ok(write!(out, "{}", table(&systems::load(None)?)).map(|()| ExitCode::SUCCESS)?);
        };
        for path in file {
            let report = Pack::parse(&path, text_file::read(&path)?).and_then(|pack| pack.check());
            writeln!(out, "{}", report.with_context(|| path.display().to_string())?.join("\n  "))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn table(systems: &Systems) -> String {
    let mut table =
        "| name | game | example | left out | rules source |\n| --- | --- | --- | --- | --- |\n"
            .to_owned();
    for (name, system) in systems.iter() {
        let example = system.examples().next().unwrap_or_default();
        let links = system.source.split_whitespace().filter(|word| word.starts_with("http"));
        let link = |(index, url): (usize, &str)| {
            format!("[{}](<{}>)", index + 1, url.trim_end_matches([';', ',', '.']))
        };
        let links: Vec<_> = links.enumerate().map(link).collect();
        let cells = [
            format!("`{name}`"),
            system.title.clone(),
            format!("`!{example}`"),
            system.leaves_out.clone(),
            links.join(", "),
        ];
        table += &format!("| {} |\n", cells.join(" | "));
    }
    table
}
