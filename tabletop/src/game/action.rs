//! Reads an action as a sheet has it: `d20+dex+prof to hit; 1d8+dex piercing`.

use diceparser::{Meaning, TokenKind, WordList, phrase_at};

use super::condition_text::{Ending, WrittenCondition, split_conditions};
use super::pack::Game;
use crate::sheet::{Character, DamageRoll, MOST_ROUNDS, is_valid_name};
use crate::typed::{LONGEST_NAME, Typed};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Action {
    /// What an attack adds to its d20, such as `+dex+prof`.
    pub(super) to_hit: Option<String>,
    /// Words for the game's roll, such as `adv`.
    pub(super) attack_words: Vec<String>,
    /// A lower face than usual from which on an attack is critical.
    pub(super) critical_from: Option<String>,
    /// The damage of a hit, or of an action that has neither an attack nor a save.
    pub(super) damage: Vec<DamageRoll>,
    pub(super) save: Option<Save>,
    pub(super) healing: Option<String>,
    pub(super) temporary_hit_points: Option<String>,
    /// Each condition's name, with all that is said of it and its rounds.
    pub(super) gives: Vec<(String, WrittenCondition, Option<u32>)>,
    /// Each counter's name, with what comes off it.
    pub(super) costs: Vec<(String, i64)>,
    /// What each level above the action's own adds to its damage or healing.
    pub(super) per_level: Option<String>,
    pub(super) traits: Vec<String>,
    pub needs_concentration: bool,
    /// The action is for whoever takes it, unless a target is named.
    pub is_on_self: bool,
    /// What follows the `#`, which is shown whenever the action is used.
    pub note: String,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Save {
    pub stat: String,
    pub dc: Option<String>,
    /// A key of the game's `saves`, such as `half`.
    pub scale: Option<String>,
    /// The damage that depends on the save.
    pub damage: Vec<DamageRoll>,
}

#[derive(Debug, PartialEq)]
pub enum ActionError {
    /// No part of an action starts with these words.
    Unknown(String),
    /// An attack is rolled with other dice than a d20.
    NotAD20(String),
    /// The action has two attacks, or two saves.
    Twice(String),
    BadCondition(String),
    HurtsAndHeals,
}

/// Reads the parts that an action and the words after its name have in common.
pub(super) struct PartReader<'a> {
    pub game: &'a Game,
    pub sheet: &'a Character,
    pub typed: Typed<'a>,
}

impl PartReader<'_> {
    pub fn is_stat(&self, name: &str) -> bool {
        self.sheet.stat(name).is_some() || self.game.knows(name)
    }

    /// The number, dice or formula that starts here, and the place after it.
    pub fn amount(&self, at: usize, takes_terms: bool) -> Option<(String, usize)> {
        let typed = &self.typed;
        let names_stat = (at + 1..=typed.end().min(at + LONGEST_NAME))
            .any(|end| self.is_stat(typed.text(at..end)));
        (typed.is_operand(at)
            || typed.is_sign(at, "(")
            || names_stat
            || typed.is_sign(at + 1, "("))
        .then_some(())?;
        let end = typed.amount_end(at, takes_terms, &|name| self.is_stat(name));
        // Avrae writes `1d8+3[piercing]`.
        let end = (at + 1..end)
            .find(|&at| typed.is_sign(at, "[") && self.game.damage_type_at(typed, at + 1).is_some())
            .unwrap_or(end);
        (end > at).then(|| (typed.plain(at..end), end))
    }

    /// Reads `fire`, `[fire]`, `fire damage` or `damage`. Gives the kind, and the place after the words.
    pub fn damage_words(&self, start: usize) -> Option<(Option<String>, usize)> {
        let typed = &self.typed;
        let kind = self.game.damage_type_at(typed, start + usize::from(typed.is_sign(start, "[")));
        let at =
            kind.as_ref().map_or(start, |(_, end)| end + usize::from(typed.is_sign(*end, "]")));
        let end = typed.after(at, WordList::DAMAGE).unwrap_or(at);
        (end > start).then_some((kind.map(|(kind, _)| kind), end))
    }

    /// Finds which of some `words` starts here, and gives the place after it.
    pub fn one_of<'w>(
        &self,
        at: usize,
        words: impl IntoIterator<Item = &'w String>,
    ) -> Option<(String, usize)> {
        let english = self.typed.english(at).filter(|_| !self.typed.is_glued(at + 1));
        let end = |word: &String| {
            self.typed.after_words(at, word).or((english.as_ref() == Some(word)).then_some(at + 1))
        };
        words.into_iter().find_map(|word| end(word).map(|end| (word.clone(), end)))
    }

    /// Reads a word for the game's roll of an attack, such as `adv`.
    pub fn attack_word(&self, at: usize) -> Option<(String, usize)> {
        let advantage = phrase_at(&self.typed.tokens, at)
            .filter(|word| word.slip.is_none() && self.game.combat.against_ac.is_some())
            .and_then(|word| match word.meaning {
                Meaning::Advantage => Some(("adv".to_owned(), at + word.length)),
                Meaning::Disadvantage => Some(("dis".to_owned(), at + word.length)),
                _ => None,
            });
        advantage.or_else(|| self.one_of(at, &self.game.combat.words))
    }

    /// Reads `crit19`, and gives it with the place after it.
    pub fn critical_range(&self, at: usize) -> Option<(String, usize)> {
        let is_critical = phrase_at(self.typed.tokens.get(at..=at)?, 0)
            .is_some_and(|word| word.meaning == Meaning::Critical);
        (is_critical && self.typed.kind(at + 1) == Some(TokenKind::Number))
            .then(|| (self.typed.plain(at..at + 2), at + 2))
    }

    /// Reads `2d6 persistent bleed`. Gives it as the text of a condition, and the place after it.
    fn lasting_damage(&self, start: usize) -> Option<(String, usize)> {
        let typed = &self.typed;
        let at = start + usize::from(typed.is_sign(start, "+") || typed.is_word(start, &["plus"]));
        let after_name = self.game.lasting_damage_name(typed, at)? + 1;
        let end = self.damage_words(after_name).map_or(after_name, |(_, end)| end);
        Some((self.game.with_condition_before_dice(typed.text(at..end))?, end))
    }

    /// The place of the next `;`, or of the end.
    fn part_end(&self, start: usize) -> usize {
        (start..self.typed.end())
            .find(|&at| self.typed.is_sign(at, ";"))
            .unwrap_or(self.typed.end())
    }
}

