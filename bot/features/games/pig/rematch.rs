//! Remembers each player's last rival, for `pig rematch`.

use dicebot_chat::identity::{Id, Person};
use dicebot_chat::reply::Reply;
use dicebot_framework::Call;
use dicebot_games::pig::Seat;
use dicebot_store::{StoreError, Stored};
use serde::{Deserialize, Serialize};

use super::duel_view;
use super::state::Pig;

/// A player's last duel in one channel. The player owns the document, and the channel names it.
#[derive(Serialize, Deserialize)]
struct LastDuel {
    game: i64,
    rival: String,
    rival_name: String,
}

impl Stored for LastDuel {
    const KIND: &'static str = "pig duel";
    const KEPT_DAYS: Option<u32> = Some(1);

    fn mentions(&self) -> Vec<Id> {
        vec![Id::new(&*self.rival)]
    }
}

/// Ends the last `reply` of a duel with the offer of another.
pub async fn offer(call: &Call<'_>, pig: &Pig, reply: Reply) -> Reply {
    if !pig.is_duel() {
        return reply;
    }
    // The result is stored already, so it must be shown even if the rival cannot be remembered.
    match remember(call, pig).await {
        Ok(()) => duel_view::with_rematch(call, pig, reply),
        Err(error) => {
            tracing::warn!(%error, "cannot keep a duel for its rematch");
            reply
        }
    }
}

async fn remember(call: &Call<'_>, pig: &Pig) -> Result<(), StoreError> {
    let (store, channel) = (&call.app.store, call.request.channel.as_str());
    let mut writes = Vec::new();
    for seat in [Seat::First, Seat::Second] {
        let (rival, game) = (pig.person(seat.other()), pig.session.stamp.id);
        let mut last = store.load(&pig.person(seat).id, channel).await?;
        last.value = Some(LastDuel { game, rival: rival.id.to_string(), rival_name: rival.name });
        writes.push(last.to_write()?);
    }
    store.save_all(writes).await
}

/// The rival of the caller's last duel here. A button counts only if it was made for that duel.
pub async fn last_rival(call: &Call<'_>) -> Result<Option<Person>, StoreError> {
    let (caller, channel) = (&call.request.person.id, call.request.channel.as_str());
    let last = call.app.store.load::<LastDuel>(caller, channel).await?.value;
    let last = last.filter(|last| call.stamp.is_none_or(|pressed| pressed.id == last.game));
    Ok(last.map(|last| Person {
        id: Id::new(last.rival),
        name: last.rival_name,
        address: String::new(),
    }))
}
