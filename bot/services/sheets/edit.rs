//! Changes a sheet's stats, all or none.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use dicebot_app::characters::formulas::{self, Fault};
use dicebot_app::characters::{Character, Counter, MOST_STATS, Stat, Value};
use dicebot_chat::reply::{Line, Reply, clip};
use dicebot_chat::typed::Question;
use dicebot_chat::words::quoted_if_needed;
use dicebot_framework::{Call, Refusal, Spent};
use diceparser::{Context, Notation, Number, Stats};

use super::amount::Amount;
use super::{fractions, show};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Set,
    /// As `Set`, but a counter need not stay one.
    Import,
    Add,
    Subtract,
    Remove,
}

impl Operation {
    pub fn sets(self) -> bool {
        matches!(self, Self::Set | Self::Import)
    }
}

pub struct Change {
    pub name: String,
    pub operation: Operation,
    pub value: String,
    /// If it is not the caller's.
    pub notation: Option<Notation>,
    /// In the file that it came from.
    pub line: Option<usize>,
    /// All that was typed with it, and where its value stands there.
    pub typed: Option<(Arc<str>, Range<usize>)>,
}

pub struct Applied {
    /// One for each change.
    pub shown: Vec<Line>,
    pub warnings: Vec<Line>,
}

impl Change {
    pub fn new(name: String, operation: Operation, value: String) -> Self {
        Self { name, operation, value, notation: None, line: None, typed: None }
    }

    pub fn removal(name: String) -> Self {
        Self::new(name, Operation::Remove, String::new())
    }

    /// Offers what was typed with each of `values` for this one's.
    pub fn ask(
        &self,
        call: &Call<'_>,
        unclear: String,
        values: impl Iterator<Item = String>,
    ) -> Refusal {
        let whole = |value: String| {
            let (typed, at) = self.typed.as_ref()?;
            Some(format!("{}{}{}", &typed[..at.start], quoted_if_needed(&value), &typed[at.end..]))
        };
        call.ask(Question::new(unclear, values.filter_map(whole)))
    }

    fn place(&self) -> String {
        let line = self.line.map(|line| format!("line {line}, ")).unwrap_or_default();
        format!("Nothing was changed: {line}{}", clip(&self.name, 40))
    }

    fn refusal(&self, cause: impl std::fmt::Display) -> Refusal {
        Refusal::new(format!("{}: {cause}.", self.place()))
    }
}

/// The reply names the character and each change.
pub async fn apply_undoably(
    call: &Call<'_>,
    character: &mut Character,
    changes: Vec<Change>,
) -> Result<Reply, Refusal> {
    let before = character.stats.clone();
    let Applied { shown, warnings } = apply(call, character, changes).await?;
    character.remember(&before);
    let lead = Line::from(format!("{}: ", character.name));
    Ok(Reply::new(show::listed(lead, shown.into_iter())).lines(warnings))
}

