//! One WebSocket to the gateway, with its heartbeats.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rustls::ClientConfig;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{
    Connector, MaybeTlsStream, WebSocketStream, connect_async_tls_with_config,
};

use super::event::{Frame, Hello};
use super::identify::Address;

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
pub const IDENTIFY: u8 = 2;
pub const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

/// The gateway has this long from our first packet until its greeting.
pub const OPEN_TIMEOUT: Duration = Duration::from_secs(20);
const MOST_MESSAGE_BYTES: usize = 16 << 20;
/// Our frames are small, so sending waits only if the other end has long stopped reading.
const SEND_TIMEOUT: Duration = Duration::from_secs(2);

/// Why a connection has ended.
#[derive(Debug, thiserror::Error)]
pub enum Disconnect {
    #[error("closed with code {0}")]
    Closed(u16),
    #[error("closed with no code")]
    Dropped,
    #[error("{0}")]
    Broken(Box<tungstenite::Error>),
    #[error("no answer in time")]
    TimedOut,
    #[error("a heartbeat was not acknowledged")]
    Unacknowledged,
    #[error("Discord asked for a new connection")]
    Reconnect,
    #[error("Discord declared the session invalid")]
    InvalidSession { is_resumable: bool },
}

pub enum Received {
    Dispatch(Frame),
    Acknowledgement,
}

pub struct Connection {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub heartbeat_interval: Duration,
    next_heartbeat: Instant,
    awaits_acknowledgement: bool,
}

impl Connection {
    /// Connects, and waits for the gateway's greeting.
    pub async fn open(address: &Address, tls: Arc<ClientConfig>) -> Result<Self, Disconnect> {
        timeout(OPEN_TIMEOUT, Self::greeted(address, tls))
            .await
            .map_err(|_| Disconnect::TimedOut)?
    }

    async fn greeted(address: &Address, tls: Arc<ClientConfig>) -> Result<Self, Disconnect> {
        let limits = WebSocketConfig::default().max_message_size(Some(MOST_MESSAGE_BYTES));
        let connector = Some(Connector::Rustls(tls));
        let (mut socket, _) =
            connect_async_tls_with_config(address.as_str(), Some(limits), true, connector).await?;
        let hello: Hello = loop {
            let frame = frame_in(socket.next().await)?.filter(|frame| frame.op == HELLO);
            if let Some(hello) = frame.and_then(|frame| frame.data()) {
                break hello;
            }
        };
        let interval = Duration::from_millis(hello.heartbeat_interval.clamp(100, 600_000));
        Ok(Self {
            socket,
            heartbeat_interval: interval,
            // Discord asks for this jitter, so that its clients do not all beat at once.
            next_heartbeat: Instant::now() + interval.mul_f64(rand::random()),
            awaits_acknowledgement: false,
        })
    }

    /// Waits for the next frame, and sends heartbeats meanwhile. `sequence` is the number of the
    /// session's latest event.
    pub async fn receive(&mut self, sequence: Option<u64>) -> Result<Received, Disconnect> {
        loop {
            // Messages that are already buffered would not let other tasks run.
            tokio::task::consume_budget().await;
            let message = tokio::select! {
                message = self.socket.next() => message,
                () = sleep_until(self.next_heartbeat) => {
                    self.beat(sequence).await?;
                    continue;
                }
            };
            let Some(frame) = frame_in(message)? else { continue };
            match frame.op {
                DISPATCH => return Ok(Received::Dispatch(frame)),
                HEARTBEAT => self.send(HEARTBEAT, json!(sequence)).await?,
                HEARTBEAT_ACK => {
                    self.awaits_acknowledgement = false;
                    return Ok(Received::Acknowledgement);
                }
                RECONNECT => return Err(Disconnect::Reconnect),
                INVALID_SESSION => {
                    return Err(Disconnect::InvalidSession {
                        is_resumable: frame.data() == Some(true),
                    });
                }
                _ => {}
            }
        }
    }

    async fn beat(&mut self, sequence: Option<u64>) -> Result<(), Disconnect> {
        if std::mem::replace(&mut self.awaits_acknowledgement, true) {
            return Err(Disconnect::Unacknowledged);
        }
        self.next_heartbeat = Instant::now() + self.heartbeat_interval;
        self.send(HEARTBEAT, json!(sequence)).await
    }

    pub async fn send(&mut self, op: u8, data: Value) -> Result<(), Disconnect> {
        let sending = self.socket.send(Message::text(json!({"op": op, "d": data}).to_string()));
        Ok(timeout(SEND_TIMEOUT, sending).await.map_err(|_| Disconnect::TimedOut)??)
    }

    /// Closes the connection. Code 1000 ends the session and shows the bot as offline at once, and
    /// other codes leave the session resumable.
    pub async fn close(mut self, ends_session: bool) {
        let code = if ends_session { 1000 } else { 4000 };
        let frame = CloseFrame { code: code.into(), reason: "".into() };
        // An error is ignored, as the socket is often closed already.
        let _ = timeout(SEND_TIMEOUT, self.socket.close(Some(frame))).await;
    }
}

fn frame_in(message: Option<tungstenite::Result<Message>>) -> Result<Option<Frame>, Disconnect> {
    match message.transpose()? {
        None | Some(Message::Close(None)) => Err(Disconnect::Dropped),
        Some(Message::Close(Some(frame))) => Err(Disconnect::Closed(frame.code.into())),
        Some(message @ (Message::Text(_) | Message::Binary(_))) => {
            Ok(Frame::read(&message.into_data()))
        }
        Some(_) => Ok(None),
    }
}

impl From<tungstenite::Error> for Disconnect {
    fn from(error: tungstenite::Error) -> Self {
        Self::Broken(Box::new(error))
    }
}
