//! `init link`: two channels share a fight. Whoever runs it names the other channel, where someone then accepts,
//! so that nobody can look into a fight or push one on a channel.

use dicebot_chat::identity::Id;
use dicebot_chat::reply::{Reply, clip};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Outcome, Refusal, Word};
use dicebot_locales::text;
use dicebot_services::fights::order::TrackerPlace;
use dicebot_services::fights::refusals::{self, Restricted};
use dicebot_services::fights::steps::save;
use dicebot_services::fights::{LoadedFight, rights};
use dicebot_tabletop::fight::Fight;

/// The most other channels that share one fight.
const MOST_SHARING: usize = 10;

pub async fn link(call: &Call<'_>, word: Word) -> Outcome {
    let loaded = LoadedFight::find(call).await?;
    if word.eq_ignore_ascii_case("off") {
        return unlink(call, loaded.ok_or_else(|| refusals::no_fight(call))?).await;
    }
    let other = call
        .request
        .venue
        .find_channel(&word)
        .filter(|other| *other != call.request.channel && !call.is_in_direct_messages());
    let other = other.ok_or_else(|| call.misuse(text!("fights-name-another-channel-type")))?;
    let name = clip(&word, 60);
    match loaded {
        Some(loaded) if loaded.is_at_home(call) => offer(call, loaded, other, &name).await,
        Some(_) => Err(Refusal::new(sentence!(
            "fights-channel-shares-anothers-fight",
            off = call.to_type("init link off")
        ))),
        None => accept(call, other, &name).await,
    }
}

async fn offer(call: &Call<'_>, mut loaded: LoadedFight, other: Id, name: &str) -> Outcome {
    rights::ensure_runs(call, &loaded.fight, Restricted::Link).await?;
    let all = &mut loaded.fight.shared_with;
    all.retain(|channel| *channel != other);
    if all.len() >= MOST_SHARING {
        return Err(Refusal::new(text!("fights-fight-shared-most-other", MOST_SHARING)));
    }
    all.push(other);
    let accept = call.typed(&format!("init link {}", call.request.venue.channel_name()));
    let reply = Reply::new(sentence!("fights-may-share-fight-game", name, accept));
    save(call, loaded, reply, TrackerPlace::WhereItWas).await
}

async fn accept(call: &Call<'_>, other: Id, name: &str) -> Outcome {
    let (store, here) = (&call.app.store, call.channel_as_owner());
    let shared = store
        .load::<Fight>(&other, "")
        .await?
        .value
        .filter(|fight| !fight.is_over() && fight.shared_with.contains(here));
    let offer = call.typed(&format!("init link {}", call.request.venue.channel_name()));
    let shared = shared
        .ok_or_else(|| Refusal::new(sentence!("fights-first-whoever-runs-fight", name, offer)))?;
    rights::ensure_runs(call, &shared, Restricted::Link).await?;
    let mut own = store.load::<Fight>(here, "").await?;
    own.value.insert(Fight::new(0)).link = Some((other, shared.id));
    store.save(own).await?;
    Ok(Reply::new(sentence!(
        "fights-channel-now-shares-fight",
        name,
        list = call.to_type("init list")
    )))
}

async fn unlink(call: &Call<'_>, mut loaded: LoadedFight) -> Outcome {
    rights::ensure_runs(call, &loaded.fight, Restricted::Link).await?;
    let is_at_home = loaded.is_at_home(call);
    loaded.fight.shared_with.retain(|channel| !is_at_home && channel != call.channel_as_owner());
    loaded.save(call).await?;
    Ok(Reply::new(if is_at_home {
        text!("fights-shared-with-none")
    } else {
        text!("fights-no-longer-shared")
    }))
}
