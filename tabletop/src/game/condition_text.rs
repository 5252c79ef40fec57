//! Reads a condition as it is typed: `frightened 2`, `blessed 1 minute`, `raging +2 damage`.

use std::ops::Range;

use diceparser::{Meaning, Stats, TokenKind, WordList, phrase_at};

use super::pack::{ConditionRules, Game};
use crate::sheet::{Condition, DamageRoll, LARGEST_COUNTER, OwnEffect, Until};
use crate::typed::{Typed, spaced};

/// An effect of one's own is on one of these, or on a stat of the game.
const TAGS: [&str; 6] = ["attack", "damage", "save", "check", "ac", "dc"];

/// A longer name is not looked for, so that a long text takes no quadratic time.
const MOST_NAME_TOKENS: usize = 20;
const MOST_EFFECTS: usize = 6;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct WrittenCondition {
    /// The places of the name's tokens.
    pub name: Range<usize>,
    pub value: Option<i64>,
    /// The value has a sign, and is added to the one that is there.
    pub is_change: bool,
    /// A number or dice, and the rounds in one of them.
    pub rounds: Option<(String, i64)>,
    /// The turn that ends the condition, and whether its start does.
    pub until: Option<(Ending, bool)>,
    effects: Vec<OwnEffect>,
    damage: Option<DamageRoll>,
}

/// Whose next turn ends a condition.
#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    Bearer,
    Giver,
    Named(String),
}

/// Splits a list of conditions at its commas, and at an `and` before a known condition.
pub fn split_conditions<'t>(game: &Game, text: &'t str) -> Vec<&'t str> {
    let typed = Typed::new(text);
    let is_known = |at: usize| {
        typed.is_listed(at, WordList::CONDITION)
            || game.lasting_damage_name(&typed, at).is_some()
            || game.condition(typed.text(at..typed.end().min(at + 4))).is_some()
    };
    let goes_on = |at: usize| {
        typed.kind(at) != Some(TokenKind::Word)
            || game.damage_type_at(&typed, at).is_some()
            || typed.is_listed(at, WordList::DEFENCE)
            || typed.is_listed(at, WordList::UNTIL)
            || typed.is_listed(at, WordList::LASTING)
    };
    let parts_here = |&at: &usize| match typed.is_sign(at, ",;") {
        true => is_known(at + 1) || !(goes_on(at + 1) || typed.is_listed(at + 1, WordList::AND)),
        false => typed.is_listed(at, WordList::AND) && is_known(at + 1),
    };
    let (mut parts, mut start) = (Vec::new(), 0);
    for end in (1..typed.end()).filter(parts_here).chain([typed.end()]) {
        parts.push(typed.text(start..end).trim_end_matches(','));
        start = end + 1;
    }
    parts
}

impl Game {
    /// Turns `2d6 persistent bleed`, as rule books write lasting damage, into `persistent 2d6 bleed`.
    pub fn with_condition_before_dice(&self, text: &str) -> Option<String> {
        let typed = Typed::new(text);
        let name = self.lasting_damage_name(&typed, 0)?;
        Some(spaced(&[
            typed.text(name..name + 1),
            typed.text(0..name),
            typed.text(name + 1..typed.end()),
        ]))
    }

    /// The place of the word `persistent`, if a text such as `2d6+1 persistent` starts at this place. A longer
    /// sum such as `1d8+4 + 1d6 persistent` does not count, as only a part of it may be meant to last.
    pub(super) fn lasting_damage_name(&self, typed: &Typed<'_>, at: usize) -> Option<usize> {
        let end = typed.is_operand(at).then(|| typed.amount_end(at, true, &|_| false))?;
        let has_later_dice = (at + 1..end).any(|at| typed.kind(at) == Some(TokenKind::Dice));
        let signs = (at..end).filter(|&at| typed.is_sign(at, "+-")).count();
        if has_later_dice || signs > 1 || typed.kind(end) != Some(TokenKind::Word) {
            return None;
        }
        let (_, rules) = self.condition(typed.text(end..end + 1))?;
        rules.damage_until.is_some().then_some(end)
    }

    /// A condition's name as the game spells it, where `typed` is one of its spellings.
    pub fn condition_name(&self, typed: &str) -> String {
        let plain = |name: &str| Stats::key(name).replace('-', " ");
        let is_spelling = |(name, rules): &(&str, &ConditionRules)| {
            [*name]
                .into_iter()
                .chain(rules.also.iter().map(String::as_str))
                .any(|spelling| plain(spelling) == plain(typed))
        };
        let translated =
            || self.translated_condition(typed).filter(|(_, bytes)| *bytes == typed.len());
        let known = self.condition(typed).filter(is_spelling).or_else(|| Some(translated()?.0));
        known.map_or(typed, |(name, _)| name).to_owned()
    }
}

