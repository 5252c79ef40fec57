//! The store's errors, which are told apart wherever a player or a host would act differently.

use std::sync::Arc;

use crate::bulk::OverBudget;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database cannot be read: {0}")]
    Unreadable(sqlx::Error),
    /// All changes that shared a commit share its error.
    #[error("the change was not saved: {0}")]
    NotSaved(Arc<sqlx::Error>),
    #[error("what was read has changed since")]
    VersionConflict,
    #[error("the owner has no room for this")]
    TooMuchStored,
    #[error("one message has read too much")]
    TooMuchRead,
}

/// What lies behind an error of the database.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// This process's own work kept every connection for too long.
    Busy,
    /// Another program holds the database's lock.
    Locked,
    /// The disk refused a write or a read. SQLite cannot always tell a full disk from a failing one.
    Disk,
    ReadOnly,
    Damaged,
    Unknown,
}

impl Cause {
    pub fn of(error: &sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
        // The lowest byte is SQLite's primary result code: https://sqlite.org/rescode.html
        match (error, code.map(|code| code & 0xff)) {
            (sqlx::Error::PoolTimedOut, _) => Self::Busy,
            (_, Some(5 | 6)) => Self::Locked,
            (_, Some(10 | 13)) => Self::Disk,
            (_, Some(3 | 8)) => Self::ReadOnly,
            (_, Some(11 | 26)) => Self::Damaged,
            _ => Self::Unknown,
        }
    }
}

impl StoreError {
    /// Whether the store has been closed, as it is when the bot stops.
    pub(super) fn is_closed(&self) -> bool {
        match self {
            Self::Unreadable(error) => matches!(error, sqlx::Error::PoolClosed),
            Self::NotSaved(error) => matches!(**error, sqlx::Error::PoolClosed),
            _ => false,
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::NotSaved(Arc::new(error))
    }
}

impl From<OverBudget> for StoreError {
    fn from(OverBudget: OverBudget) -> Self {
        Self::TooMuchRead
    }
}
