//! The replies of `!char`.

use dicebot_chat::reply::{Button, Line, MOST_ROWS, Reply, any_of, bold, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Outcome, Page, Refusal};
use dicebot_import::sheets::Skipped;
use dicebot_locales::text;
use dicebot_services::sheets::view::{listed, stat, stat_or_removed};
use dicebot_services::sheets::{LoadedSheet, game_of};
use dicebot_tabletop::game::{ARMOR_CLASS, Game};
use dicebot_tabletop::sheet::{
    Character, LONGEST_NAME, MOST_CHARACTERS, MOST_STATS, MOST_UNDONE, Stat, Value,
};
use std::sync::Arc;

use super::pages::pages;

/// The reply to an import shows so many counters, and so many actions.
const MOST_SHOWN: usize = 15;

/// Shows a page of a sheet. `typed` is the name by which it was asked for.
pub fn page(call: &Call<'_>, character: &Character, typed: &str, number: usize) -> Outcome {
    let mut pages = pages(call, character);
    let (name, count) = (bold(&character.name), pages.len());
    call.check_page(Some(number), count)?;
    let title = match count {
        _ if character.stats.is_empty() => sentence!("characters-has-no-stats-yet", name),
        1 => name,
        _ if number == 1 && character.game().is_some() => name,
        _ => sentence!("characters-name-page-number-of-count", name, number, count),
    };
    let next = call.to_type(&format!("char show {}", format!("{typed} {}", number + 1).trim()));
    let next = (number < count).then(|| sentence!("characters-next-page", next));
    Ok(Reply::new(title).lines(pages.swap_remove(number - 1)).lines(next))
}

pub fn roll_button(
    call: &Call<'_>,
    character: &Character,
    label: &str,
    roll: &str,
) -> Option<Button> {
    call.button(label, &format!("char roll \"{}\" {roll}", character.name))
}

/// Gives a button for each saved roll, in rows.
pub fn buttons(call: &Call<'_>, character: &Character) -> Vec<Vec<Button>> {
    let game = game_of(call, character);
    let rolls =
        character.stats.iter().filter(|stat| stat.is_roll() && game.group_of(&stat.name).is_none());
    let buttons = rolls.filter_map(|Stat { name, .. }| {
        roll_button(call, character, name, name)
            .or_else(|| call.button(name, &format!("roll {name}")))
    });
    let buttons: Vec<Button> = buttons.take(MOST_ROWS * Button::MAX_IN_ROW).collect();
    buttons.chunks(Button::MAX_IN_ROW).map(<[Button]>::to_vec).collect()
}

pub fn list(call: &Call<'_>, page: Page, characters: Vec<Character>) -> Outcome {
    if characters.is_empty() {
        let new = call.to_type("char new Ragna str=3 hp=28/28");
        return Ok(Reply::new(sentence!("characters-have-no-characters-try", new)));
    }
    let active = call.character.as_ref().map(|active| &active.character.name);
    page.of(
        call,
        &text!("characters-your-characters"),
        characters,
        |Character { name, stats, .. }| {
            let (is_active, name, count) = (active == Some(&name), bold(&name), stats.len());
            match is_active {
                true => sentence!("characters-list-row-active", name, count),
                false => sentence!("characters-list-row", name, count),
            }
        },
    )
}

/// Announces a new character, with its sheet if that is short.
pub fn made(call: &Call<'_>, character: &Character) -> Reply {
    let rest = match &pages(call, character)[..] {
        [page] if page.is_empty() => {
            let set = call.to_type("char set dex=2 hp=28/28");
            vec![sentence!("characters-give-stats", set)]
        }
        [page] if page.len() <= 4 => page.clone(),
        [first, ..] if character.game().is_some() && first.len() <= call.page_size() => {
            first.clone()
        }
        _ => {
            let (count, show) = (character.stats.len(), call.to_type("char show"));
            vec![sentence!("characters-see-stats", count, show)]
        }
    };
    let line = sentence!("characters-ready-active", name = bold(&character.name));
    Reply { buttons: buttons(call, character), ..Reply::new(line).lines(rest) }
}

