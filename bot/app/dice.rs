//! Where the bot's faces come from.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError};

use diceparser::{Random, Roller};

#[derive(Clone, Default)]
pub enum Dice {
    /// One generator a thread, each seeded by the operating system.
    #[default]
    Fair,
    /// Seeded or scripted.
    Fixed(Arc<Mutex<dyn Roller + Send>>),
}

impl Dice {
    pub fn fixed(roller: impl Roller + Send + 'static) -> Self {
        Self::Fixed(Arc::new(Mutex::new(roller)))
    }

    pub fn with<T>(&self, roll: impl FnOnce(&mut dyn Roller) -> T) -> T {
        thread_local!(static FAIR: RefCell<Random> = RefCell::default());
        match self {
            Self::Fair => FAIR.with_borrow_mut(|random| roll(random)),
            Self::Fixed(roller) => {
                roll(&mut *roller.lock().unwrap_or_else(PoisonError::into_inner))
            }
        }
    }
}
