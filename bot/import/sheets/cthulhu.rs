//! Reads an investigator from Dhole's House's JSON, or from Chaosium's fillable form.

use dicebot_tabletop::game::Game;
use dicebot_tabletop::sheet::MOST_STATS;
use diceparser::Stats;
use serde_json::Value;

use super::{CTHULHU, Entry, Format, Sheet, Skipped};
use crate::source::json::{list, number, text};
use crate::source::pdf::Form;
use crate::{Error, names};

const CHARACTERISTICS: [&str; 8] = ["str", "con", "siz", "dex", "app", "int", "pow", "edu"];

/// Luck and Sanity can rise to this.
const HIGHEST: i64 = 99;

/// The names of skills in files that are not the game's own without their spaces.
const SPELLINGS: [(&str, &str); 17] = [
    ("credit", "credit rating"),
    ("cthulhu", "cthulhu mythos"),
    ("drive", "drive auto"),
    ("elecrepair", "electrical repair"),
    ("mechrepair", "mechanical repair"),
    ("sleight", "sleight of hand"),
    ("computer", "computer use"),
    ("computers", "computer use"),
    ("electronic", "electronics"),
    ("fighting", "fighting (brawl)"),
    ("firearmshandguns", "firearms (handgun)"),
    ("firearmsrifles", "firearms (rifle/shotgun)"),
    ("ownlanguage", "language (own)"),
    ("languageother", "other language"),
    ("otherlanguage", "other language"),
    ("operateheavymachine", "operate heavy machinery"),
    ("opheavymachine", "operate heavy machinery"),
];

/// Gives `None` for other JSON.
pub fn read_dholes_house(value: &Value, game: &Game) -> Option<Result<Sheet, Error>> {
    let all = value.get("Investigator").filter(|all| all["Characteristics"].is_object())?;
    let (skills, weapons) = (list(&all["Skills"]["Skill"]), list(&all["Weapons"]["weapon"]));
    if skills.len() + weapons.len() > MOST_STATS {
        return Some(Err(Error::TooManyStats));
    }
    let mut sheet =
        Sheet::new(Format::DholesHouse, Some(CTHULHU), text(&all["PersonalDetails"]["Name"]));
    let of = |key: &str| number(&all["Characteristics"][key]);
    CHARACTERISTICS.into_iter().for_each(|name| sheet.number(name, of(&name.to_uppercase())));
    sheet.counter("hp", of("HitPts"), of("HitPtsMax"), None);
    sheet.counter("mp", of("MagicPts"), of("MagicPtsMax"), None);
    sanity_and_luck(&mut sheet, of("Sanity"), of("SanityMax"), of("Luck"));
    build(&mut sheet, of("Build"), text(&all["Characteristics"]["DamageBonus"]));
    sheet.description("occupation", text(&all["PersonalDetails"]["Occupation"]));
    for row in skills {
        let (name, speciality) = (text(&row["name"]), text(&row["subskill"]));
        // The rows for specialities are in the file even where none was chosen.
        let is_only_row = skills.iter().filter(|other| other["name"] == row["name"]).count() == 1;
        if speciality != "None" || is_only_row {
            skill(
                &mut sheet,
                game,
                name,
                if speciality == "None" { "" } else { speciality },
                number(&row["value"]),
            );
        }
    }
    for row in weapons {
        weapon(
            &mut sheet,
            game,
            text(&row["name"]),
            text(&row["skillname"]),
            number(&row["regular"]),
            text(&row["damage"]),
        );
    }
    Some(Ok(sheet))
}

/// Gives `None` for another form.
pub fn read_form(form: &Form, game: &Game) -> Option<Result<Sheet, Error>> {
    (form.has("pow") && form.0.iter().any(|(field, _)| field.starts_with("skill_")))
        .then_some(())?;
    let name = form.text(&["investigators_name", "investigator_name", "name"]);
    let mut sheet = Sheet::new(Format::Form, Some(CTHULHU), name.unwrap_or_default());
    CHARACTERISTICS
        .into_iter()
        .for_each(|name| sheet.number(name, form.number(&[name]).filter(|number| *number > 0)));
    if sheet.fields.is_empty() {
        return Some(Err(Error::BlankForm));
    }
    sheet.counter("hp", form.number(&["currenthp"]), form.number(&["startinghp", "maxhp"]), None);
    sheet.counter(
        "mp",
        form.number(&["currentmagic"]),
        form.number(&["startingmagic", "maxmagic"]),
        None,
    );
    let (sanity, luck) = (
        form.number(&["currentsanity", "startingsanity"]),
        form.number(&["currentluck", "startingluck", "luck"]),
    );
    sanity_and_luck(&mut sheet, sanity, form.number(&["maxsanity"]), luck);
    build(&mut sheet, form.number(&["build"]), form.text(&["damagebonus"]).unwrap_or_default());
    sheet.description("occupation", form.text(&["occupation"]).unwrap_or_default());
    let rows = form
        .0
        .iter()
        .filter_map(|(field, _)| field.strip_prefix("skill_"))
        .filter(|row| !row.contains('_'));
    for row in rows.take(MOST_STATS) {
        let (field, name) =
            (format!("skilldef_{row}"), row.trim_end_matches(|c: char| c.is_ascii_digit()));
        let (speciality, value) =
            (form.text(&[&field]).unwrap_or_default(), form.number(&[&format!("skill_{row}")]));
        // The second row of Fighting is not for Brawl.
        if name != "fighting" || name == row || !speciality.is_empty() {
            skill(&mut sheet, game, name, speciality, value);
        }
    }
    // The form prints the name and the damage of its first weapon.
    if let Some(chance) = form.number(&["weapon_regular0", "skill_fighting"]) {
        weapon(&mut sheet, game, "Unarmed", "Brawl", Some(chance), "1d3+db");
    }
    for row in 1..=9 {
        let [name, chance, damage] =
            ["name", "regular", "damage"].map(|part| format!("weapon_{part}{row}"));
        if let Some(name) = form.text(&[&name]) {
            weapon(
                &mut sheet,
                game,
                name,
                "",
                form.number(&[&chance]),
                form.text(&[&damage]).unwrap_or_default(),
            );
        }
    }
    Some(Ok(sheet))
}

