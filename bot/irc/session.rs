//! One connection to a network: reads its messages, and sends ours at a safe pace.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::StreamExt;
use irc::client::data::Config;
use irc::client::{Client, ClientStream};
use irc::proto::{Command, Message, Prefix};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

use super::channels::Channels;
use super::markup::without_formatting;
use super::names::{Names, is_channel};
use super::outbox::Outbox;
use super::register::register;
use super::venue::{Errand, IrcVenue, Numeric};
use crate::config::Irc;
use crate::monitor::Vitals;
use crate::pace::{Bucket, Pace};
use crate::request::{FormerIds, Input, Request, after_name};
use crate::router::Router;

/// Until the server shows us our own, `!user@host` is taken to be as long as it can be.
const LONGEST_USER_AND_HOST: usize = 77;
const NICK_RETRY: Duration = Duration::from_secs(60);

struct Session<'a> {
    router: &'a Arc<Router>,
    network: &'a Irc,
    vitals: &'a Vitals,
    client: Client,
    nick: String,
    user_and_host_bytes: usize,
    retry_nick_at: Instant,
    names: Names,
    channels: Channels<'a>,
    outbox: Outbox,
    bucket: Bucket,
    errands: mpsc::Sender<Errand>,
    /// By the token of the PING that follows their lines. Its PONG means that all answers are in.
    probes: HashMap<String, Probe>,
    probes_made: u64,
}

struct Probe {
    /// A nick or a channel.
    about: String,
    numerics: Vec<Numeric>,
    report: oneshot::Sender<Vec<Numeric>>,
}

/// Ends with `Ok` only at `stop`.
pub async fn run(
    router: &Arc<Router>,
    network: &Irc,
    vitals: &Vitals,
    stop: &CancellationToken,
) -> anyhow::Result<()> {
    let connecting = timeout(network.timeout(), async {
        let mut client =
            Client::from_config(client_config(network)).await.context("cannot connect")?;
        let mut stream = client.stream()?;
        let welcome = register(&client, &mut stream, network).await?;
        anyhow::Ok((client, stream, welcome))
    });
    let Some(connected) = stop.run_until_cancelled(connecting).await else {
        return Ok(());
    };
    let (client, stream, welcome) =
        connected.ok().context("the server did not welcome us in time")??;
    info!(nick = welcome.nick, "connected to IRC");

    let (errands, inbox) = mpsc::channel(256);
    let mut names = Names::new(&network.name());
    names.has_accounts = welcome.has_accounts;
    let session = Session {
        router,
        network,
        vitals,
        client,
        nick: welcome.nick,
        user_and_host_bytes: LONGEST_USER_AND_HOST,
        retry_nick_at: Instant::now() + NICK_RETRY,
        names,
        channels: Channels::new(&network.channels),
        outbox: Outbox::default(),
        bucket: Bucket::full(),
        errands,
        probes: HashMap::new(),
        probes_made: 0,
    };
    session.serve(stream, inbox, stop).await
}

fn client_config(network: &Irc) -> Config {
    let seconds = Some(network.timeout().as_secs() as u32);
    Config {
        server: Some(network.server.as_str().to_owned()),
        port: Some(network.port()),
        use_tls: Some(network.tls),
        cert_path: network.ca_file.as_ref().map(|path| path.to_string_lossy().into_owned()),
        nickname: Some(network.nickname.0.clone()),
        ping_time: seconds,
        ping_timeout: seconds,
        ..Config::default()
    }
}

