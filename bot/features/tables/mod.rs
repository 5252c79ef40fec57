//! `!table`: a community's random tables.

mod changing;
mod files;
mod handle;
pub mod saving;
pub mod view;

use dicebot_framework::{
    Attachment, Command, OptionalText, PAGE, Param, Rights, Task, Text, Word, form,
};
use dicebot_services::tables::{COMMAND_NAME, names};

const NEW_NAME: Param<Word> = Param::new("name", "a word such as road");
const NAME: Param<Word> = NEW_NAME.completed_by(|call, typing| Box::pin(names(call, typing)));
const WHOLE_NAME: Param<Text> =
    Param::new("name", "which table").completed_by(|call, typing| Box::pin(names(call, typing)));
const QUERY: Param<Option<Text>> = Param::new("name", "such as road, road +2 or road 3 times")
    .completed_by(|call, typing| Box::pin(names(call, typing)));
const ROWS: Param<Text> = Param::new("rows", "such as 1-3: [[1d4]] bandits | 4: a pedlar");
const FILE: Param<Attachment> = Param::new(
    "file",
    "a spreadsheet, Markdown, a row a line, or JSON from Foundry, Datasworn or SealDice",
);
const NEW_ROWS: Param<OptionalText> =
    Param::new("rows", "such as 1-3: [[1d4]] bandits | 4: a pedlar");
const PASTED: Param<OptionalText> = Param::new("rows", "the same, as text");
const FILE_NAME: Param<Option<Word>> =
    Param::new("name", "a word such as road; without one, the file names its tables");

pub static TABLE: Command = Command::new(
    COMMAND_NAME,
    "Roll on this community's random tables",
    &[
        form!(Plays, "roll", "Roll one: road, road +2, road 3 times", handle::roll(QUERY)),
        form!(
            Edits,
            "add",
            "Add one: road 1-3: [[1d4]] bandits | 4: a pedlar",
            handle::add(NEW_NAME, FILE, NEW_ROWS)
        )
        .needs(Rights::Editor),
        form!(Shows, "list", "Show which there are", handle::list(PAGE)),
        form!(Shows, "show", "Show one's rows", handle::show(NAME, PAGE)),
        form!(Edits, "set", "Change some rows, or add more", handle::set(NAME, ROWS))
            .needs(Rights::Editor),
        form!(Edits, "replace", "Give one all new rows", handle::replace(NAME, ROWS))
            .needs(Rights::Editor),
        form!(Edits, "rm", "Delete one", handle::remove(WHOLE_NAME)).needs(Rights::Editor),
        form!(Edits, "undo", "Take back the last change", handle::undo()).needs(Rights::Editor),
        form!(
            Edits,
            "import",
            "Add or replace those of a file or a book",
            handle::import(FILE_NAME, FILE, PASTED)
        )
        .needs(Rights::Editor),
        form!(Edits, "export", "Get one as a CSV file", handle::export(WHOLE_NAME)),
    ],
)
.about(Task::Story)
.pasted();
