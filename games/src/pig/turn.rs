//! One turn, and how the calculator shows it.

use super::GOAL;

const PIG: u8 = 1;
const OVERFLOW_SIGN: &str = "ЕГГ0Г";

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The person who starts.
    First,
    /// The [`Opponent`](super::Opponent) of the person who starts.
    Second,
}

impl Seat {
    /// The seat across the table.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// What a player decides between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Risk the turn's sum on another roll.
    Roll,
    /// Bank the turn's sum.
    Hold,
}

/// The game as the player to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// What that player has banked.
    pub score: u32,
    /// What the other player has banked.
    pub other_score: u32,
    /// What is at stake.
    pub turn_sum: u32,
}

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The sum was banked.
    Held,
    /// A 1 burnt the sum.
    Pig,
    /// The total reached [`GOAL`].
    Won,
}

/// One player's turn, finished or in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    seat: Seat,
    by_calculator: bool,
    score: u32,
    other_score: u32,
    rolls: Vec<u8>,
    ending: Option<Ending>,
}

impl Turn {
    pub(super) fn first() -> Self {
        Self {
            seat: Seat::First,
            by_calculator: false,
            score: 0,
            other_score: 0,
            rolls: Vec::new(),
            ending: None,
        }
    }

    pub(super) fn next(&self, against_calculator: bool) -> Self {
        Self {
            seat: self.seat.other(),
            by_calculator: against_calculator && self.seat == Seat::First,
            score: self.other_score,
            other_score: self.total(),
            ..Self::first()
        }
    }

    pub(super) fn roll(&mut self, face: u8) {
        self.rolls.push(face);
        if face == PIG {
            self.ending = Some(Ending::Pig);
        } else if self.total() >= GOAL {
            self.ending = Some(Ending::Won);
        }
    }

    pub(super) fn hold(&mut self) {
        self.ending = Some(Ending::Held);
    }

    pub(super) fn is_by_calculator(&self) -> bool {
        self.by_calculator
    }

    pub(super) fn position(&self) -> Position {
        self.position_after(self.rolls.len())
    }

    fn position_after(&self, rolls: usize) -> Position {
        Position {
            score: self.score,
            other_score: self.other_score,
            turn_sum: self.rolls[..rolls].iter().copied().map(u32::from).sum(),
        }
    }

    /// The choices made. The first roll is forced, so it is not among them.
    pub(super) fn decisions(&self) -> impl Iterator<Item = (Position, Choice)> {
        let held = self.ending == Some(Ending::Held);
        (1..self.rolls.len())
            .map(|rolls| (self.position_after(rolls), Choice::Roll))
            .chain(held.then(|| (self.position(), Choice::Hold)))
    }

    /// Whose turn this is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Every face rolled in the turn, in order.
    pub fn rolls(&self) -> &[u8] {
        &self.rolls
    }

    /// How the turn ended, unless it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The turn's sum, which is 0 after the pig.
    pub fn sum(&self) -> u32 {
        match self.ending {
            Some(Ending::Pig) => 0,
            _ => self.position().turn_sum,
        }
    }

    /// The sum that the pig burnt, or 0.
    pub fn burnt(&self) -> u32 {
        match self.ending {
            Some(Ending::Pig) => self.position_after(self.rolls.len() - 1).turn_sum,
            _ => 0,
        }
    }

    /// The player's score with the turn's sum.
    pub fn total(&self) -> u32 {
        self.score + self.sum()
    }

    /// What the calculator shows: nothing before the first roll, then one line, and for the
    /// winning turn its overflow sign `ЕГГ0Г` before that line.
    ///
    /// `5.-15-042-03` is the last die, the turn's sum, the total and the number of rolls. The
    /// total's trailing zeros are blank, and the calculator's own turn has a leading minus.
    pub fn display(&self) -> Vec<String> {
        let Some(face) = self.rolls.last() else {
            return Vec::new();
        };
        let sign = if self.by_calculator { "-" } else { "" };
        let total = format!("{:03}", self.total());
        let total = total.trim_end_matches('0');
        let (sum, rolls) = (self.sum(), self.rolls.len());
        let line = format!("{sign}{face}.-{sum:02}-{total:<3}-{rolls:02}");
        match self.ending {
            Some(Ending::Won) => vec![OVERFLOW_SIGN.to_owned(), line],
            _ => vec![line],
        }
    }
}
