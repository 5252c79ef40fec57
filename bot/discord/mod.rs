//! The Discord adapter. Events come in by `gateway`, and calls go out by `rest`.
//!
//! serenity supplies the model, the builders and the routes. Its client is not used: that one
//! reconnects with no back-off, and keeps rate limits only when it talks to discord.com.

mod api;
mod components;
mod gateway;
mod handler;
mod ids;
mod interaction;
pub mod markup;
mod message;
mod message_menu;
mod post;
mod rate_limits;
mod rest;
mod slash;
mod tracker;
mod verbatim;
mod welcome;

use std::sync::Arc;

use anyhow::Context;
use api::Api;
use handler::Handler;
use rest::Rest;
use tokio_util::sync::CancellationToken;

use crate::config::Discord;
use crate::monitor::HealthReporter;
use crate::router::Router;

/// Ends at `stop`, or with an error once Discord has refused every shard for good.
pub async fn run(
    router: Arc<Router>,
    settings: Discord,
    reporter: HealthReporter,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let rest = Arc::new(Rest::new(&settings).context("cannot set up HTTP for Discord")?);
    let handler = Arc::new(Handler::new(router, Api::new(Arc::clone(&rest))));
    gateway::run(rest, settings.shards, move |event| handler.handle(event), reporter, stop).await
}
