//! Reads D&D Beyond's PDF and the fillable D&D form of 2014, which share most of their fields.

use dicebot_tabletop::game::Game;

use super::{DND, Entry, Format, Sheet, Skipped, damage_type, extra_damage};
use crate::source::pdf::Form;
use crate::{Error, names};

pub const ABILITIES: [&str; 6] =
    ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

const SKILLS: [&str; 18] = [
    "acrobatics",
    "animal handling",
    "arcana",
    "athletics",
    "deception",
    "history",
    "insight",
    "intimidation",
    "investigation",
    "medicine",
    "nature",
    "perception",
    "performance",
    "persuasion",
    "religion",
    "sleight of hand",
    "stealth",
    "survival",
];

/// The form of 2014 numbers its fields of spell slots from this, for the first level.
const FIRST_SLOTS_FIELD: usize = 19;
const WEAPON_ROWS: usize = 6;
const MOST_LIMITED_USES: usize = 50;

/// Gives `None` for another form.
pub fn read(form: &Form, game: &Game) -> Option<Result<Sheet, Error>> {
    (form.has("charactername") && form.has("str") && form.has("strmod")).then_some(())?;
    let mut sheet =
        Sheet::new(Format::Form, Some(DND), form.text(&["charactername"]).unwrap_or_default());
    abilities(&mut sheet, form);
    if sheet.fields.is_empty() {
        return Some(Err(Error::BlankForm));
    }
    class_and_level(&mut sheet, form);
    totals(&mut sheet, form);
    defences(&mut sheet, form, game);
    hit_dice(&mut sheet, form);
    let cantrips = spells(&mut sheet, form);
    (1..=WEAPON_ROWS).for_each(|row| attack(&mut sheet, form, game, row, &cantrips));
    limited_uses(&mut sheet, form, game);
    if form.text(&["attacksspellcasting"]).is_some() {
        sheet.skipped.push(Skipped::TextUnderAttacks);
    }
    Some(Ok(sheet))
}

/// Adds the scores. People and programs put a score and its modifier into the two boxes either way round.
fn abilities(sheet: &mut Sheet, form: &Form) {
    for name in ABILITIES.map(|ability| &ability[..3]) {
        let boxes = [name.to_owned(), format!("{name}mod")];
        let filled =
            boxes.iter().filter_map(|field| form.number(&[field]).zip(form.text(&[field])));
        let is_unsigned = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let mut numbers = Vec::from_iter(filled.map(|(number, text)| (is_unsigned(text), number)));
        numbers.sort_unstable();
        match numbers[..] {
            [(_, modifier), (true, score)] if modifier == (score - 10).div_euclid(2) => {
                sheet.number(&format!("{name} score"), Some(score))
            }
            [(true, score @ 6..)] => sheet.number(&format!("{name} score"), Some(score)),
            [(_, modifier), ..] => sheet.push(name, Entry::Typed(format!("{modifier:+}"))),
            [] => {}
        }
    }
}

/// Reads `Cleric 1 / Wizard 3`.
fn class_and_level(sheet: &mut Sheet, form: &Form) {
    let text = form.text(&["classlevel", "class&level"]).unwrap_or_default();
    sheet.number("level", super::level_in(text));
    let words =
        regex!(r"(?i)[0-9]+(st|nd|rd|th)?|\b(level|lvl|lv)\b\.?|[()]").replace_all(text, " ");
    sheet.description(
        "class",
        dicebot_tabletop::text::collapsed(&words).trim_matches([' ', ',', '-']),
    );
}

/// Adds the number of the first of these `fields` that is filled in, or names it if it has none.
fn total(sheet: &mut Sheet, form: &Form, name: &str, fields: &[&str]) {
    match (form.number(fields), form.text(fields)) {
        (None, Some(text)) if text.contains(char::is_alphanumeric) => {
            sheet.skipped.push(Skipped::Named(format!("{name} {text}")));
        }
        (number, _) => sheet.number(name, number),
    }
}

fn totals(sheet: &mut Sheet, form: &Form) {
    let (current, maximum) = (["currenthp", "hpcurrent"], ["maxhp", "hpmax"]);
    // People write `30/44` into either box.
    let after_slash = [maximum, current]
        .iter()
        .find_map(|fields| form.text(fields)?.split_once('/')?.1.trim().parse().ok());
    let now = form.number(&current).or(form.number(&maximum));
    sheet.counter("hp", now, after_slash.or(form.number(&maximum)), None);
    let fields: [(&str, &[&str]); 8] = [
        ("ac", &["ac"]),
        ("prof", &["profbonus"]),
        ("initiative", &["init", "initiative"]),
        ("passive perception", &["passive1", "passive"]),
        ("passive insight", &["passive2"]),
        ("passive investigation", &["passive3"]),
        ("spell dc", &["spellsavedc0", "spellsavedc2"]),
        ("spell attack", &["spellatkbonus0", "spellatkbonus2"]),
    ];
    fields.into_iter().for_each(|(name, fields)| total(sheet, form, name, fields));
    sheet.number("temp hp", form.number(&["temphp", "hptemp"]).filter(|number| *number > 0));
    if form.text(&["spellsavedc0"]).is_some_and(|text| text.contains('/')) {
        sheet.skipped.push(Skipped::SecondSpellDc);
    }
    for ability in ABILITIES {
        total(sheet, form, &format!("{} save", &ability[..3]), &[&format!("st{ability}")]);
    }
    for skill in SKILLS {
        total(sheet, form, skill, &[&skill.replace(' ', ""), skill.trim_end_matches(" handling")]);
    }
}