impl WrittenCondition {
    /// Reads the tokens in these places. The name ends at the first word from which on all is understood.
    pub fn read(game: &Game, typed: &Typed<'_>, Range { start, end }: Range<usize>) -> Self {
        let name_ends = (start + 1..end.min(start + MOST_NAME_TOKENS))
            .filter(|&at| !typed.is_glued(at) || typed.is_sign(at, ",+"));
        let mut readings = name_ends.filter_map(|mut at| {
            let mut written = Self { name: start..at, ..Self::default() };
            while at < end {
                at = written
                    .detail(game, typed, at)
                    .filter(|&next| next <= end && written.effects.len() <= MOST_EFFECTS)?;
            }
            Some(written)
        });
        readings.next().unwrap_or(Self { name: start..end, ..Self::default() })
    }

    /// Reads one thing that is said of the condition, and gives the place after it.
    fn detail(&mut self, game: &Game, typed: &Typed<'_>, start: usize) -> Option<usize> {
        if typed.is_sign(start, ",") {
            return Some(start + 1);
        } else if let Some(word) = typed.listed(start, WordList::UNTIL) {
            return self.turn(typed, start + word.length, word.detail() == "start");
        } else if let Some(word) = typed.listed(start, WordList::DEFENCE) {
            let (all, end) = game.defences_at(typed, start + word.length);
            let add = game
                .defences(typed.text(start + word.length..end), word.detail() != "immune")
                .ok()?;
            self.effects.push(OwnEffect { add, on: word.detail().to_owned() });
            return Some(end).filter(|_| !all.is_empty());
        }
        let advantage = phrase_at(&typed.tokens, start)
            .filter(|word| word.slip.is_none())
            .and_then(|word| match word.meaning {
                Meaning::Advantage => Some(("adv", start + word.length)),
                Meaning::Disadvantage => Some(("dis", start + word.length)),
                _ => None,
            });
        if let Some((word, end)) = advantage {
            return self.effect(game, typed, word, end);
        }
        let rules = game.condition(typed.text(self.name.clone())).map(|(_, rules)| rules);
        let deals_damage =
            rules.is_some_and(|rules| rules.damage_until.is_some()) && self.damage.is_none();
        let kind_first = game.damage_type_at(typed, start).filter(|_| deals_damage);
        let lasting = typed.after(start, WordList::LASTING);
        let at = kind_first.as_ref().map(|(_, end)| *end).or(lasting).unwrap_or(start);
        let is_signed = typed.is_sign(at, "+-");
        let is_spelled =
            typed.spelled_number(at).is_some() && typed.is_listed(at + 1, WordList::DURATION);
        (is_spelled || typed.is_operand(at + usize::from(is_signed))).then_some(())?;
        let end = if is_spelled {
            at + 1
        } else {
            typed.amount_end(at + usize::from(is_signed), false, &|_| false)
        };
        let amount = typed.amount(at..end).replace(crate::text::MINUS_SIGNS, "-");
        if let Some(unit) = typed.listed(end, WordList::DURATION) {
            return self
                .rounds
                .replace((amount, unit.detail().parse().ok()?))
                .is_none()
                .then_some(end + unit.length);
        } else if deals_damage && lasting.is_none() {
            let kind_after = game.damage_type_at(typed, end).filter(|_| kind_first.is_none());
            let after = kind_after.as_ref().map_or(end, |(_, after)| *after);
            self.damage = Some(DamageRoll {
                dice: amount,
                kind: kind_first.or(kind_after).map(|(kind, _)| kind),
            });
            return typed.after(after, WordList::DAMAGE).or(Some(after));
        } else if let Some(after) =
            is_signed.then(|| self.effect(game, typed, &amount, end)).flatten()
        {
            return Some(after);
        }
        let has_rounds_later = (end..typed.end()).any(|at| {
            typed.is_listed(at, WordList::DURATION) || typed.is_listed(at, WordList::UNTIL)
        });
        let takes_value =
            rules.map_or(typed.is_sign(at, "+") || has_rounds_later, |rules| rules.valued);
        if takes_value && lasting.is_none() && self.value.is_none() {
            let value = amount.parse().ok().filter(|value: &i64| value.abs() <= LARGEST_COUNTER)?;
            (self.value, self.is_change) = (Some(value), is_signed);
            return Some(end);
        }
        self.rounds.replace((amount, 1)).is_none().then_some(end)
    }

