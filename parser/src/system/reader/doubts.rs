//! Decides which segments of a call are asked about.
//!
//! Amid prose, a rule word counts by its [`Standing`], as it does after a plain roll. A rule word that
//! could change nothing is then a part of the label.

use super::label::modifier_of;
use super::segment::{Doubt, Reading, Role, Segment};
use super::{ArgumentReader, StatNames};
use crate::lexer::tokens;
use crate::reading::{Ambiguity, Standing, dash_before_stat};
use crate::stats::Value;
use crate::system::argument::Term;
use crate::vocabulary::{Meaning, phrase_at};

impl ArgumentReader<'_> {
    /// Leaves a doubt on just those segments that need a question.
    pub(super) fn settle_doubts(&mut self) {
        if self.has(Role::Prose) {
            self.settle_amid_prose();
        }
        for index in 0..self.segments.len() {
            let doubt = match self.segments[index].role {
                Role::Stat => self.unadded_stat(index).or_else(|| self.saved_roll(index)),
                Role::Mention => self.other_sheet(),
                Role::Rule { argument, .. } => self.named_modifier(index, argument),
                _ => None,
            };
            let doubt = self.dashed_stat(index).or(doubt);
            self.segments[index].doubt = doubt.or(self.segments[index].doubt.take());
        }
        self.settle_stat_or_number();
    }

    fn settle_amid_prose(&mut self) {
        let opening = self.segments.iter().take_while(|segment| segment.is_argument());
        let roll_end = opening
            .enumerate()
            .filter(|entry| entry.1.role == Role::Own)
            .last()
            .map(|entry| entry.0);
        let (mut is_direct, mut follows_prose) = (true, false);
        for index in 0..self.segments.len() {
            let next = self.segments.get(index + 1).map(|segment| segment.role);
            let role = self.segments[index].role;
            let is_last = self.is_last(index);
            let counts = match role {
                Role::Own => !(follows_prose && next == Some(Role::Prose)),
                Role::Rule { argument, has_number } => {
                    let is_target = has_number && self.rule.arguments[argument].is_target();
                    let is_code = self.is_code(index, has_number);
                    Some(index) < roll_end
                        || Standing { is_code, is_direct, is_target, is_last }.counts()
                }
                _ => false,
            };
            let is_label = match role {
                Role::Idle { is_code } => {
                    let is_target = self.typed(index).contains(char::is_numeric);
                    !Standing { is_code, is_direct, is_target, is_last }.counts()
                }
                Role::Number => self.is_in_sentence(index),
                _ => false,
            };
            if is_label {
                self.segments[index].doubt = None;
            } else if self.segments[index].is_argument() && !counts {
                let doubt = Doubt::rule_or_label(self.typed(index));
                self.segments[index].doubt.get_or_insert(doubt);
            }
            is_direct = counts;
            follows_prose |= role == Role::Prose;
        }
    }

    /// Whether nobody would write the segment in a sentence.
    fn is_code(&self, index: usize, has_number: bool) -> bool {
        let (typed, at) = (self.typed(index), &self.segments[index].at);
        let next = self.segments.get(index + 1);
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
        let Some(before) =
            index.checked_sub(1).filter(|&before| !self.segments[before].is_argument())
        else {
            return false;
        };
        // In `hunger level 2`, the number may be that word's.
        let is_word = |earlier: usize| {
            !self.segments[earlier].is_argument() && self.word_at(self.typed(earlier)).is_some()
        };
        if (before.saturating_sub(2)..before).any(is_word) {
            return false;
        }
        let next = self.segments.get(index + 1).map(|segment| segment.role);
        // A last number may be meant for a free place, for a stat's, or for a code such as `cd`.
        let is_wanted = self.bindings.free_positions().next().is_some()
            || self.bindings.bare_modifier().is_some()
            || self.bindings.terms().any(|term| term.name.is_some())
            || self.typed(before).chars().count() <= 2;
        matches!(next, Some(Role::Prose | Role::Name | Role::Stat))
            || (self.segments[before].role == Role::Prose && !is_wanted)
    }

    /// Whether no letter or digit follows the segment.
    fn is_last(&self, index: usize) -> bool {
        (index + 1..self.segments.len())
            .all(|later| !self.typed(later).contains(char::is_alphanumeric))
    }

    /// Asks about the second stat of `vtm str brawl`, which has no sign and may be meant to be added.
    fn unadded_stat(&self, index: usize) -> Option<Doubt> {
        let context = self.scope.context;
        let stat = context.number_at_start(self.typed(index))?;
        let before = index.checked_sub(1).filter(|&before| self.segments[before].is_argument())?;
        let last = self.typed(before).rsplit(['+', '-']).next()?.trim_start();
        let is_number = !matches!(self.segments[before].role, Role::Rule { has_number: false, .. });
        context.number_at_start(last).filter(|earlier| is_number && earlier.len == last.len())?;
        let why = Ambiguity::SecondStat { stat: stat.name.into(), earlier: last.into() };
        Some(Doubt::or_label(why, [format!("+{}", stat.name)]))
    }

    /// Asks about `dnd+5 - dex save`, where the dash may start the label.
    fn dashed_stat(&self, index: usize) -> Option<Doubt> {
        let segment = Some(&self.segments[index]).filter(|segment| segment.is_argument())?;
        // The spaces before a segment tell its dash from a minus.
        let start = self.scope.text[..segment.at.start].trim_end().len();
        let (roll, name) =
            dash_before_stat(&self.scope.text[start..segment.at.end], self.scope.context)?;
        let readings =
            [Reading::Spelled(format!("{} # {name}", roll.trim_start())), Reading::AsTyped];
        (!self.is_last(index)).then(|| Doubt::new(Ambiguity::DashBeforeStat(name.into()), readings))
    }

    /// Asks about `dnd stealth`, where the saved roll may be meant to give the modifier.
    fn saved_roll(&self, index: usize) -> Option<Doubt> {
        self.bindings.bare_modifier()?;
        let (_, stat) = self.scope.context.stats?.at_start(self.typed(index))?;
        let Value::Roll(roll, _) = &stat.value else { return None };
        let modifier = Some(modifier_of(roll)).filter(|terms| !terms.is_empty())?;
        let why = Ambiguity::SavedModifier { name: stat.name.clone(), modifier: modifier.into() };
        Some(Doubt::or_label(why, [format!("{modifier} # {}", stat.name)]))
    }

    /// Asks about `coc listen @bob`, where Bob's sheet may be meant.
    fn other_sheet(&self) -> Option<Doubt> {
        let stats = self.scope.context.stats?;
        let mut names = self.bindings.terms().filter_map(|term| term.name.as_deref());
        names
            .any(|name| stats.get(name).is_some())
            .then(|| Doubt::or_label(Ambiguity::OtherSheet, None))
    }

    /// Asks about `wfrp 45 hard -20`, where the number may only spell out the word.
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
        let readings = [Reading::AsLabel, Reading::Spelled(format!("{worth:+} # {typed}"))];
        Some(Doubt::new(Ambiguity::NamedModifier { typed: typed.into(), worth }, readings))
    }

    /// Asks about `coc listen luck 4`, where either the stat or the number may be rolled against.
    fn settle_stat_or_number(&mut self) {
        let is_unclear = |three: &[Segment]| {
            let roles = [three[0].role, three[1].role, three[2].role];
            matches!(roles, [Role::Stat, Role::Rule { has_number: false, .. }, Role::Own])
        };
        let first = self.segments.windows(3).position(is_unclear);
        let Some(first) = first.filter(|_| self.names == StatNames::Never) else { return };
        let [stat, word, number] = [0, 1, 2].map(|offset| self.typed(first + offset));
        let why = Ambiguity::StatOrNumber { stat: stat.into(), number: number.into() };
        let readings = [format!("{stat} # {word} {number}"), format!("{word} {number} # {stat}")];
        let doubt = Some(Doubt::new(why, readings.map(Reading::Spelled)));
        let at = self.segments[first].at.start..self.segments[first + 2].at.end;
        self.segments.splice(first..first + 3, [Segment { at, role: Role::Own, doubt }]);
    }
}
