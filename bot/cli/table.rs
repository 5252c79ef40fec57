//! `dicebot table`, for files that chat cannot carry.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Subcommand;
use dicebot_features::tables::{TABLE, saving, view};
use dicebot_framework::settings::chosen_notation;
use dicebot_store::Store;
use dicebot_tabletop::table::{Table, key};

use super::files;
use super::options::OwnerOptions;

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
        whose: OwnerOptions,
    },
    /// Write a table as CSV
    Export {
        /// Such as road
        name: String,
        /// The file [default: standard output]
        file: Option<PathBuf>,
        #[command(flatten)]
        whose: OwnerOptions,
    },
}

impl TableAction {
    pub async fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Import { name, file, die, whose } => import(&name, &file, die, whose)
                .await
                .with_context(|| format!("nothing was imported from {}", file.display())),
            Self::Export { name, file, whose } => {
                let (owner, name) = (whose.owner(), key(&name));
                let store = Store::open(&whose.setup.existing_database()?).await?;
                let table = store.load::<Table>(&owner, &name).await?.value;
                store.close().await;
                let table = table.with_context(|| format!("{owner} has no table {name}"))?;
                files::write(file, &table.to_csv(&name))
            }
        }
    }
}

async fn import(
    name: &str,
    file: &Path,
    die: Option<String>,
    whose: OwnerOptions,
) -> anyhow::Result<()> {
    let (name, owner) = (saving::new_name(name, &TABLE)?, whose.owner());
    let draft = saving::read_file(&files::read(file)?, die)?;

    let config = whose.setup.load()?;
    let store = Store::open(&config.database()?).await?;
    let profile = store.profile(&owner).await?;
    let notation = chosen_notation(&profile).unwrap_or(config.notation);
    let context = diceparser::Context::new().notation(notation).macros(&profile.macros);
    let (table, notes) = saving::check(draft, notation, &context)?;
    let outline = view::outline(&table);
    let saved = saving::replace(&store, store.load(&owner, &name).await?, Some(table)).await;
    store.close().await;
    for line in notes.iter().map(view::note).chain(saved?.iter().map(view::warning)) {
        eprintln!("{line}");
    }
    Ok(writeln!(io::stdout(), "{owner}: Saved {name}: {outline}.")?)
}
