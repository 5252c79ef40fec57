//! Why a check, an action or a move changed nothing.

use crate::sheet::ValueError;

#[derive(Debug, PartialEq)]
pub enum PlayError {
    Roll(diceparser::Error),
    /// This part of a roll cannot be added to the game's roll.
    NotATerm(String),
    /// A rule needs a stat that this creature lacks.
    Missing {
        whose: String,
        stat: String,
    },
    /// The counter has less than an action costs.
    TooLittle {
        stat: String,
        left: i64,
        cost: i64,
    },
    /// A condition of the target depends on which of these traits the attack has.
    NeedsTrait {
        condition: String,
        traits: Vec<String>,
    },
    /// The creature has this condition, which prevents attacks.
    CannotAct {
        whose: String,
        condition: String,
    },
    /// The pack refuses a move with this text.
    Refused(String),
    /// This move goes on from a roll that was not the last.
    NoLastRoll(String),
    /// The word after a check's `stat` may be the `ability` to use for it, or may start a note with the `rest`.
    AbilityOrNote {
        stat: String,
        ability: String,
        rest: String,
    },
    /// A move takes no such words.
    UnknownWords(String),
    /// A level was given to an action that uses no slot, or one below its own.
    NoSuchLevel,
    /// The game has no roll for attacks and saves.
    NoCombat,
    TooManyStrikes,
    TooManyConditions(String),
    /// The odds have too many results to be worked out.
    TooManyResults,
    Value(ValueError),
}

impl From<diceparser::Error> for PlayError {
    fn from(error: diceparser::Error) -> Self {
        Self::Roll(error)
    }
}
