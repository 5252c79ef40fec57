//! What all commands share: the store, the game systems, the dice and the worker threads.

pub mod characters;
pub mod config;
mod dice;
pub mod guests;
pub mod monitor;
pub mod systems;
mod workers;

use std::sync::Arc;
use std::time::Duration;

pub use dice::{Dice, RequestDice};
use dicebot_locales::Language;
use dicebot_store::Store;
use diceparser::{Limits, Notation};
use systems::Systems;
pub use workers::{Busy, Workers};

use crate::config::{Config, Prefix, RollStyle};

pub struct App {
    pub store: Arc<Store>,
    /// A roll waits this long for the database, and is then answered without being saved.
    pub save_wait: Duration,
    /// The prefix, the style, the notation and the language apply where a community has not chosen its own.
    pub prefix: Prefix,
    pub style: RollStyle,
    pub notation: Notation,
    pub language: Option<Language>,
    pub limits: Limits,
    pub dice: Dice,
    pub systems: Systems,
    pub workers: Workers,
}

impl App {
    pub async fn open(config: &Config, dice: Dice) -> anyhow::Result<Arc<Self>> {
        let systems = systems::load(config.systems_dir.as_deref())?;
        let store = Store::open(&config.database()?).await?;
        tokio::spawn(Arc::clone(&store).maintain());
        Ok(Arc::new(Self {
            store,
            save_wait: config.save_wait.unwrap_or(Duration::from_millis(500)),
            prefix: config.prefix.clone(),
            style: config.style,
            notation: config.notation,
            language: config.language,
            limits: config.limits.resolve(),
            dice,
            systems,
            workers: Workers::new()?,
        }))
    }
}
