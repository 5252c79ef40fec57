//! What a command can ask of an IRC network. The session does the talking; this hands it the lines.

use std::time::Duration;

use anyhow::Context;
use async_trait::async_trait;
use irc::proto::Command;
use tokio::sync::{mpsc, oneshot};

use super::markup::{MOST_LINES, render};
use super::names::{Names, is_channel};
use super::outbox::{Asker, Batch};
use super::probes::Numeric;
use crate::identity::{Person, Role};
use crate::reply::Reply;
use crate::request::{Capabilities, Venue};

const WHOIS_USER: u16 = 311;
const WHOIS_ACCOUNT: u16 = 330;
const NAMES: u16 = 353;
const PROBE_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Outgoing {
    pub asker: Asker,
    pub batch: Batch,
    /// Gets the numerics about the batch's target, once the server has dealt with the batch.
    pub report: Option<oneshot::Sender<Vec<Numeric>>>,
}

pub struct IrcVenue {
    pub to_session: mpsc::Sender<Outgoing>,
    pub names: Names,
    pub asker: Asker,
    pub own_nick: String,
    /// The channel, or in private the asker's nick.
    pub target: String,
    /// The length of `nick!user@host`, which the server puts before each line that it relays.
    pub source_bytes: usize,
}

impl IrcVenue {
    fn batch(&self, target: &str, reply: Reply) -> Batch {
        let bytes = 510_usize
            .saturating_sub(self.source_bytes + format!(": PRIVMSG {target} :").len())
            .max(100);
        let reply = reply.without_file();
        let lines = render(&reply, bytes)
            .into_iter()
            .map(|line| Command::PRIVMSG(target.to_owned(), line))
            .collect();
        Batch {
            target: target.to_owned(),
            lines,
            is_urgent: reply.is_roll,
            is_probe: false,
            coalesce_key: reply.coalesce_key,
        }
    }

    async fn ask(&self, batch: Batch) -> Option<Vec<Numeric>> {
        let (report, reported) = oneshot::channel();
        let batch = Batch { is_probe: true, ..batch };
        let outgoing = Outgoing { asker: self.asker.clone(), batch, report: Some(report) };
        self.to_session.send(outgoing).await.ok()?;
        tokio::time::timeout(PROBE_TIMEOUT, reported).await.ok()?.ok()
    }

    async fn query(&self, about: &str, command: Command) -> Option<Vec<Numeric>> {
        self.ask(Batch { target: about.to_owned(), lines: [command].into(), ..Batch::default() })
            .await
    }

    /// The signs, such as `@`, that `nick` has in this channel, or `None` if they are not in it.
    /// WHOIS would not do: there, `@&#dice` may be an operator of `#dice` or of `&#dice`.
    async fn status(&self, nick: &str) -> anyhow::Result<Option<String>> {
        let names = self
            .query(&self.target, Command::NAMES(Some(self.target.clone()), None))
            .await
            .context("the server did not answer NAMES")?;
        let lists = names
            .iter()
            .filter(|(code, _)| *code == NAMES)
            .filter_map(|(_, arguments)| arguments.last());
        Ok(lists.flat_map(|list| list.split(' ')).find_map(|entry| {
            let name = entry.trim_start_matches(['~', '&', '@', '%', '+', '!', '*']);
            self.names.same(name, nick).then(|| entry[..entry.len() - name.len()].to_owned())
        }))
    }
}

#[async_trait]
impl Venue for IrcVenue {
    async fn send(&self, reply: Reply) {
        let batch = self.batch(&self.target, reply);
        let outgoing = Outgoing { asker: self.asker.clone(), batch, report: None };
        if self.to_session.send(outgoing).await.is_err() {
            tracing::warn!("a reply was lost with its IRC connection");
        }
    }

    async fn whisper(&self, to: &Person, reply: Reply) -> bool {
        let numerics = self.ask(self.batch(&to.address, reply)).await;
        numerics.is_some_and(|numerics| !numerics.iter().any(|(code, _)| means_undelivered(*code)))
    }

    /// Asked each time, since tracking modes goes wrong with every mode that we do not know.
    async fn is_manager(&self) -> anyhow::Result<bool> {
        if !is_channel(&self.target) {
            return Ok(true);
        }
        Ok(self
            .status(&self.asker.nick)
            .await?
            .is_some_and(|signs| signs.contains(['~', '&', '@', '!', '*'])))
    }

    async fn find_person(&self, name: &str) -> Option<Person> {
        let nick = crate::config::Nickname::try_from(name.to_owned())
            .ok()
            .filter(|nick| nick.0.len() <= 64 && !self.names.same(&nick.0, &self.own_nick))?;
        if is_channel(&self.target) {
            self.status(&nick.0).await.ok()??;
        }
        let whois = self.query(&nick.0, Command::WHOIS(None, nick.0.clone())).await?;
        let argument = |wanted, index: usize| {
            whois
                .iter()
                .find(|(code, _)| *code == wanted)
                .and_then(|(_, arguments)| arguments.get(index))
        };
        let nick = argument(WHOIS_USER, 0)?;
        Some(self.names.person(nick, argument(WHOIS_ACCOUNT, 1).map(String::as_str)))
    }

    /// Someone else may have taken the nick.
    async fn locate(&self, person: &Person, _: Option<&Role>) -> Option<Person> {
        self.find_person(&person.address).await.filter(|found| found.id == person.id)
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { lines: MOST_LINES, images: false, buttons: false }
    }

    fn channel_name(&self) -> String {
        if is_channel(&self.target) { &self.target } else { "private messages" }.to_owned()
    }
}

/// Networks block a private message in many ways, so any error counts. 707 is for writing to too
/// many people, and 716 for someone who accepts only those whom they know.
fn means_undelivered(code: u16) -> bool {
    matches!(code, 400..=599 | 707 | 716)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_private_conversation_is_not_named_after_its_nick() {
        let name = |target: &str| {
            let venue = IrcVenue {
                to_session: mpsc::channel(1).0,
                names: Names::new("x"),
                asker: Asker { nick: "ann".to_owned(), user_at_host: "u@h".to_owned() },
                own_nick: "dicebot".to_owned(),
                target: target.to_owned(),
                source_bytes: 0,
            };
            venue.channel_name()
        };
        assert_eq!(["#dice", "ann"].map(name), ["#dice", "private messages"]);
    }
}