/// Says how to choose, where a new character could have had the sheet of several `games`.
pub fn which_game(call: &Call<'_>, games: &[&Arc<Game>]) -> Option<Line> {
    let choices = games.iter().map(|game| call.to_type(&format!("char set game={}", game.name)));
    (games.len() > 1)
        .then(|| sentence!("characters-several-games-on-ones", choices = any_of(choices)))
}

pub fn renamed(old: &str, new: &str) -> Reply {
    Reply::new(sentence!("characters-now-called", old, new = bold(new)))
}

/// Announces an import. A game's sheet is shown by what matters in a fight, so that its player can check it.
pub fn imported(call: &Call<'_>, sheet: &LoadedSheet, count: usize) -> Reply {
    let character = &sheet.character;
    let name = bold(&character.name);
    let line = match sheet.is_new() {
        true => sentence!("characters-imported-into-new-character", count, name),
        false => sentence!(
            "characters-imported-into-who-now",
            count,
            name,
            undo = call.to_type("char undo")
        ),
    };
    let summary = character.game().map(|_| {
        let is_shown = |stat: &&Stat| {
            matches!(stat.value, Value::Counter(_)) || ["level", ARMOR_CLASS].contains(&&*stat.name)
        };
        let numbers = character.stats.iter().filter(is_shown).take(MOST_SHOWN).map(stat);
        let actions = character
            .stats
            .iter()
            .filter(|stat| matches!(stat.value, Value::Action(_)))
            .take(MOST_SHOWN);
        let all = numbers.chain(actions.map(|action| code(&action.name)));
        joined(
            [listed(all), sentence!("characters-all-of-it-show", show = call.to_type("char"))]
                .into_iter()
                .filter(|part| !part.spans.is_empty()),
            " · ",
        )
    });
    Reply { buttons: buttons(call, character), ..Reply::new(line).lines(summary) }
}

/// Shows the stats of these `names`, which an import has left as play had made them.
pub fn kept(character: &Character, names: &[String]) -> Option<Line> {
    let stats = listed(names.iter().filter_map(|name| character.stat(name)).map(stat));
    (!names.is_empty()).then(|| sentence!("characters-kept-from-play", stats))
}

pub fn has_another_game(call: &Call<'_>, character: &Character, game: &str) -> Refusal {
    Refusal::new(sentence!(
        "characters-import-is-for-other-game",
        game,
        name = character.name,
        own = character.game().unwrap_or_default(),
        import = call.to_type(if call.command.name == "st" {
            "st NAME-力量60"
        } else {
            "char import NAME"
        })
    ))
}

pub fn how_to_clear(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!(
        "characters-start-again-delete-character",
        remove = call.to_type("char rm NAME")
    ))
}

pub fn chosen(call: &Call<'_>, character: &Character) -> Reply {
    let line = sentence!("characters-now-active", name = bold(&character.name));
    Reply { buttons: buttons(call, character), ..Reply::new(line) }
}

pub fn deleted(call: &Call<'_>, Character { name, .. }: &Character) -> Reply {
    let undo = call.to_type("char undo");
    Reply::new(sentence!("characters-deleted-get-back", name, undo))
}

pub fn restored(character: &Character) -> Reply {
    Reply::new(sentence!("characters-back-active", name = bold(&character.name)))
}

pub fn undone(character: &Character, stats: &[String]) -> Reply {
    let stats = listed(stats.iter().map(|name| stat_or_removed(name, character.stat(name))));
    Reply::new(sentence!("characters-taken-back", name = character.name, stats))
}

pub fn others_stay() -> Line {
    sentence!("characters-was-part-change-others")
}

pub fn undo_in_fight(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!("characters-last-change-was-others", undo = call.to_type("init undo")))
}

pub fn nothing_to_undo(Character { name, .. }: &Character) -> Refusal {
    Refusal::new(text!("characters-has-no-change-left", name, MOST_UNDONE, MOST_STATS))
}

pub fn invalid_name(call: &Call<'_>, name: &str) -> Refusal {
    call.misuse(text!(
        "characters-cannot-characters-name-name",
        name = clip(name, 40),
        LONGEST_NAME
    ))
}

