//! `!gm`: who runs the game in a channel.

mod handle;
mod view;

use dicebot_framework::{Command, Mention, Param, Rights, RoleMention, Task, Text, form};
use dicebot_services::game_masters::here;

const PERSON: Param<Option<Mention>> = Param::new("name", "a person");
const ROLE: Param<Option<RoleMention>> = Param::new("role", "or all who have this role");
const WHERE: Param<Option<Text>> =
    Param::new("where", "server, for all of its channels; else it is for this one");

pub static GM: Command = Command::new(
    "gm",
    "Name the game masters, who run fights and see hidden rolls",
    &[
        form!(Shows, "list", "Show this channel's game masters", handle::list()),
        form!(Edits, "set", "Name a game master", handle::set(PERSON, ROLE, WHERE))
            .also(&["add"])
            .needs(Rights::Manager)
            .always_answered(),
        form!(Edits, "rm", "Take that back", handle::remove(PERSON, ROLE, WHERE))
            .also(&["remove"])
            .needs(Rights::Manager),
    ],
)
.about(Task::Story)
.sharing(&["gm"], |call| Box::pin(async { Ok(!here(call).await?.is_empty()) }));
