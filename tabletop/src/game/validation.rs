//! Finds the mistakes in a pack's sheet, conditions and rules that reading its formulas does not.

use std::collections::HashSet;

use diceparser::Stats;

use super::formula::{Formula, Template, identifier};
use super::moves::VALUE;
use super::pack::{Effect, Game, GroupKind, Rule};
use super::values::score_of;

#[derive(Debug)]
pub struct Mistake {
    /// The path of keys to the mistake, with a list's entries by index.
    pub key: Vec<String>,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("nothing that this may use is named {0}")]
    UnknownName(String),
    #[error("the name {0} is taken")]
    NameTaken(String),
    #[error("{0}: {1}")]
    BadName(String, diceparser::Error),
    #[error("no condition is named {0}")]
    UnknownCondition(String),
    #[error("no roll or number has the tag {0}")]
    UnknownTag(String),
    #[error("write what {0} is set to, as in {0} = 1")]
    NothingSet(String),
    #[error("abilities need the sheet's modifier")]
    NoModifier,
}

type Checked = Result<(), Mistake>;

/// Effects can be on these, beside the groups' tags and the stats.
const TAGS: [&str; 8] =
    ["attack", "attacked", "damage", "ac", "dc", "resist", "immune", "vulnerable"];

fn at(key: &str) -> impl Fn(Problem) -> Mistake {
    move |problem| Mistake { key: key.split('.').map(str::to_owned).collect(), problem }
}

/// Refuses a name that is not `known`, and is none of `more`. A name in `more` that ends in `_` is a prefix.
fn ensure_known<'n>(
    mut names: impl Iterator<Item = &'n str>,
    known: &HashSet<String>,
    more: &[&str],
) -> Result<(), Problem> {
    let is_more = |name: &str| {
        more.iter().any(|word| *word == name || (word.ends_with('_') && name.starts_with(word)))
    };
    names
        .find(|name| !known.contains(*name) && !is_more(name))
        .map_or(Ok(()), |name| Err(Problem::UnknownName(name.to_owned())))
}

fn names_in<'a>(
    formula: &'a Option<Formula>,
    templates: &[&'a Option<Template>],
) -> impl Iterator<Item = &'a str> {
    let of_templates =
        Vec::from_iter(templates.iter().copied().flatten().flat_map(Template::names));
    formula.iter().flat_map(Formula::names).chain(of_templates)
}

impl Game {
    pub fn validate(&self) -> Checked {
        let (mut known, none) = (self.validate_sheet()?, HashSet::new());
        for name in self.conditions.keys() {
            if !known.insert(identifier(name)) {
                return Err(at(&format!("conditions.{name}"))(Problem::NameTaken(name.clone())));
            }
        }
        known.insert("is_character".to_owned());
        let combat = &self.combat;
        let mut named =
            self.conditions.values().flat_map(|rules| &rules.includes).chain(&combat.concentration);
        if let Some(name) = named.find(|name| !self.conditions.contains_key(*name)) {
            return Err(at("conditions")(Problem::UnknownCondition(name.clone())));
        }
        for (name, rules) in &self.conditions {
            self.validate_effects(&format!("conditions.{name}.effects"), &rules.effects, &known)?;
        }
        self.validate_effects("combat.effects", &combat.effects, &known)?;
        let templates = combat.roll.iter().chain(&combat.against_ac).chain([&combat.against_dc]);
        ensure_known(templates.flat_map(Template::names), &none, &["value"])
            .map_err(at("combat.roll"))?;
        ensure_known(
            names_in(&combat.damage_taken, &[]),
            &known,
            &["amount", "resist", "vulnerable", "is_"],
        )
        .map_err(at("combat.damage_taken"))?;
        self.validate_rules("sheet.always", &self.sheet.always, &known, &[])?;
        self.validate_rules(
            "combat.after_hit_points",
            &combat.after_hit_points,
            &known,
            &["was", "damage", "overflow", "critical", "healed", "taken_"],
        )?;
        let of_roll = ["success", "critical", "fumble", "pushed", "roll_"];
        self.validate_rules(
            "sheet.after_roll",
            &self.sheet.after_roll,
            &known,
            &[&of_roll[..], &["is_"]].concat(),
        )?;
        let of_move = [&of_roll[..], &["number", "marked", "total", VALUE]].concat();
        self.validate_rules("combat.turn_start", &combat.turn_start, &known, &[])?;
        self.validate_rules("combat.turn_end", &combat.turn_end, &known, &[])?;
        for (index, each) in self.moves.iter().enumerate() {
            let templates = [&each.refuse, &each.roll];
            let names = names_in(&each.when, &templates).chain(names_in(&each.number, &[]));
            ensure_known(names, &known, &of_move).map_err(at(&format!("moves.{index}")))?;
            self.validate_rules(&format!("moves.{index}.rules"), &each.rules, &known, &of_move)?;
        }
        Ok(())
    }

