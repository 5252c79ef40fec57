//! `!hp`, for a combatant or for a character outside a fight.

use super::fight::Fight;
use super::hp_change::{Change, amount_and_words};
use super::loaded::{LoadedFight, no_fight};
use super::names;
use super::view::{self, Shown};
use crate::commands::characters::amount::Seen;
use crate::commands::characters::show::listed;
use crate::commands::characters::{self as sheets, Sheet, edit};
use crate::framework::{Call, OptionalText, Outcome, Refusal};
use crate::reply::{Line, Reply, clip};
use crate::words::{DICE_LETTERS, SIGNS, first_word, without_full_stop};

/// They may stand before the name of whoever is hurt or healed.
const AIMING: [&str; 4] = ["to", "on", "at", "for"];
/// They name nobody, though a name may have them.
const FILLERS: [&str; 4] = ["the", "a", "an", "of"];

pub async fn hp(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let loaded = LoadedFight::find(call).await?;
    let typed = without_full_stop(&typed);
    let typed = with_sign_for_verb(loaded.as_ref(), typed).unwrap_or(typed.to_owned());
    let (name, change) = split(call, loaded.as_ref(), &typed)?;
    ensure_no_name_is_rolled(call, loaded.as_ref().map(|it| &it.fight), change)?;
    let Some(loaded) = loaded else {
        let sheet = match name {
            "" => sheets::active(call).await?,
            _ => sheets::find(call, name).await?.ok_or_else(|| unknown_name(call, name))?,
        };
        return of_sheet(call, sheet, change).await;
    };
    let is_outside = call.character.is_some()
        && loaded.own(call).is_empty()
        && loaded.fight.opener.as_ref() != Some(&call.request.person.id);
    match super::targets(call, &loaded, name) {
        Ok(places) => {
            let unchanged = name_in_comment(&loaded.fight, &places, change, name.is_empty());
            let warning = unchanged.map(|name| {
                format!("⚠ {} was read as a comment. Names go first, as in ", clip(name, 40)).into()
            });
            let warning = warning.map(|line: Line| line.code(call.typed("hp g1,g2 -7")));
            Ok(of_combatants(call, loaded, &places, change).await?.lines(warning))
        }
        Err(_) if name.is_empty() && is_outside => {
            of_sheet(call, sheets::active(call).await?, change).await
        }
        Err(_) if name.is_empty() && loaded.own(call).is_empty() => Err(say_whose(call, &loaded)),
        // Avrae's `max Goblin 20`.
        Err(_) if name.split(' ').any(|word| word == "max") && !change.is_empty() => {
            let cause = Line::from("To change the top, give both numbers, as in ");
            Err(Refusal::new(cause.code(call.typed("hp Goblin3 12/20"))))
        }
        Err(refusal) if name.is_empty() || !names::candidates(&loaded.fight, name).is_empty() => {
            Err(refusal)
        }
        Err(refusal) => {
            of_sheet(call, sheets::find(call, name).await?.ok_or(refusal)?, change).await
        }
    }
}

/// Outside a fight.
fn unknown_name(call: &Call<'_>, name: &str) -> Refusal {
    let Some(active) = &call.character else { return no_fight(call) };
    let (name, own) = (clip(name, 40), &active.character.name);
    let cause = format!("There is no fight here, and you have no character {name}. For {own}: ");
    Refusal::new(Line::from(cause).codes(["hp -3", "hp max", "hp 20/30"].map(|it| call.typed(it))))
}

/// To the dice language, the `g2` of `g1 -7 g2` is an option, which makes 1 of the 7. That holds
/// too once Goblin2 has left.
fn ensure_no_name_is_rolled(
    call: &Call<'_>,
    fight: Option<&Fight>,
    change: &str,
) -> Result<(), Refusal> {
    let (amount, words) = amount_and_words(change);
    let word = first_word(glued_word(amount).unwrap_or(words)).0;
    let Some((letters, _)) = word.split_once(char::is_numeric) else { return Ok(()) };
    let is_letter = letters.len() == 1 && !["x", "X", "#"].contains(&letters);
    let is_short_name = is_letter && !amount.contains(DICE_LETTERS);
    let is_like_name = fight.is_some_and(|fight| !names::candidates(fight, letters).is_empty());
    if is_short_name || is_like_name { Err(names_go_first(call)) } else { Ok(()) }
}

/// The `g2` of `-7g2`. Dice and `x2` belong to the amount.
fn glued_word(amount: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let number = amount.trim_start_matches(SIGNS).trim_start();
    let rest = number.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let starts_word =
        |c: char| c.is_alphabetic() && !"xX".contains(c) && !DICE_LETTERS.contains(&c);
    rest.starts_with(starts_word).then_some(rest)
}