impl Action {
    /// Gives `None` for a text that is a plain roll or no roll, as it has none of an action's own words.
    pub fn read(game: &Game, sheet: &Character, text: &str) -> Result<Option<Self>, ActionError> {
        let reader = PartReader { game, sheet, typed: Typed::new(text) };
        let typed = &reader.typed;
        let has_dice = (0..typed.end()).any(|at| typed.kind(at) == Some(TokenKind::Dice));
        let is_keyword = |at: usize| {
            let starts_part = at == 0 || typed.is_sign(at - 1, ";");
            let follows_amount = at > 0 && (has_dice || typed.is_operand(at - 1));
            let is_any = |lists: &[WordList]| lists.iter().any(|list| typed.is_listed(at, *list));
            (starts_part
                && (is_any(&[
                    WordList::USES,
                    WordList::GIVES,
                    WordList::HEAL,
                    WordList::TEMPORARY,
                ]) || reader.lasting_damage(at).is_some()))
                || (follows_amount
                    && (is_any(&[WordList::TO_HIT, WordList::HEAL, WordList::TEMPORARY])
                        || reader.damage_words(at).is_some()))
                || (starts_part
                    && reader.save(at).is_some_and(|(_, end)| {
                        !typed.is_sign(end, "+-*/") && (has_dice || end > at + 2)
                    }))
        };
        let has_keyword = (0..typed.end()).any(is_keyword);
        let (mut action, mut at) = (Self { note: typed.comment.to_owned(), ..Self::default() }, 0);
        while at < typed.end() {
            match action.part(&reader, at) {
                Ok(Some(end)) => at = end,
                _ if !has_keyword => return Ok(None),
                Ok(None) => {
                    return Err(ActionError::Unknown(
                        typed.text(at..reader.part_end(at)).to_owned(),
                    ));
                }
                Err(error) => return Err(error),
            }
        }
        // Without an attack, a save is against all of the damage, wherever that stands.
        if let (None, Some(save)) = (&action.to_hit, &mut action.save) {
            save.damage.splice(..0, action.damage.drain(..));
        }
        if action.is_hostile()
            && (action.healing.is_some() || action.temporary_hit_points.is_some())
        {
            return Err(ActionError::HurtsAndHeals);
        }
        // What only costs something, as a spell of movement does, needs no target.
        action.is_on_self |= !action.has_effect();
        Ok((has_keyword || (action.to_hit.is_some() && !action.damage.is_empty()))
            .then_some(action))
    }

