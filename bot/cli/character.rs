//! `dicebot char import`, for a player who cannot send files, as on IRC.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Subcommand;
use dicebot_app::{App, Dice};
use dicebot_chat::identity::Id;
use dicebot_chat::reply::plain;
use dicebot_features::COMMANDS;
use dicebot_framework::{Call, SPELLED_OUT};

use super::options::{Setup, owner};
use crate::terminal::{self, Terminal};

#[derive(Subcommand)]
pub enum CharacterAction {
    /// Import a character for a player, as their own `!char import` would
    Import {
        /// A PDF, JSON, a spreadsheet or a text
        file: PathBuf,
        /// The player. `!char import` without a file tells them their id
        #[arg(long, value_name = "ID", value_parser = owner)]
        owner: Id,
        /// The character's name [default: the file's]
        #[arg(long)]
        name: Option<String>,
        #[command(flatten)]
        setup: Setup,
    },
}

impl CharacterAction {
    pub async fn run(self) -> anyhow::Result<()> {
        let Self::Import { file, owner, name, setup } = self;
        let app = App::open(&setup.load()?, Dice::Fair).await?;
        let text = format!("{SPELLED_OUT} char import {}", name.unwrap_or_default());
        let terminal = Arc::new(
            Terminal::new("host", terminal::DEFAULT_CHANNEL, true, true).attaching(Some(file)),
        );
        let mut request = terminal.request(&text);
        (request.channel, request.community, request.person.id) =
            (owner.direct_messages(), owner.direct_messages(), owner.clone());
        let mut call = Call::new(&app, &COMMANDS, &request).await;
        call.load_person().await;
        let outcome = dicebot_framework::answer(&call, text.trim_end()).await.outcome;
        app.store.close().await;
        let reply = outcome.map_err(|refusal| {
            anyhow::anyhow!(plain::text(&refusal.into_reply().whole()).replacen("⚠ ", "", 1))
        })?;
        Ok(writeln!(io::stdout(), "{owner}: {}", plain::text(&reply.whole()))?)
    }
}