/// After a refusal, `character` must not be saved.
pub async fn apply(
    call: &Call<'_>,
    character: &mut Character,
    changes: Vec<Change>,
) -> Result<Applied, Refusal> {
    let too_many = || {
        let cause = format!(
            "Nothing was changed: a character has at most {MOST_STATS} stats. Free some with "
        );
        Refusal::new(Line::from(cause).code(call.typed("char unset NAME")))
    };
    if changes.len() > MOST_STATS {
        return Err(too_many());
    }
    let before = character.stats.clone();
    let hit_points = character.hit_points().map(|stat| stat.name.clone());
    let mut places = places_in(character);
    let (mut moves, mut warnings) = (Vec::new(), Vec::new());
    for change in &changes {
        let at = places.get(&Stats::key(&change.name)).copied();
        let read = || Value::read(&change.value, change.notation.unwrap_or(call.notation));
        let mut moved = None;
        match (change.operation, at) {
            (Operation::Set | Operation::Import, None) => {
                Stats::check_name(&change.name).map_err(|error| change.refusal(error))?;
                let value = read().map_err(|cause| change.refusal(cause))?;
                places.insert(Stats::key(&change.name), character.stats.len());
                character.stats.push(Stat { name: change.name.clone(), value });
            }
            (_, None) => return Err(no_such_stat(call, character, &change.name)),
            (Operation::Remove, Some(at)) => {
                character.stats.remove(at);
                places = places_in(character);
            }
            (operation, Some(at)) => {
                let Stat { name, value: old } = &mut character.stats[at];
                let (new, amount) = match operation {
                    Operation::Import => (read(), None),
                    Operation::Set if fractions::parts(&change.value).is_some() => (read(), None),
                    Operation::Set => (read().and_then(|new| old.replaced_by(new)), None),
                    _ => {
                        let what = format!("{} {}", character.name, change.name);
                        let amount = Amount::roll(call, &what, &change.value).await?;
                        (old.plus(amount.signed(operation == Operation::Subtract)), Some(amount))
                    }
                };
                let mut new = new.map_err(|cause| change.refusal(cause))?;
                if let (Value::Counter(was), Value::Counter(counter)) = (&*old, &mut new) {
                    let runs_out = amount.is_some() && was.now >= 0 && counter.now < 0;
                    if runs_out && hit_points.as_ref() != Some(name) {
                        warnings.push(stopped(call, name, "0", *counter));
                        counter.now = 0;
                    } else if operation == Operation::Set
                        && let Ok(now) = change.value.parse::<i64>()
                        && now > counter.top
                    {
                        warnings.push(stopped(call, name, "its top", Counter { now, top: now }));
                    }
                }
                let remark = amount.map(|amount| amount.remark()).unwrap_or_default();
                moved = difference(old, &new).map(|by| (new.clone(), by + &remark));
                *old = new;
            }
        }
        moves.push(moved);
    }
    if character.stats.len() > MOST_STATS {
        return Err(too_many());
    }
    warnings.extend(update_formulas(call, character, before, &changes).await?);
    let divided = character.stats.clone();
    if fractions::make_counters(call, character, &changes)? {
        update_formulas(call, character, divided, &changes).await?;
    }

    let mut shown = Vec::new();
    for (change, moved) in changes.iter().zip(moves) {
        let stat = places.get(&Stats::key(&change.name)).map(|&at| &character.stats[at]);
        shown.push(match (stat, moved) {
            (Some(stat), Some((value, by))) => show::stat(&Stat { value, ..stat.clone() }).text(by),
            (Some(stat), None) => show::stat(stat),
            (None, _) => format!("{} removed", change.name).into(),
        });
        let is_new_roll = stat.is_some_and(|stat| stat.value.number().is_none());
        warnings.extend(is_new_roll.then(|| overshadowed(call, &change.name)).flatten());
    }
    warnings.truncate(3);
    Ok(Applied { shown, warnings })
}

/// For a counter that was stopped `at` one of its ends, short of `asked`.
fn stopped(call: &Call<'_>, name: &str, at: &str, asked: Counter) -> Line {
    let quote = if name.contains(' ') { "\"" } else { "" };
    Line::from(format!("⚠ {name} stops at {at}. To go past it: "))
        .code(call.typed(&format!("char set {quote}{name}{quote}={asked}")))
}

fn places_in(character: &Character) -> HashMap<String, usize> {
    character.stats.iter().enumerate().map(|(at, stat)| (Stats::key(&stat.name), at)).collect()
}

/// ` (-7)`, if both are plain numbers or counters.
pub fn difference(old: &Value, new: &Value) -> Option<String> {
    let is_text = |value: &Value| matches!(value, Value::Text { .. });
    let by = new.number()?.checked_sub(old.number()?).filter(|_| !is_text(old) && !is_text(new))?;
    Some(if by < Number::from(0) { format!(" ({by})") } else { format!(" (+{by})") })
}

