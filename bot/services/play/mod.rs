//! What a character with a game's sheet is asked to do by name: a check, an action, a move, or a change to a counter.

pub mod acting;
mod actions;
mod asked;
pub mod checks;
mod moves;
mod odds;
pub mod party;
mod party_rolls;
mod stage;
mod view;

pub use asked::{Asked, advice, read};
use dicebot_framework::{Call, Refusal};
use dicebot_tabletop::game::{GameRoll, Intent};
pub use moves::after_rolls;
pub use odds::odds;
pub use stage::{History, Played, roll};
pub use view::impact;

use crate::rolls::Readers;

/// Does all that is `asked` but a check, which is a roll like any other, and saves what it changes.
/// `last` is the character's last roll, for a move that goes on from it.
pub async fn perform(
    call: &Call<'_>,
    asked: &Asked,
    last: Option<GameRoll>,
    readers: Readers,
) -> Result<Played, Refusal> {
    let playing = call.until_rolled_and_saved(|| async {
        match &asked.intent {
            Intent::Action(name) => actions::act(call, asked, name, readers).await,
            Intent::Counter(name) => moves::count(call, asked, name, readers).await,
            Intent::Move(name) | Intent::Check(name) => {
                moves::make(call, asked, name, last.clone(), readers).await
            }
        }
    });
    playing.await
}

/// Whether a text names something of the caller's sheet, or is a roll for someone else.
pub async fn is_of_sheet(call: &Call<'_>, text: &str) -> bool {
    matches!(read(call, "", text).await, Ok(Some(_)))
        || matches!(acting::named(call, text).await, Ok(Some(_)))
}
