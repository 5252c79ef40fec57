//! A finished roll, and who may see it.

use dicebot_chat::reply::{Button, Reply};
use dicebot_framework::{Call, Offered};
use diceparser::Record;

use super::origin::Origin;

/// Who will see a roll, which decides how much its reply must tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    /// The channel, which saw the command typed.
    SawCommand,
    /// The channel, which did not see the command, as with a button or a slash command.
    Channel,
    /// The roller, and the channel once the roll is revealed.
    Secret,
    /// The roller and a witness, who may not be in the channel at all.
    SecretAndWitness,
    /// The game masters, and never the roller. Nothing of the roll may be kept where the roller could get at it.
    Blind,
}

impl Readers {
    pub fn of(call: &Call<'_>) -> Self {
        if call.is_typed() { Self::SawCommand } else { Self::Channel }
    }

    pub fn is_secret(self) -> bool {
        !matches!(self, Self::SawCommand | Self::Channel)
    }
}

pub struct Rolled {
    pub reply: Reply,
    /// The result in one short line, for the history.
    pub summary: String,
    pub origin: Origin,
    /// What replays the roll. A huge roll has none.
    pub record: Option<Record>,
    /// The button that pushes the roll, if its game allows that and it is public.
    pub push: Option<Button>,
    /// What may have been meant instead.
    pub offered: Offered,
}
