//! A stand-in for Discord: a gateway and a REST server, which the real program talks to.

pub mod channel;
pub mod events;
mod gateway;
mod limits;
mod rest;
mod tls;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
pub use gateway::Fault;
pub use rest::Call;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::Message;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::in_time;
use super::program::{Home, Serving};

pub const TOKEN: &str = "stand-in.secret.token";

pub struct Discord {
    pub api_url: String,
    pub shared: Arc<Shared>,
    /// What the bot sent to people: messages, and answers to interactions.
    pub calls: UnboundedReceiver<Call>,
    pub logins: UnboundedReceiver<Value>,
}

pub struct Shared {
    pub gateway_url: String,
    script: Mutex<Script>,
    sockets: Mutex<HashMap<u64, UnboundedSender<Option<Message>>>>,
    sequence: AtomicU64,
    calls: UnboundedSender<Call>,
    logins: UnboundedSender<Value>,
}

/// Gives an answer in place of the usual one, or lets the call through.
type Rule = Box<dyn FnMut(&Call) -> Option<Response> + Send>;

/// What a test can set, and look at.
#[derive(Default)]
pub struct Script {
    /// How many shards Discord recommends, less one.
    pub extra_shards: u64,
    /// The close codes with which the next log-ins are refused.
    pub refusals: Vec<u16>,
    /// The fault with which every RESUME is answered.
    pub resume_fault: Option<Fault>,
    /// The fault with which every IDENTIFY is answered.
    pub identify_fault: Option<Fault>,
    /// The URL that a lookup gives, instead of the gateway's own.
    pub gateway_url: Option<String>,
    /// The URL that READY gives, instead of the gateway's own.
    pub resume_url: Option<String>,
    /// How many of the day's 1,000 sessions are gone.
    pub sessions_used: u64,
    /// How many shards may identify at once, less one.
    pub extra_concurrency: u64,
    /// In order: the next call whose path ends like this gets this status. 200 lets it through.
    pub statuses: Vec<(&'static str, u16)>,
    /// The interval that new connections are given, instead of Discord's.
    pub heartbeat_ms: Option<u64>,
    pub ignores_heartbeats: bool,
    pub attachment: Vec<u8>,
    pub slash_commands: Value,
    /// For whom direct messages were opened, in order.
    pub opened: Vec<Value>,
    /// The interactions that the next RESUME replays before RESUMED.
    pub missed: Vec<Value>,
    /// Each thread's id, with that of its channel.
    pub threads: HashMap<u64, u64>,
    /// The channels that the bot has asked about, in order.
    pub looked_up: Vec<u64>,
    /// Fields that replace those of the application, which has every switch on.
    pub application: serde_json::Map<String, Value>,
    /// An Activity's command, which a new list of commands must keep.
    pub entry_point: Option<Value>,
    rule: Option<Rule>,
    held: Vec<(String, CancellationToken)>,
}

/// An answer with one of Discord's error codes.
pub fn refusal(status: u16, code: u32) -> Response {
    let body = Json(json!({"code": code, "message": "scripted"}));
    (StatusCode::from_u16(status).unwrap(), body).into_response()
}

/// The answer to a body with one wrong field, such as `components.0.custom_id`.
pub fn invalid_field(path: &str, message: &str) -> Response {
    let leaf = json!({"_errors": [{"code": "SCRIPTED_FAULT", "message": message}]});
    let errors = path.rsplit('.').fold(leaf, |inner, key| json!({key: inner}));
    let body = json!({"code": 50035, "message": "Invalid Form Body", "errors": errors});
    (StatusCode::BAD_REQUEST, Json(body)).into_response()
}

impl Discord {
    pub async fn start() -> Self {
        let (rest, gateway) = (
            TcpListener::bind("127.0.0.1:0").await.unwrap(),
            TcpListener::bind("127.0.0.1:0").await.unwrap(),
        );
        let ((call_sender, calls), (login_sender, logins)) =
            (unbounded_channel(), unbounded_channel());
        let shared = Arc::new(Shared {
            gateway_url: format!("ws://{}", gateway.local_addr().unwrap()),
            script: Mutex::default(),
            sockets: Mutex::default(),
            sequence: AtomicU64::new(1),
            calls: call_sender,
            logins: login_sender,
        });
        let api_url = format!("http://{}", rest.local_addr().unwrap());
        tokio::spawn(rest::serve(rest, Arc::clone(&shared)));
        tokio::spawn(gateway::serve(gateway, Arc::clone(&shared)));
        Self { api_url, shared, calls, logins }
    }

