//! Registers the slash commands, in a form that the application's settings allow.

use std::time::Duration;

use dicebot_chat::pace::Backoff;
use dicebot_framework::Commands;
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::ApplicationId;
use tracing::{info, warn};

use super::error::{ENTRY_POINT_REMOVED, Error};
use super::rest::{ApiCall, Rest};
use super::route::Route;
use super::slash;

const LONGEST_RETRY: Duration = Duration::from_secs(600);
/// The type of the command that launches an application's Activity.
const ENTRY_POINT: u8 = 4;

/// Tries until Discord accepts or refuses the commands, and says whether it accepted them.
pub async fn register(rest: &Rest, application: ApplicationId, commands: &Commands) -> bool {
    let mut backoff = Backoff::between(Duration::from_secs(1), LONGEST_RETRY).jittered();
    while let Err(error) = register_once(rest, application, commands).await {
        if error.retry_after().is_none() && !matches!(error, Error::RateLimited) {
            warn!(%error, "cannot register the slash commands");
            return false;
        }
        let wait = backoff.after_failure().max(error.retry_after().unwrap_or_default());
        warn!(%error, seconds = wait.as_secs(), "cannot register the slash commands; trying again");
        tokio::time::sleep(wait).await;
    }
    info!("registered the slash commands");
    true
}

async fn register_once(
    rest: &Rest,
    application: ApplicationId,
    commands: &Commands,
) -> Result<(), Error> {
    match replace(rest, application, commands, true).await {
        Err(error) if error.status() == Some(400) => {
            // A 400 has many causes. User Install is to blame only if the commands pass without it.
            replace(rest, application, commands, false).await?;
            warn!(
                %error,
                "to let people install the slash commands for themselves, switch on User Install in the Developer Portal"
            );
            Ok(())
        }
        outcome => outcome,
    }
}

/// Replaces all of the application's commands but an Activity's, which Discord insists on keeping.
async fn replace(
    rest: &Rest,
    application: ApplicationId,
    commands: &Commands,
    for_users: bool,
) -> Result<(), Error> {
    let route = || Route::Commands(application);
    let mut list =
        Vec::from_iter(slash::declared(commands, for_users).iter().map(|command| json!(command)));
    match rest.send(ApiCall::new(Method::PUT, route(), &list)).await {
        Err(error) if error.code() == Some(ENTRY_POINT_REMOVED) => {
            let present: Vec<Value> = rest.fetch(ApiCall::get(route())).await?;
            list.extend(present.into_iter().filter(|command| command["type"] == ENTRY_POINT));
            rest.send(ApiCall::new(Method::PUT, route(), &list)).await.map(drop)
        }
        outcome => outcome.map(drop),
    }
}
