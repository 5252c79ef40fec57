//! What affects a combatant, and for how many of their turns.

use diceparser::{Number, Stats};

use super::combatant::{Condition, Duration};
use super::error::Error;
use super::state::Fight;

pub const MOST_CONDITIONS: usize = 20;
pub const MOST_ROUNDS: i64 = 10_000;

impl Fight {
    /// The names of a combatant's conditions, each with the rounds that it has left.
    pub fn conditions_of(&self, at: usize) -> impl Iterator<Item = (&str, Option<u32>)> {
        self.holding(at).map(|(condition, left)| (&*condition.name, left))
    }

    /// Conditions that have run out stay stored for a while, so that going back a turn revives them.
    fn holding(&self, at: usize) -> impl Iterator<Item = (&Condition, Option<u32>)> {
        let unfinished = self.next_round_of(at) - u32::from(self.current() == Some(at));
        let left = move |Duration { rounds, last_round }| {
            (last_round + 1).saturating_sub(unfinished).min(rounds)
        };
        let all = self[at].conditions.iter().map(move |each| (each, each.duration.map(left)));
        all.filter(|(_, left)| *left != Some(0))
    }

    /// The names of the conditions that end with a combatant's turn in this round.
    pub(super) fn ending_conditions(&self, at: usize) -> Vec<String> {
        let ends = |duration: Duration| duration.last_round == self.round();
        let ending = self[at].conditions.iter().filter(|each| each.duration.is_some_and(ends));
        ending.map(|condition| condition.name.clone()).collect()
    }

    fn keep_conditions(&mut self, at: usize, keeps_key: impl Fn(&str) -> bool) {
        let holding = self.holding(at).map(|(condition, _)| condition.clone());
        self.combatants[at].conditions =
            holding.filter(|condition| keeps_key(&Stats::key(&condition.name))).collect();
    }

    /// Gives some combatants a condition, in place of any of that name. It lasts for `rounds` of
    /// each one's turns, not counting a turn that is under way, or else until it is ended.
    pub fn add_condition(
        &mut self,
        places: &[usize],
        name: &str,
        rounds: Option<Number>,
    ) -> Result<(), Error> {
        let checked = |rounds: Number| match rounds.to_i64() {
            Some(rounds @ 1..=MOST_ROUNDS) => Ok(rounds as u32),
            _ => Err(Error::RoundsOutOfRange),
        };
        let (rounds, key) = (rounds.map(checked).transpose()?, Stats::key(name));
        for &at in places {
            self.keep_conditions(at, |other| other != key);
            if self[at].conditions.len() >= MOST_CONDITIONS {
                return Err(Error::TooManyConditions(self[at].name.clone()));
            }
            let first = self.next_round_of(at);
            let duration = rounds.map(|rounds| Duration { rounds, last_round: first + rounds - 1 });
            self.combatants[at].conditions.push(Condition { name: name.to_owned(), duration });
        }
        Ok(())
    }

    /// Ends each combatant's condition of this name, or else all whose names start so. Says whether
    /// any condition ended.
    pub fn end_conditions(&mut self, places: &[usize], name: &str) -> bool {
        let (key, mut has_ended) = (Stats::key(name), false);
        for &at in places {
            let held = Vec::from_iter(self.conditions_of(at).map(|(name, _)| Stats::key(name)));
            let is_exact = held.contains(&key);
            self.keep_conditions(at, |other| {
                if is_exact { other != key } else { !other.starts_with(&key) }
            });
            has_ended |= self[at].conditions.len() < held.len();
        }
        has_ended
    }
}
