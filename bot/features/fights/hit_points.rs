//! `!hp`, for a combatant or for a character outside a fight.

use dicebot_app::characters::{Character, Counter};
use dicebot_chat::reply::{Line, Reply, clip};
use dicebot_chat::typed::{Question, Typed};
use dicebot_chat::words::without_full_stop;
use dicebot_framework::{Call, OptionalText, Outcome, Refusal};
use dicebot_services::sheets::amount::Seen;
use dicebot_services::sheets::show::listed;
use dicebot_services::sheets::{self, Sheet, edit};

use super::hp_change::Change;
use super::hp_order::{Action, Order, Reader, Unread};
use super::loaded::{LoadedFight, no_fight};
use super::names::{self, Names};
use super::view::{self, Shown};

enum Whose {
    Sheet(Sheet),
    Combatants(Vec<usize>),
}

pub async fn hp(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let loaded = LoadedFight::find(call).await?;
    let order = match read(call, loaded.as_ref(), without_full_stop(&typed)).await? {
        Ok(order) => order,
        Err(Unread::Misuse(problem)) => return Err(call.misuse(problem)),
        Err(Unread::Unclear(unclear, readings)) => {
            return Err(Box::pin(ask(call, loaded.as_ref(), unclear, readings)).await);
        }
    };
    let whose = whose(call, loaded.as_ref(), &order.names).await?;
    if order.amount.contains(' ')
        && let Err(error) = call.parse(&order.amount).await?
        && error.is_question()
    {
        let whole =
            |roll: &str| Order { amount: roll.to_owned(), label: String::new(), ..order.clone() };
        return Err(call.ask_about_roll(&error, |roll| whole(roll).to_string()));
    }
    match whose {
        Whose::Sheet(sheet) => of_sheet(call, sheet, &order).await,
        Whose::Combatants(places) => {
            of_combatants(call, loaded.ok_or_else(|| no_fight(call))?, &places, &order).await
        }
    }
}

/// Outside a fight, the names that count are those of the caller's characters.
async fn read(
    call: &Call<'_>,
    loaded: Option<&LoadedFight>,
    typed: &str,
) -> Result<Result<Order, Unread>, Refusal> {
    let keys = match loaded {
        Some(_) => Vec::new(),
        None => call.app.store.names::<Character>(&call.request.person.id).await?,
    };
    let names = loaded
        .map_or_else(|| Names::new(keys.iter().map(String::as_str)), |it| Names::of(&it.fight));
    let find = |name: &str| match loaded {
        Some(loaded) => super::targets(call, loaded, name).ok(),
        None => {
            let active = call.character.as_ref().filter(|_| name.is_empty());
            let key = active.map_or_else(|| diceparser::Stats::key(name), |it| it.character.key());
            keys.iter().position(|it| it.starts_with(&key)).map(|at| vec![at])
        }
    };
    let is_stat = |name: &str| call.has_stat(name);
    Ok(Reader { typed: Typed::new(typed), names: &names, find: &find, is_stat: &is_stat }.read())
}

/// Offers the readings that would work. If none would, it says why the first would not.
async fn ask(
    call: &Call<'_>,
    loaded: Option<&LoadedFight>,
    unclear: String,
    readings: Vec<Order>,
) -> Refusal {
    let (mut offers, mut first_fault) = (Vec::new(), None);
    for order in readings {
        match ensure_it_works(call, loaded, &order).await {
            Ok(()) => offers.push(order.to_string()),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    let fault = first_fault.filter(|_| offers.is_empty());
    fault.unwrap_or_else(|| call.ask(Question::new(unclear, offers)))
}

async fn ensure_it_works(
    call: &Call<'_>,
    loaded: Option<&LoadedFight>,
    order: &Order,
) -> Result<(), Refusal> {
    if let (Whose::Combatants(places), Some(loaded)) =
        (whose(call, loaded, &order.names).await?, loaded)
    {
        loaded.ensure_may_change(call, &places).await?;
    }
    if read(call, loaded, &order.to_string()).await?.is_err() {
        return Err(call.misuse("Type the names, one change, and any note after #"));
    }
    match (order.action, Counter::read(&order.amount)) {
        (Action::Fill, _) => Ok(()),
        (Action::Set, Some(counter)) => counter.map(drop).map_err(Refusal::new),
        _ => call.parse(&order.amount).await?.map(drop).map_err(|error| call.explain(&error)),
    }
}

async fn whose(
    call: &Call<'_>,
    loaded: Option<&LoadedFight>,
    name: &str,
) -> Result<Whose, Refusal> {
    let Some(loaded) = loaded else {
        return Ok(Whose::Sheet(match name {
            "" => sheets::active(call).await?,
            _ => sheets::find(call, name).await?.ok_or_else(|| unknown_name(call, name))?,
        }));
    };
    let is_outside = call.character.is_some()
        && loaded.own(call).is_empty()
        && loaded.fight.opener.as_ref() != Some(&call.request.person.id);
    match super::targets(call, loaded, name) {
        Ok(places) => Ok(Whose::Combatants(places)),
        Err(_) if name.is_empty() && is_outside => Ok(Whose::Sheet(sheets::active(call).await?)),
        Err(_) if name.is_empty() && loaded.own(call).is_empty() => Err(say_whose(call, loaded)),
        Err(refusal) if name.is_empty() || !names::candidates(&loaded.fight, name).is_empty() => {
            Err(refusal)
        }
        Err(refusal) => Ok(Whose::Sheet(sheets::find(call, name).await?.ok_or(refusal)?)),
    }
}

/// Outside a fight.
fn unknown_name(call: &Call<'_>, name: &str) -> Refusal {
    let Some(active) = &call.character else { return no_fight(call) };
    let (name, own) = (clip(name, 40), &active.character.name);
    let cause = format!("There is no fight here, and you have no character {name}. For {own}: ");
    Refusal::new(Line::from(cause).codes(["hp -3", "hp max", "hp 20/30"].map(|it| call.typed(it))))
}

fn say_whose(call: &Call<'_>, loaded: &LoadedFight) -> Refusal {
    let name = loaded.fight.combatants.first().map_or("Goblin3", |it| &it.name);
    let cause = Line::from("You have no combatant in this fight, so say whom you mean, as in ");
    Refusal::new(cause.code(call.typed(&format!("hp {name} -7"))))
}

async fn of_sheet(call: &Call<'_>, mut sheet: Sheet, order: &Order) -> Outcome {
    let character = &mut sheet.character;
    let stat = character.hit_points().cloned();
    let name = stat.as_ref().map_or("hp", |stat| &stat.name).to_owned();
    let old = stat.map(|stat| stat.value);
    let lead = Line::from(format!("{}: {name} ", character.name));
    let Some(change) = Change::roll(call, &character.name, order, Seen::ByAll).await? else {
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
    order: &Order,
) -> Outcome {
    let whose = names::joined(&loaded.fight, places);
    if order.action != Action::Show {
        loaded.ensure_may_change(call, places).await?;
    }
    if places.iter().any(|&at| loaded.fight.combatants[at].character.is_some()) {
        loaded.load_sheets(call).await?;
    }
    let is_hidden = places.iter().any(|&at| loaded.fight.combatants[at].is_hidden);
    let seen = if is_hidden { Seen::ByFew } else { Seen::ByAll };
    let change = Change::roll(call, &whose, order, seen).await?;
    if change.as_ref().is_some_and(Change::sets_a_number) {
        loaded.ensure_hidden_are_set_apart(call, places, &order.amount)?;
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