    pub fn config(&self) -> String {
        format!("[discord]\ntoken = '{TOKEN}'\napi_url = '{}'\n", self.api_url)
    }

    /// Starts the bot, and waits until it is connected.
    pub async fn serve(&mut self, home: &Home) -> Serving {
        self.serve_with(home, "").await
    }

    /// Starts the bot with more top-level keys in its configuration, and waits until it is
    /// connected.
    pub async fn serve_with(&mut self, home: &Home, keys: &str) -> Serving {
        let mut bot = home.serve(&format!("{keys}\n{}", self.config()));
        self.login().await;
        bot.logs("connected to Discord").await;
        bot
    }

    pub fn script(&self) -> MutexGuard<'_, Script> {
        self.shared.script.lock().unwrap()
    }

    /// Sets the rule for what the bot sends to people.
    pub fn rule(&self, rule: impl FnMut(&Call) -> Option<Response> + Send + 'static) {
        self.script().rule = Some(Box::new(rule));
    }

    /// Calls to this path get no answer until the guard is dropped.
    pub fn hold(&self, path: &str) -> DropGuard {
        let released = CancellationToken::new();
        self.script().held.push((path.to_owned(), released.clone()));
        released.drop_guard()
    }

    /// Lets new calls to held paths through. Those that wait go on waiting.
    pub fn hold_no_more(&self) {
        self.script().held.clear();
    }

    /// Waits until the script meets a condition, for effects that no call shows.
    pub async fn until(&self, awaited: &str, is_met: impl Fn(&Script) -> bool) {
        in_time(awaited, async {
            while !is_met(&self.script()) {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        })
        .await;
    }

    /// The next IDENTIFY or RESUME, with the `path` that its connection was opened at.
    pub async fn login(&mut self) -> Value {
        in_time("a log-in", self.logins.recv()).await.unwrap()
    }

    pub async fn call(&mut self) -> Call {
        in_time("a call to Discord", self.calls.recv()).await.unwrap()
    }

    pub fn send(&self, event: &Value) {
        self.shared.dispatch(0, event);
    }

    /// Sends a message or an interaction, and gives the bot's next call.
    pub async fn ask(&mut self, event: Value) -> Call {
        self.send(&event);
        self.call().await
    }

    /// What the bot answers to a message in the server.
    pub async fn say(&mut self, user: events::User, text: &str) -> String {
        self.ask(events::message(user, text)).await.content()
    }

    /// Drops the connection, and replays these interactions once the bot resumes.
    pub async fn replay(&mut self, missed: impl IntoIterator<Item = Value>) {
        self.script().missed.extend(missed);
        self.close_gateway(4000);
        assert_eq!(self.login().await["op"], 6);
    }

    pub fn close_gateway(&self, code: u16) {
        self.break_gateway(Fault::Close(code));
    }

    pub fn break_gateway(&self, fault: Fault) {
        self.shared.push(0, fault.frame());
    }

    /// Sends any text to the first shard.
    pub fn send_text(&self, text: impl ToString) {
        self.shared.push(0, Some(Message::text(text.to_string())));
    }
}

impl Shared {
    /// Sends a message, an interaction or a server to a shard.
    pub fn dispatch(&self, shard: u64, event: &Value) {
        let name = match (event.get("token"), event.get("joined_at")) {
            (Some(_), _) => "INTERACTION_CREATE",
            (_, Some(_)) => "GUILD_CREATE",
            _ => "MESSAGE_CREATE",
        };
        self.push(shard, Some(self.frame(name, event)));
    }

    /// Sends a frame to a shard, or drops its connection if there is no frame.
    fn push(&self, shard: u64, frame: Option<Message>) {
        self.sockets.lock().unwrap()[&shard].send(frame).unwrap();
    }

    fn frame(&self, name: &str, data: &Value) -> Message {
        Message::text(json!({"op": 0, "t": name, "s": self.sequence.fetch_add(1, Ordering::Relaxed), "d": data}).to_string())
    }
}
