//! A game as its pack has it. `docs/packs.md` says what each key means.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use diceparser::Stats;
use serde::Deserialize;

use super::formula::{Definition, Formula, Template, identifier};

#[derive(Debug, Default)]
pub struct Game {
    /// The name of the game's pack, which is empty for [no game](Self::none).
    pub name: String,
    pub sheet: SheetRules,
    pub conditions: BTreeMap<String, ConditionRules>,
    pub combat: Combat,
    pub moves: Vec<Move>,
    pub tracks: Option<Tracks>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct SheetRules {
    /// What follows `char new` in the advice to someone who has no sheet yet.
    pub example: String,
    pub groups: Vec<Group>,
    pub(super) ranks: BTreeMap<String, Formula>,
    /// An ability's modifier, from its `score`.
    pub(super) modifier: Option<Formula>,
    /// An ability without a sign that is above this number shows that the sheet has scores.
    pub(super) highest_modifier: i64,
    /// For each tag of stats, the words that may stand before one to roll it.
    pub(super) verbs: BTreeMap<String, Vec<String>>,
    /// The roll of a number that a player has added to the sheet, such as a skill which the game lacks.
    pub(super) own_roll: Option<Template>,
    /// Stats that are typed side by side add up to one pool.
    pub(super) has_pools: bool,
    /// These rules run after any change to a creature.
    pub(super) always: Vec<Rule>,
    /// These rules run after a character has made or pushed one of the game's rolls.
    pub(super) after_roll: Vec<Rule>,
    #[serde(skip)]
    spellings: OnceLock<Spellings>,
}

/// An index of a sheet's stats, as reading one action looks dozens of words up.
#[derive(Debug, Clone, Default)]
struct Spellings {
    whole: foldhash::HashMap<String, Place>,
    /// The name `* lore` is that of any stat which ends so.
    endings: Vec<(String, Place)>,
}

/// The index of a group, and that of a stat in it.
type Place = (usize, usize);

impl Spellings {
    fn of(groups: &[Group]) -> Self {
        let mut all = Self::default();
        for (group_at, group) in groups.iter().enumerate() {
            for (at, stat) in group.stats.iter().enumerate() {
                for spelling in stat.spellings() {
                    match spelling.strip_prefix('*') {
                        Some(ending) => all.endings.push((ending.to_owned(), (group_at, at))),
                        None => _ = all.whole.entry(spelling.to_owned()).or_insert((group_at, at)),
                    }
                }
            }
        }
        all
    }

