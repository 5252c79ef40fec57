//! `dicebot macro`, for files that chat cannot carry.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Subcommand;
use dicebot_features::macros::file;
use dicebot_store::Store;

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
                let entries = files::read(&file).and_then(|content| file::read(&content));
                let entries = entries
                    .with_context(|| format!("nothing was imported from {}", file.display()))?;
                let owner = whose.owner();
                let store = Store::open(&whose.setup.load()?.database_path()?).await?;
                let merged = store.edit_macros(&owner, |macros| file::merge(macros, entries)).await;
                store.close().await;
                Ok(writeln!(io::stdout(), "{owner}: {}", merged.context("nothing was imported")?)?)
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
