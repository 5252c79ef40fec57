//! `dicebot monster`, for the monsters that the host gives to every community, or to one that cannot send files.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::{Args, Subcommand};
use dicebot_app::systems;
use dicebot_chat::identity::Id;
use dicebot_features::monsters::{saving, view};
use dicebot_import::sheets::DND;
use dicebot_services::monsters;
use dicebot_store::Store;
use dicebot_tabletop::monster::Monster;
use diceparser::Stats;

use super::files;
use super::options::{Setup, owner};

#[derive(Args)]
pub struct Options {
    #[command(subcommand)]
    action: MonsterAction,
}

#[derive(Args)]
struct Whose {
    /// One community, such as 'irc:irc.example.org:#dice' [default: every community]
    #[arg(long, value_name = "ID", value_parser = owner)]
    owner: Option<Id>,
    #[command(flatten)]
    setup: Setup,
}

#[derive(Subcommand)]
enum MonsterAction {
    /// Add or replace the monsters of a file: stat blocks, or the JSON of 5e-database
    Import {
        /// The file, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        whose: Whose,
    },
    /// Delete a monster
    Rm {
        name: String,
        #[command(flatten)]
        whose: Whose,
    },
    /// Take back the last import or deletion
    Undo(Whose),
}

pub async fn run(Options { action }: Options) -> anyhow::Result<()> {
    let (MonsterAction::Import { whose, .. }
    | MonsterAction::Rm { whose, .. }
    | MonsterAction::Undo(whose)) = &action;
    let (owner, config) =
        (whose.owner.clone().unwrap_or_else(monsters::host), whose.setup.clone().load()?);
    let store = Store::open(&config.database()?).await?;
    let (changes, line) = match action {
        MonsterAction::Import { file, .. } => {
            let game = systems::load(config.systems_dir.as_deref())?.game(Some(DND));
            let read =
                || anyhow::Ok(dicebot_import::monsters::read(&files::read(&file)?, &game, None)?);
            let all =
                read().with_context(|| format!("nothing was imported from {}", file.display()))?;
            let changes = saving::replacements(&store, &owner, all).await?;
            let line = view::summary(&changes);
            (changes, line)
        }
        MonsterAction::Rm { name, .. } => {
            let document = store.load::<Monster>(&owner, &Stats::key(&name)).await?;
            anyhow::ensure!(document.value.is_some(), "{owner} has no monster {name}");
            (vec![(document, None)], format!("Removed {name}."))
        }
        MonsterAction::Undo(_) => {
            let changes = store.load_undoing(&owner).await?;
            let line = view::undone(&changes).context("there is no change to undo")?;
            (changes, line)
        }
    };
    let saved = saving::replace(&store, &owner, changes).await;
    store.close().await;
    saved?;
    Ok(writeln!(io::stdout(), "{owner}: {line}")?)
}
