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
use dicebot_services::rolling;
use dicebot_tabletop::sheet::Character;

const NEW: Param<Text> = Param::new("sheet", "a name and stats, such as Ragna str=3 hp=28/28");
const CHANGES: Param<Text> = Param::new("stats", "such as dex=3 ammo-=1 axe=\"1d20+str\"");
const NEW_NAME: Param<Text> = Param::new("name", "the new name");
const STATS: Param<Text> = Param::new("stats", "their names, with commas between them");
const NAME: Param<Text> =
    Param::new("name", "one of your characters").completed_by(|call, _| Box::pin(names(call)));
const SHORT_NAME: Param<Word> =
    Param::new("name", "one of your characters").completed_by(|call, _| Box::pin(names(call)));
const WHOSE: Param<OptionalText> =
    Param::new("name", "a character, if not your active one; a number turns the page")
        .completed_by(|call, _| Box::pin(names(call)));
const WHICH: Param<OptionalText> = Param::new("name", "a character; add csv for a spreadsheet")
    .completed_by(|call, _| Box::pin(names(call)));
const FILE: Param<Attachment> = Param::new(
    "file",
    "a PDF from D&D Beyond, a filled-in form, JSON from Pathbuilder or Dhole's House, or a spreadsheet",
);
const PASTED: Param<OptionalText> =
    Param::new("text", "the character's name, or what the file holds if you attach none");

pub static CHAR: Command = Command::new(
    "char",
    "Keep characters, for rolls such as d20+dex",
    &[
        form!(Shows, "show", "Show a sheet", show::sheet(WHOSE)).shown_to(Audience::Private),
        form!(
            Edits,
            "new",
            "Make a character, as in Ragna str=3 hp=28/28 axe=\"1d20+str hit\"",
            handle::new(NEW)
        )
        .also(&["add", "create"]),
        form!(
            Edits,
            "set",
            "Set or change stats, as in dex=3 \"spot hidden\"=60 ammo-=1",
            handle::set(CHANGES)
        ),
        form!(Edits, "unset", "Remove stats", handle::unset(STATS)),
        form!(Edits, "rename", "Give your active character another name", handle::rename(NEW_NAME)),
        form!(Edits, "undo", "Take back the last change", handle::undo()),
        form!(Decides, "use", "Play another character here", handle::play(NAME)),
        form!(
            Plays,
            "roll",
            "Roll as any of your characters",
            handle::roll_as(SHORT_NAME, rolling::COMMAND)
        ),
        form!(Shows, "list", "Show your characters", handle::list(PAGE))
            .shown_to(Audience::Private),
        form!(Edits, "rm", "Delete a character", handle::remove(NAME)).also(&["remove", "delete"]),
        form!(
            Edits,
            "export",
            "Get a character as JSON, or with csv for a spreadsheet",
            export::export(WHICH)
        )
        .shown_to(Audience::Private),
        form!(Edits, "import", "Read a character from a file", import::import(FILE, PASTED)),
    ],
)
.also(&["character", "sheet"])
.sharing(&["sheet"], |call| Box::pin(async { Ok(call.character.is_some()) }))
.about(Task::Characters);

const LINE: Param<OptionalText> = Param::new("stats", "such as 力量60敏捷70, or hp-1d6");

pub static ST: Command = Command::new(
    "st",
    "Set stats from a line for SealDice, such as 力量60敏捷70",
    &[form!(Edits, sealdice::st(LINE))],
)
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