/// Reads lines such as `Resistances - Poison, Fire`.
fn defences(sheet: &mut Sheet, form: &Form, game: &Game) {
    let text = form.text(&["defenses"]).unwrap_or_default();
    for (start, stat) in [("Resist", "resist"), ("Immun", "immune"), ("Vulner", "vulnerable")] {
        let lists = text
            .lines()
            .filter(|line| line.trim().starts_with(start))
            .filter_map(|line| line.split_once(['-', ':']));
        let mut kinds = Vec::new();
        for (_, list) in lists {
            // Kinds before `from Nonmagical Attacks` share its condition.
            let has_condition = list.contains(" from ");
            for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()).take(30) {
                match damage_type(game, item)
                    .filter(|kind| !(has_condition && game.is_in_damage_group(kind)))
                {
                    Some(kind) => kinds.push(kind),
                    None => sheet.skipped.push(Skipped::Named(format!("{stat}: {item}"))),
                }
            }
        }
        kinds.dedup();
        if !kinds.is_empty() {
            sheet.push(stat, Entry::Typed(kinds.join(", ")));
        }
    }
}

/// Reads `5d10` or `3d8 + 2d10`. The form of 2014 may have the count and the die in two fields.
fn hit_dice(sheet: &mut Sheet, form: &Form) {
    let text = ["total", "hdtotal", "hd"]
        .iter()
        .filter_map(|field| form.text(&[field]))
        .find(|text| text.contains(['d', 'D']));
    let dice = Vec::from_iter(
        regex!(r"([0-9]{0,2}) ?[dD]([0-9]{1,2})\b")
            .captures_iter(text.unwrap_or_default())
            .take(20),
    );
    // A lone `1d10` is often only the kind of die, and the game then gives one for each level.
    let count: i64 = dice.iter().filter_map(|dice| dice[1].parse::<i64>().ok()).sum();
    sheet.counter("hit dice", None, Some(count).filter(|count| *count > 1), None);
    match dice.first() {
        Some(first) if dice.iter().all(|other| other[2] == first[2]) => {
            sheet.push("hit die", Entry::Typed(format!("d{}", &first[2])))
        }
        Some(_) => sheet.skipped.push(Skipped::HitDie),
        None => {}
    }
}

/// Adds the spell slots, and gives the names of the cantrips.
fn spells<'f>(sheet: &mut Sheet, form: &'f Form) -> Vec<&'f str> {
    let (mut level, mut cantrips, mut has_spells) = (None, Vec::new(), false);
    let mut slots = [(0, false); 10];
    for (field, value) in form.0.iter().filter(|(_, value)| !value.is_empty()) {
        match field.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "spellheader" => {
                level = Some(value.chars().find_map(|c| c.to_digit(10)).unwrap_or(0) as usize)
            }
            "spellslotheader" => {
                let counts =
                    Vec::from_iter(regex!(r"([0-9]{1,2}) *(Slot|Pact)").captures_iter(value));
                let total = counts.iter().filter_map(|count| count[1].parse::<i64>().ok()).sum();
                slots[level.unwrap_or(0)] = (total, counts.iter().all(|count| &count[2] == "Pact"));
            }
            "spellname" | "spells" => {
                has_spells = true;
                cantrips.extend(Some(value.as_str()).filter(|_| level == Some(0)));
            }
            _ => {}
        }
    }
    for (level, (count, is_pact)) in slots.into_iter().enumerate().skip(1) {
        let field = format!("slotstotal{}", FIRST_SLOTS_FIELD + level - 1);
        // People draw a circle for each slot.
        let circles = form.text(&[&field]).map(|text| text.matches(['O', 'o', '○']).count() as i64);
        let top = form.number(&[&field]).or(circles).unwrap_or(count);
        sheet.counter(&format!("slot{level}"), None, Some(top), is_pact.then_some("short"));
    }
    sheet.skipped.extend(has_spells.then_some(Skipped::Spells));
    cantrips
}

