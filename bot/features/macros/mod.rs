//! `!macro` for a community's macros, and `!mymacro` for a person's.

mod advice;
mod edit;
pub mod file;
mod naming;
mod typed;

use dicebot_chat::identity::Id;
use dicebot_chat::reply::{Audience, Block, File, Line, Reply, clip, collapsed, counted};
use dicebot_chat::words::as_word;
use dicebot_framework::{
    Attachment, Call, Command, Form, Outcome, PAGE, Page, Param, Refusal, Rights, RollText, Spent,
    Suggestion, Task, Text, Word, form,
};
use dicebot_services::notation_mark;
use dicebot_store::MacroEntry;

pub static MACRO: Command = Command::new(
    "macro",
    "Shorthand that this community shares",
    &forms(Rights::Editor, Rights::EditorOr("mymacro"), Audience::Channel),
)
.reserved()
.pasted()
.about(Task::Shortcuts);

pub static MY_MACRO: Command = Command::new(
    "mymacro",
    "Your own shorthand, in every channel",
    &forms(Rights::Everyone, Rights::Everyone, Audience::Private),
)
.reserved()
.pasted()
.about(Task::Shortcuts);

/// Reading or checking more at once is heavy work.
const FEW_MACROS: usize = 10;

const WHICH: Param<Word> = Param::new("id", "a macro's number in the list, or its pattern")
    .completed_by(|call, _| Box::pin(stored(call)));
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
        form!(Shows, "list", "Show the macros, in the order they apply", list(PAGE))
            .shown_to(audience),
        form!(Edits, "add", ADD, edit::add(PATTERN, COMMAND, IS_REGEX))
            .needs(adding)
            .shown_to(audience),
        form!(Edits, "rm", "Delete one", edit::remove(WHICH)).needs(editing).shown_to(audience),
        form!(Edits, "move", "Change its place in the order", edit::reorder(WHICH, POSITION))
            .needs(editing)
            .shown_to(audience),
        // The steps show the asker's own macros too.
        form!(Shows, "test", "Show each step of an expansion, and roll nothing", test(TESTED))
            .shown_to(Audience::Private),
        form!(Edits, "undo", "Take back the last change", edit::undo())
            .needs(editing)
            .shown_to(audience),
        form!(Shows, "show", "Show one in full", show(WHICH)).shown_to(audience),
        form!(Edits, "export", "Get them all as a file", export()).shown_to(audience),
        form!(Edits, "import", "Add those of an attached file", edit::import(FILE, JSON))
            .needs(adding)
            .shown_to(audience),
    ]
}

async fn stored(call: &Call<'_>) -> Vec<Suggestion> {
    let macros = call.app.store.macros(MacroList::of(call).owner).await.unwrap_or_default();
    let offer = |(position, entry): (usize, MacroEntry)| Suggestion {
        label: format!("{position}: {} → {}", clip(&entry.pattern, 30), clip(&entry.command, 50)),
        value: position.to_string(),
    };
    macros.into_iter().enumerate().map(offer).collect()
}

/// The list that a command works on: the community's or the person's.
struct MacroList<'a> {
    call: &'a Call<'a>,
    owner: &'a Id,
    command: &'static str,
}

impl<'a> MacroList<'a> {
    fn of(call: &'a Call<'a>) -> Self {
        let command = call.command.name;
        Self {
            call,
            command,
            owner: if command == MY_MACRO.name {
                call.macro_owner
            } else {
                &call.request.community
            },
        }
    }

    /// What is new never goes under a former id, which others may share.
    fn for_adding(call: &'a Call<'a>) -> Self {
        let list = Self::of(call);
        if list.is_personal() { Self { owner: &call.request.person.id, ..list } } else { list }
    }

    fn is_personal(&self) -> bool {
        self.command == MY_MACRO.name
    }

    fn typed(&self, rest: &str) -> String {
        self.call.typed(&format!("{} {rest}", self.command))
    }

    /// A number is a place in the list, unless it is quoted or there is no such place.
    fn position(&self, macros: &[MacroEntry], id: &Word) -> Result<usize, Refusal> {
        let by_number = id.parse().ok().filter(|&number| !id.is_quoted && number < macros.len());
        let by_pattern = || macros.iter().position(|entry| entry.pattern == **id);
        by_number.or_else(by_pattern).ok_or_else(|| {
            let cause = Line::from("There is no macro ").code(clip(id, 60));
            Refusal::new(cause.text(". See ").code(self.typed("list")))
        })
    }
}

/// `0: K → d10e10k`, after `lead`.
fn describe(lead: &str, position: usize, entry: &MacroEntry, chars: usize) -> Line {
    let line = Line::from(format!("{lead}{position}: "))
        .code(clip(&entry.pattern, chars / 2))
        .text(" → ")
        .code(clip(&entry.command, chars));
    line.text(if entry.regex { " (regex)" } else { "" }).text(notation_mark(entry.notation))
}

async fn list(call: &Call<'_>, page: Page) -> Outcome {
    let list = MacroList::of(call);
    let macros = call.app.store.macros(list.owner).await?;
    if macros.is_empty() {
        return Ok(Reply::new(
            Line::from("There are no macros yet. Try ").code(list.typed("add atk 1d20+5")),
        ));
    }
    let title = if list.is_personal() { "Your macros" } else { "Macros" };
    let line = |(position, entry): (usize, MacroEntry)| {
        describe("", position, &MacroEntry { command: collapsed(&entry.command), ..entry }, 70)
    };
    page.of(call, title, macros.into_iter().enumerate().collect(), line)
}

async fn show(call: &Call<'_>, id: Word) -> Outcome {
    let list = MacroList::of(call);
    let macros = call.app.store.macros(list.owner).await?;
    let position = list.position(&macros, &id)?;
    Ok(Reply::new(describe("Macro ", position, &macros[position], usize::MAX)))
}

async fn test(call: &Call<'_>, RollText(text): RollText) -> Outcome {
    let start = Line::from("Starting from ").code(clip(&text, 100));
    let testing = call.compute(move |dialect| {
        let steps = (dialect.context().rewrites(&text)?, dialect.context().parse(&text));
        Ok(Spent(steps, dialect.limits.work))
    });
    let (rewrites, parsed) = testing.await??;

    let room = call.page_size() - 1;
    let steps = rewrites.iter().take(room).map(|step| {
        Line::from("• ").code(clip(&step.pattern, 40)).text(" makes ").code(clip(&step.text, 100))
    });
    let verdict = match parsed {
        Ok(command) => Line::from("That would roll ").code(clip(command.text(), 300)),
        Err(error) => Line::from(format!("That would not roll: {}.", clip(error.message(), 200))),
    };
    Ok(Reply::new(if rewrites.is_empty() {
        start.text(", no macro applies.")
    } else {
        start.text(":")
    })
    .lines(steps)
    .lines(
        (rewrites.len() > room).then(|| format!("… {} more steps", rewrites.len() - room).into()),
    )
    .line(verdict))
}

async fn export(call: &Call<'_>) -> Outcome {
    let list = MacroList::of(call);
    let macros = call.app.store.macros(list.owner).await?;
    let by_host = Line::from("I cannot send files here. My host gets it with ")
        .code(format!("dicebot macro export --owner '{}'", list.owner));
    let file = File {
        description: None,
        name: "macros.json".into(),
        is_saved: false,
        content: file::write(&macros).into_bytes(),
        fallback: vec![Block::Line(by_host)],
    };
    Ok(Reply {
        file: Some(file),
        ..Reply::new(format!("The export has {}.", counted(macros.len(), "macro")))
    })
}
