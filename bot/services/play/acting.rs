//! `as NAME`: a roll for a combatant, or for another of one's characters.

use dicebot_app::characters::Active;
use dicebot_chat::words::{first_word, quoted_if_needed, quoted_word};
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::brackets::mentions_dice;
use dicebot_tabletop::fight::name_key;
use dicebot_tabletop::game::Intent;
use dicebot_tabletop::sheet::Stat;
use diceparser::Stats;

use super::asked::without_count;
use crate::fights::refusals::{self, Restricted};
use crate::fights::{LoadedFight, rights, targets};
use crate::sheets::{self, plain_name};

pub const KEYWORD: &str = "as";

/// The most words of a name that has no quotes.
const MOST_WORDS: usize = 6;

/// Gives the call of whoever a text names after `as`, and the roll that follows the name.
pub async fn named<'a, 't>(
    call: &Call<'a>,
    text: &'t str,
) -> Result<Option<(Call<'a>, &'t str)>, Refusal> {
    let (count, text) = without_count(text);
    let (word, rest) = first_word(text);
    if !word.eq_ignore_ascii_case(KEYWORD) || call.has_stored(word) {
        return Ok(None);
    }
    let (loaded, keys) = (LoadedFight::find(call).await?, sheets::keys(call).await?);
    if loaded.is_none() && keys.is_empty() && !call.is_addressed() {
        return Ok(None);
    }
    let combatants = loaded.iter().flat_map(|loaded| loaded.fight.combatants());
    let names =
        Vec::from_iter(combatants.map(|each| &each.name).chain(&keys).map(|name| name_key(name)));
    let ends = Vec::from_iter(rest.match_indices(' ').map(|(at, _)| at).take(MOST_WORDS));
    let whole = ends.into_iter().rfind(|&end| names.contains(&name_key(&rest[..end])));
    let (name, roll) =
        whole.map_or_else(|| quoted_word(rest), |end| (&rest[..end], rest[end..].trim_start()));
    if let Some(count) = count {
        let is_known = names.contains(&name_key(name));
        let offer = format!("{KEYWORD} {} {count} {roll}", quoted_if_needed(name));
        return if is_known {
            Err(call.ask_among(text!("actions-count-after-name"), [offer]))
        } else {
            Ok(None)
        };
    } else if roll.is_empty() {
        return Err(call.as_command(KEYWORD).misuse(text!("actions-say-who-rolls-what")));
    }
    let name = plain_name(name.trim_end_matches([':', ',']));
    let own = sheets::find(call, &name).await?;
    let Some(loaded) = loaded else {
        let sheet = match own {
            Some(sheet) => sheet,
            None => sheets::named(call, &name).await?,
        };
        return Ok(Some((sheets::playing(call, sheet.character), roll)));
    };
    let is_exact = |at: usize| name_key(&loaded.fight[at].name) == name_key(&name);
    match (targets::find(&loaded.fight, &name).as_deref(), own) {
        (Ok(&[at]), own)
            if own.as_ref().is_none_or(|own| {
                is_exact(at) && name_key(&own.character.name) != name_key(&name)
            }) =>
        {
            Ok(Some((for_combatant(call, &loaded, at).await?, roll)))
        }
        (_, Some(own)) => Ok(Some((sheets::playing(call, own.character), roll))),
        _ => {
            let call = call.as_command(KEYWORD);
            Err(match targets::find(&loaded.fight, &name) {
                Ok(_) => call.misuse(text!("actions-one-acts-time")),
                Err(error) => refusals::target(&call, &loaded.fight, error, rest),
            })
        }
    }
}

/// Gives a call that rolls as the combatant at this place, if the caller plays them or runs the fight.
pub async fn for_combatant<'a>(
    call: &Call<'a>,
    loaded: &LoadedFight,
    at: usize,
) -> Result<Call<'a>, Refusal> {
    let combatant = &loaded.fight[at];
    if !combatant.is_played_by(&call.request.person.id) {
        rights::ensure_runs(call, &loaded.fight, Restricted::ActFor(&combatant.name)).await?;
    }
    let creature = loaded.creature(at);
    let active = Active::new(creature.sheet, creature.game);
    Ok(call.playing(active.as_combatant(combatant.id, combatant.is_hidden)))
}

/// The names of those in the channel's fight, as they are typed.
pub async fn combatants(call: &Call<'_>) -> Vec<String> {
    let loaded = LoadedFight::find(call).await.ok().flatten();
    loaded
        .iter()
        .flat_map(|loaded| loaded.fight.combatants())
        .map(|each| quoted_if_needed(&each.name))
        .collect()
}

/// The names that a `verb` such as `attack` takes, and if an action has been `typed`, that with each target.
pub async fn completions(call: &Call<'_>, verb: &str, typed: &str) -> Vec<String> {
    let Some(active) = &call.character else { return Vec::new() };
    let mut all = active.game.names_after(&active.character, verb);
    if let Some(Ok((Intent::Action(name), words))) = active.game.intent(&active.character, typed) {
        let begun = words.rsplit([' ', ',']).next().unwrap_or_default();
        let before = if words.is_empty() {
            format!("{name} ")
        } else {
            typed[..typed.len() - begun.len()].to_owned()
        };
        all.extend(combatants(call).await.iter().map(|target| format!("{before}{target}")));
    }
    all
}

/// Puts `as` before a text that starts with the whole name of one of the caller's characters or of a combatant, and goes on with
/// something that this character can roll.
pub async fn with_keyword(call: &Call<'_>, text: &str) -> Option<String> {
    let is_for_other =
        is_for_own_character(call, text).await.or(is_for_combatant(call, text).await);
    is_for_other.filter(|is| *is).map(|_| format!("{KEYWORD} {text}"))
}

async fn is_for_combatant(call: &Call<'_>, text: &str) -> Option<bool> {
    let (name, roll) = text.split_once(' ').filter(|_| text.starts_with(char::is_uppercase))?;
    let loaded = LoadedFight::find(call).await.ok()??;
    let creature = loaded.creature(*loaded.fight.places_where(|each| each.name == name).first()?);
    let roll = creature.game.with_english_names(&creature.sheet, roll);
    Some(matches!(creature.game.intent(&creature.sheet, &roll), Some(Ok(_))))
}

async fn is_for_own_character(call: &Call<'_>, text: &str) -> Option<bool> {
    call.character
        .as_ref()
        .filter(|_| text.starts_with(char::is_uppercase) && text.contains(' '))?;
    let keys = sheets::keys(call).await.ok()?;
    let ends = Vec::from_iter(text.match_indices(' ').map(|(at, _)| at).take(MOST_WORDS));
    let (key, end) = ends
        .into_iter()
        .rev()
        .map(|end| (Stats::key(text[..end].trim_end_matches(':')), end))
        .find(|(key, _)| keys.contains(key))?;
    let (character, roll) = (sheets::load(call, &key).await.ok()?.value?, text[end..].trim_start());
    let game = sheets::game_of(call, &character);
    let is_own = character.stat(first_word(roll).0).is_some_and(Stat::is_roll)
        || matches!(
            game.intent(&character, &game.with_english_names(&character, roll)),
            Some(Ok(_))
        );
    Some(is_own || mentions_dice(roll))
}
