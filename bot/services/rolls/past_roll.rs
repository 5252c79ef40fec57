//! A roll as the history keeps it.

use dicebot_framework::Call;
use dicebot_store::PastRoll;

/// Describes the caller's roll for the history.
pub fn past_roll(call: &Call<'_>, command: &str, result: String) -> PastRoll {
    let request = call.request;
    PastRoll {
        channel: request.channel.clone(),
        person: request.person.id.clone(),
        name: request.person.name.clone(),
        command: command.to_owned(),
        notation: call.notation,
        result,
    }
}
