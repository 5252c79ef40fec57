//! `!cond`: what affects a combatant, and for how many rounds.

use dicebot_app::characters::check_name;
use dicebot_chat::reply::{Line, Reply, clip};
use dicebot_chat::typed::{Question, Typed, spaced};
use dicebot_chat::words::{first_word, quoted_if_needed, without_full_stop};
use dicebot_framework::{Call, Outcome, Refusal, Text};
use dicebot_services::sheets::amount::Amount;
use dicebot_services::sheets::plain_name;
use dicebot_services::sheets::show::listed;
use diceparser::{Stats, TokenKind};

use super::fight::{Condition, Duration, Fight, MOST_CONDITIONS};
use super::loaded::LoadedFight;
use super::names::{self, Names};
use super::view::{self, Shown};

const MOST_ROUNDS: i64 = 10_000;
const ROUNDS: [&str; 4] = ["round", "rounds", "turn", "turns"];
const ENDING_WORDS: [&str; 5] = ["off", "rm", "remove", "end", "clear"];

enum Order {
    /// With its rounds, as typed.
    Add(String, Option<String>),
    /// All, if the name is empty.
    End(String),
}

pub async fn cond(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = LoadedFight::open(call).await?;
    let typed = without_full_stop(Typed::new(&typed).rest(0));
    let (verb, after_verb) = first_word(typed);
    let ends = is_ending(verb) && names::candidates(&loaded.fight, verb).is_empty();
    let typed = if ends { after_verb } else { typed };
    let (places, rest) = match names::at_start(call, &loaded.fight, typed) {
        // A player's `prone 2` is about their own.
        Err(refusal) if is_about_own(&loaded, typed) => {
            (super::targets(call, &loaded, "").map_err(|_| refusal)?, typed)
        }
        Err(refusal) => return Err(names_last(&loaded, typed).map_or(refusal, |it| call.ask(it))),
        Ok(found) => found,
    };
    let mut remark = String::new();
    let is_change = ends || !rest.is_empty();
    if is_change {
        loaded.ensure_may_change(call, &places).await?;
        let whose = &typed[..typed.len() - rest.len()];
        let order = read(&loaded.fight, &places, whose, rest, ends).map_err(|it| call.ask(it))?;
        match order {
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

/// For `prone Goblin1`, which ends in a name.
fn names_last(loaded: &LoadedFight, text: &str) -> Option<Question> {
    let (typed, names) = (Typed::new(text), Names::of(&loaded.fight));
    let mention = (1..typed.end()).find_map(|at| names.mention_at(&typed, at))?;
    let (whose, rest) = (names.typed(&mention), typed.with(mention.tokens.clone(), ""));
    let is_plain =
        mention.tokens.start == 1 && read(&loaded.fight, &[], &whose, &rest, false).is_ok();
    is_plain.then(|| {
        Question::new(
            format!("Is that for {}? Names go first.", clip(&whose, 60)),
            [spaced(&[&whose, &rest])],
        )
    })
}

/// `[off] NAME [off]`, or `NAME [for] ROUNDS [rounds]`, for those at `places`, typed as `whose`.
fn read(
    fight: &Fight,
    places: &[usize],
    whose: &str,
    text: &str,
    ends: bool,
) -> Result<Order, Question> {
    let typed = Typed::new(text);
    let word_start = |end: usize| (0..end).rfind(|&at| !typed.is_glued(at)).unwrap_or(0);
    let is_rounds = |at: usize| typed.is_operand(at + usize::from(typed.is_sign(at, "-")));
    let mut end = typed.end();
    let unit = usize::from(end > 1 && typed.is_word(end - 1, &ROUNDS));
    let rounds = Some(word_start(end - unit)..end - unit).filter(|it| is_rounds(it.start));
    if let Some(rounds) = &rounds {
        let before = word_start(rounds.start);
        let is_lead = ["for", "-dur"].contains(&&*typed.plain(before..rounds.start).to_lowercase());
        end = if is_lead { before } else { rounds.start };
    }
    let rounds = rounds.map(|places| typed.plain(places));
    let is_last_off = end > 0 && typed.is_word(end - 1, &ENDING_WORDS) && !typed.is_glued(end - 1);
    end -= usize::from(is_last_off);
    let is_first_off =
        typed.is_word(0, &ENDING_WORDS) && !typed.is_glued(1) || typed.is_sign(0, "-") && end > 1;
    let start = usize::from(is_first_off || typed.is_sign(0, "+")).min(end);
    let name = plain_name(typed.text(start..end).trim_end_matches(','));
    if ends || is_first_off || is_last_off || (rounds.as_deref() == Some("0") && !name.is_empty()) {
        return Ok(Order::End(name));
    }

    // A number, a combatant or a condition within the name may have been meant to count.
    let (names, rest) = (Names::of(fight), rounds.as_deref().unwrap_or_default());
    let is_name = |it: &str| check_name(it).is_ok();
    let as_typed = is_name(&name).then(|| spaced(&[whose, &format!("\"{name}\""), rest]));
    let ask = |unclear: String, other: Option<String>| {
        Err(Question::new(unclear, other.into_iter().chain(as_typed.clone())))
    };
    let is_unquoted = typed.kind(start) != Some(TokenKind::Quoted);
    for at in (start..end).filter(|_| is_unquoted) {
        let is_joined =
            at > 0 && (typed.is_word(at - 1, &["and", "for"]) || typed.is_sign(at - 1, ",&"));
        let before = typed.text(start..at - usize::from(is_joined));
        let first =
            |more: &str| is_name(before).then(|| spaced(&[more, &quoted_if_needed(before)]));
        let mention = names
            .mention_at(&typed, at)
            .filter(|it| at > start && !it.is_shortened && !it.is_among(places));
        if let Some(mention) = mention {
            let other = names.typed(&mention);
            let unclear =
                format!("Is it for {} too, or is that part of the condition?", clip(&other, 40));
            let both = first(format!("{},{other}", whose.trim_end()).trim_start_matches(','));
            let mut offers =
                Vec::from_iter(both.map(|it| spaced(&[&it, rest])).into_iter().chain(as_typed));
            if before.contains(' ') && !is_joined {
                offers.reverse();
            }
            return Err(Question::new(unclear, offers));
        }
        if typed.is_operand(at) && !typed.is_glued(at) {
            let number = typed.plain(at..at + 1);
            let unclear = format!("Is {} the rounds, or part of the condition?", clip(&number, 20));
            let is_in_range = number.parse().map_or(true, |it| (1..=MOST_ROUNDS).contains(&it));
            return ask(
                unclear,
                first(whose).filter(|_| is_in_range).map(|it| spaced(&[&it, &number])),
            );
        }
    }
    let key = format!(" {} ", Stats::key(&name));
    let mut held = places.iter().flat_map(|&at| fight.conditions_of(at)).map(|(it, _)| &it.name);
    let within = |it: &&String| {
        let part = format!(" {} ", Stats::key(it));
        is_unquoted && key.len() > part.len() && key.contains(&part)
    };
    match held.find(within) {
        Some(held) => ask(
            format!("Does {held} end, or is this another condition?"),
            Some(spaced(&[whose, held, "off"])),
        ),
        None => Ok(Order::Add(name, rounds)),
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
