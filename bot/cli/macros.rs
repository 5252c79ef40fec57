//! `dicebot macro`, for files that chat cannot carry.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Subcommand;
use dicebot_features::macros::{file, merge, summary};
use dicebot_store::{Store, retrying};
use diceparser::Limits;

use super::files;
use super::options::OwnerOptions;

#[derive(Subcommand)]
pub enum MacroAction {
    /// Add the macros of a file, all or none: our export, or DiceParser's JSON
    Import {
        /// The file, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        whose: OwnerOptions,
    },
    /// Write macros as JSON
    Export {
        /// The file [default: standard output]
        file: Option<PathBuf>,
        #[command(flatten)]
        whose: OwnerOptions,
    },
}

impl MacroAction {
    pub async fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Import { file, whose } => {
                let read = |content: Vec<u8>| {
                    Ok(file::read(&content, &diceparser::Context::new(), Limits::default())?)
                };
                let file::Import { entries, unclear } = (files::read(&file).and_then(read))
                    .with_context(|| format!("nothing was imported from {}", file.display()))?;
                let owner = whose.owner();
                let store = Store::open(&whose.setup.load()?.database()?).await?;
                let put_all = |macros: &mut Vec<_>| anyhow::Ok(merge(macros, entries.clone())?);
                let merged = retrying(|| store.edit_macros(&owner, put_all)).await;
                store.close().await;
                let merged = merged.context("nothing was imported")?;
                writeln!(io::stdout(), "{owner}: {}", summary(&merged))?;
                // The owner's game systems are not read here, and one of them may know the words.
                for pattern in unclear {
                    writeln!(
                        io::stdout(),
                        "{pattern:?} has unclear words, so it may ask what is meant when it is rolled."
                    )?;
                }
                Ok(())
            }
            Self::Export { file, whose } => {
                let owner = whose.owner();
                let store = Store::open(&whose.setup.existing_database()?).await?;
                let json = file::write(&store.macros(&owner).await?);
                store.close().await;
                files::write(file, &json)
            }
        }
    }
}
