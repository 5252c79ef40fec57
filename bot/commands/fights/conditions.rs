//! `!cond`: what affects a combatant, and for how many rounds.

use diceparser::Stats;

use super::fight::{Condition, Duration, MOST_CONDITIONS};
use super::loaded::LoadedFight;
use super::names;
use super::view::{self, Shown};
use crate::characters::check_name;
use crate::commands::characters::amount::Amount;
use crate::commands::characters::plain_name;
use crate::commands::characters::show::listed;
use crate::framework::{Call, Outcome, Refusal, Text};
use crate::reply::{Line, Reply, clip};
use crate::words::{MINUS_SIGNS, first_word, unquoted, without_full_stop};

const MOST_ROUNDS: i64 = 10_000;
const ENDING_WORDS: [&str; 5] = ["off", "rm", "remove", "end", "clear"];

enum Order {
    /// With its rounds, as typed.
    Add(String, Option<String>),
    /// All, if the name is empty.
    End(String),
}

pub async fn cond(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = LoadedFight::open(call).await?;
    let typed = without_full_stop(&typed);
    let (verb, after_verb) = first_word(typed);
    let ends = is_ending(verb) && names::candidates(&loaded.fight, verb).is_empty();
    let typed = if ends { after_verb } else { typed };
    let (places, rest) = match names::at_start(call, &loaded.fight, typed) {
        // A player's `prone 2` is about their own.
        Err(refusal) if is_about_own(&loaded, typed) => {
            (super::targets(call, &loaded, "").map_err(|_| refusal)?, typed)
        }
        found => found?,
    };
    let mut remark = String::new();
    let is_change = ends || !rest.is_empty();
    if is_change {
        loaded.ensure_may_change(call, &places).await?;
        match read(rest, ends) {
            Order::End(name) => end(&mut loaded, &places, &name)?,
            Order::Add(name, rounds) => {
                remark = add(call, &mut loaded, &places, name, rounds).await?
            }
        }
    }
    let shown = places.iter().map(|&at| {
        let all = Some(view::conditions(&loaded.fight, at)).filter(|all| !all.is_empty());
        let name = format!("{}: ", loaded.fight.combatants[at].name);
        Line::from(name).bold(all.unwrap_or_else(|| "no conditions".to_owned()))
    });
    let reply = Reply::new(listed(Line::default(), shown).text(remark));
    if !is_change {
        return Ok(reply);
    }
    let what = format!("the change to the conditions of {}", names::joined(&loaded.fight, &places));
    loaded.commit(call, what, reply, Shown::WhereItWas).await
}

fn is_ending(word: &str) -> bool {
    ENDING_WORDS.iter().any(|ending| word.eq_ignore_ascii_case(ending))
}

/// One word that is like no name, and perhaps its rounds.
fn is_about_own(loaded: &LoadedFight, typed: &str) -> bool {
    let (word, rest) = first_word(typed);
    let is_like_name = !names::candidates(&loaded.fight, word).is_empty()
        || names::nearest(&loaded.fight, word).is_some();
    !is_like_name
        && (rest.is_empty() || is_ending(rest) || rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn read(typed: &str, ends: bool) -> Order {
    let mut words: Vec<&str> = typed.split_whitespace().collect();
    words.pop_if(|word| ["round", "rounds", "turn", "turns"].contains(&&*word.to_lowercase()));
    let is_rounds = |word: &mut &str| {
        let number = word.trim_start_matches(['d', '-']);
        number.starts_with(|c: char| c.is_ascii_digit()) && unquoted(typed).is_none()
    };
    let rounds = words.pop_if(is_rounds);
    words.pop_if(|word| rounds.is_some() && ["for", "-dur"].contains(&&*word.to_lowercase()));
    let is_off = words.pop_if(|word| is_ending(word)).is_some();
    let is_off =
        is_off || words.first().is_some_and(|word| is_ending(word)) && !words.remove(0).is_empty();
    let name = plain_name(&words.join(" "));
    match name.strip_prefix(MINUS_SIGNS).filter(|name| !name.is_empty()) {
        Some(name) => Order::End(name.trim().to_owned()),
        None if ends || is_off || (rounds == Some("0") && !name.is_empty()) => Order::End(name),
        None => Order::Add(name.trim_start_matches('+').to_owned(), rounds.map(str::to_owned)),
    }
}

/// Gives the working, if the rounds were rolled.
async fn add(
    call: &Call<'_>,
    loaded: &mut LoadedFight,
    places: &[usize],
    name: String,
    rounds: Option<String>,
) -> Result<String, Refusal> {
    check_name(&name).map_err(|cause| call.misuse(&format!("That is no condition: {cause}")))?;
    let amount = match rounds {
        Some(rounds) => Some(Amount::roll(call, &format!("rounds of {name}"), &rounds).await?),
        None => None,
    };
    let rounds = amount.as_ref().map(|amount| {
        let rounds = amount.number.to_i64().filter(|rounds| (1..=MOST_ROUNDS).contains(rounds));
        rounds.ok_or_else(|| call.misuse(&format!("A condition lasts 1 to {MOST_ROUNDS} rounds")))
    });
    let rounds = rounds.transpose()?.map(|rounds| rounds as u32);
    let fight = &mut loaded.fight;
    for &at in places {
        let others =
            fight.conditions_of(at).filter(|(it, _)| Stats::key(&it.name) != Stats::key(&name));
        let mut conditions: Vec<Condition> =
            others.map(|(condition, _)| condition.clone()).collect();
        if conditions.len() >= MOST_CONDITIONS {
            let whose = &fight.combatants[at].name;
            let cause = format!(
                "{whose} has {MOST_CONDITIONS} conditions, which is the limit. End one with "
            );
            return Err(Refusal::new(
                Line::from(cause).code(call.typed(&format!("cond {whose} NAME off"))),
            ));
        }
        let duration = rounds
            .map(|rounds| Duration { rounds, last_round: fight.next_round_of(at) + rounds - 1 });
        conditions.push(Condition { name: name.clone(), duration });
        fight.combatants[at].conditions = conditions;
    }
    Ok(amount.map(|amount| amount.remark()).unwrap_or_default())
}

fn end(loaded: &mut LoadedFight, places: &[usize], name: &str) -> Result<(), Refusal> {
    let (fight, key) = (&mut loaded.fight, Stats::key(name));
    let mut has_ended = false;
    for &at in places {
        let all: Vec<Condition> = fight.conditions_of(at).map(|(it, _)| it.clone()).collect();
        let is_exact = all.iter().any(|it| Stats::key(&it.name) == key);
        let is_meant = |it: &Condition| match Stats::key(&it.name) {
            other if is_exact => other == key,
            other => other.starts_with(&key),
        };
        has_ended |= all.iter().any(is_meant);
        fight.combatants[at].conditions = all.iter().filter(|it| !is_meant(it)).cloned().collect();
    }
    if has_ended {
        return Ok(());
    }
    let (whose, has) = (names::joined(fight, places), view::conditions(fight, places[0]));
    Err(Refusal::new(match &*has {
        "" => format!("{whose}: there is no condition to end."),
        _ => format!("{whose}: there is no {} to end, only {has}.", clip(name, 40)),
    }))
}
