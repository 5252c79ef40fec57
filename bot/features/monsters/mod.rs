//! `!monster`: the monsters that a community keeps for its fights.

mod handle;
pub mod saving;
pub mod view;

use dicebot_chat::reply::Audience;
use dicebot_framework::{
    Attachment, Call, Command, OptionalText, Param, Suggestion, Task, Text, form,
};
use dicebot_locales::lazy_text;
use dicebot_services::monsters;

const NAME: Param<Text> = Param::new("name", lazy_text!("commands-monsters-hint-name"))
    .completed_by(|call, _| Box::pin(names(call)));
const ANY_NAME: Param<OptionalText> =
    Param::new("name", lazy_text!("commands-monsters-hint-any-name"))
        .completed_by(|call, _| Box::pin(names(call)));
const FILTER: Param<OptionalText> =
    Param::new("words", lazy_text!("commands-monsters-hint-filter"));
const FILE: Param<Attachment> = Param::new("file", lazy_text!("commands-monsters-hint-file"));
const PASTED: Param<OptionalText> = Param::new("text", lazy_text!("commands-monsters-hint-pasted"));

pub static MONSTER: Command = Command::new(
    "monster",
    lazy_text!("commands-monster"),
    &[
        form!(Shows, "show", lazy_text!("commands-monster-show"), handle::show(ANY_NAME))
            .shown_to(Audience::Private),
        form!(Edits, "add", lazy_text!("commands-monster-add"), handle::add(FILE, PASTED))
            .always_answered(),
        form!(Edits, "import", lazy_text!("commands-monster-import"), handle::add(FILE, PASTED))
            .always_answered(),
        form!(Shows, "list", lazy_text!("commands-monster-list"), handle::list(FILTER))
            .shown_to(Audience::Private),
        form!(Edits, "rm", lazy_text!("commands-monster-rm"), handle::remove(NAME))
            .also(&["remove", "delete"]),
        form!(Edits, "undo", lazy_text!("commands-monster-undo"), handle::undo()),
    ],
)
.also(&["monsters"])
.sharing(&["monster", "monsters"], |call| {
    Box::pin(async { Ok(monsters::keys(call).await?.iter().any(|keys| !keys.is_empty())) })
})
.yielding_to_stats()
.about(Task::Characters)
.pasted();

async fn names(call: &Call<'_>) -> Vec<Suggestion> {
    let keys = async { handle::ensure_allowed(call).await.and(monsters::keys(call).await) };
    keys.await.into_iter().flatten().flatten().map(Suggestion::from).collect()
}
