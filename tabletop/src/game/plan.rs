//! The commands that an action rolls against one target, which both its resolution and its odds use.

use std::cell::Cell;

use dicebot_locales::text;
use diceparser::{Stats, TokenKind};

use super::creature::{ARMOR_CLASS, Creature};
use super::dice::{Degree, Dice};
use super::effects::{Effects, Modifier, Subject};
use super::error::PlayError;
use super::pack::{Doubling, Forced, Game};
use super::usage::Usage;
use crate::sheet::DamageRoll;

/// An attack or a save that is yet to be rolled.
pub(super) struct Test {
    /// The command that is rolled and shown.
    pub shown: String,
    /// The same dice with all numbers and the target, unless there is no target.
    pub judged: Option<String>,
    /// The AC or the DC, if it may be shown.
    pub target: Option<i64>,
    pub modifiers: Vec<Modifier>,
    /// The result, if no dice are rolled for it.
    pub decided: Option<Degree>,
    /// The condition that makes a save fail, or a hit critical.
    pub forced_by: Option<String>,
}

impl Test {
    /// The degree after a condition has made a hit critical.
    pub fn raised(&self, degree: Degree) -> Degree {
        if degree == Degree::Success && self.forced_by.is_some() {
            Degree::CriticalSuccess
        } else {
            degree
        }
    }
}

/// The traits for which the game lists one of the words of a `text`.
fn traits_shown_by<'g>(game: &'g Game, text: &str) -> impl Iterator<Item = &'g String> + use<'g> {
    let words = format!(" {} ", Stats::key(text).replace(|c: char| !c.is_alphabetic(), " "));
    let is_in_text = move |word: &String| words.contains(&format!(" {word} "));
    let shown = game.combat.traits.iter().filter(move |(_, listed)| listed.iter().any(&is_in_text));
    shown.map(|(name, _)| name)
}

/// One creature's use of an action.
pub(super) struct Plan<'a> {
    pub usage: &'a Usage,
    pub actor: &'a Creature,
    pub stats: Stats,
    /// The attack's traits, and the abilities that it adds.
    traits: Vec<String>,
    /// How many levels above its own the action is used at.
    levels: i64,
    /// The action's DC once it has been worked out, as each target's save needs it.
    own_dc: Cell<Option<i64>>,
}

impl<'a> Plan<'a> {
    pub fn new(usage: &'a Usage, actor: &'a Creature) -> Result<Self, PlayError> {
        let (game, action) = (&actor.game, &usage.action);
        let stats = game.stats(&actor.sheet);
        let mut traits = action.traits.clone();
        // A weapon is known by the action's name, or by the skill that it is used with.
        let words = format!("{} {}", usage.name, action.to_hit.as_deref().unwrap_or_default());
        for name in traits_shown_by(game, &words) {
            let is_chosen = |name: &String| game.combat.one_of.contains(name);
            if !(is_chosen(name) && traits.iter().any(is_chosen)) {
                traits.push(name.clone());
            }
        }
        let bonus = format!("0{}", action.to_hit.as_deref().unwrap_or_default());
        traits.extend(game.abilities(stats.named_in(&bonus)).map(str::to_owned));
        let own_level = action
            .costs
            .iter()
            .find_map(|(name, _)| crate::fight::split_number(name).1.parse::<i64>().ok());
        let levels = usage.level.map(|level| {
            own_level
                .map(|own| level - own)
                .filter(|levels| *levels >= 0)
                .ok_or(PlayError::NoSuchLevel)
        });
        let levels = levels.transpose()?.unwrap_or(0);
        Ok(Self { usage, actor, traits, levels, stats, own_dc: Cell::default() })
    }

    pub fn game(&self) -> &Game {
        &self.actor.game
    }

