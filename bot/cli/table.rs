//! `dicebot table`, for files that chat cannot carry.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Subcommand;

use super::data::{self, Shelf};
use crate::commands::tables::{self, Table, catalog, columns, reading};
use crate::framework::settings::chosen_notation;
use crate::store::Store;

#[derive(Subcommand)]
pub enum TableAction {
    /// Add or replace a table: a spreadsheet saved as CSV, or a row a line
    Import {
        /// Such as road
        name: String,
        /// The file, or - for standard input
        file: PathBuf,
        /// Such as 2d6 [default: the one that the file names, or that follows from its ranges]
        #[arg(long)]
        die: Option<String>,
        #[command(flatten)]
        shelf: Shelf,
    },
    /// Write a table as CSV
    Export {
        /// Such as road
        name: String,
        /// The file [default: standard output]
        file: Option<PathBuf>,
        #[command(flatten)]
        shelf: Shelf,
    },
}

impl TableAction {
    pub async fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Import { name, file, die, shelf } => import(&name, &file, die, shelf)
                .await
                .with_context(|| format!("nothing was imported from {}", file.display())),
            Self::Export { name, file, shelf } => {
                let (owner, name) = (shelf.owner(), catalog::key(&name));
                let store = Store::open(&data::existing_database(shelf.setup)?).await?;
                let table = store.load::<Table>(&owner, &name).await?.value;
                store.close().await;
                let table = table.with_context(|| format!("{owner} has no table {name}"))?;
                data::write(file, &columns::export(&name, &table)?)
            }
        }
    }
}

async fn import(name: &str, file: &Path, die: Option<String>, place: Shelf) -> anyhow::Result<()> {
    let (name, owner) = (tables::checked_name(name)?, place.owner());
    let mut draft = reading::file(&data::read(file)?)?;
    draft.die = die.or(draft.die);
    let mut notes = std::mem::take(&mut draft.notes);

    let config = place.setup.load()?;
    let store = Store::open(&config.database_path()?).await?;
    let profile = store.profile(&owner).await?;
    let notation = chosen_notation(&profile).unwrap_or(config.notation);
    let context = diceparser::Context::new().notation(notation).macros(&profile.macros);
    let table = Table::new(draft, notation, &context)?;
    let outline = table.outline();
    notes.extend(table.advice());
    let saved =
        catalog::replace(&store, &owner, store.load(&owner, &name).await?, Some(table)).await;
    store.close().await;
    notes.extend(saved?);
    notes.iter().for_each(|note| eprintln!("{note}"));
    Ok(writeln!(io::stdout(), "{owner}: Saved {name}: {outline}.")?)
}