/// A saved roll gives way to a command, a macro or an alias.
fn overshadowed(call: &Call<'_>, name: &str) -> Option<Line> {
    let mut macros = call.person.macros.iter().chain(&call.community.macros);
    if macros.any(|it| it.pattern() == name)
        || call.community.aliases.contains_key(&name.to_lowercase())
    {
        return Some(
            format!("⚠ Here {name} is a macro or an alias too, and that comes first.").into(),
        );
    }
    // `init` is what a fight rolls.
    call.commands.find(name).filter(|command| command.name != "init")?;
    let line = Line::from(format!("⚠ {name} is a command too, so roll it with "));
    Some(line.code(call.typed(&format!("roll {name}"))))
}

fn no_such_stat(call: &Call<'_>, character: &Character, name: &str) -> Refusal {
    let name = clip(name, 40);
    let cause = Line::from(format!("Nothing was changed: {} has no {name}. ", character.name));
    Refusal::new(match Stats::nearest(&name, character.stats.iter().map(|it| &*it.name)) {
        Some(nearest) => cause.text("Did you mean ").code(nearest).text("?"),
        None => cause
            .text("A new one needs a value first, as in ")
            .code(call.typed(&format!("char set {name}=20/20"))),
    })
}

/// Gives the warnings about new rolls.
pub async fn update_formulas(
    call: &Call<'_>,
    character: &mut Character,
    before: Vec<Stat>,
    changes: &[Change],
) -> Result<Vec<Line>, Refusal> {
    if !formulas::are_affected(character, &before) {
        return Ok(Vec::new());
    }
    let changed = character.clone();
    let updating = call.compute(move |dialect| {
        let (mut character, systems) = (changed.clone(), &dialect.app.systems);
        let all: Vec<String> = systems.keys().cloned().collect();
        let contexts = [&dialect.context(), &Context::new().systems(systems.rules(), &all)];
        match formulas::update(&mut character, &before, contexts, dialect.limits) {
            Ok(checked) => Ok(Spent(Ok((character, checked.warnings)), checked.work)),
            Err(Fault::Invalid(_, error)) if error.is_out_of_work() => Err(error),
            Err(fault) => Ok(Spent(Err(fault), dialect.limits.work)),
        }
    });
    let (updated, warnings) = updating.await??.map_err(|fault| explain(call, fault, changes))?;
    *character = updated;
    Ok(warnings.into_iter().map(|(name, warning)| format!("⚠ {name}: {warning}").into()).collect())
}

fn explain(call: &Call<'_>, fault: Fault, changes: &[Change]) -> Refusal {
    match fault {
        Fault::Cycle(names) if names.len() == 2 => {
            let cause = format!(
                "Nothing was changed: {} would be worked out from itself. To raise it: ",
                names[0]
            );
            Refusal::new(Line::from(cause).code(call.typed(&format!("char set {}+=1", names[0]))))
        }
        Fault::Cycle(names) => {
            let circle = clip(&names.join(" → "), 200);
            Refusal::new(format!(
                "Nothing was changed: that would be a cycle, {circle}. Give one of them a number."
            ))
        }
        Fault::InUse(name, user) => Refusal::new(format!(
            "Nothing was changed: {user} uses {name}. Change or remove {user} first."
        )),
        Fault::Invalid(name, error) => {
            let change = changes.iter().rfind(|it| Stats::key(&it.name) == Stats::key(&name));
            if let Some(change) = change.filter(|it| error.is_question() && it.typed.is_some()) {
                let unclear = format!("{}: {}", clip(&name, 40), Refusal::sentence_of(&error));
                return change.ask(call, unclear, error.offers().iter().cloned());
            }
            let place =
                change.map_or_else(|| format!("Nothing was changed: {name}"), Change::place);
            let refusal = match error.is_chatter() {
                true => Refusal::new(Line::default().code(clip(error.command(), 40)).text(
                    " is no number, counter, formula or roll here. A stat is one of those, such as 3, 28/28, str+2 or 1d20+str.",
                )),
                false => Refusal::from(error),
            };
            let refusal = refusal.after(format!("{place}."));
            match change.and_then(|it| it.line) {
                Some(_) => refusal.line("Correct or delete that row, and import it again."),
                None => refusal,
            }
        }
    }
}
