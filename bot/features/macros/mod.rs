//! `!macro` for a community's macros, and `!mymacro` for a person's.

mod doubts;
mod entries;
pub mod file;
mod handle;
mod list;
mod parse;
mod traps;
mod view;

use dicebot_chat::reply::Audience;
use dicebot_framework::{
    Attachment, Command, Form, PAGE, Param, Rights, RollText, Task, Text, Word, form,
};
use dicebot_locales::lazy_text;
pub use entries::merge;
pub use view::summary;

pub static MACRO: Command = Command::new(
    "macro",
    lazy_text!("commands-macro"),
    &forms(Rights::Editor, Rights::EditorOr(list::PERSONAL), Audience::Channel),
)
.reserved()
.pasted()
.about(Task::Shortcuts);

pub static MY_MACRO: Command = Command::new(
    list::PERSONAL,
    lazy_text!("commands-mymacro"),
    &forms(Rights::Everyone, Rights::Everyone, Audience::Private),
)
.reserved()
.pasted()
.about(Task::Shortcuts);

const WHICH: Param<Word> = Param::new("id", lazy_text!("commands-macros-hint-which"))
    .completed_by(|call, _| Box::pin(handle::suggestions(call)));
const PATTERN: Param<Word> = Param::new("pattern", lazy_text!("commands-macros-hint-pattern"));
const COMMAND: Param<Text> = Param::new("command", lazy_text!("commands-macros-hint-command"));
const IS_REGEX: Param<Option<bool>> =
    Param::new("regex", lazy_text!("commands-macros-hint-is-regex"));
const POSITION: Param<Word> = Param::new("position", lazy_text!("commands-macros-hint-position"));
const TESTED: Param<RollText> = Param::new("text", lazy_text!("commands-macros-hint-tested"));
const FILE: Param<Attachment> = Param::new("file", lazy_text!("commands-macros-hint-file"));
const JSON: Param<Option<Text>> = Param::new("json", lazy_text!("commands-macros-hint-json"));

const fn forms(editing: Rights, adding: Rights, audience: Audience) -> [Form; 9] {
    [
        form!(Shows, "list", lazy_text!("commands-macros-list"), handle::list(PAGE))
            .shown_to(audience),
        form!(
            Edits,
            "add",
            lazy_text!("commands-macros-add"),
            handle::add(PATTERN, COMMAND, IS_REGEX)
        )
        .needs(adding)
        .shown_to(audience),
        form!(Edits, "rm", lazy_text!("commands-macros-rm"), handle::remove(WHICH))
            .needs(editing)
            .shown_to(audience),
        form!(Edits, "move", lazy_text!("commands-macros-move"), handle::reorder(WHICH, POSITION))
            .needs(editing)
            .shown_to(audience),
        // An expansion is private, because it shows the asker's own macros too.
        form!(Shows, "test", lazy_text!("commands-macros-test"), handle::test(TESTED))
            .shown_to(Audience::Private),
        form!(Edits, "undo", lazy_text!("commands-macros-undo"), handle::undo())
            .needs(editing)
            .shown_to(audience),
        form!(Shows, "show", lazy_text!("commands-macros-show"), handle::show(WHICH))
            .shown_to(audience),
        form!(Edits, "export", lazy_text!("commands-macros-export"), handle::export())
            .shown_to(audience),
        form!(Edits, "import", lazy_text!("commands-macros-import"), handle::import(FILE, JSON))
            .needs(adding)
            .shown_to(audience),
    ]
}
