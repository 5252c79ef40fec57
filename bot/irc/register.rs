//! From a new connection to the server's welcome: capabilities, SASL and a free nick.

use anyhow::{Context, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use dicebot_app::config::{Irc, Sasl};
use futures_util::StreamExt;
use irc::client::{Client, ClientStream};
use irc::proto::{CapSubCommand, Command, Response};

const MOST_NICKS_TRIED: usize = 20;

pub struct Welcome {
    pub nick: String,
    pub has_accounts: bool,
    pub is_logged_in: bool,
}

/// Registers the connection. The irc crate's own `identify` ends the negotiation of capabilities
/// before it starts, so it cannot be used.
pub async fn register(
    client: &Client,
    stream: &mut ClientStream,
    network: &Irc,
) -> anyhow::Result<Welcome> {
    let cap = |subcommand, argument: Option<String>| {
        client.send(Command::CAP(None, subcommand, argument, None))
    };
    if let Some(password) = &network.password {
        client.send(Command::PASS(password.reveal().to_owned()))?;
    }
    cap(CapSubCommand::LS, Some("302".to_owned()))?;
    let mut nicks = nicks(&network.nickname.0);
    let mut try_next_nick = || {
        anyhow::Ok(client.send(Command::NICK(
            nicks.next().context("the server accepts none of the nicks tried")?,
        ))?)
    };
    try_next_nick()?;
    client.send(Command::USER("dicebot".to_owned(), "0".to_owned(), "dicebot".to_owned()))?;

    let mut wanted = Vec::new();
    let (mut has_accounts, mut is_logged_in) = (false, false);
    loop {
        let command = match stream.next().await.context("the server closed the connection")? {
            // The crate turns "nick in use" into this, and the stream goes on.
            Err(irc::error::Error::NoUsableNick) => {
                try_next_nick()?;
                continue;
            }
            message => message?.command,
        };
        match command {
            Command::CAP(_, CapSubCommand::LS, first, continued) => {
                let offered = continued.as_ref().or(first.as_ref()).map_or("", String::as_str);
                let is_useful = |name: &&str| {
                    ["account-tag", "message-tags", "batch"].contains(name)
                        || (*name == "sasl" && network.sasl.is_some())
                };
                wanted.extend(
                    offered
                        .split(' ')
                        .filter_map(|offer| offer.split('=').next())
                        .filter(is_useful)
                        .map(str::to_owned),
                );
                match (continued, wanted.is_empty()) {
                    (Some(_), _) => {}
                    (None, true) => cap(CapSubCommand::END, None)?,
                    (None, false) => cap(CapSubCommand::REQ, Some(wanted.join(" ")))?,
                }
            }
            Command::CAP(_, CapSubCommand::ACK, ..) => {
                has_accounts = wanted.iter().any(|name| name == "account-tag");
                match wanted.iter().any(|name| name == "sasl") {
                    true => client.send(Command::AUTHENTICATE("PLAIN".to_owned()))?,
                    false => cap(CapSubCommand::END, None)?,
                }
            }
            Command::CAP(_, CapSubCommand::NAK, ..) => cap(CapSubCommand::END, None)?,
            Command::AUTHENTICATE(_) => network
                .sasl
                .iter()
                .flat_map(credentials)
                .try_for_each(|piece| client.send(Command::AUTHENTICATE(piece)))?,
            Command::Response(Response::RPL_SASLSUCCESS, _) => {
                is_logged_in = true;
                cap(CapSubCommand::END, None)?;
            }
            Command::Response(
                Response::ERR_NICKLOCKED
                | Response::ERR_SASLFAIL
                | Response::ERR_SASLTOOLONG
                | Response::ERR_SASLABORT,
                _,
            ) => {
                bail!("the SASL log-in failed; check sasl.account and sasl.password")
            }
            Command::Response(Response::ERR_UNAVAILRESOURCE | Response::ERR_NICKCOLLISION, _) => {
                try_next_nick()?
            }
            Command::Response(Response::ERR_PASSWDMISMATCH, _) => {
                bail!("the server refused the password")
            }
            Command::Response(Response::RPL_WELCOME, _)
                if network.sasl.is_some()
                    && !is_logged_in
                    && network.nickserv_password.is_none() =>
            {
                bail!("the server does not offer SASL; if it never does, set nickserv_password")
            }
            Command::Response(Response::RPL_WELCOME, arguments) => {
                return Ok(Welcome {
                    nick: arguments.into_iter().next().context("the welcome names no nick")?,
                    has_accounts,
                    is_logged_in,
                });
            }
            Command::ERROR(reason) => bail!("the server refused the connection: {reason:?}"),
            _ => {}
        }
    }
}

/// Lists the nicks to try: `dicebot`, `dicebot_`, `dicebot2` and so on. The numbered ones fit the
/// nine characters that any server allows.
fn nicks(wanted: &str) -> impl Iterator<Item = String> {
    let stem: String = wanted.chars().take(7).collect();
    [wanted.to_owned(), format!("{wanted}_")]
        .into_iter()
        .chain((2..MOST_NICKS_TRIED).map(move |number| format!("{stem}{number}")))
}

/// Encodes the credentials in pieces of 400 bytes. A shorter piece, or `+`, ends them.
fn credentials(sasl: &Sasl) -> Vec<String> {
    let account = sasl.account.as_str();
    let encoded =
        BASE64_STANDARD.encode(format!("{account}\0{account}\0{}", sasl.password.reveal()));
    let pieces =
        encoded.as_bytes().chunks(400).map(|piece| String::from_utf8_lossy(piece).into_owned());
    pieces.chain(encoded.len().is_multiple_of(400).then(|| "+".to_owned())).collect()
}
