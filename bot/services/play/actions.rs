//! An action such as `rapier g1 +sneak`: it is rolled, applied and saved as one step.

use dicebot_chat::reply::{Audience, Choice, Menu, Reply, clip};
use dicebot_chat::sentence;
use dicebot_chat::words::quoted_if_needed;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::fight::Fight;
use dicebot_tabletop::game::{Cast, Resolved, Usage, UsageError};
use dicebot_tabletop::sheet::Impact;
use diceparser::spaced;

use super::asked::Asked;
use super::stage::{self, History, Played, Stage};
use super::view::{self, Shown};
use crate::fights::refusals::{self, Restricted};
use crate::fights::targets::TargetError;
use crate::fights::{order, rights, steps};
use crate::rolls::Readers;
use crate::sheets;

/// The most hits that wait on one combatant for a game master.
const MOST_UNCONFIRMED: usize = 50;

/// Loads those whom an action can affect, and reads the words after its name.
pub(super) async fn read(
    call: &Call<'_>,
    asked: &Asked,
    name: &str,
) -> Result<(Stage, Usage), Refusal> {
    let stage = Stage::load(call, !asked.words.is_empty() || call.is_button()).await?;
    let (actor, fight) = (stage.loaded.creature(stage.actor), &stage.loaded.fight);
    let action = actor.action(name).ok_or_else(|| {
        Refusal::new(text!("actions-no-longer-has", whose = actor.name(), action = name))
    })?;
    let action = action.map_err(|error| sheets::refusals::action(name, &error))?;
    if let Some(other) = &stage.other_fight
        && Usage::read(&actor, name, action.clone(), &asked.words, &other.fight, usize::MAX)
            .is_ok_and(|usage| usage.targets.iter().any(|&at| at != usize::MAX))
    {
        return Err(Refusal::new(sentence!(
            "actions-not-fight-yet-first",
            name = actor.name(),
            join = call.to_type("init join")
        )));
    }
    let usage = Usage::read(&actor, name, action, &asked.words, fight, stage.actor)
        .map_err(|error| unclear(call, asked, fight, error))?;
    let count = usage.count.saturating_mul(asked.count.unwrap_or(1));
    Ok((stage, usage.times(count)))
}

fn unclear(call: &Call<'_>, asked: &Asked, fight: &Fight, error: UsageError) -> Refusal {
    match error {
        UsageError::Unclear { words, offers } => {
            let words = clip(&words, 40);
            let unclear = match offers.len() {
                1 => text!("actions-does-not-fit-action", words),
                _ => text!("actions-does-count-only-note", words),
            };
            asked.question(call, unclear, &offers)
        }
        UsageError::AttackOrDamage { words, offers } => asked.question(
            call,
            text!("actions-damage-roll-hit", words = clip(&words, 40)),
            &offers,
        ),
        UsageError::UnknownName(name) => {
            let instead = |new: &str| asked.words.replacen(&name, new, 1);
            let as_note = spaced(&[instead("").trim_matches([' ', ',']), "#", &name]);
            let offers =
                Vec::from_iter(fight.nearest_name(&name).map(instead).into_iter().chain([as_note]));
            let unclear = match fight.is_party {
                true => text!("actions-no-fight-nobody-plays", name = clip(&name, 40)),
                false => text!("actions-nobody-fight-named", name = clip(&name, 40)),
            };
            asked.question(call, unclear, &offers)
        }
        UsageError::AmbiguousName { name, places } => {
            refusals::target(call, fight, TargetError::Ambiguous { name, places }, "")
        }
    }
}

pub async fn act(
    call: &Call<'_>,
    asked: &Asked,
    name: &str,
    readers: Readers,
) -> Result<Played, Refusal> {
    let (mut stage, usage) = read(call, asked, name).await?;
    if let Some(reply) = target_menu(call, asked, &stage, &usage).filter(|_| !readers.is_secret()) {
        return Ok(Played { reply, history: History::NothingRolled });
    }
    let waiting = waiting_targets(call, &stage, &usage).await?;
    let (loaded, actor, is_aimed) = (&mut stage.loaded, stage.actor, !usage.targets.is_empty());
    let ended = match usage.action.needs_concentration && is_aimed {
        true => loaded.fight.end_concentration(actor),
        false => Vec::new(),
    };
    let cast =
        Cast::from_iter(usage.targets.iter().chain([&actor]).map(|&at| (at, loaded.creature(at))));
    let used = usage.clone();
    let (cast, mut resolved) = stage::roll(call, &asked.text(), readers, move |dice| {
        let mut cast = cast.clone();
        used.resolve(&mut cast, actor, dice).map(|resolved| (cast, resolved))
    })
    .await?;
    for (&at, creature) in cast.iter().filter(|(at, _)| !waiting.contains(at)) {
        loaded.put(at, creature);
    }
    let is_waiting = leave_unconfirmed(&mut loaded.fight, &mut resolved, &waiting)?;
    let shown = Shown {
        loaded,
        actor: &cast[&actor],
        usage: &usage,
        resolved: &resolved,
        waiting: &waiting,
    };
    let show = || view::action(call, &shown);
    let (reply, history) = (show(), stage::summary(show));
    if !is_aimed {
        return Ok(Played { reply, history });
    }
    let reply =
        steps::with_consequences(call, loaded, reply, &resolved.notes).lines(order::ended(&ended));
    let reply = if is_waiting { view::with_how_to_confirm(call, reply) } else { reply };
    let hidden =
        order::hidden_numbers(call, loaded, &usage.targets).filter(|_| readers != Readers::Blind);
    let may_know = hidden.is_some() && rights::runs(call, &loaded.fight).await?;
    stage.is_for_player_to_undo = stage.loaded.fight[actor].is_played_by(&call.request.person.id);
    let Played { reply, history } =
        stage.save_roll(call, asked, Played { reply, history }, readers).await?;
    Ok(Played { reply: steps::whisper(call, hidden.filter(|_| may_know), reply).await, history })
}

