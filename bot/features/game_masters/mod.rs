//! `!gm`: who runs the game in a channel.

use dicebot_framework::{Command, Mention, Param, Rights, RoleMention, Task, Text, form};
use dicebot_services::game_masters::{here, list, remove, set};

const PERSON: Param<Option<Mention>> = Param::new("name", "a person");
const ROLE: Param<Option<RoleMention>> = Param::new("role", "or all who have this role");
const WHERE: Param<Option<Text>> =
    Param::new("where", "server, for all of its channels; else it is for this one");

pub static GM: Command = Command::new(
    "gm",
    "Name the game masters, who run fights and see hidden rolls",
    &[
        form!(Shows, "list", "Show this channel's game masters", list()),
        form!(Edits, "set", "Name a game master", set(PERSON, ROLE, WHERE))
            .also(&["add"])
            .needs(Rights::Manager)
            .always_answered(),
        form!(Edits, "rm", "Take that back", remove(PERSON, ROLE, WHERE))
            .also(&["remove"])
            .needs(Rights::Manager),
    ],
)
.about(Task::Story)
.sharing(&["gm"], |call| Box::pin(async { Ok(!here(call).await?.is_empty()) }));
