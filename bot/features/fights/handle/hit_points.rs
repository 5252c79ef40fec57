//! `!hp`, `!damage`, `!heal` and `!thp`, for combatants or for characters outside a fight.

use dicebot_chat::reply::Reply;
use dicebot_chat::typed::{Question, Typed};
use dicebot_chat::words::without_full_stop;
use dicebot_framework::{Call, OptionalText, Outcome, Refusal, Text};
use dicebot_services::fights::order::{self, TrackerPlace};
use dicebot_services::fights::steps::{save, whisper, with_consequences};
use dicebot_services::fights::targets::{self, TargetError};
use dicebot_services::fights::{LoadedFight, refusals, rights};
use dicebot_services::game_masters;
use dicebot_services::rights::{Right, allows};
use dicebot_services::sheets::view::{listed, value_problem};
use dicebot_services::sheets::{self, Amount, Seen};
use dicebot_tabletop::fight::{Fight, Step};
use dicebot_tabletop::game::Game;
use dicebot_tabletop::sheet::{Counter, HitPointChange, Value, ValueError};
use diceparser::Stats;

use super::hurting;
use crate::fights::parse::hp::{Action, HpCommand, HpError, HpParser, Scale, Stranger};
use crate::fights::parse::mentions::Names;
use crate::fights::view::hit_points::{self as view, RolledChange};
use crate::fights::view::questions::{Doubt, Misuse};

enum Target {
    /// Characters outside the fight, with their places in their party.
    Party(Box<LoadedFight>, Vec<usize>),
    Combatants(Vec<usize>),
}

pub async fn hp(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    run(call, &typed, &HpCommand::default()).await
}

pub async fn damage(call: &Call<'_>, Text(typed): Text) -> Outcome {
    run(&call.as_command("hp"), &typed, &HpCommand { action: Action::Hurt, ..HpCommand::default() })
        .await
}

pub async fn heal(call: &Call<'_>, Text(typed): Text) -> Outcome {
    run(&call.as_command("hp"), &typed, &HpCommand { action: Action::Heal, ..HpCommand::default() })
        .await
}

pub async fn temporary(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    run(&call.as_command("hp"), &typed, &HpCommand::temporary()).await
}

/// The keys of the characters that are played in the channel, if the caller may change those.
async fn played_here(call: &Call<'_>) -> Result<Vec<String>, Refusal> {
    let all = if allows(call, Right::PlayedSheets).await? {
        sheets::chosen_here(call).await?
    } else {
        Vec::new()
    };
    Ok(all.into_iter().map(|(_, key)| key).collect())
}

/// `implied` is what the command's own word says.
async fn run(call: &Call<'_>, typed: &str, implied: &HpCommand) -> Outcome {
    let loaded = LoadedFight::find(call).await?;
    let fight = loaded.as_ref().map(|loaded| &loaded.fight);
    let command = match read(call, fight, without_full_stop(typed), implied).await? {
        Ok(command) => command,
        Err(HpError::Misuse(misuse)) => return Err(misuse.refusal(call)),
        Err(HpError::Unclear(doubt, readings)) => {
            return Err(Box::pin(ask(call, fight, doubt, readings)).await);
        }
    };
    let target = target(call, fight, &command).await?;
    if let (Target::Combatants(own), Some(fight)) = (&target, fight)
        && let Some(stranger) = command.stranger
        && (stranger == Stranger::Creature || rights::may_change_others(call, fight, own).await?)
    {
        let doubt = Doubt::OwnOrOther(fight[own[0]].name.clone());
        return Err(Box::pin(ask(call, Some(fight), doubt, vec![command])).await);
    }
    if command.amount.contains(' ')
        && let Err(error) = call.parse(&command.amount).await?
        && error.is_question()
    {
        let whole = |roll: &str| HpCommand {
            amount: roll.to_owned(),
            label: String::new(),
            ..command.clone()
        };
        return Err(call.ask_about_roll(&error, |roll| whole(roll).to_string()));
    }
    let (loaded, places) = match target {
        Target::Party(party, places) => (*party, places),
        Target::Combatants(places) => (loaded.ok_or_else(|| refusals::no_fight(call))?, places),
    };
    change(call, loaded, &places, &command).await
}

