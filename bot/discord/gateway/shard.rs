//! One shard: connects, resumes or identifies, passes events on, and backs off when it is lost.

use std::convert::Infallible;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use dicebot_app::monitor::Status;
use dicebot_chat::pace::Backoff;
use serde_json::json;
use serenity::all::GatewayIntents;
use tokio::time::{Instant, sleep, timeout};
use tracing::{info, warn};

use super::connection::{Connection, Disconnect, IDENTIFY, OPEN_TIMEOUT, RESUME, Received};
use super::event::{Event, Frame, Ready};
use super::identify::Address;
use super::{Gateway, look_up};
use crate::welcome::Joined;

/// In an outage, READY or RESUMED can take minutes, and each new try would cost a log-in.
/// Heartbeats show meanwhile whether the connection is alive.
const READY_TIMEOUT: Duration = Duration::from_secs(15 * 60);
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(5);
/// After this many RESUMEs in vain, the fault may lie with the session.
const MOST_RESUMES: u32 = 5;
/// After this many connections that could not be opened, the fault may lie with the session's URL.
const MOST_MISSES: u32 = 2;

/// A fault that no further try can mend.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord refused the token. Copy it again from Bot in the Developer Portal, into DISCORD_TOKEN or discord.token"
    )]
    Token,
    #[error("Discord refused shard {0} as invalid (4010). Check discord.shards, or remove it")]
    InvalidShard(u32),
    #[error(
        "Discord needs more shards for this many servers (4011). Raise the total in discord.shards, or remove that key, and restart"
    )]
    TooFewShards,
    #[error("Discord no longer takes this version of its API (4012). Upgrade dicebot")]
    Version,
    #[error("Discord refused the intents that the bot needs ({0}). Upgrade dicebot")]
    Intents(u16),
}

pub struct Shard {
    gateway: Arc<Gateway>,
    id: u32,
    session: Option<Session>,
    connection: Option<Connection>,
    /// What the latest IDENTIFY asked for.
    intents: GatewayIntents,
    /// A gateway that acknowledges nothing must not pass for healthy by being connected to anew.
    has_missed_heartbeat: bool,
    identify_backoff: Backoff,
    resume_backoff: Backoff,
}

struct Session {
    id: String,
    address: Address,
    sequence: Option<u64>,
    /// The RESUMEs that were sent since the session last worked.
    resumes: u32,
    /// The connections that could not be opened since the session last worked.
    misses: u32,
}

impl Session {
    /// The two URLs take turns, as an outage does not show which will be back first.
    fn tries_main_url(&self) -> bool {
        self.misses >= MOST_MISSES && self.misses.is_multiple_of(2)
    }
}

fn resume_backoff() -> Backoff {
    Backoff::between(Duration::from_millis(500), Duration::from_secs(16)).jittered()
}

impl Shard {
    pub fn new(gateway: Arc<Gateway>, id: u32) -> Self {
        let identify_backoff = Backoff::between(Duration::from_secs(5), Duration::from_secs(240));
        Self {
            gateway,
            id,
            session: None,
            connection: None,
            intents: GatewayIntents::empty(),
            has_missed_heartbeat: false,
            identify_backoff: identify_backoff.jittered(),
            resume_backoff: resume_backoff(),
        }
    }

    pub async fn run(mut self) -> Result<(), Fatal> {
        let stop = self.gateway.stop.clone();
        let Some(Err(fatal)) = stop.run_until_cancelled(self.stay_connected()).await else {
            self.disconnect(true).await;
            return Ok(());
        };
        self.report(Status::Failed);
        Err(fatal)
    }

    async fn stay_connected(&mut self) -> Result<Infallible, Fatal> {
        let gateway = Arc::clone(&self.gateway);
        sleep(gateway.identifies.start_delay(self.id - gateway.range.first)).await;
        loop {
            sleep(self.attempt().await?).await;
            // A failed lookup is ignored, as the gateway may work while the REST API does not.
            if self.session.as_ref().is_none_or(Session::tries_main_url)
                && let Ok(Ok(lookup)) = timeout(LOOKUP_TIMEOUT, look_up(&gateway.rest)).await
            {
                gateway.identifies.update(lookup);
            }
        }
    }

