//! Finds a monster by its name: among the community's, the caller's own characters, and the host's.

use dicebot_chat::identity::Id;
use dicebot_framework::{Call, Refusal};
use dicebot_tabletop::monster::Monster;
use diceparser::Stats;

use crate::rights::{self, Right};
use crate::sheets;

/// The owner of the monsters that the host gives to every community.
pub fn host() -> Id {
    Id::new("host")
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeper {
    Community,
    Caller,
    Host,
}

/// Gives each monster that has one of these `names`, those of the community first and those of the host last.
pub async fn named(call: &Call<'_>, names: &[String]) -> Result<Vec<(Keeper, Monster)>, Refusal> {
    let (keys, host) = (Vec::from_iter(names.iter().map(|name| Stats::key(name))), host());
    let wanted = [&call.request.community, &host]
        .into_iter()
        .flat_map(|owner| keys.iter().map(move |key| (owner, &**key)));
    let stored = call.app.store.load_each::<Monster>(&Vec::from_iter(wanted)).await?;
    let keeper = |owner: &Id| if *owner == host { Keeper::Host } else { Keeper::Community };
    let mut all = Vec::from_iter(
        stored.into_iter().filter_map(|document| Some((keeper(document.owner()), document.value?))),
    );
    // A fight shows a monster's numbers, and those of a community's own are its game masters' secret.
    let is_secret = |(keeper, _): &(Keeper, Monster)| *keeper == Keeper::Community;
    if all.iter().any(is_secret) && !rights::allows(call, Right::Monsters).await? {
        all.retain(|found| !is_secret(found));
    }
    // Another member's alias must not show the caller's sheets.
    if call.character.is_some() && call.is_trusted() {
        let own = sheets::load_each(
            call,
            &Vec::from_iter(keys.into_iter().map(|key| (call.request.person.id.clone(), key))),
        )
        .await?;
        all.extend(own.iter().map(|sheet| (Keeper::Caller, Monster::of(&sheet.character))));
    }
    all.sort_by_key(|(keeper, _)| *keeper as u8);
    Ok(all)
}

/// The keys of the community's monsters, and then those of the host's.
pub async fn keys(call: &Call<'_>) -> Result<[Vec<String>; 2], Refusal> {
    let store = &call.app.store;
    Ok([
        store.names::<Monster>(&call.request.community).await?,
        store.names::<Monster>(&host()).await?,
    ])
}
