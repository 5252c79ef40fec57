//! Reads Pathbuilder's JSON, which stores the AC and the attacks, and leaves the other totals to be added up.

use dicebot_tabletop::game::Game;
use dicebot_tabletop::sheet::MOST_STATS;
use serde_json::Value;

use super::{Entry, Format, PATHFINDER, Sheet, Skipped, damage_type, extra_damage};
use crate::source::json::{list, number, text};
use crate::{Error, names};

/// Each ability, with the saves and skills that add it.
const CHECKS: [(&str, &[&str]); 6] = [
    ("str", &["athletics"]),
    ("dex", &["reflex", "acrobatics", "stealth", "thievery", "piloting"]),
    ("con", &["fortitude"]),
    ("int", &["arcana", "crafting", "occultism", "society", "computers"]),
    ("wis", &["will", "perception", "medicine", "nature", "religion", "survival"]),
    ("cha", &["deception", "diplomacy", "intimidation", "performance"]),
];

/// From this level on, Untrained Improvisation adds the whole level in both printings of the rules.
const FULL_IMPROVISATION: i64 = 7;

struct Build<'v> {
    all: &'v Value,
    level: i64,
    improvises: bool,
}

/// Gives `None` for other JSON.
pub fn read(value: &Value, game: &Game) -> Option<Result<Sheet, Error>> {
    let all = value.get("build").unwrap_or(value);
    (all["abilities"].is_object()
        && all["proficiencies"].is_object()
        && all["attributes"].get("ancestryhp").is_some())
    .then(|| sheet(all, game))
}

fn sheet(all: &Value, game: &Game) -> Result<Sheet, Error> {
    let level =
        number(&all["level"]).filter(|level| (0..=100).contains(level)).ok_or(Error::LacksLevel)?;
    if ["lores", "weapons", "spellCasters"].iter().any(|key| list(&all[key]).len() > MOST_STATS) {
        return Err(Error::TooManyStats);
    }
    let improvises =
        list(&all["feats"]).iter().any(|feat| text(&feat[0]) == "Untrained Improvisation");
    let build = Build { all, level, improvises };
    let mut sheet = Sheet::new(Format::Pathbuilder, Some(PATHFINDER), text(&all["name"]));
    sheet.number("level", Some(level));
    sheet.description("class", text(&all["class"]));
    for (ability, _) in CHECKS {
        let score = number(&all["abilities"][ability]).ok_or(Error::LacksAbility)?;
        sheet.number(&format!("{ability} score"), Some(score));
    }
    let part = |key: &str| number(&all["attributes"][key]).unwrap_or(0);
    let each_level = part("classhp") + part("bonushpPerLevel") + build.modifier("con");
    sheet.counter(
        "hp",
        None,
        Some(part("ancestryhp") + part("bonushp") + level * each_level),
        None,
    );
    sheet.number("ac", number(&all["acTotal"]["acTotal"]));
    build.checks(&mut sheet, game);
    sheet.skipped.extend(build.left_out());
    build.casting(&mut sheet);
    build.resistances(&mut sheet, game);
    list(&all["weapons"]).iter().for_each(|weapon| attack(&mut sheet, weapon, game));
    if !list(&all["weapons"]).is_empty() {
        sheet.skipped.push(Skipped::WeaponTraits);
    }
    Ok(sheet)
}

