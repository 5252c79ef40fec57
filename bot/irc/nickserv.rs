//! Logging in with NickServ, where there is no SASL.
//!
//! The password never goes by PRIVMSG: while services are away, anyone may hold the nick NickServ.
//! A server hands SQUERY and its NICKSERV command to services only. What NickServ says is never
//! logged, as it may quote what it was told.

use std::time::Duration;

use dicebot_app::config::Irc;
use irc::proto::Command;
use tokio::time::Instant;
use tracing::warn;

use super::names::Names;

const NICKSERV: &str = "NickServ";
const CONFIRMATION_WAIT: Duration = Duration::from_secs(5);
const RETRY: Duration = Duration::from_secs(60);

/// A log-in that is not confirmed yet.
pub struct NickServ<'a> {
    account: &'a str,
    password: &'a str,
    has_squery: bool,
    send_at: Option<Instant>,
    /// How long we wait for the confirmation, or `None` once we have stopped waiting.
    confirm_by: Option<Instant>,
}

impl<'a> NickServ<'a> {
    pub fn new(network: &'a Irc) -> Option<Self> {
        Some(Self {
            account: &network.nickname.0,
            password: network.nickserv_password.as_ref()?.reveal(),
            has_squery: true,
            send_at: Some(Instant::now()),
            confirm_by: Some(Instant::now() + CONFIRMATION_WAIT),
        })
    }

    /// Says whether joins must wait for the log-in. Channels may admit only accounts, and a log-in
    /// may hide our host.
    pub fn holds_joins(&self) -> bool {
        self.confirm_by.is_some()
    }

    pub fn next_line(&mut self, names: &Names, nick: &str) -> Option<Command> {
        let now = Instant::now();
        if self.confirm_by.take_if(|at| *at <= now).is_some() {
            warn!("NickServ has not confirmed the log-in; check nickname and nickserv_password");
        }
        self.send_at.take_if(|at| *at <= now)?;
        // Not all services take an account's name, so it is given only if our nick is another.
        let account = (!names.same(nick, self.account)).then_some(self.account);
        let words = ["IDENTIFY"].into_iter().chain(account).chain([self.password]);
        let words: Vec<String> = words.map(str::to_owned).collect();
        Some(match self.has_squery {
            true => Command::SQUERY(NICKSERV.to_owned(), words.join(" ")),
            false => Command::NICKSERV(words),
        })
    }

    /// Handles a numeric reply. A wrong password is not tried again, as services disconnect whoever
    /// keeps guessing.
    pub fn numeric(&mut self, code: u16, about: &str) {
        let is_about = |name: &str| about.eq_ignore_ascii_case(name);
        match code {
            421 if is_about("SQUERY") && self.has_squery => {
                self.has_squery = false;
                self.send_at = Some(Instant::now());
            }
            421 if is_about(NICKSERV) => {
                warn!("the server has no safe way to reach NickServ");
                self.confirm_by = None;
            }
            401 | 408 | 440 if is_about(NICKSERV) => {
                warn!("NickServ is away; logging in again in {} s", RETRY.as_secs());
                self.confirm_by = None;
                self.send_at = Some(Instant::now() + RETRY);
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn it_tries_again_only_while_services_are_away() {
        let network = toml::from_str("server = 'x'\nnickserv_password = 'sesame'").unwrap();
        let (mut nickserv, names) = (NickServ::new(&network).unwrap(), Names::new("x"));
        let next = |nickserv: &mut NickServ, nick| {
            nickserv.next_line(&names, nick).as_ref().map(String::from)
        };
        assert_eq!(next(&mut nickserv, "DiceBot").unwrap(), "SQUERY NickServ :IDENTIFY sesame");
        nickserv.numeric(408, "NickServ");
        assert!(next(&mut nickserv, "dicebot").is_none() && !nickserv.holds_joins());
        tokio::time::advance(RETRY).await;
        assert_eq!(
            next(&mut nickserv, "dicebot_").unwrap(),
            "SQUERY NickServ :IDENTIFY dicebot sesame"
        );
        tokio::time::advance(RETRY * 100).await;
        assert_eq!(next(&mut nickserv, "dicebot"), None);
    }
}