    /// Runs one connection until it is lost, and gives the wait before the next.
    async fn attempt(&mut self) -> Result<Duration, Fatal> {
        let Err(lost) = self.connect_and_listen().await;
        self.report(Status::Down);
        self.learn_from(&lost)?;
        self.disconnect(self.session.is_none()).await;
        let (wait, next) = match self.session {
            Some(_) => (self.resume_backoff.after_failure(), "resuming"),
            None => (self.identify_backoff.after_failure(), "logging in again"),
        };
        let (shard, seconds) = (self.id, wait.as_secs_f64().ceil());
        match lost {
            Disconnect::Reconnect => info!(shard, seconds, "{lost}; {next}"),
            _ => warn!(shard, cause = %lost, seconds, "no connection to Discord; {next}"),
        }
        Ok(wait)
    }

    /// Drops a session that cannot be resumed, and an intent that is refused.
    fn learn_from(&mut self, lost: &Disconnect) -> Result<(), Fatal> {
        match *lost {
            Disconnect::Closed(4004) => return Err(Fatal::Token),
            Disconnect::Closed(4010) => return Err(Fatal::InvalidShard(self.id)),
            Disconnect::Closed(4011) => return Err(Fatal::TooFewShards),
            Disconnect::Closed(4012) => return Err(Fatal::Version),
            Disconnect::Closed(4014) if self.intents.contains(GatewayIntents::MESSAGE_CONTENT) => {
                self.session = None;
                if self.gateway.asks_for_content.swap(false, Relaxed) {
                    warn!(
                        "Discord withholds message content, so only slash commands, mentions and direct messages work. For prefix \
                         commands, switch on Message Content Intent under Bot in the Developer Portal, and restart"
                    );
                }
            }
            Disconnect::Closed(code @ (4013 | 4014)) => return Err(Fatal::Intents(code)),
            // Not authenticated, a wrong sequence number, or timed out.
            Disconnect::Closed(4003 | 4007 | 4009)
            | Disconnect::InvalidSession { is_resumable: false } => {
                self.session = None;
            }
            Disconnect::Unacknowledged => self.has_missed_heartbeat = true,
            _ => {}
        }
        self.session.take_if(|session| session.resumes >= MOST_RESUMES);
        Ok(())
    }

    async fn connect_and_listen(&mut self) -> Result<Infallible, Disconnect> {
        let address = match &self.session {
            Some(session) if session.tries_main_url() => self.gateway.identifies.address(),
            Some(session) => session.address.clone(),
            None => self.gateway.identifies.wait_to_connect(self.id).await,
        };
        let outcome = timeout(READY_TIMEOUT, self.handshake(&address)).await;
        if let (Some(session), None) = (&mut self.session, &self.connection) {
            session.misses += 1;
        }
        outcome.map_err(|_| Disconnect::TimedOut)??;
        loop {
            if !self.has_missed_heartbeat {
                let grace = self.connection()?.heartbeat_interval * 2 + OPEN_TIMEOUT;
                self.report(Status::AliveUntil(Instant::now() + grace));
            }
            while let Received::Dispatch(frame) = self.receive().await? {
                self.dispatch(&frame, false);
            }
        }
    }

    async fn handshake(&mut self, address: &Address) -> Result<(), Disconnect> {
        let opened = Connection::open(address, self.gateway.rest.tls()).await?;
        let connection = self.connection.insert(opened);
        match &mut self.session {
            Some(Session { id, sequence, resumes, .. }) => {
                let token = self.gateway.rest.authorization();
                let resume = json!({"token": token, "session_id": id, "seq": sequence});
                connection.send(RESUME, resume).await?;
                *resumes += 1;
            }
            None => self.identify().await?,
        }
        loop {
            let Received::Dispatch(frame) = self.receive().await? else { continue };
            match (frame.name.as_deref(), &mut self.session) {
                (Some("READY"), _) => {
                    let Some(ready) = frame.data() else { continue };
                    self.start_session(ready, address, frame.sequence);
                    return Ok(());
                }
                (Some("RESUMED"), Some(session)) => {
                    (session.resumes, session.misses) = (0, 0);
                    info!(shard = self.id, "resumed the session with Discord");
                    return Ok(());
                }
                // The events that were missed come before RESUMED.
                _ => self.dispatch(&frame, true),
            }
        }
    }