    /// Reads `Vex's next turn`.
    fn turn(&mut self, typed: &Typed<'_>, start: usize, is_start: bool) -> Option<usize> {
        let (at, end) = (start..start + MOST_NAME_TOKENS)
            .find_map(|at| Some((at, typed.after(at, WordList::NEXT_TURN)?)))?;
        let whose = typed.text(start..at).replace('’', "'");
        let ending = match whose.strip_suffix("'s").unwrap_or(whose.trim_end_matches('\'')) {
            _ if whose.is_empty()
                || WordList::THEIRS.has(&whose)
                || WordList::FILLER.has(&whose) =>
            {
                Ending::Bearer
            }
            _ if WordList::MINE.has(&whose) => Ending::Giver,
            name => Ending::Named(name.to_owned()),
        };
        self.until = Some((ending, is_start));
        self.rounds.replace(("1".to_owned(), 1)).is_none().then_some(end)
    }

    /// Reads what `add` is added to, as in `to attacks and saves`.
    fn effect(&mut self, game: &Game, typed: &Typed<'_>, add: &str, start: usize) -> Option<usize> {
        let tag_at = |start: usize| {
            let at = (start..start + 2).find(|&at| {
                !typed.is_listed(at, WordList::FILLER) || typed.is_listed(at, WordList::TO_HIT)
            })?;
            let mut names = (at + 1..=typed.end().min(at + 3))
                .rev()
                .map(|end| (typed.plain(at..end).to_lowercase(), end));
            names.find_map(|(name, end)| {
                let single = name.strip_suffix('s').unwrap_or(&name);
                let rolled = |name| {
                    game.definition(name)
                        .filter(|(_, group)| group.roll.is_some())
                        .map(|(stat, _)| &*stat.name)
                };
                let of_words = [(WordList::TO_HIT, "attack"), (WordList::DAMAGE, "damage")]
                    .into_iter()
                    .find(|(list, _)| list.has(single));
                let tag =
                    of_words.map(|(_, tag)| tag).or(TAGS.into_iter().find(|tag| *tag == single));
                Some((tag.or_else(|| rolled(&name)).or_else(|| rolled(single))?.to_owned(), end))
            })
        };
        let (mut next, mut end) = (Some(tag_at(start)?), start);
        while let Some((on, after)) = next {
            let is_number = add.parse::<i32>().is_ok();
            (is_number
                || !["ac", "dc"].contains(&&*on)
                    && (on != "damage" || add.starts_with(['+', '-'])))
            .then_some(())?;
            self.effects.push(OwnEffect { add: add.to_owned(), on });
            (next, end) = (typed.after(after, WordList::AND).and_then(tag_at), after);
        }
        Some(end)
    }

    /// Makes the condition of this `name`. `held` is the value that its bearer has, `rounds` what its
    /// duration came to, and `whose` the name of the combatant for an ending.
    pub fn condition(
        &self,
        game: &Game,
        name: &str,
        held: Option<i64>,
        rounds: Option<u32>,
        whose: impl Fn(&Ending) -> String,
    ) -> Condition {
        let name = self.with_kind_of_damage(game.condition_name(name));
        let is_valued = game.condition(&name).is_some_and(|(_, rules)| rules.valued);
        let base = if self.is_change { held.unwrap_or(0) } else { 0 };
        Condition {
            value: self.value.map(|value| value.saturating_add(base)).or(is_valued.then_some(1)),
            rounds,
            until: self
                .until
                .as_ref()
                .map(|(ending, is_start)| Until { whose: whose(ending), is_start: *is_start }),
            effects: self.effects.clone(),
            damage: self.damage.clone(),
            ..Condition::named(name)
        }
    }

    /// Adds to a condition's `name` the kind of damage that it deals, as one can bleed and burn at once.
    pub fn with_kind_of_damage(&self, name: String) -> String {
        match self.damage.as_ref().and_then(|damage| damage.kind.as_ref()) {
            Some(kind) => format!("{name} {kind}"),
            None => name,
        }
    }

    /// The dice of the damage that the condition deals in each round.
    pub fn damage_dice_mut(&mut self) -> Option<&mut String> {
        self.damage.as_mut().map(|damage| &mut damage.dice)
    }

    /// Whether a condition that deals damage in each round lacks its dice.
    pub fn lacks_damage(&self, game: &Game, name: &str) -> bool {
        self.damage.is_none()
            && game.condition(name).is_some_and(|(_, rules)| rules.damage_until.is_some())
    }
}
