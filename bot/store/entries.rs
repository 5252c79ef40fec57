//! Named values: variables, aliases, settings and the game systems in use.

use dicebot_chat::identity::{Author, Id};
use diceparser::Notation;

use super::rows::stored_names;
use super::{Store, StoreError};

#[derive(Debug, Clone, Copy)]
pub enum EntryKind {
    Variable,
    Alias,
    Setting,
    System,
}

stored_names!(EntryKind { Variable => "variable", Alias => "alias", Setting => "setting", System => "system" });

#[derive(Clone)]
pub struct Alias {
    /// The alias's commands, one on each line.
    pub commands: String,
    pub notation: Notation,
    pub author: Author,
}

/// The `author` column holds this word, a member's id, or nothing.
const MANAGER: &str = "manager";

pub(super) fn author_of(column: Option<String>) -> Author {
    match column {
        Some(author) if author == MANAGER => Author::Manager,
        Some(id) => Author::Member(id.into()),
        None => Author::Unknown,
    }
}

impl EntryKind {
    /// How many entries of one kind an owner may have.
    pub const MOST: u32 = 500;
}

impl Store {
    /// Adds or replaces an entry. `false` means that the owner has no room for another.
    pub async fn set_entry(
        &self,
        owner: &Id,
        kind: EntryKind,
        name: &str,
        value: &str,
    ) -> Result<bool, StoreError> {
        self.write_entry(owner, kind, name, value, Notation::default(), None).await
    }

    /// Adds or replaces an alias. `false` means that the owner has no room for another.
    pub async fn set_alias(
        &self,
        owner: &Id,
        name: &str,
        alias: &Alias,
    ) -> Result<bool, StoreError> {
        let author = match &alias.author {
            Author::Manager => Some(MANAGER),
            Author::Member(id) => Some(id.as_str()),
            Author::Unknown => None,
        };
        self.write_entry(owner, EntryKind::Alias, name, &alias.commands, alias.notation, author)
            .await
    }

    async fn write_entry(
        &self,
        owner: &Id,
        kind: EntryKind,
        name: &str,
        value: &str,
        notation: Notation,
        author: Option<&str>,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.begin().await?;
        let query = sqlx::query(
            "INSERT OR REPLACE INTO entries (owner, kind, name, value, notation, author)
             SELECT ?1, ?2, ?3, ?4, ?6, ?7
             WHERE (SELECT count(*) FROM entries WHERE owner = ?1 AND kind = ?2 AND name != ?3) < ?5",
        );
        let done = query
            .bind(owner.as_str())
            .bind(kind.stored_name())
            .bind(name)
            .bind(value)
            .bind(EntryKind::MOST)
            .bind(notation.name())
            .bind(author)
            .execute(&mut *transaction)
            .await?;
        self.commit_change(transaction, owner).await?;
        Ok(done.rows_affected() > 0)
    }

    /// Removes an entry. `false` means that there was no such entry.
    pub async fn remove_entry(
        &self,
        owner: &Id,
        kind: EntryKind,
        name: &str,
    ) -> Result<bool, StoreError> {
        let mut transaction = self.begin().await?;
        let query = sqlx::query("DELETE FROM entries WHERE owner = ? AND kind = ? AND name = ?");
        let done = query
            .bind(owner.as_str())
            .bind(kind.stored_name())
            .bind(name)
            .execute(&mut *transaction)
            .await?;
        self.commit_change(transaction, owner).await?;
        Ok(done.rows_affected() > 0)
    }
}
