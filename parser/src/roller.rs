//! Where faces come from.

use std::collections::VecDeque;

use dicebot_locales::text;
use rand::rngs::ChaCha12Rng;
use rand::{Rng, SeedableRng};

use crate::error::Error;
use crate::record::Draw;

/// A source of faces. The order of draws is part of the language, so a roll can be replayed.
pub trait Roller {
    /// One face from `low` to `high`, both included.
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error>;
}

/// Why a [`Roller`] gave no face.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "Each variant's sentence describes it.")]
pub enum RollerError {
    #[error("{}", text!("dice-the-die-has-no-faces"))]
    NoFaces,
    #[error("{}", text!("dice-face-not-on-die", face, low, high))]
    FaceNotOnDie { face: i64, low: i64, high: i64 },
    #[error("{}", text!("dice-out-of-faces"))]
    OutOfFaces,
    #[error("{}", text!("dice-too-many-rolls"))]
    TooManyRolls,
    #[error("{}", text!("dice-too-many-to-log", most = Draw::MOST))]
    TooManyToLog,
}

/// Fair dice from the ChaCha12 cryptographic generator, without modulo bias.
#[derive(Debug)]
pub struct Random(ChaCha12Rng);

impl Random {
    /// Seeds the generator from the operating system.
    pub fn new() -> Self {
        Self(rand::make_rng())
    }

    /// Seeds the generator from a number. The same seed gives the same faces on any machine.
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha12Rng::seed_from_u64(seed))
    }
}

impl Default for Random {
    fn default() -> Self {
        Self::new()
    }
}

impl Roller for Random {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        if low > high {
            return Err(RollerError::NoFaces.into());
        }
        Ok(low.wrapping_add_unsigned(up_to(high.abs_diff(low), || self.0.next_u64())))
    }
}

/// Draws a uniform number from 0 to `most` by Lemire's method: the high half of a random word times
/// the number of faces. We write this ourselves so that a seed's faces do not depend on a library's
/// version.
fn up_to(most: u64, mut word: impl FnMut() -> u64) -> u64 {
    let Some(faces) = most.checked_add(1) else { return word() };
    loop {
        let product = u128::from(word()) * u128::from(faces);
        // Rejecting 2^64 mod `faces` words leaves each face as many. The first test spares a division.
        let low = product as u64;
        if low >= faces || low >= faces.wrapping_neg() % faces {
            return (product >> 64) as u64;
        }
    }
}

/// A roller that returns given faces in order. Running out, or a face that the die does not have,
/// is an error.
#[derive(Debug, Clone)]
pub struct Scripted(VecDeque<i64>);

impl Scripted {
    /// Makes a roller that will return these faces.
    pub fn new(faces: impl IntoIterator<Item = i64>) -> Self {
        Self(faces.into_iter().collect())
    }
}

impl Roller for Scripted {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        match self.0.pop_front() {
            Some(face) if (low..=high).contains(&face) => Ok(face),
            Some(face) => Err(RollerError::FaceNotOnDie { face, low, high }.into()),
            None => Err(RollerError::OutOfFaces.into()),
        }
    }
}
