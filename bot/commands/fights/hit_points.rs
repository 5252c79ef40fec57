//! `!hp`, for a combatant or for a character outside a fight.

use diceparser::Number;

use super::loaded::{LoadedFight, no_fight};
use super::names;
use super::view::{self, Shown};
use crate::characters::{Counter, Value};
use crate::commands::characters::amount::{Amount, Seen};
use crate::commands::characters::show::listed;
use crate::commands::characters::{self as sheets, Sheet, edit};
use crate::framework::{Call, OptionalText, Outcome, Refusal};
use crate::reply::{Line, Reply, clip};
use crate::words::{SIGNS, first_word};

enum Change {
    By { amount: Amount, is_loss: bool },
    To(Value),
}

pub async fn hp(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let loaded = LoadedFight::find(call).await?;
    let typed = with_sign_for_verb(loaded.as_ref(), &typed).unwrap_or(typed);
    let (name, change) = split(call, loaded.as_ref(), &typed)?;
    let key = call.character.as_ref().map(|active| active.character.key());
    let Some(loaded) = loaded else {
        let sheet = match name {
            "" => sheets::active(call).await?,
            _ => sheets::find(call, name).await?.ok_or_else(|| no_fight(call))?,
        };
        return of_sheet(call, sheet, change).await;
    };
    let is_outside = key.is_some()
        && loaded.own(call).is_empty()
        && loaded.fight.opener.as_ref() != Some(&call.request.person.id);
    match super::targets(call, &loaded, name) {
        Ok(places) => of_combatants(call, loaded, &places, change).await,
        Err(_) if name.is_empty() && is_outside => {
            of_sheet(call, sheets::active(call).await?, change).await
        }
        Err(refusal) if name.is_empty() || !names::candidates(&loaded.fight, name).is_empty() => {
            Err(refusal)
        }
        Err(refusal) => {
            of_sheet(call, sheets::find(call, name).await?.ok_or(refusal)?, change).await
        }
    }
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
        let words = ["to ", "on "]
            .iter()
            .find_map(|it| typed[at..].strip_prefix(it))
            .unwrap_or(&typed[at..]);
        let first = words.split([' ', ',', '*']).next().unwrap_or_default();
        let is_name = !names::candidates(&loaded.fight, first).is_empty()
            || names::nearest(&loaded.fight, first).is_some();
        if is_name && !typed[..at].contains('#') {
            return Ok((words, typed[..at].trim()));
        }
    }
    Ok((name.trim(), change))
}

/// After the first sign of `-3-2` or `-2d6 -1d4`. `-1d4-1` is one roll, as a weapon has it.
fn may_be_two_losses(roll: &str) -> bool {
    let is_plain = roll.chars().all(|c| c.is_ascii_digit() || "- ".contains(c));
    let is_apart = roll.split(" -").skip(1).any(|rest| rest.starts_with(char::is_numeric));
    (is_plain && roll.contains('-')) || (is_apart && !roll.starts_with('(') && !roll.contains('#'))
}

impl Change {
    /// `None` if nothing is to change. Dice are rolled once, however many they are for. Damage
    /// and healing are public, and what the hit points are set to is `seen` as they are.
    async fn read(
        call: &Call<'_>,
        whose: &str,
        typed: &str,
        seen: Seen,
    ) -> Result<Option<Self>, Refusal> {
        let after_sign = typed.trim_start_matches(SIGNS).trim_start();
        let what = format!("hit points of {whose}");
        Ok(Some(match typed.chars().next() {
            None => return Ok(None),
            _ if after_sign.is_empty() => {
                return Err(call.misuse("A number or dice must follow the sign"));
            }
            Some('-') if may_be_two_losses(after_sign) => {
                let shown = clip(after_sign, 30);
                let cause = Line::from("Not changed. To take off both, type ")
                    .code(format!("-{}", shown.replace(" -", "-").replace('-', "+")))
                    .text(", and for their difference ");
                return Err(Refusal::new(cause.code(format!("-({shown})"))));
            }
            Some(sign) if sign != '=' && SIGNS.contains(&sign) => Self::By {
                amount: Amount::roll(call, &what, after_sign).await?,
                is_loss: sign != '+',
            },
            Some(sign) => {
                let text = typed.trim_start_matches('=').trim_start();
                match Value::read(text, call.notation)
                    .map_err(|cause| call.misuse(&format!("That will not do: {cause}")))?
                {
                    value @ Value::Counter(_) => Self::To(value),
                    value
                        if text.eq_ignore_ascii_case("max")
                            || text.eq_ignore_ascii_case("full") =>
                    {
                        Self::To(value)
                    }
                    _ if sign == '=' => {
                        let rolled = Amount::roll_each(call, &what, text, 1, seen).await?;
                        Self::To(Value::Number(rolled[0].number))
                    }
                    _ => {
                        let [loss, gain, exact] =
                            ["-", "+", "="].map(|sign| format!("{sign}{}", clip(text, 30)));
                        let cause = Line::from("Put a sign before it: ")
                            .code(loss)
                            .text(" hurts, ")
                            .code(gain);
                        return Err(Refusal::new(
                            cause.text(" heals, and ").code(exact).text(" sets."),
                        ));
                    }
                }
            }
        }))
    }

    fn applied_to(
        &self,
        call: &Call<'_>,
        name: &str,
        old: Option<&Value>,
    ) -> Result<Value, Refusal> {
        let new = match (self, old) {
            (Self::By { amount, is_loss }, Some(old)) => old.plus(amount.signed(*is_loss)),
            (Self::To(new @ Value::Counter(_)), _) => Ok(new.clone()),
            (Self::To(Value::Text { .. }), Some(Value::Number(_))) => {
                Err("they have no top".to_owned())
            }
            (Self::To(new), Some(old)) => old.replaced_by(new.clone()),
            (Self::To(Value::Number(top)), None) => Counter::at_top(*top).map(Value::Counter),
            _ => {
                let cause = Line::from(format!("{name} has no hit points yet. Give some, as in "));
                return Err(Refusal::new(cause.code(call.typed(&format!("hp {name} 20/20")))));
            }
        };
        new.map_err(|cause| Refusal::new(format!("{name}'s hit points were not changed: {cause}.")))
    }

    fn remark(&self) -> String {
        match self {
            Self::By { amount, .. } => amount.remark(),
            Self::To(_) => String::new(),
        }
    }

    /// Many games heal from 0, however far below it someone was.
    fn healing_from_zero(&self, call: &Call<'_>, name: &str, old: Option<&Value>) -> Option<Line> {
        let Self::By { amount, is_loss: false } = self else { return None };
        old?.number().filter(|&number| number < Number::from(0))?;
        let command = format!("{} ={}", format!("hp {name}").trim(), amount.signed(false));
        Some(Line::from("If your game heals from 0: ").code(call.typed(&command)))
    }

    /// As it was asked for. What it came to could give a hidden top away.
    fn asked(&self) -> String {
        match self {
            Self::By { amount, is_loss } => {
                let size = Number::from(amount.signed(false).to_f64() as i64);
                format!(" ({}{size})", if *is_loss { "-" } else { "+" })
            }
            Self::To(_) => String::new(),
        }
    }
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