/// Outside a fight, the names that count are those of the characters that the caller may change.
async fn read(
    call: &Call<'_>,
    fight: Option<&Fight>,
    typed: &str,
    implied: &HpCommand,
) -> Result<Result<HpCommand, HpError>, Refusal> {
    let mut keys = if fight.is_some() {
        Vec::new()
    } else {
        [sheets::keys(call).await?, played_here(call).await?].concat()
    };
    keys.sort_unstable();
    keys.dedup();
    let names = fight.map_or_else(
        || Names::new(keys.iter().map(String::as_str)),
        |fight| Names::of(call, fight),
    );
    let find = |name: &str| match fight {
        Some(fight) => targets::find_or_own(call, fight, name).ok(),
        None => {
            let active = call.character.as_ref().filter(|_| name.is_empty());
            let start = active.map_or_else(|| Stats::key(name), |active| active.character.key());
            keys.iter().position(|key| key.starts_with(&start)).map(|at| vec![at])
        }
    };
    let is_stat = |name: &str| call.has_stat(name);
    let own = call.character.as_ref().and_then(|active| active.character.game());
    let on = call.app.systems.games(&call.community.systems).next().map(|game| game.name.as_str());
    let game: &Game =
        &call.app.systems.game(fight.map_or(own.or(on), |fight| fight.game.as_deref()));
    Ok(HpParser {
        typed: Typed::new(typed),
        names: &names,
        find: &find,
        is_stat: &is_stat,
        game,
        implied,
    }
    .read())
}

