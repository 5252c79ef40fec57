//! Rolls the commands that the engine writes, within one budget of work.

use diceparser::{
    Command, Context, Error, Limits, Outcome, Roll, Roller, Scripted, Stats, Systems, TokenKind,
};

use super::effects::Modifier;
use super::error::PlayError;
use super::pack::Game;
use super::rolled::GameRoll;
use crate::typed::Typed;

pub struct Dice<'a> {
    /// The context has the roller's variables, and no macros, as those could garble what the engine writes.
    pub context: Context<'a>,
    pub systems: &'a Systems,
    /// The limits' work is what is left.
    pub limits: Limits,
    pub draw: &'a mut dyn FnMut(&Command) -> Result<Roll, Error>,
}

/// How well an attack or a save went. A game without criticals has only the middle two.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Degree {
    CriticalFailure,
    Failure,
    Success,
    CriticalSuccess,
}

/// An attack or a save that was made.
#[derive(Debug, Clone, PartialEq)]
pub struct Verdict {
    pub degree: Degree,
    /// The total and its working. A result that a condition or the player decided has neither.
    pub roll: Option<(i64, String)>,
    /// The working says the result too, as the game's roll has no other target than the roller's skill.
    pub is_whole: bool,
    /// The degree comes from a target number, and not from the die alone.
    pub is_judged: bool,
    /// The AC or the DC, if there is one that may be shown.
    pub target: Option<i64>,
    pub modifiers: Vec<Modifier>,
    /// The condition that decided the result.
    pub forced_by: Option<String>,
    pub(super) made: Vec<GameRoll>,
}

impl Degree {
    pub(super) fn of(game: &Game, outcome: &Outcome) -> Self {
        let is_critical = outcome.critical || game.combat.critical_outcomes.contains(&outcome.id);
        match (outcome.success == Some(true), is_critical, outcome.fumble) {
            (true, true, _) => Self::CriticalSuccess,
            (true, ..) => Self::Success,
            (.., true) => Self::CriticalFailure,
            _ => Self::Failure,
        }
    }

    pub fn is_success(self) -> bool {
        self >= Self::Success
    }
}

impl Dice<'_> {
    pub(super) fn spend(&mut self, work: usize) {
        self.limits.work = self.limits.work.saturating_sub(work);
    }

    pub(super) fn parse(
        &mut self,
        game: &Game,
        stats: &Stats,
        text: &str,
    ) -> Result<Command, Error> {
        let context = self
            .context
            .clone()
            .limits(self.limits)
            .systems(self.systems, std::slice::from_ref(&game.name));
        let command = context.stats(stats).parse(text)?;
        self.spend(command.work());
        Ok(command)
    }

    pub(super) fn roll(&mut self, game: &Game, stats: &Stats, text: &str) -> Result<Roll, Error> {
        let command = self.parse(game, stats, text)?;
        let roll = (self.draw)(&command)?;
        self.spend(roll.work());
        Ok(roll)
    }

    /// Rolls an amount, and gives it with its working.
    pub(super) fn amount(
        &mut self,
        game: &Game,
        stats: &Stats,
        text: &str,
    ) -> Result<(i64, String), PlayError> {
        let roll = self.roll(game, stats, text)?;
        Ok((whole(&roll).ok_or_else(|| PlayError::NotATerm(text.to_owned()))?, roll.working()))
    }

    /// The most that an amount can come to, if none of its dice explodes.
    pub(super) fn maximum(
        &mut self,
        game: &Game,
        stats: &Stats,
        text: &str,
    ) -> Result<i64, PlayError> {
        struct Highest;
        impl Roller for Highest {
            fn roll(&mut self, _: i64, high: i64) -> Result<i64, Error> {
                Ok(high)
            }
        }
        self.amount_with(&mut Highest, game, stats, text)
    }

    /// Refuses an amount that is to be rolled on later turns and would fail there, as `1d6/0` would. No die is drawn.
    pub fn ensure_rollable(&mut self, game: &Game, text: &str) -> Result<(), PlayError> {
        struct Middle;
        impl Roller for Middle {
            fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
                Ok(low.midpoint(high))
            }
        }
        self.amount_with(&mut Middle, game, &Stats::new(), text).map(drop)
    }

    fn amount_with(
        &mut self,
        roller: &mut dyn Roller,
        game: &Game,
        stats: &Stats,
        text: &str,
    ) -> Result<i64, PlayError> {
        let roll = self.parse(game, stats, text)?.roll(roller)?;
        self.spend(roll.work());
        whole(&roll).ok_or_else(|| PlayError::NotATerm(text.to_owned()))
    }

    /// Works out a formula that has no dice.
    pub(super) fn number(
        &mut self,
        game: &Game,
        stats: &Stats,
        text: &str,
    ) -> Result<i64, PlayError> {
        let roll = self.parse(game, stats, text)?.roll(&mut Scripted::new([]));
        roll.ok().as_ref().and_then(whole).ok_or_else(|| PlayError::NotATerm(text.to_owned()))
    }

    /// Splits a bonus such as `+dex+prof+1d4` into the sum of its numbers, and its dice.
    pub(super) fn bonus(
        &mut self,
        game: &Game,
        stats: &Stats,
        bonus: &str,
    ) -> Result<(i64, String), PlayError> {
        let (typed, mut depth) = (Typed::new(bonus), 0);
        let starts = (0..typed.end()).filter(|&at| {
            depth += i32::from(typed.is_sign(at, "(")) - i32::from(typed.is_sign(at, ")"));
            at == 0 || (depth == 0 && typed.is_sign(at, "+-") && !typed.is_sign(at - 1, "*/"))
        });
        let starts = Vec::from_iter(starts.chain([typed.end()]));
        let (mut sum, mut dice) = (0_i64, String::new());
        for pair in starts.windows(2) {
            let term = format!("0{}", typed.text(pair[0]..pair[1]));
            let command = self.parse(game, stats, &term)?;
            match diceparser::tokens(command.text()).any(|token| token.kind == TokenKind::Dice) {
                true => dice.extend(command.text()[1..].split_whitespace()),
                false => sum = sum.saturating_add(self.number(game, stats, &term)?),
            }
        }
        Ok((sum, dice))
    }

    /// The degree that the faces of a `roll` would have in the command `judged`. The roll itself has no
    /// target number, so that neither its working nor the log can give a hidden one away.
    pub(super) fn degree(
        &mut self,
        game: &Game,
        roll: &Roll,
        judged: &str,
    ) -> Result<Degree, PlayError> {
        let faces = roll.draws().unwrap_or_default().iter().map(|draw| draw.face);
        let replayed = self.game_roll(game, judged)?.roll(&mut Scripted::new(faces))?;
        let last = replayed.system_rolls().next_back().ok_or(PlayError::NoCombat)?;
        Ok(Degree::of(game, last.outcome()))
    }

    /// Reads a game's roll, all of which must count.
    pub(super) fn game_roll(&mut self, game: &Game, text: &str) -> Result<Command, PlayError> {
        let command = self.parse(game, &Stats::new(), text)?;
        match command.comment() {
            "" => Ok(command),
            rest => Err(PlayError::NotATerm(rest.to_owned())),
        }
    }
}

pub(super) fn whole(roll: &Roll) -> Option<i64> {
    roll.number().filter(|_| roll.terms().len() == 1).map(|number| number.to_f64().floor() as i64)
}
