//! Opens the database: checks it, then migrates it.

use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, bail};
use dicebot_migrations::SQLITE;
use libsqlite3_sys::{SQLITE_DBCONFIG_ENABLE_QPSG, sqlite3_db_config};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use sqlx::{ConnectOptions, Connection, SqliteConnection, SqlitePool};

use super::writing::WritingConnection;
use crate::Cause;

/// The first migration sets this id, by which we know our own databases.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"dice");
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
/// Once the write-ahead log has this many pages, SQLite checkpoints by itself instead of leaving
/// that to [our own checkpoint](super::checkpoint).
const MOST_WAL_PAGES: u32 = 50_000;

/// Opens the pool of readers and the one writer.
pub async fn pools(path: &Path) -> anyhow::Result<(SqlitePool, WritingConnection)> {
    open(path).await.map_err(advised)
}

fn advised(error: anyhow::Error) -> anyhow::Error {
    match advice(&error) {
        Some(advice) => error.context(advice),
        None => error,
    }
}

/// Says what a host should do about an error. Restoring a backup loses data, so only real damage
/// calls for it.
fn advice(error: &anyhow::Error) -> Option<&'static str> {
    let cause = error.chain().find_map(|error| error.downcast_ref()).map(Cause::of)?;
    Some(match cause {
        Cause::Damaged => "it is damaged or no database; it was left as it is; restore a backup",
        Cause::Disk => {
            "its disk is full or failing; free some space, and start again with the same file"
        }
        Cause::Busy | Cause::Locked => "another program has locked it; stop that, and start again",
        Cause::ReadOnly => "it or its folder is read-only; let this user write to both",
        Cause::Unreachable | Cause::Deadlock | Cause::Unknown => {
            "it cannot be opened; check its path, its permissions and the free space on its disk"
        }
    })
}

/// A database that is open for a backup, while others go on using it. It is not migrated, so a newer
/// program can back up an older one's data before an upgrade.
pub struct BackupSource(SqliteConnection);

impl BackupSource {
    pub async fn open(path: &Path) -> anyhow::Result<Self> {
        // A first read tells a fault of the database from one of the copy.
        let reading = async {
            let mut connection = options(path).read_only(true).connect().await?;
            sqlx::query("SELECT count(*) FROM sqlite_schema").execute(&mut connection).await?;
            Ok(Self(connection))
        };
        let unusable = || format!("cannot use the database {}", path.display());
        reading.await.map_err(advised).with_context(unusable)
    }

    /// Writes a consistent copy into the empty file `to`.
    pub async fn write(mut self, to: &str) -> sqlx::Result<()> {
        sqlx::query("VACUUM INTO ?").bind(to).execute(&mut self.0).await?;
        self.0.close().await
    }
}

/// Makes an empty file that only its owner can read. SQLite gives its log the same rights.
pub fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Takes the rights to the database away from other users of the machine, as a file that was copied
/// into place often has them. A group keeps its rights.
#[cfg(unix)]
fn close_to_others(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    for suffix in ["", "-wal", "-shm"] {
        let mut file = path.as_os_str().to_owned();
        file.push(suffix);
        let mode = std::fs::metadata(&file).map_or(0, |found| found.permissions().mode());
        if mode & 0o007 != 0 {
            std::fs::set_permissions(&file, PermissionsExt::from_mode(mode & !0o007))?;
        }
    }
    Ok(())
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        // SQLite gives a meaning of its own to a bare name such as `:memory:`.
        .filename(Path::new(".").join(path))
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}

async fn open(path: &Path) -> anyhow::Result<(SqlitePool, WritingConnection)> {
    anyhow::ensure!(!path.is_dir(), "it is a folder; name a file in it, such as dicebot.db");
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    // Several processes may start at once, and the migrator takes no lock. A read-only folder needs none.
    let _lock =
        File::create(path.with_added_extension("lock")).and_then(|file| file.lock().map(|()| file));
    let options = options(path);
    let is_current =
        path.exists() && inspect(&mut options.clone().read_only(true).connect().await?).await?;

    if !path.exists() {
        private_file(path)?;
    }
    #[cfg(unix)]
    if let Err(error) = close_to_others(path) {
        tracing::warn!(%error, "every user of this machine can read the database");
    }

    // What a person asked us to forget must not linger in free pages.
    let erasing = options.clone().pragma("secure_delete", "ON");
    let mut connection = erasing.clone().connect().await?;
    // A restored backup starts without the log that lets reads go on during a write.
    if let Err(error) = sqlx::query("PRAGMA journal_mode = WAL").execute(&mut connection).await {
        tracing::warn!(%error, "the database cannot be written");
    }
    if !is_current {
        SQLITE.run(&mut connection).await?;
    }
    connection.close().await?;

    let writing = erasing
        .pragma("temp_store", "MEMORY")
        .pragma("wal_autocheckpoint", MOST_WAL_PAGES.to_string())
        .pragma("journal_size_limit", (MOST_WAL_PAGES * 4096).to_string());
    let pool = |connections, opened: Arc<AtomicU64>| {
        SqlitePoolOptions::new()
            .max_connections(connections)
            .after_connect(move |connection, _| {
                opened.fetch_add(1, Ordering::SeqCst);
                Box::pin(plan_queries_once(connection))
            })
            .test_before_acquire(false)
            .acquire_timeout(BUSY_TIMEOUT * 2)
    };
    let (readers, opened) = (pool(4, Arc::default()).connect_with(options).await?, Arc::default());
    let writer = pool(1, Arc::clone(&opened)).connect_with(writing).await?;
    Ok((readers, WritingConnection::new(writer, opened)))
}

/// Switches on SQLite's query planner stability guarantee. Without it, SQLite plans many of our
/// queries again whenever their parameters change. No pragma sets it, and sqlx has no option for it.
#[allow(unsafe_code)]
async fn plan_queries_once(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    let mut locked = connection.lock_handle().await?;
    let (handle, mut is_on): (_, c_int) = (locked.as_raw_handle().as_ptr(), 0);
    // SAFETY: The handle is open, and the lock keeps sqlx's thread away from it. This option takes
    // an int, and a pointer to an int in which it reports the new setting.
    unsafe { sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_QPSG, 1 as c_int, &raw mut is_on) };
    match is_on {
        1 => Ok(()),
        _ => Err(sqlx::Error::Configuration("SQLite cannot keep its query plans".into())),
    }
}

/// Refuses a file that we must not write to, and says whether it has all migrations.
async fn inspect(connection: &mut SqliteConnection) -> anyhow::Result<bool> {
    let checking = sqlx::query_scalar("PRAGMA quick_check(1)");
    let verdict: String = checking.fetch_one(&mut *connection).await?;
    if verdict != "ok" {
        bail!("it is damaged; it was left as it is; restore a backup");
    }
    let (id, tables): (i32, i64) = sqlx::query_as(
        "SELECT (SELECT application_id FROM pragma_application_id), count(*) FROM sqlite_schema WHERE tbl_name != '_sqlx_migrations'",
    )
    .fetch_one(&mut *connection)
    .await?;
    if tables == 0 {
        return Ok(false);
    }
    if id != APPLICATION_ID {
        bail!("it belongs to another program, and was left as it is");
    }
    let applied: Vec<i64> =
        sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(connection).await?;
    if !applied.iter().all(|&version| SQLITE.version_exists(version)) {
        bail!("a newer dicebot wrote it, and it was left as it is; upgrade dicebot");
    }
    Ok(applied.len() == SQLITE.iter().count())
}
