//! Turns and rounds.

use diceparser::Roller;

use super::deal::Deal;
use super::error::Error;
use super::state::Fight;

/// What happened as the turn passed on.
#[derive(Debug, PartialEq)]
pub struct TurnEnded {
    /// The name of the combatant whose turn ended, if any of their conditions ended too, and those.
    pub ended_conditions: Option<(String, Vec<String>)>,
    pub deal: Option<Deal>,
}

impl Fight {
    /// Ends the current turn, or starts the first round.
    pub fn next_turn(&mut self, roller: &mut dyn Roller) -> Result<TurnEnded, Error> {
        if self.combatants.is_empty() {
            return Err(Error::Empty);
        }
        let ended = self.current().map(|at| (self[at].name.clone(), self.ending_conditions(at)));
        self.advance();
        let ended_conditions = ended.filter(|(_, conditions)| !conditions.is_empty());
        Ok(TurnEnded { ended_conditions, deal: self.deal(roller)? })
    }

    /// From the first turn of all, the fight goes back to before its start.
    pub fn previous_turn(&mut self) -> Result<(), Error> {
        let before = match self.current().ok_or(Error::NotStarted)? {
            0 if self.has_cards() => return Err(Error::RoundIsDealt),
            0 => {
                self.progress.round = self.round().saturating_sub(1);
                self.combatants.len() - 1
            }
            at => at - 1,
        };
        self.progress.turn = (self.round() > 0).then_some(self[before].id);
        Ok(())
    }

    pub fn end(&mut self) {
        self.progress.is_over = true;
    }

    pub(super) fn advance(&mut self) {
        let next = self.current().map(|at| at + 1).filter(|&at| at < self.combatants.len());
        if next.is_none() && !self.combatants.is_empty() {
            self.progress.round += 1;
        }
        self.progress.turn = self.combatants.get(next.unwrap_or(0)).map(|next| next.id);
    }

    /// The round in which the next turn of the combatant at this place starts.
    pub(super) fn next_round_of(&self, at: usize) -> u32 {
        self.round() + u32::from(self.current().is_none_or(|current| at <= current))
    }
}
