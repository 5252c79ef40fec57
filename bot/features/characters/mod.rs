//! `!char`: a person's characters.

mod export;
mod handle;
mod import;
mod pages;
mod parse;
mod sealdice;
mod show;
mod view;

use dicebot_chat::reply::Audience;
use dicebot_chat::request::Input;
use dicebot_framework::{
    Attachment, Call, Command, OptionalText, PAGE, Param, Suggestion, Task, Text, Word, form,
};
use dicebot_locales::lazy_text;
use dicebot_services::rolling;
use dicebot_tabletop::sheet::Character;

const NEW: Param<Text> = Param::new("sheet", lazy_text!("commands-characters-hint-new"));
const CHANGES: Param<Text> = Param::new("stats", lazy_text!("commands-characters-hint-changes"));
const NEW_NAME: Param<Text> = Param::new("name", lazy_text!("commands-characters-hint-new-name"));
const STATS: Param<Text> = Param::new("stats", lazy_text!("commands-characters-hint-stats"));
const NAME: Param<Text> = Param::new("name", lazy_text!("commands-characters-hint-name"))
    .completed_by(|call, _| Box::pin(names(call)));
const SHORT_NAME: Param<Word> =
    Param::new("name", lazy_text!("commands-characters-hint-short-name"))
        .completed_by(|call, _| Box::pin(names(call)));
const WHOSE: Param<OptionalText> = Param::new("name", lazy_text!("commands-characters-hint-whose"))
    .completed_by(|call, _| Box::pin(names(call)));
const WHICH: Param<OptionalText> = Param::new("name", lazy_text!("commands-characters-hint-which"))
    .completed_by(|call, _| Box::pin(names(call)));
const FILE: Param<Attachment> = Param::new("file", lazy_text!("commands-characters-hint-file"));
const PASTED: Param<OptionalText> =
    Param::new("text", lazy_text!("commands-characters-hint-pasted"));

pub static CHAR: Command = Command::new(
    "char",
    lazy_text!("commands-char"),
    &[
        form!(Shows, "show", lazy_text!("commands-char-show"), show::sheet(WHOSE))
            .shown_to(Audience::Private),
        form!(Edits, "new", lazy_text!("commands-char-new"), handle::new(NEW))
            .also(&["add", "create"]),
        form!(Edits, "set", lazy_text!("commands-char-set"), handle::set(CHANGES)),
        form!(Edits, "unset", lazy_text!("commands-char-unset"), handle::unset(STATS)),
        form!(Edits, "rename", lazy_text!("commands-char-rename"), handle::rename(NEW_NAME)),
        form!(Edits, "undo", lazy_text!("commands-char-undo"), handle::undo()),
        form!(Decides, "use", lazy_text!("commands-char-use"), handle::play(NAME)),
        form!(
            Plays,
            "roll",
            lazy_text!("commands-char-roll"),
            handle::roll_as(SHORT_NAME, rolling::COMMAND)
        ),
        form!(Shows, "list", lazy_text!("commands-char-list"), handle::list(PAGE))
            .shown_to(Audience::Private),
        form!(Edits, "rm", lazy_text!("commands-char-rm"), handle::remove(NAME))
            .also(&["remove", "delete"]),
        form!(Edits, "export", lazy_text!("commands-char-export"), export::export(WHICH))
            .shown_to(Audience::Private),
        form!(Edits, "import", lazy_text!("commands-char-import"), import::import(FILE, PASTED)),
    ],
)
.also(&["character", "sheet"])
.sharing(&["sheet"], |call| Box::pin(async { Ok(call.character.is_some()) }))
.about(Task::Characters);

const LINE: Param<OptionalText> = Param::new("stats", lazy_text!("commands-characters-hint-line"));

pub static ST: Command =
    Command::new("st", lazy_text!("commands-st"), &[form!(Edits, sealdice::st(LINE))])
        .in_sealdice_spelling()
        .yielding_to_stats()
        .sharing(&["st"], |call| {
            Box::pin(async { Ok(call.character.is_some() || has_digits(&call.request.input)) })
        })
        .about(Task::Characters);

fn has_digits(input: &Input) -> bool {
    matches!(input, Input::Message { text, .. } if text.contains(char::is_numeric))
}

async fn names(call: &Call<'_>) -> Vec<Suggestion> {
    let all = call.app.store.load_all::<Character>(&call.request.person.id).await;
    all.into_iter().flatten().filter_map(|document| Some(document.value?.name.into())).collect()
}