    /// Finds the first stat that has a name in the form of [`Stats::key`].
    fn find(&self, key: &str) -> Option<Place> {
        let by_ending = self.endings.iter().filter(|(ending, _)| key.ends_with(ending));
        by_ending.map(|(_, place)| place).chain(self.whole.get(key)).min().copied()
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Group {
    pub title: String,
    pub kind: GroupKind,
    /// A sheet's first page has all of these stats, and not only those that were typed.
    pub always_shown: bool,
    pub(super) stats: Vec<Definition>,
    pub(super) roll: Option<Template>,
    pub(super) tags: Vec<String>,
    pub(super) rest: Option<String>,
    pub(super) floor: Option<i64>,
    /// Where a new counter stands, if not at its top.
    pub(super) start: Option<Formula>,
    /// The stat that gets the `d8` of a counter which is typed as `5d8`.
    pub(super) die: Option<String>,
    /// A sheet has these counters only once they are typed.
    pub(super) optional: bool,
    /// The dice or numbers among which the formula of a stat picks, counting from 1.
    pub(super) choices: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GroupKind {
    #[default]
    Numbers,
    /// These numbers are shown with their signs.
    Modifiers,
    /// Each of these is a modifier that may come from a score.
    Abilities,
    /// The formula of each of these gives its top.
    Counters,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ConditionRules {
    pub(super) also: Vec<String>,
    pub valued: bool,
    /// Its bearer cannot attack. A potion that someone gives them is still their own action.
    pub(super) prevents_attacks: bool,
    /// Whoever has this condition counts as having these too.
    pub(super) includes: Vec<String>,
    pub(super) effects: Vec<Effect>,
    /// The condition deals damage at the end of each of its bearer's turns, and a success of this roll then ends it.
    pub(super) damage_until: Option<String>,
    #[serde(skip)]
    identifier: OnceLock<Arc<str>>,
}

impl ConditionRules {
    /// How formulas write the condition of this `name`. It is kept, as each rule that runs needs all of them.
    pub(super) fn identifier(&self, name: &str) -> Arc<str> {
        Arc::clone(self.identifier.get_or_init(|| identifier(name).into()))
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Effect {
    /// What the working calls an effect that belongs to no condition.
    pub name: String,
    pub on: Vec<String>,
    pub when: Option<Formula>,
    pub add: Option<Template>,
    /// Of the numbers of one type, only the best bonus and the worst penalty count.
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub result: Option<Forced>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Forced {
    /// The roll fails, and is not made.
    Failure,
    /// A success becomes a critical one.
    Critical,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Combat {
    pub(super) roll: Option<Template>,
    /// Without this, an attack's roll has its own target, such as the attacker's skill.
    pub(super) against_ac: Option<Template>,
    pub(super) against_dc: Template,
    /// Further words of the game's roll that an attack may have.
    pub(super) words: Vec<String>,
    pub(super) critical: Doubling,
    /// Further outcomes of the roll that make a hit critical.
    pub(super) critical_outcomes: Vec<String>,
    /// With this trait, a critical hit also rolls the weapon's own damage.
    pub(super) critical_again: Option<String>,
    /// The stat that is the DC of an action which names none.
    pub(super) dc: Option<String>,
    /// For a word such as `half`, the percent of the damage at each degree of the save, from the worst.
    pub(super) saves: BTreeMap<String, [i64; 4]>,
    /// Each trait, with the weapons that have it unless their action says otherwise.
    pub(super) traits: BTreeMap<String, Vec<String>>,
    /// Every attack has one of these traits, so the bot asks where a condition depends on which.
    pub(super) one_of: Vec<String>,
    /// Words that say how many attacks came earlier in the turn.
    pub(super) earlier: BTreeMap<String, i64>,
    pub(super) effects: Vec<Effect>,
    pub(super) damage_types: Vec<String>,
    /// Other words for kinds of damage.
    pub(super) damage_spellings: BTreeMap<String, String>,
    /// Names for several kinds of damage at once.
    pub(super) damage_groups: BTreeMap<String, Vec<String>>,
    pub(super) damage_taken: Option<Formula>,
    /// A resistance or a weakness needs a number.
    pub(super) valued_defences: bool,
    pub(super) lowest_hit_points: Option<i64>,
    /// Penalties and halving leave at least this much damage.
    pub(super) least_damage: i64,
    /// The condition of someone who concentrates.
    pub(super) concentration: Option<String>,
    /// The die that is rolled at the start of a turn for each spent counter that recharges.
    pub(super) recharge: Option<String>,
    pub(super) after_hit_points: Vec<Rule>,
    pub(super) turn_start: Vec<Rule>,
    pub(super) turn_end: Vec<Rule>,
}

/// What a critical hit doubles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Doubling {
    #[default]
    Nothing,
    Dice,
    Total,
    /// Nothing is doubled, but all dice show their highest faces.
    Maximum,
}

/// Something that a game lets a character do by its name, such as a rest.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Move {
    pub(super) names: Vec<String>,
    pub(super) when: Option<Formula>,
    pub(super) refuse: Option<Template>,
    /// The move takes a number, and this is it where none is typed.
    pub(super) number: Option<Formula>,
    pub(super) roll: Option<Template>,
    pub(super) tags: Vec<String>,
    /// The move refills the counters of these rests, and ends the conditions that have a duration.
    pub(super) refills: Vec<String>,
    /// The move goes on from the character's last roll, which must be the game's roll of this name.
    pub(super) continues: Option<String>,
    /// The move is made once for each stat that is marked in the stat of this name.
    pub(super) each: Option<String>,
    pub(super) rules: Vec<Rule>,
}

/// A game's progress tracks.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tracks {
    pub boxes: u32,
    pub ticks_in_box: u32,
    /// The ticks that one mark of progress gives at each rank.
    pub ranks: BTreeMap<String, u32>,
    /// The keyword of the roll that takes the number of full boxes.
    pub roll: String,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Rule {
    pub when: Option<Formula>,
    pub set: Vec<Definition>,
    /// The name of the stat in which the stat that was rolled is marked.
    pub mark: Option<String>,
    pub text: Option<Template>,
    /// A move that the creature should make now.
    pub offer: Option<Template>,
}

impl Game {
    /// The rules for a sheet or a fight that has no game.
    pub fn none() -> Arc<Self> {
        static NONE: LazyLock<Arc<Game>> = LazyLock::new(Arc::default);
        Arc::clone(&NONE)
    }

    /// Whether the game has rules for attacks, so that a fight can play by it.
    pub fn has_combat(&self) -> bool {
        self.combat.roll.is_some()
    }

    pub fn has_damage_types(&self) -> bool {
        !self.combat.damage_types.is_empty()
    }

    pub fn damage_types(&self) -> &[String] {
        &self.combat.damage_types
    }

    /// Whether a kind of damage is in a group such as `physical`.
    pub fn is_in_damage_group(&self, kind: &str) -> bool {
        self.combat.damage_groups.values().flatten().any(|member| member == kind)
    }

    /// The first name of each of the game's stats.
    pub fn stat_names(&self) -> impl Iterator<Item = &str> {
        self.definitions().map(|(stat, _)| &*stat.name)
    }

    /// Whether a stat is one that takes a rank, as skills and saves do.
    pub fn takes_rank(&self, name: &str) -> bool {
        self.definition(name).is_some_and(|(stat, _)| stat.is_ranked())
    }

    /// Whether a counter's first number is where it stands, as with Sanity, and not its top.
    pub fn starts_below_top(&self, name: &str) -> bool {
        self.definition(name).is_some_and(|(stat, group)| {
            let fixed_top = stat.formula.as_ref().and_then(|top| top.value(&|_| None));
            group.start.is_some() || fixed_top.is_some()
        })
    }

    pub fn is_none(&self) -> bool {
        self.name.is_empty()
    }

    pub(super) fn definitions(&self) -> impl Iterator<Item = (&Definition, &Group)> {
        self.sheet.groups.iter().flat_map(|group| group.stats.iter().map(move |stat| (stat, group)))
    }

    /// The stat that has this name, in any of its spellings.
    pub(super) fn definition(&self, name: &str) -> Option<(&Definition, &Group)> {
        let SheetRules { groups, spellings, .. } = &self.sheet;
        let (group, at) =
            spellings.get_or_init(|| Spellings::of(groups)).find(&Stats::key(name))?;
        Some((&groups[group].stats[at], &groups[group]))
    }

    /// Whether the game's sheet has a stat of this name.
    pub fn knows(&self, name: &str) -> bool {
        self.definition(name).is_some()
            || name.strip_suffix(" score").is_some_and(|ability| self.knows(ability))
    }

    /// The game's condition that a name is, or starts with: `charmed by the harpy` is `charmed`.
    pub fn condition(&self, name: &str) -> Option<(&str, &ConditionRules)> {
        let plain = |name: &str| format!("{} ", Stats::key(name).replace('-', " "));
        let key = plain(name);
        let all = self.conditions.iter().flat_map(|(name, rules)| {
            [name].into_iter().chain(&rules.also).map(move |spelling| (spelling, name, rules))
        });
        let fitting = all.filter(|(spelling, ..)| {
            // The first letters are compared first, as every roll looks its conditions up.
            let first = spelling.chars().next().and_then(|first| first.to_lowercase().next());
            first == key.chars().next() && key.starts_with(&plain(spelling))
        });
        fitting
            .max_by_key(|(spelling, ..)| spelling.len())
            .map(|(_, name, rules)| (name.as_str(), rules))
            .or_else(|| Some(self.translated_condition(name)?.0))
    }
}
