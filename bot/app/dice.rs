//! Where the bot's faces come from.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dicebot_tabletop::dice_log::{Drawing, Purpose};
use diceparser::{Command, Error, Random, Record, Roll, Roller};

#[derive(Clone, Default)]
pub enum Dice {
    /// Each thread has its own generator, which the operating system seeds.
    #[default]
    Fair,
    /// The faces come from `--seed` or `--faces`.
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
            Self::Fixed(roller) => roll(&mut *lock(roller)),
        }
    }
}

/// The dice that one request rolls. A request that runs out of its work budget is tried again on a
/// larger one. The second attempt gets the faces of the first before any new ones, so that nobody
/// can make a roll that starts badly start over.
pub enum RequestDice {
    Unlogged {
        dice: Dice,
        /// The faces that the first attempt drew.
        faces: Vec<i64>,
        /// During the second attempt, the faces of the first that have not been used again yet.
        again: Option<std::vec::IntoIter<i64>>,
        has_drawn: bool,
    },
    /// The channel has an open log, so the faces are derived from the log's secret.
    Logged(Arc<Mutex<Drawing>>),
}

impl RequestDice {
    pub fn new(dice: Dice) -> Self {
        Self::Unlogged { dice, faces: Vec::new(), again: None, has_drawn: false }
    }

    pub fn start_attempt(&mut self, is_last: bool) {
        match self {
            Self::Unlogged { faces, again, .. } => {
                *again = is_last.then(|| std::mem::take(faces).into_iter());
            }
            Self::Logged(drawing) => lock(drawing).start_attempt(),
        }
    }

    pub fn roll(&mut self, command: &Command) -> Result<Roll, Error> {
        self.draw(Purpose::Roll, |roller| command.roll(roller))
    }

    /// Rolls where no result is better than another, as on a table. A log does not count it as luck.
    pub fn pick(&mut self, command: &Command) -> Result<Roll, Error> {
        self.draw(Purpose::Pick, |roller| command.roll(roller))
    }

    /// Makes a roll that keeps some faces of `earlier` and asks the roller for the others.
    pub fn reroll(
        &mut self,
        earlier: &Record,
        roll: impl FnMut(&mut dyn Roller) -> Result<Roll, Error>,
    ) -> Result<Roll, Error> {
        self.draw(Purpose::Reroll(earlier), roll)
    }

    /// Tells the log an outcome that the numbers do not show, such as a table's row.
    pub fn describe(&mut self, text: &str) {
        if let Self::Logged(drawing) = self {
            lock(drawing).describe(text);
        }
    }

    pub fn has_drawn(&self) -> bool {
        match self {
            Self::Unlogged { has_drawn, .. } => *has_drawn,
            Self::Logged(drawing) => lock(drawing).has_drawn(),
        }
    }

    fn draw(
        &mut self,
        purpose: Purpose<'_>,
        mut roll: impl FnMut(&mut dyn Roller) -> Result<Roll, Error>,
    ) -> Result<Roll, Error> {
        match self {
            Self::Unlogged { dice, faces, again, has_drawn } => {
                let rolled = dice.with(|roller| match again {
                    None => roll(&mut Recording { faces, roller }),
                    Some(faces) => roll(&mut Replaying { faces, roller }),
                });
                rolled.inspect(|roll| *has_drawn |= roll.faces_used() > 0)
            }
            Self::Logged(drawing) => lock(drawing).draw(purpose, roll),
        }
    }
}

fn lock<T: ?Sized>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Recording<'a> {
    faces: &'a mut Vec<i64>,
    roller: &'a mut dyn Roller,
}

impl Roller for Recording<'_> {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        self.roller.roll(low, high).inspect(|&face| self.faces.push(face))
    }
}

struct Replaying<'a> {
    faces: &'a mut std::vec::IntoIter<i64>,
    roller: &'a mut dyn Roller,
}

impl Roller for Replaying<'_> {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        self.faces.next().map_or_else(|| self.roller.roll(low, high), Ok)
    }
}
