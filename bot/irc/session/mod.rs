//! One connection to a network: reads its messages, and sends ours at a safe pace.

mod receive;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use dicebot_app::config::Irc;
use dicebot_app::monitor::HealthReporter;
use dicebot_framework::router::Router;
use futures_util::StreamExt;
use irc::client::data::Config;
use irc::client::{Client, ClientStream};
use irc::proto::Command;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::info;

use super::channels::Channels;
use super::ctcp::Ctcp;
use super::departures::Departures;
use super::flood::FloodControl;
use super::formatting::Formatting;
use super::names::Names;
use super::nickserv::NickServ;
use super::outbox::Outbox;
use super::probes::Probes;
use super::register::register;
use super::venue::{LONGEST_NICK, Outgoing};

/// Until the server shows us our own, `!user@host` is taken to be as long as it can be.
const LONGEST_USER_AND_HOST: usize = 77;
const NICK_RETRY: Duration = Duration::from_secs(60);

struct Session<'a> {
    router: &'a Arc<Router>,
    network: &'a Irc,
    reporter: &'a HealthReporter,
    client: Client,
    nick: String,
    user_and_host_bytes: usize,
    retry_nick_at: Instant,
    names: Names,
    /// The user mode that marks a bot, until we have set it.
    bot_mode: Option<String>,
    nickserv: Option<NickServ<'a>>,
    channels: Channels<'a>,
    formatting: Formatting,
    ctcp: Ctcp,
    outbox: Outbox,
    flood: FloodControl,
    sent_housekeeping_last: bool,
    to_session: mpsc::Sender<Outgoing>,
    probes: Probes,
    departures: Departures,
}

/// Runs one connection. It ends with `Ok` only at `stop`.
pub async fn run(
    router: &Arc<Router>,
    network: &Irc,
    reporter: &HealthReporter,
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

    let (to_session, inbox) = mpsc::channel(256);
    let mut names = Names::new(&network.name());
    names.has_accounts = welcome.has_accounts;
    let session = Session {
        router,
        network,
        reporter,
        client,
        nick: welcome.nick,
        user_and_host_bytes: LONGEST_USER_AND_HOST,
        retry_nick_at: Instant::now() + NICK_RETRY,
        names,
        bot_mode: None,
        nickserv: NickServ::new(network).filter(|_| !welcome.is_logged_in),
        channels: Channels::new(&network.channels),
        formatting: Formatting::default(),
        ctcp: Ctcp::new(),
        outbox: Outbox::default(),
        flood: FloodControl::new(network.pace()),
        sent_housekeeping_last: false,
        to_session,
        probes: Probes::default(),
        departures: Departures::default(),
    };
    session.serve(stream, inbox, stop).await
}

pub fn client_config(network: &Irc) -> Config {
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
        mut inbox: mpsc::Receiver<Outgoing>,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        while !(stop.is_cancelled() && self.has_sent_all() && inbox.is_empty()) {
            let wait = self.send_due()?;
            tokio::select! {
                message = stream.next() => match message.context("the server closed the connection")? {
                    // Our own nick is still taken.
                    Err(irc::error::Error::NoUsableNick) => {}
                    message => self.receive(&message?)?,
                },
                Some(outgoing) = inbox.recv() => self.queue(outgoing),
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

    fn has_sent_all(&self) -> bool {
        self.outbox.is_empty() && !self.formatting.is_holding()
    }

    /// Sends what flood control allows, and says when to look again.
    fn send_due(&mut self) -> anyhow::Result<Duration> {
        while self.flood.wait().is_zero() {
            let Some(line) = self.next_line() else {
                return Ok(Duration::from_millis(500));
            };
            self.flood.charge(&line);
            self.client.send(line)?;
        }
        Ok(self.flood.wait())
    }

    /// Housekeeping alternates with replies, so that a long list of channels to join holds up no roll.
    fn next_line(&mut self) -> Option<Command> {
        if let Some(line) = self.formatting.next_urgent(&self.names) {
            return Some(line);
        }
        let is_replys_turn = self.sent_housekeeping_last && !self.outbox.is_empty();
        let housekeeping = if is_replys_turn { None } else { self.next_housekeeping() };
        self.sent_housekeeping_last = housekeeping.is_some();
        housekeeping
            .or_else(|| self.outbox.pop())
            .map(|line| self.formatting.adapt(&self.names, line))
            .or_else(|| self.regain_nick())
            .or_else(|| self.flood.is_idle().then(|| self.formatting.next_idle_mark())?)
    }

    /// The next line that does not come from the outbox.
    fn next_housekeeping(&mut self) -> Option<Command> {
        let log_in =
            self.nickserv.as_mut().and_then(|nickserv| nickserv.next_line(&self.names, &self.nick));
        let may_join = !self.nickserv.as_ref().is_some_and(NickServ::holds_joins);
        log_in
            .or_else(|| self.set_bot_mode())
            .or_else(|| self.formatting.next_resend())
            .or_else(|| self.channels.next_part())
            .or_else(|| may_join.then(|| self.channels.next_join())?)
            .or_else(|| self.formatting.next_mode_query())
    }

    fn set_bot_mode(&mut self) -> Option<Command> {
        let mode = format!("+{}", self.bot_mode.take()?);
        Some(Command::Raw("MODE".to_owned(), vec![self.nick.clone(), mode]))
    }

    fn regain_nick(&mut self) -> Option<Command> {
        let wanted = &self.network.nickname.0;
        (Instant::now() >= self.retry_nick_at && !self.names.same(&self.nick, wanted)).then(|| {
            self.retry_nick_at = Instant::now() + NICK_RETRY;
            Command::NICK(wanted.clone())
        })
    }

    fn queue(&mut self, Outgoing { asker, mut batch, seen_at, report }: Outgoing) {
        if let Some(then) = seen_at {
            let nick = self.names.fold(&batch.target);
            match self.departures.follow(&nick, then) {
                Some(now) if now == nick => {}
                Some(now) if now.len() <= LONGEST_NICK => batch.readdress(&now),
                _ => return,
            }
        }
        let token = report.map(|report| self.probes.start(&batch.target, report));
        batch.lines.extend(token.clone().map(|token| Command::PING(token, None)));
        if !self.outbox.push(&asker, batch)
            && let Some(token) = token
        {
            self.probes.cancel(&token);
        }
    }
}
