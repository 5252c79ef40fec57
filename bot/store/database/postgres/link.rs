//! Keeps the connection to a PostgreSQL server, and hears of other processes' changes.
//!
//! One connection listens for notices. While that is lost, the server counts as gone, and every query
//! fails at once. When it is back, the cache is emptied before any query runs, so no change is missed.

use std::io::{self, ErrorKind};
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_util::task::AbortOnDropHandle;
use tracing::{info, warn};

use crate::database::{Notice, OnNotice};

pub const CHANNEL: &str = "dicebot";
const MOST_CONNECTIONS: u32 = 8;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const RECONNECT_PAUSE: Duration = Duration::from_millis(250);
/// A quiet server is asked this often whether it is still there, and has twice as long to answer.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// For this long after a connection is lost, a query waits for the next one instead of failing.
const GRACE: Duration = Duration::from_millis(300);

/// The timeouts free the rows of a process that has vanished in the middle of a change. The other
/// settings keep each query on its index, with one plan, however small a table was when it was planned.
const SETTINGS: &str = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '5s';
    SET plan_cache_mode = force_generic_plan; SET jit = off;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
    SET enable_bitmapscan = off; SET enable_material = off";

#[derive(Clone)]
enum State {
    Connected(PgPool),
    LostAt(Instant),
}

#[derive(Clone)]
pub struct Link(watch::Receiver<State>);

impl Link {
    /// Connects, and starts the task that listens and reconnects.
    pub async fn start(
        options: PgConnectOptions,
        on_notice: OnNotice,
    ) -> sqlx::Result<(Self, AbortOnDropHandle<()>)> {
        let (mut pool, mut listener) = listen(&options).await?;
        let (state, receiver) = watch::channel(State::Connected(pool.clone()));
        let listening = tokio::spawn(async move {
            loop {
                let error = pass_on_notices(listener, &on_notice).await;
                warn!(%error, "lost the database; rolls go on, and changes are refused until it is back");
                state.send_replace(State::LostAt(Instant::now()));
                // Closing the pool ends the queries that are still waiting on it.
                tokio::spawn(async move { timeout(CONNECT_TIMEOUT, pool.close()).await });
                (pool, listener) = loop {
                    match listen(&options).await {
                        Ok(connected) => break connected,
                        Err(_) => sleep(RECONNECT_PAUSE).await,
                    }
                };
                on_notice(Notice::Missed);
                state.send_replace(State::Connected(pool.clone()));
                info!("the database is back");
            }
        });
        Ok((Self(receiver), AbortOnDropHandle::new(listening)))
    }

    pub async fn pool(&self) -> sqlx::Result<PgPool> {
        let mut receiver = self.0.clone();
        loop {
            let state = receiver.borrow_and_update().clone();
            match state {
                State::Connected(pool) => return Ok(pool),
                State::LostAt(time) => {
                    if time.elapsed() >= GRACE
                        || !matches!(timeout_at(time + GRACE, receiver.changed()).await, Ok(Ok(())))
                    {
                        return Err(lost());
                    }
                }
            }
        }
    }
}

fn lost() -> sqlx::Error {
    io::Error::new(ErrorKind::NotConnected, "the server does not answer").into()
}

/// Runs `work`, and gives it up after `limit`, or once the `pool` is found to have lost the server.
pub async fn while_connected<T>(
    pool: &PgPool,
    limit: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    match timeout(limit, pool.close_event().do_until(work)).await {
        Ok(Ok(outcome)) => outcome,
        _ => Err(lost()),
    }
}

/// Makes one connection. Unlike a pool, it fails at once, and says why.
pub async fn connect(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    let options = options.clone().disable_statement_logging();
    timeout(CONNECT_TIMEOUT, options.connect()).await.map_err(|_| lost())?
}

async fn listen(options: &PgConnectOptions) -> sqlx::Result<(PgPool, PgListener)> {
    connect(options).await?.close().await?;
    let pool = PgPoolOptions::new()
        .max_connections(MOST_CONNECTIONS)
        .test_before_acquire(false)
        .acquire_timeout(CONNECT_TIMEOUT)
        // A firewall may drop a connection that is idle for long, and tell neither side.
        .idle_timeout(Duration::from_secs(60))
        .after_connect(|connection, _| {
            Box::pin(async { sqlx::raw_sql(SETTINGS).execute(connection).await.map(drop) })
        })
        .connect_lazy_with(options.clone().disable_statement_logging());
    let mut listener = PgListener::connect_with(&pool).await?;
    listener.eager_reconnect(false);
    while_connected(&pool, CONNECT_TIMEOUT, listener.listen(CHANNEL)).await?;
    Ok((pool, listener))
}

/// Passes on each notice until the connection fails, and gives that failure.
async fn pass_on_notices(mut listener: PgListener, on_notice: &OnNotice) -> sqlx::Error {
    loop {
        match timeout(HEARTBEAT, listener.try_recv()).await {
            Ok(Ok(Some(notice))) => on_notice(Notice::Changed(notice.payload())),
            Ok(Ok(None)) => return lost(),
            Ok(Err(error)) => return error,
            Err(_) => {
                let asking = sqlx::raw_sql("SELECT 1").execute(&mut listener);
                if !matches!(timeout(2 * HEARTBEAT, asking).await, Ok(Ok(_))) {
                    return lost();
                }
            }
        }
    }
}
