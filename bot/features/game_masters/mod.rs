//! `!gm`: who runs the game in a channel.

mod handle;
mod view;

use dicebot_framework::{Command, Mention, Param, Rights, RoleMention, Task, Text, form};
use dicebot_locales::lazy_text;
use dicebot_services::game_masters::here;

const PERSON: Param<Option<Mention>> =
    Param::new("name", lazy_text!("commands-masters-hint-person"));
const ROLE: Param<Option<RoleMention>> =
    Param::new("role", lazy_text!("commands-masters-hint-role"));
const WHERE: Param<Option<Text>> = Param::new("where", lazy_text!("commands-masters-hint-where"));

pub static GM: Command = Command::new(
    "gm",
    lazy_text!("commands-gm"),
    &[
        form!(Shows, "list", lazy_text!("commands-gm-list"), handle::list()),
        form!(Edits, "set", lazy_text!("commands-gm-set"), handle::set(PERSON, ROLE, WHERE))
            .also(&["add"])
            .needs(Rights::Manager)
            .always_answered(),
        form!(Edits, "rm", lazy_text!("commands-gm-rm"), handle::remove(PERSON, ROLE, WHERE))
            .also(&["remove"])
            .needs(Rights::Manager),
    ],
)
.about(Task::Story)
.sharing(&["gm"], |call| Box::pin(async { Ok(!here(call).await?.is_empty()) }));