pub fn name_is_taken(call: &Call<'_>, name: &str) -> Refusal {
    Refusal::new(sentence!(
        "characters-have-already-change-then",
        name,
        play = call.to_type(&format!("char use {name}")),
        set = call.to_type("char set str=3")
    ))
}

pub fn too_many_characters(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!(
        "characters-have-characters-which-limit",
        MOST_CHARACTERS,
        remove = call.to_type("char rm NAME")
    ))
}

pub fn is_a_stat(call: &Call<'_>, name: &str) -> Refusal {
    let unset = call.to_type(&format!("char unset {name}"));
    Refusal::new(sentence!("characters-stat-remove", unset))
}

pub fn needs_whole_name(call: &Call<'_>, character: &Character) -> Refusal {
    let remove = call.to_type(&format!("char rm {}", character.name));
    Refusal::new(sentence!("characters-delete-character-type-whole", remove))
}

pub fn plays_nobody_here(call: &Call<'_>, person: &str) -> Refusal {
    Refusal::new(sentence!(
        "characters-has-no-character-active",
        person = clip(person, 40),
        play = call.to_type("char use NAME")
    ))
}

pub fn exported(call: &Call<'_>, character: &Character) -> Line {
    sentence!("characters-exported", name = character.name, import = call.to_type("char import"))
}

pub fn more_to_export(call: &Call<'_>, Character { name, .. }: &Character, page: usize) -> Line {
    sentence!(
        "characters-more-export",
        export = call.to_type(&format!("char export {name} {page}"))
    )
}

pub fn no_such_page(call: &Call<'_>) -> Refusal {
    call.misuse(text!("characters-no-such-page"))
}

pub fn skipped(parts: &[Skipped]) -> Option<Line> {
    let list = clip(&Vec::from_iter(parts.iter().map(Skipped::to_string)).join("; "), 500);
    (!parts.is_empty()).then(|| sentence!("characters-passed-over", list))
}

pub fn nothing_to_import(call: &Call<'_>) -> Refusal {
    let by_host = code(format!("dicebot char import FILE --owner '{}'", call.request.person.id));
    call.misuse(text!("characters-attach-file-stats-paste"))
        .line(sentence!("characters-where-no-file-can", by_host))
}

pub fn whose_stats(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!(
        "characters-import-whose-stats",
        import = call.to_type("char import NAME")
    ))
}

pub fn title_or_active(call: &Call<'_>, title: &str, active: &Character) -> Refusal {
    Refusal::new(sentence!(
        "characters-import-for-new-or-own",
        new = call.to_type(&format!("char import {title}")),
        own = call.to_type(&format!("char import {}", active.name))
    ))
}

pub fn name_comes_first(call: &Call<'_>, stats: &str) -> Refusal {
    let new = call.to_type(&format!("char new Ragna {}", clip(stats, 60)));
    Refusal::new(sentence!("characters-name-comes-first", new))
}

pub fn misread(call: &Call<'_>, rest: &str) -> Refusal {
    let example = call.to_type(r#"char set dex=3 ammo-=1 "spot hidden"=60 axe="1d20+dex hit""#);
    Refusal::new(sentence!("characters-cannot-read-assignment", rest = code(clip(rest, 40))))
        .line(sentence!("characters-write-name-value-quotes", example))
}

/// What is unclear about some assignments, with the typed words that make it so.
#[derive(Debug, thiserror::Error)]
pub enum Doubt {
    #[error("{}", text!("characters-doubt-signed-value", name = clip(.name, 40), value = clip(.value, 21)))]
    SignedValue { name: String, value: String },
    #[error("{}", text!("characters-doubt-long-name", short = clip(.short, 40), long = clip(.long, 40)))]
    LongName { short: String, long: String },
    #[error("{}", text!("characters-doubt-stats-in-name", text = clip(.0, 40)))]
    StatsInName(String),
    #[error("{}", text!("characters-doubt-word-before-stat", text = clip(.0, 40)))]
    WordBeforeStat(String),
    #[error("{}", text!("characters-doubt-words-after-roll", text = clip(.0, 40)))]
    WordsAfterRoll(String),
}

impl From<Doubt> for String {
    fn from(doubt: Doubt) -> Self {
        doubt.to_string()
    }
}
