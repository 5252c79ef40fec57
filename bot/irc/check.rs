//! Tries a network as far as its welcome, for `dicebot doctor`.

use std::time::Duration;

use anyhow::{Context, anyhow};
use dicebot_app::config::Irc;
use futures_util::StreamExt;
use irc::client::Client;
use irc::proto::Command;
use tokio::time::timeout;

use super::register::register;
use super::session::client_config;

/// The bot may be running or reconnecting, so the check keeps clear of its nick.
const NICK: &str = "dicecheck";
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);

/// Connects to a network without joining a channel, and says what it found or what to mend.
pub async fn check(mut network: Irc) -> anyhow::Result<String> {
    network.nickname.0 = NICK.to_owned();
    let advice = match network.tls {
        true => "Check server, port and tls, and ca_file if the certificate is the network's own",
        false => "Check server, port and tls",
    };
    let connecting = async {
        let mut client = Client::from_config(client_config(&network)).await?;
        let mut stream = client.stream()?;
        let welcome = register(&client, &mut stream, &network).await?;
        client.send(Command::QUIT(None))?;
        // Lines leave only while the stream is read.
        let _ =
            timeout(QUIT_TIMEOUT, async { while let Some(Ok(_)) = stream.next().await {} }).await;
        anyhow::Ok(welcome)
    };
    let connected = timeout(network.timeout() + QUIT_TIMEOUT, connecting).await.ok();
    let connected = connected.with_context(|| format!("no welcome in time. {advice}"))?;
    // The server's own refusals already say what is wrong.
    let welcome = connected.map_err(|error| match error.is::<irc::error::Error>() {
        true => anyhow!("{error:#}. {advice}"),
        false => error,
    })?;
    let finding = match (welcome.is_logged_in, &network.nickserv_password) {
        (true, _) => "the server welcomes the bot, and SASL logs it in",
        (false, Some(_)) => {
            "the server welcomes the bot; nickserv_password was not tried, as that needs the bot's own nick"
        }
        (false, None) => "the server welcomes the bot",
    };
    Ok(finding.to_owned())
}
