//! Turns and rounds.

use diceparser::Roller;

use super::deal::Deal;
use super::error::Error;
use super::state::{Fight, Order, Progress, Step};

impl Fight {
    /// Ends the current turn, or starts the first round. Says how a new round's cards were dealt.
    pub fn next_turn(&mut self, roller: &mut dyn Roller) -> Result<Option<Deal>, Error> {
        if self.combatants.is_empty() {
            return Err(Error::Empty);
        }
        self.advance();
        self.resume_attack_counts(Step::PreviousTurn);
        self.deal(roller)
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
        self.reset_attack_counts();
        self.resume_attack_counts(Step::NextTurn);
        Ok(())
    }

    /// Gives everyone the count of attacks that they had in the turn which is now under way, if that
    /// turn was last left by a `step` of this kind.
    fn resume_attack_counts(&mut self, step: Step) {
        let Progress { round, turn, .. } = self.progress;
        let leaving = self
            .undo
            .iter()
            .rfind(|undo| (undo.progress.round, undo.progress.turn) == (round, turn));
        for (id, count) in
            leaving.iter().filter(|undo| undo.step == step).flat_map(|undo| &undo.attacks)
        {
            if let Some(combatant) = self.combatants.iter_mut().find(|each| each.id == *id) {
                combatant.attacks = *count;
            }
        }
    }

    fn reset_attack_counts(&mut self) {
        self.combatants.iter_mut().for_each(|combatant| combatant.attacks = 0);
    }

    /// Whether the combatant at this place has yet to roll in this round for what recharges. From now on they have.
    pub fn recharge_once(&mut self, at: usize) -> bool {
        let round = self.round();
        std::mem::replace(&mut self.combatants[at].last_recharge_round, round) != round
    }

    /// Notes that the turn of the combatant at this place ends. Gives `false` if it has ended before, as after going back.
    pub fn end_turn_once(&mut self, at: usize) -> bool {
        let (round, combatant) = (self.round(), &mut self.combatants[at]);
        let is_first = combatant.last_ended_round < round;
        combatant.last_ended_round = combatant.last_ended_round.max(round);
        is_first
    }

    /// Moves the combatant who is up to just behind the one at the place `after`, for this round and the
    /// later ones. The turn goes to whoever was next.
    pub fn delay(&mut self, after: usize) -> Result<(), Error> {
        let at = self.current().ok_or(Error::NotStarted)?;
        if self.has_cards() {
            return Err(Error::HasCardsAlready);
        } else if after <= at || after >= self.combatants.len() {
            return Err(Error::NobodyLater);
        }
        let (leader, places) = self[after].behind.unwrap_or((self[after].id, 0));
        for (_, behind) in self
            .combatants
            .iter_mut()
            .filter_map(|each| each.behind.as_mut())
            .filter(|(id, behind)| *id == leader && *behind > places)
        {
            *behind += 1;
        }
        let (initiative, modifier, next) =
            (self[after].initiative, self[after].modifier, self[at + 1].id);
        let delayer = &mut self.combatants[at];
        (delayer.initiative, delayer.modifier, delayer.behind) =
            (initiative, modifier, Some((leader, places + 1)));
        self.progress.turn = Some(next);
        self.reset_attack_counts();
        self.sort();
        Ok(())
    }

    pub fn order(&self) -> Order {
        self.progress.order
    }

    /// Changes how the fight is ordered. Whoever is up stays so.
    pub fn set_order(&mut self, order: Order) {
        self.progress.order = order;
        self.sort();
    }

    /// Starts the round over with new initiatives, each for the combatant at its place.
    pub fn reorder(&mut self, initiatives: &[(usize, diceparser::Number)]) {
        for &(at, initiative) in initiatives {
            (self.combatants[at].initiative, self.combatants[at].behind) = (initiative, None);
        }
        self.sort();
        self.progress.turn = self.combatants.first().map(|first| first.id);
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
        self.reset_attack_counts();
    }

    /// The round in which the next turn of the combatant at this place starts.
    pub(super) fn next_round_of(&self, at: usize) -> u32 {
        self.round() + u32::from(self.current().is_none_or(|current| at <= current))
    }
}
