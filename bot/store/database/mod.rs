//! The interface to a database, which SQLite and PostgreSQL implement.
//!
//! Queries are written once, in the SQL that both understand. Their arguments and rows are JSON arrays of
//! texts, whole numbers and nulls. An argument may also be an array of rows, which a query reads with
//! `json_each`, so that one trip to the database serves many changes.

mod postgres;
pub mod sqlite;

use std::sync::Arc;

use anyhow::Context;
use async_trait::async_trait;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sqlx::{ColumnIndex, Decode, Encode, Executor, IntoArguments, Row, Type, ValueRef};

use crate::{Location, StoreError};

#[async_trait]
pub trait Database: Send + Sync {
    /// Runs a query that changes nothing. It waits for no transaction.
    async fn read(&self, query: &'static str, arguments: Value) -> sqlx::Result<Vec<Value>>;

    /// Starts a transaction. A process has one at a time.
    async fn begin(&self, purpose: Purpose) -> sqlx::Result<Box<dyn Transaction>>;

    /// Gives a value that changes whenever another process has written, or `None` if that cannot be told quickly.
    async fn outside_writes(&self) -> Option<OutsideWrites>;

    /// Overwrites deleted data where it lingers, as far as a client can.
    async fn erase_deleted(&self);

    async fn close(&self);
}

/// A transaction is rolled back when it is dropped.
#[async_trait]
pub trait Transaction: Send {
    async fn run(&mut self, query: &'static str, arguments: Value) -> sqlx::Result<Vec<Value>>;

    /// Commits, and sends every process a [`Notice::Changed`] with each of `notices`. After any error but
    /// [`StoreError::InDoubt`], nothing was saved.
    async fn commit(self: Box<Self>, notices: &[String]) -> Result<(), StoreError>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Change,
    /// The transaction sees the database as it was at one moment, and may take as long as it needs.
    Copy,
}

/// How often one of our connections has noticed that others had written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OutsideWrites {
    connection: u64,
    count: i64,
}

/// Tells a process which profiles it must drop from its cache.
pub enum Notice<'a> {
    Changed(&'a str),
    /// Notices may have been missed, so anything may have changed.
    Missed,
}

pub type OnNotice = Box<dyn Fn(Notice<'_>) + Send + Sync>;

/// Connects to a database, and brings its schema up to date.
pub async fn open(location: &Location, on_notice: OnNotice) -> anyhow::Result<Arc<dyn Database>> {
    let opening = async {
        anyhow::Ok::<Arc<dyn Database>>(match location {
            Location::File(path) => Arc::new(sqlite::Sqlite::open(path, on_notice).await?),
            Location::Server(url) => Arc::new(postgres::Postgres::open(url, on_notice).await?),
        })
    };
    opening.await.with_context(|| format!("cannot use the database {location}"))
}

/// Reads each row into a tuple or a struct, column by column.
pub fn typed<Row: DeserializeOwned>(rows: Vec<Value>) -> sqlx::Result<Vec<Row>> {
    let typed = rows.into_iter().map(serde_json::from_value).collect::<Result<_, _>>();
    typed.map_err(|error| sqlx::Error::Decode(error.into()))
}

/// Runs a query on either database.
async fn fetch<'c, D: sqlx::Database>(
    executor: impl Executor<'c, Database = D>,
    query: &'static str,
    mut arguments: Value,
) -> sqlx::Result<Vec<Value>>
where
    for<'a> Option<i64>: Encode<'a, D> + Decode<'a, D> + Type<D>,
    for<'a> String: Encode<'a, D> + Decode<'a, D> + Type<D>,
    usize: ColumnIndex<D::Row>,
    D::Arguments: IntoArguments<D>,
{
    replace_nul(&mut arguments);
    let unencodable = |error: serde_json::Error| sqlx::Error::Encode(error.into());
    let mut query = sqlx::query(query);
    for argument in arguments.as_array_mut().into_iter().flatten() {
        query = match argument.take() {
            Value::String(text) => query.bind(text),
            Value::Array(rows) => query.bind(serde_json::to_string(&rows).map_err(unencodable)?),
            number => query.bind(number.as_i64()),
        };
    }
    let column = |row: &D::Row, index: usize| -> sqlx::Result<Value> {
        let raw = row.try_get_raw(index)?;
        Ok(match raw.is_null() || Option::<i64>::compatible(&raw.type_info()) {
            true => row.try_get::<Option<i64>, _>(index)?.into(),
            false => row.try_get::<String, _>(index)?.into(),
        })
    };
    let rows = query.fetch_all(executor).await?;
    rows.iter().map(|row| (0..row.len()).map(|index| column(row, index)).collect()).collect()
}

/// Replaces the one character that PostgreSQL refuses in a text. A document keeps it, as JSON escapes it.
fn replace_nul(value: &mut Value) {
    match value {
        Value::String(text) if text.contains('\0') => *text = text.replace('\0', "\u{fffd}"),
        Value::Array(values) => values.iter_mut().for_each(replace_nul),
        _ => {}
    }
}