fn sanity_and_luck(
    sheet: &mut Sheet,
    sanity: Option<i64>,
    most_sanity: Option<i64>,
    luck: Option<i64>,
) {
    sheet.counter(
        "sanity",
        sanity,
        sanity.map(|now| most_sanity.unwrap_or(HIGHEST).max(now)),
        None,
    );
    sheet.counter("luck", luck, luck.map(|now| now.max(HIGHEST)), None);
}

/// Adds the build and the damage bonus. Where that is `None`, the game works it out from the build.
fn build(sheet: &mut Sheet, build: Option<i64>, bonus: &str) {
    sheet.number("build", build);
    if regex!(r"^[-+]?[0-9]([dD][0-9])?$").is_match(bonus)
        && !(bonus.starts_with('-') && bonus.len() > 2)
    {
        sheet.push("damage bonus", Entry::Typed(bonus.trim_start_matches('+').to_lowercase()));
    }
}

/// Adds a skill under the game's name for it, with its `speciality` in brackets.
fn skill(sheet: &mut Sheet, game: &Game, written: &str, speciality: &str, value: Option<i64>) {
    let squeezed = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let key = squeezed(written);
    let respelled = SPELLINGS.iter().find(|(other, _)| *other == key).map(|(_, name)| *name);
    let known = respelled.or_else(|| game.stat_names().find(|name| squeezed(name) == key));
    let speciality =
        Some(speciality.trim().to_lowercase()).filter(|text| !text.is_empty() && text != "none");
    let name = match (&*key, speciality) {
        ("ownlanguage" | "languageown", _) | (_, None) if known.is_some() => {
            known.map(str::to_owned)
        }
        ("misc" | "custom" | "firearms", None) => None,
        (_, None) => names::of_stat(written),
        (_, Some(whole)) if whole.ends_with(')') => Some(whole),
        ("misc" | "custom", Some(own)) => names::of_stat(&own),
        ("otherlanguage" | "languageother", Some(own)) => Some(format!("language ({own})")),
        ("fighting", Some(own)) => Some(format!("fighting ({own})")),
        (_, Some(own)) => {
            Some(format!("{} ({own})", known.map_or_else(|| written.to_lowercase(), str::to_owned)))
        }
    };
    match name.filter(|_| value.is_some()) {
        Some(name) if Stats::check_name(&name).is_err() => sheet.skipped.push(Skipped::Named(name)),
        Some(name) if !sheet.has(&name) => sheet.number(&name, value),
        _ => {}
    }
}

/// Adds a weapon. It is rolled with its skill where the `chance` is that skill's, so that it follows the skill and earns it a tick.
fn weapon(
    sheet: &mut Sheet,
    game: &Game,
    title: &str,
    skill: &str,
    chance: Option<i64>,
    damage: &str,
) {
    let ending = format!("({})", skill.to_lowercase());
    let is_its_skill = |name: &str| match skill {
        "" => name.starts_with("fighting (") || name.starts_with("firearms ("),
        _ => name.ends_with(&ending) || name.eq_ignore_ascii_case(skill),
    };
    let has_chance = |entry: &Entry| {
        chance.map_or(!skill.is_empty(), |chance| *entry == Entry::Typed(chance.to_string()))
    };
    let skills = Vec::from_iter(sheet.fields.iter().filter(|field| {
        is_its_skill(&field.name) && has_chance(&field.entry) && game.knows(&field.name)
    }));
    let to_hit = match skills[..] {
        [only] => Some(only.name.clone()),
        _ => chance.map(|chance| chance.to_string()),
    };
    let written = damage.to_lowercase().replace(' ', "");
    let written = regex!(r"(½|1/2|half)db").replace(&written, "db/2");
    // A shotgun has a roll for each range, and some weapons also stun or burn.
    let found = regex!(r"^([0-9]*d[0-9]+(?:[-+](?:[0-9]*d[0-9]+|[0-9]+|db(?:/2)?))*)(.*)$")
        .captures(&written);
    if let Some(rest) = found
        .as_ref()
        .map(|found| found[2].trim_start_matches(['+', '/']))
        .filter(|rest| !rest.is_empty())
    {
        sheet
            .skipped
            .push(Skipped::PartOfAttack { part: rest.to_owned(), attack: title.to_owned() });
    }
    // A name cannot start with a calibre, as `.45 Automatic` and `12-gauge Shotgun` do.
    let calibre = regex!(r"(?i)^\.?([0-9]+)[-\w]*(?: gauge| or [0-9.]\S*)* (.+)$");
    sheet.action(
        game,
        &calibre.replace(title, "$2 $1"),
        to_hit.zip(found).map(|(to_hit, found)| format!("{to_hit} to hit; {} damage", &found[1])),
    );
}