    /// Whether the action is only damage, perhaps with a cost, so that it can be added to another.
    pub(super) fn is_extra(&self) -> bool {
        !self.damage.is_empty()
            && self.to_hit.is_none()
            && self.save.is_none()
            && self.healing.is_none()
            && self.gives.is_empty()
    }

    /// Whether the action may harm its target.
    pub fn deals_damage(&self) -> bool {
        !self.damage.is_empty() || self.save.as_ref().is_some_and(|save| !save.damage.is_empty())
    }

    /// Whether the action does anything to a target.
    pub fn has_effect(&self) -> bool {
        self.is_hostile()
            || self.healing.is_some()
            || self.temporary_hit_points.is_some()
            || !self.gives.is_empty()
    }

    /// Whether a target would not welcome the action.
    pub fn is_hostile(&self) -> bool {
        self.deals_damage() || self.to_hit.is_some() || self.save.is_some()
    }

    /// The damage that extras are added to, which is that of a hit where there is one.
    pub(super) fn first_damage(&mut self) -> &mut Vec<DamageRoll> {
        if self.to_hit.is_some() { &mut self.damage } else { self.last_damage() }
    }

    /// The damage that a further part is added to.
    fn last_damage(&mut self) -> &mut Vec<DamageRoll> {
        self.save.as_mut().map_or(&mut self.damage, |save| &mut save.damage)
    }

    /// Reads the part that starts here, and gives the place after it.
    fn part(&mut self, reader: &PartReader<'_>, at: usize) -> Result<Option<usize>, ActionError> {
        let (typed, combat) = (&reader.typed, &reader.game.combat);
        let twice = || ActionError::Twice(typed.text(at..reader.part_end(at)).to_owned());
        let amount_after = |list| reader.amount(typed.after(at, list)?, true);
        Ok(Some(if typed.is_sign(at, ";,") || typed.is_listed(at, WordList::AND) {
            at + 1
        } else if let Some(start) = typed.after(at, WordList::USES) {
            return Ok(self.cost(reader, start));
        } else if let Some(start) = typed.after(at, WordList::GIVES) {
            self.conditions(reader.game, typed.text(start..reader.part_end(start)))?;
            reader.part_end(start)
        } else if let Some((condition, end)) = reader.lasting_damage(at) {
            self.conditions(reader.game, &condition)?;
            end
        } else if let Some((amount, end)) = amount_after(WordList::HEAL) {
            self.healing.replace(amount).map_or(Ok(end), |_| Err(twice()))?
        } else if let Some((amount, end)) = amount_after(WordList::TEMPORARY) {
            self.temporary_hit_points.replace(amount).map_or(Ok(end), |_| Err(twice()))?
        } else if let Some(end) =
            typed.after(at, WordList::CONCENTRATION).filter(|_| combat.concentration.is_some())
        {
            self.needs_concentration = true;
            end
        } else if let Some(end) = typed.after(at, WordList::SPEAKER) {
            self.is_on_self = true;
            end
        } else if let Some((name, end)) = reader.one_of(at, combat.traits.keys()) {
            self.traits.push(name);
            end
        } else if let Some((word, end)) = reader.critical_range(at) {
            self.critical_from = Some(word);
            end
        } else if let Some((word, end)) = reader.attack_word(at) {
            self.attack_words.push(word);
            end
        } else if let Some((save, end)) = reader.save(at) {
            self.save.replace(save).map_or(Ok(end), |_| Err(twice()))?
        } else {
            return self.rolled_part(reader, at);
        }))
    }

    /// Reads a part that starts with its dice.
    fn rolled_part(
        &mut self,
        reader: &PartReader<'_>,
        at: usize,
    ) -> Result<Option<usize>, ActionError> {
        let typed = &reader.typed;
        let start = at + usize::from(typed.is_sign(at, "+-"));
        let Some((amount, end)) = reader.amount(start, true) else { return Ok(None) };
        let die = typed.plain(at..at + 1).to_lowercase();
        let has_d20 = reader.game.combat.against_ac.is_some();
        let to_hit = typed.after(end, WordList::TO_HIT);
        if to_hit.is_some()
            || (has_d20
                && die.contains("d20")
                && reader.damage_words(end).is_none()
                && self.to_hit.is_none())
        {
            let bonus = match &*die {
                "d20" | "1d20" if has_d20 && (end == at + 1 || typed.is_sign(at + 1, "+-")) => {
                    typed.plain(at + 1..end)
                }
                "+" | "-" => typed.plain(at..end),
                _ if typed.kind(at) == Some(TokenKind::Dice) => {
                    return Err(ActionError::NotAD20(amount));
                }
                _ => format!("+{amount}"),
            };
            let twice = |_| Err(ActionError::Twice(typed.text(at..reader.part_end(at)).to_owned()));
            return self.to_hit.replace(bonus).map_or(Ok(to_hit.or(Some(end))), twice);
        }
        for (list, part) in [
            (WordList::HEAL, &mut self.healing),
            (WordList::TEMPORARY, &mut self.temporary_hit_points),
            (WordList::PER_LEVEL, &mut self.per_level),
        ] {
            if let Some(after) = typed.after(end, list) {
                *part = Some(amount);
                return Ok(Some(after));
            }
        }
        let (kind, end) = reader.damage_words(end).unwrap_or((None, end));
        let dice = if typed.is_sign(at, "-") { format!("0-({amount})") } else { amount };
        self.last_damage().push(DamageRoll { dice, kind });
        Ok(Some(end))
    }

