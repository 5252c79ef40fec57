//! Writes many changes in one transaction, with one statement for each table.
//!
//! Nothing is read first. Each document is written, which locks its row, and the database says which
//! version it replaced. If that was not the expected one, the transaction is rolled back and repeated
//! without that change. So it makes no difference how many processes are writing.

use std::collections::BTreeMap;

use dicebot_chat::identity::Id;
use serde_json::{Value, json};

use crate::change::{Expected, Key};
use crate::database::{Transaction, typed};
use crate::{Change, Write, history};

/// A longer body gets a statement of its own, as it is slow to pack into an array and out again.
const PACKED_BYTES: usize = 16 << 10;

const SAVE: &str = "
    INSERT INTO documents (owner, kind, name, version, expires_at, body)
    SELECT value ->> 0, value ->> 1, value ->> 2, CAST(value ->> 3 AS BIGINT), CAST(value ->> 4 AS BIGINT),
        coalesce(value ->> 5, $2)
    FROM json_each($1) WHERE true
    ON CONFLICT (owner, kind, name) DO UPDATE
    SET version = documents.version + 1, expires_at = excluded.expires_at, body = excluded.body
    RETURNING owner, kind, name, version";
const DELETE: &str = "
    DELETE FROM documents
    WHERE (owner, kind, name) IN (SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each($1))
    RETURNING owner, kind, name, version";
const ADD_MENTIONS: &str = "
    INSERT INTO mentions (owner, kind, name, mentioned)
    SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each($1) WHERE true
    ON CONFLICT DO NOTHING";
const REMOVE_MENTIONS: &str = "
    DELETE FROM mentions WHERE (owner, kind, name, mentioned) IN
        (SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each($1))";
const ADD_LINES: &str = "
    INSERT INTO lines (owner, kind, name, position, line)
    SELECT value ->> 0, value ->> 1, value ->> 2, CAST(value ->> 3 AS BIGINT), value ->> 4 FROM json_each($1)";

/// Each document's write, with the index of its change. The order of the keys is the order in which rows
/// are locked, which keeps two processes from waiting for each other.
type Writes<'a> = BTreeMap<&'a Key, (usize, &'a Write)>;

/// The new version of each document that was saved, and the last of each that was deleted.
pub(crate) type Versions = BTreeMap<Key, i64>;

/// Writes the changes, and replaces each that is a version conflict with `None`. Returns `None` if the
/// transaction holds a part of such a change, and so must be rolled back.
pub(crate) async fn write(
    transaction: &mut dyn Transaction,
    changes: &mut [Option<&Change>],
) -> sqlx::Result<Option<Versions>> {
    let writes = gather(changes);
    let (versions, stale) = write_documents(transaction, &writes).await?;
    if !stale.is_empty() {
        stale.into_iter().for_each(|index| changes[index] = None);
        return Ok(None);
    }
    let (mut added, mut removed, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for (Key { owner, kind, name }, (_, write)) in writes {
        added.extend(write.mentions_added.iter().map(|id| json!([owner, kind, name, id])));
        removed.extend(write.mentions_removed.iter().map(|id| json!([owner, kind, name, id])));
        lines.extend(write.line.iter().map(|(at, line)| json!([owner, kind, name, at, line])));
    }
    for (statement, rows) in [(ADD_MENTIONS, added), (REMOVE_MENTIONS, removed), (ADD_LINES, lines)]
    {
        if !rows.is_empty() {
            transaction.run(statement, arguments([rows.into()])).await?;
        }
    }
    let made = Vec::from_iter(changes.iter().flatten());
    history::add(transaction, Vec::from_iter(made.iter().flat_map(|change| &change.rolls))).await?;
    let last = made.iter().flat_map(|change| change.scores.iter().chain(&change.deletions));
    for (statement, arguments) in Vec::from_iter(last) {
        transaction.run(statement, arguments.clone()).await?;
    }
    Ok(Some(versions))
}

/// Makes an array of arguments without copying them, as `json!` would.
fn arguments<const COUNT: usize>(values: [Value; COUNT]) -> Value {
    Value::Array(values.into())
}

/// Collects the writes of all changes. Of two changes to one document the later is a version conflict,
/// unless neither cares what it replaces.
fn gather<'a>(changes: &mut [Option<&'a Change>]) -> Writes<'a> {
    let mut writes = Writes::new();
    for (index, change) in changes.iter_mut().enumerate() {
        let clashes = |write: &Write| {
            writes.get(&write.key).is_some_and(|(_, earlier)| {
                [earlier.expected, write.expected] != [Expected::Anything; 2]
            })
        };
        change.take_if(|change| change.documents.iter().any(clashes));
        let own = change.iter().flat_map(|change| &change.documents);
        writes.extend(own.map(|write| (&write.key, (index, write))));
    }
    writes
}

/// Saves and deletes documents. Gives their versions, and the indexes of the changes that found a version they did not expect.
async fn write_documents(
    transaction: &mut dyn Transaction,
    writes: &Writes<'_>,
) -> sqlx::Result<(Versions, Vec<usize>)> {
    let first_version = rand::random_range(1..i64::MAX / 4);
    let (mut saved, mut deleted, mut statements) = (Vec::new(), Vec::new(), Vec::new());
    for (Key { owner, kind, name }, (_, write)) in writes {
        let row =
            |body: Option<&str>| json!([owner, kind, name, first_version, write.expires_at, body]);
        match write.body.as_deref() {
            None if write.expected == Expected::Absent => {}
            None => deleted.push(json!([owner, kind, name])),
            Some(body) if body.len() <= PACKED_BYTES => saved.push(row(Some(body))),
            Some(body) => statements.push((SAVE, json!([[row(None)], body]))),
        }
    }
    if !saved.is_empty() {
        statements.push((SAVE, arguments([saved.into(), "".into()])));
    }
    if !deleted.is_empty() {
        statements.push((DELETE, arguments([deleted.into()])));
    }
    let mut versions = BTreeMap::new();
    for (statement, arguments) in statements {
        let rows: Vec<(Id, String, String, i64)> =
            typed(transaction.run(statement, arguments).await?)?;
        versions.extend(
            rows.into_iter()
                .map(|(owner, kind, name, version)| (Key { owner, kind, name }, version)),
        );
    }
    let is_stale = |write: &Write| {
        let wanted = match (write.expected, &write.body) {
            (Expected::Anything, _) | (Expected::Absent, None) => return false,
            (Expected::Absent, Some(_)) => first_version,
            (Expected::Version(version), Some(_)) => version + 1,
            (Expected::Version(version), None) => version,
        };
        versions.get(&write.key) != Some(&wanted)
    };
    let stale =
        writes.values().filter(|(_, write)| is_stale(write)).map(|(index, _)| *index).collect();
    Ok((versions, stale))
}