fn names_go_first(call: &Call<'_>) -> Refusal {
    let cause = Line::from("Not changed. Names go first, as in ").code(call.typed("hp g1,g2 -7"));
    Refusal::new(cause.text(". Join an option to its dice, and put a comment after #"))
}

/// A name that the words after a change seem to aim at: `-2 fire Goblin4`, `Goblin1 -5 and Goblin2`.
/// After a name, another is more likely the cause, as in `Goblin2 -7 Ragna stabs`.
fn name_in_comment<'c>(
    fight: &Fight,
    changed: &[usize],
    change: &'c str,
    mut may_be_any: bool,
) -> Option<&'c str> {
    let words = change.split('#').next()?.split_whitespace();
    let words = words.filter(|word| !FILLERS.contains(&&*word.to_lowercase()));
    Vec::from_iter(words).windows(2).find_map(|pair| {
        let before = &*pair[0].to_lowercase();
        may_be_any &= !["from", "by"].contains(&before);
        let is_aimed = may_be_any
            || before.ends_with(',')
            || ["and", "&", "also"].contains(&before)
            || AIMING.contains(&before);
        let is_unchanged =
            || names::in_prose(fight, pair[1]).iter().any(|at| !changed.contains(at));
        (is_aimed && is_unchanged()).then_some(pair[1])
    })
}

fn say_whose(call: &Call<'_>, loaded: &LoadedFight) -> Refusal {
    let name = loaded.fight.combatants.first().map_or("Goblin3", |it| &it.name);
    let cause = Line::from("You have no combatant in this fight, so say whom you mean, as in ");
    Refusal::new(cause.code(call.typed(&format!("hp {name} -7"))))
}

/// Avrae's `set 10` and `mod -3`, with a name before or after the verb.
fn with_sign_for_verb(loaded: Option<&LoadedFight>, typed: &str) -> Option<String> {
    let mut words: Vec<&str> = typed.split_whitespace().collect();
    let is_value = |word: &mut &str| word.trim_start_matches(SIGNS).starts_with(char::is_numeric);
    let value = words.pop_if(is_value)?;
    let (at, sign) = [0, words.len().checked_sub(1)?].into_iter().find_map(|at| {
        let sign = match &*words[at].to_lowercase() {
            "set" => "=",
            "mod" if value.starts_with(SIGNS) => "",
            "mod" => "+",
            _ => return None,
        };
        let is_name = loaded.is_some_and(|it| !names::candidates(&it.fight, words[at]).is_empty());
        (!is_name).then_some((at, sign))
    })?;
    words.remove(at);
    Some(format!("{} {sign}{value}", words.join(" ")).trim_start().to_owned())
}

/// Whose they are, and their change. Either may be empty, and either may come first.
fn split<'t>(
    call: &Call<'_>,
    loaded: Option<&LoadedFight>,
    typed: &'t str,
) -> Result<(&'t str, &'t str), Refusal> {
    let names_any =
        |text: &str| loaded.is_some_and(|it| names::find(call, &it.fight, text).is_ok());
    if names_any(typed) {
        return Ok((typed, ""));
    }
    let starts = || [0].into_iter().chain(typed.match_indices(' ').map(|(at, _)| at + 1));
    let signed = starts().find(|&at| typed[at..].starts_with(SIGNS));
    let is_value = |text: &str| {
        let is_max = ["max", "full"].iter().any(|word| text.eq_ignore_ascii_case(word));
        is_max
            || (!text.contains(' ')
                && (text.starts_with(|c: char| c.is_ascii_digit())
                    || diceparser::Command::parse(text).is_ok()))
    };
    let glued = || typed.rfind(SIGNS).filter(|&at| at > 0 && names_any(&typed[..at]));
    let at = signed.or_else(|| starts().last().filter(|&at| is_value(&typed[at..]))).or_else(glued);
    let (name, change) = typed.split_at(at.unwrap_or(typed.len()));
    // `-7 Goblin3` must not hurt whoever typed it, with a comment.
    let starts_words = |&at: &usize| {
        let first = first_word(&typed[at..]).0;
        first.starts_with(char::is_alphabetic)
            && !typed[..at].trim_end().ends_with(|c| SIGNS.contains(&c) || "*/#".contains(c))
    };
    if let Some((loaded, at)) =
        loaded.filter(|_| name.is_empty()).zip(starts().skip(1).find(starts_words))
    {
        let aimed_at = after_any(&AIMING, &typed[at..]);
        let after_the = aimed_at.and_then(|words| after_any(&["the"], words));
        let words = after_the.or(aimed_at).unwrap_or(&typed[at..]);
        let first = words.split([' ', ',', '*']).next().unwrap_or_default();
        // Kobold1 may have left.
        let is_numbered =
            first.starts_with(char::is_alphabetic) && first.ends_with(char::is_numeric);
        let is_name = !names::candidates(&loaded.fight, first).is_empty()
            || names::nearest(&loaded.fight, first).is_some()
            || (aimed_at.is_some() && is_numbered);
        if is_name && !typed[..at].contains('#') {
            // `to the arm` is hardly aimed at the Animated Armor.
            if after_the.is_some() && names::in_prose(&loaded.fight, first).is_empty() {
                return Err(names_go_first(call));
            }
            return Ok((words, typed[..at].trim()));
        }
    }
    Ok((name.trim(), change))
}

