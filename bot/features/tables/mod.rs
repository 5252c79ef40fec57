//! `!table`: a community's random tables.

mod changing;
mod files;
mod handle;
pub mod saving;
pub mod view;

use dicebot_framework::{
    Attachment, Command, OptionalText, PAGE, Param, Rights, Task, Text, Word, form,
};
use dicebot_locales::lazy_text;
use dicebot_services::tables::{COMMAND_NAME, names};

const NEW_NAME: Param<Word> = Param::new("name", lazy_text!("commands-tables-hint-new-name"));
const NAME: Param<Word> = NEW_NAME.completed_by(|call, typing| Box::pin(names(call, typing)));
const WHOLE_NAME: Param<Text> = Param::new("name", lazy_text!("commands-tables-hint-whole-name"))
    .completed_by(|call, typing| Box::pin(names(call, typing)));
const QUERY: Param<Option<Text>> = Param::new("name", lazy_text!("commands-tables-hint-query"))
    .completed_by(|call, typing| Box::pin(names(call, typing)));
const ROWS: Param<Text> = Param::new("rows", lazy_text!("commands-tables-hint-rows"));
const FILE: Param<Attachment> = Param::new("file", lazy_text!("commands-tables-hint-file"));
const NEW_ROWS: Param<OptionalText> =
    Param::new("rows", lazy_text!("commands-tables-hint-new-rows"));
const PASTED: Param<OptionalText> = Param::new("rows", lazy_text!("commands-tables-hint-pasted"));
const FILE_NAME: Param<Option<Word>> =
    Param::new("name", lazy_text!("commands-tables-hint-file-name"));

pub static TABLE: Command = Command::new(
    COMMAND_NAME,
    lazy_text!("commands-table"),
    &[
        form!(Plays, "roll", lazy_text!("commands-table-roll"), handle::roll(QUERY)),
        form!(
            Edits,
            "add",
            lazy_text!("commands-table-add"),
            handle::add(NEW_NAME, FILE, NEW_ROWS)
        )
        .needs(Rights::Editor),
        form!(Shows, "list", lazy_text!("commands-table-list"), handle::list(PAGE)),
        form!(Shows, "show", lazy_text!("commands-table-show"), handle::show(NAME, PAGE)),
        form!(Edits, "set", lazy_text!("commands-table-set"), handle::set(NAME, ROWS))
            .needs(Rights::Editor),
        form!(Edits, "replace", lazy_text!("commands-table-replace"), handle::replace(NAME, ROWS))
            .needs(Rights::Editor),
        form!(Edits, "rm", lazy_text!("commands-table-rm"), handle::remove(WHOLE_NAME))
            .needs(Rights::Editor),
        form!(Edits, "undo", lazy_text!("commands-table-undo"), handle::undo())
            .needs(Rights::Editor),
        form!(
            Edits,
            "import",
            lazy_text!("commands-table-import"),
            handle::import(FILE_NAME, FILE, PASTED)
        )
        .needs(Rights::Editor),
        form!(Edits, "export", lazy_text!("commands-table-export"), handle::export(WHOLE_NAME)),
    ],
)
.about(Task::Story)
.pasted();
