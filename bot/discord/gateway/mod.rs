//! Discord's gateway: finds it, and runs each shard as a task of its own.

mod connection;
mod event;
mod identify;
mod shard;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{anyhow, bail};
use connection::Connection;
use dicebot_app::config::{ShardRange, Shards};
use dicebot_app::monitor::HealthReporter;
use dicebot_chat::pace::Backoff;
pub use event::{Event, Ready};
use identify::{Identifies, Lookup};
pub use shard::Fatal;
use shard::Shard;
use tokio::task::JoinSet;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tracing::{error, warn};

use super::error::Error;
use super::rest::{ApiCall, Rest};
use super::route::Route;

/// What the shards share.
struct Gateway {
    rest: Arc<Rest>,
    range: ShardRange,
    identifies: Identifies,
    /// The shards ask for message content until Discord refuses that intent.
    asks_for_content: AtomicBool,
    on_event: Box<dyn Fn(Event) + Send + Sync>,
    reporter: HealthReporter,
    stop: CancellationToken,
}

/// Runs the `chosen` shards, or as many as Discord recommends. `on_event` gets each shard's events
/// in order, and must not block.
pub async fn run(
    rest: Arc<Rest>,
    chosen: Option<Shards>,
    on_event: impl Fn(Event) + Send + Sync + 'static,
    reporter: HealthReporter,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let Some(lookup) = stop.run_until_cancelled(first_lookup(&rest)).await.transpose()? else {
        return Ok(());
    };
    let total = u32::from(lookup.shards.max(1));
    let range = chosen.map_or(ShardRange { first: 0, last: total - 1, total }, |shards| shards.0);
    reporter.expect_shards(range.first..=range.last);
    let gateway = Arc::new(Gateway {
        rest,
        range,
        identifies: Identifies::new(lookup, shards_elsewhere(chosen)),
        asks_for_content: AtomicBool::new(true),
        on_event: Box::new(on_event),
        reporter,
        stop,
    });
    let start = |id| Shard::new(Arc::clone(&gateway), id).run();
    let mut shards: JoinSet<_> = (range.first..=range.last).map(start).collect();
    while let Some(ended) = shards.join_next().await {
        match ended? {
            // A refused token ends all shards, as they share it.
            Err(fatal) if fatal == Fatal::Token || shards.is_empty() => return Err(fatal.into()),
            Err(fatal) => error!("{fatal}"),
            Ok(()) => {}
        }
    }
    Ok(())
}

/// Waits for the gateway's greeting without logging in, and says how many log-ins are left.
pub async fn check(rest: &Rest, chosen: Option<Shards>) -> anyhow::Result<String> {
    let lookup = look_up(rest).await.map_err(|error| anyhow!("cannot look it up: {error}"))?;
    let identifies = Identifies::new(lookup, shards_elsewhere(chosen));
    let connection = Connection::open(&identifies.address(), rest.tls()).await.map_err(|lost| {
        anyhow!("{lost}. Check that your firewall or proxy lets WebSocket connections through")
    })?;
    connection.close(true).await;
    if let Some(reset) = identifies.exhausted_until(0) {
        let minutes = (reset - Instant::now()).as_secs().div_ceil(60);
        bail!(
            "today's log-ins are used up, so the bot cannot log in for {minutes} minutes. \
             Check that nothing keeps restarting it"
        );
    }
    let (remaining, total) = identifies.remaining_of_total();
    Ok(format!("it answers, and {remaining} of today's {total} log-ins are left"))
}

/// The number of shards that other processes run.
fn shards_elsewhere(chosen: Option<Shards>) -> u32 {
    chosen.map_or(0, |Shards(range)| range.total - (range.last - range.first + 1))
}

async fn first_lookup(rest: &Rest) -> Result<Lookup, Fatal> {
    let mut backoff = Backoff::default().jittered();
    loop {
        match look_up(rest).await {
            Ok(lookup) => return Ok(lookup),
            Err(error) if error.status() == Some(401) => return Err(Fatal::Token),
            Err(error) => warn!(%error, "cannot reach Discord; trying again"),
        }
        tokio::time::sleep(backoff.after_failure()).await;
    }
}

async fn look_up(rest: &Rest) -> Result<Lookup, Error> {
    rest.fetch(ApiCall::get(Route::Gateway)).await
}