    async fn identify(&mut self) -> Result<(), Disconnect> {
        let gateway = Arc::clone(&self.gateway);
        let mut allowed = pin!(gateway.identifies.wait_to_identify(self.id));
        loop {
            tokio::select! {
                biased;
                () = &mut allowed => break,
                received = self.receive() => drop(received?),
            }
        }
        self.intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        self.intents.set(GatewayIntents::MESSAGE_CONTENT, gateway.asks_for_content.load(Relaxed));
        let identify = json!({
            "token": gateway.rest.authorization(),
            "intents": self.intents.bits(),
            "shard": [self.id, gateway.range.total],
            "properties": {"os": std::env::consts::OS, "browser": "dicebot", "device": "dicebot"},
        });
        self.connection()?.send(IDENTIFY, identify).await
    }

    fn start_session(&mut self, ready: Box<Ready>, address: &Address, sequence: Option<u64>) {
        let address = address.for_resuming(&ready.resume_gateway_url);
        let id = ready.session_id.clone();
        self.session = Some(Session { id, address, sequence, resumes: 0, misses: 0 });
        self.resume_backoff = resume_backoff();
        info!(name = ready.user.username, shard = self.id, "connected to Discord");
        self.pass_on(Event::Ready { shard: self.id, ready });
    }

    async fn receive(&mut self) -> Result<Received, Disconnect> {
        let sequence = self.session.as_ref().and_then(|session| session.sequence);
        let received = self.connection()?.receive(sequence).await?;
        match (&received, &mut self.session) {
            (Received::Acknowledgement, _) => self.has_missed_heartbeat = false,
            (Received::Dispatch(frame), Some(session)) => {
                session.sequence = frame.sequence.or(session.sequence);
            }
            _ => {}
        }
        Ok(received)
    }

    fn dispatch(&self, frame: &Frame, is_replayed: bool) {
        let event = match frame.name.as_deref() {
            Some("MESSAGE_CREATE") => frame.data().map(Event::Message),
            Some("INTERACTION_CREATE") => {
                frame.data().map(|interaction| Event::Interaction { interaction, is_replayed })
            }
            Some("GUILD_CREATE") if frame.data().is_some_and(|server: Joined| server.is_new()) => {
                frame.data().map(Event::Joined)
            }
            _ => None,
        };
        if let Some(event) = event {
            self.pass_on(event);
        }
    }

    fn pass_on(&self, event: Event) {
        // A panic is logged by its hook, and must cost no more than its event.
        let _ = catch_unwind(AssertUnwindSafe(|| (self.gateway.on_event)(event)));
    }

    fn connection(&mut self) -> Result<&mut Connection, Disconnect> {
        self.connection.as_mut().ok_or(Disconnect::Dropped)
    }

    async fn disconnect(&mut self, ends_session: bool) {
        if let Some(connection) = self.connection.take() {
            connection.close(ends_session).await;
        }
    }

    fn report(&self, status: Status) {
        self.gateway.reporter.set_shard(self.id, status);
    }
}

#[cfg(test)]
mod tests {
    use dicebot_app::config::ShardRange;
    use dicebot_app::monitor::Health;
    use futures_util::{SinkExt, StreamExt};
    use tokio::net::TcpListener;
    use tokio_util::sync::CancellationToken;

    use super::super::identify::Identifies;
    use super::super::identify::tests::lookup;
    use super::*;
    use crate::rest::Rest;