fn after_any<'t>(words: &[&str], typed: &'t str) -> Option<&'t str> {
    let (first, rest) = first_word(typed);
    words.contains(&&*first.to_lowercase()).then_some(rest)
}

async fn of_sheet(call: &Call<'_>, mut sheet: Sheet, typed: &str) -> Outcome {
    let character = &mut sheet.character;
    let stat = character.hit_points().cloned();
    let name = stat.as_ref().map_or("hp", |stat| &stat.name).to_owned();
    let old = stat.map(|stat| stat.value);
    let lead = Line::from(format!("{}: {name} ", character.name));
    let Some(change) = Change::read(call, &character.name, typed, Seen::ByAll).await? else {
        let cause =
            Line::from(format!("{} has no hit points yet. Give some, as in ", character.name));
        let old = old.ok_or_else(|| Refusal::new(cause.code(call.typed("hp 20/20"))))?;
        return Ok(Reply::new(lead.bold(old.to_string())));
    };
    let new = change.applied_to(call, &character.name, old.as_ref())?;
    let is_active = call.character.as_ref().is_some_and(|it| it.character.name == character.name);
    let advice =
        change.healing_from_zero(call, if is_active { "" } else { &character.name }, old.as_ref());
    let by = old.and_then(|old| edit::difference(&old, &new)).unwrap_or_default();
    let setting = edit::Change::new(name, edit::Operation::Import, new.to_string());
    edit::apply_undoably(call, character, vec![setting]).await?;
    sheet.save(call).await?;
    let down = if view::is_down(&new) { " down" } else { "" };
    Ok(Reply::new(lead.bold(format!("{new}{down}")).text(by).text(change.remark())).lines(advice))
}

async fn of_combatants(
    call: &Call<'_>,
    mut loaded: LoadedFight,
    places: &[usize],
    typed: &str,
) -> Outcome {
    let whose = names::joined(&loaded.fight, places);
    if !typed.is_empty() {
        loaded.ensure_may_change(call, places).await?;
    }
    if places.iter().any(|&at| loaded.fight.combatants[at].character.is_some()) {
        loaded.load_sheets(call).await?;
    }
    let is_hidden = places.iter().any(|&at| loaded.fight.combatants[at].is_hidden);
    let seen = if is_hidden { Seen::ByFew } else { Seen::ByAll };
    let change = Change::read(call, &whose, typed, seen).await?;
    if change.as_ref().is_some_and(Change::sets_a_number) {
        loaded.ensure_hidden_are_set_apart(call, places, typed.trim_start_matches(['=', ' ']))?;
    }
    let (mut shown, mut advice) = (Vec::new(), None);
    for &at in places {
        let combatant = loaded.fight.combatants[at].clone();
        let (old, mut by) = (loaded.hit_points(&combatant), String::new());
        if let Some(change) = &change {
            let new = change.applied_to(call, &combatant.name, old.as_ref())?;
            let seen = old.as_ref().filter(|_| !combatant.is_hidden);
            advice = advice.or(change.healing_from_zero(call, &combatant.name, seen));
            by = match combatant.is_hidden {
                true => change.asked(),
                false => old.and_then(|old| edit::difference(&old, &new)).unwrap_or_default(),
            };
            loaded.set_hit_points(call, at, new).await?;
        }
        let health = match loaded
            .hit_points(&loaded.fight.combatants[at])
            .map(|it| view::health(&combatant, &it))
        {
            Some(health) if health.is_empty() => "unhurt".to_owned(),
            health => health.unwrap_or_else(|| "no hit points".to_owned()),
        };
        shown.push(Line::from(format!("{}: ", combatant.name)).bold(health).text(by));
    }
    let line = listed(Line::default(), shown.into_iter());
    let mut hidden = view::hidden_numbers(call, &loaded, places);
    let reply = match change {
        Some(change) => {
            let reply = Reply::new(line.text(change.remark())).lines(advice);
            loaded
                .commit(
                    call,
                    format!("the change to the hit points of {whose}"),
                    reply,
                    Shown::WhereItWas,
                )
                .await?
        }
        None => {
            if hidden.is_some() && loaded.ensure_may_change(call, places).await.is_err() {
                hidden = None;
            }
            Reply::new(line)
        }
    };
    Ok(view::whisper(call, hidden, reply).await)
}
