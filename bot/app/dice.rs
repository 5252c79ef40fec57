//! Where the bot's faces come from.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError};

use diceparser::{Error, Random, Roller};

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

/// The faces of one roll, which may take a second attempt on a larger budget. That attempt gets the
/// faces of the first before any new ones, or a roll that starts badly could be made to start over.
pub struct Throw {
    dice: Dice,
    faces: Vec<i64>,
}

impl Throw {
    pub fn new(dice: Dice) -> Self {
        Self { dice, faces: Vec::new() }
    }

    pub fn attempt<T>(&mut self, is_last: bool, roll: impl FnOnce(&mut dyn Roller) -> T) -> T {
        self.dice.with(|roller| match is_last {
            false => roll(&mut Noting { faces: &mut self.faces, roller }),
            true => roll(&mut Again { faces: self.faces.iter(), roller }),
        })
    }
}

struct Noting<'a> {
    faces: &'a mut Vec<i64>,
    roller: &'a mut dyn Roller,
}

impl Roller for Noting<'_> {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        self.roller.roll(low, high).inspect(|&face| self.faces.push(face))
    }
}

struct Again<'a> {
    faces: std::slice::Iter<'a, i64>,
    roller: &'a mut dyn Roller,
}

impl Roller for Again<'_> {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        self.faces.next().map_or_else(|| self.roller.roll(low, high), |&face| Ok(face))
    }
}
