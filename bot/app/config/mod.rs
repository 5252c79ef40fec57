//! The configuration file. `config/dicebot.example.toml` explains every key.

mod discord;
mod irc;
mod values;

use dicebot_locales::Language;
use dicebot_store::Location;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use dicebot_chat::text_file;
use diceparser::{Limits, Notation};
pub use discord::{Discord, ShardRange, Shards};
pub use irc::{Channel, Irc, Nickname, Sasl};
use serde::Deserialize;
use values::Nesting;
pub use values::{InvalidPrefix, Prefix};

pub const DEFAULT_FILE: &str = "dicebot.toml";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub prefix: Prefix,
    pub style: RollStyle,
    pub notation: Notation,
    #[serde(deserialize_with = "values::language")]
    pub language: Option<Language>,
    pub database: Option<Location>,
    pub systems_dir: Option<PathBuf>,
    pub log_format: LogFormat,
    pub limits: DiceLimits,
    pub rate_limit: RateLimit,
    pub monitor: Option<Monitor>,
    pub discord: Option<Discord>,
    pub irc: Vec<Irc>,
    /// How long a roll waits for the database. Only the environment sets this.
    #[serde(skip)]
    pub save_wait: Option<Duration>,
}

/// How a roll is shown.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum RollStyle {
    #[value(help = "16 details[11]")]
    Classic,
    #[value(help = "16 = 1d20 (11) + 5")]
    #[default]
    Working,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DiceLimits {
    typed_chars: Option<NonZeroUsize>,
    expanded_bytes: Option<NonZeroUsize>,
    nesting: Option<Nesting>,
    faces: Option<NonZeroU32>,
    repeats: Option<NonZeroU32>,
    text_bytes: Option<NonZeroUsize>,
    work: Option<NonZeroU32>,
}

/// How many commands are allowed in a minute. 0 turns a limit off.
#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RateLimit {
    pub person: u32,
    pub channel: u32,
}

/// The endpoint for health and metrics.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Monitor {
    pub listen: SocketAddr,
}

impl RateLimit {
    pub const NONE: Self = Self { person: 0, channel: 0 };
}

impl Default for RateLimit {
    fn default() -> Self {
        Self { person: 180, channel: 600 }
    }
}

impl Default for Monitor {
    fn default() -> Self {
        Self { listen: (Ipv4Addr::LOCALHOST, 9620).into() }
    }
}

impl Config {
    /// Reads `path`, else `DICEBOT_SETTINGS`, else `dicebot.toml` if there is one, and then the environment.
    pub fn load(path: Option<&Path>) -> anyhow::Result<Self> {
        let default = Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists());
        let mut config = match (path, variable("DICEBOT_SETTINGS"), default) {
            (Some(path), ..) | (None, None, Some(path)) => {
                let folder = path.parent().unwrap_or(Path::new(""));
                Self::parse(&text_file::read(path)?, folder)
                    .with_context(|| path.display().to_string())?
            }
            (None, Some(text), _) => {
                Self::parse(&text, Path::new("")).context("DICEBOT_SETTINGS")?
            }
            (None, None, None) => Self::default(),
        };
        if let Some(token) = variable("DISCORD_TOKEN") {
            config.discord.get_or_insert_default().token = token
                .trim()
                .to_owned()
                .try_into()
                .map_err(anyhow::Error::msg)
                .context("DISCORD_TOKEN")?;
        }
        config.database = config.database.or(variable("DICEBOT_DATABASE").map(Location::from));
        if let Some(wait) = variable("DICEBOT_SAVE_WAIT_MS") {
            let wait = wait.trim().parse::<NonZeroU32>().ok();
            let wait = wait.context("DICEBOT_SAVE_WAIT_MS: expected milliseconds, such as 500")?;
            config.save_wait = Some(Duration::from_millis(wait.get().into()));
        }
        if let (None, Some(address)) = (&config.monitor, variable("DICEBOT_MONITOR")) {
            let listen = address.trim().parse().ok();
            let listen =
                listen.context("DICEBOT_MONITOR: expected an address such as 127.0.0.1:9620")?;
            config.monitor = Some(Monitor { listen });
        }
        Ok(config)
    }

    /// Parses a configuration. Relative paths in it start at `folder`.
    fn parse(text: &str, folder: &Path) -> anyhow::Result<Self> {
        let mut config: Self = text_file::parse_toml(text)?;
        let certificates = config.irc.iter_mut().map(|network| &mut network.ca_file);
        if let Some(Location::File(path)) = &mut config.database {
            *path = folder.join(&path);
        }
        for path in [&mut config.systems_dir]
            .into_iter()
            .chain(config.discord.as_mut().map(|discord| &mut discord.ca_file))
            .chain(certificates)
            .flatten()
        {
            *path = folder.join(&path);
        }
        // One host may carry several networks, as a bouncer does. Their ports tell them apart.
        let names: Vec<String> = config.irc.iter().map(Irc::name).collect();
        for (index, network) in config.irc.iter_mut().enumerate() {
            if network.name.is_none() && names[..index].contains(&names[index]) {
                network.name = format!("{}/{}", names[index], network.port()).try_into().ok();
            }
        }
        Ok(config)
    }

    /// Checks what `serve` needs beyond well-formed keys.
    pub fn check_services(&self) -> anyhow::Result<()> {
        if self.discord.is_none() && self.irc.is_empty() {
            bail!(
                "nothing to serve: set DISCORD_TOKEN, or add a [discord] or [[irc]] table to {DEFAULT_FILE}, which `dicebot init` writes"
            );
        }
        if self.discord.as_ref().is_some_and(|discord| discord.token.reveal().is_empty()) {
            bail!(
                "key discord.token is missing: set it, or the DISCORD_TOKEN environment variable"
            );
        }
        self.database.as_ref().map(Location::check).transpose()?;
        self.discord.as_ref().map(Discord::authorities).transpose()?;
        for (index, network) in self.irc.iter().enumerate() {
            if let Some(path) = &network.ca_file {
                std::fs::read(path).with_context(|| {
                    format!("key irc[{index}].ca_file: cannot read {}", path.display())
                })?;
            }
            if self.irc[..index].iter().any(|earlier| earlier.name() == network.name()) {
                bail!(
                    "key irc[{index}].name: two networks are called {}; give each its own name",
                    network.name()
                );
            }
        }
        Ok(())
    }

    /// The configured database, or a file in the platform's folder for application data.
    pub fn database(&self) -> anyhow::Result<Location> {
        let conventional = || {
            directories::ProjectDirs::from("", "", "dicebot")
                .map(|dirs| Location::File(dirs.data_dir().join("dicebot.db")))
        };
        self.database
            .clone()
            .or_else(conventional)
            .context("there is no home folder for the database; set DICEBOT_DATABASE")
    }
}

impl DiceLimits {
    pub fn resolve(&self) -> Limits {
        let mut limits = Limits::default();
        let count = |limit: Option<NonZeroU32>, default| {
            limit.map_or(default, |limit| limit.get() as usize)
        };
        limits.typed_chars = self.typed_chars.map_or(limits.typed_chars, NonZeroUsize::get);
        limits.expanded_bytes =
            self.expanded_bytes.map_or(limits.expanded_bytes, NonZeroUsize::get);
        limits.nesting = self.nesting.map_or(limits.nesting, Nesting::get);
        limits.faces = count(self.faces, limits.faces);
        limits.repeats = count(self.repeats, limits.repeats);
        limits.text_bytes = self.text_bytes.map_or(limits.text_bytes, NonZeroUsize::get);
        limits.work = count(self.work, limits.work);
        limits
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.trim().is_empty())
}
