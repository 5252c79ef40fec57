//! `!monster`: the monsters that a community keeps for its fights.

mod handle;
pub mod saving;
pub mod view;

use dicebot_chat::reply::Audience;
use dicebot_framework::{
    Attachment, Call, Command, OptionalText, Param, Suggestion, Task, Text, form,
};
use dicebot_services::monsters;

const NAME: Param<Text> =
    Param::new("name", "which monster").completed_by(|call, _| Box::pin(names(call)));
const ANY_NAME: Param<OptionalText> =
    Param::new("name", "which monster").completed_by(|call, _| Box::pin(names(call)));
const FILTER: Param<OptionalText> =
    Param::new("words", "a part of a name; a number turns the page");
const FILE: Param<Attachment> =
    Param::new("file", "stat blocks as text or Markdown, or the JSON of 5e-database");
const PASTED: Param<OptionalText> =
    Param::new("text", "a stat block, or the name of one of your characters");

pub static MONSTER: Command = Command::new(
    "monster",
    "Keep monsters, so that init add 4 goblin has their numbers and actions",
    &[
        form!(Shows, "show", "Show one to you alone", handle::show(ANY_NAME))
            .shown_to(Audience::Private),
        form!(
            Edits,
            "add",
            "Add one from its stat block, or from a sheet of yours",
            handle::add(FILE, PASTED)
        )
        .always_answered(),
        form!(Edits, "import", "Add all of a file", handle::add(FILE, PASTED)).always_answered(),
        form!(Shows, "list", "Show which there are", handle::list(FILTER))
            .shown_to(Audience::Private),
        form!(Edits, "rm", "Delete one", handle::remove(NAME)).also(&["remove", "delete"]),
        form!(Edits, "undo", "Take back the last change", handle::undo()),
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
