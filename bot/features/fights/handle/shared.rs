//! The steps that most commands of a fight take: opening it, finding combatants, saving and replying.

use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_tabletop::fight::Fight;

use crate::fights::loaded::LoadedFight;
use crate::fights::parse::targets;
use crate::fights::view::order::{self, TrackerPlace};
use crate::fights::view::refusals;

pub async fn open(call: &Call<'_>) -> Result<LoadedFight, Refusal> {
    LoadedFight::find(call).await?.ok_or_else(|| refusals::no_fight(call))
}

/// Refuses a button of an earlier fight.
pub fn ensure_same_fight(call: &Call<'_>, fight: &Fight) -> Result<(), Refusal> {
    match call.stamp {
        Some(stamp) if stamp.id != fight.id => Err(Refusal::new(refusals::EARLIER_FIGHT)),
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
    let reply = with_tracker(call, &mut loaded, reply, place).await?;
    loaded.save(call).await?;
    Ok(reply)
}

pub async fn with_tracker(
    call: &Call<'_>,
    loaded: &mut LoadedFight,
    reply: Reply,
    place: TrackerPlace,
) -> Outcome {
    if !call.can_show().buttons {
        return Ok(reply);
    }
    loaded.load_sheets(call).await?;
    Ok(Reply { tracker: Some(order::tracker(call, loaded, place)), ..reply })
}

/// Adds the tracker to `reply` if the caller, whose sheet was just saved, is in a fight here.
pub async fn notice_sheet_change(call: &Call<'_>, reply: Reply) -> Reply {
    if call.can_show().buttons
        && let Ok(Some(mut loaded)) = LoadedFight::find(call).await
        && !loaded.fight.played_by(&call.request.person.id).is_empty()
    {
        let tracked = with_tracker(call, &mut loaded, reply.clone(), TrackerPlace::WhereItWas);
        return tracked.await.unwrap_or(reply);
    }
    reply
}

/// Sends hidden numbers to the caller alone. The public `reply` says so only if that fails.
pub async fn whisper(call: &Call<'_>, hidden: Option<Reply>, reply: Reply) -> Reply {
    let Some(hidden) = hidden else { return reply };
    match call.request.venue.whisper(&call.request.person, hidden).await {
        true => reply,
        false => reply.line(order::NOT_WHISPERED),
    }
}
