//! `!table`: a community's random tables.

mod edit;

use dicebot_chat::reply::{Block, File, Line, Reply, clip};
use dicebot_framework::{
    Attachment, Call, Command, Outcome, PAGE, Page, Param, Refusal, Rights, Task, Text, Word, form,
};
use dicebot_services::rolling::history;
use dicebot_services::rolling::last_roll::LastRoll;
use dicebot_services::rolling::roll::{Readers, Rolled};
use dicebot_services::tables::table::Row;
use dicebot_services::tables::{COMMAND_NAME, Table, columns, names, perform};
pub use edit::checked_name;
use edit::existing;

const NEW_NAME: Param<Word> = Param::new("name", "a word such as road");
const NAME: Param<Word> = NEW_NAME.completed_by(|call, typing| Box::pin(names(call, typing)));
const WHOLE_NAME: Param<Text> =
    Param::new("name", "which table").completed_by(|call, typing| Box::pin(names(call, typing)));
const ASKED: Param<Option<Text>> = Param::new("name", "such as road, road +2 or road 3 times")
    .completed_by(|call, typing| Box::pin(names(call, typing)));
const ROWS: Param<Text> = Param::new("rows", "such as 1-3: [[1d4]] bandits | 4: a pedlar");
const FILE: Param<Attachment> = Param::new("file", "a spreadsheet saved as CSV, or a row a line");
const PASTED: Param<Option<Text>> = Param::new("rows", "the same, as text");

pub static TABLE: Command = Command::new(
    COMMAND_NAME,
    "Roll on this community's random tables",
    &[
        form!(Plays, "roll", "Roll one: road, road +2, road 3 times", roll(ASKED)),
        form!(
            Edits,
            "add",
            "Add one: road 1-3: [[1d4]] bandits | 4: a pedlar",
            edit::add(NEW_NAME, ROWS)
        )
        .needs(Rights::Editor),
        form!(Shows, "list", "Show which there are", list(PAGE)),
        form!(Shows, "show", "Show one's rows", show(NAME, PAGE)),
        form!(Edits, "set", "Change some rows, or add more", edit::set(NAME, ROWS))
            .needs(Rights::Editor),
        form!(Edits, "replace", "Give one all new rows", edit::replace(NAME, ROWS))
            .needs(Rights::Editor),
        form!(Edits, "rm", "Delete one", edit::remove(WHOLE_NAME)).needs(Rights::Editor),
        form!(Edits, "undo", "Take back the last change", edit::undo()).needs(Rights::Editor),
        form!(
            Edits,
            "import",
            "Add one from a spreadsheet or a book",
            edit::import(NEW_NAME, FILE, PASTED)
        )
        .needs(Rights::Editor),
        form!(Edits, "export", "Get one as a CSV file", export(WHOLE_NAME)),
    ],
)
.about(Task::Story)
.pasted();

async fn roll(call: &Call<'_>, asked: Option<Text>) -> Outcome {
    let Some(Text(asked)) = asked else {
        return list(call, Page::FIRST).await;
    };
    let Rolled { reply, summary, .. } = perform(call, "", &asked, Readers::of(call)).await?;
    let command = format!("{} {asked}", TABLE.name);
    history::record(call, &command, summary);
    LastRoll::Table.remember(call);
    let again = history::again_button(call, &command).map(|button| vec![button]);
    Ok(Reply { buttons: Vec::from_iter(again), ..reply })
}

async fn list(call: &Call<'_>, page: Page) -> Outcome {
    let tables = call.app.store.load_all::<Table>(&call.request.community).await?;
    if tables.is_empty() {
        let example = call.typed("table add road 1-3: [[1d4]] bandits | 4: a pedlar");
        return Ok(Reply::new(Line::from("There are no tables yet. Try ").code(example)));
    }
    page.continued_by(call, "table list", "Tables", tables, |document| {
        let outline = document.value.as_ref().map(Table::outline).unwrap_or_default();
        Line::from("• ").code(document.name()).text(format!(": {outline}"))
    })
}

fn row_line(row: &Row, chars: usize) -> Line {
    Line::from("• ").bold(row.range.to_string()).text(format!(": {}", clip(&row.text, chars)))
}

async fn show(call: &Call<'_>, name: Word, page: Page) -> Outcome {
    let (document, table) = existing(call, &name).await?;
    let title = format!("{}: {}", document.name(), table.outline());
    let chars = 1_600 / table.rows.len().min(call.page_size()).min(12);
    let command = format!("table show {}", document.name());
    page.continued_by(call, &command, &title, table.rows, |row| row_line(&row, chars))
}

async fn export(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (document, table) = existing(call, &name).await?;
    let (name, owner) = (document.name(), &call.request.community);
    let content =
        columns::export(name, &table).map_err(|error| Refusal::new(format!("{error}.")))?;
    let by_host = Line::from("I cannot send files here. My host gets it with ")
        .code(format!("dicebot table export {name} --owner '{owner}'"));
    let file = File {
        name: format!("{name}.csv"),
        is_saved: false,
        content: content.into_bytes(),
        description: None,
        fallback: vec![Block::Line(by_host)],
    };
    Ok(Reply { file: Some(file), ..Reply::new(format!("{name} has {}.", table.outline())) })
}