fn attack(sheet: &mut Sheet, form: &Form, game: &Game, row: usize, cantrips: &[&str]) {
    let name_field = if row == 1 { "wpnname".to_owned() } else { format!("wpnname{row}") };
    let Some(title) = form.text(&[&name_field]) else { return };
    let text = |field: String| form.text(&[&field]).unwrap_or_default();
    let (bonus, notes) = (text(format!("wpn{row}atkbonus")), text(format!("wpnnotes{row}")));
    // A save against a cantrip leaves no damage. The form does not say what one against anything else leaves.
    let save = || {
        let found = regex!(r"(?i)^(?:DC *)?(?:(str|dex|con|int|wis|cha) *(?:DC *)?([0-9]+)|([0-9]+) *(str|dex|con|int|wis|cha))$").captures(bonus)?;
        let (ability, dc) =
            (found.get(1).or(found.get(4))?.as_str(), found.get(2).or(found.get(3))?.as_str());
        cantrips
            .iter()
            .any(|cantrip| cantrip.starts_with(title))
            .then(|| format!("{} save dc {dc} negates", ability.to_lowercase()))
    };
    let to_hit = regex!(r"(?i)^(?:1?d20 *)?([-+−]?) *([0-9]{1,2})(?: to hit)?$").captures(bonus);
    let to_hit = to_hit.map(|found| {
        format!("d20{}{} to hit", if matches!(&found[1], "" | "+") { '+' } else { '-' }, &found[2])
    });
    // A range, or the dice for two hands, may follow the damage.
    let written = text(format!("wpn{row}damage"));
    let more = regex!(r" *(\([0-9][^()]*\)| [0-9]{2,3}/[0-9]{2,3}( ?ft\.?)?)$").find(written);
    let (written, more) = written.split_at(more.map_or(written.len(), |more| more.start()));
    let parts = to_hit.or_else(save).zip(damage(game, written));
    let mut parts = parts.map(|(test, damage)| format!("{test}; {damage}"));
    for note in
        notes.split(',').chain([more]).filter(|note| regex!("[0-9]d[0-9]").is_match(note)).take(10)
    {
        match (extra_damage(game, note), &mut parts) {
            (Some(extra), Some(parts)) => *parts += &extra,
            _ => sheet.skipped.push(Skipped::PartOfAttack {
                part: note.trim().to_owned(),
                attack: title.to_owned(),
            }),
        }
    }
    sheet.action(game, title, parts);
}

/// Reads `1d8+2 Slashing`, `1d6 + dex / P` or `2d6 fire + 1d4 cold`, as parts of an action.
fn damage(game: &Game, text: &str) -> Option<String> {
    let text = text.to_lowercase().replace(['−', '–'], "-");
    // In `1d4 piercing +3`, the bonus is of that kind too.
    let text = regex!(r"^([0-9]*d[0-9]+) +([a-z.]+) *([-+] *[0-9]+)$").replace(&text, "$1$3 $2");
    let part = regex!(
        r"^[\s+,&]*([0-9]*d?[0-9]+(?: *[-+] *(?:[0-9]*d?[0-9]+|(?:str|dex|con|int|wis|cha)\b))*)[\s/,(]*([a-z.]*)\)?(?: damage| dmg)?"
    );
    let (mut parts, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() && parts.len() < 5 {
        let found = part.captures(rest)?;
        // `1d8/1d10` is a choice, and no sum.
        (!found[2].is_empty() || found[0].len() == rest.len()).then_some(())?;
        let kind = if ["", "damage", "dmg"].contains(&&found[2]) {
            "damage"
        } else {
            damage_type(game, &found[2])?
        };
        parts.push(format!("{} {kind}", found[1].replace(' ', "")));
        rest = &rest[found[0].len()..];
    }
    (rest.is_empty() && !parts.is_empty()).then(|| parts.join("; "))
}

/// Makes a counter of each line such as `Second Wind • 1 / Short Rest`.
fn limited_uses(sheet: &mut Sheet, form: &Form, game: &Game) {
    let texts =
        form.0.iter().filter(|(field, _)| field.starts_with("actions")).map(|(_, text)| text);
    let lines = texts.flat_map(|text| {
        regex!(r"(?m)^ *([^•\n]{1,60}) • ([0-9]{1,3}) / (Short Rest|Long Rest|Day|Dawn)")
            .captures_iter(text)
    });
    for found in lines.take(MOST_LIMITED_USES) {
        let is_free =
            |name: &String| !game.knows(name) && diceparser::Stats::check_name(name).is_ok();
        let Some(name) = names::of_stat(&found[1]).filter(is_free) else { continue };
        if !sheet.has(&name) {
            sheet.counter(
                &name,
                None,
                found[2].parse().ok(),
                Some(if &found[3] == "Short Rest" { "short" } else { "long" }),
            );
        }
    }
}
