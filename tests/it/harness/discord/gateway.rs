//! The stand-in's gateway.

use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::unbounded_channel;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::Request;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::Shared;
use super::events::BOT;

pub async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    while let Ok((socket, _)) = listener.accept().await {
        tokio::spawn(connection(socket, Arc::clone(&shared)));
    }
}

/// A way to end a connection.
#[derive(Debug, Clone, Copy)]
pub enum Fault {
    Close(u16),
    CloseWithNoCode,
    /// The connection ends with no WebSocket close at all.
    Drop,
    Reconnect,
    InvalidSession {
        is_resumable: bool,
    },
}

impl Fault {
    pub(super) fn frame(self) -> Option<Message> {
        Some(match self {
            Self::Close(code) => {
                Message::Close(Some(CloseFrame { code: code.into(), reason: "".into() }))
            }
            Self::CloseWithNoCode => Message::Close(None),
            Self::Drop => return None,
            Self::Reconnect => text(json!({"op": 7, "d": null})),
            Self::InvalidSession { is_resumable } => text(json!({"op": 9, "d": is_resumable})),
        })
    }
}

fn text(frame: Value) -> Message {
    Message::text(frame.to_string())
}

async fn connection(
    socket: TcpStream,
    shared: Arc<Shared>,
) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    socket.set_nodelay(true)?;
    let mut path = String::new();
    #[allow(clippy::result_large_err, reason = "tungstenite sets the type")]
    let note_path = |request: &Request, response| {
        path = request.uri().to_string();
        Ok(response)
    };
    let mut socket = tokio_tungstenite::accept_hdr_async(socket, note_path).await?;
    let interval = shared.script.lock().unwrap().heartbeat_ms.unwrap_or(41_250);
    socket.send(text(json!({"op": 10, "d": {"heartbeat_interval": interval}}))).await?;
    let (sender, mut outgoing) = unbounded_channel();
    loop {
        let mut frame: Value = tokio::select! {
            Some(frame) = outgoing.recv() => {
                socket.send(Option::ok_or(frame, "dropped")?).await?;
                continue;
            }
            frame = socket.next() => serde_json::from_str(frame.ok_or("closed")??.to_text()?)?,
        };
        let (shard, greeting) = match frame["op"].as_u64() {
            Some(1) if !shared.script.lock().unwrap().ignores_heartbeats => {
                socket.send(text(json!({"op": 11}))).await?;
                continue;
            }
            Some(2) => (frame["d"]["shard"][0].as_u64().unwrap(), ready(&frame, &shared)),
            Some(6) => (frame["d"]["session_id"].as_str().unwrap().parse()?, resumed(&shared)),
            _ => continue,
        };
        frame["path"] = json!(path);
        for missed in std::mem::take(&mut shared.script.lock().unwrap().missed) {
            sender.send(Some(shared.frame("INTERACTION_CREATE", &missed)))?;
        }
        sender.send(greeting)?;
        shared.sockets.lock().unwrap().insert(shard, sender.clone());
        shared.logins.send(frame)?;
    }
}

fn resumed(shared: &Shared) -> Option<Message> {
    let fault = shared.script.lock().unwrap().resume_fault;
    fault.map_or_else(|| Some(shared.frame("RESUMED", &json!({}))), Fault::frame)
}

fn ready(identify: &Value, shared: &Shared) -> Option<Message> {
    let mut script = shared.script.lock().unwrap();
    script.sessions_used += 1;
    if let Some(fault) = script.refusals.pop().map(Fault::Close).or(script.identify_fault) {
        return fault.frame();
    }
    let resume_url = script.resume_url.as_ref().unwrap_or(&shared.gateway_url);
    let shard = &identify["d"]["shard"];
    let ready = json!({
        "v": 10, "user": BOT.json(), "guilds": [], "session_id": shard[0].to_string(), "shard": shard,
        "resume_gateway_url": resume_url, "application": {"id": BOT.id.to_string(), "flags": 0},
    });
    Some(shared.frame("READY", &ready))
}
