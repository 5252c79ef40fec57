//! The command line.

mod character;
mod chat;
mod doctor;
mod files;
mod host;
mod json;
mod log;
mod logging;
mod macros;
mod monster;
mod odds;
mod options;
mod roll;
mod serve;
mod system;
mod table;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    chat: chat::Options,
}

#[derive(Subcommand)]
enum Action {
    /// Play in the terminal, with no account (the default)
    Chat(chat::Options),
    /// Roll one command
    Roll(roll::Options),
    /// Work out the chances of one command
    Odds(odds::Options),
    /// Serve Discord, IRC or both
    Serve(serve::Options),
    /// Import or export macros
    #[command(subcommand)]
    Macro(macros::MacroAction),
    /// Import or export a random table
    #[command(subcommand)]
    Table(table::TableAction),
    /// Import monsters, for every community or for one
    Monster(monster::Options),
    /// Import a character for a player
    #[command(subcommand)]
    Char(character::CharacterAction),
    /// Check the file of a log of rolls; exit 1 if it was changed, and 3 if a result cannot be confirmed
    Verify(verify::Verify),
    /// List the channels' logs of rolls, or export one
    #[command(subcommand)]
    Log(log::LogAction),
    /// Check a game system's pack, or list the systems
    #[command(subcommand)]
    System(system::SystemAction),
    /// Copy the database, even while it is in use
    Backup(host::Backup),
    /// Move all data between a file and a PostgreSQL server, either way
    Copy(host::Copy),
    /// Write a starter configuration
    Init(host::Init),
    /// Try the Discord token, the gateway and each IRC network; exit 1 if something needs mending
    Doctor(doctor::Options),
    /// Ask a running bot about its connections; exit 1 unless all are up
    Health(host::Health),
    /// Print a shell's completion script
    Completions(host::Completions),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self.action.unwrap_or(Action::Chat(self.chat)) {
            Action::Roll(options) => return roll::run(options),
            Action::Odds(options) => return odds::run(options),
            Action::Chat(options) => chat::run(options)?,
            Action::Serve(options) => return runtime()?.block_on(serve::run(options)),
            Action::Macro(action) => runtime()?.block_on(action.run())?,
            Action::Table(action) => runtime()?.block_on(action.run())?,
            Action::Monster(options) => runtime()?.block_on(monster::run(options))?,
            Action::Char(action) => runtime()?.block_on(action.run())?,
            Action::Verify(verify) => return verify.run(),
            Action::Log(action) => runtime()?.block_on(action.run())?,
            Action::System(action) => return action.run(),
            Action::Backup(backup) => runtime()?.block_on(backup.run())?,
            Action::Copy(copy) => runtime()?.block_on(copy.run())?,
            Action::Init(init) => init.run()?,
            Action::Doctor(options) => return runtime()?.block_on(doctor::run(options)),
            Action::Health(health) => return runtime()?.block_on(health.run()),
            Action::Completions(completions) => completions.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    // The deepest nesting that a host may allow needs more stack than the default.
    tokio::runtime::Builder::new_multi_thread().enable_all().thread_stack_size(16 << 20).build()
}