impl Session<'_> {
    async fn serve(
        mut self,
        mut stream: ClientStream,
        mut inbox: mpsc::Receiver<Errand>,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        while !(stop.is_cancelled() && self.outbox.is_empty() && inbox.is_empty()) {
            let wait = self.send_due(self.network.pace())?;
            tokio::select! {
                message = stream.next() => match message.context("the server closed the connection")? {
                    // Our own nick is still taken.
                    Err(irc::error::Error::NoUsableNick) => {}
                    message => self.receive(&message?)?,
                },
                Some(errand) = inbox.recv() => self.queue(errand),
                () = sleep(wait) => {}
                () = stop.cancelled(), if !stop.is_cancelled() => {}
            }
        }
        self.client.send(Command::QUIT(Some("Goodbye".to_owned())))?;
        // Lines leave only while the stream is read.
        let _ = timeout(Duration::from_secs(1), async {
            while let Some(Ok(_)) = stream.next().await {}
        })
        .await;
        Ok(())
    }

    /// Sends what flood control allows, and says when to look again.
    fn send_due(&mut self, pace: Pace) -> anyhow::Result<Duration> {
        while self.bucket.wait(pace).is_zero() {
            let Some(line) = self
                .channels
                .next_join()
                .or_else(|| self.outbox.pop())
                .or_else(|| self.regain_nick())
            else {
                return Ok(Duration::from_millis(500));
            };
            self.bucket.take(pace);
            self.client.send(line)?;
        }
        Ok(self.bucket.wait(pace))
    }

    fn regain_nick(&mut self) -> Option<Command> {
        let wanted = &self.network.nickname.0;
        (Instant::now() >= self.retry_nick_at && !self.names.same(&self.nick, wanted)).then(|| {
            self.retry_nick_at = Instant::now() + NICK_RETRY;
            Command::NICK(wanted.clone())
        })
    }

    fn queue(&mut self, Errand { target, asker, mut batch, report }: Errand) {
        self.probes_made += 1;
        let token = format!("probe{}", self.probes_made);
        batch.lines.extend(report.is_some().then(|| Command::PING(token.clone(), None)));
        if self.outbox.push(&target, &asker, batch)
            && let Some(report) = report
        {
            self.probes.retain(|_, probe| !probe.report.is_closed());
            self.probes.insert(token, Probe { about: target, numerics: Vec::new(), report });
        }
    }

    fn receive(&mut self, message: &Message) -> anyhow::Result<()> {
        // A ping goes out once in each time-out, and its answer may take another.
        self.vitals.alive_for(self.network.timeout() * 2);
        let is_from = |nick: &str| {
            message.source_nickname().is_some_and(|source| self.names.same(source, nick))
        };
        match &message.command {
            Command::PRIVMSG(target, text) if !is_from(&self.nick) => {
                self.hear(message, target, text)
            }
            Command::NICK(nick) if is_from(&self.nick) => self.nick.clone_from(nick),
            Command::NICK(_) | Command::QUIT(_) if is_from(&self.network.nickname.0) => {
                self.retry_nick_at = Instant::now()
            }
            Command::JOIN(channel, ..) if is_from(&self.nick) => {
                if let Some(Prefix::Nickname(_, user, host)) = &message.prefix {
                    self.user_and_host_bytes = 2 + user.len() + host.len();
                }
                self.channels.set_joined(&self.names, channel, true);
                info!(channel, "joined");
            }
            Command::PART(channel, _) if is_from(&self.nick) => {
                self.channels.set_joined(&self.names, channel, false)
            }
            Command::KICK(channel, nick, _) if self.names.same(nick, &self.nick) => {
                warn!(channel, "kicked; joining again soon");
                self.channels.set_joined(&self.names, channel, false);
            }
            Command::PONG(first, second) => {
                if let Some(probe) = self.probes.remove(second.as_ref().unwrap_or(first)) {
                    // An error means that the asker gave up.
                    let _ = probe.report.send(probe.numerics);
                }
            }
            Command::Response(code, arguments) => self.numeric(*code as u16, arguments)?,
            Command::Raw(code, arguments) => {
                code.parse().map_or(Ok(()), |code| self.numeric(code, arguments))?
            }
            Command::ERROR(reason) => bail!("the server closed the connection: {reason:?}"),
            _ => {}
        }
        Ok(())
    }

    fn numeric(&mut self, code: u16, arguments: &[String]) -> anyhow::Result<()> {
        let [_, about, ..] = arguments else {
            return Ok(());
        };
        match code {
            5 => {
                for (key, value) in arguments.iter().filter_map(|token| token.split_once('=')) {
                    match key {
                        "CASEMAPPING" => self.names.set_casemapping(value),
                        "BOT" => self.client.send(Command::Raw(
                            "MODE".to_owned(),
                            vec![self.nick.clone(), format!("+{value}")],
                        ))?,
                        _ => {}
                    }
                }
            }
            // The server has changed our visible host.
            396 => self.user_and_host_bytes = LONGEST_USER_AND_HOST,
            403..=405 | 471..=477 if is_channel(about) => {
                warn!(channel = about, reason = ?arguments.last(), "the server refuses us")
            }
            _ => {
                let about = match (code, arguments) {
                    // A list of names gives the channel's visibility before the channel.
                    (353, [_, _, channel, _]) => channel,
                    // ngircd's refusal of a private message names the nick only as its last word.
                    _ => about.rsplit(' ').next().unwrap_or(about),
                };
                let concerned =
                    self.probes.values_mut().filter(|probe| self.names.same(&probe.about, about));
                for probe in concerned.filter(|probe| probe.numerics.len() < 1_000) {
                    probe.numerics.push((code, arguments[1..].to_vec()));
                }
            }
        }
        Ok(())
    }

    fn hear(&self, message: &Message, target: &str, text: &str) {
        let is_private = self.names.same(target, &self.nick);
        let Some(nick) = message
            .source_nickname()
            .filter(|_| !text.starts_with('\x01') && (is_private || is_channel(target)))
        else {
            return;
        };
        let tag = |name: &str| message.tags.iter().flatten().find(|tag| tag.0 == name);
        // A network may replay a channel's history when we join, and it comes in a batch.
        if tag("batch").is_some() {
            return;
        }
        let person = self.names.person(nick, tag("account").and_then(|tag| tag.1.as_deref()));
        let text = without_formatting(text);
        let named = after_name(&text, |name| self.names.same(name, &self.nick));
        let place =
            if is_private { person.id.direct_messages() } else { self.names.channel(target) };
        let venue = IrcVenue {
            errands: self.errands.clone(),
            names: self.names.clone(),
            asker: person.clone(),
            target: if is_private { nick } else { target }.to_owned(),
            // With room for the nick to change back while the reply waits.
            source_bytes: self.nick.len().max(self.network.nickname.0.len())
                + self.user_and_host_bytes,
        };
        drop(self.router.accept(Request {
            person,
            channel: place.clone(),
            community: place,
            former: FormerIds::default(),
            input: Input::Message {
                text: named.unwrap_or(&text).to_owned(),
                addressed: is_private || named.is_some(),
            },
            from_bot: tag("bot").or(tag("draft/bot")).is_some(),
            venue: Arc::new(venue),
        }));
    }
}
