//! `dicebot table`, for files that chat cannot carry.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Subcommand;
use dicebot_features::tables::saving::{self, NotSaved};
use dicebot_features::tables::{TABLE, view};
use dicebot_framework::settings::chosen_notation;
use dicebot_import::tables::Naming;
use dicebot_store::Store;
use dicebot_tabletop::table::{Table, key};

use super::files;
use super::options::OwnerOptions;

#[derive(Subcommand)]
pub enum TableAction {
    /// Add or replace the tables of a file: a spreadsheet, Markdown, a row a line, or JSON
    #[command(allow_missing_positional = true)]
    Import {
        /// Such as road [default: the file's own names]
        name: Option<String>,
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
            Self::Import { name, file, die, whose } => import(name, &file, die, whose)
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
    name: Option<String>,
    file: &Path,
    die: Option<String>,
    whose: OwnerOptions,
) -> anyhow::Result<()> {
    let given =
        name.map(|name| saving::new_name(&name, &TABLE)).transpose().map_err(NotSaved::Table)?;
    let naming =
        Naming { given, file: file.file_name().unwrap_or_default().to_string_lossy().into_owned() };
    let (owner, content, config) = (whose.owner(), files::read(file)?, whose.setup.load()?);
    let store = Store::open(&config.database()?).await?;
    let profile = store.profile(&owner).await?;
    let notation = chosen_notation(&profile).unwrap_or(config.notation);
    let context = diceparser::Context::new().notation(notation).macros(&profile.macros);
    let mut imported = saving::read_file(&content, &naming, &TABLE, die, notation, &context)?;
    let lines = Vec::from_iter(
        imported
            .tables
            .iter()
            .map(|(name, table)| format!("{owner}: Saved {name}: {}.", view::outline(table))),
    );
    let changes =
        saving::replacements(&store, &owner, std::mem::take(&mut imported.tables)).await?;
    let saved = saving::replace(&store, &owner, changes).await;
    store.close().await;
    let notes = imported.notes.iter().filter(|_| imported.is_one).map(view::note);
    for line in notes.chain(view::remarks(&imported)).chain(saved?.iter().map(view::warning)) {
        eprintln!("{line}");
    }
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}
