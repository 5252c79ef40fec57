//! `dicebot log`, with which a host fetches a log's file.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Subcommand;
use dicebot_chat::reply::Span;
use dicebot_locales::text;
use dicebot_store::Store;

use super::files;
use super::options::Setup;

#[derive(Subcommand)]
pub enum LogAction {
    /// Show each log's name and channel, the latest first
    List {
        #[command(flatten)]
        setup: Setup,
    },
    /// Write a log that has ended
    Export {
        /// The log's name as `!log end` gave it, or its commitment
        name: String,
        /// The file [default: standard output]
        file: Option<PathBuf>,
        #[command(flatten)]
        setup: Setup,
    },
}

impl LogAction {
    pub async fn run(self) -> anyhow::Result<()> {
        let (Self::List { setup } | Self::Export { setup, .. }) = &self;
        let store = Store::open(&setup.clone().existing_database()?).await?;
        let outcome = match self {
            Self::List { .. } => list(&store).await,
            Self::Export { name, file, .. } => export(&store, &name, file).await,
        };
        store.close().await;
        outcome
    }
}

async fn list(store: &Store) -> anyhow::Result<()> {
    for log in store.logs().await? {
        let state = if log.is_open { "open" } else { "ended" };
        let (channel, rolls) = (
            Span::plain(log.channel.as_str()),
            text!("log-count-of-rolls", count = log.chain.rolls()),
        );
        writeln!(io::stdout(), "{} {} {state}, {rolls}", log.name, channel.text())?;
    }
    Ok(())
}

async fn export(store: &Store, name: &str, file: Option<PathBuf>) -> anyhow::Result<()> {
    let log = store.logs().await?.into_iter().find(|log| {
        log.name.eq_ignore_ascii_case(name)
            || log.chain.commitment().to_string().eq_ignore_ascii_case(name)
    });
    let log = log.with_context(|| format!("there is no log {name}; see `dicebot log list`"))?;
    ensure!(!log.is_open, "log {name} is still open; end it in its channel with `!log end`");
    files::write(file, &store.log_text(&log).await?)
}
