//! The steps that most commands of a fight take: opening it, finding combatants, saving and replying.

use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::fight::Fight;
use dicebot_tabletop::game::Note;

use super::loaded::LoadedFight;
use super::order::{self, TrackerPlace};
use super::refusals;
use super::targets;

pub async fn open(call: &Call<'_>) -> Result<LoadedFight, Refusal> {
    LoadedFight::find(call).await?.ok_or_else(|| refusals::no_fight(call))
}

/// Refuses a button of an earlier fight.
pub fn ensure_same_fight(call: &Call<'_>, fight: &Fight) -> Result<(), Refusal> {
    match call.stamp {
        Some(stamp) if stamp.id != fight.id => Err(Refusal::new(text!("fights-earlier-fight"))),
        _ => Ok(()),
    }
}

/// Finds the combatants whom `names` means, in a command whose words are `typed`.
pub fn find(
    call: &Call<'_>,
    fight: &Fight,
    names: &str,
    typed: &str,
) -> Result<Vec<usize>, Refusal> {
    targets::find_or_own(call, fight, names)
        .map_err(|error| refusals::target(call, fight, error, typed))
}

/// Saves the fight, and adds its tracker to `reply`.
pub async fn save(
    call: &Call<'_>,
    mut loaded: LoadedFight,
    reply: Reply,
    place: TrackerPlace,
) -> Outcome {
    loaded.fight.count_change(&loaded.before);
    let reply = with_tracker(call, &loaded, reply, place);
    loaded.save(call).await?;
    Ok(reply)
}

pub fn with_tracker(
    call: &Call<'_>,
    loaded: &LoadedFight,
    reply: Reply,
    place: TrackerPlace,
) -> Reply {
    let has_tracker = call.can_show().buttons && !loaded.fight.is_party;
    Reply { tracker: has_tracker.then(|| order::tracker(call, loaded, place)), ..reply }
}

/// Ends what hung on a concentration that is lost, and adds that and the `notes` of a game's rules to `reply`.
pub fn with_consequences(
    call: &Call<'_>,
    loaded: &mut LoadedFight,
    reply: Reply,
    notes: &[Note],
) -> Reply {
    let ended = order::ended(&loaded.fight.end_unheld());
    order::with_notes(call, &loaded.fight, reply, notes).lines(ended)
}

/// Adds the tracker to `reply` if the caller, whose sheet was just saved, is in a fight here.
pub async fn notice_sheet_change(call: &Call<'_>, reply: Reply) -> Reply {
    if call.can_show().buttons
        && let Ok(Some(loaded)) = LoadedFight::find(call).await
        && !loaded.fight.played_by(&call.request.person.id).is_empty()
    {
        return with_tracker(call, &loaded, reply, TrackerPlace::WhereItWas);
    }
    reply
}

/// Sends hidden numbers to the caller alone. The public `reply` says so only if that fails.
pub async fn whisper(call: &Call<'_>, hidden: Option<Reply>, reply: Reply) -> Reply {
    let Some(hidden) = hidden else { return reply };
    match call.request.venue.whisper(&call.request.person, hidden).await {
        true => reply,
        false => reply.line(text!("fights-not-whispered")),
    }
}