    /// Gives the names that formulas can use. A stat's own formula sees only the stats before it.
    fn validate_sheet(&self) -> Result<HashSet<String>, Mistake> {
        let (mut known, mut spellings) = (HashSet::new(), HashSet::new());
        for (index, group) in self.sheet.groups.iter().enumerate() {
            let key = format!("sheet.groups.{index}");
            if group.kind == GroupKind::Abilities && self.sheet.modifier.is_none() {
                return Err(at(&key)(Problem::NoModifier));
            }
            ensure_known(names_in(&None, &[&group.roll]), &HashSet::new(), &["value"])
                .map_err(at(&format!("{key}.roll")))?;
            for (index, stat) in group.stats.iter().enumerate() {
                let key = format!("{key}.stats.{index}");
                ensure_known(
                    names_in(&stat.formula, &[]).chain(names_in(&group.start, &[])),
                    &known,
                    &["rank"],
                )
                .map_err(at(&key))?;
                for name in stat.spellings() {
                    Stats::check_name(&name.replace('*', "any"))
                        .map_err(|error| at(&key)(Problem::BadName(name.to_owned(), error)))?;
                    if !spellings.insert(name) {
                        return Err(at(&key)(Problem::NameTaken(name.to_owned())));
                    }
                }
                known.insert(stat.identifier.to_string());
                known.extend(
                    (group.kind == GroupKind::Counters).then(|| format!("{}_top", stat.identifier)),
                );
                known.extend(
                    (group.kind == GroupKind::Abilities).then(|| identifier(&score_of(&stat.name))),
                );
            }
        }
        ensure_known(self.sheet.ranks.values().flat_map(Formula::names), &known, &[])
            .map_err(at("sheet.ranks"))?;
        ensure_known(names_in(&None, &[&self.sheet.own_roll]), &HashSet::new(), &["value"])
            .map_err(at("sheet.own_roll"))?;
        ensure_known(names_in(&self.sheet.modifier, &[]), &known, &["score"])
            .map_err(at("sheet.modifier"))?;
        Ok(known)
    }

    fn validate_effects(&self, key: &str, effects: &[Effect], known: &HashSet<String>) -> Checked {
        let of_groups = self
            .sheet
            .groups
            .iter()
            .flat_map(|group| &group.tags)
            .chain(self.moves.iter().flat_map(|each| &each.tags));
        let mut tags = HashSet::<&str>::from_iter(of_groups.map(String::as_str).chain(TAGS));
        tags.extend(self.definitions().map(|(stat, _)| &*stat.name));
        let flags = tags
            .iter()
            .copied()
            .chain(self.combat.traits.keys().map(String::as_str))
            .map(|tag| format!("is_{}", identifier(tag)));
        let known = HashSet::from_iter(known.iter().cloned().chain(flags));
        for (index, effect) in effects.iter().enumerate() {
            let key = format!("{key}.{index}");
            ensure_known(
                names_in(&effect.when, &[&effect.add]),
                &known,
                &["value", "earlier_attacks"],
            )
            .map_err(at(&key))?;
            if let Some(tag) = effect.on.iter().find(|tag| !tags.contains(tag.as_str())) {
                return Err(at(&key)(Problem::UnknownTag(tag.clone())));
            }
        }
        Ok(())
    }

    fn validate_rules(
        &self,
        key: &str,
        rules: &[Rule],
        known: &HashSet<String>,
        event: &[&str],
    ) -> Checked {
        for (index, rule) in rules.iter().enumerate() {
            let key = format!("{key}.{index}");
            ensure_known(names_in(&rule.when, &[&rule.text, &rule.offer]), known, event)
                .map_err(at(&key))?;
            for setting in &rule.set {
                let can_be_set = self.conditions.contains_key(&setting.name)
                    || setting.name == VALUE && event.contains(&VALUE)
                    || self.definitions().any(|(stat, _)| stat.name == setting.name);
                if setting.formula.is_none() {
                    return Err(at(&key)(Problem::NothingSet(setting.name.clone())));
                } else if !can_be_set {
                    return Err(at(&key)(Problem::UnknownName(setting.name.clone())));
                }
                ensure_known(names_in(&setting.formula, &[]), known, event).map_err(at(&key))?;
            }
        }
        Ok(())
    }
}
