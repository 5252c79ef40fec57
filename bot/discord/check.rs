//! Tries the token, the application's switches and the gateway, for `dicebot doctor`.

use anyhow::{Context, anyhow, ensure};
use dicebot_app::config::Discord;
use serde::Deserialize;

use super::gateway::{self, Fatal};
use super::model::or_default;
use super::rest::{ApiCall, Rest};
use super::route::Route;

/// One flag is for a bot that Discord has reviewed, and the other for one too small to need that.
const MESSAGE_CONTENT_FLAGS: u64 = 1 << 18 | 1 << 19;

#[derive(Deserialize)]
struct Application {
    name: String,
    #[serde(default, deserialize_with = "or_default")]
    flags: u64,
    #[serde(default, deserialize_with = "or_default")]
    interactions_endpoint_url: String,
}

/// Gives each check's name, with what it found or what to mend. It starts no session, so a running
/// bot is not disturbed.
pub async fn check(
    settings: &Discord,
) -> anyhow::Result<Vec<(&'static str, anyhow::Result<String>)>> {
    let rest = Rest::new(settings).context("cannot set up HTTP for Discord")?;
    let application: Application = match rest.fetch(ApiCall::get(Route::Application)).await {
        Ok(application) => application,
        Err(error) if error.status() == Some(401) => {
            return Ok(vec![("token", Err(Fatal::Token.into()))]);
        }
        Err(error) => {
            let advice =
                "Check the network, and discord.api_url and discord.ca_file if you use a proxy";
            return Ok(vec![("API", Err(anyhow!("{error}. {advice}")))]);
        }
    };
    Ok(vec![
        ("token", Ok(format!("accepted for the application {}", application.name))),
        ("message content", message_content(&application)),
        ("slash commands", slash_commands(&application)),
        ("gateway", gateway::check(&rest, settings.shards).await),
    ])
}

fn message_content(application: &Application) -> anyhow::Result<String> {
    ensure!(
        application.flags & MESSAGE_CONTENT_FLAGS != 0,
        "the intent is off, so only slash commands, mentions and direct messages work. \
         Switch on Message Content Intent under Bot in the Developer Portal"
    );
    Ok("the intent is on".to_owned())
}

fn slash_commands(application: &Application) -> anyhow::Result<String> {
    ensure!(
        application.interactions_endpoint_url.is_empty(),
        "Discord sends them to another address. Clear Interactions Endpoint URL in the Developer Portal"
    );
    Ok("they come by the gateway".to_owned())
}