    /// The counters that one use takes from, with those of a higher level's slot.
    pub fn costs(&self) -> Vec<(String, i64)> {
        let at_level = |(name, cost): &(String, i64)| match (
            crate::fight::split_number(name),
            self.usage.level,
        ) {
            ((start, own), Some(level)) if !own.is_empty() => (format!("{start}{level}"), *cost),
            _ => (name.clone(), *cost),
        };
        self.usage.action.costs.iter().filter(|_| !self.usage.is_free).map(at_level).collect()
    }

    /// The attack on a `target`, after so many `earlier` ones in this turn.
    pub fn attack(
        &self,
        target: Option<&Creature>,
        earlier: i64,
        dice: &mut Dice<'_>,
    ) -> Result<Option<Test>, PlayError> {
        let (usage, game) = (self.usage, self.game());
        let Some(bonus) = &usage.action.to_hit else { return Ok(None) };
        let earlier_attacks = usage
            .earlier_attacks
            .map_or(earlier, |typed| typed + earlier - i64::from(self.actor.attacks));
        let effects_of = |creature: &Creature, tag: &str| {
            creature.effects(&Subject {
                tags: &[tag.to_owned()],
                traits: &self.traits,
                earlier_attacks,
            })
        };
        let mut effects = effects_of(self.actor, "attack")
            .and(target.map(|target| effects_of(target, "attacked")).unwrap_or_default());
        self.ensure_sure(&effects)?;
        let (number, mut terms) = dice.bonus(game, &self.stats, bonus)?;
        // A die that is named, and that is typed or comes from a condition too, is one die.
        for term in &usage.named_dice {
            if !(terms.clone() + &effects.terms())
                .replace("1d", "d")
                .contains(&term.replace("1d", "d"))
            {
                terms += term;
            }
        }
        let armor = target
            .map(|target| target.effects_on(ARMOR_CLASS))
            .filter(|_| usage.ac.is_none())
            .unwrap_or_default();
        let own_ac = target
            .filter(|_| {
                usage.ac.is_none() && usage.forced.is_none() && game.combat.against_ac.is_some()
            })
            .map(|target| {
                target
                    .game
                    .values(&target.sheet)
                    .of(ARMOR_CLASS)
                    .ok_or_else(|| target.lacks(ARMOR_CLASS))
            });
        let ac = own_ac.transpose()?.map(|ac| ac.saturating_add(armor.total()).max(0)).or(usage.ac);
        let shown_count = effects.modifiers.len();
        effects.modifiers.extend(
            usage
                .action
                .attack_words
                .iter()
                .map(|word| Modifier { source: String::new(), text: word.clone() }),
        );
        let roll = game.combat.roll.as_ref().ok_or(PlayError::NoCombat)?;
        let shown =
            format!("{}{terms}{}{}", roll.with_value(number), effects.terms(), effects.words());
        effects.modifiers.truncate(shown_count);
        effects.modifiers.extend(armor.modifiers.into_iter().map(|each| Modifier {
            text: text!("tabletop-modifier-of-ac", modifier = each.text),
            ..each
        }));
        Ok(Some(Test {
            judged: ac
                .or(game.combat.against_ac.is_none().then_some(0))
                .map(|ac| self.against_ac(&shown, ac)),
            shown,
            target: ac
                .filter(|_| usage.ac.is_some() || !target.is_some_and(|target| target.is_hidden)),
            decided: usage.forced,
            forced_by: effects.forced(Forced::Critical).map(str::to_owned),
            modifiers: effects.modifiers,
        }))
    }

    fn ensure_sure(&self, effects: &Effects) -> Result<(), PlayError> {
        match effects.unsure.clone() {
            Some(condition) => {
                Err(PlayError::NeedsTrait { condition, traits: self.game().combat.one_of.clone() })
            }
            None => Ok(()),
        }
    }

    pub fn against_ac(&self, attack: &str, ac: i64) -> String {
        let range = self.usage.action.critical_from.as_deref().unwrap_or_default();
        let target = self.game().combat.against_ac.as_ref().map(|target| target.with_value(ac));
        format!("{attack} {} {range}", target.unwrap_or_default())
    }

