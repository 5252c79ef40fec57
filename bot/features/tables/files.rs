//! Imports the tables of a file that is attached to a command, or pasted after it.

use dicebot_app::Workers;
use dicebot_chat::request::Attached;
use dicebot_framework::{Attachment, Call, Outcome, Refusal};
use dicebot_import::tables::{self as import, Naming};
use dicebot_locales::text;
use dicebot_tabletop::table::{Draft, Error, is_die, read_typed};

use super::changing::{FEW_BYTES, commit, new_name};
use super::saving::{self, NotSaved};
use super::view;

pub struct File {
    /// What was pasted has no name.
    attached: Attached,
    /// The die that was typed beside the file.
    die: Option<String>,
}

/// What happens where a table of the file has the name of one that is there.
#[derive(PartialEq)]
pub enum Existing {
    IsReplaced,
    Refuses,
}

/// Gives the attached file, or else what was `typed` if that is in a file's format.
pub async fn brought(
    call: &Call<'_>,
    file: Attachment,
    typed: &str,
) -> Result<Option<File>, Refusal> {
    match file.fetch(call).await.map_err(Refusal::nothing_changed)? {
        Some(attached) if typed.is_empty() || is_die(typed) => {
            Ok(Some(File { attached, die: Some(typed.to_owned()).filter(|die| !die.is_empty()) }))
        }
        // Rows that are typed under a picture are still rows.
        Some(_) if call.form.verb != "add" => Err(call.misuse(text!("tables-file-only-die-such"))),
        _ => Ok(pasted(typed)),
    }
}

pub fn pasted(typed: &str) -> Option<File> {
    let (die, text) = typed
        .split_once('\n')
        .filter(|(first, _)| is_die(first.trim()))
        .map_or((None, typed), |(die, rest)| (Some(die.trim().to_owned()), rest));
    import::is_in_a_format(text)
        .then(|| File { attached: Attached { name: String::new(), content: text.into() }, die })
}

/// Reads rows that are to change one table.
pub fn one_draft(typed: &str) -> Result<Draft, NotSaved> {
    if !import::is_in_a_format(typed) {
        return Ok(read_typed(typed)?);
    }
    let naming = Naming { given: None, file: String::new() };
    let mut tables = import::read(typed.as_bytes(), &naming)
        .map_err(NotSaved::File)?
        .found
        .into_iter()
        .filter(|table| !table.is_column);
    match (tables.next(), tables.next()) {
        (Some(only), None) => Ok(only.draft?),
        _ => Err(Error::SeveralTables.into()),
    }
}

pub async fn import(
    call: &Call<'_>,
    name: Option<&str>,
    File { attached, die }: File,
    existing: Existing,
) -> Outcome {
    let naming = Naming {
        given: name.map(|name| new_name(call, name)).transpose()?,
        file: attached.name.clone(),
    };
    let Attached { name: file, content } = attached;
    // A small workbook may unpack to a large one.
    let (is_heavy, dialect) = (
        content.len() > FEW_BYTES || content.starts_with(b"PK"),
        call.dialect(Workers::LIGHT_WORK / 10),
    );
    let command = call.command;
    let reading = move || {
        saving::read_file(&content, &naming, command, die, dialect.notation, &dialect.context())
    };
    let mut imported = call
        .app
        .workers
        .run(is_heavy, reading)
        .await?
        .map_err(|error| Refusal::not_imported(&file, anyhow::Error::from(error)))?;
    let changes = saving::replacements(
        &call.app.store,
        &call.request.community,
        std::mem::take(&mut imported.tables),
    )
    .await?;
    if let Some((taken, _)) = changes
        .iter()
        .find(|(document, _)| document.value.is_some())
        .filter(|_| existing == Existing::Refuses)
    {
        return Err(view::would_replace(call, taken.name(), name.unwrap_or_default()));
    }
    let reply = view::imported(call, &imported, &changes);
    commit(call, changes, reply).await
}
