//! Another duel with one's last rival.

use dicebot_chat::identity::{Id, Person};
use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_games::pig::Seat;
use dicebot_store::{Document, Store, StoreError, Stored, Write};
use serde::{Deserialize, Serialize};

use super::{Pig, duel};

/// Each player's own, named by the channel.
#[derive(Serialize, Deserialize)]
struct LastDuel {
    game: i64,
    rival: String,
    rival_name: String,
}

impl Stored for LastDuel {
    const KIND: &'static str = "pig duel";
    const KEPT_DAYS: Option<u32> = Some(1);
}

/// Ends what was `told` of a duel that is over with the offer of another.
pub async fn offer(call: &Call<'_>, loaded: &Pig, told: Reply) -> Reply {
    if !loaded.is_duel() {
        return told;
    }
    // The result is stored already, and must be told whatever becomes of this.
    match remember(call, loaded).await {
        Ok(()) if call.can_show().buttons => {
            Reply { buttons: vec![vec![loaded.button("Rematch", "pig rematch").primary()]], ..told }
        }
        Ok(()) => told.line(Line::from("Again: ").code(call.typed("pig rematch"))),
        Err(error) => {
            tracing::warn!(%error, "cannot keep a duel for its rematch");
            told
        }
    }
}

async fn remember(call: &Call<'_>, loaded: &Pig) -> Result<(), StoreError> {
    let (store, channel) = (&call.app.store, call.request.channel.as_str());
    for seat in [Seat::First, Seat::Second] {
        let rival = loaded.person(seat.other());
        let mut last: Document<LastDuel> = store.load(&loaded.person(seat).id, channel).await?;
        let game = loaded.session.stamp.id;
        last.value = Some(LastDuel { game, rival: rival.id.to_string(), rival_name: rival.name });
        store.save(last).await?;
    }
    Ok(())
}

/// What takes a person's name out of their rivals' documents.
pub async fn forgetting(store: &Store, person: &Id) -> Result<Vec<Write>, StoreError> {
    let deleted = |mut last: Document<LastDuel>| {
        last.value = None;
        last.to_write()
    };
    store.mentioning(person).await?.into_iter().map(deleted).collect()
}

pub async fn rematch(call: &Call<'_>) -> Outcome {
    let (me, channel) = (&call.request.person.id, call.request.channel.as_str());
    let last = call.app.store.load::<LastDuel>(me, channel).await?.value;
    let last = last.filter(|last| call.stamp.is_none_or(|pressed| pressed.id == last.game));
    let LastDuel { rival, rival_name, .. } = last.ok_or_else(|| {
        let cause = Line::from(
            "A rematch follows your own last duel here, within a day. To challenge someone: ",
        );
        Refusal::new(cause.code(call.typed("pig vs @NAME")))
    })?;
    let rival = Person { id: Id::new(rival), name: rival_name, address: String::new() };
    duel::invite_or_accept(call, &rival).await
}
