//! What a command can ask of an IRC network. The session does the talking; this hands it the lines.

use std::time::Duration;

use anyhow::Context;
use async_trait::async_trait;
use dicebot_chat::identity::{Id, Person, Role, Sighting};
use dicebot_chat::reply::Reply;
use dicebot_chat::request::{Capabilities, Venue};
use dicebot_locales::{Language, text};
use irc::proto::Command;
use tokio::sync::{mpsc, oneshot};

use super::departures::Moment;
use super::markup::{MOST_LINES, render};
use super::names::{Names, is_channel};
use super::outbox::{Asker, Batch};
use super::people::People;
use super::probes::Numeric;

/// A private line leaves room for a nick this long, as its reader may change theirs while it waits.
pub const LONGEST_NICK: usize = 40;
const NAMES: u16 = 353;
const PROBE_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Outgoing {
    pub asker: Asker,
    pub batch: Batch,
    /// If the batch is for a person, this is when they were seen to have the nick that is its
    /// target.
    pub seen_at: Option<Moment>,
    /// This channel gets the numerics about the batch's target, once the server has dealt with the
    /// batch.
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
    pub people: People,
}

impl IrcVenue {
    fn batch(&self, target: &str, reply: Reply) -> Batch {
        let width = if is_channel(target) { 0 } else { LONGEST_NICK };
        let bytes = 510_usize
            .saturating_sub(self.source_bytes + format!(": PRIVMSG {target:width$} :").len())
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
            language: Language::current(),
            is_overflow: false,
        }
    }

    /// Sends a batch to the channel, or to the asker under the nick that they have by then.
    async fn post(&self, batch: Batch) {
        let seen_at = (!is_channel(&batch.target)).then_some(self.people.asked_at);
        let outgoing = Outgoing { asker: self.asker.clone(), batch, seen_at, report: None };
        if self.to_session.send(outgoing).await.is_err() {
            tracing::warn!("a reply was lost with its IRC connection");
        }
    }

    /// Tells the asker something that they did not ask for. No bot answers a notice.
    pub(super) async fn notify(&self, text: String) {
        let target = self.asker.nick.clone();
        let lines = [Command::NOTICE(target.clone(), text)].into();
        self.post(Batch { target, lines, ..Batch::default() }).await;
    }

    async fn ask(&self, batch: Batch, seen_at: Option<Moment>) -> Option<Vec<Numeric>> {
        let (report, reported) = oneshot::channel();
        let batch = Batch { is_probe: true, ..batch };
        let outgoing = Outgoing { asker: self.asker.clone(), batch, seen_at, report: Some(report) };
        self.to_session.send(outgoing).await.ok()?;
        tokio::time::timeout(PROBE_TIMEOUT, reported).await.ok()?.ok()
    }

    pub(super) async fn query(
        &self,
        about: &str,
        command: Command,
    ) -> anyhow::Result<Vec<Numeric>> {
        let batch = Batch { target: about.to_owned(), lines: [command].into(), ..Batch::default() };
        self.ask(batch, None).await.context("the server did not answer")
    }

    /// The signs, such as `@`, that `nick` has in this channel, or `None` if they are not in it.
    /// WHOIS would not do: there, `@&#dice` may be an operator of `#dice` or of `&#dice`.
    pub(super) async fn status(&self, nick: &str) -> anyhow::Result<Option<String>> {
        let names =
            self.query(&self.target, Command::NAMES(Some(self.target.clone()), None)).await?;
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
        self.post(self.batch(&self.target, reply)).await;
    }

    async fn whisper(&self, to: &Person, reply: Reply) -> bool {
        if self.people.seen(&to.id).is_none() {
            self.find_again(to).await;
        }
        let Some((nick, seen_at)) = self.people.seen(&to.id) else { return false };
        let numerics = self.ask(self.batch(&nick, reply), Some(seen_at)).await;
        numerics.is_some_and(|numerics| !numerics.iter().any(|(code, _)| means_undelivered(*code)))
    }

    /// The server is asked each time, since tracking modes goes wrong with every mode that we do
    /// not know.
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
        let nick = dicebot_app::config::Nickname::try_from(name.to_owned())
            .ok()
            .filter(|nick| nick.0.len() <= 64 && !self.names.same(&nick.0, &self.own_nick))?;
        self.holder_of(&nick.0).await
    }

    async fn locate(&self, person: &Person, _: Option<&Role>) -> Option<Person> {
        self.find_again(person).await
    }

    fn guest(&self) -> Option<&Sighting> {
        self.people.guest.get()
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { lines: MOST_LINES, images: false, buttons: false }
    }

    fn find_channel(&self, word: &str) -> Option<Id> {
        is_channel(word).then(|| self.names.channel(word))
    }

    fn channel_name(&self) -> String {
        if is_channel(&self.target) { self.target.clone() } else { text!("irc-private-messages") }
    }
}

/// Networks block a private message in many ways, so any error counts. 707 is for writing to too
/// many people, and 716 for someone who accepts only those whom they know.
fn means_undelivered(code: u16) -> bool {
    matches!(code, 400..=599 | 707 | 716)
}