/// Offers the readings that would work. If none would, it says why the first would not.
async fn ask(
    call: &Call<'_>,
    fight: Option<&Fight>,
    doubt: Doubt,
    readings: Vec<HpCommand>,
) -> Refusal {
    let (mut offers, mut first_fault) = (Vec::new(), None);
    for command in readings {
        match ensure_it_works(call, fight, &command).await {
            Ok(()) => offers.push(command.to_string()),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    let fault = first_fault.filter(|_| offers.is_empty());
    fault.unwrap_or_else(|| call.ask(Question::new(doubt, offers)))
}

async fn ensure_it_works(
    call: &Call<'_>,
    fight: Option<&Fight>,
    command: &HpCommand,
) -> Result<(), Refusal> {
    if let (Target::Combatants(places), Some(fight)) = (target(call, fight, command).await?, fight)
    {
        rights::ensure_may_change(call, fight, &places).await?;
    }
    if read(call, fight, &command.to_string(), &HpCommand::default()).await?.is_err() {
        return Err(Misuse::NotOneChange.refusal(call));
    }
    match (command.action, Counter::read(&command.amount)) {
        (Action::Set, Some(Err(error))) => {
            Err(Refusal::new(value_problem(ValueError::Counter(error))))
        }
        (Action::Fill, _) | (Action::Set, Some(Ok(_))) => Ok(()),
        _ => call.parse(&command.amount).await?.map(drop).map_err(|error| call.explain(&error)),
    }
}

/// Finds the combatants who are meant, or else a character of the caller's that is outside the fight.
async fn target(
    call: &Call<'_>,
    fight: Option<&Fight>,
    command: &HpCommand,
) -> Result<Target, Refusal> {
    let name = &*command.names;
    let Some(fight) = fight else {
        return outside_fight(call, name).await?.ok_or_else(|| view::unknown_character(call, name));
    };
    let is_player =
        call.character.is_some() && fight.opener.as_ref() != Some(&call.request.person.id);
    let error = match targets::find_or_own(call, fight, name) {
        Ok(places) => return Ok(Target::Combatants(places)),
        Err(TargetError::NoOwn) if !is_player => return Err(view::say_whose(call, fight)),
        Err(error) => error,
    };
    let is_outside = matches!(error, TargetError::NoOwn)
        || (!name.is_empty() && fight.candidates(name).is_empty());
    if is_outside
        && let Some(target) =
            outside_fight(call, if matches!(error, TargetError::NoOwn) { "" } else { name }).await?
    {
        return Ok(target);
    }
    // A corrected name is offered only to someone whose change would then be made.
    if let Some((places, _)) =
        targets::corrected(fight, name, name).filter(|_| command.action != Action::Show)
    {
        rights::ensure_may_change(call, fight, &places).await?;
    }
    Err(refusals::target(call, fight, error, &command.to_string()))
}

/// Finds the caller's character of this `name`, or for a game master those that are played in the channel.
async fn outside_fight(call: &Call<'_>, name: &str) -> Result<Option<Target>, Refusal> {
    let own = if name.is_empty() {
        Some(sheets::active(call).await?)
    } else {
        sheets::find(call, name).await?
    };
    if own.is_some() {
        return Ok(Some(Target::Party(
            LoadedFight::party(call, own, false).await?.into(),
            vec![0],
        )));
    } else if !allows(call, Right::PlayedSheets).await? {
        let is_played =
            sheets::chosen_here(call).await?.iter().any(|(_, key)| *key == Stats::key(name));
        return if is_played { Err(game_masters::only_for_them(call).await) } else { Ok(None) };
    }
    let party = LoadedFight::party(call, None, true).await?;
    Ok(targets::find(&party.fight, name).ok().map(|places| Target::Party(party.into(), places)))
}

/// Rolls a command's dice, once for all whom it changes. Damage and healing are public, and what hit
/// points are set to is `seen` as they are.
async fn roll(
    call: &Call<'_>,
    whose: &str,
    command: &HpCommand,
    seen: Seen,
) -> Result<Option<RolledChange>, Refusal> {
    let HpCommand { action, amount: text, scale, label, .. } = command;
    let (what, mut amount) = (format!("hit points of {whose}"), Amount::plain(0.into()));
    let is_loss = *action == Action::Hurt;
    let change = match action {
        Action::Show => return Ok(None),
        Action::Fill => HitPointChange::ToTop,
        Action::Set => match Value::read(text, call.notation) {
            Err(error) => return Err(Misuse::Value(error).refusal(call)),
            Ok(Value::Counter(counter)) => HitPointChange::ToCounter(counter),
            Ok(_) => {
                let rolled = Amount::roll_each(call, &what, text, 1, seen).await?.swap_remove(0);
                amount = if seen == Seen::ByAll { rolled } else { Amount::plain(rolled.number) };
                HitPointChange::To(amount.number)
            }
        },
        Action::Hurt | Action::Heal => {
            amount = view::scaled(Amount::roll(call, &what, text).await?, *scale);
            match scale {
                Some(Scale::Top) => HitPointChange::MoveTop(amount.signed(is_loss)),
                _ => HitPointChange::By(amount.signed(is_loss)),
            }
        }
    };
    if !label.is_empty() {
        amount.comment.clone_from(label);
    }
    Ok(Some(RolledChange { change, amount, is_loss }))
}

async fn change(
    call: &Call<'_>,
    mut loaded: LoadedFight,
    places: &[usize],
    command: &HpCommand,
) -> Outcome {
    if command.action != Action::Show {
        rights::ensure_may_change(call, &loaded.fight, places).await?;
    }
    let minds = |kind: &String| places.iter().any(|&at| loaded.creature(at).minds(kind));
    if command.action == Action::Hurt && command.other_kinds.iter().any(minds) {
        let kinds = command.other_kinds.iter().cloned().map(Some).chain([None]);
        let offers = kinds.map(|kind| HpCommand { kind, ..command.clone() }.to_string());
        return Err(
            call.ask(Question::new(Doubt::KindOfDamage(command.other_kinds.clone()), offers))
        );
    }
    let (fight, who) = (&loaded.fight, loaded.fight.names(places));
    let seen = if places.iter().any(|&at| fight[at].is_hidden) { Seen::ByFew } else { Seen::ByAll };
    let Some(rolled) = roll(call, &order::names_for_log(&who), command, seen).await? else {
        if let (true, &[at]) = (fight.is_party, places) {
            return view::of_sheet(call, &loaded.creature(at));
        }
        let reply = Reply::new(listed(places.iter().map(|&at| view::health_of(&loaded, at))));
        let hidden = order::hidden_numbers(call, &loaded, places);
        let may_know =
            hidden.is_some() && rights::ensure_may_change(call, fight, places).await.is_ok();
        return Ok(whisper(call, hidden.filter(|_| may_know), reply).await);
    };
    if command.action == Action::Set {
        rights::ensure_hidden_are_set_apart(call, fight, places, &command.amount)?;
    }
    let (mut changes, mut notes) = (Vec::new(), Vec::new());
    for &at in places {
        let (changed, more) = hurting::apply(call, &mut loaded, at, command, rolled.change)?;
        changes.push(changed);
        notes.extend(more);
    }
    let reply = view::changed(call, &loaded, &rolled, &changes);
    let reply = with_consequences(call, &mut loaded, reply, &notes);
    let hidden = order::hidden_numbers(call, &loaded, places);
    loaded.remember(call, Step::HitPoints, who);
    let reply = save(call, loaded, reply, TrackerPlace::WhereItWas).await?;
    Ok(whisper(call, hidden, reply).await)
}
