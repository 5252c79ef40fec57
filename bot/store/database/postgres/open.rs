//! Checks and migrates a PostgreSQL database before its first use.

use anyhow::{bail, ensure};
use dicebot_migrations::POSTGRES;
use sqlx::Connection;
use sqlx::migrate::MigrateError;
use sqlx::postgres::PgConnectOptions;

use super::link;

/// PostgreSQL's code for a table that exists already.
const DUPLICATE_TABLE: &str = "42P07";

pub async fn prepare(options: &PgConnectOptions, must_exist: bool) -> anyhow::Result<()> {
    let mut connection = link::connect(options).await.map_err(advised)?;
    let encoding = sqlx::query_scalar("SHOW server_encoding");
    let encoding: String = encoding.fetch_one(&mut connection).await?;
    ensure!(
        ["UTF8", "SQL_ASCII"].contains(&&*encoding),
        "its encoding {encoding} cannot hold every name; create it with ENCODING 'UTF8'"
    );
    let exists = sqlx::query_scalar("SELECT to_regclass('dicebot_migrations') IS NOT NULL");
    let exists: bool = exists.fetch_one(&mut connection).await?;
    ensure!(exists || !must_exist, "dicebot has never used it; check its name");
    // The migrator takes a lock, so several processes may start at once.
    match POSTGRES.run(&mut connection).await {
        Err(MigrateError::VersionMissing(_)) => {
            bail!("a newer dicebot wrote it, and it was left as it is; upgrade dicebot")
        }
        Err(MigrateError::ExecuteMigration(sqlx::Error::Database(error), _))
            if error.code().as_deref() == Some(DUPLICATE_TABLE) =>
        {
            bail!(
                "it has another program's tables ({}); give dicebot a database of its own",
                error.message()
            )
        }
        Err(MigrateError::Execute(sqlx::Error::Database(error))) => {
            bail!("its tables cannot be made ({}); its user must own it", error.message())
        }
        outcome => outcome?,
    }
    let tidying = sqlx::query("DELETE FROM receipts WHERE written_at < now() - interval '1 day'");
    tidying.execute(&mut connection).await?;
    Ok(connection.close().await?)
}

/// Says what a host should do about a failed connection.
fn advised(error: sqlx::Error) -> anyhow::Error {
    let (advice, cause) = match error {
        sqlx::Error::Database(refusal) => ("the server refused", refusal.message().to_owned()),
        // rustls reports a bad certificate as invalid data.
        sqlx::Error::Io(error) if error.kind() != std::io::ErrorKind::InvalidData => (
            "the server cannot be reached; check its host and port, and that it is running",
            error.to_string(),
        ),
        error => (
            "no trusted connection could be made; add sslrootcert=FILE to the URL for a certificate \
             of your own, or sslmode=disable on a private network",
            error.to_string(),
        ),
    };
    anyhow::anyhow!(cause).context(advice)
}