    /// The system accepts connections for a listener, which then says nothing.
    fn shard_of(silent: &TcpListener) -> Shard {
        let address = silent.local_addr().unwrap();
        let settings = toml::from_str(&format!("api_url = 'http://{address}'")).unwrap();
        let gateway = Gateway {
            rest: Arc::new(Rest::new(&settings).unwrap()),
            range: ShardRange { first: 0, last: 0, total: 1 },
            identifies: Identifies::new(lookup(&format!("ws://{address}"), 1000, 1), 0),
            asks_for_content: true.into(),
            on_event: Box::new(drop),
            reporter: Health::default().watch("discord".to_owned()),
            stop: CancellationToken::new(),
        };
        Shard::new(Arc::new(gateway), 0)
    }

    #[tokio::test(start_paused = true)]
    async fn a_silent_gateway_is_tried_again_ever_more_rarely() {
        let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut shard = shard_of(&silent);
        for least in [5, 10, 20, 40, 80, 160, 240, 240].map(Duration::from_secs) {
            let start = Instant::now();
            let wait = shard.attempt().await.unwrap();
            assert_eq!(start.elapsed().as_secs(), 20);
            assert!((least..=least * 5 / 4).contains(&wait), "{wait:?}");
            sleep(wait).await;
        }
    }

    /// Moves the clock on. It otherwise runs, as a paused one would not wait for the sockets.
    async fn skip(time: Duration) {
        tokio::time::pause();
        tokio::time::advance(time).await;
        tokio::time::resume();
    }

    #[tokio::test]
    async fn a_late_ready_is_awaited_while_heartbeats_are_acknowledged() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut shard = shard_of(&listener);
        let discord = tokio::spawn(async move {
            let (socket, _) = listener.accept().await.unwrap();
            let mut socket = tokio_tungstenite::accept_async(socket).await.unwrap();
            let hello = json!({"op": 10, "d": {"heartbeat_interval": 60_000}});
            socket.send(hello.to_string().into()).await.unwrap();
            while !socket.next().await.unwrap().unwrap().to_string().contains("intents") {}
            for _minute in 0..3 {
                // The answer to a request for a heartbeat shows that the acknowledgement was read.
                for op in [11, 1] {
                    socket.send(json!({"op": op}).to_string().into()).await.unwrap();
                }
                assert!(socket.next().await.unwrap().unwrap().is_text());
                skip(Duration::from_secs(60)).await;
                assert!(socket.next().await.unwrap().unwrap().is_text());
            }
            let ready = json!({"op": 0, "t": "READY", "d": ready()});
            socket.send(ready.to_string().into()).await.unwrap();
            socket.send(json!({"op": 7}).to_string().into()).await.unwrap();
            socket
        });
        shard.attempt().await.unwrap();
        assert!(shard.session.is_some());
        discord.await.unwrap();
    }

    fn ready() -> serde_json::Value {
        json!({"session_id": "", "user": {"id": "1", "username": "x"}, "application": {"id": "1"}})
    }

    async fn shard_with_session(listener: &TcpListener) -> Shard {
        let mut shard = shard_of(listener);
        let address = shard.gateway.identifies.wait_to_connect(0).await;
        shard.start_session(serde_json::from_value(ready()).unwrap(), &address, None);
        shard
    }

    #[tokio::test(start_paused = true)]
    async fn a_session_outlasts_an_outage() {
        let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut shard = shard_with_session(&silent).await;
        for _ in 0..MOST_RESUMES * 3 {
            shard.attempt().await.unwrap();
            assert!(shard.session.is_some());
        }
    }

    #[tokio::test]
    async fn a_session_whose_resumes_are_all_dropped_is_given_up() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut shard = shard_with_session(&listener).await;
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                let mut socket = tokio_tungstenite::accept_async(socket).await.unwrap();
                let hello = json!({"op": 10, "d": {"heartbeat_interval": 600_000}});
                socket.send(hello.to_string().into()).await.unwrap();
                socket.next().await;
            }
        });
        for is_kept in [true, true, true, true, false] {
            shard.attempt().await.unwrap();
            assert_eq!(shard.session.is_some(), is_kept);
        }
    }
}
