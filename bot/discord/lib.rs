//! The Discord adapter. Events come in by `gateway`, and calls go out by `rest`.
//!
//! serenity supplies ids, permissions and builders. Its client reconnects with no back-off, and its
//! model drops an event over any odd field, so neither is used.

mod api;
mod check;
mod components;
mod draft;
mod error;
mod gateway;
mod handler;
mod ids;
mod interaction;
mod json;
pub mod markup;
mod message;
mod message_menu;
mod model;
mod paste_box;
mod place;
mod post;
mod rate_limits;
mod registration;
mod response;
mod rest;
mod route;
mod slash;
mod tls;
mod tracker;
mod verbatim;
mod welcome;

use std::sync::Arc;

use anyhow::Context;
use api::Api;
pub use check::check;
use dicebot_app::config::Discord;
use dicebot_app::monitor::HealthReporter;
use dicebot_framework::router::Router;
use handler::Handler;
use rest::Rest;
use tokio_util::sync::CancellationToken;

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
