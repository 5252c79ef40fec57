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
pub use entries::merge;
pub use view::summary;

pub static MACRO: Command = Command::new(
    "macro",
    "Shorthand that this community shares",
    &forms(Rights::Editor, Rights::EditorOr(list::PERSONAL), Audience::Channel),
)
.reserved()
.pasted()
.about(Task::Shortcuts);

pub static MY_MACRO: Command = Command::new(
    list::PERSONAL,
    "Your own shorthand, in every channel",
    &forms(Rights::Everyone, Rights::Everyone, Audience::Private),
)
.reserved()
.pasted()
.about(Task::Shortcuts);

const WHICH: Param<Word> = Param::new("id", "a macro's number in the list, or its pattern")
    .completed_by(|call, _| Box::pin(handle::suggestions(call)));
const PATTERN: Param<Word> = Param::new("pattern", "what you will type, such as atk");
const COMMAND: Param<Text> = Param::new("command", "what it stands for, such as 1d20+5");
const IS_REGEX: Param<Option<bool>> =
    Param::new("regex", "whether the pattern is a regular expression");
const POSITION: Param<Word> = Param::new("position", "its new number; 0 is the first");
const TESTED: Param<RollText> = Param::new("text", "a command to expand");
const FILE: Param<Attachment> = Param::new("file", "an export of ours or DiceParser's");
const JSON: Param<Option<Text>> = Param::new("json", "the same, as text");

const fn forms(editing: Rights, adding: Rights, audience: Audience) -> [Form; 9] {
    const ADD: &str = "Add or replace one; end with True for a regular expression";
    [
        form!(Shows, "list", "Show the macros, in the order they apply", handle::list(PAGE))
            .shown_to(audience),
        form!(Edits, "add", ADD, handle::add(PATTERN, COMMAND, IS_REGEX))
            .needs(adding)
            .shown_to(audience),
        form!(Edits, "rm", "Delete one", handle::remove(WHICH)).needs(editing).shown_to(audience),
        form!(Edits, "move", "Change its place in the order", handle::reorder(WHICH, POSITION))
            .needs(editing)
            .shown_to(audience),
        // An expansion is private, because it shows the asker's own macros too.
        form!(
            Shows,
            "test",
            "Show each step of an expansion, and roll nothing",
            handle::test(TESTED)
        )
        .shown_to(Audience::Private),
        form!(Edits, "undo", "Take back the last change", handle::undo())
            .needs(editing)
            .shown_to(audience),
        form!(Shows, "show", "Show one in full", handle::show(WHICH)).shown_to(audience),
        form!(Edits, "export", "Get them all as a file", handle::export()).shown_to(audience),
        form!(Edits, "import", "Add those of an attached file", handle::import(FILE, JSON))
            .needs(adding)
            .shown_to(audience),
    ]
}
