//! The Discord adapter, on serenity: connects, and keeps connected.

mod api;
mod handler;
mod interaction;
pub mod markup;
mod message;
mod rest;
mod shards;
mod slash;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use handler::Handler;
use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, Http, HttpBuilder};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use crate::config::Discord;
use crate::monitor::Vitals;
use crate::pace::Backoff;
use crate::router::Router;

/// Ends at `stop`, or with an error if Discord refuses the token.
pub async fn run(
    router: Arc<Router>,
    settings: Discord,
    vitals: Vitals,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let web = web_client(&settings).context("cannot set up HTTP for Discord")?;
    let handler = Arc::new(Handler::new(router, web.clone()));
    let mut intents = GatewayIntents::GUILD_MESSAGES
        | GatewayIntents::DIRECT_MESSAGES
        | GatewayIntents::MESSAGE_CONTENT;
    let mut backoff = Backoff::new();
    loop {
        match connect(&settings, &web, intents, &handler, &vitals, &stop).await {
            _ if stop.is_cancelled() => return Ok(()),
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents))
                if intents.message_content() =>
            {
                warn!(
                    "Discord withholds message content, so only slash commands, mentions and direct messages work. For prefix \
                     commands, switch on Message Content Intent under Bot in the Developer Portal, and restart"
                );
                intents.remove(GatewayIntents::MESSAGE_CONTENT);
            }
            Err(error) if is_bad_token(&error) => {
                bail!(
                    "Discord refused the token. Copy it again from Bot in the Developer Portal, into DISCORD_TOKEN or discord.token"
                )
            }
            Err(error) => {
                warn!(error = rest::describe(&error), "cannot reach Discord; trying again")
            }
            Ok(()) => warn!("the connection to Discord ended; trying again"),
        }
        stop.run_until_cancelled(tokio::time::sleep(backoff.after_failure())).await;
    }
}

fn is_bad_token(error: &serenity::Error) -> bool {
    matches!(error, serenity::Error::Gateway(GatewayError::InvalidAuthentication))
        || rest::status(error) == Some(401)
}

fn web_client(settings: &Discord) -> reqwest::Result<reqwest::Client> {
    let builder = reqwest::Client::builder().timeout(Duration::from_secs(15));
    match settings.api_url {
        Some(_) => builder.no_proxy().redirect(reqwest::redirect::Policy::none()).build(),
        None => builder.build(),
    }
}

fn http(settings: &Discord, web: &reqwest::Client) -> Http {
    let builder = HttpBuilder::new(settings.token.reveal())
        .client(web.clone())
        .default_allowed_mentions(markup::no_pings());
    match &settings.api_url {
        // With its rate limiter on, serenity ignores the proxy and sends the token to discord.com.
        Some(url) => builder.proxy(&url.0).ratelimiter_disabled(true).build(),
        None => builder.build(),
    }
}

async fn connect(
    settings: &Discord,
    web: &reqwest::Client,
    intents: GatewayIntents,
    handler: &Arc<Handler>,
    vitals: &Vitals,
    stop: &CancellationToken,
) -> serenity::Result<()> {
    let preparing = async {
        let http = http(settings, web);
        let gateway = http.get_gateway().await?.url;
        let client = ClientBuilder::new_with_http(http, intents)
            .event_handler_arc(Arc::clone(handler))
            .await?;
        // The builder asks again, and if that fails it silently takes the real gateway instead.
        *client.ws_url.lock().await = gateway;
        Ok::<_, serenity::Error>(client)
    };
    let Some(mut client) = stop.run_until_cancelled(preparing).await.transpose()? else {
        return Ok(());
    };
    let (shards, http) = (Arc::clone(&client.shard_manager), Arc::clone(&client.http));
    let outcome = tokio::select! {
        outcome = shards::run(&mut client, settings.shards, vitals) => outcome,
        () = rest::prune_rate_limits(&http) => Ok(()),
        () = stop.cancelled() => Ok(()),
    };
    vitals.lost();
    shards.shutdown_all().await;
    outcome
}
