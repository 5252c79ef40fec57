//! Who sits in the second seat, and the calculator's strategies.

use serde::{Deserialize, Serialize};

use super::{Choice, Error, GOAL, Hint, Position};

const EASY_HOLD: u32 = 10;

/// Who plays [`Seat::Second`](super::Seat::Second). The default is MK with its own parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Opponent {
    /// The calculator, with the strategy of the original program.
    Mk(Mk),
    /// The calculator, holding as soon as the turn's sum reaches 10, whatever the scores.
    Easy,
    /// The calculator, playing the solved game.
    Perfect,
    /// Another person, who makes their own moves.
    Human,
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Mk(Mk::default())
    }
}

impl Opponent {
    /// What the calculator does in a position; `None` for a person.
    pub(super) fn choose(self, position: Position) -> Option<Choice> {
        let holds = match self {
            Self::Mk(mk) => mk.holds(position),
            Self::Easy => position.turn_sum >= EASY_HOLD,
            Self::Perfect => Hint::at(position).best == Choice::Hold,
            Self::Human => return None,
        };
        Some(if holds && position.turn_sum > 0 { Choice::Hold } else { Choice::Roll })
    }
}

/// The parameters of MK's strategy, Keep Pace and End Race. The defaults are 71 and 21.
///
/// MK always rolls once. If either banked score is at least `race`, it rolls until it wins or
/// busts. Otherwise it holds as soon as the turn's sum is at least
/// `hold + (the player's score − its own) / 8`, not rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedMk")]
pub struct Mk {
    race: u32,
    hold: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UncheckedMk {
    race: u32,
    hold: u32,
}

impl TryFrom<UncheckedMk> for Mk {
    type Error = Error;

    fn try_from(UncheckedMk { race, hold }: UncheckedMk) -> Result<Self, Error> {
        Self::new(race, hold)
    }
}

impl Default for Mk {
    fn default() -> Self {
        Self { race: 71, hold: 21 }
    }
}

impl Mk {
    /// Takes parameters from 0 to 100. A `race` of 100 turns the race off.
    pub fn new(race: u32, hold: u32) -> Result<Self, Error> {
        if race > GOAL {
            Err(Error::BadRace)
        } else if hold > GOAL {
            Err(Error::BadHold)
        } else {
            Ok(Self { race, hold })
        }
    }

    /// The banked score, of either player, from which MK never holds.
    pub fn race(self) -> u32 {
        self.race
    }

    /// The turn's sum at which MK holds when the scores are level.
    pub fn hold(self) -> u32 {
        self.hold
    }

    fn holds(self, at: Position) -> bool {
        let racing = at.score.max(at.other_score) >= self.race;
        // Both sides of the rule are multiplied by eight, to stay in whole numbers.
        !racing && 8 * at.turn_sum + at.score >= 8 * self.hold + at.other_score
    }
}
