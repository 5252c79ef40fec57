//! The store's errors, which are told apart wherever a player or a host would act differently.

use std::sync::Arc;

use sqlx::postgres::PgDatabaseError;

use crate::bulk::OverBudget;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database cannot be read: {0}")]
    Unreadable(sqlx::Error),
    /// All changes that shared a commit share its error.
    #[error("the change was not saved: {0}")]
    NotSaved(Arc<sqlx::Error>),
    /// The commit got no answer, as when the server went away during it. The change is never tried again, as it might then apply twice.
    #[error("the database did not answer in time, so the change may or may not be saved")]
    InDoubt,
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
    /// The server is down, or the way to it is.
    Unreachable,
    /// Two processes each waited for a row that the other had changed, and this one had to give way.
    Deadlock,
    ReadOnly,
    Damaged,
    Unknown,
}

impl Cause {
    pub fn of(error: &sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut => Self::Busy,
            sqlx::Error::Io(_) | sqlx::Error::Tls(_) => Self::Unreachable,
            sqlx::Error::Database(error) => {
                let code = error.code().unwrap_or_default();
                match error.try_downcast_ref::<PgDatabaseError>() {
                    Some(_) => Self::of_postgres(&code),
                    None => Self::of_sqlite(&code),
                }
            }
            _ => Self::Unknown,
        }
    }

    /// The lowest byte is SQLite's primary result code: <https://sqlite.org/rescode.html>
    fn of_sqlite(code: &str) -> Self {
        match code.parse::<u32>().map(|code| code & 0xff) {
            Ok(5 | 6) => Self::Locked,
            Ok(10 | 13) => Self::Disk,
            Ok(3 | 8) => Self::ReadOnly,
            Ok(11 | 26) => Self::Damaged,
            _ => Self::Unknown,
        }
    }

    /// The codes are listed at <https://www.postgresql.org/docs/current/errcodes-appendix.html>
    fn of_postgres(code: &str) -> Self {
        match code {
            "55P03" => Self::Locked,
            "40P01" => Self::Deadlock,
            "53100" | "58030" => Self::Disk,
            "53300" => Self::Busy,
            "25006" | "42501" => Self::ReadOnly,
            "XX001" | "XX002" => Self::Damaged,
            _ if code.starts_with("57P") || code.starts_with("08") => Self::Unreachable,
            _ => Self::Unknown,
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
