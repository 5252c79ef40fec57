//! Decides which pieces of a call are asked about.
//!
//! With no prose, every rule word counts. Amid prose, only the codes directly after the roll and a
//! target at the very end do, and a rule word that could change nothing is a part of the label.

use super::label::modifier_of;
use super::piece::{Doubt, Piece, Reading, Role};
use super::{Reader, StatNames};
use crate::lexer::tokens;
use crate::stats::Value;
use crate::syntax::MINUS_SIGNS;
use crate::system::argument::Term;
use crate::vocabulary::{Meaning, phrase_at};

impl Reader<'_> {
    /// Leaves a doubt on just those pieces that need a question.
    pub(super) fn settle_doubts(&mut self) {
        if self.has(Role::Prose) {
            self.settle_amid_prose();
        }
        for index in 0..self.pieces.len() {
            let doubt = match self.pieces[index].role {
                Role::Stat => self.unadded_stat(index).or_else(|| self.saved_roll(index)),
                Role::Mention => self.other_sheet(index),
                Role::Rule { argument, .. } => self.named_modifier(index, argument),
                _ => None,
            };
            let doubt = self.dashed_stat(index).or(doubt);
            self.pieces[index].doubt = doubt.or(self.pieces[index].doubt.take());
        }
        self.settle_stat_or_number();
    }

    fn settle_amid_prose(&mut self) {
        let opening = self.pieces.iter().take_while(|piece| piece.is_argument());
        let roll_end =
            opening.enumerate().filter(|it| it.1.role == Role::Own).last().map(|it| it.0);
        let (mut is_direct, mut follows_prose) = (true, false);
        for index in 0..self.pieces.len() {
            let next = self.pieces.get(index + 1).map(|piece| piece.role);
            let role = self.pieces[index].role;
            let counts = match role {
                Role::Own => !(follows_prose && next == Some(Role::Prose)),
                Role::Rule { argument, has_number } => {
                    let is_target = has_number && self.rule.arguments[argument].is_target();
                    Some(index) < roll_end
                        || (is_direct && self.is_code(index, has_number))
                        || (is_target && self.is_last(index))
                }
                _ => false,
            };
            let is_label = match role {
                Role::Idle { is_code } => {
                    let has_number = self.typed(index).contains(char::is_numeric);
                    !((is_code && is_direct) || (has_number && self.is_last(index)))
                }
                Role::Number => self.is_in_sentence(index),
                _ => false,
            };
            if is_label {
                self.pieces[index].doubt = None;
            } else if self.pieces[index].is_argument() && !counts {
                let doubt = rule_or_label(self.typed(index));
                self.pieces[index].doubt.get_or_insert(doubt);
            }
            is_direct = counts;
            follows_prose |= role == Role::Prose;
        }
    }

    /// Whether nobody would write the piece in a sentence.
    fn is_code(&self, index: usize, has_number: bool) -> bool {
        let (typed, at) = (self.typed(index), &self.pieces[index].at);
        let next = self.pieces.get(index + 1);
        let words = Vec::from_iter(tokens(typed));
        match phrase_at(&words, 0) {
            Some(phrase) if phrase.is_code => true,
            // `vs 2 goblins` names no target.
            Some(phrase) if phrase.meaning == Meaning::Target => {
                next.is_none_or(|next| next.role != Role::Prose)
            }
            _ => {
                let is_glued = self.scope.text[..at.start].ends_with(char::is_alphanumeric)
                    || next.is_some_and(|next| next.is_argument() && next.at.start == at.end);
                has_number || is_glued || self.rule.codes.contains(&typed.to_lowercase())
            }
        }
    }

    /// Whether a number that no argument took is a part of the label: `shoot 2 arrows`, `goblin 2`.
    fn is_in_sentence(&self, index: usize) -> bool {
        let Some(before) = index.checked_sub(1).filter(|&it| !self.pieces[it].is_argument()) else {
            return false;
        };
        // In `hunger level 2`, the number may be that word's.
        let is_word =
            |it: usize| !self.pieces[it].is_argument() && self.word_at(self.typed(it)).is_some();
        if (before.saturating_sub(2)..before).any(is_word) {
            return false;
        }
        let next = self.pieces.get(index + 1).map(|piece| piece.role);
        // A last number may be meant for a free place, for a stat's, or for a code such as `cd`.
        let is_wanted = self.bindings.free_positions().next().is_some()
            || self.bindings.bare_modifier().is_some()
            || self.bindings.terms().any(|term| term.name.is_some())
            || self.typed(before).chars().count() <= 2;
        matches!(next, Some(Role::Prose | Role::Name | Role::Stat))
            || (self.pieces[before].role == Role::Prose && !is_wanted)
    }

    /// Whether no letter or digit follows the piece.
    fn is_last(&self, index: usize) -> bool {
        (index + 1..self.pieces.len()).all(|it| !self.typed(it).contains(char::is_alphanumeric))
    }

    /// In `vtm str brawl`, the second stat has no sign.
    fn unadded_stat(&self, index: usize) -> Option<Doubt> {
        let context = self.scope.context;
        let stat = context.number_at_start(self.typed(index))?;
        let before = index.checked_sub(1).filter(|&before| self.pieces[before].is_argument())?;
        let last = self.typed(before).rsplit(['+', '-']).next()?.trim_start();
        let is_number = !matches!(self.pieces[before].role, Role::Rule { has_number: false, .. });
        context.number_at_start(last).filter(|it| is_number && it.len == last.len())?;
        let why = format!("{} may be added to {last}, or be the roll's label", stat.name);
        Some(Doubt::or_label(why, [format!("+{}", stat.name)]))
    }

    /// In `dnd+5 - dex save`, the dash may start the label.
    fn dashed_stat(&self, index: usize) -> Option<Doubt> {
        let piece = Some(&self.pieces[index]).filter(|piece| piece.is_argument())?;
        let (roll, after) = self.typed(index).rsplit_once(MINUS_SIGNS)?;
        let is_dash =
            self.scope.text[..piece.at.start + roll.len()].ends_with(' ') && after.starts_with(' ');
        let name = after.trim();
        self.scope.context.number_at_start(name).filter(|it| is_dash && it.len == name.len())?;
        let why = format!("{name} may start the roll's label, or be subtracted");
        let as_label = Reading::Spelled(format!("{} # {name}", roll.trim_end()));
        (!self.is_last(index)).then(|| Doubt::new(why, vec![as_label, Reading::AsTyped]))
    }

    /// In `dnd stealth`, the saved roll may be meant to give the modifier.
    fn saved_roll(&self, index: usize) -> Option<Doubt> {
        self.bindings.bare_modifier()?;
        let (_, stat) = self.scope.context.stats?.at_start(self.typed(index))?;
        let Value::Roll(roll, _) = &stat.value else { return None };
        let modifier = Some(modifier_of(roll)).filter(|it| !it.is_empty())?;
        let why = format!("{} is a saved roll, so its {modifier} may be meant here", stat.name);
        Some(Doubt::or_label(why, [format!("{modifier} # {}", stat.name)]))
    }

    /// In `coc listen @bob`, Bob's sheet may be meant.
    fn other_sheet(&self, index: usize) -> Option<Doubt> {
        let stats = self.scope.context.stats?;
        let mut names = self.bindings.terms().filter_map(|term| term.name.as_deref());
        let name = names.find(|name| stats.get(name).is_some())?;
        let why = format!("this would roll your own {name}, and not that of {}", self.typed(index));
        Some(Doubt::or_label(why, None))
    }

    /// In `wfrp 45 hard -20`, the number may only spell out the word.
    fn named_modifier(&self, index: usize, argument: usize) -> Option<Doubt> {
        let adds = self.rule.arguments[argument].adds?;
        let worth = adds.checked_mul(self.bindings.of(argument).constant())?;
        let is_worth =
            |term: &&Term| term.dice.is_none() && term.name.is_none() && term.signed() == worth;
        self.bindings
            .of(self.bindings.modifier()?)
            .terms
            .iter()
            .find(is_worth)
            .filter(|_| worth != 0)?;
        let typed = self.typed(index);
        let why = format!("\"{typed}\" is {worth:+} already, so {worth:+} may count once or twice");
        Some(Doubt::new(
            why,
            vec![Reading::AsLabel, Reading::Spelled(format!("{worth:+} # {typed}"))],
        ))
    }

    /// In `coc listen luck 4`, either the stat or the number may be what is rolled against.
    fn settle_stat_or_number(&mut self) {
        let is_unclear = |three: &[Piece]| {
            let roles = [three[0].role, three[1].role, three[2].role];
            matches!(roles, [Role::Stat, Role::Rule { has_number: false, .. }, Role::Own])
        };
        let first = self.pieces.windows(3).position(is_unclear);
        let Some(first) = first.filter(|_| self.names == StatNames::Never) else { return };
        let [stat, word, number] = [0, 1, 2].map(|offset| self.typed(first + offset));
        let why = format!("this may be a roll of your {stat}, or of {number}");
        let readings = [format!("{stat} # {word} {number}"), format!("{word} {number} # {stat}")];
        let doubt = Some(Doubt::new(why, readings.map(Reading::Spelled).into()));
        let at = self.pieces[first].at.start..self.pieces[first + 2].at.end;
        self.pieces.splice(first..first + 3, [Piece { at, role: Role::Own, doubt }]);
    }
}

pub fn rule_or_label(typed: &str) -> Doubt {
    let why = format!("\"{typed}\" may be a rule of this roll, or a part of its label");
    Doubt::new(why, vec![Reading::AsTyped, Reading::AsLabel])
}
