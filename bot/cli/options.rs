//! The flags that several subcommands share.

use std::cell::LazyCell;
use std::path::PathBuf;

use anyhow::Context as _;
use clap::Args;
use dicebot_app::Dice;
use dicebot_app::config::Config;
use dicebot_app::systems::{self, Systems};
use dicebot_chat::identity::Id;
use dicebot_framework::Refusal;
use dicebot_store::Location;
use diceparser::{Command, Context, Error, Limits, Notation, Random, Scripted};

use crate::terminal;

#[derive(Args, Clone)]
pub struct Setup {
    /// The configuration file [default: dicebot.toml, if there is one]
    #[arg(long, value_name = "PATH", env = "DICEBOT_CONFIG")]
    config: Option<PathBuf>,
    /// The database, instead of the configured one: a file, or a postgres:// URL
    #[arg(long, value_name = "PATH")]
    db: Option<Location>,
}

impl Setup {
    pub fn load(self) -> anyhow::Result<Config> {
        let config = Config::load(self.config.as_deref())?;
        Ok(Config { database: self.db.or(config.database), ..config })
    }

    pub fn existing_database(self) -> anyhow::Result<Location> {
        self.load()?.database()?.existing()
    }
}

#[derive(Args)]
pub struct DiceOptions {
    /// Roll the same dice every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Use these faces, in order
    #[arg(
        long,
        value_name = "3,5,1",
        value_delimiter = ',',
        allow_hyphen_values = true,
        conflicts_with = "seed"
    )]
    faces: Option<Vec<i64>>,
}

impl DiceOptions {
    pub fn dice(self) -> Dice {
        match (self.faces, self.seed) {
            (Some(faces), _) => Dice::fixed(Scripted::new(faces)),
            (None, Some(seed)) => Dice::fixed(Random::seeded(seed)),
            (None, None) => Dice::Fair,
        }
    }
}

#[derive(Args)]
pub struct OwnerOptions {
    /// Whose, such as 'irc:irc.example.org:#dice'. `!conf show` gives a community's id
    #[arg(long, value_name = "ID", value_parser = owner)]
    owner: Option<Id>,
    /// A channel of `dicebot chat`, if there is no --owner
    #[arg(long, value_name = "NAME", default_value = terminal::DEFAULT_CHANNEL, conflicts_with = "owner")]
    channel: String,
    #[command(flatten)]
    pub setup: Setup,
}

pub fn owner(id: &str) -> Result<Id, &'static str> {
    match id.splitn(3, ':').collect::<Vec<_>>()[..] {
        ["discord", "server" | "group" | "user", _] | ["terminal", ..] => Ok(Id::new(id)),
        ["irc", _, _] => Ok(Id::new(id.to_ascii_lowercase())),
        _ => Err("an id looks like discord:server:123 or irc:irc.example.org:#dice"),
    }
}

impl OwnerOptions {
    pub fn owner(&self) -> Id {
        self.owner.clone().unwrap_or_else(|| terminal::channel_id(&self.channel))
    }
}

#[derive(Args)]
pub struct SystemOptions {
    /// Switch a game system on, for its ordinary words and short forms
    #[arg(long, value_name = "NAME")]
    system: Vec<String>,
    /// A configuration whose systems_dir has more game systems
    #[arg(long, value_name = "PATH")]
    config: Option<PathBuf>,
}

/// The game systems, which are read when first needed, as reading all packs takes longer than a
/// plain roll.
pub struct LazySystems {
    all: LazyCell<Systems, Box<dyn FnOnce() -> Systems>>,
    on: Vec<String>,
}

impl SystemOptions {
    pub fn load(self) -> anyhow::Result<LazySystems> {
        if self.system.is_empty() && self.config.is_none() {
            let built_in = || systems::load(None).expect("the built-in packs are tested");
            return Ok(LazySystems { all: LazyCell::new(Box::new(built_in)), on: Vec::new() });
        }
        let config = self.config.map(|path| Config::load(Some(&path))).transpose()?;
        let all = systems::load(config.and_then(|config| config.systems_dir).as_deref())?;
        let name = |typed: &String| {
            let found = all.find(typed).map(|(name, _)| name.clone());
            found.with_context(|| match all.nearest(typed) {
                Some(meant) => format!(
                    "there is no game system named {typed}; try --system {meant}, or see dicebot system list"
                ),
                None => format!("there is no game system named {typed}; see dicebot system list"),
            })
        };
        let on = self.system.iter().map(name).collect::<Result<_, _>>()?;
        Ok(LazySystems { all: LazyCell::new(Box::new(|| all)), on })
    }
}

impl LazySystems {
    pub fn added_to<'a>(&'a self, context: Context<'a>) -> Context<'a> {
        self.all.added_to(context, &self.on)
    }

    /// Explains why `text` failed, or names the game system that it needs.
    pub fn explain(&self, text: &str, notation: Notation, error: Error) -> Refusal {
        let context = self.added_to(Context::new().notation(notation));
        match self.all.needed_for(text, &context, Limits::default(), &self.on) {
            Some((name, system)) => {
                Refusal::system_is_off(text, &system.title, &format!("--system {name}"))
            }
            None => error.into(),
        }
    }

    pub fn parse(&self, context: Context<'_>, text: &str) -> Result<Command, Error> {
        let is_counted =
            text.split_once(' ').is_some_and(|(count, _)| count.parse::<u64>().is_ok());
        match context.parse(text) {
            Ok(plain) if self.on.is_empty() && plain.comment().is_empty() && !is_counted => {
                Ok(plain)
            }
            _ => self.added_to(context).parse(text),
        }
    }
}