    /// Reads `slot3`, `2 ki` or `ki 2`.
    fn cost(&mut self, reader: &PartReader<'_>, start: usize) -> Option<usize> {
        let typed = &reader.typed;
        let end = (start..typed.end()).find(|&at| typed.is_sign(at, ";,")).unwrap_or(typed.end());
        let number = |at: usize| {
            typed
                .plain(at..at + 1)
                .parse::<u32>()
                .ok()
                .filter(|_| !typed.is_glued(at) && end > start + 1)
        };
        let (name, cost) = match (number(start), number(end.checked_sub(1)?)) {
            _ if reader.is_stat(typed.text(start..end)) => (start..end, 1),
            (Some(cost), _) => (start + 1..end, cost),
            (_, Some(cost)) => (start..end - 1, cost),
            _ => (start..end, 1),
        };
        self.costs.push((typed.plain(name), cost.into()));
        Some(end).filter(|_| end > start)
    }

    fn conditions(&mut self, game: &Game, text: &str) -> Result<(), ActionError> {
        for part in split_conditions(game, text) {
            let typed = Typed::new(part);
            let written = WrittenCondition::read(game, &typed, 0..typed.end());
            let name = typed.text(written.name.clone());
            let rounds = written
                .rounds
                .as_ref()
                .map(|(count, unit)| count.parse::<i64>().unwrap_or(0).saturating_mul(*unit));
            let is_clear = is_valid_name(name)
                && !written
                    .name
                    .clone()
                    .any(|at| typed.is_operand(at) || typed.is_listed(at, WordList::CONCENTRATION))
                && rounds.is_none_or(|rounds| (1..=MOST_ROUNDS).contains(&rounds))
                && !matches!(written.until, Some((Ending::Named(_), _)))
                && !written.lacks_damage(game, name);
            if !is_clear {
                return Err(ActionError::BadCondition(part.to_owned()));
            }
            self.gives.push((name.to_owned(), written, rounds.map(|rounds| rounds as u32)));
        }
        Ok(())
    }
}

impl PartReader<'_> {
    /// Reads `dex save dc 15 half` or `dc 20 basic reflex`, whose words may stand in any order.
    fn save(&self, mut at: usize) -> Option<(Save, usize)> {
        let (typed, mut save) = (&self.typed, Save::default());
        let stat_at = |at: usize| {
            (at + 1..=typed.end().min(at + 2)).rev().find_map(|end| {
                let name = typed.text(at..end);
                let with_word =
                    typed.is_listed(end, WordList::SAVE).then(|| format!("{name} save"));
                let (stat, group) = self.game.definition(with_word.as_deref().unwrap_or(name))?;
                group
                    .tags
                    .iter()
                    .any(|tag| tag == "save")
                    .then(|| (stat.name.clone(), typed.after(end, WordList::SAVE).unwrap_or(end)))
            })
        };
        loop {
            let scale_start = typed.after(at, WordList::LASTING).unwrap_or(at);
            if let Some((stat, end)) = stat_at(at).filter(|_| save.stat.is_empty()) {
                (save.stat, at) = (stat, end);
            } else if let Some((dc, end)) =
                typed.after(at, WordList::DC).and_then(|start| self.amount(start, true))
            {
                (save.dc, at) = (Some(dc), end);
            } else if let Some((scale, end)) =
                self.one_of(scale_start, self.game.combat.saves.keys())
            {
                (save.scale, at) = (Some(scale), typed.after(end, WordList::DAMAGE).unwrap_or(end));
            } else if typed.is_sign(at, ",") && !save.stat.is_empty() {
                at += 1;
            } else {
                return (!save.stat.is_empty()).then_some((save, at));
            }
        }
    }
}