impl Build<'_> {
    fn modifier(&self, ability: &str) -> i64 {
        (number(&self.all["abilities"][ability]).unwrap_or(10) - 10).div_euclid(2)
    }

    /// The sum of the bonuses from items and feats to what has this `name`.
    fn bonuses(&self, name: &str) -> i64 {
        let mods = self.all["mods"].as_object().into_iter().flatten();
        let own = mods
            .filter(|(known, _)| known.trim().eq_ignore_ascii_case(name))
            .filter_map(|(_, bonuses)| bonuses.as_object());
        own.flatten().filter_map(|(_, bonus)| number(bonus)).sum()
    }

    /// The total of a check. Whoever is untrained adds no level.
    fn total(&self, name: &str, ability: &str, proficiency: &Value) -> i64 {
        let proficiency = match number(proficiency).unwrap_or(0) {
            0 if self.improvises && self.level >= FULL_IMPROVISATION => self.level,
            0 => 0,
            bonus => bonus + self.level,
        };
        proficiency + self.modifier(ability) + self.bonuses(name)
    }

    fn checks(&self, sheet: &mut Sheet, game: &Game) {
        let ranks = &self.all["proficiencies"];
        for (ability, names) in CHECKS {
            // Starfinder's two skills are in every file.
            for name in
                names.iter().filter(|name| game.knows(name) || number(&ranks[name]) > Some(0))
            {
                sheet.number(name, Some(self.total(name, ability, &ranks[name])));
            }
        }
        if self.bonuses("initiative") != 0 {
            sheet.number(
                "initiative",
                Some(
                    self.total("perception", "wis", &ranks["perception"])
                        + self.bonuses("initiative"),
                ),
            );
        }
        for lore in list(&self.all["lores"]) {
            let Some(topic) = names::of_stat(text(&lore[0])) else { continue };
            let (topic, ability) = (
                topic.trim_end_matches(" lore"),
                if topic.starts_with("esoteric") { "cha" } else { "int" },
            );
            let (name, own_bonuses) =
                (format!("{topic} lore"), self.bonuses(&format!("lore: {topic}")));
            if !sheet.has(&name) {
                sheet.number(&name, Some(self.total(&name, ability, &lore[1]) + own_bonuses));
            }
        }
        if number(&ranks["classDC"]) > Some(0) {
            sheet.number(
                "class dc",
                Some(10 + self.total("class dc", text(&self.all["keyability"]), &ranks["classDC"])),
            );
        }
        if self.improvises && self.level < FULL_IMPROVISATION {
            sheet.skipped.push(Skipped::Named("Untrained Improvisation".to_owned()));
        }
    }

    /// Names what the file has no totals for.
    fn left_out(&self) -> impl Iterator<Item = Skipped> {
        // No armour of these groups asks for more Strength.
        let may_hinder = |armor: &Value| match text(&armor["prof"]) {
            "medium" => self.modifier("str") < 3,
            "heavy" => self.modifier("str") < 4,
            _ => false,
        };
        let is_hindered =
            list(&self.all["armor"]).iter().any(|armor| armor["worn"] == true && may_hinder(armor));
        let has_pets = !list(&self.all["pets"]).is_empty();
        [is_hindered.then_some(Skipped::CheckPenalty), has_pets.then_some(Skipped::Companions)]
            .into_iter()
            .flatten()
    }

    /// Adds the best of the casters' attacks, and the slots of all of them.
    fn casting(&self, sheet: &mut Sheet) {
        let casters = list(&self.all["spellCasters"]);
        let of_casters = casters.iter().map(|caster| (text(&caster["ability"]), caster));
        let traditions = self.all["focus"]
            .as_object()
            .into_iter()
            .flatten()
            .filter_map(|(_, tradition)| tradition.as_object());
        let of_focus = traditions.flatten().map(|(ability, caster)| (ability.as_str(), caster));
        let trained = of_casters
            .chain(of_focus)
            .filter(|(_, caster)| number(&caster["proficiency"]) > Some(0));
        let attack = trained
            .take(MOST_STATS)
            .map(|(ability, caster)| {
                self.total("", ability, &caster["proficiency"])
                    + number(&caster["itemBonus"]).unwrap_or(0)
            })
            .max();
        sheet.number("spell attack", attack.map(|attack| attack + self.bonuses("spell attack")));
        sheet.number("spell dc", attack.map(|attack| 10 + attack + self.bonuses("spell dc")));
        for rank in 1..=10 {
            let slots = casters
                .iter()
                .filter(|caster| caster["innate"] != true)
                .filter_map(|caster| number(&caster["perDay"][rank]));
            sheet.counter(&format!("slot{rank}"), None, Some(slots.sum()), None);
        }
        sheet.counter(
            "focus",
            None,
            number(&self.all["focusPoints"]).or(number(&self.all["focus"]["focusPoints"])),
            None,
        );
        sheet.skipped.extend(attack.map(|_| Skipped::Spells));
    }

    fn resistances(&self, sheet: &mut Sheet, game: &Game) {
        let mut known = Vec::new();
        for written in list(&self.all["resistances"]).iter().map(text).take(30) {
            let parts = written
                .rsplit_once(' ')
                .and_then(|(kind, amount)| damage_type(game, kind).zip(amount.parse::<u16>().ok()));
            match parts {
                Some((kind, amount)) => known.push(format!("{kind} {amount}")),
                None => sheet.skipped.push(Skipped::Named(format!("resist: {written}"))),
            }
        }
        if !known.is_empty() {
            sheet.push("resist", Entry::Typed(known.join(", ")));
        }
    }
}

/// Adds a weapon. Old files have no totals, and they cannot be worked out without the weapon's traits.
fn attack(sheet: &mut Sheet, weapon: &Value, game: &Game) {
    let name = text(&weapon["name"]);
    let title = name
        .strip_prefix("Special Unarmed")
        .map_or(name, |rest| if names::of_stat(rest).is_some() { rest } else { "Unarmed" });
    let parts = || {
        // The member `str` is the striking rune.
        let dice = ["", "striking", "greaterStriking", "majorStriking"]
            .iter()
            .position(|rune| *rune == text(&weapon["str"]))?
            + 1;
        let die = Some(text(&weapon["die"])).filter(|die| regex!("^d[0-9]{1,2}$").is_match(die))?;
        let kind = text(&weapon["damageType"])
            .split([',', ' ', '/'])
            .next()
            .and_then(|first| damage_type(game, first));
        let bonus = Some(number(&weapon["damageBonus"])?)
            .filter(|bonus| *bonus != 0)
            .map(|bonus| format!("{bonus:+}"));
        Some(format!(
            "d20{:+} to hit; {dice}{die}{} {}",
            number(&weapon["attack"])?,
            bonus.unwrap_or_default(),
            kind.unwrap_or("damage")
        ))
    };
    let mut parts = parts();
    let mut pass_over = |part: &str| {
        sheet
            .skipped
            .push(Skipped::PartOfAttack { part: part.to_owned(), attack: title.trim().to_owned() })
    };
    for extra in list(&weapon["extraDamage"]).iter().map(text).take(10) {
        match (extra_damage(game, extra), &mut parts) {
            (Some(extra), Some(parts)) => *parts += &extra,
            _ => pass_over(extra),
        }
    }
    if weapon["increasedDice"] == true {
        sheet.skipped.push(Skipped::LargerDie(title.trim().to_owned()));
    }
    sheet.action(game, title.trim(), parts);
}
