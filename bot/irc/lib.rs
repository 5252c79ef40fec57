//! The IRC adapter, on the irc crate: one of these runs for each network, and reconnects for ever.

mod channels;
mod check;
mod ctcp;
mod departures;
mod flood;
mod formatting;
pub mod markup;
mod names;
mod nickserv;
mod outbox;
mod people;
mod probes;
mod register;
mod session;
mod venue;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

pub use check::check;
use dicebot_app::config::Irc;
use dicebot_app::monitor::HealthReporter;
use dicebot_chat::pace::Backoff;
use dicebot_framework::router::Router;
use futures_util::FutureExt;
use tokio_util::sync::CancellationToken;
use tracing::{Instrument, info_span, warn};

/// Serves one network, and reconnects until `stop`.
pub async fn run(
    router: Arc<Router>,
    network: Irc,
    reporter: HealthReporter,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let mut backoff = Backoff::default();
    let span = info_span!("irc", network = network.name());
    while !stop.is_cancelled() {
        // The crate's parser has its own panics, which should cost one connection and no more.
        let ended = AssertUnwindSafe(session::run(&router, &network, &reporter, &stop))
            .catch_unwind()
            .instrument(span.clone())
            .await;
        reporter.lost();
        if let Err(error) =
            ended.unwrap_or_else(|_| Err(anyhow::anyhow!("the connection panicked")))
        {
            let wait = backoff.after_failure();
            span.in_scope(|| warn!("{error:#}; connecting again in {} s", wait.as_secs()));
            stop.run_until_cancelled(tokio::time::sleep(wait)).await;
        }
    }
    Ok(())
}