/// Checks that the caller may affect the targets, and gives those for whom a game master must confirm it.
async fn waiting_targets(
    call: &Call<'_>,
    stage: &Stage,
    usage: &Usage,
) -> Result<Vec<usize>, Refusal> {
    let fight = &stage.loaded.fight;
    if !usage.targets.is_empty() {
        stage::ensure_trusted(call)?;
    }
    let mut others = usage.targets.clone();
    others.retain(|&at| at != stage.actor && !fight[at].is_played_by(&call.request.person.id));
    // Joining a fight is consent to being hurt, and playing in a channel is not.
    if let Some(&at) = others.first().filter(|_| fight.is_party && usage.action.is_hostile()) {
        rights::ensure_runs(call, fight, Restricted::Change(&fight[at].name)).await?;
    }
    let must_wait = call.settings.confirms_damage
        && !fight.is_party
        && usage.action.is_hostile()
        && !rights::runs(call, fight).await?;
    Ok(if must_wait { others } else { Vec::new() })
}

/// Stores what the strikes would do to the `waiting` targets, and says whether that is anything.
fn leave_unconfirmed(
    fight: &mut Fight,
    resolved: &mut Resolved,
    waiting: &[usize],
) -> Result<bool, Refusal> {
    resolved.notes.retain(|note| waiting.iter().all(|&at| fight[at].name != note.whose));
    let mut is_waiting = false;
    for strike in resolved.strikes.iter().filter(|strike| strike.impact != Impact::default()) {
        let Some(at) = strike.target.filter(|at| waiting.contains(at)) else { continue };
        let combatant = fight.combatant_mut(at);
        if combatant.unconfirmed.len() >= MOST_UNCONFIRMED {
            return Err(Refusal::new(text!(
                "actions-nothing-was-done-hits",
                MOST_UNCONFIRMED,
                name = combatant.name
            )));
        }
        combatant.unconfirmed.push(strike.impact.clone());
        is_waiting = true;
    }
    Ok(is_waiting)
}

/// Lets whoever has pressed an action's button pick its targets.
fn target_menu(call: &Call<'_>, asked: &Asked, stage: &Stage, usage: &Usage) -> Option<Reply> {
    let (loaded, fight) = (&stage.loaded, &stage.loaded.fight);
    let is_open =
        usage.targets.is_empty() && !usage.is_aimless && !usage.has_ac() && usage.label.is_empty();
    (call.is_button() && is_open && !(fight.is_party && usage.action.is_hostile())).then_some(())?;
    let actor = &fight[stage.actor];
    let mut places = fight.places_where(|_| true);
    // The likeliest targets come first, as a menu has room for few.
    places.sort_by_key(|&at| {
        (fight[at].player.is_some() == actor.player.is_some()) == usage.action.is_hostile()
    });
    let choice = |at: usize| Choice {
        label: fight[at].name.clone(),
        value: quoted_if_needed(&fight[at].name),
        detail: clip(order::state(loaded, at).trim_start_matches([' ', '·']), 100),
        is_picked: false,
    };
    let nobody = Choice {
        label: text!("actions-menu-no-target"),
        value: "nobody".to_owned(),
        ..Choice::default()
    };
    let choices =
        Vec::from_iter(places.into_iter().take(Menu::MAX_CHOICES - 1).map(choice).chain([nobody]));
    let command =
        call.button("", &format!("as {} {}", quoted_if_needed(&actor.name), asked.text()))?.command;
    let menu = Menu {
        prompt: text!("actions-menu-targets"),
        command,
        picks: 1..=choices.len(),
        choices,
        picks_people: false,
    };
    let line = sentence!("actions-who-target", whose = actor.name, action = usage.name);
    Some(Reply { menus: vec![menu], ..Reply::new(line).shown_to(Audience::Quiet) })
}