    pub fn dc(&self, dice: &mut Dice<'_>) -> Result<Option<i64>, PlayError> {
        let Some(save) = &self.usage.action.save else { return Ok(None) };
        if let Some(known) = self.usage.dc.or(self.own_dc.get()) {
            return Ok(Some(known));
        }
        let game = self.game();
        let source = save.dc.as_deref().or(game.combat.dc.as_deref()).unwrap_or("dc");
        let own = match save.dc {
            Some(_) => dice.number(game, &self.stats, source)?,
            None => {
                game.values(&self.actor.sheet).of(source).ok_or_else(|| self.actor.lacks(source))?
            }
        };
        // A DC is affected as the abilities behind it are, and its stat or the action's cost can show a trait.
        let abilities = game.abilities_behind(&self.actor.sheet, &self.stats, source);
        let tags = Vec::from_iter(abilities.into_iter().chain(["dc".to_owned()]));
        let counters = self.usage.action.costs.iter().filter_map(|(name, _)| game.definition(name));
        let of_costs = counters.flat_map(|(_, group)| &group.tags);
        let traits = Vec::from_iter(
            traits_shown_by(game, source).chain(of_costs).chain(&self.traits).cloned(),
        );
        let effects =
            self.actor.effects(&Subject { tags: &tags, traits: &traits, earlier_attacks: 0 });
        self.own_dc.set(Some(own.saturating_add(effects.total()).max(0)));
        Ok(self.own_dc.get())
    }

    /// The save of a `target`. One who has no such stat saves with +0.
    pub fn save(&self, target: &Creature, dice: &mut Dice<'_>) -> Result<Option<Test>, PlayError> {
        let (Some(save), Some(dc)) = (&self.usage.action.save, self.dc(dice)?) else {
            return Ok(None);
        };
        let (combat, tags) = (&self.game().combat, self.game().tags_of(&save.stat));
        let mut effects = target.effects(&Subject { tags: &tags, ..Subject::default() });
        let shown_count = effects.modifiers.len();
        let typed_words = self.usage.save_words.iter();
        effects.modifiers.extend(
            typed_words.map(|&word| Modifier { source: String::new(), text: word.to_owned() }),
        );
        let bonus = target.game.values(&target.sheet).of(&save.stat).unwrap_or(0);
        let roll = combat.roll.as_ref().ok_or(PlayError::NoCombat)?;
        let with =
            |bonus| format!("{}{}{}", roll.with_value(bonus), effects.terms(), effects.words());
        let forced_by = effects.forced(Forced::Failure).map(str::to_owned);
        let typed = self.usage.forced.filter(|_| self.usage.action.to_hit.is_none());
        Ok(Some(Test {
            shown: with(if target.is_hidden { 0 } else { bonus }),
            judged: Some(format!("{} {}", with(bonus), combat.against_dc.with_value(dc))),
            target: Some(dc),
            decided: typed.or(forced_by.as_ref().map(|_| Degree::Failure)),
            forced_by,
            modifiers: effects.modifiers[..shown_count].to_vec(),
        }))
    }

    /// An amount with what higher levels add to it.
    pub fn with_levels(&self, amount: &str) -> String {
        let more = self
            .usage
            .action
            .per_level
            .iter()
            .flat_map(|more| std::iter::repeat_n(more, self.levels.min(100) as usize));
        more.fold(amount.to_owned(), |sum, more| format!("{sum}+{more}"))
    }

