//! The rules: whose turn it is and what a move does.

use serde::{Deserialize, Serialize};

use super::stored::SavedGame;
use super::{Choice, Ending, Error, Hint, Mk, Opponent, Review, Seat, Seed, Turn};

/// What a person can do in their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Roll once.
    Roll,
    /// Play out the turn: roll until its sum is at least this, then hold.
    RollTo(u32),
    /// Bank the turn's sum.
    Hold,
}

/// What came of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The faces that this move rolled.
    pub rolled: Vec<u8>,
    /// The mover's whole turn after the move.
    pub turn: Turn,
    /// The calculator's whole turn, if the move handed it the die.
    pub answer: Option<Turn>,
}

/// A game of Pig. Between moves it is a person's turn, or the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedGame", into = "SavedGame")]
pub struct Game {
    opponent: Opponent,
    seed: Option<Seed>,
    generator: Option<Seed>,
    pub(super) hinted: bool,
    earlier: Vec<Turn>,
    turn: Turn,
}

impl Game {
    /// Starts a game that is played with the die handed to [`play`](Self::play).
    pub fn new(opponent: Opponent) -> Self {
        Self::start(opponent, None)
    }

    /// Starts a practice game that is played with the calculator's own dice.
    pub fn seeded(opponent: Opponent, seed: Seed) -> Self {
        Self::start(opponent, Some(seed))
    }

    pub(super) fn start(opponent: Opponent, seed: Option<Seed>) -> Self {
        Self {
            opponent,
            seed,
            generator: seed,
            hinted: false,
            earlier: Vec::new(),
            turn: Turn::first(),
        }
    }

    /// Makes a move and, if that ends the turn, plays the calculator's.
    ///
    /// `die` gives a face from 1 to 6, or `None` if it has run out; a seeded game never calls it.
    /// After any error, even one in the calculator's turn, the game is as it was.
    pub fn play(
        &mut self,
        seat: Seat,
        action: Move,
        mut die: impl FnMut() -> Option<u8>,
    ) -> Result<Played, Error> {
        self.check_turn(seat)?;
        let mut game = self.clone();
        game.make(action, &mut die)?;
        let turn = game.turn.clone();
        let rolled = turn.rolls()[self.turn.rolls().len()..].to_vec();
        game.pass_die();
        let answer = game.answer(&mut die)?;
        *self = game;
        Ok(Played { rolled, turn, answer })
    }

    /// Gives the best choice for the seat to move, and makes the game a practice game.
    pub fn hint(&mut self, seat: Seat) -> Result<Hint, Error> {
        self.check_turn(seat)?;
        self.hinted = true;
        Ok(Hint::at(self.turn.position()))
    }

    /// Measures a seat's decisions so far against perfect play.
    pub fn review(&self, seat: Seat) -> Review {
        let turns = self.turns().filter(|turn| turn.seat() == seat);
        Review::of(turns.flat_map(Turn::decisions))
    }

    /// Who plays the second seat.
    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// The seed that the game started from, if it has one.
    pub fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// The turn in progress, which says who is to move and what is at stake, or the winning turn.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// What a seat has banked. The winner's score includes the winning turn.
    pub fn score(&self, seat: Seat) -> u32 {
        if self.winner() == Some(seat) {
            self.turn.total()
        } else if self.turn.seat() == seat {
            self.turn.position().score
        } else {
            self.turn.position().other_score
        }
    }

    /// Who has won, once the game is over.
    pub fn winner(&self) -> Option<Seat> {
        (self.turn.ending() == Some(Ending::Won)).then_some(self.turn.seat())
    }

    /// The number of rolls and holds so far. It is 0 until the first roll and grows with every
    /// move, so it tells whether a move was meant for an earlier state of the game.
    pub fn progress(&self) -> usize {
        let holds = |turn: &Turn| usize::from(turn.ending() == Some(Ending::Held));
        self.turns().map(|turn| turn.rolls().len() + holds(turn)).sum()
    }

    /// Whether the result should go unranked: the game is seeded or hinted, or MK's parameters
    /// are changed.
    pub fn is_practice(&self) -> bool {
        let changed = matches!(self.opponent, Opponent::Mk(mk) if mk != Mk::default());
        self.seed.is_some() || self.hinted || changed
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.earlier.iter().chain([&self.turn])
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Error> {
        if self.winner().is_some() {
            Err(Error::GameOver)
        } else if seat != self.turn.seat() {
            Err(Error::NotYourTurn)
        } else {
            Ok(())
        }
    }

    /// Applies a move to the turn in progress, which must not have ended.
    pub(super) fn make(
        &mut self,
        action: Move,
        die: &mut impl FnMut() -> Option<u8>,
    ) -> Result<(), Error> {
        let sum = self.turn.sum();
        match action {
            Move::Roll => self.roll(die)?,
            Move::Hold if sum == 0 => return Err(Error::NothingToHold),
            Move::Hold => self.turn.hold(),
            Move::RollTo(target) if target <= sum => return Err(Error::TargetReached(sum)),
            Move::RollTo(target) => self.finish_turn(die, |turn| turn.sum() >= target)?,
        }
        Ok(())
    }

    fn roll(&mut self, die: &mut impl FnMut() -> Option<u8>) -> Result<(), Error> {
        let face = match &mut self.generator {
            Some(generator) => generator.roll(),
            None => die().ok_or(Error::OutOfDice)?,
        };
        if !(1..=6).contains(&face) {
            return Err(Error::BadFace(face));
        }
        self.turn.roll(face);
        Ok(())
    }

    fn finish_turn(
        &mut self,
        die: &mut impl FnMut() -> Option<u8>,
        holds: impl Fn(&Turn) -> bool,
    ) -> Result<(), Error> {
        while self.turn.ending().is_none() {
            if holds(&self.turn) {
                self.turn.hold();
            } else {
                self.roll(die)?;
            }
        }
        Ok(())
    }

    /// Plays the calculator's turn, if it has the die.
    fn answer(&mut self, die: &mut impl FnMut() -> Option<u8>) -> Result<Option<Turn>, Error> {
        if !self.turn.is_by_calculator() {
            return Ok(None);
        }
        let opponent = self.opponent;
        self.finish_turn(die, |turn| opponent.choose(turn.position()) == Some(Choice::Hold))?;
        let answer = self.turn.clone();
        self.pass_die();
        Ok(Some(answer))
    }

    /// Starts the other seat's turn, if this one has ended and the game has not.
    pub(super) fn pass_die(&mut self) {
        if matches!(self.turn.ending(), Some(Ending::Held | Ending::Pig)) {
            let next = self.turn.next(self.opponent != Opponent::Human);
            self.earlier.push(std::mem::replace(&mut self.turn, next));
        }
    }
}