    /// The rolls of the damage of a hit, or of that which a save is against. A part without a kind has
    /// the first part's.
    pub fn damage(
        &self,
        is_of_save: bool,
        is_critical: bool,
        dice: &mut Dice<'_>,
    ) -> Result<(Vec<DamageRoll>, Vec<Modifier>), PlayError> {
        let action = &self.usage.action;
        let mut parts = match (&action.save, is_of_save) {
            (Some(save), true) => save.damage.clone(),
            (None, true) => Vec::new(),
            (_, false) => action.damage.clone(),
        };
        let mut effects = Effects::default();
        if let Some(first) = parts.first_mut().filter(|_| !is_of_save || action.damage.is_empty()) {
            effects = self.actor.effects(&Subject {
                tags: &["damage".to_owned()],
                traits: &self.traits,
                earlier_attacks: 0,
            });
            self.ensure_sure(&effects)
                .or_else(|error| if action.to_hit.is_some() { Err(error) } else { Ok(()) })?;
            first.dice = self.with_levels(&first.dice) + &effects.terms();
        }
        let first_kind = parts.first().and_then(|first| first.kind.clone());
        for part in &mut parts {
            part.kind = part.kind.take().or_else(|| first_kind.clone());
            let has_dice =
                |text: &str| diceparser::tokens(text).any(|token| token.kind == TokenKind::Dice);
            let names_roll = self
                .stats
                .named_in(&part.dice)
                .iter()
                .any(|name| self.actor.sheet.stat(name).is_some_and(|stat| stat.is_roll()));
            if is_critical
                && self.game().combat.critical == Doubling::Dice
                && (has_dice(&part.dice) || names_roll)
            {
                part.dice += " crit";
            }
        }
        if is_critical && self.game().combat.critical == Doubling::Maximum {
            self.maximise(&mut parts, dice)?;
        }
        Ok((parts, effects.modifiers))
    }

    /// Makes each part of the damage its maximum. Some weapons add a roll of their own dice, without the wielder's.
    fn maximise(&self, parts: &mut Vec<DamageRoll>, dice: &mut Dice<'_>) -> Result<(), PlayError> {
        let has_trait = self
            .game()
            .combat
            .critical_again
            .as_ref()
            .is_some_and(|name| self.traits.contains(name));
        let is_own =
            |term: &&str| self.stats.named_in(term).iter().all(|name| !self.game().knows(name));
        let again = parts.first().filter(|_| has_trait).map(|first| DamageRoll {
            dice: Vec::from_iter(first.dice.split('+').filter(is_own)).join("+"),
            ..first.clone()
        });
        for part in parts.iter_mut() {
            part.dice = dice.maximum(self.game(), &self.stats, &part.dice)?.max(0).to_string();
        }
        parts.extend(again.filter(|again| !again.dice.is_empty()));
        Ok(())
    }

    /// The game's stat that an attack is rolled with, if that is all of its bonus.
    pub fn skill(&self) -> Option<String> {
        let name = self.usage.action.to_hit.as_ref()?.trim_start_matches('+');
        self.game().knows(name).then(|| self.game().stored_name(&self.actor.sheet, name))
    }

    /// How many percent of the rolled damage an attack of this degree deals. `None` is no attack.
    pub fn percent_of_hit(&self, degree: Option<Degree>) -> i64 {
        let is_doubled = degree == Some(Degree::CriticalSuccess)
            && self.game().combat.critical == Doubling::Total;
        self.usage.percent.unwrap_or(100) * (1 + i64::from(is_doubled))
    }

    /// How many percent of the rolled damage get past a save of this degree.
    pub fn percent_of_save(&self, degree: Degree) -> i64 {
        let scale = self
            .usage
            .action
            .save
            .as_ref()
            .and_then(|save| self.game().combat.saves.get(save.scale.as_ref()?));
        scale.unwrap_or(&[100, 100, 0, 0])[degree as usize] * self.usage.percent.unwrap_or(100)
            / 100
    }

    /// Takes a percentage of some damage, rounded down.
    pub fn scaled(&self, amount: i64, percent: i64) -> i64 {
        let least = if percent > 0 { self.game().combat.least_damage } else { 0 };
        (amount.max(0).saturating_mul(percent) / 100).max(least)
    }
}
